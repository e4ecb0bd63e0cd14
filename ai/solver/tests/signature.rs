//! The node counts of a fixed set of searches, as chess engines keep them.
//!
//! One thread visits the same nodes on every processor. So a change that should not touch the search
//! must leave these numbers alone, and one that should must say so by changing them.

use connect4_solver::{Limits, Position, Solver};

/// The size, the moves, the score, and the nodes without the guide and with it.
type Search = (&'static str, &'static str, i8, [u64; 2]);

const SEARCHES: [Search; 8] = [
    ("7x6", "start", 1, [4_640_108, 4_352_935]),
    ("7x6", "44533", 2, [716_441, 356_220]),
    ("6x5", "start", 0, [174_477, 145_196]),
    ("5x8", "3321", 0, [133_359, 231_840]),
    ("8x4", "45", -1, [283_818, 84_774]),
    ("9x5", "97734474774334", 4, [189_888, 214_148]),
    ("10x6", "eeaffffdeegdgeffijiciihhhhcc", -4, [4_143, 4_357]),
    ("6x6c5", "334433", 0, [353_402, 353_402]),
];

#[test]
fn the_search_visits_the_nodes_that_it_did() {
    let search = |(size, moves, ..): Search, portable| {
        let position = Position::from_moves(size.parse().unwrap(), moves).unwrap();
        let solutions =
            [Solver::builder_without_book(), Solver::builder().no_book()].map(|builder| {
                builder.portable(portable).build().unwrap().solve(&position, &Limits::none())
            });
        assert_eq!(solutions[0].score(), solutions[1].score());
        (size, moves, solutions[0].score().unwrap().value(), solutions.map(|it| it.nodes()))
    };
    assert_eq!(SEARCHES.map(|row| search(row, false)), SEARCHES);
    assert_eq!(search(SEARCHES[2], true), SEARCHES[2]);
}
