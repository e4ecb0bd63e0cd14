//! The half of a mistake that its main reason leaves out: the better move, or the move played.

use connect4_messages::{Message, message};
use connect4_rules::Cell;
use connect4_strategies::Verdict;

use super::{Scene, listed};
use crate::{
    Claim, Kind,
    discs::above,
    finding::{Case, Finding, Story, threat_made},
    plot::Plot,
};

/// A line that is broken later than so many moves is not broken for a reason that a player can see.
const SOON: usize = 8;

#[derive(Clone, Copy)]
enum Undoing {
    /// After so many moves, the other side takes this cell of its line.
    Broken(usize, Cell),
    /// Its owner has to let it be blocked.
    GivenUp,
}

impl Scene<'_> {
    /// What the better move does about the main reason, and what it comes to.
    pub(super) fn better_half(&self) -> Option<Message> {
        let Case { main, other, played, claims, .. } = self.case;
        let (cell, played, side) = (self.case.good?, (*played)?, self.mover.opponent());
        let good = cell.column();
        let is_plain = matches!(main.kind, Kind::UnblockedThreat | Kind::PlayedUnderThreat);
        let undoing = self.undoing();
        let broken = match undoing {
            Some(Undoing::Broken(_, cell)) => Some(cell),
            _ => None,
        };
        let does = match main.line.get(1) {
            Some(&reply) if reply == cell && main.kind == Kind::UnblockedThreat => "blocks",
            _ if is_plain => "none",
            Some(&reply) if reply == cell && main.is_tactic() => "takes",
            _ if main.is_tactic() => "stops",
            _ if main.is_broken_by(self.start, cell) => "breaks",
            Some(&reply) if reply == cell => "takes",
            _ if broken.is_some() => "breaks-later",
            _ if !self.start.play(cell).urgent().is_empty() => "forces",
            _ if matches!(undoing, Some(Undoing::GivenUp)) && other.is_none() => "outwaits",
            _ => "none",
        };
        let is_better = claims.has(&Claim::Better(good, played.column()));
        let result = match claims.outcome(good) {
            Some(Verdict::Win) => "win",
            Some(Verdict::Draw) => "draw",
            Some(Verdict::Loss) if is_better => return Some(message!("coach-better-longer", good)),
            _ => return (does == "stops").then(|| message!("coach-better-avoids", good)),
        };
        let how = match other {
            Some(other) if other.is_tactic() => "attack",
            Some(other) if other.undercut.is_some() => "undercut",
            Some(other) => self.timing(other),
            None => "none",
        };
        let cell = other.as_ref().map(|other| other.threats[0]);
        Some(message!("coach-better", side, good, does, result, how, cell, broken))
    }

    /// What the move played comes to, and why.
    pub(super) fn worse_half(&self) -> Option<Message> {
        let (Case { main, other, other_line, .. }, side) = (self.case, self.mover.opponent());
        let (played, low) = (self.case.played?, self.outcome(self.case.played)?);
        if low == Verdict::Win || low == Verdict::Draw && main.kind == Kind::SpoiledThreat {
            return None;
        }
        let (reply, undoing) = (other_line.get(1).copied(), self.undoing());
        let own = |how| {
            (how, other.as_ref().map(|it| it.line[1]), other.as_ref().map(|it| it.threats[0]))
        };
        let (how, reply, cell) = match (other, undoing) {
            (Some(other), _)
                if matches!(other.kind, Kind::UnblockedThreat | Kind::PlayedUnderThreat) =>
            {
                own("at-once")
            }
            (Some(other), _) if other.is_tactic() => own("attack"),
            (Some(other), _) if other.kind == Kind::SpoiledThreat => own("spoils"),
            (_, Some(Undoing::Broken(1, cell))) if cell == above(played) => ("opens", reply, None),
            (_, Some(Undoing::Broken(1, _))) => ("breaks", reply, None),
            (Some(other), _) if self.timing(other) == "now" => own("now"),
            _ if reply.is_some() && reply == self.case.good => ("takes", reply, None),
            (_, Some(Undoing::Broken(_, cell))) => ("breaks-later", reply, Some(cell)),
            (Some(other), _) => own(self.timing(other)),
            (_, Some(Undoing::GivenUp)) => ("given-up", reply, None),
            (None, None) => ("none", reply, None),
        };
        let (played, reply, loses) =
            (played.column(), reply.map(Cell::column), low == Verdict::Loss);
        Some(message!("coach-worse", side, played, loses, how, reply, cell))
    }

    /// What becomes of the main reason's threat after the other move.
    fn undoing(&self) -> Option<Undoing> {
        let Case { main, other_line, .. } = self.case;
        let plot = Plot::of(main, self.start).filter(|_| !main.is_tactic())?;
        let rivals = other_line.iter().enumerate().skip(usize::from(main.story != Story::Allowed));
        let (ply, &cell) = rivals.step_by(2).find(|(_, cell)| plot.straight.contains(cell))?;
        let is_movers = main.story != Story::Allowed;
        match threat_made(self.start, &other_line[..ply], is_movers, plot.threat) {
            Some(_) if cell == plot.threat => Some(Undoing::GivenUp),
            _ => (ply < SOON && main.is_broken_by(self.start, cell))
                .then_some(Undoing::Broken(ply, cell)),
        }
    }

    /// Whether the threat of `finding` stands already, comes with its owner's first move, or later.
    fn timing(&self, finding: &Finding) -> &'static str {
        let is_movers = self.owner(finding) == self.mover;
        match threat_made(self.start, &finding.line, is_movers, finding.threats[0]) {
            Some((0, _)) => "stands",
            Some((1 | 2, _)) => "now",
            _ => "later",
        }
    }

    /// The other columns that do as well as the good one, or that there are none.
    pub(super) fn others(&self) -> Option<Message> {
        let ((verdict, kept), good) = (self.case.claims.kept()?, self.good()?);
        let (count, columns) = listed(kept.iter().copied().filter(|&column| column != good));
        (verdict > Verdict::Loss && kept.contains(&good))
            .then(|| message!("coach-others", wins = verdict == Verdict::Win, count, columns))
    }
}
