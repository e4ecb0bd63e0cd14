//! One line of a player's record.

use std::{fmt, str::FromStr};

use connect4_ai::Verdict;
use connect4_coach::Kind;
use itertools::Itertools;

const RESULTS: [(Verdict, &str); 3] =
    [(Verdict::Win, "win"), (Verdict::Draw, "draw"), (Verdict::Loss, "loss")];
const RECALLS: [(Recall, &str); 3] =
    [(Recall::Right, "right"), (Recall::Other, "other"), (Recall::Wrong, "wrong")];
/// The end of the year 9999.
const LATEST: u64 = 253_402_300_799;

/// Something that a player did, and when. It displays and parses as a line such as
/// `1767078000 game 925 win 4455637`.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Entry {
    /// In seconds since 1970.
    pub time: u64,
    /// What was done.
    pub deed: Deed,
}

/// Something that a player did. Each `game` is in its notation.
#[derive(Clone, Debug, PartialEq, Eq)]
#[allow(missing_docs, reason = "the variants explain their fields")]
pub enum Deed {
    /// A rated game against the computer.
    Game { opponent: u16, result: Verdict, game: String },
    /// A puzzle, which is won if its move was found with no hint and no wrong try.
    Puzzle { rating: u16, result: Verdict, game: String },
    /// A blunder that a review has explained. It is the last move of the game.
    Mistake { kind: Kind, game: String },
    /// An answer in the opening trainer.
    Drill { recall: Recall, game: String },
}

/// How well a move of the repertoire was remembered.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Recall {
    /// It was played.
    Right,
    /// Another move was played that keeps the outcome.
    Other,
    /// The move played gives the outcome away, or the answer was asked for.
    Wrong,
}

/// A line that is no [`Entry`].
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[error("it is no entry, such as `1767078000 game 925 win 4455637`")]
pub struct EntryError;

impl Entry {
    /// What an entry shares with those that repeat it.
    pub(super) fn key(&self) -> (u8, u64, String) {
        match &self.deed {
            Deed::Game { game, .. } => (0, 0, game.clone()),
            Deed::Puzzle { game, .. } => (1, 0, game.clone()),
            Deed::Mistake { game, .. } => (2, 0, game.clone()),
            Deed::Drill { game, .. } => (3, self.time, game.clone()),
        }
    }
}

fn name<T: PartialEq>(names: &[(T, &'static str)], value: &T) -> &'static str {
    names.iter().find(|(own, _)| own == value).map_or("", |&(_, name)| name)
}

fn value<T: Copy>(names: &[(T, &str)], name: &str) -> Option<T> {
    names.iter().find(|&&(_, own)| own == name).map(|&(value, _)| value)
}

impl fmt::Display for Deed {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Deed::Game { opponent, result, game } => {
                write!(f, "game {opponent} {} {game}", name(&RESULTS, result))
            }
            Deed::Puzzle { rating, result, game } => {
                write!(f, "puzzle {rating} {} {game}", name(&RESULTS, result))
            }
            Deed::Mistake { kind, game } => write!(f, "mistake {kind} {game}"),
            Deed::Drill { recall, game } => write!(f, "drill {} {game}", name(&RECALLS, recall)),
        }
    }
}

impl fmt::Display for Entry {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{} {}", self.time, self.deed)
    }
}

impl FromStr for Entry {
    type Err = EntryError;

    fn from_str(line: &str) -> Result<Entry, EntryError> {
        parse(line).ok_or(EntryError)
    }
}

fn parse(line: &str) -> Option<Entry> {
    let words = line.split_whitespace().collect_vec();
    let [time, words @ .., game] = &words[..] else { return None };
    let game = (*game).to_owned();
    let deed = match *words {
        ["game", rating, result] => {
            Deed::Game { opponent: rating.parse().ok()?, result: value(&RESULTS, result)?, game }
        }
        ["puzzle", rating, result] => {
            Deed::Puzzle { rating: rating.parse().ok()?, result: value(&RESULTS, result)?, game }
        }
        ["mistake", kind] => {
            Deed::Mistake { kind: *Kind::MISTAKES.iter().find(|it| it.name() == kind)?, game }
        }
        ["drill", recall] => Deed::Drill { recall: value(&RECALLS, recall)?, game },
        _ => return None,
    };
    Some(Entry { time: time.parse().ok().filter(|&time| time <= LATEST)?, deed })
}
