//! A review for programs. `docs/learn.md` describes the fields.

use connect4_ai::{Judgement, Score, Solution};
use connect4_coach::{Accuracy, MoveReview};
use connect4_rules::{Game, Move, Rules};
use serde::Serialize;

use super::{ExplainedReview, wording};
use crate::{
    ColumnNumber, Comment, MarkAnswer, Sides,
    scores::decimal,
    words::{result, side},
};

/// The review of one game, with columns counted from `BASE`.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
pub struct ReviewAnswer<const BASE: usize> {
    /// The game, in its notation.
    pub position: String,
    /// The size of the board, such as `7x6`.
    pub size: String,
    /// `popout` or `cylinder`. It is left out under the standard rules.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[cfg_attr(feature = "typescript", ts(optional, as = "Option<crate::typescript::Rules>"))]
    pub rules: Option<&'static str>,
    /// The side whose turn it is after the last move, which tells who began.
    #[cfg_attr(feature = "typescript", ts(as = "crate::typescript::Side"))]
    pub to_move: &'static str,
    /// `red`, `yellow` or `draw`, once the game has ended.
    #[cfg_attr(feature = "typescript", ts(as = "Option<crate::typescript::GameResult>"))]
    pub result: Option<&'static str>,
    /// The number of the last blunder, if that is known.
    pub turning_point: Option<usize>,
    /// The numbers of the moves that are not judged, and at which the estimated chances swung.
    pub swings: Vec<usize>,
    /// How well each side played.
    pub accuracy: Sides<AccuracyAnswer>,
    /// The moves, in the order of the game.
    pub moves: Vec<MoveAnswer<BASE>>,
    /// Up to three mistakes, the most important first.
    pub lessons: Vec<LessonAnswer>,
}

/// A mistake that is worth a look.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
pub struct LessonAnswer {
    /// The number of the move.
    pub number: usize,
    /// The numbers of the later moves that repeat it.
    pub repeated_at: Vec<usize>,
    /// The lesson in words.
    pub text: String,
}

/// How well one side played.
#[derive(Clone, Copy, Debug, PartialEq, Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
pub struct AccuracyAnswer {
    /// The share of best moves among those proved to be best or not best, from 0 to 1.
    pub share: Option<f64>,
    /// The number of best moves.
    pub best: usize,
    /// The number of moves that win later or lose sooner than the best.
    pub slower: usize,
    /// The number of moves that changed the outcome.
    pub blunder: usize,
    /// The number of moves that could not be judged.
    pub unknown: usize,
    /// An accuracy from 0 to 1 in which a blunder costs ten times what a slower move does.
    pub weighted: Option<f64>,
    /// The same with the unknown moves counted by their estimates, if there are any.
    pub estimated: Option<f64>,
}

/// The chances of the side that moves, from 0 to 1. None of it is proved.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
pub struct MoveEstimateAnswer<const BASE: usize> {
    /// Its expected points with the best move.
    pub before: f64,
    /// Its expected points after the move that it played.
    pub after: f64,
    /// A column that looks clearly better.
    pub better: Option<ColumnNumber<BASE>>,
}

/// The review of one move.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
pub struct MoveAnswer<const BASE: usize> {
    /// The number of the move, counted from 1 over both sides.
    pub number: usize,
    /// `red` or `yellow`.
    #[cfg_attr(feature = "typescript", ts(as = "crate::typescript::Side"))]
    pub side: &'static str,
    /// The column played.
    pub column: ColumnNumber<BASE>,
    /// In PopOut, the move as a person writes it: `4`, `p4` or `draw`.
    #[serde(rename = "move", skip_serializing_if = "Option::is_none")]
    #[cfg_attr(feature = "typescript", ts(optional))]
    pub notation: Option<String>,
    /// `best`, `slower`, `blunder` or `unknown`.
    #[cfg_attr(feature = "typescript", ts(as = "crate::typescript::Judgement"))]
    pub judgement: String,
    /// The mover's score before the move.
    pub before: BoundsAnswer,
    /// The mover's score after the move.
    pub after: BoundsAnswer,
    /// What the network makes of the move, unless both outcomes are proved.
    pub estimate: Option<MoveEstimateAnswer<BASE>>,
    /// Why it is a mistake, such as `missed_win`.
    pub reason: Option<&'static str>,
    /// The column that the reason speaks of.
    pub reason_column: Option<ColumnNumber<BASE>>,
    /// A column that is proved to be better.
    pub better: Option<ColumnNumber<BASE>>,
    /// The line that punishes a mistake, with the opponent's move first.
    pub line: Vec<ColumnNumber<BASE>>,
    /// For a mistake, the reason in words, or a sentence that says that there is none.
    pub explanation: Option<String>,
    /// What the reason points at, on the board as it was before the move.
    pub marks: Vec<MarkAnswer<BASE>>,
    /// The line that shows the reason. It starts with this move or with the better one.
    pub reason_line: Vec<ColumnNumber<BASE>>,
    /// The number of the earlier move whose mistake this one repeats.
    pub repeats: Option<usize>,
}

