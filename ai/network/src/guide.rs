//! The network that guides the exact search: which move settles a question in the fewest nodes.
//!
//! It has the first three layers of the evaluation, with weights of its own and biases that depend on the
//! question. Then a dense layer looks at each column again, beside the whole board.
//! `trainer/guide.py` has the same in floating point.

use std::{fmt, sync::LazyLock};

use bytemuck::{Pod, Zeroable};
use connect4_rules::{Cells, Position, Size};

use crate::{
    NetworkError,
    features::{Features, MAX_WIDTH},
    lanes::{Job, Lanes, run_fastest},
    layers::{ColumnState, activate, bits, dense, look_at_columns, multiply, scan_columns},
    weights::{Chunk, Dense, Source, Table, read},
};

const MAGIC: &[u8; 12] = b"\x89C4COSTNET\r\n";
const PHASES: usize = 4;
const HORIZONS: usize = 20;
const SLACKS: usize = 12;

#[derive(Clone, Copy, Pod, Zeroable)]
#[repr(C, align(32))]
struct Weights {
    features: Table,
    /// Each adds to the biases of `column`, and then of `board`.
    horizons: [[[Chunk; 8]; HORIZONS]; PHASES],
    slacks: [[[Chunk; 8]; SLACKS]; PHASES],
    /// One for when the other side is to move, and one for the last side.
    column: [Dense<64, 4>; 2],
    board: Dense<128, 4>,
    query: Dense<64, 2>,
    /// One for when the mover needs no win, and one for when it does.
    moves: [[[Chunk; 2]; 64]; 2],
    /// Its first three outputs are those of a [`Forecast`] for one move.
    head: Dense<32, 1>,
}

/// The weights of the exact search's guide, for lines of four. Clones share them.
#[derive(Clone)]
pub struct CostNetwork(Source<Weights>);

impl CostNetwork {
    /// The one that comes with the crate.
    pub fn standard() -> CostNetwork {
        static WEIGHTS: LazyLock<Box<Weights>> =
            LazyLock::new(|| read(MAGIC, include_bytes!("../guide.network")).expect("it is whole"));
        CostNetwork(Source::Standard(&WEIGHTS))
    }

    /// The network in the bytes of a file that the trainer wrote.
    ///
    /// # Errors
    /// If they are not a whole network of this kind and version.
    pub fn from_bytes(bytes: &[u8]) -> Result<CostNetwork, NetworkError> {
        Ok(CostNetwork(Source::Read(read::<Weights>(MAGIC, bytes)?.into())))
    }
}

impl fmt::Debug for CostNetwork {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("CostNetwork").finish_non_exhaustive()
    }
}

/// What the network is told of a question, apart from the discs.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Context {
    /// Whether the mover gets the last cell, plus twice whether it needs a win.
    pub phase: usize,
    /// Half of the plies to the horizon.
    pub horizon: usize,
    /// Half of the cells that are still empty at the horizon.
    pub slack: usize,
}

impl Context {
    /// The context of a position with so many empty cells, and plies to its horizon.
    pub fn new(empties: usize, horizon: usize) -> Context {
        Context {
            phase: empties % 2 + 2 * (horizon % 2),
            horizon: (horizon / 2).min(HORIZONS - 1),
            slack: (empties.saturating_sub(horizon) / 2).min(SLACKS - 1),
        }
    }
}

/// What a search is expected to find. All numbers are in [`Forecast::UNITS`].
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Forecast {
    /// For each column, half the logit that it gets the mover what it needs most cheaply, beyond what the search's rank says.
    pub promise: [i16; MAX_WIDTH],
    /// For each column, half the natural logarithm of the nodes that its search takes, less 2.
    pub size: [i16; MAX_WIDTH],
    /// For each column, half the log odds that it gets that at all.
    pub success: [i16; MAX_WIDTH],
}

impl Forecast {
    /// The units in 1.
    pub const UNITS: i32 = 2048;
}

/// A [`CostNetwork`] at work on one board. It is quickest if each position is like the one before.
#[derive(Clone, Debug)]
pub struct Forecaster {
    network: CostNetwork,
    features: Features,
    states: Vec<ColumnState>,
    stale: u32,
}

