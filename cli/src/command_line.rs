//! The command that starts another program.

use std::{fmt, io, path::Path, process::Command, str::FromStr};

use anyhow::Context;
use itertools::Itertools;

/// A program and its arguments, split as a shell would split them. No shell runs it.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct CommandLine {
    text: String,
    program: String,
    arguments: Vec<String>,
}

impl CommandLine {
    /// Starts the program through `start`, and names it in any error.
    pub fn run<T>(&self, start: impl FnOnce(Command) -> io::Result<T>) -> anyhow::Result<T> {
        let mut command = Command::new(&self.program);
        command.args(&self.arguments);
        start(command).with_context(|| format!("cannot run `{self}`"))
    }

    /// The program, and those arguments that name a file, such as its script. Any other may hold a
    /// key or a password, and becomes `...`.
    pub fn without_secrets(&self) -> String {
        let shown = |word: &'_ String| Path::new(word).is_file().then(|| word.clone());
        let arguments =
            self.arguments.iter().map(shown).dedup_by(|a, b| a.is_none() && b.is_none());
        let arguments = arguments.map(|word| format!(" {}", word.as_deref().unwrap_or("...")));
        self.program.clone() + &arguments.collect::<String>()
    }
}

impl FromStr for CommandLine {
    type Err = &'static str;

    fn from_str(text: &str) -> Result<CommandLine, Self::Err> {
        let words =
            if cfg!(windows) { split_keeping_backslashes(text) } else { shlex::split(text) };
        let mut words = words.ok_or("the command leaves a quote open")?.into_iter();
        let program = words.next().ok_or("the command is empty")?;
        Ok(CommandLine { text: text.to_owned(), program, arguments: words.collect() })
    }
}

impl fmt::Display for CommandLine {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(&self.text)
    }
}

/// On Windows a backslash belongs to a path, and escapes nothing. It is hidden from the splitter as
/// a NUL, which no argument can contain.
fn split_keeping_backslashes(text: &str) -> Option<Vec<String>> {
    let words = shlex::split(&text.replace('\\', "\0"))?;
    Some(words.iter().map(|word| word.replace('\0', "\\")).collect())
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_windows_path_keeps_its_backslashes_in_any_quotes() {
        let text = r#"C:\bots\a.exe 'C:\My Bots\b.py' "\\server\my share\" --to=D:\"#;
        assert_eq!(
            split_keeping_backslashes(text).unwrap(),
            [r"C:\bots\a.exe", r"C:\My Bots\b.py", r"\\server\my share\", r"--to=D:\"]
        );
    }
}
