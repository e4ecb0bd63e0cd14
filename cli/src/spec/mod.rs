//! Players as the command line names them.

mod program;
mod seat;

use std::{fmt, str::FromStr};

use connect4_ai::{Greedy, Level, Limits, Negamax, Perfect, Position, Random, Solver, Strategy};
use program::Program;
pub use seat::Seat;

use crate::exit::{UsageError, warn};

/// The strategies, for help texts and errors.
pub const STRATEGIES: &str =
    "random, greedy, negamax, negamax:depth=N, perfect, level:1 to level:10, or cmd:COMMAND";

/// Who chooses the moves.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Spec {
    Human,
    Random,
    Greedy,
    Negamax {
        depth: Option<usize>,
    },
    Perfect,
    /// From `Level::LOWEST` to `Level::HIGHEST`.
    Level(u8),
    /// A program that speaks UGI.
    Command(Program),
}

impl Spec {
    /// The strategy, sharing the table of `solver` and using its threads. `human` has none.
    pub fn build(&self, solver: &Solver, seed: u64) -> anyhow::Result<Box<dyn Strategy + Send>> {
        let solver = solver.clone();
        Ok(match self {
            Spec::Human => {
                let message = format!("human can only take part in `play`: name {STRATEGIES}");
                return Err(UsageError(message).into());
            }
            Spec::Random => Box::new(Random::new(seed)),
            Spec::Greedy => Box::new(Greedy),
            Spec::Negamax { depth: None } => Box::new(Negamax::new(solver)),
            Spec::Negamax { depth: Some(depth) } => {
                Box::new(Negamax::new(solver).with_depth(*depth))
            }
            Spec::Perfect => Box::new(Perfect::new(solver)),
            Spec::Level(number) => Box::new(Level::new(*number, solver, seed)?),
            Spec::Command(command) => Box::new(command.start()?),
        })
    }

    /// Says so if a strategy that is known as exact will have to settle for less in `position`.
    /// Returns whether it did.
    pub fn warn_if_inexact(&self, position: &Position, limits: &Limits) -> bool {
        let is_exact = matches!(self, Spec::Perfect | Spec::Negamax { depth: None });
        let falls_short = is_exact && limits.time().is_none() && !Negamax::can_finish(position);
        if falls_short {
            warn(format_args!(
                "{} is too big to solve from the start: {self} takes some seconds a move and \
                 then plays the best that it has found; --time sets how long",
                position.size()
            ));
        }
        falls_short
    }
}

impl FromStr for Spec {
    type Err = String;

    fn from_str(text: &str) -> Result<Spec, String> {
        let (name, setting) = match text.split_once(':') {
            Some((name, setting)) => (name, Some(setting)),
            None => (text, None),
        };
        match (name.to_ascii_lowercase().as_str(), setting) {
            ("human", None) => Ok(Spec::Human),
            ("random", None) => Ok(Spec::Random),
            ("greedy", None) => Ok(Spec::Greedy),
            ("perfect", None) => Ok(Spec::Perfect),
            ("negamax", None) => Ok(Spec::Negamax { depth: None }),
            ("negamax", Some(setting)) => {
                let depth = setting.strip_prefix("depth=").and_then(|depth| depth.parse().ok());
                let depth = depth.filter(|&depth| depth > 0);
                let mend = "write negamax:depth=N, with N plies from 1 up, such as negamax:depth=6";
                Ok(Spec::Negamax { depth: Some(depth.ok_or(mend)?) })
            }
            ("level", setting) => {
                let (lowest, highest) = (Level::LOWEST, Level::HIGHEST);
                let number = setting.and_then(|number| number.parse().ok());
                let number = number.filter(|number| (lowest..=highest).contains(number));
                number.map(Spec::Level).ok_or(format!("write level:{lowest} to level:{highest}"))
            }
            ("cmd", command) => command.unwrap_or_default().parse().map(Spec::Command),
            _ => Err(format!("a player is human, {STRATEGIES}")),
        }
    }
}

impl fmt::Display for Spec {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Spec::Human => f.pad("human"),
            Spec::Random => f.pad("random"),
            Spec::Greedy => f.pad("greedy"),
            Spec::Negamax { depth: None } => f.pad("negamax"),
            Spec::Negamax { depth: Some(depth) } => f.pad(&format!("negamax:depth={depth}")),
            Spec::Perfect => f.pad("perfect"),
            Spec::Level(number) => f.pad(&format!("level:{number}")),
            Spec::Command(command) => f.pad(&format!("cmd:{command}")),
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_spec_reads_back() {
        let texts = "human|random|greedy|negamax|negamax:depth=6|perfect|level:1|level:10";
        for text in texts.split('|').chain(["cmd:python3 'my bot.py' --at=a:b"]) {
            assert_eq!(text.parse::<Spec>().unwrap().to_string(), text);
        }
    }

    #[test]
    fn a_mistake_is_answered_with_the_mend() {
        for (text, mend) in [
            ("level:11", "level:1 to level:10"),
            ("level", "level:1 to level:10"),
            ("negamax:6", "negamax:depth=6"),
            ("negamax:depth=0", "from 1 up"),
            ("greedy:2", "a player is"),
            ("cmd: ", "cmd:python3 bot.py"),
            ("cmd:'open", "quote"),
        ] {
            let error = text.parse::<Spec>().unwrap_err();
            assert!(error.contains(mend), "{text}: {error}");
        }
    }
}
