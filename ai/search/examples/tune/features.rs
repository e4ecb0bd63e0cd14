//! Where tuning starts, for each feature of the move order, in the order of `search/order.rs`.

#[derive(Clone, Copy)]
pub struct Feature {
    /// A rough guess at the weight.
    pub start: f64,
    /// A change of the weight that makes a small but real difference.
    pub nudge: f64,
}

const fn feature(start: f64, nudge: f64) -> Feature {
    Feature { start, nudge }
}

pub const FEATURES: [Feature; connect4_search::order::FEATURES] = [
    // Own live lines through the cell.
    feature(30.0, 4.0),
    // Of those, with a disc.
    feature(35.0, 4.0),
    // Of those, with two discs.
    feature(30.0, 5.0),
    // Of those with a disc, the ones whose other cells are favoured or playable.
    feature(12.0, 4.0),
    // The opponent's live lines with a disc that it cuts.
    feature(18.0, 4.0),
    // Of those, with two discs.
    feature(5.0, 5.0),
    // Lines that the opponent keeps on its favoured and the playable cells.
    feature(-10.0, 5.0),
    // The opponent keeps a line on its favoured cells alone.
    feature(-45.0, 15.0),
    // Own threats on favoured cells.
    feature(0.0, 15.0),
    // Own threats on other cells.
    feature(25.0, 15.0),
    // An own favoured threat that none of the opponent's undercuts.
    feature(85.0, 20.0),
    // Own threats one above a playable cell.
    feature(170.0, 20.0),
    // Own threats two above a playable cell.
    feature(40.0, 15.0),
    // Own stacked threats.
    feature(225.0, 30.0),
    // The opponent's threats on its favoured cells.
    feature(-25.0, 20.0),
    // The opponent's threats on other cells.
    feature(40.0, 20.0),
    // The forced moves leave the mover to move again.
    feature(110.0, 20.0),
    // Forced moves follow.
    feature(120.0, 20.0),
    // The cell is under an own threat.
    feature(-190.0, 20.0),
    // The choices left after the forced moves.
    feature(-14.0, 6.0),
    // The cell is on top of the last move.
    feature(25.0, 10.0),
    // The cell is favoured.
    feature(0.0, 10.0),
    // The cell tops its column.
    feature(60.0, 12.0),
    // Empty cells left in the column.
    feature(-14.0, 4.0),
    // The column has an own threat.
    feature(50.0, 15.0),
    // The column has a threat of the opponent's.
    feature(-20.0, 15.0),
    // Own live discs.
    feature(-10.0, 3.0),
    // The opponent's live discs.
    feature(0.0, 3.0),
    // Live empty cells.
    feature(-5.0, 3.0),
    // Playable even cells.
    feature(-20.0, 6.0),
    // The cell's history.
    feature(8.0, 1.5),
    // The cell is the known reply.
    feature(45.0, 12.0),
];
