//! Scores and chosen moves in sentences. None ends in a line feed.

use connect4_ai::{BestLine, Choice, Estimates, Solution, Verdict, Worth};
use connect4_messages::{Message, list, message};
use connect4_rules::{Game, Position};
use itertools::Itertools;

use super::Scores;
use crate::words::{forecast, printable};

/// "Yellow wins in 18 moves (score 2).", and a table of the columns if they were asked for. `None`
/// if the game has ended.
pub fn scores(game: &Game, scores: &Scores) -> Option<String> {
    let position = game.position()?;
    let describe = |solution| describe(solution, game, &position, scores.wanted.weak);
    let sentence = with_score(describe(scores.solution), scores.solution).to_string();
    if !scores.wanted.columns {
        return Some(sentence);
    }
    let best = scores.best_columns().collect_vec();
    let rows = game.size().columns().zip(scores.solutions()).map(|(column, solution)| {
        let number = column.number();
        let Some(solution) = solution else {
            return format!("{number:>6} {:>8}  {}", "", message!("scores-full"));
        };
        let mark = best.contains(&column).then(|| format!("  {}", message!("scores-best")));
        format!("{number:>6} {solution:>8}  {}{}", describe(solution), mark.unwrap_or_default())
    });
    Some(format!("{sentence}\n\n{}\n{}", message!("scores-heading"), rows.format("\n")))
}

/// A sentence for each column that can be played.
pub fn estimates(game: &Game, estimates: &Estimates) -> Vec<String> {
    let side = game.to_move();
    let sentence = |column| {
        Some(match estimates.get(column)? {
            Worth::Proved(verdict) => {
                message!("column-proved", column, side, verdict = verdict.to_string())
            }
            Worth::Estimated(points) => {
                let percent = ((100.0 * points).round() as usize).clamp(1, 99);
                message!("column-estimated", column, side, percent)
            }
        })
    };
    game.size().columns().filter_map(sentence).map(|it| it.to_string()).collect()
}

/// What `solution` proves for the side to move, without a full stop. A `weak` score says who wins,
/// but not when.
pub fn describe(solution: Solution, game: &Game, position: &Position, weak: bool) -> Message {
    let (mover, opponent) = (game.to_move(), game.to_move().opponent());
    let length_is_unknown = weak || solution.score().is_none();
    match (solution.lower_bound().verdict(), solution.upper_bound().verdict()) {
        (Verdict::Loss, Verdict::Win) => message!("not-solved-in-time"),
        (Verdict::Draw, Verdict::Win) => message!("can-draw", side = mover),
        (Verdict::Loss, Verdict::Draw) => message!("can-draw", side = opponent),
        (Verdict::Win, _) if length_is_unknown => message!("wins", side = mover),
        (Verdict::Loss, _) if length_is_unknown => message!("wins", side = opponent),
        _ => forecast(solution.lower_bound(), position, mover),
    }
}

/// "Best line: 4 4 3", with dots after it if it stops before the game ends. `None` if it is empty.
pub fn best_line(line: &BestLine) -> Option<String> {
    let moves = line.moves().iter().map(|column| column.number()).join(" ");
    let dots = if line.is_complete() { "" } else { " ..." };
    (!moves.is_empty()).then(|| message!("best-line", line = moves + dots).to_string())
}

/// "perfect plays column 4. Yellow wins in 18 moves (score 2).", where `player` is "perfect".
pub fn choice(game: &Game, player: &str, choice: &Choice) -> String {
    let result = match choice.score().zip(game.position()) {
        Some((score, position)) => with_score(forecast(score, &position, game.to_move()), score),
        None => message!("score-not-proved"),
    };
    let played = message!("choice", player = printable(player), column = choice.column());
    list::sentences([played, result]).to_string()
}

fn with_score(outlook: Message, score: impl ToString) -> Message {
    message!("score", outlook, score = score.to_string())
}
