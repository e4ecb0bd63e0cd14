import type { ComponentChildren, JSX } from "preact";
import { useId, useRef, useState } from "preact/hooks";
import { Disc } from "./Disc";
import { Drawing } from "./Drawing";
import { Fit } from "./Fit";
import { BORDER, CELL, discCount, shapeOf, SKY, translate } from "./geometry";
import { announce, notify, t, useKeyHandler } from "./host";
import { columnAfter, useDigitKeys, usePointer } from "./input";
import { columnName } from "./names";
import { Pops } from "./Pops";
import type { Diagram, Side } from "./types";

const DROP_KEYS = ["Enter", " ", "ArrowDown"];
const POP_KEY = "ArrowUp";

type Slot = (column: number) => ComponentChildren;

export interface BoardProps extends Diagram {
  /** The moves that may be played now. None, while the user has to wait. */
  playable?: readonly number[];
  /** The colour of the disc that waits above the board. */
  toMove?: Side | null;
  /** Called for a playable move, and never for the second click of two or for a held key. */
  onDrop?: (column: number) => void;
  /** Whether the arrows, Enter and Space work from anywhere on the page, not only once the board has the focus. */
  takesArrows?: boolean;
  /** A label for each move. Screen readers get it as the column's description. */
  above?: Slot;
  below?: Slot;
}

/** A board to play on, by pointer, keyboard or screen reader. Show one at a time. */
export function Board(props: BoardProps): JSX.Element {
  const { cells, playable = [], toMove, hintedColumn, above, below } = props;
  const shape = shapeOf(props);
  const id = useId();
  const group = useRef<HTMLDivElement>(null);
  const [aimed, setAimed] = useState<number | null>(null);
  const [isAiming, setAiming] = useState(false);
  /** The column of a first tap. It lapses when the position changes. */
  const [tapped, setTapped] = useState<{ column: number; position: string } | null>(null);
  const chosen = playable.find(
    (column) => column === tapped?.column && cells.join() === tapped.position,
  );
  const current =
    chosen ?? (aimed !== null && aimed < shape.width ? aimed : Math.floor(shape.width / 2));

  const aim = (column: number): void => {
    setAimed(column);
    setAiming(true);
  };
  const focus = (column: number): void => {
    forgetDigit();
    setTapped(null);
    aim(column);
    group.current?.querySelectorAll("button")[column]?.focus();
  };
  const drop = (column: number): void => {
    forgetDigit();
    setTapped(null);
    setAimed(column);
    if (group.current?.matches(":focus-within")) focus(column);
    if (playable.includes(column)) props.onDrop?.(column);
    else if (playable.length > 0 && discCount(props, column) === shape.height) {
      notify(t("column-full", { column: column + 1 }));
    }
  };
  const hasPops = props.rules === "popout";
  const pop = (column: number): void => {
    aim(column);
    if (playable.includes(shape.width + column)) props.onDrop?.(shape.width + column);
    else if (playable.length > 0) notify(t("no-own-disc", { column: column + 1 }));
  };
  const choose = (column: number): void => {
    if (column === chosen || !playable.includes(column)) return drop(column);
    setTapped({ column, position: cells.join() });
    announce(t("site-tap-again", { column: column + 1 }));
  };
  const onKeyDown = (event: KeyboardEvent, column: number): void => {
    if (event.altKey || event.ctrlKey || event.metaKey) return;
    const target = columnAfter(event.key, column, shape.width);
    if (target !== undefined) focus(target);
    else if (!DROP_KEYS.includes(event.key) && !(hasPops && event.key === POP_KEY)) return;
    else if (!event.repeat) (event.key === POP_KEY ? pop : drop)(column);
    event.preventDefault();
  };
  const pointer = usePointer(shape.width, aim, drop, choose);
  const forgetDigit = useDigitKeys(shape.width, focus, drop);
  useKeyHandler(({ key, repeat }) => {
    if (!props.takesArrows) return false;
    if (DROP_KEYS.includes(key) && playable.length > 0) {
      if (!repeat) drop(waitsAt);
      return true;
    }
    if (hasPops && key === POP_KEY) {
      if (!repeat) pop(waitsAt);
      return true;
    }
    if (!key.startsWith("Arrow")) return false;
    const target = columnAfter(key, current, shape.width);
    if (target !== undefined) focus(target);
    return target !== undefined;
  });

  const slots = (slot: Slot | undefined, place: string): ComponentChildren =>
    slot && (
      <div class={`board-slots ${place}`} aria-hidden="true">
        {cells.map((_, column) => (
          <div key={column} id={`${id}-${place}-${column}`}>
            {slot(column)}
          </div>
        ))}
      </div>
    );
  const description = (column: number): string | undefined =>
    [above && `${id}-above-${column}`, below && `${id}-below-${column}`].join(" ").trim() ||
    undefined;

  const isPointing = isAiming || chosen !== undefined;
  const waitsAt = isPointing ? current : (hintedColumn ?? current) % shape.width;
  const landing = { column: current, row: discCount(props, current) };
  return (
    <Fit {...shape} hasSky hasPops={hasPops} slotRows={Number(!!above) + Number(!!below)}>
      {slots(above, "above")}
      <Drawing key={`${shape.width}x${shape.height}`} diagram={props} hasSky hasPlinth>
        {toMove && playable.some((move) => move < shape.width) && (
          <g
            class="waiting"
            style={{ translate: `${(waitsAt + 0.5) * CELL}px ${-BORDER - SKY / 2}px` }}
          >
            <Disc key={toMove} side={toMove} />
          </g>
        )}
        {toMove && isPointing && playable.includes(current) && (
          <circle class={`landing ${toMove}`} r="43" transform={translate(landing, shape)} />
        )}
      </Drawing>
      {slots(below, "below")}
      {chosen !== undefined && (
        <p class="board-confirm" aria-hidden="true">
          {t("site-tap-again", { column: chosen + 1 })}
        </p>
      )}
      <div
        ref={group}
        class="board-columns"
        role="group"
        aria-label={t("site-board", { width: shape.width, height: shape.height })}
        {...pointer.ofBoard}
        onPointerLeave={() => setAiming(false)}
        // A click leaves the focus alone, so that the arrow keys keep the job that they had.
        onMouseDown={(event) => event.preventDefault()}
      >
        {cells.map((_, column) => (
          <button
            key={column}
            type="button"
            tabIndex={column === current ? 0 : -1}
            aria-label={columnName(props, column)}
            aria-describedby={description(column)}
            aria-disabled={!playable.includes(column) || undefined}
            onFocus={() => aim(column)}
            onBlur={() => setAiming(false)}
            onKeyDown={(event) => onKeyDown(event, column)}
            onClick={(event) => pointer.onClick(event, column)}
          />
        ))}
      </div>
      {hasPops && (
        <Pops
          width={shape.width}
          playable={playable}
          hinted={hintedColumn}
          label={above}
          onPlay={(move) => props.onDrop?.(move)}
        />
      )}
    </Fit>
  );
}
