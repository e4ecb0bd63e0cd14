//! `solve`, and the work of `analyze`, which is `solve -a`.

mod csv;
mod json;
mod person;
mod plain;
mod scores;

use std::time::Duration;

use connect4_rules::Size;
pub use scores::{Scores, Wanted};

use crate::{
    batch::{self, Answers, Batch, Question, Reply, Share},
    exit::Status,
    input::InputOptions,
    options::{SolverOptions, TimeOption},
    output::OutputOptions,
};

/// Find the exact score of each position
///
/// The score is for the side to move: 0 is a draw, a win is positive, and a faster win is higher.
/// Piped, each answer is one line, `POSITION SCORE`, in input order. If --time runs out, the proved
/// bounds stand for the score, as in -3..5.
#[derive(Debug, clap::Args)]
#[command(after_help = "Examples:
  connect4 solve 44533
  connect4 solve --size 6x5 --time 10s start
  connect4 solve --input positions.txt --output scores.txt --resume")]
pub struct Args {
    /// Score every column, as `analyze` does
    #[arg(short, long)]
    analyze: bool,
    #[command(flatten)]
    options: Options,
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
    /// Write a table: the position, the side to move, the cells and the scores
    #[arg(long, conflicts_with = "json")]
    csv: bool,
    #[command(flatten)]
    output: OutputOptions,
    /// Continue the output file if a run on the same input was cut short
    #[arg(long, requires = "output", conflicts_with = "force")]
    resume: bool,
    #[command(flatten)]
    input: InputOptions,
    #[command(flatten)]
    solver: SolverOptions,
}

pub fn run(args: Args) -> anyhow::Result<Status> {
    score(args.options, args.analyze)
}

/// Scores each position, or each of its `columns`.
pub fn score(options: Options, columns: bool) -> anyhow::Result<Status> {
    let Options { weak, time, json, csv, output, resume, input, solver: solver_options } = options;
    let wanted = Wanted { columns, weak };
    let layout = match (json, csv) {
        (true, _) => Layout::Json,
        (_, true) => Layout::Csv,
        _ => Layout::Plain,
    };
    let task = Task { wanted, layout, size: input.size(), time: time.time };

    let solver = solver_options.solver()?;
    let mut entries = batch::entries(&input, &solver_options, &solver)?;
    if csv {
        entries = csv::with_header(entries, wanted, input.size());
    }
    let batch = Batch::open_resumable(entries, &input, &output, &task, resume)?;
    let for_person =
        batch.is_terminal() && layout == Layout::Plain && !input.replies_to_every_line();
    batch.answer(&solver, || {
        |question, share: &mut Share| Ok(task.answer(question, for_person, share))
    })
}

#[derive(Clone, Copy, PartialEq, Eq)]
enum Layout {
    Plain,
    Json,
    Csv,
}

struct Task {
    wanted: Wanted,
    layout: Layout,
    size: Size,
    time: Option<Duration>,
}

impl Task {
    fn answer(&self, question: Question, for_person: bool, share: &mut Share) -> Reply {
        let scores = Scores::find(&question.game, self.wanted, self.time, share);
        let text = match self.layout {
            Layout::Plain if for_person => person::answer(&question, &scores, self.wanted, share),
            Layout::Plain => plain::answer(&question, &scores),
            Layout::Json => json::answer(&question, &scores),
            Layout::Csv => csv::answer(&question, &scores),
        };
        if scores.are_exact() {
            question.reply(text)
        } else {
            question.fail(text, "not solved in time: a longer --time would narrow the bounds")
        }
    }
}

impl Answers for Task {
    fn settings(&self) -> String {
        let command = if self.wanted.columns { "analyze" } else { "solve" };
        let weak = if self.wanted.weak { " --weak" } else { "" };
        let layout = match self.layout {
            Layout::Plain => "",
            Layout::Json => " --json",
            Layout::Csv => " --csv",
        };
        format!("{command}{weak}{layout} --size {}", self.size)
    }

    fn recognise(&self, question: &Question, line: &str) -> Option<Status> {
        let line = line.strip_suffix('\n')?;
        let values = match self.layout {
            Layout::Plain => plain::read_back(question, line),
            Layout::Json => json::read_back(question, line),
            Layout::Csv => csv::read_back(question, line),
        }?;
        self.wanted.status_of(question.game.size(), &values)
    }
}
