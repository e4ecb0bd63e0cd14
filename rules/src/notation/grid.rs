//! Reading the one-line grid: `7/7/7/7/2ry3/2yrr2 y`, with ` c5` after it for lines of five.

use connect4_board::{Board, Cell, Cells, Color, SetupError, Size, SizeError};
use itertools::Itertools;

use crate::{Game, GameSetupError};

/// Why a one-line grid was refused.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum ParseGridError {
    /// A row is not as long as the others.
    #[error("row {row} is too {}: it has {cells} columns, and the grid has {width}",
        if cells < width { "short" } else { "long" })]
    Ragged {
        /// The row, counted from 1 at the bottom.
        row: usize,
        /// The number of its cells.
        cells: usize,
        /// The number of cells in most rows.
        width: usize,
    },
    /// A symbol is unknown.
    #[error("{found:?} in {cell} is not a disc of either side, nor an empty cell")]
    Symbol {
        /// Where it stands.
        cell: Cell,
        /// Its first characters.
        found: String,
    },
    /// What follows the rows is not a side.
    #[error("a one-line grid ends with the side to move, r or y")]
    Side,
    /// The grid is for lines of this length, and the caller asks for another.
    #[error("the grid says that a line of {0} wins")]
    OtherConnect(usize),
    /// No board has that many rows and columns, or the winning line does not fit them.
    #[error("the grid is {width}x{height}, and {cause}")]
    Size {
        /// The number of columns.
        width: usize,
        /// The number of rows.
        height: usize,
        /// The limit that it breaks.
        cause: SizeError,
    },
    /// A disc floats.
    #[error(transparent)]
    Board(#[from] SetupError),
    /// The discs are not the state of a game.
    #[error(transparent)]
    Game(#[from] GameSetupError),
}

impl Game {
    /// The game that goes on from a [one-line grid](Game::to_grid). It is
    /// [set up](Game::is_set_up): [`find_move_order`](Game::find_move_order) gives it a history.
    ///
    /// If the grid names no side, the one with fewer discs is to move, or else red. A line is as
    /// long as the grid or `connect` says, or else four.
    ///
    /// ```
    /// # use connect4_rules::Game;
    /// let game = Game::from_grid("6/6/yyyy2/rrrr2", Some(5))?;
    /// assert_eq!(game.to_grid(), "6/6/yyyy2/rrrr2 r c5");
    /// # Ok::<(), connect4_rules::ParseGridError>(())
    /// ```
    ///
    /// # Errors
    /// If the text is not a grid, a disc floats, the counts are impossible, play went on after a
    /// win, or the grid ends in another length than `connect`.
    pub fn from_grid(text: &str, connect: Option<usize>) -> Result<Game, ParseGridError> {
        let (rules, text) = crate::split_rules(text);
        let (board, side) = parse_grid(text, connect)?;
        let [red, yellow] = Color::ALL.map(|color| board.discs(color).len());
        let behind = if red > yellow { Color::Yellow } else { Color::Red };
        Ok(Game::from_board_under(rules.unwrap_or_default(), board, side.unwrap_or(behind))?)
    }
}

/// The board of a [one-line grid](Game::to_grid), and the side to move if it names one. The discs
/// need not be the state of a game.
///
/// # Errors
/// If the text is not a grid, a disc floats, or the grid ends in another length than `connect`.
pub fn parse_grid(
    text: &str,
    connect: Option<usize>,
) -> Result<(Board, Option<Color>), ParseGridError> {
    let words = text.split(|c: char| c == ':' || c.is_whitespace());
    let mut words = words.filter(|word| !word.is_empty()).peekable();
    let rows = words.next().unwrap_or_default();
    let side = words.next_if(|word| color(word).is_some()).and_then(color);
    let length = |word: &str| word.strip_prefix(['c', 'C'])?.parse::<usize>().ok();
    let own = words.next_if(|word| length(word).is_some()).and_then(length);
    if words.next().is_some() {
        return Err(ParseGridError::Side);
    } else if let Some((own, _)) = own.zip(connect).filter(|(own, asked)| own != asked) {
        return Err(ParseGridError::OtherConnect(own));
    }

    let mut discs = Vec::new();
    let rows = rows.rsplit('/').enumerate().map(|(row, text)| read_row(text, row, &mut discs));
    let lengths: Vec<usize> = rows.try_collect()?;
    let counts = lengths.iter().counts().into_iter();
    let width = counts.map(|(&length, count)| (count, length)).max().unwrap_or_default().1;
    if let Some(row) = lengths.iter().position(|&cells| cells != width) {
        return Err(ParseGridError::Ragged { row: row + 1, cells: lengths[row], width });
    }
    let size = Size::new(width, lengths.len())
        .and_then(|size| size.with_connect(own.or(connect).unwrap_or(size.connect())))
        .map_err(|cause| ParseGridError::Size { width, height: lengths.len(), cause })?;
    let [red, yellow] = Color::ALL.map(|side| {
        let own = discs.iter().filter(|&&(_, color)| color == side);
        own.fold(Cells::empty(size), |cells, &(cell, _)| cells.with(cell))
    });
    Ok((Board::from_discs(red, yellow)?, side))
}

/// Adds the discs of one row to `discs` and returns its length.
fn read_row(
    mut text: &str,
    row: usize,
    discs: &mut Vec<(Cell, Color)>,
) -> Result<usize, ParseGridError> {
    let mut column = 0usize;
    while let Some(first) = text.chars().next() {
        let digits = text.bytes().take_while(u8::is_ascii_digit).count();
        let (symbol, rest) = text.split_at(digits.max(first.len_utf8()));
        let cell = Cell::at(column, row);
        let cells = match (color(symbol), symbol.parse::<u8>()) {
            (Some(color), _) => {
                discs.push((cell, color));
                1
            }
            (_, Ok(empty)) if first != '0' => empty.into(),
            _ if symbol == "." => 1,
            _ => {
                let found = symbol.chars().take(20).collect();
                return Err(ParseGridError::Symbol { cell, found });
            }
        };
        (column, text) = (column.saturating_add(cells), rest);
    }
    Ok(column)
}

fn color(symbol: &str) -> Option<Color> {
    match symbol {
        "x" | "X" => Some(Color::Red),
        "o" | "O" => Some(Color::Yellow),
        _ => symbol.parse().ok(),
    }
}
