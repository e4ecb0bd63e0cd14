//! The selective search below the root: principal variation search, with less depth for unlikely moves.
//!
//! A value is the logarithm of the odds for the side to move, or else [`WIN`] or its negation. Those two
//! are proofs: no move is ever left out, and no estimate comes near them.

use std::{iter::successors, sync::Arc};

use connect4_network::Chances;
use connect4_rules::{Cell, Cells, Column, Position};
use connect4_solver::Progress;

use super::{ranking::Ranking, shared::Shared, table::Entry};
use crate::{MAX_WIDTH, Predictor, value::Value};

/// The units of a value in 1 of its logarithm.
const VALUE_UNITS: f32 = 256.0;
pub const WIN: Value = 20_000;
/// The units of depth in one ply.
pub const PLY: i16 = 16;
/// A move that is e times less likely than the likeliest loses so much depth.
const SURPRISE: f32 = 20.0;
/// Every move after the first loses so much depth as well.
const LATE_MOVE: i16 = 10;
/// How far a prediction is taken to be wrong, for each ply of the search that it would spare.
const FUTILITY_MARGIN: i32 = 64;
/// A move with less depth left is not worth leaving to another thread.
const SHARED_DEPTH: i16 = 2 * PLY;
/// More of a line than this rests on too little search to be shown.
const LONGEST_LINE: usize = 12;

pub fn value_of(chances: Chances) -> Value {
    (VALUE_UNITS * chances.log_odds()) as Value
}

pub fn points_of(value: Value) -> f32 {
    Chances::from_log_odds(f32::from(value) / VALUE_UNITS).points()
}

pub struct Tree<P> {
    pub predictor: P,
    pub shared: Arc<Shared>,
    pub progress: Arc<Progress<Ranking>>,
}

impl<P: Predictor> Tree<P> {
    /// The value of a move that does not lose at once, where `depth` is what remains after it.
    ///
    /// It is exact between `alpha` and `beta`, and otherwise a bound.
    pub async fn value_of_move(
        &mut self,
        position: &Position,
        column: Column,
        depth: i16,
        [alpha, beta]: [Value; 2],
    ) -> Value {
        let (mut position, mut next, mut plies) = (*position, Some(column), 0);
        let mut safe = position.playable_cells();
        // A forced move takes no depth, and is played even beyond the horizon.
        while let Some(column) = next {
            self.predictor.make(&position, column);
            position.play(column).expect("no move wins after a safe one");
            (safe, plies) = (position.non_losing_moves(), plies + 1);
            next = safe.iter().next().filter(|_| safe.len() == 1).map(|cell| cell.column());
        }
        let (sign, window) =
            if plies % 2 == 0 { (1, [alpha, beta]) } else { (-1, [-beta, -alpha]) };
        let value = if position.is_full() {
            0
        } else if safe.is_empty() {
            -WIN
        } else {
            self.progress.counter.nodes_left_in_step().await;
            self.progress.counter.add(1);
            let entry = self.entry(&position);
            match cutoff(&entry, depth, window) {
                Some(value) => value,
                None => Box::pin(self.search(&position, entry, depth, window)).await,
            }
        };
        (0..plies).for_each(|_| self.predictor.unmake());
        sign * value
    }

    /// As [`Tree::value_of_move`], for a move that is unlikely to beat `alpha`. It is searched less
    /// deep, and again in full only if it does.
    pub async fn value_of_late_move(
        &mut self,
        position: &Position,
        (column, surprise): (Column, u8),
        depth: i16,
        [alpha, beta]: [Value; 2],
    ) -> Value {
        let (reduced, null_window) = (depth - LATE_MOVE - i16::from(surprise), [alpha, alpha + 1]);
        let mut value = self.value_of_move(position, column, reduced, null_window).await;
        if value > alpha && depth > 0 {
            value = self.value_of_move(position, column, depth, null_window).await;
        }
        if value > alpha && value < beta {
            value = self.value_of_move(position, column, depth, [alpha, beta]).await;
        }
        value
    }

