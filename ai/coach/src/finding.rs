//! A proved reason, before it is put into words and marks.

use connect4_rules::{Cell, Color, Position};

use crate::{Kind, Mark, claim::Claims, discs::Discs};

/// All that was found for one explanation.
pub(crate) struct Case {
    pub(crate) main: Finding,
    /// For a mistake, the reason on the side of the move that the main one is not about.
    pub(crate) other: Option<Finding>,
    pub(crate) played: Option<Cell>,
    /// Perfect play from that move on, as far as it is known.
    pub(crate) other_line: Vec<Cell>,
    pub(crate) good: Option<Cell>,
    pub(crate) claims: Claims,
    pub(crate) is_complete: bool,
}

/// Whose play a reason shows.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Story {
    /// What a mistake lets the opponent do.
    Allowed,
    /// What the better move would have done.
    Missed,
    /// What a good move does.
    Achieved,
}

#[derive(Clone)]
pub(crate) struct Finding {
    pub(crate) kind: Kind,
    pub(crate) story: Story,
    /// The threats that the reason is about, the deciding one first.
    pub(crate) threats: Vec<Cell>,
    /// A threat of the other side's that the deciding one undercuts.
    pub(crate) undercut: Option<Cell>,
    /// A second threat, with which the deciding one wins.
    pub(crate) partner: Option<Cell>,
    /// The forcing sequence that a defence stops, or that the quiet first move of an attack prepares.
    pub(crate) threatened: Option<Vec<Cell>>,
    /// Play from the position before the move.
    pub(crate) line: Vec<Cell>,
    /// How many moves of the line are numbered on the board.
    pub(crate) numbered: usize,
}

impl Finding {
    /// A reason about `threats` that marks only the first move of its line.
    pub(crate) const fn new(kind: Kind, story: Story, threats: Vec<Cell>, line: Vec<Cell>) -> Self {
        Finding {
            kind,
            story,
            threats,
            undercut: None,
            partner: None,
            threatened: None,
            line,
            numbered: 1,
        }
    }

    /// Only a tactic is about several threats at once.
    pub(crate) const fn is_tactic(&self) -> bool {
        self.threats.len() > 1
    }

    /// A win by `line`, whose last move leaves the defender no safe reply.
    pub(crate) fn tactic(kind: Kind, story: Story, start: Discs, mut line: Vec<Cell>) -> Finding {
        let (end, numbered) = (start.after(&line), line.len());
        let mut threats: Vec<_> = end.fatal_threats().iter().collect();
        threats.reverse();
        line.extend(last_moves(end, threats[0]));
        Finding { numbered, ..Finding::new(kind, story, threats, line) }
    }

    /// Whether a disc of the other side's in `cell` would break each line of the deciding threat.
    pub(crate) fn is_broken_by(&self, start: Discs, cell: Cell) -> bool {
        let threat = self.threats[0];
        threat_made(start, &self.line, self.story != Story::Allowed, threat).is_some_and(
            |(_, discs)| discs.lines_through(threat).iter().all(|line| line.contains(&cell)),
        )
    }

    pub(crate) fn marks(&self, position: &Position, mover: Color) -> Vec<Mark> {
        let start = Discs::of(position);
        let owner_moves = self.story != Story::Allowed
            && !matches!(self.kind, Kind::Block | Kind::Defence | Kind::EarlyBlock);
        let owner = if owner_moves { mover } else { mover.opponent() };
        let threats = self.threats.iter().chain(&self.partner).map(|&cell| (cell, owner));
        let mut marks = Vec::new();
        for (cell, color) in threats.chain(self.undercut.map(|cell| (cell, owner.opponent()))) {
            marks.push(Mark::Cell { cell, color });
            if let Some((_, discs)) = threat_made(start, &self.line, color == mover, cell) {
                let ends =
                    |line: Vec<Cell>| Mark::Line { from: line[0], to: line[line.len() - 1], color };
                marks.extend(discs.lines_through(cell).into_iter().map(ends));
            }
        }
        let colors = [mover, mover.opponent()].into_iter().cycle();
        let moves = (1..=self.numbered).zip(&self.line).zip(colors);
        marks.extend(moves.map(|((number, &cell), color)| Mark::Move { number, cell, color }));
        marks
    }
}

/// After how many moves of `line` a side first threatens `cell`, and the discs then, with that side
/// as the opponent. The side is the mover at the `start` if `is_movers`.
pub(crate) fn threat_made(
    start: Discs,
    line: &[Cell],
    is_movers: bool,
    cell: Cell,
) -> Option<(usize, Discs)> {
    (0..=line.len()).find_map(|moves| {
        let discs = start.after(&line[..moves]);
        let discs = if (moves % 2 == 0) == is_movers { discs.pass() } else { discs };
        discs.opponent_threats().contains(cell).then_some((moves, discs))
    })
}

/// The last two moves of a game whose mover has no safe move, won in the fatal threat `cell` unless
/// that is the one to block.
pub(crate) fn last_moves(end: Discs, cell: Cell) -> [Cell; 2] {
    let block = end.urgent().iter().min_by_key(|&urgent| urgent == cell);
    let reply = block.unwrap_or_else(|| end.landing(cell.column()));
    let wins = end.play(reply).pass().urgent();
    [reply, wins.iter().min_by_key(|&win| win != cell).expect("the reply was not safe")]
}
