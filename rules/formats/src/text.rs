//! One position from one piece of text, with a mend for whatever the library refuses.

use connect4_rules::{
    Color, DropError, Game, GameSetupError, GridLine, ParseGridError, ParseMovesError, SetupError,
};
use itertools::Itertools;

use super::{
    cells, json, literal,
    options::{Format, Settings},
    record::{Read, Reading},
};
use crate::words;

/// Reads a line, a table's field or a string of JSON, which holds a position and nothing else.
pub fn read(text: &str, settings: Settings) -> Read {
    let text = text.trim();
    if !text.bytes().all(|byte| byte.is_ascii_alphanumeric()) {
        if is_link(text) {
            return link(text, settings);
        } else if literal::begins(text) {
            return json::one(&literal::parse_text(text)?, settings);
        } else if text.contains('\n') || is_one_line_grid(text) {
            return grid(text, settings);
        }
    }
    moves(text, settings).or_else(|cause| cells::flat_line(text, settings).unwrap_or(Err(cause)))
}

pub fn is_one_line_grid(text: &str) -> bool {
    text.split_whitespace().next().is_some_and(|field| field.matches('/').count() >= 2)
}

fn is_link(text: &str) -> bool {
    text.contains("://") || text.contains("pos=")
}

/// The moves in the query of a solver's link, where columns always count from 1.
fn link(text: &str, settings: Settings) -> Read {
    let mut fields = text.trim_end_matches(['>', ')', '"', '\'']).split(['?', '&', '#']);
    let value = fields.find_map(|field| {
        let (name, value) = field.split_once('=')?;
        ["pos", "position", "moves"].iter().any(|n| name.eq_ignore_ascii_case(n)).then_some(value)
    });
    let value = value.ok_or("the link has no moves: they follow `pos=`")?;
    moves(value, Settings { from: None, ..settings })
}

pub fn moves(text: &str, settings: Settings) -> Read {
    let game = play(text, settings).map_err(|error| explain_moves(&error, text, settings))?;
    Ok(with_side_to_move(game, settings.to_move).into())
}

/// The game of the moves in `text`, with `--from` to settle the digits on a wide board.
pub fn play(text: &str, settings: Settings) -> Result<Game, ParseMovesError> {
    let size = settings.size();
    if settings.is_zero_based() {
        return Game::from_zero_based_moves(size, text);
    }
    let listed = |items: String| Game::from_moves(size, &format!("[{items}]"));
    let digits = || !text.is_empty() && text.bytes().all(|byte| byte.is_ascii_digit());
    match (settings.from, Game::from_moves(size, text)) {
        (Some(Format::Columns), _) if digits() && text.len() == 2 => listed(text.to_owned()),
        (
            Some(Format::Moves | Format::Scored | Format::Pons),
            Err(ParseMovesError::Ambiguous { .. }),
        ) if digits() => listed(text.chars().join(",")),
        (_, game) => game,
    }
}

/// Moves name no colours, so they fit either side to move.
fn with_side_to_move(game: Game, to_move: Option<Color>) -> Game {
    if to_move != Some(game.to_move().opponent()) {
        return game;
    }
    let mut recolored = game.rematch();
    for &column in game.moves() {
        recolored.play(column).expect("the same moves are legal in either colour");
    }
    recolored
}

fn explain_moves(error: &ParseMovesError, text: &str, settings: Settings) -> String {
    let row = text.len() < 1000 && GridLine::of(text) == GridLine::Row;
    let mend = match error {
        ParseMovesError::Zero { .. } => "if these count from 0, add --from zero-based",
        ParseMovesError::Ambiguous { .. } if settings.is_zero_based() => "put commas between moves",
        ParseMovesError::Ambiguous { .. } if text.len() == 2 => {
            "add --from columns for one, or --from moves for two"
        }
        ParseMovesError::Ambiguous { .. } => {
            "put commas between moves, or add --from moves if each digit is one"
        }
        ParseMovesError::Ended { .. } => "leave out the moves after that",
        _ if row && !text.bytes().all(|byte| byte.is_ascii_digit()) => {
            return "this is one row of a grid: a grid has four rows or more, and an input to \
                    itself or with other grids (--from grid)"
                .to_owned();
        }
        ParseMovesError::Illegal { cause: DropError::ColumnFull(_), .. } => {
            "play another column, or give a taller board with --size"
        }
        // More often a word that strayed in than a game on a wider board.
        ParseMovesError::Illegal { .. } if text.contains(char::is_alphabetic) => {
            "letters name columns from a: write moves like 44533 or ddecc, or give a wider board with --size"
        }
        ParseMovesError::Illegal { .. } => "check the moves, or give a wider board with --size",
        _ => "write moves like 44533, ddecc or 4 4 5 3 3",
    };
    let recounted = settings.is_zero_based() && matches!(error, ParseMovesError::Illegal { .. });
    format!("{error}{}; {mend}", if recounted { " (counting from 1)" } else { "" })
}

pub fn grid(text: &str, settings: Settings) -> Read {
    match Game::from_grid(text, settings.to_move) {
        Ok(game) => Ok(with_move_order(game)),
        Err(error) => Err(explain_grid(&error)),
    }
}

/// A game that was set up, with moves that reach it if any are found.
pub fn with_move_order(game: Game) -> Reading {
    match game.find_move_order() {
        Ok(played) => played.into(),
        Err(error) => {
            let other = game.to_move().opponent();
            let other_starter = Game::from_board(*game.board(), other)
                .is_ok_and(|turned| turned.find_move_order().is_ok());
            let mut notice = format!("{error}, so it is answered as it stands");
            if other_starter {
                let other = words::side(other);
                notice += &format!(" (one does with {other} to move: --to-move {other})");
            }
            Reading { notice: Some(notice), ..game.into() }
        }
    }
}

pub fn explain_grid(error: &ParseGridError) -> String {
    let mend = match error {
        ParseGridError::Ragged { .. } | ParseGridError::RaggedRow { .. } => {
            "give every row as many cells"
        }
        ParseGridError::Symbol { .. } => "use one symbol for each, such as x, o and a dot",
        ParseGridError::Board(SetupError::Floating(_)) => "move it down, or fill the gap",
        ParseGridError::Game(GameSetupError::Counts { .. }) => {
            "the sides take turns, so they differ by one at most"
        }
        ParseGridError::Game(GameSetupError::TwoWinners) => "a game ends at the first four",
        ParseGridError::Game(GameSetupError::PlayedOn(_)) => {
            "take that move back, or if the winner moved last, name the loser with --to-move"
        }
        ParseGridError::Game(GameSetupError::WrongTurn(_)) | ParseGridError::OtherSideToMove(_) => {
            "name the other side, or leave out --to-move"
        }
        _ => return error.to_string(),
    };
    format!("{error}; {mend}")
}
