//! A solver with a budget: several searches that share one set of limits, and can pause.

use std::ops::RangeInclusive;

use connect4_rules::Move;
use connect4_search::inner_share;

use super::{Analysis, BestLine, EXACT, Solution, Solver};
use crate::{
    After, Choice, Limits, Score, Solvable, Subject, limits::Budget, thinking::NodeCounter,
};

/// A search that resumes has to walk down from the root again, so a shorter one would get nowhere.
const SHORTEST_SEARCH: u64 = 4_000;
/// About what the table takes to remember a few positions.
const BYTES_PER_BUCKET: usize = 64;

/// The nodes that each column of an analysis gets in the first round, and their growth by round.
const FIRST_ROUND_NODES: u64 = 4_000;
const ROUND_GROWTH: u64 = 4;

/// Puts questions to a [`Solver`] until its budget is spent. Whatever it answers is proved.
#[derive(Debug)]
pub struct Prover<'a> {
    solver: &'a Solver,
    counter: &'a NodeCounter,
    budget: Budget,
    /// The counter's reading when the budget began.
    first_node: u64,
}

impl<'a> Prover<'a> {
    /// Starts the clock of `limits`. Its searches add to `counter`, and pause when that says so.
    pub fn start(solver: &'a Solver, counter: &'a NodeCounter, limits: &Limits) -> Prover<'a> {
        Prover { solver, counter, budget: Budget::start(limits), first_node: counter.nodes() }
    }

    /// A prover with `limits` of its own, whose nodes also count against this one.
    pub fn with_limits(&self, limits: &Limits) -> Prover<'a> {
        Prover::start(self.solver, self.counter, limits)
    }

    /// A prover that may spend at most `nodes` of what this one has left.
    pub fn at_most(&self, nodes: u64) -> Prover<'a> {
        self.with_limits(&self.remaining().at_most(nodes))
    }

    /// A prover that may spend this fraction of what this one has left.
    pub fn fraction(&self, numerator: u32, denominator: u32) -> Prover<'a> {
        self.with_limits(&self.remaining().fraction(numerator, denominator))
    }

    /// The solver that it asks.
    pub const fn solver(&self) -> &'a Solver {
        self.solver
    }

    /// The counter that its nodes go to.
    pub const fn counter(&self) -> &'a NodeCounter {
        self.counter
    }

    /// The nodes counted since it started.
    pub fn nodes(&self) -> u64 {
        self.counter.nodes() - self.first_node
    }

    /// What is left of its limits.
    pub fn remaining(&self) -> Limits {
        self.budget.remaining(self.nodes())
    }

    /// Whether its limits have run out.
    pub fn is_spent(&self) -> bool {
        self.budget.is_spent(self.nodes())
    }

    /// Searches until the score is exact, or proved to lie at or beyond an end of `window`. Calls
    /// `report` with the bounds so far before each pause.
    pub async fn solve(
        &self,
        position: &impl Solvable,
        window: RangeInclusive<i8>,
        mut report: impl FnMut(Solution),
    ) -> Solution {
        let position = &*position.subject();
        let mut known = self.search(position, window.clone()).await;
        // A search shares its nodes between cheap questions about quick wins and those near a draw,
        // but it would begin that afresh at each step. So from here on the sharing is done here.
        let mut outer_nodes = 0u64;
        while let Some(open) = known.open_part(&window)
            && !self.is_spent()
        {
            report(known);
            let is_wide = open.start().abs_diff(*open.end()) > 2;
            let found = if is_wide && inner_share(outer_nodes) < known.nodes {
                let prover = self.at_most(outer_nodes.max(SHORTEST_SEARCH));
                let found = prover.search(position, outer_window(open)).await;
                outer_nodes += found.nodes;
                found
            } else {
                self.search(position, inner_window(open)).await
            };
            known = known.merged(found);
            // A search that still takes nodes is at work on a tablebase.
            if found.nodes == 0 && position.is_exhausted(known) {
                break;
            }
        }
        known
    }

    /// One search, which ends with the step at the latest.
    async fn search(&self, position: &Subject, window: RangeInclusive<i8>) -> Solution {
        // A table that is too small for the job forgets between steps, and steps of one length
        // could redo the same work for ever. So they grow, and the sooner the smaller the table.
        let buckets = (self.solver.memory / BYTES_PER_BUCKET).max(1) as u64;
        let shortest = SHORTEST_SEARCH.max(self.counter.nodes() / buckets);
        let nodes = self.counter.nodes_left_in_step().await.max(shortest);
        let solution = self.solver.solve_window(position, window, &self.remaining().at_most(nodes));
        self.counter.add(solution.nodes);
        solution
    }

    /// As [`Prover::solve`], for the side that plays `chosen`. `None` if it cannot be played.
    pub async fn solve_move(
        &self,
        position: &impl Solvable,
        chosen: impl Into<Move>,
        window: RangeInclusive<i8>,
        mut report: impl FnMut(Solution),
    ) -> Option<Solution> {
        let subject = position.subject();
        Some(match subject.after(chosen.into())? {
            After::Open(next) => {
                let report = |so_far| report(subject.score_of_move(so_far));
                subject.score_of_move(
                    self.solve(&next, subject.window_after_move(window), report).await,
                )
            }
            After::Ended(score) => Solution::exact(score),
        })
    }

    /// Whether the legal move `chosen` scores at least `score`. `None` if the budget ran out.
    pub async fn reaches(
        &self,
        position: &impl Solvable,
        chosen: impl Into<Move>,
        score: Score,
    ) -> Option<bool> {
        let null_window = score.value() - 1..=score.value();
        let solution = self.solve_move(position, chosen, null_window, |_| ()).await?;
        let reached = solution.lower >= score;
        (reached || solution.upper < score).then_some(reached)
    }

    /// The first of `moves` that is legal and scores at least `score`. `None` if the budget ran out.
    pub async fn first_to_reach<M: Copy + Into<Move>>(
        &self,
        position: &impl Solvable,
        moves: &[M],
        score: Score,
    ) -> Option<M> {
        let subject = &*position.subject();
        for &chosen in moves {
            if subject.allows(chosen.into()) && self.reaches(subject, chosen, score).await? {
                return Some(chosen);
            }
        }
        None
    }

    /// A perfect move, with its score. `None` if the budget ran out.
    pub async fn best_move(&self, position: &impl Solvable) -> Option<Choice> {
        let subject = &*position.subject();
        let score = self.solve(subject, EXACT, |_| ()).await.score()?;
        let chosen = self.first_to_reach(subject, &subject.moves(), score).await?;
        Some(Choice::new(chosen).with_score(score).with_nodes(self.nodes()))
    }

    /// Perfect play to the end of the game, or as far as the budget allows.
    pub async fn best_line(&self, position: &impl Solvable) -> BestLine {
        let mut subject = position.subject().into_owned();
        let solution = self.solve(&subject, EXACT, |_| ()).await;
        let mut line =
            BestLine { moves: Vec::new(), solution, complete: subject.moves().is_empty() };
        let Some(mut score) = solution.score() else { return line };
        while !line.complete
            && let Some(chosen) = self.first_to_reach(&subject, &subject.moves(), score).await
        {
            line.moves.push(chosen);
            score = subject.score_after_move(Solution::exact(score)).lower;
            match subject.after(chosen) {
                Some(After::Open(next)) => subject = next,
                _ => line.complete = true,
            }
        }
        line.solution.nodes = self.nodes();
        line
    }

    /// Solves every move within `window`, and calls `report` whenever more may be known.
    pub async fn analyze(
        &self,
        position: &impl Solvable,
        window: RangeInclusive<i8>,
        mut report: impl FnMut(&Analysis),
    ) -> Analysis {
        let subject = &*position.subject();
        let mut analysis = Analysis::new(subject);
        // If the work may be cut short, the moves take turns, so that a hard one does not keep
        // the easy ones waiting.
        let may_be_cut_short = self.remaining().bounds_effort() || !self.counter.is_endless();
        let mut round_nodes = if may_be_cut_short { FIRST_ROUND_NODES } else { u64::MAX };
        let mut moves = analysis.distinct_moves();
        while !moves.is_empty() {
            for chosen in std::mem::take(&mut moves) {
                let mut learn = |solution| {
                    analysis.narrow(chosen, solution);
                    report(&analysis);
                };
                let prover = self.at_most(round_nodes);
                let solution = prover.solve_move(subject, chosen, window.clone(), &mut learn).await;
                solution.into_iter().for_each(learn);
                analysis.add_nodes(chosen, prover.nodes());
                let open = analysis.get(chosen).and_then(|known| known.open_part(&window));
                // One that has ended with nodes to spare can get no further.
                moves.extend(open.filter(|_| prover.is_spent()).map(|_| chosen));
            }
            if self.is_spent() {
                break;
            }
            round_nodes = round_nodes.saturating_mul(ROUND_GROWTH);
        }
        analysis
    }
}

/// The null window within `open` that is nearest a draw.
fn inner_window(open: RangeInclusive<i8>) -> RangeInclusive<i8> {
    let target = 1.clamp(open.start() + 1, *open.end());
    target - 1..=target
}

/// The null window within `open` that asks about the quickest win for either side.
fn outer_window(open: RangeInclusive<i8>) -> RangeInclusive<i8> {
    let (lower, upper) = open.into_inner();
    if upper > -lower { upper - 1..=upper } else { lower..=lower + 1 }
}
