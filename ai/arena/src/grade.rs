use std::fmt;

use connect4_ai::{Judgement, Limits, Solver, Strategy};
use connect4_rules::{Game, text::count};

use crate::{GradedMove, Marks};

const WORST_KEPT: usize = 10;

/// How a strategy's moves compare with perfect ones.
///
/// Grade on positions from sensible games. After random play most positions hold a win in one, and
/// even [`Greedy`](connect4_ai::Greedy) looks nearly perfect.
///
/// ```
/// use connect4_ai::{Greedy, Level, Limits, Size, Solver};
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
    pub fn total(&self) -> Marks {
        self.total
    }

    /// The ten worst legal moves, the worst first: by the verdict lost, then by the score lost.
    pub fn worst(&self) -> &[GradedMove] {
        &self.worst
    }
}

/// Writes a table of the phases, a random player's figures, and the worst mistakes.
impl fmt::Display for Grade {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let total = self.total;
        writeln!(f, "Phase       Positions  Perfect  Keep the outcome")?;
        for phase in Phase::ALL {
            write_row(f, phase, self.phase(phase))?;
        }
        write_row(f, "all", total)?;
        if let Some(perfect) = total.random_perfect_share()
            && let Some(kept) = total.random_kept_outcome_share()
        {
            let (perfect, kept) = (percent(perfect), percent(kept));
            writeln!(
                f,
                "\nOf a random player's moves, {perfect} are perfect and {kept} keep the outcome."
            )?;
        } else if total.positions() > 0 {
            writeln!(
                f,
                "\nA random player has no figures here: some moves are too hard to solve."
            )?;
        }
        if total.forfeits() > 0 {
            writeln!(f, "\nIt made no legal move in {}.", count(total.forfeits(), "position"))?;
        }
        if !self.worst.is_empty() {
            writeln!(f, "\nWorst mistakes, with the score of each move:")?;
        }
        for graded in &self.worst {
            let Ok(played) = graded.answer() else { continue };
            let [played, best] = [played, graded.best()]
                .map(|(column, score)| format!("{column} ({}, {score})", score.verdict()));
            writeln!(f, "  played {played}, best {best} in {}", graded.game())?;
        }
        Ok(())
    }
}

fn write_row(f: &mut fmt::Formatter<'_>, name: impl fmt::Display, marks: Marks) -> fmt::Result {
    let positions = marks.positions();
    let [perfect, kept] = [marks.perfect(), marks.kept_outcome()].map(|moves| match positions {
        0 => "-".to_owned(),
        _ => percent(moves as f64 / positions as f64),
    });
    writeln!(f, "{name:<10}  {positions:>9}  {perfect:>7}  {kept:>16}")
}

fn percent(share: f64) -> String {
    format!("{:.1}%", 100.0 * share)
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
