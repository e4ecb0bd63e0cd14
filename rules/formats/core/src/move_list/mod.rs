//! One game that is written as a list of its moves: a line, a row, an object or a sentence each.
//!
//! [`fields`] and [`sentences`] turn such records into [`Step`]s, and a [`MoveList`] plays them.

pub mod fields;
pub mod sentences;

use connect4_rules::{Game, Size};
use itertools::Itertools;

use crate::{
    context::Context,
    error::{Error, ErrorKind, Note, NoteKind},
    moves,
    options::{Options, Remedy},
    plain::is_digits,
    reading::{Read, Reading},
    statement::turn,
};

/// More steps than any game has moves.
const MAX_STEPS: usize = 200;

/// The size that has the most columns.
pub const WIDEST: Size = match Size::new(25, 4) {
    Ok(size) => size,
    Err(_) => Size::STANDARD,
};

/// One move of a list, with whatever its record says that can check it.
#[derive(Clone, Debug, Default)]
pub struct Step {
    /// A number, a letter or a cell. It is empty for a record that has no move.
    pub column: String,
    pub row: Option<i64>,
    /// Words of which one tells the players apart.
    pub player: Vec<String>,
    /// Whether `player` is known to be a player's name, and not just the rest of a sentence.
    pub is_player_named: bool,
    pub number: Option<i64>,
    /// The digits of a time of day or a date.
    pub time: Option<i64>,
    pub game: Option<String>,
}

impl Step {
    pub fn new(column: &str) -> Step {
        Step { column: column.to_owned(), ..Step::default() }
    }
}

/// Whether `word` can name a column of a board of `size`: as a number from 0 or 1, a letter or a cell.
pub fn is_column(word: &str, size: Size) -> bool {
    match word.as_bytes() {
        [letter, row @ ..] if letter.is_ascii_alphabetic() => {
            usize::from(letter.to_ascii_lowercase() - b'a') < size.width()
                && row.len() <= 2
                && row.iter().all(u8::is_ascii_digit)
        }
        _ => {
            word.len() <= 2
                && is_digits(word)
                && word.parse().is_ok_and(|column: usize| column <= size.width())
        }
    }
}

pub fn is_cell(word: &str) -> bool {
    word.len() > 1 && word.starts_with(|c: char| c.is_ascii_alphabetic())
}

/// The steps of one game, as they are gathered.
#[derive(Debug)]
pub struct MoveList {
    steps: Vec<Step>,
    pub context: Context,
    pub line: u64,
    /// Why the list cannot be trusted, if it cannot.
    pub fault: Option<Error>,
}

impl MoveList {
    pub const fn new(context: Context, line: u64) -> MoveList {
        MoveList { steps: Vec::new(), context, line, fault: None }
    }

    /// The games of `steps`, which may be several if they have names or their numbers start again.
    pub fn read_all(steps: Vec<Step>, context: &Context) -> Vec<Read> {
        let mut lists: Vec<MoveList> = Vec::new();
        for step in steps {
            if lists.last().is_none_or(|list| list.is_ended_by(&step)) {
                lists.push(MoveList::new(context.clone(), 0));
            }
            lists.last_mut().expect("a list was just added").push(step);
        }
        lists.into_iter().map(MoveList::read).collect()
    }

    /// The one game of `steps`.
    pub fn read_one(steps: Vec<Step>, context: &Context) -> Read {
        MoveList { steps, ..MoveList::new(context.clone(), 0) }.read()
    }

    pub fn step_count(&self) -> usize {
        self.steps.len()
    }

    /// Whether `step` belongs to the next game.
    pub fn is_ended_by(&self, step: &Step) -> bool {
        let mut moves = self.steps.iter().filter(|step| !step.column.is_empty());
        let (Some(first), Some(last)) = (moves.clone().next(), moves.next_back()) else {
            return false;
        };
        let starts_again = step.number == first.number && last.number != first.number;
        !step.column.is_empty() && (step.game != first.game || starts_again)
    }

    pub fn push(&mut self, step: Step) {
        if self.steps.len() < MAX_STEPS {
            self.steps.push(step);
        }
    }

