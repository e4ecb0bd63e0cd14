//! Kaggle ConnectX: observations and episodes.
//!
//! In a saved episode, a `mark` of 1 may be stale, and an `action` of 0 may be a move or the player
//! who waited. So only the boards are trusted.

use connect4_rules::Game;

use crate::{
    board::{
        cells::{Layout, Sequence},
        side,
    },
    context::Context,
    error::{Error, ErrorKind},
    reading::Read,
    statement::{Claim, Role, Statement, Weight},
    value::Value,
};

/// Whether `items` are the states of the two agents at one step. The first has the board.
pub fn is_step(items: &[Value]) -> bool {
    let is_agent = |item: &Value| item.get("observation").and(item.get("status")).is_some();
    matches!(items, [first, second] if is_agent(first) && is_agent(second))
}

/// Reads `object` if it is an observation, whose board has the top row first and was begun by 1.
pub fn observation(object: &Value, context: &Context) -> Option<Read> {
    let mark = object.get("mark").or(object.get("remainingOverageTime"))?;
    let cells = object.get("board")?.scalars()?;
    let is_kaggle = cells.iter().all(|cell| matches!(cell.as_str(), "0" | "1" | "2"));
    let turn = (*mark == Value::Number(2)).then(|| Statement {
        claim: Claim::Side(Role::ToMove, vec!["2".to_owned()]),
        weight: Weight::Caption,
        source: "`mark: 2`".to_owned(),
    });
    is_kaggle.then(|| board(&cells, &context.with(turn)))
}

fn board(cells: &[String], context: &Context) -> Read {
    let context = context.with([side::starter("1", "Kaggle's first player")]);
    Sequence::of_list(cells, &[Layout::RowsFromTop], &context)?.read(&context)
}

/// The game that the boards of `steps` go through.
pub fn episode(steps: &[Value], context: &Context) -> Read {
    let mut context = context.clone();
    context.options.to_move = None;
    let mut games = steps.iter().enumerate().map(|(number, step)| {
        let agents = step.list().unwrap_or_default().iter();
        let cells = agents.filter_map(|agent| agent.get("observation")?.get("board")).next();
        let cells = cells.and_then(Value::scalars).ok_or_else(|| Error::syntax("it has no board"));
        let reading = cells.and_then(|cells| board(&cells, &context));
        reading
            .map(|reading| (number, reading.game))
            .map_err(|error| error.within(format!("step {number}")))
    });
    let (_, mut game): (_, Game) =
        games.next().ok_or_else(|| Error::syntax("the episode has no steps"))??;
    for next in games {
        let (number, next) = next?;
        // A step in which an agent failed leaves the board as it was.
        if next.board() == game.board() {
            continue;
        }
        let has_grown =
            |&column: &_| next.board().column_height(column) > game.board().column_height(column);
        let column = game.size().columns().find(has_grown);
        if column.is_none_or(|column| game.play(column).is_err()) || game.board() != next.board() {
            let cause = format!("step {number}: no move leads to its board from the one before");
            return Err(Error::new(ErrorKind::Board, cause));
        }
    }
    Ok(side::with_move_order(game))
}
