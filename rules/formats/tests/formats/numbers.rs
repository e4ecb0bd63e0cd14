//! A matrix of numbers takes a short cut, which must lead where the long way does.

use connect4_formats::{
    CellOrder, Options,
    internal::{Value, ValueReader},
};
use connect4_rules::{Cell, Color, Game, Size};
use fastrand::Rng;

/// The rows of a random game from the top, in any symbols. Some are upside down or damaged.
fn random_rows(size: Size, rng: &mut Rng) -> Vec<Vec<i64>> {
    let mut game = Game::with_starter(size, rng.choice(Color::ALL).unwrap());
    for _ in 0..rng.usize(..2 * size.area()) {
        let _ = game.play(rng.choice(size.columns().collect::<Vec<_>>()).unwrap());
    }
    let [red, yellow, empty] = rng.choice([[1, -1, 0], [1, 2, 0], [0, 1, -1], [0, 1, 2]]).unwrap();
    let symbol = |column, row| match game.board().get(Cell::new(column, row)) {
        Some(Color::Red) => red,
        Some(Color::Yellow) => yellow,
        None => empty,
    };
    let cells = |row| size.columns().map(|column| symbol(column, row)).collect();
    let mut rows: Vec<Vec<i64>> = size.rows().rev().map(cells).collect();
    match rng.u8(..6) {
        0 => rows.reverse(),
        1 => rows[rng.usize(..size.height())][rng.usize(..size.width())] = rng.i64(-1..=3),
        _ => {}
    }
    rows
}

#[test]
fn numbers_are_read_as_the_same_cells_in_text_are() {
    let mut rng = Rng::with_seed(1);
    for size in ["7x6", "6x7", "5x4", "4x4", "9x6c5", "5x4c3"] {
        let size: Size = size.parse().unwrap();
        let sized = Options::default().with_size(size);
        for options in [
            Options::default(),
            Options::default().with_connect(size.connect()),
            sized,
            sized.with_starter(Color::Yellow),
            sized.with_to_move(Color::Red),
            sized.with_cell_order(CellOrder::Columns),
        ] {
            let mut readers = [ValueReader::new(options), ValueReader::new(options)];
            for _ in 0..100 {
                let rows = random_rows(size, &mut rng);
                let matrix = |cell: fn(i64) -> Value| {
                    let row = |row: &Vec<i64>| Value::List(row.iter().copied().map(cell).collect());
                    Value::List(rows.iter().map(row).collect())
                };
                let short = readers[0].read(&matrix(Value::Number));
                let long = readers[1].read(&matrix(|number| Value::Text(number.to_string())));
                assert_eq!(format!("{short:?}"), format!("{long:?}"), "{rows:?} {options:?}");
            }
        }
    }
}
