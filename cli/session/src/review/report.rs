//! The page that people read.

use connect4_ai::{Judgement, Review};
use connect4_rules::Game;

use super::{graph, wording};
use crate::words::{count, state};

/// The lines of a page on `review`, which is of `game`: a table of moves, a graph and a summary.
pub fn report(game: &Game, review: &Review) -> Vec<String> {
    let length = count(review.moves().len(), "move");
    let mut lines = vec![format!("{game}: {length}. {}.", state(game))];
    if review.moves().is_empty() {
        return lines;
    }
    for section in [move_table(review), graph::lines(review), wording::summary(review)] {
        lines.push(String::new());
        lines.extend(section);
    }
    lines
}

fn move_table(review: &Review) -> Vec<String> {
    let mut lines = vec!["Move  Side    Column  Judgement  After it".to_owned()];
    for judged in review.moves() {
        let (number, side, column) = (judged.number(), judged.color(), judged.column());
        let (judgement, outlook) = (judged.judgement(), wording::outlook(judged));
        let flag = if judgement == Judgement::Blunder { " !" } else { "" };
        let judgement = format!("{judgement}{flag}");
        lines.push(format!("{number:>4}  {side:6}  {column:>6}  {judgement:9}  {outlook}"));
        lines.extend(wording::explanation(judged).iter().map(|text| format!("        {text}")));
    }
    lines
}
