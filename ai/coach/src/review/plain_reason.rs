//! Why a move is a mistake in PopOut or on the cylinder.
//!
//! The coach's ideas, such as the parity of rows, do not carry over to those rules. So these sentences say
//! only what the proved scores and the proved line say.

use connect4_messages::{Message, list, message};
use connect4_rules::{Move, Rules};
use connect4_solver::{Score, Verdict};
use itertools::chain;

use super::MoveReview;

impl MoveReview {
    /// For a mistake under other rules than the standard ones: the win that was there, and the one that it allows.
    pub fn plain_reason(&self) -> Option<Message> {
        self.is_mistake_in_variant().then_some(())?;
        let (side, before) = (self.color(), self.before().lower_bound());
        let missed = self.moves_to_win(before).filter(|_| before.verdict() == Verdict::Win);
        let missed = missed.map(|moves| message!("plain-missed-win", side, moves));
        let mut sentences = chain(missed, self.plain_refutation()).peekable();
        Some(match sentences.peek() {
            Some(_) => list::sentences(sentences),
            None => message!("plain-scores-lower"),
        })
    }

    /// Only the win that it allows, which gives no better move away.
    pub fn plain_refutation(&self) -> Option<Message> {
        let (side, after) = (self.color().opponent(), self.after().upper_bound());
        let is_lost = self.is_mistake_in_variant() && after.verdict() == Verdict::Loss;
        let moves = self.moves_to_win(after).filter(|_| is_lost)?;
        Some(match (moves, self.line().first()) {
            (0, _) => message!("plain-pop-completes", side),
            (1, Some(&Move::Pop(column))) => message!("plain-loses-to-pop", side, column),
            (1, Some(&Move::Drop(column))) => message!("plain-loses-to-drop", side, column),
            _ => message!("plain-forced-win", side, moves),
        })
    }

    fn is_mistake_in_variant(&self) -> bool {
        self.subject().rules() != Rules::Standard && self.is_mistake()
    }

    fn moves_to_win(&self, score: Score) -> Option<usize> {
        score.moves_to_win(self.subject())
    }
}
