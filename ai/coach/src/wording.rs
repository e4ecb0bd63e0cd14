//! Which messages say what a finding has proved.

use connect4_messages::{Message, list, message};
use connect4_rules::{Color, Column, Position};
use itertools::Itertools;

use crate::{
    Explanation, Kind,
    discs::{Discs, above},
    finding::{Finding, Story, threat_made},
    long_game::{MAX_NUMBERED, parity},
};

/// Explains a `finding` about a move of `mover`, whose right move is `good`.
pub(crate) fn explain(
    finding: &Finding,
    position: &Position,
    mover: Color,
    good: Column,
) -> Explanation {
    let is_movers = finding.story != Story::Allowed;
    let side = if is_movers { mover } else { mover.opponent() };
    let scene = Scene { finding, position, start: Discs::of(position), is_movers, side, good };
    let column = match finding.threats.first() {
        Some(threat) if !scene.is_tactic() => threat.column(),
        _ => finding.line[usize::from(!is_movers)].column(),
    };
    Explanation {
        kind: finding.kind,
        column,
        text: scene.text(column),
        idea: scene.idea(mover),
        marks: finding.marks(position, mover),
        line: finding.line.iter().map(|cell| cell.column()).collect(),
    }
}

struct Scene<'a> {
    finding: &'a Finding,
    position: &'a Position,
    start: Discs,
    /// Whether the side whose play is shown is the one to move.
    is_movers: bool,
    /// The side whose play is shown.
    side: Color,
    good: Column,
}

