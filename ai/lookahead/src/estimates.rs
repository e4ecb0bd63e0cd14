//! What each column is worth where that may not be provable.

use connect4_network::Chances;
use connect4_rules::{Column, Game, Position, Size};
use connect4_solver::{Analysis, Limits, Prover, Solver, Thinking, VERDICT_ONLY, reach};

use crate::{BestFirst, Branch, Estimate, Search, Wanted, Worth, deepen_in_steps};

/// The nodes of the first round, and their growth by round.
const FIRST_ROUND_NODES: u64 = 1 << 10;
const ROUND_GROWTH: u64 = 4;

/// The [`Worth`] of each column of a position, on a board of any size.
///
/// ```
/// use connect4_lookahead::{Estimates, Worth};
/// use connect4_solver::{Column, Limits, Position, Solver, Verdict};
///
/// let position = Position::from_moves("9x8".parse()?, "4455")?;
/// let estimates = Estimates::start(&Solver::new(), &position, &Limits::none()).finish();
/// assert_eq!(estimates.get(Column::new(5)), Some(Worth::Proved(Verdict::Win)));
/// assert!(matches!(estimates.get(Column::new(8)), Some(Worth::Estimated(_))));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
pub struct Estimates {
    /// Each legal move, the best first: its worth, and the line that begins with it.
    moves: Vec<(Worth, Vec<Column>)>,
    size: Size,
    is_learned: bool,
    nodes: u64,
}

impl Estimates {
    /// The nodes of a search that has no limit on time or nodes.
    pub const DEFAULT_NODES: u64 = 200_000;

    /// Estimates by the network of `solver`, in turns with its book and its exact search. Without a
    /// limit on time or nodes, it takes 200,000 nodes.
    ///
    /// It uses the solver's threads only under a time limit, so that a count of nodes repeats.
    pub fn start(solver: &Solver, position: &Position, limits: &Limits) -> Thinking<Estimates> {
        Estimates::think(solver, position, limits, true)
    }

    /// As [`Estimates::start`], with no book and no exact search. What the estimating search itself
    /// sees through to the end is still proved.
    pub fn start_without_solver(
        solver: &Solver,
        position: &Position,
        limits: &Limits,
    ) -> Thinking<Estimates> {
        Estimates::think(solver, position, limits, false)
    }

    /// Either of the two, for a `game` that may have ended or have other rules. It then has no moves.
    pub fn start_in(
        game: &Game,
        solver: &Solver,
        limits: &Limits,
        proves: bool,
    ) -> Thinking<Estimates> {
        match game.position() {
            Some(position) => Estimates::think(solver, &position, limits, proves),
            None => Thinking::finished(Estimates::without_moves(game.size())),
        }
    }

    /// No estimate of any move.
    pub const fn without_moves(size: Size) -> Estimates {
        Estimates { moves: Vec::new(), size, is_learned: false, nodes: 0 }
    }

    /// The worth of `column`, or `None` if it cannot be played.
    pub fn get(&self, column: Column) -> Option<Worth> {
        self.ranked().find_map(|(other, worth)| (other == column).then_some(worth))
    }

    /// The worth of each column from the left.
    pub fn columns(&self) -> impl Iterator<Item = Option<Worth>> + Clone {
        self.size.columns().map(|column| self.get(column))
    }

    /// Each legal move and its worth, the best first.
    pub fn ranked(&self) -> impl Iterator<Item = (Column, Worth)> + Clone {
        self.moves.iter().map(|(worth, line)| (line[0], *worth))
    }

    /// The move `column`, and the play that the search expects after it. None of it is proved.
    pub fn line(&self, column: Column) -> &[Column] {
        let mut lines = self.moves.iter().map(|(_, line)| &line[..]);
        lines.find(|line| line[0] == column).unwrap_or_default()
    }

    /// The [line](Estimates::line) of the best move.
    pub fn best_line(&self) -> &[Column] {
        self.moves.first().map_or(&[], |(_, line)| line)
    }

    /// Whether the figures are the network's. Otherwise they are from the hand-written evaluation, and
    /// only their order means much.
    pub const fn is_learned(&self) -> bool {
        self.is_learned
    }

    /// Whether every move is proved.
    pub fn are_proved(&self) -> bool {
        self.ranked().all(|(_, worth)| matches!(worth, Worth::Proved(_)))
    }

    /// The nodes of both searches.
    pub const fn nodes(&self) -> u64 {
        self.nodes
    }

