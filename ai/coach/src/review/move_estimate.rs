//! What the network makes of one move, where the solver cannot judge it.

use connect4_lookahead::{Estimate, Estimates};
use connect4_rules::{Column, Position};
use connect4_solver::{Limits, Prover, Solution};

/// The nodes for one position. They take about a tenth of a second.
const NODES: u64 = 40_000;
/// A move that loses less than this is as good as the best, as far as an estimate can tell.
const NOISE: f32 = 0.05;
/// A move that loses so much of a point has swung the game.
const SWING: f32 = 0.15;

/// The chances of a side around one of its moves. None of it is proved.
#[derive(Clone, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
pub struct MoveEstimate {
    before: Estimate,
    after: Estimate,
    /// The best of the other moves.
    rival: Option<(Column, Estimate)>,
    line: Vec<Column>,
}

impl MoveEstimate {
    /// The points that the side could expect with its best move.
    pub const fn before(&self) -> Estimate {
        self.before
    }

    /// The points that it can expect after the move that it played.
    pub const fn after(&self) -> Estimate {
        self.after
    }

    /// The points that the move gave away, from 0 to 1.
    pub fn loss(&self) -> f32 {
        self.before.points() - self.after.points()
    }

    /// A column that looks clearly better than the one played.
    pub fn better(&self) -> Option<Column> {
        let (column, rival) = self.rival?;
        (self.loss().min(rival.points() - self.after.points()) >= NOISE).then_some(column)
    }

    /// Whether the move gave away enough to be worth a look: 15% of a point.
    pub fn is_swing(&self) -> bool {
        self.loss() >= SWING
    }

    /// The play that is expected after the move, the opponent's first.
    pub fn line(&self) -> &[Column] {
        &self.line
    }

    /// Estimates the legal move `column`. `after` is its worth, if the next move has told that.
    pub(super) async fn find(
        prover: &Prover<'_>,
        limits: &Limits,
        (position, column): (&Position, Column),
        after: Option<Estimate>,
    ) -> MoveEstimate {
        let search = async |position: &Position| {
            Estimates::find(&prover.with_limits(&limits.clone().at_most(NODES)), position).await
        };
        let columns = search(position).await;
        // The move and its rival are compared by searches of their own, which are equally deep.
        let look_closer = async |column: Column| {
            let worth = columns.get(column).expect("the move is legal");
            let next = position.after(column).ok().filter(|_| worth.estimate().is_some());
            let reply = match next {
                Some(next) => search(&next).await.ranked().next(),
                None => None,
            };
            Estimate::new(reply.map_or(worth.points(), |(_, reply)| 1.0 - reply.points()))
        };
        let after = match after {
            Some(after) if columns.get(column).is_some_and(|it| it.estimate().is_some()) => after,
            _ => look_closer(column).await,
        };
        let other = columns.ranked().find(|&(other, _)| other != column);
        let rival = match other {
            Some((other, worth)) if worth.points() - after.points() >= NOISE => {
                Some((other, look_closer(other).await))
            }
            other => other.map(|(other, worth)| (other, Estimate::new(worth.points()))),
        };
        let before = rival.map_or(after, |(_, rival)| rival.max(after));
        MoveEstimate { before, after, rival, line: columns.line(column)[1..].to_vec() }
    }

    /// Takes in what is proved about the scores before and after the move, and the `next` estimate.
    pub(super) fn update(&mut self, [before, after]: [Solution; 2], next: Option<Estimate>) {
        self.after = next.map_or(self.after, |next| -next).within(after);
        let best = self.rival.map_or(self.after, |(_, rival)| rival.max(self.after));
        self.before = best.within(before).max(self.after);
    }
}
