//! The loop of a command that answers each position with a page of text.

use std::{io::Write, path::Path};

use connect4_rules::Game;

use crate::{
    exit::{self, Status, UsageError},
    input::InputOptions,
    output::{Output, OutputOptions},
};

/// Has `answer` write about each game of the input, and reports the positions that are refused.
pub fn each_game(
    input: &InputOptions,
    output: &OutputOptions,
    mut answer: impl FnMut(&Game, &mut Output) -> anyhow::Result<Status>,
) -> anyhow::Result<Status> {
    let real = |path: Option<&Path>| path?.canonicalize().ok();
    if real(output.path()).is_some_and(|written| real(input.file()) == Some(written)) {
        return Err(UsageError("--output is the input: write to another file".to_owned()).into());
    }
    let (mut status, mut opened) = (Status::Complete, None);
    for record in input.open()? {
        let record = record?;
        record.notice.iter().for_each(exit::warn);
        let answered = match &record.game {
            Ok(game) => {
                // Opened late, so that a mistyped position neither leaves nor empties a file.
                let out = match &mut opened {
                    Some(out) => out,
                    None => opened.insert(output.open()?),
                };
                let answered = answer(game, out)?;
                out.flush()?;
                answered
            }
            Err(refusal) => {
                exit::warn(refusal);
                Status::Incomplete
            }
        };
        if answered == Status::Incomplete {
            status = answered;
        }
    }
    Ok(status)
}
