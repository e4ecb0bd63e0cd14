//! Scores and chosen moves for programs. `docs/cli.md` describes the fields.

use connect4_ai::{Choice, Estimates, Score, Solution, Worth};
use connect4_rules::{Game, Rules};
use serde::Serialize;

use super::Scores;
use crate::{ColumnNumber, review::BoundsAnswer, words::side};

/// The fields with which every answer about a game begins.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
pub struct GameAnswer {
    /// The game, in its notation.
    pub position: String,
    /// The size of the board, such as `7x6`.
    pub size: String,
    /// `popout` or `cylinder`. It is left out under the standard rules.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[cfg_attr(feature = "typescript", ts(optional, as = "Option<crate::typescript::Rules>"))]
    pub rules: Option<&'static str>,
    /// `red` or `yellow`.
    #[cfg_attr(feature = "typescript", ts(as = "crate::typescript::Side"))]
    pub to_move: &'static str,
    /// Whether the game has ended.
    pub finished: bool,
}

impl GameAnswer {
    /// Describes `game`, which the answer calls `position`.
    pub fn new(position: String, game: &Game) -> GameAnswer {
        GameAnswer {
            position,
            size: game.size().to_string(),
            rules: game.rules().variant().map(Rules::name),
            to_move: side(game.to_move()),
            finished: game.is_over(),
        }
    }
}

/// What each column is worth to the side to move, with columns counted from `BASE`.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
pub struct EstimatesAnswer<const BASE: usize> {
    /// The game that was estimated.
    #[serde(flatten)]
    pub game: GameAnswer,
    /// The expected points of each column, from 0 to 1. A column that cannot be played has none.
    pub estimates: Vec<Option<f64>>,
    /// Whether each column's points are its proved outcome.
    pub proved: Vec<bool>,
    /// The best move and the play that is expected after it. It is not proved.
    pub line: Vec<ColumnNumber<BASE>>,
    /// The number of nodes that were searched.
    pub nodes: u64,
}

impl<const BASE: usize> EstimatesAnswer<BASE> {
    /// The answer that gives the `estimates` of `game`.
    pub fn new(game: GameAnswer, estimates: &Estimates) -> Self {
        let columns = estimates.columns();
        EstimatesAnswer {
            game,
            estimates: columns.clone().map(|worth| Some(decimal(worth?.points()))).collect(),
            proved: columns.map(|worth| matches!(worth, Some(Worth::Proved(_)))).collect(),
            line: estimates.best_line().iter().copied().map(ColumnNumber).collect(),
            nodes: estimates.nodes(),
        }
    }
}

/// `points` without the stray digits that a wider float would give them.
pub(crate) fn decimal(points: f32) -> f64 {
    (1e4 * f64::from(points)).round() / 1e4
}

/// The scores of a game for the side to move, with columns counted from `BASE`.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
pub struct ScoresAnswer<const BASE: usize> {
    /// The game that was scored.
    #[serde(flatten)]
    pub game: GameAnswer,
    /// What is proved about the position itself.
    #[serde(flatten)]
    pub solution: BoundsAnswer,
    /// If the columns were asked for, their [values](Scores::values) from the left. In PopOut the pops and the draw follow.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[cfg_attr(feature = "typescript", ts(optional))]
    pub scores: Option<Vec<Option<i16>>>,
    /// If the columns were asked for, those that are proved to reach `score`.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[cfg_attr(feature = "typescript", ts(optional))]
    pub best: Option<Vec<ColumnNumber<BASE>>>,
    /// If a column's score is not proved, the bounds of each column that can be played.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[cfg_attr(feature = "typescript", ts(optional))]
    pub column_bounds: Option<Vec<Option<[i8; 2]>>>,
    /// The number of nodes that were searched.
    pub nodes: u64,
}

