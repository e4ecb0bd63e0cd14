//! What the search has found out about a position or a move, in 32 bits.

use std::{
    ops::Neg,
    sync::atomic::{AtomicU32, Ordering::Relaxed},
};

use connect4_solver::Verdict;

const POINT: f32 = u16::MAX as f32;
const CERTAIN_DRAW: f32 = u8::MAX as f32;

/// The kinds of finding.
const NONE: u8 = 0;
const ESTIMATE: u8 = 1;
const LOSS: u8 = 2;
const DRAW: u8 = 3;
const WIN: u8 = 4;

/// Its chances for one side, and its outcome if that is proved.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Finding {
    points: u16,
    draw: u8,
    kind: u8,
}

impl Finding {
    /// An estimate of the `points`, and of the chance of a `draw`.
    pub fn estimated(points: f32, draw: f32) -> Finding {
        let (points, draw) = (points * POINT + 0.5, draw * CERTAIN_DRAW + 0.5);
        Finding { points: points as u16, draw: draw as u8, kind: ESTIMATE }
    }

    pub fn proved(verdict: Verdict) -> Finding {
        let (points, draw) = (f32::from(verdict.value() + 1) / 2.0, verdict == Verdict::Draw);
        Finding {
            kind: DRAW.wrapping_add_signed(verdict.value()),
            ..Finding::estimated(points, draw.into())
        }
    }

    pub fn points(self) -> f32 {
        f32::from(self.points) * (1.0 / POINT)
    }

    pub fn draw(self) -> f32 {
        f32::from(self.draw) * (1.0 / CERTAIN_DRAW)
    }

    pub const fn proof(self) -> Option<Verdict> {
        match self.kind {
            LOSS => Some(Verdict::Loss),
            DRAW => Some(Verdict::Draw),
            WIN => Some(Verdict::Win),
            _ => None,
        }
    }
}

/// Adds up the findings of a position's moves. It has no branches, which would be mispredicted.
#[derive(Default)]
pub struct Summary {
    points: u64,
    draw: u64,
    weight: u64,
    /// A bit for each kind among them.
    kinds: u8,
}

impl Summary {
    pub fn add(&mut self, finding: &SharedFinding, weight: u32) {
        let Finding { points, draw, kind } = finding.load();
        // Nobody plays a move that is proved to lose, so it says nothing about the position.
        let weight = u64::from(weight) * u64::from(kind & !LOSS != NONE);
        self.points += weight * u64::from(points);
        self.draw += weight * u64::from(draw);
        self.weight += weight;
        self.kinds |= 1 << kind;
    }

    /// A proof if the moves make one, or else their mean together with what was `predicted`.
    pub fn finish(mut self, predicted: &SharedFinding) -> Finding {
        let has = |kind: u8| self.kinds >> kind & 1 == 1;
        if has(WIN) {
            return Finding::proved(Verdict::Win);
        } else if !has(NONE) && !has(ESTIMATE) {
            return Finding::proved(if has(DRAW) { Verdict::Draw } else { Verdict::Loss });
        }
        self.add(predicted, 1);
        let mean = |sum: u64| (sum + self.weight / 2) / self.weight;
        Finding { points: mean(self.points) as u16, draw: mean(self.draw) as u8, kind: ESTIMATE }
    }
}

/// The same for the other side.
impl Neg for Finding {
    type Output = Finding;

    fn neg(self) -> Finding {
        let kind = if self.kind > ESTIMATE { WIN + LOSS - self.kind } else { self.kind };
        Finding { points: u16::MAX - self.points, kind, ..self }
    }
}

/// A place for a [`Finding`] that threads share. It is written whole, so any proof in it is true.
#[derive(Debug, Default)]
pub struct SharedFinding(AtomicU32);

impl SharedFinding {
    pub fn get(&self) -> Option<Finding> {
        Some(self.load()).filter(|finding| finding.kind != NONE)
    }

    fn load(&self) -> Finding {
        let bits = self.0.load(Relaxed);
        Finding { points: bits as u16, draw: (bits >> 16) as u8, kind: (bits >> 24) as u8 }
    }

    /// Its points, or `untried` if there are none. A proved loss has fewer than any bonus makes up for.
    pub fn appeal(&self, untried: f32) -> f32 {
        let finding = self.load();
        finding.points() + [untried, 0.0, f32::NEG_INFINITY, 0.0, 0.0][usize::from(finding.kind)]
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
