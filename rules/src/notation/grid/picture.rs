//! A board drawn with a row on each line.

use std::mem::discriminant;

use connect4_board::{Color, Size};
use itertools::Itertools;

use super::{
    GridLine, ParseGridError,
    line::{CutLine, Layout, SHORTEST_ROW, label_value},
    side_behind,
    symbols::{Legend, SymbolGrid, UNDERLINED_BLANK, is_usually_empty, meanings},
    usual_width,
};
use crate::Game;

/// A picture cut into cells, before its symbols are given a meaning.
#[derive(Clone, Debug)]
pub struct Picture {
    /// The symbols of each row, in the order of the text. All rows are equally long.
    pub rows: Vec<Vec<String>>,
    /// Whether row numbers show that the first row is the top one.
    pub is_top_first: bool,
    /// Whether the columns are numbered or lettered.
    pub has_labels: bool,
    /// Whether blank space was read as margin or as cells, and could also be the other.
    pub is_size_in_doubt: bool,
    /// The lines that are no part of the board.
    captions: Vec<String>,
}

/// A row, and the number of its line.
struct TextRow {
    line: usize,
    layout: Layout,
    cells: Vec<String>,
}

pub(super) fn read(
    text: &str,
    to_move: Option<Color>,
    connect: Option<usize>,
) -> Result<Game, ParseGridError> {
    let picture = Picture::cut(text, Size::STANDARD)?;
    let rows = &picture.rows;
    let (width, height) = (rows[0].len(), rows.len());
    let upright = SymbolGrid::new(width, height, |column, row| &rows[height - 1 - row][column])?;
    let flipped = SymbolGrid::new(width, height, |column, row| &rows[row][column])?;
    let (upright, flipped) = (upright.with_connect(connect)?, flipped.with_connect(connect)?);
    let games = Legend::all(&upright.distinct()).into_iter().map(|legend| {
        let board = match upright.board(&legend) {
            Err(error) if !picture.is_top_first => flipped.board(&legend).map_err(|_| error),
            board => board,
        }?;
        let captioned = || picture.captions.iter().find_map(|line| side_in_caption(line, &legend));
        let to_move = to_move.or(side_behind(&board)).or_else(captioned).unwrap_or(Color::Red);
        Ok(Game::from_board(board, to_move)?)
    });
    games.find_or_first(Result::is_ok).unwrap_or_else(|| Err(upright.odd_symbol()))
}

impl Picture {
    /// Cuts `text` into cells. Where blank space leaves the size open, `expected` settles it.
    pub fn cut(text: &str, expected: Size) -> Result<Picture, ParseGridError> {
        let text = text.replace("\r\n", "\n");
        let lines = text.split(['\n', '\r']).map(CutLine::new).collect_vec();
        let labels = (1..).zip(&lines).filter(|(_, line)| line.kind == GridLine::Labels);
        let labels = labels.map(|(number, line)| (number, line.filled().count())).collect_vec();
        let labelled_width = labels.first().map(|&(_, count)| count);

        let mut rows = rows(&lines);
        let (margins, is_width_in_doubt) = blank_margins(&rows, labelled_width, expected.width());
        let is_top_first = strip_margins(&mut rows, margins);
        drop_rules(&mut rows);
        drop_lid_and_base(&mut rows);
        let has_header = has_blank_header(&rows, &lines) && rows.len() != expected.height();
        if has_header {
            rows.remove(0);
        }
        let lengths = rows.iter().map(|row| (row.line, row.cells.len()));
        let width = usual_width(lengths.clone().map(|(_, cells)| cells).filter(|&cells| cells > 0));
        let width = width.ok_or(ParseGridError::NoGrid)?;
        if let Some((line, cells)) = lengths.chain(labels).find(|&(_, cells)| cells != width) {
            return Err(ParseGridError::Ragged { line, cells, width });
        }
        let rows = join_tall_rows(rows, &lines);
        let captions = lines.into_iter().filter(|line| line.kind == GridLine::Other);
        Ok(Picture {
            is_top_first,
            has_labels: labelled_width.is_some(),
            is_size_in_doubt: is_width_in_doubt || has_header && rows.len() != expected.height(),
            captions: captions.map(|line| line.text).collect(),
            rows,
        })
    }
}

/// The lines that are rows, or may be.
fn rows(lines: &[CutLine]) -> Vec<TextRow> {
    let sure = lines.iter().filter(|line| line.kind == GridLine::Row);
    let length = usual_width(sure.clone().map(|line| line.cells.len()));
    let layout = sure.clone().next().map_or(Layout::Packed, |line| line.layout);
    let has_likes = |line: &CutLine| {
        let likes =
            lines.iter().filter(|other| other.kind != GridLine::Frame && other.is_like(line));
        line.is_like(line) && likes.count() >= SHORTEST_ROW
    };
    let is_row = |line: &CutLine| {
        let alike = discriminant(&line.layout) == discriminant(&layout)
            && length.is_none_or(|cells| cells == line.cells.len());
        match line.kind {
            GridLine::Row => true,
            GridLine::Frame => alike && line.cells.iter().all(|cell| is_usually_empty(cell)),
            // A damaged row, or one in unknown symbols, is known by its likeness to the others.
            GridLine::Other => sure.clone().any(|row| line.is_like(row)) || has_likes(line),
            GridLine::Labels => false,
        }
    };
    let rows = (1..).zip(lines).filter(|(_, line)| is_row(line));
    let rows =
        rows.map(|(line, cut)| TextRow { line, layout: cut.layout, cells: cut.cells.clone() });
    let rows = rows.collect_vec();
    if length.is_none() && rows.len() < SHORTEST_ROW { Vec::new() } else { rows }
}

