//! From cells to a game: which symbol is which, and which way up the board is.

use std::cmp::Reverse;

use arrayvec::ArrayVec;
use connect4_rules::{Board, Cell, Color, Column, Game, Rules, Size, parse_grid};

use super::{
    Evidence, Outcome,
    evidence::Convention,
    moves, size,
    turn::{self, Legend},
};
use crate::{
    CellOrder, FirstRow, Reading, Remedy,
    error::{Error, ErrorKind, Result, quote},
    forms::{
        Context,
        cells::{Cells, Layout, Sides},
    },
    vocabulary::Meaning,
};

/// What a symbol usually means, its spelling, and its places.
type Symbol<'a> = (Meaning, &'a str, u128);
/// The places of each side's discs, red's first, and their symbols.
type Discs<'a> = ([u128; 2], Legend<'a>);

pub fn of_one_line_grid(text: &str, context: &Context) -> Result<Reading> {
    let (board, to_move) = parse_grid(text, size::connect(context)?).map_err(Error::board)?;
    size::of_board(board.size().width(), board.size().height(), context)?;
    let legend =
        Legend { symbols: [None; 2], has_convention: true, sides: Sides::Symbols, to_move };
    with_history(board, legend, context)
}

/// The game on `board`, with the moves that stand beside it if they are its history.
fn with_history(board: Board, legend: Legend<'_>, context: &Context) -> Result<Reading> {
    let Some(game) = moves::history(&board, context)? else {
        return turn::of_board(board, &legend, context);
    };
    let legend = Legend { to_move: legend.to_move.or(Some(game.to_move())), ..legend };
    let reading = turn::of_board(board, &legend, context)?;
    Ok(if reading.game.to_move() == game.to_move() { Reading::new(game) } else { reading })
}

/// Whether `cells` are a legal board, whatever is said of the turn.
pub fn is_legal(cells: &Cells, context: &Context) -> bool {
    let mut context = context.at_any_turn();
    context.options.starter = None;
    context.metadata.retain(|it| it.claim.is_connect() || it.claim.is_rules());
    let outcome = of_cells(cells, &context, &mut Evidence::default());
    outcome.map_or_else(|error| error.kind() == ErrorKind::Ambiguous, |_| true)
}

pub fn of_cells(cells: &Cells, context: &Context, evidence: &mut Evidence) -> Result<Outcome> {
    let layouts = layouts(cells, context)?;
    let legends = legends(cells, context)?;
    let are_level = |([red, yellow], _): &&Discs| {
        red.count_ones().abs_diff(yellow.count_ones()) <= 1 || context.rules() == Rules::PopOut
    };
    for discs in legends.iter().filter(are_level) {
        let (mut tried, mut errors) = (ArrayVec::<_, 4>::new(), Vec::new());
        for &(layout, size) in &layouts {
            let read = is_stacked(discs, layout, size).then(|| read(discs, layout, size, context));
            tried.push((layout, read.and_then(|it| it.map_err(|error| errors.push(error)).ok())));
        }
        // A layout that leaves the turn open is legal, and gives way only to the usual one.
        let is_open =
            |it: &mut Error| matches!(it.remedies(), [Remedy::ToMove(_), Remedy::ToMove(_)]);
        let has_usual = tried.iter().any(|(it, read)| Some(*it) == cells.usual && read.is_some());
        if !has_usual && let Some(error) = errors.extract_if(.., is_open).next() {
            return Err(error);
        }
        let usual = drop_unlikely(&mut tried, cells.usual).map(Convention::Layout);
        let tried = tried.into_iter().map(|(layout, read)| (Convention::Layout(layout), read));
        if let Some(outcome) = evidence.weigh(tried, usual) {
            return Ok(outcome);
        } else if let Some(error) = errors.into_iter().next() {
            return Err(error);
        }
    }
    let stacked = layouts.iter().find(|&&(layout, size)| is_stacked(&legends[0], layout, size));
    let (layout, size) = *stacked.unwrap_or(&layouts[0]);
    Err(read(&legends[0], layout, size, context)
        .expect_err("a disc floats, or the counts are wrong"))
}

/// The layouts that the form and the options allow, each with its size. There is at least one.
fn layouts(cells: &Cells, context: &Context) -> Result<ArrayVec<(Layout, Size), 4>> {
    // An option chooses among the layouts that the form leaves open.
    let (all, options) = (cells.layouts, context.options);
    let order = options.cell_order.filter(|&order| all.iter().any(|it| it.0 == order));
    let first = options.first_row.filter(|&first| all.iter().any(|it| it.1 == first));
    let is_asked = |it: &&Layout| **it == (order.unwrap_or(it.0), first.unwrap_or(it.1));
    let mut sized = all.iter().filter(is_asked).map(|&it| Ok((it, size_of(cells, it, context)?)));
    let mut layouts: ArrayVec<_, 4> = sized.clone().flatten().collect();
    let sides = |size: Size| (size.width(), size.height());
    let is_given = |size| options.size.map(sides) == Some(sides(size));
    if layouts.is_empty() {
        return Err(sized.find_map(Result::err).expect("a form has a layout"));
    } else if layouts.iter().any(|&(_, size)| is_given(size)) {
        layouts.retain(|(_, size)| is_given(*size));
    }
    Ok(layouts)
}

