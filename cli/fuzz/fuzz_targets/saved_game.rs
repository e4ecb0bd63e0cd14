//! A saved game that is read must survive being written and read again.

#![no_main]

use connect4_ai::Color;
use connect4_formats::SavedGame;

libfuzzer_sys::fuzz_target!(|text: &str| {
    let Ok(saved) = text.parse::<SavedGame>() else { return };
    for player in Color::ALL.into_iter().filter_map(|color| saved.player(color)) {
        assert!(!player.trim().to_lowercase().starts_with("cmd:"), "it names a program");
    }
    assert!(saved.shown() <= saved.lines()[saved.shown_line()].moves().len());

    let written = saved.to_string();
    assert_eq!(written.parse(), Ok(saved), "{written}");
});
