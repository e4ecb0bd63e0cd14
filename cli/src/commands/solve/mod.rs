//! `solve`, and `analyze`, which is `solve -a`.

mod csv;
mod earlier;
mod json;
mod live;
mod plain;

use std::{path::Path, sync::Arc, time::Duration};

use connect4_rules::{Game, Size};
use connect4_session::scores::{Scores, Wanted, wording};

use crate::{
    batch::{self, Batch, Question, Reply, Share},
    exit::{Status, warn},
    input::InputOptions,
    options::{OutputOptions, SolverOptions, TimeOption},
};

/// The best line is an extra, and must not hold up a score that the book knew at once.
const BEST_LINE_TIME: Duration = Duration::from_secs(2);

/// The numbers of one answer, as [`Scores::values`] gives them.
type Values = Vec<Option<i16>>;

/// Find the exact score of each position
///
/// The score is for the side to move: 0 is a draw, a win is positive, and a faster win is higher.
/// Piped, each answer is one line, `POSITION SCORE`, in input order. If --time runs out, the proved
/// bounds stand for the score, as in -3..5.
#[derive(Debug, clap::Args)]
#[command(after_help = "Examples:
  connect4 solve 44533
  connect4 solve --size 6x5 --time 10s start
  connect4 solve --rules popout '4 4 p4'
  connect4 solve --input positions.txt --output scores.txt --resume")]
pub struct Args {
    /// Score every column, as `analyze` does
    #[arg(short, long)]
    pub analyze: bool,
    #[command(flatten)]
    pub options: Options,
}

/// Find the exact score of every column
///
/// Each score is for the side to move, if it plays that column: 0 is a draw, a win is positive, and
/// a faster win is higher. Piped, each answer is one line, the position and then the scores from
/// the left, with -1000 for a column that cannot be played. In PopOut the pops follow, and then the
/// draw. On a terminal, a position that is too
/// big to solve shows estimates while the search goes on.
#[derive(Debug, clap::Args)]
#[command(after_help = "Examples:
  connect4 analyze 44533
  connect4 positions --ply 4 | connect4 analyze --csv --output table.csv")]
pub struct AnalyzeArgs {
    #[command(flatten)]
    pub options: Options,
}

#[derive(Debug, clap::Args)]
pub struct Options {
    /// Give only 1, 0 or -1 for a win, draw or loss, which is faster
    #[arg(short, long)]
    weak: bool,
    #[command(flatten)]
    time: TimeOption,
    /// Write one JSON object a line
    #[arg(long)]
    json: bool,
    /// Write a table: the position, the side to move, the cells, the scores and, with --time, their bounds
    #[arg(long, conflicts_with = "json")]
    csv: bool,
    #[command(flatten)]
    output: OutputOptions,
    /// Continue the output file of a run that was cut short, and retry what ran out of time
    #[arg(long, requires = "output", conflicts_with = "force")]
    resume: bool,
    #[command(flatten)]
    input: InputOptions,
    #[command(flatten)]
    solver: SolverOptions,
}

/// Scores each position, or each of its `columns`.
pub fn score(options: Options, columns: bool) -> anyhow::Result<Status> {
    let Options { weak, time, json, csv, output, resume, input, solver: solver_options } = options;
    let wanted = Wanted { columns, weak };
    let format = match (json, csv) {
        (true, _) => LineFormat::Json,
        (_, true) => {
            // A table that is resumed keeps its columns, whatever the time is now.
            let earlier = output.path().filter(|_| resume).and_then(csv::has_bounds);
            LineFormat::Csv { bounds: earlier.unwrap_or(time.time.is_some()) }
        }
        _ => LineFormat::Plain,
    };
    let mut scorer =
        Scorer { wanted, format, size: input.size(), time: time.time, remark: Arc::default() };

    let solver = solver_options.solver()?;
    let mut items = batch::items(&input, &solver_options, &solver)?;
    if let LineFormat::Csv { bounds } = format {
        items = csv::with_header(items, wanted, bounds, input.empty_game());
    }
    let batch =
        Batch::open_resumable(items, &input, &output, &solver_options, &solver, &scorer, resume)?;
    if let Some(path) = output.path() {
        format.warn_if_misnamed(path);
    }
    scorer.remark = batch.remark();
    let for_person =
        batch.is_terminal() && format == LineFormat::Plain && !input.replies_to_every_line();
    batch.answer(&solver, || {
        |question, share: &mut Share| scorer.answer(question, for_person, share)
    })
}

