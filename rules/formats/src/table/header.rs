//! What the headings of a table say about its columns.

use std::ops::Range;

use connect4_formats_core::{
    board::cells::MIN_CELLS,
    plain::plain,
    statement::keys::Topic,
    words::{is_one_of, squeezed, words},
};
use connect4_rules::Size;
use itertools::Itertools;

const POSITION_HEADINGS: &str =
    "position positions moves movestring movesequence sequence board grid fen pos";

#[derive(Debug, Default)]
pub struct Header {
    /// The headings as they are written. There are none if the table has no header.
    pub headings: Vec<String>,
    /// The headings in lower case, with only their letters and digits.
    pub names: Vec<String>,
    pub topics: Vec<Topic>,
    pub spread: Option<Spread>,
}

/// A position that is spread over many columns of a table.
#[derive(Clone, Debug)]
pub enum Spread {
    /// Cells named like `d1`, on a board of this size. The columns are listed row by row from the top.
    NamedCells(Vec<usize>, Size),
    /// Cells named by two numbers, like `r2c3`, as a matrix of columns.
    Matrix(Vec<Vec<usize>>),
    /// Cells numbered like `pos_01`.
    NumberedCells(Range<usize>),
    /// Moves numbered like `move_1`.
    NumberedMoves(Range<usize>),
}

impl Header {
    pub fn new(fields: &[String], size: Size) -> Header {
        let headings = fields.iter().map(|field| plain(field).into_owned()).collect_vec();
        let names = headings.iter().map(|heading| squeezed(heading)).collect_vec();
        let spread =
            named_cells(&names).or_else(|| matrix(&headings)).or_else(|| numbered(&names, size));
        let topic = |(column, heading): (usize, &String)| match &spread {
            Some(spread) if spread.contains(column) => Topic::Irrelevant,
            _ => Topic::of(heading),
        };
        let topics = headings.iter().enumerate().map(topic).collect();
        Header { headings, names, topics, spread }
    }

    pub fn name(&self, column: usize) -> &str {
        self.names.get(column).map_or("", String::as_str)
    }

    pub fn is_position(&self, column: usize) -> bool {
        is_one_of(self.name(column), POSITION_HEADINGS)
    }

    pub fn names_a_position(&self) -> bool {
        (0..self.names.len()).any(|column| self.is_position(column))
    }

    /// Whether a heading suggests positions. It decides between columns that all read as moves.
    pub fn is_hint(&self, column: usize) -> bool {
        let has = |parts: &str| parts.split(' ').any(|part| self.name(column).contains(part));
        has("move position seq opening history")
            && !has("count num length best next last")
            && !self.name(column).ends_with("id")
    }
}

impl Spread {
    fn contains(&self, column: usize) -> bool {
        match self {
            Spread::NamedCells(columns, _) => columns.contains(&column),
            Spread::Matrix(lists) => lists.iter().any(|list| list.contains(&column)),
            Spread::NumberedCells(columns) | Spread::NumberedMoves(columns) => {
                columns.contains(&column)
            }
        }
    }
}

/// The columns of `cells`, which each have two indices, as a matrix. All its places must be filled.
fn arranged(mut cells: Vec<([usize; 2], usize)>) -> Option<Vec<Vec<usize>>> {
    cells.sort_unstable();
    let lists = cells.chunk_by(|one, next| one.0[0] == next.0[0]).collect_vec();
    let inner =
        |list: &&[([usize; 2], usize)]| list.iter().map(|([_, index], _)| *index).collect_vec();
    let is_full = cells.len() >= MIN_CELLS
        && lists.len() >= 4
        && lists[0].len() >= 4
        && lists.iter().map(inner).all_equal();
    is_full.then(|| {
        lists.iter().map(|list| list.iter().map(|&(_, column)| column).collect()).collect()
    })
}

fn named_cells(names: &[String]) -> Option<Spread> {
    let cell = |(column, name): (usize, &String)| {
        let (letter, row) = name.split_at_checked(1)?;
        Some(([row.parse().ok()?, usize::from(letter.as_bytes()[0].checked_sub(b'a')?)], column))
    };
    let rows = arranged(names.iter().enumerate().filter_map(cell).collect())?;
    let size = Size::new(rows[0].len(), rows.len()).ok()?;
    Some(Spread::NamedCells(rows.into_iter().rev().flatten().collect(), size))
}

fn matrix(headings: &[String]) -> Option<Spread> {
    let cell = |(column, heading): (usize, &String)| {
        let words = words(heading);
        let (first, second) = words.iter().filter_map(|word| word.parse().ok()).collect_tuple()?;
        Some(([first, second], column))
    };
    arranged(headings.iter().enumerate().filter_map(cell).collect()).map(Spread::Matrix)
}

/// A run of headings that differ only in a number that counts up.
fn numbered(names: &[String], size: Size) -> Option<Spread> {
    let stem = |name: &String| name.trim_end_matches(|c: char| c.is_ascii_digit()).to_owned();
    let mut start = 0;
    names
        .chunk_by(|left, right| {
            stem(left) == stem(right) && stem(left) != *left && stem(right) != *right
        })
        .find_map(|run| {
            let (columns, stem) = (start..start + run.len(), stem(&run[0]));
            start = columns.end;
            let numbers = run
                .iter()
                .map(|name| name[stem.len()..].parse::<u8>().ok())
                .collect::<Option<Vec<_>>>()?;
            if !numbers.iter().tuple_windows().all(|(low, high)| high.checked_sub(*low) == Some(1))
            {
                None
            } else if is_one_of(&stem, "move m ply turn action") && run.len() >= 4 {
                Some(Spread::NumberedMoves(columns))
            } else {
                // A shorter run of bare numbers is the labels of a picture.
                let is_board = run.len() == size.area() && run.len() > 25
                    || is_one_of(&stem, "pos position cell square") && run.len() >= MIN_CELLS;
                is_board.then_some(Spread::NumberedCells(columns))
            }
        })
}
