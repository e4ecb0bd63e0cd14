use std::{fmt, time::Duration};

use connect4_rules::{Color, Game};

use super::{Accuracy, MoveEstimate, MoveReview};
use connect4_solver::{Judgement, Prover, Solution, Solvable, reach};
use connect4_strategies::{Limits, Solver, Thinking};

/// However little is left of a whole game's limits, a move gets enough for the book and for short
/// tactics.
const LEAST_MOVE_TIME: Duration = Duration::from_millis(50);
const LEAST_MOVE_NODES: u64 = 10_000;

/// The moves of a game, judged against perfect play.
///
/// A judgement is proved: a move that the limits left unsettled is [`Unknown`](Judgement::Unknown).
/// If the solver has a network for the board, such a move has an [estimate](MoveReview::estimate).
///
/// ```
/// use connect4_solver::{Judgement};
/// use connect4_strategies::{Color, Column, Game, Limits, Size, Solver};
/// use connect4_coach::Review;
///
/// let game = Game::from_moves(Size::new(4, 4)?, "1212131")?;
/// let review = Review::of(&game, &Solver::new(), &Limits::none());
///
/// let turn = review.turning_point().unwrap();
/// assert_eq!((turn.number(), turn.color()), (6, Color::Yellow));
/// assert_eq!(turn.judgement(), Judgement::Blunder);
/// assert_eq!(turn.better(), Some(Column::new(0).into()));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
///
/// To show results as they arrive, review in steps:
///
/// ```
/// # use std::time::Duration;
/// # use connect4_strategies::{Game, Limits, Size, Solver};
/// # use connect4_coach::Review;
/// # let game = Game::from_moves(Size::new(4, 4)?, "1212131")?;
/// let limits = Limits::none().with_time(Duration::from_secs(20));
/// let mut thinking = Review::start_within(&game, &Solver::new(), &limits);
/// while !thinking.step(50_000) {
///     println!("{} moves to go", thinking.so_far().pending());
/// }
/// print!("{}", thinking.so_far());
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
pub struct Review {
    moves: Vec<MoveReview>,
    pending: usize,
}

impl Review {
    /// A review that has not searched yet. It already has the judgements that short tactics prove.
    pub fn new(game: &Game) -> Review {
        let (mut game, mut moves) = (game.clone(), Vec::new());
        for chosen in Vec::from_iter(game.history().rev()) {
            game.undo();
            moves.push(MoveReview::new(game.subject().into_owned(), game.to_move(), chosen));
        }
        moves.reverse();
        let mut review = Review { pending: moves.len(), moves };
        review.share_bounds();
        review
    }

    /// Judges every move of `game`. `limits` are for each move; a stop token ends the whole call.
    pub fn of(game: &Game, solver: &Solver, limits: &Limits) -> Review {
        Review::start(game, solver, limits).finish()
    }

    /// [`Review::of`], in steps. `limits` are for each move.
    pub fn start(game: &Game, solver: &Solver, limits: &Limits) -> Thinking<Review> {
        let move_limits = limits.clone();
        Review::think(game, solver, limits, move |_| move_limits.clone())
    }

    /// Reviews in steps, with `limits` for the whole game.
    ///
    /// Each move may take a third of what is left. The late moves come first and are quick, so most
    /// goes to the latest moves that are hard, which are the likeliest to be solved. Every move gets
    /// at least 50 ms and 10,000 nodes, by which the whole may overrun.
    pub fn start_within(game: &Game, solver: &Solver, limits: &Limits) -> Thinking<Review> {
        Review::think(game, solver, limits, |remaining| {
            let mut share = remaining.fraction(1, 3);
            if let Some(time) = share.time() {
                share = share.with_time(time.max(LEAST_MOVE_TIME));
            }
            if let Some(nodes) = share.nodes() {
                share = share.with_nodes(nodes.max(LEAST_MOVE_NODES));
            }
            share
        })
    }

