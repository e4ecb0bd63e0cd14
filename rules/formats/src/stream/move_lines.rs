//! Inputs of one position a line, which an answer of ours may follow.
//!
//! A few lines have two readings: `7 2` is two moves, or one and a score, and on a wide board `12`
//! is two moves or one. The other lines of the input settle these, or else `--from` must.

use connect4_ai::Score;
use connect4_rules::{Game, ParseMovesError, Size, parse_column};

use super::{
    lines::{Line, Lines, Wait},
    options::{Format, Settings},
    position,
    record::{Entry, Read, Reading, excerpt},
};

/// What `analyze` writes for a column that cannot be played.
const FULL_COLUMN: &str = "-1000";

/// What a position may be called on its own line.
const LABELS: [&str; 3] = ["moves", "position", "fen"];

/// What a line that is clear shows about the way its input is written.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Habit {
    /// An answer follows the position.
    Answers,
    /// Spaces separate moves.
    Spaces,
    /// Digits run together, each a move.
    Digits,
    /// Column numbers stand apart.
    Numbers,
}

/// A line with two readings.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Doubt {
    /// `7 2`
    MoveOrScore,
    /// `4 1 2 1 3 1 2 1`: one move and a score for each column are the rarer reading.
    MovesOrAnalysis,
    /// ` 1`, which is how Pons's solver scores the empty board.
    MoveOrEmptyBoard,
    /// `12`
    DigitsOrNumber,
}

impl Doubt {
    /// The habit that speaks for each reading, and the format that gives it.
    fn sides(self) -> [(Habit, Format); 2] {
        match self {
            Doubt::DigitsOrNumber => {
                [(Habit::Digits, Format::Moves), (Habit::Numbers, Format::Columns)]
            }
            _ => [(Habit::Answers, Format::Scored), (Habit::Spaces, Format::Moves)],
        }
    }
}

/// What has been learnt about one input.
#[derive(Debug, Default)]
pub struct LineForm {
    habits: Vec<Habit>,
    /// The last line that was looked at ahead of its turn, so that none is looked at twice.
    studied: u64,
}

impl LineForm {
    pub fn read(&mut self, lines: &mut Lines, mut line: Line, settings: Settings) -> Entry {
        join_numbered_moves(lines, &mut line, settings);
        let text = without_label(without_comment(&line.text));
        let read = match doubt(text, settings) {
            None => {
                let (read, habits) = read_clear(text, settings);
                self.learn(habits);
                read
            }
            Some(doubt) => self.settle(doubt, text, lines, settings),
        };
        Entry { line: line.number, read }
    }

    fn learn(&mut self, habits: &[Habit]) {
        for habit in habits {
            if !self.habits.contains(habit) {
                self.habits.push(*habit);
            }
        }
    }

    fn settle(&mut self, doubt: Doubt, text: &str, lines: &mut Lines, settings: Settings) -> Read {
        let as_format = |format| read_clear(text, settings.read_as(format)).0;
        let likely_moves = matches!(doubt, Doubt::MovesOrAnalysis | Doubt::MoveOrEmptyBoard);
        let wait = if likely_moves { Wait::No } else { lines.patience() };
        let sides = doubt.sides();
        let shown = |form: &LineForm| sides.map(|(habit, _)| form.habits.contains(&habit));

        let first = lines.peek(0, Wait::No).map_or(u64::MAX, |line| line.number);
        let mut index = (self.studied + 1).saturating_sub(first) as usize;
        while shown(self) == [false, false]
            && let Some(line) = lines.peek(index, wait)
        {
            let text = without_comment(&line.text);
            if !text.is_empty() && self::doubt(text, settings).is_none() {
                self.learn(read_clear(text, settings).1);
            }
            (self.studied, index) = (line.number, index + 1);
        }
        match (shown(self), doubt) {
            ([true, false], _) => as_format(sides[0].1),
            ([false, true], _) => as_format(sides[1].1),
            (_, Doubt::MoveOrScore) => Err(format!(
                "{} is ambiguous: it may be two moves, or one move and its answer; add \
                 --from moves or --from scored",
                excerpt(text.trim())
            )),
            (_, Doubt::DigitsOrNumber) => {
                read_clear(text, settings).0.map_err(|cause| format!("ambiguous digits: {cause}"))
            }
            _ => as_format(Format::Moves),
        }
    }
}

