//! Arrays in any notation, order and symbols.

use connect4_formats::read_array;

use super::*;

const ODD: &str = "4453376652232";

/// The columns of the board, each from the bottom.
fn columns<'a>(moves: &str, symbols: [&'a str; 3]) -> Vec<Vec<&'a str>> {
    let rows = matrix(moves, symbols);
    (0..7).map(|column| rows.iter().rev().map(|row| row[column]).collect()).collect()
}

fn json(lists: &[Vec<&str>]) -> String {
    nest(lists, ["[", "]"], ", ", ", ")
}

#[test]
fn any_brackets_and_wrappers_are_read() {
    let rows = matrix(ODD, ["1", "2", "0"]);
    let (flat, plain) = (rows.concat().join(", "), json(&rows));
    let spaced = |between| rows.iter().map(|row| row.join(" ")).join(between);
    let mut inputs = vec![
        format!("[{}]", spaced("; ")),
        format!("B = [{}];", spaced(";\n     ")),
        format!("[{}]", spaced("\n")),
        format!("6×7 Matrix{{Int64}}:\n {}", spaced("\n ")),
        format!("let board: [[u8; 7]; 6] = {plain};"),
        format!("const board: number[][] = {plain}; // the game"),
        format!("self.board = np.array({plain}, np.int8)"),
        format!("<tf.Tensor: shape=(6, 7), dtype=int32, numpy=array({plain}, dtype=int32)>"),
        format!("board <- matrix(c({flat}), nrow=6, byrow=TRUE)"),
        format!("int board[42] = {{{flat}}};"),
        format!("Int8Array(42) [{flat}]"),
        format!("({flat})"),
        format!("\"board\": {plain},"),
        format!("var b = new int[,] {};", nest(&rows, ["{", "}"], ", ", ",\n")),
        format!("board := [6][7]int{}", nest(&rows, ["{", "}"], ", ", ",\n\t")),
        format!(
            "std::vector<std::vector<int>> b = {};",
            nest(&rows, ["{", "}"], ",", ", // a row\n")
        ),
        rows.iter().map(|row| format!("{{{}}},", row.join(", "))).join("\n"),
        rows.iter().map(|row| format!("({})", row.join(", "))).join("\n"),
        format!(
            "     [,1] [,2] [,3] [,4] [,5] [,6] [,7]\n{}",
            (1..).zip(&rows).map(|(n, row)| format!("[{n},]    {}", row.join("    "))).join("\n")
        ),
        plain.replace(", ", "，"),
        plain.replace('1', "\x1b[33m1\x1b[39m"),
    ];
    let brackets = [
        ["(", ")"],
        ["{", "}"],
        ["vec![", "]"],
        ["listOf(", ")"],
        ["array(", ")"],
        ["@[", "]"],
        ["List.of(", ")"],
        ["new int[]{", "}"],
        ["Vector(", ")"],
        ["@(", ")"],
    ];
    inputs.extend(brackets.into_iter().flat_map(|pair| {
        [nest(&rows, pair, ", ", ", "), format!("$b = {};", nest(&rows, pair, ",", ",\n  "))]
    }));
    inputs.extend([
        nest(&rows, ["(", ")"], " ", " "),
        nest(&rows, ["#(", ")"], " ", "\n "),
        nest(&rows, ["[|", "|]"], "; ", "; "),
        nest(&rows, ["[", "]"], "; ", ";\n "),
    ]);
    assert_all_are(ODD, &inputs, <[_]>::is_empty);
}

