//! Puzzles. Making one and judging a try both take a search, so the trainer lives in the worker, and
//! the page gets only its view.

#[cfg(test)]
mod tests;
pub(crate) mod view;

use std::collections::VecDeque;

use connect4_coach::puzzle::{Difficulty, Puzzle, Puzzles};
use connect4_messages::message;
use connect4_records::SavedGame;
use connect4_rules::{Column, Game};
use connect4_session::{
    puzzle::{Phase, STEP_NODES, Trainer},
    words::excerpt,
};
use wasm_bindgen::prelude::*;

use super::SiteThinker;
use crate::boundary::{Refusable, Refused, parse};

/// Sets puzzles and judges the tries at them. A request that does not fit the moment does nothing.
#[wasm_bindgen]
#[derive(Debug)]
pub struct SiteTrainer {
    trainer: Trainer,
    /// What the board shows until there is a puzzle.
    waiting: Game,
    /// Whether the one puzzle of a given position was asked for.
    is_given: bool,
    /// The user's moves of an earlier visit that are still to be played again.
    to_replay: VecDeque<Column>,
}

#[wasm_bindgen]
impl SiteTrainer {
    /// Begins to make puzzles. An empty `difficulty` or `theme` allows any.
    pub fn seek(
        engine: &SiteThinker,
        size: &str,
        difficulty: &str,
        theme: &str,
        seed: u32,
    ) -> Refusable<SiteTrainer> {
        let size = parse(size)?;
        let mut puzzles = Puzzles::new(&engine.solver, size, seed.into());
        if !difficulty.is_empty() {
            let found = Difficulty::ALL.iter().copied().find(|known| known.name() == difficulty);
            let unknown = message!("site-no-such-difficulty", name = excerpt(difficulty, 40));
            puzzles = puzzles.preferring(found.ok_or(Refused(unknown))?);
        }
        if !theme.is_empty() {
            let found = Puzzle::themes().find(|known| known.name() == theme);
            let unknown = message!("site-no-such-theme", name = excerpt(theme, 40));
            puzzles = puzzles.with_theme(found.ok_or(Refused(unknown))?);
        }
        let trainer = Trainer::new(&engine.solver, puzzles, None);
        let (waiting, to_replay) = (Game::new(size), VecDeque::new());
        Ok(SiteTrainer { trainer, waiting, is_given: false, to_replay })
    }

    /// Sets the puzzle of the day, at `now` seconds since 1970.
    pub fn daily(engine: &SiteThinker, now: f64) -> SiteTrainer {
        let trainer =
            Trainer::new(&engine.solver, Puzzles::of_day(&engine.solver, now as u64), Some(1));
        SiteTrainer {
            trainer,
            waiting: Game::default(),
            is_given: true,
            to_replay: VecDeque::new(),
        }
    }

    /// Sets the puzzle at the end of a saved game, and plays the user's `moves` while they are right.
    pub fn open(engine: &SiteThinker, saved: &str, moves: Vec<usize>) -> Refusable<SiteTrainer> {
        let waiting = parse::<SavedGame>(saved)?.game().clone();
        let puzzles = Puzzles::at(&engine.solver, waiting.clone());
        let trainer = Trainer::new(&engine.solver, puzzles, Some(1));
        let to_replay = moves.into_iter().map(Column::new).collect();
        Ok(SiteTrainer { trainer, waiting, is_given: true, to_replay })
    }

    /// Thinks for a moment, and returns whether there is more to do.
    pub fn step(&mut self) -> bool {
        if self.trainer.is_busy() {
            self.trainer.step(STEP_NODES);
        } else if let Some(column) = self.to_replay.pop_front()
            && self.trainer.play(column).is_err()
        {
            self.to_replay.clear();
        }
        self.is_busy()
    }

    /// Tries a column.
    pub fn play(&mut self, column: usize) {
        if self.phase() == Some(Phase::ToMove) {
            // The page offers only the open columns, and the view shows what came of the try.
            let _ = self.trainer.play(Column::new(column));
        }
    }

    /// Asks for the next stage of a hint.
    pub fn hint(&mut self) {
        self.trainer.hint();
    }

    /// Shows the next move of a refutation.
    pub fn forward(&mut self) {
        self.trainer.forward();
    }

    /// Takes a move of a refutation off the board.
    pub fn back(&mut self) {
        self.trainer.back();
    }

    /// Takes back a wrong try.
    pub fn retry(&mut self) {
        self.trainer.retry();
    }

    /// Leaves the puzzle for the next one that `seek` makes.
    pub fn next(&mut self) {
        self.trainer.next_puzzle();
    }

    fn is_busy(&self) -> bool {
        self.trainer.is_busy() || !self.to_replay.is_empty()
    }

    /// How the puzzle stands, once it is ready to be shown.
    fn phase(&self) -> Option<Phase> {
        self.trainer.phase().filter(|_| self.to_replay.is_empty())
    }
}
