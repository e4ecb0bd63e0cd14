//! The standard repertoires, against the solver.

use connect4_coach::repertoire::{MOST_DISCS, Repertoire};
use connect4_strategies::{Color, Limits, Solver, Verdict};

#[test]
fn they_are_what_the_builder_makes() {
    for side in Color::ALL {
        let built = Repertoire::build(&Solver::new(), side).unwrap();
        assert!(built == *Repertoire::standard(side), "run the example `repertoire {side}`");
    }
}

#[test]
fn each_answer_keeps_the_outcome_and_each_usual_reply_has_one() {
    let solver = Solver::new();
    for side in Color::ALL {
        let repertoire = Repertoire::standard(side);
        for node in repertoire.nodes() {
            let position = node.position();
            assert_eq!(node.answer().is_some(), node.game().to_move() == side);
            assert!(
                side == Color::Yellow || node.answer().is_none() || node.verdict() == Verdict::Win
            );
            for branch in node.branches() {
                let score = solver.solve_move(&position, branch.column, &Limits::none()).unwrap();
                assert_eq!(score.verdict(), Some(branch.verdict), "{node}");
                if node.answer() == Some(branch.column) {
                    assert_eq!(branch.verdict, node.verdict(), "{node}");
                } else if branch.share > 0 {
                    let next = position.after(branch.column).unwrap();
                    assert!(next.move_count() <= MOST_DISCS);
                    assert!(repertoire.node(&next).unwrap().answer().is_some(), "{node}");
                }
            }
        }
    }
}

#[test]
fn a_mirror_image_has_the_mirrored_answer() {
    let repertoire = Repertoire::standard(Color::Yellow);
    for node in repertoire.nodes().iter().filter(|it| it.position() != it.position().mirrored()) {
        let mirror = repertoire.node(&node.position().mirrored()).unwrap();
        assert_eq!(mirror.answer().map(|it| 6 - it.index()), node.answer().map(|it| it.index()));
    }
}
