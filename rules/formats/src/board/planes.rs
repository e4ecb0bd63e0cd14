//! A board as two planes of 0 and 1, one for each side, as PettingZoo observes it.

use connect4_rules::Color;
use itertools::{Itertools, izip};

use super::{
    cells::{self, Order},
    literal::Literal,
    options::Settings,
    position,
    record::Read,
};

/// For each row, and each cell of it, the values of the observer's plane and of the other.
pub type Planes = Vec<Vec<[String; 2]>>;

/// The planes of an array of shape (rows, columns, 2) or (2, rows, columns).
pub fn split(items: &[Literal]) -> Option<Planes> {
    let layers = items.iter().map(Literal::matrix).collect::<Option<Vec<_>>>()?;
    let is_bit = |value: &String| value == "0" || value == "1";
    match &layers[..] {
        [own, other] => {
            let lengths = |plane: &[Vec<String>]| plane.iter().map(Vec::len).collect_vec();
            let bits = layers.iter().flatten().flatten().all(is_bit);
            let pairs = |(own, other): (&Vec<String>, &Vec<String>)| {
                izip!(own, other).map(|(own, other)| [own.clone(), other.clone()]).collect()
            };
            (bits && lengths(own) == lengths(other)).then(|| izip!(own, other).map(pairs).collect())
        }
        [] => None,
        _ => {
            let pairs =
                |row: Vec<Vec<String>>| row.into_iter().map(|c| c.try_into().ok()).collect();
            layers.into_iter().map(pairs).collect()
        }
    }
}

/// The planes name no colours. With equal counts the observer is to move, unless its mask of
/// legal moves is empty, as it is for the player who waits, or it has just won.
pub fn read(planes: &Planes, mask: Option<&Literal>, settings: Settings) -> Read {
    let count = |plane: usize| planes.iter().flatten().filter(|cell| cell[plane] == "1").count();
    let mask = mask.and_then(Literal::scalars);
    let waits = mask.is_some_and(|mask| !mask.is_empty() && mask.iter().all(|legal| legal == "0"));
    let usual = if (count(0) + count(1)).is_multiple_of(2) { Color::Red } else { Color::Yellow };
    let to_move = settings.to_move.unwrap_or(usual);

    let set_up = |observer_moves: bool| {
        let observer_is_red = observer_moves == (to_move == Color::Red);
        let symbol = |[own, other]: &[String; 2]| match (own.as_str(), other.as_str()) {
            ("0", "0") => Ok("."),
            ("1", "0") | ("0", "1") => Ok(if (own == "1") == observer_is_red { "r" } else { "y" }),
            ("1", "1") => Err("a cell is set in both planes; give each disc to one side"),
            _ => Err("the planes of an observation hold only 0 and 1"),
        };
        let row = |row: &Vec<_>| row.iter().map(|cell| symbol(cell).map(str::to_owned)).collect();
        let rows = planes.iter().map(row).collect::<Result<Vec<_>, _>>()?;
        cells::set_up(&rows, Order::TopFirst, Settings { to_move: Some(to_move), ..settings })
    };
    let observer_moves = count(0) < count(1) || count(0) == count(1) && !waits;
    let game = set_up(observer_moves).or_else(|cause| set_up(!observer_moves).map_err(|_| cause));
    game.map(position::with_move_order)
}
