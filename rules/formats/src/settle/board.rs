//! From cells to a game: which symbol is which, and which way up the board is.

use std::cmp::Reverse;

use arrayvec::ArrayVec;
use connect4_rules::{Board, Cell, Color, Column, Game, Size, parse_grid};
use itertools::Itertools;

use super::{
    Evidence, Known, Outcome,
    evidence::Convention,
    moves, size,
    turn::{self, Legend},
};
use crate::{
    CellOrder, FirstRow, Options, Reading, Remedy,
    error::{Error, ErrorKind, Result, quote},
    forms::{
        Context,
        cells::{Cells, Layout, Sides},
    },
    vocabulary::Meaning,
};

/// The places of each side's discs, red's first, and their symbols.
type Discs<'a> = ([u128; 2], Legend<'a>);

pub fn of_one_line_grid(text: &str, known: Known<'_>) -> Result<Reading> {
    let (board, to_move) = parse_grid(text, size::connect(known)?)
        .map_err(|error| Error::new(ErrorKind::Board, error))?;
    size::of_board(board.size().width(), board.size().height(), known)?;
    with_history(board, Legend { to_move, sides: Sides::Symbols, ..Legend::OURS }, known)
}

/// The game on `board`, with the moves that stand beside it if they are its history.
fn with_history(board: Board, legend: Legend<'_>, known: Known<'_>) -> Result<Reading> {
    let Some(game) = moves::history(&board, known)? else {
        return turn::of_board(board, &legend, known);
    };
    let legend = Legend { to_move: legend.to_move.or(Some(game.to_move())), ..legend };
    let reading = turn::of_board(board, &legend, known)?;
    Ok(if reading.game.to_move() == game.to_move() { Reading::new(game) } else { reading })
}

/// Whether `cells` are a legal board, whatever is said of the turn.
pub fn is_legal(cells: &Cells, context: &Context) -> bool {
    let options = Options { to_move: None, starter: None, ..context.options };
    let metadata =
        context.metadata.iter().filter(|it| it.claim.is_connect()).cloned().collect_vec();
    let outcome = of_cells(cells, Known { options, metadata: &metadata }, &mut Evidence::default());
    outcome.map_or_else(|error| error.kind() == ErrorKind::Ambiguous, |_| true)
}

pub fn of_cells(cells: &Cells, known: Known<'_>, evidence: &mut Evidence) -> Result<Outcome> {
    let options = known.options;
    let is_asked = |&(order, first): &Layout| {
        // An option chooses among the layouts that the form leaves open.
        let has_order = |order| cells.layouts.iter().any(|layout| layout.0 == order);
        let has_first = |first| cells.layouts.iter().any(|layout| layout.1 == first);
        options.cell_order.is_none_or(|asked| asked == order || !has_order(asked))
            && options.first_row.is_none_or(|asked| asked == first || !has_first(asked))
    };
    let mut layouts: ArrayVec<(Layout, Size), 4> = ArrayVec::new();
    let mut refusal = None;
    for layout in cells.layouts.iter().copied().filter(is_asked) {
        match size_of(cells, layout, known) {
            Ok(size) => layouts.push((layout, size)),
            Err(error) => _ = refusal.get_or_insert(error),
        }
    }
    let is_given = |size: Size| {
        options.size.is_some_and(|it| (it.width(), it.height()) == (size.width(), size.height()))
    };
    if layouts.iter().any(|&(_, size)| is_given(size)) {
        layouts.retain(|(_, size)| is_given(*size));
    }
    let Some(&(likeliest, likeliest_size)) = layouts.first() else {
        return Err(refusal.expect("a form has a layout"));
    };

    let legends = legends(cells, known)?;
    let mut refusal = None;
    for discs in legends
        .iter()
        .filter(|(places, _)| places[0].count_ones().abs_diff(places[1].count_ones()) <= 1)
    {
        let mut open_turn = None;
        let mut read = |&(layout, size): &(Layout, Size)| {
            let read = is_stacked(discs.0[0] | discs.0[1], layout, size)
                .then(|| read(discs, layout, size, known))?;
            read.map_err(|error| match error.remedies() {
                [Remedy::ToMove(_), Remedy::ToMove(_)] => _ = open_turn.get_or_insert(error),
                _ => _ = refusal.get_or_insert(error),
            })
            .ok()
        };
        let mut tried: ArrayVec<_, 4> =
            layouts.iter().map(|it| (Convention::Layout(it.0), read(it))).collect();
        let usual = cells.usual.map(Convention::Layout);
        // A layout that leaves the turn open is legal, and gives way only to the usual one.
        let has_usual = tried.iter().any(|(layout, it)| Some(*layout) == usual && it.is_some());
        if let Some(error) = open_turn.filter(|_| !has_usual) {
            return Err(error);
        }
        let shape = |reading: &Option<Reading>| {
            reading.as_ref().map(|it| it.game.size()).map(|size| size.width() < size.height())
        };
        let has_wide = tried.iter().any(|(_, reading)| shape(reading) == Some(false));
        let has_history =
            tried.iter().any(|(_, it)| it.as_ref().is_some_and(|it| !it.game.moves().is_empty()));
        let mut is_usual_tall = false;
        for ((convention, reading), (layout, _)) in tried.iter_mut().zip(&layouts) {
            let is_tall = has_wide && shape(reading) == Some(true);
            // Lists are not taken for columns just to make a tall board of a wide one.
            let is_turned = is_tall && layout.0 == CellOrder::Columns && Some(*convention) != usual;
            is_usual_tall |= is_tall && layout.0 == CellOrder::Rows && Some(*convention) == usual;
            reading.take_if(|it| {
                has_history && it.game.moves().is_empty() || !has_history && is_turned
            });
        }
        // Seven lists of six are the columns of the standard board as often as the rows of another.
        let is_standard = |(_, it): &(_, Option<Reading>)| {
            it.as_ref().is_some_and(|it| it.game.size() == Size::STANDARD)
        };
        let usual = usual.filter(|_| !is_usual_tall || !tried.iter().any(is_standard));
        if let Some(outcome) = evidence.weigh(tried, usual) {
            return Ok(outcome);
        } else if refusal.is_some() {
            break;
        }
    }
    Err(refusal.unwrap_or_else(|| {
        let stacked = layouts
            .iter()
            .find(|&&(layout, size)| is_stacked(legends[0].0[0] | legends[0].0[1], layout, size));
        let (layout, size) = stacked.copied().unwrap_or((likeliest, likeliest_size));
        read(&legends[0], layout, size, known).expect_err("a disc floats, or the counts are wrong")
    }))
}

