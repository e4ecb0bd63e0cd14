//! A step of a lesson on a table.

use connect4_rules::{Column, Game, Size};
use connect4_session::Exercise;
use wasm_bindgen::prelude::*;

use super::table::Table;
use crate::boundary::{Refusable, Refused};

#[wasm_bindgen]
impl Table {
    /// Turns to the position after `moves`. Without `answers`, nothing is asked. All columns
    /// count from 1, as in the words of a lesson.
    #[wasm_bindgen(js_name = openLesson)]
    pub fn open_lesson(
        &mut self,
        moves: &str,
        answers: Vec<usize>,
        decoy: Option<usize>,
        is_played_out: bool,
    ) -> Refusable {
        let start = Game::from_moves(Size::STANDARD, moves).map_err(Refused::because)?;
        let column = |number: usize| Column::new(number - 1);
        let (answers, decoy) = (answers.into_iter().map(column).collect(), decoy.map(column));
        let exercise = self.exercise.insert(Exercise { start, answers, decoy, is_played_out });
        exercise.begin(&mut self.controller);
        Ok(())
    }

    /// Gives another try at the exercise.
    #[wasm_bindgen(js_name = tryAgain)]
    pub fn try_again(&mut self) {
        if let Some(exercise) = &self.exercise {
            exercise.try_again(&mut self.controller);
        }
    }
}
