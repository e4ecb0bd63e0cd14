//! From moves to a game: their first column, and where they end and an answer begins.

use std::borrow::Cow;

use connect4_rules::{
    Board, Color, Column, DropError, Game, Move, ParseMovesError, Rules, Size, format_column,
    has_pops, split_notation,
};
use itertools::Itertools;

use super::{
    Evidence, Outcome, board,
    evidence::Convention::{ColumnScores, OneNumber, Score, ZeroBased},
    size, turn,
};
use crate::{
    Format, Reading, Remedy,
    error::{Error, Result},
    forms::{Context, text::split_grid},
    metadata::Claim,
    plain::is_digits,
    reading::Spelling,
    record::{Base, listed},
};

const SEPARATORS: [char; 4] = [' ', '\t', ',', ';'];
/// What may close the record of a game.
pub const RESULTS: [&str; 4] = ["*", "1-0", "0-1", "1/2-1/2"];

/// Plays the moves of one record.
struct Player<'a> {
    context: &'a Context,
    /// The empty board, under the rules of the record.
    empty: Game,
    /// The position from which the moves go on, if a tag gives one.
    start: Option<Game>,
}

impl<'a> Player<'a> {
    fn new(context: &'a Context) -> Result<Player<'a>> {
        let grid = context.find(|it| if let Claim::From(grid) = it { Some(grid) } else { None });
        let Some((grid, _)) = grid.filter(|(grid, _)| *grid != "startpos") else {
            return Ok(Player {
                context,
                empty: Game::empty(context.rules(), size::of_moves(context)?),
                start: None,
            });
        };
        let start = board::of_one_line_grid(split_grid(grid).0, &context.at_any_turn())?.game;
        let start = start.find_move_order().unwrap_or(start);
        Ok(Player { context, empty: Game::empty(start.rules(), start.size()), start: Some(start) })
    }

    fn play(&self, text: &str, is_zero_based: bool) -> Result<Game, ParseMovesError> {
        if let Some(start) = &self.start {
            return go_on(start, text, is_zero_based);
        }
        let play = |text: &str| play(&self.empty, text, is_zero_based);
        let options = self.context.options;
        let is_columns = options.format == Some(Format::Columns);
        match play(text) {
            _ if is_columns && is_digits(text) && text.len() == 2 => play(&listed([text])),
            Err(ParseMovesError::Ambiguous { .. })
                if options.is_by_lines() && !is_columns && is_digits(text) =>
            {
                play(&text.chars().join(","))
            }
            game => game,
        }
    }

    /// Checks `game` against all else that is known.
    fn finish(&self, game: Game) -> Result<Reading> {
        if let Some((other, source)) = moves_beside(self.context)
            && other.parse() != Ok(game.moves().len())
            && reaching(game.board(), game.rules(), other).is_none()
        {
            let cause = format!("it may be {game}, or {source}; keep one of the two fields");
            return Err(Error::conflict(format!("this is ambiguous: {cause}")));
        }
        if self.start.is_some() {
            return turn::checked(game, self.context);
        }
        // If the input says something about the size, an answer should too.
        let is_sized = self.context.metadata.iter().any(|it| it.claim.shapes_board());
        let spelling = if is_sized { Spelling::Sized } else { Spelling::Short };
        Ok(Reading { spelling, ..Reading::new(turn::colored(game, self.context)?) })
    }

    fn read(&self, text: &str, is_zero_based: bool) -> Result<Reading> {
        let explain = |error| self.explain(&error, text, is_zero_based);
        self.finish(self.play(text, is_zero_based).map_err(explain)?)
    }

    fn try_read(&self, text: &str, is_zero_based: bool) -> Option<Reading> {
        self.finish(self.play(text, is_zero_based).ok()?).ok()
    }

    fn explain(&self, error: &ParseMovesError, text: &str, is_zero_based: bool) -> Error {
        use ParseMovesError::{Ambiguous, Ended, Illegal, NotOneMove, PopsFromZero, Refused, Zero};
        let resize = Some(Remedy::Size(None));
        let (advice, remedy) = match error {
            NotOneMove { .. } => ("; write a list with pops like 4 4 p4", None),
            Refused { .. } => ("", None),
            PopsFromZero => ("", Some(Remedy::ZeroBased(false))),
            _ if self.empty.rules() != Rules::PopOut
                && play(&Game::empty(Rules::PopOut, self.empty.size()), text, false).is_ok()
                && has_pops(text) =>
            {
                return Error::moves("these moves have a pop, which only PopOut has")
                    .with([Remedy::Rules(Rules::PopOut)]);
            }
            Zero { .. } => ("", Some(Remedy::ZeroBased(true))),
            Illegal { .. } if is_zero_based && self.play(text, false).is_ok() => {
                ("", Some(Remedy::ZeroBased(false)))
            }
            Illegal { cause: DropError::ColumnFull(_), .. } => ("; play another column", resize),
            // This is more often a stray word than a game on a wider board.
            Illegal { .. } if text.contains(char::is_alphabetic) => {
                ("; letters name columns from a, so write moves like 44533 or ddecc", resize)
            }
            Illegal { .. } => ("; check the moves", resize),
            Ambiguous { .. } => (
                "; put commas between moves, unless each digit is one",
                Some(Remedy::Format(Format::Moves)),
            ),
            Ended { .. } => ("; leave out the moves after that", None),
            _ => ("; write moves like 44533, ddecc or 4 4 5 3 3", None),
        };
        let is_recounted = is_zero_based && matches!(error, Illegal { .. });
        let base = if is_recounted { " (counting from 1)" } else { "" };
        Error::moves(format!("{error}{base}{advice}")).with(remedy)
    }
}

fn play(empty: &Game, text: &str, is_zero_based: bool) -> Result<Game, ParseMovesError> {
    let parse = if is_zero_based { Game::from_zero_based_moves } else { Game::from_moves };
    let text = with_spaced_move_numbers(text);
    let named = empty.rules().variant().map(|rules| format!("{rules}:{text}"));
    parse(empty.size(), named.as_deref().unwrap_or(&text))
}

/// Whether `text` is legal moves, under some convention that it leaves open.
pub fn are_legal(text: &str, context: &Context) -> bool {
    let (text, empty) = (text.trim(), Game::empty(context.rules(), context.size()));
    let bases: &[bool] = match context.options.zero_based {
        None if text.starts_with('[') => &[false, true],
        Some(true) => &[true],
        _ => &[false],
    };
    text.contains(char::is_alphanumeric)
        && bases.iter().any(|&base| play(&empty, text, base).is_ok())
}

pub fn of_text(
    text: &str,
    base: Base,
    context: &Context,
    evidence: &mut Evidence,
) -> Result<Outcome> {
    let player = Player::new(context)?;
    let is_zero_based = match (context.options.zero_based, base) {
        (Some(is_given), _) => is_given,
        (None, Base::One | Base::Zero) => base == Base::Zero,
        (None, Base::UsuallyOne | Base::Open) => {
            let tried = [false, true].map(|it| (ZeroBased(it), player.try_read(text, it)));
            let usual = (base == Base::UsuallyOne).then_some(ZeroBased(false));
            if let Some(outcome) = evidence.weigh(tried, usual) {
                return Ok(outcome);
            }
            matches!(player.play(text, false), Err(ParseMovesError::Zero { .. }))
        }
    };
    player.read(text, is_zero_based).map(Outcome::Settled)
}

/// A line is moves alone, or moves and then what `solve`, `analyze` or `best` answered.
pub fn of_line(line: &str, context: &Context, evidence: &mut Evidence) -> Result<Outcome> {
    let player = Player::new(context)?;
    let (empty, format) = (&player.empty, context.options.format);
    let text = line.trim_end_matches(SEPARATORS);
    if format == Some(Format::Pons) {
        return pons(text, &player).map(Outcome::Settled);
    }
    let is_zero_based = context.options.zero_based == Some(true);
    let tried = |convention, text: &str| (convention, player.try_read(text, is_zero_based));
    let (moves, rest) = text.split_once(SEPARATORS).unwrap_or((text, ""));
    let (count, has_answer) = (fields(rest).count(), may_have_answer(text, empty, format));
    let scored = |reading| Reading { score: score(rest.trim(), empty), ..reading };

    let weighed = if has_answer && format != Some(Format::Scored) {
        let answered = if count == 1 { Score } else { ColumnScores };
        let short = player.try_read(&each_digit(moves), is_zero_based).map(scored);
        let usual = moves.is_empty().then_some(answered(false));
        evidence.weigh([tried(answered(false), text), (answered(true), short)], usual)
    } else if format.is_none() && empty.size().width() >= 10 && is_digits(text.trim()) {
        let number = (text.len() <= 2).then(|| player.try_read(&listed([text]), is_zero_based));
        let digits = tried(OneNumber(false), &each_digit(text));
        evidence.weigh([(OneNumber(true), number.flatten()), digits], None)
    } else if format.is_none() && count > 1 && fields(text).all(is_digits) {
        // A longer list shows that the short lines of the input are lists too.
        let list = tried(Score(false), text);
        evidence.weigh([list, (Score(true), None), (OneNumber(false), None)], None)
    } else {
        None
    };
    let is_scored = has_answer && (format == Some(Format::Scored) || moves.len() > 1);
    match weighed {
        Some(outcome) => Ok(outcome),
        None if is_scored => player.read(moves, is_zero_based).map(scored).map(Outcome::Settled),
        None => player.read(text.trim(), is_zero_based).map(Outcome::Settled),
    }
}

/// Whether all of a line but its first word may be one answer, or one for each column.
fn may_have_answer(line: &str, empty: &Game, format: Option<Format>) -> bool {
    let (size, choices) = (empty.size(), empty.rules().moves(empty.size()).count());
    let Some((moves, rest)) = line.split_once(SEPARATORS) else { return false };
    // After one move, some column loses on the standard board, and elsewhere the scores of columns
    // that do not lose are close together. So most lines of unsigned numbers can only be moves.
    let is_list = || {
        format.is_none()
            && moves.len() == 1
            && fields(rest).all(is_digits)
            && (size == Size::STANDARD || fields(rest).unique().count() > 3)
    };
    // Commas after a short word make a list.
    let has_list_commas = moves.len() <= 2 && line.contains([',', ';']);
    let count = fields(rest).count();
    (count == 1 || count == choices && !moves.is_empty() && !is_list())
        && !has_list_commas
        && !matches!(format, Some(Format::Moves | Format::Columns))
        && fields(rest).all(|field| is_answer(field, empty))
}

/// Two digits as two moves, which on a wide board they need not be.
fn each_digit(moves: &str) -> Cow<'_, str> {
    if moves.len() == 2 && is_digits(moves) { moves.chars().join(",").into() } else { moves.into() }
}

