import type { JSX } from "preact";
import { useRef, useState } from "preact/hooks";
import { t } from "../say";
import { Drawing } from "./Drawing";
import { Fit } from "./Fit";
import { allCells, isAt, shapeOf } from "./geometry";
import { columnAfter } from "./input";
import { cellName } from "./names";
import type { Cell, Diagram } from "./types";

/** A board on which any cell can be picked, by pointer or with the arrows and Enter. */
export function EditorBoard(props: Diagram & { onPick: (cell: Cell) => void }): JSX.Element {
  const shape = shapeOf(props);
  const cells = allCells(shape);
  const group = useRef<HTMLDivElement>(null);
  const [visited, setVisited] = useState<Cell | null>(null);
  const current = cells.find((cell) => isAt(visited, cell)) ?? { column: 0, row: 0 };

  const onKeyDown = (event: KeyboardEvent, { column, row }: Cell): void => {
    if (event.altKey || event.ctrlKey || event.metaKey) return;
    const across = columnAfter(event.key, column, shape.width);
    const rise = Number(event.key === "ArrowUp") - Number(event.key === "ArrowDown");
    if (across === undefined && rise === 0) return;
    event.preventDefault();
    const target = { column: across ?? column, row: row + rise };
    const index = cells.findIndex((cell) => isAt(target, cell));
    group.current?.querySelectorAll("button")[index]?.focus();
  };

  return (
    <Fit {...shape} hasSky={false}>
      <Drawing diagram={props} hasSky={false} hasPlinth />
      <div ref={group} class="board-cells" role="group" aria-label={t("site-cells")}>
        {cells.map((cell, index) => (
          <button
            key={index}
            type="button"
            tabIndex={isAt(current, cell) ? 0 : -1}
            aria-label={cellName(props, cell)}
            onFocus={() => setVisited(cell)}
            onKeyDown={(event) => onKeyDown(event, cell)}
            onClick={() => props.onPick(cell)}
          />
        ))}
      </div>
    </Fit>
  );
}
