//! The rules once more, on stacks of discs and with no cleverness.

use connect4_rules::{Board, Cell, Color, Direction};

#[derive(Clone, Debug)]
pub struct Naive {
    pub height: usize,
    pub connect: usize,
    pub stacks: Vec<Vec<Color>>,
}

impl Naive {
    pub fn of(board: &Board) -> Naive {
        let size = board.size();
        let stack =
            |column| size.rows().filter_map(|row| board.get(Cell::new(column, row))).collect();
        Naive {
            height: size.height(),
            connect: size.connect(),
            stacks: size.columns().map(stack).collect(),
        }
    }

    /// Column by column, each from the bottom.
    pub fn cells(&self) -> impl Iterator<Item = Cell> + use<> {
        let height = self.height;
        (0..self.stacks.len()).flat_map(move |c| (0..height).map(move |r| Cell::at(c, r)))
    }

    pub fn get(&self, cell: Cell) -> Option<Color> {
        self.stacks.get(cell.column().index())?.get(cell.row().index()).copied()
    }

    pub fn landing(&self, column: usize) -> Option<Cell> {
        let row = self.stacks.get(column)?.len();
        (row < self.height).then_some(Cell::at(column, row))
    }

    pub fn playable(&self) -> Vec<Cell> {
        (0..self.stacks.len()).filter_map(|column| self.landing(column)).collect()
    }

    pub fn after(&self, cell: Cell, color: Color) -> Naive {
        let mut next = self.clone();
        next.stacks[cell.column().index()].push(color);
        next
    }

    /// The length of the run through `cell`, were its disc of `color`.
    pub fn run(&self, cell: Cell, color: Color, direction: Direction) -> usize {
        let (right, up) = match direction {
            Direction::Horizontal => (1, 0),
            Direction::Vertical => (0, 1),
            Direction::LeftDiagonal => (-1, 1),
            Direction::RightDiagonal => (1, 1),
        };
        let holds = |steps: isize| {
            let column = cell.column().index().wrapping_add_signed(right * steps);
            let row = cell.row().index().wrapping_add_signed(up * steps);
            self.get(Cell::at(column, row)) == Some(color)
        };
        1 + (1..).take_while(|&n| holds(n)).count() + (1..).take_while(|&n| holds(-n)).count()
    }

    pub fn makes_line(&self, cell: Cell, color: Color) -> bool {
        Direction::ALL.into_iter().any(|direction| self.run(cell, color, direction) >= self.connect)
    }

    pub fn discs(&self, color: Color) -> Vec<Cell> {
        self.cells().filter(|&cell| self.get(cell) == Some(color)).collect()
    }

    pub fn winning_cells(&self, color: Color) -> Vec<Cell> {
        self.discs(color).into_iter().filter(|&cell| self.makes_line(cell, color)).collect()
    }

    pub fn threats(&self, color: Color) -> Vec<Cell> {
        let is_threat = |&cell: &Cell| self.get(cell).is_none() && self.makes_line(cell, color);
        self.cells().filter(is_threat).collect()
    }

    pub fn can_win(&self, color: Color) -> bool {
        self.playable().into_iter().any(|cell| self.makes_line(cell, color))
    }
}
