// Reading arrays and objects. The module reads them as JSON, in which moves would count from 1.

import type { InputOptions, InputRecord } from "./answers.js";
import { isRecord, wholeNumber, wrongType } from "./checks.js";
import { readText } from "./input.js";

/** Far more than the history of any one game has. */
const MAX_VALUES = 100_000;
/** The smallest board has so many. */
const MIN_CELLS = 16;

/** The one position in `input`. */
export function readRecord(input: unknown, options: InputOptions): InputRecord {
  if (typeof input === "string") return readText(input, options);
  if (!isList(input) && !isRecord(input)) {
    throw wrongType("a position", 'text such as "44533", an array or a Game', input);
  }
  const { json, lists } = flatten(withoutAnswer(input as object));
  if (isList(input)) {
    const items = Array.from(input);
    if (items.length === 0) return readText("start", { ...options, format: undefined });
    const isCells = options.format === "grid" || options.cellOrder !== undefined;
    if (!isCells && items.every((item) => typeof item === "number")) {
      return readNumbers(items, json, options);
    }
  }

  // An object may come from a file, whose moves count from 1, or from this API.
  const record = readText(json, options);
  const isInDoubt =
    options.zeroBased === undefined &&
    lists.some((list) => hasMoves(record, list, 1)) &&
    !record.notes.some(({ remedies }) => remedies.some((remedy) => remedy.zeroBased)) &&
    readText(json, { ...options, zeroBased: true }).game;
  if (isInDoubt) {
    const message = "the moves are read as in a file, with columns from 1";
    record.notes.push({ message, remedies: [{ zeroBased: true }, { zeroBased: false }] });
  }
  return record;
}

/** A flat list of numbers is the columns played, counted from 0, or else the cells of a board. */
function readNumbers(numbers: number[], json: string, options: InputOptions): InputRecord {
  const mayBeCells = numbers.length >= MIN_CELLS && new Set(numbers).size <= 3;
  if (!mayBeCells) for (const number of numbers) wholeNumber()(number, "a move");
  const asMoves = (zeroBased: boolean): InputRecord =>
    readText(json, { ...options, format: "columns", zeroBased });

  const { zeroBased = true } = options;
  const moves = asMoves(zeroBased);
  if (hasMoves(moves, numbers, zeroBased ? 0 : 1)) return moves;
  if (moves.game) return refusal(`there is no column ${String(Math.max(...numbers))}`);
  if (options.zeroBased !== undefined) return moves;
  if (hasMoves(asMoves(false), numbers, 1)) {
    const message = "in an array columns count from 0, and these moves are legal only from 1";
    return refusal(message, { zeroBased: false });
  }
  return mayBeCells ? readText(json, options) : moves;
}

function refusal(message: string, ...remedies: InputOptions[]): InputRecord {
  return { game: null, notes: [{ message, remedies }], line: 1 };
}

/** Whether `list` is the moves of the game, with `first` as the leftmost column. */
function hasMoves({ game }: InputRecord, list: unknown[], first: number): boolean {
  const isSame = (column: number, index: number): boolean => list[index] === column + first;
  return list.length > 0 && game?.moves.length === list.length && game.moves.every(isSame);
}

/** The other keys of an answer, such as a puzzle's `column`, are not part of its position. */
function withoutAnswer(input: object): object {
  const { position, size, to_move } = input as Record<string, unknown>;
  const isAnswer = typeof position === "string" && typeof size === "string";
  return isAnswer && to_move ? { position, size, to_move } : input;
}

/** `value` as JSON, and each list in it. */
function flatten(value: object): { json: string; lists: unknown[][] } {
  const lists: unknown[][] = [];
  let count = 0;
  const json: unknown = JSON.stringify(value, (_, item: unknown) => {
    if (++count + (isList(item) ? item.length : 0) > MAX_VALUES) {
      throw new RangeError(`a position has at most ${String(MAX_VALUES)} values`);
    }
    if (!isList(item)) return item;
    const list = Array.isArray(item) ? (item as unknown[]) : Array.from(item);
    lists.push(list);
    return list;
  });
  if (typeof json !== "string") throw wrongType("a position's toJSON()", "a value", json);
  return { json, lists };
}

function isList(value: unknown): value is ArrayLike<unknown> {
  return Array.isArray(value) || (ArrayBuffer.isView(value) && "length" in value);
}
