//! What is said about puzzles, the same in every front end.

use connect4_ai::{Score, Verdict};
use connect4_coach::puzzle::Puzzle;
use connect4_rules::{Column, Game};
use itertools::Itertools;

use super::{Phase, Results, Trainer};
use crate::words::count;

pub(super) const TRY_AGAIN: &str = "Try another column.";

/// "Puzzle 3 of 10", or "Puzzle 3".
pub fn title(trainer: &Trainer) -> String {
    let total = trainer.count.map(|count| format!(" of {count}")).unwrap_or_default();
    format!("Puzzle {}{total}", trainer.results().set)
}

/// "Red to play and win", or "Yellow to play and draw".
pub fn goal(puzzle: &Puzzle) -> String {
    format!("{} to play and {}", puzzle.game().to_move(), puzzle.score().verdict())
}

/// What is happening, without a full stop.
pub fn headline(trainer: &Trainer) -> &'static str {
    match trainer.phase() {
        None if trainer.has_ended() => "There are no more puzzles",
        None => "Looking for a puzzle",
        Some(Phase::ToMove) => "Your move",
        Some(Phase::Judging) => "Checking your move",
        Some(Phase::Refuted) => "Not that one",
        Some(Phase::Solved) => "Well done!",
    }
}

/// "Solved 3 of 4 puzzles, 2 with no hint or wrong try."
pub fn results(Results { set, solved, unaided }: Results) -> String {
    let solved_of = format!("Solved {solved} of {}", count(set, "puzzle"));
    match solved {
        0 => format!("{solved_of}."),
        _ => format!("{solved_of}, {unaided} with no hint or wrong try."),
    }
}

/// What is asked: "Only one column wins, in 3 moves."
pub fn introduction(puzzle: &Puzzle) -> Vec<String> {
    let moves =
        puzzle.game().position().and_then(|position| puzzle.score().moves_to_win(&position));
    let task = match moves {
        Some(moves) => format!("Only one column wins, in {}.", count(moves, "move")),
        None => "Only one column saves the draw.".to_owned(),
    };
    let blunder =
        puzzle.played().map(|column| format!("In the game, column {column} was a blunder here."));
    [task].into_iter().chain(blunder).collect()
}

/// "Play column 3."
pub fn hint(column: Column) -> String {
    format!("Play column {column}.")
}

/// Accepts the last move of `game`.
pub(super) fn right(game: &Game) -> String {
    format!("Column {} is right.", last_column(game))
}

/// The `reply` to a right move, which has this `score` for the side to move in `game`.
pub(super) fn defence(game: &Game, reply: Column, score: Score) -> String {
    let outlook = match moves_to_win(game, score) {
        Some(moves) => format!(" You can win in {}.", count(moves, "move")),
        None => String::new(),
    };
    format!("{} answers in column {reply}.{outlook}", game.to_move())
}

/// Refuses the last move of `game`, because of a `reply` with this `score`.
pub(super) fn wrong(game: &Game, reply: Column, score: Score) -> String {
    let (tried, opponent) = (last_column(game), game.to_move());
    match moves_to_win(game, score) {
        None => format!("Column {tried} only draws: {opponent} holds with column {reply}."),
        Some(1) => format!("Column {tried} loses: {opponent} wins at once in column {reply}."),
        Some(moves) => {
            format!(
                "Column {tried} loses: {opponent} plays column {reply} and wins in {moves} moves."
            )
        }
    }
}

/// The `moves` of a refutation, from the wrong try on, unless the reply has ended the game.
pub(super) fn line(moves: &[Column]) -> Option<String> {
    (moves.len() > 2).then(|| format!("Best play: {}.", moves.iter().join(" ")))
}

pub(super) fn solved(puzzle: &Puzzle) -> String {
    let result = match puzzle.score().verdict() {
        Verdict::Win => "you have won",
        _ => "you have held the draw",
    };
    format!("Solved: {result}. The theme was {}.", puzzle.theme())
}

fn moves_to_win(game: &Game, score: Score) -> Option<usize> {
    score.moves_to_win(&game.position()?)
}

fn last_column(game: &Game) -> Column {
    *game.moves().last().expect("a move has been tried")
}
