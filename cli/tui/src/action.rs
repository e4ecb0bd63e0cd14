//! What a key or a click can ask for.

use connect4_rules::Column;
use ratatui::crossterm::event::KeyCode;

use crate::options::Field;

/// What only the owner of the terminal can do.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum TerminalAction {
    Quit,
    Suspend,
    Repaint,
}

/// Something on the screen that can be clicked.
#[derive(Clone, Copy, Debug)]
pub enum Target {
    Column(Column),
    Key(KeyCode),
    /// A move in the list, given by the number of moves up to and including it.
    Ply(usize),
    /// The line of this index, in the window of variations.
    Variation(usize),
    /// An arrow in the options window.
    Change(Field, isize),
}
