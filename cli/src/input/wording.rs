//! The readers' remedies, worded as flags.

use connect4_formats::Remedy;
use connect4_rules::text::side;

use super::flags::form_name;

/// `message`, and then the flags that give its `remedies`.
pub fn with_remedies(message: impl std::fmt::Display, remedies: &[Remedy]) -> String {
    connect4_formats::with_remedies(message, remedies, "add", |remedy| match remedy {
        Remedy::Size(Some(size)) => format!("--size {size}"),
        Remedy::Size(None) => "--size".to_owned(),
        Remedy::ToMove(color) => format!("--to-move {}", side(color)),
        _ => format!("--from {}", form_name(remedy).unwrap_or_default()),
    })
}
