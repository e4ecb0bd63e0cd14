//! What the game needs from the program that runs it.

use std::fmt::Debug;

use connect4_rules::Size;
use connect4_session::{Controller, Session};

/// Keeps the saved games, and knows what the command line allows. Files go by the names that the
/// user types, and errors are shown to the user.
pub trait Host: Debug {
    /// Refuses a board that cannot be played.
    fn check_size(&self, size: Size) -> anyhow::Result<()>;

    /// The name to offer for saving the game on the board.
    fn name_to_save(&self, session: &Session) -> String;

    /// The name to offer for loading a game.
    fn name_to_load(&self, session: &Session) -> String;

    /// Saves the game on the board.
    fn save(
        &mut self,
        name: &str,
        session: &Session,
        overwrite: Overwrite,
    ) -> anyhow::Result<SaveStatus>;

    /// Turns `controller` to a saved game.
    fn load(&mut self, name: &str, controller: &mut Controller) -> anyhow::Result<()>;

    /// Is called after each change to a game. It may return a notice for the user.
    fn autosave(&mut self, session: &Session) -> anyhow::Result<Option<String>>;
}

/// What a save may replace.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Overwrite {
    /// Only an earlier save of the same game.
    OwnSaveOnly,
    /// Any file, as the user has agreed.
    Anything,
}

/// What became of a save that did not fail.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[must_use]
pub enum SaveStatus {
    /// The game is in the file.
    Saved,
    /// The file holds something else, and was left alone.
    Occupied,
}
