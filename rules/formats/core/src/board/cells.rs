//! Boards that arrive as symbols: in a matrix, in one flat list, or in a stack for each column.

use connect4_rules::{
    Board, GridLine, ParseGridError, Size,
    picture::{Legend, SymbolGrid, cell_symbol, is_usually_empty},
};
use itertools::Itertools;

use super::{legends, refusal, side};
use crate::{
    context::Context,
    error::{Error, ErrorKind, Note, NoteKind},
    options::{CellOrder, Remedy},
    plain::plain,
    reading::{Read, Reading},
    statement::size,
};

/// The cells of the smallest board.
pub const MIN_CELLS: usize = 16;

/// Where a sequence of cells begins, and which way it runs.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Layout {
    RowsFromTop,
    RowsFromBottom,
    ColumnsFromBottom,
    ColumnsFromTop,
}

pub const BY_ROWS: [Layout; 2] = [Layout::RowsFromTop, Layout::RowsFromBottom];
pub const BY_COLUMNS: [Layout; 2] = [Layout::ColumnsFromBottom, Layout::ColumnsFromTop];

impl Layout {
    const fn order(self) -> CellOrder {
        match self {
            Layout::RowsFromTop | Layout::RowsFromBottom => CellOrder::Rows,
            Layout::ColumnsFromBottom | Layout::ColumnsFromTop => CellOrder::Columns,
        }
    }

    fn grid(
        self,
        cells: &[String],
        width: usize,
        height: usize,
    ) -> Result<SymbolGrid<'_>, ParseGridError> {
        SymbolGrid::new(width, height, |column, row| {
            &cells[match self {
                Layout::RowsFromTop => (height - 1 - row) * width + column,
                Layout::RowsFromBottom => row * width + column,
                Layout::ColumnsFromBottom => column * height + row,
                Layout::ColumnsFromTop => column * height + height - 1 - row,
            }]
        })
    }
}

/// The cells of a board in sequence, and the ways in which they may be laid out.
#[derive(Debug)]
pub struct Sequence {
    cells: Vec<String>,
    /// Each layout with its width and height, the likeliest first.
    layouts: Vec<(Layout, usize, usize)>,
    /// Whether the likeliest legal layout is right, even if another is legal too.
    is_order_known: bool,
    pub has_labels: bool,
}

impl Sequence {
    /// The cells of a board of this width and height, in one of `layouts`.
    pub fn new(cells: &[String], width: usize, height: usize, layouts: &[Layout]) -> Sequence {
        let symbol = |cell: &String| match cell.as_bytes() {
            [b'0'..=b'9' | b'a'..=b'z' | b'.'] => cell.clone(),
            _ => cell_symbol(&plain(cell)),
        };
        Sequence {
            cells: cells.iter().map(symbol).collect(),
            layouts: layouts.iter().map(|&layout| (layout, width, height)).collect(),
            is_order_known: false,
            has_labels: false,
        }
    }

    /// A matrix whose inner lists are known to be rows.
    pub fn of_rows(rows: &[Vec<String>], layouts: &[Layout]) -> Result<Sequence, Error> {
        let width = rows.iter().map(Vec::len).max().unwrap_or(0);
        if let Some(short) = rows.iter().position(|row| row.len() != width) {
            let (row, cells) = (short + 1, rows[short].len());
            let cause = format!(
                "row {row} of the array is too short: it has {cells} cells, and the longest has {width}"
            );
            return Err(Error::new(ErrorKind::Board, cause));
        }
        Size::new(width, rows.len()).or_else(|cause| {
            let error = ParseGridError::Size { width, height: rows.len(), cause };
            Size::new(rows.len(), width).map_err(|_| refusal(&error))
        })?;
        Ok(Sequence::new(&rows.concat(), width, rows.len(), layouts))
    }

    /// A matrix whose inner lists may be rows or columns.
    pub fn of_matrix(lists: &[Vec<String>], context: &Context) -> Result<Sequence, Error> {
        let mut sequence = Sequence::of_rows(lists, &BY_ROWS)?;
        let (inner, outer) = (lists[0].len(), lists.len());
        let by_columns = BY_COLUMNS.map(|layout| (layout, outer, inner));
        let sizes = size::stated(&context.statements, context.options, Some(inner * outer)).ok();
        let fits =
            |width, height| sizes.as_ref().is_some_and(|sizes| sizes.contains(width, height));
        let is_likeliest = |width, height| {
            sizes.as_ref().is_some_and(|sizes| {
                (sizes.likeliest.width(), sizes.likeliest.height()) == (width, height)
            })
        };
        let is_square = inner == outer;
        if context.options.cell_order.is_none() && !is_square && is_likeliest(inner, outer) {
            return Ok(sequence);
        }
        if is_likeliest(outer, inner) && !is_square {
            sequence.layouts.splice(..0, by_columns);
            sequence.is_order_known =
                !fits(inner, outer) && sizes.is_some_and(|sizes| sizes.is_given);
        } else {
            sequence.layouts.extend(by_columns);
        }
        Ok(sequence)
    }

