use connect4_rules::{Column, Game};

use super::{Forfeit, referee::take_turn};
use crate::{Judgement, Limits, Score, Solver, Strategy, strategies::finite};

/// A strategy's answer to one position, beside a perfect one.
#[derive(Debug)]
pub struct GradedMove {
    game: Game,
    answer: Result<(Column, Score), Forfeit>,
    best: (Column, Score),
}

impl GradedMove {
    /// Asks `strategy` for its move in `game` within `limits`, and solves the position.
    ///
    /// `None` if the game is over or was not solved. The solver obeys only the stop token of
    /// `limits`, and gives up where [`Negamax`](crate::Negamax) with no limits would.
    pub fn of(
        strategy: &mut dyn Strategy,
        game: &Game,
        solver: &Solver,
        limits: &Limits,
    ) -> Option<GradedMove> {
        let position = game.position()?;
        // The strategy goes first, or it might find the answer in a table that it shares.
        let begun = strategy.begin_game(game).map_err(Forfeit::from);
        let column = begun.and_then(|()| take_turn(strategy, &mut game.clone(), limits));

        let stop = limits.stop_token().cloned().unwrap_or_default();
        let limits = finite(&Limits::none().with_stop(stop), &position);
        let best = solver.best_move(&position, &limits)?;
        let best = (best.column(), best.score()?);
        let answer = match column {
            Ok(column) if column == best.0 => Ok(best),
            Ok(column) => Ok((column, solver.solve_move(&position, column, &limits)?.score()?)),
            Err(forfeit) => Err(forfeit),
        };
        Some(GradedMove { game: game.clone(), answer, best })
    }

    /// The game before the move.
    pub const fn game(&self) -> &Game {
        &self.game
    }

    /// The column that the strategy chose, and its score.
    ///
    /// # Errors
    /// If it made no legal move.
    pub fn answer(&self) -> Result<(Column, Score), &Forfeit> {
        self.answer.as_ref().copied()
    }

    /// The perfect move nearest the centre, and its score.
    pub const fn best(&self) -> (Column, Score) {
        self.best
    }

    /// Best, slower or a blunder. A forfeit counts as a blunder.
    pub fn judgement(&self) -> Judgement {
        match self.shortfall() {
            Some((0, 0)) => Judgement::Best,
            Some((0, _)) => Judgement::Slower,
            _ => Judgement::Blunder,
        }
    }

    /// How far the move falls short of the best, in verdict and in score. `None` for a forfeit.
    pub(super) fn shortfall(&self) -> Option<(u8, u8)> {
        let ((_, score), (_, best)) = (self.answer().ok()?, self.best);
        let verdicts = best.verdict().value().abs_diff(score.verdict().value());
        Some((verdicts, best.value().abs_diff(score.value())))
    }
}