/// Whether `text` is a position in some reading.
pub fn is_position(text: &str, settings: Settings) -> bool {
    let text = without_comment(text);
    let legal = |settings| read_clear(text, settings).0.is_ok();
    !text.trim().is_empty()
        && (legal(settings)
            || doubt(text, settings).is_some_and(|doubt| {
                doubt.sides().into_iter().any(|(_, format)| legal(settings.read_as(format)))
            }))
}

/// The score that `field` gives a position on a board of `size`, if it can be one.
pub fn score(field: &str, size: Size) -> Option<Score> {
    let highest = Score::win_after(size, 0).value();
    field.parse().ok().filter(|value| (-highest..=highest).contains(value)).map(Score::new)
}

fn without_comment(text: &str) -> &str {
    let opens = |&at: &usize| at == 0 || text[..at].ends_with(char::is_whitespace);
    let in_value = text.trim_start().starts_with('{');
    let comment = text.match_indices('#').map(|(at, _)| at).find(opens).filter(|_| !in_value);
    text[..comment.unwrap_or(text.len())].trim_end()
}

/// Without a leading `Moves:` or `position =`.
fn without_label(text: &str) -> &str {
    let is_label = |name: &str| LABELS.iter().any(|label| name.trim().eq_ignore_ascii_case(label));
    let labelled = text.split_once([':', '=']).filter(|&(name, _)| is_label(name));
    labelled.map(|(_, rest)| rest.trim()).filter(|rest| !rest.is_empty()).unwrap_or(text)
}

/// A game may be written with a move number on each line.
fn join_numbered_moves(lines: &mut Lines, line: &mut Line, settings: Settings) {
    if !line.text.trim_start().starts_with("1.") && !line.text.trim_start().starts_with("1)") {
        return;
    }
    let goes_on = |next: &Line| {
        let rest = next.text.trim_start().trim_start_matches(|c: char| c.is_ascii_digit());
        rest.starts_with(['.', ')'])
            && matches!(
                position::play(&next.text, settings),
                Err(ParseMovesError::Misnumbered { number: 1 })
            )
    };
    let mut room = settings.size().area();
    while room > 0
        && line.text.len() < 10_000
        && let Some(next) = lines.pop_if(Wait::No, goes_on)
    {
        line.text = format!("{} {}", without_comment(&line.text), next.text);
        room -= 1;
    }
}

fn doubt(text: &str, settings: Settings) -> Option<Doubt> {
    if settings.from.is_some() {
        return None;
    }
    let size = settings.size();
    if is_scored_empty_board(text, size) && parse_column(size, text.trim()).is_some() {
        return Some(Doubt::MoveOrEmptyBoard);
    }
    let (first, answer) = split_answer(text.trim()).unwrap_or((text.trim(), ""));
    if parse_column(size, first).is_some() && !answer.is_empty() {
        let fields = answer.split_whitespace();
        let zeros = fields.clone().filter(|&field| field == "0").count();
        if fields.clone().count() == 1 && Game::from_moves(size, text).is_ok() {
            return Some(Doubt::MoveOrScore);
        } else if fields.clone().count() == size.width()
            && zeros * 2 < size.width()
            && fields.flat_map(str::bytes).all(|byte| byte.is_ascii_digit())
        {
            return Some(Doubt::MovesOrAnalysis);
        }
    }
    let ambiguous = size.width() > 9
        && first.starts_with(|c: char| c.is_ascii_digit())
        && matches!(Game::from_moves(size, first), Err(ParseMovesError::Ambiguous { .. }))
        && Game::from_moves(size, text).is_err();
    let kind = if answer.is_empty() { Doubt::DigitsOrNumber } else { Doubt::MoveOrScore };
    ambiguous.then_some(kind)
}

