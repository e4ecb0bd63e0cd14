//! The players in PopOut and on the cylinder.

use connect4_arena::Match;
use connect4_strategies::{
    Game, Greedy, Level, Limits, Negamax, Outcome, Random, Rules, Size, Solver, Strategy,
};

const VARIANTS: [Rules; 2] = [Rules::PopOut, Rules::Cylinder];

fn level(number: u8, seed: u64) -> Level {
    Level::new(number, Solver::builder_without_book().memory(1 << 20).build().unwrap(), seed)
        .unwrap()
}

fn played(player: &mut dyn Strategy, game: &Game, limits: &Limits) -> Game {
    game.after(player.start_turn(game, limits).unwrap().finish().chosen()).unwrap()
}

#[test]
fn a_strategy_for_the_standard_rules_refuses_others_by_name() {
    let error = Greedy
        .start_turn(&Game::empty(Rules::PopOut, Size::STANDARD), &Limits::none())
        .unwrap_err();
    assert_eq!(error.to_string(), "this player is only for the standard rules, and not for popout");
}

#[test]
fn a_careful_player_takes_any_win_and_allows_none_that_it_can_stop() {
    let (limits, mut games) = (Limits::none().with_nodes(50), 0);
    let wins = |game: &Game| {
        game.options()
            .any(|it| game.after(it).unwrap().outcome() == Some(Outcome::Win(game.to_move())))
    };
    for (rules, seed) in itertools::iproduct!(VARIANTS, 0..12) {
        let (mut game, mut random) =
            (Game::empty(rules, "5x4".parse().unwrap()), Random::new(seed));
        while !game.is_over() {
            let loses =
                |next: &Game| wins(next) || next.outcome() == Some(Outcome::Win(next.to_move()));
            let is_lost = game.options().all(|it| loses(&game.after(it).unwrap()));
            for number in [3, Level::HIGHEST] {
                let next = played(&mut level(number, seed), &game, &limits);
                assert_eq!(
                    next.outcome() == Some(Outcome::Win(game.to_move())),
                    wins(&game),
                    "{game}"
                );
                assert_eq!(loses(&next), is_lost, "{game}");
            }
            games += usize::from(wins(&game));
            game = played(&mut random, &game, &limits);
        }
    }
    assert!(games > 20);
}

#[test]
fn the_levels_make_a_ladder() {
    for (rules, lower) in itertools::iproduct!(VARIANTS, [1, 3, 5]) {
        let games = Match::new(Size::STANDARD, 30, 1).under(rules);
        let tally = games.play(&mut level(lower + 2, 1), &mut level(lower, 2), &Limits::none());
        assert!(
            tally.share().unwrap() > 0.6 && tally.forfeits() == 0,
            "{rules} {lower}: {tally:?}"
        );
    }
}

#[test]
fn a_level_plays_the_same_move_however_its_steps_are_cut() {
    let game = Game::from_moves(Size::STANDARD, "popout:4 4 p4 3").unwrap();
    let mut thinking = level(7, 5).start_turn(&game, &Limits::none()).unwrap();
    while !thinking.step(100) {}
    assert_eq!(
        game.after(thinking.so_far().chosen()).unwrap(),
        played(&mut level(7, 5), &game, &Limits::none())
    );
}

#[test]
fn negamax_wins_a_won_game_in_the_promised_number_of_moves() {
    let mut game = Game::empty(Rules::PopOut, "4x5".parse().unwrap());
    let mut player = Negamax::new(Solver::builder_without_book().build().unwrap());
    while !game.is_over() {
        game = played(&mut player, &game, &Limits::none());
    }
    assert_eq!((game.outcome(), game.ply()), (Some(Outcome::Win(game.starter())), 25));
}
