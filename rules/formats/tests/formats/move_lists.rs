//! One game that is written with a record for each move.

use super::*;

/// It has a 7, so its columns cannot count from 0.
const MOVES: &str = "4453376621";

/// `template` for each move, joined by `between`. `{n}` is the move's number, `{c}`, `{z}` and
/// `{l}` are its column from 1, from 0 and as a letter, `{r}` is its row, and `{p}` is its player.
fn each(template: &str, players: [&str; 2], between: &str) -> String {
    let game = game(MOVES);
    let record = |index: usize| {
        let cell = game.rewound(index + 1).last_move().unwrap();
        let column = cell.column().index();
        let values = [
            ("{n}", (index + 1).to_string()),
            ("{c}", (column + 1).to_string()),
            ("{z}", column.to_string()),
            ("{l}", char::from(b'a' + column as u8).to_string()),
            ("{r}", cell.row().number().to_string()),
            ("{p}", players[index % 2].to_owned()),
        ];
        values.iter().fold(template.to_owned(), |text, (name, value)| text.replace(name, value))
    };
    (0..MOVES.len()).map(record).join(between)
}

fn reversed(text: &str) -> String {
    text.lines().rev().join("\n")
}

#[test]
fn a_log_has_a_sentence_for_each_move() {
    let templates = "{p} drops a disc in column {c}|{p} plays {c}|{p}: {c}|{p} -> {l}|{n}. {p} played {l}{r}|Move {n}: {p} chose col {c}.\
        |[12:04:1{r}] {p} places a token in slot {c}|{p} placed a disc at row {r}, column {c}|{p}, choose a column (1-7): {c}\
        |Turn {n} - {p} - Column #{c}|{p} spielt Spalte {c}|{p} {c}|{n},{p},{c}|Dropped in column {c}|Move {n}: {c}";
    let players = [
        ["Ann", "Bob"],
        ["Player 1", "Player 2"],
        ["Red", "Yellow"],
        ["X", "O"],
        ["ann_1987", "The Computer"],
    ];
    let mut inputs = templates
        .split('|')
        .cartesian_product(players)
        .map(|(template, players)| each(template, players, "\n"))
        .collect_vec();
    let log = each("{p} plays in column {c}", ["Ann", "Bob"], "\n");
    inputs.extend([
        format!("Game started\n\n{log}\nBob resigns after 10 moves"),
        log.replace('\n', "\n\n"),
        reversed(&each("Move {n}: {p} plays {c}", ["Ann", "Bob"], "\n")),
        reversed(&each("10:{n}:00 {p} plays {c}", ["Ann", "Bob"], "\n")),
        format!("[{}]", each("\"{l}_{p}\"", ["Red", "Yellow"], ", ")),
    ]);
    assert_all_are(MOVES, &inputs, <[_]>::is_empty);
    assert_read(&[("", format!("Game 1\n{log}\nGame 2\n{log}\n\n{log}"), &[MOVES; 3].join(" "))]);
    assert_refused("", log.replacen("Bob plays in column 4\n", "", 1), "move 2: the players");
    assert_refused("", format!("{log}\nBob takes back his move"), "did not stand");
    assert_refused("", log.replace("column 4", "the fourth column"), "not read as a move");
    assert_refused("", log.replace('7', "9"), "no column 9");
}

