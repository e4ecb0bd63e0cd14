//! Reading moves: strings of digits or letters, lists, and cells with move numbers.

use std::borrow::Cow;

use connect4_board::{Cell, Color, Column, DropError, Row, Size};
use itertools::Itertools;

use super::START;
use crate::{Game, GameSetupError, Move, MoveError, Outcome, Position, Rules};

/// What may close the record of a game.
const RESULTS: [&str; 5] = ["1-0", "0-1", "1/2-1/2", "½-½", "*"];

/// Why moves were refused. A move's `number` counts the discs of the game, from 1.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum ParseMovesError {
    /// A character names no column.
    #[error("move {number}: {found:?} is not a column")]
    NotAColumn {
        /// The move's number.
        number: usize,
        /// The character.
        found: char,
    },
    /// A column is 0, where columns count from 1.
    #[error("move {number}: there is no column 0, as columns count from 1")]
    Zero {
        /// The move's number.
        number: usize,
    },
    /// Some columns are digits and others are letters.
    #[error("move {number}: digits and letters are mixed")]
    Mixed {
        /// The number of the first move that is not written like those before it.
        number: usize,
    },
    /// On a wide board, two neighbouring digits may be one column or two.
    #[error("move {number}: on a board this wide, {digits} may be one move or two")]
    Ambiguous {
        /// The move's number.
        number: usize,
        /// The two digits, as one number.
        digits: usize,
    },
    /// A move names a cell, and the disc comes to rest in another row.
    #[error("move {number}: the disc lands in row {lands}, not in the row that is named")]
    WrongRow {
        /// The move's number.
        number: usize,
        /// The row in which it lands.
        lands: Row,
    },
    /// A move number is out of step with the moves, or has no move after it.
    #[error("move {number}: the move numbers do not match the moves")]
    Misnumbered {
        /// The number of the move that should follow it.
        number: usize,
    },
    /// The column is out of range or full.
    #[error("move {number}: {cause}")]
    Illegal {
        /// The move's number.
        number: usize,
        /// What is wrong with it.
        cause: DropError,
    },
    /// A pop or a draw is not legal.
    #[error("move {number}: {cause}")]
    Refused {
        /// The move's number.
        number: usize,
        /// What is wrong with it.
        cause: MoveError,
    },
    /// A word of a list with pops is not one move.
    #[error("move {number} is not one column, a pop such as p4, or `draw`")]
    NotOneMove {
        /// The move's number.
        number: usize,
    },
    /// Columns are to count from 0, and a pop is written as text, in which they count from 1.
    #[error("a list with a pop such as p4 counts its columns from 1, and not from 0")]
    PopsFromZero,
    /// The moves name rules that a [`Position`] does not have.
    #[error(transparent)]
    Rules(#[from] crate::Unsupported),
    /// The board that the moves start from is not legal under the rules that are asked for.
    #[error(transparent)]
    Start(#[from] GameSetupError),
    /// The moves carry this size, and are asked for on another.
    #[error("these moves are for a {0} board")]
    OtherSize(Size),
    /// The moves go on after the end of the game, or win a game that must go on.
    #[error("the game ended at move {number}")]
    Ended {
        /// The number of the move that ended it.
        number: usize,
    },
}

impl Game {
    /// The game that `moves` play from the empty board, red starting. They are written as for
    /// [`play_moves`](Game::play_moves), or as a game displays, which may name the rules, or say that yellow began.
    ///
    /// # Errors
    /// If a move is unreadable or illegal, or the moves carry another size.
    pub fn from_moves(size: Size, moves: &str) -> Result<Game, ParseMovesError> {
        let (rules, moves) = split_rules(moves);
        let (own, moves, to_move) = split_notation(moves);
        if let Some(own) = own.filter(|&own| own != size) {
            return Err(ParseMovesError::OtherSize(own));
        }
        let game = Reader::new(Game::empty(rules.unwrap_or_default(), size), 1).read(moves)?;
        let has_yellow_begun = to_move == Some(game.to_move().opponent());
        Ok(if has_yellow_begun { game.begun_by(Color::Yellow) } else { game })
    }

    /// As [`from_moves`](Game::from_moves), but digits count columns from 0. In PopOut they are the
    /// [indexes](Move::index) of moves.
    ///
    /// # Errors
    /// If a move is unreadable or illegal. The error counts columns from 1, as all messages do.
    pub fn from_zero_based_moves(size: Size, moves: &str) -> Result<Game, ParseMovesError> {
        let (rules, moves) = split_rules(moves);
        Reader::new(Game::empty(rules.unwrap_or_default(), size), 0).read(moves)
    }

    /// Plays moves, whose columns are digits from 1 or letters from `a`, in any letter case.
    ///
    /// ```
    /// # use connect4_rules::Game;
    /// for moves in ["44533", "ddecc", "4 4 5 3 3", "[4, 4, 5, 3, 3]", "1. d1 d2 2. e1 c1 3. c2"] {
    ///     let mut game = Game::default();
    ///     game.play_moves(moves)?;
    ///     assert_eq!(game.to_string(), "44533");
    /// }
    /// # Ok::<(), connect4_rules::ParseMovesError>(())
    /// ```
    ///
    /// `start` and the empty string play nothing. A column number of two digits needs a list,
    /// such as `12, 3` or `[12]`. In PopOut a list may also hold pops and the draw: `4 4 p4`, `draw`.
    ///
    /// # Errors
    /// If a move is unreadable or illegal. The game is then unchanged.
    pub fn play_moves(&mut self, moves: &str) -> Result<(), ParseMovesError> {
        *self = Reader::new(self.clone(), 1).read(moves)?;
        Ok(())
    }

    /// [`make`](Game::make), with an error that gives the move's number.
    #[inline]
    pub(crate) fn make_numbered(&mut self, chosen: Move) -> Result<Option<Cell>, ParseMovesError> {
        self.make(chosen).map_err(|error| {
            let number = self.ply() + 1;
            match error {
                MoveError::Drop(cause) => ParseMovesError::Illegal { number, cause },
                MoveError::GameOver => ParseMovesError::Ended { number: number - 1 },
                cause => ParseMovesError::Refused { number, cause },
            }
        })
    }
}

impl Position {
    /// The position that `moves` reach from the empty board. They are written as for
    /// [`Game::play_moves`].
    ///
    /// # Errors
    /// If a move is unreadable or illegal, or wins.
    pub fn from_moves(size: Size, moves: &str) -> Result<Position, ParseMovesError> {
        let game = Game::from_moves(size, moves)?;
        game.rules().require_standard("a position")?;
        Position::unless_won(&game)
    }

    /// Plays moves, written as for [`Game::play_moves`].
    ///
    /// # Errors
    /// If a move is unreadable or illegal, or wins. The position is then unchanged.
    pub fn play_moves(&mut self, moves: &str) -> Result<(), ParseMovesError> {
        let game = Game::from_position(self, Color::Red);
        *self = Position::unless_won(&Reader::new(game, 1).read(moves)?)?;
        Ok(())
    }

    fn unless_won(game: &Game) -> Result<Position, ParseMovesError> {
        if let Some(Outcome::Win(_)) = game.outcome() {
            return Err(ParseMovesError::Ended { number: game.board().disc_count() });
        }
        Ok(Position::from_checked_board(game.board(), game.to_move()))
    }
}

/// The rules that a game's notation begins with, as in `popout:4 4 p4`, and the rest of it.
pub fn split_rules(text: &str) -> (Option<Rules>, &str) {
    let is_name = text.starts_with(['p', 'P', 'c', 'C', 's', 'S']);
    let named = is_name.then(|| text.split_once(':')).flatten();
    named.and_then(|(name, rest)| Some((Some(name.parse().ok()?), rest))).unwrap_or((None, text))
}

/// Whether `moves` hold a pop such as `p4`, or `draw`.
pub fn has_pops(moves: &str) -> bool {
    let is_pop = |pair: &[u8]| pair[0].eq_ignore_ascii_case(&b'p') && pair[1].is_ascii_digit();
    let words = || moves.rsplit(|c: char| !c.is_alphabetic());
    // Bulk input is digits, and should not pay for the rest.
    moves.bytes().any(|byte| byte.is_ascii_alphabetic())
        && (moves.as_bytes().windows(2).any(is_pop)
            || words().any(|it| it.eq_ignore_ascii_case("draw")))
}

/// The parts of moves as a game displays them, after any rules: the size if it is there, the moves, and the side to
/// move if it is there.
///
/// ```
/// # use connect4_rules::{Color, split_notation};
/// assert_eq!(split_notation("9x8:55:y"), ("9x8".parse().ok(), "55", Some(Color::Yellow)));
/// assert_eq!(split_notation("44533"), (None, "44533", None));
/// ```
pub fn split_notation(text: &str) -> (Option<Size>, &str, Option<Color>) {
    if !text.bytes().any(|byte| byte == b':') {
        return (None, text, None);
    }
    let sized = text.split_once(':').and_then(|(size, rest)| Some((size.parse().ok()?, rest)));
    let (size, text) = sized.map_or((None, text), |(size, rest)| (Some(size), rest));
    match text.rsplit_once(':') {
        Some((moves, side @ ("r" | "y" | "R" | "Y"))) => (size, moves, side.parse().ok()),
        _ => (size, text, None),
    }
}

/// The column that `text` names on a board of `size`: a number from 1, or a letter from `a`.
///
/// ```
/// # use connect4_rules::{Column, Size, parse_column};
/// assert_eq!(parse_column(Size::STANDARD, "4"), Some(Column::new(3)));
/// assert_eq!(parse_column(Size::STANDARD, "D"), Some(Column::new(3)));
/// assert_eq!(parse_column(Size::STANDARD, "8"), None);
/// ```
pub fn parse_column(size: Size, text: &str) -> Option<Column> {
    let index = match text.chars().exactly_one().ok().and_then(letter_index) {
        Some(index) => index,
        None => number(text)?.checked_sub(1)?,
    };
    (index < size.width()).then_some(Column::new(index))
}

/// Plays one text on a game.
struct Reader {
    game: Game,
    /// The number of the leftmost column.
    base: usize,
    /// Whether the moves so far are letters; `None` before the first.
    letters: Option<bool>,
}

impl Reader {
    fn new(game: Game, base: usize) -> Reader {
        Reader { game, base, letters: None }
    }

    fn read(mut self, text: &str) -> Result<Game, ParseMovesError> {
        let is_joined = || text.contains(':') && !text.contains(char::is_whitespace);
        let has_pops = self.game.rules() == Rules::PopOut && (has_pops(text) || is_joined());
        if has_pops && self.base == 0 {
            return Err(ParseMovesError::PopsFromZero);
        }
        let text = &*if has_pops { self.with_spaces(text.trim()) } else { text.into() };
        // Nearly every text is one string, and bulk input should not pay for the rarer forms.
        if !has_pops && text.bytes().all(|byte| byte.is_ascii_alphanumeric()) {
            self.play_string(text)?;
            return Ok(self.game);
        }
        let words: Vec<_> = words(text).collect();
        let is_empty_list = |c: char| c.is_whitespace() || "[]()\"'".contains(c);
        if let (true, Some(found)) = (words.is_empty(), text.chars().find(|&c| !is_empty_list(c))) {
            return Err(self.not_a_column(found));
        }
        let alone = words.iter().filter(|word| matches!(word, Word::Move(_))).count() == 1;
        let bracketed = text.contains([',', '[']);
        for (place, word) in words.iter().enumerate() {
            match *word {
                Word::Number(written) => {
                    let next = self.next_number();
                    let in_step = written == next || written == next.div_ceil(2);
                    if !in_step || !matches!(words.get(place + 1), Some(Word::Move(_))) {
                        return Err(ParseMovesError::Misnumbered { number: next });
                    }
                }
                // Here `p4` is no cell, and columns count from 1.
                Word::Move(word) if has_pops => {
                    let (chosen, number) =
                        (Move::parse(self.game.size(), word), self.next_number());
                    self.game
                        .make_numbered(chosen.ok_or(ParseMovesError::NotOneMove { number })?)?;
                }
                Word::Move(word) if alone && !(bracketed && word.len() <= 2) => {
                    self.play_string(word)?;
                }
                Word::Move(word) => self.play_item(word)?,
            }
        }
        Ok(self.game)
    }

    /// A list with pops may be one word: joined by colons, or by nothing where no column has two digits.
    fn with_spaces<'a>(&self, text: &'a str) -> Cow<'a, str> {
        if self.game.size().width() < 10 && text.bytes().all(|byte| byte.is_ascii_alphanumeric()) {
            text.split_inclusive(|c: char| c.is_ascii_digit()).join(" ").into()
        } else if text.contains(char::is_whitespace) {
            text.into()
        } else {
            text.replace(':', " ").into()
        }
    }

    /// Plays moves that nothing separates, one a character.
    fn play_string(&mut self, word: &str) -> Result<(), ParseMovesError> {
        if word.eq_ignore_ascii_case(START) {
            return Ok(());
        }
        self.game.reserve(word.len());
        let highest = self.game.size().width() - 1 + self.base;
        let is_column = |digits: &usize| (10..=highest).contains(digits);
        // With no column 0, `10` has one reading.
        let only_a_number = self.base == 1
            && matches!(word, "10" | "20")
            && number(word).as_ref().is_some_and(is_column);
        if only_a_number || cell(word).is_some() {
            return self.play_item(word);
        }
        if let Some(cells) = joined_cells(word) {
            return cells.into_iter().try_for_each(|cell| self.play_item(cell));
        }
        for (at, found) in word.char_indices() {
            if highest >= 10
                && let Some(digits) = word.get(at..at + 2).and_then(number).filter(is_column)
            {
                return Err(ParseMovesError::Ambiguous { number: self.next_number(), digits });
            }
            match (found.to_digit(10), letter_index(found)) {
                (Some(digit), _) => self.play_number(digit as usize)?,
                (_, Some(index)) => self.play(index, true).map(drop)?,
                _ => return Err(self.not_a_column(found)),
            }
        }
        Ok(())
    }

    /// Plays one item of a list: a number, a letter or a cell.
    fn play_item(&mut self, word: &str) -> Result<(), ParseMovesError> {
        if let Some(column) = number(word) {
            return self.play_number(column);
        }
        if let Some((index, row)) = cell(word) {
            let (number, lands) = (self.next_number(), self.play(index, true)?);
            let right = lands.number() == row;
            return if right { Ok(()) } else { Err(ParseMovesError::WrongRow { number, lands }) };
        }
        if let Some(index) = word.chars().exactly_one().ok().and_then(letter_index) {
            return self.play(index, true).map(drop);
        }
        let odd = word.chars().find(|c| !c.is_ascii_alphanumeric());
        Err(self.not_a_column(odd.or(word.chars().last()).unwrap_or_default()))
    }

    fn play_number(&mut self, column: usize) -> Result<(), ParseMovesError> {
        match column.checked_sub(self.base) {
            Some(index) if self.base == 0 && index >= self.game.size().width() => self
                .game
                .make_numbered(self.game.rules().move_at(self.game.size(), index))
                .map(drop),
            Some(index) => self.play(index, false).map(drop),
            None => Err(ParseMovesError::Zero { number: self.next_number() }),
        }
    }

    #[inline]
    fn play(&mut self, index: usize, as_letter: bool) -> Result<Row, ParseMovesError> {
        if *self.letters.get_or_insert(as_letter) != as_letter {
            return Err(ParseMovesError::Mixed { number: self.next_number() });
        }
        let cell = self.game.make_numbered(Column::new(index).into())?;
        Ok(cell.expect("a disc has landed").row())
    }

    fn next_number(&self) -> usize {
        self.game.ply() + 1
    }

    fn not_a_column(&self, found: char) -> ParseMovesError {
        ParseMovesError::NotAColumn { number: self.next_number(), found }
    }
}

