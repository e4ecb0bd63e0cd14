// The public API.

export type {
  CellAnswer as Cell,
  ChoiceAnswer as Choice,
  Difficulty,
  EstimatesAnswer as Estimates,
  GameResult,
  HintAnswer as Hint,
  InputOptions,
  MarkAnswer as Mark,
  MoveAnswer as MoveReview,
  Note,
  PuzzleAnswer as Puzzle,
  ReviewAnswer as Review,
  Side,
} from "./answers.js";
export { Game, read, readAll, type Position, type Reading, type SvgOptions } from "./game.js";
export type { Source } from "./files.js";
export { ReadError, type PositionOptions } from "./input.js";
export { init } from "./load.js";
export {
  Solver,
  type Analysis,
  type EstimateOptions,
  type HintOptions,
  type MoveOptions,
  type PuzzleOptions,
  type ScoreOptions,
  type SearchOptions,
  type Solution,
  type SolverOptions,
} from "./solver.js";
