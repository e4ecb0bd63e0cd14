//! The two questions that the coach answers.

use connect4_ai::{
    Limits, Reason, Solver,
    internal::{Budget, simple_reason},
};
use connect4_rules::{Color, Column, Position, text::length_word};

use crate::{Explanation, Kind, Mark, Unexplained};

/// Explains moves. Clones are cheap and share the solver's table.
#[derive(Clone, Debug)]
pub struct Coach {
    solver: Solver,
}

impl Coach {
    /// A coach that proves its reasons with `solver`.
    pub const fn new(solver: Solver) -> Coach {
        Coach { solver }
    }

    /// Why `played` is worse than `better` for `color`, who is to move in `position`.
    pub fn explain_mistake(
        &self,
        position: &Position,
        color: Color,
        played: Column,
        better: Column,
        limits: &Limits,
    ) -> Result<Explanation, Unexplained> {
        if let Some(column) = [played, better].into_iter().find(|&c| !position.can_play(c)) {
            return Err(Unexplained::Illegal(column));
        }
        let (opponent, length) = (color.opponent(), length_word(position.size()));
        let (kind, column, text) = match simple_reason(position, played, better) {
            Some(Reason::MissedWin(c)) => {
                (Kind::MissedWin, c, format!("Missed a win in column {c}."))
            }
            Some(Reason::UnblockedThreat(c)) => {
                (Kind::UnblockedThreat, c, format!("Left a threat unblocked in column {c}."))
            }
            Some(Reason::PlayedUnderThreat(c)) => (
                Kind::PlayedUnderThreat,
                c,
                format!("Played under a threat: {opponent} can make {length} on top of it."),
            ),
            Some(Reason::AllowedDoubleThreat(c)) => (
                Kind::AllowedDoubleThreat,
                c,
                format!("Allowed a double threat: {opponent} can make it in column {c}."),
            ),
            _ if position.move_count() < 8 => {
                let budget = Budget::start(limits);
                let low = self.solver.solve_move(position, played, limits).expect("legal");
                let high = self
                    .solver
                    .solve_move(position, better, &budget.remaining(low.nodes()))
                    .expect("legal");
                if low.upper_bound() >= high.lower_bound() {
                    return Err(Unexplained::NoneFound);
                }
                (
                    Kind::Theory,
                    better,
                    format!("This is opening theory: the right move is column {better}."),
                )
            }
            _ => return Err(Unexplained::NoneFound),
        };
        let first = if matches!(kind, Kind::MissedWin | Kind::Theory) { column } else { played };
        Ok(Explanation { column, ..self.explanation(position, color, first, kind, text, limits) })
    }

    /// Why `column` is a good move for `color`, who is to move in `position`.
    pub fn explain_move(
        &self,
        position: &Position,
        color: Color,
        column: Column,
        limits: &Limits,
    ) -> Result<Explanation, Unexplained> {
        let cell =
            position.to_board(color).landing_cell(column).or(Err(Unexplained::Illegal(column)))?;
        let (kind, text) = if position.is_winning_move(column) {
            (Kind::Win, format!("Column {column} wins at once."))
        } else if position.opponent_threats().contains(cell) {
            (Kind::Block, format!("Column {column} blocks a threat."))
        } else {
            return Err(Unexplained::NoneFound);
        };
        Ok(self.explanation(position, color, column, kind, text, limits))
    }

    fn explanation(
        &self,
        position: &Position,
        color: Color,
        column: Column,
        kind: Kind,
        text: String,
        limits: &Limits,
    ) -> Explanation {
        let cell = position.to_board(color).landing_cell(column).expect("legal");
        let mut line = vec![column];
        if let Ok(next) = position.after(column) {
            line.extend(self.solver.best_line(&next, limits).moves());
        }
        let idea = "Look at both sides' threats.".to_owned();
        Explanation {
            kind,
            column,
            text,
            idea,
            marks: vec![Mark::Move { number: 1, cell, color }],
            line,
        }
    }
}
