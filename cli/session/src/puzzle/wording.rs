//! What is said about puzzles, the same in every front end.

use connect4_ai::Score;
use connect4_coach::puzzle::Puzzle;
use connect4_messages::{Message, list, message};
use connect4_rules::{Column, Game};
use itertools::chain;

use super::{Phase, Results, Trainer};

/// "Puzzle 3 of 10", or "Puzzle 3".
pub fn title(trainer: &Trainer) -> Message {
    let number = trainer.results().set;
    match trainer.count {
        Some(count) => message!("puzzle-title-of", number, count),
        None => message!("puzzle-title", number),
    }
}

/// "Red to play and win", or "Yellow to play and draw".
pub fn goal(puzzle: &Puzzle) -> Message {
    message!("puzzle-goal", side = puzzle.game().to_move(), wins = puzzle.score() > Score::DRAW)
}

/// "Rated 1200".
pub fn rating(puzzle: &Puzzle) -> Message {
    message!("player-rated", rating = puzzle.rating().to_string())
}

/// What is happening, without a full stop.
pub fn headline(trainer: &Trainer) -> Message {
    message!(match trainer.phase() {
        None if trainer.has_ended() => "puzzle-none-left",
        None => "puzzle-seeking",
        Some(Phase::ToMove) => "your-move",
        Some(Phase::Judging) => "puzzle-judging",
        Some(Phase::Refuted) => "puzzle-refuted",
        Some(Phase::Solved) => "puzzle-well-done",
    })
}

/// "Solved 3 of 4 puzzles, 2 with no hint or wrong try."
pub fn results(Results { set, solved, unaided }: Results) -> Message {
    message!("puzzle-results", set, solved, unaided)
}

/// What is asked: "Only one column wins, in 3 moves."
pub fn introduction(puzzle: &Puzzle) -> Vec<Message> {
    let task = match moves_to_win(puzzle.game(), puzzle.score()) {
        Some(moves) => message!("puzzle-find-win", moves),
        None => message!("puzzle-find-draw"),
    };
    chain([task], puzzle.played().map(|column| message!("puzzle-blunder", column))).collect()
}

/// "Play column 3."
pub fn hint(column: Column) -> Message {
    message!("puzzle-hint", column)
}

/// The `reply` to a right move, which has this `score` for the side to move in `game`.
pub(super) fn defence(game: &Game, reply: Column, score: Score) -> Message {
    let outlook = moves_to_win(game, score).map(|moves| message!("puzzle-can-win", moves));
    list::sentences(chain([message!("puzzle-defence", side = game.to_move(), reply)], outlook))
}

/// Refuses `column`, the last move of `game`, because of a `reply` with this `score`.
pub(super) fn wrong(game: &Game, column: Column, reply: Column, score: Score) -> Message {
    let side = game.to_move();
    match moves_to_win(game, score) {
        None => message!("puzzle-only-draws", column, side, reply),
        Some(moves) => message!("puzzle-loses", column, side, reply, moves),
    }
}

/// The last remark on a `puzzle` that is solved, with this name for its `theme`.
pub fn solved(puzzle: &Puzzle, theme: Message) -> Message {
    message!("puzzle-solved", wins = puzzle.score() > Score::DRAW, theme)
}

fn moves_to_win(game: &Game, score: Score) -> Option<usize> {
    score.moves_to_win(&game.position()?)
}