fn is_scored_empty_board(text: &str, size: Size) -> bool {
    text.strip_prefix(' ').is_some_and(|rest| score(rest, size).is_some())
}

/// Reads a line that is in no doubt, and tells what it shows.
fn read_clear(text: &str, settings: Settings) -> (Read, &'static [Habit]) {
    let only_moves = matches!(settings.from, Some(Format::Moves | Format::Columns));
    let may_be_scored = !only_moves && !settings.is_zero_based();
    if may_be_scored && is_scored_empty_board(text, settings.size()) {
        return (
            answered("start", text.trim(), settings).expect("it is a score"),
            &[Habit::Answers],
        );
    }
    let text = text.trim();
    // Under --from zero-based, which no answer of ours is written in, moves come first.
    let whole = || position::read(text, settings);
    if !only_moves
        && let Some((first, answer)) = split_answer(text)
        && (may_be_scored || first.len() > 2 && whole().is_err())
        && let Some(read) = answered(first, answer, settings)
        && (read.is_ok() || first.len() > 2 || settings.from.is_some())
    {
        let digits = first.len() > 2 && first.bytes().all(|byte| byte.is_ascii_digit());
        let habits: &[_] =
            if digits { &[Habit::Answers, Habit::Digits] } else { &[Habit::Answers] };
        let habits = if read.is_ok() { habits } else { &[] };
        return (read, habits);
    }
    let read = whole();
    let moves = read.as_ref().map_or(0, |reading| reading.game.moves().len());
    let digits = text.starts_with(|c: char| c.is_ascii_digit());
    let habits: &[_] = match moves {
        0 => &[],
        _ if moves == text.len() => {
            if digits && moves > 1 {
                &[Habit::Digits]
            } else {
                &[]
            }
        }
        2.. if text.split_whitespace().count() == moves && !text.contains([',', '/']) => {
            &[Habit::Spaces, Habit::Numbers]
        }
        _ if digits && !text.contains('/') => &[Habit::Numbers],
        _ => &[],
    };
    (read, habits)
}

/// The first field of a line, with the side to move of a one-line grid, and the rest.
fn split_answer(text: &str) -> Option<(&str, &str)> {
    let (first, rest) = text.split_once([' ', '\t'])?;
    if first.contains([',', ';', '[', '{', '(', ')']) || first.ends_with('.') {
        return None;
    }
    let rest = rest.trim_start();
    let side = rest.split([' ', '\t']).next().filter(|side| side.starts_with(char::is_alphabetic));
    match side.filter(|_| position::is_one_line_grid(first) && !first.contains(':')) {
        Some(side) => {
            let answer = rest[side.len()..].trim_start();
            (!answer.is_empty()).then(|| (text[..text.len() - answer.len()].trim_end(), answer))
        }
        None => Some((first, rest)),
    }
}

/// The position in `first`, unless `answer` is nothing that `solve`, `analyze` or `best` writes.
fn answered(first: &str, answer: &str, settings: Settings) -> Option<Read> {
    let read = position::read(first, settings);
    let size = read.as_ref().map_or(settings.size(), |reading| reading.game.size());
    // A search that ran out of time writes its bounds, as in `-2..5`.
    let is_score = |field: &str| field.splitn(2, "..").all(|bound| score(bound, size).is_some());
    let fields = answer.split_whitespace();
    let fits = match fields.clone().count() {
        1 => is_score(answer) || answer == "none",
        // A line for another size should be refused for its moves, or else name --size.
        count if count != size.width() && first.len() <= 2 => false,
        count if fields.clone().all(|field| is_score(field) || field == FULL_COLUMN) => {
            if count != size.width() && count >= 4 && read.is_ok() {
                let width = size.width();
                return Some(Err(format!(
                    "{count} scores follow the moves, and the board has {width} columns; give \
                     its size with --size"
                )));
            }
            count >= 4
        }
        _ => false,
    };
    fits.then(|| read.map(|reading| Reading { score: score(answer, size), ..reading }))
}
