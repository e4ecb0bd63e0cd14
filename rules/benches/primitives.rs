//! What programs on these crates do most: drop a disc, look for a win, and play out a game.

use std::hint::black_box;

use connect4_rules::{Board, Color, Game, Position, Size, has_won};
use divan::{Bencher, counter::ItemsCount};
use fastrand::Rng;

/// The usual board, the largest in 64 bits, and one in 128.
const SIZES: [&str; 3] = ["7x6", "8x7", "10x6"];

/// Enough boards that the branch predictor cannot learn them.
const SAMPLE: usize = 1000;

fn main() {
    divan::main();
}

fn parse(size: &str) -> Size {
    size.parse().expect("a valid size")
}

fn random_game(size: Size, rng: &mut Rng) -> Game {
    let mut game = Game::new(size);
    while let Some(column) = game.position().and_then(|p| rng.choice(p.legal_moves())) {
        game.play(column).expect("a legal move");
    }
    game
}

/// Random games one move short of their end. If `finished`, half of them are played out.
fn sample(size: &str, finished: bool) -> Vec<Game> {
    let mut rng = Rng::with_seed(1);
    let game = |_| {
        let mut game = random_game(parse(size), &mut rng);
        if !finished || rng.bool() {
            game.undo();
        }
        game
    };
    (0..SAMPLE).map(game).collect()
}

#[divan::bench(args = SIZES)]
fn drop_disc(bencher: Bencher, size: &str) {
    let games = sample(size, true);
    let drops: usize = games.iter().map(|game| game.moves().len()).sum();
    bencher.counter(ItemsCount::new(drops)).bench(|| {
        for game in black_box(&games) {
            let mut board = Board::new(game.size());
            for (&column, color) in game.moves().iter().zip(Color::ALL.into_iter().cycle()) {
                board.drop_disc(column, color).expect("a legal move");
            }
            black_box(board);
        }
    });
}

#[divan::bench(args = SIZES)]
fn win_check(bencher: Bencher, size: &str) {
    let boards: Vec<Board> = sample(size, true).iter().map(|game| *game.board()).collect();
    bencher
        .counter(ItemsCount::new(SAMPLE))
        .bench(|| black_box(&boards).iter().filter(|board| has_won(board, Color::Red)).count());
}

#[divan::bench(args = SIZES)]
fn can_win_next(bencher: Bencher, size: &str) {
    let positions: Vec<Position> = sample(size, false).iter().filter_map(Game::position).collect();
    bencher
        .counter(ItemsCount::new(SAMPLE))
        .bench(|| black_box(&positions).iter().filter(|p| p.can_win_next()).count());
}

/// Random moves on a `Position` until one wins or the board is full.
#[divan::bench(args = SIZES)]
fn position_playout(bencher: Bencher, size: &str) {
    let (empty, mut rng) = (Position::new(parse(size)), Rng::with_seed(1));
    bencher.counter(ItemsCount::new(1usize)).bench_local(|| {
        let mut position = black_box(empty);
        while let Some(column) = rng.choice(position.legal_moves())
            && position.play(column).is_ok()
        {}
        position
    });
}

/// The same on a `Game`, which keeps the history.
#[divan::bench(args = SIZES)]
fn game_playout(bencher: Bencher, size: &str) {
    let (size, mut rng) = (parse(size), Rng::with_seed(1));
    bencher.counter(ItemsCount::new(1usize)).bench_local(|| random_game(black_box(size), &mut rng));
}
