//! A board as planes of 0 and 1, as a neural network takes it: one plane for each side, and perhaps
//! a third for the empty cells or the turn.

use connect4_rules::Color;
use itertools::{Itertools, izip};

use super::cells::{self, Sequence};
use crate::{
    context::Context,
    error::{Error, ErrorKind},
    options::Options,
    reading::Read,
    statement::{Claim, Role, Statement, Weight, turn},
};

#[derive(Debug)]
pub struct Planes {
    /// The cells of the two sides' planes.
    sides: [Vec<String>; 2],
    /// The length of an inner list, unless the planes are flat.
    row_length: Option<usize>,
    third: Option<ThirdPlane>,
}

#[derive(Debug)]
enum ThirdPlane {
    EmptyCells,
    /// Every cell has this value, which tells the turn.
    Constant(String),
}

fn is_bit(value: &str) -> bool {
    value == "0" || value == "1"
}

impl Planes {
    /// The planes of an array of shape (planes, rows, columns) or (rows, columns, planes).
    pub fn of_array(array: &[Vec<Vec<String>>]) -> Option<Planes> {
        let middle = array.iter().map(Vec::len).all_equal_value().ok()?;
        let inner = array.iter().flatten().map(Vec::len).all_equal_value().ok()?;
        let cells = array.iter().flatten().flatten().cloned().collect_vec();
        match (array.len(), inner) {
            (count @ (2 | 3), 4..) => {
                Planes::new(Planes::one_after_another(&cells, count), Some(inner))
            }
            (4.., count @ (2 | 3)) => Planes::new(Planes::interleaved(&cells, count), Some(middle)),
            _ => None,
        }
    }

    /// The planes of a flat list of two or three times `area` values.
    pub fn of_list(cells: &[String], area: usize) -> Option<Planes> {
        let count = [2, 3].into_iter().find(|count| count * area == cells.len())?;
        Planes::new(Planes::one_after_another(cells, count), None)
            .filter(|_| cells.iter().take(2 * area).all(|cell| is_bit(cell)))
    }

    fn one_after_another(cells: &[String], count: usize) -> Vec<Vec<String>> {
        cells.chunks((cells.len() / count).max(1)).map(<[_]>::to_vec).collect()
    }

    fn interleaved(cells: &[String], count: usize) -> Vec<Vec<String>> {
        (0..count).map(|plane| cells.iter().skip(plane).step_by(count).cloned().collect()).collect()
    }

    fn new(mut planes: Vec<Vec<String>>, row_length: Option<usize>) -> Option<Planes> {
        let mut third = None;
        if let [first, second, last] = &planes[..] {
            let is_one_hot = izip!(first, second, last)
                .all(|(a, b, c)| [a, b, c].iter().filter(|cell| **cell == "1").count() == 1);
            let ones = |plane: usize| planes[plane].iter().filter(|cell| *cell == "1").count();
            // The two sides differ by one disc at most.
            let is_the_rest =
                |&plane: &usize| ones((plane + 1) % 3).abs_diff(ones((plane + 2) % 3)) <= 1;
            let (index, kind) = match [2, 0, 1].into_iter().find(is_the_rest) {
                Some(index) if is_one_hot => (index, ThirdPlane::EmptyCells),
                _ => (2, ThirdPlane::Constant(last.iter().all_equal_value().ok()?.clone())),
            };
            planes.remove(index);
            third = Some(kind);
        }
        let sides: [_; 2] = planes.try_into().ok()?;
        sides.iter().flatten().all(|cell| is_bit(cell)).then_some(Planes {
            sides,
            row_length,
            third,
        })
    }

    /// Reads the board. `is_waiting` is whether the observer, whose plane is first, is known to be
    /// the side that waits.
    pub fn read(&self, is_waiting: Option<bool>, context: &Context) -> Read {
        let [first, second] =
            self.sides.each_ref().map(|plane| plane.iter().filter(|cell| *cell == "1").count());
        let sides = context
            .statements
            .iter()
            .filter(|statement| matches!(statement.claim, Claim::Side(..)));
        let names_the_turn = sides
            .clone()
            .any(|statement| matches!(statement.weight, Weight::Caption | Weight::Field));
        if self.third.is_some() || names_the_turn && is_waiting.is_none() {
            // Each plane belongs to one player throughout the game.
            let turn = match &self.third {
                Some(ThirdPlane::Constant(value)) if first == second && value != "0" => {
                    let claim = Claim::Side(
                        Role::ToMove,
                        vec![if value == "1" { "1" } else { "2" }.to_owned()],
                    );
                    Some(Statement {
                        claim,
                        weight: Weight::Hint,
                        source: "the third plane".to_owned(),
                    })
                }
                _ => None,
            };
            return self.read_as(["1", "2"], &context.with(turn));
        }
        // The planes name no colours. With equal counts the observer is to move, unless it is known
        // to wait or has just won.
        let usual = if (first + second).is_multiple_of(2) { Color::Red } else { Color::Yellow };
        let stated =
            sides.filter(|statement| statement.weight == Weight::Binding).find_map(|statement| {
                match &statement.claim {
                    Claim::Side(_, names) => turn::by_color_name(names).or(turn::by_custom(names)),
                    _ => None,
                }
            });
        let to_move = context.options.side_to_move(first + second).or(stated).unwrap_or(usual);
        let context = Context {
            options: Options { to_move: Some(to_move), ..context.options },
            ..context.clone()
        };
        let read = |observer_moves: bool| {
            let is_red = observer_moves == (to_move == Color::Red);
            self.read_as(if is_red { ["r", "y"] } else { ["y", "r"] }, &context)
        };
        let observer_moves = first < second || first == second && is_waiting != Some(true);
        read(observer_moves).or_else(|error| read(!observer_moves).map_err(|_| error))
    }

    fn read_as(&self, symbols: [&str; 2], context: &Context) -> Read {
        let symbol = |(first, second): (&String, &String)| match (first == "1", second == "1") {
            (false, false) => Ok(".".to_owned()),
            (true, true) => Err(Error::new(
                ErrorKind::Board,
                "a cell is set in both planes; give each disc to one side",
            )),
            (_, is_second) => Ok(symbols[usize::from(is_second)].to_owned()),
        };
        let cells: Vec<_> = izip!(&self.sides[0], &self.sides[1]).map(symbol).try_collect()?;
        match self.row_length {
            Some(length) => Sequence::of_matrix(
                &cells.chunks(length).map(<[_]>::to_vec).collect_vec(),
                context,
            )?
            .read(context),
            None => cells::read_list(&cells, context),
        }
    }
}
