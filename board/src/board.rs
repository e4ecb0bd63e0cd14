use crate::{Cell, Cells, Color, Column, Row, Size};

/// A grid of discs under gravity.
///
/// Nothing else is enforced: any colour drops in any order, and the board may hold several wins.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
pub struct Board {
    red: Cells,
    yellow: Cells,
}

/// Why a disc cannot be dropped.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum DropError {
    /// The board has no such column.
    #[error("there is no column {}: the columns are 1 to {width}", quote(*.column))]
    OutOfRange {
        /// The column asked for.
        column: Column,
        /// The number of columns.
        width: usize,
    },
    /// The column has no empty cell.
    #[error("column {0} is full")]
    ColumnFull(Column),
}

/// A number that was too large to read has become the largest one, which nobody wrote.
fn quote(column: Column) -> String {
    if column.number() == usize::MAX { "that far right".to_owned() } else { column.to_string() }
}

/// Why two sets of discs make no [`Board`].
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum SetupError {
    /// The sets belong to boards of different sizes.
    #[error("the red and the yellow discs are on boards of different sizes")]
    DifferentSizes,
    /// A cell is in both sets.
    #[error("{0} holds two discs")]
    Overlap(Cell),
    /// A disc has an empty cell under it.
    #[error("the disc at {0} is floating: the cell under it is empty")]
    Floating(Cell),
}

impl Board {
    /// An empty board.
    pub const fn new(size: Size) -> Board {
        Board { red: Cells::empty(size), yellow: Cells::empty(size) }
    }

    /// The board that holds these discs.
    ///
    /// # Errors
    /// If the sets differ in size or overlap, or a disc floats.
    pub fn from_discs(red: Cells, yellow: Cells) -> Result<Board, SetupError> {
        let size = red.size();
        if size != yellow.size() {
            return Err(SetupError::DifferentSizes);
        }
        if let Some(cell) = (red & yellow).iter().next() {
            return Err(SetupError::Overlap(cell));
        }
        let occupied = red | yellow;
        let above_discs = Cells::from_bits_truncate(size, occupied.bits() << 1);
        let supported = above_discs | Cells::bottom_row(size);
        match (occupied & !supported).iter().next() {
            Some(cell) => Err(SetupError::Floating(cell)),
            None => Ok(Board { red, yellow }),
        }
    }

    /// Its size.
    #[inline]
    pub const fn size(&self) -> Size {
        self.red.size()
    }

    /// The disc in `cell`. A cell outside the board has none.
    #[inline]
    pub const fn get(&self, cell: Cell) -> Option<Color> {
        if self.red.contains(cell) {
            Some(Color::Red)
        } else if self.yellow.contains(cell) {
            Some(Color::Yellow)
        } else {
            None
        }
    }

    /// The cells that hold a disc of `color`.
    #[inline]
    pub const fn discs(&self, color: Color) -> Cells {
        match color {
            Color::Red => self.red,
            Color::Yellow => self.yellow,
        }
    }

    /// The cells that hold a disc.
    #[inline]
    pub const fn occupied(&self) -> Cells {
        Cells::from_bits_truncate(self.size(), self.red.bits() | self.yellow.bits())
    }

    /// The number of discs on the board.
    #[inline]
    pub const fn disc_count(&self) -> usize {
        self.red.len() + self.yellow.len()
    }

    /// Whether no cell is empty.
    #[inline]
    pub const fn is_full(&self) -> bool {
        self.disc_count() == self.size().area()
    }

    /// The number of discs in `column`, or 0 if it lies outside the board.
    #[inline]
    pub const fn column_height(&self, column: Column) -> usize {
        if column.index() >= self.size().width() {
            return 0;
        }
        let occupied = self.red.bits() | self.yellow.bits();
        ((occupied >> (column.index() * self.size().stride())) as u32).trailing_ones() as usize
    }

    /// Whether a disc can be dropped into `column`.
    #[inline]
    pub const fn can_drop(&self, column: Column) -> bool {
        self.landing_cell(column).is_ok()
    }

    /// The cell where a disc dropped into `column` would come to rest.
    ///
    /// # Errors
    /// If the column is out of range or full.
    #[inline]
    pub const fn landing_cell(&self, column: Column) -> Result<Cell, DropError> {
        let (width, row) = (self.size().width(), self.column_height(column));
        if column.index() >= width {
            Err(DropError::OutOfRange { column, width })
        } else if row == self.size().height() {
            Err(DropError::ColumnFull(column))
        } else {
            Ok(Cell::new(column, Row::new(row)))
        }
    }

    /// Drops a disc into `column` and returns the cell where it lands.
    ///
    /// # Errors
    /// If the column is out of range or full. The board is then unchanged.
    #[inline]
    pub fn drop_disc(&mut self, column: Column, color: Color) -> Result<Cell, DropError> {
        let cell = self.landing_cell(column)?;
        match color {
            Color::Red => self.red = self.red.with(cell),
            Color::Yellow => self.yellow = self.yellow.with(cell),
        }
        Ok(cell)
    }

    /// Takes the top disc out of `column` and returns its colour, if there is one.
    pub fn lift_disc(&mut self, column: Column) -> Option<Color> {
        let cell = Cell::new(column, Row::new(self.column_height(column).checked_sub(1)?));
        let color = self.get(cell);
        *self = Board { red: self.red.without(cell), yellow: self.yellow.without(cell) };
        color
    }

    /// Takes the bottom disc out of `column`, so that the rest fall, and returns its colour if there is one.
    pub fn pop_disc(&mut self, column: Column) -> Option<Color> {
        let color = self.get(Cell::new(column, Row::new(0)))?;
        self.shift(column, |bits| bits >> 1);
        Some(color)
    }

    /// Pushes a disc in under `column`, which takes a [pop](Board::pop_disc) back.
    ///
    /// # Errors
    /// If the column is out of range or full. The board is then unchanged.
    pub fn push_disc_under(&mut self, column: Column, color: Color) -> Result<(), DropError> {
        self.landing_cell(column)?;
        self.shift(column, |bits| bits << 1);
        let own = if color == Color::Red { &mut self.red } else { &mut self.yellow };
        *own = own.with(Cell::new(column, Row::new(0)));
        Ok(())
    }

    fn shift(&mut self, column: Column, shift: fn(u128) -> u128) {
        let (size, cells) = (self.size(), Cells::column(self.size(), column));
        for discs in [&mut self.red, &mut self.yellow] {
            *discs = *discs & !cells | Cells::from_bits_truncate(size, shift(discs.bits())) & cells;
        }
    }

    /// Takes every disc out.
    pub fn clear(&mut self) {
        *self = Board::new(self.size());
    }

    /// The board with left and right exchanged.
    #[must_use]
    pub fn mirrored(&self) -> Board {
        Board { red: self.red.mirrored(), yellow: self.yellow.mirrored() }
    }
}

impl Default for Board {
    fn default() -> Board {
        Board::new(Size::STANDARD)
    }
}
