//! A grade, in words and as JSON.

use std::fmt;

use connect4_rules::text::{count, printable};
use serde_json::{Value, json};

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
        let mut object = json!({ "strategy": self.name });
        add_marks(&mut object, self.grade.total());
        for phase in Phase::ALL {
            add_marks(&mut object["phases"][phase.to_string()], self.grade.phase(phase));
        }
        object["worst"] = self.grade.worst().iter().filter_map(mistake_to_json).collect();
        object["seed"] = self.seed.into();
        object
    }

    /// The page that people read.
    pub fn to_words(&self) -> String {
        let GradeReport { name, grade, seed } = self;
        let positions = count(grade.total().positions(), "position");
        printable(format!("{name} on {positions}, seed {seed}\n\n{grade}").trim_end())
    }
}

fn add_marks(object: &mut Value, marks: Marks) {
    object["positions"] = json!(marks.positions());
    object["perfect"] = json!(marks.perfect());
    object["perfect_share"] = json!(marks.perfect_share());
    object["critical"] = json!(marks.critical());
    object["kept_outcome"] = json!(marks.kept_outcome());
    object["kept_outcome_share"] = json!(marks.kept_outcome_share());
    object["forfeits"] = json!(marks.forfeits());
    object["random_perfect_share"] = json!(marks.random_perfect_share());
    object["random_kept_outcome_share"] = json!(marks.random_kept_outcome_share());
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
        writeln!(f, "Phase       Positions  Perfect  Critical  Keep the outcome")?;
        for phase in Phase::ALL {
            write_row(f, phase, self.phase(phase))?;
        }
        write_row(f, "all", total)?;
        writeln!(
            f,
            "\nThe last column is of the critical positions, where some move loses the outcome."
        )?;
        if let Some(perfect) = total.random_perfect_share() {
            write!(f, "Of a random player's moves, {} are perfect", percent(perfect))?;
            if let Some(kept) = total.random_kept_outcome_share() {
                write!(f, " and {} keep the outcome", percent(kept))?;
            }
            writeln!(f, ".")?;
        } else if total.positions() > 0 {
            writeln!(f, "A random player has no figures here: some moves are too hard to solve.")?;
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
    let (positions, critical) = (marks.positions(), marks.critical());
    let [perfect, kept] = [marks.perfect_share(), marks.kept_outcome_share()]
        .map(|share| share.map_or_else(|| "-".to_owned(), percent));
    writeln!(f, "{name:<10}  {positions:>9}  {perfect:>7}  {critical:>8}  {kept:>16}")
}

fn percent(share: f64) -> String {
    format!("{:.1}%", 100.0 * share)
}
