// The game and its thinking. A table answers at once in the page, and a worker thinks for it.

import type * as views from "./views";
import type { Worded } from "./worded";

export * as wasm from "../../wasm/pkg/engine";
export type * from "./views";
export { bookTrouble, isBookKept } from "./books";
export { downloadModule } from "./download";
export { hasNetwork, networkTrouble } from "./network";
export { messageOf } from "./protocol";
export { startEngine } from "./start";
export { LiveTable, type Outcome, outcomeOf } from "./table";
export { workerTrouble } from "./thinker";
export { type Trouble, waitToRetry } from "./retry";
export { type Worded, worded } from "./worded";

// The views that hold messages, as a screen gets them.
export type AnalysisView = Worded<views.AnalysisView>;
export type ColumnView = Worded<views.ColumnView>;
export type EditorView = Worded<views.EditorView>;
export type ExerciseView = Worded<views.ExerciseView>;
export type HintView = Worded<views.HintView>;
export type JudgedMoveView = Worded<views.JudgedMoveView>;
export type LevelsView = Worded<views.LevelsView>;
export type MovesView = Worded<views.MovesView>;
export type OpenedPosition = Worded<views.OpenedPosition>;
export type Opening = Worded<views.Opening>;
export type OpeningRemark = Worded<views.OpeningRemark>;
export type PresetsView = Worded<views.PresetsView>;
export type PuzzleView = Worded<views.PuzzleView>;
export type RemedyView = Worded<views.RemedyView>;
export type ReviewView = Worded<views.ReviewView>;
export type SummaryView = Worded<views.SummaryView>;
export type TableView = Worded<views.TableView>;
export type ThemeView = Worded<views.ThemeView>;
export type TrainerView = Worded<views.TrainerView>;
export type WalkthroughView = Worded<views.WalkthroughView>;
