//! Games that a search plays against itself.

use connect4_rules::{Game, Position, Size};
use fastrand::Rng;

use crate::{Network, Puct, network::Cache, tree::Tree};

/// How the games of a network against itself are played.
#[derive(Clone, Debug, PartialEq)]
pub struct SelfPlay {
    /// The board.
    pub size: Size,
    /// The search for each move.
    pub puct: Puct,
    /// The share of the priors at the root that is Dirichlet noise, from 0 to 1.
    pub noise: f32,
    /// So many moves are drawn by their share of the visits. After them the most visited is played.
    pub sampled_plies: usize,
    /// The same seed and network give the same games, with any size of batch.
    pub seed: u64,
}

/// A finished game, with what the search made of each position.
#[derive(Clone, Debug, PartialEq)]
pub struct Record {
    /// The game.
    pub game: Game,
    /// For each move, each column's share of the visits.
    pub policies: Vec<f32>,
    /// For each move, the search's value for the side that made it.
    pub values: Vec<f32>,
}

/// A game in progress.
struct Table {
    number: usize,
    record: Record,
    tree: Tree,
    rng: Rng,
}

impl SelfPlay {
    /// AlphaZero's noise, and moves drawn until a third of the board is full.
    pub fn new(size: Size, seed: u64) -> SelfPlay {
        SelfPlay { size, puct: Puct::default(), noise: 0.25, sampled_plies: size.area() / 3, seed }
    }

    /// Plays so many `games`.
    ///
    /// # Errors
    /// The first error of `network`.
    pub fn play<E>(&self, games: usize, network: &mut impl Network<E>) -> Result<Vec<Record>, E> {
        let mut seeds = Rng::with_seed(self.seed);
        let mut waiting = (0..games).map(|number| Table {
            number,
            record: Record { game: Game::new(self.size), policies: Vec::new(), values: Vec::new() },
            tree: Tree::new(Position::new(self.size)),
            rng: seeds.fork(),
        });
        let (mut cache, mut tables, mut finished) = (Cache::default(), Vec::new(), Vec::new());
        while finished.len() < games {
            tables.extend(waiting.by_ref().take(self.puct.batch_size.max(1) - tables.len()));
            let ended = tables.extract_if(.., |table| self.advance(table, &mut cache));
            finished.extend(ended.map(|table| (table.number, table.record)));
            cache.fetch(network)?;
        }
        finished.sort_by_key(|&(number, _)| number);
        Ok(finished.into_iter().map(|(_, record)| record).collect())
    }

    /// Plays on until the game ends, which it returns true for, or the network is needed.
    fn advance(&self, Table { record, tree, rng, .. }: &mut Table, cache: &mut Cache) -> bool {
        while tree.advance(&self.puct, cache, self.noise, rng) {
            let shares = tree.shares();
            let is_sampled = record.game.moves().len() < self.sampled_plies;
            let mut rest = if is_sampled { rng.f32() } else { 0.0 };
            let drawn = shares.iter().find(|(_, share)| {
                rest -= share;
                rest < 0.0
            });
            record.policies.extend(tree.policy());
            record.values.push(tree.value());
            record.game.play(drawn.unwrap_or(&shares[0]).0).expect("the tree has only legal moves");
            match record.game.position() {
                Some(position) => *tree = Tree::new(position),
                None => return true,
            }
        }
        false
    }
}
