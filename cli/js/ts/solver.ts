// The solver, and all that is asked of it.

import { Engine, type Job } from "../wasm/connect4.js";
import type {
  ChoiceAnswer,
  Difficulty,
  EstimatesAnswer,
  HintAnswer,
  InputOptions,
  PuzzleAnswer,
  ReviewAnswer,
  ScoresAnswer,
} from "./answers.js";
import {
  abortSignal,
  callback,
  checkOptions,
  checkRoom,
  fileSource,
  flag,
  milliseconds,
  shortText,
  wholeNumber,
  type Check,
} from "./checks.js";
import { ownFile, readBytes, type Source } from "./files.js";
import { Game, type Position } from "./game.js";
import { INPUT_CHECKS, POSITION_CHECKS, type PositionOptions } from "./input.js";
import { init } from "./load.js";
import { finish, type Watching } from "./stepping.js";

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

/** A score is exact, so its search has no time limit. */
export type ScoreOptions = Omit<SearchOptions<Solution>, "time">;
export type HintOptions = Omit<SearchOptions<never>, "onProgress">;

export interface MoveOptions extends SearchOptions<ChoiceAnswer> {
  /** Plays as this level would, from 1 to 10, and not perfectly. */
  level?: number;
  /** Makes a level's choice repeat. */
  seed?: number;
}

export interface EstimateOptions extends SearchOptions<EstimatesAnswer> {
  /** A limit on the search. The default is 200,000, unless there is a `time`. */
  nodes?: number;
  /** `false` leaves out the book and the exact solver. */
  proofs?: boolean;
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
const SCORE_CHECKS = { signal: abortSignal, onProgress: callback, ...POSITION_CHECKS };
const HINT_CHECKS = { time: milliseconds, signal: abortSignal, ...POSITION_CHECKS };
const SEARCH_CHECKS = { time: milliseconds, ...SCORE_CHECKS };
const MOVE_CHECKS = { level: wholeNumber(), seed: wholeNumber(), ...SEARCH_CHECKS };
const ESTIMATE_CHECKS = { nodes: wholeNumber(), proofs: flag, ...SEARCH_CHECKS };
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
  /** The bytes that its table has. */
  readonly memory: number;
  #openEngine: Engine | undefined;

  private constructor(engine: Engine) {
    if (!(engine instanceof Engine))
      throw new TypeError("make a solver with await Solver.create()");
    this.#openEngine = engine;
    this.memory = engine.memory;
  }

  get #engine(): Engine {
    if (!this.#openEngine) throw new Error("this solver has been closed");
    return this.#openEngine;
  }

  /** Loads the WebAssembly module and the opening book, and reserves the table. */
  static async create(options: SolverOptions = {}): Promise<Solver> {
    const { memory, book, signal } = checkOptions(options, SOLVER_CHECKS);
    signal?.throwIfAborted();
    const source = book ?? ownFile(new URL("../wasm/7x6.book", import.meta.url));
    const reading = source === false ? undefined : readBytes(source, "the opening book", signal);
    const [bytes] = await Promise.all([reading, init()]);
    signal?.throwIfAborted();
    if (bytes) checkRoom(bytes.length, "the opening book");
    return new Solver(new Engine(memory, bytes));
  }

  /** The exact score for the side to move, however long that takes. It is positive for a win. */
  async score(position: Position, options: ScoreOptions = {}): Promise<number> {
    const { bounds } = await this.solve(position, checkOptions(options, SCORE_CHECKS));
    return bounds[0];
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

  /** The points that each column looks likely to bring, from 0 to 1, on a board of any size. */
  async estimate(position: Position, options: EstimateOptions = {}): Promise<EstimatesAnswer> {
    const { time, nodes, proofs = true, ...rest } = checkOptions(options, ESTIMATE_CHECKS);
    return search(position, rest, (game) => this.#engine.estimate(game, proofs, nodes, time));
  }

  /** A perfect move, or that of a `level`. Its `score` is `null` unless that is proved. */
  async bestMove(position: Position, options: MoveOptions = {}): Promise<ChoiceAnswer> {
    const { time, level, seed = freshSeed(), ...rest } = checkOptions(options, MOVE_CHECKS);
    return search(position, rest, (game) => this.#engine.choose(game, level, seed, time));
  }

  /** A good move and the coach's reason, in 2 s unless `time` is given. `null` if the game has ended. */
  async hint(position: Position, options: HintOptions = {}): Promise<HintAnswer | null> {
    const { time, ...rest } = checkOptions(options, HINT_CHECKS);
    return search(position, rest, (game) => this.#engine.hint(game, time));
  }

  /** Judges each move, and explains the mistakes. `time` is for each move; without it they share 20 s. */
  async review(game: Position, options: SearchOptions<ReviewAnswer> = {}): Promise<ReviewAnswer> {
    const { time, ...rest } = checkOptions(options, SEARCH_CHECKS);
    return search(game, rest, (packed) => this.#engine.review(packed, time));
  }

  /** New positions in which exactly one column wins, or saves the draw. */
  async *puzzles(options: PuzzleOptions = {}): AsyncGenerator<PuzzleAnswer, void> {
    const checked = checkOptions(options, PUZZLE_CHECKS);
    const { count = Infinity, seed = freshSeed(), difficulty, theme, signal, ...board } = checked;
    const game = new Game("", board).packed;
    const job = begin(() => this.#engine.puzzles(game, seed, difficulty, theme));
    try {
      for (let made = 0; made < count; made++) {
        const puzzle = await finish<PuzzleAnswer | null>(job, { signal });
        if (!puzzle) return;
        yield puzzle;
      }
    } finally {
      job.free();
    }
  }

  /** Frees the table and the book for other solvers, once the searches under way have ended. */
  close(): void {
    this.#openEngine?.free();
    this.#openEngine = undefined;
  }
}

async function search<T>(
  position: Position | undefined,
  { signal, onProgress, ...reading }: PositionOptions & Watching<T>,
  start: (game: Uint8Array) => Job,
): Promise<T> {
  // A forgotten argument must not pass for the empty board.
  if (position === undefined) throw new TypeError('the position is missing; "" is the empty board');
  // The search begins at once, because the caller may play on in a `Game`, or close the solver.
  const game = new Game(position, reading).packed;
  const job = begin(() => start(game));
  try {
    return await finish(job, { signal, onProgress });
  } finally {
    job.free();
  }
}

function begin(start: () => Job): Job {
  checkRoom(0, "another search");
  return start();
}

function freshSeed(): number {
  return Math.floor(Math.random() * Number.MAX_SAFE_INTEGER);
}