    /// Takes in all that `analysis` has proved about the same position.
    pub fn learn(&mut self, analysis: &Analysis) {
        for (worth, line) in &mut self.moves {
            if let (Worth::Estimated(estimate), Some(solution)) = (*worth, analysis.get(line[0])) {
                let bounded = Worth::Estimated(estimate.within(solution));
                *worth = solution.verdict().map_or(bounded, Worth::Proved);
            }
        }
        self.moves.sort_by(|(a, _), (b, _)| b.points().total_cmp(&a.points()));
    }

    fn think(
        solver: &Solver,
        root: &Position,
        limits: &Limits,
        proves: bool,
    ) -> Thinking<Estimates> {
        let solver = if limits.time().is_some() { solver.clone() } else { solver.with_threads(1) };
        let Some(search) = BestFirst::for_solver(&solver, root, Wanted::EveryColumn) else {
            return Thinking::finished(Estimates::without_moves(root.size()));
        };
        let (root, mut limits) = (*root, limits.clone());
        if !limits.bounds_effort() {
            limits = limits.with_nodes(Estimates::DEFAULT_NODES);
        }
        Thinking::new(Estimates::of(&search, &solver, root.size()), |progress| async move {
            let prover = Prover::start(&solver, &progress.counter, &limits);
            Estimates::refine(search, &prover, &root, proves, |it| progress.report(it)).await
        })
    }

    /// [`Estimates::start_without_solver`] as a part of another job, within the limits of `prover`.
    pub async fn find(prover: &Prover<'_>, root: &Position) -> Estimates {
        match BestFirst::for_solver(&prover.solver().with_threads(1), root, Wanted::EveryColumn) {
            Some(search) => Estimates::refine(search, prover, root, false, drop).await,
            None => Estimates::without_moves(root.size()),
        }
    }

    async fn refine(
        mut search: BestFirst,
        prover: &Prover<'_>,
        root: &Position,
        proves: bool,
        mut report: impl FnMut(Estimates),
    ) -> Estimates {
        let (mut analyses, mut round_nodes) = (Vec::new(), FIRST_ROUND_NODES);
        loop {
            if proves {
                let part = prover.fraction(1, 2).at_most(reach::share(root, round_nodes));
                let analysis = part.analyze(root, VERDICT_ONLY, |_| ()).await;
                let verdicts = analysis.iter().filter_map(|(it, own)| Some((it, own.verdict()?)));
                verdicts.for_each(|(column, verdict)| search.learn(column, verdict));
                analyses.push(analysis);
            }
            let now = |search: &BestFirst| {
                let mut estimates = Estimates::of(search, prover.solver(), root.size());
                // The last round may be too short to prove again what an earlier one did.
                analyses.iter().for_each(|analysis| estimates.learn(analysis));
                Estimates { nodes: prover.nodes(), ..estimates }
            };
            let part = prover.remaining().at_most(round_nodes);
            deepen_in_steps(&mut search, prover.counter(), &part, |it| report(now(it))).await;
            let estimates = now(&search);
            if estimates.are_proved() || prover.is_spent() {
                return estimates;
            }
            round_nodes = round_nodes.saturating_mul(ROUND_GROWTH);
        }
    }

    fn of(search: &BestFirst, solver: &Solver, size: Size) -> Estimates {
        let is_learned = solver.network_for(size).is_some();
        Estimates { moves: moves_of(search, size), size, is_learned, nodes: 0 }
    }
}

/// The best move was searched deepest, so no other may look as good, nor round to the same figure.
fn moves_of(search: &BestFirst, size: Size) -> Vec<(Worth, Vec<Column>)> {
    let worth = |branch: Branch| {
        branch.proof.map_or(Worth::Estimated(calibrated(branch.chances, size)), Worth::Proved)
    };
    let branches = search.branches().into_iter();
    let mut moves: Vec<_> = branches.map(|it| (worth(it), search.line(it.column))).collect();
    if let Worth::Estimated(best) = moves[0].0 {
        for (worth, _) in &mut moves[1..] {
            if let Worth::Estimated(estimate) = worth {
                *estimate = best.just_below().min(*estimate);
            }
        }
    }
    moves.sort_by(|(a, _), (b, _)| b.points().total_cmp(&a.points()));
    moves
}

/// A move's mean includes the worse replies that were tried, which draws it towards even and flatters
/// the mover. These numbers undo that. They were fitted to solved positions from games on eight sizes,
/// where the search proved to deserve more trust on a small board.
fn calibrated(Chances { win, draw, loss }: Chances, size: Size) -> Estimate {
    const FLATTERY: f32 = 0.05;
    let power = (88.0 / size.area() as f32).clamp(1.45, 2.1);
    let logits = [(win, -FLATTERY), (draw, 0.0), (loss, FLATTERY)]
        .map(|(chance, shift)| power * (libm::logf(chance + 1e-5) + shift));
    Estimate::new(Chances::from_logits(logits).points())
}
