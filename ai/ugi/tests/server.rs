//! The engine's end, spoken to in each dialect.

use std::io::{self, Write};

use connect4_strategies::{
    Choice, Column, Greedy, Limits, Negamax, Position, Solver, Strategy, StrategyError,
};
use connect4_ugi::{Notation, Server};

fn output(server: Server, commands: &str) -> Vec<String> {
    let mut output = Vec::new();
    server.serve(commands.as_bytes(), &mut output).unwrap();
    String::from_utf8(output).unwrap().lines().map(str::to_owned).collect()
}

fn negamax() -> Negamax {
    Negamax::new(Solver::builder().memory(1 << 20).no_book().build().unwrap())
}

/// An engine that looks just far enough ahead to block a line of three.
fn blocker() -> Server {
    Server::new("test", negamax().with_depth(2))
}

/// The answers of that engine, without the lines that report on a search.
fn answers(commands: &str) -> Vec<String> {
    let mut lines = output(blocker(), commands);
    lines.retain(|line| !line.contains(" nodes "));
    lines
}

/// The `info` line of an exact search after `commands`.
fn info(commands: &str) -> String {
    output(Server::new("test", negamax()), &format!("{commands}\ngo depth 8\n")).remove(0)
}

#[test]
fn it_answers_in_the_notation_of_the_last_move() {
    for (moves, best) in [
        ("2 7 2 7 2", "2"),
        ("b g b g b", "b"),
        ("B G B G B", "b"),
        ("b1 g1 b2 g2 b3", "b4"),
        ("2 g 2 g b", "b"),
        ("b1 g1 b2 g2 2", "2"),
    ] {
        let lines = answers(&format!("position startpos moves {moves}\ngo\n"));
        assert_eq!(lines, [format!("bestmove {best}")], "{moves}");
    }
}

#[test]
fn the_notation_lasts_into_the_next_game() {
    let threat = "position fen 7/7/7/1r5/1r4y/1r4y y\ngo\n";
    assert_eq!(answers(threat), ["bestmove 2"]);
    assert_eq!(answers(&format!("moves d1\nuginewgame\n{threat}")), ["bestmove b4"]);
    // On a wide board our own notation has letters, so they say nothing of the other program.
    let wide = "setoption name Size value 12x5\nmoves l\n";
    assert_eq!(answers(&format!("{wide}{threat}")), ["bestmove 2"]);
}

#[test]
fn a_notation_that_is_set_wins_over_the_one_heard() {
    let commands = "position startpos moves 2 7 2 7 2\ngo\nsetoption name Notation value Cells\ngo\n\
                    setoption name notation value auto\ngo\n";
    let mut lines = output(blocker().with_notation(Notation::Letters), commands);
    assert!(lines[2].ends_with(" pv b4"), "{lines:?}");
    lines.retain(|line| line.starts_with("bestmove"));
    assert_eq!(lines, ["bestmove b", "bestmove b4", "bestmove 2"]);
}

#[test]
fn a_bare_moves_plays_on_from_the_position() {
    let commands = "position startpos moves 3\nmoves 7\nmoves 3 7 3\nmoves\nquery p1turn\ngo\n";
    assert_eq!(answers(commands), ["response false", "bestmove 3"]);
}

#[test]
fn a_fen_may_end_with_move_counters() {
    let grid = "7/7/7/1r5/1r4y/1r4y";
    let crosses = "7/7/7/1X5/1X4O/1X4O o 3".to_owned();
    for fen in
        [" y 1", " y 0 3", ":y 120"].map(|end| format!("{grid}{end}")).iter().chain([&crosses])
    {
        assert_eq!(answers(&format!("position fen {fen}\ngo\n")), ["bestmove 2"], "{fen}");
        assert_eq!(
            answers(&format!("position fen {fen} moves a b\nquery result\n")),
            ["response p1win"]
        );
    }
}

#[test]
fn a_refused_line_changes_neither_the_position_nor_the_notation() {
    for (line, cause) in [
        ("moves b h", "move 2: h is not a column of 7x6"),
        ("moves a3", "move 1: the next disc in that column lands on a1, not on a3"),
        ("moves b4 b4", "lands on b5, not on b4"),
        ("moves a0", "not on a0"),
        ("moves a b a", "move 3: the game is over"),
        ("moves é1", "é1 is not a column"),
        // This number may be meant as the side to move, so it is not dropped as a counter.
        ("position fen 7/7/7/7/7/7 2", "the position is unchanged"),
        ("position fen 7/7/7/7/7/7 r 1 2 3", "the position is unchanged"),
        ("position fen 7/7/7/7/7/7 r 1 d", "the position is unchanged"),
        ("setoption name Notation value runes", "the notations are digits, letters and cells"),
        ("setoption name MateInPlies value 3", "true or false"),
        (
            "setoption name Own Book value true",
            "are Size, Notation, MateInPlies, Connect, Rules, not Own Book",
        ),
    ] {
        let lines = answers(&format!("position startpos moves 2 7 2 7 2\n{line}\ngo\n"));
        assert!(lines[0].starts_with("info string ") && lines[0].contains(cause), "{lines:?}");
        assert_eq!(lines[1..], ["bestmove 2"], "{line}");
    }
}

