//! Lists of scalars, to any depth: whether they are one position or many, and which position.

use connect4_rules::GridLine;
use itertools::Itertools;

use crate::{
    board::{
        cells::{self, Sequence},
        numbers, picture,
        planes::Planes,
    },
    context::Context,
    error::{Error, ErrorKind},
    kaggle, move_list, moves,
    plain::{is_digits, plain},
    reading::Read,
    text,
    value::{Value, frame},
};

/// The position in an array. `is_waiting` is as for [`Planes::read`].
pub fn read(value: &Value, is_waiting: Option<bool>, context: &Context) -> Read {
    let items = value.list().unwrap_or_default();
    if let Some(read) = numbers::read(items, context) {
        read
    } else if let Some(texts) = value.scalars() {
        flat(&texts, is_waiting, context)
    } else if let Some(planes) = planes(items, context) {
        planes.read(is_waiting, context)
    } else if let Some(lists) = value.matrix().or_else(|| one_channel(items)) {
        matrix(&lists, context)
    } else if let [only] = items {
        read(only, is_waiting, context)
    } else {
        Err(Error::syntax("this list is neither moves nor a board; write one position a line"))
    }
}

fn flat(texts: &[String], is_waiting: Option<bool>, context: &Context) -> Read {
    let texts = &texts.iter().map(|text| plain(text).into_owned()).collect_vec();
    let as_moves = || match texts.iter().position(|text| text.trim().is_empty()) {
        Some(gap) => {
            Err(Error::new(ErrorKind::Moves, format!("move {} is missing from the list", gap + 1)))
        }
        None => moves::read(&format!("[{}]", texts.join(", ")), context),
    };
    if context.options.is_zero_based {
        as_moves()
    } else if let Some(planes) = Planes::of_list(texts, context.size().area()) {
        planes.read(is_waiting, context)
    } else if cells::is_board(texts, context) {
        as_moves().or_else(|_| cells::read_list(texts, context))
    } else if let Some(stacks) = stacks_in_strings(texts, context) {
        stacks.read(context)
    } else if are_rows(texts, context) {
        let is_packed = texts.iter().map(|text| text.chars().count()).all_equal()
            && texts[0].chars().count() == context.size().width();
        if is_packed {
            // Spaces may be the empty cells.
            matrix(
                &texts.iter().map(|row| row.chars().map(String::from).collect()).collect_vec(),
                context,
            )
        } else {
            picture::read(&texts.join("\n"), context)
        }
    } else {
        as_moves()
    }
}

fn matrix(lists: &[Vec<String>], context: &Context) -> Read {
    match Sequence::of_stacks(lists, context) {
        Some(stacks) => stacks.read(context),
        None => Sequence::of_matrix(lists, context)?.read(context),
    }
}

fn planes(items: &[Value], context: &Context) -> Option<Planes> {
    match items.iter().map(Value::matrix).collect::<Option<Vec<_>>>() {
        Some(array) => Planes::of_array(&array),
        None => {
            // A batch of two or three flat boards has the same shape, but it has other values too.
            let flats = items.iter().map(Value::scalars).collect::<Option<Vec<_>>>()?;
            let area = context.size().area();
            Planes::of_list(&flats.concat(), area)
                .filter(|_| flats.iter().all(|flat| flat.len() == area))
        }
    }
}

/// The rows of an array of shape (rows, columns, 1), as a network takes a board.
fn one_channel(items: &[Value]) -> Option<Vec<Vec<String>>> {
    let only = |cell: Vec<String>| cell.into_iter().exactly_one().ok();
    items.iter().map(|row| row.matrix()?.into_iter().map(only).collect()).collect()
}

/// Whether strings are the rows of a picture.
fn are_rows(texts: &[String], context: &Context) -> bool {
    let is_row = |text: &String| {
        GridLine::of(text) == GridLine::Row
            || GridLine::of(&text.replace([' ', '-'], ".")) == GridLine::Row
    };
    texts.len() >= 4
        && texts.iter().all(is_row)
        && texts.iter().any(|text| moves::read(text, context).is_err())
}

/// The stacks of a list such as `["", "xo", "oox"]`.
fn stacks_in_strings(texts: &[String], context: &Context) -> Option<Sequence> {
    let are_positions =
        texts.iter().all(|text| !text.is_empty() && moves::read(text, context).is_ok());
    let stacks = || texts.iter().map(|text| text.chars().map(String::from).collect()).collect_vec();
    let is_uneven = texts.iter().any(|text| text.chars().count() != 1);
    (is_uneven && !are_positions).then(|| Sequence::of_stacks(&stacks(), context))?
}

