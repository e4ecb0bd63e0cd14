//! Puts together the records of a game that has one for each move.

use std::{collections::VecDeque, mem};

use itertools::Itertools;

use crate::{
    Options, Remedy,
    error::Error,
    forms::{Context, log, text::is_one_move},
    metadata::{Claim, Role},
    plain::is_digits,
    record::{Base, Found, Record, Records, Wait, listed},
    settle::moves::are_legal,
    value::Scalar,
    vocabulary::{Meaning, words},
};

/// The most records of a log that are held. Its finished games are then read.
const MAX_HELD: usize = 50_000;
/// More than the cells of any board.
const MAX_MOVES: usize = 128;

#[derive(Debug)]
pub struct Joined<R> {
    pub records: R,
    context: Context,
    /// The records of a log whose end has not come.
    log: Vec<Record>,
    ready: VecDeque<Record>,
    /// Whether the next record is the first, and the input may yet be one game.
    may_be_one_game: bool,
}

impl<R: Records> Joined<R> {
    pub fn new(records: R, options: Options) -> Joined<R> {
        let may_be_one_game = options.one_game.unwrap_or(!options.is_by_lines());
        let (log, ready) = Default::default();
        Joined { records, context: Context::new(options), log, ready, may_be_one_game }
    }

    fn end_log(&mut self) {
        self.ready.extend(log::joined(mem::take(&mut self.log), &self.context));
    }

    /// Reads the games of the log but the last, which may go on.
    fn read_finished_games(&mut self) {
        let mut games = log::split(mem::take(&mut self.log), self.context.options.one_game);
        let has_move = |game: &Vec<Record>| game.iter().any(log::is_move);
        let open = games.split_off(games.iter().rposition(has_move).unwrap_or(0));
        self.log = games.concat();
        self.end_log();
        self.log = open.concat();
        if self.log.len() >= MAX_HELD {
            self.end_log();
        }
    }

    /// Takes the records after `first` while they may be more moves of its game.
    fn read_short_records(&mut self, first: Record) {
        let is_one_game = self.context.options.one_game == Some(true);
        let wait = if is_one_game { Wait::Yes } else { Wait::No };
        let is_part = |record: &Record| {
            moves_of(record).is_some_and(|moves| {
                is_one_game || is_short(record, &moves) || is_of_one_player(record)
            })
        };
        let mut records = vec![first];
        while records.len() <= MAX_MOVES && records.last().is_some_and(is_part) {
            let Some(next) = self.records.next(wait) else { break };
            records.push(next);
        }
        let context = self.context.with(records[0].metadata.clone());
        let are_parts = records.len() > 1 && records.iter().all(is_part);
        match are_parts.then(|| one_game(&records, &context)).flatten() {
            Some(found) => {
                self.ready.push_back(Record { item: None, found, ..records.swap_remove(0) })
            }
            None => records.into_iter().for_each(|record| self.take(record)),
        }
    }

    fn take(&mut self, record: Record) {
        let is_in_log = match record.found {
            Ok(Found::Entry(_)) => true,
            Ok(Found::Nothing(_)) | Err(_) => !self.log.is_empty(),
            Ok(_) => false,
        };
        if is_in_log {
            return self.log.push(record);
        }
        self.end_log();
        self.ready.push_back(record);
    }
}

impl<R: Records> Records for Joined<R> {
    fn next(&mut self, wait: Wait) -> Option<Record> {
        while self.ready.is_empty() {
            let has_room = (1..MAX_HELD).contains(&self.log.len());
            let arrived = if has_room { self.records.next(Wait::No) } else { None };
            // The finished games of a log do not wait for the rest of it.
            if arrived.is_none() && !self.log.is_empty() && !(has_room && self.records.has_ended())
            {
                self.read_finished_games();
                if !self.ready.is_empty() {
                    break;
                }
            }
            match arrived.or_else(|| self.records.next(wait)) {
                Some(record) if mem::take(&mut self.may_be_one_game) => {
                    self.read_short_records(record)
                }
                Some(record) => self.take(record),
                None if self.log.is_empty() || !self.records.has_ended() => return None,
                None => self.end_log(),
            }
        }
        self.ready.pop_front()
    }

    fn has_ended(&self) -> bool {
        self.ready.is_empty() && self.log.is_empty() && self.records.has_ended()
    }
}

