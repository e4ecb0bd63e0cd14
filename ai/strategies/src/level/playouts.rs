//! The levels in PopOut and on the cylinder.

use connect4_lookahead::Search;
use connect4_rules::{Game, Move};
use connect4_solver::Solvable;
use fastrand::Rng;
use itertools::Itertools;

use super::Level;
use crate::{Choice, Limits, Solver, Thinking, random::any_of, variant};

/// From level 1: the chance, in percent, that it looks ahead at all, and its playouts if it does.
const SKILLS: [(u8, u64); Level::HIGHEST as usize - 1] = [
    (30, 0),
    (70, 10),
    (100, 15),
    (100, 50),
    (100, 150),
    (100, 450),
    (100, 1500),
    (100, 6000),
    (100, 30_000),
];
/// The nodes of the highest level. They are enough for the first player's win in PopOut on 7x6.
const PROOF_NODES: u64 = 10_000_000;

pub fn think(
    number: u8,
    solver: &Solver,
    game: &Game,
    limits: &Limits,
    mut rng: Rng,
) -> Thinking<Choice> {
    let Some(&(attention, playouts)) = SKILLS.get(usize::from(number - Level::LOWEST)) else {
        let moves =
            game.subject().moves().into_iter().sorted_by_cached_key(|_| rng.u32(..)).collect();
        return variant::prove_or_play_out(
            solver,
            game,
            moves,
            &limits.clone().at_most(PROOF_NODES),
            rng,
        );
    };
    // A careless player does not think of popping.
    let careless = any_of(game.legal_moves().map(Move::Drop), &mut rng);
    match careless.filter(|_| rng.u8(..100) >= attention) {
        Some(chosen) => Thinking::finished(Choice::new(chosen)),
        None => variant::tree(game, |_| true, rng).think(&limits.clone().at_most(playouts)),
    }
}
