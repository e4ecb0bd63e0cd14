//! The solver as an API.

mod questions;
mod searches;

use std::sync::Arc;

use axum::{Json, extract::State, routing::post};
use connect4_ai::Solver;
use questions::{
    AnalyzeQuestion, Answered, BestQuestion, EstimateQuestion, Question, ReviewQuestion,
    SolveQuestion,
};
use searches::Searches;

use crate::{
    Options,
    api::{About, Api},
    fault::{Body, Fault},
};

pub fn routes(api: Api, options: &Options) -> anyhow::Result<Api> {
    let searches =
        Arc::new(Searches::new(Solver::builder().memory(options.memory).build()?, options));
    let api = add::<SolveQuestion>(
        api,
        &searches,
        ("solve", "/api/solve", "The exact score of a position"),
    );
    let api = add::<AnalyzeQuestion>(
        api,
        &searches,
        ("analyze", "/api/analyze", "The exact score of each column"),
    );
    let api = add::<EstimateQuestion>(
        api,
        &searches,
        ("estimate", "/api/estimate", "The points that each column can expect"),
    );
    let api = add::<BestQuestion>(
        api,
        &searches,
        ("best", "/api/best", "The column that a strategy plays"),
    );
    Ok(add::<ReviewQuestion>(
        api,
        &searches,
        ("review", "/api/review", "Each move of a game, judged"),
    ))
}

fn add<Q: Question>(api: Api, searches: &Arc<Searches>, about: About) -> Api {
    api.post::<Q, Answered<Q::Answer>>(about, post(answer::<Q>).with_state(searches.clone()))
}

async fn answer<Q: Question>(
    State(searches): State<Arc<Searches>>,
    Body(question): Body<Q>,
) -> Result<Json<Answered<Q::Answer>>, Fault> {
    let time = searches.time_for(question.given().time)?;
    if let Some(answer) = question.look_up(&searches.solver)? {
        return Ok(Json(answer));
    }
    searches.run(time, move |solver, limits| question.answer(solver, limits)).await?.map(Json)
}
