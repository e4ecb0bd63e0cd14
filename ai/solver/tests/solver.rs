//! The solver through its public API, against known answers.

use std::{thread, time::Duration};

use connect4_solver::{
    Column, Game, Limits, Position, Score, Size, Solver, SolverError, StopToken, Verdict,
};

fn solver() -> Solver {
    Solver::builder().memory(16 << 20).no_book().build().unwrap()
}

fn at(size: &str, moves: &str) -> Position {
    Position::from_moves(size.parse().unwrap(), moves).unwrap()
}

#[test]
fn positions_that_catch_slips_in_the_pairing_bounds() {
    let traps = [
        ("414367232753377455223", 10),
        ("755456346613763567334", 4),
        ("64765556147665461777", -3),
        ("65133113617666313562", -2),
        ("22675711112424447154", 4),
    ];
    for portable in [false, true] {
        for (moves, score) in traps {
            let solver = Solver::builder().memory(1 << 20).portable(portable).build().unwrap();
            assert_eq!(solver.score(&at("7x6", moves)), Score::new(score), "{moves}");
        }
    }
}

/// The move that ends the game, from Tromp's and Steininger's table; `None` is a draw.
#[test]
fn published_results_of_small_empty_boards() {
    let solver = solver();
    let results = [
        ("4x4", None),
        ("4x5", None),
        ("4x8", None),
        ("5x4", None),
        ("5x5", None),
        ("5x6", None),
        ("6x4", Some(24)),
        ("6x5", None),
        ("6x6", Some(36)),
        ("7x4", None),
        ("8x4", Some(32)),
    ];
    for (size, ending) in results {
        let empty = at(size, "start");
        let score = solver.score(&empty);
        assert_eq!((score != Score::DRAW).then(|| score.plies_to_end(&empty)), ending, "{size}");
    }
}

#[test]
fn scores_reach_their_limits_on_even_and_odd_areas() {
    assert_eq!(
        (Score::lowest(Size::STANDARD).value(), Score::highest(Size::STANDARD).value()),
        (-18, 18)
    );
    let doomed = at("7x5", "33445");
    assert_eq!(solver().score(&doomed), Score::new(-15));
    assert_eq!(Score::lowest(doomed.size()), Score::new(-15));
}

#[test]
fn a_win_in_one_beats_slower_wins() {
    let position = at("7x6", "445566");
    let choice = solver().best_move(&position, &Limits::none()).unwrap();
    assert_eq!((choice.column().number(), choice.score()), (3, Some(Score::new(18))));
}

#[test]
fn score_analysis_verdict_and_best_line_agree() {
    let solver = solver();
    let games = [
        ("7x6", "274552224131661"),
        ("7x6", "5554224333234511764415115"),
        ("5x5", "33"),
        ("6x4", "start"),
        ("10x6", "hfjebgcgfggfbihafidfeaedcjihjhiefcggaahadje"),
    ];
    for (size, moves) in games {
        let (position, none) = (at(size, moves), Limits::none());
        let score = solver.score(&position);
        assert_eq!(solver.solve_verdict(&position, &none).verdict(), Some(score.verdict()));

        let (analysis, verdicts) =
            (solver.analyze(&position, &none), solver.analyze_verdicts(&position, &none));
        assert_eq!(
            analysis.iter().map(|(_, solution)| solution.score().unwrap()).max(),
            Some(score)
        );
        for (column, solution) in analysis.iter() {
            assert_eq!(verdicts.get(column).unwrap().verdict(), solution.verdict());
        }

        let line = solver.best_line(&position, &none);
        let mut in_steps = solver.start_best_line(&position, &none);
        while !in_steps.step(100) {}
        assert_eq!(in_steps.so_far().moves(), line.moves());
        assert!(line.is_complete());
        assert_eq!(line.moves().first().copied(), analysis.best_moves().next());
        assert_eq!(line.moves().len(), score.plies_to_end(&position), "{moves}");
        let mut game = Game::from_moves(position.size(), moves).unwrap();
        for &chosen in line.moves() {
            game.make(chosen).unwrap();
        }
        let ending = Score::of_finished(&game).unwrap();
        assert_eq!(if line.moves().len().is_multiple_of(2) { ending } else { -ending }, score);
    }
}

#[test]
fn an_interrupted_solver_gives_true_bounds_and_stays_usable() {
    let (solver, position) = (solver(), at("7x6", "32751571231557"));
    let stop = StopToken::new();
    stop.stop();
    let none = Limits::none;
    for limits in [none().with_stop(stop), none().with_time(Duration::ZERO), none().with_nodes(300)]
    {
        let solution = solver.solve(&position, &limits);
        assert_eq!(solution.score(), None);
        assert!((solution.lower_bound()..=solution.upper_bound()).contains(&Score::new(-3)));
        assert!(solver.best_move(&position, &limits).is_none());
    }
    assert_eq!(solver.score(&position), Score::new(-3));
}

#[test]
fn a_hard_column_does_not_starve_the_easy_ones() {
    // Columns 3 and 6 are far beyond the limit. The others let red make an open three.
    let analysis = solver().analyze(&at("9x7", "445"), &Limits::none().with_nodes(100_000));
    assert_eq!(analysis.get(Column::new(5)).unwrap().score(), None);
    assert_eq!(analysis.get(Column::new(0)).unwrap().verdict(), Some(Verdict::Loss));
    assert!(!analysis.is_exact());
}

#[test]
fn threads_share_one_solver_across_sizes() {
    let solver = Solver::builder().memory(1 << 20).threads(3).no_book().build().unwrap();
    thread::scope(|scope| {
        for (size, moves, score) in [
            ("7x6", "32751571231557", -3),
            ("6x4", "start", -1),
            ("9x5", "595457455781236317733419", 0),
            ("10x6", "cajcgjfefjahjdge", 19),
        ] {
            let solver = &solver;
            scope.spawn(move || assert_eq!(solver.score(&at(size, moves)), Score::new(score)));
        }
    });
}

#[test]
fn impossible_memory_is_an_error() {
    let build = |bytes| Solver::builder().memory(bytes).build().unwrap_err();
    assert_eq!(build(1), SolverError::TooLittleMemory(1));
    assert_eq!(build(usize::MAX), SolverError::OutOfMemory(usize::MAX));
}

#[test]
fn no_guess_changes_a_score() {
    let new_solver = || Solver::builder_without_book().memory(1 << 20).build().unwrap();
    for moves in ["", "1", "33", "12312", "121212"] {
        let position = Position::from_moves("5x4".parse().unwrap(), moves).unwrap();
        let score = new_solver().score(&position);
        for guess in (-9..=9).chain([-i8::MAX, i8::MAX]).map(Score::new) {
            let solution = new_solver().solve_with_guess(&position, guess, &Limits::none());
            assert_eq!(solution.score(), Some(score), "{moves}, guessing {guess}");
        }
    }
}
