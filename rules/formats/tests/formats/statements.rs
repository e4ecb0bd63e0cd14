//! What captions, keys, tags and columns say about the turn, the size and the line length.

use connect4_formats::{ErrorKind, NoteKind, Remedy};
use connect4_rules::Color;

use super::*;

/// The board of `EVEN`, in which the usual second symbol began and so is to move.
fn second_began([first, second, empty]: [&str; 3], gap: &str) -> String {
    picture(EVEN, [second, first, empty], gap)
}

#[test]
fn a_caption_says_whose_turn_it_is() {
    let xo = second_began(["X", "O", "."], " ");
    let captions = "O to move|O's turn|It's O’s turn!|Turn: O|turn=O|Next: O|Next player: O|Current player: O|To move: O\
        |Side to move: O|Player O, choose a column (1-7):|O, your move|O moves next|O is next|Now it is the turn of O\
        |O starts|O went first|First player: O|Starting player: O|X just played|Last move: X in column 2|X played 2, O to play\
        |Move 13: O to play|Noughts to move|Ann (X) vs Bob (O)\nBob to move|X = Ann, O = Bob\nIt is Bob's turn\
        |Player 1: X\nPlayer 2: O\nPlayer 2's turn|You are O\nYour turn|# O to move|current_player = 'O'|[ToMove \"O\"]|**O to move**";
    let placed = |caption| {
        [
            format!("{caption}\n{xo}"),
            format!("{xo}\n{caption}"),
            format!("{caption}\n\n{xo}\n"),
            format!("{xo}\n\n{caption}\n"),
        ]
    };
    assert_all_are(EVEN, &captions.split('|').flat_map(placed).collect_vec(), <[_]>::is_empty);

    let others = [
        (["🔴", "🔵", "⚪"], "Blue to play"),
        (["🔴", "🟡", "⚫"], "🟡 Bob's turn"),
        (["🟥", "🟩", "⬜"], "Turn: green"),
        (["R", "B", "."], "Black's move"),
        (["R", "Y", "."], "yellow to move"),
        (["1", "2", "0"], "Player 2's turn"),
        (["1", "2", "0"], "Player two to move"),
        (["1", "2", "0"], "P2 to move"),
        (["1", "-1", "0"], "turn: -1"),
        (["A", "B", "_"], "Player B, pick a column"),
        ([":red_circle:", ":yellow_circle:", ":white_circle:"], ":yellow_circle: to move"),
    ];
    let above =
        others.map(|(symbols, caption)| format!("{caption}\n{}", second_began(symbols, " ")));
    assert_all_are(EVEN, &above, <[_]>::is_empty);
    let numbers = nest(&matrix(EVEN, ["2", "1", "0"]), ["[", "]"], " ", "\n ");
    assert_all_are(EVEN, &[format!("Player 2 to move\n{numbers}")], <[_]>::is_empty);
    assert_refused("", format!("{numbers}\nplayer = 2"), "ambiguous");
}

