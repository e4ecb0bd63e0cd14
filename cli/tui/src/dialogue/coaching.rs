//! Hints, the review, the line of a mistake and another try at it, a line at a time.

use std::io;

use connect4_messages::{Message, message};
use connect4_session::{
    HintStage, Task, TaskResult, phrases, reports,
    review::{ExplainedReview, Walkthrough, wording},
};

use super::Dialogue;
use crate::{is_at_terminal, marked_board};

impl Dialogue<'_> {
    /// Does the controller's wanted task, unless that is a move or an analysis.
    fn think_for_user(&mut self, activity: Message) {
        if let Some(task @ (Task::Hint(_) | Task::Review(_) | Task::Check(_))) =
            self.controller.wanted_task()
            && let Some(result) = self.think(task.clone(), activity)
        {
            self.controller.receive(&task, result);
        }
    }

    /// Gives the next stage of a hint. A script gets the column at once, and alone.
    pub(super) fn hint(&mut self) -> io::Result<()> {
        if self.controller.hint().is_some() {
            return self.hint_at(HintStage::Column);
        } else if is_at_terminal() {
            return self.hint_at(HintStage::Idea);
        }
        // This leaves the controller's stage alone, so that the same line comes each time.
        let task = Task::Hint(self.session().game().clone());
        match self.think(task, message!("busy-hint")) {
            Some(TaskResult::Hint(hint)) => {
                self.say(hint.map_or(message!("no-hint"), |hint| hint.suggestion()))
            }
            _ => Ok(()),
        }
    }

    pub(super) fn hint_at(&mut self, stage: HintStage) -> io::Result<()> {
        self.controller.request_hint_at(stage);
        self.think_for_user(message!("busy-hint"));
        let Some((hint, _)) = self.controller.hint() else { return self.say(message!("no-hint")) };
        self.say(hint.text(stage))?;
        if stage == HintStage::Idea { self.say(message!("hint-ask-again")) } else { Ok(()) }
    }

    /// The finished review of the line on the board. There is none without moves, or after a signal.
    fn finished_review(&mut self) -> io::Result<Option<ExplainedReview>> {
        if let Err(refusal) = self.controller.open_review() {
            return self.say(refusal).map(|()| None);
        }
        self.think_for_user(message!("busy-review"));
        let review = self.controller.review().filter(|review| review.is_finished()).cloned();
        self.controller.close_review();
        Ok(review)
    }

    pub(super) fn review(&mut self) -> io::Result<()> {
        let Some(review) = self.finished_review()? else { return Ok(()) };
        self.console.say_all(reports::review(&review, self.session().players.you()))?;
        if is_at_terminal() && !review.lessons(None).is_empty() {
            self.say(message!("type-why-or-retry"))?;
        }
        Ok(())
    }

    /// The review, and the index in it of the move of this `number`, or else of the first lesson.
    fn find_move(&mut self, number: Option<usize>) -> io::Result<Option<(ExplainedReview, usize)>> {
        let Some(review) = self.finished_review()? else { return Ok(None) };
        let learner = self.session().players.you();
        let lesson = review.lessons(learner).first().copied();
        let index = match number {
            Some(number) => review.index_of(number).ok_or(message!("no-such-move", number)),
            None => lesson.ok_or(wording::lessons_heading(&review, learner)),
        };
        match index {
            Ok(index) => Ok(Some((review, index))),
            Err(text) => self.say(text).map(|()| None),
        }
    }

    pub(super) fn why(&mut self, number: Option<usize>) -> io::Result<()> {
        let Some((review, index)) = self.find_move(number)? else { return Ok(()) };
        self.walkthrough = Walkthrough::new(&review, index);
        let Some(walkthrough) = self.walkthrough.clone() else {
            return self.say(message!("no-mistake", number = review.moves()[index].number()));
        };
        self.say(wording::lesson(&review, index))?;
        self.say(walkthrough.moves())?;
        self.step_line(0)?;
        self.console.say_all(walkthrough.marks.legend())?;
        self.say(message!("type-next"))
    }

    pub(super) fn step_line(&mut self, moves: isize) -> io::Result<()> {
        let Some(walkthrough) = &mut self.walkthrough else {
            return self.say(message!("type-why-first"));
        };
        walkthrough.go_to(walkthrough.step().saturating_add_signed(moves));
        let board = marked_board(&walkthrough.game, &walkthrough.marks);
        let caption = walkthrough.caption();
        self.say(format!("\n{board}\n\n{caption}"))
    }

    pub(super) fn retry(&mut self, number: Option<usize>) -> io::Result<()> {
        let timeline = &self.session().timeline;
        let index = match number {
            Some(number) => match timeline.index_of(number) {
                Some(index) => index,
                None => return self.say(message!("no-such-move", number)),
            },
            None if self.controller.shows_try() => timeline.ply() - 1,
            None => match self.find_move(None)? {
                Some((_, index)) => index,
                None => return Ok(()),
            },
        };
        self.navigate(|controller| controller.retry(index))
    }

    /// Says whether the move on the board holds if it is another try, or that one is expected.
    pub(super) fn report_try(&mut self) -> io::Result<()> {
        if self.controller.shows_try() {
            self.think_for_user(message!("busy-check"));
        }
        self.console.say_all(phrases::retry(self.controller))?;
        if self.controller.shows_try() { self.say(message!("type-retry")) } else { Ok(()) }
    }
}
