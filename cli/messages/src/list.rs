//! Lists, as messages nested in pairs. The catalogue says how each language joins a pair.

use crate::{Argument, Message, message};

/// "3, 4 and 5".
pub fn and(items: impl IntoIterator<Item = impl Into<Argument>>) -> Message {
    let mut items: Vec<Argument> = items.into_iter().map(Into::into).collect();
    match items.pop() {
        Some(second) if !items.is_empty() => message!("list-and", first = commas(items), second),
        only => commas(only),
    }
}

/// "3, 4, 5".
pub fn commas(items: impl IntoIterator<Item = impl Into<Argument>>) -> Message {
    join(items, |first, second| message!("list-comma", first, second))
}

/// One sentence after another.
pub fn sentences(items: impl IntoIterator<Item = Message>) -> Message {
    join(items, |first, second| message!("list-sentences", first, second))
}

/// The `items`, joined from the left by `pair`. With none, the message is empty.
pub fn join(
    items: impl IntoIterator<Item = impl Into<Argument>>,
    pair: fn(Argument, Argument) -> Message,
) -> Message {
    match items.into_iter().map(Into::into).reduce(|first, second| pair(first, second).into()) {
        Some(Argument::Message(message)) => message,
        Some(text) => message!("verbatim", text),
        None => Message::verbatim(""),
    }
}
