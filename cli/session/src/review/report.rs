//! The page that people read.

use connect4_ai::Judgement;
use connect4_messages::{Message, message};
use connect4_rules::Game;
use itertools::chain;

use super::{ExplainedReview, Walkthrough, graph, wording};
use crate::words::wrap;

const PAGE_WIDTH: usize = 80;

/// The lines of a page on `review`, which is of `game`: its lessons, a table of moves, a graph and
/// a summary. Each lesson gets the board that `draw` returns, if any.
pub fn report(
    game: &Game,
    review: &ExplainedReview,
    draw: impl Fn(&Walkthrough) -> Option<String>,
) -> Vec<String> {
    let mut lines = vec![format!("{game}: {}", wording::length(game))];
    if review.moves().is_empty() {
        return lines;
    }
    let summary = wording::summary(review).iter().map(Message::to_string).collect();
    for section in [lessons(review, draw), move_table(review), graph::lines(review), summary] {
        lines.push(String::new());
        lines.extend(section);
    }
    lines
}

fn lessons(review: &ExplainedReview, draw: impl Fn(&Walkthrough) -> Option<String>) -> Vec<String> {
    let lessons = review.lessons(None);
    let mut lines = vec![wording::lessons_heading(review, None).to_string()];
    let mut last_legend = None;
    for index in lessons {
        lines.extend(wrap(wording::lesson(review, index), PAGE_WIDTH, "- ", "  "));
        if let Some(walkthrough) = Walkthrough::new(review, index)
            && let Some(legend) = walkthrough.marks.legend()
            && let Some(board) = draw(&walkthrough)
        {
            lines.push(String::new());
            lines.extend(board.lines().map(|row| format!("    {row}")));
            let is_new = last_legend.replace(legend.clone()).as_ref() != Some(&legend);
            for text in chain(is_new.then_some(legend), [walkthrough.moves()]) {
                lines.extend(wrap(&text, PAGE_WIDTH, "  ", "  "));
            }
            lines.push(String::new());
        }
    }
    lines.pop_if(|line| line.is_empty());
    lines
}

fn move_table(review: &ExplainedReview) -> Vec<String> {
    const INDENT: &str = "        ";
    let mut lines = vec![message!("review-heading").to_string()];
    for (index, judged) in review.moves().iter().enumerate() {
        let (number, side, column) =
            (judged.number(), message!("side", side = judged.color()), judged.chosen());
        let (judgement, outlook) = (judged.judgement(), wording::outlook(judged));
        let flag = match judgement {
            Judgement::Blunder => " !",
            _ if judged.swing().is_some() => " ?",
            _ => "",
        };
        let judgement = format!("{}{flag}", wording::judgement(judgement));
        let row = format!("{number:>4}  {side:6}  {column:>6}  {judgement:9}  {outlook}");
        let notes = wording::folded_explanation(review, index);
        lines.push(row);
        lines.extend(notes.iter().flat_map(|text| wrap(text, PAGE_WIDTH, INDENT, INDENT)));
    }
    lines
}
