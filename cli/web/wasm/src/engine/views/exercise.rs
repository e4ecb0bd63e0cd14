//! The exercise of a lesson, as the site shows it.

use connect4_messages::{Message, message};
use connect4_session::{Controller, Exercise, Standing, words::side};
use serde::Serialize;

/// How the user is doing at an exercise.
#[derive(Debug, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct ExerciseView {
    /// The side that the user plays.
    #[cfg_attr(test, ts(as = "connect4_session::typescript::Side"))]
    side: &'static str,
    /// Whether it waits for a move, needs another try, or is done.
    #[cfg_attr(test, ts(type = r#""open" | "failed" | "done""#))]
    state: &'static str,
    /// Which of the lesson's own words apply.
    #[cfg_attr(test, ts(type = r#""task" | "praise" | "decoy" | null"#))]
    remark: Option<&'static str>,
    /// There is none before the first move.
    title: Option<Message>,
    /// What to say if none of the lesson's words apply.
    comment: Option<Message>,
}

impl ExerciseView {
    pub fn new(exercise: &Exercise, controller: &Controller) -> ExerciseView {
        let (state, remark, title) = match exercise.standing(controller) {
            Standing::Untried => ("open", Some("task"), None),
            Standing::Exploring => ("open", None, Some(message!("exercise-play-on"))),
            Standing::Started => ("open", Some("praise"), Some(message!("exercise-finishing"))),
            Standing::Finishing => ("open", None, Some(message!("exercise-keep-going"))),
            Standing::Decoy => ("failed", Some("decoy"), Some(message!("exercise-decoy"))),
            Standing::Wrong => ("failed", None, Some(message!("exercise-wrong"))),
            Standing::Slipped => ("failed", None, Some(message!("exercise-slipped"))),
            Standing::Right => ("done", Some("praise"), Some(message!("exercise-right"))),
            Standing::Won => ("done", None, Some(message!("exercise-won"))),
        };
        let comment = exercise.comment(controller);
        ExerciseView { side: side(exercise.side()), state, remark, title, comment }
    }
}
