//! What is proved about one move, and the search that proves more.

use std::{cmp::Reverse, fmt};

use connect4_rules::{Color, Column, Move, Position};
use connect4_solver::{After, EXACT, Judgement, Prover, Solution, Subject, VERDICT_ONLY};

use super::MoveEstimate;
use crate::bounds::{both, bounds_of_move, urgent_threats, winning_move};

/// One move of a [`Review`](crate::Review). All that it says is proved, apart from its
/// [estimate](MoveReview::estimate).
#[derive(Clone, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
pub struct MoveReview {
    subject: Subject,
    color: Color,
    chosen: Move,
    before: Solution,
    after: Solution,
    /// The score of the best other move, as far as short tactics tell. `None` if there is no other.
    rivals: Option<Solution>,
    better: Option<Move>,
    line: Vec<Move>,
    pub(super) estimate: Option<MoveEstimate>,
}

impl MoveReview {
    /// The number of the move in its game, counted from 1 over both sides.
    pub const fn number(&self) -> usize {
        self.subject.ply() + 1
    }

    /// The side that made it.
    pub const fn color(&self) -> Color {
        self.color
    }

    /// The move that was played.
    pub const fn chosen(&self) -> Move {
        self.chosen
    }

    /// The position in which it was played.
    pub const fn subject(&self) -> &Subject {
        &self.subject
    }

    /// The position and the column, if the rules are the standard ones. Only those have a
    /// [coach](crate::Coach) and estimates.
    pub fn standard(&self) -> Option<(Position, Column)> {
        self.subject.standard().copied().zip(self.chosen.dropped())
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

    /// For a mistake, a move that scores higher. Unless the limits ran out it is a best move,
    /// and of several the one nearest the centre.
    pub const fn better(&self) -> Option<Move> {
        self.better
    }

    /// The line that punishes a mistake: perfect play after it, the opponent first, to the end of
    /// the game or as far as the limits allowed.
    pub fn line(&self) -> &[Move] {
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

    /// What can be said without a search about `color` playing the legal move `chosen`.
    pub(super) fn new(subject: Subject, color: Color, chosen: Move) -> MoveReview {
        let after = bounds_of_move(&subject, chosen);
        let rivals = Vec::from_iter(rivals(&subject, chosen)).into_iter();
        let surest = rivals.clone().min_by_key(|(_, score)| Reverse(score.lower_bound()));
        let better = surest
            .filter(|(_, score)| score.lower_bound() > after.upper_bound())
            .map(|(rival, _)| rival);
        let rivals = rivals.map(|(_, score)| score).reduce(Solution::higher);
        let before = rivals.map_or(after, |rivals| after.higher(rivals));
        let (line, estimate) = (Vec::new(), None);
        MoveReview { subject, color, chosen, before, after, rivals, better, line, estimate }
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
        let next = match self.subject.after(self.chosen) {
            Some(After::Open(next)) => Some(next),
            _ => None,
        };
        if is_last && let Some(next) = &next {
            let bounds =
                narrow(&prover.fraction(1, 2), next, self.subject.score_after_move(self.after))
                    .await;
            self.learn_after(self.subject.score_of_move(bounds));
        }
        // A quarter is kept for explaining a mistake.
        let bounds = narrow(&prover.fraction(3, 4), &self.subject, self.before).await;
        self.learn_before(bounds);
        if !self.is_mistake() {
            return;
        }
        self.better = self.search_better(prover).await.or(self.better);
        if let (Some(next), Some(_)) = (next, self.after.score()) {
            self.line = prover.best_line(&next).await.moves().to_vec();
            next.standard().and_then(|&next| block_at_the_end(next, &mut self.line));
        }
    }

    /// A move that scores as much as the position is proved to.
    async fn search_better(&self, prover: &Prover<'_>) -> Option<Move> {
        let target = self.before.lower_bound();
        for (rival, bounds) in rivals(&self.subject, self.chosen) {
            let reaches = if bounds.lower_bound() < target && target <= bounds.upper_bound() {
                // Each gets half of what is left, so that a hard column leaves some for the others.
                prover.fraction(1, 2).reaches(&self.subject, rival, target).await == Some(true)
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
        let (number, color, chosen) = (self.number(), self.color, self.chosen);
        write!(f, "{number}. {color} {chosen}: {}", self.judgement())?;
        self.better.map_or(Ok(()), |better| write!(f, ", {better} is better"))
    }
}

/// Narrows what is `known` of the score of `position`. The verdict is settled first, since that is
/// enough to find a blunder.
async fn narrow(prover: &Prover<'_>, position: &Subject, mut known: Solution) -> Solution {
    for window in [VERDICT_ONLY, EXACT] {
        if let Some(open) = known.open_part(&window) {
            known = both(known, prover.solve(position, open, |_| ()).await);
        }
    }
    known
}

/// Makes the loser's last move in `line` a block. All its last moves score the same, but only a
/// block shows why the game is lost. `None` if `line` does not end in a win that was threatened.
fn block_at_the_end(position: Position, line: &mut [Move]) -> Option<()> {
    let [opening @ .., defence, win] = line else { return None };
    let position = opening.iter().try_fold(position, |now, it| now.after(it.dropped()?).ok())?;
    let last = win.dropped()?;
    position.after(defence.dropped()?).ok().filter(|next| next.is_winning_move(last))?;
    let block = urgent_threats(&position).next()?.column();
    (*defence, *win) = (block.into(), winning_move(&position.after(block).ok()?)?.into());
    Some(())
}

/// The legal moves other than `played`, nearest the centre first, and what short tactics tell of each.
fn rivals(subject: &Subject, played: Move) -> impl Iterator<Item = (Move, Solution)> {
    let others = subject.moves().into_iter().filter(move |&chosen| chosen != played);
    others.map(|chosen| (chosen, bounds_of_move(subject, chosen)))
}
