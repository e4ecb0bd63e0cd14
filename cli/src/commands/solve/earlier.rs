//! Reading the answers that an earlier run left in the output file.

use connect4_session::scores::UNPLAYABLE;

use super::{LineFormat, Scorer, csv, json, plain};
use crate::{
    batch::{EarlierAnswers, Question, Reply, Share},
    exit::Status,
};

impl EarlierAnswers for Scorer {
    fn settings(&self) -> String {
        let Scorer { wanted, format, size, .. } = self;
        let command = if wanted.columns { "analyze" } else { "solve" };
        let weak = if wanted.weak { " --weak" } else { "" };
        let format = match format {
            LineFormat::Plain => "",
            LineFormat::Json => " --json",
            LineFormat::Csv { .. } => " --csv",
        };
        format!("{command}{weak}{format} --size {size}")
    }

    fn recognize(&self, question: &Question, line: &str) -> Option<Status> {
        let line = line.strip_suffix('\n')?;
        let read_back = |question| match self.format {
            LineFormat::Plain => plain::read_back(question, line),
            LineFormat::Json => json::read_back(question, line),
            LineFormat::Csv { bounds } => csv::read_back(question, line, bounds),
        };
        let Some(values) = read_back(question) else {
            // The runs of earlier releases name every position without its size.
            let short = Question { position: question.game.short_notation(), ..question.clone() };
            return read_back(&short).map(|_| Status::Incomplete);
        };
        let game = &question.game;
        let count = if self.wanted.columns { game.rules().moves(game.size()).count() } else { 1 };
        let is_weak = |&value: &i16| value == UNPLAYABLE || (-1..=1).contains(&value);
        if values.len() != count || self.wanted.weak && !values.iter().flatten().all(is_weak) {
            return None;
        }
        Some(if values.contains(&None) { Status::Incomplete } else { Status::Complete })
    }

    fn answer_again(&self, question: Question, share: &mut Share) -> anyhow::Result<Reply> {
        self.answer(question, false, share)
    }

    fn agree(&self, line: &str, other: &str) -> bool {
        if self.format == LineFormat::Json { json::agree(line, other) } else { line == other }
    }
}
