use connect4_board::{Board, Cell, Cells, Color, Column, DropError, Row, Size};

use crate::{Line, Position, has_won, text::length_word, winning_lines};

/// How a game ended.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
pub enum Outcome {
    /// This colour made a line.
    Win(Color),
    /// The board filled up.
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
/// moves (`44533`, `9x8:556454` or `start`), or as a one-line grid if it was set up.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
pub struct Game {
    board: Board,
    to_move: Color,
    moves: Vec<Column>,
    outcome: Option<Outcome>,
}

impl Game {
    /// A game on the empty board, which red starts.
    pub fn new(size: Size) -> Game {
        Game::with_starter(size, Color::Red)
    }

    /// A game on the empty board, which `starter` starts.
    pub fn with_starter(size: Size, starter: Color) -> Game {
        Game { board: Board::new(size), to_move: starter, moves: Vec::new(), outcome: None }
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
            Ok(Game { board, to_move, moves: Vec::new(), outcome })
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
        Game { board: position.to_board(to_move), to_move, moves: Vec::new(), outcome }
    }

    /// The next game of a series: an empty board of the same size, with the other colour starting.
    #[must_use]
    pub fn rematch(&self) -> Game {
        Game::with_starter(self.size(), self.starter().opponent())
    }

    /// The same game with `starter` as the colour that began: every disc changes colour, or none.
    #[must_use]
    pub fn begun_by(self, starter: Color) -> Game {
        if starter == self.starter() {
            return self;
        }
        let [red, yellow] = Color::ALL.map(|color| self.board.discs(color));
        let board = Board::from_discs(yellow, red).expect("the same cells are filled");
        Game {
            board,
            to_move: self.to_move.opponent(),
            outcome: outcome_after(&board, self.to_move),
            ..self
        }
    }

    /// The same game with left and right swapped, in the board and in the moves.
    #[must_use]
    pub fn mirrored(&self) -> Game {
        let (start, last) = (self.rewound(0), self.size().width() - 1);
        let mirror = Game::from_board(start.board().mirrored(), start.to_move());
        let mut mirror = mirror.expect("the rules are the same from either side");
        for column in self.moves() {
            mirror.play(Column::new(last - column.index())).expect("the move was legal");
        }
        mirror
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
        if self.board.disc_count().is_multiple_of(2) {
            self.to_move
        } else {
            self.to_move.opponent()
        }
    }

    /// The colour whose turn it is, or would be if the game had not ended.
    #[inline]
    pub const fn to_move(&self) -> Color {
        self.to_move
    }

    /// The moves played since the game began or was set up.
    pub fn moves(&self) -> &[Column] {
        &self.moves
    }

    /// Whether the game began with discs on the board, so that its moves do not tell all of it.
    pub fn is_set_up(&self) -> bool {
        self.moves.len() != self.board.disc_count()
    }

    /// The cell of the latest move.
    pub fn last_move(&self) -> Option<Cell> {
        let &column = self.moves.last()?;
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
        let mut cells = Cells::empty(self.size());
        cells.extend(winning_lines(&self.board, self.to_move.opponent()).flat_map(Line::cells));
        cells
    }

    /// The position for the side to move, or `None` once the game has ended.
    #[inline]
    pub fn position(&self) -> Option<Position> {
        (!self.is_over()).then(|| Position::from_checked_board(&self.board, self.to_move))
    }

    /// Whether `column` may be played now.
    #[inline]
    pub const fn can_play(&self, column: Column) -> bool {
        !self.is_over() && self.board.can_drop(column)
    }

    /// The columns that may be played now, from the left.
    #[inline]
    pub fn legal_moves(&self) -> impl Iterator<Item = Column> + Clone + use<> {
        self.position().into_iter().flat_map(|position| position.legal_moves())
    }

    /// Plays `column` for the side to move and returns the cell where the disc lands.
    ///
    /// # Errors
    /// If the game is over, or the column is out of range or full. The game is then unchanged.
    pub fn play(&mut self, column: Column) -> Result<Cell, MoveError> {
        if self.is_over() {
            return Err(MoveError::GameOver);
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
        self.board.lift_disc(column);
        self.to_move = self.to_move.opponent();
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
