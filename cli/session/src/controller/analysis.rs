//! The analysis of the position on the board, with its best line.

use connect4_ai::{Analysis, BestLine, Solvable};

use super::Controller;
use crate::{Task, scores::Findings};

impl Controller {
    /// Whether the board shows a position that the computer is about to leave, against a human.
    pub fn is_position_fleeting(&self) -> bool {
        self.is_thinking() && self.session.players.has_human()
    }

    /// Whether the position on the board is one to analyse.
    pub fn shows_analysis(&self) -> bool {
        self.is_analysis_on && self.session.outcome().is_none() && !self.is_position_fleeting()
    }

    /// What is known about the position on the board so far.
    pub fn findings(&self) -> Option<&Findings> {
        let findings = self.findings.as_ref().filter(|_| self.shows_analysis());
        findings.filter(|findings| *findings.analysis.subject() == *self.session.game().subject())
    }

    /// The part of the [findings](Controller::findings) that is proved.
    pub fn analysis(&self) -> Option<&Analysis> {
        self.findings().map(|findings| &findings.analysis)
    }

    /// Whether there is an [analysis](Controller::analysis) and no more will be added to it.
    pub fn is_analysis_finished(&self) -> bool {
        self.findings().is_some_and(|findings| findings.is_finished)
    }

    /// Has a finished analysis go on, with its time limit afresh.
    pub const fn resume_analysis(&mut self) {
        if let Some(findings) = &mut self.findings {
            findings.is_finished = false;
        }
    }

    /// Perfect play from the position on the board, once its analysis has ended with a score.
    pub fn best_line(&self) -> Option<&BestLine> {
        let (position, line) = self.best_line.as_ref()?;
        (position == self.analysis()?.subject()).then_some(line)
    }

    pub(super) fn analysis_task(&self) -> Option<Task> {
        let position = self.shows_analysis().then(|| self.session.game().subject().into_owned())?;
        if !self.is_analysis_finished() {
            return Some(Task::Analyze(position));
        }
        let is_solved = self.analysis()?.solution().score().is_some();
        let wants_line = self.is_best_line_on && is_solved && self.best_line().is_none();
        wants_line.then_some(Task::BestLine(position))
    }
}
