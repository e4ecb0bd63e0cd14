//! Cutting keys and sentences into words.

/// The words of `text`, in lower case.
///
/// A word ends at a capital, and between letters and digits, so `isRedTurn` is three words and
/// `7x6` is three. A symbol that may draw a disc is a word, and so is `:`, which also stands for `=`.
pub fn words(text: &str) -> Vec<String> {
    let mut words: Vec<String> = Vec::new();
    let mut previous = ' ';
    let mut chars = text.chars().peekable();
    while let Some(c) = chars.next() {
        let next = chars.peek().copied().unwrap_or(' ');
        let is_sign = c == '-' && next.is_ascii_digit() && !previous.is_alphanumeric();
        let begins_word = c.is_uppercase() && (previous.is_lowercase() || next.is_lowercase());
        let goes_on = match words.last() {
            Some(last) if c.is_ascii_digit() => {
                previous.is_ascii_digit() || previous == '-' && last == "-"
            }
            Some(_) => c.is_alphabetic() && previous.is_alphabetic() && !begins_word,
            None => false,
        };
        let is_mark =
            !c.is_ascii() && !matches!(c, '\u{fe00}'..='\u{fe0f}' | '\u{2000}'..='\u{20ff}');
        match words.last_mut() {
            Some(last) if goes_on => last.extend(c.to_lowercase()),
            _ if c == '=' => words.push(":".to_owned()),
            _ if c.is_alphanumeric() || is_sign || is_mark || ":*@".contains(c) => {
                words.push(c.to_lowercase().collect());
            }
            _ => {}
        }
        previous = c;
    }
    words
}

/// `text` in lower case, with only its letters and digits: `Move String` is `movestring`.
pub fn squeezed(text: &str) -> String {
    text.chars().filter(|c| c.is_alphanumeric()).flat_map(char::to_lowercase).collect()
}

/// Whether `word` is in `list`, whose words are separated by spaces.
pub fn is_one_of(word: &str, list: &str) -> bool {
    // The search for a substring is much faster, and rules out most words.
    list.contains(word) && list.split_ascii_whitespace().any(|listed| listed == word)
}

/// Whether any of `words` is in `list`.
pub fn has_one_of(words: &[String], list: &str) -> bool {
    words.iter().any(|word| is_one_of(word, list))
}

/// The number that `word` is, in digits or in English.
pub fn number(word: &str) -> Option<usize> {
    const NAMES: &str = "zero one two three four five six seven eight nine ten";
    word.parse().ok().or_else(|| NAMES.split(' ').position(|name| name == word))
}
