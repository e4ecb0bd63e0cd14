//! A player's progress, as the site shows it.

use connect4_messages::Message;
use connect4_session::{
    Sides,
    openings::Cards,
    progress::{Practice, Progress, Rating, wording},
};
use serde::Serialize;
use wasm_bindgen::prelude::*;

use crate::boundary::{Refusable, progress_of, to_js};

/// All that the Progress screen shows.
#[derive(Debug, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct ProgressReport {
    games: RatingView,
    puzzles: RatingView,
    openings: Sides<Message>,
    /// The most frequent first.
    weaknesses: Vec<WeaknessView>,
}

/// A rating over time.
#[derive(Debug, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct RatingView {
    /// "1032", once there is a result.
    rating: Option<Message>,
    summary: Message,
    /// The time of each result, and the rating after it.
    history: Vec<(f64, u16)>,
}

/// A kind of mistake.
#[derive(Debug, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct WeaknessView {
    text: Message,
    /// The theme of the puzzles that practise it, or `null` for the opening trainer.
    theme: Option<&'static str>,
}

#[wasm_bindgen(js_name = progressReport, unchecked_return_type = "views.ProgressReport")]
pub fn progress_report(entries: Vec<String>, now: f64) -> Refusable<JsValue> {
    Ok(to_js(&ProgressReport::new(&progress_of(&entries)?, now as u64)))
}

impl ProgressReport {
    fn new(progress: &Progress, now: u64) -> ProgressReport {
        let weakness = |(practice, count)| WeaknessView {
            text: wording::weakness(practice, count),
            theme: match practice {
                Practice::Openings => None,
                Practice::Puzzles(theme) => Some(theme.name()),
            },
        };
        ProgressReport {
            games: RatingView::new(&progress.game_ratings(), wording::games),
            puzzles: RatingView::new(&progress.puzzle_ratings(), wording::puzzles),
            openings: Sides::from_fn(|side| Cards::new(side, progress).counts(now).message()),
            weaknesses: progress.weaknesses().into_iter().map(weakness).collect(),
        }
    }
}

impl RatingView {
    fn new(ratings: &[(u64, Rating)], summary: fn(&[(u64, Rating)]) -> Message) -> RatingView {
        RatingView {
            rating: ratings.last().map(|&(_, rating)| wording::number(rating)),
            summary: summary(ratings),
            history: ratings.iter().map(|&(time, rating)| (time as f64, rating.value())).collect(),
        }
    }
}
