//! The environment against the rules and the solver.

use connect4_environment::{Environment, Regret, Settings, SettingsError};
use connect4_rules::{Cell, Color, Column, Outcome};
use connect4_strategies::{Limits, Solver};
use fastrand::Rng;

fn settings(size: &str, opponent: Option<&str>) -> Settings {
    let opponent = opponent.map(|name| name.parse().unwrap());
    Settings { size: size.parse().unwrap(), opponent, ..Settings::new(Solver::new()) }
}

#[test]
fn every_step_shows_and_rewards_the_game() {
    let (mut rng, limits) = (Rng::with_seed(1), Limits::none());
    for size in ["4x4", "7x6", "9x6c5", "25x4", "4x31"] {
        for opponent in [None, Some("random"), Some("greedy")] {
            let settings = settings(size, opponent);
            let (size, mut environment) = (settings.size, Environment::new(&settings, 1).unwrap());
            for _ in 0..2000 {
                if environment.is_over() {
                    environment.reset(&settings, &limits);
                }
                let (before, mover) = (environment.game(), environment.color());
                let mut mask = Vec::new();
                environment.mask(&mut mask);
                assert!(size.columns().map(|it| i8::from(before.can_play(it))).eq(mask));
                assert_eq!(before.to_move(), mover);

                let column = Column::new(rng.usize(..size.width()));
                let step = environment.step(column, &settings, &limits);
                let game = environment.game();
                let reward = match game.outcome() {
                    Some(Outcome::Win(winner)) if winner == mover => 1,
                    Some(Outcome::Win(_)) => -1,
                    _ => -i8::from(step.is_illegal),
                };
                assert_eq!((step.reward, step.is_illegal), (reward, !before.can_play(column)));
                assert_eq!(environment.is_over(), game.is_over() || step.is_illegal);

                let mut planes = Vec::new();
                environment.observe(&mut planes);
                let cells = || {
                    size.rows()
                        .rev()
                        .flat_map(|row| size.columns().map(move |it| Cell::new(it, row)))
                };
                let board = game.board();
                let plane = |side| cells().map(move |cell| i8::from(board.get(cell) == Some(side)));
                assert!(
                    plane(environment.color())
                        .chain(plane(environment.color().opponent()))
                        .eq(planes)
                );
            }
        }
    }
}

#[test]
fn the_regret_is_what_a_move_gives_away() {
    let settings = Settings { regret: true, ..settings("7x6", None) };
    let mut environment = Environment::new(&settings, 1).unwrap();
    let mut regret = |columns: &[usize]| {
        environment.reset(&settings, &Limits::none());
        let steps =
            columns.iter().map(|&it| environment.step(Column::new(it), &settings, &Limits::none()));
        steps.collect::<Vec<_>>().pop().unwrap().regret.unwrap()
    };
    assert_eq!(regret(&[3]), Regret { reward: 0, score: 0 });
    assert_eq!(regret(&[2]), Regret { reward: 1, score: 1 });
    assert_eq!(regret(&[0]), Regret { reward: 2, score: 3 });
    assert_eq!(regret(&[3; 7]).reward, 2);
}

#[test]
fn the_agent_gets_both_colours_unless_it_chooses() {
    let mut settings = settings("7x6", Some("random"));
    let mut environment = Environment::new(&settings, 1).unwrap();
    let mut reds = |settings: &Settings| {
        let is_red = |_: &_| {
            environment.reset(settings, &Limits::none());
            environment.color() == Color::Red
        };
        (0..100).filter(is_red).count()
    };
    assert!((30..70).contains(&reds(&settings)));
    settings.color = Some(Color::Yellow);
    assert_eq!(reds(&settings), 0);
}

#[test]
fn regret_is_refused_where_it_could_not_be_exact() {
    let settings = Settings { regret: true, ..settings("9x7", None) };
    assert_eq!(Environment::new(&settings, 1).unwrap_err(), SettingsError::TooBig(settings.size));
}