/// What is proved about a score.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
pub struct BoundsAnswer {
    /// The exact score, if it is proved.
    pub score: Option<i8>,
    /// `win`, `draw` or `loss`, if that is proved.
    #[cfg_attr(feature = "typescript", ts(as = "Option<crate::typescript::Verdict>"))]
    pub outcome: Option<String>,
    /// The lowest and the highest that the score can be.
    pub bounds: [i8; 2],
}

impl<const BASE: usize> ReviewAnswer<BASE> {
    /// The answer for `review`, which is of `game`.
    pub fn new(game: &Game, review: &ExplainedReview) -> Self {
        let number = |index: usize| review.moves()[index].number();
        let lesson = |index| LessonAnswer {
            number: number(index),
            repeated_at: review.repeats(index).map(number).collect(),
            text: wording::lesson(review, index).to_string(),
        };
        ReviewAnswer {
            position: game.short_notation(),
            size: game.size().to_string(),
            rules: game.rules().variant().map(Rules::name),
            to_move: side(game.to_move()),
            result: game.outcome().map(result),
            turning_point: review.turning_point().map(MoveReview::number),
            swings: review.swings().map(MoveReview::number).collect(),
            accuracy: Sides::from_fn(|color| review.accuracy(color).into()),
            moves: (0..review.moves().len()).map(|index| MoveAnswer::new(review, index)).collect(),
            lessons: review.lessons(None).into_iter().map(lesson).collect(),
        }
    }
}

impl From<Accuracy> for AccuracyAnswer {
    fn from(accuracy: Accuracy) -> Self {
        AccuracyAnswer {
            share: accuracy.share(),
            best: accuracy.count(Judgement::Best),
            slower: accuracy.count(Judgement::Slower),
            blunder: accuracy.count(Judgement::Blunder),
            unknown: accuracy.count(Judgement::Unknown),
            weighted: accuracy.weighted(),
            estimated: accuracy.estimated(),
        }
    }
}

impl<const BASE: usize> MoveAnswer<BASE> {
    fn new(review: &ExplainedReview, index: usize) -> Self {
        let (judged, comment) = (&review.moves()[index], review.comment(index));
        let reason = comment.and_then(|comment| comment.reason.as_ref().ok());
        let numbers = |line: &[_]| line.iter().copied().map(ColumnNumber).collect();
        let number = |chosen: Move| ColumnNumber::of(judged.subject().size(), chosen);
        let is_open = judged.before().verdict().and(judged.after().verdict()).is_none();
        let estimate = judged.estimate().filter(|_| is_open).map(|it| MoveEstimateAnswer {
            before: decimal(it.before().points()),
            after: decimal(it.after().points()),
            better: it.better().map(ColumnNumber),
        });
        MoveAnswer {
            estimate,
            number: judged.number(),
            side: side(judged.color()),
            column: number(judged.chosen()),
            notation: (judged.subject().rules() == Rules::PopOut)
                .then(|| judged.chosen().to_string()),
            judgement: judged.judgement().to_string(),
            before: judged.before().into(),
            after: judged.after().into(),
            reason: reason.map(|reason| reason.kind().name()),
            reason_column: reason.map(|reason| ColumnNumber(reason.column())),
            better: judged.better().map(number),
            line: judged.line().iter().copied().map(number).collect(),
            explanation: judged
                .plain_reason()
                .or(comment.map(Comment::text))
                .map(|it| it.to_string()),
            marks: comment.map(|comment| comment.marks().answers()).unwrap_or_default(),
            reason_line: comment.map(|comment| numbers(&comment.line)).unwrap_or_default(),
            repeats: review.first_of_run(index).map(|first| review.moves()[first].number()),
        }
    }
}

impl From<Solution> for BoundsAnswer {
    fn from(solution: Solution) -> Self {
        BoundsAnswer {
            score: solution.score().map(Score::value),
            outcome: solution.verdict().map(|verdict| verdict.to_string()),
            bounds: [solution.lower_bound().value(), solution.upper_bound().value()],
        }
    }
}
