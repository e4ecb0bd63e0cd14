//! The board editor's judge: whether some discs are a position, and if not, why.

use connect4_messages::{Message, message};
use connect4_records::SavedGame;
use connect4_rules::{Board, Cell, Cells, Color, Game, GameSetupError, Rules, SetupError};
use connect4_session::{CellAnswer, FROM_ZERO, words};
use serde::Serialize;
use wasm_bindgen::prelude::*;

use crate::boundary::{Refusable, Refused, parse, parse_board, to_js};

/// What the discs in the editor amount to.
#[derive(Debug, Serialize)]
#[serde(rename_all = "camelCase")]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct EditorView {
    /// The position as a saved game, unless it is impossible.
    saved: Option<String>,
    /// "Red to move", or why the position is impossible.
    text: Message,
    #[cfg_attr(test, ts(as = "connect4_session::typescript::Side"))]
    to_move: &'static str,
    /// Whether the counts leave the choice of the side to move.
    is_turn_free: bool,
    /// A disc with nothing under it.
    floating: Option<CellAnswer<FROM_ZERO>>,
    winning_cells: Vec<CellAnswer<FROM_ZERO>>,
}

/// Judges the discs. `red` and `yellow` hold the column and the row of each disc, and those
/// outside the board are left out. `to_move` counts only if the counts leave it open.
#[wasm_bindgen(js_name = judgeDiscs, unchecked_return_type = "views.EditorView")]
pub fn judge_discs(
    size: &str,
    red: &[usize],
    yellow: &[usize],
    to_move: &str,
) -> Refusable<JsValue> {
    Ok(to_js(&judge(&parse_board(size)?, red, yellow, parse(to_move)?)))
}

fn judge(empty: &Game, red: &[usize], yellow: &[usize], to_move: Color) -> EditorView {
    let size = empty.size();
    let discs = |numbers: &[usize]| {
        let mut cells = Cells::empty(size);
        let all = numbers.as_chunks().0.iter().map(|&[column, row]| Cell::at(column, row));
        cells.extend(all.filter(|&cell| size.contains(cell)));
        cells
    };
    EditorView::new(empty.rules(), discs(red), discs(yellow), to_move)
}

impl EditorView {
    fn new(rules: Rules, red: Cells, yellow: Cells, wanted: Color) -> EditorView {
        let is_turn_free = red.len() == yellow.len() || rules == Rules::PopOut;
        let behind = if red.len() < yellow.len() { Color::Red } else { Color::Yellow };
        let to_move = if is_turn_free { wanted } else { behind };
        let board = Board::from_discs(red, yellow);
        let floating = match board {
            Err(SetupError::Floating(cell)) => Some(cell.into()),
            _ => None,
        };
        let game = board
            .map_err(|error| match error {
                SetupError::Floating(cell) => Refused(message!("site-disc-floats", cell)),
                error => Refused::because(error),
            })
            .and_then(|board| Game::from_board_under(rules, board, to_move).map_err(impossible));
        let winning = game.iter().flat_map(|game| game.winning_cells());
        EditorView {
            text: game.as_ref().map_or_else(|refused| refused.0.clone(), words::state),
            to_move: words::side(to_move),
            is_turn_free,
            floating,
            winning_cells: winning.map(CellAnswer::from).collect(),
            saved: game.ok().map(|game| SavedGame::new(game).to_string()),
        }
    }
}

fn impossible(error: GameSetupError) -> Refused {
    Refused(match error {
        GameSetupError::Counts { red, yellow } => message!("site-counts-impossible", red, yellow),
        GameSetupError::TwoWinners(size) => message!("site-two-winners", connect = size.connect()),
        GameSetupError::PlayedOn(side, size) => {
            message!("site-played-on", side, connect = size.connect())
        }
        error => return Refused::because(error),
    })
}

#[cfg(test)]
mod tests {
    use serde_json::{Value, json};

    use super::*;

    fn judge(red: &[usize], yellow: &[usize], to_move: &str) -> Value {
        crate::worded::worded(super::judge(
            &parse_board("5x4c3").unwrap(),
            red,
            yellow,
            parse(to_move).unwrap(),
        ))
    }

    #[test]
    fn the_counts_decide_the_turn_unless_they_are_equal() {
        assert_eq!(judge(&[0, 0], &[], "red")["text"], "Yellow to move");
        assert_eq!(judge(&[], &[0, 0], "yellow")["text"], "Red to move");
        assert_eq!(
            judge(&[0, 0, 9, 0], &[0, 1], "yellow")["saved"],
            "connect4 game 3\nsize 5x4c3\nstarter yellow\ngrid 5/5/y4/r4 y c3\nmoves start\n"
        );
    }

    #[test]
    fn an_impossible_position_is_explained() {
        let floating = judge(&[1, 2], &[], "red");
        assert_eq!(floating["floating"], json!({"column": 1, "row": 2}));
        let column = |x| [x, 0, x, 1, x, 2];
        for (view, cause) in [
            (floating, "column 2 row 3 is floating"),
            (judge(&[0, 0, 1, 0], &[], "red"), "2 red discs against 0 yellow"),
            (judge(&column(0), &column(4), "red"), "Both sides have three in a row"),
            (judge(&column(0), &[2, 0, 2, 1, 4, 0], "red"), "the other side moved after that"),
        ] {
            assert!(view["text"].as_str().unwrap().contains(cause), "{view}");
            assert_eq!(view["saved"], Value::Null);
        }
    }
}
