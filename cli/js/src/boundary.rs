//! How values cross to JavaScript and back.

use std::fmt::Display;

use connect4_rules::Game;
use connect4_session::memory::reserve;
use serde::Serialize;
use serde_wasm_bindgen::Serializer;
use wasm_bindgen::prelude::*;

pub type Result<T> = std::result::Result<T, JsValue>;

/// Why a call failed. Unlike the messages, these stay the same from one release to the next.
#[derive(Clone, Copy, Debug, Serialize)]
#[serde(rename_all = "snake_case")]
#[cfg_attr(test, derive(ts_rs::TS))]
#[expect(dead_code, reason = "TypeScript throws the rest")]
pub enum ErrorCode {
    InvalidArgument,
    OutOfRange,
    OutOfMemory,
    InvalidPosition,
    AmbiguousPosition,
    IllegalMove,
    GameOver,
    NotLoaded,
    LoadFailed,
    InvalidBook,
    Closed,
    WorkerFailed,
}

#[wasm_bindgen]
extern "C" {
    #[wasm_bindgen(js_name = Error)]
    type CodedError;

    #[wasm_bindgen(constructor, js_class = Error)]
    fn new(message: &str) -> CodedError;

    #[wasm_bindgen(method, setter, js_class = Error)]
    fn set_code(this: &CodedError, code: JsValue);
}

impl ErrorCode {
    /// An `Error` with this `code`.
    pub fn error(self, message: impl Display) -> JsValue {
        let error = CodedError::new(&message.to_string());
        error.set_code(to_js(&self));
        error.into()
    }
}

/// `answer` as the plain objects that its JSON would give.
pub fn to_js(answer: &impl Serialize) -> JsValue {
    answer.serialize(&Serializer::json_compatible()).expect("an answer is plain data")
}

/// A game as JavaScript holds it: its fields as bytes. They need no freeing, as a handle would, and
/// no move is played again to get the game back.
pub fn pack(game: &Game) -> Vec<u8> {
    postcard::to_allocvec(game).expect("a game is plain data")
}

pub fn unpack(bytes: &[u8]) -> Game {
    postcard::from_bytes(bytes).expect("this module packed the game")
}

/// Whether so many more bytes can be allocated. A module never gives memory back, so they still can
/// be when this returns.
#[wasm_bindgen]
pub fn has_room(bytes: usize) -> bool {
    reserve(bytes).is_some()
}
