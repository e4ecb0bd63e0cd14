//! The page that people read.

use std::io::{self, Write};

use connect4_ai::{Judgement, Review};
use connect4_rules::{Color, Game};

use super::{graph, wording};
use crate::words::{count, state};

pub fn write(out: &mut impl Write, game: &Game, review: &Review) -> io::Result<()> {
    writeln!(out, "{game}: {}. {}.", count(review.moves().len(), "move"), state(game))?;
    if review.moves().is_empty() {
        return Ok(());
    }

    writeln!(out, "\nMove  Side    Column  Judgement  After it")?;
    for judged in review.moves() {
        let (number, side, column) = (judged.number(), judged.color(), judged.column());
        let (judgement, outlook) = (judged.judgement(), wording::outlook(judged));
        let flag = if judgement == Judgement::Blunder { " !" } else { "" };
        let judgement = format!("{judgement}{flag}");
        writeln!(out, "{number:>4}  {side:6}  {column:>6}  {judgement:9}  {outlook}")?;
        for sentence in wording::explanation(judged) {
            writeln!(out, "        {sentence}")?;
        }
    }

    writeln!(out, "\n{}", graph::lines(review).join("\n"))?;
    writeln!(out, "\n{}", wording::turning_point(review))?;
    Color::ALL.into_iter().try_for_each(|side| writeln!(out, "{}", wording::accuracy(review, side)))
}
