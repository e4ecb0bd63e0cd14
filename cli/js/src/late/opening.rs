//! What the user pastes or opens: its positions, and all that is wrong or doubtful in it.

use std::fmt::Display;

use connect4_formats::{NoteKind, Options, Remedy, SavedGame, internal::text_reader};
use connect4_rules::Game;
use connect4_session::{phrases, words};
use serde::Serialize;
use wasm_bindgen::prelude::wasm_bindgen;

use super::remedies;

/// The most records of an input that are read.
const MAX_RECORDS: usize = 500;
/// The most refusals that are told one by one.
const MAX_REFUSALS: usize = 3;
const GUESSED_ORDER: &str =
    "A board does not show the order of play, so the moves are just one order that reaches it.";

/// All that an input holds.
#[derive(Debug, Default, Serialize)]
#[serde(rename_all = "camelCase")]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Opening {
    positions: Vec<OpenedPosition>,
    remarks: Vec<OpeningRemark>,
    /// The words of a button that gives another position, although nothing in the input suggests it.
    other_reading: Option<String>,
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
    aside: Option<String>,
}

/// A doubt about an input, or the reason why some of it was refused.
#[derive(Debug, Serialize)]
#[serde(rename_all = "camelCase")]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct OpeningRemark {
    text: String,
    is_refusal: bool,
    /// The words of each button that may settle it.
    remedies: Vec<String>,
    /// Whether a size that the user types may settle it.
    wants_size: bool,
}

/// The `Opening` of `text`, as JSON. `chosen` holds the words of the remedies that were pressed, and
/// `size` is as the user typed it, or empty.
#[wasm_bindgen(js_name = readText)]
pub fn read_text(text: &str, chosen: Vec<String>, size: &str) -> Result<String, String> {
    let apply = |options, label: &String| remedies::apply(options, label).unwrap_or(options);
    let mut options = chosen.iter().fold(Options::default(), apply);
    if !size.trim().is_empty() {
        options = options.with_size(size.trim().parse().map_err(phrases::sentence)?);
    }
    Ok(serde_json::to_string(&Opening::new(text, options)).expect("an opening is plain data"))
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

        let mut reader = text_reader(text, options);
        let records: Vec<_> = reader.by_ref().take(MAX_RECORDS).collect();
        let has_several = records.len() > 1;
        let mut refused = 0;
        for record in &records {
            match record {
                Ok(reading) => {
                    for note in reading.notes() {
                        let is_placed = has_several && note.kind() != NoteKind::OneGameOrMany;
                        let line = is_placed.then(|| reading.line());
                        opening.remark(line, note, note.remedies(), false);
                    }
                    opening.positions.push(OpenedPosition {
                        saved: SavedGame::new(reading.game().clone()).to_string(),
                        line: reading.line(),
                        aside: has_guessed_order(reading.game(), text)
                            .then(|| GUESSED_ORDER.into()),
                    });
                }
                Err(error) => {
                    refused += 1;
                    if refused <= MAX_REFUSALS {
                        let line = (has_several || error.line() > 1).then(|| error.line());
                        opening.remark(line, error, error.remedies(), true);
                    }
                }
            }
        }

        if refused > MAX_REFUSALS {
            let more = words::count(refused - MAX_REFUSALS, "more position");
            opening.remark(None, format!("{more} could not be read"), &[], true);
        }
        if reader.next().is_some() {
            let text = format!("only the first {MAX_RECORDS} positions are read");
            opening.remark(None, text, &[], false);
        }
        match &records[..] {
            [Ok(only)] if only.notes().is_empty() => {
                let from_zero = connect4_formats::read(text, options.zero_based());
                let differs = from_zero.is_ok_and(|other| other.game() != only.game());
                opening.other_reading = remedies::label(Remedy::ZeroBased).filter(|_| differs);
            }
            [_] => {}
            _ => opening.remark_on_the_whole(text, options, records.is_empty()),
        }
        opening
    }

    /// Adds why `text` is not one position, if it holds none or may be the moves of one game.
    fn remark_on_the_whole(&mut self, text: &str, options: Options, is_empty: bool) {
        let Err(error) = connect4_formats::read(text, options) else { return };
        let one_game = remedies::label(Remedy::OneGame).unwrap_or_default();
        let is_offered = self.remarks.iter().any(|remark| remark.remedies.contains(&one_game));
        let may_be_one_game = error.remedies() == [Remedy::OneGame]
            && connect4_formats::read(text, options.one_game()).is_ok();
        if is_empty || may_be_one_game && !is_offered {
            self.remark(None, &error, error.remedies(), is_empty);
        }
    }

    fn remark(&mut self, line: Option<u64>, text: impl Display, ways: &[Remedy], is_refusal: bool) {
        self.remarks.push(OpeningRemark {
            text: match line {
                Some(line) => phrases::sentence(format!("line {line}: {text}")),
                None => phrases::sentence(text),
            },
            is_refusal,
            remedies: ways.iter().copied().filter_map(remedies::label).collect(),
            wants_size: ways.contains(&Remedy::Size(None)),
        });
    }
}