    pub fn read(mut self) -> Read {
        if let Some(fault) = self.fault {
            return Err(fault);
        }
        self.drop_other_events()?;
        let is_certain = self.context.options.is_one_game;
        if self.steps.len() < 2 && !is_certain {
            return Err(Error::syntax("this is no position, but it may be a game of one move")
                .with(Remedy::OneGame));
        }
        self.put_in_order()?;
        check_players(&self.steps)?;

        let (steps, context) = (&self.steps, &self.context);
        let text = format!("[{}]", steps.iter().map(|step| &step.column).join(", "));
        let options = Options { is_zero_based: true, ..context.options };
        let from_zero = || moves::read(&text, &Context { options, ..context.clone() });
        let is_open =
            !context.options.is_zero_based && steps.iter().all(|step| is_digits(&step.column));
        let reading = if is_open && steps.iter().any(|step| step.column == "0") {
            let note = Note::new(
                NoteKind::FirstColumn,
                "there is a column 0, so the columns are counted from 0",
            );
            from_zero()?.noting([note])
        } else {
            let reading = moves::read(&text, context)?;
            let note = (is_open && !is_certain && from_zero().is_ok()).then(|| {
                let text =
                    "the columns are counted from 1, but the moves are also legal counted from 0";
                Note::new(NoteKind::FirstColumn, text).with(Remedy::ZeroBased)
            });
            reading.noting(note)
        };
        if !rows_fit(steps, &reading.game) {
            return Err(Error::new(
                ErrorKind::Moves,
                "the discs do not land in the rows that are given",
            ));
        }
        let starter = steps.first().and_then(|first| turn::by_color_name(&first.player));
        let to_move = starter.map(|side| if steps.len() % 2 == 1 { side.opponent() } else { side });
        let game = moves::with_side_to_move(
            reading.game.clone(),
            context.options.side_to_move(reading.game.board().disc_count()).or(to_move),
        );
        Ok(Reading { game, ..reading })
    }

    /// Drops the records that have no move. One may be a move that was lost, so among the moves it
    /// is let through only if the players would show the gap.
    fn drop_other_events(&mut self) -> Result<(), Error> {
        while self.steps.pop_if(|last| last.column.is_empty()).is_some() {}
        let gap = self.steps.iter().position(|step| step.column.is_empty());
        let is_first_lost = self
            .steps
            .first()
            .is_some_and(|first| first.column.is_empty() && first.is_player_named);
        self.steps.retain(|step| !step.column.is_empty());
        let is_checked = self.steps.iter().all(|step| step.is_player_named) && !is_first_lost;
        match gap.filter(|_| !is_checked) {
            Some(gap) => {
                Err(Error::new(ErrorKind::Moves, format!("record {} has no column", gap + 1)))
            }
            None => Ok(()),
        }
    }

    /// Orders the steps by their numbers or times, since a log may have its newest line first.
    fn put_in_order(&mut self) -> Result<(), Error> {
        let numbers: Option<Vec<_>> = self.steps.iter().map(|step| step.number).collect();
        let times: Option<Vec<_>> = self.steps.iter().map(|step| step.time).collect();
        let has_players = self.steps.iter().any(|step| step.is_player_named);
        if let Some(numbers) = numbers.filter(|numbers| !numbers.iter().all_equal()) {
            // A number counts one move, or one move of each side.
            let has_gap =
                numbers.iter().sorted().tuple_windows().any(|(low, high)| high.abs_diff(*low) > 1);
            if numbers.iter().counts().values().any(|&count| count > 2) || has_gap && !has_players {
                return Err(Error::new(
                    ErrorKind::Moves,
                    "the move numbers do not match the moves",
                ));
            }
            self.steps.sort_by_key(|step| step.number);
        } else if times
            .is_some_and(|times| times.first() > times.last() && times.iter().rev().is_sorted())
        {
            self.steps.reverse();
        }
        Ok(())
    }
}

/// Whether some word is in the records of every other step, and in none of those between.
pub fn players_alternate(steps: &[Step]) -> bool {
    let alternates = |parity: usize, word: &String| {
        steps
            .iter()
            .enumerate()
            .all(|(index, step)| step.player.contains(word) == (index % 2 == parity))
    };
    steps
        .iter()
        .take(2)
        .enumerate()
        .any(|(parity, step)| step.player.iter().any(|word| alternates(parity, word)))
}

fn check_players(steps: &[Step]) -> Result<(), Error> {
    let is_anonymous = steps.iter().map(|step| &step.player).all_equal()
        && !steps.iter().any(|step| step.is_player_named);
    if is_anonymous || players_alternate(steps) {
        return Ok(());
    }
    let repeat = steps.iter().tuple_windows().position(|(one, next)| one.player == next.player);
    let place = repeat.map_or_else(String::new, |index| format!("move {}: ", index + 2));
    Err(Error::new(
        ErrorKind::Moves,
        format!("{place}the players of these moves do not take turns"),
    ))
}

/// Whether the discs land in the rows of `steps`, counted from either end and from 0 or 1.
pub fn rows_fit(steps: &[Step], game: &Game) -> bool {
    let skipped = game.moves().len().saturating_sub(steps.len());
    let landing = |index: usize| {
        game.rewound(skipped + index + 1).last_move().map(|cell| cell.row().index() as i64)
    };
    let rows = steps
        .iter()
        .enumerate()
        .filter_map(|(index, step)| step.row.zip(step.row.and_then(|_| landing(index))))
        .collect_vec();
    let top = game.size().height() as i64 - 1;
    let fits = |base: i64, is_from_top: bool| {
        rows.iter().all(|&(given, row)| given == base + if is_from_top { top - row } else { row })
    };
    [0, 1].into_iter().any(|base| fits(base, false) || fits(base, true))
}
