//! A hint, which is given in stages: first the idea, then the column.

use std::time::Duration;

use connect4_ai::{Choice, Limits, Negamax, Solver, Strategy, Thinking};
use connect4_coach::Unexplained;
use connect4_messages::{Message, list, message};
use connect4_rules::{Game, Rules};
use itertools::chain;

use crate::{
    Comment,
    explaining::{Asked, Explaining, Question},
    words,
};

/// The coach's time, on top of the time to choose the move.
const IDEA_TIME: Duration = Duration::from_secs(1);

/// How much of a [`Hint`] is told.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum HintStage {
    /// What to look for.
    Idea,
    /// The column, and the reason for it.
    Column,
}

/// A move to suggest, and what the coach says about it.
#[derive(Clone, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
pub struct Hint {
    pub(crate) game: Game,
    /// The move.
    pub choice: Choice,
    /// Why it is good.
    pub comment: Comment,
}

impl Hint {
    /// What is said at `stage`.
    pub fn text(&self, stage: HintStage) -> Message {
        match (stage, &self.comment.reason) {
            (HintStage::Idea, Ok(reason)) => reason.idea().clone(),
            // The coach looks for no ideas under other rules.
            (HintStage::Idea, Err(_)) if self.game.rules() != Rules::Standard => {
                self.outlook().unwrap_or(message!("hint-nothing-proved"))
            }
            (HintStage::Idea, Err(_)) => {
                list::sentences(chain(self.outlook(), [message!("hint-no-idea")]))
            }
            (HintStage::Column, Ok(reason)) => {
                list::sentences([self.suggestion(), reason.text().clone()])
            }
            (HintStage::Column, Err(_)) => self.suggestion(),
        }
    }

    /// "Try column 3. Red wins in 2 moves."
    pub fn suggestion(&self) -> Message {
        let outlook = self.outlook().unwrap_or(message!("hint-not-proved"));
        list::sentences([
            message!("hint-column", chosen = words::move_name(self.choice.chosen())),
            outlook,
        ])
    }

    fn outlook(&self) -> Option<Message> {
        Some(words::full_stop(words::forecast(
            self.choice.score()?,
            &self.game,
            self.game.to_move(),
        )))
    }
}

/// The work on a [`Hint`]: it chooses the move, and then asks the coach about it.
#[derive(Debug)]
pub(crate) struct Hinting {
    game: Game,
    choosing: Thinking<Choice>,
    solver: Solver,
    limits: Limits,
    explaining: Option<Explaining>,
    pub(crate) hint: Option<Hint>,
}

impl Hinting {
    /// Begins to choose a move in `game` under `limits`, unless the game is over.
    pub(crate) fn start(game: &Game, solver: &Solver, limits: Limits) -> Option<Hinting> {
        let choosing = Negamax::new(solver.clone()).start_turn(game, &limits).ok()?;
        let time = limits.time().map_or(IDEA_TIME, |time| time.min(IDEA_TIME));
        let (game, solver, limits) = (game.clone(), solver.clone(), limits.with_time(time));
        Some(Hinting { game, choosing, solver, limits, explaining: None, hint: None })
    }

    /// Searches about so many more `nodes`, and returns whether it has finished.
    pub(crate) fn step(&mut self, nodes: u64) -> bool {
        if !self.choosing.is_finished() {
            self.choosing.step(nodes);
            return false;
        }
        let (game, choice) = (&self.game, self.choosing.so_far());
        let Some(position) = game.position() else {
            let comment = Err(Unexplained::NoneFound).into();
            self.hint = Some(Hint { game: game.clone(), choice: choice.clone(), comment });
            return true;
        };
        let explaining = self.explaining.get_or_insert_with(|| {
            let (color, column) = (game.to_move(), choice.column());
            let (asked, is_judged) = (Asked::WhyGood, choice.score().is_some());
            let question = Question { position, color, column, asked, is_judged };
            Explaining::start(question, &self.solver, &self.limits)
        });
        // A hint does not show the reason's line, so it does not wait for the end of that.
        if explaining.step(nodes) || !explaining.is_open {
            let comment = explaining.comment.clone();
            self.hint = Some(Hint { game: game.clone(), choice: choice.clone(), comment });
        }
        self.hint.is_some()
    }
}
