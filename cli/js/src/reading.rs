//! Reading positions, with each remedy as the options that apply it.

use std::fmt::Display;

use connect4_formats::{Error, ErrorKind, Options, Reader, Reading, Remedy, Value};
use serde::{Serialize, Serializer};
use serde_wasm_bindgen::from_value;
use wasm_bindgen::prelude::*;

use crate::boundary::{ErrorCode, pack, to_js, unpack};

/// Something that the user should be told about an input, or the reason why it was refused.
#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Note {
    /// What to tell the user.
    message: String,
    /// Options, each of which settles the matter one way.
    remedies: Vec<Options>,
}

/// One position of an input.
#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct InputRecord {
    /// If there is no game, the one note says why.
    #[cfg_attr(test, ts(type = "Uint8Array | null"))]
    #[serde(serialize_with = "as_bytes")]
    game: Option<Vec<u8>>,
    notes: Vec<Note>,
    line: u64,
    /// Why there is no game.
    code: Option<ErrorCode>,
}

fn as_bytes<S: Serializer>(game: &Option<Vec<u8>>, to: S) -> Result<S::Ok, S::Error> {
    let bytes = game.clone().map_or(JsValue::NULL, |bytes| bytes.into_boxed_slice().into());
    serde_wasm_bindgen::preserve::serialize(&bytes, to)
}

impl Note {
    fn new(message: impl Display, remedies: &[Remedy]) -> Note {
        const ANY_SIZE: Remedy = Remedy::Size(None);
        let mut message = message.to_string();
        if remedies.contains(&ANY_SIZE) {
            message += "; if the board has another size, give it as the option size";
        }
        let whole = remedies.iter().filter(|&&remedy| remedy != ANY_SIZE);
        Note { message, remedies: whole.map(|&remedy| Options::default().with(remedy)).collect() }
    }
}

fn record(read: Result<Reading, Error>) -> JsValue {
    to_js(&match read {
        Ok(reading) => InputRecord {
            game: Some(pack(reading.game())),
            notes: reading.notes().iter().map(|note| Note::new(note, note.remedies())).collect(),
            line: reading.line(),
            code: None,
        },
        Err(error) => InputRecord {
            game: None,
            notes: vec![Note::new(&error, error.remedies())],
            line: error.line(),
            code: Some(match error.kind() {
                ErrorKind::Ambiguous => ErrorCode::AmbiguousPosition,
                _ => ErrorCode::InvalidPosition,
            }),
        },
    })
}

/// The one position in text, in plain arrays and objects, or in a packed game.
#[wasm_bindgen(unchecked_return_type = "answers.InputRecord")]
pub fn read_value(
    value: JsValue,
    game: Option<Vec<u8>>,
    options: JsValue,
) -> Result<JsValue, JsValue> {
    let value = match game {
        Some(game) => Value::Game(unpack(&game).into()),
        None => from_value(value).map_err(invalid)?,
    };
    Ok(record(connect4_formats::read_value(&value, from_value(options).map_err(invalid)?)))
}

fn invalid(error: serde_wasm_bindgen::Error) -> JsValue {
    ErrorCode::InvalidArgument.error(error.to_string().trim_start_matches("Error: "))
}

/// The positions of a text.
#[wasm_bindgen]
#[derive(Debug)]
pub struct Records(Reader<'static>);

#[wasm_bindgen]
impl Records {
    #[wasm_bindgen(constructor)]
    pub fn new(text: String, options: JsValue) -> Result<Records, JsValue> {
        Ok(Records(Reader::of_text(text, from_value(options).map_err(invalid)?)))
    }

    #[wasm_bindgen(unchecked_return_type = "answers.InputRecord | undefined")]
    pub fn next_record(&mut self) -> JsValue {
        self.0.next().map_or(JsValue::UNDEFINED, record)
    }
}
