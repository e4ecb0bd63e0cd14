import type { ComponentChildren, JSX } from "preact";
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { Disc } from "./Disc";
import { Frame } from "./Frame";
import {
  allCells,
  BORDER,
  CELL,
  discCount,
  isAt,
  PLINTH,
  shapeOf,
  SKY,
  translate,
} from "./geometry";
import { playSound } from "./host";
import { Marks } from "./Marks";
import { Seam } from "./Seam";
import type { Diagram, Side } from "./types";

/** More new discs than a move and its reply are another position, which appears at once. */
const MOST_FALLING = 2;

interface DrawingProps {
  diagram: Diagram;
  /** With a sky, new discs fall from it. */
  hasSky: boolean;
  hasPlinth: boolean;
  /** Drawn behind the frame. */
  children?: ComponentChildren;
}

/** The picture of a board, which says nothing to a screen reader. */
export function Drawing({ diagram, hasSky, hasPlinth, children }: DrawingProps): JSX.Element {
  const {
    cells,
    lastMove,
    lastPop,
    winningCells: winning = [],
    marks = [],
    hintedColumn,
  } = diagram;
  const shape = shapeOf(diagram);
  const [width, height] = [shape.width * CELL, shape.height * CELL];
  const pops = usePops(diagram, hasSky);
  const discs = allCells(shape).flatMap((cell) => {
    const side = cells[cell.column]?.[cell.row];
    // A pop gives the discs of its column new keys, so that they fall anew.
    const key = `${cell.column} ${cell.row} ${side} ${pops[cell.column]?.count}`;
    return side ? [{ cell, side, key }] : [];
  });

  const shown = useRef<Set<string> | null>(null);
  const added = discs.filter(({ key }) => !shown.current?.has(key));
  const dropped = added.filter(({ cell }) => cell.column !== lastPop).length;
  const isMove = hasSky && shown.current !== null && dropped <= MOST_FALLING;
  useLayoutEffect(() => {
    if (isMove && added.length > 0) playSound("drop");
    shown.current = new Set(discs.map(({ key }) => key));
  });

  const top = BORDER + (hasSky ? SKY : 0);
  const bottom = BORDER + (hasPlinth ? PLINTH : 0);
  return (
    <svg
      class={winning.length > 0 ? "drawing is-won" : "drawing"}
      viewBox={`${-BORDER} ${-top} ${width + 2 * BORDER} ${top + height + bottom}`}
      aria-hidden="true"
    >
      <rect class="frame-back" width={width} height={height} />
      {children}
      <g class="discs">
        {discs.map(({ cell, side, key }) => (
          <g
            key={key}
            class={winning.some((other) => isAt(other, cell)) ? "placed is-winning" : "placed"}
            transform={translate(cell, shape)}
          >
            <FallingDisc
              side={side}
              rows={!isMove ? 0 : cell.column === lastPop ? 1 : shape.height - cell.row}
            />
          </g>
        ))}
      </g>
      {pops.map((pop, column) => (
        <g key={`${column} ${pop.count}`} transform={translate({ column, row: 0 }, shape)}>
          <g class="popping">
            <Disc side={pop.side} />
          </g>
        </g>
      ))}
      <Frame {...shape} hasPlinth={hasPlinth} />
      {diagram.rules === "cylinder" && <Seam diagram={diagram} />}
      {lastPop != null && hasPlinth && (
        <circle
          class="last-move"
          r="17"
          cx={(lastPop + 0.5) * CELL}
          cy={height + BORDER + PLINTH / 2 - 2}
        />
      )}
      {hintedColumn != null && hintedColumn < shape.width && (
        <g class="hinted" transform={`translate(${hintedColumn * CELL} 0)`}>
          <rect x="2" y="-4" width={CELL - 4} height={height + 8} rx="48" />
        </g>
      )}
      {lastMove && winning.length === 0 && (
        <circle
          key={`${lastMove.column} ${lastMove.row}`}
          class="last-move"
          r="43"
          transform={translate(lastMove, shape)}
        />
      )}
      {winning.map((cell, index) => (
        <g key={`won ${cell.column} ${cell.row}`} transform={translate(cell, shape)}>
          <g class="winning" style={{ "--order": index }}>
            <circle r="44" />
            <path d="M31-49l5 13 13 5-13 5-5 13-5-13-13-5 13-5z" />
          </g>
        </g>
      ))}
      <Marks marks={marks} shape={shape} />
    </svg>
  );
}

/** For each column that has been popped in sight: how often, and whose disc left last. */
function usePops(diagram: Diagram, isAnimated: boolean): { count: number; side: Side }[] {
  const earlier = useRef({ diagram, pops: [] as { count: number; side: Side }[] });
  const { lastPop: column } = diagram;
  const { diagram: before } = earlier.current;
  const pops = earlier.current.pops.slice();
  if (
    isAnimated &&
    column != null &&
    discCount(before, column) === discCount(diagram, column) + 1
  ) {
    pops[column] = { count: (pops[column]?.count ?? 0) + 1, side: before.cells[column]![0]! };
  }
  useLayoutEffect(() => {
    earlier.current = { diagram, pops };
  });
  return pops;
}

/** A disc that falls by `rows` when it first appears. The time grows as under gravity. */
function FallingDisc({ side, rows }: { side: Side; rows: number }): JSX.Element {
  const [fall] = useState(rows);
  const style = {
    "--fall": `${-fall * CELL}px`,
    animationDuration: `${Math.min(160 + 130 * Math.sqrt(fall), 650)}ms`,
  };
  return (
    <g class={fall > 0 ? "falling" : undefined} style={style}>
      <Disc side={side} />
    </g>
  );
}
