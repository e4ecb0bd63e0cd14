use std::fmt;

use connect4_rules::Game;

use super::GradedMove;
use crate::{Judgement, Limits, Solver, Strategy};

const WORST_KEPT: usize = 10;

/// How a strategy's moves compare with perfect ones.
///
/// ```
/// use connect4_ai::{Grade, Greedy, Limits, RandomPositions, Size, Solver};
///
/// let games = RandomPositions::new(Size::STANDARD, 28..=34, 1).take(50);
/// let grade = Grade::of(&mut Greedy, games, &Solver::new(), &Limits::none());
/// assert_eq!(grade.total().positions(), 50);
/// assert!(grade.total().perfect() <= grade.total().kept_outcome());
/// ```
#[derive(Debug, Default)]
pub struct Grade {
    phases: [Marks; Phase::ALL.len()],
    worst: Vec<GradedMove>,
}

/// A third of the game, by how full the board is.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum Phase {
    /// Up to 13 discs on 7x6.
    Opening,
    /// 14 to 27 discs on 7x6.
    Middlegame,
    /// From 28 discs on 7x6.
    Endgame,
}

/// The counts of a [`Grade`], for one [`Phase`] or for all.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct Marks {
    positions: usize,
    perfect: usize,
    kept_outcome: usize,
    forfeits: usize,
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
        let (marks, judgement) =
            (&mut self.phases[Phase::of(graded.game()) as usize], graded.judgement());
        marks.positions += 1;
        marks.perfect += usize::from(judgement == Judgement::Best);
        marks.kept_outcome += usize::from(judgement != Judgement::Blunder);
        marks.forfeits += usize::from(graded.answer().is_err());
        if judgement != Judgement::Best && graded.answer().is_ok() {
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
    pub fn total(&self) -> Marks {
        let sum = |count: fn(&Marks) -> usize| self.phases.iter().map(count).sum();
        Marks {
            positions: sum(Marks::positions),
            perfect: sum(Marks::perfect),
            kept_outcome: sum(Marks::kept_outcome),
            forfeits: sum(Marks::forfeits),
        }
    }

    /// The ten worst legal moves, the worst first: by the verdict lost, then by the score lost.
    pub fn worst(&self) -> &[GradedMove] {
        &self.worst
    }
}

impl Phase {
    /// The phases, in the order in which they come.
    pub const ALL: [Phase; 3] = [Phase::Opening, Phase::Middlegame, Phase::Endgame];

    /// The phase that `game` is in.
    pub const fn of(game: &Game) -> Phase {
        match 3 * game.board().disc_count() / game.size().area() {
            0 => Phase::Opening,
            1 => Phase::Middlegame,
            _ => Phase::Endgame,
        }
    }
}

/// Writes `opening`, `middlegame` or `endgame`.
impl fmt::Display for Phase {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(match self {
            Phase::Opening => "opening",
            Phase::Middlegame => "middlegame",
            Phase::Endgame => "endgame",
        })
    }
}

impl Marks {
    /// The positions graded.
    pub const fn positions(&self) -> usize {
        self.positions
    }

    /// The moves that no other move outscores.
    pub const fn perfect(&self) -> usize {
        self.perfect
    }

    /// The moves, perfect ones included, after which perfect play ends as it would have before.
    pub const fn kept_outcome(&self) -> usize {
        self.kept_outcome
    }

    /// The positions in which the strategy made no legal move.
    pub const fn forfeits(&self) -> usize {
        self.forfeits
    }
}
