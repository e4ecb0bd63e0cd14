//! The check that a command writes no file that it also reads, and no file twice.

use std::path::{Path, PathBuf};

use same_file::Handle;

use crate::{exit::UsageError, is_stream, paths};

/// The files of one command. Each command checks them before it writes any, even with `--force`.
#[derive(Debug, Default)]
#[must_use]
pub struct Files {
    /// Each input, with what a message calls it.
    inputs: Vec<(Name, &'static str)>,
    outputs: Vec<Name>,
}

#[derive(Debug)]
enum Name {
    Path(PathBuf),
    StandardInput,
    StandardOutput,
}

impl Files {
    /// Begins with the file of `--output`, or else standard output, which may be a file too.
    pub fn with_output(path: Option<&Path>) -> Files {
        let name = path.map_or(Name::StandardOutput, |path| Name::Path(path.into()));
        Files { inputs: Vec::new(), outputs: vec![name] }
    }

    /// Adds outputs.
    pub fn writes(mut self, paths: impl IntoIterator<Item = impl AsRef<Path>>) -> Files {
        self.outputs.extend(paths.into_iter().map(|path| Name::Path(path.as_ref().into())));
        self
    }

    /// Adds inputs. The path `-` is standard input.
    pub fn reads(mut self, paths: impl IntoIterator<Item = impl AsRef<Path>>) -> Files {
        self.inputs.extend(paths.into_iter().map(|path| match path.as_ref() {
            path if path == Path::new("-") => (Name::StandardInput, "the input"),
            path => (Name::Path(path.into()), "the input"),
        }));
        self
    }

    /// Adds the file of `--book`.
    pub fn reads_book(mut self, path: Option<&Path>) -> Files {
        self.inputs.extend(path.map(|path| (Name::Path(path.into()), "the book")));
        self
    }

    /// Refuses an output that is an input or another output, under whatever name.
    pub fn check_apart(self) -> Result<(), UsageError> {
        for (index, output) in self.outputs.iter().enumerate() {
            let name = output.describe();
            if let Some((_, role)) = self.inputs.iter().find(|(input, _)| input.is_same(output)) {
                return Err(UsageError(format!("{name} is {role}: write to another file")));
            }
            if let Some(other) = self.outputs[..index].iter().find(|other| other.is_same(output)) {
                let other = other.describe();
                return Err(UsageError(format!(
                    "{other} and {name} are the same file: each output needs a file of its own"
                )));
            }
        }
        Ok(())
    }
}

impl Name {
    fn describe(&self) -> String {
        match self {
            Name::Path(path) => path.display().to_string(),
            Name::StandardInput => "standard input".to_owned(),
            Name::StandardOutput => "standard output".to_owned(),
        }
    }

    /// Devices and pipes hold nothing that could be lost, so only regular files count.
    fn is_same(&self, other: &Name) -> bool {
        match (self.handle(), other.handle(), self, other) {
            (Some(own), Some(others), ..) => own == others,
            // A file that does not exist yet is known only by the place where it will be.
            (.., Name::Path(own), Name::Path(others)) if !is_stream(own) => {
                paths::resolve(own).is_ok_and(|own| paths::resolve(others).ok() == Some(own))
            }
            _ => false,
        }
    }

    fn handle(&self) -> Option<Handle> {
        let handle = match self {
            // Opening a named pipe would disturb the program at its other end.
            Name::Path(path) if !path.is_file() => return None,
            Name::Path(path) => Handle::from_path(path),
            Name::StandardInput => Handle::stdin(),
            Name::StandardOutput => Handle::stdout(),
        };
        handle.ok().filter(|handle| handle.as_file().metadata().is_ok_and(|found| found.is_file()))
    }
}
