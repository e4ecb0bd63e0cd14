//! A file that ends with a whole line even if the disk fills up. Half a line could pass for a whole
//! one, as `-12` cut short is `-1`.

use std::{
    fs::File,
    io::{self, ErrorKind, Seek, SeekFrom, Write},
};

/// Makes a write beyond `ulimit -f` fail as on a full disk. By default its signal ends the process
/// in the middle of a line.
pub fn survive_size_limit() {
    #[cfg(unix)]
    let _ = signal_hook::flag::register(signal_hook::consts::SIGXFSZ, Default::default());
}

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
        // Standard output may be shared, and what follows the torn line is not ours to cut.
        if end == self.file.metadata()?.len() {
            let whole = end.saturating_sub(self.torn);
            self.file.set_len(whole)?;
            self.file.seek(SeekFrom::Start(whole))?;
        }
        Ok(())
    }
}

impl Write for WholeLines {
    fn write(&mut self, bytes: &[u8]) -> io::Result<usize> {
        // Even if the disk has space again, the rest of the removed line must not be written.
        if let Some(kind) = self.failure {
            return Err(kind.into());
        }
        let result = self.file.write(bytes);
        match &result {
            Ok(written) => match bytes[..*written].iter().rposition(|&byte| byte == b'\n') {
                Some(line_feed) => self.torn = (written - line_feed - 1) as u64,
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
