//! The search against plain minimax, and what the evaluation must see.

use connect4_lookahead::{
    Evaluator, Heuristic, Lookahead, Search,
    value::{self, Value},
};
use connect4_solver::{Column, Limits, Position, Score, Size};
use fastrand::Rng;
use quickcheck::{Gen, QuickCheck};

/// A position from random play on a board of a random size and length of line.
fn random_position(rng: &mut Rng) -> Position {
    let size = Size::new(rng.usize(4..=10), rng.usize(4..=8)).unwrap();
    let mut position = Position::new(size.with_connect(rng.usize(3..=8)).unwrap_or(size));
    for _ in 0..rng.usize(..position.size().area()) {
        let Some(cell) = rng.choice(position.non_losing_moves()) else { break };
        position = position.after(cell.column()).unwrap_or(position);
    }
    position
}

fn evaluate(position: &Position) -> Value {
    Heuristic.evaluate(position)
}

/// Knows the position only from the moves that it is told of.
struct Follower(Vec<Position>);

impl Evaluator for Follower {
    fn evaluate(&mut self, _: &Position) -> Value {
        evaluate(self.0.last().unwrap())
    }

    fn begin(&mut self, root: &Position) {
        self.0 = vec![*root];
    }

    fn make(&mut self, position: &Position, column: Column) {
        assert_eq!(self.0.last(), Some(position));
        self.0.push(position.after(column).unwrap());
    }

    fn unmake(&mut self) {
        self.0.pop();
    }
}

fn minimax(position: &Position, depth: usize) -> Value {
    if position.can_win_next() {
        value::win_after(position.size(), position.move_count())
    } else if position.is_full() {
        0
    } else if depth == 0 {
        evaluate(position)
    } else {
        let children = position.legal_moves().map(|column| position.after(column).unwrap());
        children.map(|next| -minimax(&next, depth - 1)).max().unwrap()
    }
}

fn check(property: fn(u64)) {
    QuickCheck::new().rng(Gen::from_size_and_seed(100, 1)).tests(400).quickcheck(property);
}

#[test]
fn chooses_the_move_of_plain_minimax_however_often_it_is_interrupted() {
    check(|seed| {
        let mut rng = Rng::with_seed(seed);
        let (position, depth) = (random_position(&mut rng), rng.usize(1..=5));
        let most = if rng.bool() { 0 } else { 40 };
        let columns: Vec<_> = position.size().columns().map(|c| (c, rng.i16(0..=most))).collect();
        let mut lookahead =
            Lookahead::new(Follower(Vec::new()), &position, columns.iter().copied(), depth)
                .unwrap();
        if lookahead.is_finished() {
            return;
        }
        let mut nodes = 1;
        while !lookahead.is_finished() {
            lookahead.deepen(&Limits::none().with_nodes(nodes));
            nodes *= 2;
        }
        let values = columns.iter().filter_map(|&(column, bonus)| {
            let value = -minimax(&position.after(column).ok()?, depth - 1);
            Some((column, value::shift_estimate(value, bonus)))
        });
        let (column, value) = values.min_by_key(|&(_, value)| -value).unwrap();
        let choice = lookahead.choice();
        assert_eq!(choice.column(), column, "{position:?} at depth {depth}");
        assert_eq!(choice.score().filter(|&score| score != Score::DRAW), value::score(value));
    });
}

#[test]
fn a_position_and_its_mirror_image_look_alike() {
    check(|seed| {
        let position = random_position(&mut Rng::with_seed(seed));
        assert_eq!(evaluate(&position), evaluate(&position.mirrored()));
    });
}

#[test]
fn the_centre_looks_better_than_the_edge() {
    let after = |moves| -evaluate(&Position::from_moves(Size::STANDARD, moves).unwrap());
    assert!(after("4") > after("3") && after("3") > after("1") && after("1") > 0);
}

#[test]
fn a_threat_counts_for_more_in_the_rows_that_fall_to_its_owner() {
    // The second player has b2, c2 and d2 beside two empty columns, and the first has little.
    let worth =
        |size: &str| -evaluate(&Position::from_moves(size.parse().unwrap(), "22447383").unwrap());
    assert!(worth("8x6") > worth("8x7") + 50, "{} and {}", worth("8x6"), worth("8x7"));
}
