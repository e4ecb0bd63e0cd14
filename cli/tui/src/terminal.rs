//! Taking the terminal over, and giving it back however the program ends.

use std::{
    io::{self, IsTerminal, Stdout, Write},
    mem::ManuallyDrop,
    panic,
    sync::atomic::{AtomicBool, Ordering},
    time::Duration,
};

use crossbeam_channel::Receiver;
use ratatui::{
    Frame, Terminal,
    backend::CrosstermBackend,
    crossterm::{
        cursor::Show,
        event::{
            DisableBracketedPaste, DisableMouseCapture, EnableBracketedPaste, EnableMouseCapture,
        },
        execute,
        terminal::{EnterAlternateScreen, LeaveAlternateScreen, disable_raw_mode, enable_raw_mode},
    },
};

use crate::{action::TerminalAction, basic_colors::BasicColors};

pub const FRAME_TIME: Duration = Duration::from_millis(25);

/// Whether a person types the input and sees the output.
pub fn is_at_terminal() -> bool {
    io::stdin().is_terminal() && io::stdout().is_terminal()
}

static IS_FULL_SCREEN: AtomicBool = AtomicBool::new(false);
/// Whether the shell has the terminal until the job is continued.
static IS_SUSPENDED: AtomicBool = AtomicBool::new(false);

/// The terminal in full-screen mode, until this is dropped or any thread panics.
pub struct FullScreen {
    /// Its own `Drop` would panic on a terminal that has hung up, and `restore` does its job.
    terminal: ManuallyDrop<Terminal<CrosstermBackend<BasicColors<Stdout>>>>,
    /// Says that the job has been continued, which calls for [`FullScreen::resume`].
    pub continued: Receiver<()>,
}

impl FullScreen {
    pub fn enter() -> io::Result<FullScreen> {
        let report = panic::take_hook();
        // The terminal is restored first, or the message would vanish with the alternate screen.
        panic::set_hook(Box::new(move |info| {
            restore();
            report(info);
        }));
        let terminal = Terminal::new(CrosstermBackend::new(BasicColors::new(io::stdout())))?;
        let screen = FullScreen { terminal: ManuallyDrop::new(terminal), continued: watch_job()? };
        take_over()?;
        Ok(screen)
    }

    /// Draws a frame. It fails once a panic on another thread has given the terminal back.
    pub fn draw(&mut self, draw: impl FnOnce(&mut Frame)) -> io::Result<()> {
        // The lock keeps that thread from giving it back in the middle of a frame.
        let _out = io::stdout().lock();
        if IS_SUSPENDED.load(Ordering::SeqCst) {
            return Ok(());
        }
        if !IS_FULL_SCREEN.load(Ordering::SeqCst) {
            return Err(io::Error::other("the game stopped on an internal error"));
        }
        self.terminal.draw(draw).map(|_| ())
    }

    /// Paints every cell again at the next `draw`.
    fn repaint(&mut self) -> io::Result<()> {
        let area = self.terminal.size()?.into();
        self.terminal.resize(area)
    }

    /// Does what a key has asked for, and returns whether to go on. A suspended job hands the
    /// terminal to the shell until it is continued.
    pub fn obey(&mut self, action: Option<TerminalAction>) -> io::Result<bool> {
        match action {
            Some(TerminalAction::Repaint) => self.repaint()?,
            #[cfg(unix)]
            Some(TerminalAction::Suspend) => {
                hand_to_shell();
                rustix::process::kill_current_process_group(rustix::process::Signal::TSTP)?;
            }
            _ => {}
        }
        Ok(action != Some(TerminalAction::Quit))
    }

    /// Takes the terminal back from the shell.
    pub fn resume(&mut self) -> io::Result<()> {
        let _out = io::stdout().lock();
        // SIGSTOP gives no warning, so the modes that the shell has changed may still count as ours.
        hand_to_shell();
        if IS_SUSPENDED.swap(false, Ordering::SeqCst) {
            take_over()?;
        }
        self.repaint()
    }
}

