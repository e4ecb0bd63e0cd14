#![doc = include_str!("../README.md")]
#![forbid(unsafe_code)]

pub use connect4_arena::{
    AllPositions, Forfeit, Grade, GradedMove, Marks, Match, Pairing, Phase, RandomPositions,
    RefereedGame, Scoreboard, Tally,
};
pub use connect4_coach::{Accuracy, MoveEstimate, MoveReview, Review};
pub use connect4_lookahead::{Estimate, Estimates, Worth};
pub use connect4_solver::{
    Analysis, BestLine, Book, BookBuilder, BookError, BookExtender, BookScoreError, Budget,
    CostNetwork, Judgement, Network, NetworkError, NodeCounter, Progress, Proof, ProofError, Score,
    Solution, Solvable, Solver, SolverBuilder, SolverError, StopToken, Subject, Verdict,
};
pub use connect4_strategies::{
    Cell, Choice, Color, Column, Game, Greedy, Level, LevelError, Limits, Mcts, Move, Negamax,
    Outcome, Perfect, Position, Random, Rules, Size, Strategy, StrategyError, StrategyName,
    StrategyNameError, Thinking, seed_for_move,
};
