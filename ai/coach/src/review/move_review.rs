//! What is proved about one move, and the search that proves more.

use std::{cmp::Reverse, fmt};

use connect4_rules::{Color, Column, Position};
use connect4_solver::{EXACT, Judgement, Prover, Solution, VERDICT_ONLY};

use super::MoveEstimate;
use crate::bounds::{both, tactical_bounds, urgent_threats, winning_move};

/// One move of a [`Review`](crate::Review). All that it says is proved, apart from its
/// [estimate](MoveReview::estimate).
#[derive(Clone, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
pub struct MoveReview {
    position: Position,
    color: Color,
    column: Column,
    before: Solution,
    after: Solution,
    /// The score of the best other move, as far as short tactics tell. `None` if there is no other.
    rivals: Option<Solution>,
    better: Option<Column>,
    line: Vec<Column>,
    pub(super) estimate: Option<MoveEstimate>,
}

impl MoveReview {
    /// The number of the move in its game: that of its disc, counted from 1 over both sides.
    pub const fn number(&self) -> usize {
        self.position.move_count() + 1
    }

    /// The side that made it.
    pub const fn color(&self) -> Color {
        self.color
    }

    /// The column played.
    pub const fn column(&self) -> Column {
        self.column
    }

    /// The position in which it was played.
    pub const fn position(&self) -> &Position {
        &self.position
    }

    /// The score that its side had before it, which is the score of the best move.
    pub const fn before(&self) -> Solution {
        self.before
    }

    /// The score that its side has after it.
    pub const fn after(&self) -> Solution {
        self.after
    }

    /// Best, slower, a blunder, or unknown.
    pub fn judgement(&self) -> Judgement {
        let MoveReview { before, after, .. } = *self;
        if after.lower_bound() >= before.upper_bound()
            || self.rivals.is_none_or(|best| after.lower_bound() >= best.upper_bound())
        {
            Judgement::Best
        } else if after.upper_bound().verdict() < before.lower_bound().verdict() {
            Judgement::Blunder
        } else if self.is_mistake()
            && after.lower_bound().verdict() == before.upper_bound().verdict()
        {
            Judgement::Slower
        } else {
            Judgement::Unknown
        }
    }

    /// Whether another move is proved to score higher: true of every slower move and blunder, and
    /// of an unknown move that is one or the other.
    pub fn is_mistake(&self) -> bool {
        self.after.upper_bound() < self.before.lower_bound()
    }

    /// For a mistake, a column that scores higher. Unless the limits ran out it is a best move,
    /// and of several the one nearest the centre.
    pub const fn better(&self) -> Option<Column> {
        self.better
    }

    /// The line that punishes a mistake: perfect play after it, the opponent first, to the end of
    /// the game or as far as the limits allowed.
    pub fn line(&self) -> &[Column] {
        &self.line
    }

    /// The chances around the move, if the position was hard to solve and the solver has a network.
    pub const fn estimate(&self) -> Option<&MoveEstimate> {
        self.estimate.as_ref()
    }

    /// The estimate, if the move is not judged and the chances [swung](MoveEstimate::is_swing) at it.
    pub fn swing(&self) -> Option<&MoveEstimate> {
        self.estimate().filter(|it| it.is_swing() && self.judgement() == Judgement::Unknown)
    }

    /// What can be said without a search about `color` playing the legal `column`.
    pub(super) fn new(position: Position, color: Color, column: Column) -> MoveReview {
        let after = tactical_bounds(&position, column);
        let rivals =
            rivals(position, column).map(|rival| (rival, tactical_bounds(&position, rival)));
        let surest = rivals.clone().min_by_key(|(_, score)| Reverse(score.lower_bound()));
        let better = surest
            .filter(|(_, score)| score.lower_bound() > after.upper_bound())
            .map(|(rival, _)| rival);
        let rivals = rivals.map(|(_, score)| score).reduce(Solution::higher);
        let before = rivals.map_or(after, |rivals| after.higher(rivals));
        let (line, estimate) = (Vec::new(), None);
        MoveReview { position, color, column, before, after, rivals, better, line, estimate }
    }

