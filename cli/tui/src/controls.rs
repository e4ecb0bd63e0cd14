//! What the keys and the mouse do.

use std::path::Path;

use connect4_rules::Column;
use ratatui::{
    crossterm::event::{
        Event, KeyCode, KeyEvent, KeyEventKind, KeyModifiers, MouseButton, MouseEvent,
        MouseEventKind,
    },
    layout::Position,
};

use super::{
    app::{App, FileAction, Mode},
    options::{Field, Options},
};
use crate::commands::play::{
    phrases,
    save::{self, Occupied, Overwrite},
};

const MAX_NAME_BYTES: usize = 4096;
const PAGE_ROWS: usize = 4;

/// What only the owner of the terminal can do.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Request {
    Quit,
    Suspend,
    Repaint,
}

/// Something on the screen that answers to the mouse.
#[derive(Clone, Copy, Debug)]
pub enum Target {
    Column(Column),
    Key(KeyCode),
    /// A move in the list: the number of moves up to and including it.
    Ply(usize),
    /// An arrow in the options window.
    Change(Field, isize),
}

impl App {
    pub(super) fn handle(&mut self, event: Event) -> Option<Request> {
        match event {
            Event::Key(key) if key.kind != KeyEventKind::Release => return self.on_key(key),
            Event::Mouse(mouse) => return self.on_mouse(mouse),
            Event::Paste(text) => text.chars().for_each(|c| self.type_in_name(c)),
            _ => {}
        }
        None
    }

    fn on_key(&mut self, key: KeyEvent) -> Option<Request> {
        // Control with Alt is how Windows reports the AltGr of an ordinary character.
        if key.modifiers & (KeyModifiers::CONTROL | KeyModifiers::ALT) != KeyModifiers::CONTROL {
            return self.press(key.code);
        }
        match (key.code, &mut self.mode) {
            (KeyCode::Char('c' | 'd'), _) => return Some(Request::Quit),
            (KeyCode::Char('z'), _) => return Some(Request::Suspend),
            (KeyCode::Char('l'), _) => return Some(Request::Repaint),
            (KeyCode::Char('u'), Mode::File { action, name })
                if *action != FileAction::Overwrite =>
            {
                name.clear();
            }
            // Some terminals send these for Backspace and Enter.
            (KeyCode::Char('h'), _) => return self.press(KeyCode::Backspace),
            (KeyCode::Char('j'), _) => return self.press(KeyCode::Enter),
            _ => {}
        }
        None
    }

    fn on_mouse(&mut self, mouse: MouseEvent) -> Option<Request> {
        let place = Position::new(mouse.column, mouse.row);
        let target = self.targets.iter().rev().find(|(area, _)| area.contains(place));
        let click = MouseEventKind::Down(MouseButton::Left);
        match (mouse.kind, target.map(|&(_, target)| target), &mut self.mode) {
            (MouseEventKind::ScrollUp, ..) => return self.press(KeyCode::PageUp),
            (MouseEventKind::ScrollDown, ..) => return self.press(KeyCode::PageDown),
            (MouseEventKind::Moved, Some(Target::Column(column)), Mode::Game) => {
                self.cursor = column
            }
            (kind, ..) if kind != click => {}
            (_, Some(Target::Key(key)), _) => return self.press(key),
            (_, Some(Target::Column(column)), Mode::Game) => {
                self.message = None;
                self.drop_in(column);
            }
            (_, Some(Target::Ply(ply)), _) => {
                self.message = None;
                self.go_to(ply);
            }
            (_, Some(Target::Change(field, step)), Mode::Options(options)) => {
                options.field = field;
                options.change(step);
            }
            _ => {}
        }
        None
    }

