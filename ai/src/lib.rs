#![doc = include_str!("../README.md")]
#![forbid(unsafe_code)]

mod arena;
mod book;
mod limits;
mod review;
mod sample;
mod score;
mod solver;
mod strategies;
mod strategy;
mod thinking;

pub use arena::{
    Forfeit, Grade, GradedMove, Marks, Match, Pairing, Phase, RefereedGame, Scoreboard, Tally,
};
pub use book::{Book, BookBuilder, BookError, BookExtender, BookScoreError};
pub use connect4_rules::{Cell, Color, Column, Game, Outcome, Position, Size};
pub use limits::{Limits, StopToken};
pub use review::{Accuracy, Judgement, MoveReview, Reason, Review};
pub use sample::{AllPositions, RandomPositions};
pub use score::{Score, Verdict};
pub use solver::{Analysis, BestLine, Solution, Solver, SolverBuilder, SolverError};
pub use strategies::{
    Greedy, Level, LevelError, Negamax, Perfect, Random, StrategyName, StrategyNameError,
};
pub use strategy::{Choice, Strategy, StrategyError};
pub use thinking::Thinking;

/// What `connect4-coach` shares with this crate. It is no part of the public API.
#[doc(hidden)]
pub mod internal {
    pub use crate::{limits::Budget, review::simple_reason, strategies::complexity};
}
