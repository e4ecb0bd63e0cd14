//! Choosing and scoring moves.

mod arena;
mod book;
mod coach;
mod limits;
mod sample;
mod score;
mod search;
mod solver;
mod strategies;
mod strategy;

pub use arena::*;
pub use book::*;
pub use coach::*;
pub use connect4_rules::{Color, Column, Game, Outcome, Position, Size};
pub use limits::{Limits, StopToken};
pub use sample::*;
pub use score::{Score, Verdict};
pub use solver::{Analysis, BestLine, Solution, Solver, SolverBuilder, SolverError};
pub use strategies::*;
pub use strategy::{Choice, Strategy, StrategyError};
