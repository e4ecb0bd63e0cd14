//! The threat that decides a game from afar, after Allis and Allen.
//!
//! Perfect play suggests the cells. One becomes a reason once it is proved to be needed.

use connect4_rules::{Cell, Column, Position};
use connect4_strategies::Verdict;

use crate::{
    Claim, Kind, Unexplained,
    checker::{Checked, Checker},
    counterfactual::is_needed,
    discs::{Discs, above},
    finding::{Finding, Story, last_moves, threat_made},
};

/// A threat that is made within this many moves of the line is one that a player can see coming.
const NEAR: usize = 4;

/// More numbered moves than this clutter the board.
pub(crate) const MAX_NUMBERED: usize = 6;

/// A threat that may be the reason for a result.
pub(crate) struct Candidate {
    pub(crate) finding: Finding,
    /// The result that its owner gets.
    target: Verdict,
    /// After how many moves of the line it stands: 0 if it did before the move.
    made: usize,
    /// Whether it is one of the threats that end the line.
    is_fatal: bool,
    /// Whether its owner's first move takes a cell of its line.
    is_joined: bool,
}

impl Candidate {
    /// Lower for a threat that shows the difference between two moves more plainly.
    fn rank(&self) -> usize {
        match (self.made, self.finding.story, self.finding.kind) {
            (1 | 2, ..) => self.made,
            (_, _, Kind::LastingThreat) | (0, _, Kind::CounterThreat) => usize::MAX,
            (3.., ..) if self.is_joined => NEAR - 1,
            (0, Story::Missed, _) => 2 * NEAR + 3,
            (0, ..) => NEAR + 1,
            (made, ..) => made,
        }
    }
}

/// The threats on which the `verdict` of playing `column` may rest.
pub(crate) fn candidates(
    checker: &mut Checker,
    position: &Position,
    column: Column,
    story: Story,
    verdict: Verdict,
) -> Checked<Vec<Candidate>> {
    let (mut line, true) = checker.best_line(position, column) else {
        return Err(Unexplained::OutOfLimits);
    };
    let (start, is_movers) = (Discs::of(position), story != Story::Allowed);
    let target = if is_movers { verdict } else { -verdict };
    let candidate = |kind, cell, line: Vec<Cell>| {
        let (made, discs) = threat_made(start, &line, is_movers, cell)?;
        let is_lasting = !discs.playable().contains(cell);
        let is_above = |other: &Cell| other.column() == cell.column() && other.row() > cell.row();
        // Only a threat that is on the board by now is undercut in a way that a player can see.
        let seen = start.play(line[0]);
        let others = if is_movers { seen.mover_threats() } else { seen.opponent_threats() };
        let earlier = if is_movers { start.opponent_threats() } else { start.mover_threats() };
        // If both threats stood before the move, the undercut is not what the move changed.
        let undercut = others.iter().find(is_above).filter(|&higher| {
            // A win that fills the higher cell on its way does not show an undercut.
            let is_shown =
                target == Verdict::Draw || !line.contains(&cell) || line.last() == Some(&cell);
            is_lasting && is_shown && (made > 0 || !earlier.contains(higher))
        });
        let is_fatal = matches!(kind, Kind::Zugzwang | Kind::Combination);
        let kind = match kind {
            Kind::LastingThreat | Kind::CounterThreat if !is_lasting || made > NEAR => return None,
            _ if undercut.is_some() => Kind::Undercut,
            // That a threat merely goes on standing does not say what a mistake changed.
            Kind::LastingThreat | Kind::CounterThreat if made == 0 && story != Story::Achieved => {
                return None;
            }
            Kind::Zugzwang if made == 0 => Kind::SpareMoves,
            Kind::Zugzwang => parity(position, is_movers, cell),
            kind => kind,
        };
        let numbered = if made <= MAX_NUMBERED { made } else { 0 }.max(1 + usize::from(!is_movers));
        let fatal = || start.after(&line[..line.len() - 2]).fatal_threats().without(cell);
        let partner = if kind == Kind::Combination { fatal().iter().next() } else { None };
        let finding =
            Finding { undercut, partner, numbered, ..Finding::new(kind, story, vec![cell], line) };
        let first = finding.line.get(usize::from(!is_movers));
        let is_joined = first.is_some_and(|it| discs.lines_through(cell).concat().contains(it));
        Some(Candidate { finding, target, made, is_fatal, is_joined })
    };

    let mut found = Vec::new();
    let mut others = Kind::CounterThreat;
    if target == Verdict::Win {
        others = Kind::LastingThreat;
        line.truncate(line.len().saturating_sub(2).max(1));
        let end = start.after(&line);
        let kind = if end.urgent().is_empty() { Kind::Zugzwang } else { Kind::Combination };
        let ending = |cell| [&line[..], &last_moves(end, cell)].concat();
        found.extend(
            end.fatal_threats().iter().filter_map(|cell| candidate(kind, cell, ending(cell))),
        );
        line = end.fatal_threats().iter().next().map_or(line.clone(), ending);
    }
    for cell in !position.occupied() {
        if found.iter().all(|other| other.finding.threats != [cell]) {
            found.extend(candidate(others, cell, line.clone()));
        }
    }
    Ok(found)
}

