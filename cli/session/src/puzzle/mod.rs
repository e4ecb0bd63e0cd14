//! A sitting of puzzles: finding the next one, judging each try, and what is said about it.

mod answer;
mod attempt;
pub mod wording;

use std::task::Poll;

pub use answer::PuzzleAnswer;
pub use attempt::{Attempt, Phase};
use connect4_ai::Solver;
use connect4_coach::puzzle::{Puzzle, Puzzles};
use connect4_messages::Message;
use connect4_rules::{Column, Game};

use crate::{Marks, Refusal, progress::Deed};

/// How many new puzzles a program gets, unless it asks for another number.
pub const DEFAULT_COUNT: usize = 10;
/// The nodes of a step that leaves a front end responsive.
pub const STEP_NODES: u64 = 100_000;

/// Sets puzzles one after another. While it [is busy](Trainer::is_busy), the front end calls
/// [`Trainer::step`]. Otherwise it shows the game and the remarks, and passes on the user's request.
#[derive(Debug)]
pub struct Trainer {
    solver: Solver,
    puzzles: Puzzles,
    /// The most puzzles to set.
    count: Option<usize>,
    /// The puzzle on the board. It stays there until the next one is found.
    attempt: Option<Attempt>,
    search: Search,
    /// The results of the puzzles before the one on the board.
    earlier: Results,
    earlier_deeds: Vec<Deed>,
}

/// How the search for the next puzzle stands.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Search {
    Idle,
    Running,
    Ended,
}

/// How a sitting has gone.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Results {
    /// The puzzles that were set.
    pub set: usize,
    /// Those that were played out to the end.
    pub solved: usize,
    /// Those that were solved with no wrong try and no hint.
    pub unaided: usize,
}

impl Trainer {
    /// A sitting of these `puzzles`, or of the first `count` of them.
    pub fn new(solver: &Solver, puzzles: Puzzles, count: Option<usize>) -> Trainer {
        let (solver, earlier) = (solver.with_threads(1), Results::default());
        Trainer {
            solver,
            puzzles,
            count,
            attempt: None,
            search: Search::Running,
            earlier,
            earlier_deeds: Vec::new(),
        }
    }

    /// Whether there is work for [`Trainer::step`].
    pub fn is_busy(&self) -> bool {
        match self.search {
            Search::Idle => self.attempt.as_ref().is_some_and(|attempt| attempt.search.is_some()),
            Search::Running => true,
            Search::Ended => false,
        }
    }

    /// Searches about so many `nodes`. That may bring the next puzzle, a reply or a hint.
    pub fn step(&mut self, nodes: u64) {
        match (self.search, &mut self.attempt) {
            (Search::Idle, Some(attempt)) => attempt.step(nodes),
            (Search::Running, _) => match self.puzzles.step(nodes) {
                Poll::Ready(Some(puzzle)) => {
                    (self.earlier, self.earlier_deeds) = (self.results(), self.deeds());
                    self.attempt = Some(Attempt::new(puzzle, self.solver.clone()));
                    self.search = Search::Idle;
                }
                Poll::Ready(None) => self.search = Search::Ended,
                Poll::Pending => {}
            },
            _ => {}
        }
    }

    /// Whether there will be no more puzzles.
    pub fn has_ended(&self) -> bool {
        self.search == Search::Ended
    }

    /// Whether the puzzle on the board is the last that was asked for.
    pub fn is_at_last(&self) -> bool {
        self.count.is_some_and(|count| self.results().set >= count)
    }

    /// The latest puzzle.
    pub fn puzzle(&self) -> Option<&Puzzle> {
        self.attempt.as_ref().map(|attempt| &attempt.puzzle)
    }

    /// The game on the board, once there is a puzzle.
    pub fn game(&self) -> Option<&Game> {
        self.attempt.as_ref().map(|attempt| &attempt.game)
    }

    /// How the puzzle stands, or `None` between puzzles.
    pub fn phase(&self) -> Option<Phase> {
        self.current().map(|attempt| attempt.phase)
    }

    /// The sentences about the latest request, in order.
    pub fn remarks(&self) -> &[Message] {
        self.current().map_or(&[], |attempt| &attempt.remarks)
    }

    /// What the coach draws on the board.
    pub fn marks(&self) -> Marks {
        self.current().map(Attempt::marks).unwrap_or_default()
    }

    /// The results so far, with the puzzle on the board.
    pub fn results(&self) -> Results {
        let Some(attempt) = &self.attempt else { return self.earlier };
        let is_solved = attempt.phase == Phase::Solved;
        Results {
            set: self.earlier.set + 1,
            solved: self.earlier.solved + usize::from(is_solved),
            unaided: self.earlier.unaided + usize::from(is_solved && attempt.is_unaided),
        }
    }

    /// What the user has done so far, for the front end to keep.
    pub fn deeds(&self) -> Vec<Deed> {
        self.earlier_deeds
            .iter()
            .cloned()
            .chain(self.attempt.as_ref().and_then(Attempt::deed))
            .collect()
    }

    /// Tries `column`. The steps that follow answer it with the best defence, or refute it.
    ///
    /// # Errors
    /// If it is not the user's move, or the column cannot be played.
    pub fn play(&mut self, column: Column) -> Result<(), Refusal> {
        self.current_mut().ok_or(Refusal::ComputersTurn)?.play(column)
    }

    /// Asks for a hint: the idea of the puzzle first, and then the column.
    pub fn hint(&mut self) {
        self.current_mut().into_iter().for_each(Attempt::hint);
    }

    /// Shows the next move of a refutation.
    pub fn forward(&mut self) {
        self.current_mut().into_iter().for_each(|attempt| attempt.step_refutation(1));
    }

    /// Takes a move of a refutation off the board.
    pub fn back(&mut self) {
        self.current_mut().into_iter().for_each(|attempt| attempt.step_refutation(-1));
    }

    /// Takes back a wrong try and its refutation.
    pub fn retry(&mut self) {
        self.current_mut().into_iter().for_each(Attempt::retry);
    }

    /// Leaves the puzzle, solved or not, for the next.
    pub fn next_puzzle(&mut self) {
        if self.search == Search::Idle {
            self.search = if self.is_at_last() { Search::Ended } else { Search::Running };
        }
    }

    /// The puzzle in hand. There is none between puzzles.
    pub fn current(&self) -> Option<&Attempt> {
        self.attempt.as_ref().filter(|_| self.search == Search::Idle)
    }

    fn current_mut(&mut self) -> Option<&mut Attempt> {
        self.attempt.as_mut().filter(|_| self.search == Search::Idle)
    }
}
