use std::fmt;

macro_rules! coordinate {
    ($(#[$doc:meta])* $name:ident) => {
        $(#[$doc])*
        #[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
        #[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
        pub struct $name(usize);

        impl $name {
            /// The one at `index`, counted from 0. It may lie outside any given board.
            #[inline]
            pub const fn new(index: usize) -> Self {
                Self(index)
            }

            /// Its index, counted from 0.
            #[inline]
            pub const fn index(self) -> usize {
                self.0
            }

            /// Its number as people count it, from 1.
            #[inline]
            pub const fn number(self) -> usize {
                self.0.saturating_add(1)
            }
        }

        /// Writes its number, counted from 1.
        impl fmt::Display for $name {
            fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
                self.number().fmt(f)
            }
        }
    };
}

coordinate! {
    /// A column, counted from the left.
    ///
    /// ```
    /// # use connect4_board::Column;
    /// assert_eq!(Column::new(0).to_string(), "1");
    /// ```
    Column
}

coordinate! {
    /// A row, counted from the bottom.
    Row
}

/// The place where a column and a row meet.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
pub struct Cell {
    column: Column,
    row: Row,
}

impl Cell {
    /// The cell of `column` and `row`.
    #[inline]
    pub const fn new(column: Column, row: Row) -> Cell {
        Cell { column, row }
    }

    /// The cell at these indices, both counted from 0.
    #[inline]
    pub const fn at(column: usize, row: usize) -> Cell {
        Cell::new(Column::new(column), Row::new(row))
    }

    /// Its column.
    #[inline]
    pub const fn column(self) -> Column {
        self.column
    }

    /// Its row.
    #[inline]
    pub const fn row(self) -> Row {
        self.row
    }
}

/// Writes `column 4 row 3`, counted from 1.
impl fmt::Display for Cell {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "column {} row {}", self.column, self.row)
    }
}
