//! The random moves that begin the games of a match.

use std::{iter, ops::RangeInclusive};

use connect4_lookahead::{Lookahead, Search};
use connect4_rules::{Game, Rules, Size};
use connect4_solver::{Book, Solver};
use connect4_strategies::{Limits, Score, Verdict};

use crate::RandomPositions;

/// An opening is rejected if a search of this depth, within these nodes, finds a forced win.
const SCREENING_DEPTH: usize = 8;
const SCREENING_NODES: u64 = 20_000;
const SCREENING_MEMORY: usize = 1 << 20;
/// With lines of three, the deeper search would reject nearly every opening.
const SCREENING_DEPTH_FOR_THREE: usize = 2;
/// After so many openings in a row have been rejected, the next one is accepted.
const MAX_REJECTIONS: usize = 100;

type Games = Box<dyn Iterator<Item = Game> + Send>;

/// New openings for as long as there are any, and then the same ones over again.
///
/// They have the fewest of `plies`. Only those that `book` knows to be drawn, which are few, go on to
/// greater lengths.
pub fn openings(
    (size, rules): (Size, Rules),
    plies: RangeInclusive<usize>,
    book: Option<Book>,
    seed: u64,
) -> impl Iterator<Item = Game> + Send {
    let sample = move |plies| {
        let games = RandomPositions::new(size, plies..=plies, seed).up_to_mirror().fuse();
        games.filter_map(move |game| game.under(rules).ok().filter(|game| !game.is_over()))
    };
    let fewest = *plies.start();
    let drawn = book.into_iter().flat_map(move |book| {
        let known = book.full_plies();
        let games = plies.clone().take_while(move |ply| known.contains(ply)).flat_map(sample);
        games
            .filter(move |game| game.position().and_then(|it| book.score(&it)) == Some(Score::DRAW))
    });
    let mut candidates = sample(fewest);
    let screened = iter::from_fn(move || {
        let is_accepted =
            |(rejected, game): &(_, Game)| *rejected == MAX_REJECTIONS || is_undecided(game);
        candidates.by_ref().enumerate().find(is_accepted).map(|(_, game)| game)
    });
    // A short line can leave no opening that passes, or none of this length at all.
    let unscreened = (0..=fewest).rev().flat_map(sample);
    let sources: [Games; 3] = [Box::new(drawn), Box::new(screened), Box::new(unscreened)];
    let first_with_any = sources.into_iter().find_map(|games| {
        let mut games = games.peekable();
        games.peek().is_some().then_some(games)
    });
    let (mut new, mut used) = (first_with_any.into_iter().flatten().fuse(), Vec::new());
    (0..).map_while(move |index| {
        used.extend(new.next());
        used.get(usize::checked_rem(index, used.len())?).cloned()
    })
}

/// Whether neither side has a quick forced win, which would say nothing of the players.
fn is_undecided(game: &Game) -> bool {
    let Some(position) = game.position() else {
        // A solver of its own knows nothing from earlier openings, so a seed repeats them.
        let solver = Solver::builder_without_book().memory(SCREENING_MEMORY).build();
        let limits = Limits::none().with_nodes(SCREENING_NODES);
        let verdict = solver.ok().and_then(|it| it.solve_verdict(game, &limits).verdict());
        return verdict.is_none_or(|it| it == Verdict::Draw);
    };
    let columns = game.size().columns_from_center();
    let depth =
        if game.size().connect() == 3 { SCREENING_DEPTH_FOR_THREE } else { SCREENING_DEPTH };
    let Some(mut lookahead) = Lookahead::among(&position, columns, depth) else {
        return false;
    };
    lookahead.deepen(&Limits::none().with_nodes(SCREENING_NODES));
    lookahead.choice().score().is_none_or(|score| score == Score::DRAW)
}
