//! A game on the table, as the site shows it.

use connect4_ai::{Judgement, StrategyName};
use connect4_messages::{Message, message};
use connect4_rules::{Color, Game};
use connect4_session::{
    ClockAnswer, ColumnNumber, Controller, Exercise, FROM_ZERO, HintStage, Player, Players, Sides,
    Tally, Timeline, phrases,
    review::TryResult,
    words::{result, side},
};
use serde::Serialize;

use super::{analysis::AnalysisView, exercise::ExerciseView, review::ReviewView};
use crate::board::BoardView;

/// All that a screen shows of a game.
#[derive(Debug, Serialize)]
#[serde(rename_all = "camelCase")]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct TableView {
    /// The position on the board, or the line that the review is stepping through.
    board: BoardView,
    /// What is happening, such as "Your move".
    headline: Message,
    /// The rule in a sentence, for a newcomer.
    goal: Message,
    opening: Option<OpeningView>,
    players: Sides<PlayerView>,
    /// The colour whose player is to act, who may be placing discs for both sides.
    #[cfg_attr(test, ts(as = "connect4_session::typescript::Side"))]
    seat: &'static str,
    /// The colour of the person, if there is exactly one.
    #[cfg_attr(test, ts(as = "Option<connect4_session::typescript::Side>"))]
    you: Option<&'static str>,
    /// How the game ended, if the board shows its end.
    #[cfg_attr(test, ts(as = "Option<connect4_session::typescript::GameResult>"))]
    result: Option<&'static str>,
    /// Why it ended, if the board does not show that.
    ending: Option<Message>,
    clock: Option<ClockAnswer>,
    /// What the game has done to the user's rating.
    rating: Option<Message>,
    /// The moves that the user may play now.
    playable: Vec<ColumnNumber<FROM_ZERO>>,
    /// Whether the computer is choosing its move.
    thinking: bool,
    /// Whether the computer is to move but waits.
    paused: bool,
    can_hint: bool,
    can_undo: bool,
    can_redo: bool,
    /// It changes whenever another game takes the table.
    round: usize,
    tally: Tally,
    moves: MovesView,
    hint: Option<HintView>,
    /// Another try at a move, while the board waits for one or shows one.
    retry: Option<RetryView>,
    analysis: Option<AnalysisView>,
    review: Option<ReviewView>,
    exercise: Option<ExerciseView>,
}

/// The rule that a game opens under.
#[derive(Debug, Serialize)]
#[serde(rename_all = "camelCase")]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct OpeningView {
    /// `pie` or `swap`.
    rule: &'static str,
    /// What it asks of the user now, or that the players have just swapped.
    advice: Option<Message>,
    can_swap: bool,
    /// Whether discs are still to be placed, or a colour to be chosen.
    is_under_way: bool,
    is_swapped: bool,
}

/// Who plays one side.
#[derive(Debug, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct PlayerView {
    /// `human`, or a strategy such as `level:4`.
    id: String,
    level: Option<u8>,
    /// Whether it follows the user's rating.
    adaptive: bool,
    /// "You", "Level 4", or the colour of one of two people.
    name: Message,
}

/// The game's lines, and the place in them that the board shows.
#[derive(Debug, Serialize)]
#[serde(rename_all = "camelCase")]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct MovesView {
    /// The main line, and then the variations.
    lines: Vec<LineView>,
    /// The index of the line on the board.
    line: usize,
    /// The number of its moves that are on the board.
    ply: usize,
    /// The number of the first move, which counts the discs that were set up.
    first_number: usize,
    /// The side that plays each move of a line.
    #[cfg_attr(test, ts(as = "Vec<connect4_session::typescript::Side>"))]
    sides: Vec<&'static str>,
    /// "After move 3 of 5."
    place: Message,
}

/// The main line or a variation.
#[derive(Debug, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct LineView {
    /// "Main line" or "Variation 2".
    name: Message,
    /// All of its moves, from the start of the game.
    moves: Vec<ColumnNumber<FROM_ZERO>>,
    /// The index of the line that it parts from. The main line has none.
    parent: Option<usize>,
    /// The number of moves that it shares with that line.
    shared: usize,
}

/// A hint that was asked for.
#[derive(Debug, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct HintView {
    #[cfg_attr(test, ts(type = r#""waiting" | "idea" | "column""#))]
    stage: &'static str,
    text: Message,
    /// The column to play, at the last stage.
    column: Option<ColumnNumber<FROM_ZERO>>,
}

