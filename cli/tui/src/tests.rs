//! The screen without a terminal: keys go in, jobs are done on the spot, pictures come out.

use std::{fs, time::Duration};

use connect4_ai::{Solver, StopToken};
use connect4_rules::{Color, Game, Outcome, Size};
use insta::assert_snapshot;
use itertools::Itertools;
use ratatui::{
    buffer::Buffer,
    crossterm::event::{Event, KeyCode, KeyModifiers, MouseButton, MouseEvent, MouseEventKind},
    layout::Rect,
    style,
};

use super::{
    App, Theme,
    controls::Request,
    theme::Depth,
    view,
    worker::{Answer, Job},
};
use crate::commands::play::{
    players::Players, save::Saver, session::Session, thinker::Thinker, timeline::Timeline,
};

const COLOR: Theme = Theme { depth: Depth::Rgb, unicode: true, fine_blocks: true };
const NO_COLOR: Theme = Theme { depth: Depth::NoColor, ..COLOR };
const ASCII: Theme = Theme { unicode: false, ..NO_COLOR };
const CONSOLE: Theme = Theme { depth: Depth::Basic, fine_blocks: false, ..COLOR };

/// Late enough to solve at once.
const LATE: &str = "5554224333234511764415115";

struct Table {
    app: App,
    thinker: Thinker,
}

impl Table {
    fn new(theme: Theme, size: &str, moves: &str, yellow: &str) -> Table {
        let game = Game::from_moves(size.parse().unwrap(), moves).unwrap();
        let players = Players::seat(None, Some(yellow.parse().unwrap()), None);
        let session =
            Session::new(players, Timeline::new(game), Saver::default(), Default::default());
        let solver = Solver::builder().memory(1 << 20).no_book().build().unwrap();
        Table {
            app: App::new(session, theme, true, false),
            thinker: Thinker::new(solver, None, Some(1)),
        }
    }

    fn friends(theme: Theme, moves: &str) -> Table {
        Table::new(theme, "7x6", moves, "human")
    }

    fn press(&mut self, key: KeyCode) -> &mut Table {
        self.app.handle(Event::Key(key.into()));
        self.settle()
    }

    fn keys(&mut self, keys: &str) -> &mut Table {
        keys.chars().fold(self, |table, c| {
            table.press(if c == '\n' { KeyCode::Enter } else { KeyCode::Char(c) })
        })
    }

    /// Does every job, and lets every disc land.
    fn settle(&mut self) -> &mut Table {
        for _ in 0..3 {
            while let Some(job) = self.app.wanted_job() {
                job.run(&mut self.thinker, &StopToken::new(), |it| self.app.receive(&job, it));
            }
            self.app.tick(self.app.now + Duration::from_secs(1));
        }
        self
    }

    fn buffer(&mut self, width: u16, height: u16) -> Buffer {
        let mut buffer = Buffer::empty(Rect::new(0, 0, width, height));
        view::draw(&mut self.app, &mut buffer);
        buffer
    }

    fn screen(&mut self, width: u16, height: u16) -> String {
        let buffer = self.buffer(width, height);
        let line = |cells: &[_]| cells.iter().map(ratatui::buffer::Cell::symbol).join("");
        buffer.content.chunks(width.into()).map(|it| line(it).trim_end().to_owned()).join("\n")
    }

    /// Clicks the first place where `text` stands on an 80x24 screen.
    fn click(&mut self, text: &str) -> Option<Request> {
        let screen = self.screen(80, 24);
        let place =
            |(row, line): (u16, &str)| Some((line[..line.find(text)?].chars().count(), row));
        let (column, row) = (0..).zip(screen.lines()).find_map(place).expect(text);
        let (kind, modifiers) = (MouseEventKind::Down(MouseButton::Left), KeyModifiers::NONE);
        self.app.handle(Event::Mouse(MouseEvent { kind, column: column as u16, row, modifiers }))
    }

    fn moves(&self) -> String {
        self.app.session.game().to_string()
    }
}