/// The words of a record that is moves.
fn moves_of(record: &Record) -> Option<Vec<&str>> {
    let (Ok(Found::Line(text)) | Ok(Found::Moves(text, _))) = &record.found else { return None };
    let is_gap = |c: char| c.is_whitespace() || ",;[]()".contains(c);
    Some(text.split(is_gap).filter(|it| !it.is_empty()).collect())
}

/// Whether a record may be a move or a turn, perhaps with its number or its player.
fn is_short(record: &Record, words: &[&str]) -> bool {
    let is_move = |word: &&str| is_one_move(word) && !is_long_number(word);
    let is_answer = |it: &Claim| matches!(it, Claim::Score(_) | Claim::Side(Role::OurToMove, _));
    let has_answer = record.metadata.iter().any(|it| is_answer(&it.claim));
    (1..=3).contains(&words.len()) && words.iter().all(is_move) && !has_answer
}

fn is_long_number(word: &str) -> bool {
    word.len() > 1 && is_digits(word)
}

/// Whether a record is a list that names a side, and so may be the moves of that side alone.
fn is_of_one_player(record: &Record) -> bool {
    side_of(record).is_some() && moves_of(record).is_some_and(|moves| moves.len() > 1)
}

fn side_of(record: &Record) -> Option<&str> {
    record.metadata.iter().find_map(|statement| match &statement.claim {
        Claim::Side(Role::Unknown, name) => Some(name.as_str()),
        _ => None,
    })
}

/// What `records` are if they are not simply a position each.
fn one_game(records: &[Record], context: &Context) -> Option<Result<Found, Error>> {
    let lists = records.iter().map(moves_of).collect::<Option<Vec<_>>>()?;
    if let ([one, other], [first, second]) = (records, &lists[..])
        && is_of_one_player(one)
    {
        let [one, other] =
            [one, other].map(|it| side_of(it).map(|name| Meaning::of(&words(name).concat())));
        let is_pair = one != other && first.len().abs_diff(second.len()) <= 1;
        let cause = "this is ambiguous: it may be two games, or the moves of each player in one; \
                     write one game as one list, with the moves in turn";
        return is_pair.then(|| Err(Error::conflict(cause).with([Remedy::OneGame(false)])));
    }
    let columns = columns_of(&lists, context);
    let listed = listed(&columns);
    let base = match records[0].found {
        Ok(Found::Moves(_, base @ (Base::Open | Base::Zero))) => base,
        _ => Base::One,
    };
    let are_cells = columns.iter().all(|column| column.len() > 1 && !is_digits(column));
    if context.options.one_game == Some(true) || are_cells {
        return Some(Ok(Found::Moves(listed, base)));
    }
    // A list of positions has no reason to repeat one of a single move, or to have a column 0.
    let firsts = lists.iter().map(|list| list[0]);
    let is_like_answers = |record: &Record| match &record.found {
        Ok(Found::Line(line)) => line.chars().all(|c| c.is_ascii_digit() || c == ' '),
        _ => false,
    };
    let may_be_positions = firsts.clone().all_unique()
        && !firsts.clone().contains(&"0")
        && (lists[0].len() == 1 || records.iter().all(is_like_answers));
    let is_turns =
        lists.iter().dropping_back(1).map(Vec::len).all_equal() && columns.len() <= 2 * lists.len();
    (lists.len() >= 3 && is_turns && !may_be_positions && are_legal(&listed, context)).then(|| {
        Err(Error::ambiguous([
            (format!("one game, {}", columns.join(" ")), Remedy::OneGame(true)),
            (format!("{} positions", lists.len()), Remedy::OneGame(false)),
        ]))
    })
}

/// The moves of the one game that the words in `lists` would be.
fn columns_of(lists: &[Vec<&str>], context: &Context) -> Vec<String> {
    let is_wide = context.size().width() >= 10;
    let split = |word: &&str| match is_one_move(word) && (is_wide || !is_long_number(word)) {
        true => vec![word.to_string()],
        false => word.chars().map(String::from).collect(),
    };
    let tuples = lists.iter().map(|list| list.iter().copied().map(Scalar::of).collect());
    log::column_of_tuples(&tuples.collect_vec())
        .unwrap_or_else(|| lists.iter().flatten().flat_map(split).collect())
}