/// The first cell of `row` for side 0, and the last for side 1.
fn edge(row: &TextRow, side: usize) -> Option<&str> {
    if side == 0 { row.cells.first() } else { row.cells.last() }.map(String::as_str)
}

/// Whether a blank at the left and at the right end of the rows is a margin and not a cell, and
/// whether that is in doubt.
fn blank_margins(
    rows: &[TextRow],
    labelled_width: Option<usize>,
    expected_width: usize,
) -> ([bool; 2], bool) {
    let draws_empty_cells = rows.iter().any(|row| {
        let mut inner = row.cells.iter().skip(1).take(row.cells.len().saturating_sub(2));
        inner.any(|cell| !cell.is_empty() && is_usually_empty(cell))
    });
    let Some(first) = rows.first().filter(|_| !draws_empty_cells) else {
        return ([true; 2], false);
    };
    let Layout::Bars { .. } = first.layout else {
        let is_wider = labelled_width.is_some_and(|width| width != first.cells.len());
        return ([is_wider; 2], false);
    };
    let edges = |side| rows.iter().filter_map(move |row| edge(row, side));
    let is_disc = |cell: &str| {
        !cell.is_empty() && (label_value(cell).is_none() || matches!(cell, "x" | "o" | "r" | "y"))
    };
    let has_disc = [0, 1].map(|side| {
        let is_partly_blank = edges(side).any(str::is_empty) && !edges(side).all(str::is_empty);
        is_partly_blank || edges(side).any(is_disc)
    });
    let has_numbers = [0, 1].map(|side| !has_disc[side] && !edges(side).any(str::is_empty));
    let is_wide = [0, 1].map(|side| {
        let is_wide = |row: &TextRow| matches!(row.layout, Layout::Bars { wide_margins, .. } if wide_margins[side]);
        has_disc[side] || rows.iter().all(is_wide)
    });
    let is_padded = rows.iter().all(|row| matches!(row.layout, Layout::Bars { padded: true, .. }));

    // A row may have bars around its cells, between them, after each, or before each.
    let likeliest = [!is_padded && has_disc == [false; 2]; 2];
    let possible = [[true, true], [false, false], [false, true], [true, false]];
    let possible = possible.into_iter().filter(|margins| {
        let is_sure_cell = |side: usize| margins[side] && has_disc[side];
        // Spaces at the end of a line are often lost, so the right margin proves little.
        let has_room = margins[0] || is_wide[0];
        let shows_right = margins[1] || !margins[0] || is_wide[1] || labelled_width.is_some();
        !is_sure_cell(0) && !is_sure_cell(1) && has_room && shows_right
    });
    let width = |margins: &[bool; 2]| {
        first.cells.len() - (0..2).filter(|&side| margins[side] || has_numbers[side]).count()
    };
    let choices = [likeliest].into_iter().chain(possible).unique_by(width).collect_vec();
    match choices.iter().find(|margins| width(margins) == labelled_width.unwrap_or(expected_width))
    {
        Some(&margins) => (margins, false),
        None => (likeliest, labelled_width.is_none() && choices.len() > 1),
    }
}

/// Takes row labels and blank `margins` off the ends of the rows. Returns whether the labels count
/// down, which leaves no doubt that the top row is first.
fn strip_margins(rows: &mut [TextRow], margins: [bool; 2]) -> bool {
    let mut counts_down = false;
    // Labels may also stand inside the frame, as in a Markdown table.
    for (side, is_outermost) in [(0, true), (0, false), (1, true), (1, false)] {
        let labels =
            rows.iter().map(|row| label_value(edge(row, side)?)).collect::<Option<Vec<_>>>();
        let labels = labels.filter(|labels| labels.len() >= SHORTEST_ROW).unwrap_or_default();
        let step = |step: fn(&[usize]) -> bool| !labels.is_empty() && labels.windows(2).all(step);
        let down = step(|pair| pair[0] == pair[1] + 1);
        let is_labelled = down || step(|pair| pair[0] + 1 == pair[1]);
        counts_down |= down;
        for row in rows.iter_mut() {
            let is_margin = is_outermost && margins[side] && edge(row, side) == Some("");
            if is_labelled || is_margin {
                row.cells.remove(if side == 0 { 0 } else { row.cells.len() - 1 });
            }
        }
    }
    counts_down
}

