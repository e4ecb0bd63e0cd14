//! The ways to read the symbols of a board.

use connect4_rules::{
    Color,
    picture::{Legend, is_usually_empty, meanings},
};
use itertools::Itertools;

/// The legends to try after the usual ones, in which some other symbol is the empty cell.
///
/// Programs use `-1`, `2`, `9` and many words for it. Gravity and the counts rule out all but the
/// right one.
pub fn unusual<'a>(symbols: &[&'a str]) -> Vec<Legend<'a>> {
    let is_always_a_disc =
        |symbol: &str| matches!(meanings(symbol), [Some(_)]) && !matches!(symbol, "-1" | "2");
    let is_always_empty = |symbol: &str| matches!(meanings(symbol), [None]);
    let legend = |&empty: &&'a str| {
        let mut discs = symbols.iter().copied().filter(|&symbol| symbol != empty).collect_vec();
        // A board that is all one unknown symbol is more likely something else.
        let is_bare = discs.is_empty() && empty != "-1";
        if is_bare || is_always_a_disc(empty) || discs.iter().any(|disc| is_always_empty(disc)) {
            return None;
        }
        let usual = |symbol: &str| meanings(symbol).first().copied().flatten();
        let rank = |symbol: &str| match usual(symbol) {
            _ if symbol == "0" => 0,
            Some(Color::Red) => 1,
            None => 2,
            Some(Color::Yellow) => 3,
        };
        discs.sort_by_key(|&disc| (rank(disc), disc));
        match discs[..] {
            [] => Some(Legend::default()),
            [red] => Some(Legend { red: Some(red), yellow: None }),
            [red, yellow] => Some(Legend { red: Some(red), yellow: Some(yellow) }),
            _ => None,
        }
    };
    symbols.iter().sorted_by_key(|symbol| !is_usually_empty(symbol)).filter_map(legend).collect()
}

/// Whether `legend` is one that our own pictures use. Some only count with our column labels.
pub fn is_own(legend: &Legend, has_labels: bool) -> bool {
    let fits = |red, yellow| {
        legend.red.is_none_or(|symbol| symbol == red)
            && legend.yellow.is_none_or(|symbol| symbol == yellow)
    };
    fits("r", "y") || has_labels && (fits("r", "b") || fits("*", "o"))
}

/// The side that begins by custom. Of `0` and `1` it is `0`, and otherwise it is red.
pub fn usual_starter(legend: &Legend) -> Color {
    if (legend.red, legend.yellow) == (Some("1"), Some("0")) { Color::Yellow } else { Color::Red }
}
