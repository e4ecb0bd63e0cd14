//! What the themes of puzzles are called, and what each means.

use connect4_coach::{Kind, puzzle::Puzzle};
use connect4_messages::{Message, message};
use serde::Serialize;
use wasm_bindgen::prelude::*;

use crate::boundary::to_js;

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

impl ThemeView {
    pub fn new(kind: Kind) -> ThemeView {
        let theme = kind.name();
        let title = message!("site-theme-title", theme);
        ThemeView { name: theme, title, summary: message!("site-theme-summary", theme) }
    }
}
