import { useRef } from "preact/hooks";
import { useKeyHandler } from "../ui";

/** Not every browser counts taps, so two this close in time and place are one gesture too. */
const DOUBLE_TAP_MS = 500;
/** A mouse counts its clicks by the system's own setting, so it needs only a floor. */
const DOUBLE_CLICK_MS = 350;
const DOUBLE_TAP_PIXELS = 12;
const SECOND_DIGIT_MS = 1500;

type BoardEvent = PointerEvent & { currentTarget: HTMLElement };

interface PointerHandlers {
  ofBoard: Record<"onPointerDown" | "onPointerMove" | "onPointerUp", (event: BoardEvent) => void>;
  onClick: (event: MouseEvent, column: number) => void;
}

/**
 * Aims where the pointer is, and drops a disc on a click, unless that only repeats the one before.
 * A finger may also slide along the board and let go, which helps where the columns are narrow.
 */
export function usePointer(
  width: number,
  aim: (column: number) => void,
  drop: (column: number) => void,
): PointerHandlers {
  const press = useRef<{ column: number | undefined; hasSlid: boolean } | null>(null);
  const last = useRef<Click | null>(null);
  const columnAt = ({ currentTarget, x, y }: BoardEvent): number | undefined => {
    const { left, right, top, bottom } = currentTarget.getBoundingClientRect();
    const isInside = x >= left && x < right && y >= top && y < bottom;
    return isInside ? Math.floor(((x - left) / (right - left)) * width) : undefined;
  };
  const dropOnce = (click: Click): void => {
    if (!repeats(click, last.current)) drop(click.column);
    last.current = click;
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

function repeats({ event, column }: Click, before: Click | null): boolean {
  if (event.detail > 1) return true;
  const limit = matchMedia("(any-pointer: coarse)").matches ? DOUBLE_TAP_MS : DOUBLE_CLICK_MS;
  if (!before || event.timeStamp - before.event.timeStamp > limit) return false;
  const distance = Math.hypot(event.x - before.event.x, event.y - before.event.y);
  return column === before.column || distance < DOUBLE_TAP_PIXELS;
}

/**
 * Drops a disc when a column's number is typed. A digit that could begin a longer number only
 * aims, and waits for the second digit or for Enter.
 */
export function useDigitKeys(
  width: number,
  aim: (column: number) => void,
  drop: (column: number) => void,
): void {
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
      first.current = { digit: number, time: timeStamp };
      aim(number - 1);
    }
    return true;
  });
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
