//! What the themes of puzzles are called, and what each means.

use connect4_coach::{Kind, puzzle::Puzzle};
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
    title: String,
    /// The idea, in a sentence.
    summary: &'static str,
}

/// Every theme. The tactics come before the long game.
#[wasm_bindgen(js_name = puzzleThemes, unchecked_return_type = "views.ThemeView[]")]
pub fn puzzle_themes() -> JsValue {
    to_js(&Puzzle::themes().map(ThemeView::new).collect::<Vec<_>>())
}

impl ThemeView {
    pub fn new(theme: Kind) -> ThemeView {
        let mut title = in_words(theme.name());
        title[..1].make_ascii_uppercase();
        ThemeView { name: theme.name(), title, summary: summary(theme) }
    }
}

/// Spells out the names of themes in `text`. Only the command line has a use for their underscores.
pub fn in_words(text: &str) -> String {
    text.replace('_', " ")
}

const fn summary(theme: Kind) -> &'static str {
    match theme {
        Kind::Win => "Complete a line with one disc.",
        Kind::Block => "Stop a line that would be completed next.",
        Kind::DoubleThreat => "Threaten to win in two columns at once.",
        Kind::StackedThreats => "Force your way to two threats, one on top of the other.",
        Kind::ForcingSequence => "Threaten to win with every move, until one block is not enough.",
        Kind::Attack => "Win in a few moves, with a quiet one among them.",
        Kind::Defence => "Stop a run of forcing moves before it starts.",
        Kind::EarlyBlock => "Break a line now that would decide the game much later.",
        Kind::Undercut => "Make a threat below your opponent's, so that yours comes first.",
        Kind::OddThreat => "As the first player, make a threat on an odd row, and wait.",
        Kind::EvenThreat => "As the second player, make a threat on an even row, and wait.",
        Kind::Zugzwang => "Make a threat that your opponent will have to play under.",
        Kind::SpareMoves => "Be the side that does not run out of safe moves.",
        Kind::Combination => "Make a threat that wins together with a second one.",
        Kind::LastingThreat => "Keep your opponent out of one column, and win in another.",
        Kind::CounterThreat => "Save the draw with a threat of your own.",
        _ => "",
    }
}
