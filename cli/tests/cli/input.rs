//! Input through the whole program: what it writes reads back, and pipes and terminals are
//! answered in time. The forms themselves are tested in `connect4-formats`.

use std::{
    io::{BufRead, BufReader, Read, Write},
    process::{Command, Stdio},
    sync::mpsc,
    thread,
};

use connect4_rules::{Color, Game, Size};
use itertools::Itertools;
use portable_pty::{CommandBuilder, PtySize, native_pty_system};
use serde_json::Value;

use crate::support::{Folder, PATIENCE, PROGRAM, quote, run};

/// The cheapest command that answers any position.
const ECHO: &str = "best --strategy random --memory 1M --no-book";

/// What a command that succeeds writes. Our own notation must draw no note.
fn output(flags: &str, input: &str) -> String {
    let run = run(flags, input);
    assert_eq!((run.code, run.err.as_str()), (Some(0), ""), "{flags}\n{input}");
    run.out
}

/// The one-line grid of each position that the program finds in `input`.
fn grids(flags: &str, input: &str) -> Vec<String> {
    let grid = |line: &str| {
        let object: Value = serde_json::from_str(line).unwrap();
        let field = |name| object[name].as_str().unwrap();
        let (size, to_move) = (field("size").parse().unwrap(), field("to_move").parse().unwrap());
        let game = Game::from_moves(size, field("position")).ok();
        let game = game.or(Game::from_grid(field("position"), None).ok()).unwrap();
        let mut games = Color::ALL.map(|starter| game.clone().begun_by(starter)).into_iter();
        games.find(|game| game.to_move() == to_move).unwrap().to_grid()
    };
    output(&format!("{ECHO} --json {flags}"), input).lines().map(grid).collect()
}

/// Random games of any length, the empty board and finished ones included.
fn games(size: Size, starters: &[Color], rng: &mut fastrand::Rng) -> Vec<Game> {
    let game = |length| {
        let mut game = Game::with_starter(size, *rng.choice(starters).unwrap());
        while let Some(position) = game.position().filter(|_| game.moves().len() < length) {
            game.play(rng.choice(position.legal_moves()).unwrap()).unwrap();
        }
        game
    };
    [0, 1, 2, 5, 8, 13, 20, 31, 128, 128, 128].map(game).to_vec()
}

#[test]
fn every_picture_reads_back_at_any_size() {
    let mut rng = fastrand::Rng::with_seed(1);
    let sizes =
        ["7x6", "4x4", "5x4", "6x7", "9x6c5", "5x5c3", "10x6", "9x10", "16x7", "4x31", "25x4"];
    let games = sizes.iter().flat_map(|size| games(size.parse().unwrap(), &Color::ALL, &mut rng));
    let written = games.map(|game| game.to_grid()).collect_vec();
    let captions = ["", "Nice", "Red to move", "Connect 6", "8x7", "44533", "R R R Y Y . .", "[1"];
    for style in ["plain", "boxed", "numbered", "color"] {
        for (marks, caption) in
            [("--marks", None), ("--no-marks", rng.choice(captions))].into_iter().chain(
                captions.map(|it| ("--marks", Some(it))).into_iter().filter(|_| style == "plain"),
            )
        {
            let caption = caption.map_or(String::new(), |it| format!("--caption {}", quote(it)));
            let show = format!("show --style {style} {marks} {caption}");
            let pictures = run(&show, written.join("\n")).ok();
            assert_eq!(grids("", &pictures), written, "{show}");
            let (index, picture) =
                rng.choice(pictures.split("\n\n").enumerate().collect_vec()).unwrap();
            assert_eq!(grids("", picture), written[index..=index], "\n{picture}");
        }
    }
}

#[test]
fn every_position_that_we_make_carries_its_size() {
    for size in ["7x6", "6x5", "9x8", "12x5", "6x6c5"] {
        for command in [
            "positions --ply 0..9 --random 20 --seed 1",
            "play --plain --red random --yellow random --seed 1",
            "play --plain --red human --yellow random --to-move yellow --seed 1",
        ] {
            let written = output(&format!("{command} --size {size}"), "");
            let last = written.lines().last().unwrap();
            let game = Game::from_moves(size.parse().unwrap(), last).unwrap();
            assert_eq!(grids("", last), [game.to_grid()], "{command}");
        }
    }
}

