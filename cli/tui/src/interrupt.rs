//! Ctrl-C and the other signals that ask a program to end. The game first restores the terminal
//! and saves its moves, and then ends by the same signal, so that its parent sees what happened.

use std::{
    sync::{Arc, OnceLock},
    thread,
    time::Duration,
};

use connect4_ai::StopToken;
use connect4_output::exit;
use crossbeam_channel::{Receiver, bounded};

/// How long the game may take to leave after a signal.
const GRACE_TIME: Duration = Duration::from_secs(5);

/// Tells a game that it has been asked to end.
#[derive(Debug)]
pub struct Interrupt {
    /// Ends any search that holds it.
    pub(crate) stop: StopToken,
    /// Wakes whoever waits for input.
    pub signal: Receiver<()>,
    /// The number of the signal, once one has arrived.
    received: Arc<OnceLock<i32>>,
}

impl Interrupt {
    /// Takes over the signals for the rest of the process.
    pub fn listen() -> anyhow::Result<Interrupt> {
        let (sender, signal) = bounded(1);
        let interrupt = Interrupt { stop: StopToken::new(), signal, received: Arc::default() };
        let (stop, received) = (interrupt.stop.clone(), interrupt.received.clone());
        system::on_signal(move |number| {
            received.get_or_init(|| number);
            stop.stop();
            let _ = sender.try_send(());
            // A game that is stuck, say on a pipe that nobody reads, must not outlive the signal.
            thread::sleep(GRACE_TIME);
            system::exit_by(number);
        })?;
        Ok(interrupt)
    }

    /// If a signal has arrived, reports any error in `result` and ends the process by that signal.
    pub fn exit_if_received<T>(&self, result: &anyhow::Result<T>) {
        let Some(&number) = self.received.get() else { return };
        if let Err(error) = result {
            exit::warn(format_args!("{error:#}"));
        }
        system::exit_by(number);
    }
}

#[cfg(unix)]
mod system {
    use std::{fs, process, thread};

    use signal_hook::{
        consts::{SIGHUP, SIGINT, SIGTERM},
        iterator::Signals,
        low_level::emulate_default_handler,
    };

    /// Calls `handler` on another thread. A signal that the parent has set to be ignored stays
    /// ignored, as SIGHUP is under `nohup`, and SIGINT is in a script's background job.
    pub fn on_signal(handler: impl Fn(i32) + Send + 'static) -> anyhow::Result<()> {
        let wanted = [SIGHUP, SIGINT, SIGTERM].into_iter().filter(|&number| !is_ignored(number));
        let mut signals = Signals::new(wanted)?;
        thread::Builder::new().spawn(move || signals.forever().for_each(handler))?;
        Ok(())
    }

    /// Only Linux tells safe code which signals are ignored. Elsewhere, SIGHUP is left as it was
    /// inherited unless there is a terminal to restore, which `nohup` takes away.
    fn is_ignored(number: i32) -> bool {
        let status = fs::read_to_string("/proc/self/status").unwrap_or_default();
        let mask = status.lines().find_map(|line| line.strip_prefix("SigIgn:"));
        match mask.and_then(|mask| u128::from_str_radix(mask.trim(), 16).ok()) {
            Some(mask) => mask & (1 << (number - 1)) != 0,
            None => number == SIGHUP && !crate::is_at_terminal(),
        }
    }

    pub fn exit_by(number: i32) -> ! {
        let _ = emulate_default_handler(number);
        process::exit(128 + number)
    }
}

#[cfg(not(unix))]
mod system {
    const SIGINT: i32 = 2;

    pub fn on_signal(handler: impl Fn(i32) + Send + 'static) -> anyhow::Result<()> {
        Ok(ctrlc::set_handler(move || handler(SIGINT))?)
    }

    /// Exits with the status that a shell gives to a program which a signal has ended.
    pub fn exit_by(number: i32) -> ! {
        std::process::exit(128 + number)
    }
}
