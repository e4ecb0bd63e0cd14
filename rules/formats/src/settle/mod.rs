//! The one place where size, turn and first column are decided.
//!
//! A record is tried under each convention that its form leaves open. If the legal readings agree,
//! it is settled. If not, it waits for the [`Evidence`] of the rest of the input.

pub mod board;
mod evidence;
pub mod moves;
pub mod size;
mod turn;

pub use evidence::{Evidence, Outcome};

use crate::{
    Options, Reading,
    error::{Error, ErrorKind, Result},
    metadata::{Claim, Statement},
    record::{Found, Record},
};

/// What the caller and the input say about one record.
#[derive(Clone, Copy, Debug)]
pub struct Known<'a> {
    pub options: Options,
    pub metadata: &'a [Statement],
}

impl<'a> Known<'a> {
    /// The same for an earlier position of the game, where the caller's side to move does not hold.
    const fn at_any_turn(mut self) -> Known<'a> {
        self.options.to_move = None;
        self
    }

    /// The first statement for which `pick` gives something, and that.
    fn find<T>(self, pick: impl Fn(&'a Claim) -> Option<T>) -> Option<(T, &'a Statement)> {
        self.metadata.iter().find_map(|statement| Some((pick(&statement.claim)?, statement)))
    }
}

pub fn settle(record: Record, options: Options, evidence: &mut Evidence) -> Outcome {
    let known = Known { options, metadata: &record.metadata };
    let outcome = record.found.and_then(|found| of_found(found, known, evidence));
    let score = known.find(|claim| if let Claim::Score(text) = claim { Some(text) } else { None });
    let scored = |reading: &mut Reading| {
        reading.score = reading.score.or_else(|| moves::score(score?.0, reading.game.size()));
    };
    outcome.unwrap_or_else(|error| Outcome::Settled(Err(error))).each(scored)
}

fn of_found(found: Found, known: Known<'_>, evidence: &mut Evidence) -> Result<Outcome> {
    if let Some((_, rules)) = known.find(|claim| (*claim == Claim::OtherRules).then_some(())) {
        return Err(Error::syntax(format!(
            "{} names rules that are not played here",
            rules.source
        )));
    }
    let settled = |reading| Ok(Outcome::Settled(Ok(reading)));
    match found {
        Found::Game(game) => {
            size::check_connect(game.size(), known)?;
            turn::check(&game, known)?;
            settled(Reading::new(game))
        }
        Found::Line(line) => moves::of_line(&line, known, evidence),
        Found::Moves(text, base) => moves::of_text(&text, base, known, evidence),
        Found::OneLineGrid(text) => settled(board::of_one_line_grid(&text, known)?),
        Found::Cells(cells) => board::of_cells(&cells, known, evidence),
        Found::Planes(both) => match both.map(|it| of_found(it, known, &mut evidence.clone())) {
            [Ok(first), Ok(second)] if !first.agrees_with(&second) => {
                let cause = "this is ambiguous: its planes may follow each other or interleave; \
                             give the array its shape";
                Err(Error::new(ErrorKind::Ambiguous, cause))
            }
            [Err(_), Ok(outcome)] => Ok(outcome),
            [first, _] => first,
        },
        Found::Episode(boards) => settled(board::of_episode(&boards, known)?),
        Found::Nothing(error) => Err(error),
        Found::Entry(_) => Err(Error::syntax("this is one move of a game, and not a position")),
    }
}
