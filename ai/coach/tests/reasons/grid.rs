//! The rules and a brute force on a plain grid, which share nothing with the coach or the solver.

use std::collections::HashMap;

use connect4_strategies::{Cell, Column, Size};

/// A disc of the first player, of the second, or of nobody.
pub type Side = u8;
const NOBODY: Side = 2;

#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Grid {
    size: Size,
    columns: Vec<Vec<Side>>,
    pub mover: Side,
}

impl Grid {
    pub fn new(size: Size) -> Grid {
        Grid { size, columns: vec![Vec::new(); size.width()], mover: 0 }
    }

    pub fn moves(&self) -> Vec<Column> {
        self.size
            .columns()
            .filter(|column| self.columns[column.index()].len() < self.size.height())
            .collect()
    }

    pub fn landing(&self, column: Column) -> Cell {
        Cell::at(column.index(), self.columns[column.index()].len())
    }

    pub fn play(&self, column: Column) -> Grid {
        self.drop(column, self.mover)
    }

    pub fn pass(&self) -> Grid {
        Grid { mover: 1 - self.mover, ..self.clone() }
    }

    fn drop(&self, column: Column, side: Side) -> Grid {
        let mut next = self.pass();
        next.columns[column.index()].push(side);
        next
    }

    /// Whether a disc of `side` in `cell` would make a line.
    pub fn completes(&self, side: Side, cell: Cell) -> bool {
        let run = |right: isize, up: isize| {
            let disc = |steps: isize| {
                let column =
                    self.columns.get(cell.column().index().checked_add_signed(right * steps)?)?;
                column.get(cell.row().index().checked_add_signed(up * steps)?)
            };
            (1..).take_while(|&steps| disc(steps) == Some(&side)).count()
        };
        [(1, 0), (0, 1), (1, 1), (1, -1)]
            .into_iter()
            .any(|(right, up)| 1 + run(right, up) + run(-right, -up) >= self.size.connect())
    }

    pub fn wins(&self, column: Column) -> bool {
        self.completes(self.mover, self.landing(column))
    }

    pub fn can_win(&self) -> bool {
        self.moves().into_iter().any(|column| self.wins(column))
    }

    /// 1, 0 or -1 for the mover. A side's winning disc in the `void` cell counts for nobody.
    pub fn value(&self, void: Option<(Side, Cell)>) -> i8 {
        self.negamax(void, &mut HashMap::new())
    }

    fn negamax(&self, void: Option<(Side, Cell)>, known: &mut HashMap<Grid, i8>) -> i8 {
        let is_void = |column| void == Some((self.mover, self.landing(column)));
        let moves = self.moves();
        if moves.iter().any(|&column| self.wins(column) && !is_void(column)) {
            return 1;
        } else if let Some(&value) = known.get(self) {
            return value;
        }
        let mut best = if moves.is_empty() { 0 } else { -1 };
        for column in moves {
            let side = if self.wins(column) { NOBODY } else { self.mover };
            best = best.max(-self.drop(column, side).negamax(void, known));
            if best == 1 {
                break;
            }
        }
        known.insert(self.clone(), best);
        best
    }

    /// Whether the mover wins by threats, with so many moves that only threaten a forcing sequence.
    pub fn attacks(&self, quiet_moves: usize) -> bool {
        self.can_win()
            || self.moves().into_iter().any(|column| self.attacks_with(column, quiet_moves))
    }

    pub fn attacks_with(&self, column: Column, quiet_moves: usize) -> bool {
        let next = self.play(column);
        let left = match next.pass().can_win() {
            true => quiet_moves,
            false if quiet_moves > 0 && next.pass().attacks(0) => quiet_moves - 1,
            false => return false,
        };
        !next.can_win() && next.moves().into_iter().all(|reply| next.play(reply).attacks(left))
    }
}
