use std::ops::Neg;

use crate::features::MAX_WIDTH;

/// The expected points are held so far from 0 and 1, so that their odds are finite.
const LEAST_POINTS: f32 = 1e-4;

/// The estimated chances of a win, a draw and a loss. They prove nothing, even at 0 or 1.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Chances {
    /// The chance of a win.
    pub win: f32,
    /// The chance of a draw.
    pub draw: f32,
    /// The chance of a loss.
    pub loss: f32,
}

// `libm` gives the same bits on every processor, which the standard library does not promise.
impl Chances {
    /// The chances in proportion to the exponentials of these logits.
    pub fn from_logits(logits: [f32; 3]) -> Chances {
        let [win, draw, loss] = logits.map(libm::expf);
        let total = win + draw + loss;
        Chances { win: win / total, draw: draw / total, loss: loss / total }
    }

    /// The chances without a draw that have these [`log_odds`](Chances::log_odds).
    pub fn from_log_odds(log_odds: f32) -> Chances {
        let win = 1.0 / (1.0 + libm::expf(-log_odds));
        Chances { win, draw: 0.0, loss: 1.0 - win }
    }

    /// The chances that have these [`points`](Chances::points), and this chance of a `draw`.
    pub fn from_points(points: f32, draw: f32) -> Chances {
        let [win, loss] = [points, 1.0 - points].map(|points| (points - draw / 2.0).max(0.0));
        Chances { win, draw, loss }
    }

    /// The expected points, from 0 to 1, of which a draw gives half.
    pub fn points(self) -> f32 {
        self.win + self.draw / 2.0
    }

    /// The logarithm of the expected points over those of the other side.
    pub fn log_odds(self) -> f32 {
        let points = self.points().clamp(LEAST_POINTS, 1.0 - LEAST_POINTS);
        libm::logf(points / (1.0 - points))
    }
}

/// The chances of the other side.
impl Neg for Chances {
    type Output = Chances;

    fn neg(self) -> Chances {
        Chances { win: self.loss, draw: self.draw, loss: self.win }
    }
}

/// What the network makes of a position.
#[derive(Clone, Debug, PartialEq)]
pub struct Prediction {
    /// For the side to move.
    pub chances: Chances,
    /// For each column, the logarithm of the chance that it is the best move, give or take a constant.
    pub logits: [f32; MAX_WIDTH],
}
