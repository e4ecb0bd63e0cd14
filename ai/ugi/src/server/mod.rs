//! The engine's end of the protocol.

mod commands;
mod go;
mod output;
mod searcher;

use std::{
    fmt,
    io::{self, BufRead, Write},
    panic,
    sync::mpsc,
    thread,
};

use connect4_strategies::{Limits, Rules, Size, Strategy, StrategyError};

use self::{commands::Listener, output::SharedOutput};
use crate::Notation;

/// When this many searches are waiting, no more commands are read until the oldest is answered.
const MAX_QUEUED_TASKS: usize = 1024;

/// A UGI engine that plays the moves of a [`Strategy`].
///
/// ```no_run
/// use std::io;
///
/// use connect4_strategies::{Perfect, Solver};
/// use connect4_ugi::Server;
///
/// let server = Server::new("My bot 1.0", Perfect::new(Solver::new())).with_author("Me");
/// server.serve(io::stdin().lock(), io::stdout())?;
/// # Ok::<(), io::Error>(())
/// ```
pub struct Server {
    strategy: Box<dyn Strategy + Send>,
    settings: ServerSettings,
}

/// All that a server is given, apart from its strategy. Some of it changes with `setoption`.
struct ServerSettings {
    name: String,
    author: String,
    size: Size,
    rules: Rules,
    limits: Limits,
    /// With `None`, the server answers in the notation that it last heard.
    notation: Option<Notation>,
    mate_in_plies: bool,
    factory: Option<Box<dyn StrategyFactory + Send>>,
}

/// Gives an engine options of its own, and makes its strategy anew when one of them is set.
///
/// ```
/// use connect4_strategies::{Level, Solver, Strategy, StrategyError};
/// use connect4_ugi::{Server, StrategyFactory};
///
/// struct Levels(Solver);
///
/// impl StrategyFactory for Levels {
///     fn options(&self) -> Vec<String> {
///         vec!["Level type spin default 5 min 1 max 10".to_owned()]
///     }
///
///     fn set_option(
///         &mut self,
///         name: &str,
///         value: &str,
///     ) -> Result<Option<Box<dyn Strategy + Send>>, StrategyError> {
///         if name != "level" {
///             return Ok(None);
///         }
///         let number = value.parse().map_err(StrategyError::other)?;
///         let level = Level::new(number, self.0.clone(), 0).map_err(StrategyError::other)?;
///         Ok(Some(Box::new(level)))
///     }
/// }
///
/// let solver = Solver::new();
/// let server = Server::new("Levels", Level::new(5, solver.clone(), 0)?).with_factory(Levels(solver));
/// let mut answers = Vec::new();
/// server.serve("setoption name Level value 2\nisready\n".as_bytes(), &mut answers)?;
/// assert_eq!(answers, b"readyok\n");
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
pub trait StrategyFactory {
    /// Declares the options. Each text is what follows `option name` in the answer to `ugi`.
    fn options(&self) -> Vec<String>;

    /// Sets an option, and returns the strategy that is to play from now on, or `None` if there is
    /// no such option. `name` is in lower case.
    ///
    /// # Errors
    /// If `value` is refused. The server reports the error and keeps its strategy.
    fn set_option(
        &mut self,
        name: &str,
        value: &str,
    ) -> Result<Option<Box<dyn Strategy + Send>>, StrategyError>;

    /// Checks a size that a command asks for. By default every size is accepted.
    ///
    /// # Errors
    /// If the strategy cannot play on such a board. The server then refuses the command.
    fn check_size(&self, size: Size) -> Result<(), StrategyError> {
        let _ = size;
        Ok(())
    }
}

impl Server {
    /// An engine that introduces itself as `name`.
    pub fn new(name: impl Into<String>, strategy: impl Strategy + Send + 'static) -> Server {
        let settings = ServerSettings {
            name: name.into(),
            author: "unknown".to_owned(),
            size: Size::STANDARD,
            rules: Rules::Standard,
            limits: Limits::none(),
            notation: None,
            mate_in_plies: false,
            factory: None,
        };
        Server { strategy: Box::new(strategy), settings }
    }

    /// Names the author in the answer to `ugi`.
    #[must_use]
    pub fn with_author(mut self, author: impl Into<String>) -> Server {
        self.settings.author = author.into();
        self
    }

    /// Starts with a board of `size` in place of 7x6.
    #[must_use]
    pub fn with_size(mut self, size: Size) -> Server {
        self.settings.size = size;
        self
    }

    /// Starts with `rules` in place of the standard ones.
    #[must_use]
    pub fn with_rules(mut self, rules: Rules) -> Server {
        self.settings.rules = rules;
        self
    }

    /// Sets the limits for a `go` that names none. By default there are no limits.
    #[must_use]
    pub fn with_limits(mut self, limits: Limits) -> Server {
        self.settings.limits = limits;
        self
    }

    /// Writes moves in `notation`. By default the server answers in the notation of the last move
    /// that it was sent, and in digits before it has been sent any.
    #[must_use]
    pub fn with_notation(mut self, notation: Notation) -> Server {
        self.settings.notation = Some(notation);
        self
    }

    /// Offers the options of `factory` beside the server's own.
    #[must_use]
    pub fn with_factory(mut self, factory: impl StrategyFactory + Send + 'static) -> Server {
        self.settings.factory = Some(Box::new(factory));
        self
    }

    /// Answers the commands from `input` until `quit`, or until the input has ended and every
    /// search is answered. The strategy runs on a second thread, so that `stop` is heard.
    ///
    /// # Errors
    /// If reading or writing fails, or no thread can be started. A bad command is no error: it is
    /// answered with an `info string` line.
    pub fn serve(self, mut input: impl BufRead, output: impl Write + Send) -> io::Result<()> {
        let Server { strategy, settings } = self;
        let output = &SharedOutput::new(output);
        let (tasks, queue) = mpsc::sync_channel(MAX_QUEUED_TASKS);
        thread::scope(|scope| {
            let searcher = thread::Builder::new()
                .spawn_scoped(scope, move || searcher::run(strategy, queue, output))?;
            let listened = Listener::new(settings, tasks, output).listen(&mut input);
            let searched = searcher.join().unwrap_or_else(|panic| panic::resume_unwind(panic));
            listened.and(searched)
        })
    }
}

impl fmt::Debug for Server {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Server").field("name", &self.settings.name).finish_non_exhaustive()
    }
}
