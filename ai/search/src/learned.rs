//! The guide that goes by the cost network.

use connect4_network::{CostNetwork, Forecast, Forecaster};
use connect4_rules::Size;

use crate::guide::{Candidate, Guide, Guides, Question};

const MIN_HORIZON: i32 = 12;
/// Most middle games take fewer, and the network would cost them more than it saves.
const UNAIDED_NODES: u64 = 3000;
/// The points of rank for a promise of 1. The network was trained for 333, but with less the search keeps
/// more to its habits, and so meets more transpositions.
const RANK_OF_PROMISE: i32 = 250;

impl Guides for CostNetwork {
    fn min_horizon(&self) -> i32 {
        MIN_HORIZON
    }

    fn unaided_nodes(&self) -> u64 {
        UNAIDED_NODES
    }

    fn make(&self, size: Size) -> Box<dyn Guide + '_> {
        Box::new(Forecaster::new(self.clone(), size))
    }
}

impl Guide for Forecaster {
    fn advise(&mut self, question: &Question, candidates: &mut [Candidate]) {
        let forecast = self.forecast(question.mover, question.opponent, question.horizon as usize);
        for candidate in candidates {
            let column = candidate.column.index();
            candidate.rank +=
                i32::from(forecast.promise[column]) * RANK_OF_PROMISE / Forecast::UNITS;
            // That is 55 nodes, which take about five times as long as a forecast.
            candidate.is_large = forecast.size[column] >= 0;
        }
    }

    fn doubts(&mut self, question: &Question) -> bool {
        let forecast = self.forecast(question.mover, question.opponent, question.horizon as usize);
        // A full column has 0.
        forecast.success.iter().all(|&logit| logit <= 0)
    }
}
