//! A Monte Carlo bot behind [`Strategy`], matched against level 5.
//!
//! Run it with `cargo run --release -p connect4-ai --example monte_carlo`.

use std::error::Error;

use connect4_ai::{
    Choice, Column, Level, Limits, Match, Position, Random, Size, Solver, Strategy, StrategyError,
    Verdict,
};

const PLAYOUTS: usize = 200;

/// Plays the column after which random play goes best.
struct MonteCarlo(Random);

impl MonteCarlo {
    /// How one game ends for the side that plays `column`. Both sides take a win, or play at random.
    fn playout(&mut self, position: &Position, column: Column) -> Verdict {
        // A position holds no line, so a legal move that it refuses is a win.
        let Ok(next) = position.after(column) else { return Verdict::Win };
        if next.can_win_next() {
            return Verdict::Loss;
        }
        match self.0.choose(&next, &Limits::none()) {
            Ok(reply) => -self.playout(&next, reply.column()),
            Err(_) => Verdict::Draw,
        }
    }
}

impl Strategy for MonteCarlo {
    fn choose(&mut self, position: &Position, _: &Limits) -> Result<Choice, StrategyError> {
        let best = position.legal_moves().max_by_key(|&column| {
            (0..PLAYOUTS).map(|_| i32::from(self.playout(position, column).value())).sum::<i32>()
        });
        best.map(Choice::new).ok_or(StrategyError::GameOver)
    }
}

fn main() -> Result<(), Box<dyn Error>> {
    let (games, seed) = (100, 1);
    let mut bot = MonteCarlo(Random::new(seed));
    let mut level = Level::new(5, Solver::new(), seed)?;
    let tally = Match::new(Size::STANDARD, games, seed).play(&mut bot, &mut level, &Limits::none());
    println!("Monte Carlo against level 5: {tally}");
    Ok(())
}
