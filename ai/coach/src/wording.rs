//! Every sentence of the coach.

use connect4_rules::{Color, Column, Position, text::length_word};
use itertools::Itertools;

use crate::{
    Kind,
    discs::{Discs, above},
    finding::{Finding, Story, threat_made},
    long_game::{MAX_NUMBERED, parity},
};

pub(crate) struct Words {
    pub(crate) column: Column,
    pub(crate) text: String,
    pub(crate) idea: String,
}

impl Words {
    /// The words for a `finding` about a move of `mover`, whose right move is `good`.
    pub(crate) fn of(finding: &Finding, position: &Position, mover: Color, good: Column) -> Words {
        let is_movers = finding.story != Story::Allowed;
        let owner = if is_movers { mover } else { mover.opponent() };
        let scene = Scene {
            finding,
            position,
            start: Discs::of(position),
            is_movers,
            owner,
            other: owner.opponent(),
            good,
        };
        let column = match finding.threats.first() {
            Some(threat) if !scene.is_tactic() => threat.column(),
            _ => finding.line[usize::from(!is_movers)].column(),
        };
        Words { column, text: scene.text(column), idea: scene.idea() }
    }
}

struct Scene<'a> {
    finding: &'a Finding,
    position: &'a Position,
    start: Discs,
    /// Whether the side whose play is shown is the one to move.
    is_movers: bool,
    /// The side whose play is shown.
    owner: Color,
    other: Color,
    good: Column,
}

