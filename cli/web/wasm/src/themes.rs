//! What the themes of puzzles are called, and what each means.

use connect4_coach::{
    Kind,
    puzzle::{Difficulty, Puzzle},
};
use connect4_messages::{Message, message};
use serde::Serialize;
use wasm_bindgen::prelude::*;

use crate::boundary::{Refusable, parse, to_js};

/// A theme of puzzles.
#[derive(Debug, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct ThemeView {
    /// Such as `odd_threat`.
    name: &'static str,
    /// Such as "Odd threat".
    title: Message,
    /// The idea, in a sentence.
    summary: Message,
}

/// Every theme. The tactics come before the long game.
#[wasm_bindgen(js_name = puzzleThemes, unchecked_return_type = "views.ThemeView[]")]
pub fn puzzle_themes() -> JsValue {
    to_js(&Puzzle::themes().map(ThemeView::new).collect::<Vec<_>>())
}

/// The names of the difficulties that a `theme` comes in, on a board of this `size`.
#[wasm_bindgen(js_name = puzzleDifficulties)]
pub fn puzzle_difficulties(theme: &str, size: &str) -> Refusable<Vec<String>> {
    let (theme, size) = (Puzzle::themes().find(|kind| kind.name() == theme), parse(size)?);
    let difficulties = theme.map_or(Difficulty::ALL, |theme| Puzzle::difficulties(theme, size));
    Ok(difficulties.iter().map(|it| it.name().to_owned()).collect())
}

impl ThemeView {
    pub fn new(kind: Kind) -> ThemeView {
        let theme = kind.name();
        let title = message!("site-theme-title", theme);
        ThemeView { name: theme, title, summary: message!("site-theme-summary", theme) }
    }
}
