//! The levels on the network. They err as people do: by not seeing a line, and not by a move at random.

use connect4_lookahead::{
    BestFirst, Evaluator, Lookahead, Predictor, Search, Wanted, value::Value,
};
use connect4_network::{Accumulator, Chances, Network, Prediction, Sight};
use connect4_rules::{Cells, Column, Position, Size};
use fastrand::Rng;

use crate::{Choice, Limits, StrategyError, Thinking};

/// How a level thinks.
#[derive(Clone, Copy, Debug)]
pub(super) struct Skill {
    /// The chance, in percent, that it looks for wins and blocks before a move.
    attention: u8,
    /// The chance, in percent, that it sees the diagonals of one direction at a move.
    diagonals: u8,
    /// How many empty cells of each column it sees.
    cells: usize,
    /// How far its judgement of a position or a move may be off, in the logarithm of the odds.
    noise: f32,
    /// Its search, up to 7x6 and on larger boards, where the highest level is further away. With none, it
    /// plays the move that looks most natural.
    nodes: [u64; 2],
}

/// From level 1. The highest has no row. They were tuned by matches, for even steps on 7x6 and on 9x8.
pub(super) const SKILLS: [Skill; 9] = [
    Skill { attention: 35, diagonals: 0, cells: 1, noise: 2.6, nodes: [0, 0] },
    Skill { attention: 72, diagonals: 0, cells: 1, noise: 2.3, nodes: [0, 0] },
    Skill { attention: 100, diagonals: 0, cells: 1, noise: 2.0, nodes: [0, 0] },
    Skill { attention: 100, diagonals: 10, cells: 2, noise: 1.9, nodes: [0, 0] },
    Skill { attention: 100, diagonals: 35, cells: 2, noise: 1.25, nodes: [0, 0] },
    Skill { attention: 100, diagonals: 80, cells: 3, noise: 0.9, nodes: [0, 0] },
    Skill { attention: 100, diagonals: 75, cells: 4, noise: 1.1, nodes: [6, 20] },
    Skill { attention: 100, diagonals: 90, cells: 6, noise: 0.6, nodes: [17, 90] },
    Skill { attention: 100, diagonals: 100, cells: 31, noise: 0.5, nodes: [110, 1500] },
];

/// How a careful level thinks once it has noticed that it is being copied.
const ALERT: Skill =
    Skill { attention: 100, diagonals: 100, cells: 31, noise: 0.3, nodes: [500, 1500] };
/// Fewer copied moves than this may be chance.
const LEAST_COPIES: usize = 4;

/// Whether the opponent has answered nearly every disc on top of it, or in the mirror column.
///
/// Such a trick takes no thought, and yet only a plan beats it. A person would see it and take care.
fn is_copied(position: &Position) -> bool {
    let (own, other) = (position.mover_discs(), position.opponent_discs());
    let size = position.size();
    let under = Cells::from_bits_truncate(size, other.bits() >> 1);
    let top =
        Cells::from_bits_truncate(size, Cells::bottom_row(size).bits() << (size.height() - 1));
    // A fight for the centre column looks the same, and is no trick.
    let discs = own & !Cells::column(size, Column::new(size.width() / 2));
    [under | top, other.mirrored()].into_iter().any(|answered| {
        let copies = (discs & answered).len();
        copies >= LEAST_COPIES && 5 * copies >= 4 * discs.len()
    })
}

impl Skill {
    pub(super) fn think(
        &self,
        network: Network,
        position: &Position,
        limits: &Limits,
        rng: &mut Rng,
    ) -> Result<Thinking<Choice>, StrategyError> {
        if self.attention == 100 && self.nodes != ALERT.nodes && is_copied(position) {
            return ALERT.think(network, position, limits, rng);
        }
        let diagonals = [(); 2].map(|()| rng.u8(..100) < self.diagonals);
        let sight = Sight { diagonals, cells: self.cells };
        let accumulator = Accumulator::with_sight(network, position, sight);
        let mut judge = Judge { accumulator, noise: self.noise, rng: rng.fork() };
        let is_attentive = rng.u8(..100) < self.attention;
        let nodes = self.nodes[usize::from(position.size().area() > Size::STANDARD.area())];
        if nodes == 0 {
            let columns = position.size().columns_from_center();
            let sensible =
                Lookahead::among(position, columns, 1).ok_or(StrategyError::GameOver)?.columns();
            let logits = judge.predict(position).logits;
            let by_logit = |a: &Column, b: &Column| logits[a.index()].total_cmp(&logits[b.index()]);
            let columns =
                position.legal_moves().filter(|it| !is_attentive || sensible.contains(it));
            let column = columns.max_by(by_logit).ok_or(StrategyError::GameOver)?;
            return Ok(Thinking::finished(Choice::new(column)));
        }
        let search =
            BestFirst::new(judge, position, Wanted::Best, 1).ok_or(StrategyError::GameOver)?;
        Ok(search.think(&limits.clone().at_most(nodes)))
    }
}

/// The network, with an error in each of its judgements.
#[derive(Clone)]
struct Judge {
    accumulator: Accumulator,
    noise: f32,
    rng: Rng,
}

impl Evaluator for Judge {
    fn evaluate(&mut self, position: &Position) -> Value {
        self.accumulator.evaluate(position)
    }

    fn begin(&mut self, root: &Position) {
        self.accumulator.begin(root);
    }

    fn make(&mut self, position: &Position, column: Column) {
        self.accumulator.make(position, column);
    }

    fn unmake(&mut self) {
        self.accumulator.unmake();
    }
}

impl Predictor for Judge {
    fn predict(&mut self, position: &Position) -> Prediction {
        let Prediction { chances, mut logits } = self.accumulator.predict(position);
        let noise = self.noise;
        let mut error =
            || noise * (f32::from(self.rng.u8(..)) - f32::from(self.rng.u8(..))) / 128.0;
        for column in position.size().columns() {
            logits[column.index()] += error() - habit(position, column) * (1.0 + noise);
        }
        Prediction { chances: Chances::from_log_odds(chances.log_odds() + error()), logits }
    }
}

/// How far `column` goes against the habit of opening near the centre, which fades over two rows of discs.
fn habit(position: &Position, column: Column) -> f32 {
    let width = position.size().width();
    let offset = (2 * column.index()).abs_diff(width - 1) as f32 / (width - 1) as f32;
    1.5 * offset * offset * (2 * width).saturating_sub(position.move_count()) as f32
        / (2 * width) as f32
}
