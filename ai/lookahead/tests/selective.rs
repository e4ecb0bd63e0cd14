//! The selective search against plain minimax, with a predictor that misleads it.

use std::collections::HashMap;

use connect4_lookahead::{
    Estimates, Evaluator, Predictor, Search, Selective, Wanted, Worth, value::Value,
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

#[test]
fn what_it_proves_is_true_wherever_it_stops() {
    check(300, |seed| {
        let (mut rng, mut known) = (Rng::with_seed(seed), HashMap::new());
        let position = ending(&mut rng, 14);
        let wanted = rng.choice([Wanted::Best, Wanted::EveryColumn]).unwrap();
        let (threads, most_nodes) = rng.choice([(1, 100), (3, 3_000)]).unwrap();
        let mut search = Selective::new(Liar, &position, wanted, threads).unwrap();
        for _ in 0..30 {
            search.deepen(&Limits::none().with_nodes(rng.u64(..most_nodes)));
            for (worth, line) in search.moves() {
                let truth = Worth::Proved(after(&position, line[0], &mut known));
                assert!(worth.estimate().is_some() || worth == truth, "{position}");
                let mut game = Game::from_position(&position, Color::Red);
                assert!(line.iter().all(|&column| game.play(column).is_ok()), "{position}");
            }
        }
    });
}

#[test]
fn with_enough_depth_no_reduction_and_no_margin_hides_anything() {
    check(200, |seed| {
        let (position, mut known) = (ending(&mut Rng::with_seed(seed), 10), HashMap::new());
        let start = |wanted| Selective::new(Liar, &position, wanted, seed as usize % 3).unwrap();
        let mut search = start(Wanted::EveryColumn);
        search.deepen(&Limits::none());
        for (worth, line) in search.moves() {
            let expected = Worth::Proved(after(&position, line[0], &mut known)).points();
            assert!((worth.points() - expected).abs() < 0.01, "{position}: {worth:?} for {line:?}");
        }
        let best = start(Wanted::Best).think(&Limits::none()).finish();
        assert_eq!(after(&position, best.column(), &mut known), minimax(&position, &mut known));
    });
}

#[test]
fn the_same_nodes_give_the_same_answer_however_they_are_cut() {
    let position = Position::from_moves("9x8".parse().unwrap(), "5564").unwrap();
    let [whole, cut] = [&[5_000][..], &[1, 999, 37, 3_963]].map(|steps| {
        let mut search =
            Selective::for_solver(&Solver::new(), &position, Wanted::EveryColumn).unwrap();
        steps.iter().for_each(|&nodes| search.deepen(&Limits::none().with_nodes(nodes)));
        (
            search.choice(),
            search.moves().map(|(worth, line)| (worth, line.to_vec())).collect::<Vec<_>>(),
        )
    });
    assert_eq!((whole.0.nodes(), &whole), (5_000, &cut));
}

#[test]
fn a_refuted_move_is_given_up_at_once_and_for_good() {
    let position = Position::from_moves("9x8".parse().unwrap(), "5564").unwrap();
    let mut search = Selective::for_solver(&Solver::new(), &position, Wanted::Best).unwrap();
    search.deepen(&Limits::none().with_nodes(2_000));
    let refuted = search.choice().column();
    search.refute(refuted);
    for _ in 0..10 {
        assert_ne!(search.choice().column(), refuted);
        search.deepen(&Limits::none().with_nodes(1_000));
    }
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
