//! The computer's levels, for a dialog to offer.

use connect4_ai::Level;
use connect4_messages::{Message, message};
use connect4_session::Player;
use serde::Serialize;
use wasm_bindgen::prelude::*;

use crate::boundary::{Refusable, progress_of, to_js};

/// The levels to choose from.
#[derive(Debug, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct LevelsView {
    /// What the numbers mean.
    legend: Message,
    /// From the weakest.
    all: Vec<LevelView>,
    usual: u8,
    strongest: u8,
}

/// One level.
#[derive(Debug, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct LevelView {
    level: u8,
    name: Message,
}

#[wasm_bindgen(unchecked_return_type = "views.LevelsView")]
pub fn levels() -> JsValue {
    let (weakest, strongest) = (Level::LOWEST, Level::HIGHEST);
    to_js(&LevelsView {
        legend: message!("levels-legend", weakest, strongest),
        all: (weakest..=strongest)
            .map(|level| LevelView { level, name: Player::level(level).title() })
            .collect(),
        usual: Level::DEFAULT,
        strongest,
    })
}

/// The name of the opponent that has the rating of a player with these `entries`.
#[wasm_bindgen(js_name = adaptivePlayer)]
pub fn adaptive_player(entries: Vec<String>) -> Refusable<String> {
    Ok(Player::rated(progress_of(&entries)?.rating()).to_string())
}
