//! A game that can be stepped through and branched from.

use std::mem;

use connect4_board::Cell;
use connect4_rules::{Column, Game, MoveError};

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Timeline {
    whole: Game,
    /// `whole`, without the moves that were taken back.
    shown: Game,
    /// Each line that a branch replaced, and the number of moves that the two share.
    replaced: Vec<(Game, usize)>,
}

impl Timeline {
    pub fn new(game: Game) -> Timeline {
        Timeline { shown: game.clone(), whole: game, replaced: Vec::new() }
    }

    /// The position on the board.
    pub fn shown(&self) -> &Game {
        &self.shown
    }

    /// The game up to its last move, whether or not that is shown.
    pub fn whole(&self) -> &Game {
        &self.whole
    }

    /// The number of moves shown.
    pub fn ply(&self) -> usize {
        self.shown.moves().len()
    }

    pub fn is_at_end(&self) -> bool {
        self.ply() == self.whole.moves().len()
    }

    pub fn is_branch(&self) -> bool {
        !self.replaced.is_empty()
    }

    /// Plays in the shown position. Any move but the one that was taken back begins a branch.
    pub fn play(&mut self, column: Column) -> Result<Cell, MoveError> {
        let ply = self.ply();
        let cell = self.shown.play(column)?;
        if self.whole.moves().get(ply) != Some(&column) {
            self.branch_at(ply);
        }
        Ok(cell)
    }

    /// Makes the shown position the last of the game.
    pub fn end_here(&mut self) {
        self.branch_at(self.ply());
    }

    fn branch_at(&mut self, ply: usize) {
        let old = mem::replace(&mut self.whole, self.shown.clone());
        if old.moves().len() > ply {
            self.replaced.push((old, ply));
        }
    }

    /// Shows the first `ply` moves, or all if there are fewer.
    pub fn go_to(&mut self, ply: usize) {
        self.shown = self.whole.clone();
        while self.ply() > ply {
            self.shown.undo();
        }
    }

    /// Returns to the line that the latest branch replaced, at the place where they part.
    pub fn leave_branch(&mut self) -> bool {
        let Some((whole, ply)) = self.replaced.pop() else { return false };
        self.whole = whole;
        self.go_to(ply);
        true
    }
}

#[cfg(test)]
mod tests {
    use connect4_rules::Size;

    use super::*;

    #[test]
    fn a_branch_keeps_the_line_that_it_left() {
        let mut timeline = Timeline::new(Game::from_moves(Size::STANDARD, "44533").unwrap());
        timeline.go_to(2);
        timeline.play(Column::new(4)).unwrap();
        assert!(!timeline.is_branch(), "the same move again is a step forward");

        timeline.play(Column::new(0)).unwrap();
        assert_eq!(timeline.whole().to_string(), "4451");

        assert!(timeline.leave_branch());
        assert_eq!(timeline.shown().to_string(), "445");
        assert_eq!(timeline.whole().to_string(), "44533");
        assert!(!timeline.leave_branch());
    }
}
