//! What is said about a review, even while moves are still pending.

use connect4_ai::{Judgement, Solution, Verdict};
use connect4_coach::{Accuracy, Explanation, MoveEstimate, MoveReview, Review};
use connect4_messages::{Message, list, message};
use connect4_rules::{Color, Game, Move, Outcome};
use connect4_solver::After;
use itertools::{Itertools, chain};

use super::{ExplainedReview, TryResult, Walkthrough};
use crate::{
    Comment, scores,
    words::{self, ending, forecast, full_stop, state},
};

/// "7 moves. Red has won."
pub fn length(game: &Game) -> Message {
    message!("review-length", moves = game.moves().len(), state = state(game))
}

/// "best", "slower", "blunder" or "unknown".
pub fn judgement(judgement: Judgement) -> Message {
    message!("judgement", judgement = judgement.to_string())
}

/// Who wins after the move: "Red wins in 4 moves", "Red wins", "An estimated 62% for Red", or "Not solved".
pub fn outlook(judged: &MoveReview) -> Message {
    let (side, after) = (judged.color(), judged.after());
    match judged.subject().after(judged.chosen()) {
        Some(After::Ended(score)) => ending(match score.verdict() {
            Verdict::Win => Outcome::Win(side),
            Verdict::Draw => Outcome::Draw,
            Verdict::Loss => Outcome::Win(side.opponent()),
        }),
        Some(After::Open(next)) if after.score().is_some() => {
            forecast(judged.subject().score_after_move(after).lower_bound(), &next, side.opponent())
        }
        _ => match (after.lower_bound().verdict(), after.upper_bound().verdict()) {
            (Verdict::Win, _) => message!("wins", side),
            (_, Verdict::Loss) => message!("wins", side = side.opponent()),
            (Verdict::Draw, _) => message!("review-draws-at-least", side),
            (_, Verdict::Draw) => message!("review-draws-at-least", side = side.opponent()),
            _ => judged.estimate().map_or(message!("review-not-solved"), |estimate| {
                // It names the side that is ahead, as a proved outlook does.
                let (ahead, side) = match estimate.after() {
                    own if own > -own => (own, side),
                    own => (-own, side.opponent()),
                };
                scores::wording::estimated(ahead, side)
            }),
        },
    }
}

/// "Move 4, Yellow in column 5: blunder. Red wins in 2 moves."
pub fn headline(judged: &MoveReview) -> Message {
    let (name, judgement) = (move_name(judged), judged.judgement().to_string());
    message!("review-headline", name, judgement, outlook = outlook(judged))
}

/// "Move 4, Yellow in column 5".
pub fn move_name(judged: &MoveReview) -> Message {
    let (number, side, chosen) = (judged.number(), judged.color(), judged.chosen());
    message!("review-move", number, side, does = chosen.kind(), column = chosen.column())
}

/// For the mistake or the swing of this index: its reason, its cost, and the better move unless the
/// reason has named that. Any other move gets nothing.
pub fn explanation(review: &ExplainedReview, index: usize) -> Vec<Message> {
    let judged = &review.moves()[index];
    if !judged.is_mistake() && !review.is_worth_a_look(judged) {
        return Vec::new();
    }
    let has_reason = judged.is_mistake() || review.reason(index).is_some();
    let reason = has_reason.then(|| reason(review, index));
    chain!(reason, [cost(judged)], unnamed_better(review, index)).collect()
}

fn unnamed_better(review: &ExplainedReview, index: usize) -> Option<Message> {
    better(&review.moves()[index])
        .filter(|_| !review.reason(index).is_some_and(Explanation::names_better))
}

/// The [`explanation`] and the line that shows it, for a list of all moves. A mistake
/// that repeats an earlier one only points to that.
pub fn folded_explanation(review: &ExplainedReview, index: usize) -> Vec<Message> {
    let judged = &review.moves()[index];
    match (review.first_of_run(index), better(judged)) {
        (Some(first), Some(better)) => {
            let number = review.moves()[first].number();
            vec![list::sentences([message!("review-same-mistake", number), better])]
        }
        _ => chain!(explanation(review, index), line(review, index), repeats(review, index))
            .collect(),
    }
}

