//! What the search has found out about a position or a move, in 32 bits.

use std::{
    ops::Neg,
    sync::atomic::{AtomicU32, Ordering::Relaxed},
};

use connect4_solver::Verdict;

const POINT: f32 = u16::MAX as f32;
const CERTAIN_DRAW: f32 = u8::MAX as f32;

/// Its chances for one side, and its outcome if that is proved.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Finding {
    points: u16,
    draw: u8,
    /// 0 is kept for the lack of a finding, 1 is an estimate, and 2 to 4 are the verdicts.
    kind: u8,
}

impl Finding {
    /// An estimate of the `points`, and of the chance of a `draw`.
    pub fn estimated(points: f32, draw: f32) -> Finding {
        let (points, draw) = (points * POINT + 0.5, draw * CERTAIN_DRAW + 0.5);
        Finding { points: points as u16, draw: draw as u8, kind: 1 }
    }

    pub fn proved(verdict: Verdict) -> Finding {
        let (points, draw) = (f32::from(verdict.value() + 1) / 2.0, verdict == Verdict::Draw);
        Finding { kind: (3 + verdict.value()) as u8, ..Finding::estimated(points, draw.into()) }
    }

    pub fn points(self) -> f32 {
        f32::from(self.points) * (1.0 / POINT)
    }

    pub fn draw(self) -> f32 {
        f32::from(self.draw) * (1.0 / CERTAIN_DRAW)
    }

    pub const fn proof(self) -> Option<Verdict> {
        match self.kind {
            2 => Some(Verdict::Loss),
            3 => Some(Verdict::Draw),
            4 => Some(Verdict::Win),
            _ => None,
        }
    }
}

/// The same for the other side.
impl Neg for Finding {
    type Output = Finding;

    fn neg(self) -> Finding {
        let kind = if self.kind > 1 { 6 - self.kind } else { self.kind };
        Finding { points: u16::MAX - self.points, kind, ..self }
    }
}

/// A place for a [`Finding`] that threads share. It is written whole, so any proof in it is true.
#[derive(Debug, Default)]
pub struct SharedFinding(AtomicU32);

impl SharedFinding {
    pub fn get(&self) -> Option<Finding> {
        let [low, high, draw, kind] = self.0.load(Relaxed).to_le_bytes();
        (kind > 0).then_some(Finding { points: u16::from_le_bytes([low, high]), draw, kind })
    }

    pub fn set(&self, finding: Option<Finding>) {
        let bits = finding.map_or(0, |Finding { points, draw, kind }| {
            u32::from(points) | u32::from(draw) << 16 | u32::from(kind) << 24
        });
        self.0.store(bits, Relaxed);
    }

    pub fn proof(&self) -> Option<Verdict> {
        self.get()?.proof()
    }
}
