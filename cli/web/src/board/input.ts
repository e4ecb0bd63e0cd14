import { useRef } from "preact/hooks";
import { confirmation, useKeyHandler } from "./host";

/** Two taps or clicks this close in time and place are one gesture. */
const DOUBLE_TAP_MS = 300;
const DOUBLE_TAP_PIXELS = 12;
/** A finger often misses a column that has fewer pixels. */
const NARROW_COLUMN = 40;
const SECOND_DIGIT_MS = 1500;

type BoardEvent = PointerEvent & { currentTarget: HTMLElement };

interface PointerHandlers {
  ofBoard: Record<"onPointerDown" | "onPointerMove" | "onPointerUp", (event: BoardEvent) => void>;
  onClick: (event: MouseEvent, column: number) => void;
}

/**
 * Aims where the pointer is, and drops a disc on a click, unless that only repeats the one before.
 * A finger may also slide along the board and let go. Where a move has to be confirmed, the click goes
 * to `choose`.
 */
export function usePointer(
  width: number,
  aim: (column: number) => void,
  drop: (column: number) => void,
  choose: (column: number) => void,
): PointerHandlers {
  const press = useRef<{ column: number | undefined; hasSlid: boolean } | null>(null);
  const last = useRef<Click | null>(null);
  const columnAt = ({ currentTarget, x, y }: BoardEvent): number | undefined => {
    const { left, right, top, bottom } = currentTarget.getBoundingClientRect();
    const isInside = x >= left && x < right && y >= top && y < bottom;
    return isInside ? Math.floor(((x - left) / (right - left)) * width) : undefined;
  };
  const dropOnce = (click: Click): void => {
    const confirm = confirmation();
    const isNarrow =
      (click.event.currentTarget as HTMLElement).closest(".board")!.clientWidth <
      NARROW_COLUMN * width;
    if (confirm === "always" || (confirm === "narrow" && isNarrow && press.current)) {
      return choose(click.column);
    }
    if (repeats(click, last.current, !!press.current)) return;
    last.current = click;
    drop(click.column);
  };
  const follow = (event: BoardEvent): void => {
    const column = columnAt(event);
    if (column === undefined) return;
    aim(column);
    if (press.current && event.buttons > 0 && column !== press.current.column) {
      press.current.hasSlid = true;
    }
  };
  return {
    ofBoard: {
      onPointerDown(event) {
        const isFinger = event.pointerType !== "mouse" && event.isPrimary;
        press.current = isFinger ? { column: columnAt(event), hasSlid: false } : null;
        follow(event);
      },
      onPointerMove: follow,
      onPointerUp(event) {
        const column = columnAt(event);
        if (press.current?.hasSlid && column !== undefined) dropOnce({ event, column });
      },
    },
    onClick(event, column) {
      // A key or a screen reader makes a click that has no count.
      if (event.detail === 0) drop(column);
      else if (!press.current?.hasSlid) dropOnce({ event, column });
      press.current = null;
    },
  };
}

interface Click {
  event: MouseEvent;
  column: number;
}

function repeats({ event, column }: Click, before: Click | null, isFinger: boolean): boolean {
  // A mouse counts its clicks by the system's own setting, which may be slow for a reason.
  if (!isFinger && event.detail === 2) return true;
  if (!before || event.timeStamp - before.event.timeStamp > DOUBLE_TAP_MS) return false;
  const distance = Math.hypot(event.x - before.event.x, event.y - before.event.y);
  return column === before.column || distance < DOUBLE_TAP_PIXELS;
}

/**
 * Drops a disc when a column's number is typed. A digit that could begin a longer number only
 * aims, and waits for the second digit or for Enter. The returned function ends that wait.
 */
export function useDigitKeys(
  width: number,
  aim: (column: number) => void,
  drop: (column: number) => void,
): () => void {
  const first = useRef<{ digit: number; time: number } | null>(null);
  useKeyHandler(({ key, repeat, timeStamp }) => {
    if (repeat) return false;
    const before = first.current;
    first.current = null;
    if (!/^\d$/.test(key)) return false;
    const tens = before && timeStamp - before.time < SECOND_DIGIT_MS ? before.digit : 0;
    const number = 10 * tens + Number(key);
    if (number < 1 || number > width) return false;
    if (10 * number > width) {
      drop(number - 1);
    } else {
      aim(number - 1);
      first.current = { digit: number, time: timeStamp };
    }
    return true;
  });
  return () => (first.current = null);
}

/** Where Left, Right, Home or End leads from a column, or undefined for another key. */
export function columnAfter(key: string, column: number, width: number): number | undefined {
  const targets: Record<string, number> = {
    ArrowLeft: Math.max(column - 1, 0),
    ArrowRight: Math.min(column + 1, width - 1),
    Home: 0,
    End: width - 1,
  };
  return targets[key];
}
