//! A board drawn with a row on each line.

use std::mem::discriminant;

use connect4_board::{Board, Cell, Color, SetupError, Size};
use itertools::Itertools;

use super::{
    GridLine, ParseGridError, board,
    line::{CutLine, Layout, SHORTEST_ROW, label_value},
    side_behind, size, symbol_error,
    symbols::{self, Content, is_usually_empty},
    usual_width,
};
use crate::Game;

/// A row, and the number of its line.
struct TextRow<'a> {
    line: usize,
    layout: Layout,
    cells: &'a [String],
}

pub(super) fn read(text: &str, to_move: Option<Color>) -> Result<Game, ParseGridError> {
    let text = text.replace("\r\n", "\n");
    let lines = text.split(['\n', '\r']).map(CutLine::new).collect_vec();
    let labels = (1..).zip(&lines).filter(|(_, line)| line.kind == GridLine::Labels);
    let labels = labels.map(|(number, line)| (number, line.filled().count())).collect_vec();

    let mut rows = rows(&lines);
    let counts_down = strip_margins(&mut rows, labels.first().map(|&(_, count)| count));
    drop_rules(&mut rows);
    let lengths = rows.iter().map(|row| (row.line, row.cells.len()));
    let width = usual_width(lengths.clone().map(|(_, cells)| cells).filter(|&cells| cells > 0));
    let width = width.ok_or(ParseGridError::NoGrid)?;
    if let Some((line, cells)) = lengths.chain(labels).find(|&(_, cells)| cells != width) {
        return Err(ParseGridError::Ragged { line, cells, width });
    }
    let grid = Grid { size: size(width, rows.len())?, rows };

    let symbols = grid.cells().map(|(_, symbol)| symbol).unique().collect_vec();
    let games = symbols::readings(&symbols).into_iter().map(|reading| {
        let content = |symbol: &str| reading[symbols.iter().position(|&s| s == symbol)?];
        let board = match grid.board(content, false) {
            Err(error) if !counts_down => grid.board(content, true).map_err(|_| error),
            upright => upright,
        }?;
        let captioned = || lines.iter().find_map(|line| side_in_caption(line, content));
        let to_move = to_move.or(side_behind(&board)).or_else(captioned).unwrap_or(Color::Red);
        Ok(Game::from_board(board, to_move)?)
    });
    games.find_or_first(Result::is_ok).unwrap_or_else(|| Err(grid.odd_symbol()))
}

/// The lines that are rows, or may be.
fn rows(lines: &[CutLine]) -> Vec<TextRow<'_>> {
    let sure = lines.iter().filter(|line| line.kind == GridLine::Row);
    let gaps = sure.clone().flat_map(CutLine::filled).filter(|symbol| is_usually_empty(symbol));
    let gaps = gaps.unique().collect_vec();
    let length = usual_width(sure.clone().map(|line| line.cells.len()));
    let layout = sure.clone().next().map_or(Layout::Packed, |line| line.layout);
    let is_row = |line: &CutLine| {
        let alike = discriminant(&line.layout) == discriminant(&layout)
            && length.is_none_or(|cells| cells == line.cells.len());
        let familiar = line.filled().any(|symbol| gaps.contains(&symbol));
        let known = line.filled().filter(|symbol| symbols::is_known(symbol)).count();
        match line.kind {
            GridLine::Row => true,
            GridLine::Frame => alike && line.cells.iter().all(|cell| is_usually_empty(cell)),
            // Too damaged to be known for a row by itself, but not beside the others.
            GridLine::Other => alike && familiar && known * 2 > line.cells.len(),
            GridLine::Labels => false,
        }
    };
    let rows = (1..).zip(lines).filter(|(_, line)| is_row(line));
    let rows = rows.map(|(line, cut)| TextRow { line, layout: cut.layout, cells: &cut.cells });
    let rows = rows.collect_vec();
    if length.is_none() && rows.len() < SHORTEST_ROW { Vec::new() } else { rows }
}

