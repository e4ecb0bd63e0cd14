//! Scores under PopOut and the cylinder, from questions about a win within so many moves.

use std::{
    ops::RangeInclusive,
    sync::{Mutex, MutexGuard, PoisonError},
};

use connect4_rules::{Game, Outcome, Rules};
use connect4_variants::{Distance, Effort, Question, Searcher, Tablebase};

use crate::{Budget, Limits, Score, Solution, Subject};

/// The longest win that is looked for in PopOut.
const MOST_MOVES: usize = 90;
/// The limit of a PopOut search that has none, and might never end: about a minute.
const NODES_WITHOUT_TABLEBASE: u64 = 200_000_000;
/// A tablebase is not begun until the search has had a node for so many of its positions.
const POSITIONS_PER_NODE: u64 = 16;
/// The other threads wait while a tablebase gets so many nodes.
const TABLEBASE_STEP: u64 = 100_000;

/// What a solver and its clones have learned about variants.
#[derive(Debug, Default)]
pub(super) struct Tables {
    searchers: Mutex<Searchers>,
    tablebase: Mutex<Option<Tablebase>>,
}

/// There are as many as have been at work at once.
#[derive(Debug, Default)]
struct Searchers {
    idle: Vec<Searcher>,
    count: usize,
}

fn lock<T>(mutex: &Mutex<T>) -> MutexGuard<'_, T> {
    mutex.lock().unwrap_or_else(PoisonError::into_inner)
}

/// Whether a tablebase gives the score of `game`.
fn is_in_tablebase(game: &Game) -> bool {
    Tablebase::positions(game.size()).is_some() && game.repeated_positions().is_empty()
}

impl Subject {
    /// `limits`, with a node limit added if the score may be a draw by repetition that no search can prove.
    pub fn finite(&self, limits: &Limits) -> Limits {
        match self {
            Subject::Game(game)
                if game.rules() == Rules::PopOut
                    && !limits.bounds_effort()
                    && !is_in_tablebase(game) =>
            {
                limits.clone().with_nodes(NODES_WITHOUT_TABLEBASE)
            }
            _ => limits.clone(),
        }
    }

    /// Whether no search for a win could narrow what is `known`.
    pub(super) fn is_exhausted(&self, known: Solution) -> bool {
        self.rules() == Rules::PopOut
            && self.loss_in(MOST_MOVES) < known.lower
            && known.upper < self.win_in(MOST_MOVES)
    }
}

impl Tables {
    /// Searches until the score of `game`, which is the `subject`, is exact or lies beyond the `window`.
    pub(super) fn solve(
        &self,
        (subject, game): (&Subject, &Game),
        window: RangeInclusive<i8>,
        memory: usize,
        limits: &Limits,
    ) -> Solution {
        if let Some(score) = Score::of_finished(game) {
            return Solution::exact(score);
        }
        let budget = Budget::start(limits);
        let most_nodes = limits.nodes().unwrap_or(u64::MAX);
        let effort = Effort { nodes: 0, most_nodes, is_stopped: &|| budget.is_spent(0) };
        let mut inquiry = Inquiry::new(subject, game, window, effort);

        let positions = Tablebase::positions(game.size()).filter(|_| game.rules() == Rules::PopOut);
        if let Some(positions) = positions
            && !self.look_up(&mut inquiry)
        {
            // Most positions have a short win, and are not worth a tablebase.
            inquiry.effort.most_nodes = (positions as u64 / POSITIONS_PER_NODE).min(most_nodes / 2);
            self.search(&mut inquiry, memory);
            inquiry.effort.most_nodes = most_nodes;
            while inquiry.is_open() && !self.look_up(&mut inquiry) && self.build(&mut inquiry) {}
        }
        self.search(&mut inquiry, memory);
        Solution { nodes: inquiry.effort.nodes, ..inquiry.known }
    }

    fn search(&self, inquiry: &mut Inquiry, memory: usize) {
        let (mut searcher, count) = {
            let mut searchers = lock(&self.searchers);
            let serving = searchers.idle.iter().rposition(|it| it.serves(inquiry.game));
            match serving {
                Some(index) => (Some(searchers.idle.remove(index)), searchers.count),
                None if searchers.idle.is_empty() => {
                    searchers.count += 1;
                    (None, searchers.count)
                }
                None => {
                    searchers.idle.remove(0);
                    (None, searchers.count)
                }
            }
        };
        inquiry.ask(searcher.get_or_insert_with(|| Searcher::new(inquiry.game)), memory / count);
        lock(&self.searchers).idle.extend(searcher);
    }

    /// Takes in what the tablebase says, and returns whether it is built.
    fn look_up(&self, inquiry: &mut Inquiry) -> bool {
        let tablebase = lock(&self.tablebase);
        let own = tablebase.as_ref().filter(|it| it.size() == inquiry.game.size());
        own.and_then(|it| it.get(inquiry.game)).map(|distance| inquiry.learn(distance)).is_some()
    }

    /// Does a step on the tablebase, and returns whether it could.
    fn build(&self, inquiry: &mut Inquiry) -> bool {
        let (mut tablebase, size) = (lock(&self.tablebase), inquiry.game.size());
        let effort = &mut inquiry.effort;
        if effort.is_spent() {
            return false;
        } else if tablebase.take_if(|it| it.size() != size).is_some() || tablebase.is_none() {
            *tablebase = Tablebase::new(size);
        }
        let most_nodes = effort.most_nodes;
        effort.most_nodes = most_nodes.min(effort.nodes + TABLEBASE_STEP);
        tablebase.iter_mut().for_each(|it| it.build(effort));
        effort.most_nodes = most_nodes;
        tablebase.is_some()
    }
}

