//! Playing one game out, with its forfeits.

use connect4_rules::{Color, Game, Move, MoveError, Outcome};
use connect4_strategies::{Limits, Strategy, StrategyError};

/// Why a strategy lost without playing on.
#[derive(Debug, thiserror::Error)]
pub enum Forfeit {
    /// It returned an error.
    #[error(transparent)]
    Failed(#[from] StrategyError),
    /// It chose a move that cannot be played.
    #[error("illegal move: {0}")]
    IllegalMove(MoveError),
}

/// Lets `strategy` make the next move of `game`.
pub(super) fn take_turn(
    strategy: &mut dyn Strategy,
    game: &mut Game,
    limits: &Limits,
) -> Result<Move, Forfeit> {
    let chosen = strategy.start_turn(game, limits)?.finish().chosen();
    game.make(chosen).map_err(Forfeit::IllegalMove)?;
    Ok(chosen)
}

/// A game that two strategies have played out, or that one has forfeited.
///
/// ```
/// use connect4_strategies::{Color, Game, Greedy, Limits, Outcome, Random};
/// use connect4_arena::RefereedGame;
///
/// let played = RefereedGame::play(Game::default(), &mut Greedy, &mut Random::new(1), &Limits::none());
/// assert_eq!(played.outcome(), Outcome::Win(Color::Red));
/// assert!(played.forfeit().is_none());
/// ```
#[derive(Debug)]
pub struct RefereedGame {
    game: Game,
    outcome: Outcome,
    forfeit: Option<Forfeit>,
}

impl RefereedGame {
    /// Plays `game` to its end, with `limits` for each move. A side that fails or moves illegally
    /// loses. The referee keeps no clock: it is for a strategy to obey its limits.
    pub fn play(
        mut game: Game,
        red: &mut dyn Strategy,
        yellow: &mut dyn Strategy,
        limits: &Limits,
    ) -> RefereedGame {
        let ending = play_out(&mut game, red, yellow, limits);
        RefereedGame::new(game, ending)
    }

    /// `game` with its outcome on the board, or with the side that forfeited it.
    pub(crate) fn new(game: Game, ending: Result<Outcome, (Color, Forfeit)>) -> RefereedGame {
        match ending {
            Ok(outcome) => RefereedGame { game, outcome, forfeit: None },
            Err((loser, forfeit)) => RefereedGame {
                game,
                outcome: Outcome::Win(loser.opponent()),
                forfeit: Some(forfeit),
            },
        }
    }

    /// The game as far as it went.
    pub const fn game(&self) -> &Game {
        &self.game
    }

    /// How it ended, on the board or by forfeit.
    pub const fn outcome(&self) -> Outcome {
        self.outcome
    }

    /// The side that forfeited, and why.
    pub const fn forfeit(&self) -> Option<(Color, &Forfeit)> {
        match (self.outcome, &self.forfeit) {
            (Outcome::Win(winner), Some(forfeit)) => Some((winner.opponent(), forfeit)),
            _ => None,
        }
    }
}

fn play_out(
    game: &mut Game,
    red: &mut dyn Strategy,
    yellow: &mut dyn Strategy,
    limits: &Limits,
) -> Result<Outcome, (Color, Forfeit)> {
    red.begin_game(game).map_err(|error| (Color::Red, error.into()))?;
    yellow.begin_game(game).map_err(|error| (Color::Yellow, error.into()))?;
    loop {
        if let Some(outcome) = game.outcome() {
            return Ok(outcome);
        }
        let color = game.to_move();
        let turn = match color {
            Color::Red => take_turn(red, game, limits),
            Color::Yellow => take_turn(yellow, game, limits),
        };
        turn.map_err(|forfeit| (color, forfeit))?;
    }
}
