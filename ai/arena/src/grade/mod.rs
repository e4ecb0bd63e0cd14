//! A strategy against perfect play.

mod graded_move;
mod marks;
mod phase;
mod report;
mod values;

use connect4_rules::Game;
use connect4_solver::Judgement;
use connect4_strategies::{Limits, Solver, Strategy};
pub use graded_move::GradedMove;
pub use marks::Marks;
pub use phase::Phase;
pub use report::GradeReport;
pub use values::ValueMarks;

const WORST_KEPT: usize = 10;

/// How a strategy's moves compare with perfect ones.
///
/// Grade on positions from sensible games. After random play most positions hold a win in one, and
/// even [`Greedy`](connect4_strategies::Greedy) looks nearly perfect.
///
/// ```
/// use connect4_strategies::{Greedy, Level, Limits, Size, Solver};
/// use connect4_arena::{Grade, RandomPositions};
///
/// let (solver, limits) = (Solver::new(), Limits::none());
/// let sample = RandomPositions::new(Size::STANDARD, 20..=34, 1).nontrivial();
/// let games = sample.played_by(Level::new(5, solver.clone(), 2)?, 4, Limits::none());
/// let games: Vec<_> = games.take(50).collect::<Result<_, _>>()?;
///
/// let grade = Grade::of(&mut Greedy, games, &solver, &limits);
/// print!("{grade}");
/// assert_eq!(grade.total().positions(), 50);
/// assert!(grade.total().perfect() < 35);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Debug, Default)]
pub struct Grade {
    phases: [Marks; Phase::ALL.len()],
    total: Marks,
    worst: Vec<GradedMove>,
}

impl Grade {
    /// Grades `strategy` on each of `games` that [`GradedMove::of`] can grade.
    pub fn of(
        strategy: &mut dyn Strategy,
        games: impl IntoIterator<Item = Game>,
        solver: &Solver,
        limits: &Limits,
    ) -> Grade {
        let mut grade = Grade::default();
        for game in games.into_iter().take_while(|_| !limits.is_stopped()) {
            if let Some(graded) = GradedMove::of(strategy, &game, solver, limits) {
                grade.add(graded);
            }
        }
        grade
    }

    /// Counts one more move.
    pub fn add(&mut self, graded: GradedMove) {
        self.phases[Phase::of(graded.game()) as usize].add(&graded);
        self.total.add(&graded);
        if graded.judgement() != Judgement::Best && graded.answer().is_ok() {
            let place = self.worst.partition_point(|worse| worse.shortfall() >= graded.shortfall());
            self.worst.insert(place, graded);
            self.worst.truncate(WORST_KEPT);
        }
    }

    /// The counts for one phase.
    pub const fn phase(&self, phase: Phase) -> Marks {
        self.phases[phase as usize]
    }

    /// The counts for all phases together.
    pub const fn total(&self) -> Marks {
        self.total
    }

    /// The ten worst legal moves, the worst first: by the verdict lost, then by the score lost.
    pub fn worst(&self) -> &[GradedMove] {
        &self.worst
    }
}
