//! The search and its games, with networks that know nothing or everything.

use std::{collections::HashSet, convert::Infallible};

use connect4_rules::{Outcome, Position, Size};
use connect4_self_play::{Evaluation, Puct, SelfPlay};
use connect4_solver::Solver;

fn blank(positions: &[Position]) -> Result<Evaluation, Infallible> {
    let logits = vec![0.0; positions.len() * positions[0].size().width()];
    Ok(Evaluation { logits, values: vec![0.0; positions.len()] })
}

#[test]
fn the_search_finds_a_win_a_block_and_a_double_threat() {
    let positions =
        ["121212", "12121", "3344"].map(|it| Position::from_moves(Size::STANDARD, it).unwrap());
    let puct = Puct { simulations: 3000, ..Puct::default() };
    let Ok(found) = puct.search(&positions, &mut blank);
    let policies = Vec::from_iter(found.logits.chunks(7));
    assert!(policies[0][0] > 0.9 && policies[1][0] > 0.8, "{policies:?}");
    assert!(policies[2][1] + policies[2][4] > 0.8, "{policies:?}");
    assert!(found.values[0] > 0.9);
}

#[test]
fn with_true_values_it_keeps_the_draw() {
    let solver = Solver::new();
    let mut oracle = |positions: &[Position]| {
        let values = positions.iter().map(|it| solver.score(it).verdict().value().into()).collect();
        blank(positions).map(|blank| Evaluation { values, ..blank })
    };
    let self_play = SelfPlay { sampled_plies: 0, ..SelfPlay::new("5x4".parse().unwrap(), 1) };
    let Ok(records) = self_play.play(20, &mut oracle);
    assert!(records.iter().all(|it| it.game.outcome() == Some(Outcome::Draw)));
}

#[test]
fn a_seed_repeats_the_games_in_batches_of_any_size() {
    let play = |seed, batch_size| {
        let puct = Puct { simulations: 16, batch_size, ..Puct::default() };
        let mut asked = HashSet::new();
        let mut network = |positions: &[Position]| {
            assert!(positions.len() <= batch_size && positions.iter().all(|&it| asked.insert(it)));
            blank(positions)
        };
        let Ok(records) =
            SelfPlay { puct, ..SelfPlay::new(Size::STANDARD, seed) }.play(12, &mut network);
        records
    };
    let records = play(1, 5);
    assert_eq!(records, play(1, 512));
    assert_ne!(records, play(2, 5));
    assert_eq!(HashSet::<_>::from_iter(records.iter().map(|it| &it.game)).len(), 12);
    for record in records {
        assert!(record.game.is_over());
        for (policy, column) in record.policies.chunks(7).zip(record.game.moves()) {
            assert!(
                (policy.iter().sum::<f32>() - 1.0).abs() < 1e-5 && policy[column.index()] > 0.0
            );
        }
    }
}
