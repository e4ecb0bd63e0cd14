//! The whole search, on each of its paths.

use connect4_network::CostNetwork;
use connect4_rules::{Cells, Position, Size};

use super::oracle::{Endgame, Minimax, check};
use crate::{
    BookProbe, Bounds, Candidate, Guide, Guides, Question, Settings, Sharing, Table, remember,
    solve,
};

#[test]
fn every_path_and_table_size_agrees_with_minimax() {
    fn property(Endgame(position): Endgame) {
        let expected = Bounds::exact(Minimax::default().score(&position));
        for bytes in [Table::MIN_BYTES, 1 << 16] {
            for portable in [false, true] {
                let table = Table::new(bytes).unwrap();
                assert_eq!(
                    solve(&position, &Settings { portable, ..Settings::new(&table) }).0,
                    expected
                );
            }
        }
    }
    check(800, property as fn(Endgame));
}

#[test]
fn one_table_serves_boards_of_all_sizes_in_turn() {
    fn property(first: Endgame, second: Endgame) {
        let table = Table::new(512).unwrap();
        for Endgame(position) in [&first, &second, &first] {
            assert_eq!(
                solve(position, &Settings::new(&table)).0,
                Bounds::exact(Minimax::default().score(position))
            );
        }
    }
    check(60, property as fn(Endgame, Endgame));
}

#[test]
fn one_table_serves_lines_of_all_lengths_on_one_board() {
    let table = Table::new(1 << 16).unwrap();
    for length in [4, 3, 5, 4, 3] {
        let size = Size::new(5, 4).unwrap().with_connect(length).unwrap();
        let position = Position::from_moves(size, "15511").unwrap();
        let expected = Bounds::exact(Minimax::default().score(&position));
        assert_eq!(solve(&position, &Settings::new(&table)).0, expected, "{size}");
    }
}

#[test]
fn a_window_or_a_node_limit_gives_true_bounds() {
    fn property(Endgame(position): Endgame, low: u8, nodes: u8) {
        let (score, table) = (Minimax::default().score(&position), Table::new(1 << 12).unwrap());
        let (limited, _) = solve(
            &position,
            &Settings { max_nodes: u64::from(nodes % 32), ..Settings::new(&table) },
        );
        assert!((limited.lower..=limited.upper).contains(&score));

        let low = (low % 8) as i8 - 4;
        let (bounds, _) =
            solve(&position, &Settings { window: low..=low + 2, ..Settings::new(&table) });
        assert!((bounds.lower..=bounds.upper).contains(&score));
        let clamp = |score: i32| score.clamp(low.into(), i32::from(low) + 2);
        assert_eq!(clamp(bounds.lower), clamp(bounds.upper));
    }
    check(200, property as fn(Endgame, u8, u8));
}

#[test]
fn several_threads_agree_with_minimax() {
    fn property(Endgame(position): Endgame, threads: u8, portable: bool, tiny: bool) {
        let table = Table::new(if tiny { Table::MIN_BYTES } else { 1 << 16 }).unwrap();
        let sharing = Sharing { solo_nodes: 1, min_horizon: 0, poll_interval: 2 };
        let settings = Settings {
            threads: usize::from(threads % 4) + 2,
            sharing,
            portable,
            ..Settings::new(&table)
        };
        assert_eq!(
            solve(&position, &settings).0,
            Bounds::exact(Minimax::default().score(&position))
        );
    }
    check(500, property as fn(Endgame, u8, bool, bool));
}

#[test]
fn a_book_is_consulted_below_the_root() {
    let position = Position::from_moves(Size::STANDARD, "112253575576").unwrap();
    let solve_alone =
        |position: &Position| solve(position, &Settings::new(&Table::new(1 << 20).unwrap()));
    let children = position.legal_moves().filter_map(|column| position.after(column).ok());
    let entries: Vec<_> =
        children.map(|child| (child, solve_alone(&child).0.lower as i8)).collect();
    let score = &|mover: Cells, opponent: Cells| {
        let is_it =
            |child: &Position| (child.mover_discs(), child.opponent_discs()) == (mover, opponent);
        entries.iter().find(|(child, _)| is_it(child)).map(|&(_, score)| score)
    };

    let table = Table::new(1 << 20).unwrap();
    let book = Some(BookProbe { max_discs: 13, score });
    let (bounds, nodes) = solve(&position, &Settings { book, ..Settings::new(&table) });
    let (expected, nodes_alone) = solve_alone(&position);
    assert_eq!(bounds, expected);
    assert!(nodes < nodes_alone / 2, "{nodes} nodes against {nodes_alone}");
}

/// Each of these is scored wrongly after some plausible slip in the pairing rules.
#[test]
fn positions_that_need_the_fine_print_of_pairing() {
    for (moves, score) in [
        ("414367232753377455223", 10),
        ("755456346613763567334", 4),
        ("64765556147665461777", -3),
        ("65133113617666313562", -2),
        ("22675711112424447154", 4),
    ] {
        for portable in [false, true] {
            let position = Position::from_moves(Size::STANDARD, moves).unwrap();
            let table = Table::new(1 << 16).unwrap();
            let settings = Settings { portable, ..Settings::new(&table) };
            assert_eq!(solve(&position, &settings).0, Bounds::exact(score), "{moves}");
        }
    }
}

/// Ranks at random, and is asked everywhere.
struct Dice(fastrand::Rng);

impl Guides for Dice {
    fn min_horizon(&self) -> i32 {
        0
    }

    fn make(&self, _: Size) -> Box<dyn Guide + '_> {
        Box::new(Dice(self.0.clone()))
    }
}

impl Guide for Dice {
    fn advise(&mut self, _: &Question, candidates: &mut [Candidate]) {
        candidates
            .iter_mut()
            .for_each(|it| (it.rank, it.is_large) = (self.0.i32(-9999..9999), true));
    }

    fn doubts(&mut self, _: &Question) -> bool {
        self.0.bool()
    }
}

#[test]
fn no_guide_changes_a_score() {
    fn property(Endgame(position): Endgame, seed: u64) {
        let expected = Bounds::exact(Minimax::default().score(&position));
        let (dice, network) = (Dice(fastrand::Rng::with_seed(seed)), CostNetwork::standard());
        for guides in [&dice as &dyn Guides, &network] {
            let table = Table::new(1 << 16).unwrap();
            let settings = Settings { guides: Some(guides), ..Settings::new(&table) };
            assert_eq!(solve(&position, &settings).0, expected);
        }
    }
    check(300, property as fn(Endgame, u64));
}

#[test]
fn a_remembered_score_needs_no_search_and_spoils_no_other() {
    fn property(Endgame(position): Endgame) {
        let (mut minimax, table) = (Minimax::default(), Table::new(1 << 16).unwrap());
        for child in position.legal_moves().filter_map(|column| position.after(column).ok()) {
            let score = Bounds::exact(minimax.score(&child));
            remember(&child, score, 1, &table);
            assert_eq!(solve(&child, &Settings::new(&table)), (score, 0));
        }
        assert_eq!(
            solve(&position, &Settings::new(&table)).0,
            Bounds::exact(minimax.score(&position))
        );
    }
    check(200, property as fn(Endgame));
}