impl<const BASE: usize> ScoresAnswer<BASE> {
    /// The answer that gives the `scores` of `game`.
    pub fn new(game: GameAnswer, scores: &Scores) -> Self {
        let bounds = |solution: Solution| BoundsAnswer::from(solution).bounds;
        let has_columns = scores.wanted.columns;
        ScoresAnswer {
            game,
            solution: scores.solution().into(),
            scores: has_columns.then(|| scores.values().collect()),
            best: has_columns
                .then(|| scores.best_moves().map(|it| ColumnNumber::of(scores.size, it)).collect()),
            column_bounds: (has_columns && !scores.are_exact())
                .then(|| scores.solutions().map(|column| column.map(bounds)).collect()),
            nodes: scores.nodes(),
        }
    }
}

/// The move that a strategy chose, with columns counted from `BASE`.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
pub struct ChoiceAnswer<const BASE: usize> {
    /// The game in which it chose.
    #[serde(flatten)]
    pub game: GameAnswer,
    /// The move, unless the game has ended.
    pub column: Option<ColumnNumber<BASE>>,
    /// In PopOut, the move as a person writes it: `4`, `p4` or `draw`.
    #[serde(rename = "move", skip_serializing_if = "Option::is_none")]
    #[cfg_attr(feature = "typescript", ts(optional))]
    pub notation: Option<String>,
    /// The exact score of the move, if it is proved.
    pub score: Option<i8>,
    /// The number of nodes that were searched.
    pub nodes: u64,
}

impl<const BASE: usize> ChoiceAnswer<BASE> {
    /// There is no `choice` in a game that has ended.
    pub fn new(position: String, game: &Game, choice: Option<&Choice>) -> Self {
        ChoiceAnswer {
            game: GameAnswer::new(position, game),
            column: choice.map(|choice| ColumnNumber::of(game.size(), choice.chosen())),
            notation: choice
                .filter(|_| game.rules() == Rules::PopOut)
                .map(|it| it.chosen().to_string()),
            score: choice.and_then(Choice::score).map(Score::value),
            nodes: choice.map_or(0, Choice::nodes),
        }
    }
}

#[cfg(test)]
mod tests {
    use connect4_ai::{Column, Limits, Size, Solver};

    use super::*;
    use crate::{FROM_ONE, FROM_ZERO, scores::Wanted};

    fn json<const BASE: usize>(moves: &str, wanted: Wanted) -> String {
        let game = Game::from_moves(Size::STANDARD, moves).unwrap();
        let scores = Scores::find(&game, wanted, &Solver::new(), &Limits::none());
        let answer = ScoresAnswer::<BASE>::new(GameAnswer::new(moves.to_owned(), &game), &scores);
        serde_json::to_string(&answer).unwrap()
    }

    #[test]
    fn the_keys_keep_their_order_and_the_front_end_picks_the_base() {
        let start = r#"{"position":"44533","size":"7x6","to_move":"yellow","finished":false,"#;
        let score = r#""score":2,"outcome":"win","bounds":[2,2],"#;
        assert_eq!(
            json::<FROM_ONE>("44533", Wanted::default()),
            format!(r#"{start}{score}"nodes":0}}"#)
        );
        let columns = Wanted { columns: true, weak: false };
        assert_eq!(
            json::<FROM_ZERO>("44533", columns),
            format!(r#"{start}{score}"scores":[-4,-2,2,2,-2,-2,-2],"best":[2,3],"nodes":0}}"#)
        );

        let game = Game::from_moves(Size::STANDARD, "44533").unwrap();
        let choice = ChoiceAnswer::<FROM_ONE>::new(
            "44533".into(),
            &game,
            Some(&Choice::new(Column::new(3))),
        );
        assert_eq!(
            serde_json::to_string(&choice).unwrap(),
            format!(r#"{start}"column":4,"score":null,"nodes":0}}"#)
        );
    }

    #[test]
    fn a_finished_game_has_its_final_score_and_no_column() {
        let answer = json::<FROM_ONE>("7172737", Wanted { columns: true, weak: true });
        let unplayable = ["-1000"; 7].join(",");
        let end = format!(r#""bounds":[-1,-1],"scores":[{unplayable}],"best":[],"nodes":0}}"#);
        assert!(answer.ends_with(&end), "{answer}");
    }
}