/// How another try at a move stands.
#[derive(Debug, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct RetryView {
    text: Message,
    /// Whether the board shows a try, as opposed to waiting for one.
    tried: bool,
    /// How the try has done, once it has been judged.
    #[cfg_attr(
        test,
        ts(type = r#"Judgement | "looks-good" | "looks-worse" | "beats-played" | null"#)
    )]
    judgement: Option<String>,
}

impl TableView {
    pub fn new(controller: &Controller, exercise: Option<&Exercise>) -> TableView {
        let session = controller.session();
        let (game, players) = (session.game(), &session.players);

        TableView {
            board: match controller.walkthrough() {
                Some(walkthrough) => BoardView::new(&walkthrough.game, &walkthrough.marks),
                None => BoardView::new(game, &controller.marks()),
            },
            headline: phrases::headline(controller),
            goal: phrases::goal(game),
            opening: session.timeline.opening().map(|rule| OpeningView {
                rule: rule.name(),
                advice: phrases::opening(controller),
                can_swap: controller.offers_swap(),
                is_under_way: session.opening_stage().is_some(),
                is_swapped: session.timeline.is_swapped(),
            }),
            seat: side(session.seat()),
            players: Sides::from_fn(|color| PlayerView::new(players, color)),
            you: players.you().map(side),
            result: session.outcome().map(result),
            ending: session.ending_notice(),
            clock: session.clock.map(|clock| clock.answer(controller.now)),
            rating: session.rating_notice(),
            playable: controller
                .playable()
                .map(|legal| ColumnNumber::of(game.size(), legal))
                .collect(),
            thinking: controller.is_thinking(),
            paused: controller.is_paused(),
            can_hint: controller.offers_hint(),
            can_undo: session.can_undo(),
            can_redo: !session.timeline.is_at_end(),
            round: session.round,
            tally: session.tally,
            moves: MovesView::new(&session.timeline),
            hint: HintView::new(controller),
            retry: RetryView::new(controller),
            analysis: AnalysisView::new(controller),
            review: ReviewView::new(controller),
            exercise: exercise.map(|exercise| ExerciseView::new(exercise, controller)),
        }
    }
}

impl PlayerView {
    fn new(players: &Players, color: Color) -> PlayerView {
        let player = players.get(color);
        let is_one_of_two_people = *player == Player::Human && players.you().is_none();
        let name =
            if is_one_of_two_people { message!("side", side = color) } else { players.name(color) };
        let level = match *player {
            Player::BuiltIn(StrategyName::Level(level)) => Some(level),
            _ => None,
        };
        let adaptive = matches!(player, Player::BuiltIn(StrategyName::Rated(_)));
        PlayerView { id: player.to_string(), level, adaptive, name }
    }
}

impl MovesView {
    fn new(timeline: &Timeline) -> MovesView {
        let line = |(index, line): (usize, &Game)| {
            let fork = timeline.fork(index);
            LineView {
                name: message!("line-name", line = index),
                moves: line.moves().iter().copied().map(ColumnNumber).collect(),
                parent: fork.map(|fork| fork.line),
                shared: fork.map_or(0, |fork| fork.ply),
            }
        };
        let first = timeline.shown().rewound(0).to_move();
        let longest = timeline.lines().iter().map(|line| line.moves().len()).max().unwrap_or(0);
        MovesView {
            lines: timeline.lines().iter().enumerate().map(line).collect(),
            line: timeline.line_index(),
            ply: timeline.ply(),
            first_number: timeline.first_number(),
            sides: [first, first.opponent()].map(side).into_iter().cycle().take(longest).collect(),
            place: phrases::place(timeline),
        }
    }
}

impl HintView {
    fn new(controller: &Controller) -> Option<HintView> {
        let (stage, text) = match controller.hint() {
            Some((hint, stage @ HintStage::Idea)) => ("idea", hint.text(stage)),
            Some((hint, stage @ HintStage::Column)) => ("column", hint.text(stage)),
            None if controller.wants_hint() => ("waiting", phrases::WAITING_FOR_HINT),
            None => return None,
        };
        let size = controller.session().game().size();
        Some(HintView {
            stage,
            text,
            column: controller.hinted_move().map(|it| ColumnNumber::of(size, it)),
        })
    }
}

impl RetryView {
    fn new(controller: &Controller) -> Option<RetryView> {
        Some(RetryView {
            text: phrases::retry(controller)?,
            tried: controller.shows_try(),
            judgement: controller.try_result().map(|result| match result {
                TryResult::Judged(judgement) => judgement.to_string(),
                TryResult::LooksGood => "looks-good".to_owned(),
                TryResult::LooksWorse => "looks-worse".to_owned(),
                TryResult::BeatsPlayed => "beats-played".to_owned(),
                TryResult::Unknown => Judgement::Unknown.to_string(),
            }),
        })
    }
}
