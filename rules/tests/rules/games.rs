//! Random games for properties.

use connect4_rules::{Color, Game, Size};
use quickcheck::{Arbitrary, Gen, QuickCheck, Testable};

/// Sizes that fill their word, just outgrow it, or are as long as can be.
const EXTREMES: [&str; 8] = ["4x4", "7x6", "8x7", "13x4", "16x7", "4x31", "25x4", "4x15"];

/// A game with lines of four.
#[derive(Clone, Debug)]
pub struct AnyGame(pub Game);

/// A game with lines of any length.
#[derive(Clone, Debug)]
pub struct AnyLength(pub Game);

impl Arbitrary for AnyGame {
    fn arbitrary(g: &mut Gen) -> AnyGame {
        AnyGame(random_game(g, 4))
    }
}

impl Arbitrary for AnyLength {
    fn arbitrary(g: &mut Gen) -> AnyLength {
        let connect = *g.choose(&[3, 4, 5, 6, 7, 8]).unwrap();
        AnyLength(random_game(g, connect))
    }
}

fn random_game(g: &mut Gen, connect: usize) -> Game {
    let mut rng = fastrand::Rng::with_seed((0..8).fold(0, |seed, _| {
        seed << 8 | u64::from(*g.choose(&Vec::from_iter(0..=u8::MAX)).unwrap())
    }));
    let width = rng.usize(4..=25);
    let size: Size = match rng.choice(EXTREMES).filter(|_| rng.bool()) {
        Some(size) => size.parse().unwrap(),
        None => Size::new(width, rng.usize(4..128 / width)).unwrap(),
    };
    let size = size.with_connect(connect).unwrap_or(size);
    let mut game = Game::with_starter(size, rng.choice(Color::ALL).unwrap());
    // Purely random games end early, so some put off their win for as long as they can.
    let (length, patient) = (rng.usize(..=size.area() * 5 / 4), rng.bool());
    while let Some(position) = game.position().filter(|_| game.moves().len() < length) {
        let quiet = position.legal_moves().filter(|&column| !position.is_winning_move(column));
        let quiet = rng.choice(quiet.collect::<Vec<_>>()).filter(|_| patient);
        game.play(quiet.or(rng.choice(position.legal_moves())).unwrap()).unwrap();
    }
    game
}

pub fn check(tests: u64, property: impl Testable) {
    QuickCheck::new().rng(Gen::from_size_and_seed(100, 1)).tests(tests).quickcheck(property);
}

pub fn standard(moves: &str) -> Game {
    Game::from_moves(Size::STANDARD, moves).unwrap()
}
