//! A file that a full disk cannot leave with half a line, which could pass for a whole one: `-12`
//! cut short is `-1`.

use std::{
    fs::File,
    io::{self, ErrorKind, Seek, Write},
};

pub struct WholeLines {
    file: File,
    /// The number of bytes written since the last line feed.
    torn: u64,
    failure: Option<ErrorKind>,
}

impl WholeLines {
    pub fn new(file: File) -> WholeLines {
        WholeLines { file, torn: 0, failure: None }
    }

    fn cut_torn_line(&mut self) -> io::Result<()> {
        let end = self.file.stream_position()?;
        self.file.set_len(end.saturating_sub(self.torn))
    }
}

impl Write for WholeLines {
    fn write(&mut self, bytes: &[u8]) -> io::Result<usize> {
        // Should room turn up, the rest of the torn line must not follow the cut.
        if let Some(kind) = self.failure {
            return Err(kind.into());
        }
        let result = self.file.write(bytes);
        match &result {
            Ok(written) => match bytes[..*written].iter().rev().position(|&byte| byte == b'\n') {
                Some(after_last_line) => self.torn = after_last_line as u64,
                None => self.torn += *written as u64,
            },
            Err(error) if error.kind() == ErrorKind::Interrupted => {}
            Err(error) => {
                self.failure = Some(error.kind());
                // A device or a pipe cannot be cut, and the first error is the one to report.
                let _ = self.cut_torn_line();
            }
        }
        result
    }

    fn flush(&mut self) -> io::Result<()> {
        self.file.flush()
    }
}