fn size_of(cells: &Cells, (order, _): Layout, known: Known<'_>) -> Result<Size> {
    let Some(inner) = cells.inner else {
        let size = size::of_moves(known)?;
        let cause =
            || format!("there are {} cells, and a {size} board has {}", cells.len, size.area());
        let refusal = || Error::new(ErrorKind::Size, cause()).with([Remedy::Size(None)]);
        return Some(size).filter(|size| size.area() == cells.len).ok_or_else(refusal);
    };
    let outer = cells.len.checked_div(inner).unwrap_or(0);
    match order {
        CellOrder::Rows => size::of_board(inner, outer, known),
        CellOrder::Columns => size::of_board(outer, inner, known),
    }
}

/// Each way to tell the discs from the empty cells, the likeliest first.
fn legends<'a>(cells: &'a Cells, known: Known<'_>) -> Result<ArrayVec<Discs<'a>, 4>> {
    let mut symbols: ArrayVec<_, 3> =
        cells.symbols.iter().map(|(it, places)| (Meaning::of(it), &**it, *places)).collect();
    symbols.sort_by_key(|&(meaning, _, places)| {
        (meaning.min(Meaning::Red), Reverse(places.count_ones()))
    });
    if let [(Meaning::Blank, one, _), (Meaning::Blank, other, _), ..] = symbols[..] {
        let cause = format!("both {} and {} are empty cells", quote(one), quote(other));
        return Err(Error::new(ErrorKind::Board, cause));
    }
    // Discs that differ only in their terminal colours are all one symbol by now.
    if let [(Meaning::Red | Meaning::Unknown | Meaning::Yellow, only, _)] = symbols[..]
        && matches!(only.parse::<i64>(), Err(_) | Ok(1 | 2))
    {
        let cause = format!("every cell is {}; give each side a symbol of its own", quote(only));
        return Err(Error::new(ErrorKind::Board, cause));
    }
    // A full board has no empty cell.
    let empties = match symbols[..] {
        [(Meaning::Blank, ..), ..] => 0..1,
        [_, _] => 0..3,
        _ => 0..symbols.len(),
    };
    let legend = |empty: usize| {
        let mut discs =
            symbols.iter().enumerate().filter(|&(index, _)| index != empty).map(|(_, it)| *it);
        colored([discs.next(), discs.next()], cells.sides, known)
    };
    let mut legends: ArrayVec<_, 4> = empties.map(legend).collect();
    if let [(Meaning::Red | Meaning::Yellow, ..), _] = symbols[..] {
        legends.rotate_right(1);
    }
    Ok(legends)
}

