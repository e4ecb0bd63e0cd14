//! The state of the full-screen game. It touches neither the terminal nor a thread: it says what
//! job it wants done, and is handed the answers and the time.

use std::time::{Duration, Instant};

use connect4_ai::Review;
use connect4_board::Cell;
use connect4_rules::{Color, Column, Game, Row};
use ratatui::layout::Rect;

use super::{
    controls::Target,
    fall::Fall,
    options::Options,
    theme::Theme,
    worker::{Answer, Job},
};
use crate::{
    commands::play::{forecasts::Forecasts, phrases, session::Session, thinker::Turn},
    words,
};

/// The computer lets this much time pass after a move, so that the eye can follow the game.
const PACE: Duration = Duration::from_millis(350);
const PACE_OF_TWO_COMPUTERS: Duration = Duration::from_millis(600);

/// What has the keyboard.
#[derive(Debug)]
pub enum Mode {
    Game,
    Review,
    Help { scroll: u16 },
    Options(Options),
    File { action: FileAction, name: String },
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum FileAction {
    Save,
    /// Saving, once the user has confirmed that another file may go.
    Overwrite,
    Load,
}

#[derive(Debug)]
pub struct Message {
    pub text: String,
    pub is_warning: bool,
}

#[derive(Debug)]
pub struct App {
    pub session: Session,
    pub(super) theme: Theme,
    pub(super) animates: bool,
    pub(super) analysis_on: bool,
    pub(super) mode: Mode,
    pub(super) message: Option<Message>,
    /// Whether the computer holds its move, as it does while the user steps through the game.
    pub(super) paused: bool,
    pub(super) cursor: Column,
    /// The first digit of a column's number, on a board where a second may follow.
    pub(super) first_digit: Option<usize>,
    pub(super) wants_hint: bool,
    /// Whether the window is large enough for the board.
    pub(super) is_visible: bool,
    /// The lowest row in sight, on a board that scrolls.
    pub(super) lowest_row: usize,
    /// A row to bring into sight.
    pub(super) follow: Option<Row>,
    /// What the mouse finds on the latest picture. Later entries lie on top.
    pub(super) targets: Vec<(Rect, Target)>,
    forecasts: Option<Forecasts>,
    review: Option<(Game, Review)>,
    /// The computer's answer, while it waits for its moment.
    reply: Option<(Turn, Result<Column, String>)>,
    fall: Option<Fall>,
    pub(super) last_change: Instant,
    pub(super) now: Instant,
}

impl App {
    pub fn new(session: Session, theme: Theme, animates: bool, analysis_on: bool) -> App {
        let now = Instant::now();
        let mut app = App {
            session,
            theme,
            animates,
            analysis_on,
            mode: Mode::Game,
            message: None,
            paused: false,
            cursor: Column::new(0),
            first_digit: None,
            wants_hint: false,
            is_visible: true,
            lowest_row: 0,
            follow: None,
            targets: Vec::new(),
            forecasts: None,
            review: None,
            reply: None,
            fall: None,
            last_change: now,
            now,
        };
        app.game_changed();
        app
    }

    pub fn say(&mut self, text: impl AsRef<str>) {
        self.message = Some(Message { text: words::printable(text.as_ref()), is_warning: false });
    }

    pub(super) fn warn(&mut self, text: impl AsRef<str>) {
        self.message = Some(Message { text: words::printable(text.as_ref()), is_warning: true });
    }

    /// Whether the computer is to move and free to.
    pub(super) fn is_thinking(&self) -> bool {
        self.session.is_computers_turn() && !self.paused && !self.is_reviewing()
    }

    /// Whether the user may drop a disc: on their turn, or for a computer that is paused.
    pub(super) fn takes_move(&self) -> bool {
        self.session.outcome().is_none() && !self.is_thinking() && !self.is_reviewing()
    }

    pub(super) fn is_reviewing(&self) -> bool {
        matches!(self.mode, Mode::Review)
    }

    /// The review of the game, as far as it has come.
    pub(super) fn review(&self) -> Option<&Review> {
        let (game, review) = self.review.as_ref()?;
        (game == self.session.timeline().whole()).then_some(review)
    }

    pub(super) fn open_review(&mut self) {
        if self.review().is_none() {
            let game = self.session.timeline().whole();
            self.review = Some((game.clone(), Review::new(game)));
        }
        self.mode = Mode::Review;
    }

    /// The column that the user is aiming at, and the colour of the disc.
    pub(super) fn aim(&self) -> Option<(Column, Color)> {
        self.takes_move().then(|| (self.cursor, self.session.game().to_move()))
    }

