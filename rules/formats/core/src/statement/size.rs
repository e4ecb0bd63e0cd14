//! The size that an input states. It is decided here and nowhere else.

use connect4_rules::Size;
use itertools::Itertools;

use super::{Axes, Claim, Statement, Weight, connect::LineLength};
use crate::{
    error::{Error, ErrorKind, Note, NoteKind},
    options::{Options, Remedy},
};

/// The sizes that fit what an input says.
#[derive(Clone, Debug)]
pub struct Sizes {
    pub likeliest: Size,
    /// The same lengths the other way round, if the input may mean that.
    pub swapped: Option<Size>,
    /// Whether the input or the caller gave a size at all.
    pub is_given: bool,
    /// What to say if the position itself does not show the size.
    pub note: Option<Note>,
}

impl Sizes {
    pub fn contains(&self, width: usize, height: usize) -> bool {
        self.iter().any(|size| (size.width(), size.height()) == (width, height))
    }

    pub fn iter(&self) -> impl Iterator<Item = Size> + use<> {
        [Some(self.likeliest), self.swapped].into_iter().flatten()
    }
}

/// The sizes for a position that does not show its own. `area` is the number of cells, if that is
/// known.
pub fn stated(
    statements: &[Statement],
    options: Options,
    area: Option<usize>,
) -> Result<Sizes, Error> {
    let length = LineLength::of(statements, options.connect)?;
    let boards = boards(statements, options.size, area)?;
    Ok(Sizes {
        likeliest: length.on(boards.likeliest)?,
        swapped: boards.swapped.map(|size| length.on(size)).transpose()?,
        note: length.note.or(boards.note),
        ..boards
    })
}

/// As [`stated`], for the width and the height alone. `option` is the caller's size.
fn boards(
    statements: &[Statement],
    option: Option<Size>,
    area: Option<usize>,
) -> Result<Sizes, Error> {
    let usual = option.unwrap_or_default();
    let mut sizes =
        Sizes { likeliest: usual, swapped: None, is_given: option.is_some(), note: None };
    if statements.is_empty() {
        return Ok(sizes);
    }
    let note = |text: String, size| Some(Note::new(NoteKind::Size, text).with(Remedy::Size(size)));

    // A field outranks the caller, who outranks a caption.
    let is_size = |statement: &&Statement| {
        matches!(statement.claim, Claim::Size(..) | Claim::Width(_) | Claim::Height(_))
    };
    let all = statements.iter().filter(is_size);
    let has_field = all.clone().any(|statement| statement.weight >= Weight::Field);
    let (mut used, mut ignored): (Vec<_>, Vec<_>) = all
        .partition(|statement| statement.weight >= Weight::Field || !has_field && option.is_none());
    if used.iter().all(|statement| statement.weight == Weight::Hint)
        && choices(&used, option, area).is_err()
    {
        ignored.append(&mut used);
    }
    if let Some(first) = used.first() {
        let choices = choices(&used, option, area)?;
        let likeliest = choices[0];
        let swapped = choices.get(1).copied();
        sizes = Sizes { likeliest, swapped, is_given: true, note: None };
        let is_open = |statement: &&Statement| match statement.claim {
            Claim::Size(_, Axes::Listed) => true,
            Claim::Size(_, Axes::Written) => {
                likeliest == Size::STANDARD && !is_written_as(statement, likeliest)
            }
            _ => false,
        };
        if let Some(other) = swapped.filter(|_| used.iter().all(is_open)) {
            let text = format!("{} is read as {likeliest}, but it may mean {other}", first.source);
            sizes.note = note(text, Some(other));
        } else if first.weight == Weight::Hint
            && likeliest.with_connect(usual.connect()) != Ok(usual)
        {
            sizes.note = note(format!("the size {likeliest} is taken from {}", first.source), None);
        }
    }
    let vague = statements
        .iter()
        .filter(|statement| matches!(statement.claim, Claim::VagueSize(_)) && !sizes.is_given);
    if let Some(unused) =
        ignored.into_iter().chain(vague).find(|statement| !fits(statement, sizes.likeliest))
    {
        let text = format!(
            "the board is read as {}, though the input says {}",
            sizes.likeliest, unused.source
        );
        sizes.note = note(text, None);
    }
    Ok(sizes)
}

