//! A checksum for each line of an output, by which a later run knows the lines that are still as
//! the solver wrote them.
//!
//! They begin with a line such as `connect4 checksums 1 solve --size 7x6 --from moves`: the version,
//! and the `settings` and `reading` of the note. Four bytes follow for each line of the output: its
//! little-endian CRC-32, line feed included. Checksums under any other first line are ignored.

use std::{
    fs::File,
    io::{self, BufRead, BufReader, BufWriter, Read, Write},
    iter,
    path::{Path, PathBuf},
};

const TITLE: &str = "connect4 checksums 1";

/// Where the checksums of `output` are kept.
pub fn path(output: &Path) -> PathBuf {
    output.with_added_extension("connect4-checksums")
}

pub fn of_line(line: &[u8]) -> u32 {
    crc32fast::hash(line)
}

fn header(flags: &str) -> String {
    format!("{TITLE} {}\n", flags.trim_end())
}

/// The checksum of each line in turn. There are none unless they were written under these `flags`.
/// No fault is an error, since a line without its checksum is solved again.
pub fn read(output: &Path, flags: &str) -> impl Iterator<Item = u32> + use<> {
    let header = header(flags);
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

pub struct Checksums {
    writer: BufWriter<File>,
    path: PathBuf,
}

impl Checksums {
    /// Begins anew, with those of the lines that `output` holds so far, which are `proved`.
    pub fn create(output: &Path, flags: &str, proved: impl Read) -> io::Result<Checksums> {
        let path = path(output);
        let file = File::create(&path).map_err(|error| named(&path, error))?;
        let mut checksums = Checksums { writer: BufWriter::new(file), path };
        checksums.write(header(flags).as_bytes())?;
        let (mut proved, mut line) = (BufReader::new(proved), Vec::new());
        while proved.read_until(b'\n', &mut line)? > 0 {
            checksums.add(&line)?;
            line.clear();
        }
        checksums.flush()?;
        Ok(checksums)
    }

    pub fn add(&mut self, line: &[u8]) -> io::Result<()> {
        self.write(&of_line(line).to_le_bytes())
    }

    pub fn flush(&mut self) -> io::Result<()> {
        self.writer.flush().map_err(|error| named(&self.path, error))
    }

    fn write(&mut self, bytes: &[u8]) -> io::Result<()> {
        self.writer.write_all(bytes).map_err(|error| named(&self.path, error))
    }
}

fn named(path: &Path, error: io::Error) -> io::Error {
    io::Error::new(error.kind(), format!("cannot write to {}: {error}", path.display()))
}
