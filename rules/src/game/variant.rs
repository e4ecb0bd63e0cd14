//! A game under other rules than the standard ones.

use connect4_board::{Board, Cell, Color, Column, Row, Size};

use super::{Game, GameSetupError, MoveError, Outcome};
use crate::{Move, ParseMovesError, Rules};

/// What a game of a variant knows beyond its board and its columns.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
pub(super) struct Variant {
    pub rules: Rules,
    /// The moves that led to where the game was set up. If they are not known, one for each disc.
    pub plies_before: usize,
    /// In PopOut, the [key] of the board before each move that is known, the latest last.
    earlier: Vec<u128>,
}

/// Red's discs plus all discs, which no other board of the size has.
fn key(board: &Board) -> u128 {
    board.discs(Color::Red).bits() + board.occupied().bits()
}

impl Game {
    /// A game under `rules` on the empty board, which red starts.
    pub fn empty(rules: Rules, size: Size) -> Game {
        let variant = |rules| Variant { rules, plies_before: 0, earlier: Vec::new() }.into();
        Game { variant: rules.variant().map(variant), ..Game::new(size) }
    }

    /// The same start and the same moves, under other `rules`.
    ///
    /// # Errors
    /// If the start or a move is not legal under them.
    pub fn under(self, rules: Rules) -> Result<Game, ParseMovesError> {
        if rules == self.rules() {
            return Ok(self);
        }
        let start = self.rewound(0);
        let mut game = Game::from_board_under(rules, start.board, start.to_move)?;
        self.history().try_for_each(|chosen| game.make_numbered(chosen).map(drop))?;
        Ok(game)
    }

    /// As [`from_board`](Game::from_board), under any `rules`.
    ///
    /// # Errors
    /// If no game under them could stand so. In PopOut any board can.
    pub fn from_board_under(
        rules: Rules,
        board: Board,
        to_move: Color,
    ) -> Result<Game, GameSetupError> {
        if rules != Rules::PopOut {
            let standard = Game::from_board(board, to_move)?;
            if rules == Rules::Standard {
                return Ok(standard);
            } else if rules.has_won(&board, to_move) {
                return Err(GameSetupError::PlayedOn(to_move, board.size()));
            }
        }
        let variant = Variant { rules, plies_before: board.disc_count(), earlier: Vec::new() };
        let mut game = Game {
            board,
            to_move,
            moves: Vec::new(),
            outcome: None,
            variant: Some(variant.into()),
        };
        game.outcome = game.variant_outcome();
        Ok(game)
    }

    /// The game as it stands, with no moves to take back. Unlike one that is
    /// [set up](Game::from_board_under) anew, it knows which positions have occurred.
    #[must_use]
    pub fn without_moves(&self) -> Game {
        let variant = self.variant.as_ref().map(|variant| {
            let earlier = variant.earlier.clone();
            Box::new(Variant { rules: variant.rules, plies_before: self.ply(), earlier })
        });
        Game { moves: Vec::new(), variant, ..*self }
    }

    /// The positions that have occurred twice before this one, so that to reach one again is a draw. Each is
    /// the side to move, and the sum of the [bits](crate::Cells::bits) of red's discs and of all discs.
    pub fn repeated_positions(&self) -> Vec<(Color, u128)> {
        let earlier = self.variant.iter().flat_map(|variant| variant.earlier.iter().rev().copied());
        let sides = [self.to_move.opponent(), self.to_move].into_iter().cycle();
        let mut all = Vec::from_iter(sides.zip(earlier));
        all.sort_unstable_by_key(|&(side, key)| (key, side as u8));
        all.chunk_by(PartialEq::eq).filter(|run| run.len() > 1).map(|run| run[0]).collect()
    }

    /// [`make`](Game::make) in a game that goes on, unless it is a drop under the standard rules.
    pub(super) fn make_in_variant(&mut self, chosen: Move) -> Result<Option<Cell>, MoveError> {
        let before = key(&self.board);
        let cell = match chosen {
            Move::Drop(column) => Some(self.board.drop_disc(column, self.to_move)?),
            _ if !self.allows(chosen) => return Err(self.refusal(chosen)),
            Move::Pop(column) => {
                self.board.pop_disc(column).map(|_| Cell::new(column, Row::new(0)))
            }
            Move::Draw => None,
        };
        let variant = self.variant.as_mut().expect("the caller has checked");
        variant.earlier.extend((variant.rules == Rules::PopOut).then_some(before));
        self.moves.push(Column::new(chosen.index(self.board.size())));
        self.to_move = self.to_move.opponent();
        self.outcome =
            if chosen == Move::Draw { Some(Outcome::Draw) } else { self.variant_outcome() };
        Ok(cell)
    }

    /// Why a pop or a draw is not legal now.
    fn refusal(&self, chosen: Move) -> MoveError {
        match chosen {
            _ if self.rules() != Rules::PopOut => MoveError::NotPopOut,
            Move::Pop(column) => MoveError::NoOwnDisc(column),
            _ => MoveError::NotFull,
        }
    }

    /// Takes `chosen` back off the board. The side to move made it.
    pub(super) fn unmake(&mut self, chosen: Move) {
        self.variant.iter_mut().for_each(|variant| _ = variant.earlier.pop());
        match chosen {
            Move::Drop(column) => _ = self.board.lift_disc(column),
            Move::Pop(column) => {
                self.board.push_disc_under(column, self.to_move).expect("the pop made room")
            }
            Move::Draw => {}
        }
    }

    fn variant_outcome(&self) -> Option<Outcome> {
        let (Variant { rules, earlier, .. }, board) = (self.variant.as_deref()?, &self.board);
        // The side that has just moved comes first, as a pop may make a line for both.
        let mut sides = [self.to_move.opponent(), self.to_move].into_iter();
        if let Some(winner) = sides.find(|&side| rules.has_won(board, side)) {
            return Some(Outcome::Win(winner));
        }
        let is_drawn = if *rules == Rules::PopOut {
            let same_side = earlier.iter().rev().skip(1).step_by(2);
            same_side.filter(|&&it| it == key(board)).count() >= 2
                || self.ply() >= Rules::LONGEST_GAME
        } else {
            board.is_full()
        };
        is_drawn.then_some(Outcome::Draw)
    }

    /// The same game with `change` applied to its start, and each move as `map` has it.
    pub(super) fn replayed(
        &self,
        change: impl Fn(&Board, Color) -> (Board, Color),
        map: impl Fn(Move) -> Move,
    ) -> Game {
        let start = self.rewound(0);
        let (board, to_move) = change(&start.board, start.to_move);
        let symmetry = "the rules are the same for either colour, and from either side";
        let mut game = Game::from_board_under(self.rules(), board, to_move).expect(symmetry);
        self.history().try_for_each(|chosen| game.make(map(chosen)).map(drop)).expect(symmetry);
        game
    }
}
