//! The readers' remedies, worded as flags.

use connect4_formats::{CellOrder, Format, Remedy};
use connect4_rules::text::side;
use itertools::Itertools;

/// `message`, and then the flags that give its `remedies`.
pub fn with_remedies(message: impl ToString, remedies: &[Remedy]) -> String {
    let message = message.to_string();
    match remedies {
        [] => message,
        [Remedy::Size(None)] => {
            format!("{message}; if the board has another size, give it with --size")
        }
        [Remedy::ZeroBased] => format!("{message}; if these count from 0, add --from zero-based"),
        [Remedy::ToMove(color)] => {
            format!("{message}; for that side, add --to-move {}", side(*color))
        }
        [only] => format!("{message}; for that, add {}", flag(only).unwrap_or_default()),
        _ => format!("{message}; add {}", remedies.iter().filter_map(flag).join(" or ")),
    }
}

fn flag(remedy: &Remedy) -> Option<String> {
    let form = match *remedy {
        Remedy::Size(Some(size)) => return Some(format!("--size {size}")),
        Remedy::Size(None) => return Some("--size".to_owned()),
        Remedy::Connect(length) => return Some(format!("--connect {length}")),
        Remedy::ToMove(color) => return Some(format!("--to-move {}", side(color))),
        Remedy::Format(Format::Moves) => "moves",
        Remedy::Format(Format::Scored) => "scored",
        Remedy::Format(Format::Columns) => "columns",
        Remedy::Format(Format::Grid) => "grid",
        Remedy::CellOrder(CellOrder::Rows) => "by-rows",
        Remedy::CellOrder(CellOrder::Columns) => "by-columns",
        Remedy::ZeroBased => "zero-based",
        Remedy::OneGame => "game",
        _ => return None,
    };
    Some(format!("--from {form}"))
}
