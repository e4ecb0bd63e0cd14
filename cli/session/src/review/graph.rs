//! The evaluation across a game, as a bar chart in ASCII.

use connect4_ai::{Estimate, Judgement, Score, Verdict};
use connect4_coach::{MoveReview, Review};
use connect4_messages::{Message, message};
use connect4_rules::Color;
use itertools::{Itertools, chain};

use super::wording::initial;

/// A bar reaches a row if its side is proved to win within so many moves.
const LEVELS: [Option<usize>; 3] = [None, Some(9), Some(3)];
/// In a game with estimates, it reaches a row if its side's chances are so many percent.
const CHANCES: [usize; 3] = [55, 70, 85];
const LABEL_WIDTH: usize = 20;
/// A longer game gets one character a move, to fit 80 columns.
const MAX_SPACED_MOVES: usize = 28;

/// The lines of the chart, with one bar for the position after each move. Red's bars rise from the
/// middle row and yellow's hang from it; there, `=` is a draw, `~` is estimated and `?` is not solved.
/// Small letters are estimates.
pub fn lines(review: &Review) -> Vec<String> {
    let moves = review.moves();
    let bar_width = if moves.len() > MAX_SPACED_MOVES { 1 } else { 2 };
    let row = |label: Message, edge: char, symbol: &dyn Fn(&MoveReview) -> char| {
        let bars = moves.iter().map(|judged| format!("{:>bar_width$}", symbol(judged))).join("");
        format!("{label:>LABEL_WIDTH$} {edge}{bars}").trim_end().to_owned()
    };
    let by_distance = |side: Color, within: Option<usize>| {
        let label = within
            .map_or(message!("wins", side), |moves| message!("graph-wins-within", side, moves));
        let reaches = |moves| within.is_none_or(|within| moves <= within);
        row(label, '|', &|judged| {
            if moves_to_win(judged, side).is_some_and(reaches) { initial(side) } else { ' ' }
        })
    };
    let by_chances = |side: Color, percent: usize| {
        row(message!("graph-chances", side, percent), '|', &|judged| {
            let own = estimate_for_red(judged).map(|it| if side == Color::Red { it } else { -it });
            match own {
                Some(own) if own.percent() >= percent => initial(side).to_ascii_lowercase(),
                None if moves_to_win(judged, side).is_some() => initial(side),
                _ => ' ',
            }
        })
    };
    let has_estimates = moves.iter().any(|judged| estimate_for_red(judged).is_some());
    let levels = |side| match has_estimates {
        true => CHANCES.map(|percent| by_chances(side, percent)),
        false => LEVELS.map(|within| by_distance(side, within)),
    };

    let label = message!(if has_estimates { "graph-even" } else { "graph-draw" });
    let middle = row(label, '|', &|judged| match judged.after().verdict() {
        Some(Verdict::Draw) => '=',
        Some(_) => '-',
        None if judged.estimate().is_some() => '~',
        None => '?',
    });
    let swings = review.swings().next().map(|_| {
        row(message!("graph-swing"), ' ', &|judged| {
            if judged.swing().is_some() { '?' } else { ' ' }
        })
    });
    let is_blunder = |judged: &MoveReview| judged.judgement() == Judgement::Blunder;
    let blunders = moves.iter().any(is_blunder).then(|| {
        row(message!("graph-blunder"), ' ', &|judged| if is_blunder(judged) { '^' } else { ' ' })
    });
    chain!(
        levels(Color::Red).into_iter().rev(),
        [middle],
        levels(Color::Yellow),
        blunders,
        swings,
        [format!("{:>LABEL_WIDTH$}  {}", message!("graph-move"), axis(moves, bar_width))],
        has_estimates.then(|| message!("graph-legend").to_string())
    )
    .collect()
}

/// Red's chances after the move, if they are estimated and the outcome is not proved.
pub fn estimate_for_red(judged: &MoveReview) -> Option<Estimate> {
    let after = judged.estimate().filter(|_| judged.after().verdict().is_none())?.after();
    Some(if judged.color() == Color::Red { after } else { -after })
}

/// The most moves that `side` still needs after this one, if it is proved to win.
pub fn moves_to_win(judged: &MoveReview, side: Color) -> Option<usize> {
    let (after, is_mover) = (judged.after(), judged.color() == side);
    let (slowest, is_proved) = if is_mover {
        (after.lower_bound(), after.lower_bound() > Score::DRAW)
    } else {
        (after.upper_bound(), after.upper_bound() < Score::DRAW)
    };
    let moves = slowest.moves_to_win(judged.subject()).filter(|_| is_proved)?;
    Some(moves - usize::from(is_mover))
}

/// The number of the first move and of every fifth, each starting under its bar.
fn axis(moves: &[MoveReview], bar_width: usize) -> String {
    let mut axis = String::new();
    for (index, judged) in moves.iter().enumerate() {
        let place = (index + 1) * bar_width - 1;
        if index == 0 || judged.number().is_multiple_of(5) && axis.len() < place {
            axis = format!("{axis:place$}{}", judged.number());
        }
    }
    axis
}
