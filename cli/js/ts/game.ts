// A game under the rules, and the ways to read one.

import * as wasm from "../wasm/connect4.js";
import type {
  CellAnswer,
  ErrorCode,
  GameAnswer,
  GameResult,
  GameState,
  InputOptions,
  InputRecord,
  MarkAnswer,
  Note,
  Rules,
  Side,
} from "./answers.js";
import { checkOptions, isRecord, shortText, wholeNumber, wrongType, type Check } from "./checks.js";
import { failure } from "./errors.js";
import {
  INPUT_CHECKS,
  POSITION_CHECKS,
  ReadError,
  readPacked,
  readRecord,
  readRecords,
  warn,
  type PositionOptions,
} from "./input.js";

/** The sides, by the numbers that the module gives them. */
const SIDES: readonly Side[] = ["red", "yellow"];

/**
 * A position or a game:
 * - text in any form that the toolkit reads, such as `"44533"`, in which columns count from 1;
 * - an array of the columns played, counted from 0;
 * - an array of rows or of cells, or another object that holds a board, such as a Kaggle observation;
 * - a {@link Game}, or an answer that names a position, such as a puzzle.
 */
export type Position = string | ArrayLike<number> | Game | object;

/** How to write a board. */
export interface TextOptions {
  style?: "plain" | "emoji" | "boxed" | "numbered" | "bits" | "color";
}

/** What to add to a picture. */
export interface SvgOptions {
  /** One line under the board. */
  caption?: string;
  /** The marks of a move in a review, which belong on the board as it was before that move. */
  marks?: readonly MarkAnswer[];
}

/**
 * A game: whose turn it is, the moves so far, and how it ended. Columns and rows count from 0.
 *
 * In PopOut the numbers of moves go on past the columns: `width + column` is a pop, and `2 * width` takes the draw.
 */
export class Game {
  #packed: Uint8Array;
  #knownState: GameState | undefined;

  /** The game that `position` holds, or else a new one. `init` or `Solver.create` must have finished. */
  constructor(position: Position = "", options: PositionOptions = {}) {
    const { onNote = warn, ...given } = checkOptions(options, POSITION_CHECKS);
    if (
      position instanceof Packed ||
      (position instanceof Game && Object.keys(given).length === 0)
    ) {
      this.#packed = position.packed;
    } else {
      const { game, notes } =
        position === "" ? read("start", { ...given, format: undefined }) : read(position, given);
      this.#packed = game.#packed;
      for (const note of notes) onNote(note);
    }
  }

  /** @internal The game as the module takes it. The bytes are replaced, and never changed. */
  get packed(): Uint8Array {
    return this.#packed;
  }

  get #state(): GameState {
    return (this.#knownState ??= wasm.game_state(this.#packed));
  }

  #become(packed: Uint8Array): void {
    [this.#packed, this.#knownState] = [packed, undefined];
  }

  /** The number of columns. */
  get width(): number {
    return this.#state.width;
  }

  /** The number of rows. */
  get height(): number {
    return this.#state.height;
  }

  /** The length of a winning line. */
  get connect(): number {
    return this.#state.connect;
  }

  /** The rules that it is played under. */
  get rules(): Rules {
    return this.#state.rules;
  }

  /** The side whose turn it is, or would be if the game had not ended. */
  get toMove(): Side {
    return this.#state.toMove;
  }

