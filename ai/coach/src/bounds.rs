//! What the next four discs tell, without a search.

use connect4_rules::{Cell, Column, Move, Position};
use connect4_solver::{After, Solution, Subject};
use connect4_strategies::Score;

/// What two proofs about one score give together. A review keeps no node counts.
pub(crate) fn both(a: Solution, b: Solution) -> Solution {
    let merged = a.merged(b);
    Solution::between(merged.lower_bound(), merged.upper_bound())
}

/// The score of the legal move `chosen`, as far as short tactics tell it under any rules.
pub(crate) fn bounds_of_move(subject: &Subject, chosen: Move) -> Solution {
    if let (Some(position), Some(column)) = (subject.standard(), chosen.dropped()) {
        return tactical_bounds(position, column);
    }
    match subject.after(chosen).expect("the move is legal") {
        After::Ended(score) => Solution::exact(score),
        After::Open(next) if next.can_win_next() => Solution::exact(subject.loss_in(1)),
        After::Open(_) => Solution::between(subject.loss_in(2), subject.win_in(2)),
    }
}

/// The score of playing the legal `column`, as far as the next four discs tell it.
pub(crate) fn tactical_bounds(position: &Position, column: Column) -> Solution {
    let win = |plies| Score::win_after(position.size(), position.move_count() + plies);
    let Ok(next) = position.after(column) else { return Solution::exact(win(0)) };
    if next.can_win_next() {
        Solution::exact(-win(1))
    } else if loses_next_turn(&next) {
        Solution::exact(win(2))
    } else if wins_in_two(&next).next().is_some() {
        Solution::exact(-win(3))
    } else {
        // Each side's sooner wins are ruled out above. Past the last cell, `win` is a draw.
        Solution::between(-win(5), win(4))
    }
}

/// The moves after which the opponent loses to the mover's next disc, whatever it plays, each with
/// the position that it leaves. The mover must have no win in one.
pub(crate) fn wins_in_two(position: &Position) -> impl Iterator<Item = (Column, Position)> {
    let moves = position.size().columns_from_center();
    moves
        .filter_map(|column| Some((column, position.after(column).ok()?)))
        .filter(|(_, next)| !next.can_win_next() && loses_next_turn(next))
}

/// Whether there are moves, and each lets the opponent win at once.
fn loses_next_turn(position: &Position) -> bool {
    !position.is_full() && position.non_losing_moves().is_empty()
}

pub(crate) fn winning_move(position: &Position) -> Option<Column> {
    position.size().columns_from_center().find(|&column| position.is_winning_move(column))
}

/// The cells where the waiting side would win with its next disc.
pub(crate) fn urgent_threats(position: &Position) -> impl Iterator<Item = Cell> {
    (position.playable_cells() & position.opponent_threats()).iter()
}
