//! The positions that are worth a trial as puzzles.
//!
//! They are chosen by the position alone. Trying the solver for a while would tell more, but the
//! answer would depend on its table and its book, and a seed would no longer repeat its puzzles.

use std::ops::RangeInclusive;

use connect4_rules::{Cell, Column, Game, Position, Size};
use connect4_solver::reach::complexity;
use connect4_strategies::{Level, Limits, Solver, Strategy};
use fastrand::Rng;

use crate::Kind;

/// The levels that play the games. They are sensible, and err often enough.
const PLAYERS: RangeInclusive<u8> = 3..=6;
/// The greatest complexity of a position from those games, which is that of 7x6 after 14 discs.
const MADE_COMPLEXITY: usize = 35;
/// The same for a given game, whose blunders are few and worth a wait: 7x6 after 8 discs.
const GIVEN_COMPLEXITY: usize = 41;
/// With fewer open columns, a guess is too likely to be right.
const FEWEST_CHOICES: usize = 3;

/// A position to try.
#[derive(Clone, Debug)]
pub(super) struct Candidate {
    pub game: Game,
    pub position: Position,
    /// The move of a given game, which must turn out to be a blunder.
    pub played: Option<Column>,
}

/// The positions of a new game that may have this `theme`, in a random order. The game begins with
/// `random_discs` safe moves.
pub(super) fn of_new_game(
    size: Size,
    random_discs: usize,
    theme: Option<Kind>,
    solver: &Solver,
    rng: &mut Rng,
) -> Vec<Candidate> {
    let game = play_game(size, random_discs, solver, rng);
    let wants_forced = matches!(theme, Some(Kind::Win | Kind::Block));
    let mut candidates: Vec<_> = before_each_move(&game, MADE_COMPLEXITY)
        .filter(|candidate| candidate.position.legal_moves().len() >= FEWEST_CHOICES)
        .filter(|Candidate { position, .. }| match wants_forced {
            true => has_line_in_sight(position),
            false => !has_line_in_sight(position) && position.non_losing_moves().len() > 1,
        })
        .map(|candidate| Candidate { played: None, ..candidate })
        .collect();
    // The generator's own shuffle draws `usize`s, which differ between 32 and 64 bits.
    candidates.sort_by_cached_key(|_| rng.u32(..));
    candidates
}

/// The positions of a given game, the first one last.
pub(super) fn of_given_game(game: &Game) -> Vec<Candidate> {
    before_each_move(game, GIVEN_COMPLEXITY).rev().collect()
}

/// The position at the end of a given game.
pub(super) fn at_end(game: Game) -> Option<Candidate> {
    if game.is_over() { None } else { candidate(game, None, GIVEN_COMPLEXITY) }
}

fn play_game(size: Size, random_discs: usize, solver: &Solver, rng: &mut Rng) -> Game {
    let mut players = [(); 2].map(|()| {
        Level::new(rng.u8(PLAYERS), solver.clone(), rng.u64(..)).expect("these levels exist")
    });
    let mut game = Game::new(size);
    while let Some(position) = game.position().filter(|_| !game.is_over()) {
        let safe = position.non_losing_moves().iter().filter(|_| game.moves().len() < random_discs);
        let column = safe.min_by_key(|_| rng.u32(..)).map(Cell::column).unwrap_or_else(|| {
            let player = &mut players[position.move_count() % 2];
            player.choose(&position, &Limits::none()).expect("the game goes on").column()
        });
        game.play(column).expect("the move is legal");
    }
    game
}

fn before_each_move(
    game: &Game,
    max_complexity: usize,
) -> impl DoubleEndedIterator<Item = Candidate> {
    game.moves().iter().enumerate().filter_map(move |(ply, &played)| {
        candidate(game.rewound(ply), Some(played), max_complexity)
    })
}

fn candidate(game: Game, played: Option<Column>, max_complexity: usize) -> Option<Candidate> {
    let position = game.position()?;
    // Lines of three force so many moves that twice the cells are solved as quickly.
    let allowance = if position.size().connect() == 3 { 2 } else { 1 };
    let is_quick = complexity(&position) <= allowance * max_complexity;
    is_quick.then_some(Candidate { game, position, played })
}

/// Whether either side could complete a line with its next disc.
fn has_line_in_sight(position: &Position) -> bool {
    let threats = position.mover_threats() | position.opponent_threats();
    !(threats & position.playable_cells()).is_empty()
}