    /// One flat list, which does not show its own size.
    pub fn of_list(
        cells: &[String],
        layouts: &[Layout],
        context: &Context,
    ) -> Result<Sequence, Error> {
        let sizes = size::stated(&context.statements, context.options, Some(cells.len()))?;
        let (size, count) = (sizes.likeliest, cells.len());
        if count != size.area() {
            let cause = format!("there are {count} cells, and a {size} board has {}", size.area());
            return Err(Error::new(ErrorKind::Size, cause).with(Remedy::Size(None)));
        }
        let mut sequence = Sequence::new(cells, size.width(), size.height(), &[]);
        let sized = |layout| sizes.iter().map(move |size| (layout, size.width(), size.height()));
        sequence.layouts = layouts.iter().copied().flat_map(sized).collect();
        Ok(sequence)
    }

    /// The discs of each column from the bottom, without the empty cells above them.
    pub fn of_stacks(stacks: &[Vec<String>], context: &Context) -> Option<Sequence> {
        let sizes = context.sizes().ok()?;
        let size = sizes.iter().find(|size| size.width() == stacks.len())?;
        let discs = stacks.iter().flatten().map(|disc| cell_symbol(disc)).unique().collect_vec();
        let is_gap = |disc: &String| is_usually_empty(disc) && disc != "0";
        // With a 0 beside a 2, the 0 is an empty cell and these are damaged rows.
        let has_empty_zero = discs.iter().any(|disc| disc == "0")
            && discs.iter().any(|disc| disc == "2" || disc == "-1");
        let fits = stacks.iter().all(|stack| stack.len() <= size.height())
            && stacks.iter().any(|stack| stack.len() < size.height());
        if !fits || discs.len() > 2 || discs.iter().any(is_gap) || has_empty_zero {
            return None;
        }
        let column = |stack: &Vec<String>| {
            stack.iter().cloned().pad_using(size.height(), |_| String::new()).collect_vec()
        };
        let cells = stacks.iter().flat_map(column).collect_vec();
        Some(Sequence::new(&cells, size.width(), size.height(), &[Layout::ColumnsFromBottom]))
    }

    /// Reads the board with the likeliest legend that makes it legal in some layout.
    pub fn read(&self, context: &Context) -> Read {
        let has_both_orders = !self.layouts.iter().map(|(layout, ..)| layout.order()).all_equal();
        let wanted = context.options.cell_order.filter(|_| has_both_orders);
        let layouts = self
            .layouts
            .iter()
            .filter(|(layout, ..)| wanted.is_none_or(|order| order == layout.order()));
        let connect = context.line_length()?.given;
        let (grids, errors): (Vec<_>, Vec<_>) = layouts
            .map(|&(layout, width, height)| {
                Ok((
                    layout.order(),
                    layout.grid(&self.cells, width, height)?.with_connect(connect)?,
                ))
            })
            .partition_result();
        let Some((_, likeliest)) = grids.first() else {
            return Err(refusal(errors.first().unwrap_or(&ParseGridError::NoGrid)));
        };
        let board = |grid: &SymbolGrid, legend: &Legend| side::check(grid.board(legend)?);
        let symbols = likeliest.distinct();
        let usual = Legend::all(&symbols);
        for legend in usual.iter().copied().chain(legends::unusual(&symbols)) {
            let legal =
                grids.iter().filter_map(|(order, grid)| Some((*order, board(grid, &legend).ok()?)));
            // Of a layout and its mirror image from top to bottom, the first is meant.
            let legal = legal.unique_by(|(order, board)| (*order, board.size())).collect_vec();
            if !legal.is_empty() {
                return self.choose(&legal, &legend, has_both_orders && wanted.is_none(), context);
            }
        }
        let error = usual.first().and_then(|legend| board(likeliest, legend).err());
        Err(refusal(&error.unwrap_or_else(|| likeliest.odd_symbol())))
    }

