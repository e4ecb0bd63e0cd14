import { useRef } from "preact/hooks";
import { useKeyHandler } from "../ui";

/** Not every browser counts taps, so two this close in time and place are one gesture too. */
const DOUBLE_TAP_MS = 500;
/** A mouse counts its clicks by the system's own setting, so it needs only a floor. */
const DOUBLE_CLICK_MS = 350;
const DOUBLE_TAP_PIXELS = 12;
const SECOND_DIGIT_MS = 1500;

/** Gives a test of whether a click on a column only repeats the one before it. */
export function useDoubleClickTest(): (event: MouseEvent, column: number) => boolean {
  const last = useRef<{ event: MouseEvent; column: number } | null>(null);
  return (event, column) => {
    // A key or a screen reader made this click.
    if (event.detail === 0) return false;
    const before = last.current;
    last.current = { event, column };
    if (event.detail > 1) return true;
    const limit = matchMedia("(any-pointer: coarse)").matches ? DOUBLE_TAP_MS : DOUBLE_CLICK_MS;
    if (!before || event.timeStamp - before.event.timeStamp > limit) return false;
    const distance = Math.hypot(event.x - before.event.x, event.y - before.event.y);
    return column === before.column || distance < DOUBLE_TAP_PIXELS;
  };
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
