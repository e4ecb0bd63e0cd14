//! The table under contention.

use std::thread;

use connect4_rules::Size;

use crate::{Table, bounds::Bounds, key::Key, word::Word};

/// Keys that share their words with one another, so that a torn key would be another real key.
fn hammer<W: Word>(table: &Table, size: Size, seed: u64) -> usize {
    let (view, mut rng) = (table.view(size), fastrand::Rng::with_seed(seed));
    let top = (size.width() * (size.height() + 1) - 1) as u32;
    let word = |id: i32| W::truncate((id as u128 & 1) | (id as u128 >> 1) << top);
    let entry = |id: i32| {
        let key = Key { mover: word(id & 3), opponent: word(id >> 2) };
        (view.slot(key), Bounds::exact(id + size.width() as i32))
    };
    let mut hits = 0;
    for _ in 0..200_000 {
        let (slot, bounds) = entry(rng.i32(0..16));
        view.store(slot, bounds, rng.u64(1..100));
        let (slot, bounds) = entry(rng.i32(0..16));
        let found = view.probe(slot);
        assert!(found == bounds || found == Bounds::UNKNOWN, "{found:?} for {bounds:?}");
        hits += usize::from(found == bounds);
    }
    hits
}

#[test]
fn threads_and_sizes_in_one_bucket_never_see_another_keys_bounds() {
    let table = &Table::new(Table::MIN_BYTES).unwrap();
    let size = |text: &str| text.parse().unwrap();
    thread::scope(|scope| {
        let threads = [
            scope.spawn(move || hammer::<u64>(table, size("8x7"), 1)),
            scope.spawn(move || hammer::<u64>(table, size("8x7"), 2)),
            scope.spawn(move || hammer::<u64>(table, size("4x15"), 3)),
            scope.spawn(move || hammer::<u128>(table, size("12x7"), 4)),
            scope.spawn(move || hammer::<u128>(table, size("16x7"), 5)),
        ];
        assert!(threads.into_iter().map(|thread| thread.join().unwrap()).sum::<usize>() > 1000);
    });
}
