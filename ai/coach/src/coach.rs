//! The two questions that the coach answers, and the order in which it tries its reasons.

use connect4_rules::{Cell, Color, Column, Position};
use connect4_strategies::{Limits, Solver, Verdict};

use crate::{
    Explanation, Kind, Unexplained,
    bounds::{tactical_bounds, urgent_threats, winning_move, wins_in_two},
    checker::{Checked, Checker},
    counterfactual::is_needed,
    discs::{Discs, above, from_center},
    finding::{Finding, Story},
    long_game::{candidates, first_needed, gift},
    tactics::{Means, Tactics},
    wording::explain,
};

/// So many discs at the start of a game are opening theory.
const THEORY_DISCS: usize = 8;

/// Explains moves. Clones are cheap and share the solver's table.
#[derive(Clone, Debug)]
pub struct Coach {
    solver: Solver,
}

impl Coach {
    /// A coach that proves its reasons with `solver`.
    pub const fn new(solver: Solver) -> Coach {
        Coach { solver }
    }

    /// Why `played` is worse than `better` for `color`, who is to move in `position`. `limits` are
    /// for all its searches together. The first four [kinds](Kind) need no search.
    ///
    /// # Errors
    /// If no reason is proved, `better` does not score higher, or a column cannot be played.
    pub fn explain_mistake(
        &self,
        position: &Position,
        color: Color,
        played: Column,
        better: Column,
        limits: &Limits,
    ) -> Result<Explanation, Unexplained> {
        let mut inquiry = Inquiry::start(&self.solver, position, limits);
        let (played, better) = (inquiry.landing(played)?, inquiry.landing(better)?);
        let finding = inquiry.mistake(played, better)?.ok_or(Unexplained::NoneFound)?;
        Ok(explain(&finding, position, color, better.column()))
    }

    /// Why `column` is a good move for `color`, who is to move in `position`. `limits` are for all
    /// its searches together.
    ///
    /// # Errors
    /// If no reason is proved, or the move is a blunder or cannot be played.
    pub fn explain_move(
        &self,
        position: &Position,
        color: Color,
        column: Column,
        limits: &Limits,
    ) -> Result<Explanation, Unexplained> {
        let mut inquiry = Inquiry::start(&self.solver, position, limits);
        let finding = inquiry.good_move(inquiry.landing(column)?)?.ok_or(Unexplained::NoneFound)?;
        Ok(explain(&finding, position, color, column))
    }
}

/// The search for one reason.
struct Inquiry<'a> {
    position: &'a Position,
    start: Discs,
    checker: Checker<'a>,
    tactics: Tactics,
}

