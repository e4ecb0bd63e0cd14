// Generated from the Rust structs by `npm run types`. Do not edit.

/** How well one side played. */
export type AccuracyView = {
/** The accuracy in which blunders count most: "75%", "~75%" or "?". */
weighted: Message, best: number, slower: number, blunder: number, unknown: number, };

/** What is known about the position on the board. */
export type AnalysisView = {
/** "Yellow wins in 18 moves", or as much of that as is proved, or the estimate. */
text: Message,
/** Whether the search has ended, with or without every score. */
finished: boolean,
/** By the numbers of the moves. One that is not legal has `null`. */
columns: Array<ColumnView | null>,
/** The column that looks best while none is proved to be. */
guess: ColumnNumber | null,
/** Perfect play from here, or else the play that is expected. It is empty until one is found. */
bestLine: Array<ColumnNumber>,
/** Whether it is perfect play. */
bestLineProved: boolean,
/** Its moves up to any pop, numbered from 1, as the board draws them. */
bestLineMarks: Array<MarkAnswer>,
/** Whether it goes on to the end of the game. */
bestLineComplete: boolean, };

/** All that is drawn on a board. */
export type BoardView = {
/** The size and the length of a line, such as `7x6` or `9x6c5`. */
size: string, width: number, height: number, connect: number, rules: Rules,
/** The name of the preset that the game began as, if there is one. */
preset: string | null,
/** The game in its notation, which tells one position from another. */
position: string,
/** The cells of each column, from the bottom. */
cells: Array<Array<Side | null>>, toMove: Side, starter: Side, lastMove: CellAnswer | null,
/** The column, if the last move was a pop. */
lastPop: ColumnNumber | null,
/** The cells of the lines that have won. */
winningCells: Array<CellAnswer>, marks: Array<MarkAnswer>, };

/** A cell, counted from 0. */
export type CellAnswer = {
/** Its column, from the left. */
column: ColumnNumber,
/** Its row, from the bottom. */
row: number, };

/** The order in which an array lists the cells of a board. */
export type CellOrder = "rows" | "columns";

/** A clock as it stands at one moment. */
export type ClockAnswer = {
/** Minutes for the game and seconds for each move, such as `5+3`. */
control: string,
/** The milliseconds that each side has left. */
left: Sides<number>,
/** `red` or `yellow`, while that side's time runs. */
running: Side | null, };

/** A column in an answer. It is serialized as a number, and the leftmost column is 0. In PopOut it stands
 * for any move: the pops follow the columns, and the draw comes last. */
export type ColumnNumber = number;

/** What playing one column leads to, for the side that plays it. */
export type ColumnView = {
/** The result, if it is proved. */
verdict: Verdict | null,
/** The moves that the winner still needs, if that is proved. */
movesToWin: number | null,
/** Whether the score is proved, and not just bounds on it. */
exact: boolean,
/** Whether no other column can be better. */
best: boolean,
/** Whether its label is an estimate. */
estimated: boolean,
/** The higher, the better the column is as far as is known. */
rank: number,
/** A word or a sign that fits over the column: "win", "≥ draw", "~62%" or "?". */
label: Message,
/** The same for a narrow column: "W" or "≥D". */
sign: Message,
/** "Yellow wins in 18 moves", or "Red can at least draw". */
text: Message, };

/** How hard a puzzle is. */
export type Difficulty = "easy" | "medium" | "hard";

/** All that the screen shows of a drill. */
export type DrillView = { stage: "asking" | "told" | "lineDone" | "done", headline: Message, counts: Message, remarks: Array<Message>, board: BoardView, playable: Array<ColumnNumber>,
/** The column that the user has been told to play. */
told: ColumnNumber | null, };

/** What the discs in the editor amount to. */
export type EditorView = {
/** The position as a saved game, unless it is impossible. */
saved: string | null,
/** "Red to move", or why the position is impossible. */
text: Message, toMove: Side,
/** Whether the counts leave the choice of the side to move. */
isTurnFree: boolean,
/** A disc with nothing under it. */
floating: CellAnswer | null, winningCells: Array<CellAnswer>, };

/** How the user is doing at an exercise. */
export type ExerciseView = {
/** The side that the user plays. */
side: Side,
/** Whether it waits for a move, needs another try, or is done. */
state: "open" | "failed" | "done",
/** Which of the lesson's own words apply. */
remark: "task" | "praise" | "decoy" | null,
/** There is none before the first move. */
title: Message | null,
/** What to say if none of the lesson's words apply. */
comment: Message | null, };

