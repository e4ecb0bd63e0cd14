//! Which side the statements of an input give the move to.

use connect4_rules::{Color, picture::Legend};
use itertools::Itertools;

use super::{Claim, Role, Statement, Weight};
use crate::words::{has_one_of, is_one_of, number, words};

const COLORS: [(&str, &str); 9] = [
    ("red", "🔴🟥❤"),
    ("yellow", "🟡🟨💛"),
    ("blue", "🔵🟦💙"),
    ("black", "⚫⬛🖤"),
    ("white", "⚪⬜🤍"),
    ("green", "🟢🟩💚"),
    ("purple", "🟣🟪💜"),
    ("orange", "🟠🟧🧡"),
    ("brown", "🟤🟫"),
];

/// What an input says about the side to move.
#[derive(Debug, Default)]
pub struct Testimony<'a> {
    /// The side that the most trusted statement gives, its weight, and its source.
    pub side: Option<(Color, Weight, &'a str)>,
    /// The source of a clear statement that was not understood, or that says the opposite.
    pub unused: Option<&'a str>,
}

/// Weighs `statements` for a board of `discs` discs. `is_own` is whether the legend is one of
/// ours, for which "red" and "yellow" are known to be the first and the second symbol.
pub fn testimony<'a>(
    statements: &'a [Statement],
    legend: &Legend,
    is_own: bool,
    discs: usize,
) -> Testimony<'a> {
    let mut testimony = Testimony::default();
    let mut understood = Vec::new();
    for statement in statements {
        let Claim::Side(role, names) = &statement.claim else { continue };
        let source = statement.source.as_str();
        let guess_weight =
            if statement.weight == Weight::Binding { Weight::Binding } else { Weight::Hint };
        // A number beside a name may be a score or a column, and not that player's symbol.
        let alias = by_alias(statement, names, statements, legend);
        let is_number =
            |side| legend.symbol(side).is_some_and(|symbol| symbol.parse::<i8>().is_ok());
        let sure = by_symbol(names, legend)
            .or_else(|| by_color_name(names).filter(|_| is_own))
            .or_else(|| alias.filter(|&side| !is_number(side)));
        let guessed = || {
            alias
                .or_else(|| by_color_name(names))
                .or_else(|| by_custom(names).filter(|_| statement.weight > Weight::Hint))
        };
        let named =
            sure.map(|side| (side, statement.weight)).or_else(|| Some((guessed()?, guess_weight)));
        match named {
            Some((side, weight)) => {
                let is_waiting =
                    *role == Role::LastMover || *role == Role::Starter && discs % 2 == 1;
                understood.push((if is_waiting { side.opponent() } else { side }, weight, source));
            }
            None if statement.weight > Weight::Hint && !has_one_of(names, "you your my") => {
                testimony.unused = Some(source);
            }
            None => {}
        }
    }
    // Of equal weights, the last is the most recent.
    testimony.side = understood.iter().copied().max_by_key(|&(_, weight, _)| weight);
    if let Some((side, weight, _)) = testimony.side.filter(|&(_, weight, _)| weight > Weight::Hint)
    {
        let against = understood.iter().find(|other| other.0 != side && other.1 == weight);
        testimony.unused = against.map(|&(.., source)| source);
    }
    testimony
}

/// The one side for which `is_named` holds.
fn only_side(is_named: impl Fn(Color) -> bool) -> Option<Color> {
    Color::ALL.into_iter().filter(|&color| is_named(color)).exactly_one().ok()
}

/// The side whose symbol, or whose symbol's colour, is among `names`.
fn by_symbol(names: &[String], legend: &Legend) -> Option<Color> {
    let symbol_words = |color| legend.symbol(color).map(words).unwrap_or_default();
    only_side(|color| {
        let shared = symbol_words(color.opponent());
        let mut own = symbol_words(color).into_iter().filter(|word| !shared.contains(word));
        own.any(|symbol| names.iter().any(|name| is_name_of(name, &symbol)))
    })
}

fn is_name_of(name: &str, symbol: &str) -> bool {
    let (name, symbol) = (standard_name(name), standard_name(symbol));
    let is_initial = |letter: &str, color: &str| {
        letter.len() == 1
            && color.starts_with(letter)
            && COLORS.iter().any(|(known, _)| *known == color)
    };
    name == symbol
        || is_initial(name, symbol)
        || is_initial(symbol, name)
        || number(name).is_some_and(|n| number(symbol) == Some(n))
}

/// One spelling for each thing that a disc may be called.
fn standard_name(word: &str) -> &str {
    match word {
        "cross" | "crosses" | "❌" | "×" => "x",
        "nought" | "noughts" | "⭕" => "o",
        _ => COLORS
            .iter()
            .find(|(_, marks)| !word.is_empty() && marks.contains(word))
            .map_or(word, |(name, _)| name),
    }
}

pub fn by_color_name(names: &[String]) -> Option<Color> {
    let has = |color: Color| {
        names
            .iter()
            .any(|name| name.parse() == Ok(color) || standard_name(name).parse() == Ok(color))
    };
    only_side(has)
}

/// The side that these names most often stand for, whatever the board's symbols are.
pub fn by_custom(names: &[String]) -> Option<Color> {
    only_side(|color| {
        has_one_of(names, if color == Color::Red { "x 0 1 one" } else { "o 2 -1 two" })
    })
}

/// The side whose symbol stands beside one of `names` elsewhere in the input, as in `Ann (X)`.
fn by_alias(
    claim: &Statement,
    names: &[String],
    statements: &[Statement],
    legend: &Legend,
) -> Option<Color> {
    let is_same = |name: &String, word: &String| name == word || name == "your" && word == "you";
    let others = statements
        .iter()
        .filter(|other| claim.weight > Weight::Hint && other.source != claim.source);
    let sides = others.filter_map(|statement| {
        let Claim::Alias(words) = &statement.claim else { return None };
        let is_meant = |name: &String| {
            !is_one_of(name, "p player") && words.iter().any(|word| is_same(name, word))
        };
        by_symbol(words, legend).filter(|_| names.iter().any(is_meant))
    });
    sides.unique().exactly_one().ok()
}

pub fn is_color(word: &str) -> bool {
    COLORS.iter().any(|(name, _)| *name == standard_name(word))
}
