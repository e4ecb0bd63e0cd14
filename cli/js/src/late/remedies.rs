//! The readers' remedies, worded as buttons. The page hands back the words of those that were pressed.

use connect4_formats::{CellOrder, Format, Options, Remedy};
use connect4_rules::Color;

const SIZE: &str = "The board is ";
const CONNECT: &str = "A winning line is ";
const PLAIN: [(Remedy, &str); 10] = [
    (Remedy::ToMove(Color::Red), "Red is to move"),
    (Remedy::ToMove(Color::Yellow), "Yellow is to move"),
    (Remedy::Format(Format::Moves), "Each digit is a move, each line a position"),
    (Remedy::Format(Format::Scored), "The last number is a score"),
    (Remedy::Format(Format::Columns), "Each number is one move"),
    (Remedy::Format(Format::Grid), "It is a picture of a board"),
    (Remedy::CellOrder(CellOrder::Rows), "The cells go row by row"),
    (Remedy::CellOrder(CellOrder::Columns), "The cells go column by column"),
    (Remedy::ZeroBased, "Columns count from 0"),
    (Remedy::OneGame, "It is all one game"),
];

/// The words on the button of `remedy`. One that needs the user to type a size has none.
pub fn label(remedy: Remedy) -> Option<String> {
    match remedy {
        Remedy::Size(size) => Some(format!("{SIZE}{}", size?)),
        Remedy::Connect(length) => Some(format!("{CONNECT}{length}")),
        _ => PLAIN.iter().find(|(other, _)| *other == remedy).map(|&(_, label)| label.to_owned()),
    }
}

/// `options` with the remedy whose button says `label`.
pub fn apply(options: Options, label: &str) -> Option<Options> {
    if let Some(size) = label.strip_prefix(SIZE) {
        return Some(options.with_size(size.parse().ok()?));
    } else if let Some(length) = label.strip_prefix(CONNECT) {
        return Some(options.with_connect(length.parse().ok()?));
    }
    match PLAIN.iter().find(|&&(_, other)| other == label)?.0 {
        Remedy::ToMove(color) => Some(options.with_to_move(color)),
        Remedy::Format(format) => Some(options.with_format(format)),
        Remedy::CellOrder(order) => Some(options.with_cell_order(order)),
        Remedy::ZeroBased => Some(options.zero_based()),
        Remedy::OneGame => Some(options.one_game()),
        _ => None,
    }
}

#[test]
fn each_button_applies_a_remedy_of_its_own() {
    let sized = [Remedy::Size("9x6c5".parse().ok()), Remedy::Connect(5)];
    let remedies = PLAIN.map(|(remedy, _)| remedy).into_iter().chain(sized);
    let applied = remedies.map(|remedy| apply(Options::default(), &label(remedy)?));
    let all: std::collections::HashSet<_> = applied.map(Option::unwrap).collect();
    assert_eq!(all.len(), PLAIN.len() + sized.len());
    assert!(!all.contains(&Options::default()));
}
