//! What a picture points out beside the discs: cells, lines and numbered moves.

use std::collections::BTreeMap;

use connect4_board::{Cell, Color, Column, Row};

use crate::grids::Symbols;

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(crate) struct Marks {
    pub(crate) cells: Vec<(Cell, Color)>,
    pub(crate) lines: Vec<Line>,
    pub(crate) moves: BTreeMap<Cell, (usize, Color)>,
}

/// A straight run of two or more cells.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Line {
    pub(crate) cells: Vec<Cell>,
    pub(crate) color: Color,
    /// The character that slants as it does.
    stroke: char,
}

impl Line {
    /// `None` unless the ends differ and share a row, a column or a diagonal.
    pub(crate) fn new(from: Cell, to: Cell, color: Color) -> Option<Line> {
        let place = |cell: Cell| (cell.column().index() as isize, cell.row().index() as isize);
        let ((x, y), (to_x, to_y)) = (place(from), place(to));
        let (across, up) = (to_x - x, to_y - y);
        let stroke = match (across, up) {
            (0, 0) => return None,
            (_, 0) => '-',
            (0, _) => '|',
            _ if across == up => '/',
            _ if across == -up => '\\',
            _ => return None,
        };
        let cells = (0..=across.abs().max(up.abs())).map(|step| {
            let (column, row) = (x + step * across.signum(), y + step * up.signum());
            Cell::new(Column::new(column as usize), Row::new(row as usize))
        });
        Some(Line { cells: cells.collect(), color, stroke })
    }
}

impl Marks {
    /// The sides for which `cell` is marked.
    pub(crate) fn sides(&self, cell: Cell) -> impl Iterator<Item = Color> {
        Color::ALL.into_iter().filter(move |&color| self.cells.contains(&(cell, color)))
    }

    /// Three characters for a `cell` that has a mark, and the side that they count for.
    pub(crate) fn sign(
        &self,
        cell: Cell,
        disc: Option<Color>,
        symbols: &Symbols,
    ) -> Option<(String, Color)> {
        let sides: Vec<Color> = self.sides(cell).collect();
        let numbered = self.moves.get(&cell).filter(|(_, side)| disc.is_none_or(|d| d == *side));
        let line = self.lines.iter().find(|line| line.cells.contains(&cell));
        let claimant = numbered.map(|&(_, side)| side).or(sides.first().copied());
        let side = disc.or(claimant).or(line.map(|line| line.color))?;
        let symbol = match (disc, claimant) {
            (None, Some(_)) if numbered.is_none() && sides.len() > 1 => '+',
            (None, Some(Color::Red)) => 'r',
            (None, Some(Color::Yellow)) => 'y',
            _ => symbols.of(disc),
        };
        let edges = if sides.is_empty() {
            line.map(|line| (line.stroke, line.stroke))
        } else {
            Some(('<', '>'))
        };
        let text = match (numbered, edges) {
            (Some((number @ 100.., _)), _) => format!("{:03}", number % 1000),
            (Some((number @ 10.., _)), _) => format!("{symbol}{number}"),
            (Some((number, _)), _) => format!("{}{symbol}{number}", edges.map_or(' ', |e| e.0)),
            (None, Some((left, right))) => format!("{left}{symbol}{right}"),
            (None, None) => return None,
        };
        Some((text, side))
    }

    pub(crate) fn is_empty(&self) -> bool {
        *self == Marks::default()
    }
}
