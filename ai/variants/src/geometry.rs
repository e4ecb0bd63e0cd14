//! Lines and moves on bitboards, whose layout is that of `Cells`.

use connect4_rules::{Cells, Column, Game, Rules, Size};

use crate::word::Word;

/// The discs, seen by the side to move.
#[derive(Clone, Copy, Debug)]
pub struct Node<W> {
    pub own: W,
    pub other: W,
    /// The [crossings](Geometry::crossings) of each side.
    pub own_crossings: W,
    pub other_crossings: W,
}

impl<W: Word> Node<W> {
    #[inline(always)]
    pub fn all(&self) -> W {
        self.own | self.other
    }

    /// No other node of the size has it.
    #[inline(always)]
    pub fn key(&self) -> W {
        self.own + self.all()
    }

    /// The same discs, seen by the other side.
    #[inline(always)]
    pub fn passed(&self) -> Node<W> {
        Node {
            own: self.other,
            other: self.own,
            own_crossings: self.other_crossings,
            other_crossings: self.own_crossings,
        }
    }
}

/// A board under the rules of a variant. A move is the bit of the cell where a disc lands or is popped.
#[derive(Clone, Copy, Debug)]
pub struct Geometry<W> {
    pub size: Size,
    pub has_pops: bool,
    pub wraps: bool,
    stride: usize,
    pub bottom: W,
    pub board: W,
    first_column: W,
}

impl<W: Word> Geometry<W> {
    pub fn new(size: Size, rules: Rules) -> Geometry<W> {
        Geometry {
            size,
            has_pops: rules == Rules::PopOut,
            wraps: rules == Rules::Cylinder,
            stride: size.height() + 1,
            bottom: W::truncate(Cells::bottom_row(size).bits()),
            board: W::truncate(Cells::all(size).bits()),
            first_column: W::truncate(Cells::column(size, Column::new(0)).bits()),
        }
    }

    pub fn node_of(&self, game: &Game) -> Node<W> {
        let discs = |side| W::truncate(game.board().discs(side).bits());
        self.node(discs(game.to_move()), discs(game.to_move().opponent()))
    }

    #[inline(always)]
    pub fn node(&self, own: W, other: W) -> Node<W> {
        Node {
            own,
            other,
            own_crossings: self.crossings(own),
            other_crossings: self.crossings(other),
        }
    }

    /// The cells, empty or not, at which a disc would complete a row or a diagonal with `discs`. That
    /// depends only on the other columns, so it serves for a disc that is dropped and for one that falls.
    #[inline(always)]
    pub fn crossings(&self, discs: W) -> W {
        if self.size.connect() == 4 {
            self.crossings_of_four(discs)
        } else {
            self.crossings_by_steps(discs)
        }
    }

    #[inline(always)]
    fn crossings_of_four(&self, discs: W) -> W {
        let [a1, a2, a3] = [1, 2, 3].map(|columns| self.right(discs, columns));
        let [b1, b2, b3] = [1, 2, 3].map(|columns| self.left(discs, columns));
        let line = |a1, a2, a3, b1, b2, b3| a1 & a2 & (a3 | b1) | b1 & b2 & (b3 | a1);
        // A diagonal that leaves the board passes through the empty row over each column.
        let rising = line(a1 << 1, a2 << 2, a3 << 3, b1 >> 1, b2 >> 2, b3 >> 3);
        let falling = line(a1 >> 1, a2 >> 2, a3 >> 3, b1 << 1, b2 << 2, b3 << 3);
        (line(a1, a2, a3, b1, b2, b3) | rising | falling) & self.board
    }

    fn crossings_by_steps(&self, discs: W) -> W {
        let others = self.size.connect() - 1;
        let lift = |cells: W, rise: i8| {
            (if rise > 0 { cells << 1 } else { cells >> usize::from(rise < 0) }) & self.board
        };
        // A row that is shorter than a line would meet itself.
        let rises = [1, -1, 0].into_iter().filter(|&rise| rise != 0 || others < self.size.width());
        rises.fold(W::ZERO, |mut found, rise| {
            // These have the cells that so many discs precede, and that so many follow.
            let (mut before, mut after) = ([self.board; 8], [self.board; 8]);
            for count in 1..=others {
                before[count] = lift(self.right(before[count - 1] & discs, 1), rise);
                after[count] = lift(self.left(after[count - 1] & discs, 1), -rise);
            }
            (0..=others).for_each(|count| found = found | before[count] & after[others - count]);
            found
        })
    }

