//! The size of the board, and the length of a line.

use connect4_rules::Size;
use itertools::Itertools;

use super::Known;
use crate::{
    Remedy,
    error::{Error, ErrorKind, Result},
    metadata::{Claim, Statement},
};

fn refusal(cause: impl std::fmt::Display) -> Error {
    Error::new(ErrorKind::Size, cause)
}

/// The statements that `is_about` picks: those of keys if there are any, or else those of captions.
fn outranking<'a>(
    known: Known<'a>,
    is_about: fn(&Claim) -> bool,
) -> impl Iterator<Item = &'a Statement> + Clone {
    let all = known.metadata.iter().filter(move |statement| is_about(&statement.claim));
    let has_key = all.clone().any(|statement| !statement.is_caption);
    all.filter(move |statement| statement.is_caption != has_key)
}

/// The one value that `pick` finds in `statements`, and where it is said.
fn agreed<'a>(
    statements: impl Iterator<Item = &'a Statement>,
    pick: fn(&Claim) -> Option<usize>,
) -> Result<Option<(usize, &'a str)>> {
    let mut values = statements.filter_map(|it| Some((pick(&it.claim)?, it.source.as_str())));
    let first = values.next();
    match first.zip(values.find(|other| Some(other.0) != first.map(|first| first.0))) {
        Some(((_, one), (_, other))) => {
            Err(refusal(format!("{one} and {other} contradict each other")))
        }
        None => Ok(first),
    }
}

const fn width(claim: &Claim) -> Option<usize> {
    if let Claim::Width(width) = claim { Some(*width) } else { None }
}

const fn height(claim: &Claim) -> Option<usize> {
    if let Claim::Height(height) = claim { Some(*height) } else { None }
}

/// The length of a line, if the caller or the input gives one. If both do, they must agree.
pub fn connect(known: Known<'_>) -> Result<Option<usize>> {
    let in_size =
        known.options.size.map(Size::connect).filter(|&it| it != Size::STANDARD.connect());
    if let Some((one, other)) = in_size.zip(known.options.connect).filter(|(a, b)| a != b) {
        return Err(refusal(format!(
            "the size has lines of {one}, and lines of {other} are asked for"
        )));
    }
    let given = known.options.connect.or(in_size);
    let length =
        |claim: &Claim| if let Claim::Connect(length) = claim { Some(*length) } else { None };
    let stated = agreed(outranking(known, |claim| matches!(claim, Claim::Connect(_))), length)?;
    match stated.zip(given.filter(|&given| Some(given) != stated.map(|it| it.0))) {
        Some(((_, source), given)) => {
            Err(refusal(format!("the input says {source}, and lines of {given} are asked for")))
        }
        None => Ok(given.or(stated.map(|(length, _)| length))),
    }
}

/// Refuses a game that has its own length of line, if another is given.
pub fn check_connect(size: Size, known: Known<'_>) -> Result<()> {
    match connect(known)?.filter(|&length| length != size.connect()) {
        Some(length) => Err(refusal(format!(
            "the game has lines of {}, and lines of {length} are asked for",
            size.connect()
        ))),
        None => Ok(()),
    }
}

fn new(width: usize, height: usize, known: Known<'_>) -> Result<Size> {
    let length = connect(known)?;
    let size = Size::new(width, height)
        .map_err(|cause| refusal(format!("the size is {width}x{height}, and {cause}")))?;
    length.map_or(Ok(size), |length| size.with_connect(length).map_err(refusal))
}

/// Whether the input says something about the size, so that an answer should too.
pub fn is_stated(known: Known<'_>) -> bool {
    known.metadata.iter().any(|it| it.claim.is_size() || matches!(it.claim, Claim::Connect(_)))
}

/// The size of a position that does not show its own. A key outranks the caller, who outranks a
/// caption.
pub fn of_moves(known: Known<'_>) -> Result<Size> {
    let given = known.options.size;
    let stated = outranking(known, Claim::is_size).filter(|it| given.is_none() || !it.is_caption);
    let sides = [agreed(stated.clone(), width)?, agreed(stated.clone(), height)?];
    let fits = |size: &Size| {
        stated.clone().all(|statement| fits(&statement.claim, size.width(), size.height()))
    };
    match (sides, stated.clone().next()) {
        ([Some((width, _)), Some((height, _))], _) => new(width, height, known),
        (_, Some(statement)) if !given.as_ref().is_some_and(fits) => Err(match statement.claim {
            Claim::EitherWay(short, long) => {
                Error::ambiguous([(short, long), (long, short)].map(|(width, height)| {
                    (
                        format!("{width} wide and {height} high"),
                        Remedy::Size(Size::new(width, height).ok()),
                    )
                }))
                .within(&statement.source)
            }
            _ => refusal(format!("{} is only half of a size", statement.source))
                .with([Remedy::Size(None)]),
        }),
        _ => {
            let size = given.unwrap_or_default();
            new(size.width(), size.height(), known)
        }
    }
}

fn fits(claim: &Claim, width: usize, height: usize) -> bool {
    match *claim {
        Claim::Width(stated) => stated == width,
        Claim::Height(stated) => stated == height,
        Claim::EitherWay(short, long) => [width, height].into_iter().sorted().eq([short, long]),
        _ => true,
    }
}

/// The size of a board that shows its own width and height, which nothing may contradict.
pub fn of_board(width: usize, height: usize, known: Known<'_>) -> Result<Size> {
    match outranking(known, Claim::is_size).find(|statement| !fits(&statement.claim, width, height))
    {
        Some(statement) => Err(refusal(format!(
            "the input says {}, and the board is {width}x{height}",
            statement.source
        ))),
        None => new(width, height, known),
    }
}
