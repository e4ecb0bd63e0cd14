//! The order in which the coach tries its reasons.

use connect4_rules::{Cell, Position};
use connect4_solver::reach;
use connect4_strategies::{Limits, Solver, Verdict};

use crate::{
    Claim, Kind, Unexplained,
    bounds::{tactical_bounds, urgent_threats, winning_move, wins_in_two},
    checker::{Checked, Checker},
    counterfactual::is_needed,
    discs::{Discs, above, from_center},
    finding::{Case, Finding, Story},
    long_game::{candidates, first_needed, gift, plainest},
    tactics::{Means, Tactics},
};

/// So many discs at the start of a game are the opening, which has no threats to speak of yet.
const OPENING_DISCS: usize = 8;

/// The search for one explanation.
pub(crate) struct Inquiry<'a> {
    position: &'a Position,
    start: Discs,
    checker: Checker<'a>,
    tactics: Tactics,
}

impl<'a> Inquiry<'a> {
    pub(crate) fn start(solver: &'a Solver, position: &'a Position, limits: &Limits) -> Self {
        let checker = Checker::start(solver, limits);
        Inquiry { position, start: Discs::of(position), checker, tactics: Tactics::default() }
    }

    pub(crate) fn mistake(mut self, played: Cell, better: Cell) -> Checked<Case> {
        let main = self.fault(played, better)?.ok_or(Unexplained::NoneFound)?;
        let mut other_line = Vec::new();
        let other = self.if_solvable(|inquiry| {
            let low = inquiry.outcome(played)?;
            let high = inquiry.outcome(better)?;
            inquiry.checker.prove_kept(inquiry.position)?;
            if low == high || main.kind == Kind::Theory {
                return Ok(None);
            }
            let is_allowed = main.story == Story::Allowed;
            let first = if is_allowed { better } else { played };
            let (line, true) = inquiry.checker.best_line(inquiry.position, first.column()) else {
                return Err(Unexplained::OutOfLimits);
            };
            other_line = line;
            match is_allowed {
                true => inquiry.strength(better, high, Story::Missed),
                false => inquiry.weakness(played, low),
            }
        });
        Ok(Case { other_line, ..self.case(main, other, Some(played), Some(better)) })
    }

    pub(crate) fn refutation(mut self, played: Cell) -> Checked<Case> {
        let mut main = self.fault_at_a_glance(played);
        if main.is_none() && !reach::is_solvable(self.position) {
            main = self.allowed_tactic(played, Means::FORCING)?;
        }
        if main.is_none() {
            let low = self.outcome(played)?;
            main = self.weakness(played, low)?;
        }
        Ok(self.case(main.ok_or(Unexplained::NoneFound)?, Ok(None), Some(played), None))
    }

    pub(crate) fn good_move(mut self, cell: Cell) -> Checked<Case> {
        let main = self.merit(cell)?.ok_or(Unexplained::NoneFound)?;
        let rest = self.if_solvable(|inquiry| {
            if main.kind == Kind::Theory || main.story == Story::Allowed {
                inquiry.checker.prove_kept(inquiry.position)?;
                inquiry.checker.prove_best(inquiry.position, cell.column())?;
            }
            Ok(None)
        });
        Ok(self.case(main, rest, None, Some(cell)))
    }

    fn case(
        self,
        main: Finding,
        other: Checked<Option<Finding>>,
        played: Option<Cell>,
        good: Option<Cell>,
    ) -> Case {
        let (is_complete, other) = (other.is_ok(), other.ok().flatten());
        Case {
            main,
            other,
            played,
            other_line: Vec::new(),
            good,
            claims: self.checker.claims,
            is_complete,
        }
    }

    /// Looks for what an explanation can do without, if the solver is sure to finish.
    fn if_solvable(
        &mut self,
        search: impl FnOnce(&mut Self) -> Checked<Option<Finding>>,
    ) -> Checked<Option<Finding>> {
        if reach::is_solvable(self.position) { search(self) } else { Ok(None) }
    }

    fn outcome(&mut self, cell: Cell) -> Checked<Verdict> {
        self.checker.prove_outcome(self.position, cell.column())
    }

    const fn is_opening(&self) -> bool {
        self.position.move_count() < OPENING_DISCS
    }

