use connect4_rules::{Column, Position};

use super::{Negamax, prover::Prover, reach};
use crate::{Choice, Limits, Score, Solver, Strategy, StrategyError, limits::Budget};

/// [`Negamax`] that sets traps: when it cannot win, it picks among its best moves the one that
/// leaves the opponent most replies that throw away the win or the draw.
///
/// The extra cost is at most one yes-or-no search for each move and each reply, within the same
/// limits. Replies that would be slow to judge, as in the first moves of 7x6 without a book, are
/// not counted.
///
/// ```
/// use connect4_ai::{Limits, Perfect, Position, Score, Size, Solver, Strategy};
///
/// let position = Position::from_moves(Size::STANDARD, "5554224333234511764415115")?;
/// let choice = Perfect::new(Solver::new()).choose(&position, &Limits::none())?;
/// assert_eq!(choice.score(), Some(Score::new(4)));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug, Default)]
pub struct Perfect {
    negamax: Negamax,
}

impl Perfect {
    /// A player that uses the table, threads and book of `solver`.
    pub const fn new(solver: Solver) -> Perfect {
        Perfect { negamax: Negamax::new(solver) }
    }

    /// Replaces `best` with each equally good move that is trickier, until the budget runs out.
    fn seek_traps(
        &self,
        prover: &mut Prover,
        position: &Position,
        score: Score,
        best: &mut Column,
    ) -> Option<()> {
        let first = *best;
        let after_first = position.after(first).ok().filter(|next| self.can_judge_replies(next))?;
        let mut most = None;
        for rival in position.size().columns_from_center().filter(|&column| column != first) {
            let Ok(next) = position.after(rival) else { continue };
            if !self.can_judge_replies(&next) || !prover.reaches(position, rival, score)? {
                continue;
            }
            // Counted only now: a move with no rival needs no count.
            let to_beat = match most {
                Some(most) => most,
                None => count_errors(prover, &after_first, -score, 0)?,
            };
            let errors = count_errors(prover, &next, -score, to_beat)?;
            if errors > to_beat {
                *best = rival;
            }
            most = Some(errors.max(to_beat));
        }
        Some(())
    }

    fn can_judge_replies(&self, position: &Position) -> bool {
        let book = self.negamax.solver().book();
        let mut replies = position.legal_moves().filter_map(|reply| position.after(reply).ok());
        replies.all(|next| {
            reach::is_quick(&next)
                || next.can_win_next()
                || book.is_some_and(|book| book.score(&next).is_some())
        })
    }
}

/// The number of moves that lose the win or the draw which `score` promises. The count ends early
/// once it cannot exceed `to_beat`.
fn count_errors(
    prover: &mut Prover,
    position: &Position,
    score: Score,
    to_beat: usize,
) -> Option<usize> {
    let same_verdict = Score::new(score.verdict().value());
    let mut errors = position.legal_moves().len();
    for column in position.legal_moves() {
        if errors > to_beat && prover.reaches(position, column, same_verdict)? {
            errors -= 1;
        }
    }
    Some(errors)
}

impl Strategy for Perfect {
    fn choose(&mut self, position: &Position, limits: &Limits) -> Result<Choice, StrategyError> {
        let budget = Budget::start(&reach::finite(limits, position));
        let choice = self.negamax.choose(position, limits)?;
        let sees_the_end = self.negamax.horizon(position, limits).is_none();
        let Some(score) = choice.score().filter(|&score| score <= Score::DRAW && sees_the_end)
        else {
            return Ok(choice);
        };
        let mut prover = Prover::start(self.negamax.solver(), &budget.remaining(choice.nodes()));
        let mut column = choice.column();
        self.seek_traps(&mut prover, position, score, &mut column);
        Ok(Choice::new(column).with_score(score).with_nodes(choice.nodes() + prover.nodes()))
    }
}
