//! Whether a result rests on one threat: the game is solved again as if that threat did not count.

use connect4_ai::Verdict;
use connect4_rules::{Cell, Position};
use itertools::chain;
use rustc_hash::FxHashMap;

use crate::{
    checker::{Checked, Checker},
    discs::{Discs, from_center},
};

/// A proof that takes more positions than this is given up. True claims mostly take far fewer.
const MAX_POSITIONS: usize = 20_000;

/// With no more empty cells than this, searching on is quicker than asking the solver.
const ENDGAME: usize = 8;

/// Whether the owner of a threat is proved to fall short of `target` without it. A disc of the
/// owner's that would win in the cell `threat` then counts for nobody, and play goes on.
pub(crate) fn is_needed(checker: &mut Checker, position: &Position, owner_moves: bool, threat: Cell, target: Verdict) -> Checked<bool> {
    let mut search = Search { checker, threat, target, known: FxHashMap::default() };
    Ok(!search.may_reach(Discs::of(position), Some(*position), owner_moves)?)
}

struct Search<'a, 'b> {
    checker: &'a mut Checker<'b>,
    threat: Cell,
    target: Verdict,
    known: FxHashMap<((u128, u128), bool), bool>,
}

impl Search<'_, '_> {
    /// False only if the owner cannot reach its target. `real` is the same position under the real
    /// rules, until the threat is carried out.
    fn may_reach(&mut self, discs: Discs, real: Option<Position>, owner_moves: bool) -> Checked<bool> {
        if discs.empty_cells() == 0 {
            return Ok(self.target == Verdict::Draw);
        }
        let threats = discs.mover_threats();
        let (wins, dangers) = match owner_moves {
            true => (threats.without(self.threat), discs.opponent_threats()),
            false => (threats, discs.opponent_threats().without(self.threat)),
        };
        let safe = discs.safe_from(dangers);
        if !(wins & discs.playable()).is_empty() {
            return Ok(owner_moves);
        } else if safe.is_empty() {
            return Ok(!owner_moves);
        } else if let Some(&known) = self.known.get(&(discs.key(), owner_moves)) {
            return Ok(known);
        } else if self.known.len() >= MAX_POSITIONS {
            return Ok(true);
        }
        self.checker.count_node()?;

        let mut first = None;
        if let Some(real) = real.filter(|_| !owner_moves && discs.empty_cells() > ENDGAME) {
            // What the owner cannot reach with the threat, it cannot reach without. So only its
            // good moves are searched here, and the solver refutes the rest.
            if -self.checker.verdict(&real)? < self.target {
                self.known.insert((discs.key(), owner_moves), false);
                return Ok(false);
            } else if safe.len() > 1 {
                first = Some(discs.landing(self.checker.best_move(&real)?)).filter(|&cell| safe.contains(cell));
            }
        }
        let mut reaches = !owner_moves;
        for cell in chain(first, from_center(safe).filter(|&cell| Some(cell) != first)) {
            let next = if threats.contains(cell) { discs.fill(cell) } else { discs.play(cell) };
            let real = real.and_then(|real| real.after(cell.column()).ok());
            if self.may_reach(next, real, !owner_moves)? == owner_moves {
                reaches = owner_moves;
                break;
            }
        }
        self.known.insert((discs.key(), owner_moves), reaches);
        Ok(reaches)
    }
}
