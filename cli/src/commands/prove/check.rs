//! Solving the leaves of a proof again. Its tree is checked as it is read.

use std::{collections::HashMap, fs::File, path::Path, time::Duration, vec};

use anyhow::{Context, bail};
use connect4_ai::{Limits, Solver};
use connect4_output::{Output, exit::warn};
use connect4_solver::Goal;
use indicatif::HumanCount;
use itertools::Itertools;

use super::{Agenda, Attempt, proving::extent, status::StatusLine, work_through};
use crate::book_file::read_proof;

struct Check {
    waiting: vec::IntoIter<(Goal, bool)>,
    /// What the proof says of each leaf that is in hand.
    in_hand: HashMap<Goal, bool>,
    solved: usize,
    nodes: u64,
    time: Duration,
    longest: Duration,
}

/// A `sample` is a number of leaves, and the seed that draws them.
pub fn run(
    path: &Path,
    solver: &Solver,
    sample: Option<(usize, u64)>,
    time: Duration,
) -> anyhow::Result<()> {
    let failure = || format!("{} fails the check", path.display());
    let proof = read_proof(File::open(path)).with_context(failure)?;
    let (all, (most, seed)) = (proof.leaves(), sample.unwrap_or((usize::MAX, 0)));
    let drawn = fastrand::Rng::with_seed(seed).choose_multiple(0..all.len(), most.min(all.len()));
    let leaves = drawn.into_iter().sorted().map(|index| all[index]).collect_vec();

    let (total, mut line) = (leaves.len(), StatusLine::new());
    let (in_hand, solved, nodes, spent, longest) = Default::default();
    let mut check =
        Check { waiting: leaves.into_iter(), in_hand, solved, nodes, time: spent, longest };
    let tick = |check: &Check| {
        line.update(|| format!("{} of {total} leaves solved", check.solved));
        Ok(())
    };
    work_through(&mut check, solver, &Limits::none().with_time(time), tick)
        .with_context(failure)?;
    drop(line);

    let which = if total < all.len() {
        format!("{total} of them, drawn with seed {seed},")
    } else {
        "all of them".to_owned()
    };
    warn(format_args!(
        "{} is {}. The tree is sound, and {which} hold: {} nodes and {:.1} s of search, at most {:.1} s each",
        path.display(),
        extent(&proof),
        HumanCount(check.nodes),
        check.time.as_secs_f32(),
        check.longest.as_secs_f32(),
    ));
    Output::stdout().finish(format_args!("{} {}", proof.position(), proof.outcome().value()))
}

impl Agenda for Check {
    fn next_goal(&mut self) -> Option<Goal> {
        let (goal, is_reached) = self.waiting.next()?;
        self.in_hand.insert(goal, is_reached);
        Some(goal)
    }

    fn report(&mut self, goal: &Goal, attempt: Attempt) -> anyhow::Result<()> {
        let position = goal.position;
        let Some(is_reached) = attempt.is_reached else {
            bail!("its leaf {position} was not solved in time: allow more with --time");
        };
        if self.in_hand.remove(goal) != Some(is_reached) {
            let can = if is_reached { "can" } else { "cannot" };
            let aim = if goal.needs_win { "win" } else { "hold a draw" };
            bail!("it is wrong about its leaf {position}, where the side to move {can} {aim}");
        }
        self.solved += 1;
        self.nodes += attempt.nodes;
        self.time += attempt.time;
        self.longest = self.longest.max(attempt.time);
        Ok(())
    }
}
