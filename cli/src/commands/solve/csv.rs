//! The answer as a row of a table.
//!
//! No field is a user's own text, so none needs quotes and none can be a formula.

use std::{
    fs::File,
    io::{BufRead, BufReader, Read},
    iter,
    path::Path,
};

use connect4_ai::Solution;
use connect4_rules::{Cell, Color, Column, Game, Rules, Size};
use connect4_session::scores::{Scores, Wanted};
use itertools::Itertools;

use super::Values;
use crate::batch::{Item, Items, Question, Reply};

/// No header is longer.
const HEADER_BYTES: u64 = 4096;

/// Whether the table at `path` has columns for bounds. `None` if it has no header yet.
pub fn has_bounds(path: &Path) -> Option<bool> {
    let mut header = String::new();
    let file = path.is_file().then(|| File::open(path))?.ok()?;
    BufReader::new(file.take(HEADER_BYTES)).read_line(&mut header).ok()?;
    header.ends_with('\n').then(|| header.contains(",lower"))
}

/// Puts the header before the first position, which sets the size and the rules of the table's boards.
/// An input with no positions gets the header for `fallback`.
pub fn with_header(mut items: Items, wanted: Wanted, bounds: bool, fallback: Game) -> Items {
    let shape = |game: &Game| (game.size(), game.rules());
    let (mut table_shape, mut after_header) = (None, None);
    Box::new(iter::from_fn(move || {
        let item = after_header.take().or_else(|| items.next());
        match (item, table_shape) {
            (Some(Ok(Item::Ask(question))), Some((size, rules)))
                if shape(&question.game) != (size, rules) =>
            {
                let cause = match shape(&question.game) {
                    (other, _) if other != size => {
                        format!("a {other} board does not fit a table of {size} boards")
                    }
                    (_, other) => {
                        format!("the {other} rules do not fit a table of the {rules} rules")
                    }
                };
                Some(Ok(Item::Ready(question.fail(String::new(), &cause))))
            }
            (Some(Ok(Item::Ask(question))), None) => {
                let first = *table_shape.insert(shape(&question.game));
                after_header = Some(Ok(Item::Ask(question)));
                Some(Ok(header(first, wanted, bounds)))
            }
            (None, None) => {
                items = Box::new(iter::empty());
                Some(Ok(header(*table_shape.insert(shape(&fallback)), wanted, bounds)))
            }
            (item, _) => item,
        }
    }))
}

fn header((size, rules): (Size, Rules), wanted: Wanted, bounds: bool) -> Item {
    let cells = cells(size).map(|cell| format!("{}{}", letter(cell.column()), cell.row().number()));
    let headings = |name: &&str| {
        if wanted.columns {
            rules.moves(size).map(|chosen| format!("{name}_{chosen}")).join(",")
        } else {
            name.to_string()
        }
    };
    let scores =
        ["score", "lower", "upper"][..if bounds { 3 } else { 1 }].iter().map(headings).join(",");
    let connect = if stated_connect(size).is_some() { "connect," } else { "" };
    let rules = if rules.variant().is_some() { "rules," } else { "" };
    let text = format!("position,to_move,{},{connect}{rules}{scores}\n", cells.format(","));
    Item::Ready(Reply { line: 0, text, messages: Vec::new(), failed: false })
}

pub fn answer(question: &Question, scores: &Scores, bounds: bool) -> String {
    let ends = [Solution::lower_bound, Solution::upper_bound].into_iter().filter(|_| bounds);
    let ends =
        ends.flat_map(|end| scores.solutions().map(move |it| Some(end(&it?).value().into())));
    let values = scores.values().chain(ends);
    let mut fields = values.map(|value| value.map(|v| v.to_string()).unwrap_or_default());
    row_start(question) + &fields.join(",") + "\n"
}

/// The scores of `line`, if it answers `question`.
pub fn read_back(question: &Question, line: &str, bounds: bool) -> Option<Values> {
    let fields = line.strip_prefix(&row_start(question))?.split(',');
    let value =
        |field: &str| if field.is_empty() { Some(None) } else { field.parse().ok().map(Some) };
    let values: Values = fields.map(value).collect::<Option<_>>()?;
    let groups = if bounds { 3 } else { 1 };
    values.len().is_multiple_of(groups).then(|| values[..values.len() / groups].to_vec())
}

/// The fields before the scores, each with its comma.
fn row_start(question: &Question) -> String {
    let game = &question.game;
    // The moves are letters, because pandas and spreadsheets take a string of digits for a number and round it.
    let mut row: String = if game.is_set_up()
        || game.moves().is_empty()
        || game.size().width() > 9
        || game.history().any(|it| it.dropped().is_none())
    {
        game.short_notation()
    } else {
        game.moves().iter().copied().map(letter).collect()
    };
    let discs = cells(game.size()).map(|cell| game.board().get(cell));
    row.extend(iter::once(Some(game.to_move())).chain(discs).map(|color| match color {
        Some(Color::Red) => ",1",
        Some(Color::Yellow) => ",-1",
        None => ",0",
    }));
    row.extend(stated_connect(game.size()).map(|connect| format!(",{connect}")));
    row.extend(game.rules().variant().map(|rules| format!(",{rules}")));
    row + ","
}

/// The length of a line, which has a column unless it is four.
fn stated_connect(size: Size) -> Option<usize> {
    Some(size.connect()).filter(|&connect| connect != Size::STANDARD.connect())
}

/// The cells in reading order: the top row first, each from the left.
fn cells(size: Size) -> impl Iterator<Item = Cell> {
    size.rows().rev().flat_map(move |row| size.columns().map(move |column| Cell::new(column, row)))
}

fn letter(column: Column) -> char {
    char::from(b'a' + column.index() as u8)
}
