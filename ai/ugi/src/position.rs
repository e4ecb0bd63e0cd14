//! Reads and writes the `position` command.

use connect4_rules::{Color, Game, ParseGridError, Rules, Size};

use crate::notation::{Notation, is_number, play_move};

/// The game that `startpos` or `fen ...` describes. A FEN brings its own width and height, and
/// keeps the line length of `size`.
pub fn read_start(words: &[&str], rules: Rules, size: Size) -> Result<Game, String> {
    match words {
        ["startpos"] => Ok(Game::empty(rules, size)),
        ["fen", fen @ ..] => {
            let grid = format!("{rules}:{}", without_counters(fen).join(" "));
            Game::from_grid(&grid, Some(size.connect())).map_err(|error| match error {
                ParseGridError::OtherConnect(_) => {
                    format!("{error}, and Connect is {}", size.connect())
                }
                _ => error.to_string(),
            })
        }
        _ => Err("write position startpos|fen GRID [moves ...]".to_owned()),
    }
}

/// Drops the one or two move counters that may follow the side to move. They are not checked, as
/// programs count in different ways, and opening books often put 1 after every position.
fn without_counters<'a>(fen: &'a [&'a str]) -> &'a [&'a str] {
    let words_before_counters =
        if fen.first().is_some_and(|grid| grid.contains(':')) { 1 } else { 2 };
    match fen.split_at_checked(words_before_counters) {
        Some((grid, counters))
            if counters.len() <= 2 && counters.iter().all(|word| is_number(word)) =>
        {
            grid
        }
        _ => fen,
    }
}

/// The game that follows from `game` by the moves `words`.
pub fn play_moves(mut game: Game, words: &[&str]) -> Result<Game, String> {
    for (number, word) in (1..).zip(words) {
        play_move(&mut game, word).map_err(|error| format!("move {number}: {error}"))?;
    }
    Ok(game)
}

/// The `position` command for `game`.
pub fn write_position(game: &Game, notation: Notation) -> String {
    let mut replay = game.rewound(0);
    let mut command = if game.is_set_up() {
        format!("position fen {}", write_fen(&replay, notation))
    } else {
        "position startpos".to_owned()
    };
    if !game.moves().is_empty() {
        command.push_str(" moves");
    }
    for word in game.history().filter_map(|chosen| notation.play(&mut replay, chosen).ok()) {
        command.push(' ');
        command.push_str(&word);
    }
    command
}

/// The FEN of `game`, in the form that the known engines of each notation expect.
fn write_fen(game: &Game, notation: Notation) -> String {
    // Red is player 1, so whoever began is sent as red.
    let discs = game.board().disc_count();
    let grid = game.clone().begun_by(Color::Red).to_grid();
    // Other engines expect nothing but counters after the side. The length is sent as an option.
    let grid = grid.split(" c").next().unwrap_or_default();
    let move_number = discs / 2 + 1;
    match notation {
        Notation::Digits => grid.to_owned(),
        Notation::Letters => format!("{grid} {move_number}"),
        Notation::Cells => format!("{} {move_number}", grid.replace('r', "X").replace('y', "O")),
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn each_notation_has_its_own_moves_and_fen() {
        let played = Game::from_moves(Size::STANDARD, "447").unwrap();
        // Yellow began this game, so the colours are exchanged on the way.
        let set_up = Game::from_grid("7/7/7/7/3r3/3y2y r", None).unwrap();
        let set_up = play_moves(set_up, &["4"]).unwrap();
        for (notation, moves, fen) in [
            (Notation::Digits, "4 4 7", "7/7/7/7/3y3/3r2r y moves 4"),
            (Notation::Letters, "d d g", "7/7/7/7/3y3/3r2r y 2 moves d"),
            (Notation::Cells, "d1 d2 g1", "7/7/7/7/3O3/3X2X O 2 moves d3"),
        ] {
            assert_eq!(write_position(&Game::default(), notation), "position startpos");
            assert_eq!(
                write_position(&played, notation),
                format!("position startpos moves {moves}")
            );
            assert_eq!(write_position(&set_up, notation), format!("position fen {fen}"));
        }
    }
}
