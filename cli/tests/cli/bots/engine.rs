use std::{
    io::{BufRead, BufReader, Write},
    process::{Command, Stdio},
};

use fastrand::Rng;

use crate::support::{PROGRAM, quote, run_light};

/// The answers to `commands`, without the lines that report on a search.
fn answers(arguments: &str, commands: impl AsRef<[u8]>) -> Vec<String> {
    let output = run_light(arguments, commands).ok();
    output.lines().filter(|line| !line.contains(" nodes ")).map(str::to_owned).collect()
}

#[test]
fn it_introduces_itself() {
    let lines = answers("engine --threads 3", "ugi\r\nisready\r\nquit\r\nisready\r\n");
    assert!(lines[0].starts_with("id name connect4 ") && lines[1].starts_with("id author "));
    assert_eq!(
        lines[2..],
        [
            "option name Size type string default 7x6",
            "option name Memory type spin default 1 min 1 max 1048576",
            "option name Threads type spin default 3 min 1 max 1024",
            "option name Notation type combo default auto var auto var digits var letters var cells",
            "option name MateInPlies type check default false",
            "option name Connect type spin default 4 min 3 max 8",
            "option name Rules type combo default standard var standard var popout var cylinder",
            "ugiok",
            "readyok"
        ]
    );
}

#[test]
fn it_answers_queries_about_the_game() {
    let queries = "query p1turn\nquery gameover\nquery result\n";
    for (position, responses) in [
        ("startpos", "true false none"),
        ("startpos moves 1 2 1 2 1 2 1", "false true p1win"),
        ("fen 7/7/7/7/7/3r3 y moves a b a b a c a", "true true p2win"),
        ("fen yyrr/rryy/yyrr/rryy r", "true true draw"),
    ] {
        let lines = answers("engine", format!("position {position}\n{queries}"));
        assert_eq!(lines.join(" ").replace("response ", ""), responses, "{position}");
    }
}

#[test]
fn searches_are_answered_in_order_under_every_kind_of_limit() {
    let commands = "position startpos moves 1 2 1 2 1\ngo depth 3\ngo nodes 2000\ngo movetime 1\n\
        go p1time 10 p2time 10 p1inc 1 p2inc 1\n\
        setoption name Size value 12x5\nsetoption name memory value 2\nsetoption name Threads value 2\n\
        position startpos moves l a 12 a l a\ngo\nposition startpos moves 1 2 1 2 1 2 1\ngo\n";
    let mut expected = vec!["bestmove 1"; 4];
    expected.extend(["bestmove l", "info string the game is over", "bestmove none"]);
    assert_eq!(answers("engine", commands), expected);
}

#[test]
fn a_flag_sets_the_notation() {
    let commands = "position startpos moves 1 2 1 2 1\ngo depth 3\n";
    assert_eq!(answers("engine --notation cells", commands), ["bestmove a4"]);
}

#[test]
fn a_proved_result_is_reported() {
    let output = run_light("engine", "position startpos moves 4 4 5 5\ngo depth 6\n").ok();
    assert!(output.starts_with("info depth 2 score mate 2 nodes "), "{output}");
}

#[test]
fn it_listens_while_it_searches() {
    let mut engine = Command::new(PROGRAM)
        .args("engine --size 9x7 --memory 1M --threads 1".split(' '))
        .stdin(Stdio::piped())
        .stdout(Stdio::piped())
        .spawn()
        .unwrap();
    let (mut input, output) = (engine.stdin.take().unwrap(), engine.stdout.take().unwrap());
    let mut lines =
        BufReader::new(output).lines().map(Result::unwrap).filter(|line| !line.starts_with("info"));
    let mut ask = |commands: &str| {
        writeln!(input, "{commands}").unwrap();
        lines.next().unwrap()
    };
    // The second search has nothing to think about, and must wait for `stop` all the same.
    for position in ["startpos", "startpos moves 1 2 1 2 1 2"] {
        assert_eq!(ask(&format!("position {position}\ngo infinite\nisready")), "readyok");
        assert_eq!(ask("query gameover"), "response false");
        assert!(ask("stop").starts_with("bestmove "));
    }
    assert!(ask("uginewgame\ngo movetime 3600000\nquit").starts_with("bestmove "));
    assert!(engine.wait().unwrap().success());
}

#[test]
fn a_refused_line_is_explained_and_changes_nothing() {
    let refused = [
        ("position startpos moves 4 8", "move 2: 8 is not a column of 7x6"),
        ("position startpos moves 1 1 1 1 1 1 1", "column 1 is full"),
        ("position fen r6/7/7/7/7/7 y", "floating"),
        ("position", "startpos|fen"),
        ("setoption name Size value 99x99", "too large"),
        ("setoption name Threads value 0", "from 1 to 1024"),
        ("setoption name Memory value lots", "a whole number"),
        ("setoption name Colour value red", "the options are"),
        ("query weather", "the queries are"),
        ("\u{1b}[2J", "unknown command: \\u{1b}[2J"),
        (&"go ".repeat(50_000), "ignored a line of over 64 KB"),
    ];
    for (line, cause) in refused {
        let commands = format!("position startpos moves 7 1 7 1 7 1\n{line}\ngo\n");
        let lines = answers("engine --strategy greedy", commands);
        assert!(lines[0].starts_with("info string ") && lines[0].contains(cause), "{lines:?}");
        assert_eq!(lines[1..], ["bestmove 7"]);
    }
}

#[test]
fn it_survives_any_lines() {
    let words = |text: &'static str| Vec::from_iter(text.split(' '));
    let commands = words("ugi isready uginewgame position position go go stop query setoption");
    let arguments = words(
        "startpos fen moves name value Size Threads 4x4 movetime depth nodes infinite p1time p2inc \
         movestogo result 0 1 4 4 -1 a 18446744073709551615 99999999999999999999999 7/7/7/7/7/7 r",
    );
    let (mut rng, mut input) = (Rng::with_seed(1), Vec::new());
    for _ in 0..3000 {
        input.extend(rng.choice(&commands).unwrap().bytes());
        for _ in 0..rng.usize(..6) {
            input.extend(format!(" {}", rng.choice(&arguments).unwrap()).bytes());
        }
        input.extend((0..rng.usize(..40).saturating_sub(30)).map(|_| rng.u8(..)));
        input.push(b'\n');
    }
    input.extend(b"isready\nquit\n");
    let lines = answers("engine --strategy level:5", input);
    assert!(lines.iter().filter(|line| line.starts_with("bestmove ")).count() > 300);
    assert_eq!(lines.iter().rfind(|line| !line.starts_with(['b', 'i'])).unwrap(), "readyok");
}

#[test]
fn an_engine_plays_as_its_strategy_does() {
    let games = |player: &str| {
        let line = format!("match {} level:3 --size 11x5 --games 6 --seed 1 --json", quote(player));
        Vec::from_iter(run_light(&line, "").json().iter().map(|game| game["moves"].clone()))
    };
    let engine = format!("'{PROGRAM}' engine --memory 1M --strategy negamax:depth=3");
    let expected = games("negamax:depth=3");
    assert_eq!(games(&format!("cmd:{engine}")), expected);
    assert_eq!(games(&format!("cmd:notation=cells {engine}")), expected);
}
