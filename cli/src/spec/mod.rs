//! Players as the command line names them.

use std::{fmt, str::FromStr};

use connect4_ai::{Greedy, Random, Solver, Strategy};

use crate::exit::UsageError;

/// Who chooses the moves. Still to come: `Negamax { depth }`, `Perfect`, `Level(u8)`, `Command`.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Spec {
    Human,
    Random,
    Greedy,
}

impl Spec {
    /// The strategy, sharing the table of `solver` and using its threads. `human` has none.
    pub fn build(&self, _solver: &Solver, seed: u64) -> anyhow::Result<Box<dyn Strategy + Send>> {
        Ok(match self {
            Spec::Human => {
                return Err(UsageError("human can only take part in `play`".to_owned()).into());
            }
            Spec::Random => Box::new(Random::new(seed)),
            Spec::Greedy => Box::new(Greedy),
        })
    }
}

impl FromStr for Spec {
    type Err = String;

    fn from_str(text: &str) -> Result<Spec, String> {
        match text {
            "human" => Ok(Spec::Human),
            "random" => Ok(Spec::Random),
            "greedy" => Ok(Spec::Greedy),
            _ => Err("a player is human, random or greedy".to_owned()),
        }
    }
}

impl fmt::Display for Spec {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(match self {
            Spec::Human => "human",
            Spec::Random => "random",
            Spec::Greedy => "greedy",
        })
    }
}