#[test]
fn any_usual_value_may_be_the_empty_cell() {
    let symbols = "0 1 -1|1 0 -1|1 2 -1|0 1 2|1 2 9|1 2 3|0 1 null|1.0 2.0 nan|True False None|'X' 'O' nil|'r' 'y' undefined|'x' 'o' ''\
        |Red Yellow Empty|Cell::Red Cell::Yellow Cell::Empty|Some(Red) Some(Yellow) None|:red :black :empty|.red .yellow .none\
        |\"P1\" \"P2\" \"EMPTY\"|\"ann\" \"bob\" null|'🔴' '🟡' '⚪'|X O _|\"R\" \"Y\" false|1 2 NA|'X' 'O' '#'|1u8 2u8 0u8|0 1 255";
    let symbols = symbols
        .split('|')
        .map(|list| list.split(' ').collect_array().unwrap())
        .chain([["<Disc.RED: 1>", "<Disc.YELLOW: 2>", "<Disc.EMPTY: 0>"]]);
    let spellings = |symbols| {
        [
            array(ODD, symbols),
            format!("[{}]", matrix(ODD, symbols).concat().join(", ")),
            json(&columns(ODD, symbols)),
        ]
    };
    assert_all_are(ODD, &symbols.flat_map(spellings).collect_vec(), <[_]>::is_empty);
    let pictures = [
        ["0", "1", "-1"],
        ["1", "2", "9"],
        ["1", "2", "3"],
        ["P", "Q", "."],
        ["😀", "👿", "⬜"],
        ["X", "O", "+"],
    ];
    assert_all_are(ODD, &pictures.map(|symbols| picture(ODD, symbols, " ")), <[_]>::is_empty);
    assert_all_are("start", &[array("start", ["0", "1", "-1"])], <[_]>::is_empty);
}

