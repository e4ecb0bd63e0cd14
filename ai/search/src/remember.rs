//! Results of other searches, such as those of a process with a table of its own.

use connect4_rules::Position;

use crate::{
    bounds::Bounds,
    child::Child,
    geometry::{self, Geometry, Task},
    node::{Forced, Node},
    table::Table,
};

/// Stores `bounds` on the score of `position` that were proved elsewhere, at a cost of so many `nodes`.
pub fn remember(position: &Position, bounds: Bounds, nodes: u64, table: &Table) {
    geometry::run(position.size(), false, Remember { position, bounds, nodes, table });
}

struct Remember<'a> {
    position: &'a Position,
    bounds: Bounds,
    nodes: u64,
    table: &'a Table,
}

impl Task for Remember<'_> {
    type Output = ();

    fn run<G: Geometry>(self, geometry: G) {
        let Remember { position, bounds, nodes, table } = self;
        let start = Node::new(&geometry, position);
        if !position.can_win_next()
            && let Forced::Quiet { node, moves } = start.play_forced_moves(&geometry)
        {
            // If the table grew later, it would forget.
            table.count_nodes(nodes);
            table.grow(|| false);
            let table = table.view(position.size());
            let bounds = if node.has_mover_of(&start) { bounds } else { bounds.negated() };
            table.store(Child::root(&geometry, &table, node, moves, 0).slot, bounds, nodes);
        }
    }
}
