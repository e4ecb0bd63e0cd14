//! One game of a match.

use std::time::Instant;

use connect4_strategies::{Game, Limits, Move, Strategy, StrategyError};

use super::stopwatch::{Timed, Timing};
use crate::{Forfeit, Pairing, RefereedGame};

/// One game, with the thinking times of A and B.
#[derive(Debug)]
pub struct Played {
    /// Its place in the match, and its opening.
    pub pairing: Pairing,
    /// The game, and how it ended.
    pub game: RefereedGame,
    pub(super) timings: [Timing; 2],
}

impl Played {
    /// Plays `pairing`, with `limits` for each move.
    pub fn new(
        pairing: Pairing,
        a: &mut dyn Strategy,
        b: &mut dyn Strategy,
        limits: &Limits,
    ) -> Played {
        let (mut a, mut b) = (Timed::new(a), Timed::new(b));
        let game = pairing.play(&mut a, &mut b, limits);
        Played { pairing, game, timings: [a.timing, b.timing] }
    }

    /// Plays `pairings` side by side, for a player that is quicker at many moves at once.
    ///
    /// `choose` gets 0 for A or 1 for B, and each game in which that side is to move, with its index
    /// in `pairings`. It returns a move or a forfeit for each. They share its time evenly.
    ///
    /// # Errors
    /// The first error of `choose`.
    pub fn together<E>(
        pairings: Vec<Pairing>,
        mut choose: impl FnMut(usize, &[(usize, &Game)]) -> Result<Vec<Result<Move, StrategyError>>, E>,
    ) -> Result<Vec<Played>, E> {
        let mut games: Vec<_> = pairings.iter().map(|it| it.opening.clone()).collect();
        let mut endings: Vec<_> = games.iter().map(|game| game.outcome().map(Ok)).collect();
        let mut timings = vec![[Timing::default(); 2]; games.len()];
        while endings.iter().any(Option::is_none) {
            for side in [0, 1] {
                let is_due = |&(index, game): &(usize, &Game)| {
                    let is_a = game.to_move() == pairings[index].color_of_a();
                    endings[index].is_none() && is_a == (side == 0)
                };
                let due: Vec<_> = games.iter().enumerate().filter(is_due).collect();
                if due.is_empty() {
                    continue;
                }
                let start = Instant::now();
                let mut moves = choose(side, &due)?.into_iter();
                let timing = Timing::of_move(start.elapsed() / due.len() as u32);
                for index in Vec::from_iter(due.into_iter().map(|(index, _)| index)) {
                    let game = &mut games[index];
                    let chosen =
                        moves.next().unwrap_or_else(|| Err(StrategyError::other("no move")));
                    let played = chosen.map_err(Forfeit::from);
                    endings[index] =
                        match played.and_then(|it| game.make(it).map_err(Forfeit::IllegalMove)) {
                            Ok(_) => game.outcome().map(Ok),
                            Err(forfeit) => Some(Err((game.to_move(), forfeit))),
                        };
                    timings[index][side].add(timing);
                }
            }
        }
        let games = games.into_iter().zip(endings.into_iter().flatten());
        let games = games.map(|(game, ending)| RefereedGame::new(game, ending));
        let all = pairings.into_iter().zip(games).zip(timings);
        Ok(all.map(|((pairing, game), timings)| Played { pairing, game, timings }).collect())
    }
}
