//! The full screen in a real pseudo-terminal.

use std::{
    fs,
    io::{Read, Write},
    sync::mpsc::{self, Receiver, RecvTimeoutError},
    thread,
    time::Duration,
};

use portable_pty::{Child, CommandBuilder, MasterPty, PtySize, native_pty_system};
use rustix::process::{Pid, Signal, kill_process, test_kill_process};
use vt100::MouseProtocolMode;

use super::{FRIENDS, last_line};

/// Only a failing test waits this long.
const PATIENCE: Duration = Duration::from_secs(60);

struct Terminal {
    master: Box<dyn MasterPty + Send>,
    keyboard: Box<dyn Write + Send>,
    child: Box<dyn Child + Send + Sync>,
    output: Receiver<Vec<u8>>,
    emulator: vt100::Parser,
    modes_before: String,
}

impl Terminal {
    fn run(args: &[&str]) -> Terminal {
        let pty = native_pty_system().openpty(PtySize::default()).unwrap();
        let modes_before = format!("{:?}", pty.master.get_termios().unwrap());
        let mut command = CommandBuilder::new(crate::support::PROGRAM);
        command.args(["--memory", "1M", "--no-book", "--threads", "1"]);
        command.args(args);
        command.env("TERM", "xterm-256color");
        command.env("LC_ALL", "C.UTF-8");
        let child = pty.slave.spawn_command(command).unwrap();

        let (sender, output) = mpsc::channel();
        let mut reader = pty.master.try_clone_reader().unwrap();
        thread::spawn(move || {
            let mut bytes = [0; 4096];
            while let Ok(length @ 1..) = reader.read(&mut bytes) {
                let _ = sender.send(bytes[..length].to_vec());
            }
        });
        let (keyboard, emulator) =
            (pty.master.take_writer().unwrap(), vt100::Parser::new(24, 80, 0));
        Terminal { master: pty.master, keyboard, child, output, emulator, modes_before }
    }

    fn send(&mut self, keys: &str) -> &mut Terminal {
        self.keyboard.write_all(keys.as_bytes()).unwrap();
        self
    }

    fn expect(&mut self, text: &str) -> &mut Terminal {
        while !self.emulator.screen().contents().contains(text) {
            match self.output.recv_timeout(PATIENCE) {
                Ok(bytes) => self.emulator.process(&bytes),
                Err(_) => panic!("no {text:?} in:\n{}", self.emulator.screen().contents()),
            }
        }
        self
    }

    fn resize(&mut self, cols: u16, rows: u16) -> &mut Terminal {
        self.emulator.screen_mut().set_size(rows, cols);
        self.master.resize(PtySize { rows, cols, ..PtySize::default() }).unwrap();
        self
    }

    /// Waits for the end, checks that the terminal is as it was, and returns the last line.
    fn finish(&mut self) -> String {
        loop {
            match self.output.recv_timeout(PATIENCE) {
                Ok(bytes) => self.emulator.process(&bytes),
                Err(RecvTimeoutError::Disconnected) => break,
                Err(RecvTimeoutError::Timeout) => panic!("the game did not end"),
            }
        }
        assert!(self.child.wait().unwrap().success());
        assert_eq!(format!("{:?}", self.master.get_termios().unwrap()), self.modes_before);
        let screen = self.emulator.screen();
        assert!(!screen.alternate_screen() && !screen.hide_cursor() && !screen.bracketed_paste());
        assert_eq!(screen.mouse_protocol_mode(), MouseProtocolMode::None);
        last_line(screen.contents().trim_end()).to_owned()
    }
}

impl Drop for Terminal {
    fn drop(&mut self) {
        if let Ok(None) = self.child.try_wait() {
            let _ = self.child.kill();
        }
    }
}

#[test]
fn a_whole_game_by_digit_arrow_and_mouse() {
    const CLICK_COLUMN_1: &str = "\x1b[<0;6;12M\x1b[<0;6;12m";
    let mut terminal = Terminal::run(&FRIENDS);
    terminal.expect("Red to move");
    assert!(terminal.emulator.screen().alternate_screen());
    terminal.send("121\x1b[C\r").send(CLICK_COLUMN_1).send("21").expect("Red has won");
    assert_eq!(terminal.send("q").finish(), "1212121");
}

#[test]
fn keys_work_while_the_computer_thinks_and_ctrl_c_leaves() {
    let mut terminal = Terminal::run(&["--red", "perfect", "--size", "9x7", "--time", "1h"]);
    terminal.expect("is thinking").send("?").expect("this help");
    assert_eq!(terminal.send("\x03").finish(), "start");
}

#[test]
fn a_request_to_terminate_leaves_as_cleanly() {
    for plain in [&[][..], &["--plain"]] {
        let mut terminal = Terminal::run(&[&FRIENDS, plain, &["44"]].concat());
        terminal.expect("Red to move");
        let pid = Pid::from_raw(terminal.child.process_id().unwrap() as i32).unwrap();
        kill_process(pid, Signal::TERM).unwrap();
        assert_eq!(terminal.finish(), "44");
    }
}

#[test]
fn a_window_too_small_says_so_until_it_grows() {
    let mut terminal = Terminal::run(&FRIENDS);
    terminal.expect("Red to move").resize(30, 10).expect("too small");
    terminal.resize(120, 40).expect("Red to move").send("4q");
    assert_eq!(terminal.finish(), "4");
}

#[test]
fn quitting_ends_a_program_that_never_answers() {
    let folder = tempfile::tempdir().unwrap();
    let pid_file = folder.path().join("pid");
    let bot = format!("cmd:sh -c 'echo $$ > \"$0\"; exec sleep 600' '{}'", pid_file.display());
    let mut terminal = Terminal::run(&["--red", &bot]);
    terminal.expect("Program is thinking");
    let pid = (0..6000).find_map(|_| {
        thread::sleep(Duration::from_millis(10));
        Pid::from_raw(fs::read_to_string(&pid_file).ok()?.trim().parse().ok()?)
    });
    assert_eq!(terminal.send("q").finish(), "start");
    assert!(test_kill_process(pid.unwrap()).is_err(), "the program is still there");
}
