//! What the solver proves about a game, as front ends show it: the answers of `solve`, `analyze`
//! and `best`.

mod answer;
mod findings;
pub mod wording;

pub(crate) use answer::decimal;
pub use answer::{ChoiceAnswer, EstimatesAnswer, GameAnswer, ScoresAnswer};
use connect4_ai::{Analysis, Limits, Score, Solution, Solver};
use connect4_rules::{Game, Move, Rules, Size};
pub use findings::{Analyzing, Findings};

/// The score that stands for a column that cannot be played.
pub const UNPLAYABLE: i16 = -1000;

/// Which scores are asked for.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Wanted {
    /// The score of each column, and not just that of the position.
    pub columns: bool,
    /// Only 1, 0 or -1, for a win, a draw or a loss.
    pub weak: bool,
}

/// The scores of one game, which may have ended, as far as they were proved.
///
/// ```
/// # use connect4_ai::{Game, Limits, Size, Solver};
/// # use connect4_session::scores::{Scores, Wanted};
/// let game = Game::from_moves(Size::STANDARD, "44533")?;
/// let wanted = Wanted { columns: true, weak: false };
/// let scores = Scores::find(&game, wanted, &Solver::new(), &Limits::none());
/// assert!(scores.values().flatten().eq([-4, -2, 2, 2, -2, -2, -2]));
/// assert!(scores.best_moves().map(|it| it.to_string()).eq(["3", "4"]));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug)]
pub struct Scores {
    size: Size,
    rules: Rules,
    wanted: Wanted,
    solution: Solution,
    /// `None` if the columns are not wanted, or the game has ended.
    analysis: Option<Analysis>,
    nodes: u64,
}

impl Scores {
    /// Searches for the `wanted` scores of `game` until they are exact or `limits` run out.
    pub fn find(game: &Game, wanted: Wanted, solver: &Solver, limits: &Limits) -> Scores {
        let (solution, analysis) = match Score::of_finished(game) {
            Some(score) => (Solution::exact(score), None),
            None if wanted.columns => {
                let analysis = if wanted.weak {
                    solver.analyze_verdicts(game, limits).weak()
                } else {
                    solver.analyze(game, limits)
                };
                (analysis.solution(), Some(analysis))
            }
            None if wanted.weak => (solver.solve_verdict(game, limits), None),
            None => (solver.solve(game, limits), None),
        };
        let solution = if wanted.weak { solution.weak() } else { solution };
        Scores { wanted, analysis, ..Scores::of_solution(game, solution) }
    }

    /// What a search in steps has proved about the position of `game`.
    pub fn of_solution(game: &Game, solution: Solution) -> Scores {
        let wanted = Wanted::default();
        Scores {
            size: game.size(),
            rules: game.rules(),
            wanted,
            solution,
            analysis: None,
            nodes: solution.nodes(),
        }
    }

    /// What a search in steps has proved about the columns of `game`.
    pub fn of_analysis(game: &Game, analysis: Analysis) -> Scores {
        let whole = Scores::of_solution(game, analysis.solution());
        Scores { wanted: Wanted { columns: true, weak: false }, analysis: Some(analysis), ..whole }
    }

    /// Also counts the `nodes` of earlier attempts at the same scores.
    #[must_use]
    pub fn after_nodes(self, nodes: u64) -> Scores {
        Scores { nodes: self.nodes + nodes, ..self }
    }

    /// The number of nodes that were searched.
    pub const fn nodes(&self) -> u64 {
        self.nodes
    }

    /// What was proved about the position itself.
    pub const fn solution(&self) -> Solution {
        self.solution
    }

    /// What was proved about the columns, if they were asked for and the game goes on.
    pub const fn analysis(&self) -> Option<&Analysis> {
        self.analysis.as_ref()
    }

    /// What was asked for: the bounds of each [move](Rules::moves), or else those of the position.
    /// A move that cannot be played has `None`.
    pub fn solutions(&self) -> impl Iterator<Item = Option<Solution>> {
        let own = (!self.wanted.columns).then_some(Some(self.solution));
        let columns = self.rules.moves(self.size).take_while(|_| self.wanted.columns);
        own.into_iter().chain(columns.map(|column| self.analysis.as_ref()?.get(column)))
    }

    /// The [solutions](Scores::solutions) as numbers: a score, [`UNPLAYABLE`], or `None` where the
    /// score is not proved.
    pub fn values(&self) -> impl Iterator<Item = Option<i16>> {
        self.solutions().map(|solution| match solution {
            Some(solution) => solution.score().map(|score| score.value().into()),
            None => Some(UNPLAYABLE),
        })
    }

    /// Whether all that was asked for is proved.
    pub fn are_exact(&self) -> bool {
        self.values().all(|value| value.is_some())
    }

    /// The best moves whose own score is proved, from the left.
    pub fn best_moves(&self) -> impl Iterator<Item = Move> {
        self.analysis.iter().flat_map(|analysis| {
            let proved = analysis.moves().filter(|(_, solution)| solution.score().is_some());
            proved.map(|(column, _)| column).filter(|&column| analysis.is_best(column))
        })
    }
}
