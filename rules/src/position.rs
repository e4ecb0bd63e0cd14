use connect4_board::{Board, Cell, Cells, Color, Column, DropError, Size};

use crate::bitboard;

/// A position in which nobody has won, as two bitboards relative to the side to move.
///
/// It is made for searches: small, `Copy`, and without colours or history, which
/// [`Game`](crate::Game) has. It never holds a winning line, so a winning move is detected with
/// [`is_winning_move`](Position::is_winning_move) and not played.
///
/// ```
/// # use connect4_rules::{Column, Position, Size};
/// let mut position = Position::from_moves(Size::STANDARD, "4455")?;
/// position.play(Column::new(2))?;
/// assert_eq!(position.move_count(), 5);
/// assert!(position.non_losing_moves().is_empty()); // Both ends of the three are open.
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
pub struct Position {
    size: Size,
    move_count: u8,
    mover: u128,
    occupied: u128,
}

/// Why a move cannot be played in a [`Position`].
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum PlayError {
    /// The column is out of range or full.
    #[error(transparent)]
    Drop(#[from] DropError),
    /// A disc would not come to rest in this cell.
    #[error("a disc cannot land in {0}")]
    NotPlayable(Cell),
    /// The move makes a winning line, which a position cannot hold.
    #[error("column {0} wins and ends the game")]
    Wins(Column),
}

impl Position {
    /// The empty board.
    pub const fn new(size: Size) -> Position {
        Position { size, move_count: 0, mover: 0, occupied: 0 }
    }

    /// The position on `board`. The caller has checked the counts, and that nobody has won.
    #[inline]
    pub(crate) fn from_checked_board(board: &Board, to_move: Color) -> Position {
        Position {
            size: board.size(),
            move_count: board.disc_count() as u8,
            mover: board.discs(to_move).bits(),
            occupied: board.occupied().bits(),
        }
    }

    /// The same discs in colour, `to_move` being the colour of the side to move.
    pub fn to_board(&self, to_move: Color) -> Board {
        let (mover, opponent) = (self.mover_discs(), self.opponent_discs());
        match to_move {
            Color::Red => Board::from_discs(mover, opponent),
            Color::Yellow => Board::from_discs(opponent, mover),
        }
        .expect("a position obeys gravity")
    }

    /// The size of the board.
    #[inline]
    pub const fn size(&self) -> Size {
        self.size
    }

    /// The number of discs on the board.
    #[inline]
    pub const fn move_count(&self) -> usize {
        self.move_count as usize
    }

    /// Whether no cell is empty, which is a draw.
    #[inline]
    pub const fn is_full(&self) -> bool {
        self.move_count() == self.size.area()
    }

    /// The discs of the side to move.
    #[inline]
    pub const fn mover_discs(&self) -> Cells {
        self.cells(self.mover)
    }

    /// The discs of the side that is waiting.
    #[inline]
    pub const fn opponent_discs(&self) -> Cells {
        self.cells(self.mover ^ self.occupied)
    }

    /// The discs of both sides.
    #[inline]
    pub const fn occupied(&self) -> Cells {
        self.cells(self.occupied)
    }

    /// The lowest empty cell of each column.
    #[inline]
    pub const fn playable_cells(&self) -> Cells {
        self.cells(self.occupied + Cells::bottom_row(self.size).bits())
    }

    /// The columns that are not full, from the left.
    #[inline]
    pub fn legal_moves(&self) -> impl ExactSizeIterator<Item = Column> + Clone + use<> {
        self.playable_cells().iter().map(Cell::column)
    }

    /// Whether `column` is on the board and not full.
    #[inline]
    pub const fn can_play(&self, column: Column) -> bool {
        self.landing_bit(column) != 0
    }

    /// Whether the side to move can play `column` and wins by it.
    #[inline]
    pub fn is_winning_move(&self, column: Column) -> bool {
        bitboard::has_line(self.size, self.mover | self.landing_bit(column))
    }

    /// Whether the side to move has a winning move.
    #[inline]
    pub fn can_win_next(&self) -> bool {
        bitboard::completions(self.size, self.mover) & self.playable_cells().bits() != 0
    }

    /// The empty cells, playable or not, that would complete a line for the side to move.
    #[inline]
    pub fn mover_threats(&self) -> Cells {
        self.threats(self.mover)
    }

    /// The empty cells, playable or not, that would complete a line for the side that is waiting.
    #[inline]
    pub fn opponent_threats(&self) -> Cells {
        self.threats(self.mover ^ self.occupied)
    }

    /// The playable cells after which the opponent has no win in one.
    ///
    /// A winning move of the mover's own gets no special treatment and may be left out: ask
    /// [`can_win_next`](Position::can_win_next) first.
    #[inline]
    pub fn non_losing_moves(&self) -> Cells {
        let (playable, threats) = (self.playable_cells(), self.opponent_threats());
        let forced = playable & threats;
        let candidates = match forced.len() {
            0 => playable,
            1 => forced,
            _ => Cells::empty(self.size),
        };
        let under_threats = self.cells(threats.bits() >> 1);
        candidates & !under_threats
    }

    /// The number of threats that the mover has after playing `column`: a cheap way to order
    /// moves. `None` if the column cannot be played.
    #[inline]
    pub fn move_score(&self, column: Column) -> Option<usize> {
        let bit = self.landing_bit(column);
        (bit != 0).then(|| (self.threats(self.mover | bit).bits() & !bit).count_ones() as usize)
    }

    /// Plays `column`.
    ///
    /// # Errors
    /// If the column is out of range or full, or the move wins. The position is then unchanged.
    #[inline]
    pub fn play(&mut self, column: Column) -> Result<(), PlayError> {
        let (bit, width) = (self.landing_bit(column), self.size.width());
        if column.index() >= width {
            return Err(DropError::OutOfRange { column, width }.into());
        } else if bit == 0 {
            return Err(DropError::ColumnFull(column).into());
        } else if bitboard::has_line(self.size, self.mover | bit) {
            return Err(PlayError::Wins(column));
        }
        self.mover ^= self.occupied;
        self.occupied |= bit;
        self.move_count += 1;
        Ok(())
    }

    /// Plays the move that lands in `cell`: one bit of, say,
    /// [`non_losing_moves`](Position::non_losing_moves).
    ///
    /// # Errors
    /// If the cell is not playable, or the move wins. The position is then unchanged.
    #[inline]
    pub fn play_cell(&mut self, cell: Cell) -> Result<(), PlayError> {
        if !self.playable_cells().contains(cell) {
            return Err(PlayError::NotPlayable(cell));
        }
        self.play(cell.column())
    }

    /// The position after `column`.
    ///
    /// # Errors
    /// As [`play`](Position::play).
    #[inline]
    pub fn after(&self, column: Column) -> Result<Position, PlayError> {
        let mut next = *self;
        next.play(column).map(|()| next)
    }

    /// The position with left and right exchanged.
    #[must_use]
    pub fn mirrored(&self) -> Position {
        Position {
            mover: self.mover_discs().mirrored().bits(),
            occupied: self.occupied().mirrored().bits(),
            ..*self
        }
    }

    /// A number that no other position of this size has: the mover's bitboard plus that of all
    /// discs. It fits `width * (height + 1)` bits.
    #[inline]
    pub const fn key(&self) -> u128 {
        self.mover + self.occupied
    }

    #[inline]
    const fn cells(&self, bits: u128) -> Cells {
        Cells::from_bits_truncate(self.size, bits)
    }

    #[inline]
    fn threats(&self, discs: u128) -> Cells {
        self.cells(bitboard::completions(self.size, discs) & !self.occupied)
    }

    /// The bit of the cell where a disc would land, or 0 if the column cannot be played.
    #[inline]
    const fn landing_bit(&self, column: Column) -> u128 {
        let cells = Cells::column(self.size, column).bits();
        (self.occupied + (cells & cells.wrapping_neg())) & cells
    }
}

impl Default for Position {
    fn default() -> Position {
        Position::new(Size::STANDARD)
    }
}