fn fields(rest: &str) -> impl Iterator<Item = &str> {
    rest.split(SEPARATORS).filter(|field| !field.is_empty())
}

/// Whether `field` is a score, its bounds, an estimate, a move or an outcome, in a game like `empty`.
pub fn is_answer(field: &str, empty: &Game) -> bool {
    matches!(field, "none" | "-1000" | "win" | "draw" | "loss")
        || field.strip_prefix('~').is_some_and(|estimate| estimate.parse::<f32>().is_ok())
        || field.split("..").all(|it| score(it, empty).is_some())
        || empty.rules() == Rules::PopOut
            && matches!(Move::parse(empty.size(), field), Some(Move::Pop(_)))
}

/// The score that `field` gives a position of a game like this one, if it can be one.
pub fn score(field: &str, game: &Game) -> Option<i8> {
    let is_in_range = |score: &i8| {
        game.rules() == Rules::PopOut
            || usize::from(score.unsigned_abs()) <= game.size().area().div_ceil(2)
    };
    field.parse().ok().filter(is_in_range)
}

/// For Pascal Pons's solver a line is a move string, and an empty one is the empty board. A score
/// may follow, as in his test files. Letters are invalid, unless the board is too wide for digits.
fn pons(text: &str, player: &Player<'_>) -> Result<Reading> {
    let size = player.empty.size();
    let moves = match text.rsplit_once(' ').filter(|(_, it)| score(it, &player.empty).is_some()) {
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
        return Err(Error::moves(cause));
    }
    let reading = player.read(moves, player.context.options.zero_based == Some(true))?;
    Ok(if moves.is_empty() { Reading { spelling: Spelling::Blank, ..reading } } else { reading })
}

