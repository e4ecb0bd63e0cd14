//! The stream of puzzles.

use std::{
    collections::VecDeque,
    task::{Poll, ready},
    vec,
};

use connect4_rules::{Color, Game, Position, Size};
use connect4_strategies::Solver;
use fastrand::Rng;
use rustc_hash::FxHashSet;

use super::{
    Difficulty, Puzzle,
    candidates::{self, Candidate},
    trial::{Trial, Wanted},
};
use crate::Kind;

/// The search ends after so many new games in a row without a puzzle.
const PATIENCE: usize = 1_000;
/// Where the levels' games are all alike, as with lines of three, a random opening varies them. It
/// gets a disc longer after each run of so many games without a puzzle.
const GAMES_PER_RANDOM_DISC: usize = 50;
/// A puzzle differs in theme from so many before it, or the common themes would crowd out the rest.
const RECENT_THEMES: usize = 5;
/// That rule is dropped after so many games without a puzzle.
const GAMES_FOR_VARIETY: usize = 30;
/// A difficulty that is only preferred is given up after so many.
const GAMES_FOR_PREFERENCE: usize = 150;

/// Makes puzzles: all at once as an iterator, or [in steps](Puzzles::step).
///
/// No two have the same position, or mirror images of one. Which puzzles come, and in which order,
/// depends on the solver's network, but not on the machine, the steps, or its table, book or threads.
#[derive(Debug)]
pub struct Puzzles {
    solver: Solver,
    source: Source,
    wanted: Wanted,
    is_difficulty_firm: bool,
    side: Option<Color>,
    /// The positions of the current game that are still to be tried, the next one last.
    candidates: Vec<Candidate>,
    trial: Option<Trial>,
    /// The positions of the puzzles so far.
    seen: FxHashSet<Position>,
}

#[derive(Debug)]
enum Source {
    NewGames(NewGames),
    GivenGames(vec::IntoIter<Game>),
}

#[derive(Debug)]
struct NewGames {
    size: Size,
    rng: Rng,
    since_last_puzzle: usize,
    /// The latest first.
    recent_themes: VecDeque<Kind>,
}

impl Puzzles {
    /// Puzzles from games between middling levels, at most one from each game. They end when a
    /// thousand games in a row bring no new one.
    ///
    /// A win or a block in one is left out, unless it is [asked for](Puzzles::with_theme).
    pub fn new(solver: &Solver, size: Size, seed: u64) -> Puzzles {
        let (rng, recent_themes) = (Rng::with_seed(seed), VecDeque::new());
        let games = NewGames { size, rng, since_last_puzzle: 0, recent_themes };
        Puzzles::of(solver, Source::NewGames(games))
    }

    /// The puzzle of the day at the time `now`, in seconds since 1970, comes first in these. It is the same
    /// for everybody, and changes at midnight UTC.
    pub fn of_day(solver: &Solver, now: u64) -> Puzzles {
        Puzzles::new(solver, Size::STANDARD, now / (24 * 60 * 60))
            .with_difficulty(Difficulty::Medium)
    }

    /// Puzzles from the blunders in `games`, in the order of play. A blunder makes one if exactly
    /// one column was right, the coach can say why, and it came late enough to be solved quickly.
    pub fn from_games(solver: &Solver, games: impl IntoIterator<Item = Game>) -> Puzzles {
        Puzzles::of(solver, Source::GivenGames(Vec::from_iter(games).into_iter()))
    }

    /// The puzzle at the end of `game`, if that position makes one.
    pub fn at(solver: &Solver, game: Game) -> Puzzles {
        let candidates = Vec::from_iter(candidates::at_end(game));
        Puzzles { candidates, ..Puzzles::from_games(solver, []) }
    }

    fn of(solver: &Solver, source: Source) -> Puzzles {
        Puzzles {
            // These searches are too short to gain from more threads.
            solver: solver.with_threads(1),
            source,
            wanted: Wanted::default(),
            is_difficulty_firm: true,
            side: None,
            candidates: Vec::new(),
            trial: None,
            seen: FxHashSet::default(),
        }
    }

