//! When each position of a repertoire should be asked again, by FSRS.

use chrono::{DateTime, Utc};
use connect4_coach::repertoire::Repertoire;
use connect4_messages::{Message, message};
use connect4_rules::{Color, Game, Size};
use rs_fsrs::{Card, FSRS, Parameters, Rating, Seed, State};

use crate::progress::{Deed, Progress, Recall};

/// What is remembered of each position of one side's repertoire. Times are in seconds since 1970.
#[derive(Clone, Debug)]
pub struct Cards {
    pub(super) repertoire: &'static Repertoire,
    /// One for each node. It is new until it has been answered.
    cards: Vec<Card>,
    scheduler: FSRS,
}

/// How far the learning has come.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Counts {
    /// The positions with a move to learn.
    pub all: usize,
    /// Those that have been answered.
    pub seen: usize,
    /// Those that should be answered again now.
    pub due: usize,
}

impl Counts {
    /// "12 of 90 positions learned, 3 due."
    pub fn message(self) -> Message {
        message!("openings-counts", seen = self.seen, all = self.all, due = self.due)
    }
}

impl Cards {
    /// The cards of `side` after the drills of `progress`.
    pub fn new(side: Color, progress: &Progress) -> Cards {
        let repertoire = Repertoire::standard(side);
        let scheduler = FSRS::new(Parameters { seed: Seed::Empty, ..Parameters::default() });
        let mut cards =
            Cards { repertoire, cards: vec![Card::default(); repertoire.nodes().len()], scheduler };
        for entry in progress.entries() {
            if let Deed::Drill { recall, game } = &entry.deed
                && let Ok(game) = Game::from_moves(Size::STANDARD, game)
                && let Some(index) = game.position().and_then(|it| repertoire.index(&it))
                && game.to_move() == side
            {
                cards.answer(index, *recall, entry.time);
            }
        }
        cards
    }

    pub(super) fn answer(&mut self, index: usize, recall: Recall, now: u64) {
        let rating = match recall {
            Recall::Right => Rating::Good,
            Recall::Other => Rating::Hard,
            Recall::Wrong => Rating::Again,
        };
        // A clock that was set back must not make time run backwards for the scheduler.
        let (card, now) = (self.cards[index].clone(), date(now).max(self.cards[index].last_review));
        self.cards[index] = self.scheduler.next(card, now, rating).card;
    }

    pub(super) fn is_new(&self, index: usize) -> bool {
        self.cards[index].state == State::New && self.repertoire.nodes()[index].answer().is_some()
    }

    pub(super) fn is_due(&self, index: usize, now: u64) -> bool {
        self.cards[index].state != State::New && self.cards[index].due <= date(now)
    }

    /// The counts at the time `now`.
    pub fn counts(&self, now: u64) -> Counts {
        let count =
            |is_so: &dyn Fn(usize) -> bool| (0..self.cards.len()).filter(|&it| is_so(it)).count();
        let all = count(&|index| self.repertoire.nodes()[index].answer().is_some());
        Counts {
            all,
            seen: all - count(&|index| self.is_new(index)),
            due: count(&|index| self.is_due(index, now)),
        }
    }
}

fn date(seconds: u64) -> DateTime<Utc> {
    i64::try_from(seconds).ok().and_then(|it| DateTime::from_timestamp(it, 0)).unwrap_or_default()
}
