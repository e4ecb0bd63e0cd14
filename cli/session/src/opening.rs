//! The first moves under an opening rule, and how the computer makes them.

use connect4_ai::{Estimates, Limits, Solver, Thinking, Worth};
use connect4_rules::{Game, OpeningRule, Position, Preset};
use fastrand::Rng;

use crate::TaskResult;

/// The nodes for a disc or a choice. Any level uses them all, as a slip here would spoil the game.
const NODES: u64 = 100_000;
/// What is added at random to the distance of a move from even chances. Before the last disc any
/// position will do that one more can make even.
const EARLY_NOISE: f32 = 0.3;
const LAST_NOISE: f32 = 0.04;

/// Where a game stands under its [`OpeningRule`].
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
pub enum OpeningStage {
    /// The player who opens has so many discs left to place, of either colour.
    Placing(usize),
    /// The other player moves, and so keeps their colour, or else swaps.
    Choosing,
}

impl OpeningStage {
    /// The stage of `game` under `rule`, if no choice has been made.
    pub(crate) fn of(game: &Game, rule: OpeningRule) -> Option<OpeningStage> {
        let placed = game.board().disc_count() - Preset::given_discs(game);
        Some(match rule.discs().checked_sub(placed)? {
            0 => OpeningStage::Choosing,
            left => OpeningStage::Placing(left),
        })
    }
}

/// The computer's work on one [`OpeningStage`].
#[derive(Debug)]
pub(crate) struct Opening {
    pub thinking: Thinking<Estimates>,
    stage: OpeningStage,
    seed: u64,
}

impl Opening {
    pub fn start(position: &Position, stage: OpeningStage, solver: &Solver, seed: u64) -> Opening {
        let thinking = Estimates::start(solver, position, &Limits::none().with_nodes(NODES));
        Opening { thinking, stage, seed }
    }

    /// It places the disc that leaves the chances nearest to even, and takes the better side.
    pub fn result(&self) -> Option<TaskResult> {
        let mut moves = self.thinking.is_finished().then(|| self.thinking.so_far().ranked())?;
        let noise = match self.stage {
            OpeningStage::Choosing => {
                return Some(TaskResult::Swap(moves.next()?.1.points() < 0.5));
            }
            OpeningStage::Placing(1) => LAST_NOISE,
            OpeningStage::Placing(_) => EARLY_NOISE,
        };
        let mut rng = Rng::with_seed(self.seed);
        let mut distance = |worth: Worth| (worth.points() - 0.5).abs() + noise * rng.f32();
        let moves = moves.map(|(column, worth)| (column, distance(worth)));
        let (column, _) = moves.min_by(|a, b| a.1.total_cmp(&b.1))?;
        Some(TaskResult::Move(Ok(column.into())))
    }
}
