//! A picture: rows of cells, among frames and labels.

use std::ops::Range;

use connect4_rules::Size;
use itertools::Itertools;

use super::{
    Context,
    cells::{self, BY_ROWS, Cells, MIN_SIDE, ROWS_FROM_TOP, Sides, is_usually_empty, usual_length},
    row::{self, Row, Shape},
};
use crate::{
    Remedy,
    error::{Error, Result, quote},
    metadata,
    plain::{plain, whole_number},
    record::{Found, Record},
    settle,
    value::Scalar,
    vocabulary::Meaning,
};

/// The discs of our own styles.
const OWN_DISCS: [&str; 5] = ["R", "Y", "B", "*", "o"];

/// A line of a picture, and its number.
pub type Drawn = (u64, Shape);
type NumberedRow = (u64, Row);

/// Reads strings that are the rows of one picture, if they are that.
pub fn of_strings(lines: &[&str], context: &Context) -> Option<Record> {
    let shapes = lines.iter().take(200).map(|line| (0, row::shape(&plain(line)))).collect_vec();
    let rows =
        lines.iter().zip(&shapes).filter_map(|(line, it)| it.1.row().and(Some(line))).collect_vec();
    let are_moves = rows.iter().all(|row| settle::moves::are_legal(row, context));
    if rows.len() < MIN_SIDE || are_moves {
        return None;
    }
    let texts = lines.iter().zip(&shapes).filter(|(_, (_, shape))| *shape == Shape::Text);
    let mut context = context.clone();
    for (line, _) in texts {
        if damaged_row(line, &shapes).is_some() {
            let cause = format!("{} is not a row of the picture", quote(line));
            return Some(context.record(Err(Error::board(cause))));
        }
        context.metadata.extend(metadata::of_caption(line).unwrap_or_default());
    }
    let (found, _) = parse(&shapes, &context).into_iter().exactly_one().ok()?;
    Some(context.record(found))
}

fn rows_of(lines: &[Drawn]) -> impl Iterator<Item = &Row> + Clone {
    // Until a disc is seen, the rows may all look like frames.
    let has_rows = lines.iter().any(|(_, shape)| shape.row().is_some());
    lines.iter().filter_map(move |(_, shape)| match shape {
        Shape::Row(row) => Some(row),
        Shape::Frame(row) => Some(row).filter(|row| !has_rows && row.cells.len() >= MIN_SIDE),
        _ => None,
    })
}

pub fn symbols_of(lines: &[Drawn]) -> Vec<String> {
    rows_of(lines).flat_map(Row::symbols).filter(|symbol| !symbol.is_empty()).unique().collect()
}

pub fn width_of(lines: &[Drawn]) -> usize {
    usual_length(rows_of(lines).map(|row| row.cells.len()))
}

/// The row in a line of text beside a `picture`: one with text beside it, or with
/// a damaged cell. To take it for a caption would lose its discs.
pub fn damaged_row(line: &str, picture: &[Drawn]) -> Option<Row> {
    let (symbols, width) = (symbols_of(picture), width_of(picture));
    let is_symbol = |symbol: &str| {
        symbols.iter().any(|own| own == symbol) || Meaning::of(symbol) != Meaning::Unknown
    };
    row::within_text(line, width.max(MIN_SIDE), is_symbol).or_else(|| {
        let row = Row::of(line);
        let is_own =
            |symbol: &String| symbols.contains(symbol) || "xory12".contains(symbol.as_str());
        let known = row.symbols().filter(is_own).count();
        let has_same_bars = row.cells.len() == width && line.contains('|');
        (has_same_bars || known >= 3 && 2 * known > width.max(row.cells.len())).then_some(row)
    })
}

/// Whether the first or last `row` of a picture is a caption or an ornament that only looks like a
/// row: it has none of the symbols of the `others`, and does not fit among them.
pub fn is_stranger(row: &Row, others: &[Drawn]) -> bool {
    let (symbols, own) =
        (symbols_of(others), row.symbols().filter(|it| !it.is_empty()).collect_vec());
    let shared = own.iter().filter(|symbol| symbols.contains(symbol)).count();
    let is_usual = own.iter().all(|symbol| Meaning::of(symbol) != Meaning::Unknown);
    let is_too_rich = symbols.iter().chain(&own).unique().count() > 3;
    let is_other_width = row.cells.len() != width_of(others);
    !own.is_empty()
        && 2 * shared <= own.len()
        && (!is_usual || shared == 0 && is_too_rich && own.iter().all_equal())
        && (is_other_width || is_too_rich && shared == 0)
}

