//! Whose turn it is.

use connect4_rules::{Board, Color, Game, Outcome, Rules, text::side};
use itertools::Itertools;

use crate::{
    Note, NoteKind, Reading, Remedy,
    error::{Error, Result, quote},
    forms::{Context, cells::Sides, planes},
    metadata::{Claim, Role, Statement},
    vocabulary::{Meaning, is_pictograph, name_of},
};

/// The symbols of a board's two sides.
#[derive(Clone, Copy, Debug)]
pub struct Legend<'a> {
    /// Red's and yellow's. A side that has no disc has none.
    pub symbols: [Option<&'a str>; 2],
    /// Whether red's symbol is one that begins by convention.
    pub has_convention: bool,
    pub sides: Sides,
    /// The side to move, if the form itself gives it.
    pub to_move: Option<Color>,
}

impl Legend<'_> {
    /// The side that a statement calls `name`.
    fn side(&self, name: &str, role: Role) -> Option<Color> {
        let is_initial =
            |it: &str, word: &str| it.len() == 1 && word.len() > 2 && word.starts_with(it);
        let is_named =
            |symbol: &str| symbol == name || is_initial(symbol, name) || is_initial(name, symbol);
        let by_symbol =
            |side: &Color| self.symbols[*side as usize].map(name_of).is_some_and(is_named);
        // A side that has no disc has its usual name, if the other side has its usual symbol.
        let is_usual = |side: Color| {
            self.symbols[side as usize].is_none_or(|it| usual_side(name_of(it)) == Some(side))
        };
        let takes_usual_names = role == Role::OurToMove
            || usual_side(name).is_some_and(|side| {
                self.symbols[side as usize].is_none() && is_usual(side.opponent())
            })
            || self.sides == Sides::Ours && name.parse::<Color>().is_ok();
        let usual = usual_side(name).filter(|_| takes_usual_names);
        Color::ALL.into_iter().find(by_symbol).or(usual)
    }

    fn name(&self, color: Color) -> String {
        match self.symbols[color as usize] {
            Some(plane) if planes::NAMES.contains(&plane) => plane.to_owned(),
            symbol => symbol.map_or_else(|| side(color).to_owned(), quote),
        }
    }
}

fn usual_side(name: &str) -> Option<Color> {
    match Meaning::of(name) {
        Meaning::Red => Some(Color::Red),
        Meaning::Yellow => Some(Color::Yellow),
        _ => None,
    }
}

/// The one word for the side that a statement names, such as `2` for `Player two`.
fn one_word<'a>(name: &'a str, context: &'a Context) -> &'a str {
    let is_name = |other: &str| other == name || other == "you" && name == "your";
    let alias = context.find(|claim| match claim {
        Claim::Alias(other, symbol) if is_name(other) => Some(symbol),
        _ => None,
    });
    let name = alias.map_or(name, |(symbol, _)| symbol);
    name_of(match name.split_once(' ') {
        Some(("player" | "p", rest)) => rest,
        Some((color, "circle" | "square")) => color,
        Some((first, _)) if first.starts_with(is_pictograph) => first,
        _ => name,
    })
}

/// The side to move after so many `discs`, if `named` has this `role`.
fn to_move(role: Role, named: Color, discs: usize) -> Color {
    let waits = role == Role::LastMover || role == Role::Starter && discs % 2 == 1;
    if waits { named.opponent() } else { named }
}

/// The side to move by the caller's word.
pub fn given(context: &Context, discs: usize) -> Result<Option<Color>> {
    let by_starter = context.options.starter.map(|side| to_move(Role::Starter, side, discs));
    match context.options.to_move.zip(by_starter) {
        Some((one, other)) if one != other => {
            let cause = format!("{one} cannot be to move after {discs} discs with that starter");
            Err(Error::board(cause))
        }
        _ => Ok(context.options.to_move.or(by_starter)),
    }
}

/// Refuses a game that has its own turn, if the caller gives another.
pub fn checked(game: Game, context: &Context) -> Result<Reading> {
    if given(context, game.board().disc_count())? == Some(game.to_move().opponent()) {
        let cause = format!("{} began this game, so {} is to move", game.starter(), game.to_move());
        return Err(Error::board(cause));
    }
    Ok(Reading::new(game))
}

/// Each statement about a side, with its role and its one word.
fn statements(context: &Context, discs: usize) -> impl Iterator<Item = (Role, &str, &Statement)> {
    context.metadata.iter().filter_map(move |statement| {
        let Claim::Side(role, name) = &statement.claim else { return None };
        let name = one_word(name, context);
        let may_count = name.parse().is_ok_and(|turn| (discs..=discs + 1).contains(&turn));
        (*role != Role::Turn || !may_count).then_some((*role, name, statement))
    })
}

/// The one side that `stated` gives the move to.
fn agreed<'a>(
    stated: impl Iterator<Item = (Color, &'a Statement)>,
) -> Result<Option<(Color, &'a Statement)>> {
    let stated = stated.dedup_by(|a, b| a.0 == b.0).take(2).collect_vec();
    if let [(side, one), (other_side, other)] = stated[..] {
        let cause = format!("{} and {} contradict each other", one.source, other.source);
        return Err(Error::conflict(cause).with([side, other_side].map(Remedy::ToMove)));
    }
    Ok(stated.first().copied())
}