    /// Against a human, the computer's own choices would only flash by.
    pub(super) fn shows_forecasts(&self) -> bool {
        let flashes_by = self.is_thinking() && self.session.players().has_human();
        self.analysis_on && self.session.outcome().is_none() && !flashes_by
    }

    pub(super) fn forecasts(&self) -> Option<&Forecasts> {
        let position = self.session.game().position().filter(|_| self.shows_forecasts())?;
        self.forecasts.as_ref().filter(|forecasts| forecasts.position == position)
    }

    /// The cell that a falling disc is passing, and the cell where it will land.
    pub(super) fn falling(&self) -> Option<(Cell, Cell)> {
        let fall = self.fall?;
        Some((fall.cell_at(self.now, self.session.game().size())?, fall.target))
    }

    /// Whether the picture changes with time alone.
    pub(super) fn is_moving(&self) -> bool {
        self.falling().is_some() || self.is_thinking() && matches!(self.mode, Mode::Game)
    }

    /// The most urgent thing to think about.
    pub(super) fn wanted_job(&self) -> Option<Job> {
        let game = self.session.game();
        let turn = Turn::of(&self.session).filter(|_| self.is_thinking());
        if let Some(turn) = turn.filter(|turn| self.reply.as_ref().is_none_or(|it| it.0 != *turn)) {
            Some(Job::Move(turn))
        } else if self.is_reviewing() && self.review().is_some_and(|review| review.pending() > 0) {
            Some(Job::Review(self.session.timeline().whole().clone()))
        } else if self.wants_hint {
            Some(Job::Hint(game.clone()))
        } else if self.shows_forecasts() && self.forecasts().is_none_or(|it| !it.finished) {
            game.position().map(Job::Analyze)
        } else {
            None
        }
    }

    pub(super) fn receive(&mut self, job: &Job, answer: Answer) {
        if self.wanted_job().as_ref() != Some(job) {
            return;
        }
        match (job, answer) {
            (Job::Move(turn), Answer::Move(reply)) => self.reply = Some((turn.clone(), reply)),
            (_, Answer::Hint(choice)) => {
                self.wants_hint = false;
                if let Some(choice) = &choice {
                    self.aim_at(choice.column());
                }
                self.say(phrases::hint(self.session.game(), choice));
            }
            (_, Answer::Forecasts(forecasts)) => self.forecasts = Some(forecasts),
            (Job::Review(game), Answer::Review(review)) => {
                self.review = Some((game.clone(), review))
            }
            (_, Answer::Move(_) | Answer::Review(_)) => {}
        }
    }

    /// Moves the clock on, and plays the computer's move once it is due.
    pub(super) fn tick(&mut self, now: Instant) {
        self.now = now;
        let pace = match (self.session.players().has_human(), self.animates) {
            (true, true) => PACE,
            (true, false) => Duration::ZERO,
            (false, _) => PACE_OF_TWO_COMPUTERS,
        };
        let is_due = now >= self.last_change + pace && self.falling().is_none();
        if !is_due || self.paused || !matches!(self.mode, Mode::Game) {
            return;
        }
        match self.reply.take().filter(|(turn, _)| Turn::of(&self.session).as_ref() == Some(turn)) {
            Some((_, Ok(column))) => self.play(column),
            Some((_, Err(reason))) => self.session.forfeit(reason),
            None => {}
        }
    }

    pub(super) fn play(&mut self, column: Column) {
        match self.session.play(column) {
            Ok(target) => {
                self.position_changed();
                self.paused = false;
                self.fall = self.animates.then_some(Fall { target, began: self.now });
                match self.session.autosave() {
                    Ok(Some(notice)) => self.say(notice),
                    Ok(None) => {}
                    Err(error) => self.warn(phrases::sentence(error)),
                }
            }
            Err(error) => self.warn(phrases::sentence(error)),
        }
    }

    pub(super) fn aim_at(&mut self, column: Column) {
        self.cursor = column;
        let landing = self.session.game().board().landing_cell(column);
        self.follow = landing.ok().map(Cell::row);
    }

    /// To be called when the board shows another position.
    pub(super) fn position_changed(&mut self) {
        self.paused = !self.session.timeline().is_at_end();
        self.follow = self.session.game().last_move().map(Cell::row).or(Some(Row::new(0)));
        (self.fall, self.first_digit, self.wants_hint) = (None, None, false);
        self.last_change = self.now;
    }

    /// To be called when the board shows another game.
    pub(super) fn game_changed(&mut self) {
        self.position_changed();
        self.cursor = Column::new((self.session.game().size().width() - 1) / 2);
    }
}
