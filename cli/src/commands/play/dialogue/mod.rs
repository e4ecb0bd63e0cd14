//! The game as questions and answers, one line at a time: for pipes and for screen readers.

mod lines;
mod reports;
mod request;

use std::{
    io::{self, Write},
    path::Path,
};

use anyhow::Context;
use connect4_rules::{Color, Column};
use crossbeam_channel::{Receiver, select};
use request::Request;

use super::{
    interrupt::Interrupt,
    is_at_terminal, phrases,
    save::{self, Occupied, Overwrite},
    session::Session,
    thinker::{Thinker, Turn},
};
use crate::{
    output::{picture, progress},
    words,
};

pub fn run(
    session: &mut Session,
    thinker: Thinker,
    interrupt: &Interrupt,
    analysis_on: bool,
) -> anyhow::Result<()> {
    let paused = !session.timeline().is_at_end();
    let out = anstream::stdout();
    Dialogue { session, thinker, interrupt, analysis_on, paused, lines: None, out }.run()
}

struct Dialogue<'a> {
    session: &'a mut Session,
    thinker: Thinker,
    interrupt: &'a Interrupt,
    analysis_on: bool,
    /// Whether the computer holds its move, as it does while the user steps through the game.
    paused: bool,
    /// Standard input, which is left alone until there is something to ask.
    lines: Option<Receiver<io::Result<String>>>,
    out: anstream::Stdout,
}

