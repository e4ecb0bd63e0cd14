#![doc = include_str!("../README.md")]
#![forbid(unsafe_code)]

pub mod batch;
mod book;
mod choice;
mod judgement;
mod limits;
mod memory;
mod proof;
pub mod reach;
mod score;
mod solver;
mod subject;
mod thinking;

pub use book::{Book, BookBuilder, BookError, BookExtender, BookScoreError};
pub use choice::Choice;
pub use connect4_network::{CostNetwork, Network, NetworkError};
pub use connect4_rules::{Column, Game, Move, Position, Rules, Size};
pub use judgement::Judgement;
pub use limits::{Budget, Limits, StopToken};
pub use memory::{DEFAULT_MEMORY, parse_memory};
pub use proof::{Goal, Proof, ProofError, Step};
pub use score::{Score, Verdict};
pub use solver::{
    Analysis, BestLine, EXACT, Prover, Solution, Solver, SolverBuilder, SolverError, VERDICT_ONLY,
};
pub use subject::{After, Solvable, Subject};
pub use thinking::{NodeCounter, Progress, Thinking, block_on};
