//! What the symbols in a picture stand for.

use connect4_board::{Board, Cell, Color, SetupError, Size};
use itertools::Itertools;

use super::{ParseGridError, board, size, symbol_error};

/// What a cell holds.
pub type Content = Option<Color>;

/// The symbol of a cell that holds nothing but the underscores of its floor, as in `|___|`.
pub(super) const UNDERLINED_BLANK: &str = "__";

const EMPTY: Content = None;
const RED: Content = Some(Color::Red);
const YELLOW: Content = Some(Color::Yellow);

/// What a symbol, in lower case, may stand for: the likeliest first, and nothing if it is unknown.
pub fn meanings(symbol: &str) -> &'static [Content] {
    match symbol {
        "" | "." | "·" | "•" | "∙" | "⋅" | "_" | "-" | "–" | "—" | "~" | "e" => &[EMPTY],
        "□" | "◻" | "▫" | "◽" | "⬜" | "➖" | "🔘" | "empty" | "none" | "null" | "nan" => {
            &[EMPTY]
        }
        UNDERLINED_BLANK | "nil" | "undefined" | "blank" => &[EMPTY],
        "◼" | "▪" | "◾" | "⬛" | ":white_large_square:" | ":black_large_square:" => &[EMPTY],
        "r" | "x" | "1" | "a" | "red" | "×" | "🔴" | "🟥" | "❌" | ":red_circle:" => &[RED],
        "y" | "2" | "-1" | "yellow" | "🟡" | "🟨" | ":yellow_circle:" => &[YELLOW],
        "0" | "○" | "◯" | "◌" => &[EMPTY, YELLOW],
        "⚪" | ":white_circle:" => &[EMPTY, YELLOW, RED],
        "⚫" | ":black_circle:" => &[EMPTY, RED, YELLOW],
        "*" => &[RED, EMPTY],
        "●" | "⬤" | "◉" | "■" | "@" => &[RED, YELLOW],
        "o" | "⭕" => &[YELLOW, EMPTY],
        "b" | "🔵" | "🟦" | ":blue_circle:" | ":large_blue_circle:" => &[YELLOW, EMPTY, RED],
        "#" | "w" | "g" | "blue" | "black" | "🟢" | "🟣" | "🟠" | "🟤" | "🟩" => {
            &[YELLOW, RED]
        }
        _ => &[],
    }
}

pub(super) fn is_known(symbol: &str) -> bool {
    !meanings(symbol).is_empty()
}

/// Whether `symbol` is most likely an empty cell.
pub fn is_usually_empty(symbol: &str) -> bool {
    meanings(symbol).first() == Some(&EMPTY)
}

/// The symbols of the two sides' discs. Any other symbol is an empty cell.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Legend<'a> {
    /// Red's symbol, if red has a disc.
    pub red: Option<&'a str>,
    /// Yellow's symbol, if yellow has a disc.
    pub yellow: Option<&'a str>,
}

impl<'a> Legend<'a> {
    /// Every way to give each of the distinct `symbols` one of its known meanings, the likeliest
    /// first.
    pub fn all(symbols: &[&'a str]) -> Vec<Legend<'a>> {
        if symbols.len() > [EMPTY, RED, YELLOW].len() {
            return Vec::new();
        }
        let legend = |contents: Vec<Content>| {
            let symbol = |disc| Some(symbols[contents.iter().position(|&other| other == disc)?]);
            Legend { red: symbol(RED), yellow: symbol(YELLOW) }
        };
        let choices = symbols.iter().map(|symbol| meanings(symbol).iter().copied().enumerate());
        (choices.multi_cartesian_product())
            .sorted_by_key(|choice| choice.iter().map(|(rank, _)| rank).sum::<usize>())
            .map(|choice| choice.into_iter().map(|(_, content)| content).collect_vec())
            .filter(|contents| contents.iter().all_unique())
            .map(legend)
            .collect()
    }

    /// The symbol of `color`.
    pub fn symbol(&self, color: Color) -> Option<&'a str> {
        if color == Color::Red { self.red } else { self.yellow }
    }

    /// What `symbol` stands for.
    pub fn content(&self, symbol: &str) -> Content {
        Color::ALL.into_iter().find(|&color| self.symbol(color) == Some(symbol))
    }
}

/// A symbol for each cell of a board.
#[derive(Clone, Debug)]
pub struct SymbolGrid<'a> {
    size: Size,
    /// Row by row from the top.
    symbols: Vec<&'a str>,
}

impl<'a> SymbolGrid<'a> {
    /// The grid that has `symbol(column, row)` in each cell, with row 0 at the bottom.
    pub fn new(
        width: usize,
        height: usize,
        symbol: impl Fn(usize, usize) -> &'a str,
    ) -> Result<SymbolGrid<'a>, ParseGridError> {
        let size = size(width, height, None)?;
        let cells = (0..height).rev().cartesian_product(0..width);
        Ok(SymbolGrid { size, symbols: cells.map(|(row, column)| symbol(column, row)).collect() })
    }

    /// The same grid, for lines of `connect` discs if that is given.
    pub fn with_connect(self, connect: Option<usize>) -> Result<SymbolGrid<'a>, ParseGridError> {
        Ok(SymbolGrid { size: size(self.size.width(), self.size.height(), connect)?, ..self })
    }

    /// The size of the board.
    pub const fn size(&self) -> Size {
        self.size
    }

    /// The distinct symbols, in the order in which they first appear.
    pub fn distinct(&self) -> Vec<&'a str> {
        self.symbols.iter().copied().unique().collect()
    }

    /// The discs, as `legend` reads the symbols.
    pub fn board(&self, legend: &Legend) -> Result<Board, SetupError> {
        let discs = self.cells().filter_map(|(cell, symbol)| Some((cell, legend.content(symbol)?)));
        board(self.size, discs)
    }

    /// The error for symbols that fit no legend. It blames an unknown one, or else the rarest.
    pub fn odd_symbol(&self) -> ParseGridError {
        let counts = self.symbols.iter().counts();
        let odd = self.cells().min_by_key(|(_, symbol)| (is_known(symbol), counts[symbol]));
        odd.map_or(ParseGridError::NoGrid, |(cell, symbol)| symbol_error(cell, symbol))
    }

    fn cells(&self) -> impl Iterator<Item = (Cell, &'a str)> {
        let cells = self.size.rows().rev().cartesian_product(self.size.columns());
        cells.map(|(row, column)| Cell::new(column, row)).zip(self.symbols.iter().copied())
    }
}
