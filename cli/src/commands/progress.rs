//! `connect4 progress`: a player's ratings over time, and what to work on.

use std::io::{self, Write};

use connect4_messages::message;
use connect4_rules::Color;
use connect4_session::{
    openings::Cards,
    progress::{Practice, Rating, wording},
};
use itertools::Itertools;

use crate::{
    exit::Status,
    progress_file::{ProgressOption, now},
};

/// The days of a rating's history that are listed.
const DAYS_SHOWN: usize = 10;
const WEAKNESSES_SHOWN: usize = 5;

/// Show your ratings over time, and the kinds of mistake that you make most
#[derive(Debug, clap::Args)]
#[command(after_help = "Examples:\n  connect4 progress\n  connect4 progress --progress ann.txt")]
#[command(mut_arg("no_progress", |arg| arg.hide(true)))]
pub struct Args {
    #[command(flatten)]
    file: ProgressOption,
}

pub fn run(args: Args) -> anyhow::Result<Status> {
    let progress = args.file.for_reading()?.map(|file| file.progress).unwrap_or_default();
    let (games, puzzles) = (progress.game_ratings(), progress.puzzle_ratings());
    let mut lines = vec![
        message!("progress-heading-games").to_string(),
        format!("  {}", wording::games(&games)),
    ];
    lines.extend(history(&games));
    lines.extend([
        message!("progress-heading-puzzles").to_string(),
        format!("  {}", wording::puzzles(&puzzles)),
    ]);
    lines.extend(history(&puzzles));
    lines.push(message!("progress-heading-openings").to_string());
    for side in Color::ALL {
        let counts = Cards::new(side, &progress).counts(now()).message();
        lines.push(format!("  {}: {counts}", message!("side", side)));
    }
    lines.push(message!("progress-heading-mistakes").to_string());
    let weaknesses = progress.weaknesses();
    lines.extend(weaknesses.is_empty().then(|| format!("  {}", message!("progress-no-mistakes"))));
    for (practice, count) in weaknesses.into_iter().take(WEAKNESSES_SHOWN) {
        let command = match practice {
            Practice::Openings => "connect4 openings".to_owned(),
            Practice::Puzzles(theme) => format!("connect4 puzzle --theme {theme}"),
        };
        lines.push(format!(
            "  {}",
            message!("progress-practise", weakness = wording::weakness(practice, count), command)
        ));
    }
    writeln!(io::stdout(), "{}", lines.join("\n"))?;
    Ok(Status::Complete)
}

/// The rating at the end of each of the last days that changed it, with a bar.
fn history(ratings: &[(u64, Rating)]) -> Vec<String> {
    let date = |time| {
        humantime::format_rfc3339(std::time::UNIX_EPOCH + std::time::Duration::from_secs(time))
            .to_string()[..10]
            .to_owned()
    };
    let days = ratings
        .iter()
        .rev()
        .map(|&(time, rating)| (date(time), rating))
        .dedup_by(|a, b| a.0 == b.0);
    let line = |(day, rating): (String, Rating)| {
        let bar = "#".repeat(usize::from(rating.value().min(2500)) / 50);
        format!("  {day}  {:5}  {bar}", wording::number(rating).to_string())
    };
    days.take(DAYS_SHOWN).collect_vec().into_iter().rev().map(line).collect()
}
