//! Putting results back into input order.

use std::collections::VecDeque;

/// Holds each numbered result until all those before it have arrived.
pub struct ReorderBuffer<R> {
    /// The first slot is for the result numbered `released`.
    slots: VecDeque<Option<R>>,
    released: u64,
}

impl<R> ReorderBuffer<R> {
    pub fn new() -> Self {
        ReorderBuffer { slots: VecDeque::new(), released: 0 }
    }

    /// The number of results that have been released.
    pub fn released(&self) -> u64 {
        self.released
    }

    /// Results are numbered from 0, and each number comes once.
    pub fn insert(&mut self, number: u64, result: R) {
        let slot = (number - self.released) as usize;
        if self.slots.len() <= slot {
            self.slots.resize_with(slot + 1, || None);
        }
        self.slots[slot] = Some(result);
    }

    /// Removes the results up to the first one that is missing.
    pub fn release(&mut self) -> Vec<R> {
        let ready = self.slots.iter().take_while(|slot| slot.is_some()).count();
        self.released += ready as u64;
        self.slots.drain(..ready).flatten().collect()
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_result_waits_for_those_before_it() {
        let mut buffer = ReorderBuffer::new();
        buffer.insert(3, 'd');
        buffer.insert(1, 'b');
        assert_eq!(buffer.release(), []);
        buffer.insert(0, 'a');
        assert_eq!(buffer.release(), ['a', 'b']);
        buffer.insert(2, 'c');
        assert_eq!(buffer.release(), ['c', 'd']);
        assert_eq!((buffer.released(), buffer.slots.len()), (4, 0));
    }
}
