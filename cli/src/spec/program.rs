//! What follows `cmd:` in the name of a player.

use std::str::FromStr;

use connect4_ugi::{Client, Notation};

use crate::command_line::CommandLine;

/// A program that speaks UGI, written `[notation=NAME] COMMAND`.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Program {
    notation: Notation,
    command: CommandLine,
    /// As it was typed, which is only for starting it.
    pub(super) text: String,
    /// What reports and files call it.
    pub(super) name: String,
}

impl Program {
    pub fn start(&self) -> anyhow::Result<Client> {
        Ok(self.command.run(Client::start)?.with_notation(self.notation))
    }
}

impl FromStr for Program {
    type Err = String;

    fn from_str(text: &str) -> Result<Program, String> {
        let (notation, command) = match text.trim_start().strip_prefix("notation=") {
            Some(rest) => {
                let (name, command) = rest.split_once(char::is_whitespace).unwrap_or((rest, ""));
                let notation = name.parse().map_err(|cause| {
                    format!("{cause}: write one like 'cmd:notation=letters ./bot'")
                })?;
                (notation, command)
            }
            None => (Notation::default(), text),
        };
        let command: CommandLine = command
            .parse()
            .map_err(|cause| format!("{cause}: write one like 'cmd:python3 bot.py'"))?;
        Ok(Program { notation, name: command.without_secrets(), command, text: text.to_owned() })
    }
}
