//! What an explanation has proved. Its words are chosen by these values, and by the board alone.

use connect4_rules::{Cell, Column};
use connect4_strategies::Verdict;

/// A statement about a position that a solver can check. Outcomes are for the side to move.
#[derive(Clone, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
pub enum Claim {
    /// Playing the column leads to this outcome.
    Outcome(Column, Verdict),
    /// The position has this outcome, and these columns and no others keep it.
    Kept(Verdict, Vec<Column>),
    /// The first column scores higher than the second.
    Better(Column, Column),
    /// No column scores higher.
    Best(Column),
    /// After the column, the owner of a threat in this cell does worse if that does not count.
    Needed(Column, Cell),
}

#[derive(Default)]
pub(crate) struct Claims(pub(crate) Vec<Claim>);

impl Claims {
    pub(crate) fn add(&mut self, claim: Claim) {
        if !self.has(&claim) {
            self.0.push(claim);
        }
    }

    pub(crate) fn has(&self, claim: &Claim) -> bool {
        self.0.contains(claim)
    }

    pub(crate) fn outcome(&self, column: Column) -> Option<Verdict> {
        self.0.iter().find_map(|claim| match *claim {
            Claim::Outcome(own, verdict) if own == column => Some(verdict),
            _ => None,
        })
    }

    pub(crate) fn kept(&self) -> Option<(Verdict, &[Column])> {
        self.0.iter().find_map(|claim| match claim {
            Claim::Kept(verdict, columns) => Some((*verdict, &columns[..])),
            _ => None,
        })
    }

    /// Whether `column` is proved to be the one move that does not lose.
    pub(crate) fn is_forced(&self, column: Column) -> bool {
        let saves = |claim: &Claim| match *claim {
            Claim::Outcome(other, verdict) => other != column && verdict > Verdict::Loss,
            _ => false,
        };
        self.kept().is_some_and(|(verdict, _)| verdict > Verdict::Loss) && !self.0.iter().any(saves)
    }
}
