//! Longer answers, as lines of text that read well aloud.

use connect4_ai::Analysis;
use connect4_rules::{Cell, Color, Column, Game};
use itertools::Itertools;

use crate::{
    Forecast, MAIN_LINE, Refusal, Session, Tally, Timeline, phrases,
    review::{ExplainedReview, wording},
    words,
};

/// How the game on the board ended, and the tally. It is empty while the game goes on.
pub fn result(session: &Session) -> Vec<String> {
    let Some(outcome) = session.outcome() else { return Vec::new() };
    let Tally { red, yellow, draws, .. } = session.tally();
    let mut lines = Vec::from_iter(session.forfeit_notice());
    lines.push(format!("{}.", words::ending(outcome)));
    lines.push(format!("Tally: Red {red}, Yellow {yellow}, drawn {draws}."));
    lines
}

/// The discs of each column.
pub fn discs(game: &Game) -> Vec<String> {
    let describe = |column: Column| {
        let discs = game.size().rows().map_while(|row| game.board().get(Cell::new(column, row)));
        match discs.map(words::side).join(", ").as_str() {
            "" => format!("Column {column} is empty."),
            discs => format!("Column {column}, from the bottom: {discs}."),
        }
    };
    game.size().columns().map(describe).collect()
}

/// What each column leads to: "Column 3: win in 2 moves (best)."
pub fn analysis(analysis: &Analysis) -> Vec<String> {
    let describe = |column: Column| {
        let Some(forecast) = Forecast::of(analysis, column) else {
            return format!("Column {column}: not solved.");
        };
        let moves =
            forecast.moves_to_win.map(|moves| format!(" in {}", words::count(moves, "move")));
        let best = if forecast.is_best { " (best)" } else { "" };
        format!("Column {column}: {}{}{best}.", forecast.verdict, moves.unwrap_or_default())
    };
    analysis.position().legal_moves().map(describe).collect()
}

/// The lessons for the `learner` or for both sides, and each move judged in a sentence, without the
/// table and the graph of [`crate::review::report`].
pub fn review(review: &ExplainedReview, learner: Option<Color>) -> Vec<String> {
    if review.moves().is_empty() {
        return vec![Refusal::NothingToReview.to_string()];
    }
    let mut lines = vec![wording::lessons_heading(review, learner)];
    let lessons = review.lessons(learner).into_iter();
    lines.extend(lessons.map(|index| format!("- {}", wording::lesson(review, index))));
    for (index, judged) in review.moves().iter().enumerate() {
        lines.push(wording::headline(judged));
        lines.extend(
            wording::folded_explanation(review, index).iter().map(|text| format!("  {text}")),
        );
    }
    lines.extend(wording::summary(review));
    lines
}

/// Where the line `index` begins: "Main line", or "Variation 2, from move 6 of the main line".
pub fn line_origin(timeline: &Timeline, index: usize) -> String {
    let name = phrases::line_name(index);
    let Some(fork) = timeline.fork(index) else { return name };
    let parent = phrases::line_in_sentence(fork.line);
    format!("{name}, from move {} of {parent}", fork.ply + 1)
}

/// The moves of the line `index` from where it begins, with spaces between them.
pub fn line_moves(timeline: &Timeline, index: usize) -> String {
    let shared = timeline.fork(index).map_or(0, |fork| fork.ply);
    match &timeline.lines()[index].moves()[shared..] {
        [] => "no moves".to_owned(),
        moves => moves.iter().join(" "),
    }
}

/// The main line and each variation: where it begins, its moves, and how it stands at its end.
pub fn variations(timeline: &Timeline) -> Vec<String> {
    let describe = |(index, line): (usize, &Game)| {
        let (origin, moves) = (line_origin(timeline, index), line_moves(timeline, index));
        let mark = if index == timeline.line_index() { " This line is on the board." } else { "" };
        format!("{origin}: {moves}. {}.{mark}", words::state(line))
    };
    timeline.lines().iter().enumerate().map(describe).collect()
}

/// Every game of a session, in the notation. The last line is the position on the board, alone.
pub fn all_games(session: &Session) -> Vec<String> {
    let named = |(index, line): (usize, &Game)| format!("{}: {line}", phrases::line_name(index));
    let mut lines = Vec::new();
    for (number, timeline) in (1..).zip(session.earlier_games()) {
        lines.push(format!("Game {number}: {}", timeline.lines()[MAIN_LINE]));
        lines.extend(timeline.lines().iter().enumerate().skip(1).map(named));
    }
    let timeline = session.timeline();
    if timeline.has_variations() {
        lines.extend(timeline.lines().iter().enumerate().map(named));
    }
    if !timeline.is_at_end() {
        lines.push(format!("With the moves taken back: {}", timeline.line()));
    }
    lines.push(session.game().to_string());
    lines
}
