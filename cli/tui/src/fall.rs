//! The drop animation.

use std::time::Duration;

use connect4_rules::{Cell, Size};

/// The time of a fall through the first row. A fall through six takes a quarter of a second.
const FIRST_ROW: Duration = Duration::from_millis(100);

#[derive(Clone, Copy, Debug)]
pub struct Fall {
    pub target: Cell,
}

impl Fall {
    /// The cell that the disc is passing after `time`, or `None` once it has landed.
    pub fn cell_after(self, time: Duration, size: Size) -> Option<Cell> {
        let rows_fallen = time.div_duration_f32(FIRST_ROW).powi(2) as usize;
        let row = (size.height() - 1).checked_sub(rows_fallen)?;
        (row > self.target.row().index()).then(|| Cell::at(self.target.column().index(), row))
    }
}
