//! Grids as text.

use connect4_rules::{Cell, Color, Game, GameSetupError, ParseGridError, SetupError};
use itertools::Itertools;

use crate::games::{AnyGame, AnyLength, check, standard};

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

fn assert_reads(text: &str, game: &Game) {
    let read = Game::from_grid(text, Some(game.to_move()));
    assert_eq!(read.as_ref().map(Game::board), Ok(game.board()), "\n{text}");
}

#[test]
fn the_one_line_grid_reads_back() {
    fn property(AnyLength(game): AnyLength) {
        let set_up = Game::from_board(*game.board(), game.to_move()).unwrap();
        assert_eq!(Game::from_grid(&game.to_grid(), None).as_ref(), Ok(&set_up));
        if set_up.is_set_up() {
            assert!(!set_up.to_string().contains(' '));
            assert_eq!(Game::from_grid(&set_up.to_string().to_uppercase(), None), Ok(set_up));
        }
    }
    check(200, property as fn(_));
}

#[test]
fn any_symbols_are_read_in_any_layout() {
    fn property(AnyGame(game): AnyGame) {
        // A lone disc does not show whose it is.
        if game.moves().len() < 2 {
            return;
        }
        let blanks = [["|", "|", "|"], [" | ", " | ", " |"], ["[", "][", "]"], ["", "\t", ""]];
        let blanks = blanks.map(|layout| (["X", "O", " "], layout));
        let numbers = [["1.", "-1.", "0."], ["1.0e+00", "2.0e+00", "0.0e+00"]];
        let numbers = numbers.map(|symbols| (symbols, [" [", "  ", "]"]));
        let styles = SYMBOLS.into_iter().cartesian_product(LAYOUTS).chain(blanks).chain(numbers);
        for (symbols, layout) in styles {
            assert_reads(&rows(&game, symbols, layout).join("\n"), &game);
        }
    }
    check(30, property as fn(_));
}

