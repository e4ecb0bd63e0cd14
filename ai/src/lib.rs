#![doc = include_str!("../README.md")]
#![forbid(unsafe_code)]

mod strategies;
mod strategy;

pub use connect4_rules::{Cell, Color, Column, Game, Outcome, Position, Size};
pub use connect4_solver::{
    Analysis, BestLine, Book, BookBuilder, BookError, BookExtender, BookScoreError, Budget, Choice,
    Judgement, Limits, NodeCounter, Progress, Score, Solution, Solver, SolverBuilder, SolverError,
    StopToken, Thinking, Verdict,
};
pub use strategies::{
    Greedy, Level, LevelError, Negamax, Perfect, Random, StrategyName, StrategyNameError,
};
pub use strategy::{Strategy, StrategyError};
