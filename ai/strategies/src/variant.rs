//! Playing PopOut and the cylinder, for which there is no evaluation: by proof, and else by playouts.

use connect4_lookahead::{Search, deepen_in_steps};
use connect4_rules::{Game, Move};
use connect4_solver::{After, EXACT, Prover, Solvable, VERDICT_ONLY};
use connect4_variants::State;
use fastrand::Rng;

use crate::{Choice, Limits, Solver, Thinking, Verdict, mcts::Tree};

/// The most playouts for a move that is not proved.
const PLAYOUTS: u64 = 100_000;

/// A Monte Carlo search of the moves of `game` that are `wanted`, or of all if none is. The game must go
/// on. Before its first playout the search knows to take a win and to block one.
pub fn tree(game: &Game, is_wanted: impl Fn(Move) -> bool, rng: Rng) -> Tree<State> {
    let subject = game.subject();
    let judged = subject.moves().into_iter().filter_map(|chosen| match subject.after(chosen)? {
        // A pop that completes the opponent's line is never the only move.
        After::Ended(score) if score.verdict() == Verdict::Loss => None,
        After::Ended(score) => Some((chosen, Some(score.verdict()))),
        After::Open(next) => Some((chosen, next.can_win_next().then_some(Verdict::Loss))),
    });
    let (wanted, others): (Vec<_>, _) = judged.partition(|&(chosen, _)| is_wanted(chosen));
    Tree::among(&State::new(game), if wanted.is_empty() { others } else { wanted }.into_iter(), rng)
}

/// Plays a perfect move if it finds one, and of several the first of `moves`. Otherwise it plays a proved
/// win, or what the playouts like best among the moves that are not proved to be worse than another.
pub fn prove_or_play_out(
    solver: &Solver,
    game: &Game,
    moves: Vec<Move>,
    limits: &Limits,
    mut rng: Rng,
) -> Thinking<Choice> {
    let (solver, game, limits) = (solver.clone(), game.without_moves(), limits.clone());
    Thinking::new(tree(&game, |_| true, rng.fork()).choice(), |progress| async move {
        let prover = Prover::start(&solver, &progress.counter, &limits);
        let known = prover.fraction(2, 3).solve(&game, EXACT, |_| ()).await;
        let floor = known.lower_bound();
        if known.score().is_some() || floor.verdict() == Verdict::Win {
            // The table knows the move that works, but refuting another could take long.
            for part in [prover.fraction(1, 64), prover.fraction(1, 2)] {
                for &chosen in &moves {
                    if part.fraction(1, 4).reaches(&game, chosen, floor).await == Some(true) {
                        let choice = Choice::new(chosen).with_nodes(prover.nodes());
                        return known.score().into_iter().fold(choice, Choice::with_score);
                    }
                }
            }
        }
        let analysis = prover.fraction(2, 3).analyze(&game, VERDICT_ONLY, |_| ()).await;
        let best = analysis.solution();
        let is_wanted = |chosen| {
            analysis.get(chosen).is_some_and(|own| match best.verdict() {
                Some(Verdict::Win) => own.lower_bound() == best.lower_bound(),
                Some(Verdict::Loss) => own.upper_bound() == best.upper_bound(),
                _ => own.verdict() != Some(Verdict::Loss),
            })
        };
        let (mut tree, limits) =
            (tree(&game, is_wanted, rng), prover.remaining().at_most(PLAYOUTS));
        deepen_in_steps(&mut tree, prover.counter(), &limits, |it| progress.report(it.choice()))
            .await;
        tree.choice().with_nodes(prover.nodes())
    })
}
