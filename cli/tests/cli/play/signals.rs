//! How a game ends when it is told to from outside.

use std::{
    io::{Read, Write},
    os::unix::process::ExitStatusExt,
    process::{Child, Command},
    thread,
    time::{Duration, Instant},
};

use portable_pty::{CommandBuilder, PtySize, native_pty_system};
use rustix::process::{Pid, Signal, kill_process};

use super::{last_line, start_waiting};
use crate::support::{Folder, PATIENCE, PROGRAM};

const GAME: [&str; 5] = ["--memory", "1M", "--yellow", "human", "44"];
/// A script that starts its arguments as `nohup` does.
const IGNORING_HANGUPS: &str = r#"trap '' HUP; exec "$0" "$@""#;

fn send(child: &Child, signal: Signal) {
    kill_process(Pid::from_child(child), signal).unwrap();
}

#[test]
fn after_printing_its_moves_the_game_ends_by_the_signal() {
    let mut child = start_waiting(Command::new(PROGRAM).args(GAME));
    let _open_input = child.stdin.take();
    send(&child, Signal::TERM);
    let output = child.wait_with_output().unwrap();
    assert_eq!(output.status.signal(), Some(Signal::TERM.as_raw()));
    assert_eq!(last_line(&String::from_utf8(output.stdout).unwrap()), "44");
}

#[test]
fn under_nohup_the_game_goes_on_after_a_hangup() {
    let mut child =
        start_waiting(Command::new("sh").args(["-c", IGNORING_HANGUPS, PROGRAM]).args(GAME));
    send(&child, Signal::HUP);
    child.stdin.take().unwrap().write_all(b"5\n3\n").unwrap();
    let output = child.wait_with_output().unwrap();
    assert_eq!(output.status.code(), Some(0));
    assert_eq!(last_line(&String::from_utf8(output.stdout).unwrap()), "4453");
}

#[test]
fn a_terminal_that_closes_without_a_signal_ends_the_game() {
    let folder = Folder::new();
    let pty = native_pty_system().openpty(PtySize::default()).unwrap();
    let mut command = CommandBuilder::new("sh");
    command.args(["-c", IGNORING_HANGUPS, PROGRAM, "--save"]);
    command.arg(folder.path("a.c4"));
    command.args(GAME);
    command.env("TERM", "xterm");
    let mut child = pty.slave.spawn_command(command).unwrap();
    drop(pty.slave);

    // The last key on the screen shows that the first frame is complete.
    let (mut reader, mut screen) = (pty.master.try_clone_reader().unwrap(), Vec::new());
    while !String::from_utf8_lossy(&screen).contains("quit") {
        let mut bytes = [0; 4096];
        let length = reader.read(&mut bytes).unwrap();
        assert!(length > 0, "{}", String::from_utf8_lossy(&screen));
        screen.extend(&bytes[..length]);
    }
    drop((reader, pty.master));

    let start = Instant::now();
    while child.try_wait().unwrap().is_none() {
        if start.elapsed() > PATIENCE {
            let pid = Pid::from_raw(child.process_id().unwrap() as i32).unwrap();
            kill_process(pid, Signal::KILL).unwrap();
        }
        thread::sleep(Duration::from_millis(10));
    }
    let status = child.wait().unwrap();
    assert_eq!((status.exit_code(), status.signal()), (1, None));
    assert_eq!(last_line(&folder.read("a.c4")), "moves 44");
}
