//! What a Monte Carlo search needs of the rules.

use connect4_rules::{Column, Move, PlayError, Position};
use connect4_variants::State;
use fastrand::Rng;

use crate::{Score, Verdict};

/// A position in which nobody has won.
pub trait Ground: Copy + Send + Sync {
    /// A playout takes about as long as so many nodes of the exact search.
    const PLAYOUT_COST: u64;

    /// Each legal move, and if it ends the game, its result for the side that makes it.
    fn moves(&self) -> impl Iterator<Item = (Move, Option<Verdict>)>;

    /// Plays a move that has no such result.
    fn play(&mut self, chosen: Move);

    /// How random play ends for the side to move.
    fn playout(self, rng: &mut Rng) -> Verdict;
}

impl Ground for Position {
    const PLAYOUT_COST: u64 = 4;

    #[inline]
    fn moves(&self) -> impl Iterator<Item = (Move, Option<Verdict>)> {
        let wins = self.mover_threats();
        let cells = self.playable_cells().iter();
        cells.map(move |cell| (cell.column().into(), wins.contains(cell).then_some(Verdict::Win)))
    }

    #[inline]
    fn play(&mut self, chosen: Move) {
        let column = chosen.dropped().expect("these rules have only drops");
        Position::play(self, column).expect("a winning move has a result");
    }

    #[inline]
    fn playout(mut self, rng: &mut Rng) -> Verdict {
        let (width, mut verdict) = (self.size().width() as u32, Verdict::Win);
        while !self.is_full() {
            match Position::play(&mut self, Column::new(rng.u32(..width) as usize)) {
                Ok(()) => verdict = -verdict,
                Err(PlayError::Wins(_)) => return verdict,
                // Drawing again is quicker than listing the columns that have room.
                Err(_) => {}
            }
        }
        Verdict::Draw
    }
}

impl Ground for State {
    const PLAYOUT_COST: u64 = 8;

    fn moves(&self) -> impl Iterator<Item = (Move, Option<Verdict>)> {
        State::moves(self)
            .map(|(chosen, result)| (chosen, result.map(|it| Score::new(it).verdict())))
    }

    fn play(&mut self, chosen: Move) {
        State::play(self, chosen);
    }

    fn playout(self, rng: &mut Rng) -> Verdict {
        Score::new(State::playout(self, |count| rng.u32(..count))).verdict()
    }
}
