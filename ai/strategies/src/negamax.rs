use std::sync::LazyLock;

use connect4_lookahead::{BestFirst, Lookahead, Search, Wanted, deepen_in_steps};
use connect4_rules::{Column, Game, Position};
use connect4_solver::{EXACT, Prover, Solvable, VERDICT_ONLY, reach};
use fastrand::Rng;

use crate::{Choice, Limits, Solver, StrategyError, Thinking, Verdict, proved, variant};

/// The nodes that the estimating search gets in the first round, and their growth by round.
const FIRST_ROUND_NODES: u64 = 1 << 8;
const ROUND_GROWTH: u64 = 4;
/// With no limit on time or nodes, the solver runs alone after a round of this length. The
/// lookahead has a fair move ready by then in case of a stop, and more would only delay the proof.
const LAST_ROUND_NODES: u64 = 1 << 16;

/// The limit in PopOut and on the cylinder, if there is none: some seconds of search.
const VARIANT_NODES: u64 = 30_000_000;

/// Plays perfectly when it can finish its search, and soundly when it cannot.
///
/// The exact [`Solver`] takes turns with a search that looks ever deeper and estimates
/// what lies beyond, by the solver's [network](Solver::network_for) if it has one for the board. If
/// limits end the call before the score is exact, [`Choice::score`] is `None`, and the move is one that
/// is proved to win, or else that of the deepest search. Whatever the limits, it takes a win in one,
/// and does not allow one if it can help it. Of equal proved moves it takes the one nearest the centre,
/// then the left one.
///
/// With no limit on time, nodes or depth, it searches for as long as a proof takes where it
/// [can finish](Negamax::can_finish). Elsewhere it gives up after some seconds' worth of nodes, unless
/// the solver has a [proof](Solver::with_proof) to keep to. In PopOut and on the cylinder, playouts
/// take the place of the estimates, and a depth is refused.
///
/// ```
/// use connect4_strategies::{Limits, Negamax, Position, Size, Solver, Strategy};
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

    /// Whether a search of `position` with no limits always ends in a proof: whether its empty cells
    /// and open columns together are no more than those of the empty 7x6 board. Lines of more
    /// than four count as four more cells.
    pub fn can_finish(position: &Position) -> bool {
        reach::is_solvable(position)
    }

    pub(crate) const fn solver(&self) -> &Solver {
        &self.solver
    }

    /// `limits`, with a node limit added if they would let a search of `position` run for ever.
    pub(crate) fn finite(&self, limits: &Limits, position: &Position) -> Limits {
        let finite = reach::finite(limits, position);
        let has_network = self.solver.network_for(position.size()).is_some();
        // A node of the network takes as long as ten others.
        if has_network && !limits.bounds_effort() { finite.fraction(1, 10) } else { finite }
    }

    /// Whether its solver has a proof that serves where it could not finish a search.
    pub(crate) fn keeps_to_proof(&self, position: &Position) -> bool {
        !reach::is_solvable(position) && proved::is_covered(&self.solver, position)
    }

    /// The depth limit, unless it lies beyond the end of the game.
    pub(crate) fn horizon(&self, position: &Position, limits: &Limits) -> Option<usize> {
        let empty = position.size().area() - position.move_count();
        self.depth.into_iter().chain(limits.depth()).min().filter(|&depth| depth < empty)
    }

    fn think(
        &self,
        position: &Position,
        limits: &Limits,
    ) -> Result<Thinking<Choice>, StrategyError> {
        self.think_among(position, position.size().columns_from_center(), limits)
    }

    pub(crate) fn think_in_variant(
        &self,
        game: &Game,
        limits: &Limits,
    ) -> Result<Thinking<Choice>, StrategyError> {
        if self.depth.or(limits.depth()).is_some() {
            game.rules().require_standard("a limit on the depth")?;
        }
        let limits =
            if limits.bounds_effort() { limits } else { &limits.clone().with_nodes(VARIANT_NODES) };
        let rng = Rng::with_seed(crate::seed_for_move(0, game));
        Ok(variant::prove_or_play_out(&self.solver, game, game.subject().moves(), limits, rng))
    }

    /// Of equal moves, chooses the one that comes first in `columns`.
    pub(crate) fn think_among(
        &self,
        position: &Position,
        columns: impl Iterator<Item = Column>,
        limits: &Limits,
    ) -> Result<Thinking<Choice>, StrategyError> {
        let horizon = self.horizon(position, limits);
        let lookahead = Lookahead::among(position, columns, horizon.unwrap_or(usize::MAX))
            .ok_or(StrategyError::GameOver)?;
        if horizon.is_some() {
            return Ok(lookahead.think(limits));
        }
        let (own, position, limits) = (self.clone(), *position, limits.clone());
        Ok(Thinking::new(lookahead.choice(), |progress| async move {
            let prover = Prover::start(&own.solver, &progress.counter, &limits);
            if own.keeps_to_proof(&position)
                && !lookahead.is_finished()
                && let Some(column) =
                    proved::column(&prover.fraction(3, 4), &position, &lookahead.columns()).await
            {
                return Choice::new(column).with_nodes(prover.nodes());
            }
            let prover = prover.with_limits(&own.finite(&prover.remaining(), &position));
            prove_or_estimate(&prover, lookahead, |so_far| progress.report(so_far)).await
        }))
    }
}

