//! What the keys and the mouse do.

use connect4_messages::message;
use connect4_rules::{Column, Move};
use connect4_session::{Controller, Refusal, phrases, words};
use ratatui::{
    crossterm::event::{
        Event, KeyCode, KeyEvent, KeyEventKind, KeyModifiers, MouseButton, MouseEvent,
        MouseEventKind,
    },
    layout::Position,
};

use crate::{
    action::{Target, TerminalAction},
    app::{App, Window},
    file_window::FileAction,
    options::Options,
};

/// How far Page Up and Page Down move.
const PAGE_ROWS: usize = 4;

impl App {
    pub(crate) fn handle(&mut self, event: Event) -> Option<TerminalAction> {
        match (event, &mut self.window) {
            (Event::Key(key), _) if key.kind != KeyEventKind::Release => return self.on_key(key),
            (Event::Mouse(mouse), _) => return self.on_mouse(mouse),
            (Event::Paste(text), Some(Window::File(window))) => {
                text.chars().for_each(|c| window.type_char(c));
            }
            _ => {}
        }
        None
    }

    fn on_key(&mut self, key: KeyEvent) -> Option<TerminalAction> {
        // Windows reports the AltGr of an ordinary character as Control with Alt.
        if key.modifiers & (KeyModifiers::CONTROL | KeyModifiers::ALT) != KeyModifiers::CONTROL {
            return self.press(key.code);
        }
        match (key.code, &mut self.window) {
            (KeyCode::Char('c' | 'd'), _) => return Some(TerminalAction::Quit),
            (KeyCode::Char('z'), _) => return Some(TerminalAction::Suspend),
            (KeyCode::Char('l'), _) => return Some(TerminalAction::Repaint),
            (KeyCode::Char('u'), Some(Window::File(window))) => window.clear(),
            // Some terminals send these for Backspace and Enter.
            (KeyCode::Char('h'), _) => return self.press(KeyCode::Backspace),
            (KeyCode::Char('j'), _) => return self.press(KeyCode::Enter),
            _ => {}
        }
        None
    }

    fn on_mouse(&mut self, mouse: MouseEvent) -> Option<TerminalAction> {
        let place = Position::new(mouse.column, mouse.row);
        let hit = self.targets.iter().rev().find(|(area, _)| area.contains(place));
        match (mouse.kind, hit.map(|&(_, target)| target)) {
            (MouseEventKind::ScrollUp, _) => return self.press(KeyCode::PageUp),
            (MouseEventKind::ScrollDown, _) => return self.press(KeyCode::PageDown),
            (MouseEventKind::Down(MouseButton::Left), Some(target)) => return self.click(target),
            (MouseEventKind::Moved, Some(Target::Column(column))) if self.has_board_focus() => {
                self.cursor = column;
            }
            _ => {}
        }
        None
    }

    fn click(&mut self, target: Target) -> Option<TerminalAction> {
        self.notice = None;
        match target {
            Target::Key(key) => return self.press(key),
            Target::Column(column) if self.has_board_focus() => self.drop_in(column),
            Target::Column(_) => {}
            Target::Ply(ply) => self.go_to(ply),
            Target::Variation(index) => self.go_to_line(index),
            Target::Change(field, step) => {
                if let Some(Window::Options(options)) = &mut self.window {
                    options.field = field;
                    options.change(step);
                }
            }
        }
        None
    }

    /// Whether neither a window nor the review has the keyboard and the mouse.
    fn has_board_focus(&self) -> bool {
        self.window.is_none() && !self.controller.is_reviewing()
    }

    fn press(&mut self, typed: KeyCode) -> Option<TerminalAction> {
        self.notice = None;
        let key = match typed {
            KeyCode::Char(c) => KeyCode::Char(c.to_ascii_lowercase()),
            key => key,
        };
        match (&mut self.window, key) {
            (_, KeyCode::Esc) => {
                (self.window, self.first_digit) = (None, None);
                self.controller.close_review();
            }
            (Some(Window::File(_)), _) => self.press_in_file_window(typed),
            (_, KeyCode::Char('q')) => return Some(TerminalAction::Quit),
            (None, _) if self.controller.is_reviewing() => self.press_in_review(key),
            // Nobody should move without seeing the board, but the options can make it fit.
            (None, _) if !self.is_visible && key != KeyCode::Char('o') => {}
            (None, _) => self.press_in_game(key),
            (Some(Window::Help { scroll }), KeyCode::Down | KeyCode::PageDown) => *scroll += 1,
            (Some(Window::Help { scroll }), KeyCode::Up | KeyCode::PageUp) => {
                *scroll = scroll.saturating_sub(1);
            }
            (Some(Window::Help { .. }), _) => self.window = None,
            (Some(Window::Options(_)), KeyCode::Enter) => self.apply_options(),
            (Some(Window::Options(options)), _) => options.press(key),
            (&mut Some(Window::Variations { selected }), _) => {
                self.press_in_variations(selected, key);
            }
        }
        None
    }

