//! Scores and chosen moves in sentences. None ends in a line feed.

use connect4_ai::{BestLine, Choice, Estimate, Estimates, Solution, Verdict, Worth};
use connect4_messages::{Message, list, message};
use connect4_rules::{Color, Column, Game, Move};
use itertools::Itertools;

use super::{Findings, Scores};
use crate::words::{forecast, move_name, printable};

/// "Yellow wins in 18 moves (score 2).", and a table of the columns if they were asked for, with the
/// estimates of `findings` where no outcome is proved. `None` if the game has ended.
pub fn scores(game: &Game, scores: &Scores, findings: Option<&Findings>) -> Option<String> {
    let side = (!game.is_over()).then_some(game.to_move())?;
    let describe = |solution| describe(solution, game, scores.wanted.weak);
    let sentence = with_score(describe(scores.solution), scores.solution).to_string();
    if !scores.wanted.columns {
        return Some(sentence);
    }
    let best = scores.best_moves().collect_vec();
    let rows =
        game.rules().moves(game.size()).zip(scores.solutions()).filter_map(|(chosen, solution)| {
            let Some(solution) = solution else {
                return chosen
                    .dropped()
                    .map(|_| format!("{chosen:>6} {:>8}  {}", "", message!("scores-full")));
            };
            let estimate = findings
                .zip(chosen.dropped())
                .and_then(|(findings, column)| findings.estimate(column));
            let text = estimate.map_or_else(|| describe(solution), |it| estimated(it, side));
            let mark = best.contains(&chosen).then(|| format!("  {}", message!("scores-best")));
            Some(format!("{chosen:>6} {solution:>8}  {text}{}", mark.unwrap_or_default()))
        });
    let table = format!("{sentence}\n\n{}\n{}", message!("scores-heading"), rows.format("\n"));
    let line = findings.and_then(|findings| expected_line(findings.expected_line()));
    Some(line.into_iter().fold(table, |table, line| format!("{table}\n\n{line}")))
}

/// A few short lines on an analysis that is still going on.
pub fn so_far(game: &Game, findings: &Findings) -> String {
    let label = |chosen: Move| match findings.analysis.get(chosen).map(|it| it.verdict()) {
        Some(Some(verdict)) => message!("verdict", verdict = verdict.to_string()),
        _ => chosen
            .dropped()
            .and_then(|it| findings.estimate(it))
            .map_or(Message::verbatim(""), about),
    };
    let columns =
        || game.rules().moves(game.size()).filter(|&it| it.dropped().is_some() || game.allows(it));
    let numbers = columns().map(|column| format!("{column:>5}")).join("");
    let labels = columns().map(|column| format!("{:>5}", label(column))).join("");
    let heading = match game.position() {
        Some(_) => message!("estimates-so-far", side = game.to_move()),
        None => message!("proved-so-far", side = game.to_move()),
    };
    let line = expected_line(findings.expected_line()).map(|line| line.to_string());
    [heading.to_string(), numbers, labels].into_iter().chain(line).join("\n")
}

/// A sentence for each column that can be played, and the line that is expected.
pub fn estimates(game: &Game, estimates: &Estimates) -> Vec<String> {
    let side = game.to_move();
    let sentence = |column| {
        Some(match estimates.get(column)? {
            Worth::Proved(verdict) => {
                message!("column-proved", column, side, verdict = verdict.to_string())
            }
            Worth::Estimated(estimate) => column_estimate(column, estimate, side),
        })
    };
    let line = expected_line(estimates.best_line()).filter(|_| !estimates.are_proved());
    game.size().columns().filter_map(sentence).chain(line).map(|it| it.to_string()).collect()
}

/// "An estimated 62% for Red".
pub fn estimated(estimate: Estimate, side: Color) -> Message {
    message!("estimated", percent = estimate.percent(), side)
}

/// "Column 4: an estimated 62% for Red."
pub fn column_estimate(column: Column, estimate: Estimate, side: Color) -> Message {
    message!("column-estimated", column, side, percent = estimate.percent())
}

/// "~62%", for where there is little room.
pub fn about(estimate: Estimate) -> Message {
    message!("about-percent", percent = estimate.percent())
}

/// "Expected line: 5 5 4 ...", unless it is empty.
pub fn expected_line(line: &[Column]) -> Option<Message> {
    (!line.is_empty()).then(|| message!("expected-line", line = line.iter().join(" ")))
}

/// What `solution` proves for the side to move, without a full stop. A `weak` score says who wins,
/// but not when.
pub fn describe(solution: Solution, game: &Game, weak: bool) -> Message {
    let (mover, opponent) = (game.to_move(), game.to_move().opponent());
    let length_is_unknown = weak || solution.score().is_none();
    match (solution.lower_bound().verdict(), solution.upper_bound().verdict()) {
        (Verdict::Loss, Verdict::Win) => message!("not-solved-in-time"),
        (Verdict::Draw, Verdict::Win) => message!("can-draw", side = mover),
        (Verdict::Loss, Verdict::Draw) => message!("can-draw", side = opponent),
        (Verdict::Win, _) if length_is_unknown => message!("wins", side = mover),
        (Verdict::Loss, _) if length_is_unknown => message!("wins", side = opponent),
        _ => forecast(solution.lower_bound(), game, mover),
    }
}

/// "Best line: 4 4 3", with dots after it if it stops before the game ends. `None` if it is empty.
pub fn best_line(line: &BestLine) -> Option<String> {
    let moves = line.moves().iter().join(" ");
    let dots = if line.is_complete() { "" } else { " ..." };
    (!moves.is_empty()).then(|| message!("best-line", line = moves + dots).to_string())
}

/// "perfect plays column 4. Yellow wins in 18 moves (score 2).", where `player` is "perfect".
pub fn choice(game: &Game, player: &str, choice: &Choice) -> String {
    let result = match choice.score() {
        Some(score) => with_score(forecast(score, game, game.to_move()), score),
        None => message!("score-not-proved"),
    };
    let played =
        message!("choice", player = printable(player), chosen = move_name(choice.chosen()));
    list::sentences([played, result]).to_string()
}

fn with_score(outlook: Message, score: impl ToString) -> Message {
    message!("score", outlook, score = score.to_string())
}
