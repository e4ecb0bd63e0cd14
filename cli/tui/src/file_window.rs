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
    pub fn type_text(&mut self, text: &str) {
        for c in text.chars().filter(|c| !c.is_control()) {
            if self.action != FileAction::Overwrite && self.name.len() < MAX_NAME_BYTES {
                self.name.push(c);
            }
        }
    }

    pub fn clear(&mut self) {
        if self.action != FileAction::Overwrite {
            self.name.clear();
        }
    }

    /// Handles a key, and returns the action if the key confirms it.
    pub fn press(&mut self, key: KeyCode) -> Option<FileAction> {
        match (self.action, key) {
            (FileAction::Overwrite, _) => {
                // Should the save fail, its error is shown under the name.
                self.action = FileAction::Save;
                return matches!(key, KeyCode::Char('y' | 'Y')).then_some(FileAction::Overwrite);
            }
            (action, KeyCode::Enter) if !self.name.trim().is_empty() => return Some(action),
            (_, KeyCode::Backspace) => _ = self.name.pop(),
            (_, KeyCode::Char(c)) => self.type_text(&c.to_string()),
            _ => {}
        }
        None
    }
}
