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
    /// Every byte that the program has written.
    transcript: Vec<u8>,
    modes_before: String,
}

impl Terminal {
    fn run(args: &[&str]) -> Terminal {
        Terminal::with_environment(args, &[])
    }

    fn with_environment(args: &[&str], variables: &[(&str, &str)]) -> Terminal {
        let pty = native_pty_system().openpty(PtySize::default()).unwrap();
        let modes_before = format!("{:?}", pty.master.get_termios().unwrap());
        let mut command = CommandBuilder::new(crate::support::PROGRAM);
        command.args(args);
        command.args(["--memory", "1M", "--no-book", "--threads", "1"]);
        for name in ["NO_COLOR", "CLICOLOR", "CLICOLOR_FORCE", "COLORTERM", "CI"] {
            command.env_remove(name);
        }
        command.env("TERM", "xterm-256color");
        command.env("LC_ALL", "C.UTF-8");
        variables.iter().for_each(|(name, value)| command.env(name, value));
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
        let (master, transcript) = (pty.master, Vec::new());
        Terminal { master, keyboard, child, output, emulator, transcript, modes_before }
    }

    fn send(&mut self, keys: &str) -> &mut Terminal {
        self.keyboard.write_all(keys.as_bytes()).unwrap();
        self
    }

    fn take_in(&mut self, bytes: &[u8]) {
        self.emulator.process(bytes);
        self.transcript.extend(bytes);
    }

    /// The parameters of every sequence that has set a colour or a style.
    fn styles(&self) -> Vec<String> {
        let transcript = String::from_utf8_lossy(&self.transcript);
        let parameters = |sequence: &str| {
            let end = sequence.find(char::is_alphabetic)?;
            sequence[end..].starts_with('m').then(|| sequence[..end].to_owned())
        };
        transcript.split("\x1b[").skip(1).filter_map(parameters).collect()
    }

    fn has_shown_color(&self) -> bool {
        let sets_color = |code: &str| matches!(code.parse(), Ok(30..=38 | 40..=48 | 90..=107));
        self.styles().iter().any(|style| style.split(';').any(sets_color))
    }

    fn expect(&mut self, text: &str) -> &mut Terminal {
        while !self.emulator.screen().contents().contains(text) {
            match self.output.recv_timeout(PATIENCE) {
                Ok(bytes) => self.take_in(&bytes),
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

    fn finish(&mut self) -> String {
        let last_line = self.finish_with_any_status();
        assert!(self.child.wait().unwrap().success());
        last_line
    }

    /// Waits for the end, checks that the terminal is as it was, and returns the last line.
    fn finish_with_any_status(&mut self) -> String {
        loop {
            match self.output.recv_timeout(PATIENCE) {
                Ok(bytes) => self.take_in(&bytes),
                Err(RecvTimeoutError::Disconnected) => break,
                Err(RecvTimeoutError::Timeout) => panic!("the game did not end"),
            }
        }
        self.child.wait().unwrap();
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
    assert_eq!(terminal.send("\x03").finish(), "9x7:start");
}

#[test]
fn a_request_to_terminate_leaves_as_cleanly() {
    for plain in [&[][..], &["--plain"]] {
        let mut terminal = Terminal::run(&[&FRIENDS, plain, &["44"]].concat());
        terminal.expect("Red to move");
        let pid = Pid::from_raw(terminal.child.process_id().unwrap() as i32).unwrap();
        kill_process(pid, Signal::TERM).unwrap();
        assert_eq!(terminal.finish_with_any_status(), "44");
        assert!(terminal.child.wait().unwrap().signal().is_some());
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

#[test]
fn a_terminal_of_16_colours_gets_only_their_codes() {
    let mut terminal =
        Terminal::with_environment(&["--yellow", "human", "44"], &[("TERM", "xterm")]);
    terminal.expect("Red to move").send("q").finish();
    assert!(terminal.has_shown_color());
    let styles = terminal.styles();
    assert!(
        !styles.iter().any(|style| style.contains("8;5;") || style.contains("8;2;")),
        "{styles:?}"
    );
}

#[test]
fn the_full_screen_and_a_picture_agree_on_when_to_use_colour() {
    let cases: [(&[(&str, &str)], bool); 7] = [
        (&[], true),
        (&[("NO_COLOR", "1")], false),
        (&[("CLICOLOR", "0")], false),
        (&[("CLICOLOR", "0"), ("CLICOLOR_FORCE", "1")], true),
        (&[("TERM", "dumb"), ("CI", "true")], false),
        (&[("TERM", "dumb"), ("CLICOLOR", "1")], false),
        (&[("TERM", "dumb"), ("CLICOLOR_FORCE", "1")], true),
    ];
    for (variables, is_colored) in cases {
        let mut game = Terminal::with_environment(&["--yellow", "human", "44"], variables);
        assert_eq!(game.expect("Red to move").has_shown_color(), is_colored, "{variables:?}");
        let mut picture = Terminal::with_environment(&["show", "44"], variables);
        assert_eq!(picture.expect("Red to move").has_shown_color(), is_colored, "{variables:?}");
    }
}

/// No shell runs this job, so the game goes on at once.
#[test]
fn the_screen_is_given_back_for_a_stop_and_painted_anew_after_it() {
    for signal in [Some(Signal::TSTP), Some(Signal::CONT), None] {
        let mut terminal = Terminal::run(&FRIENDS);
        terminal.expect("Red to move").send("4").expect("Yellow to move");
        // This stands for what a shell writes.
        terminal.emulator.process(b"\x1b[2J");
        terminal.transcript.clear();
        let pid = Pid::from_raw(terminal.child.process_id().unwrap() as i32).unwrap();
        match signal {
            Some(signal) => kill_process(pid, signal).unwrap(),
            None => _ = terminal.send("\x1a"),
        }
        assert!(terminal.expect("Yellow to move").emulator.screen().alternate_screen());
        assert!(String::from_utf8_lossy(&terminal.transcript).contains("\x1b[?1049l"));
        assert_eq!(terminal.send("5q").finish(), "45");
    }
}
