//! Games and positions as text.

mod moves;

pub use moves::ParseMovesError;
