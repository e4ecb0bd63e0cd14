//! The exact search: plain alpha-beta.

use std::ops::RangeInclusive;

use connect4_rules::Position;

use crate::{Score, Solution, limits::Budget};

#[derive(Debug)]
pub(crate) struct Table;

impl Table {
    pub(crate) const MIN_BYTES: usize = 64;

    pub(crate) fn new(_bytes: usize) -> Option<Table> {
        Some(Table)
    }
}

#[allow(dead_code)]
pub(crate) struct Job<'a> {
    pub table: &'a Table,
    pub window: RangeInclusive<i8>,
    pub budget: Budget,
    pub threads: usize,
    pub portable: bool,
}

pub(crate) fn solve(position: &Position, job: &Job) -> Solution {
    let (top, mut nodes) = (Score::highest(position.size()), 0);
    match negamax(position, -top, top, &job.budget, &mut nodes) {
        Some(score) => Solution { lower: score, upper: score, nodes },
        None => Solution { lower: -top, upper: top, nodes },
    }
}

fn negamax(
    position: &Position,
    alpha: Score,
    beta: Score,
    budget: &Budget,
    nodes: &mut u64,
) -> Option<Score> {
    let win = |plies| Score::win_after(position.size(), position.move_count() + plies);
    if position.is_full() || position.can_win_next() {
        return Some(win(0));
    }
    *nodes += 1;
    if budget.is_spent(*nodes) {
        return None;
    }
    let (mut best, beta) = (alpha.max(-win(1)), beta.min(win(2)));
    for cell in position.non_losing_moves() {
        if best < beta {
            best = best.max(-negamax(
                &position.after(cell.column()).ok()?,
                -beta,
                -best,
                budget,
                nodes,
            )?);
        }
    }
    Some(best)
}
