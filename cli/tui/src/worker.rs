//! The thread that thinks, so that the screen never waits.

use std::{
    io,
    thread::{self, JoinHandle},
};

use connect4_ai::{Choice, Review, StopToken};
use connect4_rules::{Column, Game, Position};
use crossbeam_channel::{Receiver, Sender, unbounded};

use crate::commands::play::{
    forecasts::Forecasts,
    thinker::{Thinker, Turn},
};

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Job {
    Move(Turn),
    Hint(Game),
    Analyze(Position),
    Review(Game),
}

#[derive(Debug)]
pub enum Answer {
    /// The computer's column, or why it forfeits.
    Move(Result<Column, String>),
    Hint(Option<Choice>),
    Forecasts(Forecasts),
    Review(Review),
}

impl Job {
    /// Does the job, which may give several answers, each better than the last.
    pub fn run(&self, thinker: &mut Thinker, stop: &StopToken, mut answer: impl FnMut(Answer)) {
        let last = match self {
            Job::Move(turn) => Answer::Move(thinker.choose(turn, stop)),
            Job::Hint(game) => Answer::Hint(thinker.hint(game, stop)),
            Job::Analyze(position) => Answer::Forecasts(thinker.analyze(*position, stop, |part| {
                answer(Answer::Forecasts(part.clone()));
            })),
            Job::Review(game) => Answer::Review(thinker.review(game, stop, |part| {
                answer(Answer::Review(part.clone()));
            })),
        };
        answer(last);
    }
}

type Order = (Job, StopToken);

/// Does one job at a time, with all the solver's threads.
pub struct Worker {
    pub answers: Receiver<(Job, Answer)>,
    current: Option<Order>,
    thread: Option<(Sender<Order>, JoinHandle<()>)>,
}

impl Worker {
    pub fn start(mut thinker: Thinker) -> io::Result<Worker> {
        let (jobs, queue) = unbounded::<Order>();
        let (sender, answers) = unbounded();
        let thread = thread::Builder::new().name("thinker".to_owned()).spawn(move || {
            for (job, stop) in queue.iter().filter(|(_, stop)| !stop.is_stopped()) {
                job.run(&mut thinker, &stop, |answer| {
                    // An answer that was cut short must not pass for the whole one.
                    if !stop.is_stopped() {
                        let _ = sender.send((job.clone(), answer));
                    }
                });
            }
        })?;
        Ok(Worker { answers, current: None, thread: Some((jobs, thread)) })
    }

    /// Makes `job` the one that runs, stopping any other.
    pub fn work_on(&mut self, job: Option<Job>) {
        if self.current.as_ref().map(|(job, _)| job) == job.as_ref() {
            return;
        }
        if let Some((_, stop)) = self.current.take() {
            stop.stop();
        }
        self.current = job.map(|job| (job, StopToken::new()));
        if let (Some(current), Some((jobs, _))) = (&self.current, &self.thread) {
            let _ = jobs.send(current.clone());
        }
    }
}

/// Waits for the thread, which ends the programs that it started.
impl Drop for Worker {
    fn drop(&mut self) {
        self.work_on(None);
        if let Some((jobs, thread)) = self.thread.take() {
            drop(jobs);
            let _ = thread.join();
        }
    }
}