/// Drops the readings that another outranks, and returns the `usual` layout if it still holds.
fn drop_unlikely(tried: &mut [(Layout, Option<Reading>)], usual: Option<Layout>) -> Option<Layout> {
    let is_tall = |it: &Reading| it.game.size().width() < it.game.size().height();
    let has_moves = |it: &Reading| !it.game.moves().is_empty();
    let mut legal = tried.iter().flat_map(|(_, reading)| reading);
    let (has_wide, has_history) = (!legal.clone().all(is_tall), legal.any(has_moves));
    let mut is_usual_tall = false;
    for (layout, reading) in &mut *tried {
        let is_tall = has_wide && reading.as_ref().is_some_and(is_tall);
        let (is_usual, is_by_rows) = (Some(*layout) == usual, layout.0 == CellOrder::Rows);
        is_usual_tall |= is_tall && is_usual && is_by_rows;
        // Lists are not taken for columns just to make a tall board of a wide one.
        let is_turned = is_tall && !is_usual && !is_by_rows;
        reading.take_if(|it| if has_history { !has_moves(it) } else { is_turned });
    }
    // Seven lists of six are the columns of the standard board as often as the rows of another.
    let mut legal = tried.iter().flat_map(|(_, reading)| reading);
    usual.filter(|_| !is_usual_tall || !legal.any(|it| it.game.size() == Size::STANDARD))
}

fn size_of(cells: &Cells, (order, _): Layout, context: &Context) -> Result<Size> {
    let Some(inner) = cells.inner else {
        let size = size::of_moves(context)?;
        if size.area() == cells.len {
            return Ok(size);
        }
        let cause =
            format!("there are {} cells, and a {size} board has {}", cells.len, size.area());
        return Err(Error::size(cause).with([Remedy::Size(None)]));
    };
    let outer = cells.len.checked_div(inner).unwrap_or(0);
    match order {
        CellOrder::Rows => size::of_board(inner, outer, context),
        CellOrder::Columns => size::of_board(outer, inner, context),
    }
}

/// Each way to tell the discs from the empty cells, the likeliest first.
fn legends<'a>(cells: &'a Cells, context: &Context) -> Result<ArrayVec<Discs<'a>, 4>> {
    let mut symbols: ArrayVec<_, 3> =
        cells.symbols.iter().map(|(it, places)| (Meaning::of(it), &**it, *places)).collect();
    symbols.sort_by_key(|&(meaning, _, places)| {
        (meaning.min(Meaning::Red), Reverse(places.count_ones()))
    });
    if let [(Meaning::Blank, one, _), (Meaning::Blank, other, _), ..] = symbols[..] {
        let cause = format!("both {} and {} are empty cells", quote(one), quote(other));
        return Err(Error::board(cause));
    }
    // Discs that differ only in their terminal colours are all one symbol by now.
    if let [(Meaning::Red | Meaning::Unknown | Meaning::Yellow, only, _)] = symbols[..]
        && matches!(only.parse::<i64>(), Err(_) | Ok(1 | 2))
    {
        let cause = format!("every cell is {}; give each side a symbol of its own", quote(only));
        return Err(Error::board(cause));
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
        colored([discs.next(), discs.next()], cells.sides, context)
    };
    let mut legends: ArrayVec<_, 4> = empties.map(legend).collect();
    if let [(Meaning::Red | Meaning::Yellow, ..), _] = symbols[..] {
        legends.rotate_right(1);
    }
    Ok(legends)
}

/// Gives each of two symbols its colour. Where the symbols do not tell, the side that began is red.
fn colored<'a>(mut discs: [Option<Symbol<'a>>; 2], sides: Sides, context: &Context) -> Discs<'a> {
    let rank = |disc: Option<Symbol>, other: Option<Symbol>| match disc {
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
    let mover = turn::given(context, counts[0] + counts[1]).ok().flatten();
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
    let places = discs.map(|disc| disc.map_or(0, |(.., places)| places));
    (places, Legend { symbols, has_convention, sides, to_move })
}

/// Whether every disc has the bottom or another disc under it.
fn is_stacked(([red, yellow], _): &Discs<'_>, (order, first): Layout, size: Size) -> bool {
    let (filled, width, height) = (red | yellow, size.width(), size.height());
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
    context: &Context,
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
            cells = cells.with(Cell::at(column.into(), row.into()));
            places &= places - 1;
        }
        cells
    });
    let board = |red, yellow| Board::from_discs(red, yellow).map_err(Error::board);
    let mut reading = match with_history(board(red, yellow)?, *legend, context) {
        // An observer that has just won is not to move.
        Err(error) if legend.to_move.is_some() => {
            with_history(board(yellow, red)?, *legend, context).map_err(|_| error)
        }
        read => read,
    }?;
    if legend.sides == Sides::Planes && turn::given(context, 0)?.is_none() {
        reading.game = reading.game.begun_by(Color::Red);
    }
    Ok(reading)
}

/// The game that goes through `boards`.
pub fn of_episode(boards: &[Cells], context: &Context) -> Result<Reading> {
    let earlier = context.at_any_turn();
    let mut games = boards.iter().enumerate().map(|(number, cells)| {
        let mut evidence = Evidence::default();
        let read = of_cells(cells, &earlier, &mut evidence).and_then(|it| it.decide(&evidence));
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
            return Err(Error::board(cause));
        }
    }
    turn::checked(game, context)
}
