//! Messages in English, in another language, and as data.

use connect4_board::{Cell, Color};
use connect4_messages::{Language, LanguageError, Message, list, message};

/// A made-up language with the plural rules of French, in which 0 is singular.
const MADE_UP: &str = "
side = { $side ->
    [red] Roz
   *[yellow] Gul
}
played = { $cell } ta { side }!
list-and = { $first } ok { $second }
moves = { $moves ->
    [one] { $moves } zug
   *[other] { $moves } zugi
}
opponent = { untranslated }
";

fn played() -> Message {
    message!("played", side = Color::Yellow, cell = Cell::at(3, 0))
}

#[test]
fn another_language_has_its_own_order_and_plurals_and_falls_back_to_english() {
    let language = Language::new("fr", MADE_UP).unwrap();
    assert_eq!(language.word(&played()), "column 4 row 1 ta Gul!");
    let counts = list::and([0, 1, 2].map(|moves| message!("moves", moves)));
    assert_eq!(language.word(&counts), "0 zug, 1 zug ok 2 zugi");
    assert_eq!(counts.to_string(), "0 moves, 1 move and 2 moves");
    assert_eq!(language.word(&message!("opponent", side = Color::Red)), "Yellow");
}

#[test]
fn a_bad_language_is_refused() {
    assert_eq!(Language::embedded("xx").unwrap_err(), LanguageError::Unknown("xx".into()));
    assert!(matches!(Language::new("?", ""), Err(LanguageError::Unknown(_))));
    for source in ["a = {", "a = 1\na = 2"] {
        assert!(matches!(Language::new("en", source), Err(LanguageError::Invalid(_))));
    }
}

#[test]
fn lists_of_every_length_are_joined() {
    let lists = [0, 1, 2, 3].map(|length| list::and(1..=length).to_string());
    assert_eq!(lists, ["", "1", "1 and 2", "1, 2 and 3"]);
}

#[test]
fn a_users_text_and_numbers_stay_as_they_are() {
    assert_eq!(Message::verbatim(" { side } $x ").to_string(), " { side } $x ");
    assert_eq!(message!("moves", moves = usize::MAX).to_string(), format!("{} moves", usize::MAX));
}

#[test]
fn a_message_is_plain_json_and_survives_a_binary_format() {
    let json = serde_json::to_string(&played()).unwrap();
    let cell = r#"{"id":"cell","args":{"column":4,"row":1}}"#;
    assert_eq!(json, format!(r#"{{"id":"played","args":{{"side":"yellow","cell":{cell}}}}}"#));
    assert_eq!(serde_json::from_str::<Message>(&json).unwrap(), played());
    let bytes = postcard::to_allocvec(&played()).unwrap();
    assert_eq!(postcard::from_bytes::<Message>(&bytes).unwrap(), played());
}
