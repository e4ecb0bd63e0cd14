mod variant;

use connect4_board::{Board, Cell, Cells, Color, Column, DropError, Row, Size};

use itertools::chain;
use variant::Variant;

use crate::{Move, Position, Rules, has_won, text::length_word};

/// How a game ended.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
pub enum Outcome {
    /// This colour made a line.
    Win(Color),
    /// The board filled up, or in PopOut the draw was taken or a position came a third time.
    Draw,
}

/// Why a move was refused.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum MoveError {
    /// The column is out of range or full.
    #[error(transparent)]
    Drop(#[from] DropError),
    /// The game has ended.
    #[error("the game is over")]
    GameOver,
    /// A pop or a draw was tried under rules that have none.
    #[error("only PopOut has pops, and draws to take")]
    NotPopOut,
    /// The bottom disc of this column is not the player's.
    #[error("column {0} cannot be popped: the side to move has no disc at its bottom")]
    NoOwnDisc(Column),
    /// The draw was taken before the board is full.
    #[error("the draw can be taken only on a full board")]
    NotFull,
}

/// Why a board is not the state of a game.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum GameSetupError {
    /// One side has two or more discs more than the other.
    #[error("the counts are impossible: {red} red discs against {yellow} yellow")]
    Counts {
        /// The number of red discs.
        red: usize,
        /// The number of yellow discs.
        yellow: usize,
    },
    /// The side said to move has more discs than the other.
    #[error("{0} cannot be to move: it has one disc more")]
    WrongTurn(Color),
    /// Both sides have a winning line on a board of this size.
    #[error("both sides have {} in a row", length_word(*.0))]
    TwoWinners(Size),
    /// The side to move already has a winning line on a board of this size.
    #[error("{} has {} in a row, but the other side moved after that", .0, length_word(*.1))]
    PlayedOn(Color, Size),
}

/// A game: whose turn it is, the moves so far, and how it ended.
///
/// It begins on the empty board, or on one that was [set up](Game::from_board). It displays as its
/// moves (`44533`, `9x8:556454` or `start`), or as a one-line grid if it was set up. It has the
/// standard rules unless it is put [under](Game::under) others, whose name then comes first: `popout:4 4 p4`.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
pub struct Game {
    board: Board,
    to_move: Color,
    moves: Vec<Column>,
    outcome: Option<Outcome>,
    /// `None` under the standard rules.
    variant: Option<Box<Variant>>,
}

impl Game {
    /// A game on the empty board, which red starts.
    pub fn new(size: Size) -> Game {
        Game::with_starter(size, Color::Red)
    }

    /// A game on the empty board, which `starter` starts.
    pub fn with_starter(size: Size, starter: Color) -> Game {
        Game {
            board: Board::new(size),
            to_move: starter,
            moves: Vec::new(),
            outcome: None,
            variant: None,
        }
    }

    /// A game that goes on from `board`, with no history. No move order need reach the board.
    ///
    /// # Errors
    /// If the counts do not allow `to_move` to move, or that side has a winning line.
    pub fn from_board(board: Board, to_move: Color) -> Result<Game, GameSetupError> {
        let [red, yellow] = Color::ALL.map(|color| board.discs(color).len());
        if red.abs_diff(yellow) > 1 {
            return Err(GameSetupError::Counts { red, yellow });
        }
        let (size, waiting) = (board.size(), to_move.opponent());
        let (has_played_on, outcome) = (has_won(&board, to_move), outcome_after(&board, waiting));
        if has_played_on && outcome == Some(Outcome::Win(waiting)) {
            Err(GameSetupError::TwoWinners(size))
        } else if board.discs(to_move).len() > board.discs(waiting).len() {
            Err(GameSetupError::WrongTurn(to_move))
        } else if has_played_on {
            Err(GameSetupError::PlayedOn(to_move, size))
        } else {
            Ok(Game { board, to_move, moves: Vec::new(), outcome, variant: None })
        }
    }

    /// A game that goes on from `position`, with no history. The side to move gets the colour
    /// `to_move`.
    ///
    /// ```
    /// # use connect4_rules::{Color, Game, Position, Size};
    /// let position = Position::from_moves(Size::STANDARD, "44533")?;
    /// let game = Game::from_position(&position, Color::Yellow);
    /// assert_eq!(game.to_grid(), "7/7/7/7/2ry3/2yrr2 y");
    /// assert_eq!(game.position(), Some(position));
    /// # Ok::<(), connect4_rules::ParseMovesError>(())
    /// ```
    pub fn from_position(position: &Position, to_move: Color) -> Game {
        let outcome = position.is_full().then_some(Outcome::Draw);
        Game {
            board: position.to_board(to_move),
            to_move,
            moves: Vec::new(),
            outcome,
            variant: None,
        }
    }

