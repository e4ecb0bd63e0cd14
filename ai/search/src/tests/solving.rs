//! The whole search, on each of its paths.

use super::oracle::{Endgame, Minimax, check};
use crate::{Job, Table, bounds::Bounds, solve, weights};

fn job(table: &Table) -> Job<'_> {
    Job {
        table,
        weights: &weights::TUNED,
        window: -127..=127,
        threads: 1,
        portable: false,
        max_nodes: u64::MAX,
        is_stopped: &|| false,
    }
}

#[test]
fn every_path_and_table_size_agrees_with_minimax() {
    fn property(Endgame(position): Endgame) {
        let expected = Bounds::exact(Minimax::default().score(&position));
        for bytes in [Table::MIN_BYTES, 1 << 16] {
            for portable in [false, true] {
                let table = Table::new(bytes).unwrap();
                assert_eq!(solve(&position, &Job { portable, ..job(&table) }).0, expected);
            }
        }
    }
    check(400, property as fn(Endgame));
}

#[test]
fn one_table_serves_boards_of_all_sizes_in_turn() {
    fn property(first: Endgame, second: Endgame) {
        let table = Table::new(512).unwrap();
        for Endgame(position) in [&first, &second, &first] {
            assert_eq!(
                solve(position, &job(&table)).0,
                Bounds::exact(Minimax::default().score(position))
            );
        }
    }
    check(60, property as fn(Endgame, Endgame));
}

#[test]
fn a_window_or_a_node_limit_gives_true_bounds() {
    fn property(Endgame(position): Endgame, low: u8, nodes: u8) {
        let (score, table) = (Minimax::default().score(&position), Table::new(1 << 12).unwrap());
        let (limited, _) =
            solve(&position, &Job { max_nodes: u64::from(nodes % 32), ..job(&table) });
        assert!((limited.lower..=limited.upper).contains(&score));

        let low = (low % 8) as i8 - 4;
        let (bounds, _) = solve(&position, &Job { window: low..=low + 2, ..job(&table) });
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
        let job = Job { threads: usize::from(threads % 4) + 2, portable, ..job(&table) };
        assert_eq!(solve(&position, &job).0, Bounds::exact(Minimax::default().score(&position)));
    }
    check(300, property as fn(Endgame, u8, bool, bool));
}
