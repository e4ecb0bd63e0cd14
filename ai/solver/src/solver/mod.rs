//! The exact solver's public face. The search itself is in `connect4-search`.

mod analysis;
mod builder;
mod prover;
mod results;
mod variants;

use std::{ops::RangeInclusive, sync::Arc};

pub use analysis::Analysis;
pub use builder::{SolverBuilder, SolverError};
use connect4_network::{CostNetwork, Network};
use connect4_rules::{Move, Position, Size};
use connect4_search::{BookProbe, Bounds, Candidate, Settings, Table};
pub use prover::Prover;
pub use results::{BestLine, Solution};

use crate::{
    Book, Choice, Goal, Limits, Proof, Score, Solvable, Subject, Thinking,
    book::from_discs,
    limits::Budget,
    thinking::{NodeCounter, block_on},
};

/// More threads than this on one position would only take memory.
const MAX_THREADS: usize = 256;

/// The search window for the exact score.
pub const EXACT: RangeInclusive<i8> = -i8::MAX..=i8::MAX;
/// The search window for win, draw or loss.
pub const VERDICT_ONLY: RangeInclusive<i8> = -1..=1;

/// The exact solver, for boards of every size.
///
/// It is asked about a [`Position`], or about a [`Game`](crate::Game) under any rules.
///
/// Clones are cheap and share one table, and any number of threads may call one solver at once.
/// When limits end a call early it returns the bounds that it proved, and what it learned speeds
/// up the next call.
///
/// ```
/// use connect4_solver::{Limits, Position, Score, Size, Solver};
///
/// let solver = Solver::new();
/// let position = Position::from_moves(Size::STANDARD, "5554224333234511764415115")?;
/// assert_eq!(solver.score(&position), Score::new(4));
///
/// let hard = Position::new("9x7".parse()?);
/// let solution = solver.solve(&hard, &Limits::none().with_nodes(1000));
/// assert!(solution.lower_bound() < solution.upper_bound());
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug)]
pub struct Solver {
    table: Arc<Table>,
    variants: Arc<variants::Tables>,
    /// The size of the table, in bytes.
    memory: usize,
    book: Option<Book>,
    proof: Option<Proof>,
    network: Option<Network>,
    guide: Option<CostNetwork>,
    threads: usize,
    portable: bool,
}

impl Solver {
    /// A solver with one thread, a table of 64 MB and the standard book and networks.
    ///
    /// # Panics
    /// If the machine is out of memory. [`Solver::builder`] reports that as an error.
    pub fn new() -> Solver {
        Solver::builder().build().expect("memory for the default table")
    }

    /// Chooses the memory, threads and book.
    pub fn builder() -> SolverBuilder {
        SolverBuilder::default()
    }

    /// As [`Solver::builder`], but with no book, network or guide until they are given. A program
    /// that makes its solvers only in this way contains none of them.
    pub const fn builder_without_book() -> SolverBuilder {
        SolverBuilder::without_book()
    }

    /// A solver that shares this one's table, and puts `threads` threads on each position.
    #[must_use]
    pub fn with_threads(&self, threads: usize) -> Solver {
        Solver { threads: threads.clamp(1, MAX_THREADS), ..self.clone() }
    }

    /// A solver that shares this one's table, and consults `book`. It suits a program that starts
    /// solving while its book is still being downloaded.
    #[must_use]
    pub fn with_book(&self, book: Book) -> Solver {
        Solver { book: Some(book), ..self.clone() }
    }

    /// A solver that shares this one's table, and has `network`. It too may arrive late.
    #[must_use]
    pub fn with_network(&self, network: Network) -> Solver {
        Solver { network: Some(network), ..self.clone() }
    }

    /// A solver that shares this one's table, and orders its moves by `guide`. No score depends on it.
    #[must_use]
    pub fn with_guide(&self, guide: CostNetwork) -> Solver {
        Solver { guide: Some(guide), ..self.clone() }
    }

    /// A solver that shares this one's table, and trusts `proof` as it does a book. Its players keep to
    /// the proof where they cannot solve.
    #[must_use]
    pub fn with_proof(&self, proof: Proof) -> Solver {
        Solver { proof: Some(proof), ..self.clone() }
    }

    /// A solver that shares this one's table, and has no book or proof.
    #[must_use]
    pub fn without_books(&self) -> Solver {
        Solver { book: None, proof: None, ..self.clone() }
    }

    /// A solver that shares this one's table, and has no book, proof or network.
    #[must_use]
    pub fn plain(&self) -> Solver {
        Solver { network: None, guide: None, ..self.without_books() }
    }

