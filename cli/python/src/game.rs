//! The class `connect4.Game`. Its methods use most of this crate, so they are in `game_methods.rs`.

use connect4_rules::{Board, Color, Game, Rules};
use pyo3::prelude::*;

/// A game of Connect Four, on a board of any size.
///
/// `moves` is a move string, whose columns count from 1, or a sequence of ints, which count
/// from 0: Game("44533") is Game([3, 3, 4, 2, 2]). A game's `notation` works too. For pictures,
/// arrays and observations, use `connect4.read`.
///
/// `size` is (width, height), by default (7, 6), and `connect` is the length of a winning line, by
/// default 4. The sides are at least 4, width * (height + 1) is at most 128, and a line has 3 to 8
/// discs. `starter` drops the first disc, and is "red" by default.
///
/// `rules` is "standard", "popout" or "cylinder". In PopOut the numbers of moves go on past the
/// columns: width + column is a pop, and 2 * width takes the draw.
///
/// Two games are equal if they have the same board, line length, rules and side to move, whatever
/// moves led there. Playing changes the hash, so put a copy in a set or a dict.
#[pyclass(name = "Game", module = "connect4")]
#[derive(Debug)]
pub struct PyGame(pub Game);

impl PyGame {
    /// What equal games share. The board has the size and the line length.
    pub fn identity(&self) -> (&Board, Color, Rules) {
        (self.0.board(), self.0.to_move(), self.0.rules())
    }
}
