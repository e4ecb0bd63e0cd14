//! The program in a real pseudo-terminal.

use std::{
    io::{Read, Write},
    sync::mpsc::{self, Receiver, RecvTimeoutError},
    thread,
};

use portable_pty::{Child, CommandBuilder, MasterPty, PtySize, native_pty_system};
use rustix::process::{Pid, Signal, kill_process};
use vt100::MouseProtocolMode;

use crate::support::{PATIENCE, PROGRAM};

pub struct Terminal {
    master: Box<dyn MasterPty + Send>,
    keyboard: Box<dyn Write + Send>,
    pub child: Box<dyn Child + Send + Sync>,
    output: Receiver<Vec<u8>>,
    pub emulator: vt100::Parser,
    /// Every byte that the program has written.
    pub transcript: Vec<u8>,
    modes_before: String,
    pub data: tempfile::TempDir,
}

impl Terminal {
    pub fn run(line: &str) -> Terminal {
        Terminal::with_environment(line, &[])
    }

    pub fn with_environment(line: &str, variables: &[(&str, &str)]) -> Terminal {
        let pty = native_pty_system().openpty(PtySize::default()).unwrap();
        let modes_before = format!("{:?}", pty.master.get_termios().unwrap());
        let mut command = CommandBuilder::new(PROGRAM);
        command.args(shlex::split(line).unwrap());
        command.args(["--memory", "1M", "--no-book", "--threads", "1"]);
        for name in ["NO_COLOR", "CLICOLOR", "CLICOLOR_FORCE", "COLORTERM", "CI"] {
            command.env_remove(name);
        }
        // A game at a terminal would otherwise count for the rating of whoever runs the tests.
        let data = tempfile::tempdir().unwrap();
        command.env("CONNECT4_DATA", data.path());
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
        Terminal { master, keyboard, child, output, emulator, transcript, modes_before, data }
    }

    pub fn send(&mut self, keys: &str) -> &mut Terminal {
        self.keyboard.write_all(keys.as_bytes()).unwrap();
        self
    }

    pub fn signal(&self, signal: Signal) {
        let pid = Pid::from_raw(self.child.process_id().unwrap() as i32).unwrap();
        kill_process(pid, signal).unwrap();
    }

    fn take_in(&mut self, bytes: &[u8]) {
        self.emulator.process(bytes);
        self.transcript.extend(bytes);
    }

    /// The parameters of every sequence that has set a colour or a style.
    pub fn styles(&self) -> Vec<String> {
        let transcript = String::from_utf8_lossy(&self.transcript);
        let parameters = |sequence: &str| {
            let end = sequence.find(char::is_alphabetic)?;
            sequence[end..].starts_with('m').then(|| sequence[..end].to_owned())
        };
        transcript.split("\x1b[").skip(1).filter_map(parameters).collect()
    }

    pub fn has_shown_color(&self) -> bool {
        let sets_color = |code: &str| matches!(code.parse(), Ok(30..=38 | 40..=48 | 90..=107));
        self.styles().iter().any(|style| style.split(';').any(sets_color))
    }

    pub fn expect(&mut self, text: &str) -> &mut Terminal {
        while !self.emulator.screen().contents().contains(text) {
            match self.output.recv_timeout(PATIENCE) {
                Ok(bytes) => self.take_in(&bytes),
                Err(_) => panic!("no {text:?} in:\n{}", self.emulator.screen().contents()),
            }
        }
        self
    }

    pub fn resize(&mut self, cols: u16, rows: u16) -> &mut Terminal {
        self.emulator.screen_mut().set_size(rows, cols);
        self.master.resize(PtySize { rows, cols, ..PtySize::default() }).unwrap();
        self
    }

    pub fn finish(&mut self) -> String {
        let last_line = self.finish_with_any_status();
        assert!(self.child.wait().unwrap().success());
        last_line
    }

    /// Waits for the end, checks that the terminal is as it was, and returns the last line.
    pub fn finish_with_any_status(&mut self) -> String {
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
        screen.contents().trim_end().lines().last().unwrap().to_owned()
    }
}

impl Drop for Terminal {
    fn drop(&mut self) {
        if let Ok(None) = self.child.try_wait() {
            let _ = self.child.kill();
        }
    }
}
