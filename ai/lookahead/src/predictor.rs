//! Evaluators that also rank the moves.

use connect4_network::{Accumulator, Chances, Prediction};
use connect4_rules::{Column, Position};

use crate::{Evaluator, Heuristic, value::Value};

/// The [`Heuristic`] value at which the odds are e to 1. It is a guess, and not a calibration.
const HEURISTIC_UNIT: f32 = 150.0;

/// An [`Evaluator`] that gives chances and ranks the moves, and so can guide a
/// [`BestFirst`](crate::BestFirst) search.
pub trait Predictor: Evaluator {
    /// What it makes of `position`, to which the moves so far have led.
    fn predict(&mut self, position: &Position) -> Prediction;
}

impl Evaluator for Accumulator {
    fn evaluate(&mut self, position: &Position) -> Value {
        (HEURISTIC_UNIT * Accumulator::predict(self, position).chances.log_odds()) as Value
    }

    fn begin(&mut self, root: &Position) {
        self.reset(root);
    }

    fn make(&mut self, position: &Position, column: Column) {
        Accumulator::make(self, position, column);
    }

    fn unmake(&mut self) {
        Accumulator::unmake(self);
    }
}

impl Predictor for Accumulator {
    fn predict(&mut self, position: &Position) -> Prediction {
        Accumulator::predict(self, position)
    }
}

/// It prefers moves that make threats, and then those near the centre.
impl Predictor for Heuristic {
    fn predict(&mut self, position: &Position) -> Prediction {
        let chances = Chances::from_log_odds(f32::from(self.evaluate(position)) / HEURISTIC_UNIT);
        let mut prediction = Prediction { chances, logits: [0.0; _] };
        for (rank, column) in position.size().columns_from_center().enumerate() {
            let threats = position.move_score(column).unwrap_or(0) as f32;
            prediction.logits[column.index()] = threats - rank as f32 / 8.0;
        }
        prediction
    }
}
