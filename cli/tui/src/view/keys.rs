//! The keys on screen. Each is also a button.

use connect4_messages::{Message, message};
use connect4_rules::{Move, Rules};
use ratatui::{
    crossterm::event::KeyCode,
    layout::Rect,
    text::{Line, Span},
};

use super::canvas::{Canvas, take_bottom};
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
        Span::styled(&self.name, theme.accent()) + Span::raw(format!(" {}", self.label))
    }

    fn draw(&self, canvas: &mut Canvas, area: Rect) {
        canvas.put(self.line(canvas.theme), area);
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
    let first_two = if is_over {
        [Key::letter('n', message!("key-play-again")), Key::letter('v', message!("key-review"))]
    } else if app.controller.offers_swap() {
        [drop, Key::letter('x', message!("key-swap"))]
    } else if !session.players.has_human() || is_paused {
        [Key::letter('p', message!(if is_paused { "key-play-on" } else { "key-pause" })), drop]
    } else if session.game().rules() == Rules::PopOut {
        let first = if session.game().allows(Move::Draw) {
            Key::letter('d', message!("key-draw"))
        } else {
            drop
        };
        [first, Key::new(theme.symbol("↑", "Up"), message!("key-pop"), KeyCode::Up)]
    } else {
        let label = message!(if theme.unicode { "key-aim-and-drop" } else { "key-aim" });
        [drop, Key::arrows(theme, "← → ↓", label)]
    };
    let undo = message!(if app.controller.shows_try() { "key-try-again" } else { "key-undo" });
    let offers_restart = is_over && session.began_from_position();
    let (is_branch, has_variations) =
        (session.timeline.is_branch(), session.timeline.has_variations());
    let others = [
        (true, Key::letter('u', undo)),
        (offers_restart, Key::letter('g', message!("key-same-start"))),
        (!offers_restart, Key::letter('r', message!("key-redo"))),
        (!is_over, Key::letter('h', message!("key-hint"))),
        (!is_over, Key::letter('n', message!("key-new-game"))),
        (true, Key::letter('a', message!("key-analysis"))),
        (true, Key::letter('o', message!("key-options"))),
        (true, Key::letter('s', message!("key-save"))),
        (true, Key::letter('l', message!("key-load"))),
        (true, Key::new(", .", message!("key-step"), KeyCode::Char(','))),
        (is_branch, Key::letter('b', message!("key-leave-branch"))),
        (!is_branch, Key::new("Home", message!("key-replay"), KeyCode::Home)),
        (has_variations, Key::letter('t', message!("key-variations"))),
        (has_variations, Key::new("Tab", message!("key-next-line"), KeyCode::Tab)),
        (true, Key::letter('?', message!("key-help"))),
        (true, Key::letter('q', message!("key-quit"))),
    ];
    let others = others.into_iter().filter_map(|(is_offered, key)| is_offered.then_some(key));
    first_two.into_iter().chain(others).collect()
}

/// Takes the lines that it needs off the bottom of `area`.
pub fn draw_in_two_columns(keys: &[Key], canvas: &mut Canvas, area: &mut Rect) {
    let area = take_bottom(area, keys.len().div_ceil(2) as u16);
    let width = area.width / 2;
    for (pair, line) in keys.chunks(2).zip(area.rows()) {
        for (key, x) in pair.iter().zip([line.x, line.x + width]) {
            key.draw(canvas, Rect { x, width, ..line });
        }
    }
}

/// Fills the lines of `area`. Where not all keys fit, the last two stay, because they lead to the rest.
pub fn draw_in_lines(keys: &[Key], canvas: &mut Canvas, area: Rect) {
    let theme = canvas.theme;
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
            key.draw(canvas, Rect { x, width: width(key), ..line }.intersection(line));
            x += width(key) + GAP;
        }
    }
}