    async fn search(
        &mut self,
        position: &Position,
        entry: Entry,
        depth: i16,
        [alpha, beta]: [Value; 2],
    ) -> Value {
        let (mut order, mut count) = ([0; 2 * MAX_WIDTH], 0);
        for cell in position.non_losing_moves() {
            (order[count], count) = (cell.column().index() as u8, count + 1);
        }
        let surprise = |index: u8| entry.surprises[usize::from(index)];
        order[..count].sort_by_key(|&index| (Some(index) != entry.best, surprise(index)));

        let (mut best, mut best_index) = (-WIN, order[0]);
        let (moves, mut turns) = (count, 0..);
        while let Some(turn) = turns.next().filter(|&turn| turn < count) {
            let index = order[turn];
            let (column, window) = (Column::new(index.into()), [alpha.max(best), beta]);
            let ranked = (column, surprise(index));
            let value = if turn == 0 {
                self.value_of_move(position, column, depth - PLY, window).await
            } else if depth < SHARED_DEPTH {
                self.value_of_late_move(position, ranked, depth - PLY, window).await
            } else if turn < moves && self.shared.is_busy(position, column) {
                (order[count], count) = (index, count + 1);
                continue;
            } else {
                self.shared.enter(position, column);
                let value = self.value_of_late_move(position, ranked, depth - PLY, window).await;
                self.shared.leave(position, column);
                value
            };
            if value > window[0] {
                best_index = index;
            }
            best = best.max(value);
            if best >= beta {
                break;
            }
        }
        let lower = if best > alpha { best } else { -WIN };
        let upper = if best < beta { best } else { WIN };
        self.shared.table.insert(Entry { depth, lower, upper, best: Some(best_index), ..entry });
        best
    }

    /// The move `column`, and the play that the table expects after it.
    pub fn line(&self, root: &Position, column: Column) -> Vec<Column> {
        let next = |&(position, column): &(Position, Column)| {
            let next = position.after(column).ok()?;
            let only = |cells: Cells| cells.iter().next().filter(|_| cells.len() == 1);
            let forced = only(next.non_losing_moves()).map(Cell::column);
            let best = || Some(Column::new(self.shared.table.get(&next)?.best?.into()));
            let win = next.legal_moves().find(|&column| next.is_winning_move(column));
            Some((next, win.or(forced).or_else(best)?))
        };
        successors(Some((*root, column)), next).map(|(_, it)| it).take(LONGEST_LINE).collect()
    }

    /// What the table has for `position`, or else its prediction.
    pub fn entry(&mut self, position: &Position) -> Entry {
        self.shared.table.get(position).unwrap_or_else(|| {
            let prediction = self.predictor.predict(position);
            let logits =
                position.non_losing_moves().iter().map(|it| prediction.logits[it.column().index()]);
            let highest = logits.fold(f32::MIN, f32::max);
            let entry = Entry {
                key: position.key(),
                predicted: value_of(prediction.chances),
                surprises: prediction.logits.map(|logit| (SURPRISE * (highest - logit)) as u8),
                depth: 0,
                lower: -WIN,
                upper: WIN,
                best: None,
            };
            self.shared.table.insert(entry);
            entry
        })
    }
}

/// The value of a position, if it needs no search.
fn cutoff(entry: &Entry, depth: i16, [alpha, beta]: [Value; 2]) -> Option<Value> {
    let Entry { predicted, lower, upper, .. } = *entry;
    // A proof holds at any depth.
    let holds = entry.depth >= depth || lower == WIN || upper == -WIN;
    // Reverse futility: so good a position is unlikely to fall to beta in the depth that is left.
    // The margin grows with the depth, so a deeper search still finds the exceptions.
    let margin = FUTILITY_MARGIN * i32::from(depth) / i32::from(PLY);
    if depth <= 0 {
        Some(predicted.clamp(lower, upper))
    } else if holds && (lower >= beta || lower == upper) {
        Some(lower)
    } else if holds && upper <= alpha {
        Some(upper)
    } else {
        (beta == alpha + 1 && i32::from(predicted) - margin >= beta.into()).then_some(predicted)
    }
}
