//! The root of the selective search: its moves in order, searched ever deeper.

use std::cmp::Reverse;

use connect4_network::Prediction;
use connect4_rules::{Column, Position};

use super::{
    Wanted,
    tree::{PLY, Tree, WIN, value_of},
};
use crate::{Predictor, value::Value};

/// So many plies leave no move of a small ending reduced to nothing.
const MAX_DEPTH: i16 = 400;
/// Columns that are not the best get so much less depth for their own values.
const SIDE_LINE: i16 = 2 * PLY;

/// A legal move of the root.
#[derive(Clone, Debug)]
pub struct Candidate {
    pub column: Column,
    /// It is at most that of the best, and under [`Wanted::Best`] no more than a bound for the others.
    pub value: Value,
    /// The depth at which it was proved to lose.
    resistance: i16,
    /// The move, and under [`Wanted::EveryColumn`] the play that is expected after it.
    pub line: Vec<Column>,
}

/// What a search has found so far.
#[derive(Clone, Debug)]
pub struct Ranking {
    /// The best first.
    pub candidates: Vec<Candidate>,
    pub depth: i16,
}

impl Ranking {
    /// The moves as `prediction` ranks them. `None` if there are none.
    pub fn new(root: &Position, prediction: &Prediction) -> Option<Ranking> {
        let threats = root.opponent_threats() & root.playable_cells();
        let candidate = |column| {
            let value = match root.after(column) {
                Err(_) => WIN,
                Ok(next) if next.can_win_next() => -WIN,
                Ok(_) => value_of(prediction.chances),
            };
            // After a block, the opponent must at least find the other win.
            let is_block = threats.iter().any(|it| it.column() == column);
            Candidate { column, value, resistance: i16::from(is_block) - 1, line: vec![column] }
        };
        let mut candidates: Vec<_> = root.legal_moves().map(candidate).collect();
        let logit = |it: &Candidate| prediction.logits[it.column.index()];
        candidates.sort_by(|a, b| logit(b).total_cmp(&logit(a)));
        candidates.first()?;
        let mut ranking = Ranking { candidates, depth: 0 };
        ranking.sort();
        Some(ranking)
    }

    /// Of equal moves the earlier stays first.
    fn sort(&mut self) {
        self.candidates.sort_by_key(|it| Reverse((it.value, it.resistance)));
    }

    pub fn is_open(&self, wanted: Wanted) -> bool {
        let open = self.candidates.iter().filter(|it| it.value.abs() < WIN).count();
        let has_choice = open > 1 && self.candidates[0].value < WIN;
        self.depth < MAX_DEPTH && (has_choice || open > 0 && wanted == Wanted::EveryColumn)
    }

    /// Searches one ply deeper, and reports after each move that changes the ranking.
    pub async fn deepen<P: Predictor>(
        &mut self,
        tree: &mut Tree<P>,
        root: &Position,
        wanted: Wanted,
    ) {
        let (depth, surprises) = (self.depth * PLY, tree.entry(root).surprises);
        let mut best: Option<Value> = None;
        for index in 0..self.candidates.len() {
            let Candidate { column, mut value, .. } = self.candidates[index];
            if value.abs() == WIN {
                continue;
            } else if tree.shared.is_refuted(column) {
                value = -WIN;
            } else if let Some(alpha) = best.filter(|best| best.abs() < WIN) {
                let ranked = (column, surprises[column.index()]);
                value = tree.value_of_late_move(root, ranked, depth, [alpha, WIN]).await;
                if value <= alpha && wanted == Wanted::EveryColumn {
                    let own =
                        tree.value_of_move(root, column, depth - SIDE_LINE, [-WIN, WIN]).await;
                    value = if own == WIN { own } else { own.min(alpha - 1) };
                }
            } else {
                value = tree.value_of_move(root, column, depth, [-WIN, WIN]).await;
            }
            let candidate = &mut self.candidates[index];
            candidate.value = value;
            candidate.resistance = if value == -WIN { self.depth + 1 } else { 0 };
            if wanted == Wanted::EveryColumn {
                candidate.line = tree.line(root, column);
            }
            if Some(value) > best {
                best = Some(value);
                self.candidates[..=index].rotate_right(1);
                if value == WIN && wanted == Wanted::Best {
                    break;
                } else if value > -WIN {
                    tree.progress.report(self.clone());
                }
            }
        }
        self.depth += 1;
        self.sort();
        tree.progress.report(self.clone());
    }
}
