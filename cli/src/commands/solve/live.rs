//! The analysis of a position that is too big to solve, for a person who waits at a terminal.

use connect4_ai::Limits;
use connect4_rules::Game;
use connect4_session::scores::{Analyzing, Findings, Wanted, wording};
use connect4_solver::reach;

use super::Scorer;
use crate::batch::Share;

/// The nodes between two updates of the estimates.
const STEP_NODES: u64 = 500_000;

/// Analyses `game` and shows its estimates meanwhile, unless a plain search will do.
pub(super) fn analyze(game: &Game, scorer: &Scorer, share: &Share) -> Option<Findings> {
    let position = game.position().filter(|position| !reach::is_solvable(position))?;
    share.solver().network_for(game.size())?;
    if scorer.wanted != (Wanted { columns: true, weak: false }) {
        return None;
    }
    let limits = scorer.time.into_iter().fold(Limits::none(), Limits::with_time);
    let mut analyzing =
        Analyzing::start(share.solver(), &position, &limits.with_stop(share.ended()));
    while !analyzing.step(STEP_NODES) {
        scorer.remark.set(wording::so_far(game, &analyzing.so_far()));
    }
    scorer.remark.set(String::new());
    Some(analyzing.so_far())
}
