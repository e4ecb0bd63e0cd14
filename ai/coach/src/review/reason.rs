//! The mistakes that a player can see without a search.

use connect4_rules::{Cell, Column, Position, Row};

use super::bounds::{tactical_bounds, wins_in_two};

/// A simple reason why a move is worse than another.
///
/// It is given only when some other move avoids the fault, and of several the first listed here.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[non_exhaustive]
pub enum Reason {
    /// This column would have won.
    MissedWin(Column),
    /// The opponent threatened to win in this column, and still does.
    UnblockedThreat(Column),
    /// The move lets the opponent win on top of it, in this column.
    PlayedUnderThreat(Column),
    /// By playing this column the opponent makes two threats, side by side or one on the other,
    /// and only one can be blocked.
    AllowedDoubleThreat(Column),
}

impl Reason {
    /// The column that the reason is about.
    pub const fn column(self) -> Column {
        match self {
            Reason::MissedWin(column)
            | Reason::UnblockedThreat(column)
            | Reason::PlayedUnderThreat(column)
            | Reason::AllowedDoubleThreat(column) => column,
        }
    }

    /// The fault of playing `column`, which the caller knows another move to avoid.
    pub(super) fn find(position: &Position, column: Column) -> Option<Reason> {
        let next = position.after(column).ok()?;
        if let Some(win) = winning_move(position) {
            Some(Reason::MissedWin(win))
        } else if let Some(cell) = urgent_threats(position).find(|cell| cell.column() != column) {
            Some(Reason::UnblockedThreat(cell.column()))
        } else if next.is_winning_move(column) {
            Some(Reason::PlayedUnderThreat(column))
        } else {
            wins_in_two(&next)
                .find(|(_, after_reply)| faces_double_threat(after_reply))
                .map(|(reply, _)| Reason::AllowedDoubleThreat(reply))
        }
    }
}

/// The simple reason why the legal move `played` is worse than the legal move `better`.
pub fn simple_reason(position: &Position, played: Column, better: Column) -> Option<Reason> {
    let is_worse = tactical_bounds(position, played).upper_bound()
        < tactical_bounds(position, better).lower_bound();
    Reason::find(position, played).filter(|_| is_worse)
}

pub(super) fn winning_move(position: &Position) -> Option<Column> {
    position.size().columns_from_center().find(|&column| position.is_winning_move(column))
}

/// The cells where the waiting side would win with its next disc.
pub(super) fn urgent_threats(position: &Position) -> impl Iterator<Item = Cell> {
    (position.playable_cells() & position.opponent_threats()).iter()
}

/// Whether the mover faces two threats and can block only one. A side can also be lost without
/// that, when each of its moves is under a threat.
fn faces_double_threat(position: &Position) -> bool {
    let mut urgent = urgent_threats(position);
    urgent.next().is_some_and(|first| {
        let above = Cell::new(first.column(), Row::new(first.row().index() + 1));
        urgent.next().is_some() || position.opponent_threats().contains(above)
    })
}
