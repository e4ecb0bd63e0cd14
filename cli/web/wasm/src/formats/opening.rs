//! What the user pastes or opens: its positions, and all that is wrong or ambiguous in it.

use std::fmt::Display;

use connect4_formats::{
    CellOrder, FirstRow, Format, NO_POSITION, Options, Reader, Remedy, SavedGame, read,
};
use connect4_messages::{Message, message};
use connect4_session::words;
use serde::Serialize;
use wasm_bindgen::prelude::*;

use crate::boundary::{Refusable, from_js, to_js};

/// The most records of an input that are read.
const MAX_RECORDS: usize = 500;
/// The most refusals that are told one by one.
const MAX_REFUSALS: usize = 3;

/// All that an input holds.
#[derive(Debug, Default, Serialize)]
#[serde(rename_all = "camelCase")]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Opening {
    positions: Vec<OpenedPosition>,
    remarks: Vec<OpeningRemark>,
    /// A button that gives another position, although nothing in the input suggests it.
    other_reading: Option<RemedyView>,
}

/// One position of an input.
#[derive(Debug, Serialize)]
#[serde(rename_all = "camelCase")]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct OpenedPosition {
    saved: String,
    /// The line of the input on which it begins, from 1.
    line: u64,
    /// What to say once it is on the board.
    aside: Option<Message>,
}

/// A note about an input, or the reason why some of it was refused.
#[derive(Debug, Serialize)]
#[serde(rename_all = "camelCase")]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct OpeningRemark {
    text: Message,
    is_refusal: bool,
    remedies: Vec<RemedyView>,
    /// Whether a size that the user types may settle it.
    wants_size: bool,
}

/// A button that has the input read in another way.
#[derive(Debug, PartialEq, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct RemedyView {
    label: Message,
    /// What it adds to the options.
    options: Options,
}

/// The positions in `text`.
#[wasm_bindgen(js_name = readText, unchecked_return_type = "views.Opening")]
pub fn read_text(
    text: &str,
    #[wasm_bindgen(unchecked_param_type = "views.InputOptions")] options: JsValue,
) -> Refusable<JsValue> {
    Ok(to_js(&Opening::new(text, from_js(options)?)))
}

impl RemedyView {
    /// A remedy that needs the user to type a size has no button.
    fn new(remedy: Remedy) -> Option<RemedyView> {
        let label = match remedy {
            Remedy::Size(size) => message!("site-remedy-size", size = size?),
            Remedy::Rules(rules) => words::rules(rules),
            Remedy::ToMove(side) => message!("site-remedy-to-move", side),
            Remedy::Format(Format::Moves) => message!("site-remedy-moves"),
            Remedy::Format(Format::Scored | Format::Pons) => message!("site-remedy-scored"),
            Remedy::Format(Format::Columns) => message!("site-remedy-columns"),
            Remedy::Format(Format::Grid) => message!("site-remedy-grid"),
            Remedy::Format(Format::Json) => message!("site-remedy-json"),
            Remedy::Format(Format::Csv) => message!("site-remedy-csv"),
            Remedy::CellOrder(CellOrder::Rows) => message!("site-remedy-by-rows"),
            Remedy::CellOrder(CellOrder::Columns) => message!("site-remedy-by-columns"),
            Remedy::FirstRow(FirstRow::Top) => message!("site-remedy-top-first"),
            Remedy::FirstRow(FirstRow::Bottom) => message!("site-remedy-bottom-first"),
            Remedy::ZeroBased(true) => message!("site-remedy-from-zero"),
            Remedy::ZeroBased(false) => message!("site-remedy-from-one"),
            Remedy::OneGame(true) => message!("site-remedy-one-game"),
            Remedy::OneGame(false) => message!("site-remedy-several-games"),
            Remedy::NewestFirst(true) => message!("site-remedy-newest-first"),
            Remedy::NewestFirst(false) => message!("site-remedy-oldest-first"),
        };
        Some(RemedyView { label, options: Options::default().with(remedy) })
    }
}

impl Opening {
    fn new(text: &str, options: Options) -> Opening {
        let mut opening = Opening::default();
        // The readers would keep only the main line of a saved game.
        if let Ok(saved) = text.parse::<SavedGame>() {
            let saved = saved.to_string();
            opening.positions.push(OpenedPosition { saved, line: 1, aside: None });
            return opening;
        }

        let mut reader = Reader::of_text(text, options);
        let records: Vec<_> = reader.by_ref().take(MAX_RECORDS).collect();
        // Only this reading tells a board from moves.
        let as_written = Reader::of_text(text, Options { skips_move_order: true, ..options });
        let has_several = records.len() > 1;
        let mut refused = 0;
        for (record, written) in records.iter().zip(as_written) {
            match record {
                Ok(reading) => {
                    for note in reading.notes() {
                        let line = has_several.then(|| reading.line());
                        opening.remark(at_line(line, note), note.remedies(), false);
                    }
                    let is_board = written.is_ok_and(|written| written.game().is_set_up());
                    opening.positions.push(OpenedPosition {
                        saved: SavedGame::new(reading.game().clone()).to_string(),
                        line: reading.line(),
                        aside: (is_board && reading.game().moves().len() > 2)
                            .then_some(message!("site-guessed-order")),
                    });
                }
                Err(error) => {
                    refused += 1;
                    if refused <= MAX_REFUSALS {
                        let line = (has_several || error.line() > 1).then(|| error.line());
                        opening.remark(at_line(line, error), error.remedies(), true);
                    }
                }
            }
        }

        if refused > MAX_REFUSALS {
            opening.remark(
                message!("site-more-refused", count = refused - MAX_REFUSALS),
                &[],
                true,
            );
        }
        if reader.next().is_some() {
            opening.remark(message!("site-too-many-positions", count = MAX_RECORDS), &[], false);
        }
        match &records[..] {
            [Ok(only)] if only.notes().is_empty() && options.zero_based.is_none() => {
                let from_zero = read(text, options.with(Remedy::ZeroBased(true)));
                let differs = from_zero.is_ok_and(|other| other.game() != only.game());
                opening.other_reading =
                    RemedyView::new(Remedy::ZeroBased(true)).filter(|_| differs);
            }
            [] => opening.remark(at_line(None, NO_POSITION), &[], true),
            _ => {}
        }
        opening
    }

