//! Positions from games, whose solves the guide is trained and judged on.

use anyhow::ensure;
use connect4_ai::{Level, Limits, Position, RandomPositions, Size, Solver};
use fastrand::Rng;
use itertools::Itertools;

/// The boards of the training, each as often as it is listed.
const SIZES: &str =
    "7x6 7x6 7x6 7x6 8x6 8x6 7x7 7x7 9x5 9x5 8x7 8x7 9x6 10x6 8x8 9x7 6x7 8x5 10x4 11x4 13x4 13x4";
/// None of them is wider.
pub const WIDTH: usize = 13;

pub struct Roots {
    sizes: Vec<Size>,
    solver: Solver,
    rng: Rng,
}

impl Roots {
    /// With no `sizes`, it draws on all the usual ones.
    pub fn new(mut sizes: Vec<Size>, seed: u64) -> anyhow::Result<Roots> {
        if sizes.is_empty() {
            sizes = SIZES.split(' ').map(str::parse).try_collect()?;
        }
        let fits = |size: &Size| size.width() <= WIDTH && size.connect() == 4;
        ensure!(
            sizes.iter().all(fits),
            "a board must have lines of four, and at most {WIDTH} columns"
        );
        Ok(Roots { sizes, solver: Solver::new(), rng: Rng::with_seed(seed) })
    }
}

impl Iterator for Roots {
    type Item = Position;

    fn next(&mut self) -> Option<Position> {
        let Roots { sizes, solver, rng } = self;
        let size = *rng.choice(&*sizes)?;
        // These leave about as many cells as the search can cope with.
        let discs = size.area().saturating_sub(rng.usize(32..=42)).max(2);
        let level = Level::new(rng.u8(4..=7), solver.clone(), rng.u64(..)).expect("it is a level");
        let games = RandomPositions::new(size, discs..=discs + 4, rng.u64(..));
        let mut games = games.played_by(level, rng.usize(2..=5), Limits::none());
        games.find_map(|game| game.ok()?.position()).or_else(|| self.next())
    }
}