#[test]
fn a_key_or_a_column_says_whose_turn_it_is() {
    let (letters, numbers) =
        (array(EVEN, ["\"O\"", "\"X\"", "null"]), array(EVEN, ["2", "1", "0"]));
    let fields = r#""turn": "O"|"currentPlayer": "o"|"next_player": "O"|"toPlay": "O"|"whoseTurn": "O"|"active_player": "O"|"stm": "O"
        |"side_to_move": "O"|"xIsNext": false|"oTurn": true|"starter": "O"|"firstPlayer": "O"|"starting_player": "O"|"lastPlayer": "X"
        |"status": "O to move"|"turn": 12, "next": {"name": "Bob", "symbol": "O"}|"meta": {"next": "O"}"#;
    let mut inputs = fields
        .split('|')
        .map(|field| format!(r#"{{"board": {letters}, {}}}"#, field.trim()))
        .collect_vec();
    inputs.extend([
        format!(r#"{{"turn": 2, "game": {{"grid": {numbers}}}}}"#),
        format!("{{board:{numbers},turn:2}}"),
        format!("State(board={numbers}, current_player=2)"),
        format!("Game {{ board: {numbers}, turn: 2 }}"),
        format!("id,board,next player\n7,\"{numbers}\",2"),
        format!("first_player;board\n2;{numbers}"),
    ]);
    assert_all_are(EVEN, &inputs, <[_]>::is_empty);
    for unclear in
        [format!("({numbers}, 2)"), format!(r#"{{"board": {numbers}, "turn": "yellow"}}"#)]
    {
        assert_eq!(assert_refused("", unclear, "ambiguous"), Color::ALL.map(Remedy::ToMove));
    }
}

#[test]
fn an_assumed_turn_is_noted_once_and_its_remedy_settles_it() {
    let board = picture(EVEN, ["x", "o", "."], "");
    let readings =
        records("", format!("{board}\n\n{board}")).into_iter().map(Result::unwrap).collect_vec();
    assert_eq!(readings[0].notes()[0].remedies(), [Remedy::ToMove(Color::Yellow)]);
    assert_eq!(
        (note_kinds(&readings[0]), note_kinds(&readings[1])),
        (vec![NoteKind::Turn], vec![])
    );
    let settled = only("yellow", &board);
    assert_eq!((settled.game().to_move(), settled.notes()), (Color::Yellow, &[][..]));
}

#[test]
fn our_own_picture_draws_a_note_only_beside_words_about_yellow() {
    let board = picture(EVEN, ["R", "Y", "."], " ") + "\n1 2 3 4 5 6 7";
    assert_all_are(EVEN, &[format!("{board}\nNice")], <[_]>::is_empty);
    let unknown = format!("{board}\nI am yellow, what should I play?");
    assert_all_are(EVEN, &[unknown], |notes| notes == [NoteKind::Turn]);
}

#[test]
fn the_evidence_settles_who_began() {
    assert_all_are("44", &[picture("44", ["o", "x", "."], "")], |notes| notes == [NoteKind::Turn]);
    assert_all_are(EVEN, &[picture(EVEN, ["0", "1", "."], "")], |notes| notes == [NoteKind::Turn]);
    assert_eq!(only("", &picture("21213131", ["o", "x", "."], "")).game().starter(), Color::Yellow);
    let board = picture(EVEN, ["o", "x", "."], "");
    let with_moves = [
        format!("Moves: {EVEN}\n{board}"),
        format!("{board}\nhistory: 3 2 5 4 1 4 3 6 0 0 5 1"),
        format!("{EVEN}\n{board}"),
        format!(r#"{{"board": {}, "moves": "{EVEN}"}}"#, array(EVEN, ["2", "1", "0"])),
    ];
    assert_all_are(EVEN, &with_moves, <[_]>::is_empty);
}

#[test]
fn what_contradicts_the_board_is_refused() {
    let odd = picture("445", ["x", "o", "."], "");
    let contradictions = [
        format!("X to move\n{odd}"),
        format!("O began\n{odd}"),
        format!("Moves: 446\n{odd}"),
        format!(r#"{{"board": {}, "turn": 1}}"#, array("445", ["1", "2", "0"])),
        r#"{"moves": "445", "starter": "red", "turn": "red"}"#.to_owned(),
    ];
    for input in contradictions {
        assert!(matches!(&records("", &input)[..], [Err(it)] if it.kind() == ErrorKind::Ambiguous));
    }
    assert_refused("", format!("Board: 8x7\n{odd}"), "the board is 7x6");
}

#[test]
fn a_stated_size_is_used() {
    let inputs = r#"{"moves": "45", "size": "8x7"}|{"moves": "45", "boardSize": [8, 7], "width": 8}|{"moves": "45", "cols": 8, "rows": 7}
        |{"moves": "45", "numColumns": "8", "numRows": "7"}|{"moves": "45", "size": {"w": 8, "h": 7}}|{"moves": "45", "board": "8x7"}
        |{"moves": "45", "board": {"width": 8, "height": 7}}|{"moves": "45", "settings": {"board_width": 8, "board_height": 7}}
        |{"moves": "45", "variant": "8 by 7"}|{"width": 8, "height": 7}~{"moves": "45"}|{"size": "8x7", "games": [{"moves": "45"}]}
        |moves,Width,Height~45,8.0,7.0|n_rows;n_cols;moves~7;8;45|board size,moves~8x7,45|Games on 8x7~id,moves~1,45
        |[Size "8x7"]~~1. 4 5|[Width "8"]~[Height "7"]~1. d1 e1|Board size: 8x7~45|8x7~45|45~size: 8 x 7|width=8 height=7~45
        |Columns: 8~Rows: 7~Moves: 45|8 columns, 7 rows~45|# 8x7~45|45 # on 8x7|https://example.org/?width=8&height=7&pos=45"#;
    for input in inputs.split('|').map(|input| input.trim().replace('~', "\n")) {
        assert_eq!(only("", &input).game().to_grid(), "8/8/8/8/8/8/3ry3 r", "{input}");
    }
    let tall = r#"{"moves": "33", "size": [4, 5]}"#;
    let sizes = ["4x5", "5x4"].map(|size| Remedy::Size(size.parse().ok()));
    assert_eq!(assert_refused("", tall, "4 wide and 5 high"), sizes);
    assert_eq!(only("4x5", tall).game().to_string(), "4x5:33");
    assert_refused("", r#"{"moves": "44", "size": 8}"#, "half of a size");
    assert_eq!(
        assert_refused("", "moves,width,height\n33,5,", "half of a size"),
        [Remedy::Size(None)]
    );
}

#[test]
fn a_line_length_is_read_in_many_wordings() {
    let grid = plain_grid();
    let keys =
        "inarow countToWin win_length winLength n_in_row connect connectN line_length numToConnect";
    let mut inputs =
        keys.split(' ').map(|key| format!(r#"{{"moves": "4455", "{key}": #}}"#)).collect_vec();
    inputs.extend(
        [
            r#"{"moves": "4455", "rules": {"connect": #}}"#,
            r#"{"moves": "4455", "size": "7x6c#"}"#,
            r#"{"moves": "4455", "game": "connect#"}"#,
            "moves,in a row\n4455,#",
            "[Variant \"Connect #\"]\n1. 4 4 2. 5 5",
            "Connect-#\n4455",
            "4455\ninarow=#",
            "# in a row\n4455",
        ]
        .map(str::to_owned),
    );
    inputs.extend([
        format!("Connect #\n\n{grid}"),
        format!("{grid}\n# in a row wins"),
        format!("Win length: #\n{grid}"),
    ]);
    assert_all_are(
        "4455",
        &inputs.iter().map(|input| input.replace('#', "4")).collect_vec(),
        |_| true,
    );
    for input in
        inputs.iter().map(|input| input.replace('#', "5")).chain([format!("Connect Five\n{grid}")])
    {
        assert_eq!(only("", &input).game().size().to_string(), "7x6c5", "{input}");
    }
    assert_all_are(
        "4455",
        &[
            format!("X will have three in a row\n{grid}"),
            r#"{"moves": "4455", "moves_to_win": 2}"#.to_owned(),
        ],
        |_| true,
    );
}

#[test]
fn moves_go_on_from_a_tagged_position() {
    assert_read(&[
        (
            "",
            "[FEN \"7/7/7/7/7/3r3 y 0 1\"]\n\n1... 4 2. 5 *\n\n[Event \"Next\"]\n1. 2 2",
            "445 22",
        ),
        ("", "[FEN \"startpos\"]\n1. d1 d2\n2. e1", "445"),
        ("", "[SetUp \"1\"]\n[FEN \"5/5/5/x1o2 x\"]\n1. b\nb 2. e", "13225"),
        ("", "[FEN \"7/7/7/7/7/3r3 y\"]", "4"),
        ("", "[FEN \"7/7/7/3r3/7/7 y\"]\n1. 4 4", "!2"),
        ("", "1.4 2.5 3.4 4.resign", "454"),
        ("", "1.4\n2.5\n3.4", "454"),
        ("", "1:4 2:5 3:4", "454"),
    ]);
}

#[test]
fn what_only_looks_like_a_statement_changes_nothing() {
    let spaced = picture("445", ["x", "o", "."], " ");
    assert_read(&[
        ("", "44 # connect four classic\n45 # red to move", "44 45"),
        ("", "# 4 columns left\n44", "44"),
        ("", "moves,w,l\n44,10,3", "44"),
        ("", "opening,move\n44,3\n4453,2", "44 4453"),
        ("", r#"{"state": "playing", "history": [4, 4, 7], "streak": 7}"#, "447"),
        ("", &format!("{spaced}\n-4 -2 2 2 -2 -2 -2"), "445"),
    ]);
}

#[test]
fn a_given_starter_settles_every_turn() {
    let (equal, odd) = ("....\n....\n....\n.xo.", "....\n....\n....\n.x..");
    for (words, starter) in [("red-began", Color::Red), ("yellow-began", Color::Yellow)] {
        for input in [equal, "44", "445", "Ann plays column 4\nBob plays column 7"] {
            let reading = only(words, input);
            assert_eq!((reading.game().starter(), reading.notes()), (starter, &[][..]), "{input}");
        }
    }
    assert_eq!(read("red-began", odd), "2");
    assert_eq!(read("yellow-began", odd), "!1");
    assert_eq!(read("yellow-began", "7/7/7/7/7/3r3 y"), "!1");
}
