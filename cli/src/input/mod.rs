//! Positions from arguments, a file or standard input. `connect4-formats` reads them, and this
//! module gives it the flags and words its messages.

mod flags;
mod record;

use std::{
    fs::File,
    io::{self, IsTerminal, Read},
    iter,
    path::Path,
};

use anyhow::Context;
use connect4_formats::{Error, ErrorKind, Format, Options, Pace, Reader, Reading};
use connect4_rules::Size;
pub use flags::InputOptions;
use itertools::Itertools;
pub use record::{Place, Record};

use crate::exit;

/// The positions of one input, in order. An `Err` means that the input cannot be read any further.
pub type Records = Box<dyn Iterator<Item = anyhow::Result<Record>> + Send>;

/// The `position score` lines of a file, or of standard input for `-`. Every record that has
/// a game has a score.
pub fn scored(path: &Path, size: Size) -> anyhow::Result<Records> {
    let options = Options { size: Some(size), format: Some(Format::Scored), ..Options::default() };
    let records = of_file(path, options)?;
    Ok(Box::new(
        records.map_ok(|it| it.refused_unless_standard("this command").refused_unless_scored()),
    ))
}

fn of_file(path: &Path, options: Options) -> anyhow::Result<Records> {
    let is_stdin = path == Path::new("-");
    let name = if is_stdin { "standard input".to_owned() } else { path.display().to_string() };
    let failure = move || format!("cannot read {name}");
    let (source, pace): (Box<dyn Read + Send>, _) = if is_stdin {
        let pace = if io::stdin().is_terminal() { Pace::Typed } else { Pace::Piped };
        (Box::new(io::stdin()), pace)
    } else {
        let file = File::open(path).with_context(&failure)?;
        let is_stored = file.metadata().is_ok_and(|metadata| metadata.is_file());
        (Box::new(file), if is_stored { Pace::Stored } else { Pace::Piped })
    };
    let begin = move || {
        if pace == Pace::Typed {
            say_what_is_awaited();
        }
        let mut reads = Reader::new(source, options).with_pace(pace).peekable();
        if reads.peek().is_none() && options.format != Some(Format::Pons) {
            exit::warn(connect4_formats::NO_POSITION);
        }
        reads
    };
    let record = move |read: Result<Reading, Error>| match read {
        Err(error) if error.kind() == ErrorKind::Source => Err(error).with_context(&failure),
        read => Ok(Record::new(read, Place::Line)),
    };
    Ok(Box::new(iter::once_with(begin).flatten().map(record)))
}

/// Each argument is an input of its own.
fn of_arguments(arguments: Vec<String>, options: Options) -> Records {
    let records = (1..).zip(arguments).flat_map(move |(number, text)| {
        let has_lines = text.trim_end().contains('\n');
        let place = move |line| Place::Argument { number, line: has_lines.then_some(line) };
        let is_file = Path::new(&text).is_file();
        let mut reads = Reader::of_text(text, options).peekable();
        let nothing = reads.peek().is_none().then(|| Record::refused(place(1), "no position here"));
        let record = move |read: Result<Reading, Error>| match read {
            Err(_) if is_file => {
                Record::refused(place(1), "this names a file: to read it, give it after --input")
            }
            read => Record::new(read, place),
        };
        reads.map(record).chain(nothing).map(Ok)
    });
    Box::new(records)
}

fn say_what_is_awaited() {
    let end = if cfg!(windows) { "Ctrl-Z" } else { "Ctrl-D" };
    exit::warn(format_args!(
        "waiting for positions: type moves such as 44533, or paste a grid and then an empty line \
         ({end} ends)"
    ));
}
