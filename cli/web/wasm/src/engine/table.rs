//! The page's side of a game. Every call returns at once.

use std::time::Duration;

use connect4_messages::{Message, list, message};
use connect4_records::{Ending, SavedGame};
use connect4_rules::{Column, Game, Preset};
use connect4_session::{
    Clock, Controller, Event, Exercise, Pace, PlayedMove, Players, Session, Sides, Tally, Task,
    TaskResult, Timeline, phrases,
};
use wasm_bindgen::prelude::*;

use super::views::table::TableView;
use crate::boundary::{Refusable, Refused, from_js, parse, parse_board, progress_of, to_js};
use crate::wire;

/// A game with its variations, its players and all that has been worked out about it.
#[wasm_bindgen]
#[derive(Debug)]
pub struct Table {
    pub(super) controller: Controller,
    /// It is set while the table shows one.
    pub(super) exercise: Option<Exercise>,
    /// What the worker was last told to think about.
    assigned: Option<Task>,
}

#[wasm_bindgen]
impl Table {
    /// An empty standard board, with the default players.
    #[wasm_bindgen(constructor)]
    pub fn new() -> Table {
        let session = Session::new(Players::new(None, None), Timeline::new(Game::default()));
        let controller = Controller::new(session, Pace::Animated);
        let mut table = Table { controller, exercise: None, assigned: None };
        table.set_watched(false);
        table
    }

    /// All that a screen shows of the game.
    #[wasm_bindgen(unchecked_return_type = "views.TableView")]
    pub fn view(&self) -> JsValue {
        to_js(&TableView::new(&self.controller, self.exercise.as_ref()))
    }

    /// The game as a saved game, which the terminal opens too.
    pub fn saved(&self) -> String {
        self.controller.session().to_saved().to_string()
    }

    /// Turns to a saved game, with the players that it names and no clock.
    pub fn load(&mut self, saved: &str) -> Refusable {
        self.controller.load(&parse(saved)?).map_err(Refused::because)?;
        self.controller.set_clock(None);
        Ok(())
    }

    /// As `load`, but goes on from a `Tally` and any `Clock`.
    pub fn resume(&mut self, saved: &str, tally: JsValue, clock: JsValue) -> Refusable {
        let (tally, clock): (Tally, Option<Clock>) = (from_js(tally)?, from_js(clock)?);
        self.load(saved)?;
        self.controller.set_tally(tally);
        self.controller.set_clock(clock);
        Ok(())
    }

    /// Begins a game on a `board`: a preset's name, or a size such as `9x6c5` or `popout:7x6`. A player is `human`, or
    /// a strategy such as `level:4`. The tally goes on if the players are the same.
    #[wasm_bindgen(js_name = newGame)]
    pub fn new_game(
        &mut self,
        red: &str,
        yellow: &str,
        board: &str,
        opening: Option<String>,
        clock: Option<String>,
    ) -> Refusable {
        let game = Preset::named(board).map_or_else(|| parse_board(board), |it| Ok(it.game()))?;
        let opening = opening.as_deref().map(parse).transpose()?;
        let saved = SavedGame::new(game).with_players(red, yellow).with_opening(opening, false);
        let clock = clock.as_deref().map(parse).transpose()?.map(Clock::new);
        self.controller.load(&saved).map_err(Refused::because)?;
        self.controller.set_clock(clock);
        Ok(())
    }

    /// Hands the game to other players. If it has ended, they begin another.
    #[wasm_bindgen(js_name = setPlayers)]
    pub fn set_players(&mut self, red: &str, yellow: &str) -> Refusable {
        let players = Players { red: parse(red)?, yellow: parse(yellow)? };
        self.controller.hand_over(players);
        Ok(())
    }

    /// Takes the user's rating from the `entries` of their progress.
    #[wasm_bindgen(js_name = setProgress)]
    pub fn set_progress(&mut self, entries: Vec<String>) -> Refusable {
        self.controller.set_rating(progress_of(&entries)?.rating());
        Ok(())
    }

    /// What the user has done since the last call, as entries without their time.
    #[wasm_bindgen(js_name = takeDeeds)]
    pub fn take_deeds(&mut self) -> Vec<String> {
        self.controller.take_deeds().iter().map(ToString::to_string).collect()
    }

    /// Begins the next game, which the other colour starts.
    pub fn rematch(&mut self) {
        self.controller.rematch();
    }

    /// Plays the user's move, and says so. In PopOut the numbers go on past the columns.
    #[wasm_bindgen(js_name = play, unchecked_return_type = "views.Message")]
    pub fn play_for_page(&mut self, column: usize) -> Refusable<JsValue> {
        Ok(to_js(&self.play(column)?))
    }

    /// Takes the other colour in place of the move after an opening, and says so.
    #[wasm_bindgen(unchecked_return_type = "views.Message")]
    pub fn swap(&mut self) -> Refusable<JsValue> {
        self.controller.swap()?;
        Ok(to_js(&phrases::swapped(self.controller.session())))
    }

