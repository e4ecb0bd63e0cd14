//! Wins by threats alone.

use connect4_messages::{Message, list, message};
use connect4_rules::Cell;
use connect4_strategies::Verdict;
use itertools::Itertools;

use super::{Scene, listed};
use crate::{Kind, finding::Story};

impl Scene<'_> {
    fn threatened_columns(&self) -> (usize, Message) {
        listed(self.case.main.threats.iter().map(|cell| cell.column()))
    }

    /// What happens, and then how.
    pub(super) fn tactic(&self) -> Vec<Message> {
        let (main, (count, columns)) = (&self.case.main, self.threatened_columns());
        let (side, is_allowed) = (self.owner(main), main.story == Story::Allowed);
        let moves = main.line[..main.numbered].iter().skip(is_allowed.into());
        let mut forcing = moves.step_by(2).map(|cell| cell.column()).collect_vec();
        let (first, last) = (forcing[0], forcing.pop());
        let was_lost = self.case.claims.kept().is_some_and(|(it, _)| it == Verdict::Loss);
        let lead = match (main.story, main.kind) {
            _ if self.is_danger() => message!("coach-tactic-danger", side),
            (_, Kind::AllowedDoubleThreat) => {
                return vec![message!("coach-allowed-double-threat", side, first, count, columns)];
            }
            (Story::Allowed, Kind::LateBlock) => message!("coach-tactic-not-stopped", side),
            (Story::Allowed, _) if was_lost => message!("coach-tactic-sooner", side),
            (Story::Allowed, _) if self.outcome(self.case.good) > Some(Verdict::Loss) => {
                message!("coach-tactic-allowed", side)
            }
            (Story::Allowed, _) => message!("coach-tactic-follows", side),
            (Story::Missed, _) if self.outcome(self.case.played) == Some(Verdict::Win) => {
                message!("coach-tactic-quicker", first)
            }
            (Story::Missed, _) => message!("coach-tactic-missed", first),
            (Story::Achieved, _) => message!("coach-tactic", first),
        };
        let how = match (main.kind, forcing.len()) {
            (Kind::Attack, _) => {
                let prepared = main.threatened.as_ref().and_then(|line| line.first().copied());
                let prepared = prepared.map(Cell::column);
                message!(
                    "coach-attack",
                    side,
                    first,
                    quiet = prepared.is_some(),
                    prepared,
                    count,
                    columns
                )
            }
            (_, 0) => message!("coach-fork", side, last, count, columns),
            (_, moves) => {
                let forcing = list::and(forcing);
                message!("coach-forcing-moves", side, moves, forcing, last, count, columns)
            }
        };
        vec![lead, how]
    }

    pub(super) fn defence(&self) -> Vec<Message> {
        let (side, (count, columns)) = (self.mover.opponent(), self.threatened_columns());
        let line = self.case.main.threatened.as_deref().unwrap_or_default();
        let (first, moves) = (line.first().map(|cell| cell.column()), line.len());
        let danger = message!("coach-threatened", side, first, moves, count, columns);
        vec![list::sentences([danger, message!("coach-defence", good = self.good())])]
    }

    pub(super) fn no_safe_move(&self) -> Message {
        let (side, (count, columns)) = (self.mover.opponent(), self.threatened_columns());
        message!("coach-no-safe-move", side, urgent = self.start.urgent().len(), count, columns)
    }
}
