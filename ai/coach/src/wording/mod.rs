//! Which messages say what a case has proved. There is no solver here, so a sentence that says more
//! than the board shows needs a claim.

mod halves;
mod idea;
mod opening;
mod tactic;
mod threat;

use connect4_messages::{Message, list, message};
use connect4_rules::{Cell, Color, Column, Position};
use connect4_strategies::Verdict;
use itertools::{Itertools, chain};

use crate::{
    Claim, Explanation, Kind,
    discs::Discs,
    finding::{Case, Finding, Story},
};

/// Explains a `case` about a move of `mover`.
pub(crate) fn explain(case: Case, position: &Position, mover: Color) -> Explanation {
    let scene = Scene { case: &case, position, start: Discs::of(position), mover };
    let main = &case.main;
    let column = match (main.threats.first(), case.good) {
        (None, Some(good)) => good.column(),
        (Some(threat), _) if !main.is_tactic() || main.kind == Kind::Danger => threat.column(),
        _ => main.line[usize::from(main.story == Story::Allowed)].column(),
    };
    let (lead, rest) = (scene.lead(), scene.rest());
    let names_better = main.story != Story::Allowed || main.threats.is_empty() || !rest.is_empty();
    let names_better = names_better && main.kind != Kind::Estimate;
    Explanation {
        kind: if scene.is_danger() { Kind::Danger } else { main.kind },
        column,
        summary: lead[0].clone(),
        text: list::sentences(chain(lead, rest)),
        idea: scene.idea(),
        marks: main.marks(position, mover),
        line: main.line.iter().map(|cell| cell.column()).collect(),
        names_better: names_better && case.played.is_some() && case.good.is_some(),
        is_complete: case.is_complete,
        claims: case.claims.0,
    }
}

struct Scene<'a> {
    case: &'a Case,
    position: &'a Position,
    start: Discs,
    mover: Color,
}

impl Scene<'_> {
    /// The side whose play `finding` shows.
    fn owner(&self, finding: &Finding) -> Color {
        if finding.story == Story::Allowed { self.mover.opponent() } else { self.mover }
    }

    fn good(&self) -> Option<Column> {
        self.case.good.map(Cell::column)
    }

    fn outcome(&self, cell: Option<Cell>) -> Option<Verdict> {
        self.case.claims.outcome(cell?.column())
    }

    /// Whether the question was about a good move, and the answer is what the opponent does anyway.
    fn is_danger(&self) -> bool {
        self.case.played.is_none() && self.case.main.story == Story::Allowed
    }

    /// The sentences of the main reason. The first can stand alone.
    fn lead(&self) -> Vec<Message> {
        let main = &self.case.main;
        let (side, good, connect) = (self.owner(main), self.good(), self.position.size().connect());
        let cell = main.threats.first().copied();
        let column = cell.map(Cell::column);
        vec![match main.kind {
            Kind::MissedWin => message!("coach-missed-win", column),
            Kind::UnblockedThreat => message!("coach-unblocked-threat", column),
            Kind::PlayedUnderThreat => message!("coach-played-under-threat", side, connect),
            Kind::Win => message!("coach-win", good, connect),
            Kind::Block => message!("coach-block", good, side, connect),
            Kind::EarlyBlock => message!("coach-early-block", side, good, cell),
            Kind::SpoiledThreat => message!("coach-spoiled-threat", side, cell),
            Kind::Danger => self.no_safe_move(),
            Kind::Defence => return self.defence(),
            Kind::Theory => return self.opening(),
            Kind::Estimate => return self.estimate(),
            _ if main.is_tactic() => return self.tactic(),
            _ => return self.threat(),
        }]
    }

    /// What the other move does, and which moves were right.
    fn rest(&self) -> Vec<Message> {
        let (Case { main, played, claims, .. }, Some(good)) = (self.case, self.good()) else {
            return Vec::new();
        };
        let is_longest = claims.has(&Claim::Best(good)) && main.kind != Kind::Danger;
        match (main.kind, main.story) {
            (Kind::Theory | Kind::Estimate, _) => Vec::new(),
            _ if self.is_danger() && is_longest => vec![message!("coach-longest-defence", good)],
            _ if played.is_none() => Vec::new(),
            (_, Story::Allowed) => {
                self.better_half().into_iter().flat_map(|it| chain([it], self.others())).collect()
            }
            (Kind::SpoiledThreat, _) => {
                let kept = message!("coach-threat-kept", side = self.mover, good);
                chain([kept], self.worse_half()).collect()
            }
            _ => self.worse_half().into_iter().collect(),
        }
    }
}

/// How many of `columns` there are, and a list of them.
fn listed(columns: impl IntoIterator<Item = Column>) -> (usize, Message) {
    let columns = columns.into_iter().sorted().dedup().collect_vec();
    (columns.len(), list::and(columns))
}

/// "the diagonal from column 2 to column 5".
fn straight(from: Cell, to: Cell) -> Message {
    match (from.column(), to.column()) {
        (column, other) if column == other => message!("coach-vertical", column),
        (left, right) => message!("coach-straight", left, right, level = from.row() == to.row()),
    }
}
