//! Checking the answers that an earlier run left in the output file.

use anyhow::ensure;
use connect4_ai::{Limits, Solver};
use connect4_batch::{Share, map_in_order};
use connect4_output::progress;
use connect4_rules::Game;
use connect4_session::scores::{Scores, UNPLAYABLE};

use super::{LineFormat, Scorer, Values, csv, json, plain};
use crate::{
    batch::{EarlierAnswers, Question, Reservoir},
    exit::Status,
};

/// The wins and losses that are solved again if they may be those of `--weak`.
const WEAK_SAMPLE: usize = 1000;
/// The wins and losses, and the draws, that are solved again to check the size of the board.
const SIZE_SAMPLE: usize = 50;
/// The effort on each of those after the first, which keeps the check to a second or two.
const SIZE_SAMPLE_NODES: u64 = 100_000;

/// A line does not show whether its 1 is a weak or an exact score, and a plain line does not show
/// the size of its board. Where no note says so, solving some of the lines again does.
pub struct Checker<'a> {
    scorer: &'a Scorer,
    solver: &'a Solver,
    /// Whether a line has a score that `--weak` cannot give.
    has_exact_score: bool,
    decisive: Reservoir<Claim>,
    drawn: Reservoir<Claim>,
}

/// What one line says.
struct Claim {
    game: Game,
    values: Values,
}

impl<'a> Checker<'a> {
    pub fn new(scorer: &'a Scorer, solver: &'a Solver) -> Checker<'a> {
        let (decisive, drawn) = (Reservoir::new(WEAK_SAMPLE), Reservoir::new(SIZE_SAMPLE));
        Checker { scorer, solver, has_exact_score: false, decisive, drawn }
    }

    /// The lines to solve again, each with whether it must be solved to the end.
    fn sample(&mut self) -> Vec<(Claim, bool)> {
        let may_be_weak = !self.scorer.wanted.weak && !self.has_exact_score;
        let mut decisive = self.decisive.take();
        let mut drawn = self.drawn.take();
        if !may_be_weak {
            decisive.truncate(SIZE_SAMPLE);
        }
        if self.scorer.format != LineFormat::Plain {
            drawn.clear();
            decisive.retain(|_| may_be_weak);
        }
        // The fullest boards are the quickest to solve.
        decisive.sort_by_key(|claim| std::cmp::Reverse(claim.game.board().disc_count()));
        let in_full = if may_be_weak { decisive.len().max(1) } else { 1 };
        let claims = decisive.into_iter().chain(drawn).enumerate();
        claims.map(|(index, claim)| (claim, index < in_full)).collect()
    }
}

impl EarlierAnswers for Checker<'_> {
    fn settings(&self) -> String {
        let Scorer { wanted, format, size, .. } = self.scorer;
        let command = if wanted.columns { "analyze" } else { "solve" };
        let weak = if wanted.weak { " --weak" } else { "" };
        let format = match format {
            LineFormat::Plain => "",
            LineFormat::Json => " --json",
            LineFormat::Csv => " --csv",
        };
        format!("{command}{weak}{format} --size {size}")
    }

    fn recognize(&mut self, question: &Question, line: &str) -> Option<Status> {
        let (line, wanted) = (line.strip_suffix('\n')?, self.scorer.wanted);
        let values = match self.scorer.format {
            LineFormat::Plain => plain::read_back(question, line),
            LineFormat::Json => json::read_back(question, line),
            LineFormat::Csv => csv::read_back(question, line),
        }?;
        let scores = values.iter().flatten().filter(|&&value| value != UNPLAYABLE);
        let largest = scores.map(|score| score.unsigned_abs()).max().unwrap_or(0);
        let count = if wanted.columns { question.game.size().width() } else { 1 };
        if values.len() != count || wanted.weak && largest > 1 {
            return None;
        }
        self.has_exact_score |= largest > 1;
        if values.contains(&None) {
            return Some(Status::Incomplete);
        }
        let sample = if largest > 0 { &mut self.decisive } else { &mut self.drawn };
        sample.offer(|| Claim { game: question.game.clone(), values });
        Some(Status::Complete)
    }

    fn confirm(&mut self) -> anyhow::Result<()> {
        let _spinner = progress::spinner("solving some of the answers so far again");
        let (sample, scorer) = (self.sample(), self.scorer);
        let check = |(claim, in_full): (Claim, bool), share: &mut Share| {
            let Claim { game, values } = claim;
            let scores = if in_full {
                super::find_scores(&game, scorer.wanted, scorer.time, share)
            } else {
                let limits = Limits::none().with_nodes(SIZE_SAMPLE_NODES);
                Scores::find(&game, scorer.wanted, share.solver(), &limits)
            };
            ensure!(
                allows(&scores, &values),
                "its answer for {game} is not that of these settings, so it was written with \
                 others, such as --weak or another --size"
            );
            ensure!(
                scores.are_exact() || !in_full,
                "its answer for {game} could not be confirmed within --time"
            );
            Ok(())
        };
        let first_error =
            |checked: Vec<anyhow::Result<()>>, _is_busy| checked.into_iter().collect();
        map_in_order(sample.into_iter().map(Ok), self.solver, || check, first_error)
    }
}

/// Whether each of `values` lies within the bounds that `scores` has proved.
fn allows(scores: &Scores, values: &Values) -> bool {
    scores.solutions().zip(values.iter().flatten()).all(|(solution, value)| match solution {
        Some(proved) => (proved.lower_bound().value().into()..=proved.upper_bound().value().into())
            .contains(value),
        None => *value == UNPLAYABLE,
    })
}
