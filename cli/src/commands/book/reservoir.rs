//! A uniform sample of a stream, in bounded memory.

/// Reservoir sampling with a fixed seed, so that a check gives the same verdict every time.
#[derive(Debug)]
pub struct Reservoir<T> {
    sample: Vec<T>,
    capacity: usize,
    /// The number of items that the sample was drawn from.
    pub offered: u64,
    rng: fastrand::Rng,
}

impl<T> Reservoir<T> {
    /// An empty sample that keeps at most `capacity` items.
    pub fn new(capacity: usize) -> Reservoir<T> {
        Reservoir { sample: Vec::new(), capacity, offered: 0, rng: fastrand::Rng::with_seed(0) }
    }

    pub fn offer(&mut self, item: T) {
        self.offered += 1;
        if self.sample.len() < self.capacity {
            self.sample.push(item);
        } else if let Ok(index) = usize::try_from(self.rng.u64(..self.offered))
            && index < self.capacity
        {
            self.sample[index] = item;
        }
    }

    /// Takes the sample, in random order, and begins a new one.
    pub fn take(&mut self) -> Vec<T> {
        self.offered = 0;
        self.rng.shuffle(&mut self.sample);
        std::mem::take(&mut self.sample)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_part_of_a_stream_is_sampled_alike() {
        let mut reservoir = Reservoir::new(1000);
        (0..100_000).for_each(|number| reservoir.offer(number));
        let mut quarters = [0; 4];
        reservoir.take().into_iter().for_each(|number| quarters[number / 25_000] += 1);
        assert_eq!(quarters.iter().sum::<u32>(), 1000);
        assert!(quarters.iter().all(|count| (200..300).contains(count)), "{quarters:?}");
    }
}
