//! Stepping through the line of a mistake, without changing the game.

use connect4_coach::MoveEstimate;
use connect4_messages::{Message, list, message};
use connect4_rules::{Column, Game};
use itertools::chain;

use super::{ExplainedReview, wording};
use crate::{Marks, words};

/// A place in the line that shows why a move is a mistake.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Walkthrough {
    /// The position before the mistake, and the moves of the line that are on the board.
    pub game: Game,
    /// The columns of the whole line.
    pub line: Vec<Column>,
    /// What to draw on the board.
    pub marks: Marks,
    /// Whether the line starts with the better move, in place of the one played.
    is_alternative: bool,
    /// Whether the line is only what the network expects.
    is_estimated: bool,
}

impl Walkthrough {
    /// The line of the mistake of this index: its reason's, or else the one that punishes it. The
    /// board shows the mistake, or the position before it if the line starts with the better move.
    pub fn new(review: &ExplainedReview, index: usize) -> Option<Walkthrough> {
        let judged = review.moves().get(index);
        let judged = judged.filter(|it| it.is_mistake() || review.is_worth_a_look(it))?;
        let swing = judged.swing().filter(|_| !judged.is_mistake());
        let punishment = swing.map_or(judged.line(), MoveEstimate::line).to_vec();
        let (line, marks) = match review.comment(index).filter(|comment| !comment.line.is_empty()) {
            Some(comment) => (comment.line.clone(), comment.marks()),
            None => (chain([judged.column()], punishment).collect(), Marks::default()),
        };
        let game = Game::from_position(judged.position(), judged.color());
        let is_alternative = line[0] != judged.column();
        let mut walkthrough =
            Walkthrough { game, line, marks, is_alternative, is_estimated: swing.is_some() };
        walkthrough.go_to(usize::from(!is_alternative));
        Some(walkthrough)
    }

    /// The number of the line's moves that are on the board.
    pub fn step(&self) -> usize {
        self.game.moves().len()
    }

    /// Shows the first `step` moves of the line, or all if it has fewer.
    pub fn go_to(&mut self, step: usize) {
        self.game = self.game.rewound(0);
        for &column in self.line.iter().take(step) {
            self.game.play(column).expect("a line holds only legal moves");
        }
    }

    /// "Line, 3 of 12: Red 4.", and what that comes to.
    pub fn caption(&self) -> Message {
        let (game, kind) = (&self.game, self.kind());
        let (step, steps) = (self.step(), self.line.len());
        let Some(column) = game.moves().last().copied() else {
            return message!("walkthrough-start", kind, step, steps);
        };
        let side = game.to_move().opponent();
        let place = message!("walkthrough-move", kind, step, steps, side, column);
        let remark = match (game.outcome(), game.position()) {
            (Some(outcome), _) => words::full_stop(words::ending(outcome)),
            (_, Some(next)) if !next.can_win_next() && next.non_losing_moves().is_empty() => {
                message!("walkthrough-no-safe-move", side = game.to_move())
            }
            _ if step == steps && !self.is_estimated => message!("walkthrough-cut-short"),
            _ => return place,
        };
        list::sentences([place, remark])
    }

    /// The whole line in a sentence.
    pub fn moves(&self) -> Message {
        let line = wording::spell(self.game.rewound(0).to_move(), &self.line);
        message!("walkthrough-line", kind = self.kind(), line)
    }

    const fn kind(&self) -> &'static str {
        match (self.is_estimated, self.is_alternative) {
            (true, _) => "expected",
            (_, true) => "better",
            _ => "played",
        }
    }
}
