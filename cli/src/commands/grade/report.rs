//! A grade, in words and as JSON.

use connect4_ai::{Grade, GradedMove, Marks, Phase};
use serde_json::{Map, Value, json};

use crate::{
    spec::Spec,
    words::{count, printable},
};

pub struct Report<'a> {
    pub spec: &'a Spec,
    pub grade: &'a Grade,
    pub seed: u64,
}

impl Report<'_> {
    pub fn to_json(&self) -> Value {
        let mut object = Map::from_iter([("strategy".to_owned(), json!(self.spec.to_string()))]);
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

    pub fn to_words(&self) -> String {
        let total = self.grade.total();
        let mut lines = vec![
            format!(
                "{} on {}, seed {}",
                self.spec,
                count(total.positions(), "position"),
                self.seed
            ),
            String::new(),
            row("Phase", "Positions", "Perfect", "Keep the outcome"),
        ];
        lines
            .extend(Phase::ALL.map(|phase| marks_row(&phase.to_string(), self.grade.phase(phase))));
        lines.push(marks_row("all", total));
        if total.forfeits() > 0 {
            lines.push(format!(
                "\nIt made no legal move in {}.",
                count(total.forfeits(), "position")
            ));
        }
        if !self.grade.worst().is_empty() {
            lines.push("\nWorst mistakes, with the score of each move:".to_owned());
            lines.extend(self.grade.worst().iter().filter_map(mistake_in_words));
        }
        printable(&lines.join("\n"))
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

fn row(phase: &str, positions: &str, perfect: &str, kept: &str) -> String {
    format!("{phase:<10}  {positions:>9}  {perfect:>7}  {kept:>16}")
}

fn marks_row(name: &str, marks: Marks) -> String {
    let percent = |moves| {
        share(moves, marks).map_or("-".to_owned(), |share| format!("{:.1}%", 100.0 * share))
    };
    row(
        name,
        &marks.positions().to_string(),
        &percent(marks.perfect()),
        &percent(marks.kept_outcome()),
    )
}

fn mistake_in_words(graded: &GradedMove) -> Option<String> {
    let [played, best] = [graded.answer().ok()?, graded.best()]
        .map(|(column, score)| format!("{column} ({}, {score})", score.verdict()));
    Some(format!("  played {played}, best {best} in {}", graded.game()))
}
