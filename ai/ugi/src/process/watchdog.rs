//! A small process that kills a program once this process lets go of it or ends.

use std::{
    io::Write,
    os::unix::process::CommandExt,
    process::{Child, Command, Stdio},
};

/// A shell that waits for the end of its input, and then kills the program. That input closes
/// however this process ends, even by a signal that no handler can catch.
#[derive(Debug)]
pub struct Watchdog(Child);

impl Watchdog {
    /// Starts a watchdog for `command`, which will run in a process group of its own. Without a
    /// shell there is no watchdog, and `command` is left as it is.
    pub fn start(command: &mut Command) -> Option<Watchdog> {
        // The watchdog has a third group, so that no signal to the program's group or to ours
        // reaches it. A program that reads the terminal, for example, has its whole group stopped.
        let shell = Command::new("/bin/sh")
            .args(["-c", include_str!("watchdog.sh")])
            .stdin(Stdio::piped())
            .stdout(Stdio::null())
            .stderr(Stdio::null())
            .process_group(0)
            .spawn()
            .ok()?;
        command.process_group(0);
        Some(Watchdog(shell))
    }

    /// Tells the watchdog which process the command has become.
    pub fn watch(mut self, program: &Child) -> Option<Watchdog> {
        let line = format!("{}\n", program.id());
        self.0.stdin.as_mut()?.write_all(line.as_bytes()).ok()?;
        Some(self)
    }
}

impl Drop for Watchdog {
    fn drop(&mut self) {
        // Waiting for a child closes its input first, which sets the watchdog off.
        let _ = self.0.wait();
    }
}
