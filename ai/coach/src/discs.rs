//! A position that can bend the rules, to ask what would happen if.

use connect4_rules::{Cell, Cells, Column, Position, completions};

/// The discs on a board. Unlike in a [`Position`], a side may pass, and a disc may be nobody's.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Discs {
    mover: Cells,
    opponent: Cells,
    occupied: Cells,
}

impl Discs {
    pub(crate) const fn of(position: &Position) -> Discs {
        Discs {
            mover: position.mover_discs(),
            opponent: position.opponent_discs(),
            occupied: position.occupied(),
        }
    }

    pub(crate) const fn key(&self) -> (u128, u128) {
        (self.mover.bits(), self.opponent.bits())
    }

    pub(crate) const fn empty_cells(&self) -> usize {
        self.occupied.size().area() - self.occupied.len()
    }

    pub(crate) const fn playable(&self) -> Cells {
        self.cells(self.occupied.bits() + Cells::bottom_row(self.occupied.size()).bits())
    }

    /// Where a disc lands in `column`, which has room.
    pub(crate) fn landing(&self, column: Column) -> Cell {
        self.playable().iter().find(|cell| cell.column() == column).expect("the column has room")
    }

    pub(crate) fn mover_threats(&self) -> Cells {
        self.cells(completions(self.mover.size(), self.mover.bits())) & !self.occupied
    }

    /// Whether the mover would have a line if it got all the empty ones of `cells`.
    pub(crate) fn mover_has_line_with(&self, cells: Cells) -> bool {
        let discs = (self.mover | (cells & !self.occupied)).bits();
        completions(cells.size(), discs) & discs != 0
    }

    pub(crate) fn opponent_threats(&self) -> Cells {
        self.pass().mover_threats()
    }

    /// The cells where the opponent would win with its next disc.
    pub(crate) fn urgent(&self) -> Cells {
        self.opponent_threats() & self.playable()
    }

    /// The moves after which the opponent cannot win at once.
    pub(crate) fn safe(&self) -> Cells {
        self.safe_from(self.opponent_threats())
    }

    /// The moves after which none of `threats` is playable.
    pub(crate) fn safe_from(&self, threats: Cells) -> Cells {
        let urgent = self.playable() & threats;
        let moves = match urgent.len() {
            0 => self.playable(),
            1 => urgent,
            _ => self.cells(0),
        };
        moves & !self.cells(threats.bits() >> 1)
    }

    /// The opponent's threats that leave the mover no safe move: those that are playable, and the
    /// one on top of a forced block, or else those that it would have to play under.
    pub(crate) fn fatal_threats(&self) -> Cells {
        let urgent = self.urgent();
        let opened = match urgent.len() {
            0 => self.playable(),
            1 => urgent,
            _ => return urgent,
        };
        urgent | (self.cells(opened.bits() << 1) & self.opponent_threats())
    }

    pub(crate) const fn play(&self, cell: Cell) -> Discs {
        Discs { opponent: self.mover.with(cell), ..self.fill(cell) }
    }

    /// Plays a disc that counts for nobody.
    pub(crate) const fn fill(&self, cell: Cell) -> Discs {
        Discs { occupied: self.occupied.with(cell), ..self.pass() }
    }

    pub(crate) const fn pass(&self) -> Discs {
        Discs { mover: self.opponent, opponent: self.mover, occupied: self.occupied }
    }

    pub(crate) fn after(&self, line: &[Cell]) -> Discs {
        line.iter().fold(*self, |discs, &cell| discs.play(cell))
    }

    /// Where the discs of a legal line land.
    pub(crate) fn cells_of(&self, line: &[Column]) -> Vec<Cell> {
        let land = |discs: &mut Discs, &column| {
            let cell = discs.landing(column);
            *discs = discs.play(cell);
            Some(cell)
        };
        line.iter().scan(*self, land).collect()
    }

    /// The lines that the opponent would complete in `cell`, each from one end to the other.
    pub(crate) fn lines_through(&self, cell: Cell) -> Vec<Vec<Cell>> {
        let run = |right: isize, up: isize| {
            let step = move |from: &Cell| {
                let column = from.column().index().checked_add_signed(right)?;
                let next = Cell::at(column, from.row().index().checked_add_signed(up)?);
                self.opponent.contains(next).then_some(next)
            };
            std::iter::successors(Some(cell), step).collect::<Vec<_>>()
        };
        let lines = [(1, 0), (0, 1), (1, 1), (1, -1)].into_iter().map(|(right, up)| {
            run(-right, -up).into_iter().skip(1).rev().chain(run(right, up)).collect::<Vec<_>>()
        });
        lines.filter(|line| line.len() >= self.occupied.size().connect()).collect()
    }

    const fn cells(&self, bits: u128) -> Cells {
        Cells::from_bits_truncate(self.occupied.size(), bits)
    }
}

pub(crate) const fn above(cell: Cell) -> Cell {
    Cell::at(cell.column().index(), cell.row().index() + 1)
}

/// Some playable cells, nearest the centre first.
pub(crate) fn from_center(cells: Cells) -> impl Iterator<Item = Cell> {
    let size = cells.size();
    size.columns_from_center()
        .filter_map(move |column| (cells & Cells::column(size, column)).iter().next())
}
