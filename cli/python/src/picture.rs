//! Pictures of a game, for a terminal or a notebook.

use connect4_output::picture::marked;
use connect4_render::{Picture, Style};
use connect4_rules::Game;
use connect4_session::{Marks, labels};

/// The board with its last move, any winning line, and whose turn it is.
pub fn of_game(game: &Game) -> Picture<'_> {
    let picture = Picture::new(game.board()).with_to_move(game.to_move());
    marked(picture, game).with_caption(labels::caption(game, true))
}

/// The same as an SVG diagram, with the coach's `marks`.
pub fn diagram<'a>(game: &'a Game, marks: &Marks) -> Picture<'a> {
    of_game(game)
        .with_style(Style::Svg)
        .with_marked_cells(marks.cells.iter().copied())
        .with_lines(marks.lines.iter().copied())
        .with_numbered_moves(marks.moves.iter().copied())
}
