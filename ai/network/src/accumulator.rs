//! The network as it follows a search.

use connect4_rules::{Column, Position};

use crate::{
    Chances, Network, Prediction,
    features::{Features, Sight, is_last_to_move},
    lanes::run_fastest,
    layers::{ColumnState, Forward, Logits, MOVE_UNITS, OUTCOME_UNITS},
};

/// A [`Network`] with the sums of the position that a search has reached.
///
/// A move changes the features of a few cells. Only the columns near it are scanned again, and only
/// when a position is asked about. It is for lines of four.
#[derive(Clone, Debug)]
pub struct Accumulator {
    network: Network,
    features: Features,
    /// The states of the columns and their two margins, for the root and after each move.
    states: Vec<ColumnState>,
    /// Each move, and the stale columns from before it.
    moves: Vec<(Column, u32)>,
    /// A bit for each column whose latest state is out of date.
    stale: u32,
    width: usize,
}

impl Accumulator {
    /// An accumulator at `root`.
    pub fn new(network: Network, root: &Position) -> Accumulator {
        Accumulator::with_sight(network, root, Sight::FULL)
    }

    /// An accumulator at `root` that is shown only a part of the board.
    pub fn with_sight(network: Network, root: &Position, sight: Sight) -> Accumulator {
        let (width, features) = (root.size().width(), Features::with_sight(root, sight));
        let states = vec![ColumnState::default(); width + 2];
        Accumulator { network, features, states, moves: Vec::new(), stale: (1 << width) - 1, width }
    }

    fn forward(&mut self, position: &Position) -> Forward<'_> {
        let start = self.states.len() - (self.width + 2);
        Forward {
            weights: self.network.weights(),
            features: &self.features,
            states: &mut self.states[start..],
            stale: std::mem::take(&mut self.stale),
            open: position.legal_moves().map(|column| 1 << column.index()).sum(),
            is_last_to_move: is_last_to_move(position),
        }
    }

    /// Begins again at `root`.
    pub fn reset(&mut self, root: &Position) {
        *self = Accumulator::with_sight(self.network.clone(), root, self.features.sight);
    }

    /// Follows the legal move `column` from `position`, which it has reached.
    pub fn make(&mut self, position: &Position, column: Column) {
        self.features.add(column, is_last_to_move(position));
        self.states.extend_from_within(self.states.len() - (self.width + 2)..);
        self.moves.push((column, self.stale));
        let near = self.features.neighbors(column.index());
        self.stale |= (1 << near.end) - (1 << near.start);
    }

    /// Takes back the latest move, if there is one.
    pub fn unmake(&mut self) {
        let Some((column, stale)) = self.moves.pop() else { return };
        self.features.remove(column);
        self.states.truncate(self.states.len() - (self.width + 2));
        self.stale = stale;
    }

    /// What the network makes of `position`, which it has reached.
    pub fn predict(&mut self, position: &Position) -> Prediction {
        let Logits { outcomes, moves } = run_fastest(self.forward(position));
        Prediction {
            chances: Chances::from_logits(outcomes.map(|logit| f32::from(logit) / OUTCOME_UNITS)),
            logits: moves.map(|logit| logit as f32 / MOVE_UNITS),
        }
    }
}

#[cfg(test)]
mod tests {
    use connect4_rules::Game;

    use super::*;
    use crate::lanes::{Job, Portable};

    /// A walk of random moves and takebacks, on boards of every extreme.
    fn walk(mut check: impl FnMut(&mut Accumulator, &Position)) {
        let mut rng = fastrand::Rng::with_seed(1);
        for size in ["7x6", "9x9", "4x4", "25x4", "4x31", "11x10", "16x7"] {
            let mut line = vec![Position::new(size.parse().unwrap())];
            let mut accumulator = Accumulator::new(Network::standard(), &line[0]);
            for _ in 0..600 {
                let position = *line.last().unwrap();
                let column = rng.choice(position.legal_moves()).filter(|_| rng.u8(..4) > 0);
                match column.and_then(|column| Some((column, position.after(column).ok()?))) {
                    Some((column, next)) => {
                        accumulator.make(&position, column);
                        line.push(next);
                    }
                    None => {
                        accumulator.unmake();
                        line.truncate(line.len().max(2) - 1);
                    }
                }
                if rng.bool() {
                    check(&mut accumulator, line.last().unwrap());
                }
            }
        }
    }

    fn fresh(position: &Position) -> Accumulator {
        Accumulator::new(Network::standard(), position)
    }

    #[test]
    fn following_the_moves_gives_what_a_fresh_look_does_on_any_lanes() {
        walk(|accumulator, position| {
            let expected = fresh(position).forward(position).run::<Portable>();
            assert_eq!(run_fastest(accumulator.forward(position)), expected, "{position}");
        });
    }

    #[test]
    fn a_mirror_image_gets_the_same_prediction() {
        walk(|accumulator, position| {
            let (mirror, width) = (position.mirrored(), position.size().width());
            let mut expected = fresh(&mirror).predict(&mirror);
            expected.logits[..width].reverse();
            assert_eq!(accumulator.predict(position), expected, "{position}");
        });
    }

    /// The trainer writes the lines: a one-line grid, and the expected points that it finds in floating point.
    #[test]
    fn the_integers_agree_with_the_trainer() {
        let errors = include_str!("../standard.predictions").lines().map(|line| {
            let (grid, points) = line.split_once(' ').unwrap();
            let game = Game::from_grid(grid, None).unwrap();
            let position = game.position().unwrap();
            (fresh(&position).predict(&position).chances.points() - points.parse::<f32>().unwrap())
                .abs()
        });
        let errors: Vec<_> = errors.collect();
        assert!(errors.len() >= 30 && errors.iter().all(|&error| error < 0.1), "{errors:?}");
        assert!(errors.iter().sum::<f32>() < 0.02 * errors.len() as f32, "{errors:?}");
    }
}