/** A move in the explorer. */
export type ExploredMoveView = { column: ColumnNumber, verdict: Verdict, result: Message, wrongReplies: number,
/** That it is the one to learn, or how often it is played, if the repertoire has it. */
role: Message | null, };

/** A position in the explorer. */
export type ExplorerView = { board: BoardView, advice: Message,
/** Each legal move. There are none outside the repertoire. */
moves: Array<ExploredMoveView>, };

/** The row of a board that is written first. */
export type FirstRow = "top" | "bottom";

/** A form of input, for when it should not be recognised from the text. */
export type Format = "moves" | "scored" | "columns" | "grid" | "json" | "csv" | "pons";

/** How a game ended: its winner, or a draw. */
export type GameResult = "red" | "yellow" | "draw";

/** A hint that was asked for. */
export type HintView = { stage: "waiting" | "idea" | "column", text: Message,
/** The column to play, at the last stage. */
column: ColumnNumber | null, };

/** How to read an input. By default, everything is worked out from the input itself.
 *
 * Every front end fills in this one type. It is serialized as JavaScript spells it. */
export type InputOptions = {
/** The size of the board where the input does not show it, such as `9x7` or `9x6c5`. The default
 * is `7x6`. */
size?: string,
/** The rules. The default is those that the input states, or else the standard ones. */
rules?: "standard" | "popout" | "cylinder",
/** The length of a winning line. The default is the one that the input states, or else 4. */
connect?: number,
/** The side to move. A board whose counts contradict it is refused. With moves, it chooses the
 * colours. */
toMove?: "red" | "yellow",
/** The side that began, which settles whose turn it is in every position of an input. */
starter?: "red" | "yellow",
/** The form of the input. */
format?: Format,
/** Whether an array lists the cells row by row, or column by column. */
cellOrder?: CellOrder,
/** Whether the cells of a board begin at its top or at its bottom. */
firstRow?: FirstRow,
/** Whether the columns of moves count from 0, and not from 1. */
zeroBased?: boolean,
/** Whether the lines, rows or items of the input are the moves of one game. */
oneGame?: boolean,
/** Whether a log of moves begins with the newest. */
newestFirst?: boolean, };

/** One move of a reviewed game. */
export type JudgedMoveView = {
/** Its number, which counts the discs that were set up. */
number: number, side: Side, column: ColumnNumber,
/** `null` while the move waits for its turn to be judged. */
judgement: Judgement | null,
/** "Move 4, Yellow in column 5: blunder. Red wins in 2 moves." */
verdict: Message,
/** "Red wins in 2 moves". */
outlook: Message,
/** The graph's bar after the move, from 100 if red has won to -100 if yellow has. A nearer win is
 * taller. It is 0 for a draw, and `null` unless the result is proved or estimated. */
bar: number | null,
/** Whether the bar is an estimate. */
estimated: boolean,
/** Whether the move is not judged, and the estimated chances swung at it. */
swing: boolean,
/** For a mistake: its reason, its cost, the better move and its repeats, the most telling first. */
explanation: Array<Message>, better: ColumnNumber | null, };

/** How a move compares with the best one. */
export type Judgement = "best" | "slower" | "blunder" | "unknown";

/** A mistake that is worth a look. */
export type LessonView = { ply: number,
/** "Move 12, Red in column 3, turned a win into a draw." */
title: Message, reason: Message, board: BoardView, };

/** One level. */
export type LevelView = { level: number, name: Message, };

/** The levels to choose from. */
export type LevelsView = {
/** What the numbers mean. */
legend: Message,
/** From the weakest. */
all: Array<LevelView>, usual: number, strongest: number, };

/** The main line or a variation. */
export type LineView = {
/** "Main line" or "Variation 2". */
name: Message,
/** All of its moves, from the start of the game. */
moves: Array<ColumnNumber>,
/** The index of the line that it parts from. The main line has none. */
parent: number | null,
/** The number of moves that it shares with that line. */
shared: number, };

/** One mark, with columns and rows counted from 0. */
export type MarkAnswer = { "type": "cell",
/** The side for which it counts. */
side: Side,
/** The cell. */
cell: CellAnswer, } | { "type": "line",
/** The side whose line it is. */
side: Side,
/** One end. */
from: CellAnswer,
/** The other end. */
to: CellAnswer, } | { "type": "move",
/** The side that plays it. */
side: Side,
/** Its place in the line, from 1. */
number: number,
/** Where the disc lands. */
cell: CellAnswer, };

