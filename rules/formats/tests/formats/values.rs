use connect4_formats::Remedy;
use itertools::Itertools;

use super::{assert_read, assert_refused, only, rows};

fn flat() -> String {
    rows(["1", "2", "0"], ", ").join(", ")
}

fn nested(rows: Vec<String>, between: &str) -> String {
    format!("[[{}]]", rows.join(&format!("]{between}[")))
}

/// A Kaggle episode on 5x4 whose steps have these bottom rows.
fn episode(bottom_rows: &[&str]) -> String {
    let mut steps = bottom_rows.iter().map(|row| {
        let board = format!("[{}{row}]", "0,".repeat(15));
        let agent =
            |more| format!(r#"{{"action": 0, "status": "ACTIVE", "observation": {{{more}}}}}"#);
        format!(
            "[{},\n {}]",
            agent(format!(r#""mark": 1, "board": {board}"#)),
            agent(String::new())
        )
    });
    let configuration = r#""configuration": {"columns": 5, "rows": 4, "inarow": 4}"#;
    format!("{{\n {configuration},\n \"steps\": [\n {}\n ]\n}}", steps.join(",\n "))
}

#[test]
fn arrays_are_read_as_python_prints_them() {
    let upside_down = rows([" 1", "-1", " 0"], " ").into_iter().rev().collect();
    let matrix = nested(rows(["1", "2", "0"], ", "), ",\n       ");
    let cases = [
        nested(rows(["1", "2", "0"], " "), "\n "),
        nested(rows(["1.", "-1.", "-0."], " "), "\n "),
        nested(upside_down, "\n "),
        nested(rows(["'X'", "'O'", "' '"], " "), "\n "),
        nested(rows(["\"red\"", "\"yellow\"", "null"], ","), ","),
        format!("Out[3]: array({matrix}, dtype=int8)"),
        format!("The board:\nboard = np.array({matrix})\nDone."),
        format!("tensor([{matrix}], device='cuda:0')"),
        format!("[\n  [{}],\n]", rows(["1", "2", "0"], ", ").join("],\n  [")),
        format!("[{}]", flat()),
        format!("[{}]", flat().replace(',', "").replacen("1 1", "1\n 1", 1)),
        format!("[\"{}\"]", rows(["x", "o", "."], "").join("\", \"")),
    ];
    assert_read(&cases.map(|text| ("", text, "4455")));
    assert_read(&[
        ("", format!("{matrix}\n\nStep 2\n{matrix}\n{matrix}"), "4455 4455 4455"),
        ("", format!("[{matrix},\n\n {matrix}]"), "4455 4455"),
        ("", "[np.int64(4), np.int64(7)]".to_owned(), "47"),
        ("5x4", format!("[{}0,0,1,0,0]", "0,".repeat(15)), "3"),
        ("4x4", format!("[{}0,0,1,0]", "0,".repeat(12)), "3"),
    ]);
    assert_refused("", format!("[{}, 0]", flat()), "43 cells");
    assert_refused("", matrix.replacen("0, ", "", 1), "list 1 is too short");
    assert_refused("", matrix.replacen('0', "7", 1), "column 1 row 6");
    assert_refused("", matrix.replacen("0, 0,", "...,", 1), "left out");
}

#[test]
fn kaggle_observations_and_episodes() {
    let board = flat();
    let small = format!("{}0,1,0,0,0", "0,".repeat(15));
    assert_read(&[
        ("", format!("{{'mark': 2, 'step': 4, 'done': False, 'board': [{board}]}}"), "4455"),
        (
            "",
            format!(
                r#"{{"obs": {{"board": [{small}], "mark": 2}}, "config": {{"columns": 5, "rows": 4}}}}"#
            ),
            "2",
        ),
        ("5x4", format!(r#"{{"board": [{small}], "mark": 1}}"#), "2"),
        ("", episode(&["0,0,0,0,0", "1,0,0,0,0", "1,0,0,0,2", "1,0,1,0,2", "1,0,1,0,2"]), "153"),
    ]);
    assert_refused("", episode(&["0,0,0,0,0", "1,2,0,0,0"]), "step 1");
    let three = episode(&["0,0,0,0,0", "1,0,0,0,0"]).replace("\"inarow\": 4", "\"inarow\": 3");
    assert_eq!(only("", &three).game().size().to_string(), "5x4c3");
    assert_eq!(
        assert_refused("", format!(r#"{{"board": [{small}]}}"#), "20 cells"),
        [Remedy::Size(None)]
    );
    assert_refused("", format!(r#"{{"mark": 1, "board": [1{}]}}"#, ",0".repeat(41)), "floating");
}

#[test]
fn open_spiel_has_its_bottom_row_first() {
    let state = |rows: Vec<String>| {
        format!(r#"{{"board":{},"current_player":"x","is_terminal":false}}"#, nested(rows, ","))
    };
    let full_column = ["x", "o", "x", "o"].map(|disc| format!(r#""{disc}",".",".",".""#));
    assert_read(&[("", state(full_column.to_vec()), "1111")]);
}

#[test]
fn petting_zoo_planes_begin_with_the_observer() {
    let observation = |red, yellow, mask: &str| {
        let planes = nested(rows([red, yellow, "[0, 0]"], ", "), ",\n  ");
        format!("{{'observation': array({planes}, dtype=int8), 'action_mask': array([{mask}])}}")
    };
    let plane = |red, yellow| nested(rows([red, yellow, "0"], " "), "\n  ");
    assert_read(&[
        ("", observation("[1, 0]", "[0, 1]", "1, 1, 1, 1, 1, 1, 1"), "4455"),
        ("", observation("[0, 1]", "[1, 0]", "0, 0, 0, 0, 0, 0, 0"), "4455"),
        ("", nested(rows(["[1 0]", "[0 1]", "[0 0]"], "\n  "), "\n\n "), "4455"),
        ("", format!("[{}\n\n {}]", plane("1", "0"), plane("0", "1")), "4455"),
    ]);
    assert_refused("", observation("[1, null]", "[0, 1]", "1"), "must be 0 or 1");
    assert_refused("", observation("[1, 1]", "[0, 1]", "1"), "both planes");
}

#[test]
fn json_lines_go_on_after_a_bad_one() {
    let board = format!(r#"{{"board": [{}]}}"#, flat());
    assert_read(&[
        (
            "",
            format!("{board}\n{}\n{board}\nwhat?\n{{}}\n{board}", &board[..29]),
            "4455 !2 4455 !4 !5 4455",
        ),
        ("", format!("{{\n  \"a\": ?,\n  \"b\": 1\n}}\n{board}{board}"), "!1 4455 4455"),
        ("", format!("[\n{board},\n{{\"Moves\": \"45\"}}\n]"), "4455 45"),
        ("", r#"["44", "start", "ddee", "9"]"#.to_owned(), "44 start 4455 !1"),
        ("", "[[4, 4], [4, 5, 7]]".to_owned(), "44 457"),
        ("", r#"{"moves": 444444333333666666777}"#.to_owned(), "444444333333666666777"),
        ("", r#"{"moves": "44", "moves": "45"}"#.to_owned(), "!1"),
    ]);
}

#[test]
fn our_objects_bring_their_size_side_and_score() {
    let line = r#"{"position":"aj","size":"10x6","to_move":"yellow","score":-3,"moves":[{}]}"#;
    let record = only("", line);
    assert_eq!(record.game().to_grid(), "10/10/10/10/10/y8r y");
    assert_eq!(record.score(), Some(-3));
}

#[test]
fn the_size_beside_moves_is_never_passed_over() {
    assert_read(&[("", r#"{"width": 10, "height": 5, "moves": "44"}"#, "dd")]);
    assert_refused("", r#"{"size": "3x3", "moves": "11"}"#, "too small");
}

#[test]
fn stacks_of_discs_are_not_taken_for_lists_of_moves() {
    assert_refused("", "[[], [1], [], [2], [1, 2, 1]]", "do not fit");
}
