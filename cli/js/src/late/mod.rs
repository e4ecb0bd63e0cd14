//! What the site downloads only when it is used. It is a module of its own, with a memory of its
//! own, so a game comes and goes as the text of a saved game.

use connect4_formats::SavedGame;
use connect4_render::{Picture, Style};
use connect4_session::phrases;
use wasm_bindgen::prelude::wasm_bindgen;

/// The end of a saved game's main line, as an SVG picture.
#[wasm_bindgen]
pub fn picture(saved: &str) -> Result<String, String> {
    let saved: SavedGame = saved.parse().map_err(phrases::sentence)?;
    let game = saved.game();
    let picture = Picture::new(game.board())
        .with_style(Style::Svg)
        .with_last_move(game.last_move())
        .with_winning_cells(game.winning_cells());
    Ok(picture.to_string())
}
