// The solver, and all that is asked of it.

import { Engine, type Job } from "../wasm/connect4.js";
import type {
  ChoiceAnswer,
  Difficulty,
  InputOptions,
  PuzzleAnswer,
  ReviewAnswer,
  ScoresAnswer,
} from "./answers.js";
import {
  abortSignal,
  call,
  callback,
  checkOptions,
  checkRoom,
  fileSource,
  milliseconds,
  shortText,
  wholeNumber,
  type Check,
} from "./checks.js";
import { readBytes, type Source } from "./files.js";
import { Game, type Position } from "./game.js";
import { INPUT_CHECKS, POSITION_CHECKS, type PositionOptions } from "./input.js";
import { init } from "./load.js";
import { finish, nextTurn, type Watching } from "./stepping.js";

/** What is proved about a position, for the side to move. */
export type Solution = Omit<ScoresAnswer, "scores" | "best" | "column_bounds">;
/** What is proved about a position and each of its columns. A full column scores -1000. */
export type Analysis = ScoresAnswer & Required<Pick<ScoresAnswer, "scores" | "best">>;

export interface SolverOptions {
  /** The most bytes that the table may take. The default is 32 MB. It is halved while it is refused. */
  memory?: number;
  /** An opening book in place of the package's 7x6 book, or `false` for none. */
  book?: Source | false;
  /** Cancels the download of the book. */
  signal?: AbortSignal;
}

/** The options of a search whose answer is a `T`. */
export interface SearchOptions<T> extends PositionOptions, Watching<T> {
  /** A limit in milliseconds, after which the answer is what has been found. */
  time?: number;
}

export interface MoveOptions extends SearchOptions<ChoiceAnswer> {
  /** Plays as this level would, from 1 to 10, and not perfectly. */
  level?: number;
  /** Makes a level's choice repeat. */
  seed?: number;
}

export interface PuzzleOptions extends Pick<InputOptions, "size" | "connect"> {
  /** Ends after so many puzzles. Without it, they go on until the loop is left. */
  count?: number;
  difficulty?: Difficulty;
  /** The kind of reason why the move is right, such as `double_threat`. */
  theme?: string;
  /** The same seed gives the same puzzles. */
  seed?: number;
  /** Cancels the search. The loop then throws the signal's reason. */
  signal?: AbortSignal;
}

const SOLVER_CHECKS: Record<keyof SolverOptions, Check> = {
  memory: wholeNumber(),
  book: (value, name) => {
    if (value !== false) fileSource(value, name);
  },
  signal: abortSignal,
};
const SEARCH_CHECKS = {
  time: milliseconds,
  signal: abortSignal,
  onProgress: callback,
  ...POSITION_CHECKS,
};
const MOVE_CHECKS = { level: wholeNumber(), seed: wholeNumber(), ...SEARCH_CHECKS };
const PUZZLE_CHECKS = {
  count: wholeNumber(),
  difficulty: shortText,
  theme: shortText,
  seed: wholeNumber(),
  signal: abortSignal,
  size: INPUT_CHECKS.size,
  connect: INPUT_CHECKS.connect,
};

/**
 * The exact solver, for boards of every size. Calls may overlap, and what one learns speeds up the next.
 *
 * ```js
 * const solver = await Solver.create();
 * const { scores } = await solver.analyze("44533"); // [-4, -2, 2, 2, -2, -2, -2]
 * ```
 */
export class Solver {
  readonly #engine: Engine;

  private constructor(engine: Engine) {
    if (!(engine instanceof Engine))
      throw new TypeError("make a solver with await Solver.create()");
    this.#engine = engine;
  }

  /** Loads the WebAssembly module and the opening book, and reserves the table. */
  static async create(options: SolverOptions = {}): Promise<Solver> {
    const { memory, book, signal } = checkOptions(options, SOLVER_CHECKS);
    signal?.throwIfAborted();
    const source = book ?? new URL("../wasm/7x6.book", import.meta.url);
    const reading = source === false ? undefined : readBytes(source, "the opening book", signal);
    const [bytes] = await Promise.all([reading, init()]);
    signal?.throwIfAborted();
    if (bytes) checkRoom(bytes.length, "the opening book");
    return new Solver(call(() => new Engine(memory, bytes)));
  }

  /** The bytes that its table has. */
  get memory(): number {
    return this.#engine.memory;
  }

  /** The score of the position. If `time` runs out, `score` is `null` and `bounds` are what is proved. */
  async solve(position: Position, options: SearchOptions<Solution> = {}): Promise<Solution> {
    const { time, ...rest } = checkOptions(options, SEARCH_CHECKS);
    return search(position, rest, (game) => this.#engine.score(game, false, time));
  }

  /** The score of each column. If `time` runs out, those that are not proved are `null`. */
  async analyze(position: Position, options: SearchOptions<Analysis> = {}): Promise<Analysis> {
    const { time, ...rest } = checkOptions(options, SEARCH_CHECKS);
    return search(position, rest, (game) => this.#engine.score(game, true, time));
  }

  /** A perfect move, or that of a `level`. Its `score` is `null` unless that is proved. */
  async bestMove(position: Position, options: MoveOptions = {}): Promise<ChoiceAnswer> {
    const { time, level, seed = freshSeed(), ...rest } = checkOptions(options, MOVE_CHECKS);
    return search(position, rest, (game) => this.#engine.choose(game, level, seed, time));
  }

  /** Judges each move, and explains the mistakes. `time` is for each move; without it they share 20 s. */
  async review(game: Position, options: SearchOptions<ReviewAnswer> = {}): Promise<ReviewAnswer> {
    const { time, ...rest } = checkOptions(options, SEARCH_CHECKS);
    return search(game, rest, (saved) => this.#engine.review(saved, time));
  }

  /** New positions in which exactly one column wins, or saves the draw. */
  async *puzzles(options: PuzzleOptions = {}): AsyncGenerator<PuzzleAnswer, void> {
    const checked = checkOptions(options, PUZZLE_CHECKS);
    const { count = Infinity, seed = freshSeed(), difficulty, theme, signal, ...board } = checked;
    const game = new Game("", board).save();
    const job = call(() => this.#engine.puzzles(game, seed, difficulty, theme));
    try {
      for (let made = 0; made < count; made++) {
        await nextTurn();
        const puzzle = await finish<PuzzleAnswer | null>(job, { signal });
        if (!puzzle) return;
        yield puzzle;
      }
    } finally {
      job.free();
    }
  }
}

async function search<T>(
  position: Position | undefined,
  { signal, onProgress, ...reading }: PositionOptions & Watching<T>,
  start: (game: string) => Job,
): Promise<T> {
  // A forgotten argument must not pass for the empty board.
  if (position === undefined) throw new TypeError('the position is missing; "" is the empty board');
  // The position is taken at once, because the caller may play on in a `Game`.
  const game = new Game(position, reading).save();
  await nextTurn();
  checkRoom(0, "another search");
  const job = call(() => start(game));
  try {
    return await finish(job, { signal, onProgress });
  } finally {
    job.free();
  }
}

function freshSeed(): number {
  return Math.floor(Math.random() * Number.MAX_SAFE_INTEGER);
}
