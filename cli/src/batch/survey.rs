//! What can be known of an input that is a regular file, before it is read.

use std::{
    fs::{self, File},
    io::{self, BufRead, BufReader, Seek, SeekFrom},
    path::Path,
};

use anyhow::Context;

use crate::{exit::UsageError, input::InputOptions, output::OutputOptions};

#[derive(Clone, Copy, Debug)]
pub struct Survey {
    pub bytes: u64,
    pub lines: u64,
    pub crc32: u32,
}

/// Reads through the input without using it up. `None` for arguments, pipes and terminals.
pub fn survey(input: &InputOptions) -> anyhow::Result<Option<Survey>> {
    regular_file(input).map(read_through).transpose().context("cannot read the input")
}

fn read_through(file: File) -> io::Result<Survey> {
    let mut reader = BufReader::with_capacity(64 << 10, file);
    let start = reader.stream_position()?;
    let (mut bytes, mut lines, mut crc) = (0, 0, crc32fast::Hasher::new());
    while let chunk @ [_, ..] = reader.fill_buf()? {
        let length = chunk.len();
        bytes += length as u64;
        lines += chunk.iter().filter(|&&byte| byte == b'\n').count() as u64;
        crc.update(chunk);
        reader.consume(length);
    }
    // A copy of standard input shares its place in the file with the original.
    reader.seek(SeekFrom::Start(start))?;
    Ok(Survey { bytes, lines, crc32: crc.finalize() })
}

/// Refuses an output that would erase the input before it is read.
pub fn check_apart(input: &InputOptions, output: &OutputOptions) -> Result<(), UsageError> {
    match output.path() {
        Some(path) if is_input(input, path) == Some(true) => {
            Err(UsageError(format!("{} is the input: write to another file", path.display())))
        }
        _ => Ok(()),
    }
}

fn regular_file(input: &InputOptions) -> Option<File> {
    let file = match input.file() {
        // Opening a named pipe would disturb its writer.
        Some(path) if path.is_file() => File::open(path).ok()?,
        None if input.is_standard_input() => standard_input()?,
        _ => return None,
    };
    file.metadata().ok()?.is_file().then_some(file)
}

#[cfg(unix)]
fn standard_input() -> Option<File> {
    use std::os::fd::AsFd;
    io::stdin().as_fd().try_clone_to_owned().ok().map(File::from)
}

#[cfg(not(unix))]
fn standard_input() -> Option<File> {
    None
}

#[cfg(unix)]
fn is_input(input: &InputOptions, path: &Path) -> Option<bool> {
    use std::os::unix::fs::MetadataExt;
    let (read, written) = (regular_file(input)?.metadata().ok()?, fs::metadata(path).ok()?);
    Some((read.dev(), read.ino()) == (written.dev(), written.ino()))
}

#[cfg(not(unix))]
fn is_input(input: &InputOptions, path: &Path) -> Option<bool> {
    Some(fs::canonicalize(input.file()?).ok()? == fs::canonicalize(path).ok()?)
}