#[test]
fn every_kind_of_answer_reads_back() {
    let mut rng = fastrand::Rng::with_seed(2);
    for size in ["7x6", "4x4", "6x7", "12x5", "6x6c5"] {
        let games = games(size.parse().unwrap(), &[Color::Red], &mut rng);
        let (moves, expected) =
            (games.iter().join("\n"), games.iter().map(Game::to_grid).collect_vec());
        // With no time to speak of, some answers are scores and the others are bounds.
        let quick = "--time 1ms --memory 1M --no-book";
        for command in [format!("solve {quick}"), format!("analyze {quick}"), ECHO.to_owned()] {
            let answers = |form| run(&format!("{command} {form}"), &moves).out;
            assert_eq!(grids("", &answers("")), expected, "{command}");
            assert_eq!(grids("", &answers("--json")), expected, "{command} --json");
            if command != ECHO {
                assert_eq!(grids("", &answers("--csv")), expected, "{command} --csv");
            }
        }
    }
}

#[test]
fn a_saved_game_reads_back() {
    let folder = Folder::new();
    folder.run("play --plain --red human --yellow human --size 10x5 --save a.c4", "10\n1\n10\n");
    assert_eq!(grids("", &folder.read("a.c4")), ["10/10/10/9r/y8r y"]);
}

#[test]
fn each_argument_is_an_input_of_its_own() {
    let grid = "....\n....\n....\n.x..";
    let arguments = ["4 4 5", grid, "48", "", ".....\n....\n.....\n.....", "# no"].map(quote);
    let run = run(&format!("{ECHO} {}", arguments.join(" ")), "");
    let positions = run.out.lines().filter_map(|line| line.split(' ').next());
    assert_eq!((positions.collect_vec(), run.code), (vec!["445", "4x4:2", "start"], Some(1)));
    for place in ["argument 3: move 2", "argument 5, line 2: the row is too short", "argument 6"] {
        assert!(run.err.contains(place), "{}", run.err);
    }
}

