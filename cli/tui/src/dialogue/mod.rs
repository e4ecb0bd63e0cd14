//! The game as questions and answers, one line at a time, for pipes and for screen readers.

mod coaching;
mod console;
mod lines;
mod request;

use std::{fmt::Display, io};

use connect4_messages::{Message, message};
use connect4_output::progress;
use connect4_session::{
    Controller, Event, HintStage, Marks, PlayedMove, Refusal, Session, Task, TaskResult, Thinker,
    phrases, reports, review::Walkthrough, words,
};
pub(crate) use console::Console;
use request::Request;

use crate::{Host, Interrupt, Overwrite, SaveStatus, is_at_terminal, marked_board};

/// Plays until the user leaves, the input ends, or a signal arrives.
///
/// # Errors
/// If standard input or standard output fails.
pub fn run(
    controller: &mut Controller,
    host: &mut dyn Host,
    thinker: Thinker,
    interrupt: &Interrupt,
) -> anyhow::Result<()> {
    let console = Console::new(interrupt);
    Dialogue { controller, host, thinker, interrupt, walkthrough: None, console }.run()
}

struct Dialogue<'a> {
    controller: &'a mut Controller,
    host: &'a mut dyn Host,
    thinker: Thinker,
    interrupt: &'a Interrupt,
    /// The line of the mistake that was last asked about.
    walkthrough: Option<Walkthrough>,
    console: Console<'a>,
}