/// Checks the statements against a board that shows its own `size`.
pub fn check(
    statements: &[Statement],
    options: Options,
    size: Size,
) -> Result<Option<Note>, Error> {
    let length = LineLength::of(statements, options.connect)?;
    length.check(size)?;
    let wrong = statements.iter().filter(|statement| !fits(statement, size));
    let Some(wrong) = wrong.max_by_key(|statement| statement.weight) else {
        return Ok(length.note);
    };
    let text = format!("the board is {size}, but the input says {}", wrong.source);
    if wrong.weight == Weight::Hint || matches!(wrong.claim, Claim::VagueSize(_)) {
        return Ok(length.note.or(Some(Note::new(NoteKind::Statement, text))));
    }
    Err(Error::new(ErrorKind::Size, text))
}

/// The one or two sizes that fit all of `statements`, the likeliest first.
fn choices(
    statements: &[&Statement],
    option: Option<Size>,
    area: Option<usize>,
) -> Result<Vec<Size>, Error> {
    let (mut pair, mut width, mut height) = (None, None, None);
    for statement in statements {
        match statement.claim {
            Claim::Size(lengths, axes) => pair = Some((lengths, axes)),
            Claim::Width(length) => width = Some(length),
            Claim::Height(length) => height = Some(length),
            _ => {}
        }
    }
    let sources = || statements.iter().map(|statement| &statement.source).unique().join(" and ");
    let refused = |cause: String| Error::new(ErrorKind::Size, cause);
    let usual = option.unwrap_or_default();
    let other_length = |known: usize, usual_known: usize, usual_other: usize| {
        let by_area =
            area.filter(|area| area.is_multiple_of(known)).and_then(|area| area.checked_div(known));
        by_area.or((option.is_some() || known == usual_known).then_some(usual_other)).ok_or_else(
            || refused(format!("{} is only half of a size", sources())).with(Remedy::Size(None)),
        )
    };
    let mut lengths = match (pair, width, height) {
        (Some((lengths, Axes::WidthFirst)), ..) => vec![lengths],
        (Some(([first, second], _)), ..) => vec![[first, second], [second, first]],
        (None, Some(width), Some(height)) => vec![[width, height]],
        (None, Some(width), None) => {
            vec![[width, other_length(width, usual.width(), usual.height())?]]
        }
        (None, None, height) => {
            let height = height.unwrap_or(usual.height());
            vec![[other_length(height, usual.height(), usual.width())?, height]]
        }
    };
    let usual_lengths = [usual.width(), usual.height()];
    if lengths.contains(&usual_lengths) {
        lengths.sort_by_key(|&lengths| lengths != usual_lengths);
        lengths.truncate(if option.is_some() { 1 } else { 2 });
    }
    let (sizes, errors): (Vec<_>, Vec<_>) = lengths
        .into_iter()
        .dedup()
        .map(|[width, height]| Size::new(width, height))
        .partition_result();
    if let ([], [error, ..]) = (&sizes[..], &errors[..]) {
        return Err(refused(format!("{}: {error}", sources())));
    }
    let sizes = sizes
        .into_iter()
        .filter(|&size| statements.iter().all(|statement| fits(statement, size)))
        .collect_vec();
    if sizes.is_empty() {
        return Err(refused(format!("{} contradict each other", sources())));
    }
    Ok(sizes)
}

fn is_written_as(statement: &Statement, size: Size) -> bool {
    matches!(statement.claim, Claim::Size(lengths, _) if lengths == [size.width(), size.height()])
}

/// Whether `statement` can be true of a board of `size`.
fn fits(statement: &Statement, size: Size) -> bool {
    let (width, height) = (size.width(), size.height());
    match statement.claim {
        Claim::Size(lengths, _) => lengths == [width, height] || lengths == [height, width],
        Claim::Width(length) => length == width,
        Claim::Height(length) => length == height,
        Claim::VagueSize(length) => {
            length.is_some_and(|length| [width, size.area()].contains(&length))
        }
        _ => true,
    }
}
