//! Moves written in one piece of text, with advice on whatever the rules refuse.

use std::borrow::Cow;

use connect4_rules::{Color, DropError, Game, GridLine, ParseMovesError, Size};
use itertools::Itertools;

use crate::{
    context::Context,
    error::{Error, ErrorKind, Note, NoteKind, quote},
    options::{Format, Options, Remedy},
    plain::is_digits,
    reading::{Read, Reading},
    statement::{Claim, Role, Weight, size, turn},
};

/// Reads moves on the board that the context gives.
pub fn read(text: &str, context: &Context) -> Read {
    let options = context.options;
    let refused = |error| explain(&error, text, options);
    if let Some(start) = &context.start {
        let start = start.as_ref().map_err(Error::clone)?;
        let note = size::check(&context.statements, context.options, start.size())?;
        return Ok(Reading::new(go_on(start, text, options).map_err(refused)?).noting(note));
    }
    let sizes = context.sizes()?;
    let mut note = sizes.note;
    let game = match (
        play(text, sizes.likeliest, options),
        sizes.swapped.map(|size| play(text, size, options)),
    ) {
        (Ok(game), Some(Err(_))) => {
            note = note.filter(|note| note.kind != NoteKind::Size);
            game
        }
        (Err(_), Some(Ok(game))) => {
            let text = format!(
                "the moves do not fit {}, so the size is read as {}",
                sizes.likeliest,
                game.size()
            );
            note = Some(Note::new(NoteKind::Size, text).with(Remedy::Size(Some(game.size()))));
            game
        }
        (game, _) => game.map_err(refused)?,
    };
    Ok(in_stated_colors(game, context).noting(note))
}

/// The game of the moves in `text`. The format settles the digits on a wide board.
pub fn play(text: &str, size: Size, options: Options) -> Result<Game, ParseMovesError> {
    let text = &*with_spaced_move_numbers(text);
    if options.is_zero_based {
        return Game::from_zero_based_moves(size, text);
    }
    let listed = |items: String| Game::from_moves(size, &format!("[{items}]"));
    match (options.format, Game::from_moves(size, text)) {
        (Some(Format::Columns), _) if is_digits(text) && text.len() == 2 => listed(text.to_owned()),
        (
            Some(Format::Moves | Format::Scored | Format::Pons),
            Err(ParseMovesError::Ambiguous { .. }),
        ) if is_digits(text) => listed(text.chars().join(",")),
        (_, game) => game,
    }
}

/// The move number that begins `word`, as in `12.`, `12)` or `12:`, and the rest of the word.
pub fn split_move_number(word: &str) -> Option<(usize, &str)> {
    let (number, rest) =
        word.split_once(['.', ')', ':']).filter(|(number, _)| is_digits(number))?;
    Some((number.parse().ok()?, rest.trim_start_matches(['.', ')'])))
}

/// `1.4 2.5` as `1. 4 2. 5`. A lone `1.4` stays as it is, since it may be a fraction.
fn with_spaced_move_numbers(text: &str) -> Cow<'_, str> {
    if !text.starts_with('1') || !text.contains(' ') {
        return Cow::Borrowed(text);
    }
    let words = text.split([' ', '\t', ',']).filter(|word| !word.is_empty());
    let numbered = words.clone().filter_map(split_move_number).collect_vec();
    if numbered.len() < 2 || !numbered.iter().any(|(_, rest)| is_digits(rest)) {
        return Cow::Borrowed(text);
    }
    let spaced = words.filter_map(|word| match split_move_number(word) {
        Some((_, "resign" | "resigns")) => None,
        Some((number, rest)) => Some(format!("{number}. {rest}")),
        None => Some(word.to_owned()),
    });
    Cow::Owned(spaced.collect_vec().join(" "))
}

/// Plays `text` from a position. Programs number such moves in differing ways, so the numbers are
/// not checked.
fn go_on(start: &Game, text: &str, options: Options) -> Result<Game, ParseMovesError> {
    let from_one = |word: &str| match word.parse::<u8>() {
        Ok(column) if options.is_zero_based => (usize::from(column) + 1).to_string(),
        _ => word.to_owned(),
    };
    let words =
        text.split_whitespace().map(|word| split_move_number(word).map_or(word, |(_, rest)| rest));
    let moves = words
        .filter(|word| !matches!(*word, "" | "*" | "1-0" | "0-1" | "1/2-1/2"))
        .map(from_one)
        .join(" ");
    let mut game = start.clone();
    game.play_moves(&moves)?;
    Ok(game)
}