    /// The proof that it trusts.
    pub const fn proof(&self) -> Option<&Proof> {
        self.proof.as_ref()
    }

    /// The network that orders the moves of its search on a board of `size`, if it has one for there.
    pub fn guide_for(&self, size: Size) -> Option<&CostNetwork> {
        self.guide.as_ref().filter(|_| size.connect() == Size::STANDARD.connect())
    }

    /// The number of threads that work on one position.
    pub const fn threads(&self) -> usize {
        self.threads
    }

    /// The book that it consults.
    pub const fn book(&self) -> Option<&Book> {
        self.book.as_ref()
    }

    /// The network by which its players estimate what it cannot prove on a board of `size`, if it
    /// has one that plays there. No score depends on it.
    pub fn network_for(&self, size: Size) -> Option<&Network> {
        self.network.as_ref().filter(|network| network.plays(size))
    }

    /// The exact score, however long that takes.
    pub fn score(&self, position: &Position) -> Score {
        self.solve(position, &Limits::none()).lower
    }

    /// The exact score, or bounds on it if `limits` run out.
    pub fn solve(&self, position: &impl Solvable, limits: &Limits) -> Solution {
        let subject = position.subject();
        self.solve_window(&subject, EXACT, &subject.finite(limits))
    }

    /// As [`Solver::solve`], but sooner if `guess` is the score. A wrong guess only costs time.
    pub fn solve_with_guess(&self, position: &Position, guess: Score, limits: &Limits) -> Solution {
        let (budget, guess) =
            (Budget::start(limits), guess.value().clamp(1 - i8::MAX, i8::MAX - 1));
        let known = self.solve_position(position, guess - 1..=guess + 1, limits);
        let Some(open) = known.open_part(&EXACT) else { return known };
        known.merged(self.solve_position(position, open, &budget.remaining(known.nodes)))
    }

    /// Win, draw or loss, which is found sooner than the score: see [`Solution::verdict`].
    pub fn solve_verdict(&self, position: &impl Solvable, limits: &Limits) -> Solution {
        let subject = position.subject();
        self.solve_window(&subject, VERDICT_ONLY, &subject.finite(limits))
    }

    /// The score of a column or any move, for the side that plays it. `None` if it cannot be played.
    pub fn solve_move(
        &self,
        position: &impl Solvable,
        chosen: impl Into<Move>,
        limits: &Limits,
    ) -> Option<Solution> {
        self.ask(position, limits, async |prover, it| {
            prover.solve_move(it, chosen, EXACT, |_| ()).await
        })
    }

    /// The score of every move. `limits` are for all moves together.
    pub fn analyze(&self, position: &impl Solvable, limits: &Limits) -> Analysis {
        self.ask(position, limits, async |prover, it| prover.analyze(it, EXACT, |_| ()).await)
    }

    /// Win, draw or loss for every move. `limits` are for all moves together.
    pub fn analyze_verdicts(&self, position: &impl Solvable, limits: &Limits) -> Analysis {
        self.ask(position, limits, async |prover, it| {
            prover.analyze(it, VERDICT_ONLY, |_| ()).await
        })
    }

    /// A perfect move with its score: of equal moves, the one nearest the centre, then the left
    /// one. `None` if the board is full or `limits` run out.
    pub fn best_move(&self, position: &impl Solvable, limits: &Limits) -> Option<Choice> {
        self.ask(position, limits, async |prover, it| prover.best_move(it).await)
    }

    /// Perfect play to the end of the game, or as far as `limits` allow.
    pub fn best_line(&self, position: &impl Solvable, limits: &Limits) -> BestLine {
        self.ask(position, limits, async |prover, it| prover.best_line(it).await)
    }

    /// Runs a `job` to its end.
    fn ask<T>(
        &self,
        position: &impl Solvable,
        limits: &Limits,
        job: impl AsyncFnOnce(Prover, &Subject) -> T,
    ) -> T {
        let (subject, counter) = (position.subject(), NodeCounter::endless());
        block_on(job(Prover::start(self, &counter, &subject.finite(limits)), &subject))
    }

    /// What a job in steps takes with it.
    fn pack(&self, position: &impl Solvable, limits: &Limits) -> (Solver, Subject, Limits) {
        let subject = position.subject().into_owned();
        let limits = subject.finite(limits);
        (self.clone(), subject, limits)
    }

    /// [`Solver::solve`], in steps.
    pub fn start_solve(&self, position: &impl Solvable, limits: &Limits) -> Thinking<Solution> {
        let (solver, subject, limits) = self.pack(position, limits);
        Thinking::new(subject.unsearched(), |shared| async move {
            let prover = Prover::start(&solver, &shared.counter, &limits);
            prover.solve(&subject, EXACT, |so_far| shared.report(so_far)).await
        })
    }

