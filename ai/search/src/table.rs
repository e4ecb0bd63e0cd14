//! The transposition table: exact, shared by threads and board sizes, and free of waiting.
//!
//! A bucket is one cache line: a header, a word of records, and six words of whole keys, which is
//! three keys up to 64 bits a board, two up to 96, and one beyond. The header holds the board size
//! and a version that is odd during a write. A writer skips a bucket that is being written, and a
//! reader takes a changed version for a miss, so no key is ever seen torn.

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

use super::{
    bounds::Bounds,
    key::Key,
    memory::{CacheLine, HUGE_PAGE, Memory},
    word::Word,
};

const SIZE_BITS: u32 = 10;
const WRITING: u64 = 1 << SIZE_BITS;
/// The header's size and the lowest bit of its version.
const STATE: u64 = 2 * WRITING - 1;
const RECORD_BITS: usize = 21;
const RECORD: u64 = (1 << RECORD_BITS) - 1;
const KEY_WORDS: usize = 6;
const PAGE_BUCKETS: usize = HUGE_PAGE / size_of::<CacheLine>();
const GROWTH: usize = 8;
/// Zeroing a page takes about as long as searching this many nodes.
const NODES_PER_PAGE: u64 = 1_500;

impl Bounds {
    /// Packs both bounds and the logarithm of the work, so that a zero record says nothing.
    #[inline(always)]
    fn to_record(self, work: u64) -> u64 {
        (self.lower - Bounds::UNKNOWN.lower) as u64
            | ((Bounds::UNKNOWN.upper - self.upper) as u64) << 7
            | work << 14
    }

    #[inline(always)]
    fn from_record(record: u64) -> Bounds {
        Bounds {
            lower: Bounds::UNKNOWN.lower + (record & 127) as i32,
            upper: Bounds::UNKNOWN.upper - (record >> 7 & 127) as i32,
        }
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

    /// `None` if the machine cannot provide the memory.
    pub fn new(bytes: usize) -> Option<Table> {
        let memory = Memory::new(bytes.max(Table::MIN_BYTES))?;
        let first = memory.lines().len().min(PAGE_BUCKETS);
        Some(Table {
            memory,
            buckets_in_use: first.into(),
            buckets_touched: first.into(),
            nodes_searched: 0.into(),
        })
    }

    /// The buckets in use, for boards of `size`.
    pub fn view(&self, size: Size) -> View<'_> {
        View {
            buckets: &self.memory.lines()[..self.buckets_in_use.load(Relaxed)],
            size: (size.width() << 5 | size.height()) as u64,
            short_keys: size.width() * (size.height() + 1) <= 96,
        }
    }

    pub fn count_nodes(&self, nodes: u64) {
        self.nodes_searched.fetch_add(nodes, Relaxed);
    }

    /// Grows if that is due, and returns the nodes until it is due again; 0 if stopped. Older entries
    /// are then no longer found, but they hold whole keys and so are never mistaken.
    pub fn grow(&self, is_stopped: impl Fn() -> bool) -> u64 {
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

#[derive(Clone, Copy)]
pub struct View<'a> {
    buckets: &'a [CacheLine],
    size: u64,
    short_keys: bool,
}

/// Calls a method with the key in as few words as hold it.
macro_rules! with_words {
    ($view:ident.$method:ident($slot:ident $(, $argument:expr)*)) => {{
        let (a, b): (u128, u128) = ($slot.key.mover.into(), $slot.key.waiter.into());
        let [a, b, a_high, b_high] = [a as u64, b as u64, (a >> 64) as u64, (b >> 64) as u64];
        if W::BITS == 64 {
            $view.$method($slot.bucket, [a, b] $(, $argument)*)
        } else if $view.short_keys {
            $view.$method($slot.bucket, [a, b, a_high | b_high << 32] $(, $argument)*)
        } else {
            $view.$method($slot.bucket, [a, b, a_high, b_high] $(, $argument)*)
        }
    }};
}

/// A key and the bucket where it belongs.
#[derive(Clone, Copy)]
pub struct Slot<'a, W> {
    pub key: Key<W>,
    pub bucket: &'a CacheLine,
}

impl<'a> View<'a> {
    /// Finds the bucket of `key` and starts to load it.
    #[inline(always)]
    pub fn slot<W: Word>(&self, key: Key<W>) -> Slot<'a, W> {
        let index = (u128::from(key.scatter()) * self.buckets.len() as u128) >> 64;
        let bucket = &self.buckets[index as usize];
        bucket.prefetch();
        Slot { key, bucket }
    }

    #[inline(always)]
    pub fn probe<W: Word>(&self, slot: &Slot<W>) -> Bounds {
        with_words!(self.read(slot))
    }

    /// Adds `bounds`, which took `nodes` to prove, to what is known of the key.
    #[inline(always)]
    pub fn store<W: Word>(&self, slot: &Slot<W>, bounds: Bounds, nodes: u64) {
        with_words!(self.write(slot, bounds, u64::from((nodes | 1).ilog2()) + 1))
    }

    #[inline(always)]
    fn read<const N: usize>(&self, bucket: &CacheLine, key: [u64; N]) -> Bounds {
        let [header, records, keys @ ..] = &bucket.0;
        let before = header.load(Acquire);
        let (records, mut record) = (records.load(Relaxed), 0);
        for entry in 0..KEY_WORDS / N {
            record = select_unpredictable(
                holds(keys, entry, key),
                records >> (entry * RECORD_BITS),
                record,
            );
        }
        fence(Acquire);
        let faults = (header.load(Relaxed) ^ before) | ((before & STATE) ^ self.size);
        Bounds::from_record(select_unpredictable(faults == 0, record, 0))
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
        let all = select_unpredictable(before & STATE == self.size, records.load(Relaxed), 0);
        // The key's own entry ranks lowest, then the entry of least work.
        let mut lowest = u64::MAX;
        for entry in 0..KEY_WORDS / N {
            let work = (all >> (entry * RECORD_BITS) & RECORD) >> 14;
            let rank = select_unpredictable(holds(keys, entry, key), 0, work + 1);
            lowest = lowest.min(rank << 2 | entry as u64);
        }
        let entry = ((lowest & 3) as usize).min(KEY_WORDS / N - 1);
        let shift = entry * RECORD_BITS;
        let old = select_unpredictable(lowest < 4, all >> shift & RECORD, 0);
        let record = bounds.intersect(Bounds::from_record(old)).to_record(work.max(old >> 14));
        for (word, value) in key.into_iter().enumerate() {
            keys[entry * N + word].store(value, Relaxed);
        }
        records.store(all & !(RECORD << shift) | record << shift, Relaxed);
        header.store((before & !STATE).wrapping_add(2 * WRITING) | self.size, Release);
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
