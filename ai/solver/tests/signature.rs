//! The node counts of a fixed set of searches, as chess engines keep them.
//!
//! One thread visits the same nodes on every processor. So a change that should not touch the search
//! must leave these numbers alone, and one that should must say so by changing them.

use connect4_solver::{Limits, Position, Solver};

/// The size, the moves, the score and the nodes.
const SEARCHES: [(&str, &str, i8, u64); 7] = [
    ("7x6", "start", 1, 4_640_108),
    ("7x6", "44533", 2, 716_441),
    ("6x5", "start", 0, 174_477),
    ("5x8", "3321", 0, 133_359),
    ("9x5", "97734474774334", 4, 189_888),
    ("10x6", "eeaffffdeegdgeffijiciihhhhcc", -4, 4_143),
    ("6x6c5", "334433", 0, 353_402),
];

#[test]
fn the_search_visits_the_nodes_that_it_did() {
    let search = |(size, moves, ..): (&'static str, &'static str, i8, u64), portable| {
        let solver = Solver::builder_without_book().portable(portable).build().unwrap();
        let position = Position::from_moves(size.parse().unwrap(), moves).unwrap();
        let solution = solver.solve(&position, &Limits::none());
        (size, moves, solution.score().unwrap().value(), solution.nodes())
    };
    assert_eq!(SEARCHES.map(|row| search(row, false)), SEARCHES);
    assert_eq!(search(SEARCHES[2], true), SEARCHES[2]);
}
