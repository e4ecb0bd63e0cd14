//! The named boards and the opening rules, for a dialog to offer.

use connect4_messages::{Message, message};
use connect4_rules::{OpeningRule, Preset};
use connect4_session::{Marks, TimeControl};
use serde::Serialize;
use wasm_bindgen::prelude::*;

use crate::board::BoardView;
use crate::boundary::to_js;

/// The ways in which a game can begin.
#[derive(Debug, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct PresetsView {
    boards: Vec<PresetView>,
    openings: Vec<OpeningRuleView>,
    /// Such as `5+3`.
    clocks: Vec<&'static str>,
}

/// A board that people compete on.
#[derive(Debug, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct PresetView {
    value: &'static str,
    label: Message,
    board: BoardView,
}

/// An opening rule, or the lack of one.
#[derive(Debug, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct OpeningRuleView {
    value: Option<&'static str>,
    label: Message,
    /// The rule in a sentence.
    summary: Message,
}

#[wasm_bindgen(unchecked_return_type = "views.PresetsView")]
pub fn presets() -> JsValue {
    let board = |preset: Preset| PresetView {
        value: preset.name(),
        label: message!("preset", name = preset.name()),
        board: BoardView::new(&preset.game(), &Marks::default()),
    };
    let opening = |rule| OpeningRuleView {
        value: rule,
        label: message!("opening-rule", rule),
        summary: message!("site-opening-summary", rule),
    };
    let rules = [None].into_iter().chain(OpeningRule::ALL.map(|rule| Some(rule.name())));
    to_js(&PresetsView {
        boards: Preset::ALL.map(board).into(),
        openings: rules.map(opening).collect(),
        clocks: TimeControl::USUAL.into(),
    })
}