#[test]
fn an_ambiguity_names_the_flag_that_settles_it() {
    let by_columns =
        format!("[[1, 2, 0, 0, 0, 0], [1, 0, 0, 0, 0, 0]{}]", ", [0, 0, 0, 0, 0, 0]".repeat(5));
    for (input, code, flag, settled) in [
        ("....\n....\n....\n.xo.", 0, "--to-move yellow", "4/4/4/1ry1 y"),
        ("4\n4\n5", 1, "--from game", "7/7/7/7/3y3/3rr2 y"),
        ("[3, 4]", 1, "--from zero-based", "7/7/7/7/7/3ry2 r"),
        ("[3, 4]", 1, "--from one-based", "7/7/7/7/7/2ry3 r"),
        (&by_columns, 1, "--from by-rows", "6/6/6/6/6/r5/ry4 y"),
        (r#"{"moves": "1", "size": [4, 5]}"#, 1, "--size 4x5", "4/4/4/4/r3 y"),
    ] {
        let run = run(ECHO, input);
        assert_eq!((run.code, run.err.lines().count()), (Some(code), 1), "{}", run.err);
        assert!(run.err.contains(flag) && run.out.is_empty() == (code == 1), "{}", run.err);
        assert_eq!(grids(flag, input), [settled]);
    }
    assert_eq!(grids("--from game,zero-based", "3\n3\n0"), ["7/7/7/7/3y3/r2r3 y"]);
    run(&format!("{ECHO} --from csv,json"), "").fails(2, "exclude each other");
}

#[test]
fn the_game_that_spells_start_reads_back() {
    for form in ["", "--json", "--csv"] {
        let solve = format!("solve --time 1ms --memory 1M --no-book --size 20x4 {form}");
        let answer = run(&format!("{solve} '19 20 1 18 20'"), "").out;
        assert_eq!(grids("--size 20x4", &answer), ["20/20/19r/r16yry y"], "{answer}");
    }
}

#[test]
fn a_file_that_cannot_be_read_is_named() {
    let folder = Folder::new();
    folder.write("games.xlsx", b"PK\x03\x04\x14\0");
    for (arguments, words) in [
        ("--input games.xlsx", "games.xlsx: it is not text"),
        ("--input no-such-file", "cannot read no-such-file"),
        ("games.xlsx", "give it after --input"),
    ] {
        folder.run(&format!("{ECHO} {arguments}"), "").fails(1, words);
    }
}

#[test]
fn echoed_text_cannot_control_a_terminal() {
    let run = run(ECHO, "4\x1b]0;title\x07\n{\"a\": \x1b[2J}\n4\u{202e}5\n");
    assert_eq!(run.err.lines().count(), 3);
    assert!(!run.err.contains(['\x1b', '\x07', '\u{202e}']), "{:?}", run.err);
}

/// The lines of `source` as they come, with an end to waiting for each.
fn lines_of(source: impl Read + Send + 'static) -> impl FnMut() -> String {
    let (sender, receiver) = mpsc::channel();
    thread::spawn(move || {
        BufReader::new(source).lines().map_while(Result::ok).try_for_each(|line| sender.send(line))
    });
    move || receiver.recv_timeout(PATIENCE).expect("an answer")
}

/// Writes each text in turn, and expects an answer for its position before the next is written.
fn converse(flags: &str, turns: &[(&str, &str)]) {
    let mut command = Command::new(PROGRAM);
    command.args(ECHO.split(' ')).args(flags.split_whitespace());
    let pipes = command.stdin(Stdio::piped()).stdout(Stdio::piped()).stderr(Stdio::null());
    let mut child = pipes.spawn().unwrap();
    let (mut input, mut answer) =
        (child.stdin.take().unwrap(), lines_of(child.stdout.take().unwrap()));
    for (text, position) in turns {
        input.write_all(text.as_bytes()).unwrap();
        assert_eq!(answer().split(' ').next(), Some(*position), "{text}");
    }
    drop(input);
    child.wait().unwrap();
}

#[test]
fn a_program_may_write_one_record_and_wait() {
    converse(
        "",
        &[("4\n", "4"), ("1234567\r", "1234567"), ("\n4 4 5\r\n", "445"), ("oops\n44 1\n", "44")],
    );
    converse("", &[("1234567\n", "1234567"), ("1212\n", "1212"), ("1. d1 d2\n", "44")]);
    converse("", &[("no moves\n0000\n44\n", "44"), ("4 4 5 3 3 2 1 1\n", "44533211")]);
    converse("", &[("{\"moves\":\n \"44\"}\n", "44"), ("{\"moves\": [4,\n{\"moves\": 5}\n", "5")]);
    converse("", &[("[[0 0 0 0]\n [0 0 0 0]\n [0 0 0 0]\n [0 1 0 0]]\n", "4x4:2")]);
    converse(
        "",
        &[("....\n....\n....\n..x.\n\n", "4x4:3"), ("....\n....\n....\nx...\n\n", "4x4:1")],
    );
    converse("", &[("id,moves\n1,44\n", "44"), ("2,45\n", "45")]);
    converse("--from pons", &[("\n", ""), ("9\n", ""), ("1122\n", "1122")]);
}

#[test]
fn a_person_is_told_what_is_awaited_and_of_each_mistake_at_once() {
    let terminal =
        native_pty_system().openpty(PtySize { cols: 200, ..PtySize::default() }).unwrap();
    let mut command = CommandBuilder::new(PROGRAM);
    command.args(["show", "--style", "plain"]);
    let mut child = terminal.slave.spawn_command(command).unwrap();
    let mut keyboard = terminal.master.take_writer().unwrap();
    let mut screen = lines_of(terminal.master.try_clone_reader().unwrap());
    for (typed, shown) in [
        ("", "waiting for positions"),
        ("good day\r", "line 1: "),
        ("7 2\r", "ambiguous"),
        ("445\r", "Yellow to move"),
        ("....\r....\r.o..\r.x..\r\r", "Red to move"),
    ] {
        keyboard.write_all(typed.as_bytes()).unwrap();
        while !screen().contains(shown) {}
    }
    child.kill().unwrap();
}

#[test]
fn an_input_of_no_position_is_not_passed_over_in_silence() {
    let framed = "#.......#\n".repeat(5) + "#...X...#\n#########\n";
    run("solve", &framed).fails(0, "lines that begin with #");
    for nothing in ["", "id,moves\n"] {
        run("solve", nothing).fails(0, "holds no position");
    }
}
