//! The referee's end of the protocol: another program's engine as a strategy.

use std::{
    io,
    process::Command,
    sync::mpsc::RecvTimeoutError,
    time::{Duration, Instant},
};

use connect4_strategies::{
    Choice, Color, Game, Limits, Move, Position, Rules, Size, Strategy, StrategyError, Thinking,
};

use crate::{
    Notation, excerpt,
    lines::{BoundedLine, MAX_LINE_BYTES},
    notation::{ReadMoveError, play_move},
    position::write_position,
    process::Process,
};

/// How long an engine may take to start, and to get ready for a game.
const START_TIMEOUT: Duration = Duration::from_secs(10);
/// The time that an engine is given for a move when the limits name none.
const DEFAULT_MOVE_TIME: Duration = Duration::from_secs(1);
/// How long that move is awaited.
const DEFAULT_MOVE_TIMEOUT: Duration = Duration::from_secs(5);
/// How late a move may be. This catches hangs; it is not meant to punish a busy machine.
const MOVE_GRACE: Duration = Duration::from_secs(1);
/// How long a move is awaited after `stop`.
const STOP_TIMEOUT: Duration = Duration::from_millis(50);
const STOP_POLL_INTERVAL: Duration = Duration::from_millis(2);
/// How long an engine is given to exit after `quit`.
const QUIT_TIMEOUT: Duration = Duration::from_millis(200);
/// An engine that writes this many lines before an answer is flooding.
const MAX_LINES: usize = 100_000;

/// A program that speaks UGI, as a [`Strategy`].
///
/// Of the [`Limits`], it passes on the time and obeys the stop token. With no time, it asks for a
/// move in one second. If the engine crashes, hangs, floods its output or plays an illegal move, it
/// is killed and the call returns an error that says why. The next call starts it again.
///
/// Dropping the client ends the engine. On Unix that includes the processes that the engine has
/// started, and it happens even if this process is killed.
#[derive(Debug)]
pub struct Client {
    command: Command,
    /// This is `None` after a failure.
    connection: Option<Connection>,
    notation: Notation,
    warms_up: bool,
}

impl Client {
    /// Starts the engine, and does not wait for it. The client takes over its standard streams.
    ///
    /// # Errors
    /// If the program cannot be run.
    pub fn start(mut command: Command) -> io::Result<Client> {
        let connection = Some(Connection::open(&mut command)?);
        Ok(Client { command, connection, notation: Notation::default(), warms_up: false })
    }

    /// Sends moves and positions in `notation`. The engine may answer in any notation.
    #[must_use]
    pub fn with_notation(mut self, notation: Notation) -> Client {
        self.notation = notation;
        self
    }

    /// Waits for the engine in [`begin_game`](Strategy::begin_game), so that its start-up is not
    /// timed as a move. By default the wait is part of the first move, where a stop token can end it.
    #[must_use]
    pub fn with_warm_up(mut self) -> Client {
        self.warms_up = true;
        self
    }

    /// Runs `request` on an engine that is ready for `game`, and kills one that fails.
    fn with_engine<T>(
        &mut self,
        game: &Game,
        limits: &Limits,
        request: impl FnOnce(&mut Connection) -> Result<T, String>,
    ) -> Result<T, StrategyError> {
        let mut connection = match self.connection.take() {
            Some(connection) => connection,
            None => Connection::open(&mut self.command)
                .map_err(|error| StrategyError::other(format!("cannot run it again: {error}")))?,
        };
        match connection
            .prepare(game.rules(), game.size(), limits)
            .and_then(|()| request(&mut connection))
        {
            Ok(answer) => {
                self.connection = Some(connection);
                Ok(answer)
            }
            Err(failure) => Err(StrategyError::other(connection.process.kill_after(failure))),
        }
    }
}

impl Strategy for Client {
    fn choose(&mut self, position: &Position, limits: &Limits) -> Result<Choice, StrategyError> {
        Ok(self.start_turn(&Game::from_position(position, Color::Red), limits)?.finish())
    }

    fn begin_game(&mut self, game: &Game) -> Result<(), StrategyError> {
        if let Some(connection) = &mut self.connection {
            connection.announced = None;
        }
        if self.warms_up {
            self.with_engine(game, &Limits::none(), |_| Ok(()))?;
        }
        Ok(())
    }

    fn start_turn(
        &mut self,
        game: &Game,
        limits: &Limits,
    ) -> Result<Thinking<Choice>, StrategyError> {
        if game.is_over() {
            return Err(StrategyError::GameOver);
        }
        let notation = self.notation;
        self.with_engine(game, limits, |engine| engine.best_move(game, notation, limits))
            .map(|chosen| Thinking::finished(Choice::new(chosen)))
    }
}

impl Drop for Client {
    fn drop(&mut self) {
        if let Some(Connection { mut process, .. }) = self.connection.take() {
            process.send("quit");
            process.await_exit(QUIT_TIMEOUT);
        }
    }
}

/// One run of the engine.
#[derive(Debug)]
struct Connection {
    process: Process,
    /// This is `None` until the engine has introduced itself.
    options: Option<RuleOptions>,
    /// The rules and the size of the current game, once the engine has been told of that game.
    announced: Option<(Rules, Size)>,
}

/// Which of the options that set the rules an engine has declared.
#[derive(Clone, Copy, Debug, Default)]
struct RuleOptions {
    has_size: bool,
    has_connect: bool,
    has_rules: bool,
}

