//! Tunes the solver's move order, and prints the new `src/weights.rs`.
//!
//! ```sh
//! cargo run --release -p connect4-search --example tune -- [STEPS] [SEED] > weights.rs
//! ```
//!
//! The method is SPSA (Spall, 1992) on the logarithm of the node count: nudge all weights at random,
//! solve a generated position with the nudge and with its opposite, and move towards the cheaper.
//! It starts from the present weights. Node counts do not depend on the machine, so neither does
//! the result.

mod positions;

use std::{array, env, error::Error, thread};

use connect4_rules::Position;
use connect4_search::{FEATURES, PHASES, Settings, TUNED, Table, Weights};
use fastrand::Rng;

const DEFAULT_STEPS: usize = 40_000;
const DEFAULT_SEED: u64 = 1;
/// Trials in a step. They run side by side, from the same weights.
const TRIALS: usize = 2;
/// How far a trial moves the weights, for each unit of log ratio, as a share of its nudge.
const LEARNING_RATE: f64 = 0.1;
/// A step in this many adds a new position to the pool.
const FRESH_EVERY: usize = 4;
const MAX_NODES: u64 = 400_000;

type Point = [[f64; FEATURES.len()]; PHASES];

fn main() -> Result<(), Box<dyn Error>> {
    let mut arguments = env::args().skip(1);
    let steps = arguments.next().map_or(Ok(DEFAULT_STEPS), |text| text.parse())?;
    let seed = arguments.next().map_or(Ok(DEFAULT_SEED), |text| text.parse())?;
    let tuned = tune(steps, &mut Rng::with_seed(seed));
    print(&rounded(&tuned));
    Ok(())
}

fn tune(steps: usize, rng: &mut Rng) -> Point {
    let mut point = TUNED.map(|phase| phase.map(f64::from));
    let mut pool = Vec::new();
    for step in 0..steps {
        if step % FRESH_EVERY == 0 {
            pool.push(positions::generate(rng, &rounded(&point)));
        }
        let trials: [_; TRIALS] =
            array::from_fn(|_| (pool[rng.u32(..pool.len() as u32) as usize], nudge(rng)));
        let gains = thread::scope(|scope| {
            let running = trials
                .each_ref()
                .map(|(position, nudge)| scope.spawn(|| gain(position, &point, nudge)));
            running.map(|trial| trial.join().expect("a search does not panic"))
        });
        let rate = LEARNING_RATE * (1.0 - step as f64 / steps as f64);
        for ((_, nudge), gain) in trials.iter().zip(gains) {
            point = moved(&point, nudge, rate * gain);
        }
        if step % 1000 == 0 {
            eprintln!("step {step} of {steps}");
        }
    }
    point
}

/// Half of the nudges are the same in all phases, which learns what the phases share sooner.
fn nudge(rng: &mut Rng) -> Point {
    let is_shared = rng.bool();
    let mut draw = || FEATURES.map(|(_, step)| if rng.bool() { step } else { -step });
    if is_shared { [draw(); PHASES] } else { array::from_fn(|_| draw()) }
}

/// How much cheaper `position` is with the nudge than against it, as a bounded log ratio.
fn gain(position: &Position, point: &Point, nudge: &Point) -> f64 {
    let cost = |sign| solve(position, &rounded(&moved(point, nudge, sign)), MAX_NODES).1 as f64;
    let (with, against) = (cost(1.0), cost(-1.0));
    // Close to the logarithm of the ratio, but rounded alike on every machine.
    2.0 * (against - with) / (against + with)
}

/// The score, if `max_nodes` sufficed, and the nodes spent.
fn solve(position: &Position, weights: &Weights, max_nodes: u64) -> (Option<i32>, u64) {
    let table = &Table::new(512 << 10).expect("memory for a small table");
    let settings = Settings { weights, max_nodes, ..Settings::new(table) };
    let (bounds, nodes) = connect4_search::solve(position, &settings);
    ((bounds.lower == bounds.upper).then_some(bounds.lower), nodes.max(1))
}

fn moved(point: &Point, direction: &Point, distance: f64) -> Point {
    array::from_fn(|phase| {
        array::from_fn(|feature| point[phase][feature] + distance * direction[phase][feature])
    })
}

fn rounded(point: &Point) -> Weights {
    point.map(|phase| phase.map(|weight| weight.round() as i16))
}

fn print(weights: &Weights) {
    println!("//! Move-ordering weights, as `examples/tune` writes them.\n");
    println!("#[rustfmt::skip]\npub const TUNED: crate::order::Weights = crate::order::by_phase([");
    for (feature, (name, _)) in FEATURES.iter().enumerate() {
        let row = weights.map(|phase| format!("{:4}", phase[feature]));
        println!("    [{}], // {name}", row.join(", "));
    }
    println!("]);");
}
