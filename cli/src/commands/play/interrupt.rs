//! Ctrl-C and the signals that ask a program to end, turned into an orderly exit.

use std::{process, thread, time::Duration};

use connect4_ai::StopToken;
use crossbeam_channel::{Receiver, bounded};

const PATIENCE: Duration = Duration::from_secs(5);

pub struct Interrupt {
    /// Ends any search that holds it.
    pub stop: StopToken,
    /// Wakes whoever waits for input.
    pub signal: Receiver<()>,
}

impl Interrupt {
    pub fn listen() -> anyhow::Result<Interrupt> {
        let (sender, signal) = bounded(1);
        let stop = StopToken::new();
        let token = stop.clone();
        ctrlc::set_handler(move || {
            token.stop();
            let _ = sender.try_send(());
            // A game that is stuck, say on a pipe that nobody reads, must not outlive the signal.
            thread::sleep(PATIENCE);
            process::exit(1);
        })?;
        Ok(Interrupt { stop, signal })
    }
}