impl Forecaster {
    /// A forecaster for boards of `size`.
    pub fn new(network: CostNetwork, size: Size) -> Forecaster {
        let (features, width) = (Features::new(&Position::new(size)), size.width());
        let states = vec![ColumnState::default(); width + 2];
        Forecaster { network, features, states, stale: (1 << width) - 1 }
    }

    /// The forecast for a search of the position with these discs, to a horizon of so many plies.
    pub fn forecast(&mut self, mover: Cells, opponent: Cells, horizon: usize) -> Forecast {
        let context = Context::new(mover.size().area() - (mover | opponent).len(), horizon);
        let [last, other] =
            if context.phase % 2 == 1 { [mover, opponent] } else { [opponent, mover] };
        self.stale |= self.features.jump(last, other);
        run_fastest(Forward { forecaster: self, context })
    }
}

struct Forward<'a> {
    forecaster: &'a mut Forecaster,
    context: Context,
}

impl Job for Forward<'_> {
    type Output = Forecast;

    #[inline(always)]
    fn run<L: Lanes>(self) -> Forecast {
        let Forecaster { network, features, states, stale } = self.forecaster;
        let weights: &Weights = &network.0;
        let (Context { phase, horizon, slack }, open) = (self.context, features.open_columns());
        scan_columns::<L>(&weights.features, features, states, std::mem::take(stale));

        let layers = [&weights.column[phase % 2].biases, &weights.board.biases];
        let mut biases = [[L::splat(0); 4]; 2];
        for i in 0..8 {
            let question = L::load(&weights.horizons[phase][horizon][i])
                .add(L::load(&weights.slacks[phase][slack][i]));
            biases[i / 4][i % 4] = question.add(L::load(&layers[i / 4][i % 4]));
        }
        let mut columns = [[L::splat(0); 4]; MAX_WIDTH];
        let pooled = look_at_columns(
            &weights.column[phase % 2].weights,
            biases[0],
            states,
            open,
            &mut columns,
        );
        let board = activate(multiply(&weights.board.weights, biases[1], &pooled));
        let query = dense::<L, _, _>(&weights.query, &board);

        let mut forecast = Forecast { promise: [0; _], size: [0; _], success: [0; _] };
        for column in bits(open) {
            let [a, b, c, d] = columns[column];
            let inputs = [a.store(), b.store(), c.store(), d.store()];
            let hidden = activate(multiply(&weights.moves[phase / 2], query, &inputs));
            let outputs = dense::<L, _, _>(&weights.head, &hidden)[0].store();
            [forecast.promise[column], forecast.size[column], forecast.success[column], ..] =
                outputs;
        }
        forecast
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::lanes::Portable;

    #[test]
    fn jumping_between_positions_gives_what_a_fresh_look_does_on_any_lanes() {
        let mut rng = fastrand::Rng::with_seed(1);
        for size in ["7x6", "13x4", "4x31", "25x4", "11x10"] {
            let size: Size = size.parse().unwrap();
            let new = || Forecaster::new(CostNetwork::standard(), size);
            let (mut forecaster, mut line) = (new(), vec![Position::new(size)]);
            for _ in 0..200 {
                line.truncate(rng.usize(1..=line.len()).max(line.len().saturating_sub(8)));
                for _ in 0..rng.usize(..12) {
                    let last = *line.last().unwrap();
                    line.extend(rng.choice(last.legal_moves()).and_then(|it| last.after(it).ok()));
                }
                let (position, horizon) = (line.last().unwrap(), rng.usize(..60));
                let mut fresh = Forecaster { features: Features::new(position), ..new() };
                let context = Context::new(size.area() - position.move_count(), horizon);
                let expected = Forward { forecaster: &mut fresh, context }.run::<Portable>();
                let (mover, opponent) = (position.mover_discs(), position.opponent_discs());
                assert_eq!(forecaster.forecast(mover, opponent, horizon), expected, "{position}");
            }
        }
    }
}
