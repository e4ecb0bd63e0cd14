//! The levels where there is no network: a search to a fixed depth, by the hand-written evaluation.

use connect4_lookahead::{Evaluator, Heuristic, Lookahead, Search, value::Value};
use connect4_rules::{Column, Position};
use fastrand::Rng;

use super::Level;
use crate::{Choice, Limits, StrategyError, Thinking};

/// From level 1. The last row serves the highest level where it has no proof.
pub(super) const SKILLS: [Skill; Level::HIGHEST as usize] = [
    Skill { attention: 25, depth: 1, noise: 300, nodes: 200_000 },
    Skill { attention: 70, depth: 1, noise: 200, nodes: 200_000 },
    Skill { attention: 100, depth: 1, noise: 200, nodes: 200_000 },
    Skill { attention: 100, depth: 2, noise: 120, nodes: 200_000 },
    Skill { attention: 100, depth: 3, noise: 70, nodes: 200_000 },
    Skill { attention: 100, depth: 4, noise: 40, nodes: 200_000 },
    Skill { attention: 100, depth: 6, noise: 28, nodes: 200_000 },
    Skill { attention: 100, depth: 8, noise: 14, nodes: 200_000 },
    Skill { attention: 100, depth: 11, noise: 4, nodes: 200_000 },
    Skill { attention: 100, depth: usize::MAX, noise: 2, nodes: 2_000_000 },
];

/// How a level thinks.
#[derive(Clone, Copy, Debug)]
pub(super) struct Skill {
    /// The chance, in percent, that it looks ahead at all before a move.
    attention: u8,
    /// How many plies it looks ahead.
    depth: usize,
    /// The most that is added at random to the estimate of a move. Proved results get no noise.
    noise: Value,
    /// The node limit, which keeps it prompt on wide boards, where each ply costs more.
    nodes: u64,
}

impl Skill {
    /// The careless levels often move without looking ahead, and open anywhere.
    const fn is_careless(&self) -> bool {
        self.attention < 100
    }

    /// What a careful level takes off the estimate of `column` for lying far from the centre.
    ///
    /// People open in the middle by habit, which a shallow search cannot find: its estimates of
    /// the first moves differ by less than the noise. The habit fades over two rows of discs.
    pub(super) fn edge_penalty(&self, position: &Position, column: Column) -> Value {
        let width = position.size().width();
        let opening = 2 * width;
        if self.is_careless() || position.move_count() >= opening {
            return 0;
        }
        // In tenths of a column of a board seven wide: 0, 10, 20 and 30 on 7x6.
        let offset = (2 * column.index()).abs_diff(width - 1) * 35 / width;
        let against_noise = usize::from(self.noise.unsigned_abs()) * offset * offset / 600;
        // The middle three columns are spared this part, so that quiet levels still vary.
        let against_estimates = 3 * offset.saturating_sub(12);
        let full = against_noise + against_estimates;
        (full * (opening - position.move_count()) / opening) as Value
    }

    pub(super) fn think(
        &self,
        position: &Position,
        limits: &Limits,
        rng: &mut Rng,
    ) -> Result<Thinking<Choice>, StrategyError> {
        let size = position.size();
        let is_attentive = rng.u8(..100) < self.attention;
        let noise = size
            .columns_from_center()
            .map(|column| (column, rng.i16(0..=self.noise) - self.edge_penalty(position, column)));
        if !is_attentive {
            return choose_without_search(position, noise).map(Thinking::finished);
        }
        let depth = limits.depth().map_or(self.depth, |limit| limit.min(self.depth));
        let lookahead =
            Lookahead::new(Heuristic, position, noise, depth).ok_or(StrategyError::GameOver)?;
        if lookahead.columns().len() == 1 {
            return Ok(Thinking::finished(lookahead.choice()));
        }
        Ok(lookahead.think(&limits.clone().at_most(self.nodes)))
    }
}

/// The move with the best estimate plus noise. It is blind to wins in one, for either side.
fn choose_without_search(
    position: &Position,
    noise: impl Iterator<Item = (Column, Value)>,
) -> Result<Choice, StrategyError> {
    // An unnoticed win looks like a move that changes nothing.
    let estimate = |column| {
        let after = position.after(column);
        after.map_or_else(|_| Heuristic.evaluate(position), |next| -Heuristic.evaluate(&next))
    };
    let legal = noise.filter(|&(column, _)| position.can_play(column));
    let best = legal.max_by_key(|&(column, noise)| estimate(column) + noise);
    best.map(|(column, _)| Choice::new(column)).ok_or(StrategyError::GameOver)
}