#[test]
fn screens() {
    assert_snapshot!("start_80x24", Table::new(COLOR, "7x6", "", "level:4").screen(80, 24));
    assert_snapshot!("analysis_80x24", Table::friends(COLOR, LATE).keys("a").screen(80, 24));
    assert_snapshot!("small_40x16", Table::friends(COLOR, LATE).keys("a").screen(40, 16));
    assert_snapshot!("large_130x36", Table::friends(COLOR, LATE).keys("a").screen(130, 36));
    assert_snapshot!("no_color_80x24", Table::friends(NO_COLOR, "4453").screen(80, 24));
    assert_snapshot!(
        "won_ascii_80x24",
        Table::friends(ASCII, "7665545441").keys("4").screen(80, 24)
    );
    assert_snapshot!(
        "options_80x24",
        Table::new(ASCII, "7x6", "", "level:4").keys("o").screen(80, 24)
    );
    assert_snapshot!("widest_80x24", Table::new(ASCII, "25x4", "mmnay", "human").screen(80, 24));
    assert_snapshot!(
        "tallest_80x24",
        Table::new(ASCII, "4x31", &"1".repeat(25), "human").screen(80, 24)
    );
    assert_snapshot!("too_small_30x10", Table::friends(COLOR, "").screen(30, 10));
}

#[test]
fn the_review_goes_to_the_blunder_and_lets_it_be_retried() {
    let mut table = Table::new(ASCII, "4x4", "1212131", "human");
    assert_snapshot!("review_80x24", table.keys("v").press(KeyCode::Up).screen(80, 24));
    assert_eq!(table.keys("\n1").moves(), "121211");
}

#[test]
fn every_board_is_drawn_in_every_window_and_fits_80x24() {
    let mut rng = fastrand::Rng::with_seed(5);
    for (width, height) in (4..=25).flat_map(|width| [(width, 4), (width, 128 / width - 1)]) {
        let size = Size::new(width, height).unwrap().to_string();
        let theme = rng.choice([COLOR, NO_COLOR, ASCII, CONSOLE]).unwrap();
        let mut table = Table::new(theme, &size, "abacab", "human");
        assert!(!table.screen(80, 24).contains("too small"), "{size}");
        for key in ['x', 'a', 'v', '?', 'o', 's'] {
            table.app.is_visible = true;
            table.app.handle(Event::Key(KeyCode::Char(key).into()));
            for (width, height) in
                [(rng.u16(..45), rng.u16(..20)), (rng.u16(36..130), rng.u16(14..45))]
            {
                table.buffer(width, height);
            }
            table.app.handle(Event::Key(KeyCode::Esc.into()));
        }
    }
}

#[test]
fn the_fallbacks_use_no_colour_and_only_ascii() {
    for keys in ["", "a", "?", "o", "s", "76", "h"] {
        let buffer = Table::friends(ASCII, LATE).keys(keys).buffer(80, 24);
        for cell in &buffer.content {
            assert!(cell.symbol().is_ascii(), "{keys}: {cell:?}");
            assert_eq!((cell.fg, cell.bg), (style::Color::Reset, style::Color::Reset));
        }
    }
}

#[test]
fn digits_arrows_and_the_mouse_all_play() {
    let mut table = Table::friends(ASCII, "");
    table.keys("2").press(KeyCode::Left).press(KeyCode::Left).press(KeyCode::Down);
    table.click("5");
    assert_eq!(table.moves(), "275");
    table.click("undo");
    assert_eq!(table.moves(), "27");
    assert_eq!(table.click("quit"), Some(Request::Quit));
    assert!(table.keys("8").screen(80, 24).contains("There is no column 8"));
}

#[test]
fn a_wide_board_takes_two_digits() {
    let mut table = Table::new(ASCII, "25x4", "", "human");
    assert_eq!(table.keys("12").keys("1\n").keys("3").keys("26").keys("25").moves(), "lacy");
}

