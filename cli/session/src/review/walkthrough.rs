//! Stepping through the line of a mistake, without changing the game.

use connect4_rules::{Column, Game};
use itertools::chain;

use super::{ExplainedReview, wording};
use crate::{Marks, words};

/// A place in the line that shows why a move is a mistake.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Walkthrough {
    /// The position before the mistake, and the moves of the line that are on the board.
    shown: Game,
    line: Vec<Column>,
    marks: Marks,
    /// Whether the line starts with the better move, in place of the one played.
    is_alternative: bool,
}

impl Walkthrough {
    /// The line of the mistake of this index: its reason's, or else the one that punishes it. The
    /// board shows the mistake, or the position before it if the line starts with the better move.
    pub fn new(review: &ExplainedReview, index: usize) -> Option<Walkthrough> {
        let judged = review.moves().get(index).filter(|judged| judged.is_mistake())?;
        let (line, marks) = match review.comment(index).filter(|comment| !comment.line.is_empty()) {
            Some(comment) => (comment.line.clone(), comment.marks()),
            None => (chain([judged.column()], judged.line().to_vec()).collect(), Marks::default()),
        };
        let shown = Game::from_position(judged.position(), judged.color());
        let is_alternative = line[0] != judged.column();
        let mut walkthrough = Walkthrough { shown, line, marks, is_alternative };
        walkthrough.go_to(usize::from(!is_alternative));
        Some(walkthrough)
    }

    /// The board to draw.
    pub const fn game(&self) -> &Game {
        &self.shown
    }

    /// What to draw on it.
    pub const fn marks(&self) -> &Marks {
        &self.marks
    }

    /// The columns of the whole line.
    pub fn line(&self) -> &[Column] {
        &self.line
    }

    /// The number of the line's moves that are on the board.
    pub fn step(&self) -> usize {
        self.shown.moves().len()
    }

    /// Shows the first `step` moves of the line, or all if it has fewer.
    pub fn go_to(&mut self, step: usize) {
        self.shown = self.shown.rewound(0);
        for &column in self.line.iter().take(step) {
            self.shown.play(column).expect("a line holds only legal moves");
        }
    }

    /// "Line, 3 of 12: Red 4.", and what that comes to.
    pub fn caption(&self) -> String {
        let (game, step, length) = (&self.shown, self.step(), self.line.len());
        let name = if self.is_alternative { "Better line" } else { "Line" };
        let Some(cell) = game.last_move() else {
            return format!("{name}, 0 of {length}: before the move.");
        };
        let mover = game.board().get(cell).expect("the last move left a disc");
        let place = format!("{name}, {step} of {length}: {mover} {}.", cell.column());
        let remark = match (game.outcome(), game.position()) {
            (Some(outcome), _) => words::ending(outcome),
            (_, Some(next)) if !next.can_win_next() && next.non_losing_moves().is_empty() => {
                format!("{} has no safe move left", game.to_move())
            }
            _ if step == length => "Time ran out before the rest was found".to_owned(),
            _ => return place,
        };
        format!("{place} {remark}.")
    }

    /// The whole line in a sentence.
    pub fn moves(&self) -> String {
        let name = if self.is_alternative { "The better line" } else { "The line" };
        format!("{name}: {}.", wording::spell(self.shown.rewound(0).to_move(), &self.line))
    }
}
