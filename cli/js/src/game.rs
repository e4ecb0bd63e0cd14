//! The rules, as functions of a packed game.

use connect4_formats::SavedGame;
use connect4_render::{Picture, Style};
use connect4_rules::{Cell, Color, Move, MoveError};
use connect4_session::{CellAnswer, ColumnNumber, FROM_ZERO, labels, scores::GameAnswer, words};
use serde::Serialize;
use wasm_bindgen::prelude::*;

use crate::boundary::{ErrorCode, Result, pack, to_js, unpack};

/// How a game stands.
#[derive(Serialize)]
#[serde(rename_all = "camelCase")]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct GameState {
    width: usize,
    height: usize,
    connect: usize,
    #[cfg_attr(test, ts(as = "connect4_session::typescript::Rules"))]
    rules: &'static str,
    /// The number of moves that the rules have on this board.
    move_count: usize,
    #[cfg_attr(test, ts(as = "connect4_session::typescript::Side"))]
    to_move: &'static str,
    legal_moves: Vec<ColumnNumber<FROM_ZERO>>,
    #[cfg_attr(test, ts(as = "Option<connect4_session::typescript::GameResult>"))]
    result: Option<&'static str>,
    last_move: Option<CellAnswer<FROM_ZERO>>,
    winning_cells: Vec<CellAnswer<FROM_ZERO>>,
}

#[wasm_bindgen(unchecked_return_type = "answers.GameState")]
pub fn game_state(game: &[u8]) -> JsValue {
    let game = unpack(game);
    let winning_cells = game.outcome().into_iter().flat_map(|_| game.winning_cells());
    let legal = game.rules().moves(game.size()).filter(|&chosen| game.allows(chosen));
    to_js(&GameState {
        width: game.size().width(),
        height: game.size().height(),
        connect: game.size().connect(),
        rules: game.rules().name(),
        move_count: game.rules().moves(game.size()).count(),
        to_move: words::side(game.to_move()),
        legal_moves: legal.map(|chosen| ColumnNumber::of(game.size(), chosen)).collect(),
        result: game.outcome().map(words::result),
        last_move: game.last_move().map(Into::into),
        winning_cells: winning_cells.map(Into::into).collect(),
    })
}

#[wasm_bindgen(unchecked_return_type = "answers.GameAnswer")]
pub fn game_answer(game: &[u8]) -> JsValue {
    let game = unpack(game);
    to_js(&GameAnswer::new(game.to_string(), &game))
}

#[wasm_bindgen]
pub fn game_moves(game: &[u8]) -> Vec<usize> {
    unpack(game).moves().iter().map(|column| column.index()).collect()
}

/// The disc in a cell: 0 for red, and 1 for yellow.
#[wasm_bindgen]
pub fn game_disc(game: &[u8], column: usize, row: usize) -> Option<u8> {
    unpack(game).board().get(Cell::at(column, row)).map(|color| color as u8)
}

#[wasm_bindgen]
pub fn game_save(game: &[u8]) -> String {
    SavedGame::new(unpack(game)).to_string()
}

#[wasm_bindgen]
pub fn game_play(game: &[u8], index: usize) -> Result<Vec<u8>> {
    let mut game = unpack(game);
    game.make(game.rules().move_at(game.size(), index)).map_err(|error| match error {
        MoveError::GameOver => ErrorCode::GameOver.error(error),
        // The rules' own messages would count the column from 1.
        MoveError::Drop(_) => ErrorCode::IllegalMove.error(format!("column {index} is full")),
        MoveError::NoOwnDisc(column) => ErrorCode::IllegalMove.error(format!(
            "{} cannot be played: the disc is not there, or is the opponent's",
            Move::Pop(column)
        )),
        _ => ErrorCode::IllegalMove.error(error),
    })?;
    Ok(pack(&game))
}

/// The number of the move that `text` names in a game of PopOut.
#[wasm_bindgen]
pub fn game_move_named(game: &[u8], text: &str) -> Result<usize> {
    let game = unpack(game);
    let named = Move::parse(game.size(), text);
    let refusal = || {
        ErrorCode::InvalidArgument
            .error("as text, a move is a column from 1, a pop such as p4, or draw")
    };
    named.map(|chosen| chosen.index(game.size())).ok_or_else(refusal)
}

#[wasm_bindgen]
pub fn game_undo(game: &[u8]) -> Vec<u8> {
    let mut game = unpack(game);
    game.undo();
    pack(&game)
}

/// The board in a text style, over whose turn it is.
#[wasm_bindgen]
pub fn game_text(game: &[u8], style: &str) -> Result<String> {
    let (game, style) =
        (unpack(game), style.parse().map_err(|it| ErrorCode::InvalidArgument.error(it))?);
    let picture = Picture::new(game.board()).with_style(style).with_to_move(game.to_move());
    Ok(picture.with_caption(labels::caption(&game, true)).to_string())
}

/// The game as a picture. Each mark is a few numbers, of which a side is 0 for red and 1 for yellow.
///
/// - `cells`: side, column, row.
/// - `lines`: side, and the column and row of each end.
/// - `moves`: side, column, row, number.
#[wasm_bindgen]
pub fn game_svg(
    game: &[u8],
    caption: Option<String>,
    cells: &[usize],
    lines: &[usize],
    moves: &[usize],
) -> String {
    let game = unpack(game);
    let (side, at) = (|number| if number == 0 { Color::Red } else { Color::Yellow }, Cell::at);
    let (cells, lines, moves) = (cells.as_chunks().0, lines.as_chunks().0, moves.as_chunks().0);
    let picture = Picture::new(game.board())
        .with_style(Style::Svg)
        .with_last_move(game.last_move())
        .with_winning_cells(game.winning_cells())
        .with_marked_cells(cells.iter().map(|&[s, x, y]| (at(x, y), side(s))))
        .with_lines(lines.iter().map(|&[s, x, y, to_x, to_y]| (at(x, y), at(to_x, to_y), side(s))))
        .with_numbered_moves(moves.iter().map(|&[s, x, y, number]| (number, at(x, y), side(s))));
    caption.into_iter().fold(picture, Picture::with_caption).to_string()
}
