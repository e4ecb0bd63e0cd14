//! How another try at a move has done.

use connect4_ai::Judgement;
use connect4_coach::MoveReview;

/// The most that can be said about a try.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum TryResult {
    /// It is proved to be best, slower or a blunder.
    Judged(Judgement),
    /// By the estimate, no move is clearly better.
    LooksGood,
    /// Another move is better, by the estimate or by a proof that leaves the outcome open.
    LooksWorse,
    /// There is no estimate, but it is proved to be better than the move that was played.
    BeatsPlayed,
    /// Nothing is known.
    Unknown,
}

impl TryResult {
    pub(crate) fn of(tried: &MoveReview, played: &MoveReview) -> TryResult {
        match (tried.judgement(), tried.estimate()) {
            (Judgement::Unknown, _) if tried.is_mistake() => TryResult::LooksWorse,
            (Judgement::Unknown, Some(it)) if it.better().is_some() => TryResult::LooksWorse,
            (Judgement::Unknown, Some(_)) => TryResult::LooksGood,
            (Judgement::Unknown, None) => {
                let is_better = tried.after().lower_bound() > played.after().upper_bound();
                if is_better { TryResult::BeatsPlayed } else { TryResult::Unknown }
            }
            (judgement, _) => TryResult::Judged(judgement),
        }
    }
}
