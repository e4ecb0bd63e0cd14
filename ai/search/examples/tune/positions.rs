//! The 7x6 positions to tune on: random, close, and neither trivial nor slow.

use connect4_rules::{Position, Size};
use fastrand::Rng;

use connect4_search::Weights;

use crate::solve;

const NODES: std::ops::Range<u64> = 3_000..100_000;
const EMPTY_CELLS: std::ops::RangeInclusive<u8> = 26..=34;
/// Close positions are the ones that take time, so most lopsided ones are passed over.
const CLOSE_SCORE: i32 = 5;

pub fn generate(rng: &mut Rng, weights: &Weights) -> Position {
    loop {
        let Some(position) = play_at_random(rng) else { continue };
        if let (Some(score), nodes) = solve(&position, weights, NODES.end)
            && NODES.contains(&nodes)
            && (score.abs() <= CLOSE_SCORE || rng.u8(..4) == 0)
        {
            return position;
        }
    }
}

fn play_at_random(rng: &mut Rng) -> Option<Position> {
    let mut position = Position::new(Size::STANDARD);
    for _ in 0..Size::STANDARD.area() - usize::from(rng.u8(EMPTY_CELLS)) {
        let moves = position.non_losing_moves();
        let index = rng.u32(..moves.len().max(1) as u32);
        position.play_cell(moves.iter().nth(index as usize)?).ok()?;
    }
    Some(position)
}
