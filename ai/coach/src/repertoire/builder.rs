//! Choosing, among the moves that keep the outcome, those that leave least to remember.

use std::{cmp::Ordering, collections::VecDeque};

use connect4_network::{Accumulator, Sight};
use connect4_rules::{Color, Column, Game, Position, Size};
use connect4_strategies::{Limits, Solver, Verdict};
use itertools::Itertools;
use rustc_hash::FxHashSet;

use super::{Branch, MOST_DISCS, Node, Repertoire, Rule};

/// A position that comes up in fewer games than this is not worth learning.
const LEAST_CHANCE: f32 = 0.006;
/// A reply that is less likely than this is no usual one.
const LEAST_SHARE: f32 = 0.05;
/// The strongest reply must be known, so it counts as at least so likely.
const STRONGEST_SHARE: f32 = 0.25;
/// How a middling player sees the board, and how far such players' choices spread.
const SIGHT: Sight = Sight { diagonals: [false; 2], cells: 2 };
const TEMPERATURE: f32 = 1.5;

impl Repertoire {
    /// Builds the repertoire of `side`. `None` unless `solver` has the standard book and a network.
    ///
    /// Each move keeps the outcome. In a lost position it is the one that most replies go wrong after.
    pub fn build(solver: &Solver, side: Color) -> Option<Repertoire> {
        let builder = Builder { solver };
        let (mut nodes, mut seen) = (Vec::new(), FxHashSet::default());
        let mut open = VecDeque::from([(Game::new(Size::STANDARD), 1.0)]);
        while let Some((game, chance)) = open.pop_front() {
            let (position, is_own) = (game.position()?, game.to_move() == side);
            if seen.contains(&position.mirrored()) || !seen.insert(position) {
                continue;
            }
            let (moves, rule) = match is_own {
                true => {
                    let plan = builder.plan(&position, game.moves().last().copied(), chance)?;
                    (vec![(plan.column, 1.0)], plan.rule)
                }
                false => {
                    let replies = builder.replies(&position)?.into_iter();
                    (replies.filter(|(_, share)| chance * share >= LEAST_CHANCE).collect(), None)
                }
            };
            if moves.is_empty() {
                continue;
            }
            for &(column, share) in moves.iter().filter(|_| rule.is_none()) {
                let mut next = game.clone();
                next.play(column).ok()?;
                let goes_on = !next.is_over() && next.moves().len() <= MOST_DISCS;
                open.extend(goes_on.then_some((next, chance * share)));
            }
            let branch = |(column, verdict)| {
                // Two replies that mirror each other share what the left one has.
                let mirror = Column::new(position.size().width() - 1 - Column::index(column));
                let has_twin = !is_own && mirror != column && position == position.mirrored();
                let (own, parts) = if has_twin { (column.min(mirror), 2.0) } else { (column, 1.0) };
                let share = moves.iter().find(|it| it.0 == own).map_or(0.0, |it| it.1 / parts);
                let wrong_replies = builder.wrong_replies(&position, column)?.len();
                Some(Branch { column, verdict, wrong_replies, share: (100.0 * share).ceil() as u8 })
            };
            let branches =
                builder.verdicts(&position)?.into_iter().map(branch).collect::<Option<_>>()?;
            nodes.push(Node { game, branches, is_own, rule });
        }
        Some(Repertoire::of(nodes))
    }
}

struct Plan {
    column: Column,
    rule: Option<Rule>,
    /// The positions to remember, from this one on. One that is too rare to learn counts in part.
    cards: f32,
}

struct Builder<'a> {
    solver: &'a Solver,
}

