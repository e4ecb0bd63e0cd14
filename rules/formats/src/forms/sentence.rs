//! A line of a log that tells one move, such as `Ann drops a disc in column 4`.

use itertools::Itertools;

use super::{
    log::{Entry, Step},
    text::is_one_move,
};
use crate::{
    plain::{is_digits, numbers_in, plain},
    record::Base,
    vocabulary::{COLUMN_WORDS, MOVE_FILLERS, MOVE_VERBS, is_one_of, is_pictograph},
};

const MAX_NAME_WORDS: usize = 4;
const MAX_BYTES: usize = 200;

/// The move that `line` tells, and whether it has a verb or names a column. A mere name and a
/// number may be anything, unless the lines around it show a log.
pub fn parse(line: &str) -> Option<(Step, bool)> {
    let line = Some(line).filter(|line| line.len() <= MAX_BYTES)?.to_lowercase();

    let (stamps, rest): (Vec<_>, Vec<_>) = line.split_whitespace().partition(|it| is_stamp(it));
    // A prompt may give the range of the columns, as in `(1-7)`.
    let rest =
        rest.into_iter().filter(|word| !(word.starts_with('(') && word.contains('-'))).join(" ");
    let words = rest.split(|c: char| !c.is_alphanumeric() && !is_pictograph(c));
    let words = words.filter(|word| !word.is_empty()).collect_vec();

    let (number, words) = match &words[..] {
        ["move" | "turn" | "ply", number, rest @ ..] | [number, rest @ ..]
            if is_digits(number) && !rest.is_empty() =>
        {
            (number.parse().ok(), rest)
        }
        words => (None, words),
    };
    let is_cue = |word: &&str| is_one_of(word, MOVE_VERBS) || is_one_of(word, COLUMN_WORDS);
    let cue = words.iter().position(is_cue);
    let (player, rest) = match (cue, words) {
        (Some(cue), _) => words.split_at(cue),
        (None, [_, "red" | "yellow"]) => (&words[1..], &words[..1]),
        (None, _) => words.split_at(words.len().checked_sub(1)?),
    };

    let (mut column, mut row, mut rest) = (None, None, rest.iter().copied().peekable());
    while let Some(word) = rest.next() {
        // `a` is an article, unless it ends the sentence.
        let may_be_article = word.len() == 1 && !is_digits(word) && rest.peek().is_some();
        match word {
            "row" => row = Some(rest.next()?.parse().ok()?),
            _ if is_one_of(word, COLUMN_WORDS) && column.is_none() => {
                column = rest.next_if(|word| is_one_move(word));
            }
            _ if is_one_move(word) && column.is_none() && !may_be_article => column = Some(word),
            _ if is_cue(&word) || is_one_of(word, MOVE_FILLERS) => {}
            _ => return None,
        }
    }
    let is_numbered_move = line.trim_start().starts_with(char::is_alphabetic) && number.is_some();
    let is_name = player.len() <= MAX_NAME_WORDS
        && !player.iter().all(|word| is_one_move(word) && !"xo".contains(word));
    let is_told = is_name || player.is_empty() && (cue.is_some() || is_numbered_move);
    let step = Step {
        column: column.filter(|_| is_told)?.to_owned(),
        row,
        player: (!player.is_empty()).then(|| player.join(" ")),
        number,
        time: numbers_in(&stamps.join(" ")),
        game: None,
        base: Base::UsuallyOne,
        may_be_number: false,
    };
    Some((step, cue.is_some() || is_numbered_move && player.is_empty()))
}

/// Whether `word` is a date or a time.
fn is_stamp(word: &str) -> bool {
    let bare = word.trim_matches(['[', ']', '(', ')', ',']).trim_end_matches([':', 'z']);
    bare.contains([':', '/', '-'])
        && bare.len() >= 4
        && bare.chars().all(|c| c.is_ascii_digit() || ":/-.t".contains(c))
        && !word.trim_end_matches(':').ends_with(')')
}

/// Whether three `lines` without a verb have two names that take turns.
pub fn take_turns(lines: [&str; 3]) -> bool {
    let [first, second, third] = lines.map(|line| parse(line)?.0.player);
    first.is_some() && second.is_some() && first == third && first != second
}

/// The moves of a list of strings, if each tells one.
pub fn of_list(texts: &[&str]) -> Option<Vec<Entry>> {
    let entry = |text: &&str| Some(Entry::Move(parse(&plain(text))?.0));
    texts.iter().map(entry).collect::<Option<_>>().filter(|_| texts.len() > 1)
}