impl Dialogue<'_> {
    fn run(&mut self) -> anyhow::Result<()> {
        self.introduce()?;
        while !self.interrupt.stop.is_stopped() {
            if let Some(turn) = Turn::of(self.session).filter(|_| !self.paused) {
                self.let_computer_move(&turn)?;
                continue;
            }
            match self.ask()? {
                None | Some(Request::Quit) => break,
                Some(request) => self.obey(request)?,
            }
        }
        Ok(())
    }

    fn introduce(&mut self) -> anyhow::Result<()> {
        let (players, game) = (self.session.players(), self.session.game());
        let [red, yellow] = Color::ALL.map(|color| players.name(color));
        let (size, starter) = (game.size(), game.starter());
        writeln!(
            self.out,
            "Connect Four, {size}. Red: {red}. Yellow: {yellow}. {starter} starts."
        )?;
        if players.has_human() && self.session.round() == 0 {
            writeln!(self.out, "Type the number of a column to drop a disc there, or help.")?;
        }
        self.show()
    }

    /// Shows the position and, at the end of a game, the result.
    fn show(&mut self) -> anyhow::Result<()> {
        // Against a human, the position before the computer's reply would only be more to read.
        let is_passing = self.session.is_computers_turn() && !self.paused;
        if is_passing && self.session.players().has_human() {
            return Ok(());
        }
        writeln!(self.out, "\n{}\n", picture::for_terminal(self.session.game()))?;
        if self.session.outcome().is_some() {
            reports::result(&mut self.out, self.session)?;
        } else if self.analysis_on {
            self.analyze()?;
        }
        Ok(())
    }

    fn let_computer_move(&mut self, turn: &Turn) -> anyhow::Result<()> {
        self.out.flush()?;
        let name = self.session.players().name(self.session.game().to_move());
        let spinner = progress::spinner(format!("{name} is thinking"));
        let reply = self.thinker.choose(turn, &self.interrupt.stop);
        drop(spinner);
        match reply {
            _ if self.interrupt.stop.is_stopped() => Ok(()),
            Ok(column) => self.play(column),
            Err(reason) => {
                self.session.forfeit(reason);
                self.show()
            }
        }
    }

    /// Asks until the answer makes sense. `None` when there will be no more answers.
    fn ask(&mut self) -> anyhow::Result<Option<Request>> {
        let (size, side) = (self.session.game().size(), self.session.game().to_move());
        let width = size.width();
        let is_over = self.session.outcome().is_some();
        if is_over && !self.session.players().has_human() && !is_at_terminal() {
            return Ok(None);
        }
        let question = if is_over {
            "Play again? (yes, no, review or undo)".to_owned()
        } else if self.session.is_computers_turn() {
            format!("{side} to move (1-{width}, or go for the computer):")
        } else {
            format!("{side} to move (1-{width}):")
        };
        while let Some(line) = self.read(&question)? {
            match (line.to_lowercase().as_str(), Request::parse(&line, size)) {
                ("y" | "yes", _) if is_over => return Ok(Some(Request::New)),
                ("n" | "no" | "q", _) if is_over => break,
                (_, Ok(Request::Play(_)) | Err(_)) if is_over => {
                    writeln!(self.out, "The game is over.")?;
                }
                (_, Ok(request)) => return Ok(Some(request)),
                (_, Err(advice)) => writeln!(self.out, "{advice}")?,
            }
        }
        Ok(None)
    }

    fn read(&mut self, question: &str) -> anyhow::Result<Option<String>> {
        write!(self.out, "{question} ")?;
        self.out.flush()?;
        let lines = match &self.lines {
            Some(lines) => lines,
            None => self.lines.insert(lines::read()?),
        };
        let line = select! {
            recv(lines) -> line => line.ok(),
            recv(self.interrupt.signal) -> _ => None,
        };
        // Unless a terminal echoed the user's Enter into it, the question's line is still open.
        if line.is_none() || !is_at_terminal() {
            writeln!(self.out)?;
        }
        line.transpose().context("cannot read standard input")
    }

    fn obey(&mut self, request: Request) -> anyhow::Result<()> {
        let (ply, stop) = (self.session.timeline().ply(), &self.interrupt.stop);
        match request {
            Request::Play(column) => self.play(column)?,
            Request::Undo => self.step(Session::undo, phrases::NOTHING_TO_UNDO)?,
            Request::Redo => self.step(Session::redo, phrases::NOTHING_TO_REDO)?,
            Request::Back => {
                self.step(|it| it.go_to(ply.saturating_sub(1)), phrases::NOTHING_TO_UNDO)?;
            }
            Request::Forward => self.step(|it| it.go_to(ply + 1), phrases::NOTHING_TO_REDO)?,
            Request::Return => self.step(Session::leave_branch, phrases::NO_BRANCH)?,
            Request::Go if self.session.is_computers_turn() => self.paused = false,
            Request::Go => writeln!(self.out, "It is not the computer's turn.")?,
            Request::Hint => {
                let game = self.session.game();
                let choice = self.thinker.hint(game, stop);
                writeln!(self.out, "{}", phrases::hint(game, choice))?;
            }
            Request::Analyze => self.analyze()?,
            Request::Review => {
                let spinner = progress::spinner("judging the moves");
                let review = self.thinker.review(self.session.timeline().whole(), stop, |_| {});
                drop(spinner);
                reports::review(&mut self.out, &review)?;
            }
            Request::Board => reports::discs(&mut self.out, self.session.game())?,
            Request::New => {
                self.session.rematch();
                self.paused = false;
                self.introduce()?;
            }
            Request::Save(name) => {
                let usual = || self.session.saver().name_to_save();
                self.save(&name.map_or_else(usual, |name| save::typed_path(&name)))?;
            }
            Request::Load(name) => {
                let usual = || self.session.saver().name_to_load().to_owned();
                self.load(&name.map_or_else(usual, |name| save::typed_path(&name)))?;
            }
            Request::Help => writeln!(self.out, "{}", request::HELP)?,
            Request::Quit => {}
        }
        Ok(())
    }

    fn play(&mut self, column: Column) -> anyhow::Result<()> {
        let side = self.session.game().to_move();
        match self.session.play(column) {
            Ok(cell) => writeln!(self.out, "{side} plays {cell}.")?,
            Err(error) => return Ok(writeln!(self.out, "{}", phrases::sentence(error))?),
        }
        self.paused = false;
        match self.session.autosave() {
            Ok(None) => {}
            Ok(Some(notice)) => writeln!(self.out, "{}", words::printable(&notice))?,
            Err(error) => self.complain(&error)?,
        }
        self.show()
    }

    fn step(
        &mut self,
        step: impl FnOnce(&mut Session) -> bool,
        otherwise: &str,
    ) -> anyhow::Result<()> {
        if !step(self.session) {
            return Ok(writeln!(self.out, "{otherwise}")?);
        }
        let timeline = self.session.timeline();
        self.paused = !timeline.is_at_end();
        writeln!(self.out, "After move {} of {}.", timeline.ply(), timeline.whole().moves().len())?;
        self.show()
    }

    fn analyze(&mut self) -> io::Result<()> {
        let Some(position) = self.session.game().position() else {
            return writeln!(self.out, "The game is over.");
        };
        let spinner = progress::spinner("analysing");
        let forecasts = self.thinker.analyze(position, &self.interrupt.stop, |_| {});
        drop(spinner);
        reports::forecasts(&mut self.out, &forecasts)
    }

    fn save(&mut self, path: &Path) -> anyhow::Result<()> {
        let mut result = self.session.save(path, Overwrite::OwnSaveOnly);
        if let Some(error) = result.as_ref().err().filter(|error| error.is::<Occupied>()) {
            let question = words::printable(&format!("{error}. Overwrite it? (yes or no)"));
            let answer = self.read(&question)?.unwrap_or_default().to_lowercase();
            if answer != "y" && answer != "yes" {
                return Ok(writeln!(self.out, "Not saved.")?);
            }
            result = self.session.save(path, Overwrite::Anything);
        }
        match result {
            Ok(()) => writeln!(
                self.out,
                "{}",
                phrases::sentence(format_args!("saved as {}", path.display()))
            )?,
            Err(error) => self.complain(&error)?,
        }
        Ok(())
    }

    fn load(&mut self, path: &Path) -> anyhow::Result<()> {
        if let Err(error) = self.session.load(path) {
            return Ok(self.complain(&error)?);
        }
        self.paused = !self.session.timeline().is_at_end();
        self.introduce()
    }

    fn complain(&mut self, error: &anyhow::Error) -> io::Result<()> {
        writeln!(self.out, "{}", phrases::sentence(error))
    }
}