/// Gives each of two symbols its colour. Where the symbols do not tell, the side that began is red.
fn colored<'a>(
    mut discs: [Option<(Meaning, &'a str, u128)>; 2],
    sides: Sides,
    known: Known<'_>,
) -> Discs<'a> {
    let rank =
        |disc: Option<(Meaning, &str, u128)>, other: Option<(Meaning, &str, u128)>| match disc {
            // Where the players are 0 and 1, 0 begins.
            Some((_, "0", _)) if other.is_none_or(|other| other.1 == "1") => 0,
            Some((Meaning::Red, ..)) => 1,
            Some((Meaning::Yellow, ..)) => 3,
            _ => 2,
        };
    let ranks = [rank(discs[0], discs[1]), rank(discs[1], discs[0])];
    let has_convention =
        ranks[0] != ranks[1] && (ranks[0].min(ranks[1]) <= 1 || discs[1].is_none());
    let counts = discs.map(|disc| disc.map_or(0, |(.., places)| places.count_ones() as usize));
    let mover = turn::given(known, counts[0] + counts[1]).ok().flatten();
    let names = discs.map(|disc| disc.map(|(_, name, _)| name));
    let (is_swapped, to_move) = match sides {
        _ if has_convention => (ranks[0] > ranks[1], None),
        _ if counts[0] != counts[1] => {
            ((counts[0] < counts[1]) != (mover == Some(Color::Red)), None)
        }
        Sides::Observer { waits } => {
            let mover = mover.unwrap_or(Color::Red);
            ((names[0] > names[1]) != (waits != (mover == Color::Yellow)), Some(mover))
        }
        _ => ((ranks[0], names[0]) > (ranks[1], names[1]), None),
    };
    if is_swapped {
        discs.reverse();
    }
    let symbols = discs.map(|disc| disc.map(|(_, name, _)| name));
    (
        discs.map(|disc| disc.map_or(0, |(.., places)| places)),
        Legend { symbols, has_convention, sides, to_move },
    )
}

/// Whether every disc at the places `filled` has the bottom or another disc under it.
fn is_stacked(filled: u128, (order, first): Layout, size: Size) -> bool {
    let (width, height) = (size.width(), size.height());
    let all = (1 << size.area()) - 1;
    let column_starts = || (0..width).fold(0u128, |bits, column| bits | 1 << (column * height));
    let supports = match (order, first) {
        (CellOrder::Rows, FirstRow::Top) => filled << width & all,
        (CellOrder::Rows, FirstRow::Bottom) => filled >> width,
        (CellOrder::Columns, FirstRow::Top) => filled << 1 & all & !column_starts(),
        (CellOrder::Columns, FirstRow::Bottom) => (filled & !column_starts()) >> 1,
    };
    supports & !filled == 0
}

fn read(
    (places, legend): &Discs<'_>,
    (order, first): Layout,
    size: Size,
    known: Known<'_>,
) -> Result<Reading> {
    let (width, height) = (size.width() as u8, size.height() as u8);
    let [red, yellow] = places.map(|mut places| {
        let mut cells = connect4_rules::Cells::empty(size);
        while places != 0 {
            let place = places.trailing_zeros() as u8;
            let (column, row) = match order {
                CellOrder::Rows => (place % width, place / width),
                CellOrder::Columns => (place / height, place % height),
            };
            let row = if first == FirstRow::Top { height - 1 - row } else { row };
            (cells, places) =
                (cells.with(Cell::at(column.into(), row.into())), places & (places - 1));
        }
        cells
    });
    let board = |red, yellow| {
        Board::from_discs(red, yellow).map_err(|error| Error::new(ErrorKind::Board, error))
    };
    let mut reading = match with_history(board(red, yellow)?, *legend, known) {
        // An observer that has just won is not to move.
        Err(error) if legend.to_move.is_some() => {
            with_history(board(yellow, red)?, *legend, known).map_err(|_| error)
        }
        read => read,
    }?;
    if legend.sides == Sides::Planes && turn::given(known, 0)?.is_none() {
        reading.game = reading.game.begun_by(Color::Red);
    }
    Ok(reading)
}

/// The game that goes through `boards`.
pub fn of_episode(boards: &[Cells], known: Known<'_>) -> Result<Reading> {
    let mut games = boards.iter().enumerate().map(|(number, cells)| {
        let mut evidence = Evidence::default();
        let read =
            of_cells(cells, known.at_any_turn(), &mut evidence).and_then(|it| it.decide(&evidence));
        read.map(|it| (number, it.game)).map_err(|error| error.within(format!("step {number}")))
    });
    let (_, mut game): (_, Game) = games.next().expect("an episode has a step")?;
    for next in games {
        let (number, next) = next?;
        let height = |game: &Game, column: Column| game.board().column_height(column);
        // A step in which an agent failed leaves the board as it was.
        let column =
            game.size().columns().find(|&column| height(&next, column) > height(&game, column));
        if column.is_some_and(|column| game.play(column).is_err()) || game.board() != next.board() {
            let cause = format!("step {number}: no move leads to its board from the one before");
            return Err(Error::new(ErrorKind::Board, cause));
        }
    }
    turn::check(&game, known)?;
    Ok(Reading::new(game))
}
