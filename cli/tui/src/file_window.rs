//! The window in which the user names a file to save or load.

use connect4_session::phrases;
use ratatui::crossterm::event::KeyCode;

use crate::{App, Overwrite, SaveStatus, app::Window};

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
    fn press(&mut self, key: KeyCode) -> bool {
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

impl App {
    pub(crate) fn open_file_window(&mut self, action: FileAction) {
        let name = match action {
            FileAction::Load => self.host.name_to_load(self.session()),
            _ => self.host.name_to_save(self.session()),
        };
        self.window = Some(Window::File(FileWindow { action, name }));
    }

    pub(crate) fn press_in_file_window(&mut self, key: KeyCode) {
        let Some(Window::File(window)) = &mut self.window else { return };
        if !window.press(key) {
            return;
        }
        let name = window.name.trim().to_owned();
        let result = match window.action {
            FileAction::Save => self.save(name, Overwrite::OwnSaveOnly),
            FileAction::Overwrite => {
                // Should the save fail, its error is shown under the name.
                window.action = FileAction::Save;
                self.save(name, Overwrite::Anything)
            }
            FileAction::Load => self.load(&name),
        };
        if let Err(error) = result {
            self.warn(phrases::sentence(error));
        }
    }

    fn save(&mut self, name: String, overwrite: Overwrite) -> anyhow::Result<()> {
        self.window = match self.host.save(&name, self.controller.session(), overwrite)? {
            SaveStatus::Saved => {
                self.say(phrases::saved(&name));
                None
            }
            SaveStatus::Occupied => {
                Some(Window::File(FileWindow { action: FileAction::Overwrite, name }))
            }
        };
        Ok(())
    }

    fn load(&mut self, name: &str) -> anyhow::Result<()> {
        self.host.load(name, &mut self.controller)?;
        self.window = None;
        self.game_changed();
        self.say(format!("Loaded {name}."));
        Ok(())
    }
}
