use std::path::{Path, PathBuf};

use anyhow::{Context, anyhow, bail, ensure};
use connect4_ai::{BookBuilder, Game, Score};
use connect4_output::progress;

use super::{build, options::NewBookOptions, proof::prove, sample::Sample};
use crate::{input, options::SizeOption};

/// Make a book from the scored lines that `solve` wrote for its deepest ply
///
/// The lines may come in any order, with mirror images, repeats and finished games. The shallower
/// plies are derived. Every score is proved, unless --trust is given. No book is written if there
/// is a gap, a contradiction or a wrong score, such as those of `solve --weak`.
#[derive(Debug, clap::Args)]
#[command(after_help = "Examples:
  connect4 positions --size 5x4 --ply 4 | connect4 solve --size 5x4 > scores.txt
  connect4 book pack --size 5x4 --output 5x4.book scores.txt")]
pub struct Args {
    /// Files of `moves score` lines [default: standard input]
    #[arg(value_name = "FILE")]
    files: Vec<PathBuf>,
    /// The same as FILE
    #[arg(long, value_name = "FILE")]
    input: Vec<PathBuf>,
    #[command(flatten)]
    size: SizeOption,
    /// The deepest full ply; lines of more discs become deeper positions [default: that of all lines]
    #[arg(long, value_name = "N")]
    ply: Option<usize>,
    /// The number of positions to solve again under --trust
    #[arg(long, value_name = "N", default_value_t = 100, requires = "trust")]
    sample: usize,
    #[command(flatten)]
    new_book: NewBookOptions,
}

pub fn run(args: Args) -> anyhow::Result<()> {
    let Args { mut files, input, size: SizeOption { size, .. }, ply, sample, new_book } = args;
    let mut begun = ply.map(|ply| build::begin(size, ply)).transpose()?;
    files.extend(input);
    if files.is_empty() {
        files.push("-".into());
    }
    let mut destination = new_book.reserve(&files, false)?;
    let solver = new_book.solver_for(size)?;

    let (mut first_discs, mut sample) = (None, Sample::new(sample));
    for path in &files {
        let name = if path == Path::new("-") { Path::new("standard input") } else { path };
        let records = input::scored(path, size)?;
        let bar = progress::bar(None, "lines");
        for record in bar.wrap_iter(records) {
            let record = record?;
            let game = record.game.map_err(|refusal| anyhow!("{}: {refusal}", name.display()))?;
            let discs = game.board().disc_count();
            let builder = match &mut begun {
                Some(builder) => builder,
                None => begun.insert(build::begin(size, discs)?),
            };
            let first = *first_discs.get_or_insert(discs);
            let place = || format!("{}: {}", name.display(), record.place);
            ensure!(
                ply.is_some() || discs == first,
                "{}: {discs} discs after lines of {first}: name the deepest full ply with --ply",
                place()
            );
            insert(builder, &mut sample, &game, record.score).with_context(place)?;
        }
    }
    let book = begun.context("there are no scored lines to pack")?.build()?;
    if new_book.trust { sample.check(&book, &solver) } else { prove(&book, &solver) }?;
    destination.save(&book)
}

fn insert(
    builder: &mut BookBuilder,
    sample: &mut Sample,
    game: &Game,
    score: Option<Score>,
) -> anyhow::Result<()> {
    let score = score.context("there is no exact score")?;
    if let Some(end) = Score::of_finished(game).filter(|&end| end != score) {
        bail!("contradiction: {game} is a finished game, which scores {end} and not {score}");
    }
    let Some(position) = game.position() else { return Ok(()) };
    sample.offer(position, score);
    Ok(builder.insert(&position, score)?)
}