  /** The columns played so far. */
  get moves(): number[] {
    return [...wasm.game_moves(this.#packed)];
  }

  /** The columns that may be played now. There are none once the game has ended. */
  get legalMoves(): number[] {
    return [...this.#state.legalMoves];
  }

  /** The winner or `"draw"`, or `null` while the game goes on. */
  get result(): GameResult | null {
    return this.#state.result;
  }

  /** The cell of the latest move, if that was a drop. */
  get lastMove(): CellAnswer | null {
    return this.#state.lastMove && { ...this.#state.lastMove };
  }

  /** The cells of every winning line. */
  get winningCells(): CellAnswer[] {
    return this.#state.winningCells.map((cell) => ({ ...cell }));
  }

  /** The disc in a cell, or `null` if it is empty. Row 0 is the bottom. */
  at(column: number, row: number): Side | null {
    wholeNumber(0, this.width - 1)(column, "column");
    wholeNumber(0, this.height - 1)(row, "row");
    return SIDES[wasm.game_disc(this.#packed, column, row) ?? -1] ?? null;
  }

  /**
   * Drops a disc, and returns where it lands. An illegal move throws, and changes nothing.
   *
   * In PopOut it also takes the number of any move, or its text, such as `"p4"` or `"draw"`. A move that is
   * no drop returns `null`.
   */
  play(column: number): CellAnswer;
  play(move: number | string): CellAnswer | null;
  play(move: number | string): CellAnswer | null {
    const isNamed = typeof move === "string" && this.rules === "popout";
    const index = isNamed ? wasm.game_move_named(this.#packed, move) : move;
    wholeNumber(0, this.#state.moveCount - 1)(index, "column");
    this.#become(wasm.game_play(this.#packed, index as number));
    return this.lastMove;
  }

  /** Takes back the latest move, and returns its column, or `null` if there is none. */
  undo(): number | null {
    const last = this.#state.lastMove?.column ?? this.moves.at(-1);
    this.#become(wasm.game_undo(this.#packed));
    return last ?? null;
  }

  /** The text of a saved game, which `new Game` and the terminal game open in every later release. */
  save(): string {
    return wasm.game_save(this.#packed);
  }

  /** The board as text, which `new Game` reads back. The style `emoji` is for a chat. */
  toText(options: TextOptions = {}): string {
    const { style = "plain" } = checkOptions(options, { style: shortText });
    return wasm.game_text(this.#packed, style);
  }

  /** The board as an SVG picture. */
  toSvg(options: SvgOptions = {}): string {
    const { caption, marks = [] } = checkOptions(options, { caption: shortText, marks: markList });
    const numbers = (type: string): Uint32Array =>
      Uint32Array.from(marks.flatMap((mark) => (mark.type === type ? this.#numbers(mark) : [])));
    return wasm.game_svg(this.#packed, caption, numbers("cell"), numbers("line"), numbers("move"));
  }

  /** The game as text, such as `44533` or `9x8:556454`, in which columns count from 1. */
  toString(): string {
    return this.toJSON().position;
  }

  /** What `JSON.stringify` writes. `new Game` reads it back. */
  toJSON(): GameAnswer {
    return wasm.game_answer(this.#packed);
  }

  /** @internal What Node's console shows. */
  [Symbol.for("nodejs.util.inspect.custom")](): string {
    return `Game ${JSON.stringify(this)}`;
  }

  /** `mark` as the module takes it. */
  #numbers(mark: MarkAnswer): number[] {
    const side = SIDES.indexOf(mark.side);
    if (side < 0) throw failure("invalid_argument", "the side of a mark must be red or yellow");
    const cells = mark.type === "line" ? [mark.from, mark.to] : [mark.cell];
    for (const cell of cells) {
      if (!isRecord(cell)) throw wrongType("the cell of a mark", "{ column, row }", cell);
      this.at(cell.column, cell.row);
    }
    if (mark.type === "move") wholeNumber(0, 999)(mark.number, "the number of a mark");
    const place = cells.flatMap(({ column, row }) => [column, row]);
    return [side, ...place, ...(mark.type === "move" ? [mark.number] : [])];
  }
}

const markList: Check = (value, name) => {
  const most = 1000;
  if (!Array.isArray(value)) throw wrongType(name, "an array", value);
  if (value.length > most)
    throw failure("out_of_range", `a picture has at most ${String(most)} marks`);
  const types: unknown[] = ["cell", "line", "move"];
  if (!value.every((mark?: { type: unknown }) => types.includes(mark?.type))) {
    throw failure("invalid_argument", "the type of a mark must be cell, line or move");
  }
};

/** Lets this file, and no other, make a game from what has been read. */
class Packed {
  constructor(readonly packed: Uint8Array) {}
}

/** A position that was read. */
export interface Reading {
  game: Game;
  /** What the user should be told. */
  notes: Note[];
  /** The line of the input on which the position begins, from 1. */
  line: number;
}

/** Reads the one position in `input`, or throws a {@link ReadError}. */
export function read(input: Position, options: InputOptions = {}): Reading {
  const checked = checkOptions(options, INPUT_CHECKS);
  const reading = readingOf(
    input instanceof Game ? readPacked(input.packed, checked) : readRecord(input, checked),
  );
  if (reading instanceof ReadError) throw reading;
  return reading;
}

/** Reads each position in `text`. One that is refused gives its error, and the rest still follow. */
export function* readAll(
  text: string,
  options: InputOptions = {},
): Generator<Reading | ReadError, void> {
  if (typeof text !== "string") throw wrongType("text", "a string", text);
  for (const record of readRecords(text, checkOptions(options, INPUT_CHECKS))) {
    yield readingOf(record);
  }
}

function readingOf({ game, notes, line, code }: InputRecord): Reading | ReadError {
  return game
    ? { game: new Game(new Packed(game)), notes, line }
    : new ReadError(notes[0] as Note, line, code as ErrorCode);
}