impl Scene<'_> {
    /// Only a tactic is about several threats at once.
    fn is_tactic(&self) -> bool {
        self.finding.threats.len() > 1
    }

    fn text(&self, column: Column) -> String {
        let Scene { finding, owner, other, good, .. } = *self;
        let length = length_word(self.position.size());
        match finding.kind {
            Kind::MissedWin => format!("Missed a win in column {column}."),
            Kind::UnblockedThreat => format!("Left a threat unblocked in column {column}."),
            Kind::PlayedUnderThreat => {
                format!("Played under a threat: {owner} can make {length} on top of it.")
            }
            Kind::AllowedDoubleThreat => {
                format!("Allowed a double threat: {owner} can make it in column {column}.")
            }
            Kind::Win => format!("Column {good} makes {length}."),
            Kind::Block => format!("Column {good} stops {other} from making {length} there."),
            Kind::Theory if finding.story == Story::Missed => format!(
                "This is opening theory, to be learned rather than worked out: the right move is column {good}."
            ),
            Kind::Theory => {
                format!("Column {good} is opening theory, to be learned rather than worked out.")
            }
            Kind::Defence => format!(
                "{other} threatened a forcing sequence, ending in {}. Column {good} stops that.",
                self.final_threats()
            ),
            Kind::EarlyBlock => format!(
                "Column {good} breaks a line with which {other} could win later, at {}. Every other move loses.",
                finding.threats[0]
            ),
            Kind::SpoiledThreat => format!(
                "This spoils {owner}'s own threat at {}: with the cell under it filled, {other} simply blocks it. Column {good} keeps the threat, which {owner} needed.",
                finding.threats[0]
            ),
            _ if self.is_tactic() => self.tactic(column),
            _ => format!("{} {}", self.claim(), self.outcome()),
        }
    }

    fn tactic(&self, first: Column) -> String {
        let Scene { finding, owner, other, .. } = *self;
        let threats = self.final_threats();
        let moves = finding.line[..finding.numbered].iter().skip(usize::from(!self.is_movers));
        let columns = moves.step_by(2).map(|cell| cell.column()).collect_vec();
        let lead = match finding.story {
            Story::Allowed if finding.kind == Kind::LateBlock => {
                format!("{owner} already threatened a forcing sequence, and this does not stop it.")
            }
            Story::Allowed => format!("This lets {owner} win by direct attack."),
            Story::Missed => format!("Column {first} would have won by direct attack."),
            Story::Achieved => format!("Column {first} wins by direct attack."),
        };
        let how = match &columns[..] {
            _ if finding.kind == Kind::Attack => format!(
                "{}, each move makes a threat or prepares one, and no defence holds: the line shown ends in {threats}",
                if self.is_movers {
                    "From there on".to_owned()
                } else {
                    format!("From column {first} on")
                }
            ),
            [before @ .., last] if !before.is_empty() => format!(
                "{other} has to answer {owner}'s {} in {}, and then column {last} makes {threats}",
                if before.len() == 1 { "move" } else { "moves" },
                list(before)
            ),
            _ => format!("It makes {threats}, and {other} can block only one"),
        };
        format!("{lead} {how}.")
    }

    fn final_threats(&self) -> String {
        match self.finding.threats.iter().map(|cell| cell.column()).sorted().dedup().collect_vec()[..]
        {
            [column] => format!("two stacked threats in column {column}"),
            ref columns => format!("a double threat in {}", list(columns)),
        }
    }

    /// What was proved about the deciding threat.
    fn claim(&self) -> String {
        let Scene { finding, owner, other, good, .. } = *self;
        let cell = finding.threats[0];
        let threat = match parity(self.position, self.is_movers, cell) {
            Kind::OddThreat if self.ends_in_zugzwang() => "odd threat",
            Kind::EvenThreat if self.ends_in_zugzwang() => "even threat",
            _ => "threat",
        };
        let a_threat =
            format!("{} {threat} at {cell}", if threat == "threat" { "a" } else { "an" });
        let made = threat_made(self.start, &finding.line, self.is_movers, cell)
            .map_or(0, |(made, _)| made);
        let means = match made {
            0 => format!("the {threat} already at {cell}"),
            1 | 2 => format!("making {a_threat}"),
            3..=MAX_NUMBERED => format!("building {a_threat}"),
            _ => format!("building, much later, {a_threat}"),
        };
        let (wins, won) =
            if self.is_won() { ("wins", "won") } else { ("holds the draw", "held the draw") };
        let by = if made == 0 { "through" } else { "by" };
        match (finding.story, finding.kind) {
            (_, Kind::ForbiddenColumn) => format!(
                "Column {} had to be left alone: {owner} takes the cell on top, for the deciding {threat} at {cell}.",
                finding.line[0].column()
            ),
            (Story::Allowed, Kind::SpareMoves) => format!(
                "This loses the fight for spare moves, so {owner}'s {threat} at {cell} now decides the game."
            ),
            (Story::Missed, Kind::SpareMoves) => format!(
                "Column {good} would have won the fight for spare moves, so that {owner}'s {threat} at {cell} decides."
            ),
            (_, Kind::LateBlock) => format!(
                "{other} had to block in column {good} now: {owner} takes that cell, for the deciding {threat} at {cell}."
            ),
            (Story::Allowed, _) if finding.is_broken_by(self.start, self.start.landing(good)) => {
                format!(
                    "Now {owner} {wins} {by} {means}, on a line that column {good} would have broken."
                )
            }
            (Story::Allowed, _) => format!("Now {owner} {wins} {by} {means}, and not without it."),
            (Story::Missed, _) => format!("Column {good} would have {won} {by} {means}."),
            (Story::Achieved, _) => format!("Column {good} {wins} {by} {means}."),
        }
    }

    /// Why the deciding cell falls to its owner.
    fn outcome(&self) -> String {
        let Scene { finding, owner, other, .. } = *self;
        let cell = finding.threats[0];
        let moves = if finding.kind == Kind::SpareMoves { "first" } else { "of spare moves" };
        let runs_out = format!("with best play {other} runs out {moves} and must play under it");
        if let (Kind::Undercut, Some(higher)) = (finding.kind, finding.undercut) {
            return format!(
                "It undercuts {other}'s threat in row {} of that column, since the lower cell is reached first.",
                higher.row()
            );
        } else if !self.is_won() {
            return format!("{other} cannot safely play under it, and that saves {owner}.");
        } else if self.ends_in_zugzwang() {
            return match parity(self.position, self.is_movers, cell) {
                Kind::OddThreat => format!("Odd rows fall to the first player: {runs_out}."),
                Kind::EvenThreat => format!("Even rows fall to the second player: {runs_out}."),
                _ => format!("{owner} controls the zugzwang: {runs_out}."),
            };
        }
        let place = match finding.partner {
            Some(second) if second == above(cell) => "right above it".to_owned(),
            Some(second) if cell == above(second) => "right under it".to_owned(),
            Some(second) => format!("in column {}", second.column()),
            None => {
                let last = finding.line[finding.line.len() - 1];
                if last == cell {
                    return format!("With best play {other} cannot keep {owner} from that cell.");
                }
                return format!(
                    "{other} cannot safely play under it, and with best play loses at {last}."
                );
            }
        };
        format!("With best play {owner} also gets a threat {place}, and {other} cannot stop both.")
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

    fn idea(&self) -> String {
        let length = length_word(self.position.size());
        let opponent = if self.is_movers { self.other } else { self.owner };
        match self.finding.kind {
            Kind::Win | Kind::MissedWin => format!("You can make {length} now."),
            Kind::Block | Kind::UnblockedThreat => {
                format!("{opponent} threatens to make {length}.")
            }
            Kind::PlayedUnderThreat | Kind::ForbiddenColumn => {
                format!("Mind the cell that your disc opens for {opponent}.")
            }
            Kind::AllowedDoubleThreat => format!("{opponent} is one move from a double threat."),
            Kind::Defence => format!("{opponent} threatens to force a win: stop it now."),
            Kind::LateBlock | Kind::EarlyBlock => {
                format!("Break one of {opponent}'s lines before it is too late.")
            }
            Kind::SpoiledThreat => "Keep your threat: leave the cell under it empty.".into(),
            Kind::Theory => "This is opening theory, to be learned rather than worked out.".into(),
            Kind::SpareMoves => {
                "The deciding threat is on the board: count who runs out of spare moves.".into()
            }
            _ if self.is_tactic() && !self.is_movers => {
                format!("Mind the threats that {opponent} could make in a row.")
            }
            _ if !self.is_movers => format!("Mind the lasting threat that {opponent} could get."),
            Kind::DoubleThreat => "Make two threats at once.".into(),
            Kind::StackedThreats => {
                "Force your way to two threats, one on top of the other.".into()
            }
            Kind::ForcingSequence => "A run of threats leads to a double threat.".into(),
            Kind::Attack => "Attack: with each move, make a threat or prepare one.".into(),
            Kind::Undercut => format!("Get a threat below one of {opponent}'s."),
            Kind::OddThreat => "Play for a threat on an odd row.".into(),
            Kind::EvenThreat => "Play for a threat on an even row.".into(),
            Kind::Zugzwang => format!("Play for a threat that {opponent} will have to play under."),
            Kind::Combination => "Play for two threats that work together.".into(),
            Kind::LastingThreat => format!("Use a threat that {opponent} cannot play under."),
            Kind::CounterThreat => "A threat of your own holds the draw.".into(),
        }
    }
}

/// "column 3", "columns 3 and 5" or "columns 3, 4 and 5".
fn list(columns: &[Column]) -> String {
    match columns {
        [before @ .., last] if !before.is_empty() => {
            format!("columns {} and {last}", before.iter().join(", "))
        }
        _ => format!("column {}", columns.iter().join("")),
    }
}
