//! Which of the labelled positions a data set takes.

use connect4_solver::Analysis;
use connect4_strategies::Verdict;

/// The search is given up after so many positions in a row that are not wanted.
const PATIENCE: usize = 5000;
/// The same for those that were not solved, each of which has taken all its time.
const PATIENCE_FOR_UNSOLVED: usize = 50;

/// Takes labelled positions until it has enough.
#[derive(Clone, Debug)]
pub struct Selection {
    missing: usize,
    /// How many more losses, draws and wins it has room for.
    room: [usize; 3],
    is_critical: bool,
    passed_over: usize,
    unsolved_in_a_row: usize,
    unsolved: usize,
}

impl Selection {
    /// One that takes the first `count` that are solved.
    pub const fn new(count: usize) -> Selection {
        Selection {
            missing: count,
            room: [count; 3],
            is_critical: false,
            passed_over: 0,
            unsolved_in_a_row: 0,
            unsolved: 0,
        }
    }

    /// Takes as many wins as draws and as losses for the side to move. A lost position is never
    /// critical, so with [`critical`](Selection::critical) it is half wins and half draws.
    #[must_use]
    pub const fn balanced(self) -> Selection {
        let count = self.missing;
        let room = if self.is_critical {
            [0, count / 2, count.div_ceil(2)]
        } else {
            [(count + 1) / 3, count / 3, count.div_ceil(3)]
        };
        Selection { room, ..self }
    }

    /// Takes only positions in which some move loses the win or the draw. Call it before `balanced`.
    #[must_use]
    pub const fn critical(self) -> Selection {
        Selection { is_critical: true, ..self }
    }

    /// Whether the position of `analysis` is taken. It is `None` for one that was not solved.
    pub fn takes(&mut self, analysis: Option<&Analysis>) -> bool {
        let Some((analysis, verdict)) =
            analysis.and_then(|it| Some((it, it.solution().verdict()?)))
        else {
            self.unsolved += 1;
            self.unsolved_in_a_row += 1;
            return false;
        };
        let room = &mut self.room[(verdict.value() - Verdict::Loss.value()) as usize];
        let is_critical = || analysis.iter().any(|(_, it)| it.verdict() != Some(verdict));
        let is_taken = self.missing > 0 && *room > 0 && (!self.is_critical || is_critical());
        *room -= usize::from(is_taken);
        self.missing -= usize::from(is_taken);
        self.passed_over = if is_taken { 0 } else { self.passed_over + 1 };
        self.unsolved_in_a_row = 0;
        is_taken
    }

    /// Whether it has enough, or has given up.
    pub const fn is_finished(&self) -> bool {
        self.missing == 0 || self.passed_over >= PATIENCE || self.is_out_of_reach()
    }

    /// Whether it has given up because nothing is solved in time.
    pub const fn is_out_of_reach(&self) -> bool {
        self.unsolved_in_a_row >= PATIENCE_FOR_UNSOLVED
    }

    /// The number of positions that were not solved.
    pub const fn unsolved(&self) -> usize {
        self.unsolved
    }
}
