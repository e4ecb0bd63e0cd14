//! How values cross to JavaScript and back.

use connect4_rules::Game;
use connect4_session::memory::reserve;
use serde::Serialize;
use serde_wasm_bindgen::Serializer;
use wasm_bindgen::prelude::*;

pub type Result<T> = std::result::Result<T, JsError>;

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
