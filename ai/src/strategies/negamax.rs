use connect4_rules::{Column, Position};

use super::{lookahead::Lookahead, prover::Prover, reach};
use crate::{Choice, Limits, Solver, Strategy, StrategyError, limits::Budget};

/// The nodes of the solver's first turn, and the factor by which each turn is longer.
const FIRST_TURN: u64 = 1 << 10;
const TURN_GROWTH: u64 = 4;
/// With no time or node limit, the solver's turn after one of this length is endless: the lookahead
/// by then has a fair move ready for a stop, and more would only delay the proof.
const LAST_SHARED_TURN: u64 = 1 << 18;

/// Plays perfectly when it can finish its search, and soundly when it cannot.
///
/// The exact [`Solver`] takes turns with an alpha-beta search that looks ever deeper and estimates
/// what lies beyond. If limits end the call before either has a proof, the move comes from the
/// deepest search, and [`Choice::score`] is `None`. Whatever the limits, it takes a win in one,
/// and does not allow one if it can help it.
///
/// With no limit on time, nodes or depth, it searches for as long as a proof takes where it
/// [can finish](Negamax::can_finish). Elsewhere it gives up after some seconds' worth of nodes.
///
/// ```
/// use connect4_ai::{Limits, Negamax, Position, Size, Solver, Strategy};
///
/// let position = Position::from_moves("9x7".parse()?, "4455")?;
/// let choice = Negamax::new(Solver::new()).with_depth(6).choose(&position, &Limits::none())?;
/// assert_eq!(choice.column().number(), 6);
/// assert_eq!(choice.score().unwrap().moves_to_win(&position), Some(2));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug, Default)]
pub struct Negamax {
    solver: Solver,
    depth: Option<usize>,
}

impl Negamax {
    /// A player that uses the table, threads and book of `solver`.
    pub const fn new(solver: Solver) -> Negamax {
        Negamax { solver, depth: None }
    }

    /// Looks no more than `depth` plies ahead, plus a win in one at the end of each line; 0 counts
    /// as 1. The solver and its book are then used only if the board fills within that depth.
    #[must_use]
    pub fn with_depth(self, depth: usize) -> Negamax {
        Negamax { depth: Some(depth), ..self }
    }

    /// Whether a search of `position` with no limits always ends in a proof: whether the position
    /// has no more room left than the empty 7x6 board.
    pub fn can_finish(position: &Position) -> bool {
        reach::is_solvable(position)
    }

    pub(super) const fn solver(&self) -> &Solver {
        &self.solver
    }

    /// The depth limit, unless it lies beyond the end of the game.
    pub(super) fn horizon(&self, position: &Position, limits: &Limits) -> Option<usize> {
        let empty = position.size().area() - position.move_count();
        self.depth.into_iter().chain(limits.depth()).min().filter(|&depth| depth < empty)
    }

    /// Of equal moves, chooses the one that comes first in `columns`.
    pub(super) fn choose_among(
        &self,
        position: &Position,
        columns: impl Iterator<Item = Column>,
        limits: &Limits,
    ) -> Result<Choice, StrategyError> {
        let horizon = self.horizon(position, limits);
        let mut lookahead = Lookahead::new(
            position,
            columns.map(|column| (column, 0)),
            horizon.unwrap_or(usize::MAX),
        )?;
        if horizon.is_some() {
            lookahead.deepen(limits);
            return Ok(lookahead.choice());
        }
        Ok(self.take_turns(position, lookahead, &reach::finite(limits, position)))
    }

    /// Both searches keep what they learn, so short turns waste little, and a stop at any moment
    /// finds a move that has had its share of the effort.
    fn take_turns(&self, position: &Position, mut lookahead: Lookahead, limits: &Limits) -> Choice {
        let (budget, columns) = (Budget::start(limits), lookahead.columns());
        let is_limited = limits.time().is_some() || limits.nodes().is_some();
        // Where a proof is likely, the estimate is only insurance. It has one thread to the
        // solver's many, and must not keep them waiting.
        let ratio = self.solver.threads() as u64 * if reach::is_solvable(position) { 4 } else { 1 };
        let (mut turn, mut solver_nodes) = (FIRST_TURN, 0);
        while !lookahead.is_finished() {
            let remaining = budget.remaining(solver_nodes + lookahead.nodes());
            // Half of the last nodes are kept for the lookahead, lest it get none.
            let share = remaining.nodes().map_or(turn, |nodes| turn.min(nodes / 2));
            let mut prover = Prover::start(&self.solver, &remaining.with_nodes(share));
            let proved = prover.best_move(position, &columns);
            solver_nodes += prover.nodes();
            let spent = solver_nodes + lookahead.nodes();
            if let Some(choice) = proved {
                return choice.with_nodes(spent);
            }
            lookahead.deepen(&reach::capped(budget.remaining(spent), turn.div_ceil(ratio)));
            if budget.is_spent(solver_nodes + lookahead.nodes()) {
                break;
            }
            let is_shared = is_limited || turn < LAST_SHARED_TURN;
            turn = if is_shared { turn.saturating_mul(TURN_GROWTH) } else { u64::MAX };
        }
        lookahead.choice().with_nodes(solver_nodes + lookahead.nodes())
    }
}

/// Of equal moves it takes the one nearest the centre, then the left one.
impl Strategy for Negamax {
    fn choose(&mut self, position: &Position, limits: &Limits) -> Result<Choice, StrategyError> {
        self.choose_among(position, position.size().columns_from_center(), limits)
    }
}
