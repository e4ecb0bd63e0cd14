//! The engine's output, to which both of its threads write.

use std::{
    fmt::Display,
    io::{self, Write},
    sync::{Mutex, PoisonError},
};

use connect4_rules::text::printable;

pub struct SharedOutput<'a>(Mutex<Box<dyn Write + Send + 'a>>);

impl<'a> SharedOutput<'a> {
    pub fn new(writer: impl Write + Send + 'a) -> SharedOutput<'a> {
        SharedOutput(Mutex::new(Box::new(writer)))
    }

    /// Writes one line at once. No text that it quotes can break it in two or control a terminal.
    pub fn send(&self, line: &str) -> io::Result<()> {
        let line = printable(&line.replace('\n', " ")) + "\n";
        let mut writer = self.0.lock().unwrap_or_else(PoisonError::into_inner);
        writer.write_all(line.as_bytes())?;
        writer.flush()
    }

    /// Writes a message for people, which programs ignore.
    pub fn info_string(&self, message: impl Display) -> io::Result<()> {
        self.send(&format!("info string {message}"))
    }
}
