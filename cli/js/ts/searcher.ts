// All that is asked of a solver, wherever it searches.

import { highest_level } from "../wasm/connect4.js";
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
  flag,
  milliseconds,
  shortText,
  wholeNumber,
} from "./checks.js";
import type { Request, Search } from "./engine.js";
import { failure } from "./errors.js";
import { Game, type Position } from "./game.js";
import { INPUT_CHECKS, POSITION_CHECKS, type PositionOptions } from "./input.js";
import type { Signal } from "./platform.js";
import type { Watching } from "./stepping.js";

/** What is proved about a position, for the side to move. */
export type Solution = Omit<ScoresAnswer, "scores" | "best" | "column_bounds">;
/** What is proved about a position and each of its columns. A full column scores -1000. */
export type Analysis = ScoresAnswer & Required<Pick<ScoresAnswer, "scores" | "best">>;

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
  /** Plays as a built-in strategy would, such as `mcts:playouts=1000` or `greedy`. */
  strategy?: string;
  /** Makes the choice in each position repeat. One seed serves a whole game. */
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
  signal?: Signal;
}

const SCORE_CHECKS = { signal: abortSignal, onProgress: callback, ...POSITION_CHECKS };
const HINT_CHECKS = { time: milliseconds, signal: abortSignal, ...POSITION_CHECKS };
const SEARCH_CHECKS = { time: milliseconds, ...SCORE_CHECKS };
const MOVE_CHECKS = {
  level: (value: unknown, name: string) => {
    wholeNumber(1, highest_level())(value, name);
  },
  strategy: shortText,
  seed: wholeNumber(),
  ...SEARCH_CHECKS,
};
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

/** The calls of a `Solver` and of a `Pool`. They may overlap, and take boards of every size. */
export abstract class Searcher {
  /** @internal */
  protected abstract begin(request: Request): Search;

  /** The exact score for the side to move, however long that takes. It is positive for a win. */
  async score(position: Position, options: ScoreOptions = {}): Promise<number> {
    const { bounds } = await this.solve(position, checkOptions(options, SCORE_CHECKS));
    return bounds[0];
  }

  /** The score of the position. If `time` runs out, `score` is `null` and `bounds` are what is proved. */
  async solve(position: Position, options: SearchOptions<Solution> = {}): Promise<Solution> {
    const { time, ...rest } = checkOptions(options, SEARCH_CHECKS);
    return this.#search(position, rest, (game) => ["score", game, false, time]);
  }

  /** The score of each column. If `time` runs out, those that are not proved are `null`. */
  async analyze(position: Position, options: SearchOptions<Analysis> = {}): Promise<Analysis> {
    const { time, ...rest } = checkOptions(options, SEARCH_CHECKS);
    return this.#search(position, rest, (game) => ["score", game, true, time]);
  }

  /** The points that each column looks likely to bring, from 0 to 1, on a board of any size. */
  async estimate(position: Position, options: EstimateOptions = {}): Promise<EstimatesAnswer> {
    const { time, nodes, proofs = true, ...rest } = checkOptions(options, ESTIMATE_CHECKS);
    return this.#search(position, rest, (game) => ["estimate", game, proofs, nodes, time]);
  }

  /** A perfect move, or that of a `level` or a `strategy`. Its `score` is `null` unless that is proved. */
  async bestMove(position: Position, options: MoveOptions = {}): Promise<ChoiceAnswer> {
    const {
      time,
      level,
      strategy,
      seed = freshSeed(),
      ...rest
    } = checkOptions(options, MOVE_CHECKS);
    if (level !== undefined && strategy !== undefined) {
      throw failure("invalid_argument", "give a level or a strategy, and not both");
    }
    const name = strategy ?? (level === undefined ? "perfect" : `level:${String(level)}`);
    return this.#search(position, rest, (game) => ["choose", game, name, seed, time]);
  }

  /** A good move and the coach's reason, in 2 s unless `time` is given. `null` if the game has ended. */
  async hint(position: Position, options: HintOptions = {}): Promise<HintAnswer | null> {
    const { time, ...rest } = checkOptions(options, HINT_CHECKS);
    return this.#search(position, rest, (game) => ["hint", game, time]);
  }

  /** Judges each move, and explains the mistakes. `time` is for each move; without it they share 20 s. */
  async review(game: Position, options: SearchOptions<ReviewAnswer> = {}): Promise<ReviewAnswer> {
    const { time, ...rest } = checkOptions(options, SEARCH_CHECKS);
    return this.#search(game, rest, (packed) => ["review", packed, time]);
  }

  /** New positions in which exactly one column wins, or saves the draw. */
  async *puzzles(options: PuzzleOptions = {}): AsyncGenerator<PuzzleAnswer, void> {
    const checked = checkOptions(options, PUZZLE_CHECKS);
    const { count = Infinity, seed = freshSeed(), difficulty, theme, signal, ...board } = checked;
    const game = new Game("", board).packed;
    const search = this.begin(["puzzles", game, seed, difficulty, theme]);
    try {
      for (let made = 0; made < count; made++) {
        const puzzle = await search.finish<PuzzleAnswer | null>({ signal });
        if (!puzzle) return;
        yield puzzle;
      }
    } finally {
      search.free();
    }
  }

  async #search<T>(
    position: Position | undefined,
    { signal, onProgress, ...reading }: PositionOptions & Watching<T>,
    request: (game: Uint8Array) => Request,
  ): Promise<T> {
    // A forgotten argument must not pass for the empty board.
    if (position === undefined) {
      throw failure("invalid_argument", 'the position is missing; "" is the empty board');
    }
    // The search begins at once, because the caller may play on in a `Game`, or close the solver.
    const search = this.begin(request(new Game(position, reading).packed));
    try {
      return await search.finish({ signal, onProgress });
    } finally {
      search.free();
    }
  }
}

function freshSeed(): number {
  return Math.floor(Math.random() * Number.MAX_SAFE_INTEGER);
}
