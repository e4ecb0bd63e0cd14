//! The windows that open over the game: help, options, variations, and the name of a file.

use connect4_messages::{Message, message};
use connect4_rules::Rules;
use connect4_session::{phrases, words};
use itertools::Itertools;
use ratatui::{
    crossterm::event::KeyCode,
    layout::Rect,
    style::{Style, Stylize},
    symbols::border,
    text::{Line, Span},
    widgets::{Block, Clear, Padding, Paragraph},
};
use unicode_width::UnicodeWidthStr;

use super::{
    canvas::{Canvas, take_bottom, take_top},
    keys::{self, Key},
    layout::centered,
    variations,
};
use crate::{
    App,
    action::Target,
    app::Window,
    file_window::{FileAction, FileWindow},
    options::{FIELDS, Options},
};

const HELP: [(&str, Message); 20] = [
    ("1 2 3", message!("help-digits")),
    ("Left Right", message!("help-aim")),
    ("Enter", message!("help-drop")),
    ("u r", message!("help-undo")),
    (", .", message!("help-step")),
    ("Home End", message!("help-ends")),
    ("t Tab", message!("help-variations")),
    ("b", message!("help-leave-branch")),
    ("p", message!("help-pause")),
    ("x", message!("help-swap")),
    ("h", message!("help-hint")),
    ("a", message!("help-analysis")),
    ("v", message!("help-review")),
    ("n", message!("key-new-game")),
    ("g", message!("help-restart")),
    ("o", message!("help-options")),
    ("s l", message!("help-files")),
    ("PgUp PgDn", message!("help-scroll")),
    ("?", message!("help-help")),
    ("q", message!("key-quit")),
];

const POPOUT_HELP: [(&str, Message); 2] =
    [("Up, p 1 2", message!("help-pop")), ("d", message!("help-draw"))];

const ASCII_BORDER: border::Set = border::Set {
    top_left: "+",
    top_right: "+",
    bottom_left: "+",
    bottom_right: "+",
    vertical_left: "|",
    vertical_right: "|",
    horizontal_top: "-",
    horizontal_bottom: "-",
};

/// A window opens over the board if that is wide enough, which leaves the panel readable.
pub fn draw(app: &mut App, canvas: &mut Canvas, screen: Rect, board: Rect) {
    let theme = app.theme;
    let cancel = || Key::new("Esc", message!("key-cancel"), KeyCode::Esc);
    let mut open = |title, width, lines, keys: &[Key]| {
        canvas.targets.clear();
        let over_board = Rect { x: board.x, width: board.width, ..screen };
        let behind = if width <= board.width { over_board } else { screen };
        open(canvas, centered(behind, width, lines + 4), title, keys)
    };
    let Some(window) = &mut app.window else { return };
    match window {
        Window::Help { scroll } => {
            let has_pops = app.controller.session().game().rules() == Rules::PopOut;
            let help = POPOUT_HELP.into_iter().filter(|_| has_pops).chain(HELP).collect_vec();
            let close = Key::new("Esc", message!("key-close"), KeyCode::Esc);
            let keys = if usize::from(screen.height) < help.len() + 4 {
                vec![Key::new("Down", message!("key-more"), KeyCode::Down), close]
            } else {
                vec![close]
            };
            let area = open(message!("window-help"), 39, help.len() as u16, &keys);
            *scroll = (*scroll).min(help.len() as u16 - area.height);
            let line = |(key, label): (&str, Message)| {
                Span::styled(format!("{key:11}"), theme.accent()) + Span::raw(label.to_string())
            };
            canvas.put(
                Paragraph::new(help.into_iter().map(line).collect_vec()).scroll((*scroll, 0)),
                area,
            );
        }
        Window::Options(options) => {
            let keys = [Key::new("Enter", message!("key-play"), KeyCode::Enter), cancel()];
            let area = open(message!("window-options"), 37, FIELDS.len() as u16 + 3, &keys);
            draw_options(options, canvas, area);
        }
        Window::Variations { selected } => {
            let timeline = &app.controller.session().timeline;
            let keys = [
                Key::new("Enter", message!("key-show"), KeyCode::Enter),
                Key::letter('m', message!("key-make-main")),
                Key::new("Esc", message!("key-close"), KeyCode::Esc),
            ];
            let lines = timeline.lines().len() as u16 * variations::ENTRY_LINES;
            let area = open(message!("window-variations"), 50, lines, &keys);
            variations::draw(timeline, *selected, canvas, area);
        }
        Window::File(FileWindow { action: FileAction::Overwrite, name }) => {
            let keys = [
                Key::letter('y', message!("key-overwrite")),
                Key::letter('n', message!("key-another-name")),
            ];
            let area = open(message!("window-overwrite"), 41, 4, &keys);
            canvas.wrap(words::full_stop(phrases::occupied(name)).to_string(), area);
        }
        Window::File(FileWindow { action, name }) => {
            let (title, label) = match action {
                FileAction::Load => (message!("window-load"), message!("key-load")),
                _ => (message!("window-save"), message!("key-save")),
            };
            let mut area =
                open(title, 41, 8, &[Key::new("Enter", label, KeyCode::Enter), cancel()]);
            take_top(&mut area, 1);
            draw_name(name, canvas, take_top(&mut area, 1));
            take_top(&mut area, 1);
            if let Some(notice) = &app.notice {
                canvas.wrap(Span::styled(&notice.text, theme.warning()), area);
            }
        }
    }
}

