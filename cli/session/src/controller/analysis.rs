//! The analysis of the position on the board, with its best line or else a guess.

use connect4_ai::{Analysis, BestLine};
use connect4_rules::Column;

use super::Controller;
use crate::Task;

impl Controller {
    /// Whether the board shows a position that the computer is about to leave, against a human.
    pub fn is_position_fleeting(&self) -> bool {
        self.is_thinking() && self.session.players.has_human()
    }

    /// Whether the position on the board is one to analyse.
    pub fn shows_analysis(&self) -> bool {
        self.is_analysis_on && self.session.outcome().is_none() && !self.is_position_fleeting()
    }

    /// The analysis of the position on the board, as far as it has come.
    pub fn analysis(&self) -> Option<&Analysis> {
        let position = self.session.game().position().filter(|_| self.shows_analysis())?;
        let (analysis, _) = self.analysis.as_ref()?;
        (*analysis.position() == position).then_some(analysis)
    }

    /// Whether there is an [analysis](Controller::analysis) and no more will be added to it.
    pub fn is_analysis_finished(&self) -> bool {
        self.analysis().is_some() && matches!(self.analysis, Some((_, true)))
    }

    /// Has a finished analysis go on, with its time limit afresh.
    pub const fn resume_analysis(&mut self) {
        if let Some((_, is_finished)) = &mut self.analysis {
            *is_finished = false;
        }
    }

    /// Perfect play from the position on the board, once its analysis has ended with a score.
    pub fn best_line(&self) -> Option<&BestLine> {
        let (position, line) = self.best_line.as_ref()?;
        (position == self.analysis()?.position()).then_some(line)
    }

    /// The column that looks best. There is none once a best column is proved, or if the analysis
    /// has proved another column better than this one.
    pub fn guess(&self) -> Option<Column> {
        let analysis = self.analysis().filter(|analysis| !has_best(analysis))?;
        let (_, column) = self.guess.filter(|(position, _)| position == analysis.position())?;
        column.filter(|&column| {
            analysis
                .get(column)
                .is_some_and(|own| own.upper_bound() >= analysis.solution().lower_bound())
        })
    }

    pub(super) fn analysis_task(&self) -> Option<Task> {
        let game = self.session.game();
        let position = game.position().filter(|_| self.shows_analysis())?;
        let advised = self.analysis().filter(|_| self.is_advice_on);
        let has_guessed = self.guess.is_some_and(|(guessed, _)| guessed == position);
        if advised.is_some_and(|analysis| !has_best(analysis)) && !has_guessed {
            Some(Task::Guess(game.clone()))
        } else if !self.is_analysis_finished() {
            Some(Task::Analyze(position))
        } else {
            let is_solved = advised?.solution().score().is_some();
            (is_solved && self.best_line().is_none()).then_some(Task::BestLine(position))
        }
    }
}

fn has_best(analysis: &Analysis) -> bool {
    analysis.best_columns().next().is_some()
}