    /// The next game of a series: an empty board of the same size and rules, with the other colour starting.
    #[must_use]
    pub fn rematch(&self) -> Game {
        Game::empty(self.rules(), self.size()).begun_by(self.starter().opponent())
    }

    /// The same game with `starter` as the colour that began: every disc changes colour, or none.
    #[must_use]
    pub fn begun_by(self, starter: Color) -> Game {
        if starter == self.starter() {
            return self;
        }
        let exchange = |board: &Board, to_move: Color| {
            let [red, yellow] = Color::ALL.map(|color| board.discs(color));
            (Board::from_discs(yellow, red).expect("the same cells are filled"), to_move.opponent())
        };
        self.replayed(exchange, |chosen| chosen)
    }

    /// The same game with left and right swapped, in the board and in the moves.
    #[must_use]
    pub fn mirrored(&self) -> Game {
        self.replayed(
            |board, to_move| (board.mirrored(), to_move),
            |chosen| chosen.mirrored(self.size()),
        )
    }

    /// The size of the board.
    #[inline]
    pub const fn size(&self) -> Size {
        self.board.size()
    }

    /// The discs as they stand.
    #[inline]
    pub const fn board(&self) -> &Board {
        &self.board
    }

    /// The colour that dropped, or will drop, the first disc.
    pub const fn starter(&self) -> Color {
        if self.ply().is_multiple_of(2) { self.to_move } else { self.to_move.opponent() }
    }

    /// The colour whose turn it is, or would be if the game had not ended.
    #[inline]
    pub const fn to_move(&self) -> Color {
        self.to_move
    }

    /// The rules that it is played under.
    #[inline]
    pub const fn rules(&self) -> Rules {
        match &self.variant {
            Some(variant) => variant.rules,
            None => Rules::Standard,
        }
    }

    /// The number of moves so far, with one for each disc that was set up.
    #[inline]
    pub const fn ply(&self) -> usize {
        match &self.variant {
            Some(variant) => variant.plies_before + self.moves.len(),
            None => self.board.disc_count(),
        }
    }

    /// The columns played since the game began or was set up. In PopOut the numbers go on past the board, as
    /// [`Move::index`] has them, and [`history`](Game::history) is plainer.
    pub fn moves(&self) -> &[Column] {
        &self.moves
    }

    /// The moves played since the game began or was set up, under any rules.
    pub fn history(&self) -> impl DoubleEndedIterator<Item = Move> + ExactSizeIterator + Clone {
        self.moves.iter().map(|column| self.rules().move_at(self.size(), column.index()))
    }

    /// Whether its moves begin with all those of `other`.
    pub fn follows(&self, other: &Game) -> bool {
        self.moves.starts_with(&other.moves)
    }

    /// Whether the game began with discs on the board, so that its moves do not tell all of it.
    pub fn is_set_up(&self) -> bool {
        self.moves.len() != self.ply()
    }

    /// The cell of the latest move, if that was a drop.
    pub fn last_move(&self) -> Option<Cell> {
        let column = self.history().next_back()?.dropped()?;
        Some(Cell::new(column, Row::new(self.board.column_height(column) - 1)))
    }

    /// How the game ended, or `None` while it goes on.
    #[inline]
    pub const fn outcome(&self) -> Option<Outcome> {
        self.outcome
    }

    /// Whether the game has ended.
    #[inline]
    pub const fn is_over(&self) -> bool {
        self.outcome.is_some()
    }

    /// The cells of every winning line. There are none unless the game is won.
    pub fn winning_cells(&self) -> Cells {
        match self.outcome {
            Some(Outcome::Win(winner)) => self.rules().winning_cells(&self.board, winner),
            _ => Cells::empty(self.size()),
        }
    }

    /// The position for the side to move, or `None` once the game has ended. A position has the standard
    /// rules, so under others there is none.
    #[inline]
    pub fn position(&self) -> Option<Position> {
        let has_one = !self.is_over() && self.variant.is_none();
        has_one.then(|| Position::from_checked_board(&self.board, self.to_move))
    }

