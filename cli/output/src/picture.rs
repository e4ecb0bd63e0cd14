//! The board, as a person at a terminal should see it.

use std::{env, io};

use anstream::{AutoStream, ColorChoice};
use connect4_render::{Picture, Style};
use connect4_rules::Game;

/// The board as standard output should show it to a person: marked, and in colour where that is
/// welcome. It has no final line feed.
pub fn for_terminal(game: &Game) -> String {
    marked(Picture::new(game.board()).with_style(terminal_style()), game).to_string()
}

/// Marks the last move of `game` and any winning line.
pub fn marked<'a>(picture: Picture<'a>, game: &Game) -> Picture<'a> {
    picture.with_last_move(game.last_move()).with_winning_cells(game.winning_cells())
}

/// `Color` if colour is welcome and standard output takes escape sequences.
pub fn terminal_style() -> Style {
    let takes_escapes = anstream::stdout().current_choice() == ColorChoice::AlwaysAnsi;
    if takes_escapes && is_color_welcome() { Style::Color } else { Style::Plain }
}

/// Whether `NO_COLOR`, `CLICOLOR`, `CLICOLOR_FORCE` and `TERM` allow colour on standard output.
pub fn is_color_welcome() -> bool {
    // `anstream` alone would colour a dumb terminal when `CI` or `CLICOLOR` is set.
    let is_forced = env::var_os("CLICOLOR_FORCE").is_some_and(|value| !value.is_empty());
    let is_allowed = AutoStream::choice(&io::stdout()) != ColorChoice::Never;
    is_allowed && (is_forced || !is_dumb_terminal())
}

/// Whether the terminal says that it knows no escape sequences.
pub fn is_dumb_terminal() -> bool {
    env::var_os("TERM").is_some_and(|term| term == "dumb")
}
