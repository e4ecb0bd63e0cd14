//! The rules that a position is under.

use connect4_rules::Rules;

use super::size::{agreed, outranking};
use crate::{
    error::{Error, Result},
    forms::Context,
    metadata::Claim,
};

/// The rules, if the caller or the input gives them. If both do, they must agree.
pub fn given(context: &Context) -> Result<Option<Rules>> {
    let pick = |it: &Claim| if let Claim::Rules(rules) = *it { Some(rules) } else { None };
    match (agreed(outranking(context, Claim::is_rules), pick)?, context.options.rules) {
        (Some((stated, source)), Some(asked)) if stated != asked => Err(Error::conflict(format!(
            "the input says {source}, and the {asked} rules are asked for"
        ))),
        (stated, asked) => Ok(asked.or(stated.map(|(rules, _)| rules))),
    }
}

/// Refuses a game that has its `own` rules, if others are given.
pub fn check(own: Rules, context: &Context) -> Result<()> {
    match given(context)?.filter(|&asked| asked != own) {
        Some(asked) => Err(Error::conflict(format!(
            "the game has the {own} rules, and the {asked} rules are asked for"
        ))),
        None => Ok(()),
    }
}