/// An object whose keys only count its lists, as in `{"0": [], "1": ["x"]}`, as a list.
pub fn indexed(fields: &[(String, Value)]) -> Option<Value> {
    let index = |key: &str| match key.as_bytes() {
        [letter @ b'a'..=b'z'] | [letter @ b'A'..=b'Z'] => {
            Some(usize::from(letter.to_ascii_lowercase() - b'a'))
        }
        _ => key.trim_start_matches(|c: char| !c.is_ascii_digit()).parse().ok(),
    };
    let lists =
        fields.iter().map(|(key, value)| value.list().and(index(key)).zip(Some(value.clone())));
    let lists = lists
        .collect::<Option<Vec<_>>>()?
        .into_iter()
        .sorted_by_key(|&(index, _)| index)
        .collect_vec();
    let counts_up = lists.iter().tuple_windows().all(|(low, high)| high.0 - low.0 == 1);
    (lists.len() >= 4 && counts_up)
        .then(|| Value::List(lists.into_iter().map(|(_, list)| list).collect()))
}

/// Whether each of `items` is a position of its own.
pub fn is_collection(items: &[Value], context: &Context) -> bool {
    let Some(first) = items.first() else { return false };
    match (first, first.list().and_then(<[_]>::first)) {
        (Value::Object(fields), _) if !fields.is_empty() => !kaggle::is_step(items),
        _ if items.len() == 2 && !first.is_scalar() && items[1].is_scalar() => false,
        (_, Some(Value::Object(_))) => !first.list().is_some_and(kaggle::is_step),
        (_, Some(Value::List(_))) => planes(items, context).is_none() && one_channel(items).is_none() && !are_other_planes(items),
        (Value::List(_) | Value::Object(_), _) => {
            let lists = items.iter().filter_map(Value::scalars).collect_vec();
            planes(items, context).is_none() && are_positions(&lists, context)
        }
        _ => items.iter().map(Value::scalar).collect::<Option<Vec<_>>>().is_some_and(|texts| {
            texts.iter().any(|text| text.len() > 2 && text::read(&plain(text), context).is_ok() || is_quoted_value(text, context))
                && items.iter().all(|item| !matches!(item, Value::Number(..100)))
                && !are_rows(&texts, context)
                && stacks_in_strings(&texts, context).is_none()
                || texts.len() > 1 && items.iter().all(|item| matches!(item, Value::Text(text) if text.len() == 2 && context.size().width() < 10 && is_digits(text)))
        }),
    }
}

fn is_quoted_value(text: &str, context: &Context) -> bool {
    frame::start(text).is_some() && !context.is_quoted
}

/// Whether matrices hold only bits, and so are the planes of one board and not a batch of boards.
fn are_other_planes(items: &[Value]) -> bool {
    let Some(array) = items.iter().map(Value::matrix).collect::<Option<Vec<_>>>() else {
        return false;
    };
    let ones =
        |matrix: &Vec<Vec<String>>| matrix.iter().flatten().filter(|cell| *cell == "1").count();
    array.iter().flatten().flatten().all(|cell| cell == "0" || cell == "1")
        && array.iter().any(|matrix| ones(matrix) > 1)
}

/// Whether `lists` are each moves or a flat board, and not the rows or stacks of one board.
fn are_positions(lists: &[Vec<String>], context: &Context) -> bool {
    let is_flat_board = |list: &Vec<String>| {
        (list.len() > 25 || list.len() == context.size().area()) && cells::is_board(list, context)
    };
    if context.options.is_zero_based
        || lists.iter().all(is_flat_board)
        || lists.iter().all(|list| are_rows(list, context))
    {
        return true;
    }
    let symbols = lists.iter().flatten().unique().collect_vec();
    let is_column = |symbol: &&String| {
        move_list::is_column(symbol, context.size()) || symbol.parse::<u8>().is_ok()
    };
    let are_moves = symbols.iter().all(|symbol| is_column(symbol) && *symbol != "0");
    let is_legal = |list: &Vec<String>| flat(list, None, context).is_ok();
    if !are_moves || lists.len() < 4 || symbols.len() > 3 {
        return are_moves;
    }
    // With so few symbols, the lists may also be the rows or the stacks of a board.
    let has_usual_area = lists.iter().map(Vec::len).sum::<usize>() == context.size().area();
    let is_board =
        (has_usual_area || !lists.iter().all(is_legal)) && matrix(lists, context).is_ok();
    !is_board && !symbols.iter().all(|symbol| matches!(symbol.as_str(), "1" | "2"))
}