impl Dialogue<'_> {
    fn run(&mut self) -> anyhow::Result<()> {
        self.introduce()?;
        while !self.interrupt.stop.is_stopped() {
            if let Some(task @ Task::Move(_)) = self.controller.wanted_task() {
                self.let_computer_move(task)?;
                continue;
            }
            match self.ask()? {
                None | Some(Request::Quit) => break,
                Some(request) => self.obey(request)?,
            }
        }
        Ok(())
    }

    fn session(&self) -> &Session {
        self.controller.session()
    }

    fn say(&mut self, text: impl Display) -> io::Result<()> {
        self.console.say(text)
    }

    fn introduce(&mut self) -> io::Result<()> {
        self.say(phrases::introduction(self.session()))?;
        if self.session().players().has_human() && self.session().round() == 0 {
            self.say(message!("type-column-to-drop"))?;
        }
        if self.session().timeline().has_variations() {
            self.console.say_all(reports::variations(self.session().timeline()))?;
        }
        self.show()
    }

    /// Shows the position and, at the end of a game, the result.
    fn show(&mut self) -> io::Result<()> {
        if self.controller.is_position_fleeting() {
            return Ok(());
        }
        self.walkthrough = None;
        let board = marked_board(self.session().game(), &Marks::default());
        self.say(format!("\n{board}\n"))?;
        self.console.say_all(reports::result(self.session()))?;
        self.report_try()?;
        let session = self.session();
        if session.outcome().is_some() && session.began_from_position() && is_at_terminal() {
            self.say(message!("type-again"))?;
        }
        if self.controller.shows_analysis() { self.analyze() } else { Ok(()) }
    }

    /// Does all of `task` behind a spinner. There is no result if a signal has cut it short.
    fn think(&mut self, task: Task, activity: Message) -> io::Result<Option<TaskResult>> {
        let _spinner = progress::spinner(activity.to_string());
        Ok(self.thinker.start(task, &self.interrupt.stop).finish())
    }

    fn let_computer_move(&mut self, task: Task) -> io::Result<()> {
        if let Some(result) = self.think(task.clone(), phrases::headline(self.controller))? {
            self.controller.receive(&task, result);
        }
        match self.controller.play_due_move() {
            Some(Event::Moved(played)) => self.show_move(played),
            Some(Event::Forfeited) => self.show(),
            Some(Event::Refused(refusal)) => self.say(refusal),
            Some(Event::Hint) | None => Ok(()),
        }
    }

    /// Asks until the answer makes sense. Returns `None` when there will be no more answers.
    fn ask(&mut self) -> anyhow::Result<Option<Request>> {
        let (size, side) = (self.session().game().size(), self.session().game().to_move());
        let (width, rules) = (size.width(), self.session().timeline().rules());
        let is_over = self.session().outcome().is_some();
        if is_over && !self.session().players().has_human() && !is_at_terminal() {
            return Ok(None);
        }
        let question = if is_over {
            message!("ask-again")
        } else if self.controller.is_paused() {
            message!("ask-move-or-go", side, width)
        } else {
            message!("ask-move", side, width)
        };
        while let Some(line) = self.console.ask(&question)? {
            match (line.to_lowercase().as_str(), Request::parse(&line, rules, size)) {
                ("y" | "yes", _) if is_over => return Ok(Some(Request::New)),
                ("n" | "no" | "q", _) if is_over => break,
                (_, Ok(Request::Play(_)) | Err(_)) if is_over => self.say(message!("game-over"))?,
                (_, Ok(request)) => return Ok(Some(request)),
                (_, Err(advice)) => self.say(advice)?,
            }
        }
        Ok(None)
    }

    fn obey(&mut self, request: Request) -> anyhow::Result<()> {
        let timeline = self.controller.session().timeline();
        match request {
            Request::Play(chosen) => match self.controller.play(chosen) {
                Ok(played) => self.show_move(played)?,
                Err(refusal) => self.say(refusal)?,
            },
            Request::Undo => self.navigate(Controller::undo)?,
            Request::Redo => self.navigate(Controller::redo)?,
            Request::Back => self.navigate(Controller::back)?,
            Request::Forward => self.navigate(Controller::forward)?,
            Request::Return => self.navigate(Controller::leave_branch)?,
            Request::GoToLine(index) => self.navigate(|controller| controller.go_to_line(index))?,
            Request::Variations => self.console.say_all(reports::variations(timeline))?,
            Request::Promote => match self.controller.promote() {
                Ok(number) => self.say(phrases::promoted(number)).and_then(|()| self.autosave())?,
                Err(refusal) => self.say(refusal)?,
            },
            Request::Go => {
                self.controller.set_paused(false).or_else(|refusal| self.say(refusal))?
            }
            Request::Hint => self.hint()?,
            Request::Idea => self.hint_at(HintStage::Idea)?,
            Request::Analyze => self.analyze()?,
            Request::Review => self.review()?,
            Request::Why(number) => self.why(number)?,
            Request::StepLine(moves) => self.step_line(moves)?,
            Request::Retry(number) => self.retry(number)?,
            Request::Board => self.console.say_all(reports::discs(timeline.shown()))?,
            Request::New => {
                self.controller.rematch();
                self.introduce()?;
            }
            Request::Again => {
                self.controller.restart();
                self.introduce()?;
            }
            Request::Save(name) => {
                self.save(&name.unwrap_or_else(|| self.host.name_to_save(self.session())))?;
            }
            Request::Load(name) => {
                let name = name.unwrap_or_else(|| self.host.name_to_load(self.session()));
                match self.host.load(&name, self.controller) {
                    Ok(()) => self.introduce()?,
                    Err(error) => self.say(words::sentence(error))?,
                }
            }
            Request::Help => self.say(message!("dialogue-help"))?,
            Request::Quit => {}
        }
        Ok(())
    }

    fn show_move(&mut self, played: PlayedMove) -> io::Result<()> {
        self.say(phrases::played(&played))?;
        if let Some(change) = played.line_change {
            self.say(phrases::line_change(change))?;
        }
        self.autosave()?;
        self.show()
    }

    fn autosave(&mut self) -> io::Result<()> {
        match self.host.autosave(self.controller.session()) {
            Ok(None) => Ok(()),
            Ok(Some(notice)) => self.say(words::printable(&notice)),
            Err(error) => self.say(words::sentence(error)),
        }
    }

    fn navigate(
        &mut self,
        request: impl FnOnce(&mut Controller) -> Result<(), Refusal>,
    ) -> io::Result<()> {
        if let Err(refusal) = request(self.controller) {
            return self.say(refusal);
        }
        self.say(phrases::place(self.session().timeline()))?;
        self.show()
    }

    fn analyze(&mut self) -> io::Result<()> {
        let Some(position) = self.session().game().position() else {
            return self.say(message!("game-over"));
        };
        match self.think(Task::Analyze(position), message!("busy-analysis"))? {
            Some(TaskResult::Analysis { analysis, .. }) => {
                self.console.say_all(reports::analysis(&analysis))
            }
            _ => Ok(()),
        }
    }

    fn save(&mut self, name: &str) -> anyhow::Result<()> {
        let mut result = self.host.save(name, self.controller.session(), Overwrite::OwnSaveOnly);
        if matches!(result, Ok(SaveStatus::Occupied)) {
            let question = message!("ask-overwrite", occupied = phrases::occupied(name));
            let answer = self.console.ask(&question)?.unwrap_or_default().to_lowercase();
            if answer == "y" || answer == "yes" {
                result = self.host.save(name, self.controller.session(), Overwrite::Anything);
            }
        }
        Ok(match result {
            Ok(SaveStatus::Saved) => self.say(message!("saved", name = words::printable(name))),
            Ok(SaveStatus::Occupied) => self.say(message!("not-saved")),
            Err(error) => self.say(words::sentence(error)),
        }?)
    }
}
