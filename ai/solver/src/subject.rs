//! What a solver is asked about. All that its callers need to know of the rules is here.

use std::{borrow::Cow, ops::RangeInclusive};

use connect4_rules::{Color, Game, Move, PlayError, Position, Rules, Size};
use connect4_variants::State;

use crate::{Score, Solution};

/// In PopOut, the score of a win with the next move.
const POP_OUT_WIN: i8 = 100;

/// What a [`Solver`](crate::Solver) takes: a [`Position`], or a [`Game`] under any rules.
pub trait Solvable {
    /// All that its score depends on.
    fn subject(&self) -> Cow<'_, Subject>;
}

impl Solvable for Position {
    #[inline]
    fn subject(&self) -> Cow<'_, Subject> {
        Cow::Owned(Subject::Position(*self))
    }
}

impl Solvable for Game {
    fn subject(&self) -> Cow<'_, Subject> {
        let whole = || Subject::Game(self.without_moves().into());
        Cow::Owned(self.position().map_or_else(whole, Subject::Position))
    }
}

impl Solvable for Subject {
    #[inline]
    fn subject(&self) -> Cow<'_, Subject> {
        Cow::Borrowed(self)
    }
}

impl<T: Solvable> Solvable for &T {
    #[inline]
    fn subject(&self) -> Cow<'_, Subject> {
        T::subject(self)
    }
}

/// A game as it stands, without its moves.
#[derive(Clone, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
pub enum Subject {
    /// One under the standard rules, in which nobody has won.
    Position(Position),
    /// Any other.
    Game(Box<Game>),
}

/// What a move leads to.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum After {
    /// The game goes on.
    Open(Subject),
    /// It ends, with this score for the side that has moved.
    Ended(Score),
}

impl Subject {
    /// The position, if the rules are the standard ones.
    #[inline]
    pub const fn standard(&self) -> Option<&Position> {
        if let Subject::Position(position) = self { Some(position) } else { None }
    }

    /// The game with no moves, in which `to_move` is to move.
    pub fn to_game(&self, to_move: Color) -> Game {
        match self {
            Subject::Position(position) => Game::from_position(position, to_move),
            Subject::Game(game) => Game::clone(game),
        }
    }

    /// The size of the board.
    pub const fn size(&self) -> Size {
        match self {
            Subject::Position(position) => position.size(),
            Subject::Game(game) => game.size(),
        }
    }

    /// The rules.
    pub const fn rules(&self) -> Rules {
        match self {
            Subject::Position(_) => Rules::Standard,
            Subject::Game(game) => game.rules(),
        }
    }

    /// The number of moves that led to it.
    pub const fn ply(&self) -> usize {
        match self {
            Subject::Position(position) => position.move_count(),
            Subject::Game(game) => game.ply(),
        }
    }

    /// The legal moves, in the order that settles ties: the draw, the drops from the centre out, and the pops.
    pub fn moves(&self) -> Vec<Move> {
        match self {
            Subject::Position(position) => {
                let columns = position.size().columns_from_center();
                columns.filter(|&column| position.can_play(column)).map(Move::Drop).collect()
            }
            Subject::Game(game) => {
                let mut moves = Vec::from_iter(game.options());
                moves.sort_by_key(|&chosen| chosen != Move::Draw);
                moves
            }
        }
    }

    /// Whether `chosen` is legal.
    pub fn allows(&self, chosen: Move) -> bool {
        match self {
            Subject::Position(position) => chosen.dropped().is_some_and(|it| position.can_play(it)),
            Subject::Game(game) => game.allows(chosen),
        }
    }

    /// What `chosen` leads to, if it is legal.
    pub fn after(&self, chosen: Move) -> Option<After> {
        Some(match self {
            Subject::Position(position) => match position.after(chosen.dropped()?) {
                Ok(next) if next.is_full() => After::Ended(Score::DRAW),
                Ok(next) => After::Open(Subject::Position(next)),
                Err(PlayError::Wins(_)) => After::Ended(self.win_in(1)),
                Err(_) => return None,
            },
            Subject::Game(game) => {
                let next = game.after(chosen).ok()?;
                match Score::of_finished(&next) {
                    Some(score) => After::Ended(self.earlier(score)),
                    None => After::Open(Subject::Game(next.without_moves().into())),
                }
            }
        })
    }

    /// Whether the side to move has a move that wins at once.
    pub fn can_win_next(&self) -> bool {
        match self {
            Subject::Position(position) => position.can_win_next(),
            Subject::Game(game) => !game.is_over() && State::new(game).can_win_next(),
        }
    }

    /// The score of the side to move, if it wins with so many more moves of its own.
    pub const fn win_in(&self, moves: usize) -> Score {
        self.win(0, moves)
    }

    /// The score of the side to move, if the other wins with so many more moves of its own.
    pub const fn loss_in(&self, moves: usize) -> Score {
        Score::new(-self.win(1, moves).value())
    }

    const fn win(&self, plies_to_wait: usize, moves: usize) -> Score {
        if self.has_pops() {
            let score = (POP_OUT_WIN as usize + 1).saturating_sub(moves);
            return Score::new(if score == 0 { 1 } else { score as i8 });
        }
        Score::win_after(self.size(), (self.ply() + plies_to_wait + 2 * moves).saturating_sub(2))
    }

    const fn has_pops(&self) -> bool {
        matches!(self.rules(), Rules::PopOut)
    }

    /// Bounds that need no search. They also hold for each move.
    pub(crate) fn unsearched(&self) -> Solution {
        // A pop can lose before the opponent has moved.
        Solution::between(self.loss_in(usize::from(!self.has_pops())), self.win_in(1))
    }

    /// What a move from here scores, given the `next` subject's score for the other side.
    pub fn score_of_move(&self, next: Solution) -> Solution {
        Solution { lower: self.earlier(next.upper), upper: self.earlier(next.lower), ..next }
    }

    /// The reverse of [`score_of_move`](Subject::score_of_move).
    pub fn score_after_move(&self, own: Solution) -> Solution {
        Solution { lower: self.later(own.upper), upper: self.later(own.lower), ..own }
    }

    /// The same for a search window.
    pub(crate) fn window_after_move(&self, own: RangeInclusive<i8>) -> RangeInclusive<i8> {
        let later = |end: &i8| self.later(Score::new(*end)).value();
        later(own.end())..=later(own.start())
    }

    /// PopOut's scores count from the position, so a win is one move further off before the winner's move.
    fn earlier(&self, next: Score) -> Score {
        let own = (-next).value();
        Score::new(own - i8::from(self.has_pops() && own > 1))
    }

    fn later(&self, own: Score) -> Score {
        -Score::new(own.value().saturating_add((self.has_pops() && own.value() > 1).into()))
    }
}
