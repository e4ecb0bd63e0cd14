//! The children of a node that wait to be searched.

/// Above the widest board, and a power of two.
pub const CAPACITY: usize = 32;

/// An entry is a rank above a child's index. Most nodes take only the first, so nothing is sorted.
pub struct Queue {
    entries: [i32; CAPACITY],
    len: usize,
}

impl Queue {
    #[inline(always)]
    pub fn new() -> Queue {
        // Zeros would be written by `memory.fill`, which is a slow call in WebAssembly.
        Queue { entries: [i32::MIN; CAPACITY], len: 0 }
    }

    #[inline(always)]
    pub fn push(&mut self, index: usize, rank: i32) {
        self.entries[self.len % CAPACITY] = rank * CAPACITY as i32 + index as i32;
        self.len += 1;
    }

    #[inline(always)]
    pub fn len(&self) -> usize {
        self.len
    }

    pub fn indices(&self) -> impl Iterator<Item = usize> {
        self.entries[..self.len].iter().map(|&entry| entry as usize % CAPACITY)
    }

    /// Takes the child of highest rank. A busy one is taken only when all that are left are busy.
    #[inline(always)]
    pub fn pop(&mut self, is_busy: impl Fn(usize) -> bool) -> Option<usize> {
        let last = self.len.checked_sub(1)?;
        let mut best = i64::MIN;
        for (place, &entry) in self.entries[..self.len].iter().enumerate() {
            let penalty = i64::from(is_busy(entry as usize % CAPACITY)) << 40;
            best = best.max((i64::from(entry) - penalty) * CAPACITY as i64 + place as i64);
        }
        let place = best as usize % CAPACITY;
        let index = self.entries[place] as usize % CAPACITY;
        self.entries[place] = self.entries[last % CAPACITY];
        self.len = last;
        Some(index)
    }
}
