import type { ComponentChildren, JSX } from "preact";
import { BORDER, CELL, PLINTH, type Shape, SKY } from "./geometry";

interface FitProps extends Shape {
  hasSky: boolean;
  /** How many rows of labels stand above and below the drawing. */
  slotRows?: number;
  /** Whether a row of buttons for pops stands below. */
  hasPops?: boolean;
  children: ComponentChildren;
}

/** Makes a board as large as its parent's width and `--board-height` allow. */
export function Fit({
  width,
  height,
  hasSky,
  slotRows = 0,
  hasPops,
  children,
}: FitProps): JSX.Element {
  const style = {
    "--columns": width,
    "--rows": height,
    "--border": BORDER / CELL,
    "--plinth": PLINTH / CELL,
    "--sky": hasSky ? SKY / CELL : 0,
    "--slot-rows": slotRows,
    "--pop-row": hasPops ? "2.75rem" : "0px",
  };
  return (
    <div class="board-room">
      <div class="board" style={style}>
        {children}
      </div>
    </div>
  );
}
