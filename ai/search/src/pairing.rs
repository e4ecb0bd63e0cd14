//! Upper bounds without search: the waiter answers every move by a fixed plan.
//!
//! The plan pairs each empty cell with the one above it, from the top of each column down, and the
//! waiter *claims* the upper cell of each pair by answering on top of the mover's move. Where a
//! column has one cell left over, that is its playable cell, a *spare*. With an even number of empty
//! cells the spares are even in number, so the waiter answers one with another, and never has to
//! play under a cell that it claims. These are Allis's claimeven and aftereven (1988).
//!
//! A column in which the waiter has a threat on a cell that the plan gives to the mover can be
//! *flipped*: it is paired from that threat down. The game ends there before the top is reached.
//! Each flip changes the parity of the spares, so an odd number of empty cells takes one flip, and
//! an even number none or two.

use super::{geometry::Geometry, lanes::Lanes, node::Node, trades, word::Word};

/// What comes of the waiter getting a set of claimed cells.
pub enum Prospect<W> {
    /// The mover scores at most this, which is below the target.
    AtMost(i32),
    /// The mover can complete the line with these empty cells, and few others.
    Line(W),
    Unclear,
}

/// A bound below `target` on the score of a quiet node, if a plan proves one.
#[inline(always)]
pub fn bound_below<G: Geometry>(geometry: &G, node: &Node<G::Word>, target: i32) -> Option<i32> {
    let mut odd_threats = node.waiter_threats & !geometry.even();
    let mut flipped = G::Word::ZERO;
    // The first flip of two, if the number of empty cells is even.
    let mut also_flipped = G::Word::ZERO;
    if node.empties & 1 == 1 {
        if !odd_threats.any() {
            return None;
        }
        flipped = geometry.columns_of(odd_threats.lowest());
        odd_threats &= !flipped;
    } else {
        also_flipped = geometry.columns_of(odd_threats.lowest());
        odd_threats &= !also_flipped;
    }
    loop {
        let replies = geometry.even() ^ flipped;
        let claimed = node.empty(geometry) & replies & !node.playable(geometry);
        let bound = match prospect(geometry, node, claimed, target) {
            Prospect::AtMost(bound) => Some(bound),
            Prospect::Line(line) => trades::bound_below(geometry, node, flipped, line, target),
            _ => None,
        };
        if bound.is_some() || !odd_threats.any() {
            return bound;
        }
        let column = geometry.columns_of(odd_threats.lowest());
        odd_threats &= !column;
        flipped = column | also_flipped;
    }
}

/// Judges a game in which the waiter gets each `claimed` cell that is filled, and takes each of its
/// claimed threats as soon as that is playable. The mover is given every other cell.
#[inline(always)]
pub fn prospect<G: Geometry>(
    geometry: &G,
    node: &Node<G::Word>,
    claimed: G::Word,
    target: i32,
) -> Prospect<G::Word> {
    let empty = node.empty(geometry);
    // Cells above a claimed threat are nobody's, and the cell under it loses for the mover.
    let open = geometry.up_to(node.waiter_threats & claimed) & empty;
    let claimed = claimed & open;
    let threats = node.waiter_threats & claimed;
    let poisoned = threats >> 1;
    let safe = open & !(threats | poisoned);

    // Once the safe cells are full the mover plays a poisoned one and the waiter wins, with a score
    // of half the cells that are not safe. Without a claimed threat that is 0, the draw.
    let mut bound = -((empty & !safe).count() >> 1);
    if bound >= target {
        // To stop a four of the waiter's, the mover must leave one of its cells empty, and with it
        // the cell below and all above. Two more safe cells above each of them are one point more.
        let mut low = safe;
        for _ in 0..(bound - target) * 2 {
            low &= low >> 1;
        }
        if !geometry.lines_in(node.waiter | claimed & low).any() {
            return Prospect::Unclear;
        }
        bound = target - 1;
    }

    let lines = geometry.lines_in(node.mover | open & !claimed);
    if !lines.any() {
        return Prospect::AtMost(bound);
    }
    let waiter_has_four = geometry.lines_in(node.waiter | claimed).any();
    if !waiter_has_four && lines.count() > trades::MAX_LINES {
        return Prospect::Unclear;
    }
    for (direction, starts) in lines.to_array().into_iter().enumerate() {
        for start in starts.bits() {
            let cells = geometry.line(direction, start) & empty;
            // The first of two poisoned cells loses. And the cells under a line are filled before
            // it is, so it comes too late if the waiter's share of them makes a four.
            let under = geometry.up_to(cells) & geometry.columns_of(cells);
            let too_late = (cells & poisoned).several()
                || waiter_has_four && geometry.lines_in(node.waiter | claimed & under).any();
            if !too_late {
                return Prospect::Line(cells);
            }
        }
    }
    Prospect::AtMost(bound)
}
