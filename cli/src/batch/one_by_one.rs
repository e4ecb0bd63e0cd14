//! The loop of a command that answers each position with a page of text, one after the other.

use std::io::Write;

use connect4_output::{Output, holds_data, nothing_to_write};
use connect4_rules::Game;

use crate::{
    exit::{self, Status},
    input::InputOptions,
    options::{OutputOptions, SolverOptions},
};

/// Calls `answer` to write about each game of the input, and reports the positions that are refused.
pub fn each_game(
    input: &InputOptions,
    output: &OutputOptions,
    solver: &SolverOptions,
    mut answer: impl FnMut(&Game, &mut Output) -> anyhow::Result<Status>,
) -> anyhow::Result<Status> {
    output.check_apart_from(input, solver)?;
    let (mut status, mut opened) = (Status::Complete, None);
    for record in input.open()? {
        let record = record?;
        record.notice.iter().for_each(exit::warn);
        let game = record.game.inspect_err(|refusal| exit::warn(refusal));
        let Ok(game) = game else {
            status = Status::Incomplete;
            continue;
        };
        // Opened late, so that a mistyped position leaves no file.
        let out = match &mut opened {
            Some(out) => out,
            None => opened.insert(output.open()?),
        };
        if answer(&game, out)? == Status::Incomplete {
            status = Status::Incomplete;
        }
        out.flush()?;
    }
    match (opened, output.path()) {
        (Some(out), _) => out.close()?,
        (None, Some(path)) if holds_data(path) => return Err(nothing_to_write(path.display())),
        (None, _) => {}
    }
    Ok(status)
}
