//! `connect4 puzzle`: puzzles to play, or printed for a program.

use std::io::{self, Write};

use clap::builder::{PossibleValuesParser, TypedValueParser};
use connect4_ai::Solver;
use connect4_coach::{
    Kind,
    puzzle::{Difficulty, Puzzle, Puzzles},
};
use connect4_messages::{Message, list};
use connect4_output::progress;
use connect4_rules::{Color, Game};
use connect4_session::{
    FROM_ONE,
    progress::{Progress, wording::change},
    puzzle::{DEFAULT_COUNT, PuzzleAnswer, STEP_NODES, Trainer, wording},
};
use connect4_tui::{Interrupt, Theme, puzzle};
use itertools::chain;

use crate::{
    exit::{self, Status, UsageError},
    input::InputOptions,
    options::{OutputOptions, ScreenOptions, SeedOption, SolverOptions},
    progress_file::{ProgressFile, ProgressOption, now},
    words::count,
};

/// Solve puzzles: find the one move that wins, or saves the draw
#[derive(Debug, clap::Args)]
#[command(after_help = "Examples:
  connect4 puzzle
  connect4 puzzle --difficulty easy --count 5
  connect4 puzzle --daily
  connect4 puzzle --input game.c4 --side red
  connect4 puzzle --count 100 --seed 1 --json")]
#[command(mut_arg("positions", |arg| arg.value_name("GAME").help("Make the puzzles from the blunders in these games [default: from new games]")))]
#[command(mut_arg("input", |arg| arg.help("Read the games from this file, such as a saved game; - is standard input")))]
#[command(mut_arg("output", |arg| arg.requires("json")))]
pub struct Args {
    /// How many puzzles [default: until you quit; with --json, 10, or all of the given games]
    #[arg(long, value_name = "N", value_parser = clap::value_parser!(u32).range(1..))]
    count: Option<u32>,
    /// Only puzzles of this theme
    #[arg(long, value_parser = one_of(Puzzle::themes(), Kind::name), ignore_case = true)]
    theme: Option<Kind>,
    /// Only puzzles of this difficulty
    #[arg(long, value_parser = one_of(Difficulty::ALL.iter().copied(), Difficulty::name), ignore_case = true)]
    difficulty: Option<Difficulty>,
    /// Only puzzles for this side, such as the one that you played
    #[arg(long, value_name = "red|yellow")]
    side: Option<Color>,
    /// The puzzle of the day, which is the same for everybody
    #[arg(long, conflicts_with_all = ["count", "theme", "difficulty", "side", "seed", "positions", "input", "size", "connect"])]
    daily: bool,
    #[command(flatten)]
    progress: ProgressOption,
    #[command(flatten)]
    seed: SeedOption,
    #[command(flatten)]
    input: InputOptions,
    /// Print the puzzles with their answers, one JSON object a line
    #[arg(long, conflicts_with_all = ["plain", "ascii", "no_animation"])]
    json: bool,
    #[command(flatten)]
    output: OutputOptions,
    #[command(flatten)]
    screen: ScreenOptions,
    #[command(flatten)]
    solver: SolverOptions,
}

/// Reads one of `values` by its `name`.
fn one_of<T: Copy + Send + Sync + 'static>(
    values: impl Iterator<Item = T>,
    name: fn(T) -> &'static str,
) -> impl TypedValueParser<Value = T> {
    let values: Vec<T> = values.collect();
    PossibleValuesParser::new(values.iter().map(|&value| name(value))).map(move |text| {
        let named = values.iter().find(|&&value| name(value).eq_ignore_ascii_case(&text));
        *named.expect("the parser has checked the name")
    })
}

pub fn run(mut args: Args) -> anyhow::Result<Status> {
    args.input.keep_to_standard("a puzzle")?;
    args.count = args.count.or(args.daily.then_some(1));
    let games_file = args.input.file().filter(|_| args.input.is_given());
    args.output.files().reads(games_file).reads_book(args.solver.book.as_deref()).check_apart()?;
    let (solver, seed) = (args.solver.solver()?, args.seed.or_fresh());
    let mut status = Status::Complete;
    let mut puzzles = if args.input.is_given() {
        Puzzles::from_games(&solver, read_games(&args, &solver, &mut status)?)
    } else {
        args.solver.book_size(&solver).check(args.input.size())?;
        if args.daily {
            Puzzles::of_day(&solver, now())
        } else {
            Puzzles::new(&solver, args.input.size(), seed)
        }
    };
    if let Some(theme) = args.theme {
        puzzles = puzzles.with_theme(theme);
    }
    if let Some(difficulty) = args.difficulty {
        puzzles = puzzles.with_difficulty(difficulty);
    }
    if let Some(side) = args.side {
        puzzles = puzzles.with_side(side);
    }
    let shortfall = if args.json { print(&args, puzzles)? } else { play(&args, &solver, puzzles)? };
    if let Some(found) = shortfall {
        exit::warn(too_few(&args, found));
        return Ok(Status::Incomplete);
    }
    if args.seed.seed.is_none() && !args.input.is_given() && !args.daily {
        exit::warn(format_args!("--seed {seed} repeats these puzzles"));
    }
    Ok(status)
}

