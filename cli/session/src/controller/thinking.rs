//! What the controller wants thought about, and what becomes of the results.

use std::time::Duration;

use connect4_ai::{Judgement, StopToken};

use super::{Controller, Event, Pace, Reply};
use crate::{Refusal, Task, TaskResult, Thinker, Turn, review::ExplainedReview, scores::Findings};

/// So many nodes take some milliseconds.
const STEP_NODES: u64 = 50_000;
const WAIT_FOR_FALL: Duration = Duration::from_millis(350);
const WAIT_BETWEEN_COMPUTERS: Duration = Duration::from_millis(600);

impl Controller {
    /// Begins to review the line on the board. The computer waits until the review is closed.
    pub fn open_review(&mut self) -> Result<(), Refusal> {
        let line = self.session.timeline.line();
        if line.moves().is_empty() {
            return Err(Refusal::NothingToReview);
        }
        (self.is_reviewing, self.retry, self.walkthrough_step) = (true, None, None);
        if self.review().is_none() {
            self.review = Some((line.clone(), ExplainedReview::new(line)));
        }
        Ok(())
    }

    /// Goes back to the game.
    pub const fn close_review(&mut self) {
        self.is_reviewing = false;
    }

    /// Whether the review is open.
    pub const fn is_reviewing(&self) -> bool {
        self.is_reviewing
    }

    /// The open review of the line on the board, as far as it has come.
    pub fn review(&self) -> Option<&ExplainedReview> {
        let (game, review) = self.review.as_ref().filter(|_| self.is_reviewing)?;
        (game == self.session.timeline.line()).then_some(review)
    }

    /// The most urgent thing to think about. Work on anything else can be dropped.
    pub fn wanted_task(&self) -> Option<Task> {
        let game = self.session.game();
        if let Some(task) = self.turn().and_then(|turn| self.task_of(turn)) {
            Some(task)
        } else if self.is_reviewing && self.review().is_none_or(|review| !review.is_finished()) {
            Some(Task::Review(self.session.timeline.line().clone()))
        } else if let Some(tried) = self.tried_move().filter(|_| self.retried().is_none()) {
            Some(Task::Check(tried))
        } else if self.wants_hint() {
            Some(Task::Hint(game.clone()))
        } else {
            self.analysis_task()
        }
    }

    fn task_of(&self, turn: Turn) -> Option<Task> {
        let reply = self.reply.as_ref().filter(|(known, _)| *known == turn);
        match (reply, self.session.opening_stage()) {
            (None, Some(stage)) => Some(Task::Open(turn, stage)),
            (None | Some((_, Reply::Keep)), _) => Some(Task::Move(turn)),
            (Some(_), _) => None,
        }
    }

    fn turn(&self) -> Option<Turn> {
        let game = self.session.game();
        self.is_thinking().then(|| Turn {
            game: game.clone(),
            player: self.session.players.get(self.session.seat()).clone(),
            round: self.session.round,
        })
    }

    /// Takes in a `result` of the work on `task`, or drops it if that task is no longer wanted.
    pub fn receive(&mut self, task: &Task, result: TaskResult) -> Option<Event> {
        if self.wanted_task().as_ref() != Some(task) {
            return None;
        }
        let is_help = !matches!(task, Task::Move(_) | Task::Open(..));
        self.session.tally.is_unrated |= is_help && !self.session.tally.counts_this_game;
        match (task, result) {
            (Task::Move(turn) | Task::Open(turn, _), TaskResult::Move(reply)) => {
                self.reply = Some((turn.clone(), Reply::Move(reply)));
            }
            (Task::Open(turn, _), TaskResult::Swap(swaps)) => {
                self.reply = Some((turn.clone(), if swaps { Reply::Swap } else { Reply::Keep }));
            }
            (Task::Hint(_), TaskResult::Hint(hint)) => {
                self.hint_stage = self.hint_stage.filter(|_| hint.is_some());
                self.hint = hint.map(|hint| *hint);
                return Some(Event::Hint);
            }
            (Task::Check(tried), TaskResult::Review(review)) if review.is_finished() => {
                if self.answers_try && review.moves()[0].judgement() != Judgement::Blunder {
                    (self.retry, self.is_paused) = (None, false);
                }
                self.checked = Some((tried.clone(), review));
            }
            (Task::Analyze(_), TaskResult::Analysis(findings)) => {
                self.findings =
                    Some(self.findings.take().into_iter().fold(findings, Findings::after));
            }
            (Task::BestLine(position), TaskResult::BestLine(line)) => {
                self.best_line = Some((position.clone(), line));
            }
            (Task::Review(game), TaskResult::Review(review)) => {
                let review = review.after_opening(self.session.timeline.opening_discs());
                if let Some(you) = self.session.players.you().filter(|_| review.is_finished()) {
                    self.session.deeds.extend(review.blunders_of(you, game));
                }
                self.review = Some((game.clone(), review));
            }
            _ => {}
        }
        None
    }

    /// Does one bounded step of the wanted task on this thread, and takes in its result.
    pub fn think(&mut self, thinker: &mut Thinker, stop: &StopToken) -> Option<Event> {
        let unfinished = self.work.take();
        let task = self.wanted_task()?;
        let mut work = unfinished
            .filter(|work| work.task == task)
            .unwrap_or_else(|| thinker.start(task, stop));
        let has_ended = work.step(STEP_NODES);
        let event = work.result().and_then(|result| self.receive(&work.task, result));
        self.work = (!has_ended).then_some(work);
        event
    }

    /// How long the board has shown this position.
    pub const fn time_in_position(&self) -> Duration {
        self.now.saturating_sub(self.last_change)
    }

    /// Plays the computer's move, if it is ready and its time has come. A front end holds the move
    /// back, for example behind a dialog, by not calling this.
    pub fn play_due_move(&mut self) -> Option<Event> {
        let wait = match (self.pace, self.session.players.has_human()) {
            (Pace::Instant, _) | (Pace::Brisk, true) => Duration::ZERO,
            (Pace::Animated, true) => WAIT_FOR_FALL,
            (_, false) => WAIT_BETWEEN_COMPUTERS,
        };
        if self.is_thinking() && self.check_clock() {
            return Some(Event::Forfeited);
        }
        let turn = self.turn().filter(|_| self.time_in_position() >= wait)?;
        let is_due =
            |(answered, reply): &mut (Turn, Reply)| *answered == turn && *reply != Reply::Keep;
        let (_, Reply::Move(reply)) = self.reply.take_if(is_due)? else {
            self.swap_for_either_side();
            return Some(Event::Swapped);
        };
        let reason = match reply.map(|chosen| self.play_for_either_side(chosen)) {
            Ok(Ok(played)) => return Some(Event::Moved(played)),
            Ok(Err(Refusal::IllegalMove(error))) => error.to_string(),
            Ok(Err(refusal)) => {
                self.is_paused = true;
                return Some(Event::Refused(refusal));
            }
            Err(reason) => reason,
        };
        self.session.forfeit(reason);
        Some(Event::Forfeited)
    }
}
