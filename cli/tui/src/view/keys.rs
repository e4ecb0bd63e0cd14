//! The keys on screen. Each is also a button.

use connect4_messages::{Message, message};
use ratatui::{
    crossterm::event::KeyCode,
    layout::Rect,
    text::{Line, Span},
};

use super::canvas::Canvas;
use crate::{action::Target, app::App, theme::Theme};

const GAP: u16 = 2;

pub struct Key {
    name: String,
    label: Message,
    /// What a click presses.
    code: KeyCode,
}

impl Key {
    pub fn new(name: &str, label: Message, code: KeyCode) -> Key {
        Key { name: name.to_owned(), label, code }
    }

    pub fn letter(letter: char, label: Message) -> Key {
        Key { name: letter.to_string(), label, code: KeyCode::Char(letter) }
    }

    /// The arrow keys, by these `symbols` where the terminal has them.
    pub fn arrows(theme: Theme, symbols: &str, label: Message) -> Key {
        let name =
            if theme.unicode { symbols.to_owned() } else { message!("key-arrows").to_string() };
        Key { name, label, code: KeyCode::Right }
    }

    fn line(&self, theme: Theme) -> Line<'_> {
        Line::from(vec![
            Span::styled(&self.name, theme.accent()),
            " ".into(),
            self.label.to_string().into(),
        ])
    }

    fn draw(&self, theme: Theme, canvas: &mut Canvas, area: Rect) {
        canvas.put(self.line(theme), area);
        canvas.targets.push((area, Target::Key(self.code)));
    }
}

/// The keys of the game. The first two are those that matter most just now.
pub fn of_game(app: &App) -> Vec<Key> {
    let (session, theme) = (app.session(), app.theme);
    let digits = format!("1-{}", session.game().size().width());
    let is_paused = app.controller.is_paused();
    let is_over = session.outcome().is_some();
    let drop = Key::new(&digits, message!("key-drop"), KeyCode::Enter);
    let mut keys = Vec::new();
    if is_over {
        keys.extend([
            Key::letter('n', message!("key-play-again")),
            Key::letter('v', message!("key-review")),
        ]);
    } else if !session.players().has_human() || is_paused {
        keys.extend([
            Key::letter('p', message!(if is_paused { "key-play-on" } else { "key-pause" })),
            drop,
        ]);
    } else {
        let label = message!(if theme.unicode { "key-aim-and-drop" } else { "key-aim" });
        keys.extend([drop, Key::arrows(theme, "← → ↓", label)]);
    }
    let undo = message!(if app.controller.shows_try() { "key-try-again" } else { "key-undo" });
    let offers_restart = is_over && session.began_from_position();
    let mut letters = vec![
        ('u', undo),
        if offers_restart {
            ('g', message!("key-same-start"))
        } else {
            ('r', message!("key-redo"))
        },
    ];
    if !is_over {
        letters.extend([('h', message!("key-hint")), ('n', message!("key-new-game"))]);
    }
    letters.extend([
        ('a', message!("key-analysis")),
        ('o', message!("key-options")),
        ('s', message!("key-save")),
        ('l', message!("key-load")),
    ]);
    keys.extend(letters.into_iter().map(|(letter, label)| Key::letter(letter, label)));
    let way_back = if session.timeline().is_branch() {
        Key::letter('b', message!("key-leave-branch"))
    } else {
        Key::new("Home", message!("key-replay"), KeyCode::Home)
    };
    keys.extend([Key::new(", .", message!("key-step"), KeyCode::Char(',')), way_back]);
    if session.timeline().has_variations() {
        keys.extend([
            Key::letter('t', message!("key-variations")),
            Key::new("Tab", message!("key-next-line"), KeyCode::Tab),
        ]);
    }
    keys.extend([Key::letter('?', message!("key-help")), Key::letter('q', message!("key-quit"))]);
    keys
}

pub fn lines_in_two_columns(keys: &[Key]) -> u16 {
    keys.len().div_ceil(2) as u16
}

pub fn draw_in_two_columns(keys: &[Key], theme: Theme, canvas: &mut Canvas, area: Rect) {
    let width = area.width / 2;
    for (pair, line) in keys.chunks(2).zip(area.rows()) {
        for (key, x) in pair.iter().zip([line.x, line.x + width]) {
            key.draw(theme, canvas, Rect { x, width, ..line });
        }
    }
}

/// Fills the lines of `area`. Where not all keys fit, the last two stay, because they lead to the rest.
pub fn draw_in_lines(keys: &[Key], theme: Theme, canvas: &mut Canvas, area: Rect) {
    let width = |key: &Key| key.line(theme).width() as u16;
    let span = |keys: &[&Key]| keys.iter().map(|key| width(key) + GAP).sum::<u16>();
    let mut keys: Vec<&Key> = keys.iter().collect();
    let lines = loop {
        let mut lines: Vec<Vec<&Key>> = Vec::new();
        for &key in &keys {
            match lines.last_mut().filter(|line| span(line) + width(key) <= area.width) {
                Some(line) => line.push(key),
                None => lines.push(vec![key]),
            }
        }
        if lines.len() <= area.height.into() || keys.len() <= 2 {
            break lines;
        }
        keys.remove(keys.len() - 3);
    };
    for (keys, line) in lines.iter().zip(area.rows()) {
        let mut x = line.x + (line.width + GAP).saturating_sub(span(keys)) / 2;
        for key in keys {
            key.draw(theme, canvas, Rect { x, width: width(key), ..line }.intersection(line));
            x += width(key) + GAP;
        }
    }
}
