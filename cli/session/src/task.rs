//! The things that take thought, and the work on one of them.

use connect4_ai::{BestLine, Choice, Level, StopToken, Subject, Thinking};
use connect4_rules::{Column, Game, Move, Position};
use connect4_solver::reach;
use itertools::Itertools;

use crate::{
    Hint, OpeningStage, Player,
    hint::Hinting,
    opening::Opening,
    review::{ExplainedReview, Reviewing},
    scores::{Analyzing, Findings},
};

/// Something to think about. It holds all that its result depends on, so a result is still good
/// for as long as an equal task is wanted.
#[derive(Clone, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
pub enum Task {
    /// Choose the computer's move.
    Move(Turn),
    /// Place a disc of the opening for the computer, or choose its colour.
    Open(Turn, OpeningStage),
    /// Suggest a move to a human.
    Hint(Game),
    /// Find what each column leads to.
    Analyze(Subject),
    /// Find perfect play from a position that is solved.
    BestLine(Subject),
    /// Judge each move of a game, and explain the mistakes.
    Review(Game),
    /// Review a game of one move, which is another try at a move.
    Check(Game),
}

impl Task {
    /// The result, if this is the move of a level that can do without a solver. It takes some milliseconds.
    pub fn without_solver(&self, seed: u64) -> Option<TaskResult> {
        let Task::Move(turn) = self else { return None };
        let column = Level::choose_by_hand(turn.player.rating()?, &turn.game.position()?, seed)?;
        Some(TaskResult::Move(Ok(column.into())))
    }
}

/// A computer's turn to move.
#[derive(Clone, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
pub struct Turn {
    pub(crate) game: Game,
    pub(crate) player: Player,
    pub(crate) round: usize,
}

/// What the work on a [`Task`] has found.
#[derive(Clone, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
pub enum TaskResult {
    /// The move that was chosen, or the reason why the computer forfeits.
    Move(Result<Move, String>),
    /// Whether the computer takes the other colour.
    Swap(bool),
    /// The move to suggest, or `None` if the game is over.
    Hint(Option<Box<Hint>>),
    /// What is known about the columns so far.
    Analysis(Findings),
    /// Perfect play, as far as it was found.
    BestLine(BestLine),
    /// The review so far.
    Review(ExplainedReview),
}

/// The work on one [`Task`], which [`Thinker::start`](crate::Thinker::start) begins. It advances
/// in steps. Drop it to cancel it.
#[derive(Debug)]
pub struct Work {
    /// What is being worked on.
    pub task: Task,
    pub(crate) search: Search,
    pub(crate) stop: StopToken,
}

#[derive(Debug)]
pub(crate) enum Search {
    Move(Thinking<Choice>),
    Hint(Box<Hinting>),
    Opening(Opening),
    Analysis(Box<Analyzing>),
    BestLine(Thinking<BestLine>),
    Review(Box<Reviewing>),
    /// The result was clear without a search.
    None(TaskResult),
}

impl Work {
    /// Searches about so many more `nodes`, and returns whether the work has ended.
    pub fn step(&mut self, nodes: u64) -> bool {
        match &mut self.search {
            _ if self.stop.is_stopped() => true,
            Search::Move(thinking) => thinking.step(nodes),
            Search::Hint(hinting) => hinting.step(nodes),
            Search::Opening(opening) => opening.thinking.step(nodes),
            Search::Analysis(analyzing) => analyzing.step(nodes),
            Search::BestLine(thinking) => thinking.step(nodes),
            Search::Review(thinking) => thinking.step(nodes),
            Search::None(_) => true,
        }
    }

    /// Whether there is a [result](Work::result) to show before the work has ended.
    pub const fn has_partial_results(&self) -> bool {
        matches!(self.search, Search::Analysis(_) | Search::Review(_))
    }

    /// What there is to show so far. An analysis and a review fill in gradually, while the others
    /// come only at the end. Work that was stopped has no result, so that a search which was
    /// cut short never passes for a whole one.
    pub fn result(&self) -> Option<TaskResult> {
        let result = match &self.search {
            Search::Move(thinking) if !thinking.is_finished() => return None,
            Search::Move(thinking) => TaskResult::Move(Ok(thinking.so_far().chosen())),
            Search::Hint(hinting) => TaskResult::Hint(Some(Box::new(hinting.hint.clone()?))),
            Search::Opening(opening) => opening.result()?,
            Search::Analysis(analyzing) => TaskResult::Analysis(analyzing.so_far()),
            Search::BestLine(thinking) if !thinking.is_finished() => return None,
            Search::BestLine(thinking) => TaskResult::BestLine(thinking.so_far().clone()),
            Search::Review(thinking) => TaskResult::Review(thinking.so_far().clone()),
            Search::None(result) => result.clone(),
        };
        (!self.stop.is_stopped()).then_some(result)
    }

    /// The positions whose scores would speed it up, for solvers that share no table with its own. The most
    /// useful is first, and the last is one that it solves itself. See [`Solver::remember`](connect4_ai::Solver::remember).
    pub fn errands(&self) -> Vec<Position> {
        let mut errands: Vec<_> = match &self.search {
            Search::Analysis(analyzing) => {
                let analysis = analyzing.so_far().analysis;
                let is_open =
                    |column: &Column| analysis.get(*column).is_some_and(|it| it.score().is_none());
                let columns = analysis.subject().size().columns_from_center().filter(is_open);
                let children =
                    columns.filter_map(|it| analysis.subject().standard()?.after(it).ok());
                children.unique_by(|it| it.key().min(it.mirrored().key())).collect()
            }
            Search::Review(reviewing) => {
                let review = reviewing.so_far();
                let pending = review.moves()[..review.pending()].iter().rev();
                pending
                    .filter(|it| it.before().score().is_none())
                    .filter_map(|it| it.subject().standard().copied())
                    .collect()
            }
            _ => Vec::new(),
        };
        errands.retain(reach::is_hopeful);
        // Its own search begins with the first.
        let own = errands.len().min(1);
        errands.rotate_left(own);
        errands
    }

    /// Does all of the steps, and returns the last [result](Work::result).
    pub fn finish(mut self) -> Option<TaskResult> {
        while !self.step(u64::MAX) {}
        self.result()
    }
}
