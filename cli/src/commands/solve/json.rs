//! The answer as a JSON object.

use itertools::Itertools;
use serde_json::{Value, json};

use super::scores::{Bounds, Scores};
use crate::batch::Question;

pub fn answer(question: &Question, scores: &Scores) -> String {
    let pair = |bounds: Bounds| [bounds.lower.value(), bounds.upper.value()];
    let mut object = question.to_json();
    object["score"] = json!(scores.position.value());
    object["outcome"] = json!(scores.position.verdict().map(|verdict| verdict.to_string()));
    object["bounds"] = json!(pair(scores.position));
    if !scores.columns.is_empty() {
        object["scores"] = scores.values().collect();
        object["best"] = scores.best_columns().map(|column| column.number()).collect();
        if !scores.are_exact() {
            object["column_bounds"] =
                json!(scores.fields().map(|field| field.map(pair)).collect_vec());
        }
    }
    object["nodes"] = json!(scores.nodes);
    format!("{object}\n")
}

/// The scores of `line`, if it answers `question`.
pub fn read_back(question: &Question, line: &str) -> Option<Vec<Option<i16>>> {
    let object: Value = serde_json::from_str(line).ok()?;
    let matches = question.to_json().as_object()?.iter().all(|(key, value)| object[key] == *value);
    let values = object.get("scores").cloned().unwrap_or_else(|| json!([object["score"]]));
    serde_json::from_value(values).ok().filter(|_| matches)
}
