use connect4_render::{Picture, Style};
use connect4_rules::Game;

use crate::exit::Status;

#[derive(Debug, clap::Args)]
pub struct Args {}

pub fn run(_args: Args) -> anyhow::Result<Status> {
    anyhow::bail!("this command is not built yet")
}

/// The board as standard output should show it to a person: marked, and in colour where that is
/// welcome. It has no final line feed.
pub fn picture(game: &Game) -> String {
    marked(Picture::new(game.board()).with_style(terminal_style()), game).to_string()
}

fn marked<'a>(picture: Picture<'a>, game: &Game) -> Picture<'a> {
    picture.with_last_move(game.last_move()).with_winning_cells(game.winning_cells())
}

/// `Color` if standard output takes escape sequences and `NO_COLOR` and its kin allow them.
fn terminal_style() -> Style {
    match anstream::stdout().current_choice() {
        anstream::ColorChoice::AlwaysAnsi => Style::Color,
        _ => Style::Plain,
    }
}