/// A piece of a list of moves.
enum Word<'a> {
    /// A move number, such as `3.` or `3)`.
    Number(usize),
    /// A move, without its annotation.
    Move(&'a str),
}

fn words(text: &str) -> impl Iterator<Item = Word<'_>> {
    let mut text = text.trim();
    if let Some((moves, last)) = text.rsplit_once(char::is_whitespace)
        && RESULTS.contains(&last)
    {
        text = moves;
    }
    // Only an enclosing pair is dropped here: any other `)` follows a move number.
    text = text.strip_prefix('(').and_then(|rest| rest.strip_suffix(')')).unwrap_or(text);
    let pieces = text.split(|c: char| c.is_whitespace() || ",;[]\"'→".contains(c));
    pieces.flat_map(|piece| piece.split("->")).filter(|piece| !piece.is_empty()).flat_map(|piece| {
        let numbered = piece.split_once(['.', ')', ':']).and_then(|(before, after)| {
            let after = after.trim_start_matches(['.', ')']);
            // `1.5` is no move number with a move.
            let is_fraction = after.starts_with(|c: char| c.is_ascii_digit());
            Some((number(before).filter(|_| !is_fraction)?, after))
        });
        let moves = numbered.map_or(piece, |(_, rest)| rest);
        let moves = Some(moves.trim_end_matches(['?', '!', '+', '#']))
            .filter(|bare| !bare.is_empty())
            .unwrap_or(moves);
        // A hyphen joins moves, as in `4-4-5`. At either end it is a sign, and no move has one.
        let joined = !moves.split('-').any(str::is_empty);
        let moves = moves.split(move |c| joined && c == '-').filter(|word| !word.is_empty());
        numbered.map(|(written, _)| Word::Number(written)).into_iter().chain(moves.map(Word::Move))
    })
}

/// The value of a run of digits. One too large to count names no column or row either way.
fn number(word: &str) -> Option<usize> {
    let digits = !word.is_empty() && word.bytes().all(|byte| byte.is_ascii_digit());
    digits.then(|| word.parse().unwrap_or(usize::MAX))
}

fn letter_index(c: char) -> Option<usize> {
    c.is_ascii_alphabetic().then(|| c.to_ascii_lowercase() as usize - 'a' as usize)
}

/// The column's index and the row's number of a cell such as `d1`.
fn cell(word: &str) -> Option<(usize, usize)> {
    let index = word.chars().next().and_then(letter_index)?;
    Some((index, number(&word[1..]).filter(|_| word.len() <= 3)?))
}

/// The cells of a word such as `d1d2e1`.
fn joined_cells(word: &str) -> Option<Vec<&str>> {
    let [b'a'..=b'z' | b'A'..=b'Z', b'0'..=b'9', ..] = word.as_bytes() else { return None };
    let starts = word.match_indices(|c: char| c.is_ascii_alphabetic()).map(|(at, _)| at);
    let cells = starts.chain([word.len()]).tuple_windows().map(|(start, end)| &word[start..end]);
    cells.map(|text| cell(text).map(|_| text)).collect()
}