impl Drop for FullScreen {
    fn drop(&mut self) {
        restore();
    }
}

/// Restores the terminal before a SIGTSTP stops the job, and reports each time that it goes on.
#[cfg(unix)]
fn watch_job() -> io::Result<Receiver<()>> {
    use rustix::process::{getpgrp, getsid};
    use signal_hook::{
        consts::{SIGCONT, SIGSTOP, SIGTSTP},
        iterator::Signals,
        low_level::raise,
    };

    let mut signals = Signals::new([SIGTSTP, SIGCONT])?;
    let (sender, continued) = crossbeam_channel::bounded(1);
    std::thread::Builder::new().spawn(move || {
        for signal in signals.forever() {
            if signal == SIGCONT {
                let _ = sender.try_send(());
                continue;
            }
            hand_to_shell();
            // The group that leads a session has no shell over it, and nobody would continue it.
            let _ = raise(if getsid(None) == Ok(getpgrp()) { SIGCONT } else { SIGSTOP });
        }
    })?;
    Ok(continued)
}

#[cfg(not(unix))]
fn watch_job() -> io::Result<Receiver<()>> {
    Ok(crossbeam_channel::never())
}

fn hand_to_shell() {
    let _out = io::stdout().lock();
    IS_SUSPENDED.fetch_or(IS_FULL_SCREEN.load(Ordering::SeqCst), Ordering::SeqCst);
    restore();
}

fn take_over() -> io::Result<()> {
    IS_FULL_SCREEN.store(true, Ordering::SeqCst);
    enable_raw_mode()?;
    execute!(io::stdout(), EnterAlternateScreen, EnableMouseCapture)?;
    // Pasted text must not count as keys. Old Windows consoles cannot mark it.
    let _ = execute!(io::stdout(), EnableBracketedPaste);
    Ok(())
}

/// Tries every step even if the one before has failed, because the terminal may be gone.
fn restore() {
    let mut out = io::stdout().lock();
    if IS_FULL_SCREEN.swap(false, Ordering::SeqCst) {
        let _ = execute!(out, DisableBracketedPaste);
        let _ = execute!(out, DisableMouseCapture);
        let _ = execute!(out, LeaveAlternateScreen, Show);
        let _ = disable_raw_mode();
        let _ = out.flush();
    }
}

#[cfg(all(test, unix))]
mod tests {
    use std::{env, io::Read, thread};

    use portable_pty::{CommandBuilder, PtySize, native_pty_system};

    use super::*;

    const IS_CHILD: &str = "CONNECT4_TEST_PANICS";

    /// The test runs itself in a pseudo-terminal, and there it panics.
    #[test]
    fn a_panic_on_another_thread_gives_the_terminal_back() {
        if env::var_os(IS_CHILD).is_some() {
            let mut screen = FullScreen::enter().unwrap();
            thread::spawn(|| panic!("on purpose")).join().unwrap_err();
            assert!(screen.draw(|_| {}).is_err());
            return std::mem::forget(screen);
        }
        let pty = native_pty_system().openpty(PtySize::default()).unwrap();
        let before = pty.master.get_termios();
        let mut command = CommandBuilder::new(env::current_exe().unwrap());
        command.args(["--nocapture", "a_panic_on_another_thread_gives_the_terminal_back"]);
        command.env(IS_CHILD, "1");
        let mut child = pty.slave.spawn_command(command).unwrap();
        drop(pty.slave);
        let mut output = String::new();
        pty.master.try_clone_reader().unwrap().read_to_string(&mut output).unwrap();

        assert!(child.wait().unwrap().success(), "{output}");
        assert_eq!(pty.master.get_termios(), before);
        let (_, afterwards) =
            output.split_once("\x1b[?1049l").expect("the alternate screen is left");
        assert!(afterwards.contains("on purpose"), "{output}");
    }
}
