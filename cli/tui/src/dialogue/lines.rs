//! Standard input a line at a time, read on a thread so that a signal can end the wait.

use std::{
    io::{self, BufRead},
    iter::from_fn,
    thread,
};

use connect4_messages::message;
use connect4_ugi::{BoundedLine, read_line};
use crossbeam_channel::{Receiver, bounded};

/// The lines, trimmed. The channel closes at the end of the input.
pub fn read() -> io::Result<Receiver<io::Result<String>>> {
    let (sender, lines) = bounded(0);
    thread::Builder::new().spawn(move || {
        let mut input = io::stdin().lock();
        let _ =
            from_fn(|| next_line(&mut input).transpose()).try_for_each(|line| sender.send(line));
    })?;
    Ok(lines)
}

fn next_line(input: &mut impl BufRead) -> io::Result<Option<String>> {
    Ok(match read_line(input)? {
        Some(BoundedLine::Text(line)) => Some(line),
        Some(BoundedLine::TooLong) => {
            input.skip_until(b'\n')?;
            // Whatever it began with, the line must not pass for a move.
            Some(message!("very-long-line").to_string())
        }
        None => None,
    })
}
