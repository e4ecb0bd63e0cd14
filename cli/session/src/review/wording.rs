//! A review in words. They are all ASCII, and can be asked for while moves are still pending.

use connect4_ai::{Judgement, Solution, Verdict};
use connect4_coach::{MoveReview, Review};
use connect4_rules::{Color, Column, Outcome, PlayError};
use itertools::{Itertools, chain};

use super::ExplainedReview;
use crate::{
    Comment,
    words::{count, ending, forecast},
};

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

/// "Move 4, Yellow in column 5: blunder. Red wins in 2 moves."
pub fn headline(judged: &MoveReview) -> String {
    format!("{}: {}. {}.", move_name(judged), judged.judgement(), outlook(judged))
}

/// "Move 4, Yellow in column 5".
pub fn move_name(judged: &MoveReview) -> String {
    format!("Move {}, {} in column {}", judged.number(), judged.color(), judged.column())
}

/// For the mistake of this index, a sentence or two each on its reason, its cost and the better
/// move. Any other move gets none.
pub fn explanation(review: &ExplainedReview, index: usize) -> Vec<String> {
    let judged = &review.moves()[index];
    if !judged.is_mistake() {
        return Vec::new();
    }
    chain!([reason(review, index), cost(judged)], better(judged)).collect()
}

/// The [`explanation`] and the line that punishes the mistake, for a list of all moves. A mistake
/// that repeats an earlier one only points to that.
pub fn folded_explanation(review: &ExplainedReview, index: usize) -> Vec<String> {
    let judged = &review.moves()[index];
    match (review.first_of_run(index), better(judged)) {
        (Some(first), Some(better)) => {
            vec![format!("The same mistake as move {}. {better}", review.moves()[first].number())]
        }
        _ => chain!(explanation(review, index), line(judged), repeats(review, index)).collect(),
    }
}

/// "Lessons:", or why the `learner` or both sides have none.
pub fn lessons_heading(review: &ExplainedReview, learner: Option<Color>) -> String {
    let whose = learner.map(|side| format!(" for {side}")).unwrap_or_default();
    match review.lessons(learner).len() {
        0 => format!("No lessons{whose}: no mistake was found."),
        1 => format!("Lesson{whose}:"),
        _ => format!("Lessons{whose}:"),
    }
}

/// "Move 12, Red in column 3, turned a win into a draw."
pub fn lesson_title(mistake: &MoveReview) -> String {
    let effect = match (mistake.judgement(), mistake.after().verdict()) {
        (Judgement::Blunder, _) => format!("turned {}", change(mistake)),
        (Judgement::Slower, Some(Verdict::Win)) => "made the win slower".to_owned(),
        (Judgement::Slower, _) => "made the loss quicker".to_owned(),
        _ => "was not best".to_owned(),
    };
    format!("{}, {effect}.", move_name(mistake))
}

/// The mistake of this index in a paragraph: what it did, why, and what was better.
pub fn lesson(review: &ExplainedReview, index: usize) -> String {
    let judged = &review.moves()[index];
    // A reason whose line starts with the better move has named that already.
    let first_move = review.comment(index).and_then(|comment| comment.line.first().copied());
    let better = judged.better().filter(|&column| first_move != Some(column));
    let better = better.map(|column| format!("Column {column} was better."));
    chain!([lesson_title(judged), reason(review, index)], better, repeats(review, index)).join(" ")
}

/// "Repeated at moves 14 and 16.", if the mistake of this index was.
pub fn repeats(review: &ExplainedReview, index: usize) -> Option<String> {
    let numbers = review.repeats(index).map(|later| review.moves()[later].number()).collect_vec();
    Some(match numbers.split_last()? {
        (only, []) => format!("Repeated at move {only}."),
        (last, others) => format!("Repeated at moves {} and {last}.", others.iter().join(", ")),
    })
}

