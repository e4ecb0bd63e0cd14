//! A review, as the site shows it.

use std::ops::Neg;

use connect4_ai::{Judgement, Verdict};
use connect4_coach::{Accuracy, MoveReview, Unexplained};
use connect4_messages::{Message, message};
use connect4_rules::Color;
use connect4_session::{
    ColumnNumber, Controller, FROM_ZERO, Marks, Sides,
    review::{ExplainedReview, Walkthrough, estimate_for_red, may_decide, moves_to_win, wording},
    words::side,
};
use serde::Serialize;

use crate::board::BoardView;

/// The share of the progress bar, in percent, that judging takes. Explaining takes the rest.
const JUDGING_SHARE: usize = 70;
/// The height of the slowest win's bar, in percent. Any win has to stand out from a draw.
const LOWEST_BAR: i32 = 35;
/// In a game with estimates, theirs reach up to this height, and the slowest win's begins there.
const HIGHEST_ESTIMATE: i32 = 80;

/// The review of a game, as far as it has come. A move is named by its ply: its place in `moves`,
/// counted from 1.
#[derive(Debug, Serialize)]
#[serde(rename_all = "camelCase")]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct ReviewView {
    /// "7 moves. Red has won."
    game: Message,
    /// The board after the last move.
    end: BoardView,
    /// How far the work has come, until it ends.
    progress: Option<ProgressView>,
    /// What the time did not allow, once the work has ended.
    shortfall: Option<Message>,
    /// Where the game turned or why that is not said, once all moves are judged.
    turning_text: Option<Message>,
    turning_ply: Option<usize>,
    accuracy: Sides<AccuracyView>,
    moves: Vec<JudgedMoveView>,
    /// Those of the person against the computer, or else of both sides.
    lessons: Vec<LessonView>,
    /// The sentence that stands for the lessons if there are none.
    no_lessons: Option<Message>,
    /// The plies of the mistakes, without those that repeat another.
    mistakes: Vec<usize>,
    /// The plies to practise: the blunders and the lessons of those whose lessons are shown.
    practice: Vec<usize>,
    /// The line that the board shows, if the review is at a mistake.
    line: Option<WalkthroughView>,
}

/// How far the work on a review has come.
#[derive(Debug, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct ProgressView {
    /// "Judged 3 of 20 moves".
    text: Message,
    percent: usize,
}

/// How well one side played.
#[derive(Debug, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct AccuracyView {
    /// The accuracy in which blunders count most: "75%", "~75%" or "?".
    weighted: Message,
    best: usize,
    slower: usize,
    blunder: usize,
    unknown: usize,
}

/// One move of a reviewed game.
#[derive(Debug, Serialize)]
#[serde(rename_all = "camelCase")]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct JudgedMoveView {
    /// Its number, which counts the discs that were set up.
    number: usize,
    #[cfg_attr(test, ts(as = "connect4_session::typescript::Side"))]
    side: &'static str,
    column: ColumnNumber<FROM_ZERO>,
    /// `null` while the move waits for its turn to be judged.
    #[cfg_attr(test, ts(as = "Option<connect4_session::typescript::Judgement>"))]
    judgement: Option<String>,
    /// "Move 4, Yellow in column 5: blunder. Red wins in 2 moves."
    verdict: Message,
    /// "Red wins in 2 moves".
    outlook: Message,
    /// The graph's bar after the move, from 100 if red has won to -100 if yellow has. A nearer win is
    /// taller. It is 0 for a draw, and `null` unless the result is proved or estimated.
    bar: Option<i32>,
    /// Whether the bar is an estimate.
    estimated: bool,
    /// Whether the move is not judged, and the estimated chances swung at it.
    swing: bool,
    /// For a mistake: its reason, its cost, the better move and its repeats, the most telling first.
    explanation: Vec<Message>,
    better: Option<ColumnNumber<FROM_ZERO>>,
}

/// A mistake that is worth a look.
#[derive(Debug, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct LessonView {
    ply: usize,
    /// "Move 12, Red in column 3, turned a win into a draw."
    title: Message,
    reason: Message,
    board: BoardView,
}

/// A place in the line that shows why a move is a mistake.
#[derive(Debug, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct WalkthroughView {
    /// The number of its steps that have been taken.
    step: usize,
    length: usize,
    /// "Line, 3 of 12: Red 4.", and what that comes to.
    caption: Message,
}

impl ReviewView {
    pub fn new(controller: &Controller) -> Option<ReviewView> {
        let (review, session) = (controller.review()?, controller.session());
        let (game, learner) = (session.timeline.line(), session.players.you());
        let (moves, lessons) = (review.moves(), review.lessons(learner));
        let mistakes = review.first_mistakes();
        let practice = mistakes.iter().filter(|&index| {
            let is_own = learner.is_none_or(|side| side == moves[*index].color());
            is_own && may_decide(&moves[*index]) || lessons.contains(index)
        });
        let turn = review.turning_point().or(review.swings().next_back());
        let turn = turn.and_then(|turn| review.index_of(turn.number()));
        Some(ReviewView {
            game: wording::length(game),
            end: BoardView::new(game, &Marks::default()),
            progress: ProgressView::new(review),
            shortfall: shortfall(review),
            turning_text: (review.pending() == 0 || turn.is_some())
                .then(|| wording::turning_point(review)),
            turning_ply: turn.map(|index| index + 1),
            accuracy: Sides::from_fn(|color| review.accuracy(color).into()),
            moves: (0..moves.len()).map(|index| JudgedMoveView::new(review, index)).collect(),
            lessons: lessons.iter().filter_map(|&index| LessonView::new(review, index)).collect(),
            no_lessons: (lessons.is_empty() && review.is_finished())
                .then(|| wording::lessons_heading(review, learner)),
            mistakes: mistakes.iter().map(|index| index + 1).collect(),
            practice: practice.map(|index| index + 1).collect(),
            line: controller.walkthrough().map(|line| WalkthroughView {
                step: line.step(),
                length: line.steps(),
                caption: line.caption(),
            }),
        })
    }
}