impl Builder<'_> {
    fn verdicts(&self, position: &Position) -> Option<Vec<(Column, Verdict)>> {
        let analysis = self.solver.analyze_verdicts(position, &Limits::none().with_nodes(0));
        analysis.iter().map(|(column, solution)| Some((column, solution.verdict()?))).collect()
    }

    fn keepers(&self, position: &Position) -> Option<(Verdict, Vec<Column>)> {
        let best = self.verdicts(position)?.into_iter().max_set_by_key(|&(_, verdict)| verdict);
        Some((best.first()?.1, best.into_iter().map(|(column, _)| column).collect()))
    }

    fn wrong_replies(&self, position: &Position, column: Column) -> Option<Vec<Column>> {
        let Ok(next) = position.after(column) else { return Some(Vec::new()) };
        let (_, kept) = self.keepers(&next)?;
        Some(next.legal_moves().filter(|reply| !kept.contains(reply)).collect())
    }

    /// How likely each move is that does not lose at once.
    fn shares(&self, position: &Position) -> Option<Vec<(Column, f32)>> {
        let network = self.solver.network_for(position.size())?.clone();
        let logits = Accumulator::with_sight(network, position, SIGHT).predict(position).logits;
        let safe = position.non_losing_moves().iter().map(|cell| cell.column());
        let odds = safe.map(|it| (it, libm::expf(logits[it.index()] / TEMPERATURE))).collect_vec();
        let total: f32 = odds.iter().map(|(_, odds)| odds).sum();
        Some(odds.into_iter().map(|(column, odds)| (column, odds / total)).collect())
    }

    /// The usual replies, each with its share. Of two that mirror each other, the left stands for both.
    fn replies(&self, position: &Position) -> Option<Vec<(Column, f32)>> {
        if position.move_count() >= MOST_DISCS || position.can_win_next() {
            return Some(Vec::new());
        }
        let analysis = self.solver.analyze(position, &Limits::none().with_nodes(0));
        let best = analysis.iter().max_set_by_key(|(_, solution)| solution.lower_bound());
        let mut shares = self.shares(position)?;
        let is_best = |column| best.iter().any(|&(own, _)| own == column);
        let strongest = shares.iter().filter(|it| is_best(it.0)).min_by(|a, b| b.1.total_cmp(&a.1));
        let strongest = strongest.map(|&(column, _)| column);
        // Anyone may try anything as a first move.
        let least = if position.move_count() < 2 { 2.0 * LEAST_SHARE } else { 0.0 };
        for (column, share) in &mut shares {
            *share = share.max(if Some(*column) == strongest { STRONGEST_SHARE } else { least });
        }
        let total: f32 = shares.iter().map(|(_, share)| share).sum();
        let (is_symmetric, last) = (*position == position.mirrored(), position.size().width() - 1);
        let shares =
            shares.into_iter().map(|(column, share)| match (2 * column.index()).cmp(&last) {
                Ordering::Less if is_symmetric => (column, 2.0 * share / total),
                Ordering::Greater if is_symmetric => (column, 0.0),
                _ => (column, share / total),
            });
        Some(shares.filter(|&(_, share)| share >= LEAST_SHARE).collect())
    }

    /// The positions that `column` and a usual reply lead to, with that reply and its share.
    fn next(&self, position: &Position, column: Column) -> Option<Vec<(Position, Column, f32)>> {
        let Ok(after) = position.after(column) else { return Some(Vec::new()) };
        let replies = self.replies(&after)?.into_iter();
        replies.map(|(reply, share)| Some((after.after(reply).ok()?, reply, share))).collect()
    }

    fn plan(&self, position: &Position, last: Option<Column>, chance: f32) -> Option<Plan> {
        let (verdict, mut kept) = self.keepers(position)?;
        for rule in Rule::ALL {
            if verdict > Verdict::Loss && self.is_enough(rule, position, last)? {
                return Some(Plan {
                    column: rule.moves(position, last)[0],
                    rule: Some(rule),
                    cards: 1.0,
                });
            }
        }
        if verdict == Verdict::Loss {
            kept = vec![self.trickiest(position)?];
        }
        let plan = |column| {
            let cards = |(next, reply, share): (Position, Column, f32)| match chance * share {
                chance if chance < LEAST_CHANCE => Some(chance / LEAST_CHANCE),
                chance => Some(self.plan(&next, Some(reply), chance)?.cards),
            };
            let later: Option<f32> = self.next(position, column)?.into_iter().map(cards).sum();
            Some(Plan { column, rule: None, cards: 1.0 + later? })
        };
        let plans = kept.into_iter().map(plan).collect::<Option<Vec<_>>>()?;
        // Of equal plans, the best score is the easiest to play on from.
        let analysis = self.solver.analyze(position, &Limits::none().with_nodes(0));
        let score = |column| analysis.get(column).map(|it| -it.lower_bound());
        plans.into_iter().min_by_key(|plan| (plan.cards as usize, score(plan.column)))
    }

    /// Whether each move of `rule` keeps the outcome, here and after all usual replies, however rare the line.
    fn is_enough(&self, rule: Rule, position: &Position, last: Option<Column>) -> Option<bool> {
        let (moves, (_, kept)) = (rule.moves(position, last), self.keepers(position)?);
        if moves.is_empty() || !moves.iter().all(|column| kept.contains(column)) {
            return Some(false);
        }
        for column in moves {
            for (next, reply, _) in self.next(position, column)? {
                if !self.is_enough(rule, &next, Some(reply))? {
                    return Some(false);
                }
            }
        }
        Some(true)
    }

    /// In a lost position, the move after which the usual replies most often give the win away.
    fn trickiest(&self, position: &Position) -> Option<Column> {
        let analysis = self.solver.analyze(position, &Limits::none().with_nodes(0));
        let errors = |(column, solution): (Column, connect4_solver::Solution)| {
            let next = position.after(column).ok().filter(|next| !next.can_win_next());
            let (shares, wrong) = (
                next.map_or(Some(Vec::new()), |it| self.shares(&it))?,
                self.wrong_replies(position, column)?,
            );
            let errors: f32 = shares.iter().filter(|it| wrong.contains(&it.0)).map(|it| it.1).sum();
            // A quick loss is no trap, whatever a model says.
            let is_long =
                solution.lower_bound().value() + 2 >= analysis.solution().lower_bound().value();
            Some(((is_long, (100.0 * errors) as u8), column))
        };
        let moves = analysis.iter().map(errors).collect::<Option<Vec<_>>>()?;
        moves.into_iter().max_by_key(|&(merit, _)| merit).map(|(_, column)| column)
    }
}