/// The scores of `game`, as far as they are proved within `time`.
pub fn find_scores(
    game: &Game,
    wanted: Wanted,
    time: Option<Duration>,
    share: &mut Share,
) -> Scores {
    let mut nodes = 0;
    share.search(time, |solver, limits| {
        let scores = Scores::find(game, wanted, solver, limits).after_nodes(nodes);
        nodes = scores.nodes();
        let are_exact = scores.are_exact();
        (scores, are_exact)
    })
}

#[derive(Clone, Copy, PartialEq, Eq)]
enum LineFormat {
    Plain,
    Json,
    Csv { bounds: bool },
}

impl LineFormat {
    /// Only flags choose the format, so a file's name may promise another.
    fn warn_if_misnamed(self, path: &Path) {
        let extension = path.extension().unwrap_or_default().to_ascii_lowercase();
        let (is_as_named, advice) = match extension.to_str() {
            Some("csv") => (matches!(self, LineFormat::Csv { .. }), "--csv for a table"),
            Some("json" | "jsonl" | "ndjson") => {
                (self == LineFormat::Json, "--json for JSON lines")
            }
            _ => return,
        };
        let written = match self {
            LineFormat::Plain => "plain lines",
            LineFormat::Json => "JSON lines",
            LineFormat::Csv { .. } => "a table",
        };
        if !is_as_named {
            warn(format_args!("writing {written} to {}: pass {advice}", path.display()));
        }
    }
}

struct Scorer {
    wanted: Wanted,
    format: LineFormat,
    size: Size,
    time: Option<Duration>,
    remark: Arc<batch::Remark>,
}

impl Scorer {
    fn answer(
        &self,
        question: Question,
        for_person: bool,
        share: &mut Share,
    ) -> anyhow::Result<Reply> {
        let findings = for_person.then(|| live::analyze(&question.game, self, share)).flatten();
        let scores = match &findings {
            Some(findings) => Scores::of_analysis(&question.game, findings.analysis.clone()),
            None => find_scores(&question.game, self.wanted, self.time, share),
        };
        let text = match self.format {
            LineFormat::Plain if findings.is_some() => {
                question.to_words(wording::scores(&question.game, &scores, findings.as_ref()))
            }
            LineFormat::Plain if for_person => self.in_words(&question, &scores, share),
            LineFormat::Plain => plain::answer(&question, &scores),
            LineFormat::Json => json::answer(&question, &scores)?,
            LineFormat::Csv { bounds } => csv::answer(&question, &scores, bounds),
        };
        Ok(if scores.are_exact() {
            question.reply(text)
        } else {
            question.fail(text, "not solved in time: a longer --time would narrow the bounds")
        })
    }

    /// A position's own exact score comes with the best line.
    fn in_words(&self, question: &Question, scores: &Scores, share: &mut Share) -> String {
        let has_line = !self.wanted.columns && !self.wanted.weak && scores.are_exact();
        let line = has_line.then(|| {
            share.search(Some(BEST_LINE_TIME), |solver, limits| {
                let line = solver.best_line(&question.game, limits);
                (wording::best_line(&line), line.is_complete())
            })
        });
        question.to_words(
            wording::scores(&question.game, scores, None).into_iter().chain(line.flatten()),
        )
    }
}
