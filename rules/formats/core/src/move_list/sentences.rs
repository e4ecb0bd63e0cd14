//! Moves in the sentences of a log, such as `Ann drops a disc in column 4`.

use connect4_rules::Size;
use itertools::Itertools;

use super::{Step, is_cell, is_column, players_alternate};
use crate::{
    plain::is_digits,
    words::{self, has_one_of, is_one_of},
};

const COLUMN_WORDS: &str =
    "column col slot file lane colonne spalte columna colonna coluna kolom kolumna";
const COUNTER_WORDS: &str = "move turn round ply step";
const VERBS: &str = "play plays played move moves moved drop drops dropped put puts place places placed \
                     pick picks picked chose chooses choose select selects selected action turn";

/// A longer line is not a sentence about one move.
const MAX_SENTENCE_BYTES: usize = 300;

/// One line of a log.
#[derive(Debug)]
pub struct Sentence {
    pub steps: Vec<Step>,
    words: Vec<String>,
}

impl Sentence {
    pub fn new(line: &str, size: Size) -> Sentence {
        let (words, time) = cut(if line.len() > MAX_SENTENCE_BYTES { "" } else { line });
        let before = |at: usize| at.checked_sub(1).map_or("", |at| words[at].as_str());
        let after = |at: usize| words.get(at + 1).map_or("", String::as_str);
        let all = || 0..words.len();
        let is_number = |at: usize| is_digits(&words[at]);

        let is_marked = |&at: &usize| {
            let can_be_column = is_number(at) || is_column(&words[at], size);
            can_be_column && is_one_of(before(at), COLUMN_WORDS)
        };
        let is_other_number = |at: usize| {
            is_one_of(before(at), "player p team agent game row level depth score connect")
                || is_one_of(after(at), "moves plies turns s ms sec seconds nodes")
        };
        let unmarked = |is_kind: &dyn Fn(usize) -> bool| {
            all()
                .filter(|&at| is_kind(at) && is_column(&words[at], size) && !is_other_number(at))
                .collect_vec()
        };
        let counter = all().find(|&at| {
            is_number(at)
                && words[at].len() <= 3
                && (at == 0 || is_one_of(before(at), COUNTER_WORDS))
        });
        let kinds = [
            all().filter(is_marked).collect(),
            unmarked(&|at| is_cell(&words[at])),
            unmarked(&|at| is_number(at) && Some(at) != counter),
            unmarked(&|at| {
                !is_number(at) && (words[at] != "a" || after(at).is_empty() || words.len() <= 3)
            }),
            unmarked(&is_number),
        ];
        let columns: Vec<usize> =
            kinds.into_iter().find(|columns| !columns.is_empty()).unwrap_or_default();
        let counter = counter.filter(|at| !columns.contains(at));
        let row =
            all().find(|&at| is_number(at) && before(at) == "row").filter(|_| columns.len() == 1);

        let step = |(index, &column): (usize, &usize)| {
            // With several moves on a line, each player is named before the move.
            let start = if index == 0 { 0 } else { columns[index - 1] + 1 };
            let end = if columns.len() == 1 { words.len() } else { column };
            let is_name = |&at: &usize| {
                at != column
                    && (!is_number(at)
                        || is_one_of(before(at), "player p team agent")
                        || words[at].len() > 2 && Some(at) != counter)
            };
            Step {
                player: (start..end).filter(is_name).map(|at| words[at].clone()).collect(),
                number: counter.and_then(|at| words[at].parse().ok()),
                row: row.and_then(|at| words[at].parse().ok()),
                time,
                ..Step::new(&words[column])
            }
        };
        Sentence { steps: columns.iter().enumerate().map(step).collect(), words }
    }

    /// Whether the line tells of a move that did not stand, so that the log cannot just be replayed.
    pub fn is_irregular(&self) -> bool {
        has_one_of(
            &self.words,
            "undo undoes undid undone back takeback full invalid illegal cannot",
        )
    }

    /// Whether the line heads another game.
    pub fn begins_game(&self) -> bool {
        let is_numbered = |(word, next): (&String, &String)| {
            word == "game" && is_digits(next) || word == "new" && next == "game"
        };
        self.steps.is_empty() && self.words.iter().tuple_windows().any(is_numbered)
    }
}

/// Whether `sentences` are mostly the moves of a game.
pub fn is_log(sentences: &[Sentence]) -> bool {
    let moves = sentences.iter().filter(|sentence| !sentence.steps.is_empty()).collect_vec();
    let steps = moves.iter().flat_map(|sentence| sentence.steps.iter().cloned()).collect_vec();
    // Lines that have only a number and moves must be a move each, or a turn each.
    let mut whole_turns = moves.iter().rev().skip(1).map(|sentence| sentence.steps.len());
    let is_regular = whole_turns.all_equal_value().is_ok_and(|count| count <= 2);
    let says_so = |sentence: &&&Sentence| {
        has_one_of(&sentence.words, COLUMN_WORDS)
            || has_one_of(&sentence.words, VERBS)
            || sentence
                .steps
                .iter()
                .all(|step| step.number.is_some() && step.player.is_empty() && is_regular)
    };
    let is_explicit = moves.iter().filter(says_so).count() * 2 > moves.len();
    moves.len() * 3 >= sentences.len()
        && (is_explicit && (moves.len() >= 2 || steps.len() >= 4)
            || steps.len() >= 4 && players_alternate(&steps[..4]))
}

/// The words of `line` in lower case, and the digits of its date and time.
fn cut(line: &str) -> (Vec<String>, Option<i64>) {
    let (mut words, mut time) = (Vec::<String>::new(), String::new());
    for piece in line.to_lowercase().split_whitespace() {
        // A time, a date, a range such as `1-7` and a fraction all join digits with a sign.
        let joins_digits = |signs: &[u8]| {
            piece.bytes().tuple_windows().any(|(a, sign, b)| {
                a.is_ascii_digit() && signs.contains(&sign) && b.is_ascii_digit()
            })
        };
        if joins_digits(b":-/.") {
            time.extend(piece.chars().filter(char::is_ascii_digit));
            continue;
        }
        for word in piece
            .split(|c: char| c.is_ascii_punctuation() || c == '→')
            .filter(|word| !word.is_empty())
        {
            let name = word.trim_end_matches(|c: char| c.is_ascii_digit());
            if name.len() < word.len() && is_one_of(name, "column col") {
                words.extend([name.to_owned(), word[name.len()..].to_owned()]);
            } else if !is_one_of(word, "number no nr index") {
                words.push(word.to_owned());
            }
        }
    }
    for at in 1..words.len() {
        // "The third column" and "column three" become "column 3".
        if let (Some(number), true) = (ordinal(&words[at - 1]), is_one_of(&words[at], COLUMN_WORDS))
        {
            words.swap(at - 1, at);
            words[at] = number.to_string();
        } else if let Some(number) =
            words::number(&words[at]).filter(|_| is_one_of(&words[at - 1], COLUMN_WORDS))
        {
            words[at] = number.to_string();
        }
    }
    (words, time.parse().ok())
}

fn ordinal(word: &str) -> Option<usize> {
    const NAMES: &str = "first second third fourth fifth sixth seventh eighth ninth";
    let digits =
        ["st", "nd", "rd", "th"].iter().find_map(|ending| word.strip_suffix(ending)?.parse().ok());
    digits.or_else(|| Some(NAMES.split(' ').position(|name| name == word)? + 1))
}
