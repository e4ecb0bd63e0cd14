//! A review: the time that it gets, and how people and programs read it.

mod answer;
mod graph;
mod report;
pub mod wording;

use std::time::Duration;

pub use answer::{AccuracyAnswer, BoundsAnswer, MoveAnswer, ReviewAnswer};
use connect4_ai::{Limits, Review, Solver, StopToken, Thinking};
use connect4_rules::Game;
pub use report::report;

const GAME_TIME: Duration = Duration::from_secs(20);

/// Begins to review `game`. Without a `move_time`, the moves share 20 seconds.
pub fn start(
    game: &Game,
    solver: &Solver,
    move_time: Option<Duration>,
    stop: &StopToken,
) -> Thinking<Review> {
    let limits = Limits::none().with_stop(stop.clone());
    match move_time {
        Some(time) => Review::start(game, solver, &limits.with_time(time)),
        None => Review::start_within(game, solver, &limits.with_time(GAME_TIME)),
    }
}