impl ProgressView {
    fn new(review: &ExplainedReview) -> Option<ProgressView> {
        let moves = review.moves();
        if review.is_finished() {
            return None;
        }
        let estimated = moves.iter().filter(|judged| judged.estimate().is_some()).count();
        if review.pending() == moves.len() && estimated > 0 {
            let text = message!("site-moves-estimated", moves = estimated);
            return Some(ProgressView { text, percent: 0 });
        } else if review.pending() > 0 {
            let judged = moves.len() - review.pending();
            let text = message!("site-moves-judged", judged, moves = moves.len());
            return Some(ProgressView { text, percent: JUDGING_SHARE * judged / moves.len() });
        }
        let mistakes = (0..moves.len()).filter(|&index| moves[index].is_mistake());
        let all = mistakes.clone().count();
        let explained = mistakes.filter(|&index| review.comment(index).is_some()).count();
        Some(ProgressView {
            text: message!("site-mistakes-explained", explained, count = all),
            percent: JUDGING_SHARE + (100 - JUDGING_SHARE) * explained / all.max(1),
        })
    }
}

fn shortfall(review: &ExplainedReview) -> Option<Message> {
    let moves = review.moves();
    let unjudged = moves.iter().filter(|judged| judged.judgement() == Judgement::Unknown).count();
    let mistakes = (0..moves.len()).filter(|&index| moves[index].is_mistake());
    let comments = mistakes.filter_map(|index| review.comment(index));
    let unexplained = comments.filter(|one| one.reason == Err(Unexplained::OutOfLimits)).count();
    match (unjudged, unexplained) {
        _ if !review.is_finished() => None,
        (0, 0) => None,
        (0, count) => Some(message!("site-mistakes-unexplained", count)),
        (moves, _) if has_estimates(review) => Some(message!("site-moves-only-estimated", moves)),
        (moves, _) => Some(message!("site-moves-unjudged", moves)),
    }
}

impl From<Accuracy> for AccuracyView {
    fn from(accuracy: Accuracy) -> AccuracyView {
        AccuracyView {
            weighted: wording::weighted(accuracy),
            best: accuracy.count(Judgement::Best),
            slower: accuracy.count(Judgement::Slower),
            blunder: accuracy.count(Judgement::Blunder),
            unknown: accuracy.count(Judgement::Unknown),
        }
    }
}

impl JudgedMoveView {
    fn new(review: &ExplainedReview, index: usize) -> JudgedMoveView {
        let judged = &review.moves()[index];
        let is_unknown = judged.judgement() == Judgement::Unknown && judged.estimate().is_none();
        let waits = is_unknown && index < review.pending();
        let swing = judged.swing().filter(|_| review.is_worth_a_look(judged));
        let mut explanation = wording::explanation(review, index);
        if judged.is_mistake() && review.comment(index).is_some_and(|it| it.reason.is_err()) {
            // What the move cost says more than the lack of a reason.
            explanation.rotate_left(1);
        }
        explanation.extend(wording::repeats(review, index));
        let number = |chosen| ColumnNumber::of(judged.subject().size(), chosen);
        JudgedMoveView {
            number: judged.number(),
            side: side(judged.color()),
            column: number(judged.chosen()),
            judgement: (!waits).then(|| judged.judgement().to_string()),
            verdict: match waits {
                true => message!("site-not-judged-yet", name = wording::move_name(judged)),
                false => wording::headline(judged),
            },
            outlook: wording::outlook(judged),
            bar: bar(judged, if has_estimates(review) { HIGHEST_ESTIMATE } else { LOWEST_BAR }),
            estimated: estimate_for_red(judged).is_some(),
            swing: swing.is_some(),
            explanation,
            better: judged.better().or(swing.and_then(|it| Some(it.better()?.into()))).map(number),
        }
    }
}

fn has_estimates(review: &ExplainedReview) -> bool {
    review.moves().iter().any(|judged| estimate_for_red(judged).is_some())
}

/// `lowest` is the height of the slowest win.
fn bar(judged: &MoveReview, lowest: i32) -> Option<i32> {
    if let Some(estimate) = estimate_for_red(judged) {
        return Some((estimate.percent() as i32 - 50) * HIGHEST_ESTIMATE / 50);
    }
    let longest = judged.subject().size().area().div_ceil(2) as i32;
    let height = |side| {
        let moves = moves_to_win(judged, side)? as i32;
        Some(100 - (100 - lowest) * moves.min(longest) / longest)
    };
    let draw = (judged.after().verdict() == Some(Verdict::Draw)).then_some(0);
    height(Color::Red).or(height(Color::Yellow).map(i32::neg)).or(draw)
}

impl LessonView {
    fn new(review: &ExplainedReview, index: usize) -> Option<LessonView> {
        let line = Walkthrough::new(review, index)?;
        Some(LessonView {
            ply: index + 1,
            title: wording::lesson_title(&review.moves()[index]),
            reason: wording::reason(review, index),
            board: BoardView::new(&line.game, &line.marks),
        })
    }
}
