//! The limits that a `go` command sets.

use std::time::Duration;

use connect4_strategies::{Color, Game, Limits};

use crate::excerpt;

/// This much of each time limit, but at most a tenth of it, is left for sending the answer.
const LATENCY: Duration = Duration::from_millis(5);
/// The clock is spread over at most this many moves, because later moves are solved at once.
const MOVES_TO_PLAN_FOR: usize = 12;

/// What a `go` command asks for.
#[derive(Debug, Default, PartialEq, Eq)]
pub struct Go {
    move_time: Option<Duration>,
    /// The time that the side to move has left.
    clock: Option<Duration>,
    /// The time that it gains with each move.
    increment: Duration,
    moves_to_go: usize,
    depth: Option<usize>,
    nodes: Option<u64>,
    /// Whether the answer must wait for `stop`.
    pub infinite: bool,
}

impl Go {
    /// Reads the words after `go`. A bad limit is passed to `report`, and the others still apply.
    pub fn read(words: &[&str], game: &Game, mut report: impl FnMut(String)) -> Go {
        let empty_cells = game.size().area() - game.board().disc_count();
        let moves_to_go = empty_cells.div_ceil(2).min(MOVES_TO_PLAN_FOR);
        let mut go = Go { moves_to_go, ..Go::default() };
        let mut words = words.iter().copied();
        while let Some(word) = words.next() {
            go.set(word, &mut words, game.to_move()).unwrap_or_else(&mut report);
        }
        go
    }

    fn set<'a>(
        &mut self,
        word: &str,
        rest: &mut impl Iterator<Item = &'a str>,
        to_move: Color,
    ) -> Result<(), String> {
        // A clock that has run out may be sent as a negative number.
        let mut number = || {
            let number = rest.next().and_then(|number| number.parse::<i128>().ok());
            let number = number.ok_or_else(|| format!("{word} needs a whole number"))?;
            Ok::<_, String>(number.clamp(0, u64::MAX.into()) as u64)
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
            _ => return Err(format!("go has no limit named {}", excerpt(word))),
        }
        Ok(())
    }

    /// The limits, or `default` if the command set none.
    pub fn limits(&self, default: Limits) -> Limits {
        if self.infinite {
            // With no limit at all, a strategy would choose its own on a large board.
            return Limits::none().with_nodes(u64::MAX);
        }
        let share = |clock: Duration| {
            let even_share = clock / self.moves_to_go.max(1) as u32;
            // The increment comes only after the move, so the clock alone must cover the move.
            even_share.saturating_add(self.increment).min(clock / 2)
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
    use connect4_strategies::Size;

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
