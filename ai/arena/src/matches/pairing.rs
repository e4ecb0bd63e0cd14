//! A game that is yet to be played.

use connect4_rules::{Color, Game};
use connect4_strategies::{Limits, Strategy};

use crate::RefereedGame;

/// One game of a [`Match`](crate::Match), yet to be played. Pairings can be played on any threads in any order.
#[derive(Clone, Debug)]
pub struct Pairing {
    pub(super) number: usize,
    pub(super) opening: Game,
    pub(super) seeds: [u64; 2],
}

impl Pairing {
    /// Its place in the match, from 1.
    pub const fn number(&self) -> usize {
        self.number
    }

    /// The game as the strategies receive it.
    pub const fn opening(&self) -> &Game {
        &self.opening
    }

    /// A is red in games 1, 3, 5 and so on.
    pub const fn color_of_a(&self) -> Color {
        if self.number.is_multiple_of(2) { Color::Yellow } else { Color::Red }
    }

    /// Seeds for A and for B. Strategies that are built afresh from them play the same game
    /// whichever games came before.
    pub const fn seeds(&self) -> [u64; 2] {
        self.seeds
    }

    /// Plays the game, with `limits` for each move.
    pub fn play(
        &self,
        a: &mut dyn Strategy,
        b: &mut dyn Strategy,
        limits: &Limits,
    ) -> RefereedGame {
        let opening = self.opening.clone();
        match self.color_of_a() {
            Color::Red => RefereedGame::play(opening, a, b, limits),
            Color::Yellow => RefereedGame::play(opening, b, a, limits),
        }
    }
}
