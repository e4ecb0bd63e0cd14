#![doc = include_str!("../README.md")]
#![forbid(unsafe_code)]

mod clock;
mod column_number;
mod controller;
mod exercise;
mod explaining;
mod forecast;
mod hint;
pub mod labels;
mod marks;
pub mod memory;
mod opening;
pub mod openings;
pub mod phrases;
mod players;
pub mod progress;
pub mod puzzle;
mod refusal;
pub mod reports;
pub mod review;
pub mod scores;
mod session;
mod sides;
mod tally;
mod task;
mod thinker;
mod timeline;
#[cfg(feature = "typescript")]
pub mod typescript;
pub mod words;

pub use clock::{Clock, ClockAnswer, TimeControl};
pub use column_number::{ColumnNumber, FROM_ONE, FROM_ZERO};
pub use controller::{Controller, Event, Pace};
pub use exercise::{Exercise, Standing};
pub use explaining::Comment;
pub use forecast::Forecast;
pub use hint::{Hint, HintStage};
pub use marks::{CellAnswer, MarkAnswer, Marks};
pub use opening::OpeningStage;
pub use players::{Player, PlayerError, Players};
pub use refusal::Refusal;
pub use session::{PlayedMove, Session};
pub use sides::Sides;
pub use tally::Tally;
pub use task::{Task, TaskResult, Turn, Work};
pub use thinker::{PlayerFactory, Seed, Thinker};
pub use timeline::{Fork, LineChange, MAIN_LINE, Timeline};