/// The boards in `lines`, each with its line. Lines that are not all understood give one error.
pub fn parse(lines: &[Drawn], context: &Context) -> Vec<(Result<Found>, u64)> {
    let first = lines.iter().find(|(_, shape)| shape.row().is_some()).or(lines.first());
    let line = first.map_or(0, |(line, _)| *line);
    let labels = lines.iter().find_map(|(line, shape)| match shape {
        Shape::Labels(count) => Some((*line, *count)),
        _ => None,
    });
    let read = |rows: &[NumberedRow]| cells(rows, labels, context);
    let boards = |parts: Vec<&[NumberedRow]>| -> Option<Vec<_>> {
        let board = |rows: &&[NumberedRow]| {
            let cells = read(rows).ok().filter(|cells| settle::board::is_legal(cells, context))?;
            Some((Ok(Found::Cells(cells)), rows[0].0))
        };
        parts.iter().map(board).collect::<Option<_>>().filter(|_| parts.len() > 1)
    };
    let groups = match groups(lines, context) {
        Ok(groups) => groups,
        Err(error) => return vec![(Err(error), line)],
    };
    let rows = groups.concat();
    if groups.len() > 1 {
        return boards(groups.iter().map(Vec::as_slice).collect()).unwrap_or_else(|| {
            let cause = "the frames of this picture do not divide it into boards, nor into rows";
            vec![(Err(Error::board(cause)), line)]
        });
    }
    // Boards with nothing between them are cut at the height that is expected.
    let height = context.size().height();
    let is_stack = labels.is_none() && rows.len().is_multiple_of(height);
    let whole = read(&rows);
    let Some(boards) = is_stack.then(|| boards(rows.chunks(height).collect())).flatten() else {
        return vec![(whole.map(Found::Cells), line)];
    };
    let whole = whole.ok().filter(|whole| settle::board::is_legal(whole, context));
    let Some(whole) = whole.filter(|_| context.options.size.is_none()) else { return boards };
    let size = |height| Remedy::Size(Size::new(whole.inner.unwrap_or_default(), height).ok());
    let readings = [
        (format!("{} boards of {height} rows", boards.len()), size(height)),
        (format!("one of {} rows", rows.len()), size(rows.len())),
    ];
    vec![(Err(Error::ambiguous(readings)), line)]
}

/// The rows of `lines`, in a group for each board that frames set apart.
fn groups(lines: &[Drawn], context: &Context) -> Result<Vec<Vec<NumberedRow>>> {
    let is_empty_row = empty_rows(lines);
    let row = |(line, shape): &Drawn| match shape {
        Shape::Frame(row) if is_empty_row(row) => Some((*line, row.clone())),
        _ => Some((*line, shape.row()?.clone())),
    };
    let groups = lines.split(|it| row(it).is_none()).filter(|group| !group.is_empty());
    let mut groups = groups.map(|group| group.iter().filter_map(row).collect_vec()).collect_vec();
    let is_blank = |(_, row): &NumberedRow| row.symbols().all(|symbol| symbol.is_empty());
    let height = context.size().height();
    if let [header, body] = &groups[..]
        && let [header] = &header[..]
    {
        // A Markdown table must have a header, which is blank unless it is the top row.
        let keeps_header = !is_blank(header) || body.len() + 1 == height;
        return Ok(vec![groups[usize::from(!keeps_header)..].concat()]);
    }
    if groups.len() >= MIN_SIDE && groups.iter().all(|group| group.len() > 1) {
        // Cells that are several lines tall have their disc on one of them.
        let row = |group: &Vec<NumberedRow>| {
            let drawn = group.iter().filter(|row| !is_blank(row)).at_most_one().ok()?;
            drawn.or(group.first()).cloned()
        };
        if let Some(rows) = groups.iter().map(row).collect() {
            return Ok(vec![rows]);
        }
    }
    if groups.iter().all(|group| group.len() == 1) {
        groups = vec![groups.concat()];
    }
    if let [rows] = &mut groups[..]
        && let [(_, top), .., (_, above), (line, last)] = &rows[..]
        && is_empty_row(last)
        && last.cells.iter().all(|cell| cell.contains(['-', '_']) || cell.trim().is_empty())
        && !above.symbols().all_equal()
        && !is_empty_row(above)
        && top.symbols().any(|symbol| is_usually_empty(&symbol))
    {
        // This is the floor. A ceiling like it could not be told from an empty row.
        if rows.len() != height + 1 && is_empty_row(top) {
            let cause = "the frame of this picture looks like its empty rows; leave the frame out";
            return Err(Error::conflict(cause).at(*line));
        }
        rows.pop();
    }
    Ok(groups)
}

/// Tells whether a frame is an empty row: it is written as the empty cells of the other rows are.
fn empty_rows(lines: &[Drawn]) -> impl Fn(&Row) -> bool {
    let cells = rows_of(lines).flat_map(inner_cells).map(str::to_owned).unique().collect_vec();
    let has_empty_cell =
        cells.iter().any(|cell| is_usually_empty(&cells::symbol(Scalar::Text(cell))));
    let width = width_of(lines);
    move |frame| {
        let Ok(cell) = inner_cells(frame).all_equal_value() else { return false };
        let may_be_empty = cell.chars().all(|c| "-_+".contains(c)) && !cell.is_empty();
        let fits = |other: &String| other.chars().count() == cell.len();
        may_be_empty
            && (width == 0 || frame.cells.len() == width)
            && (cells.iter().any(|other| other == cell)
                || !has_empty_cell && cells.iter().all(fits))
    }
}

/// The cells of a row, less the two that may be margins or labels.
fn inner_cells(row: &Row) -> impl Iterator<Item = &str> {
    row.cells.iter().skip(1).dropping_back(1).map(|cell| cell.trim())
}

