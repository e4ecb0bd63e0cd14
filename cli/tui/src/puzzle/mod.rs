//! Puzzles at a terminal. The session's `Trainer` has the logic and the words.

mod dialogue;

use std::time::{Duration, Instant};

use anyhow::Context;
use connect4_session::puzzle::Trainer;
use crossbeam_channel::{after, never, select};
pub use dialogue::run_line_by_line;

use crate::{
    Interrupt, Theme, input,
    puzzle_screen::PuzzleScreen,
    terminal::{FRAME_TIME, FullScreen},
    view,
};

/// Plays puzzles on the full screen until the user leaves, they run out, or a signal arrives.
///
/// # Errors
/// If the terminal cannot be used, or is closed.
pub fn run(
    trainer: &mut Trainer,
    theme: Theme,
    animates: bool,
    interrupt: &Interrupt,
) -> anyhow::Result<()> {
    let mut terminal = FullScreen::enter().context("cannot use the full screen (try --plain)")?;
    let events = input::read_events()?;
    let (mut screen, start) = (PuzzleScreen::new(trainer, animates), Instant::now());
    while !screen.trainer.has_ended() {
        terminal.draw(|frame| view::puzzle::draw(&mut screen, theme, frame.buffer_mut()))?;
        let pause = match (screen.falling(), screen.trainer.is_busy()) {
            (Some(_), _) => after(FRAME_TIME),
            (None, true) => after(Duration::ZERO),
            (None, false) => never(),
        };
        select! {
            recv(events) -> event => {
                screen.now = start.elapsed();
                if !terminal.obey(screen.handle(event?.context("cannot read the keyboard")?))? {
                    break;
                }
            }
            recv(terminal.continued) -> _ => terminal.resume()?,
            recv(interrupt.signal) -> _ => break,
            recv(pause) -> _ => {
                // The steps are short, so they run here, for about a frame at a time.
                let end = start.elapsed() + FRAME_TIME;
                while screen.advance(start.elapsed()) && screen.now < end {}
            }
        }
    }
    Ok(())
}
