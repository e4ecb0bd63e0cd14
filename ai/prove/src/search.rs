//! The top of a proof tree, and the choice of the next goal in it.
//!
//! A goal is first given to a worker. If that runs out of nodes, the goal is *split* into its moves. Each
//! walk from the root takes the move that is likeliest to work, and cheapest. So the side that is expected to
//! win keeps to one move until it turns out badly, and its opponent's best defence is tried first, which
//! shows up a bad move soonest. The walks stay close together, and so the workers' table stays useful.

use std::collections::{HashMap, HashSet};

use connect4_solver::{Goal, Position, Proof, Solver, Step, Verdict};

use crate::prospects::{Prospect, prospects};

/// A move on which work has begun is worth finishing, and gains this logit.
const BEGUN: f32 = 1.0;

type Key = (u128, bool);

/// A goal that has not been tried has no state.
#[derive(Debug)]
enum State {
    InHand,
    /// A worker found whether it is reached.
    Leaf(bool),
    /// A worker gave up. The moves are weighed when a walk first passes.
    Split(Option<Branching>),
    /// Its moves show whether it is reached.
    Settled(bool),
}

#[derive(Debug)]
struct Branching {
    moves: Vec<Prospect>,
    /// That of the best open move, as of the latest walk through it.
    chance: f32,
}

/// The search for a [`Proof`]. It searches no position itself, but hands out goals and takes reports.
#[derive(Debug)]
pub struct ProofSearch {
    position: Position,
    solver: Solver,
    leaf_nodes: u64,
    states: HashMap<Key, State>,
    /// The goals above each one that is in hand.
    paths: HashMap<Key, Vec<Goal>>,
    /// Whether a win is the first thing to ask about, rather than a loss.
    is_win_likelier: bool,
}

impl ProofSearch {
    /// Goes on from the `reports` of earlier searches on this board: the key of a goal, and whether it is
    /// reached, or `None` if it was too hard. The networks of `solver` steer, with an effort
    /// that suits workers who give up after `leaf_nodes`.
    pub fn new(
        position: Position,
        solver: Solver,
        leaf_nodes: u64,
        reports: impl IntoIterator<Item = (Key, Option<bool>)>,
    ) -> ProofSearch {
        let states = reports.into_iter().map(|(key, is_reached)| (key, State::of(is_reached)));
        let solver = solver.with_threads(1);
        let [draw, win] =
            roots(position).map(|goal| best_chance(&prospects(&goal, &solver, leaf_nodes)));
        let mut search = ProofSearch {
            position,
            solver,
            leaf_nodes,
            states: states.collect(),
            paths: HashMap::new(),
            is_win_likelier: win > 1.0 - draw,
        };
        let mut seen = HashSet::new();
        roots(position).iter().for_each(|goal| search.settle_below(goal, &mut seen));
        search
    }

    /// A goal for a worker. `None` once the outcome is known, or if all that are worth it are in hand.
    pub fn next_goal(&mut self) -> Option<Goal> {
        loop {
            let (root, mut path) = (self.question()?, Vec::new());
            if let Some(goal) = self.walk(root, &mut path) {
                self.states.insert(goal.key(), State::InHand);
                self.paths.insert(goal.key(), path);
                return Some(goal);
            }
            self.answer(&root)?;
        }
    }

    /// Takes a worker's report of whether `goal` is reached, or `None` if it ran out of nodes.
    pub fn report(&mut self, goal: &Goal, is_reached: Option<bool>) {
        self.states.insert(goal.key(), State::of(is_reached));
        if is_reached.is_none() {
            self.refresh(goal);
        }
        let path = self.paths.remove(&goal.key()).unwrap_or_default();
        path.iter().rev().for_each(|goal| self.refresh(goal));
    }

    /// The proof, once the outcome is known.
    pub fn proof(&self) -> Option<Proof> {
        let step = |goal: &Goal, is_reached| match self.states.get(&goal.key())? {
            State::Leaf(_) => Some(Step::Leaf),
            _ if is_reached => {
                let mut moves = goal.safe_moves();
                Some(Step::Move(moves.find(|(_, next)| self.answer(next) == Some(false))?.0))
            }
            _ => Some(Step::EveryMove),
        };
        let proof = Proof::new(self.position, self.outcome()?, step);
        Some(proof.expect("each settled goal has its reason"))
    }

    /// The outcome that it is trying to prove, and a guess at how much of that is done, from 0 to 1.
    pub fn prospect(&self) -> (Verdict, f32) {
        let Some(root) = self.question() else {
            return (self.outcome().unwrap_or(Verdict::Draw), 1.0);
        };
        let is_reached = self.chance(&root).unwrap_or(0.5) > 0.5;
        let share = self.share_done(&root, is_reached, &mut HashMap::new());
        let other = self.answer(&Goal { needs_win: !root.needs_win, ..root });
        match (root.needs_win, is_reached) {
            (true, true) => (Verdict::Win, share),
            (false, false) => (Verdict::Loss, share),
            _ => (Verdict::Draw, (share + f32::from(other.is_some())) / 2.0),
        }
    }

    fn outcome(&self) -> Option<Verdict> {
        match roots(self.position).map(|goal| self.answer(&goal)) {
            [_, Some(true)] => Some(Verdict::Win),
            [Some(false), _] => Some(Verdict::Loss),
            [Some(true), Some(false)] => Some(Verdict::Draw),
            _ => None,
        }
    }

