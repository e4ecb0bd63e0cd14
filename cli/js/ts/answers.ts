// Generated from the Rust structs by `npm run types`. Do not edit.

/** How well one side played. */
export type AccuracyAnswer = {
/** The share of best moves among those proved to be best or not best, from 0 to 1. */
share: number | null,
/** The number of best moves. */
best: number,
/** The number of moves that win later or lose sooner than the best. */
slower: number,
/** The number of moves that changed the outcome. */
blunder: number,
/** The number of moves that could not be judged. */
unknown: number,
/** An accuracy from 0 to 1 in which a blunder costs ten times what a slower move does. */
weighted: number | null,
/** The same with the unknown moves counted by their estimates, if there are any. */
estimated: number | null, };

/** What is proved about a score. */
export type BoundsAnswer = {
/** The exact score, if it is proved. */
score: number | null,
/** `win`, `draw` or `loss`, if that is proved. */
outcome: Verdict | null,
/** The lowest and the highest that the score can be. */
bounds: [number, number], };

/** A cell, counted from 0. */
export type CellAnswer = {
/** Its column, from the left. */
column: ColumnNumber,
/** Its row, from the bottom. */
row: number, };

/** The order in which an array lists the cells of a board. */
export type CellOrder = "rows" | "columns";

/** The move that a strategy chose, with columns counted from 0. */
export type ChoiceAnswer = {
/** The move, unless the game has ended. */
column: ColumnNumber | null,
/** In PopOut, the move as a person writes it: `4`, `p4` or `draw`. */
move?: string,
/** The exact score of the move, if it is proved. */
score: number | null,
/** The number of nodes that were searched. */
nodes: number,
/** The game, in its notation. */
position: string,
/** The size of the board, such as `7x6`. */
size: string,
/** `popout` or `cylinder`. It is left out under the standard rules. */
rules?: Rules,
/** `red` or `yellow`. */
to_move: Side,
/** Whether the game has ended. */
finished: boolean, };

/** A column in an answer. It is serialized as a number, and the leftmost column is 0. In PopOut it stands
 * for any move: the pops follow the columns, and the draw comes last. */
export type ColumnNumber = number;

/** How hard a puzzle is. */
export type Difficulty = "easy" | "medium" | "hard";

/** Why a call failed. Unlike the messages, these stay the same from one release to the next. */
export type ErrorCode = "invalid_argument" | "out_of_range" | "out_of_memory" | "invalid_position" | "ambiguous_position" | "illegal_move" | "game_over" | "not_loaded" | "load_failed" | "invalid_book" | "closed" | "worker_failed";

/** What each column is worth to the side to move, with columns counted from 0. */
export type EstimatesAnswer = {
/** The expected points of each column, from 0 to 1. A column that cannot be played has none. */
estimates: Array<number | null>,
/** Whether each column's points are its proved outcome. */
proved: Array<boolean>,
/** The best move and the play that is expected after it. It is not proved. */
line: Array<ColumnNumber>,
/** The number of nodes that were searched. */
nodes: number,
/** The game, in its notation. */
position: string,
/** The size of the board, such as `7x6`. */
size: string,
/** `popout` or `cylinder`. It is left out under the standard rules. */
rules?: Rules,
/** `red` or `yellow`. */
to_move: Side,
/** Whether the game has ended. */
finished: boolean, };

/** The row of a board that is written first. */
export type FirstRow = "top" | "bottom";

/** A form of input, for when it should not be recognised from the text. */
export type Format = "moves" | "scored" | "columns" | "grid" | "json" | "csv" | "pons";

/** The fields with which every answer about a game begins. */
export type GameAnswer = {
/** The game, in its notation. */
position: string,
/** The size of the board, such as `7x6`. */
size: string,
/** `popout` or `cylinder`. It is left out under the standard rules. */
rules?: Rules,
/** `red` or `yellow`. */
to_move: Side,
/** Whether the game has ended. */
finished: boolean, };

/** How a game ended: its winner, or a draw. */
export type GameResult = "red" | "yellow" | "draw";

/** How a game stands. */
export type GameState = { width: number, height: number, connect: number, rules: Rules,
/** The number of moves that the rules have on this board. */
moveCount: number, toMove: Side, legalMoves: Array<ColumnNumber>, result: GameResult | null, lastMove: CellAnswer | null, winningCells: Array<CellAnswer>, };

/** A move to suggest, and what the coach says about it. */
export type HintAnswer = {
/** The move. */
column: ColumnNumber,
/** The exact score of the move, if it is proved. */
score: number | null,
/** What to look for, in words that do not give the move away. */
idea: string,
/** The move and the reason for it, in words. */
explanation: string,
/** The kind of reason, such as `double_threat`, if one is proved. */
reason: string | null,
/** What the reason points at. */
marks: Array<MarkAnswer>, };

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

/** One position of an input. */
export type InputRecord = {
/** If there is no game, the one note says why. */
game: Uint8Array | null, notes: Array<Note>, line: number,
/** Why there is no game. */
code: ErrorCode | null, };

/** How a move compares with the best one. */
export type Judgement = "best" | "slower" | "blunder" | "unknown";

