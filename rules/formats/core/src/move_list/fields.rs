//! Moves in records that have fields: objects, the rows of a table, tuples and short lines.

use connect4_rules::Size;
use itertools::Itertools;

use super::{MoveList, Step, WIDEST, is_column};
use crate::{
    context::Context,
    moves,
    plain::{is_digits, whole_number},
    words::{has_one_of, is_one_of, squeezed, words},
};

/// Which of a record's named fields hold the parts of a move.
#[derive(Clone, Debug)]
pub struct Roles {
    column: usize,
    row: Option<usize>,
    player: Option<usize>,
    number: Option<usize>,
    time: Option<usize>,
    game: Option<usize>,
}

fn is_two_moves(field: &str) -> bool {
    field.parse::<usize>().is_ok_and(|number| number > WIDEST.width())
}

/// `2.0` as `2`, since data frames write whole numbers so.
fn tidy(field: &str) -> String {
    let field = field.trim();
    whole_number(field)
        .filter(|_| field.contains('.'))
        .map_or_else(|| field.to_lowercase(), |number| number.to_string())
}

impl Roles {
    /// The roles of `keys`, if they and the `values` of one record describe a move.
    /// `is_in_list` is whether the records around it are known to be as short.
    pub fn find(
        keys: &[String],
        values: &[String],
        is_in_list: bool,
        context: &Context,
    ) -> Option<Roles> {
        let keys = keys.iter().map(|key| words(key)).collect_vec();
        let value = |field: usize| tidy(values.get(field).map_or("", String::as_str));
        let find = |is_meant: &dyn Fn(&[String], &str) -> bool| {
            (0..keys.len()).find(|&field| is_meant(&keys[field], &value(field)))
        };
        let is_count = |key: &[String]| has_one_of(key, "id no nr num number count n");
        let player = find(&|key, value| {
            has_one_of(key, "player color colour side who mover agent user team mark piece disc token symbol by")
                && !has_one_of(key, "next winner first starting") && !value.is_empty()
        })
        .or_else(|| find(&|key, value| has_one_of(key, "name turn") && value.starts_with(|c: char| !c.is_ascii_digit())));

        let size = context.size();
        let column_named = |names: &str| {
            find(&|key, value| {
                let is_about_another =
                    has_one_of(key, "best next last first count total to score legal");
                has_one_of(key, names)
                    && !is_about_another
                    && (!is_count(key) || has_one_of(key, "col column"))
                    && is_column(value, size)
            })
        };
        let is_forced = context.options.is_one_game;
        let column = (column_named("col column slot file lane"))
            .or_else(|| column_named("action x drop cell square choice play played"))
            .or_else(|| column_named("move"))
            .or_else(|| {
                column_named("position pos").filter(|_| player.is_some() && is_in_list || is_forced)
            })
            .or_else(|| column_named("moves sequence").filter(|_| is_forced))?;

        // A record that holds a whole position is not a step, even if it also names a move.
        let holds_position = (0..keys.len()).filter(|&field| field != column).any(|field| {
            let (key, value) = (&keys[field], value(field));
            let is_label = is_count(key)
                || has_one_of(key, "player user time date timestamp table index seed");
            is_one_of(
                &key.concat(),
                "position pos moves sequence board grid fen observation obs state history opening line variation",
            ) || !is_label && value.len() > 4 && moves::read(&value, context).is_ok()
        });
        let other = |is_meant: &dyn Fn(&[String], &str) -> bool| {
            (0..keys.len()).find(|&field| {
                field != column && Some(field) != player && is_meant(&keys[field], &value(field))
            })
        };
        let is_counter = |key: &[String], value: &str| {
            let is_named = has_one_of(key, "move ply turn step seq order round")
                || is_one_of(&key.concat(), "n no nr num number index idx");
            is_named && is_digits(value) && !has_one_of(key, "time count total moves ms")
        };
        (!holds_position).then(|| Roles {
            column,
            player,
            row: other(&|key, value| has_one_of(key, "row y") && is_digits(value)),
            number: other(&is_counter),
            time: other(&|key, value| {
                has_one_of(key, "time timestamp date") && (value.contains(':') || value.len() > 8)
            }),
            game: other(&|key, _| {
                has_one_of(key, "game match table episode") && (key.len() == 1 || is_count(key))
            }),
        })
    }

    /// Whether the `values` of another record have no more than one move where these roles expect it.
    pub fn fits(&self, values: &[String]) -> bool {
        values.get(self.column).is_none_or(|column| {
            tidy(column).len() <= 3 && !is_two_moves(&tidy(column)) || !is_digits(column)
        })
    }