/// The games of the input. One that is refused is reported, and leaves `status` incomplete.
fn read_games(args: &Args, solver: &Solver, status: &mut Status) -> anyhow::Result<Vec<Game>> {
    if args.input.is_standard_input() && !args.json {
        let message = "standard input is for your moves: give the games in a file, or add --json";
        return Err(UsageError(message.to_owned()).into());
    }
    let mut games = Vec::new();
    for record in args.input.open()? {
        let record = record?;
        record.notice.iter().for_each(exit::warn);
        let refusal = match record.game {
            Ok(game) if game.is_set_up() && game.moves().is_empty() => {
                format!("{}: a grid has no moves: give a game's", record.place)
            }
            Ok(game) => {
                args.solver.book_size(solver).check(game.size())?;
                games.push(game);
                continue;
            }
            Err(refusal) => refusal,
        };
        exit::warn(refusal);
        *status = Status::Incomplete;
    }
    anyhow::ensure!(!games.is_empty(), "there is no game to make puzzles from");
    Ok(games)
}

/// Returns how many puzzles there were, if that is too few.
fn print(args: &Args, puzzles: Puzzles) -> anyhow::Result<Option<usize>> {
    let wanted = args.count.map(|count| count as usize);
    let wanted = wanted.or((!args.input.is_given()).then_some(DEFAULT_COUNT));
    let mut out = args.output.open()?;
    let (bar, mut found) = (progress::bar(wanted.map(|count| count as u64), "puzzles"), 0);
    for puzzle in puzzles.take(wanted.unwrap_or(usize::MAX)) {
        let line = serde_json::to_string(&PuzzleAnswer::<FROM_ONE>::new(&puzzle))?;
        bar.suspend(|| writeln!(out, "{line}").and_then(|()| out.flush()))?;
        bar.inc(1);
        found += 1;
    }
    drop(bar);
    // With no puzzle, the caller says why there is none.
    if found > 0 {
        out.close()?;
    }
    Ok((found < wanted.unwrap_or(1)).then_some(found))
}

/// Returns how many puzzles there were, if that is too few.
fn play(args: &Args, solver: &Solver, puzzles: Puzzles) -> anyhow::Result<Option<usize>> {
    let wanted = args.count.map(|count| count as usize);
    let mut file = args.progress.for_playing()?;
    let mut trainer = Trainer::new(solver, puzzles, wanted);
    let spinner = progress::spinner("looking for a puzzle");
    while trainer.is_busy() {
        trainer.step(STEP_NODES);
    }
    drop(spinner);
    if trainer.has_ended() {
        return Ok(Some(0));
    }
    let interrupt = Interrupt::listen()?;
    let played = if args.screen.is_line_by_line() {
        puzzle::run_line_by_line(&mut trainer, &interrupt)
    } else {
        let theme = Theme::for_output(args.screen.ascii);
        puzzle::run(&mut trainer, theme, !args.screen.no_animation, &interrupt)
    };
    let results = trainer.results();
    let kept = file.as_mut().map_or(Ok(None), |file| keep(file, &trainer));
    let played = kept.and_then(|notice| {
        let text = list::sentences(chain([wording::results(results)], notice));
        played.and_then(|()| Ok(writeln!(io::stdout(), "{text}")?))
    });
    interrupt.exit_if_received(&played);
    played?;
    let expected = wanted.unwrap_or(if args.input.is_given() { 1 } else { usize::MAX });
    Ok((trainer.has_ended() && results.set < expected).then_some(results.set))
}

/// Keeps the results of a sitting, and says what they have done to the rating.
fn keep(file: &mut ProgressFile, trainer: &Trainer) -> anyhow::Result<Option<Message>> {
    let rating = |progress: &Progress| progress.puzzle_ratings().last().map(|&(_, rating)| rating);
    let before = rating(&file.progress).unwrap_or_default();
    file.keep(&trainer.deeds())?;
    Ok(rating(&file.progress).filter(|&after| after != before).map(|after| change(before, after)))
}

/// Says that only so many puzzles were `found`, and what might bring more.
fn too_few(args: &Args, found: usize) -> String {
    let found = match found {
        0 => "no puzzle".to_owned(),
        _ => format!("only {}", count(found, "puzzle")),
    };
    let filters = [
        args.theme.map(|theme| format!(" --theme {theme}")),
        args.difficulty.map(|difficulty| format!(" --difficulty {difficulty}")),
        args.side.map(|side| format!(" --side {}", crate::words::side(side))),
    ];
    let filters: String = filters.into_iter().flatten().collect();
    let such = if filters.is_empty() { filters.clone() } else { format!(" with{filters}") };
    if args.input.is_given() {
        return format!(
            "found {found}{such} in the given games: a puzzle needs a blunder after the opening, \
             where exactly one column was right and the coach can say why"
        );
    }
    let remedy = if filters.is_empty() { "try another --size" } else { "ask for less" };
    format!(
        "found {found}{such} on {}, and many more games brought none: {remedy}",
        args.input.size()
    )
}
