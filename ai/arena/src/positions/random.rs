//! Positions drawn from games.

use std::{collections::HashSet, iter, ops::RangeInclusive};

use connect4_rules::{Game, Position, Size};
use connect4_strategies::{Limits, Strategy, StrategyError};
use fastrand::Rng;

use super::is_trivial;

/// After this many games in a row with no new position, the sample ends.
const MAX_RANDOM_ATTEMPTS: u32 = 100_000;
/// The same for a strategy's games, which cost far more.
const MAX_STRATEGY_ATTEMPTS: u32 = 1000;

/// Distinct unfinished positions from seeded random play, each from a game of its own.
///
/// Each game draws its number of discs evenly from a range, and each move evenly from those that do
/// not end it. The iterator ends when many games in a row bring no new position. It remembers 8
/// bytes of each, unless it [allows repeats](RandomPositions::allow_repeats).
///
/// Random play leaves wins standing, so most of its late positions hold a win in one. For positions
/// like those of real games, use [`played_by`](RandomPositions::played_by) and
/// [`nontrivial`](RandomPositions::nontrivial).
///
/// ```
/// use connect4_strategies::Size;
/// use connect4_arena::RandomPositions;
///
/// for game in RandomPositions::new(Size::STANDARD, 8..=14, 1).take(100) {
///     assert!((8..=14).contains(&game.moves().len()) && !game.is_over());
/// }
/// ```
#[derive(Clone, Debug)]
#[must_use]
pub struct RandomPositions {
    size: Size,
    plies: RangeInclusive<usize>,
    rng: Rng,
    up_to_mirror: bool,
    nontrivial: bool,
    /// Fingerprints of the positions given so far. A collision only costs another game.
    seen: Option<HashSet<u64>>,
}

impl RandomPositions {
    /// Positions whose number of discs lies in `plies`. The same `seed` gives the same ones.
    pub fn new(size: Size, plies: RangeInclusive<usize>, seed: u64) -> RandomPositions {
        RandomPositions {
            size,
            plies: *plies.start()..=(size.area() - 1).min(*plies.end()),
            rng: Rng::with_seed(seed),
            up_to_mirror: false,
            nontrivial: false,
            seen: Some(HashSet::new()),
        }
    }

    /// Counts a position's mirror image as a repeat of it.
    pub fn up_to_mirror(self) -> RandomPositions {
        RandomPositions { up_to_mirror: true, ..self }
    }

    /// Leaves out the positions that take no thought: those in which the side to move can win at
    /// once, or has at most one move that does not lose at once.
    pub fn nontrivial(self) -> RandomPositions {
        RandomPositions { nontrivial: true, ..self }
    }

    /// Gives a position as often as play reaches it, and remembers nothing.
    pub fn allow_repeats(self) -> RandomPositions {
        RandomPositions { seen: None, ..self }
    }

    /// Draws from games that `strategy` plays against itself under `limits`, after `opening` random
    /// moves that make them differ. An item is an error if the strategy fails or moves illegally.
    pub fn played_by<S: Strategy>(
        mut self,
        mut strategy: S,
        opening: usize,
        limits: Limits,
    ) -> impl Iterator<Item = Result<Game, StrategyError>> {
        iter::from_fn(move || {
            (0..MAX_STRATEGY_ATTEMPTS).find_map(|_| {
                let ply = self.draw_ply()?;
                let opened = self.random_game(opening.min(ply))?;
                let game = play_on(opened, ply, &mut strategy, &limits);
                game.map(|game| self.accept(&game).then_some(game)).transpose()
            })
        })
    }

    fn draw_ply(&mut self) -> Option<usize> {
        // Not `usize`, whose draws differ between 32-bit and 64-bit machines.
        let plies = *self.plies.start() as u64..=*self.plies.end() as u64;
        (!plies.is_empty()).then(|| self.rng.u64(plies) as usize)
    }

    /// `None` if a position comes up in which every move wins.
    fn random_game(&mut self, ply: usize) -> Option<Game> {
        let mut game = Game::new(self.size);
        for _ in 0..ply {
            let position = game.position()?;
            let quiet = position.playable_cells() & !position.mover_threats();
            let pick = self.rng.u32(..quiet.len().max(1) as u32);
            game.play(quiet.iter().nth(pick as usize)?.column()).ok()?;
        }
        Some(game)
    }

    /// Whether `game` belongs in the sample. If so, it is remembered, so that it comes only once.
    fn accept(&mut self, game: &Game) -> bool {
        if self.nontrivial && is_trivial(game) {
            return false;
        }
        let Some(position) = game.position() else { return false };
        let Some(seen) = &mut self.seen else { return true };
        let twin = if self.up_to_mirror { position.mirrored() } else { position };
        seen.insert(fingerprint(&position).min(fingerprint(&twin)))
    }
}

/// The key itself, where that fits 64 bits.
fn fingerprint(position: &Position) -> u64 {
    let key = position.key();
    key as u64 ^ ((key >> 64) as u64).wrapping_mul(0x9e37_79b9_7f4a_7c15)
}

/// Lets `strategy` play both sides until `game` has `ply` discs or is over.
fn play_on(
    mut game: Game,
    ply: usize,
    strategy: &mut impl Strategy,
    limits: &Limits,
) -> Result<Game, StrategyError> {
    strategy.begin_game(&game)?;
    while game.moves().len() < ply && !game.is_over() {
        let choice = strategy.start_turn(&game, limits)?.finish();
        game.play(choice.column()).map_err(StrategyError::other)?;
    }
    Ok(game)
}

impl Iterator for RandomPositions {
    type Item = Game;

    fn next(&mut self) -> Option<Game> {
        (0..MAX_RANDOM_ATTEMPTS).find_map(|_| {
            let ply = self.draw_ply()?;
            self.random_game(ply).filter(|game| self.accept(game))
        })
    }
}
