//! What a key or a click can ask for.

use connect4_rules::Column;
use ratatui::{
    crossterm::event::{Event, KeyCode, KeyEventKind, KeyModifiers, MouseButton, MouseEventKind},
    layout::Rect,
};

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
    /// The foot of the board under this column.
    Pop(Column),
    Key(KeyCode),
    /// A move in the list, given by the number of moves up to and including it.
    Ply(usize),
    /// The line of this index, in the window of variations.
    Variation(usize),
    /// An arrow in the options window.
    Change(Field, isize),
}

/// What the user has done, on any screen. A click on a key's name counts as that key.
pub enum Input {
    Key(KeyCode),
    Click(Target),
    Hover(Column),
    Paste(String),
    ClearLine,
    Terminal(TerminalAction),
}

impl Input {
    /// What `event` means on a screen with these `targets`, of which the later lie on top.
    pub fn of(event: Event, targets: &[(Rect, Target)]) -> Option<Input> {
        // Windows reports the AltGr of an ordinary character as Control with Alt.
        let chord = KeyModifiers::CONTROL | KeyModifiers::ALT;
        Some(match event {
            Event::Key(key) if key.kind == KeyEventKind::Release => return None,
            Event::Key(key) if key.modifiers & chord != KeyModifiers::CONTROL => {
                Input::Key(key.code)
            }
            Event::Key(key) => match key.code.as_char()? {
                'c' | 'd' => Input::Terminal(TerminalAction::Quit),
                'z' => Input::Terminal(TerminalAction::Suspend),
                'l' => Input::Terminal(TerminalAction::Repaint),
                'u' => Input::ClearLine,
                // Some terminals send these for Backspace and Enter.
                'h' => Input::Key(KeyCode::Backspace),
                'j' => Input::Key(KeyCode::Enter),
                _ => return None,
            },
            Event::Mouse(mouse) => {
                let place = (mouse.column, mouse.row).into();
                let hit = targets.iter().rfind(|(area, _)| area.contains(place));
                match (mouse.kind, hit.map(|&(_, target)| target)) {
                    (MouseEventKind::ScrollUp, _) => Input::Key(KeyCode::PageUp),
                    (MouseEventKind::ScrollDown, _) => Input::Key(KeyCode::PageDown),
                    (MouseEventKind::Down(MouseButton::Left), target) => match target? {
                        Target::Key(key) => Input::Key(key),
                        target => Input::Click(target),
                    },
                    (MouseEventKind::Moved, Some(Target::Column(column))) => Input::Hover(column),
                    _ => return None,
                }
            }
            Event::Paste(text) => Input::Paste(text),
            _ => return None,
        })
    }
}
