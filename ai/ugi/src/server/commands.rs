//! The engine's state, and what each command does to it.

use std::{
    error::Error,
    io::{self, BufRead},
    mem,
    sync::mpsc::{SyncSender, TrySendError},
};

use connect4_rules::SizeError;
use connect4_strategies::{Color, Game, Outcome, Rules, Size, StopToken, StrategyError};
use itertools::Itertools;
use strum::VariantArray;

use super::{
    ServerSettings,
    go::Go,
    output::SharedOutput,
    searcher::{SearchRequest, SearcherTask},
};
use crate::{
    Notation, excerpt,
    lines::{BoundedLine, MAX_LINE_BYTES, read_line},
    position::{play_moves, read_start},
};

/// Why a command was refused.
type Refusal = Box<dyn Error>;

/// Reads commands, answers those that need no search, and queues the rest for the searcher.
pub struct Listener<'a, 'w> {
    settings: ServerSettings,
    /// The value of the option `Connect`. A `Size` such as `9x6c5` overrides it until the next.
    connect: usize,
    game: Game,
    /// The notation of the last move that was received.
    heard: Notation,
    tasks: SyncSender<SearcherTask>,
    output: &'a SharedOutput<'w>,
    /// The searches since the last `stop` share this token.
    stop: StopToken,
    /// Whether one of those searches goes on until it is stopped.
    has_infinite_search: bool,
}

impl<'a, 'w> Listener<'a, 'w> {
    pub fn new(
        settings: ServerSettings,
        tasks: SyncSender<SearcherTask>,
        output: &'a SharedOutput<'w>,
    ) -> Self {
        Listener {
            connect: settings.size.connect(),
            game: Game::empty(settings.rules, settings.size),
            settings,
            heard: Notation::default(),
            tasks,
            output,
            stop: StopToken::new(),
            has_infinite_search: false,
        }
    }

    /// Obeys commands until `quit` or the end of the input.
    pub fn listen(mut self, input: &mut impl BufRead) -> io::Result<()> {
        while let Some(line) = read_line(input)? {
            let BoundedLine::Text(line) = line else {
                let limit = MAX_LINE_BYTES >> 10;
                self.output.info_string(format_args!("ignored a line of over {limit} KB"))?;
                input.skip_until(b'\n')?;
                continue;
            };
            match line.split_whitespace().collect_vec().as_slice() {
                [] => {}
                ["quit", ..] => return Ok(()),
                [command, words @ ..] => match self.obey(command, words) {
                    Ok(reply) => reply.iter().try_for_each(|line| self.output.send(line))?,
                    Err(refusal) => self.output.info_string(refusal)?,
                },
            }
        }
        // At the end of the input, searches that have a limit are left to finish.
        if !self.has_infinite_search {
            self.stop = StopToken::new();
        }
        Ok(())
    }

    /// Returns the lines that answer a command. A command that is refused changes nothing.
    fn obey(&mut self, command: &str, words: &[&str]) -> Result<Vec<String>, Refusal> {
        let unchanged = |cause| format!("the position is unchanged: {cause}");
        match command {
            "ugi" => return Ok(self.introduction()),
            "isready" => return Ok(vec!["readyok".to_owned()]),
            "query" => return Ok(vec![format!("response {}", self.query(words)?)]),
            "setoption" => self.set_option(words)?,
            "uginewgame" => self.new_game(),
            "position" => self.set_position(words).map_err(unchanged)?,
            "moves" => self.play_from(self.game.clone(), words).map_err(unchanged)?,
            "go" => self.go(words),
            "stop" => self.stop_searching(),
            _ => return Err(format!("unknown command: {}", excerpt(command)).into()),
        }
        Ok(Vec::new())
    }

    fn introduction(&self) -> Vec<String> {
        let ServerSettings { name, author, .. } = &self.settings;
        let mut lines = vec![format!("id name {name}"), format!("id author {author}")];
        lines.extend(self.options().iter().map(|option| format!("option name {option}")));
        lines.push("ugiok".to_owned());
        lines
    }

    /// The declaration of each option, which begins with its name.
    fn options(&self) -> Vec<String> {
        let ServerSettings { size, rules, notation, mate_in_plies, factory, .. } = &self.settings;
        let notation = notation.map_or("auto".to_owned(), |notation| notation.to_string());
        let choices = Notation::VARIANTS.iter().join(" var ");
        let mut options =
            vec![format!("Size type string default {}x{}", size.width(), size.height())];
        options.extend(factory.iter().flat_map(|factory| factory.options()));
        options.push(format!("Notation type combo default {notation} var auto var {choices}"));
        options.push(format!("MateInPlies type check default {mate_in_plies}"));
        options.push(format!("Connect type spin default {} min 3 max 8", size.connect()));
        let all_rules = Rules::ALL.iter().join(" var ");
        options.push(format!("Rules type combo default {rules} var {all_rules}"));
        options
    }

