//! Standard input a line at a time, read on a thread so that a signal can end the wait.

use std::{
    io::{self, BufRead, Read},
    thread,
};

use crossbeam_channel::{Receiver, bounded};

/// Longer than any command with any file's name.
const MAX_LINE_BYTES: u64 = 8 << 10;

/// The lines, trimmed. The channel closes at the end of the input.
pub fn read() -> io::Result<Receiver<io::Result<String>>> {
    let (sender, lines) = bounded(0);
    thread::Builder::new().spawn(move || {
        let mut input = io::stdin().lock();
        while let Some(line) = next_line(&mut input).transpose() {
            if sender.send(line).is_err() {
                break;
            }
        }
    })?;
    Ok(lines)
}

fn next_line(input: &mut impl BufRead) -> io::Result<Option<String>> {
    let mut bytes = Vec::new();
    let length = input.take(MAX_LINE_BYTES).read_until(b'\n', &mut bytes)?;
    if length as u64 == MAX_LINE_BYTES && !bytes.ends_with(b"\n") {
        input.skip_until(b'\n')?;
        // Whatever it began with, the line must not pass for a move.
        return Ok(Some("(a very long line)".to_owned()));
    }
    let line = String::from_utf8_lossy(&bytes);
    Ok((length > 0).then(|| line.trim_start_matches('\u{feff}').trim().to_owned()))
}
