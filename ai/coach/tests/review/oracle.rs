//! Plain minimax, and the simple reasons spelled out move by move. No bitboard tricks, no pruning.

use std::collections::HashMap;

use connect4_coach::Kind;
use connect4_rules::{Board, has_won};
use connect4_strategies::{Color, Column, Game, Outcome, Score};

#[derive(Default)]
pub struct Minimax(HashMap<(Board, Color), Score>);

impl Minimax {
    pub fn score(&mut self, game: &Game) -> Score {
        let key = (*game.board(), game.to_move());
        if let Some(score) = Score::of_finished(game).or_else(|| self.0.get(&key).copied()) {
            return score;
        }
        let score = game.legal_moves().map(|column| self.of_move(game, column)).max().unwrap();
        self.0.insert(key, score);
        score
    }

    pub fn of_move(&mut self, game: &Game, column: Column) -> Score {
        -self.score(&after(game, column))
    }
}

pub fn after(game: &Game, column: Column) -> Game {
    let mut next = game.clone();
    next.play(column).unwrap();
    next
}

pub fn wins(game: &Game, column: Column) -> bool {
    game.can_play(column) && after(game, column).outcome() == Some(Outcome::Win(game.to_move()))
}

fn can_win(game: &Game) -> bool {
    game.legal_moves().any(|column| wins(game, column))
}

/// Whether the waiting side would win in `column` if it could move now.
fn is_threatened(game: &Game, column: Column) -> bool {
    let (mut board, waiting) = (*game.board(), game.to_move().opponent());
    board.drop_disc(column, waiting).is_ok() && has_won(&board, waiting)
}

/// Whether the opponent wins at once whatever is played.
fn is_helpless(game: &Game) -> bool {
    !game.is_over() && game.legal_moves().all(|column| can_win(&after(game, column)))
}

fn loses_within_two(game: &Game, column: Column) -> bool {
    let next = after(game, column);
    can_win(&next) || next.legal_moves().any(|reply| is_helpless(&after(&next, reply)))
}

/// Every reason of the first kind that is true of playing `played`, and that some move avoids.
pub fn reasons(game: &Game, played: Column) -> Vec<(Kind, Column)> {
    let (columns, next) = (game.legal_moves(), after(game, played));
    if can_win(game) {
        let missed = columns.filter(|&column| wins(game, column) && !wins(game, played));
        return missed.map(|column| (Kind::MissedWin, column)).collect();
    }
    if is_helpless(game) {
        return Vec::new();
    }
    let mut threats = columns.clone().filter(|&column| is_threatened(game, column));
    if let Some(column) = threats.find(|&column| column != played) {
        return vec![(Kind::UnblockedThreat, column)];
    }
    if wins(&next, played) {
        return vec![(Kind::PlayedUnderThreat, played)];
    }
    let avoidable = columns.clone().any(|column| !loses_within_two(game, column));
    let forks = next.legal_moves().filter(|&reply| {
        let forked = after(&next, reply);
        is_helpless(&forked) && forked.legal_moves().any(|column| is_threatened(&forked, column))
    });
    forks.filter(|_| avoidable).map(|reply| (Kind::AllowedDoubleThreat, reply)).collect()
}