    /// Takes in new bounds on the score before the move.
    pub(super) fn learn_before(&mut self, before: Solution) {
        self.before = both(self.before, before);
        // No move beats the position's score, and if no rival reaches that, this move does.
        let is_best =
            self.rivals.is_none_or(|rivals| rivals.upper_bound() < self.before.lower_bound());
        let floor = if is_best { self.before } else { self.after };
        self.after =
            both(self.after, Solution::between(floor.lower_bound(), self.before.upper_bound()));
    }

    /// Takes in new bounds on the score after the move.
    pub(super) fn learn_after(&mut self, after: Solution) {
        self.after = both(self.after, after);
        self.learn_before(self.rivals.map_or(self.after, |rivals| self.after.higher(rivals)));
    }

    /// Solves the position before the move and explains a mistake. The position after it is the
    /// next move's to solve, unless this move `is_last`.
    pub(super) async fn search(&mut self, prover: &Prover<'_>, is_last: bool) {
        if is_last && let Ok(next) = self.position.after(self.column) {
            let bounds = narrow(&prover.fraction(1, 2), &next, self.after.negated()).await;
            self.learn_after(bounds.negated());
        }
        // A quarter is kept for explaining a mistake.
        let bounds = narrow(&prover.fraction(3, 4), &self.position, self.before).await;
        self.learn_before(bounds);
        if !self.is_mistake() {
            return;
        }
        self.better = self.search_better(prover).await.or(self.better);
        if let (Ok(next), Some(_)) = (self.position.after(self.column), self.after.score()) {
            self.line = prover.best_line(&next).await.moves().to_vec();
            block_at_the_end(next, &mut self.line);
        }
    }

    /// A column that scores as much as the position is proved to.
    async fn search_better(&self, prover: &Prover<'_>) -> Option<Column> {
        let target = self.before.lower_bound();
        for rival in rivals(self.position, self.column) {
            let bounds = tactical_bounds(&self.position, rival);
            let reaches = if bounds.lower_bound() < target && target <= bounds.upper_bound() {
                // Each gets half of what is left, so that a hard column leaves some for the others.
                prover.fraction(1, 2).reaches(&self.position, rival, target).await == Some(true)
            } else {
                bounds.lower_bound() >= target
            };
            if reaches {
                return Some(rival);
            }
        }
        None
    }
}

/// Writes the move and its judgement, such as `6. Yellow 3: blunder, 1 is better`.
impl fmt::Display for MoveReview {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let (number, color, column) = (self.number(), self.color, self.column.number());
        write!(f, "{number}. {color} {column}: {}", self.judgement())?;
        self.better.map_or(Ok(()), |better| write!(f, ", {} is better", better.number()))
    }
}

/// Narrows what is `known` of the score of `position`. The verdict is settled first, since that is
/// enough to find a blunder.
async fn narrow(prover: &Prover<'_>, position: &Position, mut known: Solution) -> Solution {
    for window in [VERDICT_ONLY, EXACT] {
        if let Some(open) = known.open_part(&window) {
            known = both(known, prover.solve(position, open, |_| ()).await);
        }
    }
    known
}

/// Makes the loser's last move in `line` a block. All its last moves score the same, but only a
/// block shows why the game is lost. `None` if `line` does not end in a win that was threatened.
fn block_at_the_end(position: Position, line: &mut [Column]) -> Option<()> {
    let [opening @ .., defence, win] = line else { return None };
    let position = opening.iter().try_fold(position, |now, &column| now.after(column).ok())?;
    position.after(*defence).ok().filter(|next| next.is_winning_move(*win))?;
    let block = urgent_threats(&position).next()?.column();
    (*defence, *win) = (block, winning_move(&position.after(block).ok()?)?);
    Some(())
}

/// The legal moves other than `played`, nearest the centre first.
fn rivals(position: Position, played: Column) -> impl Iterator<Item = Column> + Clone {
    let columns = position.size().columns_from_center();
    columns.filter(move |&column| column != played && position.can_play(column))
}
