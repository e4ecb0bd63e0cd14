//! The network, and what it has already said.

use connect4_rules::Position;
use rustc_hash::FxHashMap;

/// What a network makes of a batch of positions, for the side to move in each.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Evaluation {
    /// A logit for each column of each position. Those of full columns are ignored.
    pub logits: Vec<f32>,
    /// The expected outcome of each position, from -1 to 1.
    pub values: Vec<f32>,
}

/// A function that evaluates positions of one board. An error of its own ends the search.
///
/// It must give the same for the same position, as it may be asked only once. The search panics if an
/// [`Evaluation`] is too short.
pub trait Network<E>: FnMut(&[Position]) -> Result<Evaluation, E> {}

impl<E, F: FnMut(&[Position]) -> Result<Evaluation, E>> Network<E> for F {}

/// The cache is emptied when it holds so many positions, which is about 70 MB on 7x6.
const MOST_POSITIONS: usize = 800_000;

/// Games share their openings, and a search much of the one before it, so most leaves are known.
#[derive(Debug, Default)]
pub(crate) struct Cache {
    /// The row of each position in `known`. The rows past its end are those of `wanted`.
    rows: FxHashMap<u128, usize>,
    known: Evaluation,
    wanted: Vec<Position>,
}

impl Cache {
    /// The logits and the value of `position`. If they are not known, they are after `fetch`.
    pub fn get(&mut self, position: &Position) -> Option<(&[f32], f32)> {
        let next = self.rows.len();
        let row = *self.rows.entry(position.key()).or_insert_with(|| {
            self.wanted.push(*position);
            next
        });
        let (&value, width) = (self.known.values.get(row)?, position.size().width());
        Some((&self.known.logits[row * width..][..width], value))
    }

    /// Asks `network` about the positions that were missed, if there are any.
    pub fn fetch<E>(&mut self, network: &mut impl Network<E>) -> Result<(), E> {
        let Some(first) = self.wanted.first() else { return Ok(()) };
        let (count, width) = (self.wanted.len(), first.size().width());
        let found = network(&self.wanted)?;
        if self.rows.len() > MOST_POSITIONS {
            self.rows = self.wanted.iter().map(Position::key).zip(0..).collect();
            self.known = Evaluation::default();
        }
        self.known.logits.extend(&found.logits[..count * width]);
        self.known.values.extend(&found.values[..count]);
        self.wanted.clear();
        Ok(())
    }
}
