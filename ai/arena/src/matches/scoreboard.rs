//! Adding up the games of a match.

use std::{
    collections::{HashMap, HashSet},
    hash::{BuildHasher, BuildHasherDefault, DefaultHasher},
};

use connect4_rules::Color;

use super::tally::half_points;
use crate::{Pairing, RefereedGame, Tally};

/// Makes the [`Tally`] of a match whose [pairings](crate::Match::pairings) you play yourself. The
/// games may be added in any order.
///
/// ```
/// use connect4_strategies::{Greedy, Limits, Size};
/// use connect4_arena::{Match, Scoreboard};
///
/// let mut scoreboard = Scoreboard::default();
/// for pairing in Match::new(Size::STANDARD, 10, 1).with_opening_plies(0).pairings() {
///     scoreboard.add(&pairing, &pairing.play(&mut Greedy, &mut Greedy, &Limits::none()));
/// }
/// assert_eq!((scoreboard.tally().games(), scoreboard.tally().distinct_games()), (10, 1));
/// ```
#[derive(Clone, Debug, Default)]
pub struct Scoreboard {
    tally: Tally,
    /// The hashes of the games so far.
    games: HashSet<u64>,
    /// The hashes of the games of each complete pair, with A's game as red first.
    pairs: HashSet<[u64; 2]>,
    /// The games whose partner is still to come, by the number of their pair.
    unpaired: HashMap<usize, UnpairedGame>,
}

/// Until its partner comes, it stands in the tally as a sample of its own.
#[derive(Clone, Copy, Debug)]
struct UnpairedGame {
    hash: u64,
    half_points: usize,
    is_repeat: bool,
}

impl Scoreboard {
    /// Counts the game that was `played` for `pairing`.
    pub fn add(&mut self, pairing: &Pairing, played: &RefereedGame) {
        let (tally, color) = (&mut self.tally, pairing.color_of_a());
        tally.add(played.outcome(), color);
        if let Some((loser, forfeit)) = played.forfeit() {
            tally.add_forfeit(loser != color, forfeit);
        }
        let hash = BuildHasherDefault::<DefaultHasher>::new().hash_one(played.game());
        let is_repeat = !self.games.insert(hash);
        tally.repeated_games += usize::from(is_repeat);

        let half_points = half_points(played.outcome(), color);
        let pair = pairing.number().div_ceil(2);
        let Some(partner) = self.unpaired.remove(&pair) else {
            tally.repeated_samples += usize::from(is_repeat);
            self.unpaired.insert(pair, UnpairedGame { hash, half_points, is_repeat });
            return;
        };
        // One sample for the pair replaces those of its two games.
        tally.samples[2 * half_points] -= 1;
        tally.samples[2 * partner.half_points] -= 1;
        tally.repeated_samples -= usize::from(partner.is_repeat);
        tally.samples[half_points + partner.half_points] += 1;
        let hashes = if color == Color::Red { [hash, partner.hash] } else { [partner.hash, hash] };
        tally.repeated_samples += usize::from(!self.pairs.insert(hashes));
    }

    /// A's results so far.
    pub const fn tally(&self) -> &Tally {
        &self.tally
    }
}