/// The game of the moves that stand beside `board`, if there are any that reach it.
///
/// A count, or a list of the legal moves, says nothing. Other moves must be the board's history.
pub fn history(board: &Board, context: &Context) -> Result<Option<Game>> {
    let Some((text, source)) = moves_beside(context) else { return Ok(None) };
    let symbols = text.bytes().filter(u8::is_ascii_alphanumeric).collect_vec();
    let are_legal_moves = text.contains([',', ' ']) && symbols.is_sorted_by(|a, b| a < b);
    match reaching(board, context.rules(), text) {
        Some(game) => Ok(Some(game).filter(|game| !game.moves().is_empty())),
        None if symbols.len() < 3 || are_legal_moves => Ok(None),
        None => Err(Error::conflict(format!(
            "{source} does not lead to the board beside it; keep one of the two, or part them \
             with a blank line"
        ))),
    }
}

fn moves_beside(context: &Context) -> Option<(&str, &str)> {
    context.find(|claim| if let Claim::Moves(text) = claim { Some(text) } else { None })
}

/// The game in which `text` reaches the discs of `board`, from either base and in either colours.
fn reaching(board: &Board, rules: Rules, text: &str) -> Option<Game> {
    let (size, (_, moves, _)) = (board.size(), split_notation(text));
    let games = [false, true]
        .into_iter()
        .filter_map(|base| play(&Game::empty(rules, size), moves, base).ok());
    let games = games.chain(Game::from_grid(&format!("{rules}:{text}"), Some(size.connect())));
    let mut games = games.flat_map(|game| Color::ALL.map(|side| game.clone().begun_by(side)));
    games.find(|game| game.board() == board)
}

