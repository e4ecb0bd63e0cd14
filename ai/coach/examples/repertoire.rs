//! Prints the repertoire of one side, as `src/repertoire/red.txt` and `yellow.txt` keep it.
//!
//! Usage: `repertoire red|yellow`

use std::{env, error::Error};

use connect4_coach::repertoire::Repertoire;
use connect4_strategies::Solver;

fn main() -> Result<(), Box<dyn Error>> {
    let side = env::args().nth(1).ok_or("usage: repertoire red|yellow")?.parse()?;
    print!(
        "{}",
        Repertoire::build(&Solver::new(), side).ok_or("the book or the network is missing")?
    );
    Ok(())
}
