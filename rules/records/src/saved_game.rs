//! The text of a saved game.

use std::{fmt, str::FromStr};

use connect4_rules::{Color, Game, Move, OpeningRule, Outcome, Rules, Size, text::side};

use crate::Ending;

const MAGIC: &str = "connect4 game";
const LATEST_VERSION: u32 = 3;

/// The name of each field, and the first version that has it.
const FIELDS: [(&str, u32); 13] = [
    ("size", 1),
    ("starter", 1),
    ("grid", 1),
    ("red", 1),
    ("yellow", 1),
    ("shown", 1),
    ("moves", 1),
    (VARIATION, 2),
    (SHOWN_VARIATION, 2),
    ("rules", 3),
    ("opening", 3),
    ("swapped", 3),
    ("ended", 3),
];
/// The only field that may be repeated.
const VARIATION: &str = "variation";
const SHOWN_VARIATION: &str = "shown-variation";

/// A game with its variations and players, as a file keeps it. It displays as that file's text, and
/// parses from any version.
///
/// Players are kept as text, such as `human` or `level:5`. A program (`cmd:`) is neither written
/// nor read, because opening a file must never start one.
///
/// The first line names the format and its version. The others come in any order, and only
/// `variation` may be repeated. Blank lines and lines that begin with `#` are skipped.
///
/// | Line | Value | If missing | Since version |
/// |---|---|---|---|
/// | `size` | The board, such as `7x6`, or from version 2 `9x6c5` | Error | 1 |
/// | `starter` | The colour of the first disc | Error | 1 |
/// | `moves` | The main line, as a move string, a list with pops, or `start` | Error | 1 |
/// | `grid` | The one-line grid from which the moves go on | The empty board | 1 |
/// | `variation` | All the moves of one variation, from the same start | No variations | 2 |
/// | `shown-variation` | Which `variation` is on the board, from 1 | The main line | 2 |
/// | `shown` | How many moves of that line are on the board | All | 1 |
/// | `red`, `yellow` | The players, after any swap | None | 1 |
/// | `rules` | `standard`, `popout` or `cylinder` | `standard` | 3 |
/// | `opening` | The opening rule: `pie` or `swap` | None | 3 |
/// | `swapped` | `yes` if the players have exchanged colours under that rule | They have not | 3 |
/// | `ended` | The [`Ending`] of a main line that has moves left to play | It goes on | 3 |
///
/// ```
/// # use connect4_records::SavedGame;
/// let text = "connect4 game 2\nsize 7x6\nstarter red\nmoves 44533\nvariation 4451\n";
/// let saved: SavedGame = text.parse()?;
/// assert_eq!(saved.game().to_string(), "44533");
/// assert_eq!(saved.lines()[1].to_string(), "4451");
/// # Ok::<(), connect4_records::SavedGameError>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct SavedGame {
    /// The main line, and then the variations.
    lines: Vec<Game>,
    shown_line: usize,
    shown: usize,
    /// Red's and yellow's.
    players: [Option<String>; 2],
    opening: Option<OpeningRule>,
    is_swapped: bool,
    ending: Option<Ending>,
}

/// Why a text is not a saved game.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum SavedGameError {
    /// The text does not begin as a saved game does.
    #[error("it is not a saved game, which begins with `{MAGIC} {LATEST_VERSION}`")]
    NotASavedGame,
    /// The file has this version, which this release cannot read.
    #[error("it has version {0}, and this connect4 reads versions 1 to {LATEST_VERSION}")]
    Version(u32),
    /// The line with this name is missing.
    #[error("it has no `{0}` line")]
    Missing(&'static str),
    /// A line is wrong, or contradicts another.
    #[error("line {line}: {cause}")]
    #[non_exhaustive]
    Invalid {
        /// The line's number, from 1.
        line: u64,
        /// What is wrong with it.
        cause: String,
    },
}

impl SavedGame {
    /// The most variations that a saved game can have.
    pub const MAX_VARIATIONS: usize = 1000;