    /// The plainest difference between two moves.
    fn fault(&mut self, played: Cell, better: Cell) -> Checked<Option<Finding>> {
        let position = self.position;
        let is_better = Claim::Better(better.column(), played.column());
        if tactical_bounds(position, played.column()).upper_bound()
            < tactical_bounds(position, better.column()).lower_bound()
            && let Some(finding) = self.missed_win().or(self.fault_at_a_glance(played))
        {
            self.checker.claims.add(is_better);
            return Ok(Some(finding));
        }
        // The solver may never answer here, and a tactic needs none.
        if !reach::is_solvable(position)
            && self.start.safe().contains(better)
            && let Some(finding) = self.tactical_fault((played, None), (better, None))?
        {
            return Ok(Some(finding));
        }
        let (low, high) = (self.outcome(played)?, self.outcome(better)?);
        if low > high
            || (low == high
                && self.checker.move_score(position, played.column())?
                    >= self.checker.move_score(position, better.column())?)
        {
            return Err(Unexplained::NotBetter);
        }
        self.checker.claims.add(is_better);
        match self.tactical_fault((played, Some(low)), (better, Some(high)))? {
            None if self.is_opening() => {
                Ok(Some(self.with_line(Kind::Theory, Story::Allowed, vec![], played)))
            }
            None if low < high => self.long_game_fault((played, low), (better, high)),
            finding => Ok(finding),
        }
    }

    /// A tactic that works after either move does not tell them apart, and only a side that wins can
    /// have one.
    fn tactical_fault(
        &mut self,
        (played, low): (Cell, Option<Verdict>),
        (better, high): (Cell, Option<Verdict>),
    ) -> Checked<Option<Finding>> {
        for means in [Means::FORCING, Means::ATTACK] {
            if low.is_none_or(|low| low == Verdict::Loss)
                && let Some(finding) = self.allowed_tactic(played, means)?
                && (high > low || self.allowed_tactic(better, means)?.is_none())
            {
                return Ok(Some(finding));
            }
            if high.is_none_or(|high| high == Verdict::Win)
                && let Some(finding) = self.own_tactic(better, Story::Missed, means)?
                && (high > low || self.own_tactic(played, Story::Missed, means)?.is_none())
                && !self.position.is_winning_move(played.column())
            {
                return Ok(Some(finding));
            }
        }
        Ok(None)
    }

    fn long_game_fault(
        &mut self,
        (played, low): (Cell, Verdict),
        (better, high): (Cell, Verdict),
    ) -> Checked<Option<Finding>> {
        let position = self.position;
        if self.start.mover_threats().contains(above(played)) {
            let next = position.after(better.column()).expect("a win at once is a simple reason");
            if is_needed(&mut self.checker, &next, false, above(played), high)? {
                self.checker.claims.add(Claim::Needed(better.column(), above(played)));
                return Ok(Some(self.spoiled_threat(played)));
            }
        }
        let checker = &mut self.checker;
        let mut threats = candidates(checker, position, played.column(), Story::Allowed, low)?;
        threats.extend(candidates(checker, position, better.column(), Story::Missed, high)?);
        let Some(mut finding) = plainest(checker, position, threats)? else { return Ok(None) };
        if low == Verdict::Loss
            && finding.kind != Kind::WinningLine
            && let Some(kind) = gift(checker, position, &finding, better.column())?
        {
            finding =
                Finding { kind, undercut: None, numbered: finding.numbered.max(2), ..finding };
        }
        Ok(Some(finding))
    }

    fn spoiled_threat(&mut self, played: Cell) -> Finding {
        let (kind, threats) = (Kind::SpoiledThreat, vec![above(played)]);
        Finding { numbered: 2, ..self.with_line(kind, Story::Achieved, threats, played) }
    }

    /// How the opponent wins or draws after `played`, which has this `verdict`.
    fn weakness(&mut self, played: Cell, verdict: Verdict) -> Checked<Option<Finding>> {
        if verdict == Verdict::Win || self.start.empty_cells() == 1 {
            return Ok(None);
        } else if verdict == Verdict::Loss {
            let mut finding = self.fault_at_a_glance(played);
            for means in [Means::FORCING, Means::ATTACK] {
                finding = finding
                    .map_or_else(|| self.allowed_tactic(played, means), |it| Ok(Some(it)))?;
            }
            if finding.is_some() {
                return Ok(finding);
            }
        }
        if self.start.mover_threats().contains(above(played)) && verdict == Verdict::Draw {
            return Ok(Some(self.spoiled_threat(played)));
        }
        self.long_game(played, verdict, Story::Allowed)
    }

