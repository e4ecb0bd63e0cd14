//! Our own notation reads back as itself, alone or in a list, and with any answer after it.

use quickcheck::{Gen, QuickCheck};

use super::*;

fn random_game(rng: &mut fastrand::Rng) -> Game {
    let sizes = ["7x6", "7x6", "7x6", "4x4", "6x7", "9x8", "9x6c5", "7x6c3", "12x5", "25x4"];
    let size = rng.choice(sizes).unwrap().parse().unwrap();
    let mut game = Game::with_starter(size, rng.choice(Color::ALL).unwrap());
    for _ in 0..rng.choice([0, 1, 2, 3, 4, 7, 16, 42]).unwrap() {
        let Some(column) = rng.choice(game.legal_moves().collect_vec()) else { break };
        game.play(column).unwrap();
    }
    game
}

#[test]
fn games_read_back() {
    fn property(seed: u64) {
        let mut rng = fastrand::Rng::with_seed(seed);
        let games = (0..rng.usize(1..6)).map(|_| random_game(&mut rng)).collect_vec();
        let answer = rng.choice(["", "", " -2", " 0", " none", " -2..3"]).unwrap();
        let times = rng.bool();
        let line = |game: &Game| {
            // No analysis after one move on the standard board is all zeros.
            let is_analysis = times && (answer != " 0" || game.moves().len() != 1);
            format!("{game}{}", answer.repeat(if is_analysis { game.size().width() } else { 1 }))
        };
        let text = games.iter().map(line).join("\n");
        let read = records("", &text).into_iter().map(|it| it.map(Reading::into_game));
        match read.collect::<Result<Vec<_>, _>>() {
            Ok(read) => assert_eq!(read, games, "\n{text}"),
            // Lines of one digit each may also be the moves of one game.
            Err(error) => {
                assert!(games.iter().all(|it| it.to_string().len() == 1), "{text}\n{error}")
            }
        }
    }
    QuickCheck::new()
        .rng(Gen::from_size_and_seed(100, 1))
        .tests(3000)
        .quickcheck(property as fn(_));
}
