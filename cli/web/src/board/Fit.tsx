import type { ComponentChildren, JSX } from "preact";
import { BORDER, CELL, PLINTH, type Shape, SKY } from "./geometry";

interface FitProps extends Shape {
  hasSky: boolean;
  /** How many rows of labels stand above and below the drawing. */
  slotRows?: number;
  children: ComponentChildren;
}

/** Makes a board as large as its parent's width and `--board-height` allow. */
export function Fit({ width, height, hasSky, slotRows = 0, children }: FitProps): JSX.Element {
  const style = {
    "--columns": width,
    "--rows": height,
    "--border": BORDER / CELL,
    "--plinth": PLINTH / CELL,
    "--sky": hasSky ? SKY / CELL : 0,
    "--slot-rows": slotRows,
  };
  return (
    <div class="board-room">
      <div class="board" style={style}>
        {children}
      </div>
    </div>
  );
}
