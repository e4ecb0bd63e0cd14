//! The review of a game, and another try at one of its moves.

#[cfg(test)]
mod tests;

use connect4_records::SavedGame;
use connect4_session::Players;
use wasm_bindgen::prelude::*;

use super::table::Table;
use crate::boundary::{Refusable, Refused, parse};

#[wasm_bindgen]
impl Table {
    /// Turns to the line that a saved game shows, and begins to review it.
    pub fn review(&mut self, saved: &str) -> Refusable {
        let saved: SavedGame = parse(saved)?;
        // The players only decide whose lessons are shown, so unknown ones are no obstacle.
        let [red, yellow] = match Players::of_saved(&saved) {
            Ok(Some(Players { red, yellow })) => [red.to_string(), yellow.to_string()],
            _ => ["human", "human"].map(String::from),
        };
        let line = shown_line(&saved).with_players(&red, &yellow);
        self.controller.load(&line).map_err(Refused::because)?;
        self.controller.open_review().map_err(Refused::from)
    }

    /// Begins the review afresh. The solver remembers its proofs, so it may get further this time.
    #[wasm_bindgen(js_name = reviewAgain)]
    pub fn review_again(&mut self) -> Refusable {
        let (saved, ply) = (self.saved(), self.controller.session().timeline.ply());
        *self = Table::new();
        self.review(&saved).map(|()| self.go_to(ply))
    }

    /// Shows the first `step` moves of the line of the mistake that the review is at.
    #[wasm_bindgen(js_name = showLine)]
    pub fn show_line(&mut self, step: usize) -> Refusable {
        let shown = self.controller.walkthrough().map_or(0, |line| line.step());
        let moves = isize::try_from(step).unwrap_or(isize::MAX) - shown as isize;
        self.controller.step_walkthrough(moves).map_err(Refused::from)
    }

    /// Turns to the line that a saved game shows, just before the move of this index. Each move that
    /// is then tried is judged.
    pub fn retry(&mut self, saved: &str, index: usize) -> Refusable {
        self.controller.study(&shown_line(&parse(saved)?));
        self.controller.retry(index).map_err(Refused::from)
    }
}

fn shown_line(saved: &SavedGame) -> SavedGame {
    SavedGame::new(saved.lines()[saved.shown_line()].clone())
        .with_opening(saved.opening(), saved.is_swapped())
        .with_ending(saved.ending().filter(|_| saved.shown_line() == 0))
}
