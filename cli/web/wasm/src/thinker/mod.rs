//! The worker's side: it thinks about one task at a time, in steps.

pub(crate) mod puzzle;

use connect4_ai::{Book, Limits, Network, Position, Solution, Solver, StopToken, Thinking};
use connect4_messages::message;
use connect4_session::{
    Seed, Task, Thinker, Work,
    memory::{DEFAULT_TABLE, reserve, solver_within},
};
use wasm_bindgen::prelude::*;

use crate::{
    boundary::{Refusable, Refused},
    wire,
};

/// The nodes of one step of a search. They take about ten milliseconds.
const STEP_NODES: u64 = 50_000;
/// What the table leaves free for the books and the network, which arrive later and are briefly both held.
const BOOK_MEMORY: usize = 8 << 20;

/// The solver and the computer's players.
#[wasm_bindgen]
#[derive(Debug)]
pub struct SiteThinker {
    solver: Solver,
    thinker: Thinker,
    work: Option<Work>,
    /// What it solves for another thinker.
    errand: Option<(Position, Thinking<Solution>)>,
    seed: u32,
}

#[wasm_bindgen]
impl SiteThinker {
    /// A thinker without a book or a network, and with as much of its memory as the browser gives.
    #[wasm_bindgen(constructor)]
    pub fn new(seed: u32) -> Refusable<SiteThinker> {
        let _room_for_books = reserve(BOOK_MEMORY);
        let (solver, _) = solver_within(&Solver::builder_without_book(), DEFAULT_TABLE)
            .map_err(|_| Refused(message!("site-no-memory")))?;
        let thinker = Thinker::new(solver.clone(), Seed::Fresh(seed.into()));
        Ok(SiteThinker { solver, thinker, work: None, errand: None, seed })
    }

    /// Uses this opening book from now on. The task in hand starts again, as the book may answer it.
    #[wasm_bindgen(js_name = setBook)]
    pub fn set_book(&mut self, bytes: Vec<u8>) -> Refusable {
        self.turn_to(self.solver.with_book(Book::from_bytes(bytes).map_err(Refused::because)?));
        Ok(())
    }

    /// Uses this network from now on, and starts the task in hand again.
    #[wasm_bindgen(js_name = setNetwork)]
    pub fn set_network(&mut self, bytes: &[u8]) -> Refusable {
        self.turn_to(
            self.solver.with_network(Network::from_bytes(bytes).map_err(Refused::because)?),
        );
        Ok(())
    }

    fn turn_to(&mut self, solver: Solver) {
        self.solver = solver;
        self.seed = self.seed.wrapping_add(1);
        self.thinker = Thinker::new(self.solver.clone(), Seed::Fresh(self.seed.into()));
        let task = self.work.take().map(|work| work.task);
        self.begin(task);
    }

    /// Drops the task in hand for that of `Table.nextTask`.
    pub fn start(&mut self, task: &[u8]) {
        self.begin(wire::decode(task));
    }

    /// Drops the task in hand.
    pub fn stop(&mut self) {
        (self.work, self.errand) = (None, None);
    }

    /// Thinks for a moment, and returns whether there is more to do.
    pub fn step(&mut self) -> bool {
        self.work.as_mut().is_some_and(|work| !work.step(STEP_NODES))
    }

    /// What the task has come to so far, for `Table.receive`.
    pub fn result(&self) -> Option<Vec<u8>> {
        let work = self.work.as_ref()?;
        Some(wire::encode(&(&work.task, work.result()?)))
    }

    /// The positions that other thinkers might solve for the task in hand, each as bytes.
    #[wasm_bindgen(unchecked_return_type = "Uint8Array[]")]
    pub fn errands(&self) -> JsValue {
        let errands = self.work.iter().flat_map(Work::errands);
        let errands =
            errands.map(|position| JsValue::from(wire::encode(&position).into_boxed_slice()));
        errands.collect::<Box<[_]>>().into()
    }

    /// Begins one of another thinker's errands.
    #[wasm_bindgen(js_name = startErrand)]
    pub fn start_errand(&mut self, errand: &[u8]) {
        let position = wire::decode(errand);
        self.errand = Some((position, self.solver.start_solve(&position, &Limits::none())));
    }

    /// Works on the errand for a moment. At its end, returns the fact for `remember`.
    #[wasm_bindgen(js_name = stepErrand)]
    pub fn step_errand(&mut self) -> Option<Vec<u8>> {
        let (position, solving) = self.errand.as_mut()?;
        solving.step(STEP_NODES).then(|| wire::encode(&(position, solving.so_far())))
    }

    /// Takes the result of an errand.
    pub fn remember(&self, fact: &[u8]) {
        let (position, solution) = wire::decode(fact);
        self.solver.remember(&position, solution);
    }

    fn begin(&mut self, task: Option<Task>) {
        self.work = task.map(|task| self.thinker.start(task, &StopToken::new()));
    }
}
