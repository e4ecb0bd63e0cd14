//! A strategy of your own, played against [`Greedy`].
//!
//! Run it with `cargo run -p connect4-ai --example custom_strategy`.

use connect4_ai::{Choice, Greedy, Limits, Match, Position, Size, Strategy, StrategyError};

/// Wins if it can, and otherwise plays the most central column that does not lose at once.
struct Careful;

impl Strategy for Careful {
    fn choose(&mut self, position: &Position, _: &Limits) -> Result<Choice, StrategyError> {
        let is_safe = |column| position.after(column).is_ok_and(|next| !next.can_win_next());
        let columns = position.size().columns_from_center().filter(|&c| position.can_play(c));
        let best = columns.min_by_key(|&c| (!position.is_winning_move(c), !is_safe(c)));
        best.map(Choice::new).ok_or(StrategyError::GameOver)
    }
}

fn main() {
    let (games, seed) = (100, 1);
    let tally =
        Match::new(Size::STANDARD, games, seed).play(&mut Careful, &mut Greedy, &Limits::none());
    println!("Careful against Greedy: {tally}");
}
