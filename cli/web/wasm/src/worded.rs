//! Views as the page words them, for tests.

use std::{fs, sync::LazyLock};

use connect4_messages::Language;
use serde::Serialize;
use serde_json::{Value, json};

/// The files that the page loads, each after a line feed.
static SOURCE: LazyLock<String> = LazyLock::new(|| {
    let files = fs::read_dir(concat!(env!("CARGO_MANIFEST_DIR"), "/../../messages/locales/en"));
    let files = files.unwrap().map(Result::unwrap);
    let loaded = files.filter(|file| !file.file_name().to_string_lossy().starts_with("terminal"));
    loaded.map(|file| "\n".to_owned() + &fs::read_to_string(file.path()).unwrap()).collect()
});
static ENGLISH: LazyLock<Language> = LazyLock::new(|| Language::new("en", &SOURCE).unwrap());

/// `view` as JSON, with English in place of each message.
pub fn worded(view: impl Serialize) -> Value {
    match json!(view) {
        Value::Object(message) if message.contains_key("args") => {
            let id = message["id"].as_str().unwrap();
            assert!(SOURCE.contains(&format!("\n{id} =")), "the page lacks {id}");
            worded(&message["args"]);
            ENGLISH.word(&serde_json::from_value(message.into()).unwrap()).into()
        }
        Value::Object(fields) => fields.into_iter().map(|(key, it)| (key, worded(it))).collect(),
        Value::Array(items) => items.into_iter().map(worded).collect(),
        value => value,
    }
}
