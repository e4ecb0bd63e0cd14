//! Whether a result rests on one threat: the game is solved again as if that threat did not count.

use std::cmp::Reverse;

use connect4_rules::{Cell, Cells, Position};
use connect4_strategies::Verdict;
use itertools::Itertools;
use rustc_hash::FxHashMap;

use crate::{
    checker::{Checked, Checker},
    discs::{Discs, from_center},
};

/// A proof that takes more positions than this is given up, which bounds its time and memory.
const MAX_POSITIONS: usize = 400_000;

/// With no more empty cells than this, searching on is quicker than asking the solver.
const ENDGAME: usize = 8;

/// Whether the owner of a threat is proved to fall short of `target` without it. A disc of the
/// owner's that would win in the cell `threat` then counts for nobody, and play goes on.
pub(crate) fn is_needed(
    checker: &mut Checker,
    position: &Position,
    owner_moves: bool,
    threat: Cell,
    target: Verdict,
) -> Checked<bool> {
    let size = position.size();
    let is_lower = |cell: &Cell| (size.height() - cell.row().index()).is_multiple_of(2);
    let lower_cells =
        Cells::all(size).iter().filter(is_lower).fold(Cells::empty(size), Cells::with);
    let mut search = Search { checker, threat, target, lower_cells, known: FxHashMap::default() };
    Ok(!search.may_reach(Discs::of(position), Some(*position), owner_moves)?)
}

struct Search<'a, 'b> {
    checker: &'a mut Checker<'b>,
    threat: Cell,
    target: Verdict,
    /// The lower cell of each pair, when every column is paired off from the top.
    lower_cells: Cells,
    known: FxHashMap<(u128, u128), bool>,
}

impl Search<'_, '_> {
    /// Whether the owner, who is to move and has `threats`, gets no line even from all the cells that
    /// an opponent who always follows up leaves to it. With an even number of empty cells, the
    /// opponent takes the upper cell of each pair, and answers an unpaired cell with another.
    fn is_held_by_follow_up(&self, discs: Discs, threats: Cells) -> bool {
        let left = if discs.empty_cells().is_multiple_of(2) {
            self.lower_cells | discs.playable()
        } else {
            Cells::all(threats.size())
        };
        let left = if threats.contains(self.threat) { left.without(self.threat) } else { left };
        !discs.mover_has_line_with(left)
    }

    /// False only if the owner cannot reach its target. `real` is the same position under the real
    /// rules, until the threat is carried out.
    fn may_reach(
        &mut self,
        discs: Discs,
        real: Option<Position>,
        owner_moves: bool,
    ) -> Checked<bool> {
        if discs.empty_cells() == 0 {
            return Ok(self.target == Verdict::Draw);
        }
        // A disc that is nobody's is not in the key, but the order of the sides tells that it fell.
        let key = discs.key();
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
        } else if owner_moves
            && self.target == Verdict::Win
            && self.is_held_by_follow_up(discs, threats)
        {
            return Ok(false);
        } else if let Some(&known) = self.known.get(&key) {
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
                self.known.insert(key, false);
                return Ok(false);
            } else if safe.len() > 1 {
                first = Some(discs.landing(self.checker.best_move(&real)?))
                    .filter(|&cell| safe.contains(cell));
            }
        }
        let mut reaches = !owner_moves;
        let moves = from_center(safe).sorted_by_cached_key(|&cell| {
            (Some(cell) != first, Reverse(discs.play(cell).opponent_threats().len()))
        });
        for cell in moves {
            let next = if threats.contains(cell) { discs.fill(cell) } else { discs.play(cell) };
            let real = real.and_then(|real| real.after(cell.column()).ok());
            if self.may_reach(next, real, !owner_moves)? == owner_moves {
                reaches = owner_moves;
                break;
            }
        }
        self.known.insert(key, reaches);
        Ok(reaches)
    }
}
