//! A review with the coach's comment on each mistake, and the work that makes it.

use std::{ops::Deref, time::Duration};

use connect4_ai::{Budget, Judgement, Limits, Solver, StopToken, Thinking};
use connect4_coach::{MoveEstimate, MoveReview, Review};
use connect4_rules::{Game, Move};
use itertools::Itertools;

use crate::{
    Comment,
    explaining::{Asked, Explaining, Question},
};

const GAME_TIME: Duration = Duration::from_secs(20);
/// A mistake gets a third of what is left of the game's time, within these bounds.
const LEAST_COMMENT_TIME: Duration = Duration::from_millis(20);
const MOST_COMMENT_TIME: Duration = Duration::from_secs(4);

/// A [`Review`], and the coach's comments on its mistakes.
#[derive(Clone, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
pub struct ExplainedReview {
    review: Review,
    /// One for each move.
    comments: Vec<Option<Comment>>,
    /// The first discs, which were not played to win.
    opening_discs: usize,
    is_finished: bool,
}

impl ExplainedReview {
    /// A review of `game` that has not searched yet.
    pub fn new(game: &Game) -> ExplainedReview {
        let comments = vec![None; game.moves().len()];
        ExplainedReview {
            review: Review::new(game),
            comments,
            opening_discs: 0,
            is_finished: false,
        }
    }

    /// Makes no lesson of the first so many discs.
    pub(crate) fn after_opening(self, opening_discs: usize) -> ExplainedReview {
        ExplainedReview { opening_discs, ..self }
    }

    /// Whether `judged` is a mistake, or a move at which the chances swung.
    pub fn is_worth_a_look(&self, judged: &MoveReview) -> bool {
        judged.number() > self.opening_discs && (judged.is_mistake() || judged.swing().is_some())
    }

    /// The moves after the opening at which the chances swung.
    pub fn swings(&self) -> impl DoubleEndedIterator<Item = &MoveReview> {
        self.review.swings().filter(|judged| self.is_worth_a_look(judged))
    }

    /// The comment on the move of this index. A finished review has one for each mistake and swing
    /// under the standard rules.
    pub fn comment(&self, index: usize) -> Option<&Comment> {
        self.comments.get(index)?.as_ref()
    }

    /// Adds the coach's reason for the move of this index, if it is a best move and has one.
    pub fn explain_best_move(
        &mut self,
        index: usize,
        solver: &Solver,
        time: Option<Duration>,
        stop: &StopToken,
    ) {
        let judged = &self.review.moves()[index];
        let best = judged.standard().filter(|_| judged.judgement() == Judgement::Best);
        let (Some((position, column)), color) = (best, judged.color()) else { return };
        let limits =
            Limits::none().with_stop(stop.clone()).with_time(time.unwrap_or(MOST_COMMENT_TIME));
        let question = Question { position, color, column, asked: Asked::WhyGood, is_judged: true };
        self.comments[index] = question.answer(solver, &limits, u64::MAX);
    }

    /// The index of the move that has this number.
    pub fn index_of(&self, number: usize) -> Option<usize> {
        self.moves().iter().position(|judged| judged.number() == number)
    }

    /// Whether nothing more will be added.
    pub const fn is_finished(&self) -> bool {
        self.is_finished
    }
}

impl Deref for ExplainedReview {
    type Target = Review;

    fn deref(&self) -> &Review {
        &self.review
    }
}

/// The work on an [`ExplainedReview`]. It judges every move, and then explains the mistakes in the
/// time that is left.
#[derive(Debug)]
pub struct Reviewing {
    so_far: ExplainedReview,
    judging: Thinking<Review>,
    solver: Solver,
    move_time: Option<Duration>,
    /// The limits of the whole review, and their clock from the first step on.
    limits: Limits,
    budget: Option<Budget>,
    /// The indexes of the mistakes still to explain. The last is the one that is being worked on.
    queue: Vec<usize>,
    explaining: Option<Explaining>,
    /// Whether the reasons must not give the better move away.
    is_try: bool,
}

