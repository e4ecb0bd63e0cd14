//! A UGI engine that plays in the leftmost open column.
//!
//! Try it with `connect4 match 'cmd:cargo run -q -p connect4-ugi --example leftmost' random`.

use std::io;

use connect4_strategies::{Choice, Limits, Position, Strategy, StrategyError};
use connect4_ugi::Server;

struct Leftmost;

impl Strategy for Leftmost {
    fn choose(&mut self, position: &Position, _: &Limits) -> Result<Choice, StrategyError> {
        position.legal_moves().next().map(Choice::new).ok_or(StrategyError::GameOver)
    }
}

fn main() -> io::Result<()> {
    Server::new("Leftmost", Leftmost).serve(io::stdin().lock(), io::stdout())
}
