//! The files that `play` saves, of which only the game matters here, with all its moves.

use anyhow::Context;
use connect4_rules::{Color, Game};

use super::{
    lines::{Line, Lines, Wait},
    position,
    record::Read,
};

const MAGIC: &str = "connect4 game";

/// More lines than a saved game has, with room for comments.
const MOST_LINES: usize = 100;

pub fn begins(line: &Line) -> bool {
    line.text.trim_start().starts_with(MAGIC)
}

pub fn read(first: &Line, lines: &mut Lines) -> Read {
    let rest =
        (0..MOST_LINES).map_while(|_| lines.pop_if(Wait::Yes, |l| !begins(l) && !l.too_long));
    let rest: Vec<_> = rest.collect();
    if first.text.split_whitespace().nth(2) != Some("1") {
        return Err("this connect4 reads saved games of version 1 only".to_owned());
    }
    let field = |name: &str| {
        let mut fields = rest.iter().filter_map(|l| l.text.trim().split_once(char::is_whitespace));
        let value = fields.find(|&(key, _)| key == name).map(|(_, value)| value.trim());
        value.with_context(|| format!("the saved game has no `{name}` line"))
    };
    let game = || -> anyhow::Result<Game> {
        let mut game = match field("grid") {
            Ok(grid) => Game::from_grid(grid, None)?,
            _ => Game::with_starter(field("size")?.parse()?, field("starter")?.parse::<Color>()?),
        };
        game.play_moves(field("moves")?)?;
        Ok(game)
    };
    game().map(position::with_move_order).map_err(|error| error.to_string())
}
