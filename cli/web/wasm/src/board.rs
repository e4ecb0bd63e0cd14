//! A board, as the site draws it.

use connect4_rules::{Cell, Column, Game, Move, Preset};
use connect4_session::{CellAnswer, ColumnNumber, FROM_ZERO, MarkAnswer, Marks, words::side};
use serde::Serialize;

/// All that is drawn on a board.
#[derive(Debug, Serialize)]
#[serde(rename_all = "camelCase")]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct BoardView {
    /// The size and the length of a line, such as `7x6` or `9x6c5`.
    size: String,
    width: usize,
    height: usize,
    connect: usize,
    #[cfg_attr(test, ts(as = "connect4_session::typescript::Rules"))]
    rules: &'static str,
    /// The name of the preset that the game began as, if there is one.
    preset: Option<&'static str>,
    /// The game in its notation, which tells one position from another.
    position: String,
    /// The cells of each column, from the bottom.
    #[cfg_attr(test, ts(as = "Vec<Vec<Option<connect4_session::typescript::Side>>>"))]
    cells: Vec<Vec<Option<&'static str>>>,
    #[cfg_attr(test, ts(as = "connect4_session::typescript::Side"))]
    to_move: &'static str,
    #[cfg_attr(test, ts(as = "connect4_session::typescript::Side"))]
    starter: &'static str,
    last_move: Option<CellAnswer<FROM_ZERO>>,
    /// The column, if the last move was a pop.
    last_pop: Option<ColumnNumber<FROM_ZERO>>,
    /// The cells of the lines that have won.
    winning_cells: Vec<CellAnswer<FROM_ZERO>>,
    marks: Vec<MarkAnswer<FROM_ZERO>>,
}

impl BoardView {
    pub fn new(game: &Game, marks: &Marks) -> BoardView {
        let size = game.size();
        let discs = |column: Column| {
            size.rows().map(|row| game.board().get(Cell::new(column, row)).map(side)).collect()
        };
        BoardView {
            size: size.to_string(),
            width: size.width(),
            height: size.height(),
            connect: size.connect(),
            rules: game.rules().name(),
            preset: Preset::of(game).map(Preset::name),
            position: game.to_string(),
            cells: size.columns().map(discs).collect(),
            to_move: side(game.to_move()),
            starter: side(game.starter()),
            last_move: game.last_move().map(CellAnswer::from),
            last_pop: match game.history().next_back() {
                Some(Move::Pop(column)) => Some(ColumnNumber(column)),
                _ => None,
            },
            winning_cells: game.winning_cells().iter().map(CellAnswer::from).collect(),
            marks: marks.answers(),
        }
    }
}
