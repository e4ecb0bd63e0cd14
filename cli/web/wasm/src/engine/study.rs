//! What the analysis board asks of a table beyond playing and stepping.

use connect4_records::SavedGame;
use connect4_rules::Game;
use connect4_session::Refusal;
use wasm_bindgen::prelude::*;

use super::table::Table;
use crate::boundary::{Refusable, parse};

#[wasm_bindgen]
impl Table {
    /// Turns to a saved game to look at, in which the user moves for both sides.
    pub fn study(&mut self, saved: &str) -> Refusable {
        parse(saved).map(|saved| self.look_at(&saved))
    }

    /// The line on the board up to its end, as a saved game without variations.
    #[wasm_bindgen(js_name = savedLine)]
    pub fn saved_line(&self) -> String {
        SavedGame::new(self.controller.session().timeline.line().clone()).to_string()
    }

    /// The moves on the board, as a saved game between these players.
    #[wasm_bindgen(js_name = savedPosition)]
    pub fn saved_position(&self, red: &str, yellow: &str) -> String {
        let game = self.controller.session().game().clone();
        SavedGame::new(game).with_players(red, yellow).to_string()
    }

    /// Deletes the last move on the board, with all that follows it in any line.
    #[wasm_bindgen(js_name = deleteMove)]
    pub fn delete_move(&mut self) -> Refusable {
        let timeline = &self.controller.session().timeline;
        let doomed = timeline.shown().moves();
        let (_, before) = doomed.split_last().ok_or(Refusal::NothingToUndo)?;
        let survives = |line: &&Game| !line.moves().starts_with(doomed);
        let mut lines: Vec<_> = timeline.lines().iter().filter(survives).cloned().collect();
        let leads_here = |line: &Game| line.moves().starts_with(before);
        // The moves before it stay, in the place of the first line that had them.
        let place = timeline.lines().iter().position(leads_here).unwrap_or(0).min(lines.len());
        let heir = match lines.iter().position(leads_here) {
            Some(index) => lines.remove(index),
            None => timeline.shown().rewound(before.len()),
        };
        lines.insert(place, heir);

        let mut variations = lines[1..].iter().map(Game::history);
        let saved =
            variations.try_fold(SavedGame::new(lines[0].clone()), SavedGame::with_variation);
        let saved = saved.expect("these lines were saved before");
        self.look_at(&saved.with_shown_line(place).with_shown(before.len()));
        Ok(())
    }

    /// Gives more time to an analysis that ran out of it.
    #[wasm_bindgen(js_name = thinkLonger)]
    pub fn think_longer(&mut self) {
        self.controller.resume_analysis();
    }

    fn look_at(&mut self, saved: &SavedGame) {
        self.controller.study(saved);
        // The place is stepped to and not taken back to, so another move begins a variation.
        self.controller.go_to(saved.shown());
    }
}

#[cfg(test)]
mod tests {
    use super::{
        super::tests::{engine, table, think, view},
        *,
    };

    fn study(lines: &str) -> Table {
        let mut table = Table::new();
        table.study(&format!("connect4 game 2\nsize 7x6\nstarter red\n{lines}")).unwrap();
        table
    }

    #[test]
    fn deleting_a_move_deletes_what_follows_it_and_nothing_else() {
        for (before, after) in [
            ("moves 4453\nshown 3", "moves 44"),
            ("moves 4453\nvariation 4452\nvariation 1\nshown 1", "moves 1\nshown 0"),
            ("moves 445\nvariation 1\nvariation 443", "moves 443\nvariation 1\nshown 2"),
            ("moves 445\nvariation 412\nshown-variation 1\nshown 2", "moves 445\nshown 1"),
            (
                "moves 445\nvariation 412\nvariation 7\nshown-variation 1",
                "moves 445\nvariation 41\nvariation 7\nshown-variation 1",
            ),
        ] {
            let mut table = study(before);
            table.delete_move().unwrap();
            assert_eq!(table.saved(), study(after).saved(), "{before}");
        }
        assert!(study("moves 4\nshown 0").delete_move().is_err());
    }

    #[test]
    fn another_move_in_the_middle_of_a_study_leaves_its_main_line() {
        let mut table = study("moves 4453\nshown 2");
        table.play(0).unwrap();
        assert!(table.saved().ends_with("moves 4453\nvariation 441\n"));
        table.delete_move().unwrap();
        table.play(1).unwrap();
        assert!(table.saved().ends_with("moves 4453\nvariation 442\n"));
    }

    #[test]
    fn a_review_takes_the_whole_line_and_a_game_only_the_moves_on_the_board() {
        let table = study("moves 445\nvariation 4123\nshown-variation 1\nshown 2");
        assert!(table.saved_line().ends_with("starter red\nmoves 4123\n"));
        let position = table.saved_position("human", "level:7");
        assert!(position.ends_with("red human\nyellow level:7\nmoves 41\n"));
    }

    #[test]
    fn the_columns_are_ranked_and_the_best_line_is_drawn() {
        let (mut table, mut engine) = (table("7x6", "445566"), engine());
        table.set_analysis_on(true);
        think(&mut table, &mut engine);
        let analysis = &view(&table)["analysis"];
        let rank = |column: usize| analysis["columns"][column]["rank"].as_i64().unwrap();
        assert!(rank(2) == rank(6) && rank(2) > rank(0));
        assert_eq!(analysis["bestLineMarks"][0]["cell"]["column"], analysis["bestLine"][0]);
        assert_eq!(analysis["bestLineComplete"], true);

        table.think_longer();
        assert_eq!(view(&table)["analysis"]["finished"], false);
        think(&mut table, &mut engine);
        assert_eq!(&view(&table)["analysis"], analysis);
    }
}
