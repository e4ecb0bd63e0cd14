//! Asking the coach in bounded steps.

use connect4_ai::{Budget, Limits, Solver};
use connect4_coach::{Coach, Explanation, Unexplained};
use connect4_messages::Message;
use connect4_rules::{Color, Column, Game, Position};

use crate::Marks;

/// What the coach has to say about a move.
#[derive(Clone, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
pub struct Comment {
    /// The reason, or why there is none.
    pub reason: Result<Explanation, Unexplained>,
    /// The reason's line, from before the move to the end of the game unless time ran out. It is
    /// empty if there is no reason.
    pub line: Vec<Column>,
}

impl Comment {
    pub(crate) const OUT_OF_LIMITS: Comment =
        Comment { reason: Err(Unexplained::OutOfLimits), line: Vec::new() };

    /// The reason in words, or a sentence that says that there is none.
    pub fn text(&self) -> Message {
        self.reason.as_ref().map_or_else(|why| why.message(), |reason| reason.text().clone())
    }

    /// What to draw on the board as it was before the move.
    pub fn marks(&self) -> Marks {
        self.reason.as_ref().map(|reason| reason.marks().into()).unwrap_or_default()
    }
}

/// Why `column` is worse than `better`, or why it is good if there is no better.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Question {
    pub position: Position,
    pub color: Color,
    pub column: Column,
    pub better: Option<Column>,
}

impl Question {
    /// The coach's comment, if one step of so many `nodes` finds a reason.
    pub fn answer(self, solver: &Solver, limits: &Limits, nodes: u64) -> Option<Comment> {
        let mut explaining = Explaining::start(self, solver, limits);
        explaining.step(nodes);
        Some(explaining.comment).filter(|comment| comment.reason.is_ok())
    }
}

/// The work on one [`Question`].
///
/// The coach cannot pause, but the solver's table keeps what it has proved. So each step asks again
/// under a node limit, and gets further.
#[derive(Debug)]
pub(crate) struct Explaining {
    solver: Solver,
    question: Question,
    budget: Budget,
    /// The steps since the comment last grew.
    idle_steps: u32,
    pub comment: Comment,
}

impl Explaining {
    /// Starts the clock of `limits`.
    pub fn start(question: Question, solver: &Solver, limits: &Limits) -> Explaining {
        let (solver, budget) = (solver.clone(), Budget::start(limits));
        Explaining { solver, question, budget, idle_steps: 0, comment: Comment::OUT_OF_LIMITS }
    }

    /// Searches about so many more `nodes`, and returns whether it has finished.
    pub fn step(&mut self, nodes: u64) -> bool {
        // Part of the coach's work starts afresh each time, so steps lengthen while nothing comes of
        // them. The time limit still bounds each.
        let nodes = nodes.max(1).saturating_mul(4_u64.saturating_pow(self.idle_steps));
        let limits = self.budget.remaining(0).with_nodes(nodes);
        let known = self.comment.line.len();
        match self.open_end() {
            Some(end) => self.comment.line.extend(self.solver.best_line(&end, &limits).moves()),
            None if self.is_unanswered() => self.ask(&limits),
            None => {}
        }
        self.idle_steps = if self.comment.line.len() > known { 0 } else { self.idle_steps + 1 };
        !self.is_unanswered() && self.open_end().is_none() || self.budget.is_spent(0)
    }

    pub const fn is_unanswered(&self) -> bool {
        matches!(self.comment.reason, Err(Unexplained::OutOfLimits))
    }

    fn ask(&mut self, limits: &Limits) {
        let Question { position, color, column, better } = self.question;
        let coach = Coach::new(self.solver.clone());
        let reason = match better {
            Some(better) => coach.explain_mistake(&position, color, column, better, limits),
            None => coach.explain_move(&position, color, column, limits),
        };
        let line = reason.as_ref().map(|reason| reason.line().to_vec()).unwrap_or_default();
        self.comment = Comment { reason, line };
    }

    /// Where the reason's line stops, if that is before the end of the game.
    fn open_end(&self) -> Option<Position> {
        self.comment.reason.as_ref().ok()?;
        let mut game = Game::from_position(&self.question.position, self.question.color);
        self.comment.line.iter().try_for_each(|&column| game.play(column).map(drop)).ok()?;
        game.position().filter(|_| !game.is_over())
    }
}
