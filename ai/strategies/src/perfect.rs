use connect4_lookahead::{Lookahead, Search};
use connect4_rules::{Column, Game, Position};
use connect4_solver::{Prover, reach};

use crate::{Choice, Limits, Score, Solver, StrategyError, Thinking};
use crate::{Negamax, negamax::prove_or_estimate};

/// [`Negamax`] that sets traps: when it cannot win, it picks among its best moves the one that
/// leaves the opponent most replies that throw away the win or the draw.
///
/// The extra cost is at most one yes-or-no search for each move and each reply, within the same
/// limits. Replies that would be slow to judge, as in the first moves of 7x6 without a book, are
/// not counted. It sets traps only under the standard rules.
///
/// ```
/// use connect4_strategies::{Limits, Perfect, Position, Score, Size, Solver, Strategy};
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

    fn think_in_variant(
        &self,
        game: &Game,
        limits: &Limits,
    ) -> Result<Thinking<Choice>, StrategyError> {
        self.negamax.think_in_variant(game, limits)
    }

    fn think(
        &self,
        position: &Position,
        limits: &Limits,
    ) -> Result<Thinking<Choice>, StrategyError> {
        let columns = position.size().columns_from_center();
        if self.negamax.horizon(position, limits).is_some() || self.negamax.keeps_to_proof(position)
        {
            return self.negamax.think_among(position, columns, limits);
        }
        let lookahead =
            Lookahead::among(position, columns, usize::MAX).ok_or(StrategyError::GameOver)?;
        let (solver, position) = (self.negamax.solver().clone(), *position);
        let limits = self.negamax.finite(limits, &position);
        Ok(Thinking::new(lookahead.choice(), |progress| async move {
            let prover = Prover::start(&solver, &progress.counter, &limits);
            let choice =
                prove_or_estimate(&prover, lookahead, |so_far| progress.report(so_far)).await;
            let Some(score) = choice.score().filter(|&score| score <= Score::DRAW) else {
                return choice;
            };
            let mut column = choice.column();
            progress.report(choice);
            seek_traps(&prover, &position, score, &mut column).await;
            Choice::new(column).with_score(score).with_nodes(prover.nodes())
        }))
    }
}

/// Replaces `best` with each equally good move that sets more traps, until the budget runs out.
async fn seek_traps(
    prover: &Prover<'_>,
    position: &Position,
    score: Score,
    best: &mut Column,
) -> Option<()> {
    let after = |column| {
        position.after(column).ok().filter(|next| can_judge_replies(prover.solver(), next))
    };
    let first = *best;
    let after_first = after(first)?;
    let mut most_errors = None;
    for rival in position.size().columns_from_center() {
        if rival != first
            && let Some(next) = after(rival)
            && prover.reaches(position, rival, score).await?
        {
            // The first move's traps are counted only once it has a rival.
            let to_beat = match most_errors {
                Some(errors) => errors,
                None => count_errors(prover, &after_first, -score, 0).await?,
            };
            let errors = count_errors(prover, &next, -score, to_beat).await?;
            if errors > to_beat {
                *best = rival;
            }
            most_errors = Some(errors.max(to_beat));
        }
    }
    Some(())
}

/// Whether every move in `position` is quick to solve.
fn can_judge_replies(solver: &Solver, position: &Position) -> bool {
    let mut replies = position.legal_moves().filter_map(|reply| position.after(reply).ok());
    replies.all(|next| {
        reach::is_quick(&next)
            || next.can_win_next()
            || solver.book().is_some_and(|book| book.score(&next).is_some())
    })
}

/// The number of moves that lose the win or the draw which `score` promises. The count ends early
/// once it cannot exceed `to_beat`.
async fn count_errors(
    prover: &Prover<'_>,
    position: &Position,
    score: Score,
    to_beat: usize,
) -> Option<usize> {
    let same_verdict = Score::new(score.verdict().value());
    let mut errors = position.legal_moves().len();
    for column in position.legal_moves() {
        if errors > to_beat && prover.reaches(position, column, same_verdict).await? {
            errors -= 1;
        }
    }
    Some(errors)
}

strategy_from_think!(Perfect);