#[test]
fn frames_labels_and_captions_are_looked_past() {
    fn property(AnyGame(game): AnyGame) {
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
    check(40, property as fn(_));
}

#[test]
fn a_rule_is_told_from_a_row_of_dashes() {
    let game = standard("44533");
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
    let game = standard("44533");
    let rows = rows(&game, ["X", "O", " "], ["", " | ", ""]);
    assert_reads(&rows.join("\n"), &game);
    assert_reads(&rows.iter().map(|row| row.trim_end()).join("\n"), &game);
}

#[test]
fn gravity_shows_that_the_bottom_row_is_first() {
    let game = standard("44533");
    let upside_down = rows(&game, SYMBOLS[8], LAYOUTS[1]).into_iter().rev().collect_vec();
    assert_reads(&upside_down.join("\n"), &game);

    let mut numbered = upside_down.iter().zip((1..=6).rev()).map(|(row, n)| format!("{n} {row}"));
    let floating = SetupError::Floating(Cell::at(2, 4));
    assert_eq!(Game::from_grid(&numbered.join("\n"), None), Err(floating.into()));
}

#[test]
fn the_side_to_move_follows_from_counts_caller_and_caption() {
    let side = |text: &str, to_move| Game::from_grid(text, to_move).map(|game| game.to_move());
    let even = "....\n....\n....\nxo..\n";
    assert_eq!(side(even, None), Ok(Color::Red));
    assert_eq!(side(even, Some(Color::Yellow)), Ok(Color::Yellow));
    for caption in ["Yellow to move", "It is O's turn.", "Next: O"] {
        assert_eq!(side(&format!("{even}{caption}"), None), Ok(Color::Yellow));
        assert_eq!(side(&format!("{even}{caption}"), Some(Color::Red)), Ok(Color::Red));
    }
    assert_eq!(side(&format!("{even}Red wins in 3 moves"), None), Ok(Color::Red));
    assert_eq!(side("4/4/4/y3", None), Ok(Color::Red));
    assert_eq!(
        side("4/4/4/y3", Some(Color::Yellow)),
        Err(GameSetupError::WrongTurn(Color::Yellow).into())
    );
    assert_eq!(
        side("4/4/4/ry2 y", Some(Color::Red)),
        Err(ParseGridError::OtherSideToMove(Color::Yellow))
    );
}

#[test]
fn a_refusal_names_the_place_and_the_cause() {
    for (text, message) in [
        (".....\n..x..\n.....\n.ox.o", "the disc at column 3 row 3 is floating"),
        ("Title\n....\n.....\n.....\n..x..", "line 2 is too short: it has 4 columns"),
        (".....\n.....\n.....\n.....\n..x", "line 5 is too short"),
        (".....\n......\n.....\n..x..", "line 2 is too long"),
        ("....\n....\n....\n....\n1 2 3 4 5", "line 5 is too long"),
        (".....\n.....\n.....\nxx.x.", "3 red discs against 0 yellow"),
        ("xo..\nxo..\nxo..\nxo..", "both sides have four in a row"),
        ("x...\nxo..\nxo..\nxoo.", "Red has four in a row, but the other side moved after"),
        ("..?..\n.....\n.....\n.....\n..x..", "\"?\" in column 3 row 5"),
        (".....\n.....\n.....\n.....\n.qx?.", "\"q\" in column 2 row 1"),
        (".....\n.....\n.....\nxoxor", "\"r\" in column 5 row 1"),
        (".....\n.....\n..x..", "the grid is 5x3, and the board is too small"),
        ("Hello\n-----", "there is no grid here"),
        ("7/7/7/6/7/3r3 y", "row 3 is too short"),
        ("7/7/7/7/7/3z3", "\"z\" in column 4 row 1"),
        ("7/7/7/7/7/3r3 w", "ends with the side to move"),
        ("99/99/99/99", "too large"),
    ] {
        let error = Game::from_grid(text, None).expect_err(text).to_string();
        assert!(error.contains(message), "{error}\n{text}");
    }
}

#[test]
fn row_labels_may_stand_inside_the_frame() {
    let table = "| 0 | . | . | . | . |\n| 1 | . | . | . | . |\n| 2 | . | o | . | . |\n| 3 | . | x | . | . |";
    assert_eq!(Game::from_grid(table, None).unwrap().to_grid(), "4/4/1y2/1r2 r");
}

#[test]
fn blank_space_is_told_from_cells() {
    for moves in ["44533", "14533", "74533"] {
        let game = standard(moves);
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
fn a_grid_takes_the_length_that_it_is_given() {
    fn property(AnyLength(game): AnyLength) {
        let (to_move, connect) = (Some(game.to_move()), game.size().connect());
        let picture = rows(&game, SYMBOLS[0], LAYOUTS[0]).join("\n");
        let grid = game.to_grid();
        for text in [&picture, &grid, grid.split(' ').next().unwrap()] {
            let read = Game::from_grid_with_connect(text, to_move, connect).unwrap();
            assert_eq!((read.board(), read.outcome()), (game.board(), game.outcome()), "{text}");
        }
    }
    check(200, property as fn(_));

    let error = |text, connect| Game::from_grid_with_connect(text, None, connect).unwrap_err();
    for (text, connect, cause) in [
        ("5/5/5/r4 y c3", 5, "the grid says that a line of 3 wins"),
        ("5/5/5/r4 y", 6, "the grid is 5x4, and a line of 6 does not fit a board of 5x4"),
        ("5/5/yyy2/rrr2 r", 3, "both sides have three in a row"),
        ("5/5/yy3/rrr1y r", 3, "Red has three in a row, but the other side moved after that"),
    ] {
        assert_eq!(error(text, connect).to_string(), cause);
    }
}

#[test]
fn decoration_is_told_from_discs() {
    let game = standard("44533");
    let spaced = rows(&game, SYMBOLS[0], LAYOUTS[1]).join("\n");
    assert_reads(&format!("v v v v v v v\n{spaced}\n# # # # # # #"), &game);
    for symbols in [["**X**", "**O**", " "], ["XXX", "OOO", "   "]] {
        assert_reads(&rows(&game, symbols, ["|", "|", "|"]).join("\n"), &game);
    }
}
