use std::ops::Range;

use connect4_lookahead::{Evaluator, Heuristic, Lookahead, Search, value::Value};
use connect4_rules::{Column, Position, Size};
use connect4_solver::reach;
use fastrand::Rng;
use itertools::Itertools;

use crate::{Choice, Limits, Negamax, Solver, StrategyError, Thinking, negamax::guided};

/// How a level thinks.
#[derive(Clone, Copy, Debug)]
struct Skill {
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
    fn edge_penalty(&self, position: &Position, column: Column) -> Value {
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
}

/// The nodes of the highest level where it plays by the network. They vary, so that its games do.
const NETWORK_NODES: Range<u64> = 150_000..300_000;

/// From level 1. The last row serves the highest level where it has neither a proof nor a network.
const SKILLS: [Skill; Level::HIGHEST as usize] = [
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

/// An opponent of graded strength, from 1, which a child can beat, to 10, which is perfect on 7x6.
///
/// A level overlooks what lies deeper than it looks, and adds noise to its estimates of the rest.
/// Levels 1 and 2 are careless. From level 3 up it never misses a win or a block in one, and opens
/// near the centre. Its effort is counted in plies and nodes, so a seed repeats its moves on any
/// machine, unless limits cut it short.
///
/// ```
/// use connect4_strategies::{Level, Limits, Position, Size, Solver, Strategy};
///
/// let mut opponent = Level::new(Level::DEFAULT, Solver::new(), 7)?;
/// let position = Position::from_moves(Size::STANDARD, "12121")?;
/// assert_eq!(opponent.choose(&position, &Limits::none())?.column().number(), 1);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug)]
pub struct Level {
    number: u8,
    negamax: Negamax,
    rng: Rng,
}

/// A number that names no [`Level`].
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("the levels are {} to {}", Level::LOWEST, Level::HIGHEST)]
#[non_exhaustive]
pub struct LevelError;

impl Level {
    /// The number of the weakest level.
    pub const LOWEST: u8 = 1;
    /// The number of the strongest level that is careless: it misses wins and blocks in one.
    pub const LAST_CARELESS: u8 = 2;
    /// The number of a level that a careful beginner can beat.
    pub const DEFAULT: u8 = 4;
    /// The number of the strongest level.
    pub const HIGHEST: u8 = 10;

    /// The level of this `number`, whose moves `seed` repeats. Only the highest uses `solver`.
    ///
    /// # Errors
    /// If there is no such level.
    pub fn new(number: u8, solver: Solver, seed: u64) -> Result<Level, LevelError> {
        if !(Level::LOWEST..=Level::HIGHEST).contains(&number) {
            return Err(LevelError);
        }
        Ok(Level { number, negamax: Negamax::new(solver), rng: Rng::with_seed(seed) })
    }

    /// Its number.
    pub const fn number(&self) -> u8 {
        self.number
    }

    /// Draws all the random numbers of the turn before any search, so that the way in which the
    /// search is cut into steps cannot change them.
    fn think(
        &mut self,
        position: &Position,
        limits: &Limits,
    ) -> Result<Thinking<Choice>, StrategyError> {
        let (size, skill) = (position.size(), SKILLS[usize::from(self.number - Level::LOWEST)]);
        if self.number == Level::HIGHEST && (size == Size::STANDARD || reach::is_quick(position)) {
            // Among equal moves it too prefers the middle in the opening.
            let shuffled = size.columns().sorted_by_cached_key(|&column| {
                (skill.edge_penalty(position, column) / 10, self.rng.u32(..))
            });
            return self.negamax.think_among(position, shuffled, limits);
        }
        // Threads race, so a seed would not repeat their move.
        let network = (self.number == Level::HIGHEST && limits.depth().is_none())
            .then(|| guided(&self.negamax.solver().with_threads(1), position));
        if let Some(search) = network.flatten() {
            return Ok(search.think(&limits.clone().at_most(self.rng.u64(NETWORK_NODES))));
        }
        let is_attentive = self.rng.u8(..100) < skill.attention;
        let noise = size.columns_from_center().map(|column| {
            (column, self.rng.i16(0..=skill.noise) - skill.edge_penalty(position, column))
        });
        if !is_attentive {
            return choose_without_search(position, noise).map(Thinking::finished);
        }
        let depth = limits.depth().map_or(skill.depth, |limit| limit.min(skill.depth));
        let lookahead =
            Lookahead::new(Heuristic, position, noise, depth).ok_or(StrategyError::GameOver)?;
        if lookahead.columns().len() == 1 {
            return Ok(Thinking::finished(lookahead.choice()));
        }
        Ok(lookahead.think(&limits.clone().at_most(skill.nodes)))
    }
}

strategy_from_think!(Level);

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
