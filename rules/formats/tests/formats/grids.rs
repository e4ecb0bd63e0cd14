use connect4_formats::{Format, Remedy};
use connect4_rules::Color;

use super::{assert_read, assert_refused, only, plain_grid, records, rows};

#[test]
fn a_grid_is_found_among_titles_labels_and_frames() {
    let (grid, digits) = (plain_grid(), rows(["1", "2", "0"], "").join("\n"));
    let boxed = rows(["1", "2", "0"], " | ").join(" |\n+---+---+---+---+---+---+---+\n| ");
    let lists = rows(["'X'", "'O'", "' '"], ", ").join("]\n[");
    let indexed = (0..).zip(rows(["X", "O", "."], " | "));
    let indexed: String = indexed.map(|(index, row)| format!("| {index} | {row} |\n")).collect();
    let cases = [
        format!("My game\n-------\n\n{grid}\nYour turn!\n"),
        format!("1234567\n{grid}\n=======\n"),
        format!("1 2 3 4 5 6 7\n{}", rows(["R", "Y", "."], " ").join("\r\n")),
        format!("0 1 2 3 4 5 6\n{}", rows(["1", "2", "0"], " ").join("\r")),
        format!("```\n{digits}\n```"),
        format!("+---+---+\n| {boxed} |\n+---+---+"),
        format!("[{lists}]"),
        format!("[{}]", rows(["1", "2", "0"], ", ").join("]\n[")),
        format!(
            ":one::two:\n{}",
            rows([":red_circle:", ":yellow_circle:", ":white_circle:"], "").join("\n")
        ),
        rows(["X", "O", "-"], "").join("\n"),
        rows(["X", "O", ""], ",").join("\n"),
        rows(["X", "O", ""], "\t").join("\n"),
        format!("| |0|1|2|3|4|5|6|\n|-:|:-|:-|:-|:-|:-|:-|:-|\n{indexed}"),
        format!("[[[{}]]]", rows(["1", "2", "0"], "], [").join("]],\n [[")),
        rows(["1", "-1", "0"], ";").join("\n"),
        rows(["x", "o", "."], "").join("\n\n"),
        rows(["x", "o", "."], "").concat(),
        rows(["1", "2", "0"], ",").join(","),
        grid.replacen('\n', "\n\n", 1),
        grid.replace("\n...oo", "\n\n...oo"),
    ];
    assert_read(&cases.map(|text| ("", text, "4455")));
}

#[test]
fn a_file_may_hold_several_grids() {
    let (grid, small) = (plain_grid(), "....\n....\n.o..\n.x..");
    let labelled = format!("1234567\n{grid}\n1234567");
    assert_read(&[
        ("", format!("{grid}\n\n{small}\n\n\n{grid}"), "4455 22 4455"),
        ("", format!("{small}\n\n{small}"), "22 22"),
        ("", format!("Game 1\n{grid}\nGame 2\n{small}\nGame 3\n{small}"), "4455 22 22"),
        ("", format!("{grid}\n-----\n{small}\n=====\n{grid}"), "4455 22 4455"),
        ("", format!("{labelled}\n{labelled}"), "4455 4455"),
        ("", [&grid[..]; 2].join("\n"), "4455 4455"),
        ("", [&grid[..]; 7].join("\n"), "4455 4455 4455 4455 4455 4455 4455"),
        ("4x4", [small; 2].join("\n"), "22 22"),
        ("", format!("{grid}\n\n....\n....\n\n{grid}"), "4455 !8 4455"),
        ("", format!("{grid}\n\n445\n4444444\n7/7/7/7/7/3r3 y"), "4455 445 !9 4"),
        ("", format!("{grid}\n\nqqqq\nqqqq\nqqqq\nqzkq"), "4455 !8"),
    ]);
}

#[test]
fn a_caption_goes_with_its_own_grid() {
    let grid = plain_grid();
    let sides = |text: String| {
        let games = records("", text).into_iter().map(|record| record.unwrap().into_game());
        games.map(|game| game.to_move().to_string()).collect::<Vec<_>>()
    };
    assert_eq!(sides(format!("X to move\n{grid}\nO to move\n{grid}")), ["Red", "Yellow"]);
    assert_eq!(sides(format!("{grid}\nO to move\n{grid}\nX to move")), ["Yellow", "Red"]);
    assert_eq!(sides(format!("{grid}\nO to move\n\n{grid}")), ["Yellow", "Red"]);
}

#[test]
fn rows_that_are_legal_moves_are_not_misread() {
    let full = "2121\n2121\n1212\n1212";
    assert_eq!(
        assert_refused("", full, "ambiguous"),
        [Remedy::Format(Format::Grid), Remedy::Format(Format::Moves)]
    );
    assert_read(&[
        ("moves", full, "2121 2121 1212 1212"),
        ("", "1111\n1112\n1121\n1122", "1111 1112 1121 1122"),
    ]);
    for (words, text, discs) in [("grid", full, 16), ("", "1212\n1000\n0000\n0000", 5)] {
        let boards =
            records(words, text).into_iter().map(|record| *record.unwrap().into_game().board());
        assert!(boards.map(|board| board.disc_count()).eq([discs]));
    }
}

#[test]
fn a_grid_that_no_moves_reach_is_answered_with_a_notice() {
    let reading = only("red", "....\n....\n.r..\n.y..");
    assert_eq!(reading.game().to_string(), "4/4/1r2/1y2:r");
    let [note] = reading.notes() else { panic!("{reading:?}") };
    assert!(note.to_string().contains("no move order"), "{note}");
    assert_eq!(note.remedies(), [Remedy::ToMove(Color::Yellow)]);
    assert_read(&[("yellow", "....\n....\n.x..\n.o..", "22")]);
}

#[test]
fn a_bad_grid_is_one_refusal_with_its_place() {
    let grid = plain_grid();
    let ragged = format!("# mine\nTitle\n{}", grid.replace("...oo..", "...oo."));
    assert_refused("", ragged, "line 7: the row is too short");
    assert_refused("", grid.replacen(".......", "......", 1), "line 1: the row is too short");
    assert_refused("", grid.replace("...xx..", "...x.x."), "column 5 row 2 is floating");
    assert_refused("", grid.replace("...xx..", "..qxx.."), "column 3 row 1");
    assert_refused("", grid.replace("oo", ".."), "2 red discs against 0 yellow");
    assert_refused("", grid.replace(['x', '.'], "o"), "every cell is `o`");
}

#[test]
fn empty_rows_of_tabs_count_in_a_grid_alone() {
    assert_read(&[
        ("", "\t\t\t\n\t\t\t\nx\t\t\t\no\t\t\t\nx\t\t\t\no\tx\t\t", "21111"),
        ("", "\t\t\t\n\t\t\t\n\t\t\t\n\tx\t\t", "2"),
        ("", "\t\t\t\n\t\t\t\n\t\t\t\nwho\tmoves\ta\tb\n\t\t\t\nann\t44\t\t", "44"),
        ("", "\t\t\t\n44\n\t\t\t\n45", "44 45"),
        ("", "\t\t\t\n", ""),
    ]);
    let tall = records("", format!("{}\tx\t\t\n", "\t\t\t\n".repeat(7))).remove(0);
    assert_eq!(tall.unwrap().game().size().to_string(), "4x8");
}

#[test]
fn a_picture_in_a_comment_is_no_position() {
    let comment = format!("# {}", rows(["x", "o", "."], " ").join("\n# "));
    assert_read(&[
        ("", format!("44\n{comment}\n45"), "44 45"),
        ("", format!("{comment}\n4455\nqq\n45"), "4455 !8 45"),
    ]);
}