    /// `cells`, moved so many columns to the right.
    #[inline(always)]
    fn right(&self, cells: W, columns: usize) -> W {
        let wrapped = if self.wraps {
            cells >> ((self.size.width() - columns) * self.stride)
        } else {
            W::ZERO
        };
        (cells << (columns * self.stride) | wrapped) & self.board
    }

    #[inline(always)]
    fn left(&self, cells: W, columns: usize) -> W {
        let wrapped = if self.wraps {
            cells << ((self.size.width() - columns) * self.stride)
        } else {
            W::ZERO
        };
        (cells >> (columns * self.stride) | wrapped) & self.board
    }

    /// The cells on top of all but one disc of an upright line.
    #[inline(always)]
    fn tops(&self, discs: W) -> W {
        match self.size.connect() {
            4 => discs << 1 & discs << 2 & discs << 3,
            connect => (1..connect).fold(!W::ZERO, |run, _| (run & discs) << 1),
        }
    }

    pub fn has_line(&self, discs: W) -> bool {
        ((self.crossings(discs) | self.tops(discs)) & discs).any()
    }

    #[inline(always)]
    pub fn drops(&self, node: &Node<W>) -> W {
        (node.all() + self.bottom) & self.board
    }

    #[inline(always)]
    pub fn pops(&self, node: &Node<W>) -> W {
        if self.has_pops { node.own & self.bottom } else { W::ZERO }
    }

    /// The empty cells, playable or not, that would complete a line for the side to move.
    #[inline(always)]
    pub fn threats(&self, node: &Node<W>) -> W {
        (node.own_crossings | self.tops(node.own)) & self.board & !node.all()
    }

    /// Of `pops`, those after which a disc of the side to move in `node` falls into a line.
    #[inline(always)]
    pub fn completing(&self, node: &Node<W>, pops: W) -> W {
        // A column that has any such cell carries into the bit over it.
        let columns = ((node.own_crossings & node.own >> 1) + self.board) >> self.size.height();
        columns & pops
    }

    /// The moves that win at once.
    #[inline(always)]
    pub fn wins(&self, node: &Node<W>) -> W {
        self.threats(node) & self.drops(node) | self.completing(node, self.pops(node))
    }

    #[inline(always)]
    pub fn after_drop(&self, node: &Node<W>, cell: W) -> Node<W> {
        let other = node.own | cell;
        Node {
            own: node.other,
            other,
            own_crossings: node.other_crossings,
            other_crossings: self.crossings(other),
        }
    }

    #[inline(always)]
    pub fn after_pop(&self, node: &Node<W>, cell: W) -> Node<W> {
        let column = self.first_column << cell.first();
        let fallen = |discs: W| discs & !column | (discs & column) >> 1 & column;
        self.node(fallen(node.other), fallen(node.own))
    }

    #[inline(always)]
    pub fn after(&self, node: &Node<W>, cell: W) -> Node<W> {
        if (cell & node.own).any() {
            self.after_pop(node, cell)
        } else {
            self.after_drop(node, cell)
        }
    }

    pub fn column_of(&self, cell: W) -> Column {
        Column::new(cell.first() / self.stride)
    }

    /// The least key of the nodes that are a mirror image of `key`'s or, on a cylinder, a turn of either.
    pub fn least_key(&self, key: W) -> W {
        let (width, stride) = (self.size.width(), self.stride);
        let column = self.first_column << 1 | W::ONE;
        let mirror =
            (0..width).fold(W::ZERO, |mirror, at| mirror << stride | key >> (at * stride) & column);
        let (mut least, mut both) = (key.min(mirror), [key, mirror]);
        for _ in 1..if self.wraps { width } else { 1 } {
            both = both.map(|key| key >> stride | (key & column) << ((width - 1) * stride));
            least = least.min(both[0]).min(both[1]);
        }
        least
    }
}
