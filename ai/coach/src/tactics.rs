//! Wins by threats alone, proved against every defence.

use connect4_rules::Cell;
use rustc_hash::FxHashMap;

use crate::{
    checker::{Checked, Checker},
    discs::{Discs, from_center},
};

/// The means that an attacker may use.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) struct Means {
    /// Moves that threaten a forcing sequence, and not yet a win.
    quiet_moves: usize,
    /// Moves of any sort before the winning one.
    moves: usize,
}

impl Means {
    /// Each move threatens to win at once.
    pub(crate) const FORCING: Means = Means { quiet_moves: 0, moves: usize::MAX };

    /// A longer attack than this is more than a player can work out.
    pub(crate) const ATTACK: Means = Means { quiet_moves: 2, moves: 6 };

    fn after_move(self, is_quiet: bool) -> Option<Means> {
        let quiet_moves = self.quiet_moves.checked_sub(is_quiet.into())?;
        let moves = if self == Means::FORCING { self.moves } else { self.moves.checked_sub(1)? };
        Some(Means { quiet_moves, moves })
    }
}

/// The shortest attack against the longest defence, up to the move that leaves no safe reply.
type Attack = Option<Vec<Cell>>;

#[derive(Default)]
pub(crate) struct Tactics {
    known: FxHashMap<((u128, u128), Means), Attack>,
}

impl Tactics {
    /// How the mover wins by `means`. The line is empty if it can win at once.
    pub(crate) fn attack(
        &mut self,
        checker: &mut Checker,
        discs: Discs,
        means: Means,
    ) -> Checked<Attack> {
        if !discs.pass().urgent().is_empty() {
            return Ok(Some(Vec::new()));
        } else if means.moves == 0 {
            return Ok(None);
        } else if let Some(known) = self.known.get(&(discs.key(), means)) {
            return Ok(known.clone());
        }
        checker.count_node()?;
        let mut shortest: Attack = None;
        for cell in from_center(discs.safe()) {
            if let Some(line) = self.attack_with(checker, discs, cell, means)?
                && shortest.as_ref().is_none_or(|shortest| line.len() < shortest.len())
            {
                shortest = Some(line);
            }
        }
        self.known.insert((discs.key(), means), shortest.clone());
        Ok(shortest)
    }

    /// How the mover wins by `means`, starting with the move `first`, which does not win at once.
    pub(crate) fn attack_with(
        &mut self,
        checker: &mut Checker,
        discs: Discs,
        first: Cell,
        means: Means,
    ) -> Checked<Attack> {
        let next = discs.play(first);
        let is_quiet = next.urgent().is_empty();
        let Some(rest) = means.after_move(is_quiet) else { return Ok(None) };
        if !discs.safe().contains(first) {
            return Ok(None);
        }
        // A quiet move that wins only because the defender must move belongs to the long game.
        if is_quiet
            && (next.safe().is_empty()
                || self.attack(checker, next.pass(), Means::FORCING)?.is_none())
        {
            return Ok(None);
        }
        let mut longest = vec![first];
        for reply in from_center(next.safe()) {
            let Some(line) = self.attack(checker, next.play(reply), rest)? else { return Ok(None) };
            if line.len() + 2 > longest.len() {
                longest = [vec![first, reply], line].concat();
            }
        }
        Ok(Some(longest))
    }
}
