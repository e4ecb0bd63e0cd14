//! What has been proved about positions: that the attacker wins within so many moves, or does not.
//!
//! Neither depends on the way to a position, so a repetition is never stored as a fact.

use crate::word::Word;

const FIRST_BUCKETS: usize = 1 << 8;
const BUCKET_ENTRIES: usize = 5;

/// A position, and who attacks in it. An entry holds all of it, so none is taken for another.
#[derive(Clone, Copy, Debug)]
pub struct Key<W> {
    pub discs: W,
    /// Never 0, which marks a free entry.
    pub role: u8,
}

#[derive(Clone, Copy, Debug, Default)]
#[repr(C, packed(4))]
struct Entry<W> {
    discs: W,
    role: u8,
    /// The attacker wins with so many moves or more. It is `u8::MAX` if no win is known.
    wins_with: u8,
    /// The attacker does not win with so many moves or fewer.
    fails_with: u8,
    /// The logarithm of the nodes that it took, by which the cheapest entry is replaced.
    work: u8,
}

#[derive(Clone, Copy, Debug, Default)]
#[repr(align(64))]
struct Bucket<W: Copy>([Entry<W>; BUCKET_ENTRIES]);

/// It begins small and grows as it fills, so that a short search takes no time to set up.
#[derive(Debug)]
pub struct Table<W: Copy> {
    buckets: Vec<Bucket<W>>,
    used: usize,
    pub most_bytes: usize,
}

impl<W: Word> Table<W> {
    pub fn new() -> Table<W> {
        Table { buckets: vec![Bucket::default(); FIRST_BUCKETS], used: 0, most_bytes: 0 }
    }

    #[inline(always)]
    fn index(&self, key: Key<W>) -> usize {
        let discs = key.discs.widen();
        let mixed = discs as u64 ^ ((discs >> 64) as u64).wrapping_mul(0xff51_afd7_ed55_8ccd);
        let mixed =
            (mixed ^ mixed >> 29).wrapping_add(key.role.into()).wrapping_mul(0x9e37_79b9_7f4a_7c15);
        (((mixed >> 32) * self.buckets.len() as u64) >> 32) as usize
    }

    /// Whether the attacker wins with so many `moves`, if that is known.
    #[inline(always)]
    pub fn get(&self, key: Key<W>, moves: u8) -> Option<bool> {
        let entries = &self.buckets[self.index(key)].0;
        let entry = entries.iter().find(|it| { it.discs } == key.discs && it.role == key.role)?;
        (moves >= entry.wins_with || moves <= entry.fails_with).then_some(moves >= entry.wins_with)
    }

    pub fn put(&mut self, key: Key<W>, moves: u8, wins: bool, nodes: u64) {
        let (wins_with, fails_with) = if wins { (moves, 0) } else { (u8::MAX, moves) };
        let work = (nodes + 1).ilog2() as u8 + 1;
        self.insert(Entry { discs: key.discs, role: key.role, wins_with, fails_with, work });
        if 2 * self.used > BUCKET_ENTRIES * self.buckets.len() {
            self.grow();
        }
    }

    #[inline(always)]
    fn insert(&mut self, new: Entry<W>) {
        let index = self.index(Key { discs: new.discs, role: new.role });
        let entries = &mut self.buckets[index].0;
        if let Some(old) =
            entries.iter_mut().find(|it| { it.discs } == { new.discs } && it.role == new.role)
        {
            old.wins_with = old.wins_with.min(new.wins_with);
            old.fails_with = old.fails_with.max(new.fails_with);
            old.work = old.work.max(new.work);
        } else {
            let cheapest =
                entries.iter_mut().min_by_key(|it| it.work).expect("a bucket has entries");
            self.used += usize::from(cheapest.role == 0);
            *cheapest = new;
        }
    }

    /// If there is no memory for more, it goes on as it is.
    fn grow(&mut self) {
        let most = self.most_bytes / size_of::<Bucket<W>>();
        // The old buckets are held while the new are filled, so the last step is a long one.
        let old = self.buckets.len();
        let wanted = if 16 * old > most { most.saturating_sub(old) } else { 4 * old };
        let mut larger = Vec::new();
        if wanted < 2 * old || larger.try_reserve_exact(wanted).is_err() {
            self.used = 0;
            return;
        }
        larger.resize(wanted, Bucket::default());
        self.used = 0;
        for bucket in std::mem::replace(&mut self.buckets, larger) {
            bucket.0.into_iter().filter(|it| it.role != 0).for_each(|entry| self.insert(entry));
        }
    }
}
