//! The text of a saved game, as `docs/play.md` describes it.

use std::{collections::BTreeMap, fmt, str::FromStr};

use connect4_rules::{Color, Game, Size, format_moves, text::side};

const MAGIC: &str = "connect4 game";
const VERSION: u32 = 1;
const FIELDS: [&str; 7] = ["size", "starter", "grid", "red", "yellow", "shown", "moves"];

/// A game with its players, as a file keeps it. It displays as that file's text, and parses from it.
///
/// Players are kept as text, such as `human` or `level:5`. A program (`cmd:`) is neither written
/// nor read, because opening a file must never start one.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct SavedGame {
    game: Game,
    shown: usize,
    /// Red's and yellow's.
    players: [Option<String>; 2],
}

/// Why a text is not a saved game.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum SavedGameError {
    /// The text does not begin as a saved game does.
    #[error("it is not a saved game, which begins with `{MAGIC} {VERSION}`")]
    NotASavedGame,
    /// The file has this version, which this release cannot read.
    #[error("it has version {0}, and this connect4 reads version {VERSION}")]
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
    /// `game` with all of its moves shown, and no players.
    pub fn new(game: Game) -> SavedGame {
        SavedGame { shown: game.moves().len(), game, players: [None, None] }
    }

    /// Puts only the first `moves` moves on the board. The others were taken back.
    #[must_use]
    pub fn with_shown(self, moves: usize) -> SavedGame {
        SavedGame { shown: moves.min(self.game.moves().len()), ..self }
    }

    /// Names the players. If either is a program, or is not one line of text, neither is kept.
    #[must_use]
    pub fn with_players(self, red: &str, yellow: &str) -> SavedGame {
        let names = [red.trim(), yellow.trim()];
        let is_one_line = |name: &str| !name.is_empty() && !name.contains(char::is_control);
        let can_keep = names.iter().all(|name| is_one_line(name) && !is_program(name));
        SavedGame { players: names.map(|name| can_keep.then(|| name.to_owned())), ..self }
    }

    /// The whole game, including the moves that were taken back.
    pub const fn game(&self) -> &Game {
        &self.game
    }

    /// How many of the game's moves are on the board.
    pub const fn shown(&self) -> usize {
        self.shown
    }

    /// The player of `color`, if the file names one. It is never a program.
    pub fn player(&self, color: Color) -> Option<&str> {
        self.players[color as usize].as_deref()
    }

    /// Whether `line` is the first line of a saved game.
    #[doc(hidden)]
    pub fn begins_with(line: &str) -> bool {
        line.trim_start().starts_with(MAGIC)
    }

    /// Reads lines, each with the number that an error should give it.
    #[doc(hidden)]
    pub fn from_lines<'a>(
        lines: impl Iterator<Item = (u64, &'a str)>,
    ) -> Result<SavedGame, SavedGameError> {
        let fields = Fields::read(lines)?;
        let size: Size = fields.require("size", str::parse)?;
        let starter: Color = fields.require("starter", str::parse)?;
        let set_up = fields.parse("grid", |grid| match Game::from_grid(grid, None) {
            Ok(game) if (game.size(), game.starter()) == (size, starter) => Ok(game),
            Ok(_) => Err("the grid does not agree with the size and the starter".to_owned()),
            Err(error) => Err(error.to_string()),
        })?;
        let mut game = set_up.unwrap_or_else(|| Game::with_starter(size, starter));
        fields.require("moves", |moves| game.play_moves(moves))?;

        let length = game.moves().len();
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
        Ok(SavedGame { game, shown: shown.unwrap_or(length), players })
    }
}

fn is_program(player: &str) -> bool {
    player.split(':').next().is_some_and(|name| name.trim().eq_ignore_ascii_case("cmd"))
}

impl fmt::Display for SavedGame {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let game = &self.game;
        writeln!(f, "{MAGIC} {VERSION}")?;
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
        if self.shown < game.moves().len() {
            writeln!(f, "shown {}", self.shown)?;
        }
        match format_moves(game.size(), game.moves()).as_str() {
            "" => writeln!(f, "moves start"),
            moves => writeln!(f, "moves {moves}"),
        }
    }
}

impl FromStr for SavedGame {
    type Err = SavedGameError;

    fn from_str(text: &str) -> Result<SavedGame, SavedGameError> {
        SavedGame::from_lines((1..).zip(text.trim_start_matches('\u{feff}').lines()))
    }
}

