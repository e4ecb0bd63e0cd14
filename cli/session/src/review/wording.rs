//! A review in words. They are all ASCII, and can be asked for while moves are still pending.

use connect4_ai::{Judgement, MoveReview, Reason, Review, Solution, Verdict};
use connect4_rules::{Color, Outcome, PlayError};
use itertools::{Itertools, chain};

use crate::words::{count, ending, forecast, length_word};

/// More of a line than this is hard to follow without a board.
const LINE_SHOWN: usize = 10;

/// Who wins after the move: "Red wins in 4 moves", "Red wins", or "Not solved".
pub fn outlook(judged: &MoveReview) -> String {
    match judged.position().after(judged.column()) {
        Err(PlayError::Wins(_)) => ending(Outcome::Win(judged.color())),
        Ok(next) if next.is_full() => ending(Outcome::Draw),
        Ok(next) if judged.after().score().is_some() => {
            forecast(-judged.after().lower_bound(), &next, judged.color().opponent())
        }
        _ => describe_bounds(judged.after(), judged.color()),
    }
}

/// For a mistake, a sentence each on its reason, its cost, the better move and the line that
/// punishes it. Any other move gets none.
pub fn explanation(judged: &MoveReview) -> Vec<String> {
    if !judged.is_mistake() {
        return Vec::new();
    }
    let reason = judged.reason().map(|reason| reason_sentence(reason, judged));
    let better = judged.better().map(|column| format!("Better was column {column}."));
    chain!(reason, [cost(judged)], better, line(judged)).collect()
}

/// "The game turned at move 12: ...", or why no such move is named.
pub fn turning_point(review: &Review) -> String {
    let unknown = |judged: &MoveReview| judged.judgement() == Judgement::Unknown;
    match review.turning_point() {
        Some(turn) => format!(
            "The game turned at move {}: {} played column {}, turning {}.",
            turn.number(),
            turn.color(),
            turn.column(),
            change(turn)
        ),
        None if review.moves().iter().any(unknown) => "Where the game turned is unknown.".into(),
        None => "No move changed the outcome.".into(),
    }
}

/// "Red: 80% accuracy (8 best, 1 slower, 1 blunder)".
pub fn accuracy(review: &Review, side: Color) -> String {
    let accuracy = review.accuracy(side);
    let counts = JUDGEMENTS.into_iter().filter_map(|judgement| match accuracy.count(judgement) {
        0 => None,
        moves if judgement == Judgement::Blunder => Some(count(moves, "blunder")),
        moves => Some(format!("{moves} {judgement}")),
    });
    let mut counts = counts.format(", ").to_string();
    let named = accuracy.count(Judgement::Slower) + accuracy.count(Judgement::Blunder);
    if accuracy.mistakes() > named {
        counts += &format!(", of those {} not best", accuracy.mistakes() - named);
    }
    match accuracy.share() {
        Some(share) => format!("{side}: {:.0}% accuracy ({counts})", 100.0 * share),
        None if counts.is_empty() => format!("{side}: no moves"),
        None => format!("{side}: accuracy unknown ({counts})"),
    }
}

/// The turning point and each side's accuracy, a line each.
pub fn summary(review: &Review) -> Vec<String> {
    chain!([turning_point(review)], Color::ALL.map(|side| accuracy(review, side))).collect()
}

const JUDGEMENTS: [Judgement; 4] =
    [Judgement::Best, Judgement::Slower, Judgement::Blunder, Judgement::Unknown];

pub(super) const fn initial(side: Color) -> char {
    match side {
        Color::Red => 'R',
        Color::Yellow => 'Y',
    }
}

fn reason_sentence(reason: Reason, judged: &MoveReview) -> String {
    let (column, opponent) = (reason.column(), judged.color().opponent());
    match reason {
        Reason::MissedWin(_) => format!("Missed a win in column {column}."),
        Reason::UnblockedThreat(_) => format!("Left a threat unblocked in column {column}."),
        Reason::PlayedUnderThreat(_) => {
            let length = length_word(judged.position().size());
            format!("Played under a threat: {opponent} can make {length} on top of it.")
        }
        Reason::AllowedDoubleThreat(_) => {
            format!("Allowed a double threat: {opponent} can make it in column {column}.")
        }
        _ => format!("Overlooked column {column}."),
    }
}

fn cost(judged: &MoveReview) -> String {
    let (before, after) = (judged.before(), judged.after());
    let lost = before.score().zip(after.score()).map(|(a, b)| a.value().abs_diff(b.value()));
    // Within one verdict, a point of score is one move of the winner's.
    let by = lost.map(|moves| count(moves.into(), "move") + " ").unwrap_or_default();
    match (judged.judgement(), after.verdict()) {
        (Judgement::Blunder, _) => format!("This turns {}.", change(judged)),
        (Judgement::Slower, Some(Verdict::Win)) => format!("This still wins, but {by}later."),
        (Judgement::Slower, _) => format!("The game was lost, but this loses {by}sooner."),
        _ => "This is not best, but whether it changes the outcome is unknown.".to_owned(),
    }
}

/// "a win into a draw".
fn change(blunder: &MoveReview) -> String {
    let (before, after) = (blunder.before(), blunder.after());
    let or = |solution: Solution, more| if solution.verdict().is_none() { more } else { "" };
    format!(
        "a {}{} into a {}{}",
        before.lower_bound().verdict(),
        or(before, " or better"),
        after.upper_bound().verdict(),
        or(after, " or worse")
    )
}

fn line(judged: &MoveReview) -> Option<String> {
    let (line, opponent) = (judged.line(), judged.color().opponent());
    line.first()?;
    let sides = [opponent, judged.color()].map(initial).into_iter().cycle();
    let moves = sides.zip(line).map(|(side, column)| format!("{side}{column}"));
    let moves = moves.take(LINE_SHOWN).join(" ");
    let end = if line.len() > LINE_SHOWN { " ..." } else { "." };
    Some(match judged.after().verdict() {
        Some(Verdict::Win) => format!("Best play after it: {moves}{end}"),
        _ => format!("{opponent} punishes it: {moves}{end}"),
    })
}

/// Describes a score of `color` that is not exact.
fn describe_bounds(solution: Solution, color: Color) -> String {
    match (solution.lower_bound().verdict(), solution.upper_bound().verdict()) {
        (Verdict::Win, _) => format!("{color} wins"),
        (_, Verdict::Loss) => format!("{} wins", color.opponent()),
        (Verdict::Draw, _) => format!("{color} draws at least"),
        (_, Verdict::Draw) => format!("{} draws at least", color.opponent()),
        _ => "Not solved".to_owned(),
    }
}
