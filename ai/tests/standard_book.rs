//! The 7x6 book that comes with the crate.

use std::collections::HashSet;

use connect4_ai::{Book, BookBuilder, Limits, Position, Size, Solver, Verdict};

/// Positions won, drawn and lost for the first player, finished games included, by number of
/// discs (Böck 2025, arXiv 2507.05267).
const PUBLISHED: [[usize; 3]; 9] = [
    [1, 0, 0],
    [1, 2, 4],
    [27, 12, 10],
    [35, 58, 145],
    [690, 200, 230],
    [1_080, 697, 2_486],
    [10_889, 1_943, 3_590],
    [17_507, 5_944, 31_408],
    [124_624, 14_676, 44_975],
];

/// The unfinished positions of 0 to 8 discs, ply by ply.
fn plies() -> impl Iterator<Item = HashSet<Position>> {
    let children = |at: Position| at.legal_moves().filter_map(move |column| at.after(column).ok());
    let next = move |ply: &HashSet<Position>| {
        let goes_on = ply.iter().filter(|at| at.move_count() < 8);
        Some(goes_on.copied().flat_map(children).collect())
    };
    std::iter::successors(Some(HashSet::from([Position::default()])), next).take(9)
}

/// The number of distinct finished games one move after `ply`.
fn wins_after(ply: &HashSet<Position>) -> usize {
    let wins = ply.iter().flat_map(|at| {
        let cells = at.playable_cells().iter().filter(|cell| at.is_winning_move(cell.column()));
        cells.map(|cell| (at.mover_discs().with(cell), at.opponent_discs()))
    });
    wins.collect::<HashSet<_>>().len()
}

#[test]
fn its_bytes_pass_the_checks_that_start_up_skips() {
    let book = Book::from_bytes(Book::standard().as_bytes().to_vec()).unwrap();
    assert_eq!(book.size(), Size::STANDARD);
}

#[test]
fn its_counts_are_the_published_ones() {
    let (book, mut finished) = (Book::standard(), 0);
    for (discs, ply) in plies().enumerate() {
        let with = |verdict| {
            ply.iter().filter(|position| book.score(position).unwrap().verdict() == verdict).count()
        };
        let mut counts = [with(Verdict::Win), with(Verdict::Draw), with(Verdict::Loss) + finished];
        if discs % 2 == 1 {
            counts.reverse();
        }
        assert_eq!(counts, PUBLISHED[discs], "{discs} discs");
        finished = wins_after(&ply);
    }
}

#[test]
fn each_score_follows_from_its_childrens() {
    assert_eq!(Book::standard().full_plies(), 0..9);
    assert_eq!(Book::standard().check(), Ok(()));
}

#[test]
fn analysis_of_up_to_seven_discs_expands_no_node() {
    let solver = Solver::new();
    for position in plies().take(8).flatten() {
        let analysis = solver.analyze(&position, &Limits::none().with_nodes(1));
        assert!(analysis.is_exact() && analysis.nodes() == 0, "{position:?}");
        let best = analysis.iter().filter_map(|(_, solution)| solution.score()).max();
        assert_eq!(best, Book::standard().score(&position));
    }
    let first_moves = solver.analyze(&Position::default(), &Limits::none());
    let scores = first_moves.iter().map(|(_, solution)| solution.lower_bound().value());
    assert_eq!(scores.collect::<Vec<_>>(), [-2, -1, 0, 1, 0, -1, -2]);
}

#[test]
fn it_is_small() {
    let book = Book::standard();
    let mut full_plies = BookBuilder::new(Size::STANDARD, 8).unwrap();
    for position in full_plies.positions() {
        full_plies.insert(&position, book.score(&position).unwrap()).unwrap();
    }
    assert!(full_plies.build().unwrap().as_bytes().len() <= 300_000);
    assert!(book.as_bytes().len() <= 2_000_000);
}

#[test]
fn where_perfect_play_leaves_the_full_plies_each_move_is_in_it_or_cheap() {
    // The book leaves out what takes under 50,000 nodes. Twice that allows for another move order.
    let cheap = Limits::none().with_nodes(100_000);
    let mut position = Position::default();
    for _ in 0..8 {
        let best = Solver::new().best_move(&position, &Limits::none()).unwrap();
        position.play(best.column()).unwrap();
    }
    let mut in_book = 0;
    for next in position.legal_moves().map(|column| position.after(column).unwrap()) {
        assert!(Solver::new().solve(&next, &cheap).score().is_some(), "{next:?}");
        in_book += usize::from(Book::standard().score(&next).is_some());
    }
    assert!(in_book > 0);
}
