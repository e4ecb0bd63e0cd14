//! What the symbols in a picture stand for.

use connect4_board::Color;
use itertools::Itertools;

/// What a cell holds.
pub(super) type Content = Option<Color>;

const EMPTY: Content = None;
const RED: Content = Some(Color::Red);
const YELLOW: Content = Some(Color::Yellow);

/// What a symbol, in lower case, may stand for: the likeliest first, and nothing if it is unknown.
pub(super) fn meanings(symbol: &str) -> &'static [Content] {
    match symbol {
        "" | "." | "·" | "•" | "∙" | "⋅" | "_" | "-" | "–" | "—" | "~" | "e" => &[EMPTY],
        "□" | "◻" | "▫" | "◽" | "⬜" | "➖" | "🔘" | "empty" | "none" | "null" | "nan" => {
            &[EMPTY]
        }
        "◼" | "▪" | "◾" | "⬛" | ":white_large_square:" | ":black_large_square:" => &[EMPTY],
        "r" | "x" | "1" | "a" | "red" | "×" | "🔴" | "🟥" | "❌" | ":red_circle:" => &[RED],
        "y" | "2" | "-1" | "yellow" | "🟡" | "🟨" | ":yellow_circle:" => &[YELLOW],
        "0" | "○" | "◯" | "◌" => &[EMPTY, YELLOW],
        "⚪" | ":white_circle:" => &[EMPTY, YELLOW, RED],
        "⚫" | ":black_circle:" => &[EMPTY, RED, YELLOW],
        "*" => &[RED, EMPTY],
        "●" | "⬤" | "◉" | "■" | "@" => &[RED, YELLOW],
        "o" | "⭕" => &[YELLOW, EMPTY],
        "b" | "🔵" | "🟦" | ":blue_circle:" | ":large_blue_circle:" => &[YELLOW, EMPTY, RED],
        "#" | "w" | "g" | "blue" | "black" | "🟢" | "🟣" | "🟠" | "🟤" | "🟩" => {
            &[YELLOW, RED]
        }
        _ => &[],
    }
}

pub(super) fn is_known(symbol: &str) -> bool {
    !meanings(symbol).is_empty()
}

/// Whether `symbol` is most likely an empty cell.
pub(super) fn is_usually_empty(symbol: &str) -> bool {
    meanings(symbol).first() == Some(&EMPTY)
}

/// Every way to give each of the distinct `symbols` a meaning of its own, the likeliest first.
pub(super) fn readings(symbols: &[&str]) -> Vec<Vec<Content>> {
    if symbols.len() > [EMPTY, RED, YELLOW].len() {
        return Vec::new();
    }
    let choices = symbols.iter().map(|symbol| meanings(symbol).iter().copied().enumerate());
    (choices.multi_cartesian_product())
        .sorted_by_key(|reading| reading.iter().map(|(rank, _)| rank).sum::<usize>())
        .map(|reading| reading.into_iter().map(|(_, content)| content).collect_vec())
        .filter(|reading| reading.iter().all_unique())
        .collect()
}
