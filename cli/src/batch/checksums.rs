//! A checksum for each line of an output, by which a later run knows the lines that are still as
//! the solver wrote them.
//!
//! They begin with a line such as `connect4 checksums 1 solve --size 7x6 --from moves`: the version,
//! and the `settings` and `reading` of the note. Four bytes follow for each line of the output: its
//! little-endian CRC-32, line feed included. Checksums under any other first line are ignored.

use std::{
    fs::File,
    io::{self, BufRead, BufReader, Read, Write},
    iter,
    path::{Path, PathBuf},
};

use anyhow::Context;
use connect4_output::Output;

const TITLE: &str = "connect4 checksums 1";

/// Where the checksums of `output` are kept.
pub fn path(output: &Path) -> PathBuf {
    output.with_added_extension("connect4-checksums")
}

pub fn of_line(line: &[u8]) -> u32 {
    crc32fast::hash(line)
}

/// The checksum of each line in turn. There are none unless they were written under these `flags`.
/// No fault is an error, since a line without its checksum is solved again.
pub fn read(output: &Path, flags: &str) -> impl Iterator<Item = u32> + use<> {
    let header = format!("{TITLE} {flags}\n");
    let mut reader = File::open(path(output)).ok().map(BufReader::new).and_then(|mut reader| {
        let mut found = vec![0; header.len()];
        reader.read_exact(&mut found).ok()?;
        (found == header.as_bytes()).then_some(reader)
    });
    iter::from_fn(move || {
        let mut bytes = [0; 4];
        reader.as_mut()?.read_exact(&mut bytes).ok()?;
        Some(u32::from_le_bytes(bytes))
    })
}

/// Begins anew, with the checksums of the lines that `output` holds so far, which are `proved`.
pub fn create(output: &Path, flags: &str, proved: impl Read) -> anyhow::Result<Output> {
    let path = path(output);
    let file =
        File::create(&path).with_context(|| format!("cannot write to {}", path.display()))?;
    let mut checksums = Output::file(file, &path);
    writeln!(checksums, "{TITLE} {flags}")?;
    let (mut proved, mut line) = (BufReader::new(proved), Vec::new());
    while proved.read_until(b'\n', &mut line)? > 0 {
        add(&mut checksums, &line)?;
        line.clear();
    }
    checksums.flush()?;
    Ok(checksums)
}

pub fn add(checksums: &mut Output, line: &[u8]) -> io::Result<()> {
    checksums.write_all(&of_line(line).to_le_bytes())
}
