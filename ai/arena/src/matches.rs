use std::iter;

use connect4_ai::{Limits, Score, Strategy};
use connect4_lookahead::Lookahead;
use connect4_rules::{Color, Game, Size};
use fastrand::Rng;

use crate::{RandomPositions, RefereedGame, Scoreboard, Tally};

/// An opening is rejected if a search of this depth, within these nodes, finds a forced win.
const SCREENING_DEPTH: usize = 8;
const SCREENING_NODES: u64 = 20_000;
/// With lines of three, the deeper search would reject nearly every opening.
const SCREENING_DEPTH_FOR_THREE: usize = 2;
/// After so many openings in a row have been rejected, the next one is accepted.
const MAX_REJECTIONS: usize = 100;

/// Games between two strategies, A and B, from seeded openings.
///
/// Each opening is a few random moves that leave no quick forced win, and is played twice, with
/// the colours exchanged. None recurs, even mirrored, until all have been used.
///
/// ```
/// use connect4_ai::{Greedy, Limits, Random, Size};
/// use connect4_arena::Match;
///
/// let tally = Match::new(Size::STANDARD, 100, 1).play(&mut Greedy, &mut Random::new(2), &Limits::none());
/// assert_eq!(tally.games(), 100);
/// assert!(tally.elo().unwrap() > 200.0);
/// ```
#[derive(Clone, Debug)]
pub struct Match {
    size: Size,
    games: usize,
    seed: u64,
    opening_plies: usize,
}

/// One game of a [`Match`], yet to be played. Pairings can be played on any threads in any order.
#[derive(Clone, Debug)]
pub struct Pairing {
    number: usize,
    opening: Game,
    seeds: [u64; 2],
}

impl Match {
    /// The number of random moves in an opening, unless another is chosen.
    pub const DEFAULT_OPENING_PLIES: usize = 4;

    /// A match of so many `games`, whose openings `seed` repeats.
    pub const fn new(size: Size, games: usize, seed: u64) -> Match {
        Match { size, games, seed, opening_plies: Match::DEFAULT_OPENING_PLIES }
    }

    /// Opens with so many random moves, but fills no more than half the board. With 0, every game
    /// starts on the empty board.
    #[must_use]
    pub fn with_opening_plies(self, plies: usize) -> Match {
        Match { opening_plies: plies.min(self.size.area() / 2), ..self }
    }

    /// The games to play, in order. A [`Scoreboard`] adds them up.
    pub fn pairings(&self) -> impl Iterator<Item = Pairing> + Send + use<> {
        let mut rng = Rng::with_seed(self.seed);
        let openings = openings(self.size, self.opening_plies, rng.u64(..));
        let twice = openings.flat_map(|opening| iter::repeat_n(opening, 2));
        (1..=self.games).zip(twice).map(move |(number, opening)| Pairing {
            number,
            opening,
            seeds: [rng.u64(..), rng.u64(..)],
        })
    }

    /// Plays the games one after another on this thread, with `limits` for each move, and returns
    /// A's results, with any [forfeits](Tally::forfeits). A stop token ends the match, and the game
    /// in progress is not counted.
    pub fn play(&self, a: &mut dyn Strategy, b: &mut dyn Strategy, limits: &Limits) -> Tally {
        let mut scoreboard = Scoreboard::default();
        for pairing in self.pairings() {
            let played = pairing.play(a, b, limits);
            if limits.is_stopped() {
                break;
            }
            scoreboard.add(&pairing, &played);
        }
        scoreboard.tally().clone()
    }
}

impl Pairing {
    /// Its place in the match, from 1.
    pub const fn number(&self) -> usize {
        self.number
    }

    /// The game as the strategies receive it.
    pub const fn opening(&self) -> &Game {
        &self.opening
    }

    /// A is red in games 1, 3, 5 and so on.
    pub const fn color_of_a(&self) -> Color {
        if self.number.is_multiple_of(2) { Color::Yellow } else { Color::Red }
    }

    /// Seeds for A and for B. Strategies that are built afresh from them play the same game
    /// whichever games came before.
    pub const fn seeds(&self) -> [u64; 2] {
        self.seeds
    }

    /// Plays the game, with `limits` for each move.
    pub fn play(
        &self,
        a: &mut dyn Strategy,
        b: &mut dyn Strategy,
        limits: &Limits,
    ) -> RefereedGame {
        let opening = self.opening.clone();
        match self.color_of_a() {
            Color::Red => RefereedGame::play(opening, a, b, limits),
            Color::Yellow => RefereedGame::play(opening, b, a, limits),
        }
    }
}

/// New openings for as long as there are any, and then the same ones over again.
fn openings(size: Size, plies: usize, seed: u64) -> impl Iterator<Item = Game> + Send {
    let sample = move |plies| RandomPositions::new(size, plies..=plies, seed).up_to_mirror().fuse();
    let mut candidates = sample(plies);
    // A short line can leave no opening that passes, or none of this length at all.
    let mut unscreened = (0..=plies).rev().flat_map(sample);
    let mut has_screened = false;
    let mut used: Vec<Game> = Vec::new();
    (0..).map_while(move |index| {
        let is_accepted =
            |(rejected, game): &(_, Game)| *rejected == MAX_REJECTIONS || is_undecided(game);
        let screened = candidates.by_ref().enumerate().find(is_accepted).map(|(_, game)| game);
        has_screened |= screened.is_some();
        used.extend(if has_screened { screened } else { unscreened.next() });
        used.get(usize::checked_rem(index, used.len())?).cloned()
    })
}

/// Whether neither side has a quick forced win, which would say nothing of the players.
fn is_undecided(game: &Game) -> bool {
    let Some(position) = game.position() else { return false };
    let columns = game.size().columns_from_center();
    let depth =
        if game.size().connect() == 3 { SCREENING_DEPTH_FOR_THREE } else { SCREENING_DEPTH };
    let Some(mut lookahead) = Lookahead::among(&position, columns, depth) else {
        return false;
    };
    lookahead.deepen(&Limits::none().with_nodes(SCREENING_NODES));
    lookahead.choice().score().is_none_or(|score| score == Score::DRAW)
}
