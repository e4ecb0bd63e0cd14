//! A ribbon (Dillinger and Walzer, 2021): one bit for each of a set of hashes, stored in little more
//! than a bit each. The hashes themselves are not stored, so any other hash gets an arbitrary bit.
//!
//! A hash picks some bits from a band of 128 in a long row, and its value is their parity. The row
//! is found by solving those equations, which is quick since each spans only its band.

const BAND_BYTES: usize = 16;

/// The length of the shortest row.
pub const MIN_BYTES: usize = BAND_BYTES;

/// The finalizer of SplitMix64.
pub const fn mix(mut word: u64) -> u64 {
    word = (word ^ word >> 30).wrapping_mul(0xBF58_476D_1CE4_E5B9);
    word = (word ^ word >> 27).wrapping_mul(0x94D0_49BB_1331_11EB);
    word ^ word >> 31
}

/// The byte where the band of `hash` starts in a row of `len` bytes, and the bits that it picks.
fn band(hash: u64, len: usize) -> (usize, u128) {
    let start = (u128::from(mix(hash)) * (len - BAND_BYTES + 1) as u128) >> 64;
    (start as usize, u128::from(mix(!hash)) << 64 | u128::from(mix(hash.rotate_left(32))))
}

/// The bit of `hash`.
pub fn get(row: &[u8], hash: u64) -> bool {
    let (start, picked) = band(hash, row.len());
    let bytes = row[start..].first_chunk().expect("a band lies within its row");
    (u128::from_le_bytes(*bytes) & picked).count_ones() % 2 == 1
}

/// A row of at least `min_bytes` that gives each hash its bit. The hashes must differ.
pub fn build(entries: &[(u64, bool)], min_bytes: usize) -> Vec<u8> {
    // The equations need some slack to have a solution, and more of them need more.
    let percents = (104..).map(|percent| entries.len() as u64 * percent / 800);
    let mut lengths =
        percents.zip(MIN_BYTES..).map(|(len, extra)| min_bytes.max(len as usize + extra));
    lengths.find_map(|len| solve(entries, len)).expect("a long enough row has a solution")
}

/// Gaussian elimination over single bits.
fn solve(entries: &[(u64, bool)], len: usize) -> Option<Vec<u8>> {
    // For each bit of the row, the equation that begins there.
    let (mut equations, mut values) = (vec![0u128; 8 * len], vec![false; 8 * len]);
    for &(hash, mut value) in entries {
        let (start, mut picked) = band(hash, len);
        let mut first = 8 * start;
        while picked != 0 {
            first += picked.trailing_zeros() as usize;
            picked >>= picked.trailing_zeros();
            if equations[first] == 0 {
                (equations[first], values[first]) = (picked, value);
            }
            // Once it is stored, an equation cancels itself.
            picked ^= equations[first];
            value ^= values[first];
        }
        if value {
            return None;
        }
    }
    let (mut row, mut later_bits) = (vec![0; len], 0u128);
    for first in (0..8 * len).rev() {
        later_bits <<= 1;
        let bit = values[first] ^ ((equations[first] & later_bits).count_ones() % 2 == 1);
        later_bits |= u128::from(bit);
        row[first / 8] |= u8::from(bit) << (first % 8);
    }
    Some(row)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn each_hash_gets_its_bit_from_little_more_than_a_bit() {
        let mut rng = fastrand::Rng::with_seed(1);
        for count in [0, 1, 127, 128, 5_000, 100_000] {
            let entries: Vec<_> = (0..count).map(|_| (rng.u64(..), rng.bool())).collect();
            let row = build(&entries, 0);
            assert!(entries.iter().all(|&(hash, bit)| get(&row, hash) == bit));
            assert!(8 * row.len() <= count * 11 / 10 + 256, "{} bytes for {count}", row.len());
        }
    }
}
