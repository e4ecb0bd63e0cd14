//! What every part of the screen draws on.

use connect4_messages::message;
use connect4_rules::Size;
use connect4_session::words;
use ratatui::{
    buffer::Buffer,
    layout::Rect,
    text::{Line, Text},
    widgets::{Paragraph, Widget, Wrap},
};

use super::layout::Layout;
use crate::action::Target;

/// The picture being drawn, and the places in it that can be clicked.
pub struct Canvas<'a> {
    pub buffer: &'a mut Buffer,
    pub targets: Vec<(Rect, Target)>,
}

impl Canvas<'_> {
    pub fn put(&mut self, widget: impl Widget, area: Rect) {
        widget.render(area, self.buffer);
    }

    pub fn wrap<'t>(&mut self, text: impl Into<Text<'t>>, area: Rect) {
        self.put(Paragraph::new(text).wrap(Wrap { trim: true }), area);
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

pub fn draw_too_small(canvas: &mut Canvas, size: Size) {
    let window = canvas.buffer.area;
    let (width, height) = Layout::smallest_window(size);
    let text =
        message!("too-small", width = usize::from(width), height = usize::from(height)).to_string();
    canvas.wrap(
        Text::from(text).centered(),
        Rect { y: window.height / 4, ..window }.intersection(window),
    );
}
