//! The test of a new guide against the old one.

use connect4_ai::{CostNetwork, Limits, Position, Solver};
use itertools::Itertools;

const POSITIONS: usize = 150;
/// A solve that takes more counts as so many.
const MOST_NODES: u64 = 1_500_000;

/// Whether the first of `guides` takes fewer nodes, with 95% confidence. Prints the ratio.
pub fn is_quicker(guides: &[CostNetwork; 2], roots: impl Iterator<Item = Position>) -> bool {
    let log_ratio = |root: Position| {
        let [new, old] = guides.clone().map(|guide| {
            let solver = Solver::builder_without_book().memory(16 << 20).build();
            let solver = solver.expect("memory for a small table").with_guide(guide);
            (solver.solve(&root, &Limits::none().with_nodes(MOST_NODES)).nodes() + 100) as f64
        });
        (new / old).ln()
    };
    let (ratios, count) = (roots.take(POSITIONS).map(log_ratio).collect_vec(), POSITIONS as f64);
    let mean = ratios.iter().sum::<f64>() / count;
    let margin = 1.96 * ratios.iter().map(|it| (it - mean).powi(2)).sum::<f64>().sqrt() / count;
    let [low, high] = [mean - margin, mean + margin].map(f64::exp);
    println!("The new guide takes {low:.2} to {high:.2} times the nodes of the old, at 95%");
    high < 1.0
}
