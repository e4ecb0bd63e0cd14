//! What the workers of an unfinished proof have reported.
//!
//! A line is about one goal, whatever position the run is for, so any run on the same board can use it.
//! The first line is `connect4 proof journal 1 10x4`. Each other line has the lower of the keys of a position
//! and its mirror image in hexadecimal, `win` or `draw` for what its mover needs, `yes`, `no` or `split`, the
//! nodes, the microseconds, and a checksum.

use std::time::Duration;

use connect4_solver::Goal;
use itertools::Itertools;

use super::Attempt;
use crate::journal::Kind;

pub const KIND: Kind = Kind { name: "proof", version: 1 };

const NEEDS: [(&str, bool); 2] = [("win", true), ("draw", false)];
const RESULTS: [(&str, Option<bool>); 3] =
    [("yes", Some(true)), ("no", Some(false)), ("split", None)];

pub fn line(goal: &Goal, Attempt { is_reached, nodes, time }: Attempt) -> String {
    let (key, needs_win) = goal.key();
    let (needs, result) = (word(&NEEDS, needs_win), word(&RESULTS, is_reached));
    format!("{key:x} {needs} {result} {nodes} {}", time.as_micros())
}

pub fn read_line(line: &str) -> Option<((u128, bool), Attempt)> {
    let [key, needs, result, nodes, micros] = line.split(' ').collect_array()?;
    let attempt = Attempt {
        is_reached: value(&RESULTS, result)?,
        nodes: nodes.parse().ok()?,
        time: Duration::from_micros(micros.parse().ok()?),
    };
    Some(((u128::from_str_radix(key, 16).ok()?, value(&NEEDS, needs)?), attempt))
}

fn word<T: PartialEq>(words: &[(&'static str, T)], value: T) -> &'static str {
    words.iter().find(|(_, own)| *own == value).expect("each value has a word").0
}

fn value<T: Copy>(words: &[(&str, T)], word: &str) -> Option<T> {
    words.iter().find(|(own, _)| *own == word).map(|&(_, value)| value)
}
