//! Keys, clicks and resizes from the terminal, and the news that it has closed.

use std::{io, thread, time::Duration};

use crossbeam_channel::{Receiver, unbounded};
use ratatui::crossterm::event::{self, Event};

/// Reads on a thread of its own, because a read from a terminal that has closed never returns.
pub fn read_events() -> io::Result<Receiver<io::Result<Event>>> {
    // The first poll begins the watch for resizes, so it must come before the first frame.
    event::poll(Duration::ZERO)?;
    let (sender, events) = unbounded();
    #[cfg(unix)]
    {
        let sender = sender.clone();
        thread::Builder::new().spawn(move || {
            if wait_for_hangup() {
                let _ = sender.send(Err(io::Error::other("the terminal was closed")));
            }
        })?;
    }
    thread::Builder::new().spawn(move || while sender.send(event::read()).is_ok() {})?;
    Ok(events)
}

/// Waits until the terminal closes, or returns false if it cannot be watched. Crossterm does not
/// notice the end of its input, and no SIGHUP arrives if that is ignored or the terminal is not
/// the one that controls this process.
#[cfg(unix)]
fn wait_for_hangup() -> bool {
    use rustix::event::{PollFd, PollFlags, poll};

    let terminal = io::stdin();
    // A hangup is reported even when no event is asked for.
    let mut watched = [PollFd::new(&terminal, PollFlags::empty())];
    let result = rustix::io::retry_on_intr(|| poll(&mut watched, None));
    result.is_ok() && watched[0].revents().contains(PollFlags::HUP)
}
