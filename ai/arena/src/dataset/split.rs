//! Parts of a data set that keep apart.

use connect4_rules::Position;
use fastrand::Rng;
use rustc_hash::FxHashMap;

use super::neighbours::{children, key};

/// A family joins a held-out part only if it is no more than one in so many of its rows, as its
/// positions are much alike.
const LEAST_FAMILIES: usize = 20;

/// A train part and the parts that are held out, with each parent in the part of its children.
///
/// Positions that are linked by single moves, even mirrored, are a family. The earliest positions all
/// make one, which goes to the train part. Only if that has no room for a family is it cut.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Split {
    /// The indices of the positions in each part, in a random order. The train part is first.
    pub parts: Vec<Vec<usize>>,
    /// Whether each position has a parent or a child in another part.
    pub has_neighbour_elsewhere: Vec<bool>,
}

impl Split {
    /// Holds out a part for each of `fractions`, of distinct `positions` on one board.
    pub fn new(positions: &[Position], fractions: &[f64], seed: u64) -> Split {
        let neighbours = neighbours(positions);
        let mut rng = Rng::with_seed(seed).fork();
        let mut families = families(&neighbours);
        // The keys are not `usize`, whose draws differ between 32-bit and 64-bit machines.
        families.sort_by_cached_key(|_| rng.u64(..));

        let mut parts = vec![Vec::new()];
        for fraction in fractions {
            let (wanted, mut part) =
                ((positions.len() as f64 * fraction).round() as usize, Vec::new());
            for largest in [wanted.div_ceil(LEAST_FAMILIES), wanted] {
                for family in &mut families {
                    if family.len() <= largest.min(wanted - part.len()) {
                        part.append(family);
                    }
                }
            }
            for family in &mut families {
                part.extend(family.drain(..family.len().min(wanted - part.len())));
            }
            parts.push(part);
        }
        parts[0] = families.concat();

        let mut homes = vec![0; positions.len()];
        for (home, part) in parts.iter_mut().enumerate() {
            part.sort_by_cached_key(|_| rng.u64(..));
            part.iter().for_each(|&index| homes[index] = home);
        }
        let is_apart = |(own, &home): (&Vec<usize>, _)| own.iter().any(|&it| homes[it] != home);
        Split {
            parts,
            has_neighbour_elsewhere: neighbours.iter().zip(&homes).map(is_apart).collect(),
        }
    }
}

/// The indices of each position's parents and children.
fn neighbours(positions: &[Position]) -> Vec<Vec<usize>> {
    let indices: FxHashMap<_, _> = positions.iter().map(key).zip(0..).collect();
    let mut neighbours = vec![Vec::new(); positions.len()];
    for (parent, position) in positions.iter().enumerate() {
        for &child in children(position).filter_map(|key| indices.get(&key)) {
            neighbours[parent].push(child);
            neighbours[child].push(parent);
        }
    }
    neighbours
}

/// The connected components, each in breadth-first order, so that a cut leaves neighbours together.
fn families(neighbours: &[Vec<usize>]) -> Vec<Vec<usize>> {
    let mut is_placed = vec![false; neighbours.len()];
    let mut place = |index: usize| !std::mem::replace(&mut is_placed[index], true);
    let mut families = Vec::new();
    for first in 0..neighbours.len() {
        if place(first) {
            let (mut family, mut next) = (vec![first], 0);
            while let Some(&member) = family.get(next) {
                family.extend(neighbours[member].iter().filter(|&&it| place(it)));
                next += 1;
            }
            families.push(family);
        }
    }
    families
}
