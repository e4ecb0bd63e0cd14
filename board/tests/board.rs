//! The bitboards against plain vectors, on boards of every size.

use std::collections::BTreeSet;

use connect4_board::{
    Board, Cell, Cells, Color, Column, DropError, Row, SetupError, Size, SizeError,
};
use quickcheck::{Arbitrary, Gen, QuickCheck, Testable};

fn sizes() -> impl Iterator<Item = Size> {
    (0..40).flat_map(|width| (0..40).filter_map(move |height| Size::new(width, height).ok()))
}

/// Any size, and half of the time one that fills its word or is as long as can be.
#[derive(Clone, Copy, Debug)]
struct AnySize(Size);

impl Arbitrary for AnySize {
    fn arbitrary(g: &mut Gen) -> AnySize {
        let extremes = ["4x4", "7x6", "8x7", "16x7", "4x31", "25x4"].map(|s| s.parse().unwrap());
        let sizes = if bool::arbitrary(g) { extremes.to_vec() } else { sizes().collect() };
        AnySize(*g.choose(&sizes).unwrap())
    }
}

fn check(property: impl Testable) {
    QuickCheck::new().rng(Gen::from_size_and_seed(400, 1)).tests(200).quickcheck(property);
}

/// The cells of the board, and of a border to its right and above it.
fn cells_and_border(size: Size) -> impl Iterator<Item = Cell> {
    (0..size.width() + 2).flat_map(move |c| (0..size.height() + 2).map(move |r| Cell::at(c, r)))
}

#[test]
fn a_board_behaves_like_stacks_of_discs() {
    fn property(AnySize(size): AnySize, steps: Vec<(u8, u8)>) {
        let (mut board, mut stacks) = (Board::new(size), vec![Vec::new(); size.width()]);
        for (place, action) in steps {
            let index = usize::from(place) % (size.width() + 1);
            let (column, color) = (Column::new(index), Color::ALL[usize::from(action % 2)]);
            if action % 7 == 6 {
                assert_eq!(board.lift_disc(column), stacks.get_mut(index).and_then(Vec::pop));
                continue;
            }
            let expected = match stacks.get_mut(index) {
                None => Err(DropError::OutOfRange { column, width: size.width() }),
                Some(stack) if stack.len() == size.height() => Err(DropError::ColumnFull(column)),
                Some(stack) => {
                    stack.push(color);
                    Ok(Cell::at(index, stack.len() - 1))
                }
            };
            assert_eq!(board.can_drop(column), expected.is_ok());
            assert_eq!(board.landing_cell(column), expected);
            assert_eq!(board.drop_disc(column, color), expected);
        }
        for cell in cells_and_border(size) {
            let stack = stacks.get(cell.column().index()).map_or(&[][..], Vec::as_slice);
            let disc = stack.get(cell.row().index()).copied();
            assert_eq!(board.get(cell), disc);
            assert_eq!(board.occupied().contains(cell), disc.is_some());
            assert_eq!(board.column_height(cell.column()), stack.len());
            if size.contains(cell) {
                let across = Cell::at(size.width() - 1 - cell.column().index(), cell.row().index());
                assert_eq!(board.mirrored().get(across), disc);
            }
        }
        let count = stacks.iter().map(Vec::len).sum();
        assert_eq!((board.disc_count(), board.is_full()), (count, count == size.area()));
        assert_eq!(
            Board::from_discs(board.discs(Color::Red), board.discs(Color::Yellow)),
            Ok(board)
        );
        board.clear();
        assert_eq!(board, Board::new(size));
    }
    check(property as fn(_, _));
}

#[test]
fn cells_behave_like_a_set() {
    fn property(AnySize(size): AnySize, steps: Vec<(u8, u8, bool)>) {
        let (mut cells, mut set) = (Cells::empty(size), BTreeSet::new());
        for (column, row, add) in steps {
            let column = usize::from(column) % (size.width() + 1);
            let cell = Cell::at(column, usize::from(row) % (size.height() + 1));
            cells = if add { cells.with(cell) } else { cells.without(cell) };
            if add && size.contains(cell) {
                set.insert(cell)
            } else {
                set.remove(&cell)
            };
        }
        assert!(cells.iter().eq(set.iter().copied()));
        assert_eq!((cells.len(), cells.iter().len()), (set.len(), set.len()));
        assert_eq!(cells.is_empty(), set.is_empty());
        assert!(cells_and_border(size).all(|cell| cells.contains(cell) == set.contains(&cell)));
        let bit =
            |cell: &Cell| 1 << ((size.height() + 1) * cell.column().index() + cell.row().index());
        assert_eq!(cells.bits(), set.iter().map(bit).sum());
        assert_eq!(cells.mirrored().mirrored(), cells);
    }
    check(property as fn(_, _));
}