    /// Reads the likeliest of the `legal` boards, and notes the doubt if they differ.
    fn choose(
        &self,
        legal: &[(CellOrder, Board)],
        legend: &Legend,
        is_order_open: bool,
        context: &Context,
    ) -> Read {
        let proven = context.proven_order.filter(|_| is_order_open);
        let (order, board) =
            *legal.iter().find(|(order, _)| Some(*order) == proven).unwrap_or(&legal[0]);
        let name = |order| if order == CellOrder::Rows { "row by row" } else { "column by column" };
        let is_settled = |other| self.is_order_known || proven == Some(order) && other != order;
        let rival = legal.iter().find(|&&(other, rival)| rival != board && !is_settled(other));
        let size = board.size();
        let note = match rival {
            Some(&(other, rival)) if other == order => {
                let text = format!(
                    "the cells are read as {size}, but they also make a {} board",
                    rival.size()
                );
                Some(Note::new(NoteKind::Size, text).with(Remedy::Size(Some(rival.size()))))
            }
            Some(&(other, _)) => {
                let text = format!(
                    "the cells are read {} as a {size} board, but they also make one {}",
                    name(order),
                    name(other)
                );
                Some(Note::new(NoteKind::CellOrder, text).with(Remedy::CellOrder(other)))
            }
            None => proven.filter(|&proven| proven != order).map(|proven| {
                let text = format!(
                    "these cells are read {}, but earlier ones were {}",
                    name(order),
                    name(proven)
                );
                Note::new(NoteKind::CellOrder, text).with(Remedy::CellOrder(proven))
            }),
        };
        let reading = side::read(board, legend, legends::is_own(legend, self.has_labels), context)?;
        let is_proof = is_order_open && legal.iter().all(|(other, _)| *other == order);
        Ok(Reading { proven_order: is_proof.then_some(order), ..reading }.noting(note))
    }
}

/// Reads a flat list of cells, in any layout.
pub fn read_list(cells: &[String], context: &Context) -> Read {
    Sequence::of_list(cells, &[BY_ROWS, BY_COLUMNS].concat(), context)?.read(context)
}

/// Whether a flat list looks like the cells of a board, and not like moves.
pub fn is_board(cells: &[String], context: &Context) -> bool {
    if !(MIN_CELLS..=1000).contains(&cells.len()) {
        return false;
    }
    if cells.len() == context.size().area() && cells.iter().unique().count() <= 3 {
        return true;
    }
    let is_move = |cell: &&String| cell.parse::<u8>().is_ok_and(|column| column > 2);
    let mut words =
        cells.iter().map(|cell| if matches!(cell.trim(), "" | "-" | "_") { "." } else { cell });
    cells.iter().filter(is_move).count() * 8 < cells.len()
        && GridLine::of(&words.join(" ")) == GridLine::Row
}

/// The board whose cells are all on one line, or `None` if the line is something else.
pub fn flat_line(text: &str, context: &Context) -> Option<Read> {
    if !(MIN_CELLS..10_000).contains(&text.len()) || context.options.is_zero_based {
        return None;
    }
    let text = text.to_lowercase();
    let fields =
        text.split([',', ';', '\t', ' ', '"', '\'', '|']).filter(|field| !field.is_empty());
    let mut cells = fields.map(str::to_owned).collect_vec();
    let size = context.size();
    let is_packed = cells.len() == 1
        || cells.len() == size.height()
            && cells.iter().all(|row| row.chars().count() == size.width());
    if is_packed {
        cells = cells.concat().chars().map(String::from).collect();
    }
    let has_class = cells.pop_if(|last| matches!(last.as_str(), "win" | "loss" | "draw")).is_some();
    let is_uci =
        |cells: &[String]| cells.iter().all(|cell| matches!(cell.as_str(), "x" | "o" | "b"));
    if cells.len() > MIN_CELLS && cells[0].parse::<u64>().is_ok() && is_uci(&cells[1..]) {
        // A data frame puts its index first.
        cells.remove(0);
    }
    if (has_class || is_uci(&cells) && text.contains([',', ';', '\t'])) && cells.len() >= MIN_CELLS
    {
        let (cells, context) = uci(cells, context);
        return Some(
            Sequence::of_list(&cells, &[Layout::ColumnsFromBottom], &context)
                .and_then(|cells| cells.read(&context)),
        );
    }
    // Any other count may be one row of a wide picture, and digits from 3 up are moves.
    let has_moves = cells.iter().filter(|cell| matches!(cell.as_bytes(), [b'3'..=b'7'])).count()
        * 8
        >= cells.len();
    (cells.len() == size.area() && !has_moves && is_board(&cells, context))
        .then(|| read_list(&cells, context))
}

/// The cells of the UCI Machine Learning Repository, where `b` is a blank and `x` begins.
pub fn uci(mut cells: Vec<String>, context: &Context) -> (Vec<String>, Context) {
    cells.iter_mut().filter(|cell| cell.eq_ignore_ascii_case("b")).for_each(String::clear);
    (cells, context.with([side::starter("x", "the UCI data set's first player")]))
}
