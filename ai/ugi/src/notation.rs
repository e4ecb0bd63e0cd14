//! The ways to write a move. UGI itself prescribes none.

use connect4_rules::{
    Cell, Column, Game, Move, MoveError, Rules, Size, format_column, parse_column,
};
use strum::{Display, EnumString, VariantArray};

use crate::excerpt;

/// How moves are written. A [`Server`](crate::Server) and a [`Client`](crate::Client) read every
/// notation, and write one. In PopOut, each has `p4` for a pop and `draw` for the draw.
///
/// ```
/// # use connect4_ugi::Notation;
/// assert_eq!("letters".parse(), Ok(Notation::Letters));
/// assert_eq!(Notation::default().to_string(), "digits");
/// ```
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, Display, EnumString, VariantArray)]
#[strum(serialize_all = "lowercase", ascii_case_insensitive)]
#[strum(parse_err_ty = ParseNotationError, parse_err_fn = unknown_notation)]
#[non_exhaustive]
pub enum Notation {
    /// The column's digit, from `1`. A board of more than nine columns has letters instead.
    #[default]
    Digits,
    /// The column's letter, from `a`.
    Letters,
    /// The cell in which the disc lands, from `a1` at the bottom left.
    Cells,
}

/// The text names no [`Notation`].
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("the notations are digits, letters and cells")]
#[non_exhaustive]
pub struct ParseNotationError;

fn unknown_notation(_name: &str) -> ParseNotationError {
    ParseNotationError
}

impl Notation {
    /// Plays `chosen`, and returns it as text.
    pub(crate) fn play(self, game: &mut Game, chosen: Move) -> Result<String, MoveError> {
        Ok(match (chosen, game.make(chosen)?) {
            // The cells of the 16th column would pass for pops.
            (Move::Drop(_), Some(cell))
                if self == Notation::Cells
                    && pop_in(game, &self.write(game.size(), cell)).is_some() =>
            {
                Notation::Letters.write(game.size(), cell)
            }
            (Move::Drop(_), Some(cell)) => self.write(game.size(), cell),
            _ => chosen.to_string(),
        })
    }

    /// The move that drops a disc into `cell`.
    fn write(self, size: Size, cell: Cell) -> String {
        let letter = char::from(b'a' + cell.column().index() as u8);
        match self {
            Notation::Digits => format_column(size, cell.column()).to_string(),
            Notation::Letters => letter.to_string(),
            Notation::Cells => format!("{letter}{}", cell.row()),
        }
    }

    /// The notation of the move `word`. A letter on a wide board fits two notations, and then
    /// `self` is kept if it is one of them.
    pub(crate) fn recognize(self, game: &Game, word: &str) -> Notation {
        let digits_are_letters = format_column(game.size(), Column::new(0)) == 'a';
        match split_cell(word) {
            _ if pop_in(game, word).is_some() => self,
            Some(_) => Notation::Cells,
            None if !word.starts_with(|c: char| c.is_ascii_alphabetic()) => Notation::Digits,
            None if digits_are_letters && self == Notation::Digits => self,
            None => Notation::Letters,
        }
    }
}

/// Why a word is not a legal move.
#[derive(Debug, thiserror::Error)]
pub(crate) enum ReadMoveError {
    #[error("{word} is not a column of {size}")]
    NoSuchColumn { word: String, size: Size },
    #[error("the next disc in that column lands on {landing}, not on {word}")]
    WrongRow { word: String, landing: String },
    #[error(transparent)]
    Illegal(#[from] MoveError),
}

/// Plays the move `word`, which may be in any notation. A refused move leaves `game` as it was.
pub(crate) fn play_move(game: &mut Game, word: &str) -> Result<Move, ReadMoveError> {
    if let Some(chosen) = pop_in(game, word) {
        return Ok(game.make(chosen).map(|_| chosen)?);
    }
    let size = game.size();
    let (column, row) = split_cell(word).unzip();
    let column = parse_column(size, column.unwrap_or(word))
        .ok_or_else(|| ReadMoveError::NoSuchColumn { word: excerpt(word), size })?;
    let cell = game.play(column)?;
    // A wrong row shows that the two programs do not have the same position in mind.
    if row.is_some_and(|row| row.parse() != Ok(cell.row().number())) {
        game.undo();
        let landing = Notation::Cells.write(size, cell);
        return Err(ReadMoveError::WrongRow { word: excerpt(word), landing });
    }
    Ok(column.into())
}

/// The pop or the draw that `word` names, if `game` has such moves.
fn pop_in(game: &Game, word: &str) -> Option<Move> {
    let named = (game.rules() == Rules::PopOut).then(|| Move::parse(game.size(), word))?;
    named.filter(|chosen| chosen.dropped().is_none())
}

/// The letter and the digits of a word such as `d1`.
fn split_cell(word: &str) -> Option<(&str, &str)> {
    let (letter, row) = word.split_at_checked(1)?;
    let is_letter = letter.starts_with(|c: char| c.is_ascii_alphabetic());
    (is_letter && is_number(row)).then_some((letter, row))
}

pub(crate) fn is_number(word: &str) -> bool {
    !word.is_empty() && word.bytes().all(|byte| byte.is_ascii_digit())
}
