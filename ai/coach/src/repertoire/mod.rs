//! What to play in the opening of 7x6, with as little as possible to remember.
//!
//! ```
//! use connect4_coach::repertoire::Repertoire;
//! use connect4_strategies::{Color, Position};
//!
//! let start = Repertoire::standard(Color::Red).node(&Position::default()).unwrap();
//! assert_eq!(start.answer().unwrap().number(), 4);
//! ```

mod builder;
mod node;
mod rule;

use std::{fmt, sync::LazyLock};

use connect4_rules::{Color, Position};
pub use node::{Branch, Node};
pub use rule::Rule;
use rustc_hash::FxHashMap;

/// The most discs of a position in a repertoire. The book then knows each reply to each of its moves.
pub const MOST_DISCS: usize = 10;

/// One side's move in each position that the usual replies lead to. Red is the first player.
///
/// It displays as a line for each node, which is how the standard ones are kept.
#[derive(Clone, Debug, PartialEq)]
pub struct Repertoire {
    /// Each comes after a parent.
    nodes: Vec<Node>,
    places: FxHashMap<Position, usize>,
}

impl Repertoire {
    /// The one that [`Repertoire::build`] makes for `side`. It needs no solver.
    pub fn standard(side: Color) -> &'static Repertoire {
        static BOTH: LazyLock<[Repertoire; 2]> = LazyLock::new(|| {
            [include_str!("red.txt"), include_str!("yellow.txt")].map(|text| {
                Repertoire::of(
                    text.lines().map(|line| Node::parse(line).expect("a node")).collect(),
                )
            })
        });
        &BOTH[side as usize]
    }

    fn of(nodes: Vec<Node>) -> Repertoire {
        let places =
            nodes.iter().enumerate().map(|(place, node)| (node.position(), place)).collect();
        Repertoire { nodes, places }
    }

    /// Every position of both sides, apart from mirror images. Each comes after a parent.
    pub fn nodes(&self) -> &[Node] {
        &self.nodes
    }

    /// The index among the [nodes](Repertoire::nodes) of `position` or of its mirror image.
    pub fn index(&self, position: &Position) -> Option<usize> {
        self.places.get(position).or(self.places.get(&position.mirrored())).copied()
    }

    /// The node of `position`, mirrored if need be.
    pub fn node(&self, position: &Position) -> Option<Node> {
        let node = &self.nodes[self.index(position)?];
        Some(if node.position() == *position { node.clone() } else { node.mirrored() })
    }
}

impl fmt::Display for Repertoire {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.nodes.iter().try_for_each(|node| writeln!(f, "{node}"))
    }
}
