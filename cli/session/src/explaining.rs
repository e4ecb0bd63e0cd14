//! Asking the coach in bounded steps.

use connect4_ai::{Budget, Limits, Solver};
use connect4_coach::{Coach, Explanation, Kind, Unexplained};
use connect4_messages::Message;
use connect4_rules::{Color, Column, Game, Position};
use connect4_solver::reach;

use crate::Marks;

/// What a proof gets where the solver has failed already. It is enough for a tactic.
const LONG_SHOT_NODES: u64 = 100_000;

/// What the coach has to say about a move.
#[derive(Clone, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
pub struct Comment {
    /// The reason, or why there is none.
    pub reason: Result<Explanation, Unexplained>,
    /// The reason's line, from before the move to the end of the game unless that is out of reach.
    /// It is empty if there is no reason.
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

    /// Whether the reason is only what the network expects.
    pub fn is_estimated(&self) -> bool {
        self.reason.as_ref().is_ok_and(|reason| reason.kind() == Kind::Estimate)
    }
}

impl From<Result<Explanation, Unexplained>> for Comment {
    fn from(reason: Result<Explanation, Unexplained>) -> Comment {
        let line = reason.as_ref().map(|reason| reason.line().to_vec()).unwrap_or_default();
        Comment { reason, line }
    }
}

/// What is asked about a move.
#[derive(Clone, Copy, Debug)]
pub(crate) enum Asked {
    WhyGood,
    WhyWorseThan(Column),
    /// Why it fails, without the better move.
    Refutation,
}

/// A question about `column`.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Question {
    pub position: Position,
    pub color: Color,
    pub column: Column,
    pub asked: Asked,
    /// Whether the solver has judged the move, so that a proved reason is worth waiting for.
    pub is_judged: bool,
}

impl Question {
    /// The coach's comment, if one step of so many `nodes` finds a reason.
    pub fn answer(self, solver: &Solver, limits: &Limits, nodes: u64) -> Option<Comment> {
        let mut explaining = Explaining::start(self, solver, limits);
        explaining.step(nodes);
        Some(explaining.comment).filter(|comment| comment.reason.is_ok())
    }

    fn prove(self, coach: &Coach, limits: &Limits) -> Result<Explanation, Unexplained> {
        let Question { position, color, column, .. } = self;
        match self.asked {
            Asked::WhyGood => coach.explain_move(&position, color, column, limits),
            Asked::WhyWorseThan(better) => {
                coach.explain_mistake(&position, color, column, better, limits)
            }
            Asked::Refutation => coach.refute(&position, color, column, limits),
        }
    }

    fn estimate(self, coach: &Coach) -> Option<Explanation> {
        let (played, good) = match self.asked {
            _ if reach::is_solvable(&self.position) => return None,
            Asked::WhyGood => (None, self.column),
            Asked::WhyWorseThan(better) => (Some(self.column), better),
            Asked::Refutation => return None,
        };
        coach.explain_estimate(&self.position, self.color, played, good, &Limits::none()).ok()
    }
}

/// The work on one [`Question`].
///
/// The coach cannot pause, but the solver's table keeps what it has proved. So each step asks again
/// under a node limit, and gets further. An estimate stands in until there is a proof.
#[derive(Debug)]
pub(crate) struct Explaining {
    solver: Solver,
    question: Question,
    budget: Budget,
    /// The steps since the comment last grew.
    idle_steps: u32,
    /// Whether to ask again may give a reason, or a fuller one.
    pub is_open: bool,
    pub comment: Comment,
}

impl Explaining {
    /// Starts the clock of `limits`.
    pub fn start(question: Question, solver: &Solver, limits: &Limits) -> Explaining {
        let (solver, budget, comment) =
            (solver.clone(), Budget::start(limits), Comment::OUT_OF_LIMITS);
        Explaining { solver, question, budget, idle_steps: 0, is_open: true, comment }
    }

    /// Searches about so many more `nodes`, and returns whether it has finished.
    pub fn step(&mut self, nodes: u64) -> bool {
        // Part of the coach's work starts afresh each time, so steps lengthen while nothing comes of
        // them. The time limit still bounds each.
        let nodes = nodes.max(1).saturating_mul(4_u64.saturating_pow(self.idle_steps));
        let limits = self.budget.remaining(0).with_nodes(nodes);
        let known = self.comment.line.len();
        if self.is_open {
            self.ask(limits);
        } else if let Some(end) = self.open_end() {
            let rest = self.solver.best_line(&end, &limits);
            self.comment.line.extend(rest.moves().iter().filter_map(|it| it.dropped()));
        }
        self.idle_steps = if self.comment.line.len() > known { 0 } else { self.idle_steps + 1 };
        !self.is_open && self.open_end().is_none() || self.budget.is_spent(0)
    }

    fn ask(&mut self, limits: Limits) {
        let (question, coach) = (self.question, Coach::new(self.solver.clone()));
        let is_hopeful = question.is_judged || reach::is_solvable(&question.position);
        let limits = if is_hopeful { limits } else { Limits::none().with_nodes(LONG_SHOT_NODES) };
        let reason = question.prove(&coach, &limits);
        self.is_open = match &reason {
            Ok(reason) => !reason.is_complete(),
            Err(why) => *why == Unexplained::OutOfLimits && is_hopeful,
        };
        self.comment = match reason {
            Err(Unexplained::OutOfLimits | Unexplained::NoneFound)
                if self.comment.reason.is_ok() =>
            {
                return;
            }
            Err(why @ (Unexplained::OutOfLimits | Unexplained::NoneFound)) => {
                question.estimate(&coach).ok_or(why).into()
            }
            reason => reason.into(),
        };
    }

    /// Where the reason's line stops, if perfect play can be found from there.
    fn open_end(&self) -> Option<Position> {
        self.comment.reason.as_ref().ok().filter(|_| !self.comment.is_estimated())?;
        let mut game = Game::from_position(&self.question.position, self.question.color);
        self.comment.line.iter().try_for_each(|&column| game.play(column).map(drop)).ok()?;
        game.position().filter(|end| !game.is_over() && reach::is_hopeful(end))
    }
}