/// Takes row labels and the space outside a frame off both ends of the rows. Returns whether the
/// labels count down, which leaves no doubt that the top row is first.
fn strip_margins(rows: &mut [TextRow], labelled_width: Option<usize>) -> bool {
    let drawn_gaps = rows.iter().any(|row| {
        let inner = row.cells.iter().skip(1).take(row.cells.len().saturating_sub(2));
        inner.clone().any(|cell| !cell.is_empty() && is_usually_empty(cell))
    });
    let edges = || rows.iter().flat_map(|row| [row.cells.first(), row.cells.last()]).flatten();
    let disc_at_edge = edges().any(|cell| !cell.is_empty() && label_value(cell).is_none())
        || edges().any(|cell| matches!(cell.as_str(), "x" | "o" | "r" | "y"));
    // Where empty cells are blank, a blank edge may be a column and not the outside.
    let edges_are_cells = !drawn_gaps
        && rows.iter().all(|row| match (labelled_width, row.layout) {
            (Some(width), _) => row.cells.len() == width,
            (None, Layout::Bars { padded }) => padded || disc_at_edge,
            (None, _) => true,
        });

    let mut counts_down = false;
    // Labels may also stand inside the frame, as in a Markdown table.
    for (left, outermost) in [(true, true), (true, false), (false, true), (false, false)] {
        let edge = |row: &TextRow| if left { row.cells.first() } else { row.cells.last() }.cloned();
        let labels = rows.iter().map(|row| label_value(&edge(row)?)).collect::<Option<Vec<_>>>();
        let labels = labels.filter(|labels| labels.len() >= SHORTEST_ROW).unwrap_or_default();
        let step = |step: fn(&[usize]) -> bool| !labels.is_empty() && labels.windows(2).all(step);
        let down = step(|pair| pair[0] == pair[1] + 1);
        let labelled = down || step(|pair| pair[0] + 1 == pair[1]);
        counts_down |= down;
        for row in rows.iter_mut() {
            let is_outside =
                outermost && !edges_are_cells && edge(row).is_some_and(|c| c.is_empty());
            if labelled || is_outside {
                let inside = if left { 1..row.cells.len() } else { 0..row.cells.len() - 1 };
                row.cells = &row.cells[inside];
            }
        }
    }
    counts_down
}

/// Drops the lines of dashes that looked like empty rows, but are part of the frame.
fn drop_rules(rows: &mut Vec<TextRow>) {
    let is_dash = |cell: &String| matches!(cell.as_str(), "-" | "_" | "–" | "—");
    let is_dashes = |row: &TextRow| !row.cells.is_empty() && row.cells.iter().all(is_dash);
    let gaps = |row: &TextRow| row.cells.iter().filter(|cell| is_usually_empty(cell)).count();
    let drawn = || rows.iter().filter(|row| !is_dashes(row));
    let layout = drawn().next().map(|row| discriminant(&row.layout));
    let gap = drawn().flat_map(|row| row.cells).find(|cell| is_usually_empty(cell));
    let gap = gap.or_else(|| rows.iter().find(|row| is_dashes(row))?.cells.first());
    let is_like_the_others = |row: &TextRow| {
        row.cells.first() == gap && layout.is_none_or(|usual| discriminant(&row.layout) == usual)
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

/// The side to move according to a caption: `Yellow to move`, `X's turn` or `Red has won`.
fn side_in_caption(line: &CutLine, content: impl Fn(&str) -> Content) -> Option<Color> {
    let text = line.text.replace(['\'', '’'], " ");
    let words = text.split(|c: char| c.is_whitespace() || ".,:;!()".contains(c));
    let words = words.filter(|word| !word.is_empty()).collect_vec();
    let side = |word: &str| content(word).or_else(|| word.parse().ok());
    (0..words.len()).find_map(|start| match words[start..] {
        [name, "to", "move" | "play", ..] | [name, "s", "turn" | "move", ..] => side(name),
        ["turn" | "next", name] | ["turn" | "next" | "current", "player", name] => side(name),
        [name, "has", "won", ..] | [name, "wins" | "won"] => side(name).map(Color::opponent),
        _ => None,
    })
}

/// Rows of one length.
struct Grid<'a> {
    size: Size,
    rows: Vec<TextRow<'a>>,
}

impl Grid<'_> {
    /// Every symbol, and its cell if the top row is first.
    fn cells(&self) -> impl Iterator<Item = (Cell, &str)> {
        self.rows.iter().rev().enumerate().flat_map(|(row, text)| {
            let symbols = text.cells.iter().enumerate();
            symbols.map(move |(column, symbol)| (Cell::at(column, row), symbol.as_str()))
        })
    }

    fn board(&self, content: impl Fn(&str) -> Content, flipped: bool) -> Result<Board, SetupError> {
        let discs = self.cells().filter_map(|(cell, symbol)| {
            let row = cell.row().index();
            let row = if flipped { self.size.height() - 1 - row } else { row };
            Some((Cell::at(cell.column().index(), row), content(symbol)?))
        });
        board(self.size, discs)
    }

    /// The error for symbols that fit no reading: it blames an unknown one, or else the rarest.
    fn odd_symbol(&self) -> ParseGridError {
        let counts = self.cells().map(|(_, symbol)| symbol).counts();
        let odd =
            self.cells().min_by_key(|(_, symbol)| (symbols::is_known(symbol), counts[symbol]));
        odd.map_or(ParseGridError::NoGrid, |(cell, symbol)| symbol_error(cell, symbol))
    }
}