/// Whether the moves are those that the readers give a board, and `text` does not spell them out.
fn has_guessed_order(game: &Game, text: &str) -> bool {
    let is_readers_order = || {
        let set_up = Game::from_board(*game.board(), game.to_move());
        set_up.is_ok_and(|set_up| set_up.find_move_order().as_ref() == Ok(game))
    };
    let is_spelled_out = || {
        let digits: String = text.chars().filter(char::is_ascii_digit).take(1000).collect();
        digits.contains(&game.to_string())
    };
    game.moves().len() > 2 && !is_spelled_out() && is_readers_order()
}

#[cfg(test)]
mod tests {
    use serde_json::{Value, json};

    use super::*;

    fn open(text: &str, chosen: &[&Value], size: &str) -> Value {
        let chosen = chosen.iter().map(|label| label.as_str().unwrap().to_owned()).collect();
        serde_json::from_str(&read_text(text, chosen, size).unwrap()).unwrap()
    }

    fn games(opening: &Value) -> Vec<String> {
        let saved = |position: &Value| position["saved"].as_str().unwrap().parse::<SavedGame>();
        let positions = opening["positions"].as_array().unwrap().iter();
        positions.map(|position| saved(position).unwrap().game().to_string()).collect()
    }

    #[test]
    fn a_saved_game_keeps_its_variations() {
        let saved = "connect4 game 2\nsize 7x6\nstarter red\nshown 1\nmoves 44\nvariation 45\n";
        let opening = open(&format!("\u{feff}{}", saved.replace('\n', "\r\n")), &[], "");
        assert_eq!(opening["positions"], json!([{"saved": saved, "line": 1, "aside": null}]));
    }

    #[test]
    fn the_button_of_a_refusal_or_a_doubt_settles_it() {
        for (text, game) in [("3 3 0", "441"), ("4\n4\n5", "445")] {
            let first = open(text, &[], "");
            assert_ne!(games(&first), [game]);
            let second = open(text, &[&first["remarks"][0]["remedies"][0]], "");
            assert_eq!((games(&second), &second["remarks"]), (vec![game.to_owned()], &json!([])));
        }
    }

    #[test]
    fn moves_without_a_zero_may_still_count_from_it() {
        let other = &open("3 3 4", &[], "")["otherReading"];
        assert_eq!(games(&open("3 3 4", &[other], "")), ["445"]);
        for text in ["4 7", "7/7/7/7/2ry3/2yrr2 y"] {
            assert_eq!(open(text, &[], "")["otherReading"], Value::Null);
        }
    }

    #[test]
    fn a_size_is_asked_for_and_checked() {
        assert_eq!(open("4489", &[], "")["remarks"][0]["wantsSize"], true);
        assert_eq!(games(&open("4489", &[], " 9x7 ")), ["4489"]);
        assert!(read_text("44", Vec::new(), "2x2").is_err());
    }

    #[test]
    fn the_good_positions_of_a_list_are_offered_and_the_others_named() {
        let opening = open("44533\n4444444\n1234", &[], "");
        assert_eq!(games(&opening), ["44533", "1234"]);
        assert_eq!(
            opening["remarks"][0]["text"],
            "Line 2: move 7: column 4 is full; play another column."
        );

        let opening = open(&"44533\n4444444\n".repeat(MAX_RECORDS), &[], "");
        assert_eq!(games(&opening).len(), MAX_RECORDS / 2);
        assert_eq!(opening["remarks"][3]["text"], "247 more positions could not be read.");
        assert_eq!(opening["remarks"][4]["text"], "Only the first 500 positions are read.");
        assert_eq!(
            open("# a comment", &[], "")["remarks"][0]["text"],
            "There is no position here."
        );
    }

    #[test]
    fn the_moves_of_a_board_are_said_to_be_a_guess() {
        assert_eq!(open("7/7/7/7/2ry3/2yrr2 y", &[], "")["positions"][0]["aside"], GUESSED_ORDER);
        assert_eq!(open("4, 4, 5, 3, 3", &[], "")["positions"][0]["aside"], Value::Null);
    }
}