    /// `game` with all of its moves shown, and no variations or players.
    pub fn new(game: Game) -> SavedGame {
        let shown = game.moves().len();
        let (lines, players) = (vec![game], [None, None]);
        let (opening, is_swapped, ending) = (None, false, None);
        SavedGame { lines, shown_line: 0, shown, players, opening, is_swapped, ending }
    }

    /// Says how the main line ended, unless its board shows that.
    #[must_use]
    pub fn with_ending(self, ending: Option<Ending>) -> SavedGame {
        SavedGame { ending: ending.filter(|_| !self.game().is_over()), ..self }
    }

    /// How the main line ended, if it did so with moves left to play.
    pub const fn ending(&self) -> Option<Ending> {
        self.ending
    }

    /// The result of the main line, on the board or off it.
    pub fn outcome(&self) -> Option<Outcome> {
        self.game().outcome().or(self.ending.map(Ending::outcome))
    }

    /// Names the `opening` rule, and says whether the players have exchanged colours under it. Only
    /// the standard rules have one.
    #[must_use]
    pub fn with_opening(self, opening: Option<OpeningRule>, is_swapped: bool) -> SavedGame {
        let opening = opening.filter(|_| self.game().rules() == Rules::Standard);
        SavedGame { opening, is_swapped: is_swapped && opening.is_some(), ..self }
    }

    /// The opening rule, if there is one.
    pub const fn opening(&self) -> Option<OpeningRule> {
        self.opening
    }

    /// Whether the players have exchanged colours under the opening rule.
    pub const fn is_swapped(&self) -> bool {
        self.is_swapped
    }

    /// Adds a variation, given by all of its `moves` from where the game starts. Returns `None` if
    /// one of them is illegal, or if the game already has the most variations that it can.
    #[must_use]
    pub fn with_variation(
        mut self,
        moves: impl IntoIterator<Item = impl Into<Move>>,
    ) -> Option<SavedGame> {
        let mut variation = self.game().rewound(0);
        for chosen in moves {
            variation.make(chosen.into()).ok()?;
        }
        self.lines.push(variation);
        (self.lines.len() - 1 <= SavedGame::MAX_VARIATIONS).then_some(self)
    }

    /// Puts all of one of the [lines](SavedGame::lines) on the board, or of the main line if there
    /// is none with this `index`.
    #[must_use]
    pub fn with_shown_line(self, index: usize) -> SavedGame {
        let shown_line = if index < self.lines.len() { index } else { 0 };
        SavedGame { shown_line, ..self }.with_shown(usize::MAX)
    }

    /// Puts only the first `moves` moves of the shown line on the board.
    #[must_use]
    pub fn with_shown(self, moves: usize) -> SavedGame {
        SavedGame { shown: moves.min(self.lines[self.shown_line].moves().len()), ..self }
    }

    /// Names the players. If either is a program, or is not one line of text, neither is kept.
    #[must_use]
    pub fn with_players(self, red: &str, yellow: &str) -> SavedGame {
        let names = [red.trim(), yellow.trim()];
        let is_one_line = |name: &str| !name.is_empty() && !name.contains(char::is_control);
        let can_keep = names.iter().all(|name| is_one_line(name) && !is_program(name));
        SavedGame { players: names.map(|name| can_keep.then(|| name.to_owned())), ..self }
    }

    /// The main line, including any moves that were taken back.
    pub fn game(&self) -> &Game {
        &self.lines[0]
    }

    /// The main line, and then each variation as a whole game.
    pub fn lines(&self) -> &[Game] {
        &self.lines
    }

    /// The index of the [line](SavedGame::lines) that is on the board.
    pub const fn shown_line(&self) -> usize {
        self.shown_line
    }

    /// How many moves of the [shown line](SavedGame::shown_line) are on the board.
    pub const fn shown(&self) -> usize {
        self.shown
    }

    /// The game as it stands on the board.
    pub fn shown_game(&self) -> Game {
        self.lines[self.shown_line].rewound(self.shown)
    }

    /// The player of `color`, if the file names one. It is never a program.
    pub fn player(&self, color: Color) -> Option<&str> {
        self.players[color as usize].as_deref()
    }

    /// Whether `line` is the first line of a saved game.
    pub fn begins_with(line: &str) -> bool {
        line.trim_start().starts_with(MAGIC)
    }

