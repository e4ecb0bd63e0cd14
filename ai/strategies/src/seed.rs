use connect4_rules::Game;
use fastrand::Rng;

/// The seed for a strategy that is made for one move of `game`.
///
/// With the same `seed` at every move, it would draw the same numbers each time, and so keep to one
/// column for as long as that has room.
pub fn seed_for_move(seed: u64, game: &Game) -> u64 {
    // In PopOut a board can come back, and the same move would then bring it back again.
    let of_variant = || game.board().discs(game.to_move()).bits() ^ (game.ply() as u128) << 112;
    let key = game.position().map_or_else(of_variant, |position| position.key());
    let mix = |seed, part| Rng::with_seed(Rng::with_seed(seed).u64(..) ^ part).u64(..);
    [key as u64, (key >> 64) as u64].into_iter().fold(seed, mix)
}
