//! Games of the network against itself, labelled from the end.
//!
//! The exact solver labels each game backwards for as long as it is quick. Before that, a position's
//! label is a mix of its own search and of the label after it, as in TD(λ). So what is proved about
//! endings flows towards the opening, a little further in each round.

use std::collections::HashSet;

use connect4_ai::{Limits, Network, Solver, Verdict};
use connect4_lookahead::{BestFirst, Search, Wanted};
use connect4_network::Accumulator;
use connect4_rules::{Column, Position, Size};
use fastrand::Rng;

use crate::sample::{Sample, WIDTH, certain, is_quiet, mean, shares};

/// The boards of the training, each as often as it is listed.
const SIZES: &str = "8x8 8x8 9x7 9x7 9x8 9x8 9x9 9x9 7x6 7x6 7x6 7x6 7x7 8x7 8x6 10x7 6x6 7x5";
/// The share of a label that comes from the label after it.
const LAMBDA: f32 = 0.75;
/// The chance of a random move. A search meets the positions after bad moves too.
const RANDOM_MOVES: f32 = 0.06;
/// The most nodes for one exact label.
const SOLVER_NODES: u64 = 12_000;
/// For each game, so many positions come from the book.
const BOOK_POSITIONS: usize = 5;

pub struct SelfPlay {
    pub network: Network,
    pub solver: Solver,
    pub steps: u32,
    /// Keeps only what is proved, for when the network knows nothing yet.
    pub is_exact_only: bool,
    /// Test positions, and their mirror images.
    pub excluded: HashSet<Position>,
    pub rng: Rng,
}

struct Turn {
    sample: Sample,
    is_proved: bool,
    /// Whether the move played was as good as the best, so that what followed says something.
    is_sound: bool,
}

impl SelfPlay {
    /// The samples of one more game.
    pub fn samples(&mut self) -> Vec<Sample> {
        let size =
            self.rng.choice(SIZES.split(' ').collect::<Vec<_>>()).and_then(|it| it.parse().ok());
        let turns = self.play(size.expect("the sizes are valid"));
        let mut samples = self.label(turns);
        samples.extend((0..BOOK_POSITIONS).filter_map(|_| self.book_sample()).collect::<Vec<_>>());
        samples.retain(|sample| !self.excluded.contains(&sample.position));
        samples
    }

    fn opening(&mut self, size: Size, plies: usize) -> Position {
        let mut position = Position::new(size);
        // The mean of two columns is more often near the centre, as real openings are.
        let draws = self.rng.usize(1..=2);
        for _ in 0..plies {
            let sum: usize = (0..draws).map(|_| self.rng.usize(..size.width())).sum();
            let column = Column::new((sum + self.rng.usize(..draws)) / draws);
            position =
                position.after(column).ok().filter(|it| !it.can_win_next()).unwrap_or(position);
        }
        position
    }

    /// Plays until the search proves the outcome.
    fn play(&mut self, size: Size) -> Vec<Turn> {
        let plies = self.rng.usize(..=8) + if self.rng.u8(..3) == 0 { 6 } else { 0 };
        let (mut position, mut turns) = (self.opening(size, plies), Vec::new());
        while let Some(safe) = self.rng.choice(position.non_losing_moves()) {
            let mut column = safe.column();
            if position.can_win_next() {
                break;
            } else if is_quiet(&position) {
                let (turn, chosen) = self.search(&position, column);
                column = chosen;
                turns.push(turn);
            }
            if turns.last().is_some_and(|turn| turn.is_proved) || position.play(column).is_err() {
                break;
            }
        }
        turns
    }

    fn search(&mut self, position: &Position, random: Column) -> (Turn, Column) {
        let accumulator = Accumulator::new(self.network.clone(), position);
        let mut search =
            BestFirst::new(accumulator, position, Wanted::Best, 1).expect("it has moves");
        search.deepen(&Limits::none().with_nodes(self.steps.into()));
        let branches = search.branches();
        let (best, mut weights) = (branches[0], [0.0; WIDTH]);
        let proof = best.proof.filter(|_| search.is_finished());
        for branch in &branches {
            weights[branch.column.index()] = match proof {
                Some(Verdict::Loss) => 0.0,
                Some(proof) => f32::from(branch.proof == Some(proof)),
                None if branch.proof == Some(Verdict::Loss) => 0.0,
                // Every move has one visit, however bad it looks.
                None => branch.visits as f32 - 0.9,
            };
        }
        // Moves that look nearly as good give the games their variety.
        let mut noisy = |points: f32| points + 0.04 * self.rng.f32();
        let noisy = branches
            .into_iter()
            .filter(|it| 8 * it.visits >= best.visits)
            .map(|it| (it, noisy(it.chances.points())));
        let chosen = noisy.max_by(|a, b| a.1.total_cmp(&b.1)).map_or(best, |(branch, _)| branch);
        let is_random = self.rng.f32() < RANDOM_MOVES;
        let sample = Sample { position: *position, chances: best.chances, policy: shares(weights) };
        let turn = Turn { sample, is_proved: proof.is_some(), is_sound: !is_random };
        (turn, if is_random { random } else { chosen.column })
    }

    fn label(&mut self, turns: Vec<Turn>) -> Vec<Sample> {
        let (mut samples, mut is_solvable) = (Vec::<Sample>::new(), true);
        let mut next: Option<Sample> = None;
        for Turn { mut sample, is_proved, is_sound } in turns.into_iter().rev() {
            let limits = Limits::none().with_nodes(if is_solvable { SOLVER_NODES } else { 0 });
            let verdict = (!is_proved)
                .then(|| self.solver.solve_verdict(&sample.position, &limits).verdict());
            is_solvable &= verdict != Some(None);
            match (verdict, next) {
                (Some(Some(verdict)), _) => sample.chances = certain(verdict),
                (Some(None), Some(next)) if is_sound => {
                    let plies = next.position.move_count() - sample.position.move_count();
                    let later = if plies % 2 == 0 { next.chances } else { -next.chances };
                    sample.chances = mean([(sample.chances, 1.0 - LAMBDA), (later, LAMBDA)]);
                }
                _ => {}
            }
            next = Some(sample);
            samples.extend(next.filter(|_| verdict != Some(None) || !self.is_exact_only));
        }
        samples
    }

    /// A position of the standard board whose every move the book knows.
    fn book_sample(&mut self) -> Option<Sample> {
        let plies = self.rng.usize(6..=11).max(self.rng.usize(6..=11));
        let position = Some(self.opening(Size::STANDARD, plies)).filter(is_quiet)?;
        let analysis = self.solver.analyze_verdicts(&position, &Limits::none().with_nodes(0));
        let verdict = analysis.solution().verdict()?;
        let mut weights = [0.0; WIDTH];
        for (column, solution) in analysis.iter() {
            let is_right = solution.verdict()? == verdict && verdict != Verdict::Loss;
            weights[column.index()] = f32::from(is_right);
        }
        Some(Sample { position, chances: certain(verdict), policy: shares(weights) })
    }
}
