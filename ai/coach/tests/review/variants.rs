//! Reviews in PopOut and on the cylinder.

use connect4_coach::{Judgement, Review};
use connect4_strategies::{Game, Limits, Random, Rules, Solver, Strategy};

#[test]
fn each_move_is_judged_as_the_solver_scores_it() {
    let (solver, limits) = (Solver::builder_without_book().build().unwrap(), Limits::none());
    for (rules, seed) in itertools::iproduct!([Rules::PopOut, Rules::Cylinder], 0..12) {
        let (mut game, mut random) =
            (Game::empty(rules, "4x4".parse().unwrap()), Random::new(seed));
        while !game.is_over() && game.ply() < 30 && game.repeated_positions().is_empty() {
            game.make(random.start_turn(&game, &limits).unwrap().finish().chosen()).unwrap();
        }
        for (ply, judged) in Review::of(&game, &solver, &limits).moves().iter().enumerate() {
            let analysis = solver.analyze(&game.rewound(ply), &limits);
            let (best, own) =
                (analysis.solution().score(), analysis.get(judged.chosen()).unwrap().score());
            assert_eq!(
                (judged.before().score(), judged.after().score()),
                (best, own),
                "{game} {ply}"
            );
            assert_eq!(judged.judgement() == Judgement::Best, best == own);
            assert_eq!(judged.plain_reason().is_some(), best != own);
            assert!(judged.better().is_none_or(|better| analysis.is_best(better)));
        }
    }
}

#[test]
fn the_reasons_say_what_was_proved() {
    let reason = |start: &str, chosen: &str| {
        let mut game = Game::from_grid(start, None).unwrap();
        game.play_moves(chosen).unwrap();
        let review = Review::of(&game, &Solver::new(), &Limits::none().with_nodes(200_000));
        review.moves()[0].plain_reason().unwrap().to_string()
    };
    assert!(
        reason("popout:4/4/yrr1/ryyy r", "p1").ends_with("This pop completes a line for Yellow.")
    );
    assert!(reason("popout:4/r3/yrrr/ryyy r", "2").starts_with("Red could have won at once."));
    assert_eq!(reason("cylinder:7/7/7/7/y6/rry3r y", "4"), "Red now wins in column 6.");
}
