//! Every style: its golden files, its worked examples, and what holds for any board.

mod golden;
mod marks;
mod properties;
mod worked;

use connect4_render::{Board, Color, Column, Size};

/// The board after the sides take turns in `columns`, which are digits from 1 or letters.
fn played(size: Size, starter: Color, columns: &str) -> Board {
    let mut board = Board::new(size);
    for (name, color) in columns.chars().zip([starter, starter.opponent()].into_iter().cycle()) {
        let first = if name.is_ascii_digit() { '1' } else { 'a' };
        board.drop_disc(Column::new(name as usize - first as usize), color).unwrap();
    }
    board
}
