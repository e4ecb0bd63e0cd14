//! Statements in free text: titles, prompts, comments and tags.

use itertools::Itertools;

use super::{Axes, Claim, Role, Statement, Weight};
use crate::{
    error::quote,
    words::{has_one_of, is_one_of, number, words},
};

/// A longer line is not a caption.
const MAX_CAPTION_BYTES: usize = 300;

/// What a line of text says about the position beside it.
pub fn statements(line: &str) -> Vec<Statement> {
    if line.len() > MAX_CAPTION_BYTES {
        return Vec::new();
    }
    let mut claims = Vec::new();
    let is_prompt = has_one_of(&words(line), "pick choose select enter drop your");
    let clauses = line.split([',', ';', '|', '!', '?', '\t']).flat_map(|part| part.split(". "));
    for clause in clauses.flat_map(|part| part.split(" - ")) {
        let mut words = words(clause);
        claims.extend(take_rules(&mut words));
        for player in words.split(|word| is_one_of(word, "vs v versus against and")) {
            claims.push((Claim::Alias(player.to_vec()), Weight::Hint));
        }
        claims.extend(side(&words).map(|(claim, weight)| match claim {
            // In "Player O, pick a column", the name and the prompt are in different clauses.
            Claim::Side(Role::ToMove, _) if is_prompt && words.len() <= 3 => {
                (claim, Weight::Caption)
            }
            _ => (claim, weight),
        }));
    }
    let statement = |(claim, weight)| Statement { claim, weight, source: quote(line) };
    claims.into_iter().map(statement).collect()
}

/// Finds the size and the line length, and takes their words out of `words`.
fn take_rules(words: &mut Vec<String>) -> Vec<(Claim, Weight)> {
    let mut claims = Vec::new();
    let mut at = 0;
    while at < words.len() {
        match rule_at(words, at) {
            Some((length, claim)) => {
                // `9x6c5` goes on after the size.
                words.drain(at..at + length);
                if let (Claim::Size(..), [c, digits, ..]) = (&claim.0, &words[at..])
                    && let ("c", Ok(length)) = (c.as_str(), digits.parse())
                {
                    claims.push((Claim::LineLength(length), Weight::Caption));
                }
                claims.push(claim);
            }
            None => at += 1,
        }
    }
    claims.sort_by_key(|(claim, _)| matches!(claim, Claim::LineLength(_) | Claim::GameName(_)));
    claims
}

/// The statement that begins with the word at `at`, and the number of its words.
fn rule_at(words: &[String], at: usize) -> Option<(usize, (Claim, Weight))> {
    let word = |index: usize| words.get(at + index).map_or("", String::as_str);
    let (first, next) = (number(word(0)), number(word(1)));
    if let ("connect", Some(length @ 2..=20)) = (word(0), next) {
        return Some((2, (Claim::GameName(length), Weight::Caption)));
    }
    let first = first?;
    if let (true, Some(second)) = (is_one_of(word(1), "x × by *"), number(word(2))) {
        let is_likely = [first, second].iter().all(|length| (4..=31).contains(length));
        let claim = Claim::Size([first, second], Axes::Written);
        return (is_likely || has_one_of(words, "size board grid"))
            .then_some((3, (claim, Weight::Caption)));
    }
    let in_a_row = match [word(1), word(2), word(3)] {
        ["in", "a", "row" | "line"] => 4,
        ["in", "row" | "line", _] | ["to", "win", _] => 3,
        _ => 0,
    };
    if in_a_row > 0 {
        // "X has three in a row" and "play 5 to win" are about the position.
        let is_rule = words.len() == in_a_row
            || in_a_row == 4 && has_one_of(words, "need needs needed rule rules variant wins");
        // "Red wins with five in a row" may be either.
        let weight =
            if is_rule && !has_one_of(words, "with has") { Weight::Caption } else { Weight::Hint };
        let may_be_rule = is_rule || in_a_row == 4 && first > 4;
        return may_be_rule.then_some((in_a_row, (Claim::LineLength(first), weight)));
    }
    let claim = match word(1) {
        "columns" | "cols" | "wide" => Claim::Width(first),
        "rows" | "high" | "tall" => Claim::Height(first),
        _ => return None,
    };
    // In `rows 6 cols 7`, each number belongs to the word before it.
    let is_taken = at > 0 && is_one_of(&words[at - 1], ": rows cols columns width height");
    (first >= 4 && !is_taken).then_some((2, (claim, Weight::Hint)))
}

/// What a clause says about a side. Which of its words name one is known only with the board.
fn side(words: &[String]) -> Option<(Claim, Weight)> {
    let has = |list| has_one_of(words, list);
    let has_pair = |first: &str, second: &str| {
        words.iter().tuple_windows().any(|(a, b)| is_one_of(a, first) && is_one_of(b, second))
    };
    if has("win wins won winner lose loses lost draw vs v versus against")
        || has_pair("you i", "are am")
    {
        return None;
    }
    let names_a_column = words.iter().tuple_windows().any(|(before, word)| {
        number(word).is_some()
            && is_one_of(before, "column col plays drops picks chooses moves in at")
    });
    let (role, weight) = if has("starts started begins began starter opens opened starting")
        || has_pair("goes went moves moved plays played move play", "first")
        || has_pair("first", ": mover")
        || has_pair("first", "player move turn") && has(": is was")
    {
        (Role::Starter, Weight::Caption)
    } else if has_pair("to", "move play go act drop")
        || has_pair("s your my", "turn move go")
        || has_pair("turn next player mover stm", ":") && !has("last previous")
        || has_pair("turn", "of for")
        || has_pair("next current active", "player turn up")
        || has_pair("is goes moves plays", "next up")
    {
        (Role::ToMove, Weight::Caption)
    } else if has("played moved dropped placed chose picked last previous after") {
        (Role::LastMover, Weight::Caption)
    } else if names_a_column {
        // "Red plays 4" may stand before the move or after it.
        (Role::LastMover, Weight::Hint)
    } else {
        (Role::ToMove, Weight::Hint)
    };
    let names = names(words);
    (!names.is_empty()).then_some((Claim::Side(role, names), weight))
}

/// The words that may name a side. Most numbers do not, and nor does the article `a`.
fn names(words: &[String]) -> Vec<String> {
    const GRAMMAR: &str = ": s to it is the of for move play go turn next current active up player \
                           now side whose make first last pick choose select enter drop column please";
    let word = |index: usize| words.get(index).map_or("", String::as_str);
    let is_name = |&at: &usize| {
        let before = at.checked_sub(1).map_or("", word);
        let label = at.checked_sub(2).filter(|_| before == ":").map_or("", word);
        match (word(at), number(word(at))) {
            ("a", _) => {
                before == "player"
                    || !is_one_of(word(at + 1), "column col move disc piece number slot")
            }
            (_, Some(number)) => {
                is_one_of(before, "player p side team agent")
                    || number <= 2
                        && (is_one_of(word(at + 1), "to s starts goes")
                            || is_one_of(label, "turn next player move play first starter"))
            }
            (other, None) => !is_one_of(other, GRAMMAR),
        }
    };
    (0..words.len()).filter(is_name).map(|at| words[at].clone()).collect()
}