/// "Lessons:", or why the `learner` or both sides have none.
pub fn lessons_heading(review: &ExplainedReview, learner: Option<Color>) -> Message {
    let count = review.lessons(learner).len();
    learner.map_or(message!("lessons", count), |side| message!("lessons-for-side", count, side))
}

/// "Move 12, Red in column 3, turned a win into a draw."
pub fn lesson_title(mistake: &MoveReview) -> Message {
    let name = move_name(mistake);
    match (mistake.judgement(), mistake.after().verdict()) {
        (Judgement::Blunder, _) => message!("lesson-blunder", name, change = change(mistake)),
        (Judgement::Slower, Some(Verdict::Win)) => message!("lesson-slower-win", name),
        (Judgement::Slower, _) => message!("lesson-quicker-loss", name),
        (_, Some(Verdict::Loss)) if mistake.swing().is_some() => message!("lesson-loses", name),
        _ if judged_by_estimate(mistake).is_some() => message!("lesson-swing", name),
        _ => message!("lesson-not-best", name),
    }
}

/// The mistake of this index in a paragraph: what it did, why, and what was better.
pub fn lesson(review: &ExplainedReview, index: usize) -> Message {
    let judged = &review.moves()[index];
    let cost = judged_by_estimate(judged).and(review.reason(index)).map(|_| cost(judged));
    let (reason, better) = (reason(review, index), unnamed_better(review, index));
    list::sentences(chain!([lesson_title(judged)], cost, [reason], better, repeats(review, index)))
}

/// "Repeated at moves 14 and 16.", if the mistake of this index was.
pub fn repeats(review: &ExplainedReview, index: usize) -> Option<Message> {
    let numbers = review.repeats(index).map(|later| review.moves()[later].number()).collect_vec();
    let count = numbers.len();
    (count > 0).then(|| message!("review-repeats", count, numbers = list::and(numbers)))
}

/// Whether the one move of `review` holds, and if not, how the opponent refutes it.
pub fn verdict_on_try(review: &ExplainedReview, result: TryResult) -> Message {
    let judged = &review.moves()[0];
    let (chosen, outlook) = (words::move_title(judged.chosen()), full_stop(outlook(judged)));
    let is_lost = judged.before().verdict() == Some(Verdict::Loss);
    let verdict = match judged.judgement() {
        Judgement::Best if is_lost => vec![message!("try-longest-defence", chosen), outlook],
        Judgement::Best => vec![message!("try-best", chosen), outlook],
        Judgement::Slower if is_lost => vec![message!("try-shorter-defence", chosen), outlook],
        Judgement::Slower => vec![message!("try-holds", chosen), cost(judged)],
        Judgement::Blunder => vec![message!("try-fails", chosen), cost(judged)],
        Judgement::Unknown => match result {
            TryResult::LooksGood => vec![message!("try-looks-good", chosen), outlook],
            TryResult::LooksWorse => vec![message!("try-looks-worse", chosen), cost(judged)],
            TryResult::BeatsPlayed => vec![message!("try-beats-played", chosen)],
            _ => vec![message!("try-unknown", chosen = words::move_name(judged.chosen()))],
        },
    };
    let reason =
        review.reason(0).map(|reason| reason.text().clone()).or_else(|| judged.plain_refutation());
    let is_refuted = reason.is_some() || judged.judgement() == Judgement::Blunder;
    list::sentences(chain!(verdict, reason, line(review, 0).filter(|_| is_refuted)))
}

