//! Plain minimax, and random positions small enough for it.

use std::collections::HashMap;

use connect4_rules::{Board, Color, Game, Position, Size, has_won};
use quickcheck::{Arbitrary, Gen, QuickCheck, Testable};

/// Minimax over every legal move, with no pruning. It remembers whole positions only.
#[derive(Default)]
pub struct Minimax(HashMap<Position, i32>);

impl Minimax {
    pub fn score(&mut self, position: &Position) -> i32 {
        if position.can_win_next() {
            return (position.size().area() + 1 - position.move_count()) as i32 / 2;
        }
        if let Some(&score) = self.0.get(position) {
            return score;
        }
        let children = position.legal_moves().map(|column| position.after(column).unwrap());
        let score = children.map(|child| -self.score(&child)).max().unwrap_or(0);
        self.0.insert(*position, score);
        score
    }

    /// Each position that it has scored and in which the mover has no win in one.
    pub fn scored(&self) -> impl Iterator<Item = (&Position, i32)> {
        self.0.iter().map(|(position, &score)| (position, score))
    }
}

/// A position with few empty cells, on a board of any size. Half of them have lines of four.
#[derive(Clone, Debug)]
pub struct Endgame(pub Position);

impl Arbitrary for Endgame {
    fn arbitrary(source: &mut Gen) -> Endgame {
        let mut rng = fastrand::Rng::with_seed(
            u64::arbitrary(source) ^ u64::arbitrary(source).rotate_left(17),
        );
        let length = if rng.bool() { 4 } else { rng.choice([3, 3, 5, 5, 6, 7, 8]).unwrap() };
        loop {
            if let Some(position) = random_endgame(&mut rng, length) {
                return Endgame(position);
            }
        }
    }
}

fn random_endgame(rng: &mut fastrand::Rng, length: usize) -> Option<Position> {
    let extremes = [(8, 7), (16, 7), (4, 31), (4, 29), (25, 4), (12, 7), (4, 15), (10, 6), (9, 7)];
    let (width, height) = match rng.u8(..8) {
        // Large boards can hardly be filled without making three.
        _ if length == 3 => (rng.usize(4..=6), rng.usize(4..=5)),
        0 | 1 => (7, 6),
        2 => rng.choice(extremes).unwrap(),
        3 => {
            let width = rng.usize(4..=25);
            (width, rng.usize(4..128 / width))
        }
        _ => (rng.usize(4..=8), rng.usize(4..=7)),
    };
    let size = Size::new(width, height).unwrap().with_connect(length).ok()?;
    let empties = rng.usize(9..=if width > 8 || length > 4 { 13 } else { 16 });
    if length == 3 {
        return play_safely(rng, size, empties);
    }
    (0..20).find_map(|_| fill(rng, size, empties))
}

fn play_safely(rng: &mut fastrand::Rng, size: Size, empties: usize) -> Option<Position> {
    let mut position = Position::new(size);
    for _ in empties..size.area() {
        position.play_cell(rng.choice(position.non_losing_moves())?).ok()?;
    }
    Some(position).filter(is_quiet)
}

/// A position of 16 empty cells, of which 8 or more are in whole columns side by side.
pub fn with_empty_columns(rng: &mut fastrand::Rng, size: Size) -> Position {
    let mut attempt = || {
        let (first, mut position) = (rng.usize(..size.width() - 1), Position::new(size));
        let empty = first..first + rng.usize(2..=3);
        for _ in 16..size.area() {
            let cells = position.non_losing_moves().iter();
            let cells: Vec<_> = cells.filter(|it| !empty.contains(&it.column().index())).collect();
            position.play_cell(rng.choice(cells)?).ok()?;
        }
        Some(position).filter(is_quiet)
    };
    std::iter::repeat_with(&mut attempt).flatten().next().unwrap()
}

fn is_quiet(position: &Position) -> bool {
    !position.can_win_next() && position.non_losing_moves().len() > 1
}

/// Random play seldom fills a large board, so this sets the discs up: a drawn pattern, stirred by
/// swaps that make no line.
fn fill(rng: &mut fastrand::Rng, size: Size, empties: usize) -> Option<Position> {
    let mut heights = vec![size.height(); size.width()];
    let mut column = 0;
    for _ in 0..empties {
        while heights[column] == 0 || rng.u8(..3) == 0 {
            column = rng.usize(..size.width());
        }
        heights[column] -= 1;
    }
    let pattern = |(column, row): (usize, usize)| Color::ALL[(column / 2 + row) % 2];
    let cells: Vec<_> =
        (0..size.width()).flat_map(|c| (0..heights[c]).map(move |r| (c, r))).collect();
    let mut colors: Vec<_> = cells.iter().copied().map(pattern).collect();
    let board_of = |colors: &[Color]| {
        let mut board = Board::new(size);
        for (&(column, _), &color) in cells.iter().zip(colors) {
            board.drop_disc(connect4_rules::Column::new(column), color).unwrap();
        }
        board
    };
    for _ in 0..cells.len() * 3 {
        let (a, b) = (rng.usize(..cells.len()), rng.usize(..cells.len()));
        colors.swap(a, b);
        let board = board_of(&colors);
        if Color::ALL.iter().any(|&color| has_won(&board, color)) {
            colors.swap(a, b);
        }
    }
    let game =
        Color::ALL.iter().find_map(|&color| Game::from_board(board_of(&colors), color).ok())?;
    game.position().filter(is_quiet)
}

/// `CONNECT4_SOAK=100` runs a hundred times as many cases.
pub fn check(cases: u64, property: impl Testable) {
    let soak = std::env::var("CONNECT4_SOAK").map_or(1, |text| text.parse().unwrap());
    let cases = cases * soak;
    QuickCheck::new()
        .rng(Gen::from_size_and_seed(100, 4))
        .tests(cases)
        .max_tests(cases)
        .quickcheck(property);
}
