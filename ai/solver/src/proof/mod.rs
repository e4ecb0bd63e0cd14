//! Proofs of outcomes that are too hard for one search.

mod format;
mod goal;

use std::{collections::HashMap, fmt, sync::Arc};

use connect4_rules::{Column, Position};
pub use goal::Goal;

use crate::{Score, Solution, Subject, Verdict};

/// The winning side's moves, down to *leaves* that the solver settles in seconds. A draw has the moves of
/// both sides. `connect4 prove` makes one. Clones share it.
///
/// Its tree is checked whole when it is made or read: each move is legal, and each reply is met. Its
/// [leaves](Proof::leaves) are taken on trust until they are solved again.
#[derive(Clone)]
pub struct Proof(Arc<Tree>);

struct Tree {
    position: Position,
    outcome: Verdict,
    /// Whether each goal is reached, by its key.
    goals: HashMap<(u128, bool), bool>,
    /// In the order of a walk from the root, which passes over a goal that it has met before.
    steps: Vec<Step>,
    leaves: Vec<(Goal, bool)>,
}

/// Why a goal of a [`Proof`] is reached or missed.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Step {
    /// A search shows it.
    Leaf,
    /// This move reaches it.
    Move(Column),
    /// Each of its [safe moves](Goal::safe_moves) misses it.
    EveryMove,
}

/// Why text or steps are not a proof.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum ProofError {
    /// It does not begin as a proof does.
    #[error("it is not a connect4 proof")]
    NotAProof,
    /// It is from a later release.
    #[error("the proof has version {0}, which needs a newer connect4")]
    Version(u32),
    /// Its checksum or a line of its header is wrong.
    #[error("the proof is cut short or damaged")]
    Damaged,
    /// The step at this position is missing, or shows nothing.
    #[error("the proof has a gap at {0}")]
    Gap(Position),
}

impl Proof {
    /// Walks the tree from `position`. `step` is asked once about each goal, with whether it is reached.
    ///
    /// # Errors
    /// If the steps do not lead from the leaves to `outcome`.
    pub fn new(
        position: Position,
        outcome: Verdict,
        mut step: impl FnMut(&Goal, bool) -> Option<Step>,
    ) -> Result<Proof, ProofError> {
        let (goals, steps, leaves) = Default::default();
        let mut tree = Tree { position, outcome, goals, steps, leaves };
        for (goal, is_reached) in Goal::of_outcome(position, outcome) {
            tree.walk(goal, is_reached, &mut step)?;
        }
        Ok(Proof(Arc::new(tree)))
    }

    /// The position that it is about.
    pub fn position(&self) -> &Position {
        &self.0.position
    }

    /// What it proves, for the side to move.
    pub fn outcome(&self) -> Verdict {
        self.0.outcome
    }

    /// The number of goals in its tree, with the leaves.
    pub fn goals(&self) -> usize {
        self.0.steps.len()
    }

    /// The goals that it rests on, and whether it takes each to be reached. Neighbours are alike, so a
    /// solver is quickest in this order.
    pub fn leaves(&self) -> &[(Goal, bool)] {
        &self.0.leaves
    }

    /// What its tree says of the score of `position`.
    pub fn bounds(&self, position: &Position) -> Solution {
        let mut known = Subject::Position(*position).unsearched();
        for goal in [false, true].map(|needs_win| Goal { position: *position, needs_win }) {
            match self.is_reached(&goal) {
                Some(true) => known.lower = known.lower.max(goal.score()),
                Some(false) => known.upper = known.upper.min(Score::new(goal.score().value() - 1)),
                None => {}
            }
        }
        known
    }

    /// The move of its tree in `position`.
    pub fn column(&self, position: &Position) -> Option<Column> {
        [true, false].into_iter().find_map(|needs_win| {
            let mut moves = Goal { position: *position, needs_win }.safe_moves();
            moves.find(|(_, next)| self.is_reached(next) == Some(false)).map(|(column, _)| column)
        })
    }

    /// Whether it helps the side to move: it has a move, or `position` follows from one of its leaves and
    /// so is quick to solve.
    pub fn covers(&self, position: &Position) -> bool {
        let images = [*position, position.mirrored()];
        let follows = |(Goal { position: leaf, .. }, is_reached): &(Goal, bool), it: &Position| {
            let (own, other) = (it.mover_discs(), it.opponent_discs());
            let discs = if *is_reached { [own, other] } else { [other, own] };
            (leaf.move_count() % 2 == it.move_count() % 2) == *is_reached
                && (leaf.mover_discs() & !discs[0]).is_empty()
                && (leaf.opponent_discs() & !discs[1]).is_empty()
        };
        position.size() == self.position().size()
            && (self.column(position).is_some()
                || self.leaves().iter().any(|leaf| images.iter().any(|it| follows(leaf, it))))
    }

    fn is_reached(&self, goal: &Goal) -> Option<bool> {
        let is_its_board = goal.position.size() == self.position().size();
        self.0.goals.get(&goal.key()).copied().filter(|_| is_its_board)
    }
}

impl Tree {
    fn walk(
        &mut self,
        goal: Goal,
        is_reached: bool,
        step_of: &mut impl FnMut(&Goal, bool) -> Option<Step>,
    ) -> Result<(), ProofError> {
        let gap = ProofError::Gap(goal.position);
        // The sides alternate, so a goal that comes again is asked for the same answer.
        if self.goals.insert(goal.key(), is_reached).is_some() {
            return Ok(());
        }
        let step = step_of(&goal, is_reached).ok_or(gap.clone())?;
        self.steps.push(step);
        let is_over = goal.position.is_full() || goal.position.can_win_next();
        match step {
            Step::Leaf => self.leaves.push((goal, is_reached)),
            Step::Move(column) if is_reached => {
                self.walk(goal.after(column).ok_or(gap)?, false, step_of)?;
            }
            Step::EveryMove if !is_reached && !is_over => {
                goal.safe_moves().try_for_each(|(_, next)| self.walk(next, true, step_of))?;
            }
            _ => return Err(gap),
        }
        Ok(())
    }
}

impl fmt::Debug for Proof {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let Tree { position, outcome, .. } = &*self.0;
        f.debug_struct("Proof")
            .field("position", position)
            .field("outcome", outcome)
            .finish_non_exhaustive()
    }
}
