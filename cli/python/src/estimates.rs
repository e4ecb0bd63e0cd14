//! The arguments and the answer of `Solver.estimate`.

use connect4_ai::{Estimates, Game, Limits, Solver, StopToken};
use connect4_session::{
    FROM_ZERO,
    scores::{EstimatesAnswer, GameAnswer, wording},
    words,
};
use itertools::Itertools;
use pyo3::prelude::*;

use crate::{
    answers,
    arguments::{self, Argument},
};

/// How each position is to be estimated.
#[derive(Debug)]
pub struct Request {
    limits: Limits,
    proofs: bool,
}

impl Request {
    pub fn new(
        time: Option<&Argument<'_>>,
        nodes: Option<&Argument<'_>>,
        proofs: bool,
    ) -> PyResult<Request> {
        let nodes = nodes.map(|nodes| arguments::whole_number("nodes", nodes)).transpose()?;
        let limits = arguments::seconds(time)?.into_iter().fold(Limits::none(), Limits::with_time);
        Ok(Request { limits: nodes.into_iter().fold(limits, Limits::with_nodes), proofs })
    }

    pub fn find(&self, game: &Game, solver: &Solver, stop: StopToken) -> Estimates {
        let limits = self.limits.clone().with_stop(stop);
        Estimates::start_in(game, solver, &limits, self.proofs).finish()
    }
}

/// The `connect4.Estimates` of `game`.
pub fn to_python<'py>(
    py: Python<'py>,
    game: &Game,
    found: &Estimates,
) -> PyResult<Bound<'py, PyAny>> {
    let answer = EstimatesAnswer::<FROM_ZERO>::new(GameAnswer::new(String::new(), game), found);
    let line = found.best_line().iter().map(|column| column.index()).collect_vec();
    let state = format!("{}.", words::state(game));
    let text = [state].into_iter().chain(wording::estimates(game, found)).join("\n");
    answers::class(py, "Estimates")?.call1((answer.estimates, answer.proved, line, text))
}
