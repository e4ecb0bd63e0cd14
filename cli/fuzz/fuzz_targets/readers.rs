//! Every position that is read must read back the same from our own notation, with no doubt.

#![no_main]

use connect4_ai::{Color, Game};
use connect4_formats::{CellOrder, Format, NoteKind, Options, Reader, read};

/// Splits off a first byte that chooses an option. Any other input is read as it is.
fn split_options(bytes: &[u8]) -> (Options, &[u8]) {
    let default = Options::default();
    let options = match bytes.first() {
        Some(0x10) => default.with_format(Format::Moves),
        Some(0x11) => default.with_format(Format::Scored),
        Some(0x12) => default.with_format(Format::Columns),
        Some(0x13) => default.with_format(Format::Grid),
        Some(0x14) => default.with_format(Format::Json),
        Some(0x15) => default.with_format(Format::Csv),
        Some(0x16) => default.with_format(Format::Pons),
        Some(0x17) => default.with_size("12x4".parse().unwrap()),
        Some(0x18) => default.with_to_move(Color::Yellow),
        Some(0x19) => default.with_cell_order(CellOrder::Columns),
        Some(0x1a) => default.zero_based(),
        Some(0x1c) => default.one_game(),
        Some(0x1d) => default.with_connect(3),
        Some(0x1e) => default.with_connect(5),
        _ => return (default, bytes),
    };
    (options, &bytes[1..])
}

fn assert_reads_back(text: &str, options: Options, game: &Game) {
    let again = read(text, options).unwrap_or_else(|error| panic!("{text}: {error}"));
    assert_eq!(again.game().to_grid(), game.to_grid(), "{text}");
    // That no move order reaches a board is a fact about the board, and no doubt about the text.
    let doubt = again.notes().iter().find(|note| note.kind() != NoteKind::Unreachable);
    assert!(doubt.is_none(), "{text}: {doubt:?}");
}

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    let (options, input) = split_options(bytes);
    for reading in Reader::new(input, options).flatten() {
        let game = reading.game();
        assert_reads_back(&game.to_grid(), Options::default(), game);
        // A move string does not say who began, or on which board.
        if !game.is_set_up() && game.starter() == Color::Red {
            assert_reads_back(&game.to_string(), Options::default().with_size(game.size()), game);
        }
    }
});
