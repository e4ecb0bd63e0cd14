//! A grade, in words and as JSON.

use std::fmt;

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

fn marks_to_json(marks: Marks) -> Map<String, Value> {
    let fields = [
        ("positions", json!(marks.positions())),
        ("perfect", json!(marks.perfect())),
        ("perfect_share", json!(marks.perfect_share())),
        ("kept_outcome", json!(marks.kept_outcome())),
        ("kept_outcome_share", json!(marks.kept_outcome_share())),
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

/// Writes a table of the phases, a random player's figures, and the worst mistakes.
impl fmt::Display for Grade {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let total = self.total();
        writeln!(f, "Phase       Positions  Perfect  Keep the outcome")?;
        for phase in Phase::ALL {
            write_row(f, phase, self.phase(phase))?;
        }
        write_row(f, "all", total)?;
        if let Some(perfect) = total.random_perfect_share()
            && let Some(kept) = total.random_kept_outcome_share()
        {
            let (perfect, kept) = (percent(perfect), percent(kept));
            writeln!(
                f,
                "\nOf a random player's moves, {perfect} are perfect and {kept} keep the outcome."
            )?;
        } else if total.positions() > 0 {
            writeln!(
                f,
                "\nA random player has no figures here: some moves are too hard to solve."
            )?;
        }
        if total.forfeits() > 0 {
            writeln!(f, "\nIt made no legal move in {}.", count(total.forfeits(), "position"))?;
        }
        if !self.worst().is_empty() {
            writeln!(f, "\nWorst mistakes, with the score of each move:")?;
        }
        for graded in self.worst() {
            let Ok(played) = graded.answer() else { continue };
            let [played, best] = [played, graded.best()]
                .map(|(column, score)| format!("{column} ({}, {score})", score.verdict()));
            writeln!(f, "  played {played}, best {best} in {}", graded.game())?;
        }
        Ok(())
    }
}

fn write_row(f: &mut fmt::Formatter<'_>, name: impl fmt::Display, marks: Marks) -> fmt::Result {
    let positions = marks.positions();
    let [perfect, kept] = [marks.perfect_share(), marks.kept_outcome_share()]
        .map(|share| share.map_or_else(|| "-".to_owned(), percent));
    writeln!(f, "{name:<10}  {positions:>9}  {perfect:>7}  {kept:>16}")
}

fn percent(share: f64) -> String {
    format!("{:.1}%", 100.0 * share)
}