    /// How the mover wins or draws by `cell`, which has this `verdict` and does not win at once.
    fn strength(&mut self, cell: Cell, verdict: Verdict, story: Story) -> Checked<Option<Finding>> {
        for means in [Means::FORCING, Means::ATTACK] {
            if verdict == Verdict::Win
                && let Some(finding) = self.own_tactic(cell, story, means)?
            {
                return Ok(Some(finding));
            }
        }
        self.long_game(cell, verdict, story)
    }

    fn long_game(
        &mut self,
        cell: Cell,
        verdict: Verdict,
        story: Story,
    ) -> Checked<Option<Finding>> {
        if self.is_opening() {
            return Ok(None);
        }
        let threats = candidates(&mut self.checker, self.position, cell.column(), story, verdict)?;
        plainest(&mut self.checker, self.position, threats)
    }

    /// What is good about `cell`, or else what the opponent does even after it.
    fn merit(&mut self, cell: Cell) -> Checked<Option<Finding>> {
        let (position, story) = (self.position, Story::Achieved);
        if position.is_winning_move(cell.column()) {
            return Ok(Some(Finding::new(Kind::Win, story, vec![cell], vec![cell])));
        } else if self.start.safe().is_empty() && !position.can_win_next() {
            return Ok(Some(self.no_safe_move(cell)));
        } else if let Some(finding) = self.own_tactic(cell, story, Means::FORCING)? {
            return Ok(Some(finding));
        } else if self.start.urgent().contains(cell) && !position.can_win_next() {
            return Ok(Some(self.with_line(Kind::Block, story, vec![cell], cell)));
        } else if !reach::is_solvable(position) {
            let attack = self.own_tactic(cell, story, Means::ATTACK)?;
            if let Some(finding) = attack.map_or_else(|| self.defence(cell), |it| Ok(Some(it)))? {
                return Ok(Some(finding));
            }
        }
        let verdict = self.outcome(cell)?;
        if verdict < Verdict::Win && verdict < self.checker.verdict(position)? {
            return Err(Unexplained::NotBetter);
        }
        let tactic = match verdict {
            Verdict::Win => self.own_tactic(cell, story, Means::ATTACK)?,
            Verdict::Draw => None,
            Verdict::Loss => self.weakness(cell, verdict)?,
        };
        if let Some(finding) = tactic.map_or_else(|| self.defence(cell), |it| Ok(Some(it)))? {
            return Ok(Some(finding));
        } else if self.is_opening() {
            return Ok(Some(self.with_line(Kind::Theory, story, vec![], cell)));
        }
        match verdict {
            Verdict::Loss => Ok(None),
            _ => match self.long_game(cell, verdict, story)? {
                None if verdict == Verdict::Draw => self.early_block(cell),
                finding => Ok(finding),
            },
        }
    }

    /// The threats that win after any move, such as `cell`.
    fn no_safe_move(&self, cell: Cell) -> Finding {
        let win = self.start.play(cell).pass().urgent().iter().next().expect("no move is safe");
        let threats = self.start.fatal_threats().iter().collect();
        Finding::new(Kind::Danger, Story::Allowed, threats, vec![cell, win])
    }

    /// The forcing sequence that the opponent threatens, and that `cell` stops.
    fn defence(&mut self, cell: Cell) -> Checked<Option<Finding>> {
        let (passed, next) = (self.start.pass(), self.start.play(cell));
        let threatened = self.tactics.attack(&mut self.checker, passed, Means::FORCING)?;
        let Some(threatened) = threatened.filter(|line| !line.is_empty()) else { return Ok(None) };
        if self.tactics.attack(&mut self.checker, next, Means::FORCING)?.is_some() {
            return Ok(None);
        }
        let threats = passed.after(&threatened).fatal_threats().iter().collect();
        let finding = self.with_line(Kind::Defence, Story::Achieved, threats, cell);
        Ok(Some(Finding { threatened: Some(threatened), ..finding }))
    }