/// The line number and the value of each field.
struct Fields<'a>(BTreeMap<&'a str, (u64, &'a str)>);

impl<'a> Fields<'a> {
    fn read(lines: impl Iterator<Item = (u64, &'a str)>) -> Result<Fields<'a>, SavedGameError> {
        let lines = lines.map(|(number, line)| (number, line.trim()));
        let mut lines = lines.filter(|(_, line)| !line.is_empty() && !line.starts_with('#'));
        let version =
            lines.next().and_then(|(_, line)| line.strip_prefix(MAGIC)?.trim().parse().ok());
        let version = version.ok_or(SavedGameError::NotASavedGame)?;
        if version != VERSION {
            return Err(SavedGameError::Version(version));
        }
        let mut fields = BTreeMap::new();
        for (number, line) in lines {
            let (name, value) = line.split_once(char::is_whitespace).unwrap_or((line, ""));
            let cause = if !FIELDS.contains(&name) {
                format!("a line begins with one of {}", FIELDS.join(", "))
            } else if value.is_empty() {
                format!("`{name}` has no value")
            } else if fields.insert(name, (number, value.trim())).is_some() {
                format!("`{name}` is given twice")
            } else {
                continue;
            };
            return Err(SavedGameError::Invalid { line: number, cause });
        }
        Ok(Fields(fields))
    }

    fn parse<T, E: fmt::Display>(
        &self,
        name: &str,
        parse: impl FnOnce(&str) -> Result<T, E>,
    ) -> Result<Option<T>, SavedGameError> {
        let Some(&(line, value)) = self.0.get(name) else { return Ok(None) };
        let invalid = |cause: E| SavedGameError::Invalid { line, cause: cause.to_string() };
        parse(value).map(Some).map_err(invalid)
    }

    fn require<T, E: fmt::Display>(
        &self,
        name: &'static str,
        parse: impl FnOnce(&str) -> Result<T, E>,
    ) -> Result<T, SavedGameError> {
        self.parse(name, parse)?.ok_or(SavedGameError::Missing(name))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn random_games_read_back() {
        let mut rng = fastrand::Rng::with_seed(1);
        for _ in 0..300 {
            let width = rng.usize(4..=25);
            let size = Size::new(width, rng.usize(4..128 / width)).unwrap();
            let mut game = Game::with_starter(size, Color::ALL[rng.usize(..2)]);
            for _ in 0..rng.usize(..size.area()) {
                let columns: Vec<_> = game.legal_moves().collect();
                let Some(column) = rng.choice(columns) else { break };
                game.play(column).unwrap();
                if rng.u8(..50) == 0 {
                    game = Game::from_board(*game.board(), game.to_move()).unwrap();
                }
            }
            let shown = rng.usize(..=game.moves().len());
            let mut saved = SavedGame::new(game).with_shown(shown);
            if rng.bool() {
                saved = saved.with_players("human", &format!("level:{}", rng.u8(1..=10)));
            }
            assert_eq!(saved.to_string().parse::<SavedGame>().unwrap(), saved, "{saved}");
        }
    }

    #[test]
    fn a_program_is_never_written() {
        for player in ["cmd:true", " Cmd:true", "human\nyellow cmd:true", ""] {
            let text = SavedGame::new(Game::default()).with_players(player, "human").to_string();
            assert_eq!(text, "connect4 game 1\nsize 7x6\nstarter red\nmoves start\n");
        }
    }

    #[test]
    fn a_damaged_file_is_refused_with_the_cause() {
        let good = "connect4 game 1\nsize 7x6\nstarter red\nmoves 44\n";
        for (old, new, cause) in [
            ("connect4 game 1\n", "", "not a saved game"),
            ("game 1", "game 2", "version 2"),
            ("7x6", "3x3", "line 2: the board is too small"),
            ("starter red\n", "", "no `starter` line"),
            ("moves 44\n", "", "no `moves` line"),
            ("moves 44", "moves", "line 4: `moves` has no value"),
            ("44", "4444444", "line 4: move 7: column 4 is full"),
            ("44", "44\nmoves 55", "line 5: `moves` is given twice"),
            ("44", "44\nclock 5", "line 5: a line begins with"),
            ("44", "44\nshown 3", "ends at move 2"),
            ("44", "44\ngrid 4/4/4/r3 y", "does not agree"),
            ("44", "44\nred cmd:true", "may not name a program"),
            ("44", "44\nyellow CMD:true", "may not name a program"),
        ] {
            let error = good.replace(old, new).parse::<SavedGame>().unwrap_err().to_string();
            assert!(error.contains(cause), "{new}: {error}");
        }
    }
}