    fn press(&mut self, typed: KeyCode) -> Option<Request> {
        self.message = None;
        let key = match typed {
            KeyCode::Char(c) => KeyCode::Char(c.to_ascii_lowercase()),
            key => key,
        };
        match (&mut self.mode, key) {
            (_, KeyCode::Esc) => (self.mode, self.first_digit) = (Mode::Game, None),
            (Mode::File { .. }, _) => self.in_file_window(typed),
            (_, KeyCode::Char('q')) => return Some(Request::Quit),
            // Nobody should move blind, but the options can make the board fit.
            (Mode::Game, _) if !self.is_visible && key != KeyCode::Char('o') => {}
            (Mode::Game, _) => self.in_game(key),
            (Mode::Review, _) => self.in_review(key),
            (Mode::Help { scroll }, KeyCode::Down | KeyCode::PageDown) => *scroll += 1,
            (Mode::Help { scroll }, KeyCode::Up | KeyCode::PageUp) => {
                *scroll = scroll.saturating_sub(1);
            }
            (Mode::Help { .. }, _) => self.mode = Mode::Game,
            (Mode::Options(options), KeyCode::Up | KeyCode::BackTab) => options.select(-1),
            (Mode::Options(options), KeyCode::Down | KeyCode::Tab) => options.select(1),
            (Mode::Options(options), KeyCode::Left) => options.change(-1),
            (Mode::Options(options), KeyCode::Right | KeyCode::Char(' ')) => options.change(1),
            (Mode::Options(_), KeyCode::Enter) => self.apply_options(),
            (Mode::Options(_), _) => {}
        }
        None
    }

