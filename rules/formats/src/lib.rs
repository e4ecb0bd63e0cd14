//! The files of games that `play` and `match` save, and that every command reads.

mod game;
pub mod match_games;

pub use game::SavedGame;

fn check_version(found: u32, known: u32) -> anyhow::Result<()> {
    anyhow::ensure!(
        found == known,
        "it has version {found}, and this connect4 reads version {known}"
    );
    Ok(())
}
