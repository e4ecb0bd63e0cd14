//! One move beside a perfect one.

use connect4_rules::{Column, Game, Position};
use connect4_solver::{Judgement, NodeCounter, Prover, block_on, reach::finite};
use connect4_strategies::{Limits, Score, Solver, Strategy};

use crate::{Forfeit, referee::take_turn};

/// What counting the good moves may cost where the solver is not sure to finish.
const COUNTING_NODES: u64 = 1_000_000;

/// A strategy's answer to one position, beside a perfect one.
#[derive(Debug)]
pub struct GradedMove {
    game: Game,
    answer: Result<(Column, Score), Forfeit>,
    best: (Column, Score),
    /// `None` if some move was too hard to judge.
    pub(super) move_counts: Option<MoveCounts>,
}

/// How many of a position's moves are good, which tells how a random player would do there.
#[derive(Clone, Copy, Debug)]
pub(super) struct MoveCounts {
    pub legal: usize,
    pub perfect: usize,
    pub keep_outcome: usize,
}

impl MoveCounts {
    /// Asks at most two yes-or-no questions about each move, which costs less than its score.
    async fn of(prover: &Prover<'_>, position: &Position, best: Score) -> Option<MoveCounts> {
        let mut counts = MoveCounts { legal: 0, perfect: 0, keep_outcome: 0 };
        let same_verdict = Score::new(best.verdict().value());
        for column in position.legal_moves() {
            let is_perfect = prover.reaches(position, column, best).await?;
            let keeps_outcome = is_perfect
                || best < Score::DRAW
                || prover.reaches(position, column, same_verdict).await?;
            counts.legal += 1;
            counts.perfect += usize::from(is_perfect);
            counts.keep_outcome += usize::from(keeps_outcome);
        }
        Some(counts)
    }
}

impl GradedMove {
    /// Asks `strategy` for its move in `game` within `limits`, and solves the position.
    ///
    /// `None` if the game is over or was not solved. The solver obeys only the stop token of
    /// `limits`, and gives up where [`Negamax`](connect4_strategies::Negamax) with no limits would.
    pub fn of(
        strategy: &mut dyn Strategy,
        game: &Game,
        solver: &Solver,
        limits: &Limits,
    ) -> Option<GradedMove> {
        let position = game.position()?;
        // The strategy goes first, or it might find the answer in a table that it shares.
        let begun = strategy.begin_game(game).map_err(Forfeit::from);
        let column = begun.and_then(|()| take_turn(strategy, &mut game.clone(), limits));
        let column = column.map(|chosen| chosen.dropped().expect("these rules have only drops"));

        let stop = limits.stop_token().cloned().unwrap_or_default();
        let limits = finite(&Limits::none().with_stop(stop), &position);
        let best = solver.best_move(&position, &limits)?;
        let best = (best.column(), best.score()?);
        let answer = match column {
            Ok(column) if column == best.0 => Ok(best),
            Ok(column) => Ok((column, solver.solve_move(&position, column, &limits)?.score()?)),
            Err(forfeit) => Err(forfeit),
        };
        let limits = if limits.bounds_effort() { limits.at_most(COUNTING_NODES) } else { limits };
        let counter = NodeCounter::endless();
        let prover = Prover::start(solver, &counter, &limits);
        let move_counts = block_on(MoveCounts::of(&prover, &position, best.1));
        Some(GradedMove { game: game.clone(), answer, best, move_counts })
    }

    /// The game before the move.
    pub const fn game(&self) -> &Game {
        &self.game
    }

    /// The column that the strategy chose, and its score.
    ///
    /// # Errors
    /// If it made no legal move.
    pub fn answer(&self) -> Result<(Column, Score), &Forfeit> {
        self.answer.as_ref().copied()
    }

    /// The perfect move nearest the centre, and its score.
    pub const fn best(&self) -> (Column, Score) {
        self.best
    }

    /// Best, slower or a blunder. A forfeit counts as a blunder.
    pub fn judgement(&self) -> Judgement {
        match self.shortfall() {
            Some((0, 0)) => Judgement::Best,
            Some((0, _)) => Judgement::Slower,
            _ => Judgement::Blunder,
        }
    }

    /// Whether the choice matters: some move is proved to lose the win or the draw, or none was made.
    pub fn is_critical(&self) -> bool {
        let allows_win = |position: Position| {
            let is_safe = |column| position.after(column).is_ok_and(|next| !next.can_win_next());
            position.legal_moves().any(|it| !position.is_winning_move(it) && !is_safe(it))
        };
        self.judgement() == Judgement::Blunder
            || match self.move_counts {
                Some(counts) => counts.keep_outcome < counts.legal,
                None => self.best.1 >= Score::DRAW && self.game.position().is_some_and(allows_win),
            }
    }

    /// How far the move falls short of the best, in verdict and in score. `None` for a forfeit.
    pub(super) fn shortfall(&self) -> Option<(u8, u8)> {
        let ((_, score), (_, best)) = (self.answer().ok()?, self.best);
        let verdicts = best.verdict().value().abs_diff(score.verdict().value());
        Some((verdicts, best.value().abs_diff(score.value())))
    }
}
