//! A puzzle in progress, as the site shows it.

use connect4_messages::{Message, message};
use connect4_records::SavedGame;
use connect4_session::{
    ColumnNumber, FROM_ZERO, HintStage, Marks,
    puzzle::{Attempt, Phase, wording},
    words::side,
};
use serde::Serialize;
use wasm_bindgen::prelude::*;

use super::SiteTrainer;
use crate::themes::ThemeView;
use crate::{board::BoardView, boundary::to_js};

/// All that the screen shows of the puzzle in hand.
#[derive(Debug, Serialize)]
#[serde(rename_all = "camelCase")]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct TrainerView {
    #[cfg_attr(
        test,
        ts(type = r#""seeking" | "toMove" | "judging" | "refuted" | "solved" | "ended""#)
    )]
    phase: &'static str,
    /// What is happening, such as "Not that one".
    headline: Message,
    /// The sentences about the latest request.
    remarks: Vec<Message>,
    board: BoardView,
    /// The columns that the user may play now.
    playable: Vec<ColumnNumber<FROM_ZERO>>,
    /// What a hint would give now, if there is more to give.
    #[cfg_attr(test, ts(type = r#""idea" | "column" | null"#))]
    next_hint: Option<&'static str>,
    hinted_column: Option<ColumnNumber<FROM_ZERO>>,
    /// Whether the refutation on the board has a move before this one, and a move after it.
    can_go_back: bool,
    can_go_forward: bool,
    /// There is none while the next is sought.
    puzzle: Option<PuzzleView>,
}

/// A puzzle, and what the user has made of it.
#[derive(Debug, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct PuzzleView {
    /// The game up to the puzzle, as a saved game. `SiteTrainer.open` takes it.
    start: String,
    /// "Red to play and win".
    goal: Message,
    #[cfg_attr(test, ts(as = "connect4_session::typescript::Side"))]
    side: &'static str,
    #[cfg_attr(test, ts(as = "connect4_session::typescript::Difficulty"))]
    difficulty: &'static str,
    /// "Rated 1200".
    rating: Message,
    /// What it adds to the user's progress, once that is settled.
    deed: Option<String>,
    theme: ThemeView,
    /// The user's moves that have been accepted.
    moves: Vec<ColumnNumber<FROM_ZERO>>,
    /// Whether there has been no hint and no wrong try.
    unaided: bool,
    /// Why the first move is right.
    reason: Message,
    /// The board after that move, with the marks of the reason.
    solution: BoardView,
    /// The game on the board as a saved game, which is shown at the puzzle's position.
    saved: String,
}

#[wasm_bindgen]
impl SiteTrainer {
    /// All that the screen shows.
    #[wasm_bindgen(unchecked_return_type = "views.TrainerView")]
    pub fn view(&self) -> JsValue {
        to_js(&TrainerView::new(self))
    }
}

impl TrainerView {
    pub fn new(site: &SiteTrainer) -> TrainerView {
        let (trainer, phase) = (&site.trainer, site.phase());
        let shown = trainer.game().filter(|_| site.to_replay.is_empty());
        let game = shown.unwrap_or(&site.waiting);
        let (headline, remarks) = match (trainer.has_ended(), site.is_given) {
            (true, true) => (message!("site-no-puzzle"), vec![message!("site-no-puzzle-reason")]),
            (true, false) => (wording::headline(trainer), vec![message!("site-no-new-puzzle")]),
            (_, true) if phase.is_none() => (message!("site-setting-puzzle"), Vec::new()),
            _ => {
                let mut remarks = trainer.remarks().to_vec();
                // The trainer names the theme as the command line does.
                if let (Some(Phase::Solved), Some(puzzle), Some(last)) =
                    (trainer.phase(), trainer.puzzle(), remarks.last_mut())
                {
                    let theme = message!("site-theme-name", theme = puzzle.theme().name());
                    *last = wording::solved(puzzle, theme);
                }
                (wording::headline(trainer), remarks)
            }
        };
        let attempt = trainer.current();
        let hinted_column = attempt.and_then(|attempt| attempt.hinted_column);
        let has_more_to_give = !site.is_busy() && hinted_column.is_none();
        let next_hint = attempt.and_then(Attempt::next_hint).filter(|_| has_more_to_give);
        let playable = game.legal_moves().filter(|_| phase == Some(Phase::ToMove));
        TrainerView {
            phase: match phase {
                None if trainer.has_ended() => "ended",
                None => "seeking",
                Some(Phase::ToMove) => "toMove",
                Some(Phase::Judging) => "judging",
                Some(Phase::Refuted) => "refuted",
                Some(Phase::Solved) => "solved",
            },
            headline,
            remarks,
            board: BoardView::new(game, &phase.map(|_| trainer.marks()).unwrap_or_default()),
            playable: playable.map(ColumnNumber).collect(),
            next_hint: next_hint
                .map(|stage| if stage == HintStage::Idea { "idea" } else { "column" }),
            hinted_column: hinted_column.map(ColumnNumber),
            can_go_back: attempt.is_some_and(Attempt::can_go_back),
            can_go_forward: phase == Some(Phase::Refuted) && !game.is_over(),
            puzzle: phase.and(attempt).map(PuzzleView::new),
        }
    }
}

impl PuzzleView {
    fn new(attempt: &Attempt) -> PuzzleView {
        let Attempt { puzzle, game, .. } = attempt;
        let (start, reason) = (puzzle.game(), puzzle.explanation());
        let mut solution = start.clone();
        solution.play(puzzle.column()).expect("a puzzle's move is legal");
        let accepted = &game.moves()[start.moves().len()..attempt.accepted_ply()];
        PuzzleView {
            start: SavedGame::new(start.clone()).to_string(),
            goal: wording::goal(puzzle),
            side: side(start.to_move()),
            difficulty: puzzle.difficulty().name(),
            rating: wording::rating(puzzle),
            deed: attempt.deed().map(|deed| deed.to_string()),
            theme: ThemeView::new(puzzle.theme()),
            moves: accepted.iter().step_by(2).copied().map(ColumnNumber).collect(),
            unaided: attempt.is_unaided,
            reason: reason.text().clone(),
            solution: BoardView::new(&solution, &Marks::from(reason.marks())),
            saved: SavedGame::new(game.clone()).with_shown(start.moves().len()).to_string(),
        }
    }
}
