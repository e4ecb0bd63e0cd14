//! What the records of an input show about the conventions that all of them follow.

use arrayvec::ArrayVec;
use connect4_rules::Game;
use itertools::Itertools;

use crate::{
    CellOrder, FirstRow, Format, Reading, Remedy,
    error::{Error, Result},
    forms::cells::Layout,
};

/// One way to write a position, where a form has several.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Convention {
    ZeroBased(bool),
    Layout(Layout),
    /// Whether the second of two numbers is a score.
    Score(bool),
    /// Whether the numbers after the first are the scores of the columns.
    ColumnScores(bool),
    /// Whether the digits of a line make one number, on a wide board.
    OneNumber(bool),
}

impl Convention {
    /// Its words, and the option that tells it from the `others`.
    fn describe(self, others: &[Convention]) -> (&'static str, Remedy) {
        match self {
            Convention::ZeroBased(true) => ("with columns from 0", Remedy::ZeroBased(true)),
            Convention::ZeroBased(false) => ("with columns from 1", Remedy::ZeroBased(false)),
            Convention::Score(true) | Convention::ColumnScores(true) => {
                ("and then its answer", Remedy::Format(Format::Scored))
            }
            Convention::OneNumber(true) => ("as one move", Remedy::Format(Format::Columns)),
            Convention::Score(_) | Convention::ColumnScores(_) | Convention::OneNumber(_) => {
                ("in moves alone", Remedy::Format(Format::Moves))
            }
            Convention::Layout((order, first)) => {
                let words = match (order, first) {
                    (CellOrder::Rows, FirstRow::Top) => "by rows from the top",
                    (CellOrder::Rows, FirstRow::Bottom) => "by rows from the bottom",
                    (CellOrder::Columns, FirstRow::Top) => "by columns from the top",
                    (CellOrder::Columns, FirstRow::Bottom) => "by columns from the bottom",
                };
                let has_other_order =
                    others.iter().any(|it| matches!(it, Convention::Layout(it) if it.0 != order));
                (
                    words,
                    if has_other_order {
                        Remedy::CellOrder(order)
                    } else {
                        Remedy::FirstRow(first)
                    },
                )
            }
        }
    }
}

/// The conventions under which some record of the input is not legal, though it is under another.
#[derive(Clone, Debug, Default)]
pub struct Evidence {
    /// There is room for every convention.
    ruled_out: ArrayVec<Convention, 12>,
}

#[derive(Clone, Debug)]
pub enum Outcome {
    Settled(Reading),
    /// These readings are legal and differ. The `usual` one is taken if no evidence is against it.
    Open {
        readings: Vec<(Convention, Reading)>,
        usual: Option<Convention>,
    },
}

/// Whether two games are the same but for their colours and the order of their moves.
fn is_same(a: &Game, b: &Game) -> bool {
    let discs = |game: &Game| (game.board().discs(game.to_move()), game.board().occupied());
    discs(a) == discs(b)
}

fn agree<'a>(readings: impl Iterator<Item = &'a (Convention, Reading)>) -> bool {
    readings.tuple_windows().all(|((_, a), (_, b))| is_same(&a.game, &b.game))
}

impl Evidence {
    /// Weighs the reading under each convention, which is `None` where it is not legal. The result
    /// is `None` if none is.
    pub fn weigh(
        &mut self,
        tried: impl IntoIterator<Item = (Convention, Option<Reading>)>,
        usual: Option<Convention>,
    ) -> Option<Outcome> {
        let (mut readings, mut illegal) = (Vec::new(), ArrayVec::<_, 4>::new());
        for (convention, reading) in tried {
            match reading {
                Some(reading) => readings.push((convention, reading)),
                None if self.allows(convention) => illegal.push(convention),
                None => {}
            }
        }
        readings.first()?;
        self.ruled_out.extend(illegal);
        // A board that no game reaches gives way to one that a game does.
        let is_reached = |(_, reading): &(Convention, Reading)| !reading.game.is_unreachable();
        if !agree(readings.iter()) && readings.iter().any(is_reached) {
            readings.retain(is_reached);
        }
        Some(match agree(readings.iter()) {
            true => Outcome::Settled(readings.swap_remove(0).1),
            false => Outcome::Open { readings, usual },
        })
    }

    fn allows(&self, convention: Convention) -> bool {
        !self.ruled_out.contains(&convention)
    }
}

impl Outcome {
    pub fn each(mut self, change: impl Fn(&mut Reading)) -> Outcome {
        match &mut self {
            Outcome::Settled(reading) => change(reading),
            Outcome::Open { readings, .. } => readings.iter_mut().for_each(|(_, it)| change(it)),
        }
        self
    }

    pub fn agrees_with(&self, other: &Outcome) -> bool {
        matches!((self, other), (Self::Settled(a), Self::Settled(b)) if is_same(&a.game, &b.game))
    }

    /// Whether it is worth waiting for more records. A pipe has its pictures and lines answered at
    /// once, where a convention allows that.
    pub fn needs(&self, evidence: &Evidence) -> bool {
        let Outcome::Open { readings, usual } = self else { return false };
        let allowed = readings.iter().filter(|(convention, _)| evidence.allows(*convention));
        !agree(allowed) && matches!(usual, None | Some(Convention::ZeroBased(_)))
    }

    pub fn decide(self, evidence: &Evidence) -> Result<Reading> {
        let (mut readings, usual) = match self {
            Outcome::Settled(reading) => return Ok(reading),
            Outcome::Open { readings, usual } => (readings, usual),
        };
        // An input that rules out every convention follows none, and settles nothing.
        if readings.iter().any(|(convention, _)| evidence.allows(*convention)) {
            readings.retain(|(convention, _)| evidence.allows(*convention));
        }
        let usual = readings.iter().position(|(convention, _)| Some(*convention) == usual);
        if let Some(chosen) = usual.or(agree(readings.iter()).then_some(0)) {
            return Ok(readings.swap_remove(chosen).1);
        }
        let conventions = readings.iter().map(|(convention, _)| *convention).collect_vec();
        Err(Error::ambiguous(readings.into_iter().map(|(convention, reading)| {
            let (words, remedy) = convention.describe(&conventions);
            (format!("{} {words}", reading.game.find_move_order().unwrap_or(reading.game)), remedy)
        })))
    }
}
