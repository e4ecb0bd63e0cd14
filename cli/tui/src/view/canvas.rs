//! What every part of the screen draws on.

use std::fmt::Display;

use connect4_messages::message;
use connect4_rules::Size;
use connect4_session::words;
use ratatui::{
    buffer::Buffer,
    layout::Rect,
    style::Stylize,
    text::{Line, Span, Text},
    widgets::{Paragraph, Widget, Wrap},
};
use unicode_width::UnicodeWidthStr;

use super::layout::Layout;
use crate::{Theme, action::Target, board_state::BoardState};

/// The picture being drawn, and the places in it that can be clicked.
pub struct Canvas<'a> {
    pub buffer: &'a mut Buffer,
    pub theme: Theme,
    pub targets: Vec<(Rect, Target)>,
}

impl Canvas<'_> {
    pub fn put(&mut self, widget: impl Widget, area: Rect) {
        widget.render(area, self.buffer);
    }

    pub fn wrap<'t>(&mut self, text: impl Into<Text<'t>>, area: Rect) {
        self.put(Paragraph::new(text).wrap(Wrap { trim: true }), area);
    }

    /// A `title`, a rule, and a `note` at the end of the line.
    pub fn heading(&mut self, line: Rect, title: String, note: impl Display) {
        let note = note.to_string();
        let note = if note.is_empty() { note } else { format!(" {note}") };
        let rule = usize::from(line.width).saturating_sub(title.width() + 1 + note.width());
        let rest = format!(" {}{note}", self.theme.symbol("─", "-").repeat(rule));
        self.put(title.bold() + Span::styled(rest, self.theme.muted()), line);
    }

    /// Finds room for a board of `size` and makes its columns clickable, or says that there is none.
    pub fn lay_out(&mut self, size: Size, state: &mut BoardState) -> Option<Layout> {
        let window = self.buffer.area;
        let layout = Layout::fit(window, size);
        state.is_hidden = layout.is_none();
        if let Some(Layout { board, .. }) = layout {
            state.scroll(size, board.rows.into());
            let target = |column| (board.click_area(column), Target::Column(column));
            self.targets.extend(size.columns().map(target));
        } else {
            let (width, height) = Layout::smallest_window(size);
            let text = message!("too-small", width = i32::from(width), height = i32::from(height));
            let area = Rect { y: window.height / 4, ..window }.intersection(window);
            self.wrap(Text::from(text.to_string()).centered(), area);
        }
        layout
    }
}

/// The number of lines that `text` takes when it is wrapped.
pub fn wrapped_height(text: &Text, width: u16) -> u16 {
    let height = |line: &Line| words::wrap(line, width.into(), "", "").len();
    text.iter().map(height).sum::<usize>().try_into().unwrap_or(u16::MAX)
}

/// Takes up to `lines` off the top of `area`.
pub fn take_top(area: &mut Rect, lines: u16) -> Rect {
    let top = Rect { height: lines.min(area.height), ..*area };
    (area.y, area.height) = (top.bottom(), area.height - top.height);
    top
}

/// Takes up to `lines` off the bottom of `area`.
pub fn take_bottom(area: &mut Rect, lines: u16) -> Rect {
    let height = lines.min(area.height);
    area.height -= height;
    Rect { y: area.bottom(), height, ..*area }
}
