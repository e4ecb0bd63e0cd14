//! The random moves that begin the games of a match.

use connect4_lookahead::{Lookahead, Search};
use connect4_rules::{Game, Size};
use connect4_strategies::{Limits, Score};

use crate::RandomPositions;

/// An opening is rejected if a search of this depth, within these nodes, finds a forced win.
const SCREENING_DEPTH: usize = 8;
const SCREENING_NODES: u64 = 20_000;
/// With lines of three, the deeper search would reject nearly every opening.
const SCREENING_DEPTH_FOR_THREE: usize = 2;
/// After so many openings in a row have been rejected, the next one is accepted.
const MAX_REJECTIONS: usize = 100;

/// New openings for as long as there are any, and then the same ones over again.
pub fn openings(size: Size, plies: usize, seed: u64) -> impl Iterator<Item = Game> + Send {
    let sample = move |plies| RandomPositions::new(size, plies..=plies, seed).up_to_mirror().fuse();
    let mut candidates = sample(plies);
    // A short line can leave no opening that passes, or none of this length at all.
    let mut unscreened = (0..=plies).rev().flat_map(sample);
    let mut has_screened = false;
    let mut used: Vec<Game> = Vec::new();
    (0..).map_while(move |index| {
        let is_accepted =
            |(rejected, game): &(_, Game)| *rejected == MAX_REJECTIONS || is_undecided(game);
        let screened = candidates.by_ref().enumerate().find(is_accepted).map(|(_, game)| game);
        has_screened |= screened.is_some();
        used.extend(if has_screened { screened } else { unscreened.next() });
        used.get(usize::checked_rem(index, used.len())?).cloned()
    })
}

/// Whether neither side has a quick forced win, which would say nothing of the players.
fn is_undecided(game: &Game) -> bool {
    let Some(position) = game.position() else { return false };
    let columns = game.size().columns_from_center();
    let depth =
        if game.size().connect() == 3 { SCREENING_DEPTH_FOR_THREE } else { SCREENING_DEPTH };
    let Some(mut lookahead) = Lookahead::among(&position, columns, depth) else {
        return false;
    };
    lookahead.deepen(&Limits::none().with_nodes(SCREENING_NODES));
    lookahead.choice().score().is_none_or(|score| score == Score::DRAW)
}