/// Moves name no colours, so the caller or a statement may choose them.
pub fn in_stated_colors(game: Game, context: &Context) -> Reading {
    let is_odd = game.moves().len() % 2 == 1;
    let stated =
        context.statements.iter().filter(|statement| statement.weight > Weight::Hint).filter_map(
            |statement| {
                let Claim::Side(role, names) = &statement.claim else { return None };
                let is_ours = statement.weight == Weight::Binding;
                let side = turn::by_color_name(names)
                    .or_else(|| turn::by_custom(names).filter(|_| is_ours))?;
                let is_waiting = *role == Role::LastMover || *role == Role::Starter && is_odd;
                Some((if is_waiting { side.opponent() } else { side }, &statement.source))
            },
        );
    let stated = stated.unique_by(|(side, _)| *side).collect_vec();
    let given = context.options.side_to_move(game.board().disc_count());
    let note = match stated[..] {
        [(side, one), (_, other)] if given.is_none() && !game.is_over() => {
            let text = format!("{one} and {other} do not fit this number of moves");
            Some(Note::new(NoteKind::Statement, text).with(Remedy::ToMove(side)))
        }
        _ => None,
    };
    let to_move = given.or(stated.first().map(|&(side, _)| side));
    Reading::new(with_side_to_move(game, to_move)).noting(note)
}

pub fn with_side_to_move(game: Game, to_move: Option<Color>) -> Game {
    if to_move != Some(game.to_move().opponent()) {
        return game;
    }
    let mut recolored = game.rematch();
    for &column in game.moves() {
        recolored.play(column).expect("the same moves are legal in either colour");
    }
    recolored
}

/// Weighs the moves in `text`, which stand beside the board of `reading`. If they reach it, they
/// settle who began. If they do not and `should_match`, that is noted.
pub fn beside_board(mut reading: Reading, text: &str, should_match: bool) -> Reading {
    if let Some(game) = reaching(&reading.game, text) {
        reading.notes.retain(|note| !matches!(note.kind, NoteKind::Turn | NoteKind::Unreachable));
        // The board keeps the move order that it would have by itself, unless the turn differs.
        if game.to_move() != reading.game.to_move() || reading.game.is_set_up() {
            reading.game = game;
        }
    } else if should_match {
        let text = format!(
            "the moves {} do not lead to the board beside them, which is the one that is read",
            quote(text)
        );
        reading.notes.push(Note::new(NoteKind::Statement, text));
    }
    reading
}

/// The game in which the moves of `text` reach the same discs as `board`, counted from 1 or from 0.
pub fn reaching(board: &Game, text: &str) -> Option<Game> {
    let bases = [Options::default(), Options { is_zero_based: true, ..Options::default() }];
    let games = bases.into_iter().filter_map(|options| play(text, board.size(), options).ok());
    let mut games =
        games.flat_map(|game| Color::ALL.map(|side| with_side_to_move(game.clone(), Some(side))));
    games.find(|game| game.board() == board.board())
}

fn explain(error: &ParseMovesError, text: &str, options: Options) -> Error {
    let is_row = text.len() < 1000 && !is_digits(text) && GridLine::of(text) == GridLine::Row;
    let (advice, remedies): (&str, &[Remedy]) = match error {
        ParseMovesError::Zero { .. } => ("", &[Remedy::ZeroBased]),
        ParseMovesError::Ambiguous { .. } if options.is_zero_based => {
            ("; put commas between moves", &[])
        }
        ParseMovesError::Ambiguous { .. } if text.len() == 2 => {
            ("", &[Remedy::Format(Format::Columns), Remedy::Format(Format::Moves)])
        }
        ParseMovesError::Ambiguous { .. } => (
            "; put commas between moves, unless each digit is one",
            &[Remedy::Format(Format::Moves)],
        ),
        ParseMovesError::Ended { .. } => ("; leave out the moves after that", &[]),
        _ if is_row => {
            let cause =
                "this is one row of a grid, which has four rows or more, in an input of grids";
            return Error::syntax(cause).with(Remedy::Format(Format::Grid));
        }
        ParseMovesError::Illegal { cause: DropError::ColumnFull(_), .. } => {
            ("; play another column", &[Remedy::Size(None)])
        }
        // This is more often a stray word than a game on a wider board.
        ParseMovesError::Illegal { .. } if text.contains(char::is_alphabetic) => (
            "; letters name columns from a, so write moves like 44533 or ddecc",
            &[Remedy::Size(None)],
        ),
        ParseMovesError::Illegal { .. } => ("; check the moves", &[Remedy::Size(None)]),
        _ => ("; write moves like 44533, ddecc or 4 4 5 3 3", &[]),
    };
    let is_recounted = options.is_zero_based && matches!(error, ParseMovesError::Illegal { .. });
    let base = if is_recounted { " (counting from 1)" } else { "" };
    let kind = if matches!(error, ParseMovesError::Ambiguous { .. }) {
        ErrorKind::Ambiguous
    } else {
        ErrorKind::Moves
    };
    remedies.iter().copied().fold(Error::new(kind, format!("{error}{base}{advice}")), Error::with)
}
