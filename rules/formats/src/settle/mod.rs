//! The one place where rules, size, turn and first column are decided.
//!
//! A record is tried under each convention that its form leaves open. If the legal readings agree,
//! it is settled. If not, it waits for the [`Evidence`] of the rest of the input.

pub mod board;
mod evidence;
pub mod moves;
pub mod rules;
pub mod size;
mod turn;

pub use evidence::{Evidence, Outcome};

use crate::{
    Options,
    error::{Error, Result},
    forms::Context,
    metadata::Claim,
    record::{Found, Record},
};

pub fn settle(record: Record, options: Options, evidence: &mut Evidence) -> Result<Outcome> {
    let context = Context { metadata: record.metadata, ..Context::new(options) };
    let outcome = of_found(record.found?, &context, evidence)?;
    let score = context.find(|it| if let Claim::Score(text) = it { Some(text) } else { None });
    Ok(outcome.each(|reading| {
        reading.score = reading.score.or_else(|| moves::score(score?.0, &reading.game));
    }))
}

fn of_found(found: Found, context: &Context, evidence: &mut Evidence) -> Result<Outcome> {
    rules::given(context)?;
    match found {
        Found::Game(game) => {
            size::check_connect(game.size(), context)?;
            rules::check(game.rules(), context)?;
            turn::checked(game, context).map(Outcome::Settled)
        }
        Found::Line(line) => moves::of_line(&line, context, evidence),
        Found::Moves(text, base) => moves::of_text(&text, base, context, evidence),
        Found::OneLineGrid(text) => board::of_one_line_grid(&text, context).map(Outcome::Settled),
        Found::Cells(cells) => board::of_cells(&cells, context, evidence),
        Found::Planes(both) => match both.map(|it| of_found(it, context, &mut evidence.clone())) {
            [Ok(first), Ok(second)] if !first.agrees_with(&second) => {
                let cause = "this is ambiguous: its planes may follow each other or interleave; \
                             give the array its shape";
                Err(Error::conflict(cause))
            }
            [Err(_), Ok(outcome)] => Ok(outcome),
            [first, _] => first,
        },
        Found::Episode(boards) => board::of_episode(&boards, context).map(Outcome::Settled),
        Found::Nothing(error) => Err(error),
        Found::Entry(_) => Err(Error::syntax("this is one move of a game, and not a position")),
    }
}
