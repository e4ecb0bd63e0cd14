//! Games that have a record for each move.

use std::collections::HashMap;

use itertools::Itertools;

use super::{
    Context,
    array::is_move as is_column,
    object::{Field, get},
    text::is_one_move,
};
use crate::{
    Remedy,
    error::{Error, Result, quote},
    metadata::{self, Claim, Role, stated},
    plain::numbers_in,
    record::{Base, Found, Record, listed},
    value::Scalar,
    vocabulary::{Key, Meaning, RETRACTIONS, is_one_of, words},
};

#[derive(Clone, Debug)]
pub enum Entry {
    Move(Step),
    Blank,
    Start,
    End,
    /// Something that spoils the game in which it stands.
    Fault(Error),
}

#[derive(Clone, Debug)]
pub struct Step {
    /// A number, a letter or a cell.
    pub column: String,
    pub row: Option<i64>,
    pub player: Option<String>,
    pub number: Option<i64>,
    /// The numbers in a time or an id, which grows from each move to the next.
    pub time: Vec<u64>,
    pub game: Option<String>,
    pub base: Base,
    /// Whether its key is `move`, which also heads the numbers of the moves.
    pub may_be_number: bool,
}

impl Entry {
    /// The entry of an object or a row that has a key for a column.
    pub fn of_fields(fields: &[Field<'_>], context: &Context) -> Entry {
        let text = |key| get(fields, key)?.scalar().filter(|text| !text.trim().is_empty());
        let number = |key| text(key)?.trim_start_matches('#').parse().ok();
        let key =
            [Key::Column, Key::Action, Key::Move].into_iter().find(|&it| get(fields, it).is_some());
        let column = key.and_then(text).unwrap_or_default();
        if !is_one_move(column.trim()) {
            let cause = match column.as_str() {
                "" => "a move has no column".to_owned(),
                other => format!("{} is not a column", quote(other)),
            };
            return Entry::of_caption(&column).unwrap_or(Entry::Fault(Error::moves(cause)));
        }
        let player =
            text(Key::Player).or_else(|| text(Key::Turn).filter(|_| number(Key::Turn).is_none()));
        let move_number = number(Key::Move).filter(|_| key != Some(Key::Move));

        // A log that names its players is for people, unless it shows the hand of a program.
        let is_for_people =
            player.is_some() && key != Some(Key::Action) && get(fields, Key::Index).is_none();
        Entry::Move(Step {
            column: column.trim().to_owned(),
            row: number(Key::Row),
            player,
            number: number(Key::MoveNumber).or(move_number).or_else(|| number(Key::Turn)),
            time: numbers_in(&text(Key::Time).unwrap_or_default()),
            game: text(Key::GameId).or_else(|| text(Key::Game)),
            base: if is_for_people && context.is_table { Base::UsuallyOne } else { Base::Open },
            may_be_number: key == Some(Key::Move),
        })
    }

    /// The entry of a line among the moves of a log, if it has a part in it.
    pub fn of_caption(line: &str) -> Option<Entry> {
        let statements = metadata::of_caption(line).unwrap_or_default();
        let entry = statements.iter().find_map(|statement| match statement.claim {
            Claim::Start => Some(Entry::Start),
            Claim::End => Some(Entry::End),
            _ => None,
        });
        entry.or_else(|| Entry::of_retraction(line))
    }

    pub fn of_retraction(text: &str) -> Option<Entry> {
        let cause =
            || format!("{} tells of a move that did not stand; leave that move out", quote(text));
        let is_retraction = words(text).iter().any(|word| is_one_of(word, RETRACTIONS));
        is_retraction.then(|| Entry::Fault(Error::moves(cause())))
    }

    const fn step(&self) -> Option<&Step> {
        if let Entry::Move(step) = self { Some(step) } else { None }
    }
}

/// The columns in tuples such as `(player, column)`, if one field is the column and each of the
/// others counts the moves, takes turns, or is the row.
pub fn column_of_tuples(tuples: &[Vec<Scalar<'_>>]) -> Option<Vec<String>> {
    let width =
        tuples.iter().map(Vec::len).all_equal_value().ok().filter(|it| (2..=4).contains(it))?;
    let field = |index: usize| tuples.iter().map(move |tuple| tuple[index]);
    let texts = |index| field(index).map(|value| value.to_string()).collect_vec();
    let numbers = |index| field(index).map(Scalar::number).collect::<Option<Vec<_>>>();
    let counts = |index| numbers(index).is_some_and(|it| count_up(&it, 1));
    let is_name = |it| {
        !is_column(&it)
            || matches!(it, Scalar::Number(0..=2) | Scalar::Text("x" | "o" | "X" | "O" | "R" | "Y"))
    };
    let is_player = |index| alternate(field(index)) && field(index).all(is_name);
    let is_the_column = |&column: &usize| {
        let columns = texts(column);
        let is_row = |index| {
            !columns.iter().all_unique()
                && numbers(index).is_some_and(|rows| land_in(&columns, &rows))
        };
        let has_a_part =
            |index| index == column || counts(index) || is_player(index) || is_row(index);
        field(column).all(|value| is_column(&value)) && (0..width).all(has_a_part)
    };
    (0..width).filter(is_the_column).exactly_one().ok().filter(|_| tuples.len() >= 3).map(texts)
}

pub fn is_move(record: &Record) -> bool {
    entry(record).and_then(Entry::step).is_some()
}

/// Whether `numbers` count from 0 or from 1, with each number `times` times.
fn count_up(numbers: &[i64], times: i64) -> bool {
    (0..2).any(|first| (0..).zip(numbers).all(|(index, &number)| number == first + index / times))
}

/// Whether `values` are two that take turns.
fn alternate<T: PartialEq + Clone>(values: impl Iterator<Item = T> + Clone) -> bool {
    values.clone().tuple_windows().all(|(a, b)| a != b)
        && values.tuple_windows().all(|(a, _, c)| a == c)
}

/// Whether discs in `columns` come to rest in `rows`, counted from either end.
fn land_in(columns: &[String], rows: &[i64]) -> bool {
    let mut heights = HashMap::new();
    let landings =
        columns.iter().map(|column| *heights.entry(column).and_modify(|it| *it += 1).or_insert(0));
    let pairs = landings.zip(rows).collect_vec();
    let offset = |sign: i64| {
        pairs.iter().map(|&(height, row)| row.saturating_add(sign * height)).all_equal_value()
    };
    matches!(offset(-1), Ok(0 | 1)) || matches!(offset(1), Ok(3..))
}

/// `records`, or if there are moves among them the games of that log.
pub fn joined(records: Vec<Record>, context: &Context) -> Vec<Record> {
    if !records.iter().any(is_move) {
        return records;
    }
    let groups = split(records, context.options.one_game);
    // A log whose only start is at its end has the newest move first.
    let starts = |group: &Vec<Record>| matches!(group[0].found, Ok(Found::Entry(Entry::Start)));
    let ends_in_start =
        groups.last().is_some_and(|last| starts(last) && steps(last).next().is_none());
    let may_run_backwards = ends_in_start && !starts(&groups[0]);
    groups.iter().filter_map(|group| game(group, may_run_backwards, context)).collect()
}

fn entry(record: &Record) -> Option<&Entry> {
    if let Ok(Found::Entry(entry)) = &record.found { Some(entry) } else { None }
}

fn steps(records: &[Record]) -> impl DoubleEndedIterator<Item = &Step> + Clone {
    records.iter().filter_map(entry).filter_map(Entry::step)
}

/// The records of a log, in a group for each game.
pub fn split(records: Vec<Record>, one_game: Option<bool>) -> Vec<Vec<Record>> {
    let (mut groups, mut ids): (Vec<Vec<Record>>, HashMap<String, usize>) = Default::default();
    for record in records.into_iter().filter(|it| !matches!(it.found, Ok(Found::Nothing(_)))) {
        let group = match (entry(&record), groups.last()) {
            (_, None) => 0,
            _ if one_game == Some(true) => 0,
            // The moves of games with ids may be mixed.
            (Some(Entry::Move(Step { game: Some(id), .. })), Some(last)) => {
                let next = groups.len() - usize::from(steps(last).next().is_none());
                ids.get(id).copied().unwrap_or(next)
            }
            (Some(Entry::Move(step)), Some(last)) if begins_game(step, last, one_game) => {
                groups.len()
            }
            (Some(Entry::Start), _) => groups.len(),
            _ => groups.len() - 1,
        };
        if let Some(Entry::Move(Step { game: Some(id), .. })) = entry(&record) {
            ids.insert(id.clone(), group);
        }
        groups.resize_with(groups.len().max(group + 1), Vec::new);
        groups[group].push(record);
    }
    groups
}

/// Whether `step` begins a game after the one in `last`.
fn begins_game(step: &Step, last: &[Record], one_game: Option<bool>) -> bool {
    let (Some(first), Some(previous)) = (steps(last).next(), steps(last).next_back()) else {
        return false;
    };
    let since = || last.iter().rev().filter_map(entry).take_while(|entry| entry.step().is_none());
    if let (Some(first), Some(previous), Some(number)) =
        (first.number, previous.number, step.number)
    {
        // A `turn` of 1, 2, 1 is the player. Otherwise the numbers start again, from either end.
        let is_player = steps(last).filter_map(|it| it.number).unique().count() <= 2;
        return !is_player
            && (number == first && first < previous
                || previous <= 1 && previous < first && number > previous);
    }
    // A blank line after a move or two, or in the middle of a turn, may be mere spacing.
    let is_spacing = steps(last).count() <= 2
        || blanks(last).contains(&true)
        || step.player.is_some() && step.player != first.player && step.player != previous.player;
    since().any(|entry| matches!(entry, Entry::End))
        || since().any(|entry| matches!(entry, Entry::Blank))
            && (!is_spacing || one_game == Some(false))
}

/// For each move after the first, whether a blank line comes before it.
fn blanks(records: &[Record]) -> impl Iterator<Item = bool> {
    let entries =
        records.iter().filter_map(entry).filter(|it| matches!(it, Entry::Move(_) | Entry::Blank));
    let pairs = entries.skip_while(|entry| entry.step().is_none()).tuple_windows();
    pairs.filter(|(_, entry)| entry.step().is_some()).map(|(before, _)| before.step().is_none())
}

/// The one game of `records`, unless they have no move and no fault.
fn game(records: &[Record], may_run_backwards: bool, context: &Context) -> Option<Record> {
    let fault = records.iter().find_map(|record| match &record.found {
        Ok(Found::Entry(Entry::Fault(error))) | Err(error) => Some(error.clone().at(record.line)),
        Ok(Found::Entry(_)) => None,
        Ok(_) => Some(Error::syntax("a position stands among the moves of a log").at(record.line)),
    });
    let first = records
        .iter()
        .find(|it| entry(it).is_none_or(|it| matches!(it, Entry::Move(_) | Entry::Fault(_))))?;
    let mut context = Context { metadata: first.metadata.clone(), ..context.clone() };
    context.metadata.retain(|it| !matches!(it.claim, Claim::Side(..)));
    let found = fault.map_or_else(|| moves(records, may_run_backwards, &mut context), Err);
    Some(Record { line: first.line, ..context.record(found) })
}

/// The moves of one game. Their first player is added to `context`.
fn moves(records: &[Record], may_run_backwards: bool, context: &mut Context) -> Result<Found> {
    let is_stated = context.stating(&Claim::NewestFirst).map(|_| true);
    let steps = ordered(records, context.options.newest_first.or(is_stated), may_run_backwards)?;
    let is_numbered = steps[0].number.is_some() || steps[0].game.is_some();
    if !is_numbered && context.options.one_game.is_none() && !blanks(records).all_equal() {
        return Err(Error::ambiguous([
            ("one game with blank lines in it", Remedy::OneGame(true)),
            ("several games", Remedy::OneGame(false)),
        ]));
    }
    check(&steps)?;
    let starter = steps[0].player.iter().map(|it| Claim::Side(Role::Starter, it.to_lowercase()));
    context.metadata.extend(stated(starter, "the first move"));
    let base = if steps[0].number == Some(0) { Base::Open } else { steps[0].base };
    Ok(Found::Moves(listed(steps.iter().map(|step| &step.column)), base))
}

/// The steps in the order of play, which their numbers or their times give.
fn ordered(
    records: &[Record],
    newest_first: Option<bool>,
    may_run_backwards: bool,
) -> Result<Vec<&Step>> {
    let mut steps = steps(records).collect_vec();
    let numbers: Option<Vec<i64>> = steps.iter().map(|step| step.number).collect();
    let numbers = numbers.filter(|numbers| numbers.len() < 3 || !alternate(numbers.iter()));
    let times = steps.iter().map(|step| &step.time).dedup().collect_vec();
    let (first, last) = (steps[0], steps[steps.len() - 1]);
    let meaning = |step: &Step| Some(Meaning::of(&words(step.player.as_deref()?).concat()));
    let runs_backwards = match newest_first {
        Some(is_given) => is_given,
        None if numbers.is_some() => first.number > last.number,
        None if times.len() > 1 && times.is_sorted() => false,
        // Two times alone may lie on either side of midnight.
        None if times.len() > 2 && times.iter().rev().is_sorted() => true,
        None if may_run_backwards
            || times.len() == 2
            || (meaning(first), meaning(last)) == (Some(Meaning::Yellow), Some(Meaning::Red)) =>
        {
            let columns = steps.iter().map(|step| &step.column);
            let (forwards, backwards) = (listed(columns.clone()), listed(columns.rev()));
            return Err(Error::ambiguous([
                (format!("{forwards} with the oldest move first"), Remedy::NewestFirst(false)),
                (format!("{backwards} with the newest first"), Remedy::NewestFirst(true)),
            ]));
        }
        None => false,
    };
    if runs_backwards {
        steps.reverse();
    }
    if let Some(mut numbers) = numbers {
        steps.sort_by_key(|step| step.number);
        numbers.sort_unstable();
        // They count moves or turns.
        if !count_up(&numbers, 1) && !count_up(&numbers, 2) {
            return Err(Error::moves("the move numbers have a gap, or one is repeated"));
        }
    }
    Ok(steps)
}

/// The players must take turns, and the discs must land in the rows that are named.
fn check(steps: &[&Step]) -> Result<()> {
    let players = steps.iter().map(|step| step.player.as_ref().map(|name| name.to_lowercase()));
    let players = players.collect::<Option<Vec<_>>>().unwrap_or_default();
    let is_out_of_turn = |&end: &usize| !alternate(players[end.saturating_sub(3)..end].iter());
    if let Some(number) = (2..=players.len()).find(is_out_of_turn) {
        return Err(Error::moves(format!("move {number}: the players do not take turns")));
    }
    let columns = steps.iter().map(|step| step.column.clone()).collect_vec();
    let numbers = columns.iter().map(|it| it.parse().ok()).collect::<Option<Vec<_>>>();
    if steps[0].may_be_number && steps.len() > 1 && numbers.is_some_and(|it| count_up(&it, 1)) {
        let cause = "`move` may number the moves; call the field with their columns col";
        return Err(Error::conflict(cause));
    }
    match steps.iter().map(|step| step.row).collect::<Option<Vec<_>>>() {
        Some(rows) if !land_in(&columns, &rows) => {
            Err(Error::moves("the discs do not land in the rows that are named"))
        }
        _ => Ok(()),
    }
}
