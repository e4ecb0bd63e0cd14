//! Runs the engine's searches, on a thread of their own so that commands are still heard.

use std::{
    fmt::Write as _,
    io,
    panic::{self, AssertUnwindSafe},
    sync::mpsc::Receiver,
    thread,
    time::{Duration, Instant},
};

use connect4_strategies::{Choice, Game, Limits, Strategy, StrategyError, Verdict};

use super::output::SharedOutput;
use crate::Notation;

const STOP_POLL_INTERVAL: Duration = Duration::from_millis(1);

/// Work for the searching thread, which does it in the order of the commands.
pub enum SearcherTask {
    ReplaceStrategy(Box<dyn Strategy + Send>),
    NewGame,
    Search(SearchRequest),
}

/// A `go` command, with the position and the options that held when it came.
pub struct SearchRequest {
    pub game: Game,
    pub limits: Limits,
    /// Whether the answer must wait for `stop`.
    pub infinite: bool,
    pub notation: Notation,
    pub mate_in_plies: bool,
}

/// Answers every search with exactly one `bestmove`, until the tasks end or the output fails.
pub fn run(
    mut strategy: Box<dyn Strategy + Send>,
    tasks: Receiver<SearcherTask>,
    output: &SharedOutput,
) -> io::Result<()> {
    let mut is_new_game = true;
    for task in tasks {
        match task {
            SearcherTask::ReplaceStrategy(replacement) => {
                strategy = replacement;
                is_new_game = true;
            }
            SearcherTask::NewGame => is_new_game = true,
            SearcherTask::Search(request) => {
                request.answer(&mut strategy, is_new_game, output)?;
                is_new_game = false;
            }
        }
    }
    Ok(())
}

impl SearchRequest {
    fn answer(
        &self,
        strategy: &mut dyn Strategy,
        is_new_game: bool,
        output: &SharedOutput,
    ) -> io::Result<()> {
        let start = Instant::now();
        // The match runner must get its answer even from a strategy that panics.
        let chosen = panic::catch_unwind(AssertUnwindSafe(|| self.choose(strategy, is_new_game)))
            .unwrap_or_else(|_| Err(StrategyError::other("the strategy panicked")));
        let best_move = match chosen {
            Ok((choice, best_move)) => {
                output.send(&self.info(&choice, &best_move, start.elapsed()))?;
                best_move
            }
            Err(error) => {
                output.info_string(error)?;
                "none".to_owned()
            }
        };
        while self.infinite && !self.limits.is_stopped() {
            thread::sleep(STOP_POLL_INTERVAL);
        }
        output.send(&format!("bestmove {best_move}"))
    }

    /// The strategy's choice, and its move as text.
    fn choose(
        &self,
        strategy: &mut dyn Strategy,
        is_new_game: bool,
    ) -> Result<(Choice, String), StrategyError> {
        if is_new_game {
            strategy.begin_game(&self.game)?;
        }
        let choice = strategy.start_turn(&self.game, &self.limits)?.finish();
        let word =
            self.notation.play(&mut self.game.clone(), choice.chosen()).map_err(|error| {
                StrategyError::other(format!("the strategy chose an illegal move: {error}"))
            })?;
        Ok((choice, word))
    }

    fn info(&self, choice: &Choice, best_move: &str, time: Duration) -> String {
        let mut info = "info".to_owned();
        if let Some(depth) = choice.depth() {
            let _ = write!(info, " depth {depth}");
        }
        if let Some(score) = choice.score() {
            let sign = if score.verdict() == Verdict::Loss { "-" } else { "" };
            let _ = match score.moves_to_win(&self.game) {
                Some(_) if self.mate_in_plies => {
                    write!(info, " score mate {sign}{}", score.plies_to_end(&self.game))
                }
                Some(moves) => write!(info, " score mate {sign}{moves}"),
                None => write!(info, " score cp 0"),
            };
        }
        let (nodes, milliseconds) = (choice.nodes(), time.as_millis());
        let nodes_per_second = u128::from(nodes) * 1_000_000 / time.as_micros().max(1);
        format!("{info} nodes {nodes} time {milliseconds} nps {nodes_per_second} pv {best_move}")
    }
}
