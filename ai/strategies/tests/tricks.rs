//! No way of playing without thought gets far against a careful level.

use connect4_strategies::{Color, Column, Game, Level, Limits, Outcome, Solver, Strategy};

/// The column that a trick wants, given the moves so far.
type Trick<'a> = &'a dyn Fn(&[Column]) -> Option<Column>;

const GAMES: u64 = 60;

/// The trick opens, and goes nearest the centre when it cannot have its column.
fn play(trick: Trick, level: u8, seed: u64, solver: &Solver) -> Game {
    let (mut game, mut level) = (Game::default(), Level::new(level, solver.clone(), seed).unwrap());
    while let Some(position) = game.position().filter(|_| !game.is_over()) {
        let mut wanted = trick(game.moves()).into_iter().chain(game.size().columns_from_center());
        let column = match game.to_move() {
            Color::Red => wanted.find(|&column| game.can_play(column)).unwrap(),
            Color::Yellow => level.choose(&position, &Limits::none()).unwrap().column(),
        };
        game.play(column).unwrap();
    }
    game
}

fn share(trick: Trick, level: u8, solver: &Solver) -> f64 {
    let points = (0..GAMES).map(|seed| match play(trick, level, seed, solver).outcome() {
        Some(Outcome::Win(Color::Red)) => 1.0,
        Some(Outcome::Draw) => 0.5,
        _ => 0.0,
    });
    points.sum::<f64>() / GAMES as f64
}

#[test]
fn copying_mirroring_stacking_and_replaying_get_less_than_a_quarter() {
    let solver = Solver::builder().memory(16 << 20).threads(1).build().unwrap();
    let perfect = |moves: &[Column]| {
        let mut game = Game::default();
        moves.iter().try_for_each(|&column| game.play(column).map(drop)).ok()?;
        Some(solver.best_move(&game.position()?, &Limits::none())?.column())
    };
    for level in [3, 4, 6, 10] {
        let won = play(&perfect, level, GAMES, &solver);
        let tricks: [(&str, Trick); 4] = [
            ("copy", &|moves| moves.last().copied()),
            ("mirror", &|moves| Some(Column::new(6 - moves.last()?.index()))),
            ("stack", &|_| None),
            ("replay", &|moves| won.moves().get(moves.len()).copied()),
        ];
        for (name, trick) in tricks {
            let share = share(trick, level, &solver);
            assert!(share < 0.25, "{name} gets {share} from level {level}");
        }
    }
}

#[test]
fn a_rating_between_two_levels_plays_as_both() {
    let solver = Solver::builder().memory(1 << 20).build().unwrap();
    let position = Game::from_moves(Default::default(), "12121").unwrap().position().unwrap();
    let blocks = |rating| {
        let mut level = Level::rated(rating, solver.clone(), 1);
        (0..400)
            .filter(|_| level.choose(&position, &Limits::none()).unwrap().column().number() == 1)
            .count()
    };
    let [first, _, third, ..] = Level::RATINGS;
    assert!(blocks(0) <= blocks(first + 200) && blocks(0) < 400);
    assert_eq!([blocks(third), blocks(third + 50)], [400; 2]);
    assert_eq!(Level::rated(u16::MAX, solver, 1).number(), Level::HIGHEST);
}
