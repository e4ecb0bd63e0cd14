// Reading positions, and the errors and notes of reading.

import { read_value, Records } from "../wasm/connect4.js";
import type { ErrorCode, InputOptions, InputRecord, Note } from "./answers.js";
import { callback, type Check, checkRoom, flag, shortText, wholeNumber } from "./checks.js";
import { failure } from "./errors.js";
import { requireLoaded } from "./load.js";
import { plainCopy } from "./values.js";

const MAX_CHARACTERS = 10_000_000;
/** What reading may allocate for a character of the text, and for one of a single record. */
const BYTES_PER_CHARACTER = 9;
const BYTES_PER_RECORD_CHARACTER = 64;
const MAX_RECORD_CHARACTERS = 2 ** 20;

/** How to read a position. */
export interface PositionOptions extends InputOptions {
  /** Hears each note about the input. The default warns on the console. */
  onNote?: (note: Note) => void;
}

export const INPUT_CHECKS: Record<keyof InputOptions, Check> = {
  size: shortText,
  rules: shortText,
  connect: wholeNumber(0, 2 ** 31),
  toMove: shortText,
  starter: shortText,
  format: shortText,
  cellOrder: shortText,
  firstRow: shortText,
  zeroBased: flag,
  oneGame: flag,
  newestFirst: flag,
};
export const POSITION_CHECKS = { ...INPUT_CHECKS, onNote: callback };

/** Why a position was refused. */
export class ReadError extends Error {
  override readonly name = "ReadError";
  /** `ambiguous_position` if it has two readings, and otherwise `invalid_position`. */
  readonly code: ErrorCode;
  /** The line of the input, from 1. */
  readonly line: number;
  /** Options, any one of which may make the input readable. */
  readonly remedies: InputOptions[];

  /** @internal */
  constructor(note: Note, line: number, code: ErrorCode) {
    super((line > 1 ? `line ${String(line)}: ` : "") + withRemedies(note));
    this.code = code;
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

/** The one position in `input`. */
export function readRecord(input: unknown, options: InputOptions): InputRecord {
  const { copy, length } = plainCopy(input);
  checkLength(length);
  return read_value(copy, undefined, options);
}

/** A packed game, as `options` would have it. */
export function readPacked(game: Uint8Array, options: InputOptions): InputRecord {
  checkLength(0);
  return read_value(null, game, options);
}

/** The positions in `text`. */
export function* readRecords(text: string, options: InputOptions): Generator<InputRecord> {
  checkLength(text.length);
  const records = new Records(text, options);
  try {
    for (let record; (record = records.next_record());) yield record;
  } finally {
    records.free();
  }
}

/** Throws unless the module is ready to read so many characters. */
function checkLength(length: number): void {
  requireLoaded();
  if (length > MAX_CHARACTERS) {
    throw failure("out_of_range", `the input is longer than ${String(MAX_CHARACTERS)} characters`);
  }
  const record = Math.min(length, MAX_RECORD_CHARACTERS);
  checkRoom(length * BYTES_PER_CHARACTER + record * BYTES_PER_RECORD_CHARACTER, "this input");
}
