use connect4_rules::{Color, Game};

use super::{Accuracy, Judgement, MoveReview};
use crate::{Limits, Solution, Solver};

/// The moves of a game, judged against perfect play.
///
/// It states only what is proved: a move that the limits left unsettled is
/// [`Unknown`](Judgement::Unknown).
///
/// ```
/// use connect4_ai::{Color, Column, Game, Judgement, Limits, Reason, Review, Size, Solver};
///
/// let game = Game::from_moves(Size::new(4, 4)?, "1212131")?;
/// let review = Review::of(&game, &Solver::new(), &Limits::none());
///
/// let turn = review.turning_point().unwrap();
/// assert_eq!((turn.number(), turn.color()), (6, Color::Yellow));
/// assert_eq!(turn.judgement(), Judgement::Blunder);
/// assert_eq!(turn.reason(), Some(Reason::UnblockedThreat(Column::new(0))));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
///
/// To show results as they arrive, take one move at a time:
///
/// ```
/// # use connect4_ai::{Game, Limits, Review, Size, Solver};
/// # let game = Game::from_moves(Size::new(4, 4)?, "1212131")?;
/// let (solver, limits) = (Solver::new(), Limits::none().with_nodes(100_000));
/// let mut review = Review::new(&game);
/// while let Some(judged) = review.judge_next(&solver, &limits) {
///     println!("move {}: {}", judged.number(), judged.judgement());
/// }
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Review {
    moves: Vec<MoveReview>,
    pending: usize,
}

impl Review {
    /// A review that has not searched yet. It already has every [`Reason`](crate::Reason), and
    /// the judgements that are plain at a glance.
    pub fn new(game: &Game) -> Review {
        let (mut game, mut moves) = (game.clone(), Vec::new());
        while let (Some(column), Some(position)) = (game.undo(), game.position()) {
            moves.push(MoveReview::new(position, game.to_move(), column));
        }
        moves.reverse();
        let mut review = Review { pending: moves.len(), moves };
        review.share_bounds();
        review
    }

    /// Judges every move of `game`. `limits` are for each move; a stop token ends the whole call.
    pub fn of(game: &Game, solver: &Solver, limits: &Limits) -> Review {
        let mut review = Review::new(game);
        while review.judge_next(solver, limits).is_some() {}
        review
    }

    /// Judges the latest [pending](Review::pending) move within `limits`, and returns it. `None`
    /// if no move is pending, or `limits` were stopped before the call.
    ///
    /// Going backwards puts the easy positions first, and leaves their results in the solver's
    /// table for the harder ones. What one move proves may also settle its neighbours.
    pub fn judge_next(&mut self, solver: &Solver, limits: &Limits) -> Option<&MoveReview> {
        let index = self.pending.checked_sub(1).filter(|_| !limits.is_stopped())?;
        let is_last = self.pending == self.moves.len();
        self.moves[index].search(solver, limits, is_last);
        self.pending = index;
        self.share_bounds();
        self.moves.get(index)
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
                && review.after().lower.verdict() < review.before().upper.verdict()
        };
        let latest = self.moves.iter().rfind(may_be_blunder)?;
        (latest.judgement() == Judgement::Blunder).then_some(latest)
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
            let bounds = self.moves[index].before().negated();
            self.moves[index - 1].learn_after(bounds);
        }
        for index in 1..self.moves.len() {
            let bounds = self.moves[index - 1].after().negated();
            self.moves[index].learn_before(bounds);
        }
    }
}
