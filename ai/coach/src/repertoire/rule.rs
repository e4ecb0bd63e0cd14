//! The rules of thumb that can stand in for memory.

use connect4_rules::{Column, Position};

use crate::{bounds::wins_in_two, discs::Discs, prospects::open_lines};

/// A way to choose a move that a player can keep in mind. Under each, a win in one or two moves comes
/// first, and a move that loses at once is never played.
#[derive(Clone, Copy, Debug, PartialEq, Eq, strum::IntoStaticStr, strum::EnumString)]
#[strum(serialize_all = "snake_case")]
pub enum Rule {
    /// Play on top of the opponent's last disc.
    FollowUp,
    /// Play as near the centre as there is room.
    Centre,
    /// Take the cell that lies on most lines that are still open to oneself.
    MostLines,
}

impl Rule {
    /// All of them, the easiest first.
    pub const ALL: [Rule; 3] = [Rule::FollowUp, Rule::Centre, Rule::MostLines];

    /// Its name, such as `follow_up`.
    pub fn name(self) -> &'static str {
        self.into()
    }

    /// Every move that the rule allows after the opponent's `last` one. With none, it does not apply.
    pub fn moves(self, position: &Position, last: Option<Column>) -> Vec<Column> {
        let safe = position.non_losing_moves();
        if position.can_win_next() {
            return position.legal_moves().filter(|&it| position.is_winning_move(it)).collect();
        } else if wins_in_two(position).next().is_some() {
            return wins_in_two(position).map(|(column, _)| column).collect();
        }
        let merit = |column: Column| match self {
            _ if safe.len() == 1 => Some(0),
            Rule::FollowUp => (Some(column) == last).then_some(0),
            Rule::Centre => {
                Some(usize::MAX - (2 * column.index() + 1).abs_diff(position.size().width()))
            }
            Rule::MostLines => Some(
                open_lines(Discs::of(position).landing(column), position.opponent_discs()).count(),
            ),
        };
        let columns = safe.iter().map(|cell| cell.column());
        let most = columns.clone().filter_map(merit).max();
        columns.filter(|&column| most.is_some() && merit(column) == most).collect()
    }
}
