//! The coach's marks on a picture of the board.

use connect4_output::picture;
use connect4_render::Picture;
use connect4_rules::Game;
use connect4_session::Marks;

/// The board with `marks`, as standard output should show it to a person. It has no final line feed.
pub fn marked_board(game: &Game, marks: &Marks) -> String {
    marked_picture(game, marks).with_style(picture::terminal_style()).to_string()
}

pub(crate) fn marked_picture<'a>(game: &'a Game, marks: &Marks) -> Picture<'a> {
    picture::marked(Picture::new(game.board()), game)
        .with_marked_cells(marks.cells.iter().copied())
        .with_lines(marks.lines.iter().copied())
        .with_numbered_moves(marks.moves.iter().copied())
}