/// The work of one call.
struct Inquiry<'a> {
    subject: &'a Subject,
    game: &'a Game,
    window: RangeInclusive<i8>,
    effort: Effort<'a>,
    known: Solution,
    /// The plies until the game must end.
    plies_left: usize,
}

impl<'a> Inquiry<'a> {
    fn new(
        subject: &'a Subject,
        game: &'a Game,
        window: RangeInclusive<i8>,
        effort: Effort<'a>,
    ) -> Self {
        let has_pops = game.rules() == Rules::PopOut;
        let plies_left =
            if has_pops { Rules::LONGEST_GAME } else { game.size().area() } - game.ply();
        let mut inquiry =
            Inquiry { subject, game, window, effort, known: subject.unsearched(), plies_left };
        inquiry.rule_out(false, 0);
        let draws = |chosen| game.after(chosen).is_ok_and(|it| it.outcome() == Some(Outcome::Draw));
        if has_pops && game.options().any(draws) {
            inquiry.known.lower = Score::DRAW;
        }
        inquiry
    }

    fn is_open(&self) -> bool {
        self.known.open_part(&self.window).is_some()
    }

    /// The moves that the side to move has left, or the other side.
    const fn moves_left(&self, is_mover: bool) -> usize {
        (self.plies_left + is_mover as usize) / 2
    }

    /// The score if that side wins with so many moves. A win that comes too late is a draw.
    const fn score(&self, is_mover: bool, moves: usize) -> Score {
        match is_mover {
            _ if moves > self.moves_left(is_mover) => Score::DRAW,
            true => self.subject.win_in(moves),
            false => self.subject.loss_in(moves),
        }
    }

    /// That side wins within so many moves.
    fn grant(&mut self, is_mover: bool, moves: usize) {
        let (score, known) = (self.score(is_mover, moves), &mut self.known);
        if is_mover {
            known.lower = known.lower.max(score)
        } else {
            known.upper = known.upper.min(score)
        }
    }

    /// That side does not win within so many moves.
    fn rule_out(&mut self, is_mover: bool, moves: usize) {
        let (score, known) = (self.score(is_mover, moves + 1), &mut self.known);
        if is_mover {
            known.upper = known.upper.min(score)
        } else {
            known.lower = known.lower.max(score)
        }
    }

    /// Takes in the tablebase's word. A position that has occurred twice may delay a win or prevent it, but
    /// it gives nobody a win that was not there.
    fn learn(&mut self, distance: Distance) {
        let (is_mover, moves) = match distance {
            Distance::Win(moves) => (true, moves.into()),
            Distance::Loss(moves) => (false, moves.into()),
            Distance::Draw => (true, Rules::LONGEST_GAME),
        };
        self.rule_out(!is_mover, Rules::LONGEST_GAME);
        self.rule_out(is_mover, moves - 1);
        if is_in_tablebase(self.game) {
            self.grant(is_mover, moves);
        }
    }

    /// Asks about the quickest wins first, for both sides in turn, as those cost least.
    fn ask(&mut self, searcher: &mut Searcher, memory: usize) {
        while let Some((moves, is_waiting)) = [true, false]
            .into_iter()
            .filter_map(|is_mover| Some((self.next_question(is_mover)?, !is_mover)))
            .min()
        {
            let (game, mover) = (self.game, self.game.to_move());
            let attacker = if is_waiting { mover.opponent() } else { mover };
            let question = Question { game, attacker, moves: moves as u8 };
            match searcher.answer(question, memory, &mut self.effort) {
                Some(true) => self.grant(!is_waiting, moves),
                Some(false) => self.rule_out(!is_waiting, moves),
                None => return,
            }
        }
    }

    /// The number of moves within which to look for a win of that side, if that could tell something.
    fn next_question(&self, is_mover: bool) -> Option<usize> {
        let open = self.known.open_part(&self.window)?;
        let (known, [floor, ceiling]) = match is_mover {
            true => (self.known, [*open.start(), *open.end()]),
            false => (self.known.negated(), [-open.end(), -open.start()]),
        };
        // A win of so many moves has this score.
        let at_once = self.score(is_mover, 1).value().unsigned_abs();
        let moves = |score: i8| usize::from(at_once + 1).saturating_sub(score.max(1) as usize);
        let (least, most) = (moves(known.upper.value()), moves(floor + 1));
        let has_pops = self.game.rules() == Rules::PopOut;
        // In PopOut a side is seldom shown not to lose, except by its own win.
        if known.upper <= Score::DRAW || ceiling < if has_pops { 0 } else { 1 } {
            return None;
        }
        let next = match known.lower.value() {
            // A win is known, and most are found with few moves to spare.
            score @ 1.. => moves(score) - 1,
            _ if has_pops => least,
            // Near the end of a game every question costs about the same, so there are few of them.
            _ => least + least / 2,
        };
        Some(next.min(most).min(self.moves_left(is_mover))).filter(|&moves| moves <= MOST_MOVES)
    }
}
