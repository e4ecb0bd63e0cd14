//! The thread that thinks, so that the screen never waits.

use std::{
    io,
    thread::{self, JoinHandle},
};

use connect4_ai::StopToken;
use connect4_session::{Task, TaskResult, Thinker, Work};
use crossbeam_channel::{Receiver, Sender, unbounded};

/// The nodes between two partial results, each of which costs a frame.
const STEP_NODES: u64 = 500_000;

/// A task, and the token that cancels it.
type Assignment = (Task, StopToken);

/// Does one task at a time, with all of the solver's threads.
pub struct Worker {
    pub results: Receiver<(Task, TaskResult)>,
    current: Option<Assignment>,
    thread: Option<(Sender<Assignment>, JoinHandle<()>)>,
}

impl Worker {
    pub fn start(mut thinker: Thinker) -> io::Result<Worker> {
        let (assignments, queue) = unbounded::<Assignment>();
        let (sender, results) = unbounded();
        let thread = thread::Builder::new().name("thinker".to_owned()).spawn(move || {
            for (task, stop) in queue.iter().filter(|(_, stop)| !stop.is_stopped()) {
                complete(thinker.start(task, &stop), &sender);
            }
        })?;
        Ok(Worker { results, current: None, thread: Some((assignments, thread)) })
    }

    /// Makes `task` the one that runs, and stops any other.
    pub fn work_on(&mut self, task: Option<Task>) {
        if self.current.as_ref().map(|(task, _)| task) == task.as_ref() {
            return;
        }
        if let Some((_, stop)) = self.current.take() {
            stop.stop();
        }
        self.current = task.map(|task| (task, StopToken::new()));
        if let (Some(current), Some((assignments, _))) = (&self.current, &self.thread) {
            let _ = assignments.send(current.clone());
        }
    }
}

/// Does `work` to its end, and sends its results along the way.
fn complete(mut work: Work, results: &Sender<(Task, TaskResult)>) {
    // The stop token also works within a step, so steps are needed only to show progress.
    let nodes = if work.has_partial_results() { STEP_NODES } else { u64::MAX };
    let mut has_ended = false;
    while !has_ended {
        has_ended = work.step(nodes);
        if let Some(result) = work.result() {
            let _ = results.send((work.task.clone(), result));
        }
    }
}

/// Waits for the thread, which ends the programs that it started.
impl Drop for Worker {
    fn drop(&mut self) {
        self.work_on(None);
        if let Some((assignments, thread)) = self.thread.take() {
            drop(assignments);
            let _ = thread.join();
        }
    }
}