#[test]
fn cells_may_come_by_columns_or_as_stacks() {
    let by_columns = columns(ODD, ["1", "2", "0"]);
    let from_the_top =
        by_columns.iter().map(|column| column.iter().rev().copied().collect()).collect_vec();
    let stacks = |symbols: [&'static str; 2]| {
        let mut columns = columns(ODD, [symbols[0], symbols[1], ""]);
        columns.iter_mut().for_each(|column| column.retain(|cell| !cell.is_empty()));
        columns
    };
    let inputs = [
        json(&by_columns),
        json(&from_the_top),
        format!("[{}]", by_columns.concat().join(",")),
        by_columns.iter().map(|column| column.join(" ")).join("\n"),
        json(&stacks(["1", "2"])),
        json(&stacks(["0", "1"])),
        json(&stacks(["1", "-1"])),
        format!(r#"{{"columns": {}}}"#, json(&stacks(["\"red\"", "\"yellow\""]))),
        format!(
            "{{{}}}",
            stacks(["'R'", "'Y'"])
                .iter()
                .enumerate()
                .map(|(index, stack)| format!("{index}: [{}]", stack.join(", ")))
                .join(", ")
        ),
    ];
    assert_all_are(ODD, &inputs, only_turn);
    assert_read(&[
        ("", "[[], [], [1], [2, 1], [], [], []]", "344"),
        ("", "[[1], [], [], [], [], [], []]", "1"),
        ("", "{{}, {}, {}, {1, 2}, {}, {}, {}}", "44"),
    ]);
}

#[test]
fn an_ambiguous_order_is_refused_until_something_settles_it() {
    let both_ways = json(&columns("112", ["1", "2", "0"]));
    assert_eq!(
        assert_refused("", &both_ways, "6x7:121 by rows from the bottom, or 112 by columns"),
        [CellOrder::Rows, CellOrder::Columns].map(Remedy::CellOrder)
    );
    assert_read(&[
        ("by-rows", &both_ways, "121"),
        ("6x7", &both_ways, "121"),
        ("by-columns", &both_ways, "112"),
        ("7x6", &both_ways, "112"),
    ]);
    let flat = |moves| format!("[{}]\n", columns(moves, ["1", "2", "0"]).concat().join(","));
    let second = records("", flat(ODD) + &flat("112")).remove(1).unwrap();
    assert_eq!(second.game().position(), game("112").position());
}

#[test]
fn planes_may_be_two_or_three_and_come_first_or_last() {
    let [first, second, empty, ones, zeros] =
        [["1", "0", "0"], ["0", "1", "0"], ["0", "0", "1"], ["1"; 3], ["0"; 3]]
            .map(|symbols| array(ODD, symbols));
    let inputs = [
        format!("[{first}, {second}, {empty}]"),
        format!("[{empty}, {first}, {second}]"),
        format!("[{second}, {empty}, {first}]"),
        format!("[{first}, {second}, {ones}]"),
        format!("[[{second}, {first}, {zeros}]]"),
        format!("[{first}, {second}, {}]", ones.replace('1', "-1")),
        format!("[{}]", format!("{first}, {second}, {empty}").replace(['[', ']'], "")),
        format!(r#"{{"observation": [{first}, {second}], "current_player": 2}}"#),
        array(ODD, ["[1, 0, 0]", "[0, 1, 0]", "[0, 0, 1]"]),
        array(ODD, ["[True, False]", "[False, True]", "[False, False]"]),
        format!(
            "[{}, {}]",
            json(&columns(ODD, ["1", "0", "0"])),
            json(&columns(ODD, ["0", "1", "0"]))
        ),
    ];
    assert_all_are(ODD, &inputs, <[_]>::is_empty);
    assert_refused(
        "",
        format!("[{first}, {second}, {first}, {second}]"),
        "only two or three planes",
    );
}

#[test]
fn an_array_may_enter_as_numbers() {
    let numbers = |lists: Vec<Vec<&str>>| {
        lists.concat().iter().map(|cell| cell.parse().unwrap()).collect::<Vec<f64>>()
    };
    let planes =
        [numbers(matrix(ODD, ["1", "0", "0"])), numbers(matrix(ODD, ["0", "1", "0"]))].concat();
    let cases: [(Vec<f64>, &[usize]); 6] = [
        (numbers(matrix(ODD, ["1", "-1", "0"])), &[6, 7]),
        (numbers(matrix(ODD, ["0", "1", "NaN"])), &[1, 6, 7, 1]),
        (numbers(matrix(ODD, ["1", "2", "0"])), &[42]),
        (numbers(columns(ODD, ["1", "2", "0"])), &[7, 6]),
        (planes, &[2, 6, 7]),
        (ODD.bytes().map(|digit| f64::from(digit - b'1')).collect(), &[13]),
    ];
    for (values, shape) in cases {
        let reading = read_array(&values, shape, Options::default()).unwrap();
        assert_eq!(reading.game().position(), game(ODD).position(), "{shape:?}");
    }
    for (values, shape) in [
        (&[0.0; 42][..], &[6, 6][..]),
        (&[0.5; 42], &[6, 7]),
        (&[], &[0, 7]),
        (&[1.0; 42], &[6, 7]),
    ] {
        assert!(read_array(values, shape, Options::default()).is_err(), "{shape:?}");
    }
}

#[test]
fn a_long_list_is_read_as_a_stream() {
    const COUNT: usize = 4_000;
    let item = format!(r#"{{"moves": "45", "by": "a, ]\"{}"}}"#, "x".repeat(300));
    let items = |between| std::iter::repeat_n(&item, COUNT).join(between);
    for (input, last_line) in [
        (format!("[{}, \"9\"]", items(",")), 1),
        (format!("{{\"size\": \"8x7\", \"games\": [\n{},\n\"9\"\n]\n}}", items(",\n")), COUNT + 2),
    ] {
        let records = records("", format!("{input}\n44"));
        assert_eq!(records.len(), COUNT + 2);
        assert!(records[..COUNT].iter().all(|record| {
            record.as_ref().is_ok_and(|reading| reading.game().short_notation() == "45")
        }));
        assert_eq!(records[0].as_ref().unwrap().game().size() == Size::STANDARD, last_line == 1);
        let error = records[COUNT].as_ref().unwrap_err();
        assert_eq!(
            (error.line(), error.to_string().starts_with("item 4001: ")),
            (last_line as u64, true)
        );
    }
    let late =
        records("", format!(r#"{{"games": [{}], "size": "8x7"}}"#, items(","))).pop().unwrap();
    assert!(late.unwrap_err().to_string().contains("put it first"));
    let cut_short = records("", format!("[{}", items(","))).pop().unwrap();
    assert!(cut_short.unwrap_err().to_string().contains("breaks off"));
}
