//! The scores of all the moves of a position.

use connect4_rules::{Column, Move};

use crate::{Score, Solution, Subject, Verdict};

/// What was proved about each move of a position, for the side that makes it.
#[derive(Clone, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
pub struct Analysis {
    subject: Subject,
    /// The legal moves, in the [subject's order](Subject::moves).
    moves: Vec<(Move, Solution)>,
    /// Whether each move scores as its mirror image does.
    is_symmetric: bool,
}

impl Analysis {
    /// What was analysed.
    pub const fn subject(&self) -> &Subject {
        &self.subject
    }

    /// The result of playing a [`Column`] or any [`Move`], or `None` if it cannot be played.
    pub fn get(&self, chosen: impl Into<Move>) -> Option<Solution> {
        let chosen = chosen.into();
        self.moves.iter().find(|it| it.0 == chosen).map(|it| it.1)
    }

    /// Each column that a disc can be dropped into and its result, from the left.
    pub fn iter(&self) -> impl Iterator<Item = (Column, Solution)> + Clone {
        self.subject.size().columns().filter_map(|column| Some((column, self.get(column)?)))
    }

    /// Each legal move and its result: the drops from the left, the pops likewise, and the draw.
    pub fn moves(&self) -> impl Iterator<Item = (Move, Solution)> + Clone + use<> {
        let mut moves = self.moves.clone();
        moves.sort_unstable_by_key(|it| it.0);
        moves.into_iter()
    }

    /// The score of the position itself, which is that of its best move.
    pub fn solution(&self) -> Solution {
        let best = self.moves.iter().map(|it| it.1).reduce(Solution::higher);
        best.unwrap_or_else(|| match &self.subject {
            Subject::Game(game) => Solution::exact(Score::of_finished(game).unwrap_or(Score::DRAW)),
            Subject::Position(_) => Solution::exact(Score::DRAW),
        })
    }

    /// Whether every legal move has its exact score.
    pub fn is_exact(&self) -> bool {
        self.moves.iter().all(|(_, solution)| solution.score().is_some())
    }

    /// Whether a move is proved to be as good as any other, even if its score is still open.
    pub fn is_best(&self, chosen: impl Into<Move>) -> bool {
        let chosen = chosen.into();
        self.get(chosen).is_some_and(|own| {
            self.moves.iter().all(|&(other, rival)| other == chosen || own.lower >= rival.upper)
        })
    }

    /// The moves that are [best](Analysis::is_best), nearest the centre first.
    pub fn best_moves(&self) -> impl Iterator<Item = Move> {
        self.moves.iter().map(|it| it.0).filter(|&chosen| self.is_best(chosen))
    }

    /// The columns of those that are drops.
    pub fn best_columns(&self) -> impl Iterator<Item = Column> {
        self.best_moves().filter_map(Move::dropped)
    }

    /// The analysis with each result made [weak](Solution::weak), so that all wins are equal.
    #[must_use]
    pub fn weak(&self) -> Analysis {
        let moves =
            self.moves.iter().map(|&(chosen, solution)| (chosen, solution.weak())).collect();
        Analysis { subject: self.subject.clone(), moves, ..*self }
    }

    /// The number of nodes expanded for all moves.
    pub fn nodes(&self) -> u64 {
        self.solution().nodes
    }

    /// An analysis that knows nothing yet.
    pub(super) fn new(subject: &Subject) -> Analysis {
        let unsearched = subject.unsearched();
        let moves = subject.moves().into_iter().map(|chosen| (chosen, unsearched)).collect();
        let is_symmetric = subject.standard().is_some_and(|it| *it == it.mirrored());
        Analysis { subject: subject.clone(), moves, is_symmetric }
    }

    /// The legal moves from the centre out, without those that only mirror an earlier one.
    pub(super) fn distinct_moves(&self) -> Vec<Move> {
        self.moves.iter().map(|it| it.0).filter(|&chosen| chosen <= self.twin(chosen)).collect()
    }

    /// Takes in that playing `column` has been proved, in some other way, to have this `verdict`.
    pub fn learn(&mut self, column: Column, verdict: Verdict) {
        let [lower, upper] = match verdict {
            Verdict::Win => [1, i8::MAX],
            Verdict::Draw => [0, 0],
            Verdict::Loss => [-i8::MAX, -1],
        };
        self.narrow(column.into(), Solution::between(Score::new(lower), Score::new(upper)));
    }

    /// Takes in new bounds on the result of `chosen`.
    pub(super) fn narrow(&mut self, chosen: Move, bounds: Solution) {
        let both = [chosen, self.twin(chosen)];
        for (_, known) in self.moves.iter_mut().filter(|it| both.contains(&it.0)) {
            *known = known.merged(Solution { nodes: 0, ..bounds });
        }
    }

    pub(super) fn add_nodes(&mut self, chosen: Move, nodes: u64) {
        self.moves.iter_mut().filter(|it| it.0 == chosen).for_each(|it| it.1.nodes += nodes);
    }

    /// The move that mirrors `chosen` if the position is symmetric, or else itself.
    fn twin(&self, chosen: Move) -> Move {
        if self.is_symmetric { chosen.mirrored(self.subject.size()) } else { chosen }
    }
}
