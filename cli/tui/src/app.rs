//! The state of the screen, beside that of the session. It touches neither the terminal nor a
//! thread, and is told the time.

use std::{fmt::Display, time::Duration};

use connect4_rules::{Cell, Move, Row};
use connect4_session::{Controller, Event, Pace, PlayedMove, Session, phrases, words};

use crate::{Host, Theme, board_state::BoardState, file_window::FileWindow, options::Options};

/// A window over the game. It has the keyboard, and the computer does not move behind it.
#[derive(Debug)]
pub enum Window {
    Help { scroll: u16 },
    Options(Options),
    Variations { selected: usize },
    File(FileWindow),
}

#[derive(Debug)]
pub struct Notice {
    pub text: String,
    pub is_warning: bool,
}

/// The full-screen game.
#[derive(Debug)]
pub struct App {
    pub(crate) controller: Controller,
    pub(crate) host: Box<dyn Host>,
    pub(crate) theme: Theme,
    pub(crate) animates: bool,
    pub(crate) window: Option<Window>,
    pub(crate) notice: Option<Notice>,
    /// Whether the review shows its lessons, in place of the move on the board.
    pub(crate) shows_lessons: bool,
    pub(crate) board: BoardState,
}

impl App {
    /// A screen for the session of `controller`, with falling discs.
    pub fn new(controller: Controller, host: Box<dyn Host>, theme: Theme) -> App {
        let mut app = App {
            controller,
            host,
            theme,
            animates: true,
            window: None,
            notice: None,
            shows_lessons: false,
            board: BoardState::default(),
        };
        app.set_animation(true);
        app.game_changed();
        app
    }

    /// Sets whether discs fall, or are put in place at once.
    pub fn set_animation(&mut self, animates: bool) {
        self.animates = animates;
        self.controller.pace = if animates { Pace::Animated } else { Pace::Brisk };
    }

    /// Gives back what [`App::new`] took, once the game is left.
    pub fn into_parts(self) -> (Controller, Box<dyn Host>) {
        (self.controller, self.host)
    }

    pub(crate) const fn session(&self) -> &Session {
        self.controller.session()
    }

    pub(crate) fn say(&mut self, text: impl Display) {
        self.notice = Some(Notice { text: words::printable(&text.to_string()), is_warning: false });
    }

    pub(crate) fn warn(&mut self, text: impl Display) {
        self.notice = Some(Notice { text: words::printable(&text.to_string()), is_warning: true });
    }

    /// The cell that a falling disc is passing, and the cell where it will land.
    pub(crate) fn falling(&self) -> Option<(Cell, Cell)> {
        self.board.falling(self.controller.time_in_position(), self.session().game().size())
    }

    /// Whether the picture changes with time alone.
    pub(crate) fn is_animating(&self) -> bool {
        self.falling().is_some() || self.controller.is_thinking() && self.window.is_none()
    }

    /// Moves the clock on, and lets the computer move once nothing is in its way.
    pub(crate) fn tick(&mut self, now: Duration) {
        self.controller.now = now;
        if self.window.is_none() && self.falling().is_none() {
            let event = self.controller.play_due_move();
            self.announce(event);
        }
    }

    pub(crate) fn announce(&mut self, event: Option<Event>) {
        match event {
            Some(Event::Moved(played)) => self.show_move(played),
            Some(Event::Hint) => self.aim_at_hint(),
            Some(Event::Refused(refusal)) => self.warn(refusal),
            Some(Event::Swapped) => self.show_swap(),
            // The panel shows a forfeit for as long as the board does.
            Some(Event::Forfeited) | None => {}
        }
    }

    pub(crate) fn show_move(&mut self, played: PlayedMove) {
        self.position_changed();
        self.board.fall = played.chosen.dropped().and(played.cell).filter(|_| self.animates);
        // A pop leaves no disc to mark.
        if played.chosen.dropped().is_none() {
            self.say(phrases::played(&played));
        }
        if let Some(change) = played.line_change.filter(|_| !self.controller.shows_try()) {
            self.say(phrases::line_change(change));
        }
        self.autosave();
    }

    /// The panel tells of it, for as long as the board shows the opening.
    pub(crate) fn show_swap(&mut self) {
        self.position_changed();
        self.autosave();
    }

    pub(crate) fn autosave(&mut self) {
        match self.host.autosave(self.controller.session()) {
            Ok(Some(notice)) => self.say(notice),
            Ok(None) => {}
            Err(error) => self.warn(words::sentence(error)),
        }
    }

    pub(crate) fn aim_at_hint(&mut self) {
        if let Some(column) = self.controller.hinted_move().and_then(Move::column) {
            self.aim_at(column.index());
        }
    }

    pub(crate) fn aim_at(&mut self, cursor: usize) {
        self.board.cursor = cursor;
        let landing = self.session().game().board().landing_cell(self.board.column());
        self.board.scroll_to = landing.ok().map(Cell::row);
    }

    /// Call this when the board shows another position.
    pub(crate) fn position_changed(&mut self) {
        self.board.scroll_to =
            Some(self.session().game().last_move().map_or(Row::new(0), Cell::row));
        (self.board.fall, self.board.first_digit, self.shows_lessons) = (None, None, false);
    }

    /// Call this when the board shows another game.
    pub(crate) fn game_changed(&mut self) {
        self.position_changed();
        self.board.center_cursor(self.session().game().size());
    }
}
