//! The bytes of a book.
//!
//! Numbers are little-endian. A file that is no book, or is truncated, corrupt or newer, is refused
//! with that cause. Books are written as version 2. Version 1 has lines of four and plain plies.
//!
//! | Bytes | Field |
//! |---|---|
//! | 8 | Magic number: `89`, `C4BOOK`, `0A` |
//! | 4 | Version: 1 or 2 |
//! | 8 | Length of the file |
//! | 1, 1 | Width, height |
//! | 1 | Number of full plies: 9 for 0 to 8 discs |
//! | 1 | Most discs of any position |
//! | 1, 1 | Version 2 only: the length of a line; 0 for plain full plies or 1 for coded ones |
//! | | A section for each full ply, from 0 discs up |
//! | | A plain section for the deeper positions |
//! | 4 | CRC-32, as in zlib, of all the bytes before it |
//!
//! A position is two bitboards, `all` discs and the `mover`'s, with bit `(height + 1) * column + row`
//! for a cell. Of a position and its mirror image the book holds the one with the smaller `all`, or
//! failing that the smaller `mover`. Scores are for the side to move.
//!
//! # Plain sections
//!
//! A plain section is a 4-byte count, that many keys in ascending order, and then the scores of each key
//! in turn. A key takes `width * (height + 1)` bits, rounded up to whole bytes. A score is a signed byte,
//! and -128 is no score. Nothing is hashed, so no position can be taken for another.
//!
//! | Section | Key | Scores for each key | Index among them |
//! |---|---|---|---|
//! | Full ply of `n` discs | `all` | `C(n, n / 2)` | The sum of `C(i, k)` over the mover's discs, where a disc is the `k`th of `mover`, from 1, and the `i`th of `all`, from 0, lowest bit first |
//! | Deeper | `all + mover` | 1 | 0 |
//!
//! `C` is the binomial coefficient, and `n / 2` is rounded down.
//!
//! # Coded sections
//!
//! A coded ply stores no keys. It answers for every position that some order of moves reaches, and a
//! reader must check that first. These positions have nothing stored:
//!
//! - The mover wins at once, or every move loses at once.
//! - Just one move does not lose at once, and it fills the board or leads into a full ply of the book.
//!
//! Each other score has a Huffman code. The section is 63 trees, one for each context, then a 4-byte
//! length, and a ribbon of that many bytes with the bits of the codes.
//!
//! **Context.** It is `9 * (lead + 3) + 3 * own + other`. `own` and `other` count the empty cells that
//! would complete a line for the mover and for its opponent, up to 2. `lead` is the mover's discs less
//! the opponent's, from -3 to 3, in the middle three columns, or the middle two of an even width.
//!
//! **Tree.** It has `1 + 4 * highest` bytes, where `highest` is the board's highest score. The first byte
//! refers to the root. Node `n` has the bytes `2n + 1` and `2n + 2`, which refer to its children for a 0
//! and for a 1. A byte under 128 refers to a later node, and any other is a leaf: the score plus 192.
//!
//! **Ribbon** (Dillinger and Walzer, 2021). `mix` is the finalizer of SplitMix64, and `low` and `high` are
//! the 64-bit halves of `all + mover`. Bit `d` of a position's code, from 0, is found so:
//!
//! ```text
//! hash   = mix(mix(mix(low) xor high) + d)
//! start  = (mix(hash) * (length - 15)) >> 64
//! picked = mix(not hash) << 64 | mix(hash rotated by 32)
//! bit    = the parity of (picked and the 16 bytes at start)
//! ```
//!
//! The writer solves these equations for all positions together, so each one holds exactly. A ribbon
//! has at least 16 bytes, and at least one for every 128 colourings of the ply's shapes.

mod coded;
mod huffman;
mod index;
mod layout;
mod ribbon;
mod section;

pub use index::{canonical, from_discs};
pub use layout::{Layout, blank, deeper_entry_bytes};
pub use section::{decode_score, encode_score};