#[test]
fn the_named_sets_hold_their_cells_at_every_size() {
    for size in sizes() {
        let all = || cells_and_border(size).filter(|&cell| size.contains(cell));
        assert!(Cells::all(size).iter().eq(all()));
        assert_eq!(Cells::all(size).len(), size.area());
        assert_eq!(Cells::from_bits_truncate(size, u128::MAX), Cells::all(size));
        assert!(Cells::bottom_row(size).iter().eq(all().filter(|cell| cell.row().index() == 0)));
        for column in (0..=size.width()).map(Column::new) {
            assert!(Cells::column(size, column).iter().eq(all().filter(|c| c.column() == column)));
        }
    }
}

#[test]
fn columns_from_the_center_go_by_distance_and_then_from_the_left() {
    for size in sizes() {
        let mut columns: Vec<_> = size.columns().collect();
        columns.sort_by_key(|column| (2 * column.index() + 1).abs_diff(size.width()));
        assert_eq!(size.columns_from_center().collect::<Vec<_>>(), columns, "{size}");
    }
}

#[test]
fn a_board_of_any_size_fills_up() {
    for size in sizes() {
        let mut board = Board::new(size);
        for column in size.columns() {
            assert!(size.rows().all(|_| board.drop_disc(column, Color::Yellow).is_ok()));
            assert_eq!(board.column_height(column), size.height());
        }
        assert!(board.is_full() && size.columns().all(|column| !board.can_drop(column)));
    }
}

#[test]
fn sizes_have_limits() {
    assert_eq!(Size::new(3, 6), Err(SizeError::TooSmall));
    for (width, height) in [(26, 4), (4, 32), (17, 7), (usize::MAX, usize::MAX)] {
        assert_eq!(Size::new(width, height), Err(SizeError::TooLarge));
    }
    assert_eq!("7".parse::<Size>(), Err(SizeError::Malformed));
    assert!(sizes().all(|size| size.to_string().parse() == Ok(size)));
}

#[test]
fn a_look_outside_the_board_finds_nothing() {
    let size = Size::STANDARD;
    assert!(size.contains(Cell::at(0, 0)) && size.contains(Cell::at(6, 5)));
    for cell in [Cell::at(7, 0), Cell::at(0, 6), Cell::at(usize::MAX, usize::MAX)] {
        assert!(!size.contains(cell));
        assert_eq!(Board::default().get(cell), None);
    }
    assert!(!Board::default().can_drop(Column::new(usize::MAX)));
    let error = DropError::OutOfRange { column: Column::new(usize::MAX - 1), width: 7 };
    assert_eq!(error.to_string(), "there is no column that far right: the columns are 1 to 7");
}

#[test]
fn of_ten_drops_into_one_column_six_land_and_the_rest_change_nothing() {
    let (mut board, column) = (Board::default(), Column::new(6));
    for row in (0..6).map(Row::new) {
        assert_eq!(board.drop_disc(column, Color::Red), Ok(Cell::new(column, row)));
    }
    let full = board;
    for _ in 6..10 {
        assert_eq!(board.drop_disc(column, Color::Red), Err(DropError::ColumnFull(column)));
        assert_eq!(board, full);
    }
}

#[test]
fn discs_that_float_or_overlap_make_no_board() {
    let (none, low, high) = (Cells::empty(Size::STANDARD), Cell::at(2, 0), Cell::at(2, 2));
    assert_eq!(Board::from_discs(none.with(low), none.with(high)), Err(SetupError::Floating(high)));
    assert_eq!(Board::from_discs(none.with(low), none.with(low)), Err(SetupError::Overlap(low)));
    let other = Cells::empty(Size::new(6, 7).unwrap());
    assert_eq!(Board::from_discs(none, other), Err(SetupError::DifferentSizes));
}

#[test]
fn a_size_carries_the_length_of_its_line() {
    for (size, connect) in sizes().flat_map(|size| (0..12).map(move |connect| (size, connect))) {
        let fits = (3..=8).contains(&connect) && connect <= size.width().max(size.height());
        let with = size.with_connect(connect);
        assert_eq!(with.clone().map(Size::connect).ok(), fits.then_some(connect));
        assert_eq!(format!("{size}c{connect}").parse(), with);
        if let Ok(with) = with {
            assert_eq!(with.to_string().parse(), Ok(with));
            assert_eq!(with == size, connect == 4);
        }
    }
    let error = |text: &str| text.parse::<Size>().unwrap_err().to_string();
    assert_eq!(error("7x6c8"), "a line of 8 does not fit a board of 7x6");
    assert_eq!(error("9x9c9"), "a winning line must be 3 to 8 discs long");
    assert_eq!(error("9x6c"), "a line length is written after the size, such as 9x6c5");
    assert_eq!(format!("{0} {0:?}", Size::STANDARD), "7x6 Size { width: 7, height: 6 }");
}
