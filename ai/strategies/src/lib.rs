#![doc = include_str!("../README.md")]
#![forbid(unsafe_code)]

/// Implements `Strategy` for a type whose method `think` starts a turn under the standard rules, and
/// `think_in_variant` under others.
macro_rules! strategy_from_think {
    ($name:ty) => {
        impl crate::Strategy for $name {
            fn choose(
                &mut self,
                position: &Position,
                limits: &Limits,
            ) -> Result<Choice, StrategyError> {
                Ok(self.think(position, limits)?.finish())
            }

            fn start_turn(
                &mut self,
                game: &crate::Game,
                limits: &Limits,
            ) -> Result<Thinking<Choice>, StrategyError> {
                match game.position() {
                    Some(position) => self.think(&position, limits),
                    None if game.is_over() => Err(StrategyError::GameOver),
                    None => self.think_in_variant(game, limits),
                }
            }
        }
    };
}

mod greedy;
mod level;
mod mcts;
mod name;
mod negamax;
mod perfect;
mod proved;
mod random;
mod seed;
mod strategy;
mod variant;

pub use connect4_rules::{Cell, Color, Column, Game, Move, Outcome, Position, Rules, Size};
pub use connect4_solver::{Choice, Limits, Score, Solver, StopToken, Thinking, Verdict};
pub use greedy::Greedy;
pub use level::{Level, LevelError};
pub use mcts::Mcts;
pub use name::{StrategyName, StrategyNameError};
pub use negamax::Negamax;
pub use perfect::Perfect;
pub use random::Random;
pub use seed::seed_for_move;
pub use strategy::{Strategy, StrategyError};
