//! The rules that a game may be played under, and the moves that they have.

use std::{fmt, str::FromStr};

use connect4_board::{Board, Cell, Cells, Color, Column, Size};
use itertools::iproduct;

use crate::{Line, has_won, parse_column, text::excerpt, winning_lines};

/// What a player does on their turn. It displays as a person types it: `4`, `p4` or `draw`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
pub enum Move {
    /// A disc is dropped into this column.
    Drop(Column),
    /// In PopOut, the player's own disc is taken from the bottom of this column.
    Pop(Column),
    /// In PopOut, the draw is taken on a full board.
    Draw,
}

impl Move {
    /// The column that it changes.
    pub const fn column(self) -> Option<Column> {
        match self {
            Move::Drop(column) | Move::Pop(column) => Some(column),
            Move::Draw => None,
        }
    }

    /// Its column, if it is a drop.
    pub const fn dropped(self) -> Option<Column> {
        if let Move::Drop(column) = self { Some(column) } else { None }
    }

    /// `drop`, `pop` or `draw`.
    pub const fn kind(self) -> &'static str {
        match self {
            Move::Drop(_) => "drop",
            Move::Pop(_) => "pop",
            Move::Draw => "draw",
        }
    }

    /// Its place among the moves of a board of `size`, from 0: the drops from the left, then the pops, and
    /// last the draw. Programs name a move by this number, which for a drop is that of its column.
    pub const fn index(self, size: Size) -> usize {
        match self {
            Move::Drop(column) => column.index(),
            Move::Pop(column) => size.width() + column.index(),
            Move::Draw => 2 * size.width(),
        }
    }

    /// The move that `text` names on a board of `size`. It need not be legal.
    pub fn parse(size: Size, text: &str) -> Option<Move> {
        let popped = text
            .strip_prefix(['p', 'P'])
            .filter(|rest| rest.starts_with(|c: char| c.is_ascii_digit()));
        match popped {
            Some(number) => parse_column(size, number).map(Move::Pop),
            None if text.eq_ignore_ascii_case("draw") => Some(Move::Draw),
            None => parse_column(size, text).map(Move::Drop),
        }
    }

    /// The same move on the other side of a board of `size`.
    #[must_use]
    pub const fn mirrored(self, size: Size) -> Move {
        match self {
            Move::Drop(column) => Move::Drop(Column::new(size.width() - column.number())),
            Move::Pop(column) => Move::Pop(Column::new(size.width() - column.number())),
            Move::Draw => Move::Draw,
        }
    }
}

impl From<Column> for Move {
    fn from(column: Column) -> Move {
        Move::Drop(column)
    }
}

impl fmt::Display for Move {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Move::Drop(column) => column.fmt(f),
            Move::Pop(column) => f.pad(&format!("p{column}")),
            Move::Draw => f.pad("draw"),
        }
    }
}

/// Which moves there are, and which lines win.
///
/// ```
/// # use connect4_rules::{Color, Column, Game, Move, Outcome, Rules, Size};
/// let mut game = Game::empty(Rules::PopOut, Size::STANDARD);
/// game.play_moves("4 4")?;
/// game.make(Move::Pop(Column::new(3)))?;
/// assert_eq!(game.to_string(), "popout:4 4 p4");
///
/// let wrapped = Game::from_moves(game.size(), "cylinder:1122776")?;
/// assert_eq!(wrapped.outcome(), Some(Outcome::Win(Color::Red)));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
pub enum Rules {
    /// Each move drops a disc, and the first line wins.
    #[default]
    Standard,
    /// A player may also pop one of their own discs from the bottom row, and its column falls.
    ///
    /// A pop that makes a line for the player wins, even if it makes one for the opponent too. If it
    /// makes only the opponent's, it loses. On a full board the player to move pops or takes a draw.
    /// The third occurrence of a position, with the same side to move, is a draw.
    PopOut,
    /// The left edge joins the right, so lines wrap round. No line uses a cell twice.
    Cylinder,
}