    /// The goal of the root that is to be settled now.
    fn question(&self) -> Option<Goal> {
        let open = roots(self.position).into_iter().filter(|it| self.answer(it).is_none());
        open.max_by_key(|it| it.needs_win == self.is_win_likelier)
            .filter(|_| self.outcome().is_none())
    }

    fn answer(&self, goal: &Goal) -> Option<bool> {
        match self.states.get(&goal.key())? {
            State::Leaf(is_reached) | State::Settled(is_reached) => Some(*is_reached),
            _ => None,
        }
    }

    fn branching(&self, goal: &Goal) -> Option<&Branching> {
        match self.states.get(&goal.key())? {
            State::Split(branching) => branching.as_ref(),
            _ => None,
        }
    }

    fn chance(&self, goal: &Goal) -> Option<f32> {
        self.branching(goal).map(|it| it.chance)
    }

    /// The open moves of a split goal with their chances as they stand, the best first.
    fn open_moves(&self, goal: &Goal) -> Vec<Prospect> {
        let moves = self.branching(goal).into_iter().flat_map(|it| &it.moves);
        let update = |it: &Prospect| Prospect {
            chance: self.chance(&it.next).map_or(it.chance, |theirs| 1.0 - theirs),
            ..*it
        };
        let mut open: Vec<_> =
            moves.filter(|it| self.answer(&it.next).is_none()).map(update).collect();
        let merit = |it: &Prospect| {
            it.promise
                + it.chance.ln()
                + if self.states.contains_key(&it.next.key()) { BEGUN } else { 0.0 }
        };
        open.sort_by(|a, b| merit(b).total_cmp(&merit(a)));
        open
    }

    /// Finds an untried goal at or below `goal`, and leaves in `path` those above it.
    fn walk(&mut self, goal: Goal, path: &mut Vec<Goal>) -> Option<Goal> {
        if !self.states.contains_key(&goal.key()) {
            return Some(goal);
        }
        path.push(goal);
        let mut tried = Vec::new();
        loop {
            self.refresh(&goal);
            let open = self.open_moves(&goal);
            // Where one move is expected to do, work on a second would be wasted.
            let wanted = if best_chance(&open) > 0.5 { 1 } else { open.len() };
            let mut wanted = open.iter().take(wanted).map(|it| it.next);
            let Some(next) = wanted.find(|next| !tried.contains(next)) else {
                path.pop();
                return None;
            };
            tried.push(next);
            if let Some(found) = self.walk(next, path) {
                return Some(found);
            }
        }
    }

    /// Brings a split goal up to date with its moves.
    fn refresh(&mut self, goal: &Goal) {
        self.settle(goal);
        if let Some(State::Split(branching @ None)) = self.states.get_mut(&goal.key()) {
            *branching = Some(Branching {
                moves: prospects(goal, &self.solver, self.leaf_nodes),
                chance: 0.0,
            });
        }
        let chance = best_chance(&self.open_moves(goal));
        if let Some(State::Split(Some(branching))) = self.states.get_mut(&goal.key()) {
            branching.chance = chance;
        }
    }

    fn is_split(&self, goal: &Goal) -> bool {
        matches!(self.states.get(&goal.key()), Some(State::Split(_)))
    }

    fn settle(&mut self, goal: &Goal) {
        if !self.is_split(goal) {
            return;
        }
        let answers: Vec<_> = goal.safe_moves().map(|(_, next)| self.answer(&next)).collect();
        let is_reached = answers.contains(&Some(false));
        if is_reached || !answers.contains(&None) {
            self.states.insert(goal.key(), State::Settled(is_reached));
        }
    }

    fn settle_below(&mut self, goal: &Goal, seen: &mut HashSet<Key>) {
        if self.is_split(goal) && seen.insert(goal.key()) {
            goal.safe_moves().for_each(|(_, next)| self.settle_below(&next, seen));
            self.settle(goal);
        }
    }

    /// The share of the work that is done, if `goal` turns out as `is_reached` says.
    fn share_done(&self, goal: &Goal, is_reached: bool, known: &mut HashMap<Key, f32>) -> f32 {
        if let Some(share) = self.answer(goal).map(|_| 1.0).or(known.get(&goal.key()).copied()) {
            return share;
        }
        let share = match self.branching(goal) {
            Some(_) if is_reached => self
                .open_moves(goal)
                .first()
                .map_or(0.0, |it| self.share_done(&it.next, false, known)),
            Some(Branching { moves, .. }) => {
                let done =
                    moves.iter().map(|it| it.weight * self.share_done(&it.next, true, known));
                done.sum::<f32>() / moves.iter().map(|it| it.weight).sum::<f32>()
            }
            None => 0.0,
        };
        known.insert(goal.key(), share);
        share
    }
}

impl State {
    fn of(report: Option<bool>) -> State {
        report.map_or(State::Split(None), State::Leaf)
    }
}

/// The goals of a draw and of a win.
fn roots(position: Position) -> [Goal; 2] {
    [false, true].map(|needs_win| Goal { position, needs_win })
}

fn best_chance(moves: &[Prospect]) -> f32 {
    moves.iter().map(|it| it.chance).fold(0.0, f32::max)
}