/// Draws an empty window with its keys, and returns the room that is left in it.
fn open(canvas: &mut Canvas, area: Rect, title: Message, keys: &[Key]) -> Rect {
    let theme = canvas.theme;
    let block = Block::bordered()
        .border_set(if theme.unicode { border::ROUNDED } else { ASCII_BORDER })
        .border_style(theme.accent().not_bold())
        .title(format!(" {title} ").bold())
        .padding(Padding::horizontal(1));
    let mut inside = block.inner(area);
    canvas.put(Clear, area);
    canvas.put(block, area);
    keys::draw_in_lines(keys, canvas, take_bottom(&mut inside, 1));
    take_bottom(&mut inside, 1);
    inside
}

fn draw_options(options: &Options, canvas: &mut Canvas, mut area: Rect) {
    const LABEL_WIDTH: u16 = 14;
    let theme = canvas.theme;
    take_top(&mut area, 1);
    for (field, label) in FIELDS {
        let line = take_top(&mut area, 1);
        let is_selected = field == options.field;
        let label = format!("{} {label}", if is_selected { ">" } else { " " });
        let Some(value) = options.value(field) else {
            canvas.put(Span::styled(label, theme.muted()), line);
            continue;
        };
        let style = if is_selected { Style::new().bold() } else { Style::new() };
        canvas.put(Span::styled(label, style), line);

        let arrow = |unicode, ascii| Span::styled(theme.symbol(unicode, ascii), theme.accent());
        let style = if is_selected { style.reversed() } else { style };
        let value =
            arrow("◂ ", "< ") + Span::styled(format!("{value:^12}"), style) + arrow(" ▸", " >");
        let place = Rect { x: line.x + LABEL_WIDTH, ..line }.intersection(line);
        canvas.put(value, place);
        canvas.targets.push((place, Target::Change(field, 1)));
        canvas.targets.push((Rect { width: 3, ..place }, Target::Change(field, -1)));
    }
    take_top(&mut area, 1);
    canvas.put(Line::styled(message!("option-advice").to_string(), theme.muted()).centered(), area);
}

/// Draws the name and a cursor. If the name does not fit, its end is shown.
fn draw_name(name: &str, canvas: &mut Canvas, line: Rect) {
    let label = format!("{} ", message!("window-file"));
    let name = words::printable(name);
    let room = usize::from(line.width).saturating_sub(label.width() + 1);
    let start = name.char_indices().rev().take_while(|&(at, _)| name[at..].width() <= room).last();
    let tail = start.map_or("", |(at, _)| &name[at..]);
    canvas.put(Line::from(vec![label.into(), tail.bold(), " ".reversed()]), line);
}