    /// The move in the `values` of a record.
    pub fn step(&self, values: &[String]) -> Step {
        let value = |field: Option<usize>| values.get(field?).map(|value| tidy(value));
        let number = |field| value(field)?.parse().ok();
        let player = value(self.player);
        let digits = |time: String| squeezed(&time).replace(char::is_alphabetic, "").parse().ok();
        Step {
            column: value(Some(self.column)).unwrap_or_default(),
            row: number(self.row),
            is_player_named: player.as_ref().is_some_and(|name| !name.is_empty()),
            player: player.into_iter().collect(),
            number: number(self.number),
            time: value(self.time).and_then(digits),
            game: value(self.game),
        }
    }
}

/// The moves in records whose fields have no names.
#[derive(Debug)]
pub struct Unnamed {
    pub steps: Vec<Step>,
    /// Whether a field counts the moves, names the players in turn, or gives each disc's row.
    pub has_evidence: bool,
}

/// The most fields in a record of one move or one turn.
pub const MAX_FIELDS: usize = 5;

impl Unnamed {
    /// Tells the fields of `records` apart by their values.
    pub fn find(records: &[Vec<String>], context: &Context) -> Option<Unnamed> {
        let size = context.size();
        let found = Unnamed::by_values(records, size, context);
        found.or_else(|| {
            // The caller knows that these are moves, however they are grouped.
            let split = |word: &String| match is_column(word, size) {
                true => vec![Step::new(word)],
                false => word.chars().map(|c| Step::new(&c.to_string())).collect(),
            };
            let steps = || records.iter().flatten().flat_map(split).collect();
            context.options.is_one_game.then(|| Unnamed { steps: steps(), has_evidence: true })
        })
    }

    fn by_values(records: &[Vec<String>], size: Size, context: &Context) -> Option<Unnamed> {
        let (last, whole) = records.split_last()?;
        let count = whole
            .iter()
            .map(Vec::len)
            .all_equal_value()
            .ok()
            .filter(|&count| count <= MAX_FIELDS)?;
        if !(count.saturating_sub(1).max(1)..=count).contains(&last.len()) {
            return None;
        }
        let values = |field: usize| {
            records.iter().filter_map(move |record| record.get(field)).map(|value| tidy(value))
        };
        let is_long = records.len() >= 4 && count > 1;
        let counts = |&field: &usize| {
            let numbers: Option<Vec<i64>> = values(field).map(|value| value.parse().ok()).collect();
            let rises = |numbers: &[i64]| {
                numbers.iter().tuple_windows().all(|(low, high)| low.checked_add(1) == Some(*high))
            };
            is_long
                && numbers.is_some_and(|mut numbers| {
                    rises(&numbers) || {
                        numbers.reverse();
                        rises(&numbers)
                    }
                })
        };
        let alternates = |&field: &usize| {
            is_long
                && values(field)
                    .tuple_windows()
                    .all(|(one, other, again)| one != other && one == again)
        };
        let number = (0..count).find(counts);
        let player = (0..count).rev().find(alternates);
        let rest = (0..count)
            .filter(|&field| Some(field) != number && Some(field) != player)
            .collect_vec();

        let step = |record: &Vec<String>, column: usize, row: Option<usize>| {
            let value = |field: Option<usize>| record.get(field?).map(|value| tidy(value));
            Some(Step {
                column: value(Some(column))?,
                row: value(row).and_then(|row| row.parse().ok()),
                is_player_named: player.is_some(),
                player: value(player).into_iter().collect(),
                number: value(number).and_then(|number| number.parse().ok()),
                ..Step::default()
            })
        };
        let are_columns = |field: usize| values(field).all(|value| is_column(&value, size));
        let one_each = |column, row| {
            records.iter().filter_map(|record| step(record, column, row)).collect_vec()
        };
        let has_evidence = number.is_some() || player.is_some();
        match rest[..] {
            [column] if are_columns(column) => {
                Some(Unnamed { steps: one_each(column, None), has_evidence })
            }
            [first, second] => {
                let with_rows =
                    [(first, second), (second, first)].into_iter().filter(|&(column, row)| {
                        are_columns(column) && values(row).all(|row| is_digits(&row))
                    });
                let mut with_rows = with_rows.map(|(column, row)| one_each(column, Some(row)));
                if let Some(steps) = with_rows
                    .find(|steps| is_long && MoveList::read_one(steps.clone(), context).is_ok())
                {
                    return Some(Unnamed { steps, has_evidence: true });
                }
                let turn = |record| [first, second].map(|column| step(record, column, None));
                let steps = records.iter().flat_map(turn).flatten().collect();
                (player.is_none() && are_columns(first) && are_columns(second))
                    .then_some(Unnamed { steps, has_evidence })
            }
            _ => None,
        }
    }

    /// Whether the records are one game beyond reasonable doubt, even if each is also a position.
    pub fn is_certain(&self, context: &Context) -> bool {
        context.options.is_one_game
            || self.has_evidence && self.steps.len() > context.size().width()
    }
}
