//! The analysis of a position that is too big to solve, for a person who waits at a terminal.

use connect4_ai::Limits;
use connect4_rules::Game;
use connect4_session::scores::{Analyzing, Findings, Wanted, wording};
use connect4_solver::reach;

use super::Scorer;
use crate::batch::Share;

/// The nodes between two updates of the estimates.
const STEP_NODES: u64 = 500_000;

/// Analyses `game` and shows what it has found meanwhile, unless a plain search will do.
pub(super) fn analyze(game: &Game, scorer: &Scorer, share: &Share) -> Option<Findings> {
    let has_more_to_show = match game.position() {
        Some(position) => {
            !reach::is_solvable(&position) && share.solver().network_for(game.size()).is_some()
        }
        None => !game.is_over(),
    };
    if !has_more_to_show || scorer.wanted != (Wanted { columns: true, weak: false }) {
        return None;
    }
    let limits = scorer.time.into_iter().fold(Limits::none(), Limits::with_time);
    let mut analyzing = Analyzing::start(share.solver(), game, &limits.with_stop(share.ended()));
    while !analyzing.step(STEP_NODES) {
        scorer.remark.set(wording::so_far(game, &analyzing.so_far()));
    }
    scorer.remark.set(String::new());
    Some(analyzing.so_far())
}
