//! How values cross to JavaScript and back.

use std::{fmt::Display, str::FromStr};

use connect4_session::phrases;
use serde::{Serialize, de::DeserializeOwned};
use serde_wasm_bindgen::Serializer;
use wasm_bindgen::prelude::*;

/// A refusal, as a sentence for the user. JavaScript catches it as a string, which tells it from a
/// fault of the program.
pub type Refusable<T = ()> = Result<T, String>;

/// `view` as the plain objects that its JSON would give.
pub fn to_js(view: &impl Serialize) -> JsValue {
    view.serialize(&Serializer::json_compatible()).expect("a view is plain data")
}

pub fn from_js<T: DeserializeOwned>(value: JsValue) -> Refusable<T> {
    serde_wasm_bindgen::from_value(value)
        .map_err(|error| phrases::sentence(error.to_string().trim_start_matches("Error: ")))
}

pub fn parse<T: FromStr<Err: Display>>(text: &str) -> Refusable<T> {
    text.parse().map_err(phrases::sentence)
}
