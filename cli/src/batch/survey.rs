//! The length and checksum of an input that is a regular file.

use std::{
    fs::File,
    io::{self, BufRead, BufReader, Seek, SeekFrom},
};

use anyhow::Context;

use crate::input::InputOptions;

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
