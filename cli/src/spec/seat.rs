//! Keeps a worker's player from one game to the next.

use connect4_ai::{Solver, Strategy};

use super::Spec;

/// The player that one worker uses for all of its games or positions.
pub struct Seat<'a> {
    spec: &'a Spec,
    strategy: Option<Box<dyn Strategy + Send>>,
}

impl<'a> Seat<'a> {
    pub const fn new(spec: &'a Spec) -> Seat<'a> {
        Seat { spec, strategy: None }
    }

    /// A program stays running, as it may be slow to start. Any other strategy is made anew, so
    /// that its moves do not depend on what this worker happened to do before.
    pub fn player(&mut self, solver: &Solver, seed: u64) -> anyhow::Result<&mut dyn Strategy> {
        let strategy = match (self.spec, self.strategy.take()) {
            (Spec::Program(_), Some(running)) => running,
            (Spec::Program(program), None) => Box::new(program.start()?.with_warm_up()),
            (spec, _) => spec.build(solver, seed)?,
        };
        Ok(self.strategy.insert(strategy))
    }
}
