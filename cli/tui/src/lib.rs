#![doc = include_str!("../README.md")]
#![forbid(unsafe_code)]

mod action;
mod app;
mod basic_colors;
mod board_state;
mod controls;
pub mod dialogue;
pub mod drill;
mod file_window;
mod host;
mod input;
mod interrupt;
mod marks;
mod options;
pub mod puzzle;
mod puzzle_screen;
mod review_controls;
mod terminal;
#[cfg(test)]
mod tests;
mod theme;
mod view;
mod worker;

use std::time::Instant;

use anyhow::{Context, bail};
pub use app::App;
use connect4_session::Thinker;
use crossbeam_channel::{Receiver, after, never, select};
pub use host::{Host, Overwrite, SaveStatus};
pub use interrupt::Interrupt;
pub use marks::marked_board;
pub use terminal::is_at_terminal;
use terminal::{FRAME_TIME, FullScreen};
pub use theme::Theme;
use worker::Worker;

/// Plays on the full screen until the user leaves, or a message arrives on `quit`.
///
/// # Errors
/// If the terminal cannot be used, or is closed during the game.
pub fn run(app: &mut App, thinker: Thinker, quit: &Receiver<()>) -> anyhow::Result<()> {
    // These are dropped in reverse order, so the terminal is restored before the wait for the worker.
    let mut worker = Worker::start(thinker)?;
    let mut screen = FullScreen::enter().context("cannot use the full screen (try --plain)")?;
    let events = input::read_events()?;
    let start = Instant::now();
    loop {
        app.tick(start.elapsed());
        worker.work_on(app.controller.wanted_task());
        // Keys that are already waiting are handled before the next frame is drawn.
        if events.is_empty() {
            screen.draw(|frame| view::draw(app, frame.buffer_mut()))?;
        }
        let next_frame = if app.is_animating() { after(FRAME_TIME) } else { never() };
        select! {
            recv(events) -> event => {
                app.tick(start.elapsed());
                if !screen.obey(app.handle(event?.context("cannot read the keyboard")?))? {
                    return Ok(());
                }
            }
            recv(worker.results) -> result => {
                let Ok((task, result)) = result else { bail!("the game stopped on an internal error") };
                let event = app.controller.receive(&task, result);
                app.announce(event);
            }
            recv(screen.continued) -> _ => screen.resume()?,
            recv(quit) -> _ => return Ok(()),
            recv(next_frame) -> _ => {}
        }
    }
}
