//! Players as the command line names them: the built-in strategies, `human` and `cmd:`.

mod program;
mod seat;

use std::{fmt, str::FromStr};

use connect4_ai::{
    Limits, Negamax, Position, Rules, Solver, Strategy, StrategyError, StrategyName,
    StrategyNameError,
};
use connect4_session::Player;
use program::Program;
pub use seat::Seat;

use crate::exit::{UsageError, warn};

/// Displays as the list of all strategies, for help texts and errors.
pub const STRATEGIES: StrategyList = StrategyList;

pub struct StrategyList;

impl fmt::Display for StrategyList {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{} (1 and 2 are careless), or cmd:COMMAND", StrategyName::FORMS)
    }
}

/// Who chooses the moves.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Spec {
    Human,
    BuiltIn(StrategyName),
    Program(Program),
}

impl Spec {
    /// Makes the strategy, which shares the table and threads of `solver`. `human` has none.
    pub fn build(&self, solver: &Solver, seed: u64) -> anyhow::Result<Box<dyn Strategy + Send>> {
        match self {
            Spec::Human => {
                let message = format!("human can only take part in `play`: name {STRATEGIES}");
                Err(UsageError(message).into())
            }
            Spec::BuiltIn(name) => Ok(name.build(solver, seed)?),
            Spec::Program(program) => Ok(Box::new(program.start()?)),
        }
    }

    /// The player as a session knows it. A program is only text there, for [`factory`] to start.
    pub fn to_player(&self) -> Player {
        match self {
            Spec::Human => Player::Human,
            Spec::BuiltIn(name) => Player::BuiltIn(*name),
            Spec::Program(program) => Player::External(format!("cmd:{}", program.text)),
        }
    }

    /// Refuses a built-in player that does not play under `rules`. A program speaks for itself.
    pub fn check_rules(&self, rules: Rules) -> anyhow::Result<()> {
        let Spec::BuiltIn(name) = self else { return Ok(()) };
        Ok(name.check_rules(rules)?)
    }

    /// Warns if this strategy is meant to be exact but cannot solve `position` in reasonable time.
    /// Returns whether it warned.
    pub fn warn_if_inexact(&self, position: &Position, limits: &Limits) -> bool {
        let is_exact = matches!(self, Spec::BuiltIn(name) if name.is_exact());
        // Games to a line of three are decided so soon that the size of the board matters little.
        let is_in_reach = Negamax::can_finish(position) || position.size().connect() == 3;
        let falls_short = is_exact && limits.time().is_none() && !is_in_reach;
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

/// Makes the players that a session cannot make itself.
pub fn factory(
    text: &str,
    solver: &Solver,
    seed: u64,
) -> Result<Box<dyn Strategy + Send>, StrategyError> {
    let spec: Spec = text.parse().map_err(StrategyError::other)?;
    spec.build(solver, seed).map_err(strategy_error)
}

/// Keeps the causes of `error` in the message, as the libraries show no more than that.
pub fn strategy_error(error: anyhow::Error) -> StrategyError {
    StrategyError::other(format!("{error:#}"))
}

impl FromStr for Spec {
    type Err = String;

    fn from_str(text: &str) -> Result<Spec, String> {
        let (name, command) = text.split_once(':').unwrap_or((text, ""));
        if name.eq_ignore_ascii_case("cmd") {
            return command.parse().map(Spec::Program);
        }
        if text.eq_ignore_ascii_case("human") {
            return Ok(Spec::Human);
        }
        text.parse().map(Spec::BuiltIn).map_err(|error| match error {
            StrategyNameError::Unknown => format!("a player is human, {STRATEGIES}"),
            error => error.to_string(),
        })
    }
}

/// The name in reports and files, which is not enough to start a program.
impl fmt::Display for Spec {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Spec::Human => f.pad("human"),
            Spec::BuiltIn(name) => name.fmt(f),
            Spec::Program(program) => f.pad(&format!("cmd:{}", program.name)),
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_spec_reads_back() {
        let texts = "human|random|greedy|negamax|negamax:depth=6|perfect|level:1|level:10";
        let programs = [
            "cmd:python3 'my bot.py' --at=a:b",
            "cmd:notation=cells ./bot",
            "cmd:./bot notation=its-own",
        ];
        for text in texts.split('|').chain(programs) {
            assert_eq!(text.parse::<Spec>().unwrap().to_player().to_string(), text);
        }
    }

    #[test]
    fn the_name_of_a_program_has_no_argument_but_its_files() {
        for (text, name) in [
            ("cmd:./bot", "cmd:./bot"),
            ("cmd:python3 Cargo.toml --key secret", "cmd:python3 Cargo.toml ..."),
            ("cmd:env KEY=secret python3 Cargo.toml", "cmd:env ... Cargo.toml"),
            ("cmd:notation=cells sh -c './bot --key=secret'", "cmd:sh ..."),
        ] {
            assert_eq!(text.parse::<Spec>().unwrap().to_string(), name);
        }
    }

    #[test]
    fn a_mistake_is_answered_with_the_fix() {
        for (text, fix) in [
            ("level:11", "level:1 to level:10"),
            ("level", "level:1 to level:10"),
            ("negamax:6", "negamax:depth=6"),
            ("negamax:depth=0", "from 1 up"),
            ("greedy:2", "a player is"),
            ("cmd: ", "cmd:python3 bot.py"),
            ("cmd:'open", "quote"),
            ("cmd:notation=runes ./bot", "digits, letters and cells"),
            ("cmd:notation=cells", "the command is empty"),
        ] {
            let error = text.parse::<Spec>().unwrap_err();
            assert!(error.contains(fix), "{text}: {error}");
        }
    }
}
