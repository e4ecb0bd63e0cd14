//! What the network expects of a move, for where nothing can be proved.

use connect4_lookahead::Estimates;
use connect4_rules::{Cell, Position};
use connect4_strategies::{Limits, Solver};

use crate::{
    Kind,
    claim::Claims,
    discs::Discs,
    finding::{Case, Finding, Story, threat_made},
    long_game::MAX_NUMBERED,
    prospects::prospects,
};

/// Enough for lines of about ten moves.
const NODES: u64 = 30_000;

/// A threat that the expected line of one move has and that of the other lacks, or else their prospects.
pub(crate) fn find(
    solver: &Solver,
    position: &Position,
    played: Option<Cell>,
    good: Cell,
    limits: &Limits,
) -> Option<Case> {
    solver.network_for(position.size())?;
    let (start, limits) = (Discs::of(position), limits.clone().with_nodes(NODES));
    let estimates =
        Estimates::start_without_solver(&solver.with_threads(1), position, &limits).finish();
    let line = |first: Cell| start.cells_of(estimates.line(first.column()));
    let (own, bad) = (line(good), played.map(line).unwrap_or_default());
    let story = if played.is_some() { Story::Missed } else { Story::Achieved };
    let lasting = |line: &[Cell], rival: &[Cell], story| {
        let made = |line, cell| threat_made(start, line, story != Story::Allowed, cell);
        let is_new = |&cell: &Cell| !line.contains(&cell) && made(rival, cell).is_none();
        let threats = (!position.occupied()).iter().filter(is_new).filter_map(|cell| {
            let (moves, discs) = made(line, cell)?;
            (!discs.playable().contains(cell)).then_some((moves, cell))
        });
        let (moves, cell) = threats.min_by_key(|&(moves, cell)| (moves, cell.row()))?;
        let finding = Finding::new(Kind::Estimate, story, vec![cell], line.to_vec());
        Some(Finding { numbered: if moves <= MAX_NUMBERED { moves } else { 1 }, ..finding })
    };
    let plain = || {
        prospects(position, played, bad.get(1).copied(), good).first()?;
        let (story, line) = if played.is_some() { (Story::Allowed, &bad) } else { (story, &own) };
        Some(Finding::new(Kind::Estimate, story, Vec::new(), line.clone()))
    };
    let main = lasting(&bad, &own, Story::Allowed)
        .or_else(|| lasting(&own, &bad, story))
        .or_else(plain)?;
    let claims = Claims::default();
    Some(Case {
        main,
        other: None,
        played,
        other_line: Vec::new(),
        good: Some(good),
        claims,
        is_complete: true,
    })
}
