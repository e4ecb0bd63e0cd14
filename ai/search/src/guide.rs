//! A judge of moves that is too slow for every node, and so is asked only above large subtrees.
//! Like the rest of the move order, it affects speed alone, never a score.

use std::sync::OnceLock;

use connect4_rules::{Cells, Column, Position, Size};

use crate::{Settings, geometry::Geometry, node::Node, solve};

/// Whether the mover of a quiet position scores at least `beta`.
#[derive(Clone, Copy, Debug)]
pub struct Question {
    pub mover: Cells,
    pub opponent: Cells,
    pub beta: i32,
    /// The plies in which that is decided. They are odd if the mover needs a win.
    pub horizon: i32,
}

impl Question {
    pub(crate) fn new<G: Geometry>(geometry: &G, node: &Node<G::Word>, beta: i32) -> Question {
        let [mover, opponent] = [node.mover, node.opponent].map(|discs| geometry.export(discs));
        Question { mover, opponent, beta, horizon: node.horizon(beta) }
    }
}

/// A move that the search has yet to try.
#[derive(Clone, Copy, Debug)]
pub struct Candidate {
    pub column: Column,
    /// The highest goes first.
    pub rank: i32,
    /// Whether the guide is to be asked again below it.
    pub is_large: bool,
}

/// Each thread of a search has its own.
pub trait Guide {
    /// Improves on the ranks that the search gave, and says which subtrees are large.
    fn advise(&mut self, question: &Question, candidates: &mut [Candidate]);

    /// Whether the answer is likely to be no.
    fn doubts(&mut self, _: &Question) -> bool {
        false
    }
}

/// Where a search gets its guides.
pub trait Guides: Sync {
    /// Nearer than this to the horizon, a guide is not asked.
    fn min_horizon(&self) -> i32;

    /// The nodes that a solve searches before it asks a guide about moves.
    fn unaided_nodes(&self) -> u64 {
        0
    }

    fn make(&self, size: Size) -> Box<dyn Guide + '_>;
}

/// One thread's guide. It is made when it is first asked, which most easy positions never do.
pub struct Guidance<'a> {
    guides: Option<&'a dyn Guides>,
    guide: Option<Box<dyn Guide + 'a>>,
    pub min_horizon: i32,
}

impl<'a> Guidance<'a> {
    pub fn new(guides: Option<&'a dyn Guides>) -> Guidance<'a> {
        Guidance { guides, guide: None, min_horizon: guides.map_or(i32::MAX, Guides::min_horizon) }
    }

    pub fn guide(&mut self, size: Size) -> Option<&mut (dyn Guide + 'a)> {
        let guides = self.guides?;
        Some(self.guide.get_or_insert_with(|| guides.make(size)).as_mut())
    }
}

/// The moves that a search would try for whether `position` reaches `beta`, with their ranks. There are
/// none if it needs no search, or has no choice.
pub fn candidates(position: &Position, beta: i8, settings: &Settings) -> Vec<Candidate> {
    let listener = Listener(OnceLock::new());
    let (window, guides) = (beta - 1..=beta, Some(&listener as _));
    solve(position, &Settings { window, guides, threads: 1, max_nodes: 1, ..settings.clone() });
    // After forced moves, the question is about another position.
    let is_own = |it: &(Question, _)| it.0.mover | it.0.opponent == position.occupied();
    let Some((question, mut found)) = listener.0.into_inner().filter(is_own) else {
        return Vec::new();
    };
    if let Some(guides) = settings.guides {
        guides.make(position.size()).advise(&question, &mut found);
    }
    found
}

/// Keeps the first question that it is asked.
struct Listener(OnceLock<(Question, Vec<Candidate>)>);

impl Guides for Listener {
    fn min_horizon(&self) -> i32 {
        0
    }

    fn make(&self, _: Size) -> Box<dyn Guide + '_> {
        Box::new(self)
    }
}

impl Guide for &Listener {
    fn advise(&mut self, question: &Question, candidates: &mut [Candidate]) {
        self.0.get_or_init(|| (*question, candidates.to_vec()));
    }
}
