//! Learning from the game: hints, the line of a mistake, and another try at it.

use connect4_coach::Review;
use connect4_rules::{Game, Move};
use itertools::Itertools;

use super::Controller;
use crate::{
    Hint, HintStage, Marks, OpeningStage, Refusal,
    review::{ExplainedReview, TryResult, Walkthrough},
};

impl Controller {
    /// Asks for the next stage of a hint, if the user may move. If the hint is not
    /// [known](Controller::hint) yet, an [`Event::Hint`](crate::Event::Hint) will announce it.
    pub fn request_hint(&mut self) {
        self.request_hint_at(self.hint_stage.map_or(HintStage::Idea, |_| HintStage::Column));
    }

    /// Asks for a hint up to `stage`, if the user may move.
    pub fn request_hint_at(&mut self, stage: HintStage) {
        self.hint_stage = self.offers_hint().then_some(stage);
    }

    /// Whether the user may move, and wants the best move. One who opens for both sides does not.
    pub fn offers_hint(&self) -> bool {
        let is_placing = matches!(self.session.opening_stage(), Some(OpeningStage::Placing(_)));
        self.accepts_move() && !is_placing
    }

    /// Whether a hint was asked for and has not arrived.
    pub fn wants_hint(&self) -> bool {
        self.hint_stage.is_some() && self.hint().is_none()
    }

    /// The hint for the position on the board, and how much of it was asked for.
    pub fn hint(&self) -> Option<(&Hint, HintStage)> {
        self.hint.as_ref().filter(|hint| hint.game == *self.session.game()).zip(self.hint_stage)
    }

    /// The move that the hint suggests, once it has been asked for.
    pub fn hinted_move(&self) -> Option<Move> {
        let (hint, stage) = self.hint()?;
        (stage == HintStage::Column).then(|| hint.choice.chosen())
    }

    /// The line of the mistake that the open review is at. A front end draws its board in place of
    /// the game's.
    pub fn walkthrough(&self) -> Option<Walkthrough> {
        let index = self.session.timeline.ply().checked_sub(1)?;
        let mut walkthrough = Walkthrough::new(self.review()?, index)?;
        if let Some(step) = self.walkthrough_step {
            walkthrough.go_to(step);
        }
        Some(walkthrough)
    }

    /// Goes so many steps forward or back in the [walkthrough](Controller::walkthrough).
    pub fn step_walkthrough(&mut self, steps: isize) -> Result<(), Refusal> {
        let step = self.walkthrough().ok_or(Refusal::NoLine)?.step();
        self.walkthrough_step = Some(step.saturating_add_signed(steps));
        Ok(())
    }

    /// What to draw on the game's board: the reason for a hinted column, or against a retried move.
    pub fn marks(&self) -> Marks {
        let hinted = self.hinted_move().and(self.hint()).map(|(hint, _)| &hint.comment);
        let refutation = self.retried().and_then(|review| review.comment(0));
        hinted.or(refutation).map(|comment| comment.marks()).unwrap_or_default()
    }

    /// Takes back the move of this index in the line on the board. Each move that is then tried in
    /// its place is [judged](Controller::retried).
    pub fn retry(&mut self, index: usize) -> Result<(), Refusal> {
        if index >= self.session.timeline.line().moves().len() {
            return Err(Refusal::NothingToUndo);
        }
        self.close_review();
        self.go_to(index);
        let played = self.session.timeline.line().rewound(index + 1);
        (self.retry, self.checked) = (Some((self.session.game().clone(), played)), None);
        self.answers_try = false;
        Ok(())
    }

    /// Takes the last move for a try. The computer waits, unless it `answers` and the move holds.
    pub(crate) fn judge_last_move(&mut self, answers: bool) {
        let played = self.session.game().clone();
        self.retry = Some((played.rewound(played.moves().len() - 1), played));
        (self.is_paused, self.answers_try) = (true, answers);
    }

    /// The review of the latest try, even if play has gone on.
    pub(crate) fn latest_try(&self) -> Option<&ExplainedReview> {
        self.checked.as_ref().map(|(_, review)| review)
    }

    /// Whether the board waits for another try at a move.
    pub fn is_retrying(&self) -> bool {
        self.retry.as_ref().is_some_and(|(before, _)| before == self.session.game())
    }

    /// Whether the last move on the board is another try, judged or not.
    pub fn shows_try(&self) -> bool {
        self.tried_move().is_some()
    }

    /// The review of the one move that has just been tried.
    pub fn retried(&self) -> Option<&ExplainedReview> {
        let (game, review) = self.checked.as_ref()?;
        (*game == self.tried_move()?).then_some(review)
    }

    /// How the try on the board has done, once it is judged.
    pub fn try_result(&self) -> Option<TryResult> {
        let (tried, (_, played)) = (&self.retried()?.moves()[0], self.retry.as_ref()?);
        Some(TryResult::of(tried, Review::new(played).moves().last()?))
    }

    /// The last move on the board as a game of its own, if it is another try.
    pub(super) fn tried_move(&self) -> Option<Game> {
        let ((before, _), game) = (self.retry.as_ref()?, self.session.game());
        let ply = before.moves().len();
        let chosen = game.history().skip(ply).exactly_one().ok();
        before.without_moves().after(chosen.filter(|_| game.rewound(ply) == *before)?).ok()
    }
}
