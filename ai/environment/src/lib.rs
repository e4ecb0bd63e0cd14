#![doc = include_str!("../README.md")]
#![forbid(unsafe_code)]

use arrayvec::ArrayVec;
use connect4_rules::{Color, Column, Game, PlayError, Position, Size};
use connect4_solver::reach;
use connect4_strategies::{LevelError, Limits, Random, Score, Solver, Strategy, StrategyName};
use fastrand::Rng;

/// No board has more cells, as they fit 128 bits.
const MOST_CELLS: usize = 128;
/// The bytes that are copied at once. A list that is appended to needs so many to spare, or it grows.
pub const BLOCK: usize = 64;

/// What the environments of one batch share.
#[derive(Clone, Debug)]
pub struct Settings {
    /// The board.
    pub size: Size,
    /// Who answers the agent. With `None` the agent plays both sides.
    pub opponent: Option<StrategyName>,
    /// The agent's side against an opponent. Red begins. With `None` it is drawn for each game.
    pub color: Option<Color>,
    /// Whether each move is compared with a perfect one.
    pub regret: bool,
    /// The solver of the opponent and of the regret.
    pub solver: Solver,
}

impl Settings {
    /// Self-play on the standard board.
    pub const fn new(solver: Solver) -> Settings {
        Settings { size: Size::STANDARD, opponent: None, color: None, regret: false, solver }
    }
}

/// Why there is no environment with some [`Settings`].
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum SettingsError {
    /// The opponent is no level.
    #[error(transparent)]
    Level(#[from] LevelError),
    /// The regret is asked for on a board whose openings cannot be solved.
    #[error("there is no exact regret on {0}, which is too big to solve")]
    TooBig(Size),
}

/// What came of the agent's move, and of the opponent's reply.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Step {
    /// 1 if the side that moved has now won, -1 if it has lost, and otherwise 0.
    pub reward: i8,
    /// Whether the column could not be played, which loses the game.
    pub is_illegal: bool,
    /// `None` unless it is asked for, and was proved before a stop.
    pub regret: Option<Regret>,
}

/// What a move gave away, if both sides play perfectly after it.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Regret {
    /// In rewards: 0, 1, or 2 for a win that became a loss.
    pub reward: u8,
    /// In points of the score, which also counts a slower win or a quicker loss.
    pub score: u8,
}

/// One game after another, as an agent meets them.
#[derive(Clone, Debug)]
pub struct Environment {
    /// It lacks the last move of a game that is won.
    position: Position,
    moves: ArrayVec<u8, MOST_CELLS>,
    /// Red's cells and yellow's, as they are observed. They are kept up, since making them is slow.
    planes: [[i8; MOST_CELLS]; 2],
    /// The discs in each column.
    heights: [u8; 32],
    has_room: [i8; BLOCK],
    /// The side whose discs are observed first.
    viewer: Color,
    is_over: bool,
    rng: Rng,
}

impl Environment {
    /// An environment whose games `seed` repeats. It has none until it is [reset](Environment::reset).
    /// Pass the same `settings` to every call.
    ///
    /// # Errors
    /// If the settings cannot be served.
    pub fn new(settings: &Settings, seed: u64) -> Result<Environment, SettingsError> {
        settings.opponent.map(|name| name.build(&settings.solver, seed)).transpose()?;
        let position = Position::new(settings.size);
        if settings.regret && !reach::is_solvable(&position) {
            return Err(SettingsError::TooBig(settings.size));
        }
        Ok(Environment {
            position,
            moves: ArrayVec::new(),
            planes: [[0; _]; 2],
            heights: [0; _],
            has_room: [1; _],
            viewer: Color::Red,
            is_over: true,
            rng: Rng::with_seed(seed),
        })
    }

    /// Begins the random numbers again, from `seed`.
    pub fn seed(&mut self, seed: u64) {
        self.rng.seed(seed);
    }

    /// Begins a game. If the agent is yellow, the opponent moves first, within `limits`.
    #[inline]
    pub fn reset(&mut self, settings: &Settings, limits: &Limits) {
        self.position = Position::new(settings.size);
        self.moves.clear();
        (self.planes, self.heights, self.is_over) = ([[0; _]; 2], [0; _], false);
        (self.has_room, self.viewer) = ([1; _], Color::Red);
        if let Some(opponent) = settings.opponent {
            self.viewer =
                settings.color.unwrap_or_else(|| Color::ALL[usize::from(self.rng.bool())]);
            if self.viewer == Color::Yellow {
                self.reply(opponent, &settings.solver, limits);
            }
        }
    }

