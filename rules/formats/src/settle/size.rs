//! The size of the board, and the length of a line.

use std::fmt::Display;

use connect4_rules::Size;
use itertools::Itertools;

use crate::{
    Options, Remedy,
    error::{Error, Result},
    forms::Context,
    metadata::{Claim, Statement},
};

/// The statements that `is_about` picks: those of keys if there are any, or else those of captions.
pub fn outranking(
    context: &Context,
    is_about: fn(&Claim) -> bool,
) -> impl Iterator<Item = &Statement> + Clone {
    let all = context.metadata.iter().filter(move |statement| is_about(&statement.claim));
    let has_key = all.clone().any(|statement| !statement.is_caption);
    all.filter(move |statement| statement.is_caption != has_key)
}

/// The one value that `pick` finds in `statements`, and where it is said.
pub fn agreed<'a, T: PartialEq>(
    statements: impl Iterator<Item = &'a Statement>,
    pick: fn(&Claim) -> Option<T>,
) -> Result<Option<(T, &'a str)>> {
    let mut values = statements.filter_map(|it| Some((pick(&it.claim)?, it.source.as_str())));
    let Some((value, one)) = values.next() else { return Ok(None) };
    match values.find(|other| other.0 != value) {
        Some((_, other)) => Err(Error::size(format!("{one} and {other} contradict each other"))),
        None => Ok(Some((value, one))),
    }
}

/// The length of a line, if the caller or the input gives one. If both do, they must agree.
pub fn connect(context: &Context) -> Result<Option<usize>> {
    let Options { size, connect, .. } = context.options;
    let in_size = size.map(Size::connect).filter(|&it| it != Size::STANDARD.connect());
    if let Some(length) = in_size {
        check_length(length, connect, format_args!("the size has lines of {length}"))?;
    }
    let given = connect.or(in_size);
    let statements = outranking(context, |claim| matches!(claim, Claim::Connect(_)));
    let stated = agreed(statements, |it| if let Claim::Connect(n) = *it { Some(n) } else { None })?;
    let Some((length, source)) = stated else { return Ok(given) };
    check_length(length, given, format_args!("the input says {source}"))?;
    Ok(Some(length))
}

/// Refuses the `length` of line that `fact` tells of, if another is asked for.
fn check_length(length: usize, asked: Option<usize>, fact: impl Display) -> Result<()> {
    match asked.filter(|&asked| asked != length) {
        Some(asked) => Err(Error::size(format!("{fact}, and lines of {asked} are asked for"))),
        None => Ok(()),
    }
}

/// Refuses a game that has its own length of line, if another is given.
pub fn check_connect(size: Size, context: &Context) -> Result<()> {
    let length = size.connect();
    check_length(length, connect(context)?, format_args!("the game has lines of {length}"))
}

fn new(width: usize, height: usize, context: &Context) -> Result<Size> {
    let length = connect(context)?;
    let size = Size::new(width, height)
        .map_err(|cause| Error::size(format!("the size is {width}x{height}, and {cause}")))?;
    length.map_or(Ok(size), |length| size.with_connect(length).map_err(Error::size))
}

/// The size of a position that does not show its own. A key outranks the caller, who outranks a
/// caption.
pub fn of_moves(context: &Context) -> Result<Size> {
    let given = context.options.size;
    let stated = outranking(context, Claim::is_size).filter(|it| given.is_none() || !it.is_caption);
    let width =
        agreed(stated.clone(), |it| if let Claim::Width(n) = *it { Some(n) } else { None })?;
    let height =
        agreed(stated.clone(), |it| if let Claim::Height(n) = *it { Some(n) } else { None })?;
    if let (Some((width, _)), Some((height, _))) = (width, height) {
        return new(width, height, context);
    }
    let fits = |size: Size| stated.clone().all(|it| fits(&it.claim, size.width(), size.height()));
    if let Some(statement) = stated.clone().next().filter(|_| !given.is_some_and(fits)) {
        return Err(incomplete(statement));
    }
    let size = given.unwrap_or_default();
    new(size.width(), size.height(), context)
}

fn incomplete(Statement { claim, source, .. }: &Statement) -> Error {
    let Claim::EitherWay(short, long) = *claim else {
        return Error::size(format!("{source} is only half of a size")).with([Remedy::Size(None)]);
    };
    let reading = |width, height| {
        (format!("{width} wide and {height} high"), Remedy::Size(Size::new(width, height).ok()))
    };
    Error::ambiguous([reading(short, long), reading(long, short)]).within(source)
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
pub fn of_board(width: usize, height: usize, context: &Context) -> Result<Size> {
    let misfit = outranking(context, Claim::is_size).find(|it| !fits(&it.claim, width, height));
    let Some(Statement { source, .. }) = misfit else { return new(width, height, context) };
    Err(Error::size(format!("the input says {source}, and the board is {width}x{height}")))
}
