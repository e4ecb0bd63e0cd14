//! The transposition table. It holds whole keys, serves all threads and board sizes, and never waits.
//!
//! A bucket is one cache line, guarded by a seqlock: its header has a sequence number that is odd
//! during a write. A writer skips a bucket that is being written, and a reader takes a changed
//! number for a miss, so no key is ever seen torn.
//!
//! | Word | Holds |
//! |---|---|
//! | 0 | The header: the board size with its line length, and above it the sequence number |
//! | 1 | A [`Record`] for each key |
//! | 2 to 7 | Three keys on boards of up to 64 bits, two up to 96 bits, and one beyond |

use std::{
    fmt,
    hint::select_unpredictable,
    sync::atomic::{
        AtomicU64, AtomicUsize,
        Ordering::{Acquire, Relaxed, Release},
        fence,
    },
};

use connect4_rules::Size;

use crate::{
    bounds::Bounds,
    key::Key,
    memory::{CacheLine, HUGE_PAGE, Memory},
    memory_limit,
    word::Word,
};

/// The bits of a header that hold each of the width, the height and the length of a line.
const DIMENSION_BITS: u32 = 5;
/// The lowest bit of the sequence number.
const WRITING: u64 = 1 << (3 * DIMENSION_BITS);
/// The bits of a header that must equal the board size for the bucket to be read.
const SIZE_AND_WRITING: u64 = 2 * WRITING - 1;
const KEY_WORDS: usize = 6;
const PAGE_BUCKETS: usize = HUGE_PAGE / size_of::<CacheLine>();
const GROWTH: usize = 8;
/// Zeroing a page takes about as long as searching this many nodes.
const NODES_PER_PAGE: u64 = 1_500;

/// Three fields: how far each bound is from unknown, and the logarithm of the nodes that they took.
/// A record of zeros therefore says nothing.
#[derive(Clone, Copy)]
struct Record(u64);

impl Record {
    const FIELD_BITS: usize = 7;
    const BITS: usize = 3 * Record::FIELD_BITS;
    const MASK: u64 = (1 << Record::BITS) - 1;
    const EMPTY: Record = Record(0);

    #[inline(always)]
    fn new(bounds: Bounds, work: u64) -> Record {
        let lower = (bounds.lower - Bounds::UNKNOWN.lower) as u64;
        let upper = (Bounds::UNKNOWN.upper - bounds.upper) as u64;
        Record(lower | upper << Record::FIELD_BITS | work << (2 * Record::FIELD_BITS))
    }

    /// The record of `entry`, among the `records` of a bucket.
    #[inline(always)]
    fn of(records: u64, entry: usize) -> Record {
        Record(records >> (entry * Record::BITS))
    }

    #[inline(always)]
    fn field(self, index: usize) -> u64 {
        self.0 >> (index * Record::FIELD_BITS) & ((1 << Record::FIELD_BITS) - 1)
    }

    #[inline(always)]
    fn bounds(self) -> Bounds {
        Bounds {
            lower: Bounds::UNKNOWN.lower + self.field(0) as i32,
            upper: Bounds::UNKNOWN.upper - self.field(1) as i32,
        }
    }

    #[inline(always)]
    fn work(self) -> u64 {
        self.field(2)
    }
}

/// The system zeroes a page when it is first touched, and a search touches all that are in use
/// almost at once. So the part in use grows with the work done, and an easy position does not wait.
pub struct Table {
    memory: Memory,
    buckets_in_use: AtomicUsize,
    buckets_touched: AtomicUsize,
    nodes_searched: AtomicU64,
}

impl Table {
    pub const MIN_BYTES: usize = size_of::<CacheLine>();

    /// A table of at most `bytes`, or `None` if the machine cannot provide the memory.
    pub fn new(bytes: usize) -> Option<Table> {
        let memory = Memory::new(memory_limit::grant(bytes)?.max(Table::MIN_BYTES))?;
        let first = memory.lines().len().min(PAGE_BUCKETS);
        Some(Table {
            memory,
            buckets_in_use: first.into(),
            buckets_touched: first.into(),
            nodes_searched: 0.into(),
        })
    }

    /// The buckets in use, for boards of `size`.
    pub(crate) fn view(&self, size: Size) -> TableView<'_> {
        TableView {
            buckets: &self.memory.lines()[..self.buckets_in_use.load(Relaxed)],
            size: ((size.width() << DIMENSION_BITS | size.height()) << DIMENSION_BITS
                | size.connect()) as u64,
            has_short_keys: size.width() * (size.height() + 1) <= 96,
        }
    }

    pub(crate) fn count_nodes(&self, nodes: u64) {
        self.nodes_searched.fetch_add(nodes, Relaxed);
    }

    /// Grows if that is due, and returns the nodes until it is due again; 0 if stopped. Older entries
    /// are then no longer found, but they hold whole keys and so are never mistaken.
    pub(crate) fn grow(&self, is_stopped: impl Fn() -> bool) -> u64 {
        let lines = self.memory.lines();
        loop {
            let in_use = self.buckets_in_use.load(Relaxed);
            if in_use == lines.len() {
                return u64::MAX;
            }
            let next = in_use.saturating_mul(GROWTH).min(lines.len());
            let due = (next / PAGE_BUCKETS) as u64 * NODES_PER_PAGE;
            if let nodes_left @ 1.. = due.saturating_sub(self.nodes_searched.load(Relaxed)) {
                return nodes_left;
            }
            // One page at a time, so that a deadline is not overrun.
            for page in (self.buckets_touched.load(Relaxed)..next).step_by(PAGE_BUCKETS) {
                if is_stopped() {
                    return 0;
                }
                // This writes to the page, and changes nothing.
                let _ = lines[page].0[0].compare_exchange(0, 0, Relaxed, Relaxed);
                self.buckets_touched.fetch_max(page + PAGE_BUCKETS, Relaxed);
            }
            self.buckets_in_use.fetch_max(next, Relaxed);
        }
    }
}

