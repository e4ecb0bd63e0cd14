//! Transposition keys that leave out whatever no longer matters, so that more positions share one.
//!
//! The rest of a game depends only on the column heights, each side's threats, and the lines that
//! each side can still complete. A line through one of its side's own threats adds nothing: filling
//! that cell wins anyway. So a disc on none of the remaining lines is *dead*: it only blocks,
//! whatever its colour, and is left out. The lines can be read back from the key, which is why
//! equal keys have equal scores.

use std::hint::select_unpredictable;

use crate::{geometry::Geometry, lines, node::Node, word::Word};

/// For each side, its threats and the cells of the lines that it can still complete.
#[derive(Clone, Copy, Debug)]
pub struct Live<W> {
    pub mover: W,
    pub opponent: W,
}

impl<W: Word> Live<W> {
    #[inline(always)]
    pub fn new<G: Geometry<Word = W>>(geometry: &G, node: &Node<W>) -> Live<W> {
        let reachable = node.reachable(geometry);
        let (ours, theirs) = (node.mover_threats & reachable, node.opponent_threats & reachable);
        let usable = [node.mover | reachable & !ours, node.opponent | reachable & !theirs];
        let [mover, opponent] = lines::covered(geometry, usable);
        Live { mover: mover | ours, opponent: opponent | theirs }
    }
}

/// Each side's live discs and threats, and in both words the bit above each column's discs. A quiet
/// node has no threat on that bit, and no disc is in both words. So that bit is the lowest of its
/// column that both words have: discs lie under it, and threats above.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Key<W> {
    pub mover: W,
    pub opponent: W,
}

impl<W: Word> Key<W> {
    #[inline(always)]
    pub fn new<G: Geometry<Word = W>>(geometry: &G, node: &Node<W>, live: &Live<W>) -> Key<W> {
        let tops = node.tops(geometry);
        let mover = live.mover & (node.mover | node.mover_threats) | tops;
        let opponent = live.opponent & (node.opponent | node.opponent_threats) | tops;
        // Mirror images score alike, but late in a game a search seldom meets both.
        let is_late = node.empties * 3 < geometry.layout().size.area() as i32 * 2;
        if is_late && !G::MIRRORS_CHEAPLY {
            return Key { mover, opponent };
        }
        let image = Key { mover: geometry.mirror(mover), opponent: geometry.mirror(opponent) };
        let is_smaller =
            (image.mover < mover) | (image.mover == mover) & (image.opponent < opponent);
        Key {
            mover: select_unpredictable(is_smaller, image.mover, mover),
            opponent: select_unpredictable(is_smaller, image.opponent, opponent),
        }
    }

    /// Chooses a bucket. It never stands in for the key.
    #[inline(always)]
    pub fn hash(&self) -> u64 {
        let (a, b): (u128, u128) = (self.mover.into(), self.opponent.into());
        let high = ((a >> 64) as u64 ^ ((b >> 64) as u64).rotate_left(32))
            .wrapping_mul(0xD6E8_FEB8_6659_FD93);
        // WebAssembly has no wide multiplication.
        if cfg!(target_arch = "wasm32") {
            let a = (a as u64 ^ high).wrapping_mul(0x9E37_79B9_7F4A_7C15).rotate_left(32);
            return (a ^ b as u64).wrapping_mul(0xC2B2_AE3D_27D4_EB4F);
        }
        let product = u128::from(a as u64 ^ 0x9E37_79B9_7F4A_7C15)
            * u128::from(b as u64 ^ high ^ 0xC2B2_AE3D_27D4_EB4F);
        product as u64 ^ (product >> 64) as u64
    }
}
