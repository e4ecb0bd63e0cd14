//! The strategies that come with the crate.

mod greedy;
mod level;
mod lookahead;
mod name;
mod negamax;
mod perfect;
mod random;
mod reach;

pub use greedy::Greedy;
pub use level::{Level, LevelError};
pub(crate) use lookahead::Lookahead;
pub use name::{StrategyName, StrategyNameError};
pub use negamax::Negamax;
pub use perfect::Perfect;
pub use random::Random;
pub(crate) use reach::finite;
