//! The rules, as functions from one saved game to the next.

use connect4_formats::SavedGame;
use connect4_render::{Picture, Style};
use connect4_rules::{Cell, Color, Column, Game};
use connect4_session::{CellAnswer, ColumnNumber, FROM_ZERO, scores::GameAnswer, words};
use serde::Serialize;
use wasm_bindgen::prelude::wasm_bindgen;

use super::{Result, json, message};

/// All that JavaScript's `Game` holds.
#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct GameSnapshot {
    saved: String,
    about: GameAnswer,
    width: usize,
    height: usize,
    connect: usize,
    moves: Vec<ColumnNumber<FROM_ZERO>>,
    legal_moves: Vec<ColumnNumber<FROM_ZERO>>,
    /// By column, and then by row from the bottom.
    #[cfg_attr(test, ts(as = "Vec<Vec<Option<connect4_session::typescript::Side>>>"))]
    cells: Vec<Vec<Option<&'static str>>>,
    #[cfg_attr(test, ts(as = "Option<connect4_session::typescript::GameResult>"))]
    result: Option<&'static str>,
    last_move: Option<CellAnswer<FROM_ZERO>>,
    winning_cells: Vec<CellAnswer<FROM_ZERO>>,
}

impl GameSnapshot {
    pub fn new(game: Game) -> GameSnapshot {
        let size = game.size();
        let disc = |column, row| game.board().get(Cell::new(column, row)).map(words::side);
        let cells = size.columns().map(|column| size.rows().map(|row| disc(column, row)).collect());
        GameSnapshot {
            about: GameAnswer::new(game.to_string(), &game),
            width: size.width(),
            height: size.height(),
            connect: size.connect(),
            moves: game.moves().iter().copied().map(ColumnNumber).collect(),
            legal_moves: game.legal_moves().map(ColumnNumber).collect(),
            cells: cells.collect(),
            result: game.outcome().map(words::result),
            last_move: game.last_move().map(Into::into),
            winning_cells: game.winning_cells().into_iter().map(Into::into).collect(),
            saved: SavedGame::new(game).to_string(),
        }
    }
}

pub fn restore(saved: &str) -> Result<Game> {
    Ok(saved.parse::<SavedGame>().map_err(message)?.game().clone())
}

/// The snapshot after a move.
#[wasm_bindgen]
pub fn game_play(saved: &str, column: usize) -> Result<String> {
    let mut game = restore(saved)?;
    game.play(Column::new(column)).map_err(|error| match error {
        _ if game.is_over() => error.to_string(),
        // The rules' own message would count the column from 1.
        _ => format!("column {column} is full"),
    })?;
    Ok(json(&GameSnapshot::new(game)))
}

/// The snapshot after the first `moves`.
#[wasm_bindgen]
pub fn game_rewind(saved: &str, moves: usize) -> Result<String> {
    Ok(json(&GameSnapshot::new(restore(saved)?.rewound(moves))))
}

/// The game as a picture. Each mark is a few numbers, of which a side is 0 for red and 1 for yellow.
///
/// - `cells`: side, column, row.
/// - `lines`: side, and the column and row of each end.
/// - `moves`: side, column, row, number.
#[wasm_bindgen]
pub fn game_svg(
    saved: &str,
    caption: Option<String>,
    cells: &[usize],
    lines: &[usize],
    moves: &[usize],
) -> Result<String> {
    let game = restore(saved)?;
    let (side, at) = (|number| if number == 0 { Color::Red } else { Color::Yellow }, Cell::at);
    let (cells, lines, moves) = (cells.as_chunks().0, lines.as_chunks().0, moves.as_chunks().0);
    let picture = Picture::new(game.board())
        .with_style(Style::Svg)
        .with_last_move(game.last_move())
        .with_winning_cells(game.winning_cells())
        .with_marked_cells(cells.iter().map(|&[s, x, y]| (at(x, y), side(s))))
        .with_lines(lines.iter().map(|&[s, x, y, to_x, to_y]| (at(x, y), at(to_x, to_y), side(s))))
        .with_numbered_moves(moves.iter().map(|&[s, x, y, number]| (number, at(x, y), side(s))));
    Ok(caption.into_iter().fold(picture, Picture::with_caption).to_string())
}