    fn query(&self, words: &[&str]) -> Result<String, Refusal> {
        Ok(match (words, self.game.outcome()) {
            (["p1turn"], _) => (self.game.to_move() == Color::Red).to_string(),
            (["gameover"], outcome) => outcome.is_some().to_string(),
            (["result"], Some(Outcome::Win(Color::Red))) => "p1win".to_owned(),
            (["result"], Some(Outcome::Win(Color::Yellow))) => "p2win".to_owned(),
            (["result"], Some(Outcome::Draw)) => "draw".to_owned(),
            (["result"], None) => "none".to_owned(),
            _ => return Err("the queries are p1turn, gameover and result".into()),
        })
    }

    fn set_option(&mut self, words: &[&str]) -> Result<(), Refusal> {
        // Both the name and the value may be several words.
        let (name, value) = match split_at_keyword(words, "value") {
            (["name", name @ ..], value) if !name.is_empty() && !value.is_empty() => {
                (name.join(" "), value.join(" "))
            }
            _ => return Err("write setoption name NAME value VALUE".into()),
        };
        match name.to_lowercase().as_str() {
            "size" if value.contains(['c', 'C']) => self.set_size(value.parse()?)?,
            "size" => {
                let board: Size = value.parse()?;
                self.set_size(board.with_connect(self.connect)?)?;
            }
            "connect" => {
                let connect = value.parse().map_err(|_| SizeError::ConnectOutOfRange)?;
                self.set_size(self.settings.size.with_connect(connect)?)?;
                self.connect = connect;
            }
            "rules" => {
                self.settings.rules = value.parse()?;
                self.new_game();
            }
            "notation" if value.eq_ignore_ascii_case("auto") => self.settings.notation = None,
            "notation" => self.settings.notation = Some(value.parse()?),
            "mateinplies" => {
                self.settings.mate_in_plies =
                    value.to_lowercase().parse().map_err(|_| "MateInPlies is true or false")?;
            }
            lower_case_name => {
                let strategy = match &mut self.settings.factory {
                    Some(factory) => factory.set_option(lower_case_name, &value)?,
                    None => None,
                };
                let strategy = strategy.ok_or_else(|| self.no_such_option(&name))?;
                self.submit(SearcherTask::ReplaceStrategy(strategy));
            }
        }
        Ok(())
    }

    fn no_such_option(&self, name: &str) -> String {
        let options = self.options();
        let mut names = options.iter().filter_map(|option| option.split(" type ").next());
        format!("the options are {}, not {}", names.join(", "), excerpt(name))
    }

    fn check_size(&self, size: Size) -> Result<(), StrategyError> {
        self.settings.factory.as_ref().map_or(Ok(()), |factory| factory.check_size(size))
    }

    fn set_size(&mut self, size: Size) -> Result<(), StrategyError> {
        self.check_size(size)?;
        self.settings.size = size;
        self.new_game();
        Ok(())
    }

    fn new_game(&mut self) {
        self.game = Game::empty(self.settings.rules, self.settings.size);
        self.submit(SearcherTask::NewGame);
    }

    fn set_position(&mut self, words: &[&str]) -> Result<(), Refusal> {
        let (start, moves) = split_at_keyword(words, "moves");
        let start = read_start(start, self.settings.rules, self.settings.size)?;
        self.check_size(start.size())?;
        self.play_from(start, moves)
    }

    fn play_from(&mut self, start: Game, moves: &[&str]) -> Result<(), Refusal> {
        self.game = play_moves(start, moves)?;
        // The earlier moves may be our own, which a match runner passes on as we wrote them.
        if let Some(last) = moves.last() {
            self.heard = self.heard.recognize(&self.game, last);
        }
        Ok(())
    }

    fn go(&mut self, words: &[&str]) {
        if self.has_infinite_search {
            self.stop_searching();
        }
        // If the output fails here, it fails again when the search is answered.
        let go = Go::read(words, &self.game, |error| drop(self.output.info_string(error)));
        self.submit(SearcherTask::Search(SearchRequest {
            game: self.game.clone(),
            limits: go.limits(self.settings.limits.clone()).with_stop(self.stop.clone()),
            infinite: go.infinite,
            notation: self.settings.notation.unwrap_or(self.heard),
            mate_in_plies: self.settings.mate_in_plies,
        }));
        self.has_infinite_search = go.infinite;
    }

    fn submit(&mut self, task: SearcherTask) {
        // If the searcher has ended, the task is dropped, and joining the thread gives the cause.
        if let Err(TrySendError::Full(task)) = self.tasks.try_send(task) {
            // A full queue behind an infinite search would never move again.
            if self.has_infinite_search {
                self.stop_searching();
            }
            let _ = self.tasks.send(task);
        }
    }

    fn stop_searching(&mut self) {
        mem::take(&mut self.stop).stop();
        self.has_infinite_search = false;
    }
}

/// Stops the searches, so that the searcher can be joined after `quit`, an error or a panic.
impl Drop for Listener<'_, '_> {
    fn drop(&mut self) {
        self.stop.stop();
    }
}

/// The words before the first `keyword`, and those after it.
fn split_at_keyword<'a>(words: &'a [&'a str], keyword: &str) -> (&'a [&'a str], &'a [&'a str]) {
    match words.iter().position(|&word| word == keyword) {
        Some(index) => (&words[..index], &words[index + 1..]),
        None => (words, &[]),
    }
}
