//! The game as questions and answers, one line at a time, for pipes and for screen readers.

mod coaching;
mod console;
mod lines;

use std::{fmt::Display, io};

use connect4_ai::Solvable;
use connect4_messages::{Message, message};
use connect4_output::progress;
use connect4_rules::{Move, Rules};
use connect4_session::{
    Controller, Event, HintStage, MAIN_LINE, Marks, PlayedMove, Refusal, Session, Task, TaskResult,
    Thinker, phrases, reports, review::Walkthrough, words,
};
pub(crate) use console::Console;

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
            if let Some(task @ (Task::Move(_) | Task::Open(..))) = self.controller.wanted_task() {
                self.let_computer_move(task)?;
            } else if let Some(line) = self.ask()? {
                self.obey(&line)?;
            } else {
                break;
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
        if self.session().players.has_human() && self.session().round == 0 {
            let has_pops = self.session().game().rules() == Rules::PopOut;
            self.say(message!(if has_pops {
                "type-column-or-pop"
            } else {
                "type-column-to-drop"
            }))?;
        }
        if self.session().timeline.has_variations() {
            self.console.say_all(reports::variations(&self.session().timeline))?;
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
        if self.session().opening_stage().is_some() && !self.controller.is_thinking() {
            self.say(words::full_stop(phrases::headline(self.controller)))?;
            self.console.say_all(phrases::opening(self.controller))?;
        }
        let session = self.session();
        if session.outcome().is_some() && session.began_from_position() && is_at_terminal() {
            self.say(message!("type-again"))?;
        }
        if self.controller.shows_analysis() { self.analyze() } else { Ok(()) }
    }

    /// Does all of `task` behind a spinner. There is no result if a signal has cut it short.
    fn think(&mut self, task: Task, activity: Message) -> Option<TaskResult> {
        let _spinner = progress::spinner(activity.to_string());
        self.thinker.start(task, &self.interrupt.stop).finish()
    }

    fn let_computer_move(&mut self, task: Task) -> io::Result<()> {
        if let Some(result) = self.think(task.clone(), phrases::headline(self.controller)) {
            self.controller.receive(&task, result);
        }
        match self.controller.play_due_move() {
            Some(Event::Moved(played)) => self.show_move(played),
            Some(Event::Swapped) => self.show_swap(),
            Some(Event::Forfeited) => self.show(),
            Some(Event::Refused(refusal)) => self.say(refusal),
            Some(Event::Hint) | None => Ok(()),
        }
    }

    /// The user's next line, or `None` once they leave or there will be no more answers.
    fn ask(&mut self) -> anyhow::Result<Option<String>> {
        let (width, side) = (self.session().game().size().width(), self.session().game().to_move());
        let is_over = self.session().outcome().is_some();
        let question = match (is_over, self.controller.is_paused()) {
            (true, _) if !self.session().players.has_human() && !is_at_terminal() => {
                return Ok(None);
            }
            (true, _) => message!("ask-again"),
            _ if self.controller.offers_swap() => message!("ask-move-or-swap", side, width),
            _ if self.session().game().allows(Move::Draw) => message!("ask-pop-or-draw", side),
            (false, true) => message!("ask-move-or-go", side, width),
            (false, false) => message!("ask-move", side, width),
        };
        let line = self.console.ask(&question)?;
        let leaves = |line: &str| match line.to_lowercase().as_str() {
            "quit" | "exit" => true,
            "n" | "no" => is_over,
            // On a wide board, this letter may name a column.
            "q" => is_over || self.parse_move(line).is_none(),
            _ => false,
        };
        Ok(line.filter(|line| !leaves(line)))
    }

    fn parse_move(&self, line: &str) -> Option<Move> {
        Move::parse(self.session().game().size(), line)
    }

    /// Does what a typed `line` asks for, or says what to type instead.
    fn obey(&mut self, line: &str) -> anyhow::Result<()> {
        let (session, is_over) = (self.controller.session(), self.session().outcome().is_some());
        let (word, rest) = line.split_once(char::is_whitespace).unwrap_or((line, ""));
        let (word, rest) = (word.to_lowercase(), rest.trim());
        let number = (!rest.is_empty()).then(|| rest.parse()).transpose();
        Ok(match (word.as_str(), number) {
            ("y" | "yes", Ok(None)) if is_over => self.begin(Controller::rematch),
            ("why", Ok(number)) => self.why(number),
            ("retry", Ok(number)) => self.retry(number),
            ("why" | "retry", Err(_)) => self.refuse(message!("type-move-number", word)),
            ("variation" | "variations", number) => match number {
                Ok(None) => self.console.say_all(reports::variations(&session.timeline)),
                Ok(Some(index)) => self.navigate(|controller| controller.go_to_line(index)),
                Err(_) => self.refuse(message!("type-variation-number")),
            },
            ("save", Ok(None)) => return self.save(&self.host.name_to_save(session)),
            ("save", _) => return self.save(rest),
            ("load", Ok(None)) => self.load(&self.host.name_to_load(session)),
            ("load", _) => self.load(rest),
            _ => match self.parse_move(line) {
                Some(chosen) => match self.controller.play(chosen) {
                    Ok(played) => self.show_move(played),
                    Err(refusal) => self.say(refusal),
                },
                None => self.obey_word(line),
            },
        }?)
    }

    /// Obeys a request that takes no argument.
    fn obey_word(&mut self, line: &str) -> io::Result<()> {
        let width = self.session().game().size().width();
        let text = words::printable(&words::excerpt(line, 40));
        match line.to_lowercase().as_str() {
            "undo" | "u" => self.navigate(Controller::undo),
            "redo" => self.navigate(Controller::redo),
            "back" => self.navigate(Controller::back),
            "forward" => self.navigate(Controller::forward),
            "return" => self.navigate(Controller::leave_branch),
            "main" => self.navigate(|controller| controller.go_to_line(MAIN_LINE)),
            "promote" => match self.controller.promote() {
                Ok(line) => {
                    self.say(message!("line-promoted", line)).and_then(|()| self.autosave())
                }
                Err(refusal) => self.say(refusal),
            },
            "swap" => match self.controller.swap() {
                Ok(()) => self.show_swap(),
                Err(refusal) => self.say(refusal),
            },
            "go" => self.controller.set_paused(false).or_else(|refusal| self.say(refusal)),
            "hint" => self.hint(),
            "idea" => self.hint_at(HintStage::Idea),
            "analyze" | "analyse" => self.analyze(),
            "review" => self.review(),
            "next" => self.step_line(1),
            "previous" => self.step_line(-1),
            "last" => self.step_line(isize::MAX),
            "board" => self.console.say_all(reports::discs(self.controller.session().game())),
            "new" => self.begin(Controller::rematch),
            "again" => self.begin(Controller::restart),
            "help" | "?" => self.say(message!("dialogue-help")),
            "" => self.refuse(message!("type-column", width)),
            _ if line.bytes().all(|byte| byte.is_ascii_digit()) => {
                self.refuse(message!("no-such-column", column = text, width))
            }
            _ => self.refuse(message!("not-a-move", text, width)),
        }
    }

    /// Answers a line that makes no sense, with `advice` while the game goes on.
    fn refuse(&mut self, advice: Message) -> io::Result<()> {
        self.say(if self.session().outcome().is_some() { message!("game-over") } else { advice })
    }

    fn begin(&mut self, request: fn(&mut Controller)) -> io::Result<()> {
        request(self.controller);
        self.introduce()
    }

    fn load(&mut self, name: &str) -> io::Result<()> {
        match self.host.load(name, self.controller) {
            Ok(()) => self.introduce(),
            Err(error) => self.say(words::sentence(error)),
        }
    }

    fn show_move(&mut self, played: PlayedMove) -> io::Result<()> {
        self.say(phrases::played(&played))?;
        if let Some(change) = played.line_change {
            self.say(phrases::line_change(change))?;
        }
        self.autosave()?;
        self.show()
    }

    fn show_swap(&mut self) -> io::Result<()> {
        self.say(phrases::swapped(self.session()))?;
        self.autosave()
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
        self.say(phrases::place(&self.session().timeline))?;
        self.show()
    }

    fn analyze(&mut self) -> io::Result<()> {
        if self.session().game().is_over() {
            return self.say(message!("game-over"));
        }
        let position = self.session().game().subject().into_owned();
        match self.think(Task::Analyze(position), message!("busy-analysis")) {
            Some(TaskResult::Analysis(findings)) => {
                self.console.say_all(reports::analysis(&findings, self.session().game().to_move()))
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