    /// Reads lines, each with the number that an error should give it.
    ///
    /// # Errors
    /// If the lines are not a saved game of a version that this release reads.
    pub fn from_lines<'a>(
        lines: impl Iterator<Item = (u64, &'a str)>,
    ) -> Result<SavedGame, SavedGameError> {
        let fields = Fields::read(lines)?;
        let size: Size = fields.require("size", str::parse)?;
        let starter: Color = fields.require("starter", str::parse)?;
        let rules = fields.parse("rules", str::parse::<Rules>)?.unwrap_or_default();
        let read_grid =
            |grid: &str| Game::from_grid(&format!("{rules}:{grid}"), Some(size.connect()));
        let set_up = fields.parse("grid", |grid| match read_grid(grid) {
            Ok(game) if (game.size(), game.starter()) == (size, starter) => Ok(game),
            Ok(_) => Err("the grid does not agree with the size and the starter".to_owned()),
            Err(error) => Err(error.to_string()),
        })?;
        let start = set_up.unwrap_or_else(|| Game::empty(rules, size).begun_by(starter));
        let play = |moves: &str| {
            let mut game = start.clone();
            game.play_moves(moves).map(|()| game)
        };
        let mut lines = vec![fields.require("moves", play)?];
        lines.extend(fields.parse_all(VARIATION, play)?);

        let shown_line = fields.parse(SHOWN_VARIATION, |text| match text.parse::<usize>() {
            Ok(number) if (1..lines.len()).contains(&number) => Ok(number),
            Ok(number) => Err(format!("there is no variation {number}")),
            Err(error) => Err(error.to_string()),
        })?;
        let shown_line = shown_line.unwrap_or(0);
        let length = lines[shown_line].moves().len();
        let shown = fields.parse("shown", |text| match text.parse::<usize>() {
            Ok(shown) if shown <= length => Ok(shown),
            Ok(shown) => Err(format!("`shown` is {shown}, but the game ends at move {length}")),
            Err(error) => Err(error.to_string()),
        })?;

        let player = |text: &str| match is_program(text) {
            true => Err("a saved game may not name a program"),
            false => Ok(text.to_owned()),
        };
        let players = [fields.parse("red", player)?, fields.parse("yellow", player)?];
        let opening = fields.parse("opening", |text| {
            rules.require_standard("an opening rule").map_err(|error| error.to_string())?;
            text.parse::<OpeningRule>().map_err(|error| error.to_string())
        })?;
        let swapped = fields.parse("swapped", |text| match (text, opening) {
            ("yes", Some(_)) => Ok(()),
            ("yes", None) => Err("`swapped` needs an `opening`"),
            _ => Err("`swapped` is `yes`, or else left out"),
        })?;
        let ending = fields.parse("ended", |text| match lines[0].is_over() {
            true => Err("`ended` is for a game that its moves do not end".to_owned()),
            false => text.parse(),
        })?;
        let (shown, is_swapped) = (shown.unwrap_or(length), swapped.is_some());
        Ok(SavedGame { lines, shown_line, shown, players, opening, is_swapped, ending })
    }
}

fn is_program(player: &str) -> bool {
    player.split(':').next().is_some_and(|name| name.trim().eq_ignore_ascii_case("cmd"))
}

impl fmt::Display for SavedGame {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let game = self.game();
        writeln!(f, "{MAGIC} {LATEST_VERSION}")?;
        if let Some(rules) = game.rules().variant() {
            writeln!(f, "rules {rules}")?;
        }
        writeln!(f, "size {}", game.size())?;
        writeln!(f, "starter {}", side(game.starter()))?;
        if game.is_set_up() {
            writeln!(f, "grid {}", game.rewound(0).to_grid())?;
        }
        for color in Color::ALL {
            if let Some(player) = self.player(color) {
                writeln!(f, "{} {player}", side(color))?;
            }
        }
        if let Some(opening) = self.opening {
            writeln!(f, "opening {opening}")?;
        }
        if self.is_swapped {
            writeln!(f, "swapped yes")?;
        }
        if let Some(ending) = self.ending {
            writeln!(f, "ended {ending}")?;
        }
        if self.shown_line > 0 {
            writeln!(f, "{SHOWN_VARIATION} {}", self.shown_line)?;
        }
        if self.shown < self.lines[self.shown_line].moves().len() {
            writeln!(f, "shown {}", self.shown)?;
        }
        for (index, line) in self.lines.iter().enumerate() {
            let name = if index == 0 { "moves" } else { VARIATION };
            writeln!(f, "{name} {}", line.move_list())?;
        }
        Ok(())
    }
}

