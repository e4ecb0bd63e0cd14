//! The thirds of a game.

use connect4_rules::Game;

/// A third of the game, by how full the board is. It displays in lower case.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, strum::Display)]
#[strum(serialize_all = "lowercase")]
pub enum Phase {
    /// Up to 13 discs on 7x6.
    Opening,
    /// 14 to 27 discs on 7x6.
    Middlegame,
    /// From 28 discs on 7x6.
    Endgame,
}

impl Phase {
    /// The phases, in the order in which they come.
    pub const ALL: [Phase; 3] = [Phase::Opening, Phase::Middlegame, Phase::Endgame];

    /// The phase that `game` is in.
    pub const fn of(game: &Game) -> Phase {
        match 3 * game.board().disc_count() / game.size().area() {
            0 => Phase::Opening,
            1 => Phase::Middlegame,
            _ => Phase::Endgame,
        }
    }
}