/** A mistake that is worth a look. */
export type LessonAnswer = {
/** The number of the move. */
number: number,
/** The numbers of the later moves that repeat it. */
repeated_at: Array<number>,
/** The lesson in words. */
text: string, };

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

/** The review of one move. */
export type MoveAnswer = {
/** The number of the move, counted from 1 over both sides. */
number: number,
/** `red` or `yellow`. */
side: Side,
/** The column played. */
column: ColumnNumber,
/** In PopOut, the move as a person writes it: `4`, `p4` or `draw`. */
move?: string,
/** `best`, `slower`, `blunder` or `unknown`. */
judgement: Judgement,
/** The mover's score before the move. */
before: BoundsAnswer,
/** The mover's score after the move. */
after: BoundsAnswer,
/** What the network makes of the move, unless both outcomes are proved. */
estimate: MoveEstimateAnswer | null,
/** Why it is a mistake, such as `missed_win`. */
reason: string | null,
/** The column that the reason speaks of. */
reason_column: ColumnNumber | null,
/** A column that is proved to be better. */
better: ColumnNumber | null,
/** The line that punishes a mistake, with the opponent's move first. */
line: Array<ColumnNumber>,
/** For a mistake, the reason in words, or a sentence that says that there is none. */
explanation: string | null,
/** What the reason points at, on the board as it was before the move. */
marks: Array<MarkAnswer>,
/** The line that shows the reason. It starts with this move or with the better one. */
reason_line: Array<ColumnNumber>,
/** The number of the earlier move whose mistake this one repeats. */
repeats: number | null, };

/** The chances of the side that moves, from 0 to 1. None of it is proved. */
export type MoveEstimateAnswer = {
/** Its expected points with the best move. */
before: number,
/** Its expected points after the move that it played. */
after: number,
/** A column that looks clearly better. */
better: ColumnNumber | null, };

/** Something that the user should be told about an input, or the reason why it was refused. */
export type Note = {
/** What to tell the user. */
message: string,
/** Options, each of which settles the matter one way. */
remedies: Array<InputOptions>, };

/** One puzzle, with columns counted from 0. */
export type PuzzleAnswer = {
/** The game up to the puzzle, in its notation. */
position: string,
/** The one right move. */
column: ColumnNumber,
/** The kind of reason why it is right. */
theme: string,
/** `easy`, `medium` or `hard`. */
difficulty: Difficulty,
/** The rating at which a player finds the move about half of the time. */
rating: number,
/** The size of the board, such as `7x6`. */
size: string,
/** The side that solves it: `red` or `yellow`. */
to_move: Side,
/** What the right move keeps: `win` or `draw`. */
outcome: Verdict,
/** The exact score of the position. */
score: number,
/** Why the move is right, for people. */
explanation: string,
/** The blunder that was played here, if the puzzle is from a given game. */
played: ColumnNumber | null, };

/** The review of one game, with columns counted from 0. */
export type ReviewAnswer = {
/** The game, in its notation. */
position: string,
/** The size of the board, such as `7x6`. */
size: string,
/** `popout` or `cylinder`. It is left out under the standard rules. */
rules?: Rules,
/** The side whose turn it is after the last move, which tells who began. */
to_move: Side,
/** `red`, `yellow` or `draw`, once the game has ended. */
result: GameResult | null,
/** The number of the last blunder, if that is known. */
turning_point: number | null,
/** The numbers of the moves that are not judged, and at which the estimated chances swung. */
swings: Array<number>,
/** How well each side played. */
accuracy: Sides<AccuracyAnswer>,
/** The moves, in the order of the game. */
moves: Array<MoveAnswer>,
/** Up to three mistakes, the most important first. */
lessons: Array<LessonAnswer>, };

/** The rules that a game is played under. */
export type Rules = "standard" | "popout" | "cylinder";

/** The scores of a game for the side to move, with columns counted from 0. */
export type ScoresAnswer = {
/** If the columns were asked for, their [values](Scores::values) from the left. In PopOut the pops and the draw follow. */
scores?: Array<number | null>,
/** If the columns were asked for, those that are proved to reach `score`. */
best?: Array<ColumnNumber>,
/** If a column's score is not proved, the bounds of each column that can be played. */
column_bounds?: Array<[number, number] | null>,
/** The number of nodes that were searched. */
nodes: number,
/** The game, in its notation. */
position: string,
/** The size of the board, such as `7x6`. */
size: string,
/** `popout` or `cylinder`. It is left out under the standard rules. */
rules?: Rules,
/** `red` or `yellow`. */
to_move: Side,
/** Whether the game has ended. */
finished: boolean,
/** The exact score, if it is proved. */
score: number | null,
/** `win`, `draw` or `loss`, if that is proved. */
outcome: Verdict | null,
/** The lowest and the highest that the score can be. */
bounds: [number, number], };

/** One of the two players. */
export type Side = "red" | "yellow";

/** One value for each colour. */
export type Sides<T> = {
/** Red's value. */
red: T,
/** Yellow's value. */
yellow: T, };

/** What perfect play leads to, for one side. */
export type Verdict = "win" | "draw" | "loss";
