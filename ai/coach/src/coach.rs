//! The questions that the coach answers.

use connect4_rules::{Cell, Color, Column, Position};
use connect4_strategies::{Limits, Solver};

use crate::{
    Explanation, Unexplained, discs::Discs, expectation, inquiry::Inquiry, wording::explain,
};

/// Explains moves. Clones are cheap and share the solver's table.
///
/// In each call, `color` is to move in `position`, and `limits` are for all its searches together.
#[derive(Clone, Debug)]
pub struct Coach {
    solver: Solver,
}

impl Coach {
    /// A coach that proves its reasons with `solver`.
    pub const fn new(solver: Solver) -> Coach {
        Coach { solver }
    }

    /// Why `played` is worse than `better`. The first four [kinds](crate::Kind) need no search.
    ///
    /// # Errors
    /// If no reason is proved, `better` does not score higher, or a column cannot be played.
    pub fn explain_mistake(
        &self,
        position: &Position,
        color: Color,
        played: Column,
        better: Column,
        limits: &Limits,
    ) -> Result<Explanation, Unexplained> {
        let (played, better) = (landing(position, played)?, landing(position, better)?);
        let case = Inquiry::start(&self.solver, position, limits).mistake(played, better)?;
        Ok(explain(case, position, color))
    }

    /// What the opponent makes of `played`. It gives no better move away, so a player can try again.
    ///
    /// # Errors
    /// If no reason is proved, or the column cannot be played.
    pub fn refute(
        &self,
        position: &Position,
        color: Color,
        played: Column,
        limits: &Limits,
    ) -> Result<Explanation, Unexplained> {
        let played = landing(position, played)?;
        let case = Inquiry::start(&self.solver, position, limits).refutation(played)?;
        Ok(explain(case, position, color))
    }

    /// Why `column` is a good move, or in a lost position what the danger is.
    ///
    /// # Errors
    /// If no reason is proved, or the move is a blunder or cannot be played.
    pub fn explain_move(
        &self,
        position: &Position,
        color: Color,
        column: Column,
        limits: &Limits,
    ) -> Result<Explanation, Unexplained> {
        let cell = landing(position, column)?;
        let case = Inquiry::start(&self.solver, position, limits).good_move(cell)?;
        Ok(explain(case, position, color))
    }

    /// What the solver's network sees in `good`, and against `played`, for where nothing can be proved.
    /// The kind is [`Estimate`](crate::Kind::Estimate), and the words say so.
    ///
    /// # Errors
    /// If there is no network for the board, it sees nothing to name, or a column cannot be played.
    pub fn explain_estimate(
        &self,
        position: &Position,
        color: Color,
        played: Option<Column>,
        good: Column,
        limits: &Limits,
    ) -> Result<Explanation, Unexplained> {
        let played = played.map(|column| landing(position, column)).transpose()?;
        let good = landing(position, good)?;
        let case = expectation::find(&self.solver, position, played, good, limits);
        Ok(explain(case.ok_or(Unexplained::NoneFound)?, position, color))
    }
}

fn landing(position: &Position, column: Column) -> Result<Cell, Unexplained> {
    let cell = position.can_play(column).then(|| Discs::of(position).landing(column));
    cell.ok_or(Unexplained::Illegal(column))
}
