//! A proof in the making, with its journal and the file that it will become.

use std::{fs, path::Path, time::Duration};

use anyhow::{Context, bail, ensure};
use connect4_ai::{Position, Solver, Verdict};
use connect4_output::{Lock, already_exists, atomic, exit::UsageError};
use connect4_prove::ProofSearch;
use connect4_rules::text::count;
use connect4_solver::{Goal, Proof};
use indicatif::HumanCount;

use super::{Agenda, Attempt, journal};
use crate::{book_file::read_proof, journal::Journal};

/// Before so much is done, a guess at the rest would be wild.
const LEAST_SHARE: f32 = 1e-4;

/// A run of `prove`. Dropping it loses only the goals in hand.
#[derive(Debug)]
pub struct Proving {
    lock: Lock,
    journal: Journal,
    stage: Stage,
    /// The work of all runs.
    goals: usize,
    nodes: u64,
    time: Duration,
}

#[derive(Debug)]
enum Stage {
    Searching(Box<ProofSearch>),
    /// An earlier run wrote it.
    Saved(Proof),
}

impl Proving {
    /// Begins or resumes the proof of `position`. Only with `force` may `output` hold anything else.
    pub fn open(
        position: Position,
        output: &Path,
        force: bool,
        solver: &Solver,
        leaf_nodes: u64,
    ) -> anyhow::Result<Proving> {
        let name = output.display();
        if output == Path::new("-") || fs::metadata(output).is_ok_and(|found| !found.is_file()) {
            bail!(UsageError(format!("{name} is not a regular file: name one for the proof")));
        }
        let lock = Lock::acquire(output)?;
        let saved = read_proof(lock.read()).ok().filter(|it| !force && *it.position() == position);
        ensure!(force || saved.is_some() || !output.exists(), already_exists(output));
        atomic::check(&lock).with_context(|| format!("cannot create {name}"))?;

        let (journal, attempts) =
            Journal::open(journal::KIND, output, position.size(), journal::read_line)?;
        let reports = attempts.iter().map(|(key, attempt)| (*key, attempt.is_reached));
        let search = || {
            Stage::Searching(ProofSearch::new(position, solver.clone(), leaf_nodes, reports).into())
        };
        let stage = saved.map_or_else(search, Stage::Saved);
        let mut proving =
            Proving { lock, journal, stage, goals: 0, nodes: 0, time: Duration::ZERO };
        attempts.iter().for_each(|(_, attempt)| proving.count(attempt));
        Ok(proving)
    }

    /// What to tell the user before the work begins.
    pub fn notice(&self) -> Option<String> {
        let (journal, tried) = (Journal::path(self.lock.path()), count(self.goals, "position"));
        let is_resumed = self.goals > 0 && matches!(self.stage, Stage::Searching(_));
        is_resumed.then(|| format!("resuming from {}, with {tried} tried", journal.display()))
    }

    /// The work so far, and a guess at what remains.
    pub fn status(&self) -> String {
        let Stage::Searching(search) = &self.stage else { return String::new() };
        let (outcome, share) = search.prospect();
        let rest = if share < LEAST_SHARE {
            "too early to guess the rest".to_owned()
        } else {
            let nodes = self.nodes as f32 * (1.0 - share) / share;
            format!("perhaps {:.1}% done, and {} nodes to go", 100.0 * share, roughly(nodes))
        };
        format!("{}; expecting a {outcome}; {rest}", self.work())
    }

    /// Saves the proof, once no goal is left. Returns the outcome, and a sentence about the file.
    pub fn finish(mut self) -> anyhow::Result<(Verdict, String)> {
        let name = self.lock.path().display().to_string();
        let (outcome, summary) = match &self.stage {
            Stage::Saved(proof) => (proof.outcome(), format!("{name} holds this proof already")),
            Stage::Searching(search) => {
                let proof = search.proof().context("the proof is not finished")?;
                atomic::replace(&mut self.lock, proof.to_string().as_bytes())
                    .with_context(|| format!("cannot write {name}"))?;
                (
                    proof.outcome(),
                    format!("wrote {name}, {}, after {}", extent(&proof), self.work()),
                )
            }
        };
        self.journal.remove()?;
        Ok((outcome, summary))
    }

    fn count(&mut self, attempt: &Attempt) {
        self.goals += 1;
        self.nodes = self.nodes.saturating_add(attempt.nodes);
        self.time = self.time.saturating_add(attempt.time);
    }

    fn work(&self) -> String {
        let (nodes, seconds) = (HumanCount(self.nodes), self.time.as_secs_f32());
        format!("{nodes} nodes and {seconds:.1} s of search on {}", count(self.goals, "position"))
    }
}

impl Agenda for Proving {
    fn next_goal(&mut self) -> Option<Goal> {
        let Stage::Searching(search) = &mut self.stage else { return None };
        search.next_goal()
    }

    fn report(&mut self, goal: &Goal, attempt: Attempt) -> anyhow::Result<()> {
        self.journal.append(&journal::line(goal, attempt))?;
        self.count(&attempt);
        if let Stage::Searching(search) = &mut self.stage {
            search.report(goal, attempt.is_reached);
        }
        Ok(())
    }
}

/// The size of the tree of `proof`, in words.
pub fn extent(proof: &Proof) -> String {
    format!(
        "a tree of {}, with {} at its leaves",
        count(proof.goals(), "position"),
        proof.leaves().len()
    )
}

/// `number` to one significant digit.
fn roughly(number: f32) -> HumanCount {
    let unit = 10u64.pow((number as u64).max(1).ilog10());
    HumanCount(((number / unit as f32).round() as u64).saturating_mul(unit))
}
