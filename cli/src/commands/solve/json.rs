//! The answer as a JSON object.

use connect4_session::{
    FROM_ONE,
    scores::{Scores, ScoresAnswer},
};
use serde_json::{Value, json};

use super::Values;
use crate::batch::Question;

pub fn answer(question: &Question, scores: &Scores) -> serde_json::Result<String> {
    let answer = ScoresAnswer::<FROM_ONE>::new(question.game_answer(), scores);
    Ok(serde_json::to_string(&answer)? + "\n")
}

/// The scores of `line`, if it answers `question`.
pub fn read_back(question: &Question, line: &str) -> Option<Values> {
    let object: Value = serde_json::from_str(line).ok()?;
    let game = json!(question.game_answer());
    let is_same_game = game.as_object()?.iter().all(|(key, value)| object[key] == *value);
    let values = object.get("scores").cloned().or_else(|| Some(json!([object.get("score")?])))?;
    serde_json::from_value(values).ok().filter(|_| is_same_game)
}

/// Whether two answers say the same. Node counts vary, and an earlier release wrote fewer keys.
pub fn agree(line: &str, other: &str) -> bool {
    let [one, other] = [line, other].map(|line| serde_json::from_str(line).unwrap_or(Value::Null));
    let mut entries = one.as_object().into_iter().flatten().filter(|(key, _)| *key != "nodes");
    entries.all(|(key, value)| other.get(key).is_none_or(|own| own == value))
}
