//! What the networks expect of each move of a goal. It steers the proof, and is no part of it.

use connect4_lookahead::{BestFirst, Search, Wanted};
use connect4_network::{Forecast, Forecaster};
use connect4_solver::{Goal, Limits, Solver};

/// The evaluation gets one node for so many of a worker's, which is a few percent of the time.
const NODES_PER_ESTIMATE: u64 = 500;
/// No estimate counts as surer than this.
const LEAST_CHANCE: f32 = 0.001;
/// The points of the exact search's rank that count as a logit of 1.
const RANK_OF_LOGIT: f32 = 200.0;

/// A move of a goal.
#[derive(Clone, Copy, Debug)]
pub struct Prospect {
    /// The opponent's goal after it.
    pub next: Goal,
    /// The chance that it reaches the goal.
    pub chance: f32,
    /// How much the exact search favours it, as a logit.
    pub promise: f32,
    /// Its share of the work, if all moves have to be searched.
    pub weight: f32,
}

/// The safe moves of `goal`, without mirror images.
pub fn prospects(goal: &Goal, solver: &Solver, leaf_nodes: u64) -> Vec<Prospect> {
    let position = &goal.position;
    let Some(mut search) = BestFirst::for_solver(solver, position, Wanted::Best) else {
        return Vec::new();
    };
    search.deepen(&Limits::none().with_nodes((leaf_nodes / NODES_PER_ESTIMATE).clamp(20, 100_000)));
    let (branches, order) = (search.branches(), solver.order(goal));
    let horizon = position.size().area() - position.move_count();
    let horizon = horizon - usize::from((horizon % 2 == 1) != goal.needs_win);
    let forecast = solver.guide_for(position.size()).map(|network| {
        let mut forecaster = Forecaster::new(network.clone(), position.size());
        forecaster.forecast(position.mover_discs(), position.opponent_discs(), horizon)
    });
    let lowest = order.iter().map(|it| it.rank).min().unwrap_or(0);
    let mut prospects: Vec<Prospect> = Vec::new();
    for (column, next) in goal.safe_moves() {
        if prospects.iter().any(|it| it.next.key() == next.key()) {
            continue;
        }
        let chances = branches.iter().find(|it| it.column == column).map(|it| it.chances);
        let chance = chances
            .map_or(0.5, |it| if goal.needs_win { it.win } else { 1.0 - it.loss })
            .clamp(LEAST_CHANCE, 1.0 - LEAST_CHANCE);
        let rank = order.iter().find(|it| it.column == column).map_or(lowest, |it| it.rank);
        let output = |of: fn(&Forecast) -> &[i16]| {
            forecast
                .as_ref()
                .map_or(0.0, |it| 2.0 * f32::from(of(it)[column.index()]) / Forecast::UNITS as f32)
        };
        // The two networks have an equal say.
        let log_odds = ((chance / (1.0 - chance)).ln() + output(|it| &it.success)) / 2.0;
        prospects.push(Prospect {
            next,
            chance: 1.0 / (1.0 + (-log_odds).exp()),
            promise: rank as f32 / RANK_OF_LOGIT,
            weight: output(|it| &it.size).exp(),
        });
    }
    prospects
}
