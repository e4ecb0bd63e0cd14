//! Pictures in any symbols, layout and frame.

use super::*;

/// The symbols of red, yellow and the empty cell.
const SYMBOLS: [[&str; 3]; 14] = [
    ["x", "o", "."],
    ["X", "O", "_"],
    ["X", "O", "-"],
    ["X", "0", "·"],
    ["R", "Y", "o"],
    ["R", "B", "."],
    ["*", "o", "."],
    ["X", "O", "*"],
    ["1", "2", "0"],
    ["●", "○", "·"],
    ["🔴", "🟡", "⚪\u{fe0f}"],
    ["🔴", "🔵", "⚫"],
    ["🟥", "🟨", "⬜"],
    ["\x1b[31mX\x1b[0m", "\x1b[33mO\x1b[0m", "."],
];

/// What stands before a row, between its cells, and after it.
const LAYOUTS: [[&str; 3]; 8] = [
    ["", "", ""],
    ["  ", " ", " "],
    ["|", "|", "|"],
    ["│ ", " │ ", " │"],
    ["║ ", " ", " ║"],
    ["", ",", ""],
    ["['", "', '", "'],"],
    ["", " | ", ""],
];

fn rows(
    game: &Game,
    [red, yellow, empty]: [&str; 3],
    [left, gap, right]: [&str; 3],
) -> Vec<String> {
    let symbol = |cell| match game.board().get(cell) {
        Some(Color::Red) => red,
        Some(Color::Yellow) => yellow,
        None => empty,
    };
    let row = |row| game.size().columns().map(|column| symbol(Cell::new(column, row))).join(gap);
    game.size().rows().rev().map(|number| format!("{left}{}{right}", row(number))).collect()
}

/// Seeded games of two moves or more, on boards of many sizes.
fn games() -> impl Iterator<Item = Game> {
    let mut rng = fastrand::Rng::with_seed(1);
    ["7x6", "7x6", "8x7", "9x6", "5x4", "4x9", "6x7", "12x5"].repeat(2).into_iter().map(
        move |size| {
            let mut game = Game::new(size.parse().unwrap());
            for _ in 0..rng.usize(2..game.size().area()) {
                let Some(column) = rng.choice(game.legal_moves().collect_vec()) else { break };
                game.play(column).unwrap();
            }
            game
        },
    )
}

#[track_caller]
fn assert_reads(text: &str, game: &Game) {
    let options = Options { size: Some(game.size()), ..Options::default() };
    let read = connect4_formats::read(text, options.with_to_move(game.to_move()));
    assert_eq!(read.map(|it| *it.game().board()), Ok(*game.board()), "\n{text}");
}

#[test]
fn any_symbols_are_read_in_any_layout() {
    for game in games() {
        let blanks = [["|", "|", "|"], [" | ", " | ", " |"], ["[", "][", "]"], ["", "\t", ""]];
        let blanks = blanks.map(|layout| (["X", "O", " "], layout));
        let numbers = [["1.", "-1.", "0."], ["1.0e+00", "2.0e+00", "0.0e+00"]];
        let numbers = numbers.map(|symbols| (symbols, [" [", "  ", "]"]));
        let styles = SYMBOLS.into_iter().cartesian_product(LAYOUTS).chain(blanks).chain(numbers);
        for (symbols, layout) in styles {
            assert_reads(&rows(&game, symbols, layout).join("\n"), &game);
        }
    }
}

#[test]
fn frames_labels_and_captions_are_looked_past() {
    for game in games() {
        let (width, height) = (game.size().width(), game.size().height());
        for (symbols, layout) in [(0, 0), (0, 1), (8, 1), (8, 2), (2, 3), (1, 4)] {
            let rows = rows(&game, SYMBOLS[symbols], LAYOUTS[layout]);
            let rule = "+---".repeat(width) + "+";
            let boxed = format!("{rule}\n{}\n{rule}", rows.join(&format!("\r\n{rule}\r\n")));
            assert_reads(&format!("Game 12, round 3\n{boxed}\nYour turn!"), &game);

            let (numbers, letters) = ((0..width).join(" "), ('A'..).take(width).join(" "));
            let mut down =
                rows.iter().zip((1..=height).rev()).map(|(row, n)| format!("{n:2} {row} {n}"));
            assert_reads(&format!("{letters}\n{}\n{letters}", down.join("\n")), &game);
            let mut up = rows.iter().enumerate().map(|(index, row)| format!("{index} {row}"));
            assert_reads(&format!("Board:\n  {numbers}\n{}", up.join("\n")), &game);
        }
    }
}

#[test]
fn a_rule_is_told_from_a_row_of_dashes() {
    let game = game("44533");
    assert_reads(
        &format!("-------\n{}\n-------", rows(&game, SYMBOLS[0], LAYOUTS[0]).join("\n")),
        &game,
    );
    assert_reads(&(rows(&game, SYMBOLS[2], LAYOUTS[0]).join("\n") + "\n-------"), &game);
    let barred = rows(&game, SYMBOLS[1], LAYOUTS[2]).join("\n");
    assert_reads(&format!(" _ _ _ _ _ _ _\n{barred}"), &game);
    assert_reads(&["-------"; 6].join("\n"), &Game::default());
}

#[test]
fn blank_columns_outside_the_bars_are_kept() {
    let game = game("44533");
    let rows = rows(&game, ["X", "O", " "], ["", " | ", ""]);
    assert_reads(&rows.join("\n"), &game);
    assert_reads(&rows.iter().map(|row| row.trim_end()).join("\n"), &game);
}

#[test]
fn blank_space_is_told_from_cells() {
    for moves in ["44533", "14533", "74533"] {
        let game = game(moves);
        let drawn = |layout| rows(&game, ["X", "O", " "], layout);
        assert_reads(&drawn(["", "|", "|"]).join("\n"), &game);
        assert_reads(&drawn(["|", "|", ""]).join("\n"), &game);

        let (table, blank) = (drawn(["| ", " | ", " |"]), "|   ".repeat(7) + "|");
        let rule = "|---".repeat(7) + "|";
        assert_reads(&format!("{blank}\n{rule}\n{}", table.join("\n")), &game);
        assert_reads(&format!("{}\n{rule}\n{}", table[0], table[1..].join("\n")), &game);
        let floor = "|___".repeat(7) + "|";
        let tall = table.iter().map(|row| format!("{blank}\n{row}\n{floor}")).join("\n");
        assert_reads(&tall, &game);
        for symbols in [["_X_", "_O_", "___"], ["X", "O", "&nbsp;"]] {
            assert_reads(&rows(&game, symbols, ["|", "|", "|"]).join("\n"), &game);
        }
    }
}

#[test]
fn decoration_is_told_from_discs() {
    let game = game("44533");
    let spaced = rows(&game, SYMBOLS[0], LAYOUTS[1]).join("\n");
    assert_reads(&format!("v v v v v v v\n{spaced}\n# # # # # # #"), &game);
    for symbols in [["**X**", "**O**", " "], ["XXX", "OOO", "   "]] {
        assert_reads(&rows(&game, symbols, ["|", "|", "|"]).join("\n"), &game);
    }
}
