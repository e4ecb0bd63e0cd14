//! From moves to a game: their first column, and where they end and an answer begins.

use std::borrow::Cow;

use connect4_rules::{
    Board, Color, Column, DropError, Game, ParseMovesError, Size, format_column, split_notation,
};
use itertools::Itertools;

use super::{Evidence, Known, Outcome, board, evidence::Convention, size, turn};
use crate::{
    Format, Reading, Remedy,
    error::{Error, ErrorKind, Result},
    forms::{Context, text::split_grid},
    metadata::Claim,
    plain::is_digits,
    reading::Spelling,
    record::Base,
};

const SEPARATORS: [char; 4] = [' ', '\t', ',', ';'];

/// Plays the moves of one record.
struct Player<'a> {
    known: Known<'a>,
    size: Size,
    /// The position from which the moves go on, if a tag gives one.
    start: Option<Game>,
}

impl<'a> Player<'a> {
    fn new(known: Known<'a>) -> Result<Player<'a>> {
        let grid =
            known.find(|claim| if let Claim::From(grid) = claim { Some(grid) } else { None });
        let Some((grid, _)) = grid.filter(|(grid, _)| *grid != "startpos") else {
            return Ok(Player { known, size: size::of_moves(known)?, start: None });
        };
        let start = board::of_one_line_grid(split_grid(grid).0, known.at_any_turn())?.game;
        Ok(Player {
            known,
            size: start.size(),
            start: Some(start.find_move_order().unwrap_or(start)),
        })
    }

    fn play(&self, text: &str, is_zero_based: bool) -> Result<Game, ParseMovesError> {
        if let Some(start) = &self.start {
            return go_on(start, text, is_zero_based);
        }
        let play = |text: &str| play(self.size, text, is_zero_based);
        match (self.known.options.format, play(text)) {
            (Some(Format::Columns), _) if is_digits(text) && text.len() == 2 => {
                play(&format!("[{text}]"))
            }
            (
                Some(Format::Moves | Format::Scored | Format::Pons),
                Err(ParseMovesError::Ambiguous { .. }),
            ) if is_digits(text) => play(&text.chars().join(",")),
            (_, game) => game,
        }
    }

    /// Checks `game` against all else that is known.
    fn finish(&self, game: Game) -> Result<Reading> {
        let beside =
            self.known.find(|claim| if let Claim::Moves(text) = claim { Some(text) } else { None });
        if let Some((other, statement)) = beside
            && other.parse() != Ok(game.moves().len())
            && reaching(game.board(), other).is_none()
        {
            let cause = format!(
                "this is ambiguous: it may be {game}, or {}; keep one of the two fields",
                statement.source
            );
            return Err(Error::new(ErrorKind::Ambiguous, cause));
        }
        if self.start.is_some() {
            return turn::check(&game, self.known).map(|()| Reading::new(game));
        }
        let spelling = if size::is_stated(self.known) { Spelling::Sized } else { Spelling::Short };
        Ok(Reading { spelling, ..Reading::new(turn::colored(game, self.known)?) })
    }

    fn read(&self, text: &str, is_zero_based: bool) -> Result<Reading> {
        let game = self
            .play(text, is_zero_based)
            .map_err(|error| self.explain(&error, text, is_zero_based))?;
        self.finish(game)
    }

    fn try_read(&self, text: &str, is_zero_based: bool) -> Option<Reading> {
        self.finish(self.play(text, is_zero_based).ok()?).ok()
    }

    fn explain(&self, error: &ParseMovesError, text: &str, is_zero_based: bool) -> Error {
        let other_base = self.play(text, !is_zero_based).is_ok();
        let (advice, remedy) = match error {
            ParseMovesError::Zero { .. } => ("", Some(Remedy::ZeroBased(true))),
            ParseMovesError::Illegal { .. } if is_zero_based && other_base => {
                ("", Some(Remedy::ZeroBased(false)))
            }
            ParseMovesError::Ambiguous { .. } => (
                "; put commas between moves, unless each digit is one",
                Some(Remedy::Format(Format::Moves)),
            ),
            ParseMovesError::Ended { .. } => ("; leave out the moves after that", None),
            ParseMovesError::Illegal { cause: DropError::ColumnFull(_), .. } => {
                ("; play another column", Some(Remedy::Size(None)))
            }
            // This is more often a stray word than a game on a wider board.
            ParseMovesError::Illegal { .. } if text.contains(char::is_alphabetic) => (
                "; letters name columns from a, so write moves like 44533 or ddecc",
                Some(Remedy::Size(None)),
            ),
            ParseMovesError::Illegal { .. } => ("; check the moves", Some(Remedy::Size(None))),
            _ => ("; write moves like 44533, ddecc or 4 4 5 3 3", None),
        };
        let is_recounted = is_zero_based && matches!(error, ParseMovesError::Illegal { .. });
        let base = if is_recounted { " (counting from 1)" } else { "" };
        Error::new(ErrorKind::Moves, format!("{error}{base}{advice}")).with(remedy)
    }
}

fn play(size: Size, text: &str, is_zero_based: bool) -> Result<Game, ParseMovesError> {
    let text = &*with_spaced_move_numbers(text);
    if is_zero_based {
        Game::from_zero_based_moves(size, text)
    } else {
        Game::from_moves(size, text)
    }
}

/// Whether `text` is legal moves, under some convention that it leaves open.
pub fn are_legal(text: &str, context: &Context) -> bool {
    let (text, size) = (text.trim(), context.size());
    let bases: &[bool] = match context.options.zero_based {
        None if text.starts_with('[') => &[false, true],
        Some(true) => &[true],
        _ => &[false],
    };
    text.contains(char::is_alphanumeric) && bases.iter().any(|&base| play(size, text, base).is_ok())
}

pub fn of_text(
    text: &str,
    base: Base,
    known: Known<'_>,
    evidence: &mut Evidence,
) -> Result<Outcome> {
    let player = Player::new(known)?;
    let is_zero_based = match (known.options.zero_based, base) {
        (Some(is_given), _) => is_given,
        (None, Base::One | Base::Zero) => base == Base::Zero,
        (None, Base::UsuallyOne | Base::Open) => {
            let tried =
                [false, true].map(|it| (Convention::ZeroBased(it), player.try_read(text, it)));
            let usual = (base == Base::UsuallyOne).then_some(Convention::ZeroBased(false));
            if let Some(outcome) = evidence.weigh(tried, usual) {
                return Ok(outcome);
            }
            matches!(player.play(text, false), Err(ParseMovesError::Zero { .. }))
        }
    };
    Ok(Outcome::Settled(Ok(player.read(text, is_zero_based)?)))
}

/// A line is moves alone, or moves and then what `solve`, `analyze` or `best` answered.
pub fn of_line(line: &str, known: Known<'_>, evidence: &mut Evidence) -> Result<Outcome> {
    let player = Player::new(known)?;
    let (size, format) = (player.size, known.options.format);
    let is_zero_based = known.options.zero_based == Some(true);
    let text = line.trim_end_matches(SEPARATORS);
    if format == Some(Format::Pons) {
        return Ok(Outcome::Settled(Ok(pons(text, &player)?)));
    }
    let (moves, rest) = text.split_once(SEPARATORS).unwrap_or((text, ""));
    let count = answers(rest).count();
    // After one move, some column loses on the standard board, and elsewhere the scores of columns
    // that do not lose are close together. So most lines of unsigned numbers can only be moves.
    let is_list = count > 1
        && format.is_none()
        && moves.len() == 1
        && answers(rest).all(is_digits)
        && (size == Size::STANDARD || answers(rest).unique().count() > 3);
    // Commas after a short word make a list.
    let has_answer = (count == 1 || count == size.width() && !moves.is_empty() && !is_list)
        && (moves.len() > 2 || !text.contains([',', ';']))
        && !matches!(format, Some(Format::Moves | Format::Columns))
        && answers(rest).all(|field| is_answer(field, size));
    let scored = |reading| Reading { score: score(rest.trim(), size), ..reading };

    let outcome = if has_answer && format != Some(Format::Scored) {
        let convention = if count == 1 { Convention::Score } else { Convention::ColumnScores };
        let tried = [
            (convention(false), player.try_read(text, is_zero_based)),
            (convention(true), player.try_read(&each_digit(moves), is_zero_based).map(scored)),
        ];
        evidence.weigh(tried, moves.is_empty().then_some(convention(false)))
    } else if size.width() >= 10 && format.is_none() && is_digits(text.trim()) {
        let number =
            (text.len() <= 2).then(|| player.try_read(&format!("[{text}]"), is_zero_based));
        let digits = player.try_read(&each_digit(text), is_zero_based);
        evidence.weigh(
            [
                (Convention::OneNumber(true), number.flatten()),
                (Convention::OneNumber(false), digits),
            ],
            None,
        )
    } else if count > 1 && format.is_none() && answers(text).all(is_digits) {
        // A longer list shows that the short lines of the input are lists too.
        let list = player.try_read(text, is_zero_based);
        evidence.weigh(
            [
                (Convention::Score(false), list),
                (Convention::Score(true), None),
                (Convention::OneNumber(false), None),
            ],
            None,
        )
    } else {
        None
    };
    outcome.map_or_else(
        || {
            let read = match has_answer && (format == Some(Format::Scored) || moves.len() > 1) {
                true => player.read(moves, is_zero_based).map(scored),
                false => player.read(text.trim(), is_zero_based),
            };
            read.map(|reading| Outcome::Settled(Ok(reading)))
        },
        Ok,
    )
}

/// Two digits as two moves, which on a wide board they need not be.
fn each_digit(moves: &str) -> Cow<'_, str> {
    if moves.len() == 2 && is_digits(moves) { moves.chars().join(",").into() } else { moves.into() }
}

