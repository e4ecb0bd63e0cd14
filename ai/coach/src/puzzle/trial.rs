//! Finding out, in steps, whether one position is a puzzle.

use std::task::Poll;

use connect4_rules::Column;
use connect4_strategies::{Limits, Score, Solver, Verdict};
use itertools::Itertools;

use super::{Difficulty, Puzzle, candidates::Candidate, difficulty::rating};
use crate::{Coach, Kind, Unexplained};

/// A search that resumes has to find its place again, so a shorter one would get nowhere.
const SHORTEST_SEARCH: u64 = 4_000;

/// The theme and the difficulty that are asked for.
#[derive(Clone, Copy, Debug, Default)]
pub(super) struct Wanted {
    pub theme: Option<Kind>,
    pub difficulty: Option<Difficulty>,
}

/// The question that is open, with the answers to those before it.
#[derive(Clone, Copy, Debug)]
enum Question {
    OnlyMove,
    Score(Column),
    Theme(Column, Score, Difficulty),
}

#[derive(Debug)]
pub(super) struct Trial {
    candidate: Candidate,
    question: Question,
    /// The nodes that the open question has had.
    spent: u64,
}

impl Trial {
    pub const fn new(candidate: Candidate) -> Trial {
        Trial { candidate, question: Question::OnlyMove, spent: 0 }
    }

    /// Works on the open question for about so many `nodes`. It ends in the puzzle, or in `None`
    /// if the position is not one that is wanted.
    pub fn step(&mut self, solver: &Solver, wanted: Wanted, nodes: u64) -> Poll<Option<Puzzle>> {
        // What a search keeps for the next may be too little, so the steps of a hard question grow.
        let nodes = nodes.max(SHORTEST_SEARCH).max(self.spent / 2);
        self.spent = self.spent.saturating_add(nodes);
        let limits = match nodes {
            u64::MAX => Limits::none(),
            _ => Limits::none().with_nodes(nodes),
        };
        let Candidate { game, position, played } = &self.candidate;
        self.question = match self.question {
            Question::OnlyMove => match std::task::ready!(self.only_move(solver, &limits)) {
                Some(column) if Some(column) != *played => Question::Score(column),
                _ => return Poll::Ready(None),
            },
            Question::Score(column) => {
                let Some(score) = solver.solve(position, &limits).score() else {
                    return Poll::Pending;
                };
                let difficulty = Difficulty::rate(position, column, score, solver);
                if wanted.difficulty.is_some_and(|wanted| wanted != difficulty) {
                    return Poll::Ready(None);
                }
                Question::Theme(column, score, difficulty)
            }
            Question::Theme(column, score, difficulty) => {
                let coach = Coach::new(solver.clone());
                let explanation = coach.explain_move(position, game.to_move(), column, &limits);
                if matches!(explanation, Err(Unexplained::OutOfLimits)) {
                    return Poll::Pending;
                }
                let puzzle = explanation.ok().map(|explanation| {
                    let (game, played) = (game.clone(), *played);
                    let rating = rating(position, column, solver);
                    Puzzle { game, column, score, explanation, difficulty, rating, played }
                });
                return Poll::Ready(puzzle.filter(|puzzle| {
                    let theme = puzzle.theme();
                    let is_theme = Kind::THEMES.contains(&theme) && theme != Kind::Theory;
                    is_theme && wanted.theme.is_none_or(|wanted| wanted == theme)
                }));
            }
        };
        self.spent = 0;
        Poll::Pending
    }

    /// The one column whose result is better than that of every other, if there are others.
    fn only_move(&self, solver: &Solver, limits: &Limits) -> Poll<Option<Column>> {
        let analysis = solver.analyze_verdicts(&self.candidate.position, limits);
        let verdicts = analysis.iter().map(|(column, result)| Some((column, result.verdict()?)));
        let Some(verdicts) = verdicts.collect::<Option<Vec<(Column, Verdict)>>>() else {
            return Poll::Pending;
        };
        Poll::Ready(match verdicts.iter().max_set_by_key(|(_, verdict)| verdict)[..] {
            [&(column, _)] if verdicts.len() > 1 => Some(column),
            _ => None,
        })
    }
}