impl Reviewing {
    /// Begins to review `game`. Without a `move_time`, the moves share 20 seconds.
    pub fn start(
        game: &Game,
        solver: &Solver,
        move_time: Option<Duration>,
        stop: &StopToken,
    ) -> Reviewing {
        let moves = game.moves().len() as u32;
        let time = move_time.map_or(GAME_TIME, |time| time.saturating_mul(moves));
        let limits = Limits::none().with_stop(stop.clone()).with_time(time);
        Reviewing::new(game, solver, move_time, limits)
    }

    /// Begins a review whose moves share these `limits`.
    pub fn start_within(game: &Game, solver: &Solver, limits: Limits) -> Reviewing {
        Reviewing::new(game, solver, None, limits)
    }

    fn new(game: &Game, solver: &Solver, move_time: Option<Duration>, limits: Limits) -> Reviewing {
        let judging = match move_time {
            Some(time) => Review::start(game, solver, &limits.clone().with_time(time)),
            None => Review::start_within(game, solver, &limits),
        };
        let mut so_far = ExplainedReview::new(game);
        // The simple reasons need no search, so they can be shown while the moves are judged.
        let simple = |judged| question(judged, false)?.answer(solver, &limits, 1);
        so_far.comments = so_far.moves().iter().map(simple).collect();
        let solver = solver.clone();
        Reviewing {
            so_far,
            judging,
            solver,
            move_time,
            limits,
            budget: None,
            queue: Vec::new(),
            explaining: None,
            is_try: false,
        }
    }

    /// Gives refutations in place of reasons, for a player who may want to try again.
    pub(crate) fn of_try(mut self) -> Reviewing {
        self.so_far.comments.fill(None);
        Reviewing { is_try: true, ..self }
    }

    /// The review as it stands.
    pub const fn so_far(&self) -> &ExplainedReview {
        &self.so_far
    }

    /// Searches about so many more `nodes`, and returns whether it has finished.
    pub fn step(&mut self, nodes: u64) -> bool {
        let remaining = self.budget.get_or_insert_with(|| Budget::start(&self.limits)).remaining(0);
        if !self.judging.is_finished() {
            self.judge(nodes);
        } else if let Some(&index) = self.queue.last()
            && let Some(comment) = self.explain(index, nodes, remaining)
        {
            self.so_far.comments[index] = Some(comment);
            self.explaining = None;
            self.queue.pop();
        }
        self.so_far.is_finished = self.judging.is_finished() && self.queue.is_empty();
        self.so_far.is_finished
    }

    fn judge(&mut self, nodes: u64) {
        let is_finished = self.judging.step(nodes);
        self.so_far.review = self.judging.so_far().clone();
        if is_finished {
            let moves = self.so_far.review.moves();
            let is_wanted = |it: &MoveReview| {
                it.standard().is_some() && (it.is_mistake() || it.swing().is_some())
            };
            self.queue = moves.iter().positions(is_wanted).collect();
            // Blunders matter most, and late moves are the quickest.
            self.queue.sort_by_key(|&index| moves[index].judgement() == Judgement::Blunder);
        }
    }

    /// Does a step on the mistake of this index, and returns its comment once that is complete.
    fn explain(&mut self, index: usize, nodes: u64, remaining: Limits) -> Option<Comment> {
        let Some(question) = question(&self.so_far.moves()[index], self.is_try) else {
            return Some(Comment::OUT_OF_LIMITS);
        };
        let explaining = self.explaining.get_or_insert_with(|| {
            let left = remaining.time().unwrap_or(Duration::MAX);
            let share = (left / 3).clamp(LEAST_COMMENT_TIME, MOST_COMMENT_TIME);
            let time = self.move_time.map_or(share, |time| time.min(left));
            Explaining::start(question, &self.solver, &remaining.with_time(time))
        });
        explaining.step(nodes).then(|| explaining.comment.clone())
    }
}

fn question(mistake: &MoveReview, is_try: bool) -> Option<Question> {
    let ((position, column), color) = (mistake.standard()?, mistake.color());
    let better =
        mistake.better().and_then(Move::dropped).or(mistake.swing().and_then(MoveEstimate::better));
    let asked = if is_try { Asked::Refutation } else { Asked::WhyWorseThan(better?) };
    Some(Question { position, color, column, asked, is_judged: mistake.is_mistake() })
}
