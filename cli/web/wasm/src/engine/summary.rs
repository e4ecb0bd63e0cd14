//! A saved game at a glance, for a list of games.

use connect4_messages::{Message, list, message};
use connect4_records::SavedGame;
use connect4_rules::{Color, Game, Outcome, Size};
use connect4_session::{Marks, Players, words};
use serde::Serialize;
use wasm_bindgen::prelude::*;

use crate::board::BoardView;
use crate::boundary::{Refusable, parse, to_js};

/// The end of a game's main line.
#[derive(Debug, Serialize)]
#[serde(rename_all = "camelCase")]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct SummaryView {
    board: BoardView,
    /// "You won against Level 4", or "Yellow to move".
    title: Message,
    /// "12 discs, 9x6c5, 2 variations".
    detail: Message,
    is_empty: bool,
}

#[wasm_bindgen(unchecked_return_type = "views.SummaryView")]
pub fn summarize(saved: &str) -> Refusable<JsValue> {
    Ok(to_js(&SummaryView::new(&parse(saved)?)))
}

/// The position that a saved game shows, as a line of text that reads back without options.
#[wasm_bindgen(js_name = positionText)]
pub fn position_text(saved: &str) -> Refusable<String> {
    Ok(parse::<SavedGame>(saved)?.shown_game().to_string())
}

/// Whether every line of the saved game `other` begins a line of `saved`.
#[wasm_bindgen(js_name = hasMovesOf)]
pub fn has_moves_of(saved: &str, other: &str) -> Refusable<bool> {
    let (saved, other): (SavedGame, SavedGame) = (parse(saved)?, parse(other)?);
    let has = |part: &Game| saved.lines().iter().any(|line| line.moves().starts_with(part.moves()));
    Ok(saved.game().rewound(0) == other.game().rewound(0) && other.lines().iter().all(has))
}

impl SummaryView {
    fn new(saved: &SavedGame) -> SummaryView {
        let game = saved.game();
        let (discs, variations) = (game.board().disc_count(), saved.lines().len() - 1);
        let details = [
            Some(message!("site-summary-discs", count = discs)),
            game.rules().variant().map(words::rules),
            (game.size() != Size::STANDARD).then(|| Message::verbatim(game.size().to_string())),
            (variations > 0).then(|| message!("site-summary-variations", count = variations)),
        ];
        let players = Players::of_saved(saved).ok().flatten();
        let title = players.and_then(|players| against(&players, saved.outcome()));
        SummaryView {
            board: BoardView::new(game, &Marks::default()),
            title: title
                .or(saved.outcome().map(words::ending))
                .unwrap_or_else(|| words::state(game)),
            detail: list::commas(details.into_iter().flatten()),
            is_empty: game.ply() == 0,
        }
    }
}

/// How the game stands for its one person, if it has just one.
fn against(players: &Players, outcome: Option<Outcome>) -> Option<Message> {
    let you: Color = players.you()?;
    Some(message!(
        match outcome {
            Some(Outcome::Win(winner)) if winner == you => "site-summary-won",
            Some(Outcome::Win(_)) => "site-summary-lost",
            Some(Outcome::Draw) => "site-summary-drawn",
            None => "site-summary-unfinished",
        },
        player = players.name(you.opponent())
    ))
}

#[test]
fn a_summary_speaks_of_the_end_of_the_main_line() {
    let summary = |lines: &str| {
        let view = SummaryView::new(&parse(&format!("connect4 game 2\n{lines}")).unwrap());
        crate::worded::worded([view.title, view.detail])
    };
    assert_eq!(
        summary("size 7x6\nstarter red\nred level:4\nyellow human\nshown 2\nmoves 1212121"),
        serde_json::json!(["You lost against Level 4", "7 discs"])
    );
    assert_eq!(
        summary("size 9x6c5\nstarter yellow\nmoves 5\nvariation 44"),
        serde_json::json!(["Red to move", "1 disc, 9x6c5, 1 variation"])
    );
}

#[test]
fn a_game_has_the_moves_of_its_earlier_states_only() {
    let text = |lines: &str| format!("connect4 game 2\nstarter red\n{lines}");
    let game = text("size 7x6\nmoves 4453\nvariation 41\nshown 1");
    let has = |other: &str| has_moves_of(&game, &text(other)).unwrap();
    assert!(has("size 7x6\nmoves 41\nvariation 445"));
    assert!(!has("size 7x6\nmoves 44531"));
    assert!(!has("size 7x6\nmoves 44\nvariation 42"));
    assert!(!has("size 8x7\nmoves 44"));
}

#[test]
fn the_text_of_a_position_says_all_that_is_unusual_in_it() {
    let text = |lines: &str| position_text(&format!("connect4 game 2\n{lines}")).unwrap();
    assert_eq!(text("size 7x6\nstarter red\nmoves 4453\nshown 3"), "445");
    assert_eq!(text("size 7x6\nstarter yellow\nmoves 4"), "4:r");
    assert_eq!(text("size 5x4c5\nstarter red\nmoves 1"), "5x4c5:1");
}
