//! What the keys do in the window that saves or loads.

use connect4_messages::message;
use connect4_session::words;
use ratatui::crossterm::event::KeyCode;

use crate::{
    App, Overwrite, SaveStatus,
    app::Window,
    file_window::{FileAction, FileWindow},
};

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
            self.warn(words::sentence(error));
        }
    }

    fn save(&mut self, name: String, overwrite: Overwrite) -> anyhow::Result<()> {
        self.window = match self.host.save(&name, self.controller.session(), overwrite)? {
            SaveStatus::Saved => {
                self.say(message!("saved", name));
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
        self.say(message!("loaded", name));
        Ok(())
    }
}
