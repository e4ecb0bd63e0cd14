//! Upper bounds without search: the opponent answers every move by a fixed pairing strategy.
//!
//! **Claimeven** (Allis, 1988). The plan pairs each empty cell with the one above it, from the top
//! of each column down. The opponent *claims* the upper cell of each pair, by answering on top of
//! the mover's disc. A column may have its playable cell left over, *unpaired*. With an even number
//! of empty cells there is an even number of those, so the opponent answers one with another.
//!
//! ```text
//! c c c c    X  a disc of the mover       c  claimed by the opponent
//! m m m m    O  a disc of the opponent    m  left to the mover
//! c u c u    u  unpaired, and left to the mover too
//! m X m O
//! X O X X    If the mover has no line in its discs and the cells left to it, it cannot win.
//! O X O O
//! ```
//!
//! **Aftereven.** If the opponent's discs and claims make a line, it wins unless the mover does
//! first. A line of the mover's comes too late if it cannot be filled without filling those claims.
//!
//! ```text
//! c c c c    The opponent needs only `C`, and gets it before anything above it is played.
//! m m m m    So no line of the mover's through the first column counts.
//! C O O O
//! m X X O
//! ```
//!
//! **Odd threats.** A column in which the opponent has a threat on a cell that the plan leaves to
//! the mover can be *flipped*: it is paired from that threat down. The game ends there before the
//! top is reached. Each flip adds or removes an unpaired cell, so an odd number of empty cells takes
//! one flip, and an even number takes none or two.
//!
//! ```text
//! c        .    T  the opponent's threat
//! m        .    .  never played
//! c   =>   .
//! T        T
//! c        m
//! m        u
//! ```

use crate::{geometry::Geometry, inverses, lines, node::Node, simd::Lanes, word::Word};

/// What comes of the opponent getting a set of claimed cells.
pub enum Outlook<W> {
    /// The mover scores at most this, which is below the beta.
    AtMost(i32),
    /// The mover can complete the line with these empty cells, and few others.
    OpenLine(W),
    Unclear,
}

/// A bound below `beta` on the score of a quiet node, if a plan proves one.
#[inline(always)]
pub fn bound_below<G: Geometry>(geometry: &G, node: &Node<G::Word>, beta: i32) -> Option<i32> {
    let needs_flip = node.empties & 1 == 1;
    let mut odd_threats = node.opponent_threats & !geometry.even();
    if needs_flip && !odd_threats.any() {
        return None;
    }
    // The first column with an odd threat is flipped alone, or else beside each later one.
    let first_column = geometry.columns_of(odd_threats.lowest());
    odd_threats &= !first_column;
    let none = G::Word::ZERO;
    let (mut flipped, also_flipped) =
        if needs_flip { (first_column, none) } else { (none, first_column) };
    loop {
        let bound = match outlook(geometry, node, claims(geometry, node, flipped), beta) {
            Outlook::AtMost(bound) => Some(bound),
            Outlook::OpenLine(line) => inverses::bound_below(geometry, node, flipped, line, beta),
            Outlook::Unclear => None,
        };
        if bound.is_some() || !odd_threats.any() {
            return bound;
        }
        let next_column = geometry.columns_of(odd_threats.lowest());
        odd_threats &= !next_column;
        flipped = next_column | also_flipped;
    }
}

/// The cells that the opponent claims, with these columns `flipped`.
#[inline(always)]
pub fn claims<G: Geometry>(geometry: &G, node: &Node<G::Word>, flipped: G::Word) -> G::Word {
    node.empty(geometry) & (geometry.even() ^ flipped) & !node.playable(geometry)
}

/// Judges a game in which the opponent gets each `claimed` cell that is filled, and takes each of its
/// claimed threats as soon as that is playable. The mover is given every other cell.
#[inline(always)]
pub fn outlook<G: Geometry>(
    geometry: &G,
    node: &Node<G::Word>,
    claimed: G::Word,
    beta: i32,
) -> Outlook<G::Word> {
    let empty = node.empty(geometry);
    // Cells above a claimed threat are nobody's, and the cell under it loses for the mover.
    let reachable = geometry.up_to(node.opponent_threats & claimed) & empty;
    let claimed = claimed & reachable;
    let threats = node.opponent_threats & claimed;
    let poisoned = threats >> 1;
    let safe = reachable & !(threats | poisoned);

    // Once the safe cells are full the mover plays a poisoned one and the opponent wins, with a score
    // of half the cells that are not safe. Without a claimed threat that is 0, the draw.
    let mut bound = -((empty & !safe).count() >> 1);
    if bound >= beta {
        // To stop a line of the opponent's, the mover must leave one of its cells empty, and with it
        // the cell below and all above. Two more safe cells above each of them are one point more.
        let mut low = safe;
        for _ in 0..(bound - beta) * 2 {
            low &= low >> 1;
        }
        if !lines::within(geometry, node.opponent | claimed & low).any() {
            return Outlook::Unclear;
        }
        bound = beta - 1;
    }

    let own_lines = lines::within(geometry, node.mover | reachable & !claimed);
    if !own_lines.any() {
        return Outlook::AtMost(bound);
    }
    let opponent_has_line = lines::within(geometry, node.opponent | claimed).any();
    if !opponent_has_line && own_lines.count() > inverses::most_lines(geometry.layout().size) {
        return Outlook::Unclear;
    }
    for (direction, starts) in own_lines.to_array().into_iter().enumerate() {
        for start in starts.bits() {
            let cells = lines::one(geometry, direction, start) & empty;
            // The first of two poisoned cells loses. And the cells under a line are filled before
            // it is, so it comes too late if the opponent's share of them makes a line.
            let under = geometry.up_to(cells) & geometry.columns_of(cells);
            let is_too_late = (cells & poisoned).several()
                || opponent_has_line
                    && lines::within(geometry, node.opponent | claimed & under).any();
            if !is_too_late {
                return Outlook::OpenLine(cells);
            }
        }
    }
    Outlook::AtMost(bound)
}
