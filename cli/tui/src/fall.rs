//! The drop animation.

use std::time::{Duration, Instant};

use connect4_board::Cell;
use connect4_rules::Size;

/// The time of a fall through one row. Through six it is a quarter of a second.
const FIRST_ROW: Duration = Duration::from_millis(100);

#[derive(Clone, Copy, Debug)]
pub struct Fall {
    pub target: Cell,
    pub began: Instant,
}

impl Fall {
    /// The cell that the disc is passing, or `None` once it has landed.
    pub fn cell_at(self, now: Instant, size: Size) -> Option<Cell> {
        let time = now.saturating_duration_since(self.began).div_duration_f32(FIRST_ROW);
        let row = (size.height() - 1).checked_sub((time * time) as usize)?;
        (row > self.target.row().index()).then(|| Cell::at(self.target.column().index(), row))
    }
}
