//! Order, pipes and threads.

use std::{
    io::{BufRead, BufReader, Write},
    process::Stdio,
};

use connect4_ai::{Position, Size, Solver};

use super::{Folder, LATE, late_positions, run};

#[test]
fn answers_are_the_solvers_and_in_input_order_on_any_number_of_threads() {
    let (input, solver) = (late_positions(3000, 2), Solver::new());
    let score = |moves| solver.score(&Position::from_moves(Size::STANDARD, moves).unwrap());
    let expected: String =
        input.lines().map(|moves| format!("{moves} {}\n", score(moves))).collect();
    for threads in [1, 2, 9] {
        assert_eq!(run(&format!("solve --threads {threads}"), &input).ok(), expected);
    }
}

#[test]
fn a_program_may_write_one_line_and_wait() {
    let folder = Folder::new();
    for (command, answer) in [("solve", 1), ("solve --from pons", 1), ("best", 2)] {
        let mut command = folder.command(command);
        let mut child = command.stdin(Stdio::piped()).stdout(Stdio::piped()).spawn().unwrap();
        let mut replies = BufReader::new(child.stdout.take().unwrap()).lines();
        for _ in 0..50 {
            writeln!(child.stdin.as_ref().unwrap(), "{LATE}").unwrap();
            assert_eq!(replies.next().unwrap().unwrap(), format!("{LATE} {answer}"));
        }
        assert!(child.wait().unwrap().success());
    }
}

/// The second position would take years, and the input never ends.
#[test]
fn a_closed_pipe_ends_the_work_quietly() {
    let folder = Folder::new();
    for command in ["solve --size 9x7 --threads 2", "positions --ply 30"] {
        let mut command = folder.command(command);
        command.stdin(Stdio::piped()).stdout(Stdio::piped()).stderr(Stdio::piped());
        let mut child = command.spawn().unwrap();
        drop(child.stdout.take());
        let mut input = child.stdin.take().unwrap();
        let _ = input.write_all(b"121212\nstart\n");
        let ended = child.wait_with_output().unwrap();
        assert!(ended.status.success() && ended.stderr.is_empty(), "{ended:?}");
    }
}

/// The caps run from too little for the table to enough for a few of the threads.
#[cfg(target_os = "linux")]
#[test]
fn a_memory_cap_gives_a_message_or_the_answers_and_never_an_abort() {
    let input = late_positions(3000, 2);
    let (expected, mut messages) = (run("solve", &input).ok(), String::new());
    for megabytes in (128..=212).step_by(3) {
        let script = format!("ulimit -v {}; exec \"$0\" solve --threads 64", megabytes << 10);
        let ran = Folder::new().run_script(&script, &input);
        messages += &ran.err;
        match ran.code {
            Some(0) => assert_eq!(ran.out, expected),
            _ => assert_eq!(ran.fails(1, "memory"), ""),
        }
    }
    for message in ["for the table", "no room for a thread", "room for only"] {
        assert!(messages.contains(message), "{messages}");
    }
}