/// "The game turned at move 12: ...", or the moves where the chances swung, or why no move is named.
pub fn turning_point(review: &ExplainedReview) -> Message {
    let unknown = |judged: &MoveReview| judged.judgement() == Judgement::Unknown;
    let swings = review.swings().map(MoveReview::number).collect_vec();
    match review.turning_point() {
        Some(turn) => {
            let (number, side, chosen) =
                (turn.number(), turn.color(), words::move_name(turn.chosen()));
            message!("turning-point", number, side, chosen, change = change(turn))
        }
        None if !swings.is_empty() => swings_at(swings),
        None if review.moves().iter().any(unknown) => message!("turning-point-unknown"),
        None => message!("turning-point-none"),
    }
}

fn swings_at(numbers: Vec<usize>) -> Message {
    message!("review-swings", count = numbers.len(), numbers = list::and(numbers))
}

/// "Red: 80% accuracy (8 best, 1 slower, 1 blunder)".
fn accuracy(review: &Review, side: Color) -> Message {
    use Judgement::{Best, Blunder, Slower, Unknown};

    let accuracy = review.accuracy(side);
    let counted = |judgement| match accuracy.count(judgement) {
        0 => None,
        count if judgement == Blunder => Some(message!("accuracy-blunders", count)),
        count => Some(message!("accuracy-count", count, judgement = judgement.to_string())),
    };
    let mut counts = [Best, Slower, Blunder, Unknown].into_iter().filter_map(counted).collect_vec();
    let count = accuracy.mistakes() - accuracy.count(Slower) - accuracy.count(Blunder);
    counts.extend((count > 0).then(|| message!("accuracy-not-best", count)));
    if counts.is_empty() {
        return message!("accuracy-no-moves", side);
    }
    let counts = list::commas(counts);
    match (accuracy.estimated(), accuracy.share()) {
        (Some(_), _) => message!("accuracy-counts", side, counts),
        (None, None) => message!("accuracy-unknown", side, counts),
        (None, Some(_)) => message!("accuracy", side, share = share(accuracy), counts),
    }
}

/// The share of best moves. It is "?" beside estimates, as the few proved moves are no fair sample.
pub fn share(accuracy: Accuracy) -> Message {
    percent(accuracy.share().filter(|_| accuracy.estimated().is_none()))
}

/// "93%", or "?" if no move is judged.
fn percent(share: Option<f64>) -> Message {
    let percent = share.map(|share| (100.0 * share).round_ties_even() as i32);
    percent.map_or(Message::verbatim("?"), |percent| message!("percent", percent))
}

/// The weighted accuracy: "93%", or "~93%" if estimates count in it, or "?".
pub fn weighted(accuracy: Accuracy) -> Message {
    let estimated = accuracy.estimated().map(|share| ((100.0 * share) as i32).min(99));
    estimated
        .map_or_else(|| percent(accuracy.weighted()), |percent| message!("about-percent", percent))
}

/// The weighted accuracy if there is one, the turning point, the swings and each side's accuracy.
pub fn summary(review: &ExplainedReview) -> Vec<Message> {
    let shares = Color::ALL.into_iter().filter_map(|side| {
        let accuracy = review.accuracy(side);
        let share = accuracy.estimated().or(accuracy.weighted());
        share.map(|_| message!("accuracy-share", side, share = weighted(accuracy)))
    });
    let swings = review.swings().map(MoveReview::number).collect_vec();
    let swings =
        (review.turning_point().is_some() && !swings.is_empty()).then(|| swings_at(swings));
    let weighted = Some(shares.collect_vec()).filter(|shares| !shares.is_empty());
    let weighted = weighted.map(|all| message!("accuracy-weighted", shares = list::commas(all)));
    chain!(weighted, [turning_point(review)], swings, Color::ALL.map(|side| accuracy(review, side)))
        .collect()
}

/// Why the move of this index is a mistake, or that no reason is known. For a swing without one, what it cost.
pub fn reason(review: &ExplainedReview, index: usize) -> Message {
    let judged = &review.moves()[index];
    if judged_by_estimate(judged).is_some() && review.reason(index).is_none() {
        return cost(judged);
    }
    let reason = judged.plain_reason().or_else(|| review.comment(index).map(Comment::text));
    reason.unwrap_or(message!("review-reason-pending"))
}

