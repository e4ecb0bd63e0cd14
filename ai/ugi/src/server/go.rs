//! The limits that a `go` command sets.

use std::time::Duration;

use anyhow::{Context, anyhow};
use connect4_ai::Limits;
use connect4_rules::{Color, Game};

use super::wire::excerpt;

/// Kept back from each time limit, for the answer to travel; but never more than a tenth.
const LATENCY: Duration = Duration::from_millis(5);
/// The clock is spread over at most this many moves: the later ones are solved at once.
const MOVES_TO_PLAN_FOR: usize = 12;

/// What a `go` command asks for.
#[derive(Debug, Default, PartialEq, Eq)]
pub struct Go {
    move_time: Option<Duration>,
    /// The time that the side to move has left, and what it gains with each move.
    clock: Option<Duration>,
    increment: Duration,
    moves_to_go: usize,
    depth: Option<usize>,
    nodes: Option<u64>,
    /// The answer must wait for `stop`.
    pub infinite: bool,
}

impl Go {
    /// Reads the words after `go`. Those that make no sense go to `complain`, and the rest hold.
    pub fn read(words: &[&str], game: &Game, mut complain: impl FnMut(anyhow::Error)) -> Go {
        let empty = game.size().area() - game.board().disc_count();
        let mut go = Go { moves_to_go: empty.div_ceil(2).min(MOVES_TO_PLAN_FOR), ..Go::default() };
        let mut words = words.iter().copied();
        while let Some(word) = words.next() {
            go.set(word, &mut words, game.to_move()).unwrap_or_else(&mut complain);
        }
        go
    }

    fn set<'a>(
        &mut self,
        word: &str,
        rest: &mut impl Iterator<Item = &'a str>,
        to_move: Color,
    ) -> anyhow::Result<()> {
        // A clock that has run out may be sent as a negative number.
        let mut number = || {
            let number = rest.next().and_then(|number| number.parse::<i128>().ok());
            let number = number.with_context(|| format!("{word} needs a whole number"))?;
            anyhow::Ok(number.clamp(0, u64::MAX.into()) as u64)
        };
        let count = |number| usize::try_from(number).unwrap_or(usize::MAX);
        match (word, to_move) {
            ("infinite", _) => self.infinite = true,
            ("movetime", _) => self.move_time = Some(Duration::from_millis(number()?)),
            ("depth", _) => self.depth = Some(count(number()?)),
            ("nodes", _) => self.nodes = Some(number()?),
            ("movestogo", _) => self.moves_to_go = self.moves_to_go.min(count(number()?)),
            ("p1time", Color::Red) | ("p2time", Color::Yellow) => {
                self.clock = Some(Duration::from_millis(number()?));
            }
            ("p1inc", Color::Red) | ("p2inc", Color::Yellow) => {
                self.increment = Duration::from_millis(number()?);
            }
            ("p1time" | "p2time" | "p1inc" | "p2inc", _) => drop(number()?),
            _ => return Err(anyhow!("go has no limit named {}", excerpt(word))),
        }
        Ok(())
    }

    /// The limits, or `default` if the command set none.
    pub fn limits(&self, default: Limits) -> Limits {
        if self.infinite {
            // With no limit at all, a strategy would choose its own on a large board.
            return Limits::none().with_nodes(u64::MAX);
        }
        // The increment comes only after the move, so it cannot be spent past what is left.
        let share = |clock: Duration| {
            (clock / self.moves_to_go.max(1) as u32).saturating_add(self.increment).min(clock / 2)
        };
        let time = self.move_time.into_iter().chain(self.clock.map(share)).min();
        let mut limits = match time {
            Some(time) => Limits::none().with_time(time - LATENCY.min(time / 10)),
            None if self.depth.is_none() && self.nodes.is_none() => default,
            None => Limits::none(),
        };
        if let Some(depth) = self.depth {
            limits = limits.with_depth(depth);
        }
        if let Some(nodes) = self.nodes {
            limits = limits.with_nodes(nodes);
        }
        limits
    }
}

#[cfg(test)]
mod tests {
    use connect4_rules::Size;

    use super::*;

    fn millis(moves: &str, command: &str) -> Option<u128> {
        let game = Game::from_moves(Size::STANDARD, moves).unwrap();
        let words: Vec<_> = command.split_whitespace().collect();
        let default = Limits::none().with_time(Duration::from_millis(777));
        let limits = Go::read(&words, &game, |error| panic!("{error}")).limits(default);
        limits.time().map(|time| time.as_millis())
    }

    #[test]
    fn each_side_spends_a_share_of_its_own_clock() {
        let clocks = "p1time 12000 p2time 1200 p1inc 500 p2inc 0";
        assert_eq!(millis("start", clocks), Some(1495));
        assert_eq!(millis("4", clocks), Some(95));
    }

    #[test]
    fn no_move_takes_more_than_half_of_what_is_left() {
        assert_eq!(millis("start", "p1time 200 p1inc 5000"), Some(95));
        assert_eq!(millis("start", "p1time 200 movestogo 0 movetime 900"), Some(95));
        assert_eq!(millis("start", "p1time -30"), Some(0));
    }

    #[test]
    fn the_default_holds_only_when_no_limit_is_named() {
        assert_eq!(millis("start", ""), Some(777));
        assert_eq!(millis("start", "depth 3"), None);
        assert_eq!(millis("start", "infinite"), None);
    }
}
