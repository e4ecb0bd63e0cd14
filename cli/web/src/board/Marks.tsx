import type { JSX } from "preact";
import { centre, type Shape, translate } from "./geometry";
import type { Mark } from "./types";

const LAYERS: Mark["type"][] = ["line", "cell", "move"];

/** The coach's marks. Hue is not enough, so red's are edged in white and yellow's in black. */
export function Marks({ marks, shape }: { marks: readonly Mark[]; shape: Shape }): JSX.Element {
  const ordered = LAYERS.flatMap((type) => marks.filter((mark) => mark.type === type));
  return (
    <g>
      {ordered.map((mark) => (
        <g key={JSON.stringify(mark)} class={`mark mark-${mark.type} ${mark.side}`}>
          {draw(mark, shape)}
        </g>
      ))}
    </g>
  );
}

function draw(mark: Mark, shape: Shape): JSX.Element {
  switch (mark.type) {
    case "line": {
      const [from, to] = [centre(mark.from, shape), centre(mark.to, shape)];
      const path = `M${from.x} ${from.y}L${to.x} ${to.y}`;
      return (
        <>
          <path class="mark-casing" d={path} />
          <path class="mark-stroke" d={path} />
        </>
      );
    }
    case "cell":
      return (
        <g transform={translate(mark.cell, shape)}>
          <circle class="mark-casing" r="39" />
          <circle class="mark-stroke" r="39" />
        </g>
      );
    case "move":
      return (
        <g transform={translate(mark.cell, shape)}>
          <circle class="mark-badge" r="25" />
          <text>{mark.number}</text>
        </g>
      );
  }
}
