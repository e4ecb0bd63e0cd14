//! How values cross to JavaScript and back.

use std::{fmt::Display, str::FromStr};

use connect4_messages::Message;
use connect4_session::{Refusal, words};
use serde::Serialize;
use serde_wasm_bindgen::Serializer;
use wasm_bindgen::prelude::*;

/// What a request gives, unless it is refused.
pub type Refusable<T = ()> = Result<T, Refused>;

/// Why a request was refused. JavaScript catches it as a message, which is no `Error` and so differs
/// from a fault of the program.
#[derive(Debug, PartialEq, Serialize)]
pub struct Refused(pub Message);

impl Refused {
    /// A refusal in the English of a library's `error`.
    pub fn because(error: impl Display) -> Refused {
        Refused(Message::verbatim(words::sentence(error)))
    }
}

impl From<Refusal> for Refused {
    fn from(refusal: Refusal) -> Refused {
        Refused(refusal.message())
    }
}

impl From<Refused> for JsValue {
    fn from(refused: Refused) -> JsValue {
        to_js(&refused)
    }
}

/// `view` as the plain objects that its JSON would give.
pub fn to_js(view: &impl Serialize) -> JsValue {
    view.serialize(&Serializer::json_compatible()).expect("a view is plain data")
}

#[cfg(any(feature = "engine", feature = "formats"))]
pub fn from_js<T: serde::de::DeserializeOwned>(value: JsValue) -> Refusable<T> {
    serde_wasm_bindgen::from_value(value)
        .map_err(|error| Refused::because(error.to_string().trim_start_matches("Error: ")))
}

pub fn parse<T: FromStr<Err: Display>>(text: &str) -> Refusable<T> {
    text.parse().map_err(Refused::because)
}

/// The empty board of a size that the user has typed, after the name of any rules: `popout:7x6`. The
/// refusal is in their language.
#[cfg(feature = "engine")]
pub fn parse_board(text: &str) -> Refusable<connect4_rules::Game> {
    use connect4_messages::message;
    use connect4_rules::{Game, SizeError, split_rules};

    let (rules, size) = split_rules(text);
    size.parse().map(|size| Game::empty(rules.unwrap_or_default(), size)).map_err(|error| {
        Refused(match error {
            SizeError::TooSmall => message!("site-size-too-small"),
            SizeError::TooLarge => message!("site-size-too-large"),
            SizeError::ConnectOutOfRange => message!("site-size-connect"),
            SizeError::ConnectTooLong { connect, .. } => {
                message!("site-size-line-too-long", connect)
            }
            _ => message!("site-size-malformed"),
        })
    })
}

/// The progress whose entries are these lines.
#[cfg(any(feature = "engine", feature = "training"))]
pub fn progress_of(entries: &[String]) -> Refusable<connect4_session::progress::Progress> {
    let entries = entries.iter().map(|line| parse(line)).collect::<Refusable<_>>()?;
    Ok(connect4_session::progress::Progress::new(entries))
}
