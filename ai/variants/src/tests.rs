//! The search and the tablebase against the rules' own `Game`, and against each other.

use std::collections::HashMap;

use connect4_rules::{Board, Color, Column, Game, Move, Outcome, Rules, Size};
use fastrand::Rng;
use quickcheck::{Gen, QuickCheck};

use crate::{Distance, Effort, Question, Searcher, State, Tablebase};

const MEMORY: usize = 16 << 20;

fn effort(most_nodes: u64) -> Effort<'static> {
    Effort { nodes: 0, most_nodes, is_stopped: &|| false }
}

fn check(tests: u64, property: fn(u64) -> bool) {
    QuickCheck::new().rng(Gen::from_size_and_seed(100, 1)).tests(tests).quickcheck(property);
}

/// A game that goes on, after up to so many random moves.
fn random_game(size: &str, rules: Rules, plies: usize, rng: &mut Rng) -> Game {
    let mut game = Game::new(size.parse().unwrap()).under(rules).unwrap();
    for _ in 0..plies {
        let quiet = game.options().filter_map(|it| game.after(it).ok()).filter(|it| !it.is_over());
        game = rng.choice(Vec::from_iter(quiet)).unwrap_or(game);
    }
    game
}

/// Plain minimax over whole games, with their repetitions.
fn wins(game: &mut Game, attacker: Color, moves: u8) -> bool {
    let attacks = game.to_move() == attacker;
    if game.is_over() || moves == 0 {
        return game.outcome() == Some(Outcome::Win(attacker));
    }
    let options = Vec::from_iter(game.options());
    let is_wanted = |chosen| {
        game.make(chosen).unwrap();
        let answer = wins(game, attacker, moves - u8::from(attacks));
        game.undo();
        answer == attacks
    };
    options.into_iter().any(is_wanted) == attacks
}

fn agrees_with_minimax(game: &Game, most_moves: u8, step: u64) -> bool {
    let mut searcher = Searcher::new(game);
    (1..=most_moves).all(|moves| {
        Color::ALL.into_iter().all(|attacker| {
            let mut steps = std::iter::repeat_with(|| {
                searcher.answer(Question { game, attacker, moves }, MEMORY, &mut effort(step))
            });
            steps.find_map(|answer| answer) == Some(wins(&mut game.clone(), attacker, moves))
        })
    })
}

#[test]
fn moves_and_their_endings_are_those_of_the_rules() {
    check(1500, |seed| {
        let mut rng = Rng::with_seed(seed);
        let size = rng
            .choice([
                "4x4", "7x6", "8x7", "9x7", "4x6c5", "5x4c3", "9x6c5", "25x4", "4x31", "16x7c8",
            ])
            .unwrap();
        let rules = rng.choice([Rules::PopOut, Rules::Cylinder]).unwrap();
        let game = random_game(size, rules, rng.usize(..70), &mut rng);
        let game = Game::from_board_under(rules, *game.board(), game.to_move()).unwrap();
        let ending = |chosen| match game.after(chosen).unwrap().outcome()? {
            Outcome::Win(winner) => Some(if winner == game.to_move() { 1 } else { -1 }),
            Outcome::Draw => (chosen == Move::Draw).then_some(0),
        };
        let expected: HashMap<_, _> = game.options().map(|it| (it, ending(it))).collect();
        State::new(&game).moves().collect::<HashMap<_, _>>() == expected
    });
}

#[test]
fn short_wins_agree_with_minimax_on_any_board_and_in_steps() {
    check(120, |seed| {
        let mut rng = Rng::with_seed(seed);
        let size = rng.choice(["4x4", "5x4", "5x4c3", "4x5", "6x5", "4x16"]).unwrap();
        let rules = rng.choice([Rules::PopOut, Rules::Cylinder]).unwrap();
        agrees_with_minimax(&random_game(size, rules, rng.usize(..40), &mut rng), 3, 20)
    });
}

/// This covers the pairing, which ends many of these searches.
#[test]
fn endings_on_the_cylinder_agree_with_minimax() {
    check(200, |seed| {
        let mut rng = Rng::with_seed(seed);
        let size = rng.choice(["4x4", "5x4", "4x5", "5x5", "6x4", "4x6c5"]).unwrap();
        let area = size.parse::<Size>().unwrap().area();
        let game = random_game(size, Rules::Cylinder, area - rng.usize(4..9), &mut rng);
        area - game.ply() > 9 || agrees_with_minimax(&game, 5, u64::MAX)
    });
}

