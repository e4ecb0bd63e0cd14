//! The few mistakes of a game that are most worth a look, and the mistakes that repeat another.

use std::cmp::Reverse;

use connect4_ai::Judgement;
use connect4_coach::{Explanation, Kind, MoveReview};
use connect4_rules::{Color, Game};
use itertools::Itertools;

use super::ExplainedReview;
use crate::progress::Deed;

const MOST_LESSONS: usize = 3;
/// Mistakes that changed nothing, or that teach the same again, only make up this number.
const LEAST_LESSONS: usize = 2;

impl ExplainedReview {
    /// The index of the earlier move that this one repeats: the first of an unbroken run of its
    /// side's moves with the same judgement, the same reason and the same better column.
    pub fn first_of_run(&self, index: usize) -> Option<usize> {
        let earlier = (0..=index).rev().step_by(2).skip(1);
        earlier.take_while(|&other| self.is_same_mistake(index, other)).last()
    }

    /// The indexes of the later moves that repeat this one.
    pub fn repeats(&self, index: usize) -> impl Iterator<Item = usize> {
        let later = (index..self.moves().len()).step_by(2).skip(1);
        later.take_while(move |&other| self.is_same_mistake(index, other))
    }

    /// The indexes of the mistakes and the swings, without those that repeat another.
    pub fn first_mistakes(&self) -> Vec<usize> {
        let mistakes = self.moves().iter().positions(|judged| self.is_worth_a_look(judged));
        mistakes.filter(|&index| self.first_of_run(index).is_none()).collect()
    }

    /// The indexes of up to three mistakes of the `learner`, or of both sides, the most important
    /// first. None repeats another move.
    pub fn lessons(&self, learner: Option<Color>) -> Vec<usize> {
        let moves = self.moves();
        let is_wanted = |&index: &usize| learner.is_none_or(|side| side == moves[index].color());
        let firsts = self.first_mistakes().into_iter().filter(is_wanted);
        let ranked =
            firsts.sorted_by_cached_key(|&index| Reverse(self.importance(index))).collect_vec();
        let blunders = ranked.iter().copied().filter(|&index| may_decide(&moves[index]));
        // Each swing without a proved reason is a topic of its own.
        let topic = |&index: &usize| {
            let kind = self.reason(index).map(Explanation::kind).filter(|&it| it != Kind::Estimate);
            (moves[index].color(), kind.ok_or(moves[index].swing().map(|_| index)))
        };
        let mut lessons = blunders.unique_by(topic).take(MOST_LESSONS).collect_vec();
        let others = ranked.into_iter().filter(|index| !lessons.contains(index)).collect_vec();
        lessons.extend(others.into_iter().take(LEAST_LESSONS.saturating_sub(lessons.len())));
        lessons
    }

    /// The blunders of `side` that have a reason and repeat no other, in the reviewed `game`.
    pub(crate) fn blunders_of(&self, side: Color, game: &Game) -> Vec<Deed> {
        let blunder = |index: usize| {
            let judged = &self.moves()[index];
            let is_own = judged.color() == side && judged.judgement() == Judgement::Blunder;
            let kind = self
                .reason(index)
                .map(Explanation::kind)
                .filter(|it| is_own && Kind::MISTAKES.contains(it))?;
            Some(Deed::Mistake { kind, game: game.rewound(index + 1).to_string() })
        };
        self.first_mistakes().into_iter().filter_map(blunder).collect()
    }

    /// The move that decided the game comes first. Then come blunders, the widest swings, and other
    /// mistakes: those with a reason that a player can use, and those that cost the most.
    fn importance(&self, index: usize) -> impl Ord + use<> {
        let judged = &self.moves()[index];
        let turn = self.turning_point().and_then(|turn| self.index_of(turn.number()));
        let decides = turn.is_some_and(|turn| self.first_of_run(turn).unwrap_or(turn) == index);
        let teaches = self.reason(index).map(|reason| reason.kind() != Kind::Theory);
        let [before, after] = [judged.before().lower_bound(), judged.after().upper_bound()]
            .map(|score| i32::from(score.value()));
        let is_blunder = judged.judgement() == Judgement::Blunder;
        let cost = (before.signum() - after.signum(), self.repeats(index).count(), before - after);
        let swing = judged.swing().map(|it| it.before().percent() - it.after().percent());
        (decides, is_blunder, swing, teaches, cost, index)
    }

    pub(super) fn reason(&self, index: usize) -> Option<&Explanation> {
        self.comment(index)?.reason.as_ref().ok()
    }

    fn is_same_mistake(&self, one: usize, other: usize) -> bool {
        let mistake = |index: usize| {
            let judged = &self.moves()[index];
            let reason = self.reason(index).map(|reason| (reason.kind(), reason.column()));
            Some((judged.better()?, judged.judgement(), reason))
        };
        mistake(one).is_some() && mistake(one) == mistake(other)
    }
}

/// Whether the move changed the outcome, or looks as if it did.
pub fn may_decide(judged: &MoveReview) -> bool {
    judged.judgement() == Judgement::Blunder || judged.swing().is_some()
}