/// Drops the lines of dashes that looked like empty rows, but are part of the frame.
fn drop_rules(rows: &mut Vec<TextRow>) {
    let is_dash = |cell: &String| matches!(cell.as_str(), "-" | "_" | "–" | "—" | UNDERLINED_BLANK);
    let is_dashes = |row: &TextRow| !row.cells.is_empty() && row.cells.iter().all(is_dash);
    let gaps = |row: &TextRow| row.cells.iter().filter(|cell| is_usually_empty(cell)).count();
    let drawn = || rows.iter().filter(|row| !is_dashes(row));
    let layout = drawn().next().map(|row| discriminant(&row.layout));
    let gap = drawn().flat_map(|row| &row.cells).find(|cell| is_usually_empty(cell));
    let gap = gap.or_else(|| rows.iter().find(|row| is_dashes(row))?.cells.first()).cloned();
    let is_like_the_others = |row: &TextRow| {
        row.cells.first() == gap.as_ref()
            && layout.is_none_or(|usual| discriminant(&row.layout) == usual)
    };
    rows.retain(|row| !is_dashes(row) || is_like_the_others(row));
    // An empty row cannot lie under the fullest one.
    if let [first, .., above, last] = &rows[..]
        && is_dashes(last)
        && gaps(above) < gaps(first)
    {
        rows.pop();
    }
}

/// Drops a first or last line such as `v v v v`, whose one symbol is in no cell of the board.
fn drop_lid_and_base(rows: &mut Vec<TextRow>) {
    for is_lid in [true, false] {
        let Some((edge, rest)) = (if is_lid { rows.split_first() } else { rows.split_last() })
        else {
            return;
        };
        let others = rest.iter().flat_map(|row| &row.cells).unique().collect_vec();
        // The symbol may still be the empty cell, or the discs of a side that has filled a row.
        let is_spare = others.len() >= 3
            || others.iter().any(|cell| meanings(cell) == [None])
                && meanings(edge.cells.first().map_or("", String::as_str))
                    .iter()
                    .all(Option::is_none);
        let is_foreign =
            edge.cells.iter().all_equal_value().is_ok_and(|symbol| !others.contains(&symbol));
        if rest.len() >= SHORTEST_ROW && is_spare && is_foreign {
            rows.remove(if is_lid { 0 } else { rows.len() - 1 });
        }
    }
}

/// Whether a rule or a frame stands between two rows.
fn is_ruled_off(upper: &TextRow, lower: &TextRow, lines: &[CutLine]) -> bool {
    let between = &lines[upper.line..lower.line - 1];
    between.iter().any(|line| line.kind == GridLine::Frame || line.filled().any(|cell| cell == "-"))
}

/// Whether the first row is the blank header that a Markdown table must have above its one rule.
fn has_blank_header(rows: &[TextRow], lines: &[CutLine]) -> bool {
    let mut rules =
        rows.iter().tuple_windows().map(|(upper, lower)| is_ruled_off(upper, lower, lines));
    rules.next() == Some(true)
        && rules.all(|is_ruled| !is_ruled)
        && rows.len() > SHORTEST_ROW
        && rows[0].cells.iter().all(String::is_empty)
}

/// The cells of each row of the board. Where rules part all of its rows, a row may be several
/// lines tall, with its discs on any of them.
fn join_tall_rows(rows: Vec<TextRow>, lines: &[CutLine]) -> Vec<Vec<String>> {
    let bands = rows.chunk_by(|upper, lower| !is_ruled_off(upper, lower, lines)).collect_vec();
    if bands.len() < SHORTEST_ROW || !bands.iter().map(|band| band.len()).all_equal() {
        return rows.into_iter().map(|row| row.cells).collect();
    }
    let cell = |band: &[TextRow], column: usize| {
        band.iter()
            .map(|row| row.cells[column].as_str())
            .filter(|cell| !cell.is_empty())
            .dedup()
            .join("")
    };
    let row =
        |band: &[TextRow]| (0..band[0].cells.len()).map(|column| cell(band, column)).collect();
    bands.into_iter().map(row).collect()
}

/// The side to move according to a caption: `Yellow to move`, `X's turn` or `Red has won`.
fn side_in_caption(line: &str, legend: &Legend) -> Option<Color> {
    let text = line.replace(['\'', '’'], " ");
    let words = text.split(|c: char| c.is_whitespace() || ".,:;!()".contains(c));
    let words = words.filter(|word| !word.is_empty()).collect_vec();
    let side = |word: &str| legend.content(word).or_else(|| word.parse().ok());
    (0..words.len()).find_map(|start| match words[start..] {
        [name, "to", "move" | "play", ..] | [name, "s", "turn" | "move", ..] => side(name),
        ["turn" | "next", name] | ["turn" | "next" | "current", "player", name] => side(name),
        [name, "has", "won", ..] | [name, "wins" | "won"] => side(name).map(Color::opponent),
        _ => None,
    })
}