/// Runs the solver and the lookahead in alternation, until one has a proof or the budget is spent.
///
/// Both keep what they learn, so short rounds waste little, and a stop at any moment finds a move
/// that has had its share of the effort.
pub(crate) async fn prove_or_estimate(
    prover: &Prover<'_>,
    lookahead: Lookahead,
    mut report: impl FnMut(Choice),
) -> Choice {
    let (position, columns) = (*lookahead.position(), lookahead.columns());
    let is_limited = prover.remaining().bounds_effort();
    if lookahead.is_finished() {
        return lookahead.choice().with_nodes(prover.nodes());
    }
    let has_network = prover.solver().network_for(position.size()).is_some();
    // Most positions of a small board are proved in the first round, and never need the network.
    let mut search = LazyLock::new(|| match guided(prover.solver(), &position) {
        Some(search) => Box::new(search) as Box<dyn Search>,
        None => Box::new(lookahead),
    });
    // A move that is proved to win, while the solver still looks for the quickest.
    let (mut winner, mut round_nodes) = (None, FIRST_ROUND_NODES);
    loop {
        // The solver leaves half of the last nodes, so that the other search gets some.
        let half_of_rest = prover.remaining().nodes().map_or(u64::MAX, |nodes| nodes.div_ceil(2));
        let share = reach::share(&position, round_nodes).min(half_of_rest);
        let part = prover.at_most(share);
        let known = part.solve(&position, EXACT, |_| ()).await;
        let floor = known.lower_bound();
        if (known.score().is_some() || floor.verdict() == Verdict::Win)
            && let Some(column) = part.first_to_reach(&position, &columns, floor).await
        {
            if known.score().is_some() {
                return Choice::new(column).with_score(floor).with_nodes(prover.nodes());
            }
            winner = Some(Choice::new(column));
        }
        if winner.is_none() {
            // The lookahead runs on one thread while the solver's others wait, so it gets fewer nodes.
            let idle = if has_network { 1 } else { prover.solver().threads() as u64 };
            let part = prover.remaining().at_most(round_nodes.div_ceil(idle));
            deepen_in_steps(&mut **search, prover.counter(), &part, |it| report(it.choice())).await;
        }
        if winner.is_none() && has_network && is_limited {
            // The outcome of the likeliest move is proved far sooner than that of the position.
            let (column, part) = (search.choice().column(), prover.at_most(share));
            let solution = part.solve_move(&position, column, VERDICT_ONLY, |_| ()).await;
            match solution.and_then(|solution| solution.verdict()) {
                Some(Verdict::Win) => winner = Some(Choice::new(column)),
                Some(verdict) => search.learn(column, verdict),
                None => {}
            }
        }
        let choice = winner.clone().unwrap_or_else(|| search.choice());
        if prover.is_spent() || choice.score().is_some() {
            return choice.with_nodes(prover.nodes());
        }
        report(choice);
        let goes_on = is_limited || round_nodes < LAST_ROUND_NODES;
        round_nodes = if goes_on { round_nodes.saturating_mul(ROUND_GROWTH) } else { u64::MAX };
    }
}

/// The search by the network of `solver`, if it has one for this board.
pub(crate) fn guided(solver: &Solver, position: &Position) -> Option<BestFirst> {
    solver.network_for(position.size())?;
    BestFirst::for_solver(solver, position, Wanted::Best)
}

strategy_from_think!(Negamax);
