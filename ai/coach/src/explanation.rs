//! What the coach answers.

use connect4_messages::{Message, message};
use connect4_rules::{Cell, Color, Column};

use crate::{Claim, Kind};

/// Why a move is good or bad. Its marks and its line start from the board before the move.
#[derive(Clone, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
pub struct Explanation {
    pub(crate) kind: Kind,
    pub(crate) column: Column,
    pub(crate) text: Message,
    pub(crate) summary: Message,
    pub(crate) idea: Message,
    pub(crate) marks: Vec<Mark>,
    pub(crate) line: Vec<Column>,
    pub(crate) claims: Vec<Claim>,
    pub(crate) names_better: bool,
    pub(crate) is_complete: bool,
}

impl Explanation {
    /// The kind of reason.
    pub const fn kind(&self) -> Kind {
        self.kind
    }

    /// The column that the reason is about, such as that of the deciding cell.
    pub const fn column(&self) -> Column {
        self.column
    }

    /// The reason, in a few sentences. Columns and rows are counted from 1.
    pub const fn text(&self) -> &Message {
        &self.text
    }

    /// The start of the [text](Explanation::text), for where there is little room.
    pub const fn summary(&self) -> &Message {
        &self.summary
    }

    /// What was proved, beyond what the board and the line show. The text says no more.
    pub fn claims(&self) -> &[Claim] {
        &self.claims
    }

    /// Whether the text about a mistake says what the better move does.
    pub const fn names_better(&self) -> bool {
        self.names_better
    }

    /// False if the limits ran out after the reason was proved. With more, the text would say more.
    pub const fn is_complete(&self) -> bool {
        self.is_complete
    }

    /// What to look for in the position, in a sentence that names no column: a hint.
    pub const fn idea(&self) -> &Message {
        &self.idea
    }

    /// What to draw on the board.
    pub fn marks(&self) -> &[Mark] {
        &self.marks
    }

    /// Play that shows the reason, to the end of the game or as far as the limits allowed. For a
    /// mistake it starts with the move that was played, or with the better one if the reason is
    /// what that would have achieved.
    pub fn line(&self) -> &[Column] {
        &self.line
    }
}

/// Something to draw on the board, in the colour of the side that it counts for.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
pub enum Mark {
    /// An empty cell that the reason is about, such as a threat.
    Cell {
        /// The cell.
        cell: Cell,
        /// The side that threatens it or needs it.
        color: Color,
    },
    /// A straight line that a side threatens to complete.
    Line {
        /// The cell at one end.
        from: Cell,
        /// The cell at the other end.
        to: Cell,
        /// The side whose line it is.
        color: Color,
    },
    /// One of the first moves of [`Explanation::line`].
    Move {
        /// Its place in the line, from 1.
        number: usize,
        /// Where the disc lands.
        cell: Cell,
        /// The side that plays it.
        color: Color,
    },
}

/// Why the coach gives no reason. It displays as its [message](Unexplained::message).
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, thiserror::Error)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[error("{}", self.message())]
pub enum Unexplained {
    /// None of the coach's reasons holds.
    NoneFound,
    /// The limits ran out first. Another call goes further, since the solver keeps what it learned.
    OutOfLimits,
    /// The move that was called better is not, or the move that was called good is a blunder.
    NotBetter,
    /// This column is full, or not on the board.
    Illegal(Column),
}

impl Unexplained {
    /// A sentence for the player.
    pub fn message(self) -> Message {
        match self {
            Unexplained::NoneFound => message!("unexplained-none-found"),
            Unexplained::OutOfLimits => message!("unexplained-out-of-limits"),
            Unexplained::NotBetter => message!("unexplained-not-better"),
            Unexplained::Illegal(column) => message!("unexplained-illegal", column),
        }
    }
}
