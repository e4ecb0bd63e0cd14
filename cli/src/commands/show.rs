//! `connect4 show`: a position as a picture.

use std::{io::Write, path::Path, time::Duration};

use anyhow::ensure;
use clap::builder::{PossibleValuesParser, TypedValueParser};
use connect4_ai::Limits;
use connect4_formats::{Options, Reading, read};
use connect4_output::{
    picture::{marked, terminal_style},
    progress,
};
use connect4_render::{Picture, Style};
use connect4_rules::{Color, Game, Outcome, Rules, text::printable};
use connect4_session::{labels, scores::Analyzing};
use itertools::Itertools;

use crate::{
    batch::each_game,
    exit::{self, Status, UsageError},
    input::InputOptions,
    options::{OutputOptions, SolverOptions, parse_time},
};

/// Draw a position, as text or SVG
#[derive(Debug, clap::Args)]
#[command(after_help = "Examples:
  connect4 show 44533
  connect4 show --style boxed --marks 7172737
  connect4 show --style svg --numbers --scores 44533 --output diagram.svg")]
pub struct Args {
    #[command(flatten)]
    input: InputOptions,
    /// How to draw it [default: plain; color on a terminal; svg for an --output named *.svg]
    #[arg(long, value_name = "NAME", ignore_case = true, value_parser = style_parser())]
    style: Option<Style>,
    /// Mark the last move and the winning discs [default on a terminal and in SVG]
    #[arg(long, overrides_with = "no_marks")]
    marks: bool,
    /// Mark nothing
    #[arg(long)]
    no_marks: bool,
    /// Write this under the board, in place of whose turn it is
    #[arg(long, value_name = "TEXT")]
    caption: Option<String>,
    /// Write on each disc the number of its move (SVG only)
    #[arg(long)]
    numbers: bool,
    /// Write over each column its score for the side to move (SVG only)
    #[arg(long)]
    scores: bool,
    /// Time for the scores, such as 500ms or 2s
    #[arg(long, value_name = "TIME", default_value = "30s", value_parser = parse_time)]
    time: Duration,
    #[command(flatten)]
    output: OutputOptions,
    #[command(flatten)]
    solver: SolverOptions,
}

pub fn run(args: Args) -> anyhow::Result<Status> {
    let named_svg = args.output.path().and_then(Path::extension);
    let named_svg = named_svg.is_some_and(|extension| extension.eq_ignore_ascii_case("svg"));
    let style = args.style.or(named_svg.then_some(Style::Svg));
    let is_svg = style == Some(Style::Svg);
    if (args.numbers || args.scores) && !is_svg {
        return Err(UsageError("--numbers and --scores need --style svg".to_owned()).into());
    }
    let solver =
        (args.scores || args.solver.book.is_some()).then(|| args.solver.solver()).transpose()?;

    let mut drawn = false;
    each_game(&args.input, &args.output, &args.solver, |game, out| {
        ensure!(!(drawn && is_svg), "an SVG holds one position, but the input has more");
        let for_people = is_svg || out.is_terminal();
        let usual = if out.is_terminal() { terminal_style() } else { Style::Plain };
        let mut picture = Picture::new(game.board())
            .with_style(style.unwrap_or(usual))
            .with_to_move(game.to_move());
        let mut status = Status::Complete;

        if args.marks || for_people && !args.no_marks {
            picture = marked(picture, game);
        }
        let caption = match &args.caption {
            Some(own) if is_svg => own.clone(),
            own => facts(game, for_people && own.is_none()),
        };
        if !caption.is_empty() {
            picture = picture.with_caption(caption);
        }
        if args.numbers {
            if labels::move_numbers(game).count() < game.board().disc_count() {
                exit::warn(format_args!("{game}: the order of these discs is not known"));
                status = Status::Incomplete;
            }
            picture = picture.with_cell_labels(labels::move_numbers(game));
        }
        solver.iter().try_for_each(|solver| args.solver.book_size(solver).check_game(game))?;
        if let Some(solver) = solver.as_ref().filter(|_| args.scores && !game.is_over()) {
            let spinner = progress::spinner("scoring the columns");
            let limits = Limits::none().with_time(args.time);
            let findings = Analyzing::start(solver, game, &limits).finish();
            drop(spinner);
            if !findings.analysis.is_exact() {
                exit::warn(format_args!(
                    "{game}: some columns were not solved in time: allow more with --time"
                ));
                status = Status::Incomplete;
            }
            picture = picture
                .with_column_labels(labels::scores(&findings.analysis, |it| findings.estimate(it)));
        }

        writeln!(out, "{}{picture}", if drawn { "\n" } else { "" })?;
        if let Some(own) = args.caption.as_deref().filter(|own| !is_svg && !own.is_empty()) {
            writeln!(out, "{}", own_caption(own, &picture))?;
        }
        drawn = true;
        Ok(status)
    })
}

/// What the cells do not show, so that the picture reads back as `game`.
fn facts(game: &Game, with_state: bool) -> String {
    // Equal counts read as a game that red began.
    let hides_starter = game.starter() == Color::Yellow && game.to_move() == Color::Yellow;
    let hides_turn = hides_starter || game.rules() == Rules::PopOut;
    let caption = labels::caption(game, with_state || hides_turn).to_string();
    let is_drawn = game.outcome() == Some(Outcome::Draw);
    if hides_starter && is_drawn { format!("{caption}. Yellow began") } else { caption }
}

/// The user's `words` as one line, with a label if a reader would take them for part of the position.
fn own_caption(words: &str, picture: &Picture<'_>) -> String {
    let words = printable(&words.split_whitespace().join(" "));
    let read = |text: String| read(&text, Options::default()).map(Reading::into_game).ok();
    let has_word = words.split(' ').any(|it| it.len() > 2 && it.starts_with(char::is_alphabetic));
    let is_idle = has_word && read(format!("{picture}\n{words}")) == read(picture.to_string());
    if is_idle { words } else { format!("Caption: {words}") }
}

fn style_parser() -> impl TypedValueParser<Value = Style> {
    PossibleValuesParser::new(Style::ALL.iter().map(|style| style.name()))
        .try_map(|name| name.parse::<Style>())
}