impl Scene<'_> {
    /// Only a tactic is about several threats at once.
    fn is_tactic(&self) -> bool {
        self.finding.threats.len() > 1
    }

    fn text(&self, column: Column) -> Message {
        let Scene { finding, side, good, .. } = *self;
        let (connect, cell) = (self.position.size().connect(), finding.threats.first().copied());
        match finding.kind {
            Kind::MissedWin => message!("coach-missed-win", column),
            Kind::UnblockedThreat => message!("coach-unblocked-threat", column),
            Kind::PlayedUnderThreat => message!("coach-played-under-threat", side, connect),
            Kind::AllowedDoubleThreat => message!("coach-allowed-double-threat", side, column),
            Kind::Win => message!("coach-win", good, connect),
            Kind::Block => message!("coach-block", good, side, connect),
            Kind::Theory if finding.story == Story::Missed => message!("coach-theory-missed", good),
            Kind::Theory => message!("coach-theory", good),
            Kind::Defence => {
                let (count, columns) = self.threatened_columns();
                message!("coach-defence", side, good, count, columns)
            }
            Kind::EarlyBlock => message!("coach-early-block", side, good, cell),
            Kind::SpoiledThreat => message!("coach-spoiled-threat", side, good, cell),
            _ if self.is_tactic() => self.tactic(column),
            _ => list::sentences([self.claim(), self.outcome()]),
        }
    }

    fn tactic(&self, first: Column) -> Message {
        let Scene { finding, side, .. } = *self;
        let lead = match (finding.story, finding.kind) {
            (Story::Allowed, Kind::LateBlock) => message!("coach-tactic-not-stopped", side),
            (Story::Allowed, _) => message!("coach-tactic-allowed", side),
            (Story::Missed, _) => message!("coach-tactic-missed", first),
            (Story::Achieved, _) => message!("coach-tactic", first),
        };
        let (count, columns) = self.threatened_columns();
        let moves = finding.line[..finding.numbered].iter().skip(usize::from(!self.is_movers));
        let mut forcing = moves.step_by(2).map(|cell| cell.column()).collect_vec();
        let (last, moves) = (forcing.pop(), forcing.len());
        let how = match finding.kind {
            Kind::Attack if self.is_movers => message!("coach-attack", count, columns),
            Kind::Attack => message!("coach-attack-allowed", first, count, columns),
            _ if moves == 0 => message!("coach-fork", side, count, columns),
            _ => {
                let forcing = list::and(forcing);
                message!("coach-forcing-moves", side, moves, forcing, last, count, columns)
            }
        };
        list::sentences([lead, how])
    }

    /// How many columns have a threat, and which.
    fn threatened_columns(&self) -> (usize, Message) {
        let columns = self.finding.threats.iter().map(|cell| cell.column());
        let columns = columns.sorted().dedup().collect_vec();
        (columns.len(), list::and(columns))
    }

    /// The row of the deciding threat, if that is why it wins.
    fn parity(&self) -> Option<&'static str> {
        match parity(self.position, self.is_movers, self.finding.threats[0]) {
            Kind::OddThreat if self.ends_in_zugzwang() => Some("odd"),
            Kind::EvenThreat if self.ends_in_zugzwang() => Some("even"),
            _ => None,
        }
    }

    /// What was proved about the deciding threat.
    fn claim(&self) -> Message {
        let Scene { finding, start, side, good, .. } = *self;
        let (cell, played) = (finding.threats[0], finding.line[0].column());
        let made = match threat_made(start, &finding.line, self.is_movers, cell) {
            None | Some((0, _)) => "already",
            Some((1 | 2, _)) => "now",
            Some((3..=MAX_NUMBERED, _)) => "soon",
            Some(_) => "later",
        };
        let (parity, wins) = (self.parity(), self.is_won());
        let is_broken = || finding.is_broken_by(start, start.landing(good));
        message!(
            match (finding.story, finding.kind) {
                (_, Kind::ForbiddenColumn) => "coach-forbidden-column",
                (Story::Allowed, Kind::SpareMoves) => "coach-spare-moves-lost",
                (Story::Missed, Kind::SpareMoves) => "coach-spare-moves-missed",
                (_, Kind::LateBlock) => "coach-late-block",
                (Story::Allowed, _) if is_broken() => "coach-threat-not-broken",
                (Story::Allowed, _) => "coach-threat-allowed",
                (Story::Missed, _) => "coach-threat-missed",
                (Story::Achieved, _) => "coach-threat",
            },
            side,
            good,
            played,
            cell,
            parity,
            made,
            wins
        )
    }

    /// Why the deciding cell falls to its owner.
    fn outcome(&self) -> Message {
        let Scene { finding, side, .. } = *self;
        let (cell, last) = (finding.threats[0], finding.line[finding.line.len() - 1]);
        if let (Kind::Undercut, Some(higher)) = (finding.kind, finding.undercut) {
            return message!("coach-undercut", side, row = higher.row());
        } else if !self.is_won() {
            return message!("coach-saved", side);
        } else if self.ends_in_zugzwang() {
            let race = finding.kind == Kind::SpareMoves;
            return message!("coach-zugzwang", side, race, parity = self.parity());
        }
        match finding.partner {
            Some(second) if second == above(cell) => message!("coach-second-threat-above", side),
            Some(second) if cell == above(second) => message!("coach-second-threat-under", side),
            Some(second) => message!("coach-second-threat", side, column = second.column()),
            None if last == cell => message!("coach-cell-taken", side),
            None => message!("coach-lost-elsewhere", side, cell = last),
        }
    }

    fn is_won(&self) -> bool {
        let (last, before) = self.finding.line.split_last().expect("a line has a move");
        self.start.after(before).mover_threats().contains(*last)
    }

    /// The discs before the loser's last move.
    fn end(&self) -> Discs {
        self.start.after(&self.finding.line[..self.finding.line.len().saturating_sub(2)])
    }

    fn ends_in_zugzwang(&self) -> bool {
        self.is_won()
            && self.end().urgent().is_empty()
            && self.finding.line.last() == self.finding.threats.first()
    }

    fn idea(&self, mover: Color) -> Message {
        message!(
            match self.finding.kind {
                Kind::Win | Kind::MissedWin => "idea-win",
                Kind::Block | Kind::UnblockedThreat => "idea-block",
                Kind::PlayedUnderThreat | Kind::ForbiddenColumn => "idea-cell-above",
                Kind::AllowedDoubleThreat => "idea-double-threat-allowed",
                Kind::Defence => "idea-defence",
                Kind::LateBlock | Kind::EarlyBlock => "idea-break-line",
                Kind::SpoiledThreat => "idea-keep-threat",
                Kind::Theory => "idea-theory",
                Kind::SpareMoves => "idea-spare-moves",
                _ if self.is_tactic() && !self.is_movers => "idea-tactic-allowed",
                _ if !self.is_movers => "idea-threat-allowed",
                Kind::DoubleThreat => "idea-double-threat",
                Kind::StackedThreats => "idea-stacked-threats",
                Kind::ForcingSequence => "idea-forcing-sequence",
                Kind::Attack => "idea-attack",
                Kind::Undercut => "idea-undercut",
                Kind::OddThreat => "idea-odd-threat",
                Kind::EvenThreat => "idea-even-threat",
                Kind::Zugzwang => "idea-zugzwang",
                Kind::Combination => "idea-combination",
                Kind::LastingThreat => "idea-lasting-threat",
                Kind::CounterThreat => "idea-counter-threat",
            },
            side = mover,
            connect = self.position.size().connect()
        )
    }
}