/// The plainest of `candidates` that is needed, or else the plainest that ends a line.
pub(crate) fn plainest(
    checker: &mut Checker,
    position: &Position,
    mut candidates: Vec<Candidate>,
) -> Checked<Option<Finding>> {
    let needed = first_needed(checker, position, &mut candidates)?;
    let fatal = candidates.into_iter().find(|candidate| candidate.is_fatal);
    Ok(needed.or(fatal.map(|it| Finding { kind: Kind::WinningLine, ..it.finding })))
}

/// Sorts `candidates`, the plainest first, and returns the first that is proved to be needed.
pub(crate) fn first_needed(
    checker: &mut Checker,
    position: &Position,
    candidates: &mut [Candidate],
) -> Checked<Option<Finding>> {
    candidates.sort_by_key(Candidate::rank);
    for Candidate { finding, target, .. } in candidates {
        let (first, threat) = (finding.line[0], finding.threats[0]);
        let next = position.after(first.column()).expect("the game goes on");
        if checker.not_needed.contains(&(first, threat)) {
            continue;
        } else if is_needed(checker, &next, finding.story == Story::Allowed, threat, *target)? {
            checker.claims.add(Claim::Needed(first.column(), threat));
            return Ok(Some(finding.clone()));
        }
        checker.not_needed.push((first, threat));
    }
    Ok(None)
}

/// The kind of a mistake that hands the opponent a cell of the deciding line, if taking that cell is
/// the opponent's only win: the cell on top of the move, or the one that `better` would have taken.
pub(crate) fn gift(
    checker: &mut Checker,
    position: &Position,
    finding: &Finding,
    better: Column,
) -> Checked<Option<Kind>> {
    let start = Discs::of(position);
    let (&[played, reply, ..], Story::Allowed) = (&finding.line[..], finding.story) else {
        return Ok(None);
    };
    let kind = match reply {
        _ if reply == above(played) => Kind::ForbiddenColumn,
        _ if reply == start.landing(better) => Kind::LateBlock,
        _ => return Ok(None),
    };
    let is_in_line = finding.is_broken_by(start, reply);
    let next = position.after(played.column()).expect("the game goes on");
    let is_gift = is_in_line && checker.others_fall_short(&next, reply.column(), Verdict::Win)?;
    Ok(is_gift.then_some(kind))
}

/// The kind of a threat that wins by zugzwang. If the columns have an even height, odd rows fall to
/// the first player and even rows to the second, unless other threats upset that.
pub(crate) fn parity(position: &Position, is_movers: bool, threat: Cell) -> Kind {
    let is_first_players = position.move_count().is_multiple_of(2) == is_movers;
    match (position.size().height() % 2, is_first_players, threat.row().number() % 2) {
        (0, true, 1) => Kind::OddThreat,
        (0, false, 0) => Kind::EvenThreat,
        _ => Kind::Zugzwang,
    }
}
