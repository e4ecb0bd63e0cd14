//! A damaged book must be refused, and a sound one must give the scores that it lists.

#![no_main]

use std::ops::Range;

use connect4_ai::{Book, Score};

/// Where the header has the length of the file.
const LENGTH_AT: Range<usize> = 12..20;
const CHECKSUM_BYTES: usize = 4;

/// Repairs the length and the checksum, since almost no input would get past them otherwise.
fn repaired(bytes: &[u8]) -> Option<Vec<u8>> {
    let mut body = bytes[..bytes.len().checked_sub(CHECKSUM_BYTES)?].to_vec();
    body.get_mut(LENGTH_AT)?.copy_from_slice(&(bytes.len() as u64).to_le_bytes());
    body.extend(crc32fast::hash(&body).to_le_bytes());
    Some(body)
}

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    let repaired = repaired(bytes);
    if repaired.as_deref() != Some(bytes) {
        assert!(Book::from_bytes(bytes.to_vec()).is_err(), "a damaged book was accepted");
    }
    let Some(Ok(book)) = repaired.map(Book::from_bytes) else { return };

    let is_sound = book.check().is_ok();
    let possible = Score::lowest(book.size())..=Score::highest(book.size());
    for (position, score) in book.iter() {
        assert!(position.size() == book.size() && possible.contains(&score));
        assert_eq!(book.score(&position), book.score(&position.mirrored()), "{position}");
        if is_sound {
            assert_eq!(book.score(&position), Some(score), "{position}");
        }
    }
});
