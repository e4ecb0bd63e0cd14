// Generated from the Rust structs by `npm run types`. Do not edit.

/**
 * How well one side played.
 */
export type AccuracyAnswer = {
/**
 * The share of best moves among those proved to be best or not best, from 0 to 1.
 */
share: number | null,
/**
 * The number of best moves.
 */
best: number,
/**
 * The number of moves that win later or lose sooner than the best.
 */
slower: number,
/**
 * The number of moves that changed the outcome.
 */
blunder: number,
/**
 * The number of moves that could not be judged.
 */
unknown: number,
/**
 * An accuracy from 0 to 1 in which a blunder costs ten times what a slower move does.
 */
weighted: number | null, };

/**
 * What is proved about a score.
 */
export type BoundsAnswer = {
/**
 * The exact score, if it is proved.
 */
score: number | null,
/**
 * `win`, `draw` or `loss`, if that is proved.
 */
outcome: Verdict | null,
/**
 * The lowest and the highest that the score can be.
 */
bounds: [number, number], };

/**
 * A cell, counted from 0.
 */
export type CellAnswer = {
/**
 * Its column, from the left.
 */
column: ColumnNumber,
/**
 * Its row, from the bottom.
 */
row: number, };

/**
 * The move that a strategy chose, with columns counted from 0.
 */
export type ChoiceAnswer = {
/**
 * The move, unless the game has ended.
 */
column: ColumnNumber | null,
/**
 * The exact score of the move, if it is proved.
 */
score: number | null,
/**
 * The number of nodes that were searched.
 */
nodes: number,
/**
 * The game, in its notation.
 */
position: string,
/**
 * The size of the board, such as `7x6`.
 */
size: string,
/**
 * `red` or `yellow`.
 */
to_move: Side,
/**
 * Whether the game has ended.
 */
finished: boolean, };

/**
 * A column in an answer. It is serialized as a number, and the leftmost column is 0.
 *
 * ```
 * # use connect4_rules::Column;
 * # use connect4_session::{ColumnNumber, FROM_ONE, FROM_ZERO};
 * let center = Column::new(3);
 * assert_eq!(serde_json::to_string(&ColumnNumber::<FROM_ZERO>(center))?, "3");
 * assert_eq!(serde_json::to_string(&ColumnNumber::<FROM_ONE>(center))?, "4");
 * # Ok::<(), serde_json::Error>(())
 * ```
 */
export type ColumnNumber = number;

/**
 * How hard a puzzle is.
 */
export type Difficulty = "easy" | "medium" | "hard";

/**
 * How a game ended: its winner, or a draw.
 */
export type GameResult = "red" | "yellow" | "draw";

/**
 * How a move compares with the best one.
 */
export type Judgement = "best" | "slower" | "blunder" | "unknown";

/**
 * A mistake that is worth a look.
 */
export type LessonAnswer = {
/**
 * The number of the move.
 */
number: number,
/**
 * The numbers of the later moves that repeat it.
 */
repeated_at: Array<number>,
/**
 * The lesson in words.
 */
text: string, };

/**
 * The main line or a variation.
 */
export type LineAnswer = {
/**
 * "Main line" or "Variation 2".
 */
name: string,
/**
 * All of its moves, from the start of the game.
 */
moves: Array<ColumnNumber>,
/**
 * The index of the line that it parts from. The main line has none.
 */
parent: number | null,
/**
 * The number of moves that it shares with that line.
 */
shared: number, };

/**
 * One mark, with columns and rows counted from 0.
 */
export type MarkAnswer = { "type": "cell",
/**
 * The side for which it counts.
 */
side: Side,
/**
 * The cell.
 */
cell: CellAnswer, } | { "type": "line",
/**
 * The side whose line it is.
 */
side: Side,
/**
 * One end.
 */
from: CellAnswer,
/**
 * The other end.
 */
to: CellAnswer, } | { "type": "move",
/**
 * The side that plays it.
 */
side: Side,
/**
 * Its place in the line, from 1.
 */
number: number,
/**
 * Where the disc lands.
 */
cell: CellAnswer, };

/**
 * The review of one move.
 */
export type MoveAnswer = {
/**
 * The number of the move, counted from 1 over both sides.
 */
number: number,
/**
 * `red` or `yellow`.
 */
side: Side,
/**
 * The column played.
 */
column: ColumnNumber,
/**
 * `best`, `slower`, `blunder` or `unknown`.
 */
judgement: Judgement,
/**
 * The mover's score before the move.
 */
before: BoundsAnswer,
/**
 * The mover's score after the move.
 */
after: BoundsAnswer,
/**
 * Why it is a mistake, such as `missed_win`.
 */
reason: string | null,
/**
 * The column that the reason speaks of.
 */
reason_column: ColumnNumber | null,
/**
 * A column that is proved to be better.
 */
better: ColumnNumber | null,
/**
 * The line that punishes a mistake, with the opponent's move first.
 */
line: Array<ColumnNumber>,
/**
 * For a mistake, the reason in words, or a sentence that says that there is none.
 */
explanation: string | null,
/**
 * What the reason points at, on the board as it was before the move.
 */
marks: Array<MarkAnswer>,
/**
 * The line that shows the reason. It starts with this move or with the better one.
 */
reason_line: Array<ColumnNumber>,
/**
 * The number of the earlier move whose mistake this one repeats.
 */
repeats: number | null, };