#[test]
fn a_position_that_has_occurred_twice_is_a_draw() {
    let (mut rng, mut changed) = (Rng::with_seed(1), 0);
    for _ in 0..400 {
        // Both sides drop into an empty column and pop it again, twice, and stop somewhere in the second round.
        let mut game = random_game("6x4c3", Rules::PopOut, rng.usize(..7), &mut rng);
        let [a, b] = [(); 2].map(|()| Column::new(rng.usize(..6)));
        let round = [Move::Drop(a), Move::Drop(b), Move::Pop(a), Move::Pop(b)];
        let played = round
            .into_iter()
            .cycle()
            .take(rng.usize(5..8))
            .try_for_each(|it| game.make(it).map(drop));
        if played.is_ok() && !game.is_over() && !game.repeated_positions().is_empty() {
            assert!(agrees_with_minimax(&game, 3, u64::MAX), "{game}");
            let mut fresh =
                Game::from_board_under(Rules::PopOut, *game.board(), game.to_move()).unwrap();
            changed += usize::from(
                Color::ALL
                    .into_iter()
                    .any(|side| wins(&mut game, side, 2) != wins(&mut fresh, side, 2)),
            );
        }
    }
    assert!(changed > 0, "no repetition made a difference");
}

/// Every 4x4 board on which nobody has won, with red to move.
fn all_of_4x4() -> impl Iterator<Item = Game> {
    (0..31_u32.pow(4)).filter_map(|index| {
        let mut board = Board::new(Size::new(4, 4).unwrap());
        for column in 0..4 {
            let digit = index / 31_u32.pow(column) % 31 + 1;
            for row in 0..digit.ilog2() {
                board
                    .drop_disc(
                        Column::new(column as usize),
                        Color::ALL[(digit >> row & 1) as usize],
                    )
                    .unwrap();
            }
        }
        Game::from_board_under(Rules::PopOut, board, Color::Red).ok().filter(|game| !game.is_over())
    })
}

fn tablebase() -> Tablebase {
    let mut tablebase = Tablebase::new(Size::new(4, 4).unwrap()).unwrap();
    tablebase.build(&mut effort(u64::MAX));
    tablebase
}

/// Wins and losses whose lengths follow from those of their moves can only be the true ones.
#[test]
fn each_position_of_the_tablebase_follows_from_its_moves() {
    let tablebase = tablebase();
    for mut game in all_of_4x4() {
        let rank = |distance| match distance {
            Distance::Win(moves) => 200 - i32::from(moves),
            Distance::Draw => 0,
            Distance::Loss(moves) => i32::from(moves) - 200,
        };
        let options = Vec::from_iter(game.options());
        let after = |chosen| {
            game.make(chosen).unwrap();
            let distance = match (
                game.outcome(),
                game.is_over().then_some(Distance::Draw).or_else(|| tablebase.get(&game)),
            ) {
                (Some(Outcome::Win(Color::Red)), _) => Distance::Win(1),
                (Some(Outcome::Win(_)), _) => Distance::Loss(0),
                (_, Some(Distance::Win(moves))) => Distance::Loss(moves),
                (_, Some(Distance::Loss(moves))) => Distance::Win(moves + 1),
                _ => Distance::Draw,
            };
            game.undo();
            distance
        };
        let best = options.into_iter().map(after).max_by_key(|&it| rank(it));
        assert_eq!(tablebase.get(&game), best, "{game}");
    }
}

#[test]
fn the_search_agrees_with_the_tablebase_on_the_whole_of_4x4() {
    const LONGER_THAN_ANY_WIN: u8 = 20;
    let (tablebase, mut searcher) = (tablebase(), Searcher::new(&all_of_4x4().next().unwrap()));
    for game in all_of_4x4() {
        let mut wins = |attacker, moves| {
            searcher.answer(
                Question { game: &game, attacker, moves },
                256 << 20,
                &mut effort(u64::MAX),
            )
        };
        let (winner, moves) = match tablebase.get(&game).unwrap() {
            Distance::Win(moves) => (Some(Color::Red), moves),
            Distance::Loss(moves) => (Some(Color::Yellow), moves),
            Distance::Draw => (None, 0),
        };
        assert!(moves < LONGER_THAN_ANY_WIN);
        match winner {
            Some(side) => assert_eq!(
                [wins(side, moves - 1), wins(side, moves)],
                [Some(false), Some(true)],
                "{game}"
            ),
            None => assert_eq!(
                Color::ALL.map(|side| wins(side, LONGER_THAN_ANY_WIN)),
                [Some(false); 2],
                "{game}"
            ),
        }
    }
}
