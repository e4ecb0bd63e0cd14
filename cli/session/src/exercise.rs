//! The exercise of a lesson: a position with a move to find, and how the user is doing at it.

use connect4_ai::{StrategyName, Verdict};
use connect4_formats::SavedGame;
use connect4_messages::{Message, message};
use connect4_rules::{Color, Column, Game, Outcome};

use crate::{Controller, PlayedMove, Player, Players, Refusal, scores::wording::describe};

/// A move for the user to find. The lesson judges the first move, and the solver those after it.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Exercise {
    /// The game up to the move.
    pub start: Game,
    /// All of the best columns.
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
    /// The first move was the decoy.
    Decoy,
    /// The first move was another mistake.
    Wrong,
    /// The first move was right, and that is all.
    Right,
    /// The first move was right, and the win is being played out.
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

    /// Puts its position on the board, with the analysis on and nobody to reply yet.
    pub fn begin(&self, controller: &mut Controller) {
        controller.study(&SavedGame::new(self.start.clone()));
        controller.is_analysis_on = true;
    }

    /// Plays the user's move. The computer joins in once there is a win to play out.
    pub fn play(&self, controller: &mut Controller, column: Column) -> Result<PlayedMove, Refusal> {
        let played = controller.play(column)?;
        if self.standing(controller) == Standing::Finishing {
            let defender = Some(Player::BuiltIn(StrategyName::Perfect));
            let players = match self.side() {
                Color::Red => Players::new(None, defender),
                Color::Yellow => Players::new(defender, None),
            };
            controller.hand_over(players);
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
        let Some(first) = game.moves().get(self.start.moves().len()) else {
            return Standing::Untried;
        };
        // A slip is told after the reply, which shows what was wrong with it.
        let analysis = controller.analysis().filter(|_| game.to_move() == self.side());
        let is_win_gone =
            analysis.is_some_and(|it| it.solution().upper_bound().verdict() != Verdict::Win);
        match game.outcome() {
            _ if self.decoy == Some(*first) => Standing::Decoy,
            _ if !self.answers.contains(first) => Standing::Wrong,
            _ if !self.is_played_out => Standing::Right,
            Some(Outcome::Win(winner)) if winner == self.side() => Standing::Won,
            None if !is_win_gone => Standing::Finishing,
            _ => Standing::Slipped,
        }
    }

    /// What to say of the standing, where the lesson has no words of its own.
    pub fn comment(&self, controller: &Controller) -> Option<Message> {
        match self.standing(controller) {
            Standing::Won => Some(message!("exercise-won-comment")),
            Standing::Wrong | Standing::Slipped if controller.is_analysis_finished() => {
                let (analysis, game) = (controller.analysis()?, controller.session().game());
                let proved = describe(analysis.solution(), game, analysis.position(), false);
                Some(message!("exercise-proved", proved))
            }
            _ => None,
        }
    }
}