/// Moves name no colours, so the caller or a statement may choose them.
pub fn colored(game: Game, context: &Context) -> Result<Game> {
    let discs = game.board().disc_count();
    let stated = statements(context, discs).filter_map(|(role, name, statement)| {
        let named =
            name.parse().ok().or_else(|| usual_side(name).filter(|_| role == Role::OurToMove))?;
        let counts = role != Role::Unknown
            && (!game.is_over() || matches!(role, Role::OurToMove | Role::Starter));
        counts.then(|| (to_move(role, named, discs), statement))
    });
    let side = match given(context, discs)? {
        None => agreed(stated)?.map(|(side, _)| side),
        given => given,
    };
    let starter = side.map_or(game.starter(), |side| to_move(Role::Starter, side, discs));
    Ok(game.begun_by(starter))
}

/// The game on `board`. The turn follows from the first of these that decides it: the caller, the
/// rules, a statement, the move orders that reach the board, and the convention that red began.
pub fn of_board(board: Board, legend: &Legend<'_>, context: &Context) -> Result<Reading> {
    let discs = board.disc_count();
    let game = |side| Game::from_board_under(context.rules(), board, side).map_err(Error::board);
    let given = given(context, discs)?;
    if let Some((own, _)) = legend.to_move.zip(given).filter(|(own, given)| own != given) {
        return Err(Error::board(format!("the input says that {own} is to move")));
    } else if let Some(side) = given {
        return game(side).map(Reading::new);
    }

    let about_sides = statements(context, discs).filter(|(role, ..)| *role != Role::Unknown);
    let stated = about_sides.filter_map(|(role, name, statement)| {
        Some((to_move(role, legend.side(name, role)?, discs), statement))
    });
    if context.rules() == Rules::PopOut {
        // Pops change the counts, so they do not tell. After a win the turn matters only if both have a line.
        let only_line = Color::ALL
            .into_iter()
            .filter(|&side| Rules::PopOut.has_won(&board, side))
            .exactly_one();
        let known = legend
            .to_move
            .or(agreed(stated)?.map(|(side, _)| side))
            .or(only_line.ok().map(Color::opponent));
        let side =
            known.or((discs == 0).then_some(Color::Red)).ok_or_else(|| either_turn(legend))?;
        return game(side).map(Reading::new);
    }
    let [red, yellow] = Color::ALL.map(|color| board.discs(color).len());
    let behind = if red > yellow { Color::Yellow } else { Color::Red };
    let usual = match legend.to_move {
        Some(side) => game(side)?,
        None => game(behind).or_else(|error| game(behind.opponent()).map_err(|_| error))?,
    };
    let side = usual.to_move();
    // After a win, programs differ in whom they give the turn.
    if let Some(Outcome::Win(_)) = usual.outcome() {
        return Ok(Reading::new(usual));
    }
    let is_open = red == yellow && legend.to_move.is_none();
    match agreed(stated)? {
        Some((stated, Statement { source, .. })) if stated != side && !is_open => {
            let name = legend.name(side);
            let cause = format!("{source} contradicts the board, by which {name} is to move");
            Err(Error::conflict(cause).with([Remedy::ToMove(side)]))
        }
        Some((stated, _)) => game(stated).map(Reading::new),
        None if !is_open || discs == 0 || board.is_full() => Ok(Reading::new(usual)),
        None => of_equal_counts(usual, legend, context),
    }
}

/// The game on a board that either side may have begun. In the `usual` one, red did.
fn of_equal_counts(usual: Game, legend: &Legend<'_>, context: &Context) -> Result<Reading> {
    let discs = usual.board().disc_count();
    // A statement that names no symbol of the board may still speak against the convention.
    let objection = statements(context, discs).find(|&(role, name, _)| {
        usual_side(name).is_some_and(|named| to_move(role, named, discs) == Color::Yellow)
    });
    let is_quiet = objection.is_none() && context.stating(&Claim::NamesYellow).is_none();
    if is_quiet && matches!(legend.sides, Sides::Ours | Sides::StarterFirst) {
        return Ok(Reading::new(usual));
    }
    let other = Game::from_board_under(usual.rules(), *usual.board(), Color::Yellow)
        .map_err(Error::board)?;
    let may_assume = legend.has_convention && objection.is_none();
    let only_reached = if usual.is_unreachable() {
        Some(other).filter(|other| !other.is_unreachable())
    } else {
        (!may_assume && other.is_unreachable()).then(|| usual.clone())
    };
    match only_reached {
        Some(game) if legend.sides == Sides::Planes => Ok(Reading::new(game)),
        Some(game) => {
            let text = format!(
                "the counts are equal, and {} is taken to be to move, as no game reaches this \
                 board otherwise",
                legend.name(game.to_move())
            );
            let remedy = Some(Remedy::ToMove(game.to_move().opponent()));
            let notes = vec![Note::new(NoteKind::Turn, &text, remedy)];
            Ok(Reading { notes, ..Reading::new(game) })
        }
        // The note is made only once in an input, so it is put off until then.
        None if may_assume => Ok(Reading { is_turn_assumed: true, ..Reading::new(usual) }),
        None => Err(objection
            .iter()
            .fold(either_turn(legend), |error, (.., said)| error.within(&said.source))),
    }
}

fn either_turn(legend: &Legend<'_>) -> Error {
    let turn = |side| (format!("the turn of {}", legend.name(side)), Remedy::ToMove(side));
    Error::ambiguous(Color::ALL.map(turn))
}
