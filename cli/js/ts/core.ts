// The public API, with no opening book of its own, so that a bundler copies none.

export type {
  CellAnswer as Cell,
  ChoiceAnswer as Choice,
  Difficulty,
  ErrorCode,
  EstimatesAnswer as Estimates,
  GameResult,
  HintAnswer as Hint,
  InputOptions,
  MarkAnswer as Mark,
  MoveAnswer as MoveReview,
  Note,
  PuzzleAnswer as Puzzle,
  ReviewAnswer as Review,
  Rules,
  Side,
} from "./answers.js";
export {
  Game,
  read,
  readAll,
  type Position,
  type Reading,
  type SvgOptions,
  type TextOptions,
} from "./game.js";
export type { Connect4Error } from "./errors.js";
export { ReadError, type PositionOptions } from "./input.js";
export { init } from "./load.js";
export type { Signal, Source } from "./platform.js";
export { Pool, type PoolOptions } from "./pool.js";
export {
  type Analysis,
  type EstimateOptions,
  type HintOptions,
  type MoveOptions,
  type PuzzleOptions,
  type ScoreOptions,
  type SearchOptions,
  type Solution,
  type Searcher,
} from "./searcher.js";
export { Solver, type SolverOptions } from "./solver.js";