/** Something to say, in no language yet. It displays in English. */
export type Message = { id: string, args: { [name: string]: number | string | Message }, };

/** The game's lines, and the place in them that the board shows. */
export type MovesView = {
/** The main line, and then the variations. */
lines: Array<LineView>,
/** The index of the line on the board. */
line: number,
/** The number of its moves that are on the board. */
ply: number,
/** The number of the first move, which counts the discs that were set up. */
firstNumber: number,
/** The side that plays each move of a line. */
sides: Array<Side>,
/** "After move 3 of 5." */
place: Message, };

/** One position of an input. */
export type OpenedPosition = { saved: string,
/** The line of the input on which it begins, from 1. */
line: number,
/** What to say once it is on the board. */
aside: Message | null, };

/** All that an input holds. */
export type Opening = { positions: Array<OpenedPosition>, remarks: Array<OpeningRemark>,
/** A button that gives another position, although nothing in the input suggests it. */
otherReading: RemedyView | null, };

/** A note about an input, or the reason why some of it was refused. */
export type OpeningRemark = { text: Message, isRefusal: boolean, remedies: Array<RemedyView>,
/** Whether a size that the user types may settle it. */
wantsSize: boolean, };

/** An opening rule, or the lack of one. */
export type OpeningRuleView = { value: string | null, label: Message,
/** The rule in a sentence. */
summary: Message, };

/** The rule that a game opens under. */
export type OpeningView = {
/** `pie` or `swap`. */
rule: string,
/** What it asks of the user now, or that the players have just swapped. */
advice: Message | null, canSwap: boolean,
/** Whether discs are still to be placed, or a colour to be chosen. */
isUnderWay: boolean, isSwapped: boolean, };

/** Who plays one side. */
export type PlayerView = {
/** `human`, or a strategy such as `level:4`. */
id: string, level: number | null,
/** Whether it follows the user's rating. */
adaptive: boolean,
/** "You", "Level 4", or the colour of one of two people. */
name: Message, };

/** A board that people compete on. */
export type PresetView = { value: string, label: Message, board: BoardView, };

/** The ways in which a game can begin. */
export type PresetsView = { boards: Array<PresetView>, openings: Array<OpeningRuleView>,
/** Such as `5+3`. */
clocks: Array<string>, };

/** All that the Progress screen shows. */
export type ProgressReport = { games: RatingView, puzzles: RatingView, openings: Sides<Message>,
/** The most frequent first. */
weaknesses: Array<WeaknessView>, };

/** How far the work on a review has come. */
export type ProgressView = {
/** "Judged 3 of 20 moves". */
text: Message, percent: number, };

/** A puzzle, and what the user has made of it. */
export type PuzzleView = {
/** The game up to the puzzle, as a saved game. `SiteTrainer.open` takes it. */
start: string,
/** "Red to play and win". */
goal: Message, side: Side, difficulty: Difficulty,
/** "Rated 1200". */
rating: Message,
/** What it adds to the user's progress, once that is settled. */
deed: string | null, theme: ThemeView,
/** The user's moves that have been accepted. */
moves: Array<ColumnNumber>,
/** Whether there has been no hint and no wrong try. */
unaided: boolean,
/** Why the first move is right. */
reason: Message,
/** The board after that move, with the marks of the reason. */
solution: BoardView,
/** The game on the board as a saved game, which is shown at the puzzle's position. */
saved: string, };

/** A rating over time. */
export type RatingView = {
/** "1032", once there is a result. */
rating: Message | null, summary: Message,
/** The time of each result, and the rating after it. */
history: Array<[number, number]>, };

/** A button that has the input read in another way. */
export type RemedyView = { label: Message,
/** What it adds to the options. */
options: InputOptions, };

/** How another try at a move stands. */
export type RetryView = { text: Message,
/** Whether the board shows a try, as opposed to waiting for one. */
tried: boolean,
/** How the try has done, once it has been judged. */
judgement: Judgement | "looks-good" | "looks-worse" | "beats-played" | null, };

/** The review of a game, as far as it has come. A move is named by its ply: its place in `moves`,
 * counted from 1. */