#[test]
fn mate_is_counted_in_moves_unless_plies_are_asked_for() {
    for (moves, in_moves, in_plies) in [("4 4 5 5", 2, 3), ("4 4 5 5 3", -1, -2)] {
        let position = format!("position startpos moves {moves}");
        assert!(info(&position).contains(&format!(" score mate {in_moves} ")));
        let info = info(&format!("setoption name MateInPlies value true\n{position}"));
        assert!(info.contains(&format!(" score mate {in_plies} ")), "{info}");
    }
}

#[test]
fn the_last_info_has_nodes_time_and_speed() {
    let info = info("position startpos moves 4");
    let number = |key: &str| -> u64 {
        info.split(' ').skip_while(|&word| word != key).nth(1).unwrap().parse().unwrap()
    };
    let (nodes, time, nps) = (number("nodes"), number("time"), number("nps"));
    // The time is rounded down to a millisecond, and the speed to a node.
    assert!(
        nodes > 0 && nps * time <= nodes * 1000 && nodes * 1000 <= (nps + 1) * (time + 1),
        "{info}"
    );
}

/// Plays off the board at first, and panics later.
struct Faulty;

impl Strategy for Faulty {
    fn choose(&mut self, position: &Position, _: &Limits) -> Result<Choice, StrategyError> {
        assert_eq!(position.move_count(), 0);
        Ok(Choice::new(Column::new(300)))
    }
}

#[test]
fn a_faulty_strategy_still_answers_every_search() {
    let lines = output(Server::new("test", Faulty), "go\nmoves a\ngo\n");
    assert!(lines[0].starts_with("info string the strategy chose an illegal move: "), "{lines:?}");
    assert_eq!(lines[1..], ["bestmove none", "info string the strategy panicked", "bestmove none"]);
}

struct ClosedPipe;

impl Write for ClosedPipe {
    fn write(&mut self, _: &[u8]) -> io::Result<usize> {
        Err(io::ErrorKind::BrokenPipe.into())
    }

    fn flush(&mut self) -> io::Result<()> {
        Ok(())
    }
}

#[test]
fn a_closed_output_is_an_error_and_no_hang() {
    for commands in ["go infinite\nisready\n".to_owned(), "go\n".repeat(3000)] {
        let error = Server::new("test", Greedy).serve(commands.as_bytes(), ClosedPipe).unwrap_err();
        assert_eq!(error.kind(), io::ErrorKind::BrokenPipe);
    }
}

#[test]
fn the_length_of_a_line_outlasts_a_new_size_and_a_fen() {
    let set = |name: &str, value: &str| format!("setoption name {name} value {value}\n");
    let both = [set("Size", "9x6"), set("Connect", "5")];
    for options in [both.concat(), both[1].clone() + &both[0], set("Size", "9x6c5")] {
        for (position, result) in [
            ("startpos moves 1 1 2 2 3 3 4", "none"),
            ("startpos moves 5 5 6 6 7 7 8 8 9", "p1win"),
            ("fen 6/6/yyy3/rrrr2 y 4", "none"),
            ("fen 6/6/yyyy2/rrrr2 r c5 moves 5", "p1win"),
        ] {
            let lines = answers(&format!("{options}position {position}\nquery result\n"));
            assert_eq!(lines, [format!("response {result}")], "{options}{position}");
        }
    }
    let back = set("Size", "9x6c5") + &set("Size", "7x6");
    let four = "position startpos moves 1 1 2 2 3 3 4\nquery result\n";
    assert_eq!(answers(&(back + four)), ["response p1win"]);
    for (commands, cause) in [
        (set("Connect", "8"), "a line of 8 does not fit a board of 7x6"),
        (set("Connect", "two"), "must be 3 to 8 discs long"),
        (set("Connect", "5") + &set("Size", "4x4"), "a line of 5 does not fit a board of 4x4"),
        ("position fen 5/5/5/r4 y c5\n".to_owned(), "a line of 5 wins, and Connect is 4"),
    ] {
        assert!(answers(&commands).concat().ends_with(cause), "{commands}");
    }
}

#[test]
fn it_plays_under_the_rules_that_are_set() {
    let answer = |rules: &str, position: &str| {
        let commands = format!("setoption name Rules value {rules}\nposition {position}\ngo\n");
        output(Server::new("test", negamax()), &commands)
    };
    assert_eq!(answer("popout", "fen 4/3r/rrry/yyrr r").last().unwrap(), "bestmove p4");
    assert_eq!(answer("cylinder", "startpos moves 7 5 6 7 1 1").last().unwrap(), "bestmove 2");
    let refused = answers("position startpos moves 4 4 p4\n");
    assert!(refused[0].contains("p4 is not a column"), "{refused:?}");
}
