//! Huffman trees of scores, as bytes that are walked in place.
//!
//! The first byte refers to the root. Node `n` has the next bytes `2n + 1` and `2n + 2`, which refer
//! to its children for a 0 and for a 1. A byte under 128 refers to a later node, and any other is
//! the leaf of a score.

use std::{
    cmp::Reverse,
    collections::{BTreeMap, BinaryHeap},
};

const FIRST_LEAF: u8 = 128;
const LEAF_OF_DRAW: u8 = 192;

/// The bytes of a tree with room for every score from `-highest` to `highest`.
pub const fn tree_bytes(highest: i8) -> usize {
    1 + 4 * highest as usize
}

/// The tree of `len` bytes for scores that occur so often.
pub fn build(counts: &BTreeMap<i8, u64>, len: usize) -> Vec<u8> {
    let leaf = |score: i8| LEAF_OF_DRAW.wrapping_add_signed(score);
    let mut rarest: BinaryHeap<_> =
        counts.iter().map(|(&score, &count)| Reverse((count, leaf(score)))).collect();
    let mut tree = vec![LEAF_OF_DRAW; len];
    // Nodes are numbered backwards, so that children come after their parents.
    for node in (0..counts.len().saturating_sub(1)).rev() {
        let [Reverse(zero), Reverse(one)] =
            [(); 2].map(|()| rarest.pop().expect("two trees are left"));
        tree[2 * node + 1..][..2].copy_from_slice(&[zero.1, one.1]);
        rarest.push(Reverse((zero.0 + one.0, node as u8)));
    }
    tree[0] = rarest.pop().map_or(LEAF_OF_DRAW, |Reverse((_, root))| root);
    tree
}

/// The bits that lead to each score.
pub fn codes(tree: &[u8]) -> BTreeMap<i8, Vec<bool>> {
    let (mut codes, mut paths) = (BTreeMap::new(), vec![(tree[0], Vec::new())]);
    while let Some((byte, path)) = paths.pop() {
        match score_of(byte) {
            Some(score) => _ = codes.insert(score, path),
            None => paths.extend(
                [false, true].map(|bit| (child(tree, byte, bit), [&path[..], &[bit]].concat())),
            ),
        }
    }
    codes
}

/// The score that the bits lead to. `bit` is asked for the first, the second and so on.
pub fn decode(tree: &[u8], bit: impl Fn(u64) -> bool) -> i8 {
    let (mut byte, mut depth) = (tree[0], 0);
    loop {
        match score_of(byte) {
            Some(score) => return score,
            None => (byte, depth) = (child(tree, byte, bit(depth)), depth + 1),
        }
    }
}

/// Whether every walk stays within the tree, and ends at a score no further from 0 than `highest`.
pub fn is_sound(tree: &[u8], highest: i8) -> bool {
    tree.iter().enumerate().all(|(place, &byte)| match score_of(byte) {
        Some(score) => score.abs() <= highest,
        None => (place.div_ceil(2)..tree.len() / 2).contains(&usize::from(byte)),
    })
}

fn child(tree: &[u8], node: u8, bit: bool) -> u8 {
    tree[2 * usize::from(node) + 1 + usize::from(bit)]
}

fn score_of(byte: u8) -> Option<i8> {
    (byte >= FIRST_LEAF).then_some(byte.wrapping_sub(LEAF_OF_DRAW).cast_signed())
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn each_code_leads_to_its_score_and_common_scores_have_short_ones() {
        let counts = BTreeMap::from([(-2, 1), (-1, 1), (0, 40), (1, 10), (2, 5)]);
        let tree = build(&counts, tree_bytes(2));
        assert!(is_sound(&tree, 2) && !is_sound(&tree, 1));
        let codes = codes(&tree);
        assert_eq!(codes.values().map(Vec::len).collect::<Vec<_>>(), [4, 4, 1, 2, 3]);
        for (score, code) in codes {
            assert_eq!(decode(&tree, |depth| code[depth as usize]), score);
        }
    }

    #[test]
    fn a_tree_with_a_loop_or_a_missing_node_is_unsound() {
        assert!(is_sound(&[0, 192, 193], 1));
        assert!(!is_sound(&[0, 0, 193], 1));
        assert!(!is_sound(&[0, 1, 193], 1));
    }
}
