//! A grade, in words and as JSON.

use connect4_rules::text::{count, printable};
use serde_json::{Map, Value, json};

use crate::{Grade, GradedMove, Marks, Phase};

/// A grade, and what was graded.
#[derive(Debug)]
pub struct GradeReport<'a> {
    /// The strategy's name.
    pub name: &'a str,
    /// How it did.
    pub grade: &'a Grade,
    /// The seed of the sample and of the strategy.
    pub seed: u64,
}

impl GradeReport<'_> {
    /// The object that `docs/bots.md` describes. Its columns count from 1.
    pub fn to_json(&self) -> Value {
        let mut object = Map::from_iter([("strategy".to_owned(), json!(self.name))]);
        object.extend(marks_to_json(self.grade.total()));
        let phases = Phase::ALL
            .map(|phase| (phase.to_string(), marks_to_json(self.grade.phase(phase)).into()));
        object.insert("phases".to_owned(), Map::from_iter(phases).into());
        object.insert(
            "worst".to_owned(),
            self.grade.worst().iter().filter_map(mistake_to_json).collect(),
        );
        object.insert("seed".to_owned(), self.seed.into());
        object.into()
    }

    /// The page that people read.
    pub fn to_words(&self) -> String {
        let GradeReport { name, grade, seed } = self;
        let positions = count(grade.total().positions(), "position");
        printable(format!("{name} on {positions}, seed {seed}\n\n{grade}").trim_end())
    }
}

fn share(moves: usize, marks: Marks) -> Option<f64> {
    (marks.positions() > 0).then(|| moves as f64 / marks.positions() as f64)
}

fn marks_to_json(marks: Marks) -> Map<String, Value> {
    let fields = [
        ("positions", json!(marks.positions())),
        ("perfect", json!(marks.perfect())),
        ("perfect_share", json!(share(marks.perfect(), marks))),
        ("kept_outcome", json!(marks.kept_outcome())),
        ("kept_outcome_share", json!(share(marks.kept_outcome(), marks))),
        ("forfeits", json!(marks.forfeits())),
        ("random_perfect_share", json!(marks.random_perfect_share())),
        ("random_kept_outcome_share", json!(marks.random_kept_outcome_share())),
    ];
    fields.into_iter().map(|(name, value)| (name.to_owned(), value)).collect()
}

fn mistake_to_json(graded: &GradedMove) -> Option<Value> {
    let ((column, score), (best_column, best_score)) = (graded.answer().ok()?, graded.best());
    Some(json!({
        "position": graded.game().to_string(),
        "column": column.number(),
        "score": score.value(),
        "best_column": best_column.number(),
        "best_score": best_score.value(),
    }))
}
