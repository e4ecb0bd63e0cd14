//! Every position that is read must read back the same from our own notation.

#![no_main]

use connect4_ai::{Color, Game};
use connect4_formats::{CellOrder, Format, NoteKind, Options, Reader, Remedy, read};

/// Splits off a first byte that chooses an option. Any other input is read as it is.
fn split_options(bytes: &[u8]) -> (Options, &[u8]) {
    let remedy = match bytes.first() {
        Some(0x10) => Remedy::Format(Format::Moves),
        Some(0x11) => Remedy::Format(Format::Scored),
        Some(0x12) => Remedy::Format(Format::Columns),
        Some(0x13) => Remedy::Format(Format::Grid),
        Some(0x14) => Remedy::Format(Format::Json),
        Some(0x15) => Remedy::Format(Format::Csv),
        Some(0x16) => Remedy::Format(Format::Pons),
        Some(0x17) => Remedy::Size("12x4".parse().ok()),
        Some(0x18) => Remedy::ToMove(Color::Yellow),
        Some(0x19) => Remedy::CellOrder(CellOrder::Columns),
        Some(0x1a) => Remedy::ZeroBased(true),
        Some(0x1c) => Remedy::OneGame(true),
        Some(0x1d) => Remedy::Size("7x6c3".parse().ok()),
        Some(0x1e) => Remedy::Size("7x6c5".parse().ok()),
        _ => return (Options::default(), bytes),
    };
    (Options::default().with(remedy), &bytes[1..])
}

fn assert_reads_back(text: &str, game: &Game) {
    let again = read(text, Options::default()).unwrap_or_else(|error| panic!("{text}: {error}"));
    assert_eq!(again.game().to_grid(), game.to_grid(), "{text}");
    // That no move order reaches a board is a fact about the board, and not about the text.
    assert!(again.notes().iter().all(|note| note.kind() == NoteKind::Unreachable), "{text}");
}

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    let (options, input) = split_options(bytes);
    for reading in Reader::new(input, options).flatten() {
        let game = reading.game();
        assert_reads_back(&game.to_grid(), game);
        assert_reads_back(&game.to_string(), game);
    }
});