    /// A line that the opponent would win with after another move, and that `cell`, the only move
    /// that draws, breaks.
    fn early_block(&mut self, cell: Cell) -> Checked<Option<Finding>> {
        self.checker.prove_kept(self.position)?;
        if !self.checker.claims.is_forced(cell.column()) {
            return Ok(None);
        }
        for other in from_center(self.start.safe().without(cell)) {
            let (checker, position, other) = (&mut self.checker, self.position, other.column());
            let mut threats = candidates(checker, position, other, Story::Allowed, Verdict::Loss)?;
            threats.retain(|threat| threat.finding.is_broken_by(self.start, cell));
            if let Some(Finding { threats, .. }) = first_needed(checker, position, &mut threats)? {
                let finding = self.with_line(Kind::EarlyBlock, Story::Achieved, threats, cell);
                return Ok(Some(finding));
            }
        }
        Ok(None)
    }

    fn missed_win(&self) -> Option<Finding> {
        let win = self.start.landing(winning_move(self.position)?);
        Some(Finding::new(Kind::MissedWin, Story::Missed, vec![win], vec![win]))
    }

    /// What `played` allows that a player can see without a search.
    fn fault_at_a_glance(&self, played: Cell) -> Option<Finding> {
        let (position, column) = (self.position, played.column());
        let next = position.after(column).ok()?;
        let answered = |reply| vec![played, self.start.play(played).landing(reply)];
        let (kind, line) = if let Some(threat) = urgent_threats(position).find(|&it| it != played) {
            (Kind::UnblockedThreat, answered(threat.column()))
        } else if next.is_winning_move(column) {
            (Kind::PlayedUnderThreat, answered(column))
        } else {
            // A side with no safe move and nothing to block is in zugzwang, and faces no double threat.
            let (fork, _) =
                wins_in_two(&next).find(|(_, end)| urgent_threats(end).next().is_some())?;
            let kind = Kind::AllowedDoubleThreat;
            return Some(Finding::tactic(kind, Story::Allowed, self.start, answered(fork)));
        };
        Some(Finding::new(kind, Story::Allowed, vec![line[1]], line))
    }

    /// How the opponent wins by `means` after `played`.
    fn allowed_tactic(&mut self, played: Cell, means: Means) -> Checked<Option<Finding>> {
        if self.position.is_winning_move(played.column()) {
            return Ok(None);
        }
        let attack = self.tactics.attack(&mut self.checker, self.start.play(played), means)?;
        let Some(attack) = attack.filter(|attack| !attack.is_empty()) else { return Ok(None) };
        let passed = self.start.pass();
        let was_threatened = means == Means::FORCING
            && self.start.urgent().is_empty()
            && self.tactics.attack_with(&mut self.checker, passed, attack[0], means)?.is_some();
        let line = [vec![played], attack].concat();
        let kind = if was_threatened { Kind::LateBlock } else { self.tactic_kind(&line, means) };
        self.checker.claims.add(Claim::Outcome(played.column(), Verdict::Loss));
        self.tactic(kind, Story::Allowed, line).map(Some)
    }

    /// How the mover wins by `means`, starting with `first`.
    fn own_tactic(&mut self, first: Cell, story: Story, means: Means) -> Checked<Option<Finding>> {
        let line = self.tactics.attack_with(&mut self.checker, self.start, first, means)?;
        let Some(line) = line else { return Ok(None) };
        self.checker.claims.add(Claim::Outcome(first.column(), Verdict::Win));
        self.tactic(self.tactic_kind(&line, means), story, line).map(Some)
    }

    fn tactic(&mut self, kind: Kind, story: Story, line: Vec<Cell>) -> Checked<Finding> {
        let begun = self.start.after(&line[..=usize::from(story == Story::Allowed)]);
        let threatened = self.tactics.attack(&mut self.checker, begun.pass(), Means::FORCING)?;
        let threatened = threatened.filter(|line| !line.is_empty());
        Ok(Finding { threatened, ..Finding::tactic(kind, story, self.start, line) })
    }

    fn tactic_kind(&self, line: &[Cell], means: Means) -> Kind {
        match self.start.after(line).urgent().len() {
            _ if means == Means::ATTACK => Kind::Attack,
            1 => Kind::StackedThreats,
            _ if line.len() == 1 => Kind::DoubleThreat,
            _ => Kind::ForcingSequence,
        }
    }

    /// A reason whose line is `first`, and then perfect play if the solver can find that.
    fn with_line(&mut self, kind: Kind, story: Story, threats: Vec<Cell>, first: Cell) -> Finding {
        let line = match reach::is_hopeful(self.position) {
            true => self.checker.best_line(self.position, first.column()).0,
            false => vec![first],
        };
        Finding::new(kind, story, threats, line)
    }
}
