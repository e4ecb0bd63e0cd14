//! The board, as a person at a terminal should see it.

use connect4_render::{Picture, Style};
use connect4_rules::Game;

/// The board as standard output should show it to a person: marked, and in colour where that is
/// welcome. It has no final line feed.
pub fn for_terminal(game: &Game) -> String {
    marked(Picture::new(game.board()).with_style(terminal_style()), game).to_string()
}

pub fn marked<'a>(picture: Picture<'a>, game: &Game) -> Picture<'a> {
    picture.with_last_move(game.last_move()).with_winning_cells(game.winning_cells())
}

/// `Color` if standard output takes escape sequences and `NO_COLOR` and its kin allow them.
pub fn terminal_style() -> Style {
    match anstream::stdout().current_choice() {
        anstream::ColorChoice::AlwaysAnsi => Style::Color,
        _ => Style::Plain,
    }
}
