//! What a disc is worth before there are threats: the lines that it lies on.

use connect4_rules::{Cell, Cells, Position};
use itertools::{chain, iproduct};

use crate::{
    discs::{Discs, above},
    plot::falls_to_mover,
};

/// A cell on fewer open lines than this is no gift.
const GIFT_LINES: usize = 6;

/// A fact on the board that speaks for the good move, or against the one played. It proves nothing.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Prospect {
    /// The opponent takes the cell on top of the move played, which lies on so many of its open lines.
    Gift(usize),
    /// The good move breaks a line between these ends, which lacks two of the opponent's discs.
    Breaks(Cell, Cell),
    /// The good move lies on so many of the mover's open lines. The move played lies on fewer, or else no
    /// move lies on more.
    Lines(usize, Option<usize>),
    /// The good move takes a cell in a row that falls to the mover.
    Row,
    /// The cell over the good move lies on only so many of the opponent's open lines.
    Waits(usize),
}

/// The facts about `good` against `played`, or against all moves. The most telling come first.
pub(crate) fn prospects(
    position: &Position,
    played: Option<Cell>,
    reply: Option<Cell>,
    good: Cell,
) -> Vec<Prospect> {
    let (size, start) = (position.size(), Discs::of(position));
    let (own, other) = (position.mover_discs(), position.opponent_discs());
    let lines = |cell| open_lines(cell, other).count();
    let opens = |cell| open_lines(above(cell), own.with(cell)).count();
    let rivals = match played {
        Some(played) => Cells::empty(size).with(played),
        None => start.playable().without(good),
    };
    let is_pair = |line: &Vec<Cell>| {
        line[0].column() != line[1].column()
            && line.iter().filter(|&&cell| other.contains(cell)).count() + 2 >= line.len()
            && played.is_none_or(|played| !line.contains(&played))
    };
    let is_own_row = |cell: Cell| falls_to_mover(position, cell) && cell.row().index() > 0;
    let most = rivals.iter().map(lines).max().unwrap_or(0);
    let has_lines = lines(good) > most || lines(good) == most && played.is_none();
    let gift =
        played.filter(|&it| reply == Some(above(it)) && opens(it) >= GIFT_LINES.max(lines(it)));
    chain!(
        gift.map(|played| Prospect::Gift(opens(played))),
        open_lines(good, own).find(is_pair).map(|it| Prospect::Breaks(it[0], it[it.len() - 1])),
        has_lines.then(|| Prospect::Lines(lines(good), played.map(lines))),
        (is_own_row(good) && !played.is_some_and(is_own_row)).then_some(Prospect::Row),
        (rivals.iter().any(|it| opens(it) >= opens(good) + GIFT_LINES / 2))
            .then(|| Prospect::Waits(opens(good))),
    )
    .collect()
}

/// The lines through `cell` that have none of the `blocking` discs, each from left to right.
pub(crate) fn open_lines(cell: Cell, blocking: Cells) -> impl Iterator<Item = Vec<Cell>> {
    let (size, connect) = (blocking.size(), blocking.size().connect() as isize);
    iproduct!([(1, 0), (1, 1), (1, -1), (0, 1)], 1 - connect..=0).filter_map(
        move |((right, up), first)| {
            let at = |step: isize| {
                let column = cell.column().index().checked_add_signed(right * step)?;
                let cell = Cell::at(column, cell.row().index().checked_add_signed(up * step)?);
                (size.contains(cell) && !blocking.contains(cell)).then_some(cell)
            };
            (first..first + connect).map(at).collect()
        },
    )
}
