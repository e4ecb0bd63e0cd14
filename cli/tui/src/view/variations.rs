//! The list in the window of variations.

use connect4_session::{Timeline, reports, words};
use ratatui::{
    layout::Rect,
    style::Style,
    text::{Line, Span},
};

use super::canvas::{Canvas, take_top};
use crate::action::Target;

/// Each entry has a line for where it begins, and one for its moves.
pub const ENTRY_LINES: u16 = 2;
const INDENT: &str = "    ";

/// Draws as many entries as fit, with the `selected` one among them.
pub fn draw(timeline: &Timeline, selected: usize, canvas: &mut Canvas, mut area: Rect) {
    let visible = usize::from(area.height / ENTRY_LINES).max(1);
    let last_start = timeline.lines().len().saturating_sub(visible);
    let first = selected.saturating_sub(visible / 2).min(last_start);
    for (index, line) in timeline.lines().iter().enumerate().skip(first).take(visible) {
        let mut entry = take_top(&mut area, ENTRY_LINES);
        canvas.targets.push((entry, Target::Variation(index)));

        let (pointer, style) = match index == selected {
            true => ("> ", Style::new().bold().reversed()),
            false => ("  ", Style::new()),
        };
        let origin = Span::styled(reports::line_origin(timeline, index).to_string(), style);
        canvas.put(Line::from(vec![pointer.into(), origin]), take_top(&mut entry, 1));

        let ending = line.outcome().map(|outcome| format!("  {}", words::ending(outcome)));
        let ending = ending.unwrap_or_default();
        let room = usize::from(entry.width).saturating_sub(INDENT.len() + ending.len());
        let moves = shorten(reports::line_moves(timeline, index).to_string(), room);
        let ending = Span::styled(ending, canvas.theme.muted());
        canvas.put(Line::from(vec![INDENT.into(), moves.into(), ending]), entry);
    }
}

/// Cuts `moves` at a space, so that with the dots after it it takes at most `room` characters.
fn shorten(moves: String, room: usize) -> String {
    const DOTS: &str = " ...";
    if moves.len() <= room {
        return moves;
    }
    let end = moves[..=room.saturating_sub(DOTS.len())].rfind(' ').unwrap_or(0);
    format!("{}{DOTS}", &moves[..end])
}