/// The cells of one board. `labels` is the line that labels its columns, and their number.
fn cells(rows: &[NumberedRow], labels: Option<(u64, usize)>, context: &Context) -> Result<Cells> {
    let grid = rows.iter().map(|(_, row)| row.cells.iter().map(String::as_str).collect_vec());
    let mut grid = grid.collect_vec();
    // A comma may follow every row but the last.
    if let [above @ .., last] = &mut grid[..]
        && above.iter().all(|row| row.len() == last.len() + 1 && row[last.len()].trim().is_empty())
        && rows[0].1.cells.last().is_some_and(String::is_empty)
        && last.last().is_some_and(|cell| !cell.trim().is_empty())
    {
        last.push("");
    }
    let width = usual_length(grid.iter().map(Vec::len));
    if let Some((row, (line, _))) = grid.iter().zip(rows).find(|(row, _)| row.len() != width) {
        return Err(cells::ragged("the row", row.len(), width).at(*line));
    }
    let expected = labels.map_or(context.size().width(), |(_, count)| count);
    let (columns, counts_down) = columns(&grid, expected)?;
    if let Some((line, count)) = labels.filter(|&(_, count)| count != columns.len()) {
        let cause = format!("{count} columns are labelled, and the rows have {}", columns.len());
        return Err(Error::board(cause).at(line));
    }
    let all = grid.iter().flat_map(|row| &row[columns.clone()]);
    let is_ours = |cell: &&str| {
        let cell = cell.trim_matches([' ', '(', ')', '[', ']']);
        OWN_DISCS.contains(&cell) || matches!(cell, "" | ".")
    };
    let sides =
        if labels.is_some() && all.clone().all(is_ours) { Sides::Ours } else { Sides::Symbols };
    let cells = Cells::new(all.map(|cell| Scalar::Text(cell)), Some(columns.len()))?;
    // Numbers from a matrix may have a column on each line, which only the size can show.
    let is_turned =
        labels.is_none() && (columns.len(), rows.len()) == (context.size().height(), expected);
    let layouts = match counts_down || sides == Sides::Ours {
        true => &[ROWS_FROM_TOP],
        false if is_turned => cells::ANY_LAYOUT,
        false => BY_ROWS,
    };
    Ok(Cells { sides, ..cells.laid_out(layouts) })
}

/// The places in each row that are cells, and not margins or labels, and whether labels count down.
fn columns(grid: &[Vec<&str>], expected: usize) -> Result<(Range<usize>, bool)> {
    let width = grid.first().map_or(0, Vec::len);
    let column = |index: usize| grid.iter().map(move |row| row[index]);
    let is_blank = |index: usize| column(index).all(|cell| cell.trim().is_empty());
    let step = |index: usize| {
        let numbers: Option<Vec<i64>> =
            column(index).map(|cell| whole_number(cell.trim())).collect();
        let steps = numbers?.into_iter().tuple_windows().map(|(above, below)| below - above);
        steps.dedup().exactly_one().ok().filter(|step| step.abs() == 1)
    };
    if width < MIN_SIDE {
        return Ok((0..width, false));
    }
    // Each pair is the left side and the right.
    let margins = [is_blank(0), is_blank(width - 1)];
    let labels = [step(usize::from(margins[0])), step(width - 1 - usize::from(margins[1]))];
    let outside = |side: usize| usize::from(margins[side]) + usize::from(labels[side].is_some());
    let (left, right) = (outside(0), width - outside(1));
    let counts_down = labels.contains(&Some(-1));

    // Where empty cells are blank, so may the first and the last column be.
    let symbols = || (left..right).flat_map(column).map(|cell| cells::symbol(Scalar::Text(cell)));
    let are_empties_blank = !symbols()
        .any(|it| !it.is_empty() && Meaning::of(&it) == Meaning::Blank)
        && symbols().any(|it| it.is_empty());
    let cell_width =
        column(left.min(width - 1)).map(|cell| cell.chars().count()).min().unwrap_or(0);
    let is_wide = |index: usize| {
        column(index).any(|cell| cell.len() >= cell_width.saturating_sub(1).max(cell_width.min(1)))
    };
    let may_be_cell = |side: usize| are_empties_blank && margins[side] && labels[side].is_none();
    let more_left = may_be_cell(0) && is_wide(0);
    let more_right = may_be_cell(1) && (is_wide(width - 1) || more_left || left == 0);
    let widest = left - usize::from(more_left)..right + usize::from(more_right);
    let choices = [left..right, widest.clone(), widest.start..right, left..widest.end];
    match choices.iter().find(|columns| columns.len() == expected) {
        Some(columns) => Ok((columns.clone(), counts_down)),
        None if cell_width == 0 || widest == (left..right) => Ok((widest, counts_down)),
        None => {
            let reading = |columns: &Range<usize>| {
                let size = Size::new(columns.len(), grid.len()).ok();
                (format!("{} columns wide", columns.len()), Remedy::Size(size))
            };
            Err(Error::ambiguous([reading(&choices[0]), reading(&widest)]))
        }
    }
}
