//! Whatever is read as a proof is written and read back the same.

#![no_main]

use connect4_ai::Proof;

libfuzzer_sys::fuzz_target!(|text: &str| {
    let _ = text.parse::<Proof>();
    // Almost no input would get past the title and the checksum otherwise.
    let text = format!("connect4 proof 1 {text}");
    let sum = crc32fast::hash(text.split_whitespace().collect::<String>().as_bytes());
    if let Ok(proof) = format!("{text} {sum:08x}").parse::<Proof>() {
        assert_eq!(proof.to_string().parse::<Proof>().unwrap().leaves(), proof.leaves());
    }
});
