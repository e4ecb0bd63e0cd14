// Reading text, and the errors and notes of reading.

import { InputReader } from "../wasm/connect4.js";
import type { GameSnapshot, InputOptions, InputRecord, Note } from "./answers.js";
import { call, callback, checkRoom, flag, shortText, wholeNumber } from "./checks.js";
import { requireLoaded } from "./load.js";

const MAX_CHARACTERS = 10_000_000;
/** What reading may allocate for a character of the text, and for one of a single record. */
const BYTES_PER_CHARACTER = 9;
const BYTES_PER_RECORD_CHARACTER = 64;
const MAX_RECORD_CHARACTERS = 2 ** 20;

/** How to read a position. */
export interface PositionOptions extends InputOptions {
  /** Hears each assumption that was made about a doubtful input. The default warns on the console. */
  onNote?: (note: Note) => void;
}

export const INPUT_CHECKS = {
  size: shortText,
  connect: wholeNumber(0, 2 ** 31),
  toMove: shortText,
  format: shortText,
  cellOrder: shortText,
  zeroBased: flag,
  oneGame: flag,
};
export const POSITION_CHECKS = { ...INPUT_CHECKS, onNote: callback };

/** Why a position was refused. */
export class ReadError extends Error {
  override readonly name = "ReadError";
  /** The line of the input, from 1. */
  readonly line: number;
  /** Options, any one of which may make the input readable. */
  readonly remedies: InputOptions[];

  /** @internal */
  constructor(note: Note, line: number) {
    super((line > 1 ? `line ${String(line)}: ` : "") + withRemedies(note));
    this.line = line;
    this.remedies = note.remedies;
  }
}

function withRemedies({ message, remedies }: Note): string {
  const options = remedies.map((remedy) => JSON.stringify(remedy).replace(/"(\w+)":/, "$1: "));
  return options.length > 0 ? `${message}; to settle it, pass ${options.join(" or ")}` : message;
}

export function warn(note: Note): void {
  console.warn(`connect4-toolkit: ${withRemedies(note)}`);
}

/** The one position in `text`. */
export function readText(text: string, options: InputOptions): InputRecord {
  const reader = open(text, options);
  try {
    return JSON.parse(reader.read(text)) as InputRecord;
  } finally {
    reader.free();
  }
}

/** The positions in `text`. */
export function* readRecords(text: string, options: InputOptions): Generator<InputRecord> {
  const reader = open(text, options);
  try {
    reader.open(text);
    for (let json; (json = reader.next_record()) !== undefined;) {
      yield JSON.parse(json) as InputRecord;
    }
  } finally {
    reader.free();
  }
}

/** The game of `record`, or why there is none. */
export function gameOf({ game, notes, line }: InputRecord): GameSnapshot | ReadError {
  return game ?? new ReadError(notes[0] as Note, line);
}

function open(text: string, options: InputOptions): InputReader {
  requireLoaded();
  if (text.length > MAX_CHARACTERS) {
    throw new RangeError(`the input is longer than ${String(MAX_CHARACTERS)} characters`);
  }
  const record = Math.min(text.length, MAX_RECORD_CHARACTERS);
  checkRoom(text.length * BYTES_PER_CHARACTER + record * BYTES_PER_RECORD_CHARACTER, "this input");
  const { size, connect, toMove, format, cellOrder, zeroBased = false, oneGame = false } = options;
  return call(() => new InputReader(size, connect, toMove, format, cellOrder, zeroBased, oneGame));
}