    /// `move_limits` gives the limits of the next move from what remains of `limits`.
    fn think(
        game: &Game,
        solver: &Solver,
        limits: &Limits,
        move_limits: impl Fn(Limits) -> Limits + Send + Sync + 'static,
    ) -> Thinking<Review> {
        let (mut review, solver, limits) = (Review::new(game), solver.clone(), limits.clone());
        Thinking::new(review.clone(), |shared| async move {
            let whole = Prover::start(&solver, &shared.counter, &limits);
            let report = |review: &Review| {
                if !shared.counter.is_endless() {
                    shared.report(review.clone());
                }
            };
            let limits_of_move = || move_limits(whole.remaining());
            // Estimates come first where a proof is unlikely, so that there is soon a whole graph.
            let is_hard = |judged: &MoveReview| {
                judged.standard().is_some_and(|it| !reach::is_solvable(&it.0))
            };
            review.estimate(is_hard, &whole, limits_of_move, report).await;
            while review.pending > 0 && !limits.is_stopped() {
                let limits = review.moves[review.pending - 1].subject().finite(&limits_of_move());
                review.search_next(&whole.with_limits(&limits)).await;
                report(&review);
            }
            let is_open = |judged: &MoveReview| {
                judged.judgement() == Judgement::Unknown || judged.after().verdict().is_none()
            };
            review.estimate(is_open, &whole, limits_of_move, report).await;
            review
        })
    }

    /// Estimates the moves that are `wanted`, from the last, each within a part of its limits.
    async fn estimate(
        &mut self,
        is_wanted: impl Fn(&MoveReview) -> bool,
        prover: &Prover<'_>,
        limits_of_move: impl Fn() -> Limits,
        report: impl Fn(&Review),
    ) {
        for index in (0..self.moves.len()).rev() {
            let (judged, limits) = (&self.moves[index], limits_of_move().fraction(1, 4));
            if let Some((position, column)) = judged.standard()
                && prover.solver().network_for(position.size()).is_some()
                && judged.estimate.is_none()
                && is_wanted(judged)
                && !limits.is_stopped()
            {
                let next = self.moves.get(index + 1).and_then(MoveReview::estimate);
                let played = (&position, column);
                let found =
                    MoveEstimate::find(prover, &limits, played, next.map(|it| -it.before()));
                self.moves[index].estimate = Some(found.await);
                self.share_bounds();
                report(self);
            }
        }
    }

    /// Judges the latest pending move. Going backwards puts the easy positions first, and leaves
    /// their results in the solver's table for the harder ones.
    async fn search_next(&mut self, prover: &Prover<'_>) {
        let is_last = self.pending == self.moves.len();
        self.pending -= 1;
        self.moves[self.pending].search(prover, is_last).await;
        self.share_bounds();
    }

    /// The number of moves, at the start of the game, that have not been searched yet.
    pub const fn pending(&self) -> usize {
        self.pending
    }

    /// The moves, in the order of the game.
    pub fn moves(&self) -> &[MoveReview] {
        &self.moves
    }

    /// The move where the game turned for good: the last blunder. `None` if there was none, or
    /// if an unknown move may be a later one.
    pub fn turning_point(&self) -> Option<&MoveReview> {
        let may_be_blunder = |review: &&MoveReview| {
            review.judgement() != Judgement::Best
                && review.after().lower_bound().verdict() < review.before().upper_bound().verdict()
        };
        let latest = self.moves.iter().rfind(may_be_blunder)?;
        (latest.judgement() == Judgement::Blunder).then_some(latest)
    }

    /// The moves that are not judged, and at which the chances [swung](MoveReview::swing).
    pub fn swings(&self) -> impl DoubleEndedIterator<Item = &MoveReview> {
        self.moves.iter().filter(|judged| judged.swing().is_some())
    }

    /// How well `side` played.
    pub fn accuracy(&self, side: Color) -> Accuracy {
        Accuracy::of(self.moves.iter().filter(|review| review.color() == side))
    }

    /// The score of `side` after each move.
    pub fn evaluation(&self, side: Color) -> impl ExactSizeIterator<Item = Solution> + Clone {
        self.moves.iter().map(move |review| {
            if review.color() == side { review.after() } else { review.after().negated() }
        })
    }

    /// The position after one move is the position before the next, seen by the other side.
    fn share_bounds(&mut self) {
        for index in (1..self.moves.len()).rev() {
            let bounds = self.moves[index - 1].subject().score_of_move(self.moves[index].before());
            self.moves[index - 1].learn_after(bounds);
        }
        for index in 1..self.moves.len() {
            let earlier = &self.moves[index - 1];
            let bounds = earlier.subject().score_after_move(earlier.after());
            self.moves[index].learn_before(bounds);
        }
        let mut next = None;
        for judged in self.moves.iter_mut().rev() {
            let bounds = [judged.before(), judged.after()];
            judged.estimate.iter_mut().for_each(|estimate| estimate.update(bounds, next));
            next = judged.estimate().map(MoveEstimate::before);
        }
    }
}

/// Writes a line for each move, such as `6. Yellow 3: blunder, 1 is better`.
impl fmt::Display for Review {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.moves.iter().try_for_each(|review| writeln!(f, "{review}"))
    }
}
