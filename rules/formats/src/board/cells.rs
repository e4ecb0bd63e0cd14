//! Boards that arrive as a list of cells: arrays, and the rows of the UCI repository.

use connect4_rules::{Game, GridLine, ParseGridError, Size};
use itertools::Itertools;

use super::{options::Settings, position, record::Read};

/// The cells of the smallest board.
pub const FEWEST_CELLS: usize = 16;

/// What closes a row of the UCI repository.
const UCI_CLASSES: [&str; 3] = ["win", "loss", "draw"];

/// Whether the rows are known to begin at the top.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Order {
    TopFirst,
    /// Unless gravity shows the opposite.
    LikelyTopFirst,
}

/// The game that is set up by `rows` of symbols.
pub fn set_up(rows: &[Vec<String>], order: Order, settings: Settings) -> Result<Game, String> {
    let width = rows.iter().map(Vec::len).max().unwrap_or(0);
    if let Some(short) = rows.iter().position(|row| row.len() != width) {
        let (row, cells) = (short + 1, rows[short].len());
        return Err(format!(
            "row {row} of the array is too short: it has {cells} cells, and the longest has {width}"
        ));
    }
    let height = rows.len();
    let size = Size::new(width, height)
        .map_err(|cause| ParseGridError::Size { width, height, cause }.to_string())?;
    // Row numbers that count down tell the library which end is the top.
    let mut lines = rows.iter().zip((1..=height).rev()).map(|(row, number)| {
        let label = if order == Order::TopFirst { number.to_string() } else { String::new() };
        format!("{label} {}", row.iter().map(|cell| drawn(cell)).join(" "))
    });
    match Game::from_grid(&lines.join("\n"), settings.to_move) {
        Ok(game) if game.size() == size => Ok(game),
        Ok(_)
        | Err(
            ParseGridError::NoGrid | ParseGridError::Size { .. } | ParseGridError::Ragged { .. },
        ) => Err("some cells are neither discs nor empty; write them as 0, 1 and 2".to_owned()),
        Err(error) => Err(position::explain_grid(&error)),
    }
}

/// `cell` as one word of a picture.
fn drawn(cell: &str) -> &str {
    match cell.trim() {
        "" | "-" | "_" => ".",
        cell if cell.contains(|c: char| c.is_whitespace() || "|,;".contains(c)) => "?",
        cell => cell,
    }
}

pub fn read(rows: &[Vec<String>], order: Order, settings: Settings) -> Read {
    set_up(rows, order, settings).map(position::with_move_order)
}

/// The rows of a flat list of cells, which does not show its own size.
pub fn rows(cells: &[String], settings: Settings) -> Result<Vec<Vec<String>>, String> {
    Ok(cells.chunks(fitting_size(cells, settings)?.width()).map(<[_]>::to_vec).collect())
}

fn fitting_size(cells: &[String], settings: Settings) -> Result<Size, String> {
    let (size, count) = (settings.size(), cells.len());
    if count == size.area() {
        return Ok(size);
    }
    let area = size.area();
    Err(format!(
        "there are {count} cells, and a {size} board has {area}; give its size with --size"
    ))
}

/// Whether a list is the cells of a board, and not moves.
pub fn is_board(cells: &[String]) -> bool {
    let is_move = |cell: &String| cell.parse::<u8>().is_ok_and(|column| column > 2);
    (FEWEST_CELLS..=1000).contains(&cells.len())
        && cells.iter().filter(|cell| is_move(cell)).count() * 8 < cells.len()
        && GridLine::of(&cells.iter().map(|cell| drawn(cell)).join(" ")) == GridLine::Row
}

/// The board whose cells are all on one line, or `None` if the line is something else.
pub fn flat_line(text: &str, settings: Settings) -> Option<Read> {
    if !(FEWEST_CELLS..10_000).contains(&text.len()) || settings.is_zero_based() {
        return None;
    }
    let text = text.to_lowercase();
    let fields = text.split([',', ';', '\t', ' ', '"', '\'']).filter(|field| !field.is_empty());
    let mut cells = fields.map(str::to_owned).collect_vec();
    if let [packed] = &cells[..] {
        cells = packed.chars().map(String::from).collect();
    }
    let has_class = cells.pop_if(|last| UCI_CLASSES.contains(&last.as_str())).is_some();
    let is_uci = cells.iter().all(|cell| matches!(cell.as_str(), "x" | "o" | "b"));
    if (has_class || is_uci && text.contains([',', ';', '\t'])) && cells.len() >= FEWEST_CELLS {
        return Some(uci(&cells, settings));
    }
    // Any other count may be one row of a wide grid.
    (cells.len() == settings.size().area() && is_board(&cells))
        .then(|| read(&rows(&cells, settings)?, Order::LikelyTopFirst, settings))
}

/// The repository's order is column by column, each from the bottom, with `b` for a blank.
fn uci(cells: &[String], settings: Settings) -> Read {
    let height = fitting_size(cells, settings)?.height();
    let row = |row| {
        let cells = cells.iter().skip(row).step_by(height);
        cells.map(|cell| if cell == "b" { String::new() } else { cell.clone() }).collect()
    };
    read(&(0..height).rev().map(row).collect_vec(), Order::TopFirst, settings)
}