/**
 * One puzzle, with columns counted from 0.
 */
export type PuzzleAnswer = {
/**
 * The game up to the puzzle, in its notation.
 */
position: string,
/**
 * The one right move.
 */
column: ColumnNumber,
/**
 * The kind of reason why it is right.
 */
theme: string,
/**
 * `easy`, `medium` or `hard`.
 */
difficulty: Difficulty,
/**
 * The size of the board, such as `7x6`.
 */
size: string,
/**
 * The side that solves it: `red` or `yellow`.
 */
to_move: Side,
/**
 * What the right move keeps: `win` or `draw`.
 */
outcome: Verdict,
/**
 * The exact score of the position.
 */
score: number,
/**
 * Why the move is right, for people.
 */
explanation: string,
/**
 * The blunder that was played here, if the puzzle is from a given game.
 */
played: ColumnNumber | null, };

/**
 * The review of one game, with columns counted from 0.
 */
export type ReviewAnswer = {
/**
 * The game, in its notation.
 */
position: string,
/**
 * The size of the board, such as `7x6`.
 */
size: string,
/**
 * `red`, `yellow` or `draw`, once the game has ended.
 */
result: GameResult | null,
/**
 * The number of the last blunder, if that is known.
 */
turning_point: number | null,
/**
 * How well each side played.
 */
accuracy: Sides<AccuracyAnswer>,
/**
 * The moves, in the order of the game.
 */
moves: Array<MoveAnswer>,
/**
 * Up to three mistakes, the most important first.
 */
lessons: Array<LessonAnswer>, };

/**
 * The scores of a game for the side to move, with columns counted from 0.
 */
export type ScoresAnswer = {
/**
 * If the columns were asked for, their [values](Scores::values) from the left.
 */
scores?: Array<number | null>,
/**
 * If the columns were asked for, those that are proved to reach `score`.
 */
best?: Array<ColumnNumber>,
/**
 * If a column's score is not proved, the bounds of each column that can be played.
 */
column_bounds?: Array<[number, number] | null>,
/**
 * The number of nodes that were searched.
 */
nodes: number,
/**
 * The game, in its notation.
 */
position: string,
/**
 * The size of the board, such as `7x6`.
 */
size: string,
/**
 * `red` or `yellow`.
 */
to_move: Side,
/**
 * Whether the game has ended.
 */
finished: boolean,
/**
 * The exact score, if it is proved.
 */
score: number | null,
/**
 * `win`, `draw` or `loss`, if that is proved.
 */
outcome: Verdict | null,
/**
 * The lowest and the highest that the score can be.
 */
bounds: [number, number], };

/**
 * What it takes to draw a session, with columns counted from 0.
 */
export type SessionAnswer = {
/**
 * The size of the board, such as `7x6`.
 */
size: string,
/**
 * The position on the board, as a one-line grid.
 */
grid: string,
/**
 * The players' names, such as "You" and "Level 4".
 */
players: Sides<string>,
/**
 * What is happening, such as "Your move".
 */
headline: string,
/**
 * `red`, `yellow` or `draw`, if the board shows the end of a game.
 */
result: GameResult | null,
/**
 * Why a player forfeited, if that is how the game ended.
 */
forfeit: string | null,
/**
 * The columns that the user may play now.
 */
playable: Array<ColumnNumber>,
/**
 * Whether the computer is to move but waits.
 */
paused: boolean,
/**
 * The main line, and then the variations.
 */
lines: Array<LineAnswer>,
/**
 * The index of the line on the board.
 */
line: number,
/**
 * The number of its moves that are on the board.
 */
ply: number,
/**
 * The results of the games so far.
 */
tally: TallyAnswer, };

/**
 * One of the two players.
 */
export type Side = "red" | "yellow";

/**
 * One value for each colour.
 */
export type Sides<T> = {
/**
 * Red's value.
 */
red: T,
/**
 * Yellow's value.
 */
yellow: T, };

/**
 * The results of the games between the same players.
 */
export type TallyAnswer = {
/**
 * The games that each side has won.
 */
wins: Sides<number>,
/**
 * The games that were drawn.
 */
draws: number, };

/**
 * What perfect play leads to, for one side.
 */
export type Verdict = "win" | "draw" | "loss";
