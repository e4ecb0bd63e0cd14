//! The text of a saved game, as `docs/play.md` describes it.

use std::{collections::BTreeMap, fmt, str::FromStr};

use anyhow::{Context, anyhow, bail, ensure};
use connect4_rules::{Color, Game, Size, format_moves};

use super::check_version;
use crate::{spec::Spec, words};

const MAGIC: &str = "connect4 game";
const VERSION: u32 = 1;
const FIELDS: [&str; 7] = ["size", "starter", "grid", "red", "yellow", "shown", "moves"];

#[derive(Debug, PartialEq, Eq)]
pub struct SavedGame {
    /// With the moves that were taken back.
    pub game: Game,
    /// How many of its moves are on the board.
    pub shown: usize,
    /// Red and yellow, where they are named. Never a program: opening a file must not run one.
    pub players: [Option<Spec>; 2],
}

fn is_program(spec: &Spec) -> bool {
    matches!(spec, Spec::Command(_))
}

impl fmt::Display for SavedGame {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let whole = &self.game;
        writeln!(f, "{MAGIC} {VERSION}")?;
        writeln!(f, "size {}", whole.size())?;
        writeln!(f, "starter {}", words::side(whole.starter()))?;
        if whole.is_set_up() {
            let mut origin = whole.clone();
            while origin.undo().is_some() {}
            writeln!(f, "grid {}", origin.to_grid())?;
        }
        if let [Some(red), Some(yellow)] = &self.players
            && !is_program(red)
            && !is_program(yellow)
        {
            writeln!(f, "red {red}\nyellow {yellow}")?;
        }
        if self.shown < whole.moves().len() {
            writeln!(f, "shown {}", self.shown)?;
        }
        match format_moves(whole.size(), whole.moves()).as_str() {
            "" => writeln!(f, "moves start"),
            moves => writeln!(f, "moves {moves}"),
        }
    }
}

impl FromStr for SavedGame {
    type Err = anyhow::Error;

    fn from_str(text: &str) -> anyhow::Result<SavedGame> {
        SavedGame::from_lines((1..).zip(text.trim_start_matches('\u{feff}').lines()))
    }
}

impl SavedGame {
    pub fn begins_with(line: &str) -> bool {
        line.trim_start().starts_with(MAGIC)
    }

    /// Reads lines, each with the number that an error should give it.
    pub fn from_lines<'a>(
        lines: impl Iterator<Item = (u64, &'a str)>,
    ) -> anyhow::Result<SavedGame> {
        let fields = Fields::read(lines)?;
        let (size, starter): (Size, Color) = (fields.need("size")?, fields.need("starter")?);
        let mut game = match fields.parse("grid", |grid| Game::from_grid(grid, None))? {
            Some(game) => game,
            None => Game::with_starter(size, starter),
        };
        let agrees = (game.size(), game.starter()) == (size, starter);
        ensure!(agrees, "its grid does not agree with its size and starter");
        fields.parse("moves", |moves| game.play_moves(moves))?.context("it has no `moves` line")?;

        let length = game.moves().len();
        let shown = fields.parse("shown", str::parse)?.unwrap_or(length);
        ensure!(shown <= length, "`shown` is {shown}, but the game ends at move {length}");

        let player = |text: &str| match text.parse()? {
            spec if is_program(&spec) => Err("a saved game may not name a program".to_owned()),
            spec => Ok(spec),
        };
        let players = [fields.parse("red", player)?, fields.parse("yellow", player)?];
        Ok(SavedGame { game, shown, players })
    }
}

/// The line number and the value of each field.
struct Fields<'a>(BTreeMap<&'a str, (u64, &'a str)>);

impl<'a> Fields<'a> {
    fn read(lines: impl Iterator<Item = (u64, &'a str)>) -> anyhow::Result<Fields<'a>> {
        let lines = lines.map(|(number, line)| (number, line.trim()));
        let mut lines = lines.filter(|(_, line)| !line.is_empty() && !line.starts_with('#'));
        let version =
            lines.next().and_then(|(_, line)| line.strip_prefix(MAGIC)?.trim().parse().ok());
        let Some(version) = version else {
            bail!("it is not a saved game, which begins with `{MAGIC} {VERSION}`")
        };
        check_version(version, VERSION)?;
        let mut fields = BTreeMap::new();
        for (number, line) in lines {
            let (name, value) = line.split_once(char::is_whitespace).unwrap_or((line, ""));
            ensure!(
                FIELDS.contains(&name),
                "line {number}: a line begins with one of {}",
                FIELDS.join(", ")
            );
            ensure!(!value.is_empty(), "line {number}: `{name}` has no value");
            let earlier = fields.insert(name, (number, value.trim()));
            ensure!(earlier.is_none(), "line {number}: `{name}` is given twice");
        }
        Ok(Fields(fields))
    }

    fn parse<T, E: fmt::Display>(
        &self,
        name: &str,
        parse: impl FnOnce(&str) -> Result<T, E>,
    ) -> anyhow::Result<Option<T>> {
        let Some(&(number, value)) = self.0.get(name) else { return Ok(None) };
        parse(value).map(Some).map_err(|error| anyhow!("line {number}: {error}"))
    }

    fn need<T: FromStr<Err: fmt::Display>>(&self, name: &str) -> anyhow::Result<T> {
        self.parse(name, str::parse)?.with_context(|| format!("it has no `{name}` line"))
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
            let specs = [Spec::Human, Spec::Level(rng.u8(1..=10))];
            let players = if rng.bool() { specs.map(Some) } else { [None, None] };
            let saved = SavedGame { game, shown, players };
            assert_eq!(saved.to_string().parse::<SavedGame>().unwrap(), saved, "{saved}");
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
        ] {
            let error = good.replace(old, new).parse::<SavedGame>().unwrap_err().to_string();
            assert!(error.contains(cause), "{new}: {error}");
        }
    }
}
