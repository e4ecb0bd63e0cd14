//! What the line of a finding shows about its threat. The words come from this, so the two agree.

use connect4_rules::{Cell, Column, Position};

use crate::{
    discs::{Discs, above},
    finding::{Finding, Story, threat_made},
};

pub(crate) struct Plot {
    pub(crate) threat: Cell,
    /// The cells that the threat would complete, from one end to the other.
    pub(crate) straight: Vec<Cell>,
    pub(crate) origin: Origin,
    /// Whether the owner's first move makes the threat.
    pub(crate) is_at_once: bool,
    pub(crate) fate: Fate,
}

/// What the owner's first move has to do with the threat.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Origin {
    /// The threat stood before.
    Stands,
    /// The move takes a cell of its line, which the mistake has just opened.
    Opened,
    /// The move takes a cell of its line.
    Joins,
    /// The move must be blocked, and the next one makes the threat.
    Forces,
    /// Nothing that is plain to see.
    Later,
}

/// How the game ends.
pub(crate) enum Fate {
    /// The loser has to play under the threat, once these columns are full. It may be kept out of
    /// another column by a second threat.
    Zugzwang { filled: Vec<Column>, second: Option<Cell> },
    /// The loser cannot stop both it and this threat.
    Second(Cell),
    /// The owner wins in its cell in some other way.
    Taken,
    /// The loser has to block it, and the owner wins in this cell.
    Blocked(Cell),
    /// It stays, and the owner wins in this cell.
    Elsewhere(Cell),
    /// Nobody wins, as far as the line goes.
    Open,
}

impl Plot {
    /// `None` if the line of `finding` does not make its threat.
    pub(crate) fn of(finding: &Finding, start: Discs) -> Option<Plot> {
        let (line, threat) = (&finding.line[..], *finding.threats.first()?);
        let is_movers = finding.story != Story::Allowed;
        let (made, discs) = threat_made(start, line, is_movers, threat)?;
        let first = usize::from(!is_movers);
        let straights = discs.lines_through(threat).into_iter();
        let straight =
            straights.min_by_key(|it| !line.get(first).is_some_and(|own| it.contains(own)))?;
        let origin = match line.get(first) {
            _ if made == 0 => Origin::Stands,
            Some(own) if straight.contains(own) && *own == above(line[0]) => Origin::Opened,
            _ if made == first + 3 && !start.after(&line[..=first]).urgent().is_empty() => {
                Origin::Forces
            }
            Some(own) if straight.contains(own) => Origin::Joins,
            _ => Origin::Later,
        };
        let fate = fate(finding, start);
        Some(Plot { threat, straight, origin, is_at_once: made == first + 1, fate })
    }
}

fn fate(finding: &Finding, start: Discs) -> Fate {
    let (line, threat) = (&finding.line[..], finding.threats[0]);
    let [before @ .., _, last] = line else { return Fate::Open };
    if !start.after(&line[..line.len() - 1]).mover_threats().contains(*last) {
        return Fate::Open;
    }
    let end = start.after(before);
    let fatal = end.fatal_threats();
    let second = fatal.without(threat).iter().next().filter(|_| fatal.contains(threat));
    match second {
        _ if end.urgent().is_empty() && *last == threat => {
            let open = |discs: Discs| discs.playable().iter().map(Cell::column).collect::<Vec<_>>();
            let filled = open(start).into_iter().filter(|it| !open(end).contains(it)).collect();
            Fate::Zugzwang { filled, second }
        }
        Some(second) if !end.urgent().is_empty() => Fate::Second(second),
        _ if *last == threat => Fate::Taken,
        _ if line.contains(&threat) => Fate::Blocked(*last),
        _ => Fate::Elsewhere(*last),
    }
}

/// Whether `cell` goes to the mover if its column is the last to fill. The side that plays the last disc
/// then gets the top cell, and every second one below that.
pub(crate) fn falls_to_mover(position: &Position, cell: Cell) -> bool {
    let size = position.size();
    (size.area() - position.move_count() + size.height() - cell.row().index()).is_multiple_of(2)
}