/// The move number that begins `word`, as in `12.`, `12)` or `12:`, and the rest of the word.
pub fn split_move_number(word: &str) -> Option<(usize, &str)> {
    let (number, rest) = word.split_once(['.', ')', ':'])?;
    // `4:4:p4` is a list with pops.
    let is_number =
        is_digits(number) && split_notation(word).2.is_none() && word.matches(':').count() < 2;
    Some((number.parse().ok().filter(|_| is_number)?, rest.trim_start_matches(['.', ')'])))
}

/// `1.4 2.5` as `1. 4 2. 5`. A lone `1.4` stays as it is, since it may be a fraction.
fn with_spaced_move_numbers(text: &str) -> Cow<'_, str> {
    if !text.starts_with('1') || !text.contains(' ') {
        return Cow::Borrowed(text);
    }
    let numbered = fields(text).filter_map(split_move_number).collect_vec();
    if numbered.len() < 2 || !numbered.iter().any(|(_, rest)| is_digits(rest)) {
        return Cow::Borrowed(text);
    }
    let mut spaced = fields(text).filter_map(|word| match split_move_number(word) {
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
    let words = fields(text).map(|word| split_move_number(word).map_or(word, |(_, rest)| rest));
    let moves = words.filter(|word| !word.is_empty() && !RESULTS.contains(word));
    let mut game = start.clone();
    game.play_moves(&moves.map(from_one).join(" "))?;
    Ok(game)
}
