//! The exercise of a lesson, as the site shows it.

use connect4_messages::Message;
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
        let standing = exercise.standing(controller);
        let (state, remark) = match standing {
            Standing::Untried => ("open", Some("task")),
            Standing::Finishing => ("open", Some("praise")),
            Standing::Decoy => ("failed", Some("decoy")),
            Standing::Wrong | Standing::Slipped => ("failed", None),
            Standing::Right => ("done", Some("praise")),
            Standing::Won => ("done", None),
        };
        let (title, comment) = (standing.title(), exercise.comment(controller));
        ExerciseView { side: side(exercise.side()), state, remark, title, comment }
    }
}
