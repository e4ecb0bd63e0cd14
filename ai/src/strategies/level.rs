use connect4_rules::{Column, Position, Size};
use fastrand::Rng;
use itertools::Itertools;

use super::{
    Negamax,
    lookahead::{Lookahead, Value, evaluate},
    reach,
};
use crate::{Choice, Limits, Solver, Strategy, StrategyError};

/// How a level thinks.
#[derive(Clone, Copy, Debug)]
struct Skill {
    /// The chance, in percent, that it looks ahead at all before a move.
    attention: u8,
    /// How many plies it looks ahead.
    depth: usize,
    /// The most that a whim adds to the estimate of a move. No whim outweighs a proved result.
    whim: Value,
    /// Keeps wide boards, where the depth costs more, as prompt as narrow ones.
    nodes: u64,
}

/// From level 1. The last row serves the highest level where the solver would be slow.
const SKILLS: [Skill; Level::HIGHEST as usize] = [
    Skill { attention: 25, depth: 1, whim: 300, nodes: 200_000 },
    Skill { attention: 70, depth: 1, whim: 200, nodes: 200_000 },
    Skill { attention: 100, depth: 1, whim: 200, nodes: 200_000 },
    Skill { attention: 100, depth: 2, whim: 120, nodes: 200_000 },
    Skill { attention: 100, depth: 3, whim: 70, nodes: 200_000 },
    Skill { attention: 100, depth: 4, whim: 40, nodes: 200_000 },
    Skill { attention: 100, depth: 6, whim: 28, nodes: 200_000 },
    Skill { attention: 100, depth: 8, whim: 14, nodes: 200_000 },
    Skill { attention: 100, depth: 11, whim: 4, nodes: 200_000 },
    Skill { attention: 100, depth: usize::MAX, whim: 2, nodes: 2_000_000 },
];

/// An opponent of graded strength, from 1, which a child can beat, to 10, which is perfect on 7x6.
///
/// A level overlooks what lies deeper than it looks, and has whims among the moves that seem safe.
/// From level 3 up it never misses a win or a block in one. Its effort is counted in plies and
/// nodes, so a seed repeats its moves on any machine, unless limits cut it short.
///
/// ```
/// use connect4_ai::{Level, Limits, Position, Size, Solver, Strategy};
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
}

impl Strategy for Level {
    fn choose(&mut self, position: &Position, limits: &Limits) -> Result<Choice, StrategyError> {
        let (size, skill) = (position.size(), SKILLS[usize::from(self.number - Level::LOWEST)]);
        if self.number == Level::HIGHEST && (size == Size::STANDARD || reach::is_quick(position)) {
            let columns = size.columns().sorted_by_cached_key(|_| self.rng.u32(..));
            return self.negamax.choose_among(position, columns, limits);
        }
        let is_attentive = self.rng.u8(..100) < skill.attention;
        let whims = size.columns_from_center().map(|column| (column, self.rng.i16(0..=skill.whim)));
        if !is_attentive {
            return glance(position, whims);
        }
        let depth = limits.depth().map_or(skill.depth, |limit| limit.min(skill.depth));
        let mut lookahead = Lookahead::new(position, whims, depth)?;
        if lookahead.columns().len() > 1 {
            lookahead.deepen(&reach::capped(limits.clone(), skill.nodes));
        }
        Ok(lookahead.choice())
    }
}

/// The move that looks best at a glance, which is blind to wins in one for either side.
fn glance(
    position: &Position,
    whims: impl Iterator<Item = (Column, Value)>,
) -> Result<Choice, StrategyError> {
    // An unnoticed win looks like a move that changes nothing.
    let appeal = |column| {
        position.after(column).map_or_else(|_| evaluate(position), |next| -evaluate(&next))
    };
    let legal = whims.filter(|&(column, _)| position.can_play(column));
    let best = legal.max_by_key(|&(column, whim)| appeal(column) + whim);
    best.map(|(column, _)| Choice::new(column)).ok_or(StrategyError::GameOver)
}