fn answers(rest: &str) -> impl Iterator<Item = &str> {
    rest.split(SEPARATORS).filter(|field| !field.is_empty())
}

/// Whether `field` is a score, its bounds, a column or an outcome.
pub fn is_answer(field: &str, size: Size) -> bool {
    matches!(field, "none" | "-1000" | "win" | "draw" | "loss")
        || field.split("..").all(|it| score(it, size).is_some())
}

/// The score that `field` gives a position on a board of `size`, if it can be one.
pub fn score(field: &str, size: Size) -> Option<i8> {
    field
        .parse::<i8>()
        .ok()
        .filter(|score| usize::from(score.unsigned_abs()) <= size.area().div_ceil(2))
}

/// For Pascal Pons's solver a line is a move string, and an empty one is the empty board. A score
/// may follow, as in his test files. Letters are invalid, unless the board is too wide for digits.
fn pons(text: &str, player: &Player<'_>) -> Result<Reading> {
    let size = player.size;
    let moves = match text.rsplit_once(' ').filter(|(_, it)| score(it, size).is_some()) {
        Some((moves, _)) if !moves.ends_with(' ') => moves.trim(),
        _ => text.trim(),
    };
    let uses_letters = format_column(size, Column::new(0)).is_alphabetic();
    let is_move = |c: char| c.is_ascii_digit() || uses_letters && c.is_ascii_alphabetic();
    if let Some((number, found)) = (1..).zip(moves.chars()).find(|&(_, c)| !is_move(c))
        && moves != "start"
    {
        let error = ParseMovesError::NotAColumn { number, found };
        let cause = format!("{error}; this protocol takes one move string a line, such as 44533");
        return Err(Error::new(ErrorKind::Moves, cause));
    }
    let reading = player.read(moves, player.known.options.zero_based == Some(true))?;
    Ok(if moves.is_empty() { Reading { spelling: Spelling::Blank, ..reading } } else { reading })
}

