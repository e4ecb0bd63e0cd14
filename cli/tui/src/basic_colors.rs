//! The 16 basic colours in the codes that every colour terminal knows.
//!
//! Crossterm writes even these as numbers in the 256-colour palette, such as `38;5;1` for red. A
//! terminal without that palette reads such a code as three separate attributes, one of them blink.

use std::io::{self, Write};

/// Holds back what is written, and on each flush passes it on with the basic colours rewritten.
pub struct BasicColors<W> {
    inner: W,
    pending: Vec<u8>,
}

impl<W> BasicColors<W> {
    pub const fn new(inner: W) -> BasicColors<W> {
        BasicColors { inner, pending: Vec::new() }
    }
}

impl<W: Write> Write for BasicColors<W> {
    fn write(&mut self, bytes: &[u8]) -> io::Result<usize> {
        self.pending.write(bytes)
    }

    fn flush(&mut self) -> io::Result<()> {
        let text = rewrite(&String::from_utf8_lossy(&self.pending));
        self.pending.clear();
        self.inner.write_all(text.as_bytes())?;
        self.inner.flush()
    }
}

fn rewrite(text: &str) -> String {
    const ESCAPE: &str = "\x1b[";
    let mut pieces = text.split(ESCAPE);
    let mut rewritten = pieces.next().unwrap_or_default().to_owned();
    for piece in pieces {
        let end = piece.find(|c: char| !c.is_ascii_digit() && c != ';').unwrap_or(piece.len());
        let (parameters, rest) = piece.split_at(end);
        rewritten += ESCAPE;
        // Only the command `m` sets colours.
        if rest.starts_with('m') {
            rewritten += &rewrite_parameters(parameters);
        } else {
            rewritten += parameters;
        }
        rewritten += rest;
    }
    rewritten
}

fn rewrite_parameters(parameters: &str) -> String {
    let parameters: Vec<&str> = parameters.split(';').collect();
    let (mut rest, mut codes) = (&parameters[..], Vec::new());
    while !rest.is_empty() {
        let length = match rest {
            ["38" | "48", "5", _, ..] => 3,
            ["38" | "48", "2", _, _, _, ..] => 5,
            _ => 1,
        };
        let (attribute, others) = rest.split_at(length);
        codes.push(
            basic_code(attribute).map_or_else(|| attribute.join(";"), |code| code.to_string()),
        );
        rest = others;
    }
    codes.join(";")
}

/// The single code for `attribute`, if that sets one of the first 16 colours of the palette.
fn basic_code(attribute: &[&str]) -> Option<u8> {
    let &[layer, "5", index] = attribute else { return None };
    let (dark, bright) = if layer == "38" { (30, 90) } else { (40, 100) };
    match index.parse::<u8>().ok()? {
        index @ 0..8 => Some(dark + index),
        index @ 8..16 => Some(bright + index - 8),
        _ => None,
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn only_the_basic_colours_change() {
        assert_eq!(rewrite("a\x1b[38;5;1;48;5;15mb\x1b[38;5;9;49m"), "a\x1b[31;107mb\x1b[91;49m");
        for kept in ["\x1b[38;5;16m", "\x1b[48;2;38;5;1m", "\x1b[38;5H38;5;1m", "\x1b[m\x1b[?25l"] {
            assert_eq!(rewrite(kept), kept);
        }
    }
}
