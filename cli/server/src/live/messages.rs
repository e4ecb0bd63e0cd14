//! What players send, and what they are sent.

use connect4_session::{ClockAnswer, Sides};
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

/// The settings of a game. Each may be left out.
#[derive(Debug, Deserialize, JsonSchema)]
#[cfg_attr(test, derive(ts_rs::TS), ts(optional_fields = nullable))]
#[serde(deny_unknown_fields)]
pub struct NewGame {
    /// Your name, of up to 24 characters.
    pub name: Option<String>,
    /// Your colour: `red`, which begins and is the default, `yellow` or `random`.
    pub color: Option<String>,
    /// A size such as `9x6c5`, or the name of a preset. The default is `7x6`.
    pub board: Option<String>,
    /// `standard`, which is the default, `popout` or `cylinder`.
    pub rules: Option<String>,
    /// The opening rule: `pie` or `swap`.
    pub opening: Option<String>,
    /// Minutes for the game and seconds for each move, such as `5+3`.
    pub clock: Option<String>,
}

/// A request for the second seat.
#[derive(Debug, Deserialize, JsonSchema)]
#[cfg_attr(test, derive(ts_rs::TS), ts(optional_fields))]
#[serde(deny_unknown_fields)]
pub struct Joining {
    /// The secret that the first player was given.
    pub invitation: String,
    /// Your name, of up to 24 characters.
    pub name: Option<String>,
    /// A random secret of your own. If the answer is lost, the same request gets the same token again.
    pub retry_key: Option<String>,
}

/// A seat in a game.
#[derive(Debug, Serialize, JsonSchema)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Seated {
    /// Whoever has this can play for you. The server cannot tell it again.
    pub token: String,
    /// For the host: the secret with which one friend can take the other seat.
    pub invitation: Option<String>,
    pub game: LiveGame,
}

/// Something that a player does.
#[derive(Clone, Copy, Debug, Deserialize, JsonSchema)]
pub struct Action {
    /// The game's `turn` as you last saw it. So a request that is late or repeated changes nothing.
    pub turn: u32,
    #[serde(flatten)]
    pub deed: Deed,
}

#[derive(Clone, Copy, Debug, Deserialize, JsonSchema)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(tag = "action", rename_all = "snake_case")]
pub enum Deed {
    /// Drop a disc. Columns count from 1.
    Play {
        column: usize,
    },
    /// In PopOut, pop your disc from the bottom of a column.
    Pop {
        column: usize,
    },
    /// In PopOut, take the draw on a full board.
    TakeDraw,
    /// Take the other colour, in place of the move after a pie or swap opening.
    Swap,
    Resign,
    /// Make an offer, in place of any other.
    Offer {
        kind: OfferKind,
    },
    /// Accept the other player's offer.
    Accept {
        kind: OfferKind,
    },
    /// Turn down the other player's offer, or withdraw your own.
    Decline,
}

/// A takeback is of the latest move of the player who asks, with any reply to it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "snake_case")]
pub enum OfferKind {
    Draw,
    Takeback,
    Rematch,
}

/// A seat stays with its player when the colours are swapped.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "snake_case")]
pub enum Seat {
    Host,
    Guest,
}

/// An offer that waits for its answer.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Offer {
    pub kind: OfferKind,
    pub by: Seat,
}

/// A game as it stands. It is the same for players and spectators.
#[derive(Clone, Debug, Serialize, JsonSchema)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct LiveGame {
    pub id: String,
    /// It grows with each change that is stored, and so tells the later of two messages.
    pub revision: u32,
    /// It grows with each move, swap, takeback, ending and rematch.
    pub turn: u32,
    /// The game in its notation, as the solver takes it.
    pub position: String,
    /// The text of a saved game, which also has the opening rule and any ending off the board.
    pub saved: String,
    /// A seat that is free is null.
    pub players: Sides<Option<LivePlayer>>,
    /// The drawn games between these players.
    pub draws: usize,
    /// `red` or `yellow`: whose player is to act, once both are seated and until the game ends.
    #[cfg_attr(test, ts(as = "Option<connect4_session::typescript::Side>"))]
    pub to_act: Option<&'static str>,
    /// `red`, `yellow` or `draw`, once the game has ended.
    #[cfg_attr(test, ts(as = "Option<connect4_session::typescript::GameResult>"))]
    pub result: Option<&'static str>,
    pub clock: Option<ClockAnswer>,
    pub offer: Option<Offer>,
}

#[derive(Clone, Debug, Serialize, JsonSchema)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct LivePlayer {
    pub seat: Seat,
    /// It may be empty.
    pub name: String,
    /// The games that they have won against this opponent.
    pub wins: usize,
    /// Whether they have a WebSocket open.
    pub online: bool,
    /// Whether they have a move that they may ask to take back.
    pub can_take_back: bool,
}