#[test]
fn a_table_or_a_list_has_a_record_for_each_move() {
    let ids = ["8421", "977"];
    let table = |header: &str, row| format!("{header}\n{}", each(row, ids, "\n"));
    let list = |item| format!("[{}]", each(item, ids, ", "));
    let inputs = [
        table("ply,player,column", "{n},{p},{c}"),
        table("Move;Col;Row", "{n};{c}.0;{r}"),
        table("game_id\tturn\taction", "31\t{n}\t{c}"),
        table(",user,move", "{n},{p},{l}"),
        table("| move | player | col |\n|---|---|---|", "| {n} | {p} | {c} |"),
        table("column", "{c}"),
        table("   col  player", "{n}    {c}   {p}"),
        format!("move_number,col\n{}", reversed(&each("{n},{c}", ids, "\n"))),
        format!("{}\n{}", each("move_{n}", ids, ","), each("{c}", ids, ",")),
        each("{l}{r}", ids, "\n"),
        list(r#"{"column": {c}}"#),
        list(r#"{"n": {n}, "playerId": {p}, "columnIndex": {c}}"#),
        list("Move(player={p}, col={c})"),
        list("({p}, {c})"),
        format!(r#"{{"id": 5, "moves": {}}}"#, list(r#"{"move": "{l}", "by": {p}}"#)),
        format!(r#"{{"history": {}}}"#, list("{c}")),
        format!(r#"{{"log": {}}}"#, list(r#"{"col": {c}}"#)),
        each(r#"{"move": {n}, "col": {c}}"#, ids, "\n") + "\n{\"event\": \"end\"}",
    ];
    assert_all_are(MOVES, &inputs, <[_]>::is_empty);
    let games = format!("game,col\n{}\n{}", each("1,{c}", ids, "\n"), each("2,{c}", ids, "\n"));
    assert_read(&[("", games, &[MOVES; 2].join(" "))]);
    assert_refused("", table("col,row", "{c},{n}"), "do not land");
    assert_refused("", list(r#"{"col": {c}}"#).replace('7', "9"), "no column 9");
}

#[test]
fn the_first_column_is_told_from_the_evidence_or_refused() {
    let from_zero = [
        each("{p} plays column {z}", ["Ann", "Bob"], "\n"),
        format!("[{}]", each(r#"{"action": {z}}"#, ["", ""], ",")),
    ];
    assert_all_are(MOVES, &from_zero, <[_]>::is_empty);
    let either = r#"[{"col": 3}, {"col": 3}, {"col": 4}]"#;
    assert_read(&[("", either, "!1"), ("one-based", either, "334"), ("zero-based", either, "445")]);
}

#[test]
fn lines_that_may_be_one_game_or_many_are_refused() {
    let ids = ["1", "2"];
    for input in [
        each("{c}", ids, "\n"),
        each("{c} {p}", ids, "\n"),
        each("({c}, {r})", ids, "\n"),
        format!("moves\n{}", each("{c}", ids, "\n")),
        format!("[{}]", each("[{r}, {c}]", ids, ", ")),
        "4,4\n5,3\n3,7\n6,6\n2,1".to_owned(),
        "d d\ne c\nc g\nf f\nb a".to_owned(),
    ] {
        assert_eq!(assert_refused("", &input, "one game"), [true, false].map(Remedy::OneGame));
        assert_eq!(read("game", &input), MOVES, "{input}");
    }
    assert_read(&[
        ("", "1\n2\n3\n4\n5\n6\n7", "1 2 3 4 5 6 7"),
        ("", "44\n44\n45\n44", "44 44 45 44"),
        ("", "1 -2\n2 -1\n3 0\n4 1\n4 1", "1 2 3 4 4"),
        ("positions", "4\n4\n5\n3", "4 4 5 3"),
        ("game", "44\n53\n3", "44533"),
        ("game zero-based", "3\n3\n0", "441"),
        ("moves", "4 4\n5 3\n4 7\n6 6", "44 53 47 66"),
    ]);
}

#[test]
fn one_position_that_cannot_be_read_is_one_refusal() {
    let inputs = [
        "red: (1,1) (2,1)\nyellow: (1,2) (2,2)".to_owned(),
        "1 2 3 4 5 6 7\n\n      O\n      X O\n  X   O X\n  O X X O X".to_owned(),
        "1 2 3 4 5 6 7\n".to_owned()
            + &picture(EVEN, ["\x1b[31mO\x1b[0m", "\x1b[33mO\x1b[0m", "\x1b[37mO\x1b[0m"], " "),
        "d1\nd3\ne1".to_owned(),
        "      O\n    X O X\n1 2 3 4 5 6 7".to_owned(),
        "2: 1\n3: 2 1\n4: 1 2 2\n5: 1".to_owned(),
        "1. d1 d2\n3. c2 g1\n2. e1 c1".to_owned(),
        "column 1: XO\ncolumn 2: empty\ncolumn 3: OOX\ncolumn 4: X".to_owned(),
        picture(EVEN, ["x", "o", "."], " ").replacen("x", "?", 1),
    ];
    for input in inputs {
        assert_refused("", input, "");
    }
}

#[test]
fn a_record_without_its_column_is_never_skipped_unseen() {
    for input in [
        "ply,col\n1,4\n2,\n3,7",
        r#"[{"col": 4}, {"col": null}, {"col": 7}]"#,
        "{\"col\": 4}\n{\"col\": null}\n{\"col\": 7}",
    ] {
        assert_refused("", input, "has no column");
    }
    assert_refused("", r#"[{"col": "n/a"}, {"col": 4}, {"col": 7}]"#, "`n/a` is not a column");
    assert_read(&[
        ("", "ply,player,col\n#REF!,Ann,4\n2,Bob,7", "47"),
        (
            "",
            r#"[{"event": "start"}, {"by": 1, "col": 4}, {"chat": "hi"}, {"by": 2, "col": 7}]"#,
            "47",
        ),
    ]);
}
