//! The analysis of the position on the board, as the site shows it.

use connect4_ai::{Analysis, BestLine, Solution, Verdict};
use connect4_messages::{Message, message};
use connect4_rules::{Column, Game};
use connect4_session::{
    ColumnNumber, Controller, FROM_ZERO, Forecast, MarkAnswer, Marks, scores::wording,
};
use serde::Serialize;

/// What is known about the position on the board.
#[derive(Debug, Serialize)]
#[serde(rename_all = "camelCase")]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct AnalysisView {
    /// "Yellow wins in 18 moves", or as much of that as is proved.
    text: Message,
    /// Whether the search has ended, with or without every score.
    finished: bool,
    /// From the left. A full column has `null`.
    columns: Vec<Option<ColumnView>>,
    /// The column that looks best while none is proved to be.
    guess: Option<ColumnNumber<FROM_ZERO>>,
    /// Perfect play from here. It is empty until it is found.
    best_line: Vec<ColumnNumber<FROM_ZERO>>,
    /// Its moves, numbered from 1, as the board draws them.
    best_line_marks: Vec<MarkAnswer<FROM_ZERO>>,
    /// Whether it goes on to the end of the game.
    best_line_complete: bool,
}

/// What playing one column leads to, for the side that plays it.
#[derive(Debug, Serialize)]
#[serde(rename_all = "camelCase")]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct ColumnView {
    /// The result, if it is proved.
    #[cfg_attr(test, ts(as = "Option<connect4_session::typescript::Verdict>"))]
    verdict: Option<String>,
    /// The moves that the winner still needs, if that is proved.
    moves_to_win: Option<usize>,
    /// Whether the score is proved, and not just bounds on it.
    exact: bool,
    /// Whether no other column can be better.
    best: bool,
    /// The higher, the better the column is as far as is proved.
    rank: i16,
    /// A word or a sign that fits over the column: "win", "≥ draw" or "?".
    label: Message,
    /// The same for a narrow column: "W" or "≥D".
    sign: Message,
    /// "Yellow wins in 18 moves", or "Red can at least draw".
    text: Message,
}

impl AnalysisView {
    pub fn new(controller: &Controller) -> Option<AnalysisView> {
        let (analysis, game) = (controller.analysis()?, controller.session().game());
        let finished = controller.is_analysis_finished();
        let columns = game.size().columns();
        let best_line = controller.best_line().map_or(&[][..], |line| line.moves());
        Some(AnalysisView {
            text: describe(analysis.solution(), analysis, game, finished),
            finished,
            columns: columns
                .map(|column| ColumnView::new(analysis, game, column, finished))
                .collect(),
            guess: controller.guess().map(ColumnNumber),
            best_line: best_line.iter().copied().map(ColumnNumber).collect(),
            best_line_marks: marks_of(game, best_line).answers(),
            best_line_complete: controller.best_line().is_some_and(BestLine::is_complete),
        })
    }
}

impl ColumnView {
    fn new(analysis: &Analysis, game: &Game, column: Column, finished: bool) -> Option<ColumnView> {
        let solution = analysis.get(column)?;
        let result = match (solution.lower_bound().verdict(), solution.upper_bound().verdict()) {
            (Verdict::Loss, Verdict::Win) => "unknown",
            (Verdict::Draw, Verdict::Win) => "draw-or-better",
            (Verdict::Loss, Verdict::Draw) => "draw-or-worse",
            (verdict, _) => &verdict.to_string(),
        };
        Some(ColumnView {
            verdict: solution.verdict().map(|verdict| verdict.to_string()),
            moves_to_win: Forecast::of(analysis, column).and_then(|known| known.moves_to_win),
            exact: solution.score().is_some(),
            best: analysis.is_best(column),
            rank: i16::from(solution.lower_bound().value())
                + i16::from(solution.upper_bound().value()),
            label: message!("site-column-label", result),
            sign: message!("site-column-sign", result),
            text: describe(solution, analysis, game, finished),
        })
    }
}

fn marks_of(game: &Game, line: &[Column]) -> Marks {
    let mut game = game.clone();
    let moves = line.iter().zip(1..).map_while(|(&column, number)| {
        let color = game.to_move();
        Some((number, game.play(column).ok()?, color))
    });
    Marks { moves: moves.collect(), ..Marks::default() }
}

fn describe(solution: Solution, analysis: &Analysis, game: &Game, finished: bool) -> Message {
    let is_open = solution.lower_bound().verdict() == Verdict::Loss
        && solution.upper_bound().verdict() == Verdict::Win;
    if is_open && !finished {
        return message!("site-not-solved-yet");
    }
    wording::describe(solution, game, analysis.position(), false)
}
