//! Kaggle ConnectX: configurations, observations and episodes.
//!
//! Only the boards are trusted. In a saved episode `mark` is stale, and an `action` of 0 may be a
//! move or the player who waited.

use connect4_rules::{Game, Size};

use super::{
    cells::{self, Order},
    literal::Literal,
    options::Settings,
    position,
    record::Read,
};

/// `settings` with the size that `value` or its configuration gives.
pub fn configured(value: &Literal, settings: Settings) -> Result<Settings, String> {
    let names = ["configuration", "config", "conf"];
    let holder = names.iter().find_map(|name| value.get(name)).unwrap_or(value);
    let number = |name| holder.get(name)?.scalar()?.parse::<i64>().ok();
    if let Some(length) = number("inarow").filter(|&length| length != 4) {
        return Err(format!("only four in a row is played here, and `inarow` is {length}"));
    }
    let columns = ["columns", "cols", "width"].into_iter().find_map(number);
    let rows = ["rows", "height"].into_iter().find_map(number);
    if columns.is_none() && rows.is_none() {
        return Ok(settings);
    }
    let side = |given: Option<i64>, usual| given.map_or(usual, |n| n.try_into().unwrap_or(0));
    let usual = settings.size();
    let size = Size::new(side(columns, usual.width()), side(rows, usual.height()));
    Ok(Settings { size: Some(size.map_err(|error| error.to_string())?), ..settings })
}

/// Whether `items` are the states of the two agents at one step. The first has the board.
pub fn is_step(items: &[Literal]) -> bool {
    let is_agent = |item: &Literal| item.get("observation").and(item.get("status")).is_some();
    matches!(items, [first, second] if is_agent(first) && is_agent(second))
}

/// The game that a flat board sets up.
pub fn set_up(board: &[String], settings: Settings) -> Result<Game, String> {
    cells::set_up(&cells::rows(board, settings)?, Order::TopFirst, settings)
}

/// The game that the boards of `steps` go through.
pub fn episode(steps: &[Literal], settings: Settings) -> Read {
    let settings = Settings { to_move: None, ..settings };
    let mut games = steps.iter().enumerate().map(|(number, step)| {
        let agents = step.list().unwrap_or_default().iter();
        let board = agents.filter_map(|agent| agent.get("observation")?.get("board")).next();
        let board = board.and_then(Literal::scalars).ok_or("it has no board".to_owned());
        let game = board.and_then(|board| set_up(&board, settings));
        game.map(|game| (number, game)).map_err(|cause| format!("step {number}: {cause}"))
    });
    let (_, mut game) = games.next().ok_or("the episode has no steps")??;
    for next in games {
        let (number, next) = next?;
        // A step in which an agent failed leaves the board as it was.
        if next.board() == game.board() {
            continue;
        }
        let grown = game.size().columns().find(|&column| {
            next.board().column_height(column) > game.board().column_height(column)
        });
        if grown.is_none_or(|column| game.play(column).is_err()) || game.board() != next.board() {
            return Err(format!("step {number}: no move leads to its board from the one before"));
        }
    }
    Ok(position::with_move_order(game))
}
