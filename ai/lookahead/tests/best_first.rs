//! The best-first search against plain minimax, with a predictor that misleads it.

use std::collections::HashMap;

use connect4_lookahead::{
    BestFirst, Estimates, Evaluator, Predictor, Search, Wanted, Worth, value::Value,
};
use connect4_network::{Chances, Prediction};
use connect4_rules::{Color, Game};
use connect4_solver::{Column, Limits, Position, Size, Solver, Verdict};
use fastrand::Rng;
use quickcheck::{Gen, QuickCheck};

/// Its predictions are confident noise.
#[derive(Clone)]
struct Liar;

impl Evaluator for Liar {
    fn evaluate(&mut self, _: &Position) -> Value {
        0
    }
}

impl Predictor for Liar {
    fn predict(&mut self, position: &Position) -> Prediction {
        let mut rng = Rng::with_seed(position.key() as u64);
        let chances = Chances::from_log_odds(10.0 * rng.f32() - 5.0);
        Prediction { chances, logits: std::array::from_fn(|_| 4.0 * rng.f32()) }
    }
}

/// A position with up to so many empty cells, in which either side may have a win in one.
fn ending(rng: &mut Rng, most_empty: usize) -> Position {
    let size = Size::new(rng.usize(4..=8), rng.usize(4..=6)).unwrap();
    let empty = rng.usize(1..=most_empty);
    let mut position = Position::new(size);
    while size.area() - position.move_count() > empty {
        let safe = rng.choice(position.non_losing_moves()).map(|cell| cell.column());
        let column = safe.or_else(|| rng.choice(position.legal_moves())).unwrap();
        position = position.after(column).unwrap_or(Position::new(size));
    }
    position
}

fn minimax(position: &Position, known: &mut HashMap<Position, Verdict>) -> Verdict {
    if let Some(&verdict) = known.get(position) {
        return verdict;
    }
    let verdicts = position.legal_moves().map(|column| after(position, column, known));
    let verdict = verdicts.max().unwrap_or(Verdict::Draw);
    *known.entry(*position).or_insert(verdict)
}

fn after(position: &Position, column: Column, known: &mut HashMap<Position, Verdict>) -> Verdict {
    position.after(column).map_or(Verdict::Win, |next| -minimax(&next, known))
}

fn check(tests: u64, property: fn(u64)) {
    QuickCheck::new().rng(Gen::from_size_and_seed(100, 1)).tests(tests).quickcheck(property);
}

/// A search on one thread or three, which may have to forget most of what it finds.
fn start(rng: &mut Rng, position: &Position, wanted: Wanted) -> BestFirst {
    let search = BestFirst::new(Liar, position, wanted, if rng.bool() { 1 } else { 3 }).unwrap();
    search.with_memory(if rng.bool() { 0 } else { 1 << 20 })
}

#[test]
fn what_it_proves_is_true_wherever_it_stops() {
    check(300, |seed| {
        let (mut rng, mut known) = (Rng::with_seed(seed), HashMap::new());
        let position = ending(&mut rng, 16);
        let wanted = rng.choice([Wanted::Best, Wanted::EveryColumn]).unwrap();
        let mut search = start(&mut rng, &position, wanted);
        for _ in 0..10 {
            let most = rng.choice([100, 2_000]).unwrap();
            search.deepen(&Limits::none().with_nodes(rng.u64(..most)));
            for branch in search.branches() {
                let truth = after(&position, branch.column, &mut known);
                assert!(branch.proof.is_none_or(|proof| proof == truth), "{position}");
                let mut game = Game::from_position(&position, Color::Red);
                assert!(search.line(branch.column).into_iter().all(|it| game.play(it).is_ok()));
            }
        }
    });
}

#[test]
fn with_enough_nodes_no_prediction_hides_anything() {
    check(200, |seed| {
        let (mut rng, mut known) = (Rng::with_seed(seed), HashMap::new());
        let position = ending(&mut rng, 9);
        let mut search = start(&mut rng, &position, Wanted::EveryColumn);
        search.deepen(&Limits::none());
        for branch in search.branches() {
            assert_eq!(
                branch.proof,
                Some(after(&position, branch.column, &mut known)),
                "{position}"
            );
        }
        let best = start(&mut rng, &position, Wanted::Best).think(&Limits::none()).finish();
        assert_eq!(after(&position, best.column(), &mut known), minimax(&position, &mut known));
    });
}

#[test]
fn the_same_nodes_give_the_same_answer_however_they_are_cut() {
    let position = Position::from_moves("9x8".parse().unwrap(), "5564").unwrap();
    let [whole, cut] = [&[5_000][..], &[1, 999, 37, 3_963]].map(|steps| {
        let search = BestFirst::for_solver(&Solver::new(), &position, Wanted::EveryColumn);
        let mut search = search.unwrap().with_memory(200_000);
        steps.iter().for_each(|&nodes| search.deepen(&Limits::none().with_nodes(nodes)));
        (search.choice(), search.branches())
    });
    assert_eq!((whole.0.nodes(), &whole), (5_000, &cut));
}

#[test]
fn a_proof_from_outside_outranks_the_estimates() {
    let position = Position::from_moves("9x8".parse().unwrap(), "5564").unwrap();
    let mut search = BestFirst::for_solver(&Solver::new(), &position, Wanted::Best).unwrap();
    search.deepen(&Limits::none().with_nodes(2_000));
    let refuted = search.choice().column();
    search.learn(refuted, Verdict::Loss);
    for _ in 0..10 {
        assert_ne!(search.choice().column(), refuted);
        search.deepen(&Limits::none().with_nodes(1_000));
    }
    let worst = search.branches()[7].column;
    search.learn(worst, Verdict::Win);
    assert!(search.is_finished() && search.choice().column() == worst);
}

#[test]
fn estimates_are_proved_where_the_solver_can_finish() {
    check(100, |seed| {
        let (position, mut known) = (ending(&mut Rng::with_seed(seed), 14), HashMap::new());
        let solver = Solver::builder().memory(1 << 20).build().unwrap();
        let estimates = Estimates::start(&solver, &position, &Limits::none()).finish();
        for column in position.size().columns() {
            let expected = position.can_play(column).then(|| after(&position, column, &mut known));
            assert_eq!(estimates.get(column), expected.map(Worth::Proved), "{position}");
        }
    });
}