impl<'a> Inquiry<'a> {
    fn start(solver: &'a Solver, position: &'a Position, limits: &Limits) -> Inquiry<'a> {
        let checker = Checker::start(solver, limits);
        Inquiry { position, start: Discs::of(position), checker, tactics: Tactics::default() }
    }

    fn landing(&self, column: Column) -> Result<Cell, Unexplained> {
        let cell = self.position.can_play(column).then(|| self.start.landing(column));
        cell.ok_or(Unexplained::Illegal(column))
    }

    fn mistake(&mut self, played: Cell, better: Cell) -> Checked<Option<Finding>> {
        let position = self.position;
        if tactical_bounds(position, played.column()).upper_bound()
            < tactical_bounds(position, better.column()).lower_bound()
            && let Some(finding) = self.simple_mistake(played)
        {
            return Ok(Some(finding));
        }
        let low = self.checker.move_verdict(position, played.column())?;
        let high = self.checker.move_verdict(position, better.column())?;
        if low > high
            || (low == high
                && self.checker.move_score(position, played.column())?
                    >= self.checker.move_score(position, better.column())?)
        {
            return Err(Unexplained::NotBetter);
        } else if position.move_count() < THEORY_DISCS {
            return Ok(Some(self.with_line(Kind::Theory, Story::Missed, vec![], better)));
        }
        // A tactic that works after either move does not tell them apart, and only a side that wins
        // can have one.
        for means in [Means::FORCING, Means::ATTACK] {
            if low == Verdict::Loss
                && let Some(finding) = self.allowed_tactic(played, means)?
                && (high > low || self.allowed_tactic(better, means)?.is_none())
            {
                return Ok(Some(finding));
            }
            if high == Verdict::Win
                && let Some(finding) = self.own_tactic(better, Story::Missed, means)?
                && (high > low || self.own_tactic(played, Story::Missed, means)?.is_none())
            {
                return Ok(Some(finding));
            }
        }
        if low == high { Ok(None) } else { self.long_game_mistake((played, low), (better, high)) }
    }

    fn long_game_mistake(
        &mut self,
        (played, low): (Cell, Verdict),
        (better, high): (Cell, Verdict),
    ) -> Checked<Option<Finding>> {
        let position = self.position;
        if self.start.mover_threats().contains(above(played)) {
            let next = position.after(better.column()).expect("a win at once is a simple reason");
            if is_needed(&mut self.checker, &next, false, above(played), high)? {
                let (kind, threats) = (Kind::SpoiledThreat, vec![above(played)]);
                let finding = self.with_line(kind, Story::Achieved, threats, played);
                return Ok(Some(Finding { numbered: 2, ..finding }));
            }
        }
        let checker = &mut self.checker;
        let mut threats = candidates(checker, position, played.column(), Story::Allowed, low)?;
        threats.extend(candidates(checker, position, better.column(), Story::Missed, high)?);
        let Some(mut finding) = first_needed(checker, position, threats)? else { return Ok(None) };
        if low == Verdict::Loss
            && let Some(kind) = gift(checker, position, &finding, better.column())?
        {
            finding =
                Finding { kind, undercut: None, numbered: finding.numbered.max(2), ..finding };
        }
        Ok(Some(finding))
    }

    fn good_move(&mut self, cell: Cell) -> Checked<Option<Finding>> {
        let (position, story) = (self.position, Story::Achieved);
        if position.is_winning_move(cell.column()) {
            return Ok(Some(Finding::new(Kind::Win, story, vec![cell], vec![cell])));
        } else if let Some(finding) = self.own_tactic(cell, story, Means::FORCING)? {
            return Ok(Some(finding));
        } else if self.start.urgent().contains(cell) && !position.can_win_next() {
            return Ok(Some(self.with_line(Kind::Block, story, vec![cell], cell)));
        }
        let verdict = self.checker.move_verdict(position, cell.column())?;
        if verdict < Verdict::Win && verdict < self.checker.verdict(position)? {
            return Err(Unexplained::NotBetter);
        } else if position.move_count() < THEORY_DISCS {
            return Ok(Some(self.with_line(Kind::Theory, story, vec![], cell)));
        } else if verdict == Verdict::Loss {
            return Ok(None);
        } else if verdict == Verdict::Win
            && let Some(finding) = self.own_tactic(cell, story, Means::ATTACK)?
        {
            return Ok(Some(finding));
        }
        if let Some(finding) = self.defence(cell)? {
            return Ok(Some(finding));
        }
        let threats = candidates(&mut self.checker, position, cell.column(), story, verdict)?;
        match first_needed(&mut self.checker, position, threats)? {
            None if verdict == Verdict::Draw => self.early_block(cell),
            finding => Ok(finding),
        }
    }

    /// The forcing sequence that the opponent threatens, and that `cell`, which does not lose, stops.
    fn defence(&mut self, cell: Cell) -> Checked<Option<Finding>> {
        let passed = self.start.pass();
        let threatened = self.tactics.attack(&mut self.checker, passed, Means::FORCING)?;
        let Some(threatened) = threatened.filter(|line| !line.is_empty()) else {
            return Ok(None);
        };
        let threats = passed.after(&threatened).fatal_threats().iter().collect();
        Ok(Some(self.with_line(Kind::Defence, Story::Achieved, threats, cell)))
    }

    /// A line that the opponent would win with after another move, and that `cell`, the only move
    /// that draws, breaks.
    fn early_block(&mut self, cell: Cell) -> Checked<Option<Finding>> {
        if !self.checker.others_fall_short(self.position, cell.column(), Verdict::Draw)? {
            return Ok(None);
        }
        for other in from_center(self.start.safe().without(cell)) {
            let (checker, position, other) = (&mut self.checker, self.position, other.column());
            let mut threats = candidates(checker, position, other, Story::Allowed, Verdict::Loss)?;
            threats.retain(|threat| threat.finding.is_broken_by(self.start, cell));
            if let Some(Finding { threats, .. }) = first_needed(checker, position, threats)? {
                let finding = self.with_line(Kind::EarlyBlock, Story::Achieved, threats, cell);
                return Ok(Some(finding));
            }
        }
        Ok(None)
    }

    /// The fault of `played` that a player can see without a search. Another move must avoid it.
    fn simple_mistake(&self, played: Cell) -> Option<Finding> {
        let (position, column) = (self.position, played.column());
        let next = position.after(column).ok()?;
        let answered = |reply| vec![played, self.start.play(played).landing(reply)];
        let (kind, story, line) = if let Some(win) = winning_move(position) {
            (Kind::MissedWin, Story::Missed, vec![self.start.landing(win)])
        } else if let Some(threat) = urgent_threats(position).find(|&cell| cell != played) {
            (Kind::UnblockedThreat, Story::Allowed, answered(threat.column()))
        } else if next.is_winning_move(column) {
            (Kind::PlayedUnderThreat, Story::Allowed, answered(column))
        } else {
            // A side with no safe move and nothing to block is in zugzwang, and faces no double threat.
            let (fork, _) =
                wins_in_two(&next).find(|(_, end)| urgent_threats(end).next().is_some())?;
            let kind = Kind::AllowedDoubleThreat;
            return Some(Finding::tactic(kind, Story::Allowed, self.start, answered(fork)));
        };
        Some(Finding::new(kind, story, vec![line[line.len() - 1]], line))
    }

    /// How the opponent wins by `means` after `played`.
    fn allowed_tactic(&mut self, played: Cell, means: Means) -> Checked<Option<Finding>> {
        let attack = self.tactics.attack(&mut self.checker, self.start.play(played), means)?;
        let Some(attack) = attack.filter(|attack| !attack.is_empty()) else { return Ok(None) };
        let passed = self.start.pass();
        let was_threatened = means == Means::FORCING
            && self.start.urgent().is_empty()
            && self.tactics.attack_with(&mut self.checker, passed, attack[0], means)?.is_some();
        let line = [vec![played], attack].concat();
        let kind = if was_threatened { Kind::LateBlock } else { self.tactic_kind(&line, means) };
        Ok(Some(Finding::tactic(kind, Story::Allowed, self.start, line)))
    }

    /// How the mover wins by `means`, starting with `first`.
    fn own_tactic(&mut self, first: Cell, story: Story, means: Means) -> Checked<Option<Finding>> {
        let line = self.tactics.attack_with(&mut self.checker, self.start, first, means)?;
        Ok(line
            .map(|line| Finding::tactic(self.tactic_kind(&line, means), story, self.start, line)))
    }

    fn tactic_kind(&self, line: &[Cell], means: Means) -> Kind {
        match self.start.after(line).urgent().len() {
            _ if means == Means::ATTACK => Kind::Attack,
            1 => Kind::StackedThreats,
            _ if line.len() == 1 => Kind::DoubleThreat,
            _ => Kind::ForcingSequence,
        }
    }

    /// A reason whose line is `first`, and then perfect play.
    fn with_line(&mut self, kind: Kind, story: Story, threats: Vec<Cell>, first: Cell) -> Finding {
        Finding::new(kind, story, threats, self.checker.best_line(self.position, first.column()).0)
    }
}
