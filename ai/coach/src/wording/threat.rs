//! The threat that decides a long game: where it comes from, and why the other side must give way.

use connect4_messages::{Message, message};
use itertools::chain;

use super::{Scene, listed, straight};
use crate::{
    Kind,
    discs::above,
    finding::{Story, threat_made},
    long_game::parity,
    plot::{Fate, Origin, Plot},
};

impl Scene<'_> {
    pub(super) fn threat(&self) -> Vec<Message> {
        let main = &self.case.main;
        let plot = Plot::of(main, self.start).expect("a candidate's line makes its threat");
        let wins = !matches!(plot.fate, Fate::Open);
        let side = self.owner(main);
        let undercut =
            main.undercut.map(|it| message!("coach-undercut", side, row = it.row(), wins));
        // For a draw, the undercut is the whole reason.
        let fate = (wins || undercut.is_none()).then(|| self.fate(&plot));
        chain!([self.origin(&plot, wins)], undercut, fate).collect()
    }

    fn origin(&self, plot: &Plot, wins: bool) -> Message {
        let (main, cell, now) = (&self.case.main, plot.threat, plot.is_at_once);
        let line = straight(plot.straight[0], plot.straight[plot.straight.len() - 1]);
        let first = main.line[usize::from(main.story == Story::Allowed)];
        let was_forced =
            Some(first) == self.case.good && self.case.claims.is_forced(first.column());
        let origin = match plot.origin {
            Origin::Stands => "stands",
            Origin::Opened => "opened",
            Origin::Joins if was_forced && main.story == Story::Allowed => "unblocked",
            Origin::Joins => "joins",
            Origin::Forces => "forces",
            Origin::Later => "later",
        };
        message!(
            match main.story {
                _ if self.is_danger() => "coach-threat-danger",
                Story::Allowed => "coach-threat-allowed",
                Story::Missed => "coach-threat-missed",
                Story::Achieved => "coach-threat",
            },
            side = self.owner(main),
            first = first.column(),
            origin,
            now,
            wins,
            line,
            cell
        )
    }

    fn fate(&self, plot: &Plot) -> Message {
        let (main, threat) = (&self.case.main, plot.threat);
        let (side, column) = (self.owner(main), threat.column());
        match plot.fate {
            Fate::Zugzwang { ref filled, second: Some(cell) } => {
                let (count, columns) = listed(filled.iter().copied());
                message!("coach-zugzwang-of-two", side, cell, count, columns)
            }
            Fate::Zugzwang { second: None, .. } => {
                let parity = match parity(self.position, side == self.mover, threat) {
                    Kind::OddThreat => "odd",
                    Kind::EvenThreat => "even",
                    _ => "none",
                };
                // The first move and the last two are not among them.
                let spare = main.line.len() - 3;
                message!("coach-zugzwang", side, parity, row = threat.row(), spare)
            }
            Fate::Second(cell) => {
                let stands = threat_made(self.start, &main.line, side == self.mover, cell);
                let stands = stands.is_some_and(|(moves, _)| moves == 0);
                match (cell == above(threat), threat == above(cell)) {
                    (false, false) => message!("coach-second-threat", side, stands, cell),
                    (higher, _) => message!("coach-second-threat-stacked", side, stands, higher),
                }
            }
            Fate::Taken => message!("coach-cell-taken", side),
            Fate::Blocked(cell) => message!("coach-threat-blocked", side, column, cell),
            Fate::Elsewhere(cell) => message!("coach-lost-elsewhere", side, cell),
            Fate::Open => message!("coach-saved", side, column),
        }
    }
}
