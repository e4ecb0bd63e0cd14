//! Positions as people bring them: from arguments, a file or standard input, in any known form.
//!
//! Bytes become text in `encoding` and `lines`. `recognize` names the form of an input, and
//! `reader` hands its lines to the module for that form. `docs/input.md` lists the forms.

mod cells;
mod encoding;
mod grids;
mod json;
mod kaggle;
mod line_form;
mod lines;
mod literal;
mod options;
mod planes;
mod pons;
mod position;
mod reader;
mod recognize;
mod record;
mod saved;
mod table;
#[cfg(test)]
mod tests;

use std::{
    fs::File,
    io::{self, Cursor, IsTerminal, Read},
    iter,
    path::Path,
};

use anyhow::Context;
use connect4_rules::Size;
use itertools::Either;
use lines::{Lines, Pace};
pub use options::InputOptions;
use options::{Format, Settings};
use reader::Reader;
use record::Entry;
pub use record::{Place, Record};

use crate::exit;

/// The positions of one input, in order. An `Err` means that the input cannot be read on.
pub struct Records(Box<dyn Iterator<Item = anyhow::Result<Record>> + Send>);

impl Records {
    /// The `position score` lines of a file, or of standard input for `-`. Every record that has
    /// a game has a score.
    pub fn scored(path: &Path, size: Size) -> anyhow::Result<Records> {
        let settings =
            Settings { size: Some(size), from: Some(Format::Scored), ..Settings::default() };
        let entries = file_entries(path, settings)?;
        Ok(Records(Box::new(entries.map(|entry| Ok(entry?.scored().into_record(Place::Line))))))
    }

    fn of_file(path: &Path, settings: Settings) -> anyhow::Result<Records> {
        let entries = file_entries(path, settings)?;
        Ok(Records(Box::new(entries.map(|entry| Ok(entry?.into_record(Place::Line))))))
    }

    /// Each argument is an input of its own.
    fn of_arguments(arguments: Vec<String>, settings: Settings) -> Records {
        let records = (1..).zip(arguments).flat_map(move |(number, text)| {
            let has_lines = text.trim_end().contains('\n');
            let place = move |line| Place::Argument { number, line: has_lines.then_some(line) };
            let is_file = Path::new(&text).is_file();
            // An empty argument is a game with no moves yet, as a script would pass it.
            let text = match settings.from {
                _ if !text.trim().is_empty() => text,
                Some(Format::Pons) => "\n".to_owned(),
                _ => "start".to_owned(),
            };
            let mut entries = entries(Cursor::new(text), Pace::Stored, settings).peekable();
            let nothing =
                entries.peek().is_none().then(|| Ok(Entry::refused(1, "no position here")));
            entries.chain(nothing).map(move |entry| {
                let mut entry = entry?;
                if is_file && entry.read.is_err() {
                    entry.read = Err("this names a file: to read it, give it after --input".into());
                }
                Ok(entry.into_record(place))
            })
        });
        Records(Box::new(records))
    }
}

impl Iterator for Records {
    type Item = anyhow::Result<Record>;

    fn next(&mut self) -> Option<Self::Item> {
        self.0.next()
    }
}

fn file_entries(
    path: &Path,
    settings: Settings,
) -> anyhow::Result<impl Iterator<Item = anyhow::Result<Entry>> + Send + use<>> {
    let is_stdin = path == Path::new("-");
    let name = if is_stdin { "standard input".to_owned() } else { path.display().to_string() };
    let failure = move || format!("cannot read {name}");
    let (source, pace): (Box<dyn Read + Send>, _) = if is_stdin {
        (Box::new(io::stdin()), if io::stdin().is_terminal() { Pace::Typed } else { Pace::Piped })
    } else {
        let file = File::open(path).with_context(&failure)?;
        let stored = file.metadata().is_ok_and(|metadata| metadata.is_file());
        (Box::new(file), if stored { Pace::Stored } else { Pace::Piped })
    };
    Ok(entries(source, pace, settings).map(move |entry| entry.with_context(&failure)))
}

/// Reads nothing until the first entry is asked for.
fn entries<R: Read + Send + 'static>(
    source: R,
    pace: Pace,
    settings: Settings,
) -> impl Iterator<Item = io::Result<Entry>> + Send {
    let begin = move || {
        if pace == Pace::Typed {
            say_what_is_awaited();
        }
        match encoding::decode(source) {
            Ok(text) => Either::Left(Reader::new(Lines::new(text, pace), settings)),
            Err(error) => Either::Right(iter::once(Err(error))),
        }
    };
    iter::once_with(begin).flatten()
}

fn say_what_is_awaited() {
    let end = if cfg!(windows) { "Ctrl-Z" } else { "Ctrl-D" };
    exit::warn(format_args!(
        "waiting for positions: type moves such as 44533, or paste a grid and then an empty line \
         ({end} ends)"
    ));
}