impl FromStr for SavedGame {
    type Err = SavedGameError;

    fn from_str(text: &str) -> Result<SavedGame, SavedGameError> {
        let lines = text.trim_start_matches('\u{feff}').lines().flat_map(|line| line.split('\r'));
        SavedGame::from_lines((1..).zip(lines))
    }
}

/// A line of the file, after the first.
struct Field<'a> {
    line: u64,
    name: &'a str,
    value: &'a str,
}

struct Fields<'a>(Vec<Field<'a>>);

impl<'a> Fields<'a> {
    fn read(lines: impl Iterator<Item = (u64, &'a str)>) -> Result<Fields<'a>, SavedGameError> {
        let lines = lines.map(|(number, line)| (number, line.trim()));
        let mut lines = lines.filter(|(_, line)| !line.is_empty() && !line.starts_with('#'));
        let version =
            lines.next().and_then(|(_, line)| line.strip_prefix(MAGIC)?.trim().parse().ok());
        let version = version.ok_or(SavedGameError::NotASavedGame)?;
        if !(1..=LATEST_VERSION).contains(&version) {
            return Err(SavedGameError::Version(version));
        }
        let mut fields = Fields(Vec::new());
        for (line, text) in lines {
            let (name, value) = text.split_once(char::is_whitespace).unwrap_or((text, ""));
            let field = Field { line, name, value: value.trim() };
            fields
                .check(&field, version)
                .map_err(|cause| SavedGameError::Invalid { line, cause })?;
            fields.0.push(field);
        }
        Ok(fields)
    }

    /// Checks that `field` may come next in a file of this `version`.
    fn check(&self, field: &Field, version: u32) -> Result<(), String> {
        let name = field.name;
        let Some(&(_, since)) = FIELDS.iter().find(|&&(known, _)| known == name) else {
            let known = FIELDS.iter().filter(|&&(_, since)| since <= version);
            let names: Vec<_> = known.map(|&(name, _)| name).collect();
            return Err(format!("a line begins with one of {}", names.join(", ")));
        };
        let earlier = self.0.iter().filter(|other| other.name == name).count();
        if since > version {
            Err(format!("`{name}` needs `{MAGIC} {since}` as the first line"))
        } else if field.value.is_empty() {
            Err(format!("`{name}` has no value"))
        } else if name != VARIATION && earlier > 0 {
            Err(format!("`{name}` is given twice"))
        } else if earlier >= SavedGame::MAX_VARIATIONS {
            Err(format!("a game has at most {} variations", SavedGame::MAX_VARIATIONS))
        } else {
            Ok(())
        }
    }

    fn parse_all<T, E: fmt::Display>(
        &self,
        name: &str,
        parse: impl Fn(&str) -> Result<T, E>,
    ) -> Result<Vec<T>, SavedGameError> {
        let parse_field = |&Field { line, value, .. }: &Field| {
            parse(value).map_err(|cause| SavedGameError::Invalid { line, cause: cause.to_string() })
        };
        self.0.iter().filter(|field| field.name == name).map(parse_field).collect()
    }

    fn parse<T, E: fmt::Display>(
        &self,
        name: &str,
        parse: impl Fn(&str) -> Result<T, E>,
    ) -> Result<Option<T>, SavedGameError> {
        Ok(self.parse_all(name, parse)?.pop())
    }

    fn require<T, E: fmt::Display>(
        &self,
        name: &'static str,
        parse: impl Fn(&str) -> Result<T, E>,
    ) -> Result<T, SavedGameError> {
        self.parse(name, parse)?.ok_or(SavedGameError::Missing(name))
    }
}

#[cfg(test)]
mod tests;
