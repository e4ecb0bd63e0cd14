//! What a player has done over time, and what follows from it: ratings, and the mistakes to work on.
//!
//! The record is a list of entries that only grows, so two copies merge by taking the lines of both.

mod entry;
mod rating;
pub mod wording;

use std::{cmp::Reverse, collections::BTreeMap, str::FromStr};

use connect4_coach::{Kind, puzzle::Puzzle};
pub use entry::{Deed, Entry, EntryError, Recall};
use itertools::Itertools;
pub use rating::Rating;

/// The first line of a file, with the version.
pub const HEADER: &str = "connect4 progress 1";
/// Older mistakes than the last so many say little about a player.
const RECENT_MISTAKES: usize = 50;

/// A player's entries, from the oldest.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Progress {
    entries: Vec<Entry>,
}

/// Why a text is no [`Progress`].
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum ProgressError {
    /// It does not begin with the header of any version.
    #[error("it is no record of progress, which begins with `{HEADER}`")]
    Foreign,
    /// It has a later version.
    #[error("a newer release wrote it")]
    Newer,
    /// A line, counted from 1, cannot be read.
    #[error("line {0}: {1}")]
    Line(usize, EntryError),
}

/// What to do about a kind of mistake.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Practice {
    /// The opening trainer.
    Openings,
    /// Puzzles of this theme.
    Puzzles(Kind),
}

impl Progress {
    /// The `entries` in the order of time. A game, a puzzle or a mistake counts only as it first came.
    pub fn new(mut entries: Vec<Entry>) -> Progress {
        entries.sort_by_key(|entry| entry.time);
        let mut seen = std::collections::BTreeSet::new();
        entries.retain(|entry| seen.insert(entry.key()));
        Progress { entries }
    }

    /// The entries.
    pub fn entries(&self) -> &[Entry] {
        &self.entries
    }

    /// The time of each rated game, and the rating after it.
    pub fn game_ratings(&self) -> Vec<(u64, Rating)> {
        self.ratings(|deed| match *deed {
            Deed::Game { opponent, result, .. } => Some((opponent, result)),
            _ => None,
        })
    }

    /// The time of each puzzle, and the rating after it.
    pub fn puzzle_ratings(&self) -> Vec<(u64, Rating)> {
        self.ratings(|deed| match *deed {
            Deed::Puzzle { rating, result, .. } => Some((rating, result)),
            _ => None,
        })
    }

    /// The rating in games.
    pub fn rating(&self) -> Rating {
        self.game_ratings().last().map_or_else(Rating::default, |&(_, rating)| rating)
    }

    fn ratings(
        &self,
        result: fn(&Deed) -> Option<(u16, connect4_ai::Verdict)>,
    ) -> Vec<(u64, Rating)> {
        let results =
            self.entries.iter().filter_map(|entry| Some((entry.time, result(&entry.deed)?)));
        let rate = |rating: &mut Rating, (time, (opponent, result))| {
            *rating = rating.after(opponent, result);
            Some((time, *rating))
        };
        results.scan(Rating::default(), rate).collect()
    }

    /// What the recent mistakes call for, with the number of them, the most frequent first.
    pub fn weaknesses(&self) -> Vec<(Practice, usize)> {
        let kinds = self.entries.iter().rev().filter_map(|entry| match entry.deed {
            Deed::Mistake { kind, .. } => Some(theme_for(kind)),
            _ => None,
        });
        let mut counts = BTreeMap::new();
        kinds.take(RECENT_MISTAKES).for_each(|theme| *counts.entry(theme).or_default() += 1);
        let practice = |theme| match Puzzle::themes().contains(&theme) {
            true => Practice::Puzzles(theme),
            false => Practice::Openings,
        };
        counts
            .into_iter()
            .map(|(theme, count)| (practice(theme), count))
            .sorted_by_key(|it| Reverse(it.1))
            .collect()
    }
}

/// The theme of the puzzles in which a mistake of this `kind` is avoided.
const fn theme_for(kind: Kind) -> Kind {
    match kind {
        Kind::MissedWin => Kind::Win,
        Kind::UnblockedThreat => Kind::Block,
        Kind::AllowedDoubleThreat | Kind::LateBlock => Kind::Defence,
        Kind::PlayedUnderThreat | Kind::SpoiledThreat | Kind::ForbiddenColumn => Kind::SpareMoves,
        Kind::WinningLine | Kind::Danger | Kind::Estimate => Kind::LastingThreat,
        theme => theme,
    }
}

impl FromStr for Progress {
    type Err = ProgressError;

    fn from_str(text: &str) -> Result<Progress, ProgressError> {
        let mut lines = (1..).zip(text.lines().map(str::trim)).filter(|(_, line)| !line.is_empty());
        match lines.next() {
            None | Some((_, HEADER)) => {}
            Some((_, line)) if line.starts_with("connect4 progress ") => {
                return Err(ProgressError::Newer);
            }
            Some(_) => return Err(ProgressError::Foreign),
        }
        // Two files that were joined have two headers.
        let entries = lines.filter(|&(_, line)| line != HEADER);
        let entries = entries
            .map(|(number, line)| line.parse().map_err(|it| ProgressError::Line(number, it)));
        entries.try_collect().map(Progress::new)
    }
}
