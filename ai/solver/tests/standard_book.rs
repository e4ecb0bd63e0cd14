//! The 7x6 books that come with the toolkit.

use connect4_solver::{Book, Limits, Position, Size, Solver, Verdict};
use fastrand::Rng;

/// By number of discs: the positions won, drawn and lost for the first player, and how many of all
/// those are finished games (Böck 2025, arXiv 2507.05267).
const PUBLISHED: [([usize; 3], usize); 13] = [
    ([1, 0, 0], 0),
    ([1, 2, 4], 0),
    ([27, 12, 10], 0),
    ([35, 58, 145], 0),
    ([690, 200, 230], 0),
    ([1_080, 697, 2_486], 0),
    ([10_889, 1_943, 3_590], 0),
    ([17_507, 5_944, 31_408], 728),
    ([124_624, 14_676, 44_975], 1_892),
    ([197_749, 42_896, 317_541], 19_412),
    ([1_122_696, 97_532, 442_395], 44_225),
    ([1_734_122, 255_780, 2_578_781], 273_261),
    ([8_191_645, 541_825, 3_502_631], 573_323),
];

/// The small book is a file of the repository, for programs to download.
fn small_book() -> Book {
    let path = concat!(env!("CARGO_MANIFEST_DIR"), "/7x6-small.book");
    Book::from_bytes(std::fs::read(path).unwrap()).unwrap()
}

fn random_position(rng: &mut Rng, discs: usize) -> Position {
    let mut position = Position::default();
    while position.move_count() < discs {
        let column = rng.choice(position.legal_moves()).unwrap();
        position = position.after(column).unwrap_or_default();
    }
    position
}

#[test]
fn its_bytes_pass_the_checks_that_start_up_skips() {
    let book = Book::from_bytes(Book::standard().as_bytes().to_vec()).unwrap();
    assert_eq!((book.size(), book.full_plies()), (Size::STANDARD, 0..13));
}

#[test]
fn its_counts_are_the_published_ones() {
    // A book holds no finished game. Whoever moved last has won it.
    let mut counts: Vec<_> = (0..13)
        .map(|discs| {
            let finished = PUBLISHED[discs].1;
            if discs % 2 == 1 { [finished, 0, 0] } else { [0, 0, finished] }
        })
        .collect();
    for (position, score) in Book::standard().iter().take_while(|(at, _)| at.move_count() <= 12) {
        let discs = position.move_count();
        let first_players_score = if discs % 2 == 0 { score } else { -score };
        let place = match first_players_score.verdict() {
            Verdict::Win => 0,
            Verdict::Draw => 1,
            Verdict::Loss => 2,
        };
        counts[discs][place] += if position == position.mirrored() { 1 } else { 2 };
    }
    assert_eq!(counts, PUBLISHED.map(|(counts, _)| counts));
}

#[test]
fn analysis_of_up_to_eleven_discs_expands_no_node_and_agrees_with_the_position() {
    let (solver, mut rng) = (Solver::new(), Rng::with_seed(1));
    for round in 0..24_000 {
        let position = random_position(&mut rng, round % 12);
        let analysis = solver.analyze(&position, &Limits::none().with_nodes(1));
        assert!(analysis.is_exact() && analysis.nodes() == 0, "{position}");
        let best = analysis.iter().filter_map(|(_, solution)| solution.score()).max();
        assert_eq!(best, Book::standard().score(&position));
    }
    let first_moves = solver.analyze(&Position::default(), &Limits::none());
    let scores = first_moves.iter().map(|(_, solution)| solution.lower_bound().value());
    assert_eq!(scores.collect::<Vec<_>>(), [-2, -1, 0, 1, 0, -1, -2]);
}

#[test]
fn a_solver_with_it_agrees_with_one_without() {
    let (with, without) = (Solver::new(), Solver::builder_without_book().build().unwrap());
    let mut rng = Rng::with_seed(2);
    for round in 0..300 {
        let position = random_position(&mut rng, 12 + round % 3);
        assert_eq!(with.score(&position), without.score(&position), "{position}");
    }
}

#[test]
fn the_small_book_is_sound_and_the_large_one_holds_all_of_it() {
    let (small, large) = (small_book(), Book::standard());
    assert_eq!((small.full_plies(), small.check()), (0..9, Ok(())));
    assert!(small.iter().all(|(position, score)| large.score(&position) == Some(score)));
}

#[test]
fn both_fit_one_published_crate() {
    assert!(small_book().as_bytes().len() <= 2_000_000);
    assert!(Book::standard().as_bytes().len() <= 7_000_000);
}
