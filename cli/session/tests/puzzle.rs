//! Puzzles played through the trainer, with each judgement checked by the solver.

use connect4_ai::{Column, Limits, Outcome, Size, Solver, Verdict};
use connect4_coach::puzzle::Puzzles;
use connect4_session::puzzle::{Phase, Results, Trainer};

fn trainer(solver: &Solver, count: usize) -> Trainer {
    let mut trainer = Trainer::new(solver, Puzzles::new(solver, Size::STANDARD, 1), Some(count));
    work(&mut trainer);
    trainer
}

fn work(trainer: &mut Trainer) {
    while trainer.is_busy() {
        trainer.step(5_000);
    }
}

/// The columns that keep the result of the puzzle, the slowest first, and those that do not.
fn right_and_wrong(trainer: &Trainer, solver: &Solver) -> (Vec<Column>, Vec<Column>) {
    let goal = trainer.puzzle().unwrap().score().verdict();
    let analysis = solver.analyze(&trainer.game().unwrap().position().unwrap(), &Limits::none());
    let score = |&column: &Column| analysis.get(column).unwrap().score().unwrap();
    let mut columns: Vec<_> = analysis.iter().map(|(column, _)| column).collect();
    columns.sort_by_key(score);
    columns.into_iter().partition(|column| score(column).verdict() >= goal)
}

fn assert_is_refuted(trainer: &mut Trainer, column: Column) {
    let (before, goal) = (trainer.game().unwrap().clone(), trainer.puzzle().unwrap().score());
    trainer.play(column).unwrap();
    work(trainer);
    assert_eq!(trainer.phase(), Some(Phase::Refuted), "{before} {column}");
    let claims_draw = trainer.remarks()[0].to_string().contains("only draws");
    assert!(trainer.play(column).is_err());
    (0..before.size().area()).for_each(|_| trainer.forward());
    let expected =
        if claims_draw { Outcome::Draw } else { Outcome::Win(before.to_move().opponent()) };
    assert_eq!(trainer.game().unwrap().outcome(), Some(expected), "{before} {column}");
    assert!(!claims_draw || goal.verdict() == Verdict::Win);
    trainer.retry();
    assert_eq!(trainer.game(), Some(&before));
}

#[test]
fn every_move_that_keeps_the_result_is_accepted_and_every_other_is_refuted() {
    let solver = Solver::new();
    let mut trainer = trainer(&solver, 8);
    while let Some(puzzle) = trainer.puzzle().filter(|_| !trainer.has_ended()).cloned() {
        while trainer.phase() == Some(Phase::ToMove) {
            let (right, wrong) = right_and_wrong(&trainer, &solver);
            wrong.into_iter().for_each(|column| assert_is_refuted(&mut trainer, column));
            let tried = trainer.game().unwrap().position().unwrap().after(right[0]);
            trainer.play(right[0]).unwrap();
            work(&mut trainer);
            if let Some(tried) = tried.ok().filter(|tried| !tried.is_full()) {
                let reply = *trainer.game().unwrap().moves().last().unwrap();
                assert!(solver.analyze(&tried, &Limits::none()).is_best(reply));
            }
        }
        assert_eq!(trainer.phase(), Some(Phase::Solved));
        let expected = match puzzle.score().verdict() {
            Verdict::Win => Outcome::Win(puzzle.game().to_move()),
            _ => Outcome::Draw,
        };
        assert_eq!(trainer.game().unwrap().outcome(), Some(expected));
        trainer.next_puzzle();
        work(&mut trainer);
    }
    assert_eq!(trainer.results(), Results { set: 8, solved: 8, unaided: 0 });
}

#[test]
fn a_hint_gives_the_idea_and_then_the_column() {
    let mut trainer = trainer(&Solver::new(), 1);
    let puzzle = trainer.puzzle().unwrap().clone();
    for hint in
        [puzzle.explanation().idea().to_string(), format!("Play column {}.", puzzle.column())]
    {
        trainer.hint();
        work(&mut trainer);
        assert_eq!(Vec::from_iter(trainer.remarks().iter().map(ToString::to_string)), [hint]);
    }
}

#[test]
fn the_results_tell_skipped_aided_and_unaided_apart() {
    let solver = Solver::new();
    let mut trainer = trainer(&solver, 3);
    for (is_solved, is_aided) in [(true, false), (false, false), (true, true)] {
        if is_aided {
            trainer.hint();
        }
        while is_solved && trainer.phase() == Some(Phase::ToMove) {
            trainer.play(*right_and_wrong(&trainer, &solver).0.last().unwrap()).unwrap();
            work(&mut trainer);
        }
        trainer.next_puzzle();
        work(&mut trainer);
    }
    assert!(trainer.has_ended());
    assert_eq!(trainer.results(), Results { set: 3, solved: 2, unaided: 1 });
}