    pub(crate) fn press_in_game(&mut self, key: KeyCode) {
        let (size, timeline) = (self.session().game().size(), self.session().timeline());
        let (ply, line, lines) = (timeline.ply(), timeline.line_index(), timeline.lines().len());
        let (cursor, width) = (self.cursor.index(), size.width());
        let first_digit = self.first_digit.take();
        match key {
            KeyCode::Char(digit @ '0'..='9') => {
                self.type_digit(first_digit, digit as usize - '0' as usize);
            }
            KeyCode::Left => self.aim_at(Column::new((cursor + width - 1) % width)),
            KeyCode::Right => self.aim_at(Column::new((cursor + 1) % width)),
            KeyCode::Enter | KeyCode::Down | KeyCode::Char(' ') => self.drop_in(self.cursor),
            KeyCode::Backspace if first_digit.is_some() => {}
            KeyCode::Char('u') | KeyCode::Backspace => self.navigate(Controller::undo),
            KeyCode::Char('r') => self.navigate(Controller::redo),
            KeyCode::Char('b') => self.navigate(Controller::leave_branch),
            KeyCode::Char(',' | '<') => self.go_to(ply.saturating_sub(1)),
            KeyCode::Char('.' | '>') => self.go_to(ply + 1),
            KeyCode::Home => self.go_to(0),
            KeyCode::End => self.go_to(usize::MAX),
            KeyCode::Char('t') | KeyCode::Tab | KeyCode::BackTab if lines == 1 => {
                self.say(message!("no-variations"));
            }
            KeyCode::Char('t') => self.window = Some(Window::Variations { selected: line }),
            KeyCode::Tab => self.go_to_line((line + 1) % lines),
            KeyCode::BackTab => self.go_to_line((line + lines - 1) % lines),
            KeyCode::PageUp => self.lowest_row += PAGE_ROWS,
            KeyCode::PageDown => self.lowest_row = self.lowest_row.saturating_sub(PAGE_ROWS),
            // On a human's turn there is nothing to pause, and nothing need be said.
            KeyCode::Char('p') => _ = self.controller.set_paused(!self.controller.is_paused()),
            KeyCode::Char('h') => {
                self.controller.request_hint();
                self.aim_at_hint();
            }
            KeyCode::Char('a') => {
                self.controller.set_analysis_on(!self.controller.is_analysis_on())
            }
            KeyCode::Char('v') => match self.controller.open_review() {
                Ok(()) => self.shows_lessons = true,
                Err(refusal) => self.say(refusal),
            },
            KeyCode::Char('g') => {
                self.controller.restart();
                self.game_changed();
            }
            KeyCode::Char('n') => {
                self.controller.rematch();
                self.game_changed();
            }
            KeyCode::Char('o') => {
                let options = Options::new(self.session().players(), size, self.animates);
                self.window = Some(Window::Options(options));
            }
            KeyCode::Char('s') => self.open_file_window(FileAction::Save),
            KeyCode::Char('l') => self.open_file_window(FileAction::Load),
            KeyCode::Char('?') | KeyCode::F(1) => self.window = Some(Window::Help { scroll: 0 }),
            _ => {}
        }
    }

    fn press_in_variations(&mut self, selected: usize, key: KeyCode) {
        let last = self.session().timeline().lines().len() - 1;
        let selected = match key {
            KeyCode::Up | KeyCode::BackTab => selected.saturating_sub(1),
            KeyCode::Down | KeyCode::Tab => selected + 1,
            KeyCode::PageUp => selected.saturating_sub(PAGE_ROWS),
            KeyCode::PageDown => selected + PAGE_ROWS,
            KeyCode::Home => 0,
            KeyCode::End => last,
            KeyCode::Enter => return self.go_to_line(selected),
            KeyCode::Char('m') => return self.promote(selected),
            KeyCode::Char('t') => return self.window = None,
            _ => selected,
        };
        self.window = Some(Window::Variations { selected: selected.min(last) });
    }

    /// Drops a disc as soon as the digits can mean only one column.
    fn type_digit(&mut self, first: Option<usize>, digit: usize) {
        let (number, width) =
            (first.unwrap_or(0) * 10 + digit, self.session().game().size().width());
        if !(1..=width).contains(&number) {
            return self.warn(message!("no-such-column", column = number, width));
        }
        let column = Column::new(number - 1);
        if number * 10 <= width {
            self.first_digit = Some(number);
            self.aim_at(column);
            self.say(message!("press-enter-or-digit", number));
        } else {
            self.drop_in(column);
        }
    }

    fn drop_in(&mut self, column: Column) {
        self.cursor = column;
        if self.controller.accepts_move() {
            match self.controller.play(Move::Drop(column)) {
                Ok(played) => self.show_move(played),
                Err(refusal) => self.warn(refusal),
            }
        }
    }

    pub(crate) fn go_to(&mut self, ply: usize) {
        self.controller.go_to(ply);
        self.position_changed();
    }

    fn go_to_line(&mut self, index: usize) {
        self.window = None;
        self.navigate(|controller| controller.go_to_line(index));
    }

    pub(crate) fn navigate(
        &mut self,
        request: impl FnOnce(&mut Controller) -> Result<(), Refusal>,
    ) {
        match request(&mut self.controller) {
            Ok(()) => self.position_changed(),
            Err(refusal) => self.say(refusal),
        }
    }

    fn promote(&mut self, index: usize) {
        self.go_to_line(index);
        match self.controller.promote() {
            Ok(number) => {
                self.say(phrases::promoted(number));
                self.autosave();
            }
            Err(refusal) => self.say(refusal),
        }
    }

    fn apply_options(&mut self) {
        let Some(Window::Options(options)) = self.window.take() else { return };
        self.set_animation(options.animates);
        if let Err(error) = self.host.check_size(options.size) {
            return self.warn(words::sentence(error));
        }
        let round = self.session().round();
        self.controller.set_up(options.players(), options.size);
        if self.session().round() != round {
            self.game_changed();
        }
    }
}