impl Rules {
    /// All of them, the standard ones first.
    pub const ALL: [Rules; 3] = [Rules::Standard, Rules::PopOut, Rules::Cylinder];
    /// A game of PopOut is drawn after so many moves, so that every game can be stored and reviewed.
    pub const LONGEST_GAME: usize = 2000;

    /// `standard`, `popout` or `cylinder`, as it displays and parses.
    pub const fn name(self) -> &'static str {
        match self {
            Rules::Standard => "standard",
            Rules::PopOut => "popout",
            Rules::Cylinder => "cylinder",
        }
    }

    /// These rules, unless they are the standard ones, which go without saying.
    pub const fn variant(self) -> Option<Rules> {
        if matches!(self, Rules::Standard) { None } else { Some(self) }
    }

    /// Every move that they have on a board of `size`, in the order of their [indexes](Move::index).
    pub fn moves(self, size: Size) -> impl Iterator<Item = Move> + Clone {
        let count = if self == Rules::PopOut { 2 * size.width() + 1 } else { size.width() };
        (0..count).map(move |index| self.move_at(size, index))
    }

    /// The move of this [index](Move::index). If they have none, it is a drop beside the board.
    pub const fn move_at(self, size: Size, index: usize) -> Move {
        match (self, index.checked_sub(size.width())) {
            (Rules::PopOut, Some(popped)) if popped < size.width() => {
                Move::Pop(Column::new(popped))
            }
            (Rules::PopOut, Some(popped)) if popped == size.width() => Move::Draw,
            _ => Move::Drop(Column::new(index)),
        }
    }

    /// Whether `color` has a winning line on `board`.
    pub fn has_won(self, board: &Board, color: Color) -> bool {
        has_won(board, color)
            || self == Rules::Cylinder && !self.winning_cells(board, color).is_empty()
    }

    /// The cells of every winning line of `color`.
    pub fn winning_cells(self, board: &Board, color: Color) -> Cells {
        let (size, discs) = (board.size(), board.discs(color));
        let mut cells = Cells::empty(size);
        cells.extend(winning_lines(board, color).flat_map(Line::cells));
        if self == Rules::Cylinder {
            let rises =
                [-1, 1, 0].into_iter().filter(|&rise| rise != 0 || size.connect() <= size.width());
            for (first, rise) in iproduct!(discs, rises) {
                let line = (0..size.connect()).map(|step| {
                    let row = first.row().index().wrapping_add_signed(rise * step as isize);
                    Cell::at((first.column().index() + step) % size.width(), row)
                });
                if line.clone().all(|cell| discs.contains(cell)) {
                    cells.extend(line);
                }
            }
        }
        cells
    }
}

impl fmt::Display for Rules {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(self.name())
    }
}

/// Text that names no [`Rules`].
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("`{}` names no rules: they are standard, popout and cylinder", excerpt(.0, 40))]
pub struct ParseRulesError(String);

/// Reads a name, in any letter case.
impl FromStr for Rules {
    type Err = ParseRulesError;

    fn from_str(text: &str) -> Result<Rules, ParseRulesError> {
        let rules = Rules::ALL.into_iter().find(|it| it.name().eq_ignore_ascii_case(text));
        rules.ok_or_else(|| ParseRulesError(text.to_owned()))
    }
}

/// Something that is offered only under the standard rules was asked for under others.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{what} is only for the standard rules, and not for {rules}")]
pub struct Unsupported {
    /// What was asked for, such as "a puzzle".
    pub what: &'static str,
    /// The rules of the game.
    pub rules: Rules,
}

impl Rules {
    /// Refuses `what`, unless these are the standard rules.
    pub const fn require_standard(self, what: &'static str) -> Result<(), Unsupported> {
        match self.variant() {
            Some(rules) => Err(Unsupported { what, rules }),
            None => Ok(()),
        }
    }
}