    /// Plays `column`, and then the opponent's move within `limits`. It does nothing once the game is over.
    #[inline]
    pub fn step(&mut self, column: Column, settings: &Settings, limits: &Limits) -> Step {
        if self.is_over {
            return Step::default();
        }
        let regret =
            settings.regret.then(|| self.regret(column, &settings.solver, limits)).flatten();
        let Some(mut reward) = self.play(column) else {
            self.is_over = true;
            return Step { reward: -1, is_illegal: true, regret };
        };
        match settings.opponent {
            None => self.viewer = self.viewer.opponent(),
            Some(opponent) if !self.is_over => {
                reward = -self.reply(opponent, &settings.solver, limits)
            }
            Some(_) => {}
        }
        Step { reward, is_illegal: false, regret }
    }

    /// Whether the game has ended, or none has begun.
    pub const fn is_over(&self) -> bool {
        self.is_over
    }

    /// The agent's side. In self-play it is the side to move.
    pub const fn color(&self) -> Color {
        self.viewer
    }

    /// Appends two planes of 0 and 1, each with the top row first: the agent's discs, and then the others.
    #[inline]
    pub fn observe(&self, planes: &mut Vec<i8>) {
        for side in [self.viewer, self.viewer.opponent()] {
            append(planes, &self.planes[side as usize], self.position.size().area());
        }
    }

    /// Appends 1 for each column that has room. Once the game is over all are 1, as a policy cannot
    /// draw from none.
    #[inline]
    pub fn mask(&self, masks: &mut Vec<i8>) {
        let mask = if self.is_over { &[1; _] } else { &self.has_room };
        append(masks, mask, self.position.size().width());
    }

    /// The game so far, without any illegal move.
    pub fn game(&self) -> Game {
        let mut game = Game::new(self.position.size());
        for &column in &self.moves {
            game.play(Column::new(column.into())).expect("only legal moves are kept");
        }
        game
    }

    /// 1 for a move that wins, 0 for any other, and `None` if it is illegal.
    #[inline]
    fn play(&mut self, column: Column) -> Option<i8> {
        let has_won = match self.position.play(column) {
            Ok(()) => false,
            Err(PlayError::Wins(_)) => true,
            Err(_) => return None,
        };
        let (size, height) = (self.position.size(), &mut self.heights[column.index()]);
        *height += 1;
        let cell = (size.height() - usize::from(*height)) * size.width() + column.index();
        self.planes[self.moves.len() % 2][cell] = 1;
        self.has_room[column.index()] = (usize::from(*height) < size.height()).into();
        self.moves.push(column.index() as u8);
        self.is_over = has_won || self.position.is_full();
        Some(has_won.into())
    }

    fn reply(&mut self, opponent: StrategyName, solver: &Solver, limits: &Limits) -> i8 {
        let seed = self.rng.u64(..);
        let choice = match opponent {
            // Allocating this one would take longer than its move.
            StrategyName::Random => Random::new(seed).choose(&self.position, limits),
            _ => {
                opponent.build(solver, seed).expect("it was checked").choose(&self.position, limits)
            }
        };
        self.play(choice.expect("the game goes on").column()).expect("a built-in move is legal")
    }

    /// It obeys only the stop token of `limits`, whose time is the opponent's.
    fn regret(&self, column: Column, solver: &Solver, limits: &Limits) -> Option<Regret> {
        let limits = Limits::none().with_stop(limits.stop_token().cloned().unwrap_or_default());
        let best = solver.solve(&self.position, &limits).score()?;
        let own = match solver.solve_move(&self.position, column, &limits) {
            Some(solution) => solution.score()?,
            // An illegal move loses at once.
            None => best
                .min(-Score::win_after(self.position.size(), self.moves.len() + 1))
                .min(Score::new(-1)),
        };
        Some(Regret {
            reward: best.verdict().value().abs_diff(own.verdict().value()),
            score: best.value().abs_diff(own.value()),
        })
    }
}

/// Appends the first `len` of `items`. It copies whole blocks, as a fixed length takes no call.
#[inline]
fn append<const N: usize>(list: &mut Vec<i8>, items: &[i8; N], len: usize) {
    let end = list.len() + len;
    for block in &items.as_chunks::<BLOCK>().0[..len.div_ceil(BLOCK)] {
        list.extend_from_slice(block);
    }
    list.truncate(end);
}
