//! The full-screen game. `app` holds the state, `controls` changes it, `view` draws it, and the
//! loop here joins them to the terminal and to the thread that thinks.

mod app;
mod controls;
mod fall;
mod options;
mod terminal;
#[cfg(test)]
mod tests;
mod theme;
mod view;
mod worker;

use std::{
    io, thread,
    time::{Duration, Instant},
};

use anyhow::{Context, bail};
pub use app::App;
use controls::Request;
use crossbeam_channel::{Receiver, after, never, select, unbounded};
use ratatui::crossterm::event::{self, Event};
use terminal::FullScreen;
pub use theme::Theme;
use worker::Worker;

use super::{interrupt::Interrupt, thinker::Thinker};

const FRAME: Duration = Duration::from_millis(25);

/// Plays until the user leaves or a signal arrives.
pub fn run(app: &mut App, thinker: Thinker, interrupt: &Interrupt) -> anyhow::Result<()> {
    // Dropped in the reverse order: the terminal comes back before any wait for the thinker.
    let mut worker = Worker::start(thinker)?;
    let mut screen = FullScreen::enter().context("cannot use the full screen (try --plain)")?;
    let events = read_events()?;
    loop {
        app.tick(Instant::now());
        worker.work_on(app.wanted_job());
        // Keys that are already waiting are dealt with before the next picture.
        if events.is_empty() {
            screen.draw(|frame| view::draw(app, frame.buffer_mut()))?;
        }
        let next_frame = if app.is_moving() { after(FRAME) } else { never() };
        select! {
            recv(events) -> event => {
                app.tick(Instant::now());
                match app.handle(event?.context("cannot read the keyboard")?) {
                    Some(Request::Quit) => return Ok(()),
                    Some(Request::Suspend) => screen.suspend()?,
                    Some(Request::Repaint) => screen.repaint()?,
                    None => {}
                }
            }
            recv(worker.answers) -> answer => {
                let Ok((job, answer)) = answer else { bail!("the game stopped on an internal error") };
                app.receive(&job, answer);
            }
            recv(interrupt.signal) -> _ => return Ok(()),
            recv(next_frame) -> _ => {}
        }
    }
}

/// Reads on a thread of its own, because a read from a terminal that has hung up may never return.
fn read_events() -> io::Result<Receiver<io::Result<Event>>> {
    // The first look begins the watch for resizes, and so must come before the first picture.
    event::poll(Duration::ZERO)?;
    let (sender, events) = unbounded();
    thread::Builder::new().spawn(move || while sender.send(event::read()).is_ok() {})?;
    Ok(events)
}
