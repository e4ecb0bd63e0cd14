//! Whose turn it is on a board.

use connect4_rules::{Board, Color, Game, ParseGridError, picture::Legend, text};
use itertools::Itertools;

use super::{legends, refusal};
use crate::{
    context::Context,
    error::{Note, NoteKind, quote},
    options::Remedy,
    reading::{Read, Reading},
    statement::{Claim, Role, Statement, Weight, size, turn},
};

/// The game on `board`. The turn follows from the first of these that decides it: the caller, the
/// rules, a clear statement, the move orders that reach the board, a hint, and custom.
pub fn read(board: Board, legend: &Legend, is_own: bool, context: &Context) -> Read {
    let size_note = size::check(&context.statements, context.options, board.size())?;
    let game = |side| Game::from_board(board, side).map_err(|error| refusal(&error.into()));
    let testimony = turn::testimony(&context.statements, legend, is_own, board.disc_count());
    let binding = testimony.side.filter(|&(_, weight, _)| weight == Weight::Binding);
    let given = context.options.side_to_move(board.disc_count());
    if let Some(side) = given.or(binding.map(|(side, ..)| side)) {
        return Ok(with_move_order(game(side)?).noting(size_note));
    }
    let name = |side| legend.symbol(side).map_or_else(|| text::side(side).to_owned(), quote);
    let legal = Color::ALL.into_iter().filter(|&side| game(side).is_ok()).collect_vec();
    let stated = testimony.side.map(|(side, ..)| side);
    let is_clear = testimony.side.is_some_and(|(_, weight, _)| weight > Weight::Hint);
    let side = match legal[..] {
        [only] => only,
        _ => stated.unwrap_or(legends::usual_starter(legend)),
    };
    let mut reading = with_move_order(game(side)?);

    let mut note = None;
    if legal.len() == 1 {
        let against =
            testimony.side.filter(|_| is_clear && stated != Some(side)).map(|(.., source)| source);
        note = against.or(testimony.unused).filter(|_| !reading.game.is_over()).map(|source| {
            let fault =
                if against.is_some() { "contradicts the board" } else { "is not understood" };
            let text = format!("{source} {fault}; by the counts, {} is to move", name(side));
            Note::new(NoteKind::Statement, text).with(Remedy::ToMove(side))
        });
    } else if board.disc_count() == 0 || board.is_full() {
        // It makes no difference who began.
    } else if let Some(source) = testimony.unused {
        let text = format!(
            "{source} does not settle whose turn it is; {} is taken to be to move, but it may be {}",
            name(side),
            name(side.opponent())
        );
        note = Some(Note::new(NoteKind::Statement, text).with(Remedy::ToMove(side.opponent())));
    } else if !is_clear && (!is_own || stated.is_some_and(|side| side != Color::Red)) {
        let other = side.opponent();
        let is_reached = !reading.game.is_set_up();
        // The search for the other side's move order is skipped where it could change nothing.
        let turned = (!is_reached || !context.is_turn_noted)
            .then(|| game(other).ok()?.find_move_order().ok());
        note = match (is_reached, turned.flatten()) {
            (true, None) => None,
            (false, Some(turned)) => {
                reading = Reading::new(turned);
                let text = format!(
                    "{} is taken to be to move, since no move order reaches this grid if it is {}",
                    name(other),
                    name(side)
                );
                Some(Note::new(NoteKind::Turn, text).with(Remedy::ToMove(side)))
            }
            _ => {
                let reason = testimony
                    .side
                    .map_or_else(String::new, |(.., source)| format!(" after {source}"));
                let text = format!(
                    "the counts are equal, so either side may have begun; {} is taken to be to move{reason}, but it may be {}",
                    name(side),
                    name(other)
                );
                Some(Note::new(NoteKind::Turn, text).with(Remedy::ToMove(other)))
            }
        };
    }
    Ok(reading.noting(note).noting(size_note))
}

/// Whether `board` is the state of a game with one side or the other to move.
pub fn check(board: Board) -> Result<Board, ParseGridError> {
    let [red, yellow] = Color::ALL.map(|color| board.discs(color).len());
    let likelier = if red > yellow { Color::Yellow } else { Color::Red };
    let game = Game::from_board(board, likelier);
    game.or_else(|error| Game::from_board(board, likelier.opponent()).map_err(|_| error))?;
    Ok(board)
}

/// A game that was set up, with moves that reach it if any are found.
pub fn with_move_order(game: Game) -> Reading {
    let error = match game.find_move_order() {
        Ok(played) => return Reading::new(played),
        Err(error) => error,
    };
    let other = game.to_move().opponent();
    let text = format!("{error}, so it is answered as it stands");
    let turned = Game::from_board(*game.board(), other);
    let note = if turned.is_ok_and(|turned| turned.find_move_order().is_ok()) {
        let text = format!("{text} (one does with {} to move)", text::side(other));
        Note::new(NoteKind::Unreachable, text).with(Remedy::ToMove(other))
    } else {
        Note::new(NoteKind::Unreachable, text)
    };
    Reading::new(game).noting([note])
}

/// The statement that `symbol` begins, as it always does in the format that `source` names.
pub fn starter(symbol: &str, source: &str) -> Statement {
    let claim = Claim::Side(Role::Starter, vec![symbol.to_owned()]);
    Statement { claim, weight: Weight::Caption, source: format!("`{symbol}` as {source}") }
}