    /// Whether `column` may be played now.
    #[inline]
    pub const fn can_play(&self, column: Column) -> bool {
        !self.is_over() && self.board.can_drop(column)
    }

    /// The columns that may be played now, from the left.
    #[inline]
    pub fn legal_moves(&self) -> impl Iterator<Item = Column> + Clone + use<> {
        let discs =
            (!self.is_over()).then(|| Position::from_checked_board(&self.board, self.to_move));
        discs.into_iter().flat_map(|position| position.legal_moves())
    }

    /// Whether `chosen` may be played now.
    pub fn allows(&self, chosen: Move) -> bool {
        let has_pops = self.rules() == Rules::PopOut && !self.is_over();
        match chosen {
            Move::Drop(column) => self.can_play(column),
            Move::Pop(column) => {
                has_pops && self.board.get(Cell::new(column, Row::new(0))) == Some(self.to_move)
            }
            Move::Draw => has_pops && self.board.is_full(),
        }
    }

    /// Every move that may be played now: the drops from the centre out, the pops likewise, and the draw.
    pub fn options(&self) -> impl Iterator<Item = Move> + Clone {
        let columns = self.size().columns_from_center();
        let all = chain!(columns.clone().map(Move::Drop), columns.map(Move::Pop), [Move::Draw]);
        all.filter(|&chosen| self.allows(chosen))
    }

    /// Plays any kind of move for the side to move, and returns the cell where a disc lands or is popped.
    ///
    /// # Errors
    /// If the move is not legal. The game is then unchanged.
    pub fn make(&mut self, chosen: Move) -> Result<Option<Cell>, MoveError> {
        match chosen {
            Move::Drop(column) => self.play(column).map(Some),
            _ if self.is_over() => Err(MoveError::GameOver),
            _ => self.make_in_variant(chosen),
        }
    }

    /// The game after `chosen`.
    ///
    /// # Errors
    /// If the move is not legal.
    pub fn after(&self, chosen: Move) -> Result<Game, MoveError> {
        let mut next = self.clone();
        next.make(chosen).map(|_| next)
    }

    /// Makes room for so many more `moves`, as far as the board has it.
    pub(crate) fn reserve(&mut self, moves: usize) {
        self.moves.reserve(moves.min(self.size().area()));
    }

    /// Plays `column` for the side to move and returns the cell where the disc lands.
    ///
    /// # Errors
    /// If the game is over, or the column is out of range or full. The game is then unchanged.
    pub fn play(&mut self, column: Column) -> Result<Cell, MoveError> {
        if self.is_over() {
            return Err(MoveError::GameOver);
        } else if self.variant.is_some() {
            return self
                .make_in_variant(column.into())
                .map(|cell| cell.expect("a disc has landed"));
        }
        let cell = self.board.drop_disc(column, self.to_move)?;
        self.moves.push(column);
        self.outcome = outcome_after(&self.board, self.to_move);
        self.to_move = self.to_move.opponent();
        Ok(cell)
    }

    /// Takes back the latest move and returns its column, if there is one.
    pub fn undo(&mut self) -> Option<Column> {
        let column = self.moves.pop()?;
        self.to_move = self.to_move.opponent();
        self.unmake(self.rules().move_at(self.size(), column.index()));
        self.outcome = None;
        Some(column)
    }

    /// The game as it stood after the first `moves` of its [moves](Game::moves), or the whole game
    /// if it has no more than that.
    ///
    /// ```
    /// # use connect4_rules::{Game, Size};
    /// let game = Game::from_moves(Size::STANDARD, "44533")?;
    /// assert_eq!(game.rewound(2).to_string(), "44");
    /// assert_eq!(game.rewound(0), Game::default());
    /// assert_eq!(game.rewound(9), game);
    /// # Ok::<(), connect4_rules::ParseMovesError>(())
    /// ```
    #[must_use]
    pub fn rewound(&self, moves: usize) -> Game {
        let mut game = self.clone();
        while game.moves.len() > moves {
            game.undo();
        }
        game
    }
}

impl Default for Game {
    fn default() -> Game {
        Game::new(Size::STANDARD)
    }
}

#[inline]
fn outcome_after(board: &Board, last_mover: Color) -> Option<Outcome> {
    // The win comes first: the last disc can make a line.
    if has_won(board, last_mover) {
        Some(Outcome::Win(last_mover))
    } else {
        board.is_full().then_some(Outcome::Draw)
    }
}