    /// Keeps only the puzzles of one of the [themes](Puzzle::themes).
    #[must_use]
    pub fn with_theme(self, theme: Kind) -> Puzzles {
        Puzzles { wanted: Wanted { theme: Some(theme), ..self.wanted }, ..self }
    }

    /// Keeps only the puzzles of this `difficulty`.
    #[must_use]
    pub fn with_difficulty(self, difficulty: Difficulty) -> Puzzles {
        Puzzles { wanted: Wanted { difficulty: Some(difficulty), ..self.wanted }, ..self }
    }

    /// Looks for puzzles of this `difficulty`, but takes another rather than keep a player waiting.
    #[must_use]
    pub fn preferring(self, difficulty: Difficulty) -> Puzzles {
        Puzzles { is_difficulty_firm: false, ..self.with_difficulty(difficulty) }
    }

    /// Keeps only the puzzles in which `side` is to move.
    #[must_use]
    pub fn with_side(self, side: Color) -> Puzzles {
        Puzzles { side: Some(side), ..self }
    }

    /// Plays one game, or searches about so many `nodes`. Once it is ready, it has what
    /// [`Iterator::next`] would return. The steps grow while one hard search stays unfinished.
    pub fn step(&mut self, nodes: u64) -> Poll<Option<Puzzle>> {
        if let Some(trial) = &mut self.trial {
            let is_overdue = matches!(&self.source, Source::NewGames(games) if games.since_last_puzzle > GAMES_FOR_PREFERENCE);
            let difficulty =
                self.wanted.difficulty.filter(|_| self.is_difficulty_firm || !is_overdue);
            let puzzle =
                ready!(trial.step(&self.solver, Wanted { difficulty, ..self.wanted }, nodes));
            self.trial = None;
            if let Some(puzzle) = puzzle.filter(|puzzle| self.admit(puzzle)) {
                return Poll::Ready(Some(puzzle));
            }
        } else if let Some(candidate) = self.candidates.pop() {
            let Candidate { game, position, .. } = &candidate;
            let is_new = !self.seen.contains(position) && !self.seen.contains(&position.mirrored());
            if is_new && self.side.is_none_or(|side| side == game.to_move()) {
                self.trial = Some(Trial::new(candidate));
            }
        } else if let Some(candidates) = self.next_game() {
            self.candidates = candidates;
        } else {
            return Poll::Ready(None);
        }
        Poll::Pending
    }

    /// Takes note of `puzzle`, unless it is passed over for the sake of variety.
    fn admit(&mut self, puzzle: &Puzzle) -> bool {
        if let Source::NewGames(games) = &mut self.source {
            let wants_variety =
                self.wanted.theme.is_none() && games.since_last_puzzle <= GAMES_FOR_VARIETY;
            if wants_variety && games.recent_themes.contains(&puzzle.theme()) {
                return false;
            }
            games.recent_themes.push_front(puzzle.theme());
            games.recent_themes.truncate(RECENT_THEMES);
            games.since_last_puzzle = 0;
            // Another puzzle from the same game would be much like this one.
            self.candidates.clear();
        }
        self.seen.extend(puzzle.game().position());
        true
    }

    fn next_game(&mut self) -> Option<Vec<Candidate>> {
        match &mut self.source {
            Source::NewGames(NewGames { since_last_puzzle: PATIENCE, .. }) => None,
            Source::NewGames(NewGames { size, rng, since_last_puzzle, .. }) => {
                *since_last_puzzle += 1;
                let random_discs = *since_last_puzzle / GAMES_PER_RANDOM_DISC;
                let theme = self.wanted.theme;
                Some(candidates::of_new_game(*size, random_discs, theme, &self.solver, rng))
            }
            Source::GivenGames(games) => games.next().map(|game| candidates::of_given_game(&game)),
        }
    }
}

impl Iterator for Puzzles {
    type Item = Puzzle;

    fn next(&mut self) -> Option<Puzzle> {
        loop {
            if let Poll::Ready(puzzle) = self.step(u64::MAX) {
                return puzzle;
            }
        }
    }
}