    fn remark(&mut self, text: Message, ways: &[Remedy], is_refusal: bool) {
        self.remarks.push(OpeningRemark {
            text,
            is_refusal,
            remedies: ways.iter().copied().filter_map(RemedyView::new).collect(),
            wants_size: ways.contains(&Remedy::Size(None)),
        });
    }
}

/// What a reader has to say, with its `line` if that is worth naming.
fn at_line(line: Option<u64>, text: impl Display) -> Message {
    let Some(line) = line else { return Message::verbatim(words::sentence(text)) };
    let text = words::printable(&text.to_string());
    message!("site-remark-at-line", line = line.to_string(), text)
}

#[cfg(test)]
mod tests {
    use serde_json::{Value, json};

    use super::*;

    fn open(text: &str, options: &Value) -> Value {
        crate::worded::worded(Opening::new(text, serde_json::from_value(options.clone()).unwrap()))
    }

    fn games(opening: &Value) -> Vec<String> {
        let saved = |position: &Value| position["saved"].as_str().unwrap().parse::<SavedGame>();
        let positions = opening["positions"].as_array().unwrap().iter();
        positions.map(|position| saved(position).unwrap().game().to_string()).collect()
    }

    #[test]
    fn a_saved_game_keeps_its_variations() {
        let saved = "connect4 game 3\nsize 7x6\nstarter red\nshown 1\nmoves 44\nvariation 45\n";
        let opening = open(&format!("\u{feff}{}", saved.replace('\n', "\r\n")), &json!({}));
        assert_eq!(opening["positions"], json!([{"saved": saved, "line": 1, "aside": null}]));
    }

    #[test]
    fn the_button_of_a_remark_settles_it() {
        for (text, game) in [("[3, 3, 4]", "334"), ("4\n4\n5", "445")] {
            let first = open(text, &json!({}));
            assert_ne!(games(&first), [game]);
            let second = open(text, &first["remarks"][0]["remedies"][0]["options"]);
            assert_eq!((games(&second), &second["remarks"]), (vec![game.to_owned()], &json!([])));
        }
    }

    #[test]
    fn an_ambiguous_text_is_refused_with_a_button_for_each_reading() {
        let refused = open("[3, 3, 4]", &json!({}));
        assert_eq!((games(&refused).len(), &refused["remarks"][0]["isRefusal"]), (0, &json!(true)));
        let buttons = refused["remarks"][0]["remedies"].as_array().unwrap().iter();
        let press = |it: &Value| json!([it["label"], games(&open("[3, 3, 4]", &it["options"]))]);
        assert_eq!(
            buttons.map(press).collect::<Value>(),
            json!([["Columns count from 1", ["334"]], ["Columns count from 0", ["445"]]])
        );
    }

    #[test]
    fn moves_without_a_zero_may_still_count_from_it() {
        let other = &open("3 3 4", &json!({}))["otherReading"];
        assert_eq!(games(&open("3 3 4", &other["options"])), ["445"]);
        for text in ["4 7", "7/7/7/7/2ry3/2yrr2 y"] {
            assert_eq!(open(text, &json!({}))["otherReading"], Value::Null);
        }
    }

    #[test]
    fn a_size_is_asked_for() {
        assert_eq!(open("4489", &json!({}))["remarks"][0]["wantsSize"], true);
        assert_eq!(games(&open("4489", &json!({"size": " 9x7 "}))), ["9x7:4489"]);
    }

    #[test]
    fn the_good_positions_of_a_list_are_offered_and_the_others_named() {
        let opening = open("44533\n4444444\n1234", &json!({}));
        assert_eq!(games(&opening), ["44533", "1234"]);
        assert_eq!(
            opening["remarks"][0]["text"],
            "Line 2: move 7: column 4 is full; play another column."
        );

        let opening = open(&"44533\n4444444\n".repeat(MAX_RECORDS), &json!({}));
        assert_eq!(games(&opening).len(), MAX_RECORDS / 2);
        assert_eq!(opening["remarks"][3]["text"], "247 more positions could not be read.");
        assert_eq!(opening["remarks"][4]["text"], "Only the first 500 positions are read.");
        let remark = &open("# a comment", &json!({}))["remarks"][0];
        assert!(remark["text"].as_str().unwrap().starts_with("The input holds no position"));
    }

    #[test]
    fn the_moves_of_a_board_are_said_to_be_a_guess() {
        assert_eq!(
            open("7/7/7/7/2ry3/2yrr2 y", &json!({}))["positions"][0]["aside"],
            "A board does not show the order of play, so the moves are just one order that reaches it."
        );
        assert_eq!(open("4, 4, 5, 3, 3", &json!({}))["positions"][0]["aside"], Value::Null);
    }
}