impl fmt::Debug for Table {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Table").field("bytes", &size_of_val(self.memory.lines())).finish()
    }
}

/// The part of a table that is in use, for boards of one size.
#[derive(Clone, Copy)]
pub struct TableView<'a> {
    buckets: &'a [CacheLine],
    size: u64,
    has_short_keys: bool,
}

/// A key, and the bucket where it belongs.
#[derive(Clone, Copy)]
pub struct Slot<'a, W> {
    pub key: Key<W>,
    bucket: &'a CacheLine,
}

/// Calls a method with the bucket of a slot, and its key in as few words as hold it.
macro_rules! with_words {
    ($table:ident.$method:ident($slot:ident $(, $argument:expr)*)) => {{
        let (a, b): (u128, u128) = ($slot.key.mover.into(), $slot.key.opponent.into());
        let [a, b, a_high, b_high] = [a as u64, b as u64, (a >> 64) as u64, (b >> 64) as u64];
        let bucket = $slot.bucket;
        if W::BITS == 64 {
            $table.$method(bucket, [a, b] $(, $argument)*)
        } else if $table.has_short_keys {
            $table.$method(bucket, [a, b, a_high | b_high << 32] $(, $argument)*)
        } else {
            $table.$method(bucket, [a, b, a_high, b_high] $(, $argument)*)
        }
    }};
}

impl<'a> TableView<'a> {
    /// Finds the bucket of `key`, and starts to load it.
    #[inline(always)]
    pub fn slot<W: Word>(&self, key: Key<W>) -> Slot<'a, W> {
        // Scales the hash to the number of buckets, which is quicker than a remainder.
        let index = if usize::BITS == 32 {
            (((key.hash() >> 32) * self.buckets.len() as u64) >> 32) as usize
        } else {
            ((u128::from(key.hash()) * self.buckets.len() as u128) >> 64) as usize
        };
        let bucket = &self.buckets[index];
        bucket.prefetch();
        Slot { key, bucket }
    }

    #[inline(always)]
    pub fn probe<W: Word>(&self, slot: Slot<W>) -> Bounds {
        with_words!(self.read(slot))
    }

    /// Adds `bounds`, which took `nodes` to prove, to what is known of the key.
    #[inline(always)]
    pub fn store<W: Word>(&self, slot: Slot<W>, bounds: Bounds, nodes: u64) {
        with_words!(self.write(slot, bounds, u64::from((nodes | 1).ilog2()) + 1))
    }

    #[inline(always)]
    fn read<const N: usize>(&self, bucket: &CacheLine, key: [u64; N]) -> Bounds {
        let [header, records, keys @ ..] = &bucket.0;
        let before = header.load(Acquire);
        let (records, mut found) = (records.load(Relaxed), Record::EMPTY);
        for entry in 0..KEY_WORDS / N {
            found =
                select_unpredictable(holds(keys, entry, key), Record::of(records, entry), found);
        }
        fence(Acquire);
        let is_valid = (header.load(Relaxed) == before) & (before & SIZE_AND_WRITING == self.size);
        select_unpredictable(is_valid, found, Record::EMPTY).bounds()
    }

    #[inline(always)]
    fn write<const N: usize>(&self, bucket: &CacheLine, key: [u64; N], bounds: Bounds, work: u64) {
        let [header, records, keys @ ..] = &bucket.0;
        let before = header.load(Relaxed) & !WRITING;
        if header.compare_exchange(before, before | WRITING, Acquire, Relaxed).is_err() {
            return;
        }
        fence(Release);
        // Another size's keys may stay: their records become zero, which says nothing.
        let is_same_size = before & SIZE_AND_WRITING == self.size;
        let all = select_unpredictable(is_same_size, records.load(Relaxed), 0);

        // The key's own entry is the cheapest to replace, and then the entry of least work.
        let (mut entry, mut lowest_cost) = (0, u64::MAX);
        for other in 0..KEY_WORDS / N {
            let work = Record::of(all, other).work();
            let cost = select_unpredictable(holds(keys, other, key), 0, work + 1);
            entry = select_unpredictable(cost < lowest_cost, other, entry);
            lowest_cost = lowest_cost.min(cost);
        }
        let old = select_unpredictable(lowest_cost == 0, Record::of(all, entry), Record::EMPTY);
        let new = Record::new(bounds.intersect(old.bounds()), work.max(old.work()));

        for (word, value) in key.into_iter().enumerate() {
            keys[entry * N + word].store(value, Relaxed);
        }
        let shift = entry * Record::BITS;
        records.store(all & !(Record::MASK << shift) | new.0 << shift, Relaxed);
        let next_sequence = (before & !SIZE_AND_WRITING).wrapping_add(2 * WRITING);
        header.store(next_sequence | self.size, Release);
    }
}

#[inline(always)]
fn holds<const N: usize>(keys: &[AtomicU64; KEY_WORDS], entry: usize, key: [u64; N]) -> bool {
    let mut difference = 0;
    for (word, value) in key.into_iter().enumerate() {
        difference |= keys[entry * N + word].load(Relaxed) ^ value;
    }
    difference == 0
}