#[test]
fn undo_and_redo_pass_over_the_computers_move() {
    let mut table = Table::new(ASCII, "7x6", "", "greedy");
    let after_one = table.keys("1").moves();
    let after_two = table.keys("7").moves();
    assert_eq!(after_two.len(), 4);
    assert_eq!(table.keys("u").moves(), after_one);
    assert_eq!(table.keys("r").moves(), after_two);
    assert_eq!(table.keys(",").moves(), after_two[..3], "the computer waits after a step");
    assert_eq!(table.keys("p").moves(), after_two);
}

#[test]
fn an_answer_for_a_position_that_was_left_is_dropped() {
    let mut table = Table::new(ASCII, "7x6", "", "greedy");
    table.app.handle(Event::Key(KeyCode::Char('4').into()));
    let job = table.app.wanted_job().filter(|job| matches!(job, Job::Move(_))).unwrap();
    table.app.handle(Event::Key(KeyCode::Char('u').into()));
    table.app.receive(&job, Answer::Move(Err("too late".to_owned())));
    assert_eq!(table.settle().moves(), "start");
    assert_eq!(table.app.session.outcome(), None);
}

#[test]
fn the_starter_alternates_and_a_game_counts_once() {
    let mut table = Table::friends(ASCII, "");
    table.keys("1212121u1n1212121");
    let wins = Color::ALL.map(|color| table.app.session.tally(Outcome::Win(color)));
    assert_eq!(wins, [1, 1]);
}

#[test]
fn a_hint_aims_at_the_best_move() {
    let mut table = Table::friends(ASCII, LATE);
    assert!(table.keys("h").screen(80, 24).contains("Try column 6. Yellow wins in 6"));
    assert_eq!(table.keys("\n").moves(), format!("{LATE}6"));
}

#[test]
fn the_disc_falls_unless_that_is_turned_off() {
    let mut table = Table::friends(ASCII, "");
    table.app.handle(Event::Key(KeyCode::Char('4').into()));
    let rows = (0..30).map_while(|_| {
        table.app.tick(table.app.now + Duration::from_millis(10));
        Some(table.app.falling()?.0.row().number())
    });
    assert_eq!(rows.dedup().collect_vec(), [6, 5, 4, 3, 2]);

    table.keys("o").press(KeyCode::Up).press(KeyCode::Right).keys("\n");
    table.app.handle(Event::Key(KeyCode::Char('4').into()));
    assert_eq!((table.moves().as_str(), table.app.falling()), ("44", None));
}

#[test]
fn the_options_choose_level_colour_and_size() {
    use KeyCode::{Down, Enter, Left, Right};
    let mut table = Table::new(ASCII, "7x6", "", "level:4");
    table.keys("o");
    for key in [Down, Left, Down, Right, Down, Right, Down, Left, Enter] {
        table.press(key);
    }
    let (players, game) = (table.app.session.players(), table.app.session.game());
    assert_eq!(format!("{} {} {}", players.red, players.yellow, game.size()), "level:3 human 8x5");
    assert_eq!(game.moves().len(), 1, "the computer has opened");
}

#[test]
fn saving_asks_before_it_overwrites_and_loading_brings_the_game_back() {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("Notes.txt");
    fs::write(&path, "precious").unwrap();
    let name = |table: &mut Table, key| {
        table.keys(key);
        let clear =
            ratatui::crossterm::event::KeyEvent::new(KeyCode::Char('u'), KeyModifiers::CONTROL);
        table.app.handle(Event::Key(clear));
        table.app.handle(Event::Paste(path.display().to_string()));
        table.keys("\n");
    };
    let mut table = Table::friends(ASCII, "4453");
    name(&mut table, "s");
    assert!(table.screen(80, 24).contains("Overwrite?"));
    table.keys("\n\n");
    assert_eq!(fs::read_to_string(&path).unwrap(), "precious", "Enter is no consent");

    table.keys("yn");
    assert_eq!(table.moves(), "start");
    name(&mut table, "l");
    assert_eq!(table.moves(), "4453");
}
