//! The exercise of a lesson: a position with a move to find, and how the user is doing at it.

use connect4_ai::{Judgement, StrategyName};
use connect4_formats::SavedGame;
use connect4_messages::{Message, message};
use connect4_rules::{Color, Column, Game, Outcome};

use crate::{Controller, PlayedMove, Player, Players, Refusal, phrases, review::wording, words};

/// A move for the user to find. The lesson judges the first move, and the solver those after it.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Exercise {
    /// The game up to the move.
    pub start: Game,
    /// All of the best columns. With none, nothing is asked, and the user may play on against the solver.
    pub answers: Vec<Column>,
    /// A tempting mistake, about which the lesson has something to say.
    pub decoy: Option<Column>,
    /// Whether the user goes on to win against the best defence.
    pub is_played_out: bool,
}

/// How the user is doing at an [`Exercise`].
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Standing {
    /// No move has been tried.
    Untried,
    /// Nothing is asked, and the user is playing on.
    Exploring,
    /// The first move was the decoy.
    Decoy,
    /// The first move was another mistake.
    Wrong,
    /// The first move was right, and that is all.
    Right,
    /// The first move was right, and the win is yet to be played out.
    Started,
    /// Later moves have kept the win.
    Finishing,
    /// The win was played out.
    Won,
    /// A later move gave the win away.
    Slipped,
}

impl Exercise {
    /// The side that the user plays.
    pub const fn side(&self) -> Color {
        self.start.to_move()
    }

    /// Puts its position on the board, with nobody to reply yet.
    pub fn begin(&self, controller: &mut Controller) {
        controller.study(&SavedGame::new(self.start.clone()));
    }

    /// Plays the user's move. The computer replies once there is a game to play out, but not to a slip,
    /// so that the board shows what the coach says about that.
    pub fn play(&self, controller: &mut Controller, column: Column) -> Result<PlayedMove, Refusal> {
        if controller.session().game().to_move() != self.side() {
            return Err(Refusal::ComputersTurn);
        }
        let is_later = matches!(self.standing(controller), Standing::Started | Standing::Finishing);
        let played = controller.play(column)?;
        match self.standing(controller) {
            _ if is_later => controller.judge_last_move(true),
            Standing::Wrong => controller.judge_last_move(false),
            Standing::Started | Standing::Exploring if !controller.session().game().is_over() => {
                let defender = Some(Player::BuiltIn(StrategyName::Perfect));
                controller.hand_over(match self.side() {
                    Color::Red => Players::new(None, defender),
                    Color::Yellow => Players::new(defender, None),
                });
            }
            _ => {}
        }
        Ok(played)
    }

    /// Takes back a slip alone, so that the right moves before it are kept, or else starts again.
    pub fn try_again(&self, controller: &mut Controller) {
        if self.standing(controller) != Standing::Slipped || controller.undo().is_err() {
            self.begin(controller);
        }
    }

    /// How the user is doing in the game on the board.
    pub fn standing(&self, controller: &Controller) -> Standing {
        let game = controller.session().game();
        let moves = game.moves().get(self.start.moves().len()..).unwrap_or_default();
        let Some(first) = moves.first() else { return Standing::Untried };
        let judgement = controller.retried().map(|review| review.moves()[0].judgement());
        match game.outcome() {
            _ if self.answers.is_empty() => Standing::Exploring,
            _ if self.decoy == Some(*first) => Standing::Decoy,
            _ if !self.answers.contains(first) => Standing::Wrong,
            _ if !self.is_played_out => Standing::Right,
            Some(Outcome::Win(winner)) if winner == self.side() => Standing::Won,
            None if moves.len() <= 2 => Standing::Started,
            None if judgement != Some(Judgement::Blunder) => Standing::Finishing,
            _ => Standing::Slipped,
        }
    }

    /// What to say of the standing, where the lesson has no words of its own.
    pub fn comment(&self, controller: &Controller) -> Option<Message> {
        let outcome = controller.session().game().outcome();
        let judged = controller.latest_try().map(|review| &review.moves()[0]);
        Some(match (self.standing(controller), outcome) {
            (Standing::Won, _) => message!("exercise-won-comment"),
            (Standing::Exploring, Some(outcome)) => words::full_stop(words::ending(outcome)),
            (Standing::Exploring, None) => message!("exercise-exploring", side = self.side()),
            (Standing::Finishing, _) if !controller.shows_try() => {
                match judged.filter(|it| it.judgement() != Judgement::Blunder) {
                    Some(judged) => message!("exercise-kept", outlook = wording::outlook(judged)),
                    None => message!("exercise-still-won"),
                }
            }
            (Standing::Wrong | Standing::Slipped | Standing::Finishing, _) => {
                phrases::retry(controller)?
            }
            _ => return None,
        })
    }
}
