//! How long a strategy thinks.

use std::time::{Duration, Instant};

use connect4_strategies::{Choice, Game, Limits, Position, Strategy, StrategyError, Thinking};

#[derive(Clone, Copy, Debug, Default)]
pub struct Timing {
    moves: u64,
    total: Duration,
    pub longest: Duration,
}

impl Timing {
    pub const fn of_move(time: Duration) -> Timing {
        Timing { moves: 1, total: time, longest: time }
    }

    pub fn add(&mut self, other: Timing) {
        self.moves += other.moves;
        self.total += other.total;
        self.longest = self.longest.max(other.longest);
    }

    pub fn mean(&self) -> Duration {
        self.total.div_f64(self.moves.max(1) as f64)
    }
}

/// A strategy whose turns are timed.
pub struct Timed<S> {
    strategy: S,
    pub timing: Timing,
}

impl<S> Timed<S> {
    pub fn new(strategy: S) -> Timed<S> {
        Timed { strategy, timing: Timing::default() }
    }
}

impl<S: Strategy> Strategy for Timed<S> {
    fn choose(&mut self, position: &Position, limits: &Limits) -> Result<Choice, StrategyError> {
        self.strategy.choose(position, limits)
    }

    fn begin_game(&mut self, game: &Game) -> Result<(), StrategyError> {
        self.strategy.begin_game(game)
    }

    /// Only a move counts: the wait for one that never came is a forfeit.
    fn start_turn(
        &mut self,
        game: &Game,
        limits: &Limits,
    ) -> Result<Thinking<Choice>, StrategyError> {
        let start = Instant::now();
        let choice = self.strategy.start_turn(game, limits)?.finish();
        self.timing.add(Timing::of_move(start.elapsed()));
        Ok(Thinking::finished(choice))
    }
}
