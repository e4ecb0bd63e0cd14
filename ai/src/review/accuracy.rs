use super::{Judgement, MoveReview};

/// How well one side played in a [`Review`](crate::Review).
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Accuracy {
    best: usize,
    slower: usize,
    blunders: usize,
    unknown: usize,
    mistakes: usize,
}

impl Accuracy {
    pub(super) fn of<'a>(moves: impl Iterator<Item = &'a MoveReview>) -> Accuracy {
        let mut accuracy = Accuracy::default();
        for review in moves {
            *match review.judgement() {
                Judgement::Best => &mut accuracy.best,
                Judgement::Slower => &mut accuracy.slower,
                Judgement::Blunder => &mut accuracy.blunders,
                Judgement::Unknown => &mut accuracy.unknown,
            } += 1;
            accuracy.mistakes += usize::from(review.is_mistake());
        }
        accuracy
    }

    /// The number of the side's moves that got `judgement`.
    pub const fn count(&self, judgement: Judgement) -> usize {
        match judgement {
            Judgement::Best => self.best,
            Judgement::Slower => self.slower,
            Judgement::Blunder => self.blunders,
            Judgement::Unknown => self.unknown,
        }
    }

    /// The number of its moves that are proved [mistakes](MoveReview::is_mistake).
    pub const fn mistakes(&self) -> usize {
        self.mistakes
    }

    /// The share of best moves, from 0 to 1, among the moves that are proved to be best or to be
    /// mistakes. `None` if there are none of either.
    pub fn share(&self) -> Option<f64> {
        let proved = self.best + self.mistakes;
        (proved > 0).then(|| self.best as f64 / proved as f64)
    }
}
