//! A match between two networks, which decides whether new weights replace the old.

use connect4_ai::{Choice, Limits, Match, Network, Position, Scoreboard, Strategy, StrategyError};
use connect4_arena::Sprt;
use connect4_lookahead::{BestFirst, Search, Wanted};
use connect4_network::Accumulator;
use itertools::Itertools;

const SIZES: [&str; 4] = ["8x8", "9x7", "9x8", "9x9"];
/// The test tells equal networks from those that differ by 30 Elo points.
const TEST: Sprt = Sprt { worse: 0.0, better: 30.0 };

/// The search alone, with no solver to make up for the network's faults.
struct Player(Network);

impl Strategy for Player {
    fn choose(&mut self, position: &Position, limits: &Limits) -> Result<Choice, StrategyError> {
        let accumulator = Accumulator::new(self.0.clone(), position);
        let search = BestFirst::new(accumulator, position, Wanted::Best, 1);
        Ok(search.ok_or(StrategyError::GameOver)?.think(limits).finish())
    }
}

/// Whether the first of `networks` is shown to be the stronger within so many `games`.
pub fn is_stronger(networks: [Network; 2], games: usize, nodes: u64) -> bool {
    let ([mut new, mut old], limits) = (networks.map(Player), Limits::none().with_nodes(nodes));
    let mut matches =
        SIZES.map(|size| Match::new(size.parse().expect("it is a size"), games, 1).pairings());
    let mut scoreboard = Scoreboard::default();
    for turn in 0..games / 2 {
        for pairing in matches[turn % SIZES.len()].by_ref().take(2).collect_vec() {
            scoreboard.add(&pairing, &pairing.play(&mut new, &mut old, &limits));
        }
        if TEST.decision(scoreboard.tally()).is_some() {
            break;
        }
    }
    let (tally, interval) = (scoreboard.tally(), scoreboard.tally().elo_interval());
    let (lower, upper) = interval.map_or((0.0, 0.0), |interval| interval.into_inner());
    println!("The new network {tally}: {lower:+.0} to {upper:+.0} Elo, at 95%");
    TEST.decision(tally) == Some(true)
}