export type ReviewView = {
/** "7 moves. Red has won." */
game: Message,
/** The board after the last move. */
end: BoardView,
/** How far the work has come, until it ends. */
progress: ProgressView | null,
/** What the time did not allow, once the work has ended. */
shortfall: Message | null,
/** Where the game turned or why that is not said, once all moves are judged. */
turningText: Message | null, turningPly: number | null, accuracy: Sides<AccuracyView>, moves: Array<JudgedMoveView>,
/** Those of the person against the computer, or else of both sides. */
lessons: Array<LessonView>,
/** The sentence that stands for the lessons if there are none. */
noLessons: Message | null,
/** The plies of the mistakes, without those that repeat another. */
mistakes: Array<number>,
/** The plies to practise: the blunders and the lessons of those whose lessons are shown. */
practice: Array<number>,
/** The line that the board shows, if the review is at a mistake. */
line: WalkthroughView | null, };

/** The rules that a game is played under. */
export type Rules = "standard" | "popout" | "cylinder";

/** One of the two players. */
export type Side = "red" | "yellow";

/** One value for each colour. */
export type Sides<T> = {
/** Red's value. */
red: T,
/** Yellow's value. */
yellow: T, };

/** The end of a game's main line. */
export type SummaryView = { board: BoardView,
/** "You won against Level 4", or "Yellow to move". */
title: Message,
/** "12 discs, 9x6c5, 2 variations". */
detail: Message, isEmpty: boolean, };

/** All that a screen shows of a game. */
export type TableView = {
/** The position on the board, or the line that the review is stepping through. */
board: BoardView,
/** What is happening, such as "Your move". */
headline: Message,
/** The rule in a sentence, for a newcomer. */
goal: Message, opening: OpeningView | null, players: Sides<PlayerView>,
/** The colour whose player is to act, who may be placing discs for both sides. */
seat: Side,
/** The colour of the person, if there is exactly one. */
you: Side | null,
/** How the game ended, if the board shows its end. */
result: GameResult | null,
/** Why it ended, if the board does not show that. */
ending: Message | null, clock: ClockAnswer | null,
/** What the game has done to the user's rating. */
rating: Message | null,
/** The moves that the user may play now. */
playable: Array<ColumnNumber>,
/** Whether the computer is choosing its move. */
thinking: boolean,
/** Whether the computer is to move but waits. */
paused: boolean, canHint: boolean, canUndo: boolean, canRedo: boolean,
/** It changes whenever another game takes the table. */
round: number, tally: Tally, moves: MovesView, hint: HintView | null,
/** Another try at a move, while the board waits for one or shows one. */
retry: RetryView | null, analysis: AnalysisView | null, review: ReviewView | null, exercise: ExerciseView | null, };

/** The results of the games between the same players. Each game counts once, as it first ended. */
export type Tally = {
/** The games that red has won. */
red: number,
/** The games that yellow has won. */
yellow: number,
/** The games that were drawn. */
draws: number,
/** Whether the game on the board is one of them, so that another ending adds nothing. */
counts_this_game: boolean,
/** Whether the game on the board has had help, or did not begin at the start, and so is not rated. */
is_unrated?: boolean, };

/** A theme of puzzles. */
export type ThemeView = {
/** Such as `odd_threat`. */
name: string,
/** Such as "Odd threat". */
title: Message,
/** The idea, in a sentence. */
summary: Message, };

/** All that the screen shows of the puzzle in hand. */
export type TrainerView = { phase: "seeking" | "toMove" | "judging" | "refuted" | "solved" | "ended",
/** What is happening, such as "Not that one". */
headline: Message,
/** The sentences about the latest request. */
remarks: Array<Message>, board: BoardView,
/** The columns that the user may play now. */
playable: Array<ColumnNumber>,
/** What a hint would give now, if there is more to give. */
nextHint: "idea" | "column" | null, hintedColumn: ColumnNumber | null,
/** Whether the refutation on the board has a move before this one, and a move after it. */
canGoBack: boolean, canGoForward: boolean,
/** There is none while the next is sought. */
puzzle: PuzzleView | null, };

/** What perfect play leads to, for one side. */
export type Verdict = "win" | "draw" | "loss";

/** A place in the line that shows why a move is a mistake. */
export type WalkthroughView = {
/** The number of its steps that have been taken. */
step: number, length: number,
/** "Line, 3 of 12: Red 4.", and what that comes to. */
caption: Message, };

/** A kind of mistake. */
export type WeaknessView = { text: Message,
/** The theme of the puzzles that practise it, or `null` for the opening trainer. */
theme: string | null, };
