use std::iter::successors;

use connect4_board::{Board, Cell, Color};
use itertools::iproduct;

use crate::bitboard;

/// The ways in which discs can line up.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Direction {
    /// Along a row.
    Horizontal,
    /// Along a column.
    Vertical,
    /// Like `\`: rising to the left.
    LeftDiagonal,
    /// Like `/`: rising to the right.
    RightDiagonal,
}

impl Direction {
    /// All four directions.
    pub const ALL: [Direction; 4] = [
        Direction::Horizontal,
        Direction::Vertical,
        Direction::LeftDiagonal,
        Direction::RightDiagonal,
    ];

    /// The cell `steps` further on: rightwards, or upwards in a column.
    fn advance(self, cell: Cell, steps: isize) -> Option<Cell> {
        let (right, up) = match self {
            Direction::Horizontal => (steps, 0),
            Direction::Vertical => (0, steps),
            Direction::LeftDiagonal => (steps, -steps),
            Direction::RightDiagonal => (steps, steps),
        };
        let column = cell.column().index().checked_add_signed(right)?;
        Some(Cell::at(column, cell.row().index().checked_add_signed(up)?))
    }
}

/// An unbroken run of discs of one colour, as long as it goes.
///
/// ```
/// # use connect4_rules::{Color, Direction, Game, Size, winning_lines};
/// let game = Game::from_moves(Size::STANDARD, "112244553")?;
/// let line = winning_lines(game.board(), Color::Red).next().unwrap();
/// assert_eq!((line.length(), line.direction()), (5, Direction::Horizontal));
/// # Ok::<(), connect4_rules::ParseMovesError>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Line {
    first: Cell,
    direction: Direction,
    length: usize,
    color: Color,
}

impl Line {
    /// The run through the disc in `cell`, or `None` if the cell holds none.
    pub fn through(board: &Board, cell: Cell, direction: Direction) -> Option<Line> {
        let color = board.get(cell)?;
        let run = |from, step| {
            successors(Some(from), move |&cell| direction.advance(cell, step))
                .take_while(|&cell| board.get(cell) == Some(color))
        };
        let first = run(cell, -1).last()?;
        Some(Line { first, direction, length: run(first, 1).count(), color })
    }

    /// The colour of its discs.
    pub const fn color(&self) -> Color {
        self.color
    }

    /// The direction in which it runs.
    pub const fn direction(&self) -> Direction {
        self.direction
    }

    /// The number of its discs.
    pub const fn length(&self) -> usize {
        self.length
    }

    /// Its cells, from the left, or from the bottom in a column.
    pub fn cells(self) -> impl Iterator<Item = Cell> + Clone {
        successors(Some(self.first), move |&cell| self.direction.advance(cell, 1)).take(self.length)
    }
}

/// Whether `color` has a winning line, in any direction.
#[inline]
pub fn has_won(board: &Board, color: Color) -> bool {
    bitboard::has_line(board.size(), board.discs(color).bits())
}

/// Every run of `color` that is long enough to win, each once.
pub fn winning_lines(board: &Board, color: Color) -> impl Iterator<Item = Line> {
    iproduct!(board.discs(color), Direction::ALL).filter_map(|(cell, direction)| {
        Line::through(board, cell, direction)
            .filter(|line| line.first == cell && line.length >= board.size().connect())
    })
}

/// The length of the longest run through the disc in `cell`, or 0 if the cell holds none.
pub fn longest_alignment(board: &Board, cell: Cell) -> usize {
    let lines =
        Direction::ALL.into_iter().filter_map(|direction| Line::through(board, cell, direction));
    lines.map(|line| line.length).max().unwrap_or(0)
}
