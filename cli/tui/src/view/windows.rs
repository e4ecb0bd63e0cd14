//! The windows that open over the game: help, options, variations, and the name of a file.

use connect4_session::{phrases, words};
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
    Canvas,
    keys::{self, Key},
    layout::centered,
    take_bottom, take_top, variations,
};
use crate::{
    App, Theme,
    app::Window,
    controls::Target,
    file_window::{FileAction, FileWindow},
    options::{Field, Options},
};

const HELP: [(&str, &str); 19] = [
    ("1 2 3", "drop a disc there"),
    ("Left Right", "aim (or use the mouse)"),
    ("Enter", "drop (or click)"),
    ("u r", "undo, redo your move"),
    (", .", "one move back, forward"),
    ("Home End", "first, last move"),
    ("t Tab", "list variations, next"),
    ("b", "leave a branch"),
    ("p", "pause the computer"),
    ("h", "hint: idea, then column"),
    ("a", "analysis on, off"),
    ("v", "review the game"),
    ("n", "new game"),
    ("g", "again, same start"),
    ("o", "opponent, level, size"),
    ("s l", "save, load"),
    ("PgUp PgDn", "scroll a tall board"),
    ("?", "this help"),
    ("q", "quit"),
];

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
    let cancel = || Key::new("Esc", "cancel", KeyCode::Esc);
    let mut open = |title, width, lines, keys: &[Key]| {
        canvas.targets.clear();
        let behind = if width <= board.width {
            Rect { x: board.x, width: board.width, ..screen }
        } else {
            screen
        };
        open(theme, canvas, centered(behind, width, lines + 4), title, keys)
    };
    let Some(window) = &mut app.window else { return };
    match window {
        Window::Help { scroll } => {
            let close = Key::new("Esc", "close", KeyCode::Esc);
            let keys = if usize::from(screen.height) < HELP.len() + 4 {
                vec![Key::new("Down", "more", KeyCode::Down), close]
            } else {
                vec![close]
            };
            let area = open("Keys", 39, HELP.len() as u16, &keys);
            *scroll = (*scroll).min(HELP.len() as u16 - area.height);
            let line = |(key, label): (&str, &'static str)| {
                Line::from(vec![Span::styled(format!("{key:11}"), theme.accent()), label.into()])
            };
            canvas.put(Paragraph::new(HELP.map(line).to_vec()).scroll((*scroll, 0)), area);
        }
        Window::Options(options) => {
            let keys = [Key::new("Enter", "play", KeyCode::Enter), cancel()];
            let area = open("Options", 37, Field::ALL.len() as u16 + 3, &keys);
            draw_options(theme, options, canvas, area);
        }
        Window::Variations { selected } => {
            let timeline = app.controller.session().timeline();
            let keys = [
                Key::new("Enter", "show", KeyCode::Enter),
                Key::letter('m', "make main"),
                Key::new("Esc", "close", KeyCode::Esc),
            ];
            let lines = timeline.lines().len() as u16 * variations::ENTRY_LINES;
            let area = open("Variations", 50, lines, &keys);
            variations::draw(timeline, *selected, theme, canvas, area);
        }
        Window::File(FileWindow { action: FileAction::Overwrite, name }) => {
            let keys = [Key::letter('y', "overwrite it"), Key::letter('n', "another name")];
            let area = open("Overwrite?", 41, 4, &keys);
            canvas.wrap(phrases::occupied(name) + ".", area);
        }
        Window::File(FileWindow { action, name }) => {
            let (title, label) = match action {
                FileAction::Load => ("Load a game", "load"),
                _ => ("Save the game", "save"),
            };
            let mut area =
                open(title, 41, 8, &[Key::new("Enter", label, KeyCode::Enter), cancel()]);
            take_top(&mut area, 1);
            draw_name(name, canvas, take_top(&mut area, 1));
            take_top(&mut area, 1);
            if let Some(message) = &app.message {
                canvas.wrap(Span::styled(&message.text, theme.warning()), area);
            }
        }
    }
}

/// Draws an empty window with its keys, and returns the room that is left in it.
fn open(theme: Theme, canvas: &mut Canvas, area: Rect, title: &str, keys: &[Key]) -> Rect {
    let block = Block::bordered()
        .border_set(if theme.unicode { border::ROUNDED } else { ASCII_BORDER })
        .border_style(theme.accent().not_bold())
        .title(format!(" {title} ").bold())
        .padding(Padding::horizontal(1));
    let mut inside = block.inner(area);
    canvas.put(Clear, area);
    canvas.put(block, area);
    keys::draw_in_lines(keys, theme, canvas, take_bottom(&mut inside, 1));
    take_bottom(&mut inside, 1);
    inside
}

fn draw_options(theme: Theme, options: &Options, canvas: &mut Canvas, mut area: Rect) {
    const LABEL_WIDTH: u16 = 14;
    take_top(&mut area, 1);
    for field in Field::ALL {
        let line = take_top(&mut area, 1);
        let is_selected = field == options.field;
        let label = format!("{} {}", if is_selected { ">" } else { " " }, field.label());
        let Some(value) = options.value(field) else {
            canvas.put(Span::styled(label, theme.muted()), line);
            continue;
        };
        let style = if is_selected { Style::new().bold() } else { Style::new() };
        canvas.put(Span::styled(label, style), line);

        let value = Line::from(vec![
            Span::styled(theme.symbol("◂ ", "< "), theme.accent()),
            Span::styled(
                format!("{value:^12}"),
                if is_selected { style.reversed() } else { style },
            ),
            Span::styled(theme.symbol(" ▸", " >"), theme.accent()),
        ]);
        let place = Rect { x: line.x + LABEL_WIDTH, ..line }.intersection(line);
        canvas.put(value, place);
        canvas.targets.push((place, Target::Change(field, 1)));
        canvas.targets.push((Rect { width: 3, ..place }, Target::Change(field, -1)));
    }
    take_top(&mut area, 1);
    canvas.put(Line::styled("Use the arrow keys, or click.", theme.muted()).centered(), area);
}

/// Draws the name and a cursor. If the name does not fit, its end is shown.
fn draw_name(name: &str, canvas: &mut Canvas, line: Rect) {
    const LABEL: &str = "File: ";
    let name = words::printable(name);
    let room = usize::from(line.width).saturating_sub(LABEL.len() + 1);
    let start = name.char_indices().rev().take_while(|&(at, _)| name[at..].width() <= room).last();
    let tail = start.map_or("", |(at, _)| &name[at..]);
    canvas.put(Line::from(vec![LABEL.into(), tail.bold(), " ".reversed()]), line);
}
