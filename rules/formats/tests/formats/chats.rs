//! Boards and links that were pasted from a chat.

use super::*;

const MOVES: &str = "4453376621337";

#[test]
fn a_board_keeps_every_row_whatever_stands_beside_it() {
    let mut inputs = Vec::new();
    for (symbols, gap) in [(["🔴", "🟡", "⚪"], ""), (["X", "O", "."], " "), (["r", "y", "."], "")]
    {
        let board = picture(MOVES, symbols, gap);
        let each = |prefix: &str| board.lines().map(|row| format!("{prefix}{row}")).join("\n");
        inputs.extend([
            format!("Ann: {board}"),
            format!("{board} 21:41"),
            format!("[21:40, 30/12/2026] Ann Lee: {board} 9:41 PM"),
            format!("Ann — Today at 21:40\n{board}\nyour move!"),
            each("> "),
            each(">> "),
            each("<ann> "),
            each("[21:40] Ann: "),
        ]);
    }
    assert_all_are(MOVES, &inputs, <[_]>::is_empty);
}

#[test]
fn our_link_may_stand_in_a_sentence() {
    let link = "https://example.org/connect4/#/analyse?size=9x8&moves=556454";
    for input in [format!("Look at {link}, what now?"), format!("Ann: see ({link}). 21:41")] {
        assert_eq!(only("", &input).game().to_string(), "9x8:556454");
    }
}

#[test]
fn a_picture_with_tall_cells_is_read_whole_or_not_at_all() {
    let rule = "+---".repeat(7) + "+";
    let rows = matrix(MOVES, ["X", "O", " "]);
    let line = |row: &Vec<&str>| format!("| {} |", row.join(" | "));
    let padded = rows.iter().map(|row| format!("{rule}\n{}\n{}", line(&vec![" "; 7]), line(row)));
    assert_all_are(MOVES, &[format!("{}\n{rule}", padded.format("\n"))], <[_]>::is_empty);
    let doubled = rows.iter().map(|row| format!("{rule}\n{0}\n{0}", line(row))).join("\n");
    assert_refused("", format!("{doubled}\n{rule}"), "frames of this picture");
}
