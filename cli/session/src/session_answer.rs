//! The state of a game as data, for a front end that is not written in Rust.

use connect4_rules::{Color, Outcome};
use serde::Serialize;

use crate::{ColumnNumber, Controller, phrases, words};

/// What it takes to draw a session, with columns counted from `BASE`.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
pub struct SessionAnswer<const BASE: usize> {
    /// The size of the board, such as `7x6`.
    pub size: String,
    /// The position on the board, as a one-line grid.
    pub grid: String,
    /// The players' names, such as "You" and "Level 4".
    pub players: Sides<String>,
    /// What is happening, such as "Your move".
    pub headline: String,
    /// `red`, `yellow` or `draw`, if the board shows the end of a game.
    #[cfg_attr(feature = "typescript", ts(as = "Option<crate::typescript::GameResult>"))]
    pub result: Option<&'static str>,
    /// Why a player forfeited, if that is how the game ended.
    pub forfeit: Option<String>,
    /// The columns that the user may play now.
    pub playable: Vec<ColumnNumber<BASE>>,
    /// Whether the computer is to move but waits.
    pub paused: bool,
    /// The main line, and then the variations.
    pub lines: Vec<LineAnswer<BASE>>,
    /// The index of the line on the board.
    pub line: usize,
    /// The number of its moves that are on the board.
    pub ply: usize,
    /// The results of the games so far.
    pub tally: TallyAnswer,
}

/// The main line or a variation.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
pub struct LineAnswer<const BASE: usize> {
    /// "Main line" or "Variation 2".
    pub name: String,
    /// All of its moves, from the start of the game.
    pub moves: Vec<ColumnNumber<BASE>>,
    /// The index of the line that it parts from. The main line has none.
    pub parent: Option<usize>,
    /// The number of moves that it shares with that line.
    pub shared: usize,
}

/// The results of the games between the same players.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
pub struct TallyAnswer {
    /// The games that each side has won.
    pub wins: Sides<usize>,
    /// The games that were drawn.
    pub draws: usize,
}

/// One value for each colour.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
pub struct Sides<T> {
    /// Red's value.
    pub red: T,
    /// Yellow's value.
    pub yellow: T,
}

impl<T> Sides<T> {
    pub(crate) fn from_fn(value: impl Fn(Color) -> T) -> Sides<T> {
        Sides { red: value(Color::Red), yellow: value(Color::Yellow) }
    }
}

impl<const BASE: usize> From<&Controller> for SessionAnswer<BASE> {
    fn from(controller: &Controller) -> Self {
        let session = controller.session();
        let (game, timeline) = (session.game(), session.timeline());
        let playable = game.legal_moves().filter(|_| controller.accepts_move());
        let lines = timeline.lines().iter().enumerate().map(|(index, line)| {
            let fork = timeline.fork(index);
            LineAnswer {
                name: phrases::line_name(index),
                moves: line.moves().iter().copied().map(ColumnNumber).collect(),
                parent: fork.map(|fork| fork.line),
                shared: fork.map_or(0, |fork| fork.ply),
            }
        });
        SessionAnswer {
            size: game.size().to_string(),
            grid: game.to_grid(),
            players: Sides::from_fn(|color| session.players().name(color)),
            headline: phrases::headline(controller),
            result: session.outcome().map(words::result),
            forfeit: session.forfeit_notice(),
            playable: playable.map(ColumnNumber).collect(),
            paused: controller.is_paused(),
            lines: lines.collect(),
            line: timeline.line_index(),
            ply: timeline.ply(),
            tally: TallyAnswer {
                wins: Sides::from_fn(|color| session.tally(Outcome::Win(color))),
                draws: session.tally(Outcome::Draw),
            },
        }
    }
}
