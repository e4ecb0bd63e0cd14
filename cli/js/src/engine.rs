//! The solver, and the start of each kind of search.

use std::time::Duration;

use connect4_ai::{
    Book, Estimates, Limits, Network, Solver, StopToken, StrategyName, seed_for_move,
};
use connect4_coach::puzzle::{Difficulty, Puzzle, Puzzles};
use connect4_session::{
    Seed, Task, Thinker,
    memory::{DEFAULT_TABLE, solver_within},
    review::Reviewing,
};
use wasm_bindgen::prelude::*;

use crate::{
    boundary::{ErrorCode, Result, unpack},
    job::{Job, Search},
};

/// A solver. Times are in milliseconds, and games are packed.
#[wasm_bindgen]
#[derive(Debug)]
pub struct Engine {
    solver: Solver,
    /// The bytes of its table.
    #[wasm_bindgen(readonly)]
    pub memory: usize,
}

#[wasm_bindgen]
impl Engine {
    /// A solver with a table of at most `memory` bytes.
    #[wasm_bindgen(constructor)]
    pub fn new(memory: Option<f64>, book: Option<Vec<u8>>) -> Result<Engine> {
        let mut builder = Solver::builder_without_book().network(Network::standard());
        if let Some(bytes) = book {
            let unusable = |error| {
                ErrorCode::InvalidBook.error(format!("the opening book cannot be used: {error}"))
            };
            builder = builder.book(Book::from_bytes(bytes).map_err(unusable)?);
        }
        // No allocation in a 32-bit module can be larger than half of its addresses.
        let bytes = memory.map_or(DEFAULT_TABLE, |bytes| (bytes as usize).min(1 << 31));
        let (solver, memory) =
            solver_within(&builder, bytes).map_err(|it| ErrorCode::OutOfMemory.error(it))?;
        Ok(Engine { solver, memory })
    }

    /// Scores the position, or each of its `columns`.
    pub fn score(&self, game: &[u8], columns: bool, time: Option<f64>) -> Job {
        let (game, limits) = (unpack(game), limits(time));
        let search = match columns {
            true => Search::Analysis(self.solver.start_analysis(&game, &limits)),
            false => Search::Solution(self.solver.start_solve(&game, &limits)),
        };
        Job::new(game, search)
    }

    /// Estimates each column. Unless it `proves`, it leaves out the book and the exact solver.
    pub fn estimate(
        &self,
        game: &[u8],
        proves: bool,
        nodes: Option<f64>,
        time: Option<f64>,
    ) -> Result<Job> {
        let limits = nodes.into_iter().fold(limits(time), |it, nodes| it.with_nodes(nodes as u64));
        let game = unpack(game);
        game.rules()
            .require_standard("an estimate")
            .map_err(|it| ErrorCode::InvalidArgument.error(it))?;
        let thinking = Estimates::start_in(&game, &self.solver, &limits, proves);
        Ok(Job::new(game, Search::Estimates(thinking)))
    }

    /// Chooses a move, as the built-in `strategy` would.
    pub fn choose(&self, game: &[u8], strategy: &str, seed: f64, time: Option<f64>) -> Result<Job> {
        let game = unpack(game);
        let name: StrategyName =
            strategy.parse().map_err(|it| ErrorCode::InvalidArgument.error(it))?;
        name.check_rules(game.rules()).map_err(|it| ErrorCode::InvalidArgument.error(it))?;
        let seed = seed_for_move(seed as u64, &game);
        let mut player = name.build(&self.solver, seed).expect("the name has been parsed");
        let thinking = (!game.is_over()).then(|| player.start_turn(&game, &limits(time)));
        Ok(Job::new(
            game,
            Search::Choice(thinking.transpose().map_err(|it| ErrorCode::GameOver.error(it))?),
        ))
    }

    /// Suggests a move, and says why.
    pub fn hint(&self, game: &[u8], time: Option<f64>) -> Job {
        let game = unpack(game);
        // A hint makes no random choice.
        let thinker = Thinker::new(self.solver.clone(), Seed::Fresh(0));
        let work = thinker
            .with_time(time.and_then(duration))
            .start(Task::Hint(game.clone()), &StopToken::new());
        Job::new(game, Search::Hint(work.into()))
    }

    /// Reviews the game, with `time` for each move.
    pub fn review(&self, game: &[u8], time: Option<f64>) -> Job {
        let game = unpack(game);
        let reviewing =
            Reviewing::start(&game, &self.solver, time.and_then(duration), &StopToken::new());
        Job::new(game, Search::Review(reviewing.into()))
    }

    /// Makes puzzles on the board of `game`. Each time that the job finishes, it has another.
    pub fn puzzles(
        &self,
        game: &[u8],
        seed: f64,
        difficulty: Option<String>,
        theme: Option<String>,
    ) -> Result<Job> {
        let game = unpack(game);
        let mut puzzles = Puzzles::new(&self.solver, game.size(), seed as u64);
        if let Some(name) = difficulty {
            let all: Vec<_> = Difficulty::ALL.iter().map(|&value| (value.name(), value)).collect();
            puzzles = puzzles.with_difficulty(named("difficulty", &name, &all)?);
        }
        if let Some(name) = theme {
            let all: Vec<_> = Puzzle::themes().map(|value| (value.name(), value)).collect();
            puzzles = puzzles.with_theme(named("theme", &name, &all)?);
        }
        Ok(Job::new(game, Search::Puzzles(puzzles.into(), None)))
    }
}

/// The one of `values` whose name is `text`. `what` is the option that it was given for.
fn named<T: Copy>(what: &str, text: &str, values: &[(&str, T)]) -> Result<T> {
    values.iter().find(|(name, _)| *name == text).map(|&(_, value)| value).ok_or_else(|| {
        let names: Vec<_> = values.iter().map(|&(name, _)| name).collect();
        ErrorCode::InvalidArgument.error(format!("{what} must be one of {}", names.join(", ")))
    })
}

fn duration(milliseconds: f64) -> Option<Duration> {
    // Longer than anyone waits, and short enough that no deadline overflows.
    const LONGEST: f64 = 1e12;
    Duration::try_from_secs_f64(milliseconds.min(LONGEST) / 1000.0).ok()
}

fn limits(time: Option<f64>) -> Limits {
    time.and_then(duration).map_or_else(Limits::none, |time| Limits::none().with_time(time))
}

/// The number of the strongest level.
#[wasm_bindgen]
pub fn highest_level() -> u8 {
    connect4_ai::Level::HIGHEST
}
