use connect4_rules::Position;
use fastrand::Rng;

use crate::{Evaluation, Network, network::Cache, tree::Tree};

/// Monte Carlo tree search that a [`Network`] guides, as in AlphaZero.
#[derive(Clone, Debug, PartialEq)]
pub struct Puct {
    /// The walks down the tree for each move.
    pub simulations: u32,
    /// The weight of being likely and little tried, against outcomes from -1 to 1.
    pub exploration: f32,
    /// The most searches that run at once, and so the largest batch.
    pub batch_size: usize,
}

impl Default for Puct {
    fn default() -> Puct {
        Puct { simulations: 100, exploration: 1.5, batch_size: 512 }
    }
}

impl Puct {
    /// Searches `positions` of one board, none of them full. In place of logits, the answer has each
    /// column's share of the visits.
    ///
    /// # Errors
    /// The first error of `network`.
    pub fn search<E>(
        &self,
        positions: &[Position],
        network: &mut impl Network<E>,
    ) -> Result<Evaluation, E> {
        let (mut cache, mut found, mut rng) =
            (Cache::default(), Evaluation::default(), Rng::with_seed(0));
        for batch in positions.chunks(self.batch_size.max(1)) {
            let mut trees = Vec::from_iter(batch.iter().copied().map(Tree::new));
            loop {
                let ends =
                    trees.iter_mut().map(|tree| tree.advance(self, &mut cache, 0.0, &mut rng));
                if ends.filter(|&has_ended| has_ended).count() == batch.len() {
                    break;
                }
                cache.fetch(network)?;
            }
            found.logits.extend(trees.iter().flat_map(Tree::policy));
            found.values.extend(trees.iter().map(Tree::value));
        }
        Ok(found)
    }
}