    /// Gives the game up, for the player who is to act.
    pub fn resign(&mut self) -> Refusable {
        let loser = self.controller.session().seat();
        self.controller.end(Ending::Resigned(loser)).map_err(Refused::from)
    }

    /// Takes back a move, and the computer's with it.
    pub fn undo(&mut self) -> Refusable {
        self.controller.undo().map_err(Refused::from)
    }

    /// Puts back what one `undo` took.
    pub fn redo(&mut self) -> Refusable {
        self.controller.redo().map_err(Refused::from)
    }

    /// Shows the first `ply` moves of the line on the board, or all if it has fewer.
    #[wasm_bindgen(js_name = goTo)]
    pub fn go_to(&mut self, ply: usize) {
        self.controller.go_to(ply);
    }

    /// Shows the end of the main line or of a variation.
    #[wasm_bindgen(js_name = goToLine)]
    pub fn go_to_line(&mut self, index: usize) -> Refusable {
        self.controller.go_to_line(index).map_err(Refused::from)
    }

    /// Makes the line on the board the main line, and says so.
    #[wasm_bindgen(unchecked_return_type = "views.Message")]
    pub fn promote(&mut self) -> Refusable<JsValue> {
        Ok(to_js(&message!("line-promoted", line = self.controller.promote()?)))
    }

    /// Pauses the computer on its turn, or lets it play on.
    #[wasm_bindgen(js_name = setPaused)]
    pub fn set_paused(&mut self, is_paused: bool) -> Refusable {
        self.controller.set_paused(is_paused).map_err(Refused::from)
    }

    /// Asks for the next stage of a hint.
    pub fn hint(&mut self) {
        self.controller.request_hint();
    }

    /// Turns the analysis of each position, with its best line, on or off.
    #[wasm_bindgen(js_name = setAnalysisOn)]
    pub fn set_analysis_on(&mut self, is_on: bool) {
        self.controller.is_analysis_on = is_on;
        self.controller.is_best_line_on = is_on;
    }

    /// Sets the time, which may count from any fixed moment. That can end a game with a clock.
    #[wasm_bindgen(js_name = setTime)]
    pub fn set_time(&mut self, milliseconds: f64) {
        self.controller.now = Duration::from_millis(milliseconds as u64);
        self.controller.check_clock();
    }

    /// Says whether the game can be seen. Its clock runs only then.
    #[wasm_bindgen(js_name = setWatched)]
    pub fn set_watched(&mut self, is_watched: bool) {
        self.controller.set_excused(Sides::from_fn(|_| !is_watched));
    }

    /// Plays the computer's move if it is ready and its time has come, and says what happened.
    #[wasm_bindgen(js_name = playDueMove, unchecked_return_type = "views.Message | null")]
    pub fn play_due_move_for_page(&mut self) -> JsValue {
        to_js(&self.play_due_move())
    }

    /// The task for `SiteThinker.start`, unless the worker has been told it already.
    #[wasm_bindgen(js_name = nextTask)]
    pub fn next_task(&mut self) -> Option<Vec<u8>> {
        let wanted = self.controller.wanted_task();
        (wanted != self.assigned).then(|| {
            self.assigned = wanted;
            wire::encode(&self.assigned)
        })
    }

    /// Notes that the worker is no longer busy with this table's task.
    #[wasm_bindgen(js_name = forgetTask)]
    pub fn forget_task(&mut self) {
        self.assigned = None;
    }

    /// Chooses a level's move in the page, for as long as there is no worker to do it.
    #[wasm_bindgen(js_name = standIn)]
    pub fn stand_in(&mut self, seed: u32) {
        if let Some(task) = self.controller.wanted_task()
            && let Some(result) = task.without_solver(seed.into())
        {
            self.controller.receive(&task, result);
        }
    }

    /// Takes in a `SiteThinker.result`. One for a position that has gone is dropped.
    pub fn receive(&mut self, result: &[u8]) {
        let (task, result): (Task, TaskResult) = wire::decode(result);
        self.controller.receive(&task, result);
    }
}

// The tests call these, as they run without JavaScript.
impl Table {
    pub(super) fn play(&mut self, column: usize) -> Refusable<Message> {
        let game = self.controller.session().game();
        let chosen = game.rules().move_at(game.size(), column);
        Ok(announce(match &self.exercise {
            Some(exercise) => exercise.play(&mut self.controller, Column::new(column))?,
            None => self.controller.play(chosen)?,
        }))
    }

    pub(super) fn play_due_move(&mut self) -> Option<Message> {
        match self.controller.play_due_move()? {
            Event::Moved(played) => Some(announce(played)),
            Event::Swapped => Some(phrases::swapped(self.controller.session())),
            Event::Forfeited => self.controller.session().ending_notice(),
            Event::Refused(refusal) => Some(refusal.message()),
            Event::Hint => None,
        }
    }
}

fn announce(played: PlayedMove) -> Message {
    let change = played.line_change.map(phrases::line_change);
    list::sentences([phrases::played(&played)].into_iter().chain(change))
}
