//! The Rust half of the trainer, which `train.py` runs.

mod batch;
mod costs;
mod duel;
mod race;
mod roots;
mod sample;
mod self_play;

use std::{
    fs,
    io::{self, Write},
    path::{Path, PathBuf},
};

use anyhow::{Context, ensure};
use clap::Parser;
use connect4_ai::{CostNetwork, Network, NetworkError, Solver};
use connect4_network::features;
use connect4_rules::{Position, Size};
use fastrand::Rng;
use itertools::Itertools;
use roots::Roots;
use self_play::SelfPlay;

#[derive(Debug, Parser)]
enum Command {
    /// Print the cells of each ray
    Rays,
    /// Label the positions of games that a network plays against itself
    Play {
        network: PathBuf,
        output: PathBuf,
        #[arg(long)]
        samples: usize,
        /// The steps of the search for each move
        #[arg(long)]
        steps: u32,
        #[arg(long)]
        seed: u64,
        /// Keep only the labels that are proved
        #[arg(long)]
        exact_only: bool,
        /// A file of 7x6 move strings, which get no label
        #[arg(long)]
        exclude: Vec<PathBuf>,
    },
    /// Measure what each move costs the exact search, at nodes of random solves
    Measure {
        /// Order the moves of the solves by these weights
        #[arg(long)]
        guide: Option<PathBuf>,
        /// A board to draw positions on [default: fourteen sizes]
        #[arg(long)]
        size: Vec<Size>,
        output: PathBuf,
        #[arg(long)]
        samples: usize,
        #[arg(long)]
        seed: u64,
    },
    /// Write random batches of these files' samples to standard output, without end
    Batches {
        files: Vec<PathBuf>,
        #[arg(long)]
        size: usize,
        #[arg(long)]
        seed: u64,
    },
    /// Write random batches of these files' costs to standard output, without end
    CostBatches {
        files: Vec<PathBuf>,
        #[arg(long)]
        size: usize,
        #[arg(long)]
        seed: u64,
    },
    /// Write one batch of positions from random games, and their grids to standard error
    Examples,
    /// Play a network against another until a test decides, and exit with 0 if it is the stronger
    Duel {
        new: PathBuf,
        old: PathBuf,
        /// The most games
        #[arg(long)]
        games: usize,
        /// The nodes of each move
        #[arg(long)]
        nodes: u64,
    },
    /// Solve fresh positions with each of two guides, and exit with 0 if the new one takes fewer nodes
    Race {
        new: PathBuf,
        old: PathBuf,
        #[arg(long)]
        size: Vec<Size>,
    },
}

fn main() -> anyhow::Result<()> {
    match Command::parse() {
        Command::Rays => features::rays().for_each(|ray| println!("{}", ray.iter().join(" "))),
        Command::Play { network, output, samples: count, steps, seed, exact_only, exclude } => {
            let tests: Vec<_> =
                exclude.iter().map(|path| positions(path)).flatten_ok().try_collect()?;
            let mut games = SelfPlay {
                network: load(&network, Network::from_bytes)?,
                solver: Solver::builder().memory(16 << 20).build()?,
                steps,
                is_exact_only: exact_only,
                excluded: tests.iter().flat_map(|it| [*it, it.mirrored()]).collect(),
                rng: Rng::with_seed(seed),
            };
            let samples = std::iter::repeat_with(|| games.samples()).flatten().take(count);
            sample::write(&output, &samples.collect_vec())?;
        }
        Command::Measure { guide, output, samples: count, seed, size } => {
            let guide = guide.map(|path| load(&path, CostNetwork::from_bytes)).transpose()?;
            let roots = Roots::new(size, seed)?;
            let mut rng = Rng::with_seed(seed);
            let samples = roots.flat_map(|root| costs::samples(&root, guide.as_ref(), &mut rng));
            sample::write(&output, &samples.take(count).collect_vec())?;
        }
        Command::Batches { files, size, seed } => {
            let samples: Vec<sample::Sample> =
                files.iter().map(|path| sample::read(path)).flatten_ok().try_collect()?;
            ensure!(!samples.is_empty() && size > 0, "there are no samples");
            let (mut rng, mut out) = (Rng::with_seed(seed), io::stdout().lock());
            let mut draw = || (0..size).map(|_| samples[rng.usize(..samples.len())]).collect_vec();
            // The reader closes the pipe when it has had enough.
            while batch::write(draw(), &mut out).and_then(|()| out.flush()).is_ok() {}
        }
        Command::CostBatches { files, size, seed } => {
            let samples: Vec<costs::Costs> =
                files.iter().map(|path| sample::read(path)).flatten_ok().try_collect()?;
            ensure!(!samples.is_empty() && size > 0, "there are no samples");
            let (mut rng, mut out) = (Rng::with_seed(seed), io::stdout().lock());
            let mut total = 0.0;
            let ends = samples
                .iter()
                .map(|it| {
                    total += it.weight();
                    total
                })
                .collect_vec();
            let mut one = || {
                let point = total * rng.f64();
                &samples[ends.partition_point(|&end| end < point)]
            };
            while batch::write_costs((0..size).map(|_| one()).collect(), &mut out).is_ok() {}
        }
        Command::Examples => batch::write_examples(&mut io::stdout())?,
        Command::Duel { new, old, games, nodes } => {
            ensure!(
                duel::is_stronger(
                    [load(&new, Network::from_bytes)?, load(&old, Network::from_bytes)?],
                    games,
                    nodes
                ),
                "it is not shown to be stronger"
            );
        }
        Command::Race { new, old, size } => {
            let guides =
                [load(&new, CostNetwork::from_bytes)?, load(&old, CostNetwork::from_bytes)?];
            ensure!(
                race::is_quicker(&guides, Roots::new(size, u64::MAX)?),
                "it is not shown to be quicker"
            );
        }
    }
    Ok(())
}

fn load<N>(path: &Path, read: fn(&[u8]) -> Result<N, NetworkError>) -> anyhow::Result<N> {
    let network = || anyhow::Ok(read(&fs::read(path)?)?);
    network().with_context(|| format!("cannot read {}", path.display()))
}

fn positions(path: &Path) -> anyhow::Result<Vec<Position>> {
    let text =
        fs::read_to_string(path).with_context(|| format!("cannot read {}", path.display()))?;
    let moves = text.lines().filter_map(|line| line.split_whitespace().next());
    Ok(moves.map(|moves| Position::from_moves(Size::STANDARD, moves)).try_collect()?)
}