/// The start of the [`reason`], for where there is little room.
pub fn short_reason(review: &ExplainedReview, index: usize) -> Message {
    review.reason(index).map_or_else(|| reason(review, index), |reason| reason.summary().clone())
}

/// "Better was column 3.", or "Column 3 looks better."
pub fn better(judged: &MoveReview) -> Option<Message> {
    let named = |chosen| message!("review-better", chosen = words::move_name(chosen));
    judged.better().map(named).or_else(|| looks_better(judged))
}

fn looks_better(judged: &MoveReview) -> Option<Message> {
    let column = judged.swing()?.better().filter(|_| judged.better().is_none())?;
    Some(message!("review-looks-better", column))
}

/// The estimate, if it is all that speaks against the move.
fn judged_by_estimate(judged: &MoveReview) -> Option<&MoveEstimate> {
    judged.swing().filter(|_| !judged.is_mistake())
}

fn cost(judged: &MoveReview) -> Message {
    let (before, after) = (judged.before(), judged.after());
    // Within one verdict, a point of score is one move of the winner's.
    let lost = before.score().zip(after.score()).map(|(a, b)| a.value().abs_diff(b.value()));
    match (judged.judgement(), after.verdict(), lost) {
        (Judgement::Blunder, ..) => message!("cost-blunder", change = change(judged)),
        (Judgement::Slower, Some(Verdict::Win), _) => slower_win(judged),
        (Judgement::Slower, _, Some(moves)) => message!("cost-sooner-loss-by", moves),
        (Judgement::Slower, _, None) => message!("cost-sooner-loss"),
        _ => match judged.estimate().filter(|it| it.better().is_some() || it.is_swing()) {
            Some(estimate) => {
                let (before, after) = (estimate.before().percent(), estimate.after().percent());
                match judged.after().verdict() {
                    Some(Verdict::Loss) => {
                        message!("cost-estimated-loss", side = judged.color(), before)
                    }
                    _ => message!("cost-estimated", side = judged.color(), before, after),
                }
            }
            None => message!("cost-unknown"),
        },
    }
}

/// Gives both distances from after the move, as the outlook does. Their difference alone would not
/// match the outlooks before and after, because the move itself is one of the winner's.
fn slower_win(judged: &MoveReview) -> Message {
    let left = |bounds: Solution| Some(bounds.score()?.moves_to_win(judged.subject())? - 1);
    match left(judged.after()).zip(left(judged.before())) {
        Some((moves, best)) => message!("cost-longer-win", moves, best),
        None => message!("cost-later-win"),
    }
}

/// "a win into a draw". A verdict that is not proved is at least a draw before a blunder, and at most
/// a draw after it.
fn change(blunder: &MoveReview) -> Message {
    message!(match (blunder.before().verdict(), blunder.after().verdict()) {
        (Some(Verdict::Win), Some(Verdict::Loss)) => "change-win-to-loss",
        (Some(Verdict::Win), Some(_)) => "change-win-to-draw",
        (Some(Verdict::Win), None) => "change-win-to-draw-or-worse",
        (Some(_), _) => "change-draw-to-loss",
        (None, _) => "change-draw-or-better-to-loss",
    })
}

fn line(review: &ExplainedReview, index: usize) -> Option<Message> {
    Walkthrough::new(review, index).filter(|line| line.steps() > 1).map(|line| line.moves())
}

/// "R3 Y4 R4", for a `line` that red starts. The letters are those of the discs on a board in text.
pub(super) fn spell(starter: Color, line: &[Move]) -> String {
    let sides = [starter, starter.opponent()].map(initial).into_iter().cycle();
    sides.zip(line).map(|(side, column)| format!("{side}{column}")).join(" ")
}

pub(super) const fn initial(side: Color) -> char {
    match side {
        Color::Red => 'R',
        Color::Yellow => 'Y',
    }
}
