//! What both ends of the protocol agree on: remarks, moves and positions.

use std::{
    fmt::Display,
    io::{self, Write},
};

use anyhow::{Context, bail};
use connect4_rules::{Color, Game, Size, format_column, parse_column};
use itertools::Itertools;

use crate::words::{self, printable};

/// Writes a line to standard output, which both threads of the engine share.
pub fn say(line: &str) -> io::Result<()> {
    let mut output = io::stdout().lock();
    writeln!(output, "{}", printable(&line.replace('\n', " ")))?;
    output.flush()
}

/// Tells the other end something that is not part of the protocol.
pub fn remark(message: impl Display) -> io::Result<()> {
    say(&format!("info string {message}"))
}

/// The game that the words after `position` describe. A grid brings its own size.
pub fn read_position(words: &[&str], size: Size) -> anyhow::Result<Game> {
    let mut parts = words.splitn(2, |&word| word == "moves");
    let mut game = match parts.next() {
        Some(["startpos"]) => Game::new(size),
        Some(["fen", grid @ ..]) => Game::from_grid(&grid.join(" "), None)?,
        _ => bail!("write position startpos|fen GRID [moves ...]"),
    };
    for (number, word) in (1..).zip(parts.flatten()) {
        let column = parse_column(game.size(), word).with_context(|| {
            format!("move {number}: {} is not a column of {}", excerpt(word), game.size())
        })?;
        game.play(column).with_context(|| format!("move {number}"))?;
    }
    Ok(game)
}

/// The `position` command for `game`. Red is player 1, so the starter is sent as red.
pub fn write_position(game: &Game) -> String {
    let mut start = game.clone();
    while start.undo().is_some() {}
    let origin = match start.position().filter(|_| game.is_set_up()) {
        None => "startpos".to_owned(),
        Some(position) => {
            let to_move = Color::ALL[position.move_count() % 2];
            let set_up = Game::from_board(position.to_board(to_move), to_move).unwrap_or(start);
            format!("fen {}", set_up.to_grid())
        }
    };
    let moves = game.moves().iter().map(|&column| format_column(game.size(), column)).join(" ");
    if moves.is_empty() {
        format!("position {origin}")
    } else {
        format!("position {origin} moves {moves}")
    }
}

/// The start of another program's text, short enough to quote.
pub fn excerpt(text: &str) -> String {
    words::excerpt(text, 120)
}
