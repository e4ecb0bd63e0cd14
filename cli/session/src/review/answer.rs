//! A review for programs. `docs/review.md` describes the fields.

use connect4_ai::{Accuracy, MoveReview, Reason, Review, Score, Solution};
use connect4_rules::{Color, Column, Game, Outcome};
use itertools::Itertools;
use serde_json::{Value, json};

use super::wording::JUDGEMENTS;
use crate::words::side;

pub fn review(game: &Game, review: &Review) -> Value {
    let result = game.outcome().map(|outcome| match outcome {
        Outcome::Win(winner) => side(winner),
        Outcome::Draw => "draw",
    });
    let accuracies = Color::ALL.map(|color| (side(color), accuracy(review.accuracy(color))));
    json!({
        "position": game.to_string(),
        "size": game.size().to_string(),
        "result": result,
        "turning_point": review.turning_point().map(MoveReview::number),
        "accuracy": Value::from_iter(accuracies),
        "moves": review.moves().iter().map(judged_move).collect_vec(),
    })
}

fn judged_move(judged: &MoveReview) -> Value {
    json!({
        "number": judged.number(),
        "side": side(judged.color()),
        "column": judged.column().number(),
        "judgement": judged.judgement().to_string(),
        "before": solution(judged.before()),
        "after": solution(judged.after()),
        "reason": judged.reason().map(reason),
        "reason_column": judged.reason().map(|reason| reason.column().number()),
        "better": judged.better().map(Column::number),
        "line": judged.line().iter().map(|column| column.number()).collect_vec(),
    })
}

fn solution(solution: Solution) -> Value {
    json!({
        "score": solution.score().map(Score::value),
        "outcome": solution.verdict().map(|verdict| verdict.to_string()),
        "bounds": [solution.lower_bound().value(), solution.upper_bound().value()],
    })
}

fn accuracy(accuracy: Accuracy) -> Value {
    let mut object = json!({ "share": accuracy.share() });
    for judgement in JUDGEMENTS {
        object[judgement.to_string()] = accuracy.count(judgement).into();
    }
    object
}

fn reason(reason: Reason) -> &'static str {
    match reason {
        Reason::MissedWin(_) => "missed_win",
        Reason::UnblockedThreat(_) => "unblocked_threat",
        Reason::PlayedUnderThreat(_) => "played_under_threat",
        Reason::AllowedDoubleThreat(_) => "allowed_double_threat",
        _ => "other",
    }
}