    /// [`Solver::analyze`], in steps. The moves take turns, so the easy ones are known first.
    pub fn start_analysis(&self, position: &impl Solvable, limits: &Limits) -> Thinking<Analysis> {
        let (solver, subject, limits) = self.pack(position, limits);
        Thinking::new(Analysis::new(&subject), |shared| async move {
            let prover = Prover::start(&solver, &shared.counter, &limits);
            prover.analyze(&subject, EXACT, |so_far| shared.report(so_far.clone())).await
        })
    }

    /// [`Solver::best_line`], in steps. The line is empty until the last of them.
    pub fn start_best_line(&self, position: &impl Solvable, limits: &Limits) -> Thinking<BestLine> {
        let (solver, subject, limits) = self.pack(position, limits);
        let empty = BestLine { moves: Vec::new(), solution: subject.unsearched(), complete: false };
        Thinking::new(empty, |shared| async move {
            Prover::start(&solver, &shared.counter, &limits).best_line(&subject).await
        })
    }

    /// Takes into its table what another solver has proved about `position`. It is trusted, as a book is.
    pub fn remember(&self, position: &Position, solution: Solution) {
        let [lower, upper] = [solution.lower, solution.upper].map(|it| it.value().into());
        connect4_search::remember(position, Bounds { lower, upper }, solution.nodes, &self.table);
    }

    /// The moves of `goal` that need a search, in the order in which the search would try them.
    pub fn order(&self, goal: &Goal) -> Vec<Candidate> {
        let guides = self.guide_for(goal.position.size()).map(|it| it as _);
        let settings = Settings { guides, ..Settings::new(&self.table) };
        connect4_search::candidates(&goal.position, goal.score().value(), &settings)
    }

    /// Searches until the score is exact, or proved to lie at or beyond an end of `window`.
    fn solve_window(
        &self,
        subject: &Subject,
        window: RangeInclusive<i8>,
        limits: &Limits,
    ) -> Solution {
        match subject {
            Subject::Position(position) => self.solve_position(position, window, limits),
            Subject::Game(game) => {
                self.variants.solve((subject, game), window, self.memory, limits)
            }
        }
    }

    pub(crate) fn solve_position(
        &self,
        position: &Position,
        window: RangeInclusive<i8>,
        limits: &Limits,
    ) -> Solution {
        let book = self.book.as_ref().filter(|book| book.size() == position.size());
        if let Some(score) = book.and_then(|book| book.score(position)) {
            return Solution::exact(score);
        }
        if let Some(known) = self.proof.as_ref().map(|proof| proof.bounds(position))
            && known != position.subject().unsearched()
        {
            let search = |open| known.merged(self.search(position, open, book, limits));
            return known.open_part(&window).map_or(known, search);
        }
        let Some(floor) = book.and_then(|book| book.lower_bound(position)) else {
            return self.search(position, window, book, limits);
        };
        // The floor is often the score itself, so that is tested first.
        let (mut known, budget) = (position.subject().unsearched(), Budget::start(limits));
        known.lower = known.lower.max(floor);
        let just_above = floor.value()..=floor.value() + 1;
        let is_floor_wanted = (*window.start()..*window.end()).contains(&floor.value());
        for window in is_floor_wanted.then_some(just_above).into_iter().chain([window]) {
            if let Some(open) = known.open_part(&window) {
                known =
                    known.merged(self.search(position, open, book, &budget.remaining(known.nodes)));
            }
        }
        known
    }

    fn search(
        &self,
        position: &Position,
        window: RangeInclusive<i8>,
        book: Option<&Book>,
        limits: &Limits,
    ) -> Solution {
        let score = &|mover, opponent| Some(book?.score(&from_discs(mover, opponent)?)?.value());
        let budget = Budget::start(limits);
        let settings = Settings {
            book: book.map(|book| BookProbe { max_discs: book.most_discs(), score }),
            guides: self.guide_for(position.size()).map(|it| it as _),
            window,
            threads: self.threads,
            portable: self.portable,
            max_nodes: limits.nodes().unwrap_or(u64::MAX),
            is_stopped: &|| budget.is_spent(0),
            ..Settings::new(&self.table)
        };
        let (bounds, nodes) = connect4_search::solve(position, &settings);
        Solution {
            lower: Score::new(bounds.lower as i8),
            upper: Score::new(bounds.upper as i8),
            nodes,
        }
    }
}

impl Default for Solver {
    fn default() -> Solver {
        Solver::new()
    }
}
