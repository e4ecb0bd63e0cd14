//! A game in an address: the lines of a saved game as parameters, less those that have their default.

use connect4_rules::text::excerpt;

use crate::{SavedGame, SavedGameError};

const VERSION: (&str, &str) = ("v", "1");
/// The first line of the saved game that an address of this version stands for.
const HEADER: &str = "connect4 game 3";
const DEFAULTS: [(&str, &str); 5] = [
    ("size", "7x6"),
    ("starter", "red"),
    ("red", "human"),
    ("yellow", "human"),
    ("moves", "start"),
];
/// The parameters after the version, in the order in which they are written.
const NAMES: [&str; 13] = [
    "rules",
    "size",
    "starter",
    "grid",
    "moves",
    "variation",
    "shown-variation",
    "shown",
    "red",
    "yellow",
    "opening",
    "swapped",
    "ended",
];

/// Why an address holds no game.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("this link cannot be opened: {0}")]
pub struct AddressError(String);

/// Whether `name` is a parameter of a game's address.
pub fn is_parameter(name: &str) -> bool {
    name == VERSION.0 || NAMES.contains(&name)
}

/// The query of a saved game's address, such as `v=1&moves=44533`. Nothing in it needs escaping but
/// the names of players that are not built in.
pub fn query(saved: &SavedGame) -> String {
    let text = saved.to_string();
    let fields = text.lines().filter_map(|line| line.split_once(' '));
    let mut query = format!("{}={}", VERSION.0, VERSION.1);
    for name in NAMES {
        for field in fields.clone().filter(|field| field.0 == name && !DEFAULTS.contains(field)) {
            query += &format!("&{name}={}", field.1.replace(' ', ":"));
        }
    }
    query
}

/// The saved game that these names and decoded values stand for.
///
/// # Errors
/// If the version is newer, a parameter is unknown, or the game is not legal.
pub fn parse<'a>(
    parameters: impl IntoIterator<Item = (&'a str, &'a str)>,
) -> Result<SavedGame, AddressError> {
    let mut fields: Vec<_> = parameters.into_iter().collect();
    if let Some((_, other)) = fields.iter().find(|&&field| field.0 == VERSION.0 && field != VERSION)
    {
        return Err(AddressError(match other.parse::<u32>() {
            Ok(2..) => "a newer version of this site made it".to_owned(),
            _ => format!("`{}` is not a version", excerpt(other, 40)),
        }));
    }
    fields.retain(|&field| field != VERSION);
    for default in DEFAULTS {
        if fields.iter().all(|field| field.0 != default.0) {
            fields.push(default);
        }
    }
    let mut text = HEADER.to_owned();
    for &(name, value) in &fields {
        if !is_parameter(name) {
            let name = excerpt(name, 40);
            return Err(AddressError(format!("`{name}` is no part of a game's address")));
        } else if value.contains(char::is_control) {
            return Err(AddressError(format!("`{name}` has more than one line")));
        }
        text += &format!("\n{name} {value}");
    }
    text.parse().map_err(|error| {
        AddressError(match error {
            SavedGameError::Invalid { line, cause } if !cause.starts_with('`') => {
                format!("in `{}`, {cause}", fields[line as usize - 2].0)
            }
            SavedGameError::Invalid { cause, .. } => cause,
            error => error.to_string(),
        })
    })
}
