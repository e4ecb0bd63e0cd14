//! One game of a match.

use connect4_strategies::{Limits, Strategy};

use super::stopwatch::{Timed, Timing};
use crate::{Pairing, RefereedGame};

/// One game, with the thinking times of A and B.
#[derive(Debug)]
pub struct Played {
    /// Its place in the match, and its opening.
    pub pairing: Pairing,
    /// The game, and how it ended.
    pub game: RefereedGame,
    pub(super) timings: [Timing; 2],
}

impl Played {
    /// Plays `pairing`, with `limits` for each move.
    pub fn new(
        pairing: Pairing,
        a: &mut dyn Strategy,
        b: &mut dyn Strategy,
        limits: &Limits,
    ) -> Played {
        let (mut a, mut b) = (Timed::new(a), Timed::new(b));
        let game = pairing.play(&mut a, &mut b, limits);
        Played { pairing, game, timings: [a.timing, b.timing] }
    }
}