/// Whether the one move of `review` holds. A reason that is about the better move is held back,
/// since the player may want to try again.
pub fn verdict_on_try(review: &ExplainedReview) -> String {
    let judged = &review.moves()[0];
    let (column, outlook) = (judged.column(), outlook(judged));
    let is_lost = judged.before().verdict() == Some(Verdict::Loss);
    match judged.judgement() {
        Judgement::Best if is_lost => format!("Column {column} is the longest defence. {outlook}."),
        Judgement::Best => format!("Column {column} holds, and no move is better. {outlook}."),
        Judgement::Slower if is_lost => {
            format!("Column {column} is not the longest defence. {outlook}.")
        }
        Judgement::Slower => format!("Column {column} holds. {}", cost(judged)),
        Judgement::Blunder => {
            let refutation =
                review.comment(0).filter(|comment| comment.line.first() == Some(&column));
            let verdict = format!("Column {column} does not hold.");
            chain!([verdict, cost(judged)], refutation.map(Comment::text)).join(" ")
        }
        _ => format!("Whether column {column} holds could not be proved in time."),
    }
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

/// "93%", or "?" if no move is judged.
pub fn percent(share: Option<f64>) -> String {
    // Printing a whole number keeps the code that prints floats out of the site's first download.
    share.map_or("?".to_owned(), |share| format!("{}%", (100.0 * share).round_ties_even() as u32))
}

/// The weighted accuracy if there is one, the turning point and each side's accuracy, a line each.
pub fn summary(review: &Review) -> Vec<String> {
    let sides = Color::ALL.into_iter().filter_map(|side| {
        review.accuracy(side).weighted().map(|share| format!("{side} {}", percent(Some(share))))
    });
    let weighted = Some(sides.format(", ").to_string()).filter(|sides| !sides.is_empty());
    let weighted =
        weighted.map(|sides| format!("Weighted accuracy, in which blunders count most: {sides}."));
    chain!(weighted, [turning_point(review)], Color::ALL.map(|side| accuracy(review, side)))
        .collect()
}

const JUDGEMENTS: [Judgement; 4] =
    [Judgement::Best, Judgement::Slower, Judgement::Blunder, Judgement::Unknown];

pub(super) const fn initial(side: Color) -> char {
    match side {
        Color::Red => 'R',
        Color::Yellow => 'Y',
    }
}

/// Why the move of this index is a mistake, or that no reason is known.
pub fn reason(review: &ExplainedReview, index: usize) -> String {
    review.comment(index).map_or("Looking for the reason.".to_owned(), Comment::text)
}

/// "Better was column 3."
pub fn better(judged: &MoveReview) -> Option<String> {
    judged.better().map(|column| format!("Better was column {column}."))
}

fn cost(judged: &MoveReview) -> String {
    let (before, after) = (judged.before(), judged.after());
    let lost = before.score().zip(after.score()).map(|(a, b)| a.value().abs_diff(b.value()));
    // Within one verdict, a point of score is one move of the winner's.
    let by = lost.map(|moves| count(moves.into(), "move") + " ").unwrap_or_default();
    match (judged.judgement(), after.verdict()) {
        (Judgement::Blunder, _) => format!("This turns {}.", change(judged)),
        (Judgement::Slower, Some(Verdict::Win)) => slower_win(judged),
        (Judgement::Slower, _) => format!("The game was lost, but this loses {by}sooner."),
        _ => "This is not best, but whether it changes the outcome is unknown.".to_owned(),
    }
}

/// Gives both distances from after the move, as the outlook does. Their difference alone would not
/// match the outlooks before and after, because the move itself is one of the winner's.
fn slower_win(judged: &MoveReview) -> String {
    let left = |bounds: Solution| Some(bounds.score()?.moves_to_win(judged.position())? - 1);
    let Some((played, best)) = left(judged.after()).zip(left(judged.before())) else {
        return "This still wins, but later.".to_owned();
    };
    let best = if best == 0 { "wins at once".to_owned() } else { format!("needs {best}") };
    format!("This still wins, but needs {} where the best move {best}.", count(played, "more move"))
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
    let moves = spell(opponent, &line[..line.len().min(LINE_SHOWN)]);
    let end = if line.len() > LINE_SHOWN { " ..." } else { "." };
    Some(match judged.after().verdict() {
        Some(Verdict::Win) => format!("Best play after it: {moves}{end}"),
        _ => format!("{opponent} punishes it: {moves}{end}"),
    })
}

/// "R3 Y4 R4", for a `line` that red starts.
pub(super) fn spell(starter: Color, line: &[Column]) -> String {
    let sides = [starter, starter.opponent()].map(initial).into_iter().cycle();
    sides.zip(line).map(|(side, column)| format!("{side}{column}")).join(" ")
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
