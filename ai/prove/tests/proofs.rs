//! Whole proofs of small positions, held to the plain solver.

use connect4_prove::ProofSearch;
use connect4_solver::{Goal, Limits, Position, Proof, ProofError, Size, Solver, Step, Verdict};
use fastrand::Rng;

type Reports = Vec<((u128, bool), Option<bool>)>;

fn small_solver() -> Solver {
    Solver::builder().no_book().memory(1 << 16).build().unwrap()
}

fn random_position(rng: &mut Rng) -> Position {
    let size = rng.choice(["5x4", "6x4", "4x6", "5x5", "6x5", "7x4", "5x4c3", "6x5c5"]).unwrap();
    let mut position = Position::new(size.parse().unwrap());
    for _ in 0..position.size().area().saturating_sub(rng.usize(14..=22)) {
        let cell = rng.choice(position.non_losing_moves());
        position = cell.and_then(|it| position.after(it.column()).ok()).unwrap_or(position);
    }
    position
}

/// Keeps up to three goals in hand, reports them in any order, and now and then starts again from the
/// reports, as after a kill.
fn prove(position: Position, nodes: u64, rng: &mut Rng) -> (Proof, Reports) {
    let (solver, mut reports, mut in_hand) = (small_solver(), Reports::new(), Vec::<Goal>::new());
    let mut search = ProofSearch::new(position, solver.clone(), nodes, []);
    loop {
        if rng.u8(..40) == 0 {
            search = ProofSearch::new(position, solver.clone(), nodes, reports.clone());
            in_hand.clear();
        }
        in_hand.extend(std::iter::from_fn(|| search.next_goal()).take(3 - in_hand.len()));
        if in_hand.is_empty() {
            return (search.proof().unwrap(), reports);
        }
        assert!((0.0..=1.0).contains(&search.prospect().1));
        let goal = in_hand.swap_remove(rng.usize(..in_hand.len()));
        let (is_reached, _) = goal.solve(&solver, &Limits::none().with_nodes(nodes));
        search.report(&goal, is_reached);
        reports.push((goal.key(), is_reached));
    }
}

#[test]
fn a_proof_has_the_right_outcome_and_true_leaves_whatever_the_order_of_work() {
    let (mut rng, judge) = (Rng::with_seed(1), small_solver().plain());
    let mut outcomes = Vec::new();
    for _ in 0..80 {
        let position = random_position(&mut rng);
        let (proof, reports) = prove(position, rng.u64(5..100), &mut rng);
        assert_eq!(proof.outcome(), judge.score(&position).verdict(), "{position}");
        for (goal, is_reached) in proof.leaves() {
            assert_eq!(judge.score(&goal.position) >= goal.score(), *is_reached, "{position}");
        }
        let keys: std::collections::HashSet<_> = reports.iter().map(|it| it.0).collect();
        assert_eq!(keys.len(), reports.len(), "work was done twice on {position}");

        let read: Proof = proof.to_string().parse().unwrap();
        assert_eq!((read.position(), read.leaves()), (&position, proof.leaves()));
        outcomes.extend((proof.goals() > 10).then_some(proof.outcome()));
    }
    for outcome in [Verdict::Win, Verdict::Draw, Verdict::Loss] {
        assert!(outcomes.contains(&outcome), "no tree for a {outcome}");
    }
}

#[test]
fn a_solver_with_a_proof_needs_no_search_for_it_and_gives_the_same_scores() {
    let (mut rng, judge) = (Rng::with_seed(2), small_solver());
    for _ in 0..20 {
        let position = random_position(&mut rng);
        let (proof, _) = prove(position, 30, &mut rng);
        let solver = small_solver().with_proof(proof.clone());
        let solution = solver.solve_verdict(&position.mirrored(), &Limits::none());
        assert_eq!((solution.verdict(), solution.nodes()), (Some(proof.outcome()), 0));
        let leaves = proof.leaves().iter().map(|(goal, _)| goal.position);
        for position in leaves.take(5).chain([position, random_position(&mut rng)]) {
            assert_eq!(solver.score(&position), judge.score(&position), "{position}");
        }
    }
}

#[test]
fn any_change_to_the_text_of_a_proof_is_noticed() {
    let text =
        prove(Position::new("5x4".parse().unwrap()), 300, &mut Rng::with_seed(3)).0.to_string();
    for (index, old) in text.char_indices().filter(|it| !it.1.is_whitespace()) {
        let new = if old == '1' { "2" } else { "1" };
        for changed in
            [format!("{}{new}{}", &text[..index], &text[index + 1..]), text[..index].to_owned()]
        {
            assert!(changed.parse::<Proof>().is_err(), "{changed}");
        }
    }
    assert!(text.replace('\n', " \r\n\r\n").parse::<Proof>().is_ok());
}

#[test]
fn steps_that_show_nothing_are_a_gap() {
    let position = |moves| Position::from_moves(Size::STANDARD, moves).unwrap();
    let first_step = |moves, outcome, step| {
        let mut steps = [step].into_iter();
        Proof::new(position(moves), outcome, |_, _| steps.next().or(Some(Step::Leaf))).err()
    };
    let first_column = Step::Move(Size::STANDARD.columns().next().unwrap());
    for (moves, outcome, step) in [
        ("4", Verdict::Loss, first_column),
        ("44", Verdict::Win, Step::EveryMove),
        ("111111", Verdict::Win, first_column),
        // The mover wins at once, with a move that is not among the safe ones.
        ("121212", Verdict::Loss, Step::EveryMove),
    ] {
        assert_eq!(first_step(moves, outcome, step), Some(ProofError::Gap(position(moves))));
    }
    assert_eq!(first_step("4", Verdict::Loss, Step::EveryMove), None);
}
