//! The window in which the user names a file to save or load.

use ratatui::crossterm::event::KeyCode;

const MAX_NAME_BYTES: usize = 4096;

#[derive(Debug)]
pub struct FileWindow {
    pub action: FileAction,
    pub name: String,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum FileAction {
    Save,
    /// The file holds something else, and the user is asked whether to replace it.
    Overwrite,
    Load,
}

impl FileWindow {
    pub fn type_char(&mut self, c: char) {
        if self.is_editable() && !c.is_control() && self.name.len() < MAX_NAME_BYTES {
            self.name.push(c);
        }
    }

    pub fn clear(&mut self) {
        if self.is_editable() {
            self.name.clear();
        }
    }

    fn is_editable(&self) -> bool {
        self.action != FileAction::Overwrite
    }

    /// Handles a key, and returns whether it confirms the action.
    pub fn press(&mut self, key: KeyCode) -> bool {
        match (self.action, key) {
            (FileAction::Overwrite, KeyCode::Char('y' | 'Y')) => return true,
            (FileAction::Overwrite, _) => self.action = FileAction::Save,
            (_, KeyCode::Enter) => return !self.name.trim().is_empty(),
            (_, KeyCode::Backspace) => _ = self.name.pop(),
            (_, KeyCode::Char(c)) => self.type_char(c),
            _ => {}
        }
        false
    }
}
