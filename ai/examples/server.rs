//! The shape of a server: requests on many threads share one solver, and one is cancelled.
//!
//! Run it with `cargo run --release -p connect4-ai --example server`.

use std::{error::Error, thread, time::Duration};

use connect4_ai::{Limits, Position, Solver, StopToken};

/// A board size and the moves so far. The last request is far too hard to finish.
const REQUESTS: [(&str, &str); 4] =
    [("7x6", "44533"), ("7x6", "3447633467477266"), ("5x5", "start"), ("9x7", "55")];

fn main() -> Result<(), Box<dyn Error>> {
    // One table serves every thread and every board size.
    let solver = Solver::builder().memory(256 << 20).build()?;
    let stop = StopToken::new();

    let mut workers = Vec::new();
    for (size, moves) in REQUESTS {
        let position = Position::from_moves(size.parse()?, moves)?;
        let (solver, limits) = (solver.clone(), Limits::none().with_stop(stop.clone()));
        workers.push(thread::spawn(move || {
            let solution = solver.solve(&position, &limits);
            match solution.score() {
                Some(score) => println!("{size} {moves}: {score}, a {}", score.verdict()),
                None => println!("{size} {moves}: cancelled, but within {solution}"),
            }
        }));
    }

    thread::sleep(Duration::from_secs(1));
    stop.stop();
    for worker in workers {
        worker.join().expect("a search does not panic");
    }
    Ok(())
}
