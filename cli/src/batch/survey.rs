//! The length and checksum of an input that is a regular file.

use std::{
    fs::File,
    io::{self, BufRead, BufReader, Seek, SeekFrom},
};

use anyhow::Context;
use same_file::Handle;
use serde::{Deserialize, Serialize};

use crate::input::InputOptions;

#[derive(Clone, Copy, Serialize, Deserialize)]
pub struct Survey {
    pub bytes: u64,
    #[serde(skip)]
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
    let file = if input.is_standard_input() {
        Handle::stdin().ok()?.as_file().try_clone()
    } else {
        // Opening a named pipe would disturb its writer.
        File::open(input.file().filter(|path| path.is_file())?)
    };
    file.ok().filter(|file| file.metadata().is_ok_and(|found| found.is_file()))
}
