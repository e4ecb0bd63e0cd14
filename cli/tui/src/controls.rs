//! What the keys and the mouse do.

use std::mem;

use connect4_messages::message;
use connect4_rules::{Move, Rules};
use connect4_session::{Controller, Refusal, words};
use ratatui::crossterm::event::{Event, KeyCode};

use crate::{
    Overwrite, SaveStatus,
    action::{Input, Target, TerminalAction},
    app::{App, Window},
    file_window::{FileAction, FileWindow},
    options::Options,
};

/// How far Page Up and Page Down move.
const PAGE_ROWS: usize = 4;

impl App {
    pub(crate) fn handle(&mut self, event: Event) -> Option<TerminalAction> {
        let input = Input::of(event, &self.board.targets)?;
        if matches!(input, Input::Key(_) | Input::Click(_)) {
            self.notice = None;
        }
        let has_board_focus = self.window.is_none() && !self.controller.is_reviewing();
        match (input, &mut self.window) {
            (Input::Terminal(action), _) => return Some(action),
            (Input::Key(key), _) => return self.press(key),
            (Input::Paste(text), Some(Window::File(window))) => window.type_text(&text),
            (Input::ClearLine, Some(Window::File(window))) => window.clear(),
            (Input::Hover(column), _) if has_board_focus => self.board.cursor = column.index(),
            (Input::Click(Target::Column(column)), _) if has_board_focus => {
                self.play(column.into())
            }
            (Input::Click(Target::Pop(column)), _) if has_board_focus => {
                self.play(Move::Pop(column))
            }
            (Input::Click(Target::Ply(ply)), _) => self.go_to(ply),
            (Input::Click(Target::Variation(index)), _) => self.go_to_line(index),
            (Input::Click(Target::Change(field, step)), Some(Window::Options(options))) => {
                options.field = field;
                options.change(step);
            }
            _ => {}
        }
        None
    }

    fn press(&mut self, typed: KeyCode) -> Option<TerminalAction> {
        let key = typed.as_char().map_or(typed, |c| KeyCode::Char(c.to_ascii_lowercase()));
        match (&mut self.window, key) {
            (_, KeyCode::Esc) => {
                (self.window, self.board.first_digit, self.board.is_popping) = (None, None, false);
                self.controller.close_review();
            }
            (Some(Window::File(window)), _) => {
                if let Some(action) = window.press(typed) {
                    let name = window.name.trim().to_owned();
                    self.use_file(action, name)
                        .unwrap_or_else(|error| self.warn(words::sentence(error)));
                }
            }
            (_, KeyCode::Char('q')) => return Some(TerminalAction::Quit),
            (None, _) if self.controller.is_reviewing() => self.press_in_review(key),
            // Nobody should move without seeing the board, but the options can make it fit.
            (None, _) if self.board.is_hidden && key != KeyCode::Char('o') => {}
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
        let (size, timeline) = (self.session().game().size(), &self.session().timeline);
        let (ply, line, lines) = (timeline.ply(), timeline.line_index(), timeline.lines().len());
        let (cursor, width) = (self.board.cursor, size.width());
        let first_digit = self.board.first_digit.take();
        let (has_pops, is_popping) =
            (self.session().game().rules() == Rules::PopOut, mem::take(&mut self.board.is_popping));
        let chosen = if is_popping { Move::Pop } else { Move::Drop };
        match key {
            KeyCode::Char(digit @ '0'..='9') => {
                match self.board.type_digit(first_digit, digit, width) {
                    Ok(None) => self.play(chosen(self.board.column())),
                    Ok(Some(prompt)) => {
                        self.board.is_popping = is_popping;
                        self.aim_at(self.board.cursor);
                        self.say(prompt);
                    }
                    Err(warning) => self.warn(warning),
                }
            }
            KeyCode::Left => self.aim_at((cursor + width - 1) % width),
            KeyCode::Right => self.aim_at((cursor + 1) % width),
            KeyCode::Enter | KeyCode::Down | KeyCode::Char(' ') => {
                self.play(chosen(self.board.column()))
            }
            KeyCode::Up if has_pops => self.play(Move::Pop(self.board.column())),
            KeyCode::Char('d') if has_pops => self.play(Move::Draw),
            KeyCode::Char('p') if has_pops && !self.session().is_computers_turn() => {
                self.board.is_popping = true;
                self.say(message!("press-column-to-pop"));
            }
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
            KeyCode::PageUp => self.board.lowest_row += PAGE_ROWS,
            KeyCode::PageDown => {
                self.board.lowest_row = self.board.lowest_row.saturating_sub(PAGE_ROWS)
            }
            // On a human's turn there is nothing to pause, and nothing need be said.
            KeyCode::Char('p') => _ = self.controller.set_paused(!self.controller.is_paused()),
            KeyCode::Char('h') => {
                self.controller.request_hint();
                self.aim_at_hint();
            }
            KeyCode::Char('x') => match self.controller.swap() {
                Ok(()) => self.show_swap(),
                Err(refusal) => self.say(refusal),
            },
            KeyCode::Char('a') => self.controller.is_analysis_on = !self.controller.is_analysis_on,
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
                let options = Options::new(self.session(), self.animates);
                self.window = Some(Window::Options(options));
            }
            KeyCode::Char('s') => {
                self.ask_for_file(FileAction::Save, self.host.name_to_save(self.session()))
            }
            KeyCode::Char('l') => {
                self.ask_for_file(FileAction::Load, self.host.name_to_load(self.session()))
            }
            KeyCode::Char('?') | KeyCode::F(1) => self.window = Some(Window::Help { scroll: 0 }),
            _ => {}
        }
    }

    fn press_in_variations(&mut self, selected: usize, key: KeyCode) {
        let last = self.session().timeline.lines().len() - 1;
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

    fn play(&mut self, chosen: Move) {
        self.board.cursor = chosen.column().map_or(self.board.cursor, |column| column.index());
        if self.controller.accepts_move() {
            match self.controller.play(chosen) {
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
            Ok(line) => {
                self.say(message!("line-promoted", line));
                self.autosave();
            }
            Err(refusal) => self.say(refusal),
        }
    }

    fn ask_for_file(&mut self, action: FileAction, name: String) {
        self.window = Some(Window::File(FileWindow { action, name }));
    }

    fn use_file(&mut self, action: FileAction, name: String) -> anyhow::Result<()> {
        let overwrite = match action {
            FileAction::Overwrite => Overwrite::Anything,
            _ => Overwrite::OwnSaveOnly,
        };
        if action == FileAction::Load {
            self.host.load(&name, &mut self.controller)?;
            self.game_changed();
            self.say(message!("loaded", name));
        } else if self.host.save(&name, self.controller.session(), overwrite)? == SaveStatus::Saved
        {
            self.say(message!("saved", name));
        } else {
            self.ask_for_file(FileAction::Overwrite, name);
            return Ok(());
        }
        self.window = None;
        Ok(())
    }

    fn apply_options(&mut self) {
        let Some(Window::Options(options)) = self.window.take() else { return };
        self.set_animation(options.animates);
        if let Err(error) = self.host.check_size(options.size) {
            return self.warn(words::sentence(error));
        }
        let round = self.session().round;
        self.controller.set_up(options.players(), options.start(), options.opening);
        if self.session().round != round {
            self.game_changed();
        }
    }
}
