//! What an input says about a position: whose turn it is, who began, the size and the line length.
//!
//! [`keys`] finds statements in named fields, and [`captions`] in free text. [`size`], [`connect`]
//! and [`turn`] weigh them against the position.

pub mod captions;
pub mod connect;
pub mod keys;
pub mod size;
pub mod turn;

use std::mem::discriminant;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Statement {
    pub claim: Claim,
    pub weight: Weight,
    /// The words of the input, quoted for a message.
    pub source: String,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Claim {
    /// The side that one of these words names has this role.
    Side(Role, Vec<String>),
    /// These words may hold a player's name and that player's symbol, as in `Ann (X)`.
    Alias(Vec<String>),
    /// Two lengths, in the order in which they are written.
    Size([usize; 2], Axes),
    Width(usize),
    Height(usize),
    /// A size that is one number or none, and so is not understood.
    VagueSize(Option<usize>),
    LineLength(usize),
    /// A title such as `Connect 5`.
    GameName(usize),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Role {
    ToMove,
    Starter,
    LastMover,
}

/// Which of two lengths is the width.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Axes {
    /// The first, for certain.
    WidthFirst,
    /// The first, as in `8x7`. But people also call the standard board `6x7`.
    Written,
    /// Either, as in `[5, 4]`.
    Listed,
}

/// How far a statement is trusted, from least to most.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Weight {
    /// It may be about something else.
    Hint,
    /// It is free text that clearly says so.
    Caption,
    /// It is a named field.
    Field,
    /// It is our own field `to_move`.
    Binding,
}

impl Statement {
    pub fn is_about_the_rules(&self) -> bool {
        !matches!(self.claim, Claim::Side(..) | Claim::Alias(_))
    }

    /// Whether this statement makes an `earlier` one out of date.
    pub fn replaces(&self, earlier: &Statement) -> bool {
        match (&self.claim, &earlier.claim) {
            (Claim::Size(..), Claim::Width(_) | Claim::Height(_) | Claim::VagueSize(_)) => true,
            (Claim::Width(_) | Claim::Height(_), Claim::Size(..)) => true,
            (Claim::LineLength(_), Claim::GameName(_)) => true,
            (Claim::GameName(length), Claim::LineLength(_)) => *length != 4,
            (new, old) => self.is_about_the_rules() && discriminant(new) == discriminant(old),
        }
    }
}
