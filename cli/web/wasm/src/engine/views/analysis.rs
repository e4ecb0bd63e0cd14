//! The analysis of the position on the board, as the site shows it.

use connect4_ai::{BestLine, Estimate, Solution, Verdict};
use connect4_messages::{Message, message};
use connect4_rules::{Game, Move};
use connect4_session::{
    ColumnNumber, Controller, FROM_ZERO, Forecast, MarkAnswer, Marks,
    scores::{Findings, wording},
};
use serde::Serialize;

/// What is known about the position on the board.
#[derive(Debug, Serialize)]
#[serde(rename_all = "camelCase")]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct AnalysisView {
    /// "Yellow wins in 18 moves", or as much of that as is proved, or the estimate.
    text: Message,
    /// Whether the search has ended, with or without every score.
    finished: bool,
    /// By the numbers of the moves. One that is not legal has `null`.
    columns: Vec<Option<ColumnView>>,
    /// The column that looks best while none is proved to be.
    guess: Option<ColumnNumber<FROM_ZERO>>,
    /// Perfect play from here, or else the play that is expected. It is empty until one is found.
    best_line: Vec<ColumnNumber<FROM_ZERO>>,
    /// Whether it is perfect play.
    best_line_proved: bool,
    /// Its moves up to any pop, numbered from 1, as the board draws them.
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
    /// Whether its label is an estimate.
    estimated: bool,
    /// The higher, the better the column is as far as is known.
    rank: i32,
    /// A word or a sign that fits over the column: "win", "≥ draw", "~62%" or "?".
    label: Message,
    /// The same for a narrow column: "W" or "≥D".
    sign: Message,
    /// "Yellow wins in 18 moves", or "Red can at least draw".
    text: Message,
}

impl AnalysisView {
    pub fn new(controller: &Controller) -> Option<AnalysisView> {
        let (findings, game) = (controller.findings()?, controller.session().game());
        let columns = game.rules().moves(game.size());
        let expected = || findings.expected_line().iter().copied().map(Move::Drop).collect();
        let best_line = controller.best_line().map_or_else(expected, |line| line.moves().to_vec());
        Some(AnalysisView {
            text: describe(findings.analysis.solution(), findings.outlook(), findings, game),
            finished: findings.is_finished,
            columns: columns.map(|column| ColumnView::new(findings, game, column)).collect(),
            guess: findings.guess().map(ColumnNumber),
            best_line: best_line.iter().map(|&it| ColumnNumber::of(game.size(), it)).collect(),
            best_line_proved: controller.best_line().is_some(),
            best_line_marks: marks_of(game, &best_line).answers(),
            best_line_complete: controller.best_line().is_some_and(BestLine::is_complete),
        })
    }
}

impl ColumnView {
    fn new(findings: &Findings, game: &Game, column: Move) -> Option<ColumnView> {
        let (analysis, estimate) =
            (&findings.analysis, column.dropped().and_then(|it| findings.estimate(it)));
        let solution = analysis.get(column)?;
        let [lower, upper] = [solution.lower_bound(), solution.upper_bound()];
        let result = match (lower.verdict(), upper.verdict()) {
            (Verdict::Loss, Verdict::Win) => "unknown",
            (Verdict::Draw, Verdict::Win) => "draw-or-better",
            (Verdict::Loss, Verdict::Draw) => "draw-or-worse",
            (verdict, _) => &verdict.to_string(),
        };
        let percent = estimate.map(Estimate::percent);
        let proved = 25 * i32::from(lower.verdict().value() + upper.verdict().value() + 2);
        let score = i32::from(lower.value()) + i32::from(upper.value());
        Some(ColumnView {
            verdict: solution.verdict().map(|verdict| verdict.to_string()),
            moves_to_win: Forecast::of(analysis, column).and_then(|known| known.moves_to_win),
            exact: solution.score().is_some(),
            best: analysis.is_best(column),
            estimated: estimate.is_some(),
            rank: percent.map_or(1000 * proved + score, |percent| 1000 * percent as i32),
            label: estimate.map_or(message!("site-column-label", result), wording::about),
            sign: match percent {
                Some(percent) => message!("site-column-estimate", percent),
                None => message!("site-column-sign", result),
            },
            text: describe(solution, estimate, findings, game),
        })
    }
}

fn marks_of(game: &Game, line: &[Move]) -> Marks {
    let mut game = game.clone();
    let moves = line.iter().zip(1..).map_while(|(&column, number)| {
        let color = game.to_move();
        Some((number, game.play(column.dropped()?).ok()?, color))
    });
    Marks { moves: moves.collect(), ..Marks::default() }
}

fn describe(
    solution: Solution,
    estimate: Option<Estimate>,
    findings: &Findings,
    game: &Game,
) -> Message {
    let is_open = solution.lower_bound().verdict() == Verdict::Loss
        && solution.upper_bound().verdict() == Verdict::Win;
    let proved = wording::describe(solution, game, false);
    match estimate.map(|estimate| wording::estimated(estimate, game.to_move())) {
        Some(estimated) if is_open => estimated,
        Some(estimated) => message!("site-bound-and-estimate", proved, estimated),
        None if is_open && !findings.is_finished => message!("site-not-solved-yet"),
        None => proved,
    }
}
