//! Finding the positions in a JSON or Python value.

use connect4_rules::{Color, GridLine};
use itertools::Itertools;

use super::{
    cells::{self, Order},
    kaggle, line_form,
    literal::{self, Literal},
    options::Settings,
    planes, position,
    record::{Read, Reading},
};

/// The fields that may hold the position, the most telling first: beside a board, `moves` may
/// well be the legal ones.
const FIELDS: [&str; 8] =
    ["position", "observation", "obs", "board", "grid", "fen", "moves", "state"];

/// The values that each hold one position: `value` itself, or the items of a list of positions.
pub fn split(value: Literal, settings: Settings) -> Vec<Literal> {
    match value {
        Literal::List(items) if is_collection(&items, settings) => items,
        value => vec![value],
    }
}

fn is_collection(items: &[Literal], settings: Settings) -> bool {
    let texts = || items.iter().map(Literal::scalar).collect::<Option<Vec<_>>>();
    match items.first() {
        None => false,
        Some(Literal::Object(_)) => !kaggle::is_step(items),
        Some(Literal::List(inner)) => match inner.first() {
            Some(Literal::List(_)) => planes::split(items).is_none() && channel(items).is_none(),
            Some(Literal::Object(_)) => false,
            // Rows or stacks of discs, unless they are lists of moves.
            _ => {
                let lists = items.iter().filter_map(Literal::scalars).collect_vec();
                let columns = lists.iter().flatten().map(|item| item.parse::<u8>().unwrap_or(0));
                let (lowest, highest) = columns.minmax().into_option().unwrap_or_default();
                let may_be_discs = highest <= 2 && lists.len() >= 4;
                settings.is_zero_based()
                    || lowest > 0 && !may_be_discs
                    || lists.len() == items.len()
                        && lists.iter().all(|list| list.len() > 25 && cells::is_board(list))
            }
        },
        Some(_) => texts().is_some_and(|texts| {
            texts.iter().any(|text| text.len() > 2 && line_form::is_position(text, settings))
                && (items.iter().all(|item| !matches!(item, Literal::Number(..100))))
                && !are_rows(&texts, settings)
        }),
    }
}

/// The rows of an array of shape (rows, columns, 1), as a network takes a board.
fn channel(items: &[Literal]) -> Option<Vec<Vec<String>>> {
    let only = |cell: Vec<String>| cell.into_iter().exactly_one().ok();
    items.iter().map(|row| row.matrix()?.into_iter().map(only).collect()).collect()
}

/// Whether strings are the rows of a picture.
fn are_rows(texts: &[String], settings: Settings) -> bool {
    texts.iter().all(|text| GridLine::of(text) == GridLine::Row)
        && texts.iter().any(|text| position::play(text, settings).is_err())
}

/// The position that `value` holds.
pub fn one(value: &Literal, settings: Settings) -> Read {
    match value {
        Literal::Object(_) => object(value, settings),
        Literal::List(items) => list(value, items, settings),
        Literal::Null => Err("there is no position here: the empty board is `start`".to_owned()),
        // Strings within strings would get round the limit on nesting.
        Literal::Text(text) if settings.quoted && literal::begins(text) => {
            Err("the value is quoted twice over; write it as plain JSON".to_owned())
        }
        scalar => {
            let text = scalar.scalar().unwrap_or_default();
            position::read(&text, Settings { quoted: true, ..settings })
        }
    }
}

fn object(value: &Literal, settings: Settings) -> Read {
    let text = |name| value.get(name).and_then(Literal::scalar);
    let mut settings = kaggle::configured(value, settings)?
        .with_fields(text("size").as_deref(), text("to_move").as_deref())?;
    if let Some(steps) = value.get("steps").and_then(Literal::list) {
        return kaggle::episode(steps, settings);
    }
    let field = FIELDS.iter().find_map(|name| value.get(name)).ok_or(
        "the object has no position: give it a field named position, moves, board or observation",
    )?;
    let open_spiel_side = match text("current_player").as_deref() {
        Some("x" | "X") => Some(Color::Red),
        Some("o" | "O") => Some(Color::Yellow),
        _ => None,
    };
    settings.to_move = settings.to_move.or(open_spiel_side);

    let read = if let Some(planes) = field.list().and_then(planes::split) {
        planes::read(&planes, value.get("action_mask"), settings)
    } else if let Some(mut rows) = field.matrix().filter(|_| value.get("is_terminal").is_some()) {
        // OpenSpiel writes the bottom row first.
        rows.reverse();
        cells::read(&rows, Order::TopFirst, settings)
    } else if let Some(board) = value.get("board").filter(|&board| board == field)
        && let Some(cells) =
            board.scalars().filter(|cells| !are_rows(cells, settings) || cells.is_empty())
    {
        kaggle::set_up(&cells, settings).map(position::with_move_order)
    } else {
        one(field, settings)
    };
    read.map(|reading| {
        let score = text("score").and_then(|score| line_form::score(&score, reading.game.size()));
        Reading { score, ..reading }
    })
}

fn list(value: &Literal, items: &[Literal], settings: Settings) -> Read {
    if let Some(texts) = value.scalars() {
        return if !settings.is_zero_based()
            && cells::is_board(&texts)
            && !is_moves(&texts, settings)
        {
            cells::read(&cells::rows(&texts, settings)?, Order::LikelyTopFirst, settings)
        } else if texts.len() >= 4 && are_rows(&texts, settings) {
            position::grid(&texts.join("\n"), settings)
        } else if let Some(gap) = texts.iter().position(|text| text.trim().is_empty()) {
            Err(format!("move {} is missing from the list", gap + 1))
        } else {
            position::moves(&format!("[{}]", texts.join(", ")), settings)
        };
    }
    if let Some(rows) = value.matrix().or_else(|| channel(items)) {
        return cells::read(&rows, Order::LikelyTopFirst, settings);
    }
    if let Some(planes) = planes::split(items) {
        return planes::read(&planes, None, settings);
    }
    match items {
        [first, ..] if kaggle::is_step(items) => one(first, settings),
        [first, ..] if first.list().is_some_and(kaggle::is_step) => {
            kaggle::episode(items, settings)
        }
        [only] => one(only, settings),
        _ => Err("this list is neither moves nor a board; write one position a line".to_owned()),
    }
}

fn is_moves(texts: &[String], settings: Settings) -> bool {
    position::play(&texts.join(","), settings).is_ok()
}
