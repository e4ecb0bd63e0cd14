//! Longer answers, as lines that read well aloud.

use connect4_messages::{Message, list, message};
use connect4_rules::{Cell, Color, Column, Game, Move};
use itertools::{Itertools, chain};

use crate::{
    Forecast, MAIN_LINE, Refusal, Session, Tally, Timeline,
    review::{ExplainedReview, wording},
    scores::{self, Findings},
    words,
};

/// How the game on the board ended, and the tally. It is empty while the game goes on.
pub fn result(session: &Session) -> Vec<Message> {
    let Some(outcome) = session.outcome() else { return Vec::new() };
    let Tally { red, yellow, draws, .. } = session.tally;
    let ending = words::full_stop(words::ending(outcome));
    let tally = message!("tally", red, yellow, draws);
    chain!(session.ending_notice(), [ending, tally], session.rating_notice()).collect()
}

/// The discs of each column.
pub fn discs(game: &Game) -> Vec<Message> {
    let describe = |column: Column| {
        let sides = game.size().rows().map_while(|row| game.board().get(Cell::new(column, row)));
        let discs = list::commas(sides.map(|side| message!("disc", side)));
        message!("column-discs", column, count = game.board().column_height(column), discs)
    };
    game.size().columns().map(describe).collect()
}

/// What each column leads to for `side`: "Column 3: win in 2 moves (best)."
pub fn analysis(findings: &Findings, side: Color) -> Vec<Message> {
    let analysis = &findings.analysis;
    let describe = |played: Move| {
        let chosen = words::move_title(played);
        let Some(forecast) = Forecast::of(analysis, played) else {
            let estimate = |column| {
                Some(scores::wording::column_estimate(column, findings.estimate(column)?, side))
            };
            return played
                .dropped()
                .and_then(estimate)
                .unwrap_or(message!("analysis-not-solved", chosen));
        };
        let (verdict, best) = (forecast.verdict.to_string(), forecast.is_best);
        match forecast.moves_to_win {
            Some(moves) => message!("analysis-verdict-in", chosen, verdict, moves, best),
            None => message!("analysis-verdict", chosen, verdict, best),
        }
    };
    let line = scores::wording::expected_line(findings.expected_line());
    analysis.moves().map(|(chosen, _)| describe(chosen)).chain(line).collect()
}

/// The lessons for the `learner` or for both sides, and each move judged in a sentence, without the
/// table and the graph of [`crate::review::report`].
pub fn review(review: &ExplainedReview, learner: Option<Color>) -> Vec<String> {
    if review.moves().is_empty() {
        return vec![Refusal::NothingToReview.to_string()];
    }
    let mut lines = vec![wording::lessons_heading(review, learner).to_string()];
    let lessons = review.lessons(learner).into_iter();
    lines.extend(lessons.map(|index| format!("- {}", wording::lesson(review, index))));
    for (index, judged) in review.moves().iter().enumerate() {
        lines.push(wording::headline(judged).to_string());
        lines.extend(
            wording::folded_explanation(review, index).iter().map(|text| format!("  {text}")),
        );
    }
    lines.extend(wording::summary(review).iter().map(Message::to_string));
    lines
}

/// Where a `line` begins: "Main line", or "Variation 2, from move 6 of the main line".
pub fn line_origin(timeline: &Timeline, line: usize) -> Message {
    let Some(fork) = timeline.fork(line) else { return message!("line-name", line) };
    message!("variation-origin", line, number = fork.ply + 1, parent = fork.line)
}

/// The moves of a `line` from where it begins, with spaces between them.
pub fn line_moves(timeline: &Timeline, line: usize) -> Message {
    let shared = timeline.fork(line).map_or(0, |fork| fork.ply);
    match timeline.moves(line).skip(shared).join(" ") {
        moves if moves.is_empty() => message!("variation-no-moves"),
        moves => Message::verbatim(moves),
    }
}

/// The main line and each variation: where it begins, its moves, and how it stands at its end.
pub fn variations(timeline: &Timeline) -> Vec<Message> {
    let describe = |(index, line): (usize, &Game)| {
        let (origin, played) = (line_origin(timeline, index), line_moves(timeline, index));
        let summary = message!("variation-summary", origin, played, state = words::state(line));
        let mark = (index == timeline.line_index()).then_some(message!("variation-on-board"));
        list::sentences(chain([summary], mark))
    };
    timeline.lines().iter().enumerate().map(describe).collect()
}

/// Every game of a session, in the notation. The last line is the position on the board, alone.
pub fn all_games(session: &Session) -> Vec<String> {
    let named =
        |(line, game): (usize, &Game)| message!("listed-line", line, game = game.to_string());
    let mut lines = Vec::new();
    for (number, timeline) in (1..).zip(&session.earlier_games) {
        lines.push(message!("listed-game", number, game = timeline.lines()[MAIN_LINE].to_string()));
        lines.extend(timeline.lines().iter().enumerate().skip(1).map(named));
    }
    let timeline = &session.timeline;
    if timeline.has_variations() {
        lines.extend(timeline.lines().iter().enumerate().map(named));
    }
    if !timeline.is_at_end() {
        lines.push(message!("listed-with-takebacks", game = timeline.line().to_string()));
    }
    lines.iter().map(Message::to_string).chain([session.game().to_string()]).collect()
}
