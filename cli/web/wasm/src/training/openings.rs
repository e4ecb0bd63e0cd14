//! The drill and the explorer of the openings.

use connect4_messages::{Message, message};
use connect4_rules::{Column, Game, Size};
use connect4_session::{
    ColumnNumber, FROM_ZERO, Marks,
    openings::{Drill, Explored, ExploredMove, Stage},
};
use serde::Serialize;
use wasm_bindgen::prelude::*;

use crate::{
    board::BoardView,
    boundary::{Refusable, Refused, parse, progress_of, to_js},
};

/// A sitting at one side's repertoire.
#[wasm_bindgen]
#[derive(Debug)]
pub struct SiteDrill(Drill);

/// All that the screen shows of a drill.
#[derive(Debug, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct DrillView {
    #[cfg_attr(test, ts(type = r#""asking" | "told" | "lineDone" | "done""#))]
    stage: &'static str,
    headline: Message,
    counts: Message,
    remarks: Vec<Message>,
    board: BoardView,
    playable: Vec<ColumnNumber<FROM_ZERO>>,
    /// The column that the user has been told to play.
    told: Option<ColumnNumber<FROM_ZERO>>,
}

#[wasm_bindgen]
impl SiteDrill {
    #[wasm_bindgen(constructor)]
    pub fn new(side: &str, entries: Vec<String>, seed: u32, now: f64) -> Refusable<SiteDrill> {
        Ok(SiteDrill(Drill::new(parse(side)?, &progress_of(&entries)?, seed.into(), now as u64)))
    }

    pub fn play(&mut self, column: usize, now: f64) -> Refusable {
        Ok(self.0.play(Column::new(column), now as u64)?)
    }

    pub fn tell(&mut self, now: f64) {
        self.0.tell(now as u64);
    }

    #[wasm_bindgen(js_name = nextLine)]
    pub fn next_line(&mut self, now: f64) {
        self.0.next_line(now as u64);
    }

    /// The entries that are yet to be stored.
    #[wasm_bindgen(js_name = takeEntries)]
    pub fn take_entries(&mut self) -> Vec<String> {
        self.0.entries.drain(..).map(|entry| entry.to_string()).collect()
    }

    #[wasm_bindgen(unchecked_return_type = "views.DrillView")]
    pub fn view(&self, now: f64) -> JsValue {
        let drill = &self.0;
        let (stage, told) = match drill.stage {
            Stage::Asking => ("asking", None),
            Stage::Told(column) => ("told", Some(ColumnNumber(column))),
            Stage::LineDone => ("lineDone", None),
            Stage::Done => ("done", None),
        };
        let is_open = matches!(drill.stage, Stage::Asking | Stage::Told(_));
        to_js(&DrillView {
            stage,
            told,
            headline: drill.headline(),
            counts: drill.cards.counts(now as u64).message(),
            remarks: drill.remarks.clone(),
            board: BoardView::new(&drill.game, &Marks::default()),
            playable: drill.game.legal_moves().filter(|_| is_open).map(ColumnNumber).collect(),
        })
    }
}

/// A position in the explorer.
#[derive(Debug, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct ExplorerView {
    board: BoardView,
    advice: Message,
    /// Each legal move. There are none outside the repertoire.
    moves: Vec<ExploredMoveView>,
}

/// A move in the explorer.
#[derive(Debug, Serialize)]
#[serde(rename_all = "camelCase")]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct ExploredMoveView {
    column: ColumnNumber<FROM_ZERO>,
    #[cfg_attr(test, ts(as = "connect4_session::typescript::Verdict"))]
    verdict: String,
    result: Message,
    wrong_replies: usize,
    /// That it is the one to learn, or how often it is played, if the repertoire has it.
    role: Option<Message>,
}

/// The position after `moves`, in the repertoire of `side`.
#[wasm_bindgen(unchecked_return_type = "views.ExplorerView")]
pub fn explore(side: &str, moves: &str) -> Refusable<JsValue> {
    let game = Game::from_moves(Size::STANDARD, moves).map_err(Refused::because)?;
    let Explored { advice, moves } = Explored::of(parse(side)?, &game);
    let view = |ExploredMove { column, verdict, wrong_replies, role }| ExploredMoveView {
        column: ColumnNumber(column),
        verdict: verdict.to_string(),
        result: message!("verdict", verdict = verdict.to_string()),
        wrong_replies,
        role,
    };
    let board = BoardView::new(&game, &Marks::default());
    Ok(to_js(&ExplorerView { board, advice, moves: moves.into_iter().map(view).collect() }))
}
