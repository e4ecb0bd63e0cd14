import type { JSX } from "preact";
import { Drawing } from "./Drawing";
import type { Diagram } from "./types";

/** A still picture that fills its parent's width. Without a `label` it is a decoration. */
export function MiniBoard(props: Diagram & { label?: string }): JSX.Element {
  const drawing = <Drawing diagram={props} hasSky={false} hasPlinth={false} />;
  return props.label ? (
    <span class="mini-board" role="img" aria-label={props.label}>
      {drawing}
    </span>
  ) : (
    <span class="mini-board">{drawing}</span>
  );
}