impl RuleOptions {
    /// The commands that set the engine to `rules` and `size`.
    fn commands_for(self, rules: Rules, size: Size) -> Result<Vec<String>, String> {
        let (width, height, connect) = (size.width(), size.height(), size.connect());
        let usual = Size::STANDARD;
        let lacks = |name| Err(format!("it has no {name} option, so it cannot play on {size}"));
        if !self.has_size && (width, height) != (usual.width(), usual.height()) {
            return lacks("Size");
        } else if !self.has_connect && connect != usual.connect() {
            return lacks("Connect");
        } else if !self.has_rules && rules != Rules::Standard {
            return Err(format!("it has no Rules option, so it cannot play {rules}"));
        }
        let set_rules = self.has_rules.then(|| format!("setoption name Rules value {rules}"));
        let set_size = self.has_size.then(|| format!("setoption name Size value {width}x{height}"));
        let set_connect =
            self.has_connect.then(|| format!("setoption name Connect value {connect}"));
        // The engine's old line may not fit the new board, nor a long new line its old board.
        let again = set_connect.clone().filter(|_| self.has_size && connect > usual.connect());
        Ok([set_rules, set_connect, set_size, again].into_iter().flatten().collect())
    }
}

impl Connection {
    fn open(command: &mut Command) -> io::Result<Connection> {
        let process = Process::start(command)?;
        Ok(Connection { process, options: None, announced: None })
    }

    /// Greets the engine and announces the game, unless that has been done.
    fn prepare(&mut self, rules: Rules, size: Size, limits: &Limits) -> Result<(), String> {
        if self.options.is_none() {
            let mut found = RuleOptions::default();
            self.exchange("ugi", "ugiok", START_TIMEOUT, limits, |line| {
                let words = line.split_whitespace().take(3).map(str::to_ascii_lowercase);
                found.has_size |= words.clone().eq(["option", "name", "size"]);
                found.has_rules |= words.clone().eq(["option", "name", "rules"]);
                found.has_connect |= words.eq(["option", "name", "connect"]);
            })?;
            self.options = Some(found);
        }
        if self.announced != Some((rules, size)) {
            for command in self.options.unwrap_or_default().commands_for(rules, size)? {
                self.process.send(&command);
            }
            self.process.send("uginewgame");
            self.exchange("isready", "readyok", START_TIMEOUT, limits, |_| {})?;
            self.announced = Some((rules, size));
        }
        Ok(())
    }

    fn best_move(
        &mut self,
        game: &Game,
        notation: Notation,
        limits: &Limits,
    ) -> Result<Move, String> {
        let (time, timeout) = match limits.time() {
            Some(time) => (time, time.saturating_add(MOVE_GRACE)),
            None => (DEFAULT_MOVE_TIME, DEFAULT_MOVE_TIMEOUT),
        };
        self.process.send(&write_position(game, notation));
        // This skips whatever it wrote after its last move, which must not be taken for this one.
        self.exchange("isready", "readyok", timeout, limits, |_| {})?;
        let go = format!("go movetime {}", time.as_millis().max(1));
        let answer = self.exchange(&go, "bestmove", timeout, limits, |_| {})?;
        read_best_move(&answer, game, notation)
    }

    /// Sends `request` and returns the line that begins with `reply`. Each line before that one is
    /// passed to `on_other_line`.
    fn exchange(
        &mut self,
        request: &str,
        reply: &str,
        timeout: Duration,
        limits: &Limits,
        mut on_other_line: impl FnMut(&str),
    ) -> Result<String, String> {
        self.process.send(request);
        let start = Instant::now();
        let mut stopped_at = None;
        let mut other_lines = 0;
        while start.elapsed() < timeout {
            match self.process.receive(STOP_POLL_INTERVAL) {
                Ok(BoundedLine::Text(line)) if line.split_whitespace().next() == Some(reply) => {
                    return Ok(line);
                }
                Ok(BoundedLine::Text(line)) => {
                    on_other_line(&line);
                    other_lines += 1;
                    if other_lines == MAX_LINES {
                        return Err(format!("it flooded: {MAX_LINES} lines and no `{reply}`"));
                    }
                }
                Ok(BoundedLine::TooLong) => {
                    return Err(format!("it flooded: a line of over {} KB", MAX_LINE_BYTES >> 10));
                }
                Err(RecvTimeoutError::Timeout) => {}
                Err(RecvTimeoutError::Disconnected) => {
                    return Err(format!("{} before `{reply}`", self.process.why_silent()));
                }
            }
            if limits.is_stopped() {
                let stopped_at = stopped_at.get_or_insert_with(|| {
                    self.process.send("stop");
                    Instant::now()
                });
                if stopped_at.elapsed() >= STOP_TIMEOUT {
                    return Err(format!("it was stopped before `{reply}`"));
                }
            }
        }
        Err(format!("it timed out: no `{reply}` within {}", humantime::format_duration(timeout)))
    }
}

/// The move that the line `bestmove ...` names, from an engine that is sent `notation`.
fn read_best_move(answer: &str, game: &Game, notation: Notation) -> Result<Move, String> {
    let word = answer.split_whitespace().nth(1).unwrap_or_default();
    let answered_in = notation.recognize(game, word);
    let cause = match play_move(&mut game.clone(), word) {
        Ok(chosen) => return Ok(chosen),
        Err(ReadMoveError::NoSuchColumn { size, .. }) => {
            format!("the columns are 1 to {}", size.width())
        }
        // An engine that ignores the moves that it cannot read ends up here.
        Err(error) if answered_in != notation => {
            format!("{error}; it is sent {notation}, and may need the notation {answered_in}")
        }
        Err(error) => error.to_string(),
    };
    Err(format!("illegal move `{}`: {cause}", excerpt(answer)))
}
