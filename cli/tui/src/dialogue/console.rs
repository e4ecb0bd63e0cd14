//! Saying lines and asking questions.

use std::{
    fmt::Display,
    io::{self, Write},
};

use anyhow::Context;
use crossbeam_channel::{Receiver, select};

use super::lines;
use crate::{Interrupt, is_at_terminal};
use connect4_messages::Message;

pub struct Console<'a> {
    interrupt: &'a Interrupt,
    /// Standard input, which is left alone until there is something to ask.
    lines: Option<Receiver<io::Result<String>>>,
    out: anstream::Stdout,
}

impl Console<'_> {
    pub fn new(interrupt: &Interrupt) -> Console<'_> {
        Console { interrupt, lines: None, out: anstream::stdout() }
    }

    pub fn say(&mut self, text: impl Display) -> io::Result<()> {
        writeln!(self.out, "{text}")
    }

    pub fn say_all(&mut self, lines: impl IntoIterator<Item: Display>) -> io::Result<()> {
        lines.into_iter().try_for_each(|line| self.say(line))
    }

    /// The answer, or `None` when there will be no more.
    pub fn ask(&mut self, question: &Message) -> anyhow::Result<Option<String>> {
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
        // Unless a terminal has echoed the user's Enter, the line of the question is still open.
        if line.is_none() || !is_at_terminal() {
            writeln!(self.out)?;
        }
        line.transpose().context("cannot read standard input")
    }
}