    fn in_game(&mut self, key: KeyCode) {
        let (size, ply) = (self.session.game().size(), self.session.timeline().ply());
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
            KeyCode::Char('u') | KeyCode::Backspace => {
                let done = self.session.undo();
                self.stepped(done, phrases::NOTHING_TO_UNDO);
            }
            KeyCode::Char('r') => {
                let done = self.session.redo();
                self.stepped(done, phrases::NOTHING_TO_REDO);
            }
            KeyCode::Char('b') => {
                let done = self.session.leave_branch();
                self.stepped(done, phrases::NO_BRANCH);
            }
            KeyCode::Char(',' | '<') => self.go_to(ply.saturating_sub(1)),
            KeyCode::Char('.' | '>') => self.go_to(ply + 1),
            KeyCode::Home => self.go_to(0),
            KeyCode::End => self.go_to(usize::MAX),
            KeyCode::PageUp => self.lowest_row += PAGE_ROWS,
            KeyCode::PageDown => self.lowest_row = self.lowest_row.saturating_sub(PAGE_ROWS),
            KeyCode::Char('p') if self.session.is_computers_turn() => self.paused = !self.paused,
            KeyCode::Char('h') => self.wants_hint = self.takes_move(),
            KeyCode::Char('a') => self.analysis_on = !self.analysis_on,
            KeyCode::Char('v') if self.session.timeline().whole().moves().is_empty() => {
                self.say(phrases::NOTHING_TO_REVIEW);
            }
            KeyCode::Char('v') => self.open_review(),
            KeyCode::Char('n') => {
                self.session.rematch();
                self.game_changed();
            }
            KeyCode::Char('o') => {
                self.mode =
                    Mode::Options(Options::new(self.session.players(), size, self.animates));
            }
            KeyCode::Char('s') => {
                self.mode = Mode::File {
                    action: FileAction::Save,
                    name: self.session.saver().name_to_save().display().to_string(),
                };
            }
            KeyCode::Char('l') => {
                self.mode = Mode::File {
                    action: FileAction::Load,
                    name: self.session.saver().name_to_load().display().to_string(),
                };
            }
            KeyCode::Char('?') | KeyCode::F(1) => self.mode = Mode::Help { scroll: 0 },
            _ => {}
        }
    }

    fn in_review(&mut self, key: KeyCode) {
        let ply = self.session.timeline().ply();
        let moves = self.review().map(|review| review.moves()).unwrap_or_default();
        let mut mistakes = (1..).zip(moves).filter(|(_, it)| it.is_mistake()).map(|(ply, _)| ply);
        let place = match key {
            KeyCode::Left => Some(ply.saturating_sub(1)),
            KeyCode::Right => Some(ply + 1),
            KeyCode::Up => mistakes.filter(|&mistake| mistake < ply).last(),
            KeyCode::Down => mistakes.find(|&mistake| mistake > ply),
            // Back to before the move in question, to try another.
            KeyCode::Enter => {
                self.mode = Mode::Game;
                Some(ply.saturating_sub(1))
            }
            KeyCode::Char('v') => return self.mode = Mode::Game,
            KeyCode::Char('n') => {
                self.mode = Mode::Game;
                return self.in_game(key);
            }
            KeyCode::Char(',' | '<' | '.' | '>' | 'a')
            | KeyCode::Home
            | KeyCode::End
            | KeyCode::PageUp
            | KeyCode::PageDown => return self.in_game(key),
            _ => None,
        };
        if let Some(ply) = place {
            self.go_to(ply);
        }
    }

    /// Drops a disc as soon as the digits can mean only one column.
    fn type_digit(&mut self, first: Option<usize>, digit: usize) {
        let (number, width) = (first.unwrap_or(0) * 10 + digit, self.session.game().size().width());
        if !(1..=width).contains(&number) {
            return self.warn(phrases::no_such_column(number, width));
        }
        let column = Column::new(number - 1);
        if number * 10 <= width {
            self.first_digit = Some(number);
            self.aim_at(column);
            self.say(format!("Press Enter for column {number}, or another digit."));
        } else {
            self.drop_in(column);
        }
    }

    fn drop_in(&mut self, column: Column) {
        self.cursor = column;
        if self.takes_move() {
            self.play(column);
        }
    }

    fn go_to(&mut self, ply: usize) {
        self.session.go_to(ply);
        self.position_changed();
    }

    fn stepped(&mut self, done: bool, otherwise: &str) {
        if done { self.position_changed() } else { self.say(otherwise) }
    }

    /// Another size needs a new game. Other players take over the one on the board, if it is open.
    fn apply_options(&mut self) {
        let Mode::Options(options) = std::mem::replace(&mut self.mode, Mode::Game) else { return };
        self.animates = options.animates;
        let players = options.players();
        let is_over = self.session.outcome().is_some();
        let seats_change = players != *self.session.players();
        if options.size != self.session.game().size() || seats_change && is_over {
            if let Err(error) = self.session.begin(options.size) {
                return self.warn(phrases::sentence(error));
            }
            self.game_changed();
        }
        self.session.set_players(players);
    }

    fn in_file_window(&mut self, key: KeyCode) {
        let Mode::File { action, name } = &mut self.mode else { return };
        let (action, file) = match (*action, key) {
            (FileAction::Overwrite, KeyCode::Char('y' | 'Y')) => (*action, name.clone()),
            (FileAction::Overwrite, _) => return *action = FileAction::Save,
            (_, KeyCode::Enter) if !name.trim().is_empty() => (*action, name.trim().to_owned()),
            (_, KeyCode::Backspace) => {
                name.pop();
                return;
            }
            (_, KeyCode::Char(c)) => return self.type_in_name(c),
            _ => return,
        };
        let path = save::typed_path(&file);
        match self.use_file(action, &path) {
            Ok(done) => {
                self.mode = Mode::Game;
                self.say(format!("{done} {file}."));
            }
            Err(error) if error.is::<Occupied>() => {
                self.mode = Mode::File { action: FileAction::Overwrite, name: file };
            }
            Err(error) => self.warn(phrases::sentence(error)),
        }
    }

    fn use_file(&mut self, action: FileAction, path: &Path) -> anyhow::Result<&'static str> {
        match action {
            FileAction::Save => {
                self.session.save(path, Overwrite::OwnSaveOnly).map(|()| "Saved as")
            }
            FileAction::Overwrite => {
                self.session.save(path, Overwrite::Anything).map(|()| "Saved as")
            }
            FileAction::Load => {
                self.session.load(path)?;
                self.game_changed();
                Ok("Loaded")
            }
        }
    }

    fn type_in_name(&mut self, c: char) {
        if let Mode::File { action: FileAction::Save | FileAction::Load, name } = &mut self.mode
            && !c.is_control()
            && name.len() < MAX_NAME_BYTES
        {
            name.push(c);
        }
    }
}