/// The game of the moves that stand beside `board`, if there are any that reach it.
///
/// A count, or a list of the legal moves, says nothing. Other moves must be the board's history.
pub fn history(board: &Board, known: Known<'_>) -> Result<Option<Game>> {
    let beside = known.find(|claim| if let Claim::Moves(text) = claim { Some(text) } else { None });
    let Some((text, statement)) = beside else { return Ok(None) };
    let symbols = text.bytes().filter(u8::is_ascii_alphanumeric).collect_vec();
    let are_legal_moves = text.contains([',', ' ']) && symbols.is_sorted_by(|a, b| a < b);
    match reaching(board, text) {
        Some(game) => Ok(Some(game).filter(|game| !game.moves().is_empty())),
        None if symbols.len() < 3 || are_legal_moves => Ok(None),
        None => {
            let cause = format!(
                "{} does not lead to the board beside it; keep one of the two, or part them with a blank line",
                statement.source
            );
            Err(Error::new(ErrorKind::Ambiguous, cause))
        }
    }
}

/// The game in which `text` reaches the discs of `board`, from either base and in either colours.
fn reaching(board: &Board, text: &str) -> Option<Game> {
    let (size, (_, moves, _)) = (board.size(), split_notation(text));
    let games = [false, true].into_iter().filter_map(|base| play(size, moves, base).ok());
    let games = games.chain(Game::from_grid(text, Some(size.connect())));
    let mut games = games.flat_map(|game| Color::ALL.map(|side| game.clone().begun_by(side)));
    games.find(|game| game.board() == board)
}

/// The move number that begins `word`, as in `12.`, `12)` or `12:`, and the rest of the word.
pub fn split_move_number(word: &str) -> Option<(usize, &str)> {
    let (number, rest) =
        word.split_once(['.', ')', ':']).filter(|(number, _)| is_digits(number))?;
    split_notation(word).2.is_none().then_some(())?;
    Some((number.parse().ok()?, rest.trim_start_matches(['.', ')'])))
}

/// `1.4 2.5` as `1. 4 2. 5`. A lone `1.4` stays as it is, since it may be a fraction.
fn with_spaced_move_numbers(text: &str) -> Cow<'_, str> {
    if !text.starts_with('1') || !text.contains(' ') {
        return Cow::Borrowed(text);
    }
    let numbered = answers(text).filter_map(split_move_number).collect_vec();
    if numbered.len() < 2 || !numbered.iter().any(|(_, rest)| is_digits(rest)) {
        return Cow::Borrowed(text);
    }
    let mut spaced = answers(text).filter_map(|word| match split_move_number(word) {
        Some((_, "resign" | "resigns")) => None,
        Some((number, rest)) => Some(format!("{number}. {rest}")),
        None => Some(word.to_owned()),
    });
    Cow::Owned(spaced.join(" "))
}

/// Plays `text` from a position. Programs number such moves in differing ways, so the numbers are
/// not checked.
fn go_on(start: &Game, text: &str, is_zero_based: bool) -> Result<Game, ParseMovesError> {
    let from_one = |word: &str| match word.parse::<u8>() {
        Ok(column) if is_zero_based => (usize::from(column) + 1).to_string(),
        _ => word.to_owned(),
    };
    let words = answers(text).map(|word| split_move_number(word).map_or(word, |(_, rest)| rest));
    let moves = words.filter(|word| !matches!(*word, "" | "*" | "1-0" | "0-1" | "1/2-1/2"));
    let mut game = start.clone();
    game.play_moves(&moves.map(from_one).join(" "))?;
    Ok(game)
}
