//! What each move costs the exact search, at nodes that are drawn from real solves.
//!
//! The moves of a node are searched with the table as the solve has filled it, so a move is cheap
//! if its neighbours have made the same one.

use std::sync::Mutex;

use connect4_network::{Context, CostNetwork};
use connect4_rules::{Board, Color, Column, Game, Position, Size};
use connect4_search::{Candidate, Guide, Guides, Question, Settings, Table, solve};
use fastrand::Rng;
use serde::{Deserialize, Serialize};

/// The most nodes of one solve, apart from its labels.
const SOLVE_NODES: u64 = 100_000;
const MIN_HORIZON: i32 = 12;
/// Each move gets so many nodes in the first round, and three times as many in each later one.
const FIRST_ROUND: u64 = 150;
const LAST_ROUND: u64 = 13_000;

/// A move, and the nodes that were spent on whether it reaches the beta.
#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
pub struct Trial {
    pub column: Column,
    /// The search's own rank.
    pub rank: i32,
    pub nodes: u64,
    /// `None` if it was given up, since another move had proved much cheaper.
    pub reaches: Option<bool>,
}

#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Costs {
    pub position: Position,
    pub horizon: i32,
    pub trials: Vec<Trial>,
}

impl Costs {
    pub fn context(&self) -> Context {
        let empties = self.position.size().area() - self.position.move_count();
        Context::new(empties, self.horizon as usize)
    }

    /// How often it is trained on. The large subtrees are few, and take most of the time.
    pub fn weight(&self) -> f64 {
        let all = self.trials.iter().map(|it| it.nodes).sum::<u64>();
        let cheapest = cheapest(&self.trials);
        (cheapest.map_or(all / 8, |_| all).clamp(4, 2000) as f64).sqrt()
    }
}

/// The samples of a solve of `root`, whose moves `guide` orders.
pub fn samples(root: &Position, guide: Option<&CostNetwork>, rng: &mut Rng) -> Vec<Costs> {
    let table = Table::new(4 << 20).expect("memory for a small table");
    let plain = &Settings { guides: guide.map(|it| it as _), ..Settings::new(&table) };
    let window = if rng.u8(..3) == 0 { -1..=1 } else { plain.window.clone() };
    let state = State { rng: rng.fork(), samples: Vec::new(), max_horizon: i32::MAX };
    let study = Study { plain, state: Mutex::new(state) };
    solve(
        root,
        &Settings { guides: Some(&study), window, max_nodes: SOLVE_NODES, ..plain.clone() },
    );
    study.state.into_inner().expect("no search panics").samples
}

struct Study<'a> {
    /// How the moves are searched.
    plain: &'a Settings<'a>,
    state: Mutex<State>,
}

struct State {
    rng: Rng,
    samples: Vec<Costs>,
    /// Nodes further than this from their horizon have proved too dear to label.
    max_horizon: i32,
}

impl Guides for Study<'_> {
    fn min_horizon(&self) -> i32 {
        MIN_HORIZON
    }

    fn make(&self, size: Size) -> Box<dyn Guide + '_> {
        Box::new(Sampler { study: self, guide: self.plain.guides.map(|it| it.make(size)) })
    }
}

/// Takes the place of the guide, to label some of the nodes that it is asked about.
struct Sampler<'a> {
    study: &'a Study<'a>,
    guide: Option<Box<dyn Guide + 'a>>,
}

impl Guide for Sampler<'_> {
    fn advise(&mut self, question: &Question, candidates: &mut [Candidate]) {
        let Study { plain, state } = self.study;
        let State { rng, samples, max_horizon } = &mut *state.lock().expect("no search panics");
        // Nodes far from the horizon are few, and matter most.
        let chance = (0.03 * 1.25f32.powi(question.horizon - MIN_HORIZON)).min(0.2);
        if question.horizon <= *max_horizon && rng.f32() < chance {
            match label(question, candidates, plain, rng) {
                Some(sample) => samples.push(sample),
                None => *max_horizon = question.horizon - 3,
            }
        }
        match &mut self.guide {
            Some(guide) => guide.advise(question, candidates),
            None => candidates.iter_mut().for_each(|it| it.is_large = true),
        }
    }
}

fn label(
    question: &Question,
    candidates: &[Candidate],
    plain: &Settings,
    rng: &mut Rng,
) -> Option<Costs> {
    let board = Board::from_discs(question.mover, question.opponent).ok()?;
    let position = Game::from_board(board, Color::Red).ok()?.position()?;
    let untried = |&Candidate { column, rank, .. }| Trial { column, rank, nodes: 0, reaches: None };
    let mut trials: Vec<_> = candidates.iter().map(untried).collect();
    // A later move gains from the work of the earlier ones, so none is always late.
    rng.shuffle(&mut trials);
    let (beta, mut allowance) = (question.beta, FIRST_ROUND);
    loop {
        for index in 0..trials.len() {
            let cheapest = cheapest(&trials).unwrap_or(u64::MAX);
            let limit = allowance.min(cheapest.saturating_mul(3).saturating_add(30));
            let trial = &mut trials[index];
            if trial.reaches.is_some() || trial.nodes >= limit {
                continue;
            }
            let (window, max_nodes) = (-beta as i8..=1 - beta as i8, limit - trial.nodes);
            let settings = Settings { window, max_nodes, ..plain.clone() };
            let (bounds, nodes) = solve(&position.after(trial.column).ok()?, &settings);
            trial.nodes += nodes;
            trial.reaches =
                (bounds.upper <= -beta || bounds.lower > -beta).then_some(bounds.upper <= -beta);
        }
        let is_decided = trials.iter().all(|it| it.reaches.is_some());
        if is_decided || cheapest(&trials).is_some_and(|nodes| 2 * nodes < allowance) {
            return Some(Costs { position, horizon: question.horizon, trials });
        }
        allowance = Some(3 * allowance).filter(|&it| it <= LAST_ROUND)?;
    }
}

fn cheapest(trials: &[Trial]) -> Option<u64> {
    trials.iter().filter(|it| it.reaches == Some(true)).map(|it| it.nodes).min()
}
