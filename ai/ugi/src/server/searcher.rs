//! The engine's thinking, on a thread of its own so that commands are still heard.

use std::{
    fmt::Write as _,
    io, thread,
    time::{Duration, Instant},
};

use connect4_ai::{Choice, Limits, Strategy, StrategyError, Verdict};
use connect4_rules::{Game, format_column};
use crossbeam_channel::Receiver;

use super::wire::{remark, say};

const STOP_POLL: Duration = Duration::from_millis(1);

/// Jobs are done in the order of their commands.
pub enum Job {
    Replace(Box<dyn Strategy + Send>),
    NewGame,
    Search { game: Game, limits: Limits, awaits_stop: bool },
}

/// Answers every search with exactly one `bestmove`, until the jobs end or the output fails.
pub fn work(mut strategy: Box<dyn Strategy + Send>, jobs: &Receiver<Job>) -> io::Result<()> {
    let mut has_begun = false;
    for job in jobs {
        let (game, limits, awaits_stop) = match job {
            Job::Search { game, limits, awaits_stop } => (game, limits, awaits_stop),
            Job::Replace(replacement) => {
                (strategy, has_begun) = (replacement, false);
                continue;
            }
            Job::NewGame => {
                has_begun = false;
                continue;
            }
        };
        let start = Instant::now();
        let best = match choose(&mut strategy, &game, &limits, has_begun) {
            Ok(choice) => {
                say(&info(&game, &choice, start.elapsed()))?;
                format_column(game.size(), choice.column()).to_string()
            }
            Err(error) => {
                remark(error)?;
                "none".to_owned()
            }
        };
        has_begun = true;
        while awaits_stop && !limits.is_stopped() {
            thread::sleep(STOP_POLL);
        }
        say(&format!("bestmove {best}"))?;
    }
    Ok(())
}

fn choose(
    strategy: &mut dyn Strategy,
    game: &Game,
    limits: &Limits,
    has_begun: bool,
) -> Result<Choice, StrategyError> {
    if !has_begun {
        strategy.begin_game(game)?;
    }
    strategy.choose_in_game(game, limits)
}

fn info(game: &Game, choice: &Choice, time: Duration) -> String {
    let mut info = "info".to_owned();
    if let Some(depth) = choice.depth() {
        let _ = write!(info, " depth {depth}");
    }
    if let (Some(score), Some(position)) = (choice.score(), game.position()) {
        let sign = if score.verdict() == Verdict::Loss { "-" } else { "" };
        let _ = match score.moves_to_win(&position) {
            Some(moves) => write!(info, " score mate {sign}{moves}"),
            None => write!(info, " score cp 0"),
        };
    }
    let (nodes, best) = (choice.nodes(), format_column(game.size(), choice.column()));
    format!("{info} nodes {nodes} time {} pv {best}", time.as_millis())
}
