//! A game that `play` saved, among other input. Only the game matters here, with all its moves.

use super::{
    lines::{Line, Lines, Wait},
    position,
    record::Read,
};
use connect4_formats::SavedGame;

/// More lines than a saved game has, with room for comments.
const MOST_LINES: usize = 2 * SavedGame::MAX_VARIATIONS;

pub fn read(first: Line, lines: &mut Lines) -> Read {
    let belongs = |line: &Line| !SavedGame::begins_with(&line.text) && !line.too_long;
    let rest = (0..MOST_LINES).map_while(|_| lines.pop_if(Wait::Yes, belongs));
    let lines: Vec<_> = [first].into_iter().chain(rest).collect();
    match SavedGame::from_lines(lines.iter().map(|line| (line.number, line.text.as_str()))) {
        Ok(saved) => Ok(position::with_move_order(saved.game().clone())),
        Err(error) => Err(format!("cannot read the saved game: {error}")),
    }
}
