import type { JSX } from "preact";
import type { Side } from "./types";

/** A disc around the origin. As in the terminal, red bears a dot and yellow a ring. */
export function Disc({ side }: { side: Side }): JSX.Element {
  return (
    <g class={`disc ${side}`}>
      <circle class="disc-edge" r="43" />
      <circle class="disc-face" r="34" />
      <circle class="disc-pattern" r={side === "red" ? 12 : 21} />
      <path class="disc-shine" d="M-27-11A29 29 0 0 1-11-27" />
    </g>
  );
}

/** A disc as large as the text around it. It is a decoration, so name the side in words too. */
export function DiscIcon({ side }: { side: Side }): JSX.Element {
  return (
    <svg class="disc-icon" viewBox="-44 -44 88 88" aria-hidden="true">
      <Disc side={side} />
    </svg>
  );
}
