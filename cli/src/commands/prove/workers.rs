//! Threads that each solve one goal at a time, on one table.

use std::{
    sync::mpsc,
    thread,
    time::{Duration, Instant},
};

use anyhow::Context;
use connect4_ai::{Limits, Solver, StopToken};
use connect4_solver::Goal;

/// The longest time between two calls of `tick`.
const TICK: Duration = Duration::from_millis(100);

/// A worker's try at a goal.
#[derive(Clone, Copy, Debug)]
pub struct Attempt {
    /// `None` if it gave up.
    pub is_reached: Option<bool>,
    /// The nodes that it searched.
    pub nodes: u64,
    /// The time that it took.
    pub time: Duration,
}

impl Attempt {
    /// Tries `goal` on this thread alone.
    pub fn make(goal: &Goal, solver: &Solver, limits: &Limits) -> Attempt {
        let start = Instant::now();
        let (is_reached, nodes) = goal.solve(&solver.with_threads(1), limits);
        Attempt { is_reached, nodes, time: start.elapsed() }
    }
}

/// Goals that are to be solved. Which come next may depend on how the others turn out.
pub trait Agenda {
    /// `None` if there is nothing to do but wait for the goals in hand.
    fn next_goal(&mut self) -> Option<Goal>;

    /// Takes the result of a goal that it gave.
    fn report(&mut self, goal: &Goal, attempt: Attempt) -> anyhow::Result<()>;
}

/// Tries each goal under `limits`, on the threads of `solver`. An error of `tick` ends the work.
pub fn work_through<A: Agenda>(
    agenda: &mut A,
    solver: &Solver,
    limits: &Limits,
    mut tick: impl FnMut(&A) -> anyhow::Result<()>,
) -> anyhow::Result<()> {
    let (stop, (done, attempts)) = (StopToken::new(), mpsc::channel());
    let limits = &limits.clone().with_stop(stop.clone());
    thread::scope(|scope| {
        let mut in_hand = 0;
        let mut coordinate = || loop {
            while in_hand < solver.threads()
                && let Some(goal) = agenda.next_goal()
            {
                let done = done.clone();
                let work = move || done.send((goal, Attempt::make(&goal, solver, limits)));
                thread::Builder::new()
                    .spawn_scoped(scope, work)
                    .context("cannot start a thread")?;
                in_hand += 1;
            }
            if in_hand == 0 {
                return Ok(());
            }
            if let Ok((goal, attempt)) = attempts.recv_timeout(TICK) {
                in_hand -= 1;
                agenda.report(&goal, attempt)?;
            }
            tick(agenda)?;
        };
        let result = coordinate();
        stop.stop();
        result
    })
}
