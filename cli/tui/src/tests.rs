//! The screen without a terminal. Keys go in, the thinking is done at once, and pictures come out.

use std::{collections::BTreeMap, time::Duration};

use anyhow::{Context, ensure};
use connect4_ai::{Solver, StopToken};
use connect4_coach::puzzle::Puzzles;
use connect4_rules::{Color, Game, Size};
use connect4_session::{
    Controller, Pace, Players, Seed, Session, Thinker, Timeline,
    puzzle::{Phase, Trainer},
};
use insta::assert_snapshot;
use itertools::Itertools;
use ratatui::{
    buffer::Buffer,
    crossterm::event::{
        Event, KeyCode, KeyEvent, KeyModifiers, MouseButton, MouseEvent, MouseEventKind,
    },
    layout::Rect,
    style,
};

use crate::{
    App, Host, Overwrite, SaveStatus, Theme, action::TerminalAction, puzzle_screen::PuzzleScreen,
    theme::Depth, view,
};

const COLOR: Theme = Theme { depth: Depth::Rgb, unicode: true, fine_blocks: true };
const NO_COLOR: Theme = Theme { depth: Depth::NoColor, ..COLOR };
const ASCII: Theme = Theme { unicode: false, ..NO_COLOR };
const CONSOLE: Theme = Theme { depth: Depth::Basic, fine_blocks: false, ..COLOR };

/// Late enough to solve at once.
const LATE: &str = "5554224333234511764415115";

/// Keeps files in memory. One of them, `Notes.txt`, is no saved game.
#[derive(Debug)]
struct MemoryHost(BTreeMap<String, String>);

impl Host for MemoryHost {
    fn check_size(&self, size: Size) -> anyhow::Result<()> {
        ensure!(size.width() != 6, "six columns are not allowed");
        Ok(())
    }

    fn name_to_save(&self, _: &Session) -> String {
        "game.c4".to_owned()
    }

    fn name_to_load(&self, session: &Session) -> String {
        self.name_to_save(session)
    }

    fn save(
        &mut self,
        name: &str,
        session: &Session,
        overwrite: Overwrite,
    ) -> anyhow::Result<SaveStatus> {
        if self.0.contains_key(name) && overwrite == Overwrite::OwnSaveOnly {
            return Ok(SaveStatus::Occupied);
        }
        self.0.insert(name.to_owned(), session.to_saved().to_string());
        Ok(SaveStatus::Saved)
    }

    fn load(&mut self, name: &str, controller: &mut Controller) -> anyhow::Result<()> {
        Ok(controller.load(&self.0.get(name).context("no such file")?.parse()?)?)
    }

    fn autosave(&mut self, session: &Session) -> anyhow::Result<Option<String>> {
        self.save("auto", session, Overwrite::Anything).map(|_| None)
    }
}

struct Harness {
    app: App,
    thinker: Thinker,
    now: Duration,
}

impl Harness {
    fn new(theme: Theme, size: &str, moves: &str, yellow: &str) -> Harness {
        let game = Game::from_moves(size.parse().unwrap(), moves).unwrap();
        let players = Players::new(None, Some(yellow.parse().unwrap()));
        let controller = Controller::new(Session::new(players, Timeline::new(game)), Pace::Instant);
        let host = MemoryHost([("Notes.txt".to_owned(), "precious".to_owned())].into());
        let solver = Solver::builder().memory(1 << 20).no_book().build().unwrap();
        Harness {
            app: App::new(controller, Box::new(host), theme),
            thinker: Thinker::new(solver, Seed::Given(1)),
            now: Duration::ZERO,
        }
    }

    fn friends(theme: Theme, moves: &str) -> Harness {
        Harness::new(theme, "7x6", moves, "human")
    }

    fn press(&mut self, key: KeyCode) -> &mut Harness {
        self.app.handle(Event::Key(key.into()));
        self.settle()
    }

    fn keys(&mut self, keys: &str) -> &mut Harness {
        keys.chars().fold(self, |tui, c| {
            tui.press(if c == '\n' { KeyCode::Enter } else { KeyCode::Char(c) })
        })
    }

    /// Does all of the thinking, and lets every disc land.
    fn settle(&mut self) -> &mut Harness {
        for _ in 0..3 {
            while self.app.controller.wanted_task().is_some() {
                let event = self.app.controller.think(&mut self.thinker, &StopToken::new());
                self.app.announce(event);
            }
            self.wait(Duration::from_secs(1));
        }
        self
    }

    fn wait(&mut self, time: Duration) {
        self.now += time;
        self.app.tick(self.now);
    }

    /// Opens the window for files with `key`, and confirms it with this `name`.
    fn name_file(&mut self, key: &str, name: &str) -> &mut Harness {
        self.keys(key);
        self.app.handle(Event::Key(KeyEvent::new(KeyCode::Char('u'), KeyModifiers::CONTROL)));
        self.app.handle(Event::Paste(name.to_owned()));
        self.keys("\n")
    }

    fn buffer(&mut self, width: u16, height: u16) -> Buffer {
        let mut buffer = Buffer::empty(Rect::new(0, 0, width, height));
        view::draw(&mut self.app, &mut buffer);
        buffer
    }

    fn screen(&mut self, width: u16, height: u16) -> String {
        let buffer = self.buffer(width, height);
        let line = |cells: &[_]| cells.iter().map(ratatui::buffer::Cell::symbol).join("");
        buffer
            .content
            .chunks(width.into())
            .map(|cells| line(cells).trim_end().to_owned())
            .join("\n")
    }

    /// Clicks the first place where `text` stands on an 80x24 screen.
    fn click(&mut self, text: &str) -> Option<TerminalAction> {
        let screen = self.screen(80, 24);
        let place =
            |(row, line): (u16, &str)| Some((line[..line.find(text)?].chars().count(), row));
        let (column, row) = (0..).zip(screen.lines()).find_map(place).expect(text);
        let (kind, modifiers) = (MouseEventKind::Down(MouseButton::Left), KeyModifiers::NONE);
        self.app.handle(Event::Mouse(MouseEvent { kind, column: column as u16, row, modifiers }))
    }

    fn moves(&self) -> String {
        self.app.session().game().to_string()
    }
}

#[test]
fn screens() {
    assert_snapshot!("start_80x24", Harness::new(COLOR, "7x6", "", "level:4").screen(80, 24));
    assert_snapshot!("analysis_80x24", Harness::friends(COLOR, LATE).keys("a").screen(80, 24));
    assert_snapshot!("small_40x16", Harness::friends(COLOR, LATE).keys("a").screen(40, 16));
    assert_snapshot!("large_130x36", Harness::friends(COLOR, LATE).keys("a").screen(130, 36));
    assert_snapshot!("no_color_80x24", Harness::friends(NO_COLOR, "4453").screen(80, 24));
    assert_snapshot!(
        "won_ascii_80x24",
        Harness::friends(ASCII, "7665545441").keys("4").screen(80, 24)
    );
    assert_snapshot!(
        "options_80x24",
        Harness::new(ASCII, "7x6", "", "level:4").keys("o").screen(80, 24)
    );
    assert_snapshot!("widest_80x24", Harness::new(ASCII, "25x4", "mmnay", "human").screen(80, 24));
    assert_snapshot!(
        "tallest_80x24",
        Harness::new(ASCII, "4x31", &"1".repeat(25), "human").screen(80, 24)
    );
    assert_snapshot!("too_small_30x10", Harness::friends(COLOR, "").screen(30, 10));
}

#[test]
fn the_review_goes_to_the_blunder_and_lets_it_be_retried() {
    let mut tui = Harness::new(ASCII, "4x4", "1212131", "human");
    assert!(tui.keys("v").screen(80, 24).contains("1 Move 6, Yellow in column 3,"));
    assert_snapshot!("review_80x24", tui.press(KeyCode::Up).screen(80, 24));
    assert!(tui.keys("]").screen(80, 24).contains("[R]"), "the line ends in red's win");
    assert!(tui.keys("\n4").screen(80, 24).contains("Column 4 does not hold."));
    assert!(tui.keys("u1").screen(80, 24).contains("Column 1 holds"));
    assert_eq!(tui.moves(), "4x4:121211");
}

#[test]
fn lessons_and_marks_are_drawn_in_every_window() {
    for theme in [COLOR, NO_COLOR, ASCII, CONSOLE] {
        let mut tui = Harness::new(theme, "5x4", "334252122551", "human");
        for keys in ["v", "2", "}", "{", "\nhh"] {
            tui.app.board.is_hidden = false;
            tui.keys(keys);
            for (width, height) in [(36, 14), (50, 20), (80, 24), (160, 50)] {
                let screen = tui.screen(width, height);
                assert!(theme.unicode || screen.is_ascii(), "{screen}");
                assert!(screen.contains("q quit"), "{keys}:\n{screen}");
            }
        }
    }
}

#[test]
fn every_board_is_drawn_in_every_window_and_fits_80x24() {
    let mut rng = fastrand::Rng::with_seed(5);
    for (width, height) in (4..=25).flat_map(|width| [(width, 4), (width, 128 / width - 1)]) {
        let size = Size::new(width, height).unwrap().to_string();
        let theme = rng.choice([COLOR, NO_COLOR, ASCII, CONSOLE]).unwrap();
        let mut tui = Harness::new(theme, &size, "abacab", "human");
        assert!(!tui.screen(80, 24).contains("too small"), "{size}");
        for key in ['x', 'a', 'v', '?', 'o', 's'] {
            tui.app.board.is_hidden = false;
            tui.app.handle(Event::Key(KeyCode::Char(key).into()));
            for (width, height) in
                [(rng.u16(..45), rng.u16(..20)), (rng.u16(36..130), rng.u16(14..45))]
            {
                tui.buffer(width, height);
            }
            tui.app.handle(Event::Key(KeyCode::Esc.into()));
        }
    }
}

#[test]
fn the_fallbacks_use_no_colour_and_only_ascii() {
    for keys in ["", "a", "?", "o", "s", "76", "h", "hh"] {
        let buffer = Harness::friends(ASCII, LATE).keys(keys).buffer(80, 24);
        for cell in &buffer.content {
            assert!(cell.symbol().is_ascii(), "{keys}: {cell:?}");
            assert_eq!((cell.fg, cell.bg), (style::Color::Reset, style::Color::Reset));
        }
    }
}

#[test]
fn digits_arrows_and_the_mouse_all_play() {
    let mut tui = Harness::friends(ASCII, "");
    tui.keys("2").press(KeyCode::Left).press(KeyCode::Left).press(KeyCode::Down);
    tui.click("5");
    assert_eq!(tui.moves(), "275");
    tui.click("undo");
    assert_eq!(tui.moves(), "27");
    assert_eq!(tui.click("quit"), Some(TerminalAction::Quit));
    assert!(tui.keys("8").screen(80, 24).contains("There is no column 8"));
}

#[test]
fn a_wide_board_takes_two_digits() {
    let mut tui = Harness::new(ASCII, "25x4", "", "human");
    assert_eq!(tui.keys("12").keys("1\n").keys("3").keys("26").keys("25").moves(), "25x4:lacy");
}

#[test]
fn undo_and_redo_pass_over_the_computers_move() {
    let mut tui = Harness::new(ASCII, "7x6", "", "greedy");
    let after_one = tui.keys("1").moves();
    let after_two = tui.keys("7").moves();
    assert_eq!(after_two.len(), 4);
    assert_eq!(tui.keys("u").moves(), after_one);
    assert_eq!(tui.keys("r").moves(), after_two);
    assert_eq!(tui.keys(",").moves(), after_two[..3], "the computer waits after a step");
    assert_eq!(tui.keys("p").moves(), after_two);
}

#[test]
fn the_starter_alternates_and_a_game_counts_once() {
    let mut tui = Harness::friends(ASCII, "");
    tui.keys("1212121u1n1212121");
    let wins = Color::ALL.map(|color| tui.app.session().tally.wins(color));
    assert_eq!(wins, [1, 1]);
}

#[test]
fn a_hint_aims_at_the_best_move() {
    let mut tui = Harness::friends(ASCII, LATE);
    assert!(!tui.keys("h").screen(80, 24).contains("column 6"), "the idea comes first");
    assert!(tui.keys("h").screen(80, 24).contains("Try column 6. Yellow wins in 6"));
    assert_eq!(tui.keys("\n").moves(), format!("{LATE}6"));
}

#[test]
fn the_disc_falls_unless_that_is_turned_off() {
    let mut tui = Harness::friends(ASCII, "");
    tui.app.handle(Event::Key(KeyCode::Char('4').into()));
    let rows = (0..30).map_while(|_| {
        tui.wait(Duration::from_millis(10));
        Some(tui.app.falling()?.0.row().number())
    });
    assert_eq!(rows.dedup().collect_vec(), [6, 5, 4, 3, 2]);

    tui.keys("o").press(KeyCode::Up).press(KeyCode::Right).keys("\n");
    tui.app.handle(Event::Key(KeyCode::Char('4').into()));
    assert_eq!((tui.moves().as_str(), tui.app.falling()), ("44", None));
}

#[test]
fn the_options_choose_level_colour_and_size() {
    use KeyCode::{Down, Enter, Left, Right};
    let mut tui = Harness::new(ASCII, "7x6", "", "level:4");
    tui.keys("o");
    for key in [Down, Left, Down, Right, Down, Down, Down, Right, Down, Left, Enter] {
        tui.press(key);
    }
    let (players, game) = (&tui.app.session().players, tui.app.session().game());
    assert_eq!(format!("{} {} {}", players.red, players.yellow, game.size()), "level:3 human 8x5");
    assert_eq!(game.moves().len(), 1, "the computer has opened");
}

#[test]
fn the_options_keep_the_line_within_the_board() {
    use KeyCode::{Enter, Left, Right, Up};
    let mut tui = Harness::new(ASCII, "7x6", "", "level:4");
    let mut size_after = |keys: &[KeyCode]| {
        tui.keys("o");
        for &key in keys {
            tui.press(key);
        }
        tui.press(Enter).app.session().game().size().to_string()
    };
    assert_eq!(size_after(&[Up, Up, Up, Left, Left]), "7x6c3");
    assert_eq!(size_after(&[Up, Up, Up, Right, Right, Right, Right, Right]), "7x6c7");
    assert_eq!(size_after(&[Up, Up, Up, Up, Right]), "7x7c7");
    assert_eq!(size_after(&[Up, Up, Up, Up, Left, Left, Up, Left, Left]), "5x5c5");
    let screen = tui.screen(80, 24);
    assert!(screen.contains("CONNECT FIVE") && screen.contains("Get five in a row"), "{screen}");
}

#[test]
fn the_options_offer_presets_and_openings() {
    use KeyCode::{Down, Enter, Right, Up};
    let mut tui = Harness::friends(ASCII, "");
    tui.keys("o");
    for key in [Down, Down, Right, Up, Up, Up, Up, Right, Enter] {
        tui.press(key);
    }
    assert_eq!(tui.app.session().game().size().to_string(), "8x8");
    assert!(tui.keys("4").screen(80, 24).contains("x swap"));
    assert!(tui.keys("x").screen(80, 24).contains("swapped"));
    assert_eq!(tui.moves(), "8x8:4");
}

#[test]
fn popout_is_chosen_in_the_options_and_played_by_keys() {
    use KeyCode::{Down, Enter, Right, Up};
    let mut tui = Harness::friends(ASCII, "");
    tui.keys("o").press(Down).press(Right).press(Enter);
    assert_eq!(tui.keys("454p5").press(KeyCode::Left).press(Up).moves(), "popout:4 5 4 p5 p4");
    assert!(tui.press(Up).screen(80, 24).contains("Only your own disc"), "{}", tui.screen(80, 24));
    assert_snapshot!("popout_80x24", tui.keys("3").screen(80, 24));
    assert!(tui.keys("?").screen(80, 24).contains("pop your disc"));
    assert_eq!(tui.press(KeyCode::Esc).keys("uu").moves(), "popout:4 5 4 p5");
}

#[test]
fn a_full_board_of_popout_offers_the_draw() {
    let mut tui = Harness::new(ASCII, "4x4", "popout:1234123421432143", "human");
    assert!(tui.screen(80, 24).contains("d take draw"), "{}", tui.screen(80, 24));
    assert_eq!(tui.keys("d").app.session().outcome(), Some(connect4_rules::Outcome::Draw));
}

#[test]
fn a_line_round_the_cylinder_is_shown_at_both_edges() {
    assert_snapshot!(
        "cylinder_80x24",
        Harness::friends(ASCII, "cylinder:776611").keys("2").screen(80, 24)
    );
}

#[test]
fn a_size_that_the_host_refuses_leaves_the_game_alone() {
    use KeyCode::{Down, Enter, Left};
    let mut tui = Harness::friends(ASCII, "44");
    tui.keys("o").press(Down).press(Down).press(Down).press(Left).press(Enter);
    assert!(tui.screen(80, 24).contains("Six columns are not allowed."));
    assert_eq!(tui.moves(), "44");
}

#[test]
fn saving_asks_before_it_overwrites_and_loading_brings_the_game_back() {
    let mut tui = Harness::friends(ASCII, "4453");
    assert!(tui.name_file("s", "Notes.txt").screen(80, 24).contains("Overwrite?"));
    tui.keys("\n\n").press(KeyCode::Esc);
    let screen = tui.name_file("l", "Notes.txt").screen(80, 24);
    assert!(screen.contains("It is not a saved game"), "Enter is no consent:\n{screen}");

    tui.press(KeyCode::Esc).name_file("s", "Notes.txt").keys("yn");
    assert_eq!(tui.moves(), "start:y");
    assert_eq!(tui.name_file("l", "Notes.txt").moves(), "4453");
}

#[test]
fn variations_are_listed_and_reached_by_key_and_by_mouse() {
    let mut tui = Harness::friends(ASCII, "");
    assert!(tui.keys("t").screen(80, 24).contains("There are no variations"));
    assert_snapshot!("variation_80x24", tui.keys("1212121,,134,5").screen(80, 24));
    assert_snapshot!("variations_80x24", tui.keys("t").screen(80, 24));
    assert_eq!(tui.press(KeyCode::Up).keys("\n").moves(), "12121134");
    assert_eq!(tui.press(KeyCode::Tab).moves(), "12121135");
    tui.keys("t").click("Main line");
    assert_eq!(tui.moves(), "1212121");
    assert_eq!(tui.app.session().tally.wins(Color::Red), 1);

    tui.keys("t").press(KeyCode::End).keys("m").name_file("l", "auto");
    let lines = tui.app.session().timeline.lines().iter().join(" ");
    assert_eq!(lines, "12121135 12121134 1212121");
}

#[test]
fn many_long_variations_are_drawn_in_every_window() {
    let mut tui = Harness::new(ASCII, "25x4", "", "human");
    for first in 3..=9 {
        tui.press(KeyCode::Home).keys(&format!("{first}{}", "101112131415161718192021".repeat(2)));
    }
    tui.keys("t");
    assert!(tui.screen(60, 12).contains("> Variation 6"));
    for (width, height) in itertools::iproduct!(0..60, [0, 1, 4, 5, 6, 24]) {
        tui.buffer(width, height);
    }
}

#[test]
fn a_puzzle_is_tried_by_key_and_by_mouse() {
    let solver = Solver::new();
    let game = Game::from_moves(Size::STANDARD, "44445333357622176346217").unwrap();
    let mut trainer = Trainer::new(&solver, Puzzles::at(&solver, game), Some(1));
    while trainer.is_busy() {
        trainer.step(u64::MAX);
    }
    let mut screen = PuzzleScreen::new(&mut trainer, true);
    view::puzzle::draw(&mut screen, ASCII, &mut Buffer::empty(Rect::new(0, 0, 80, 24)));
    let (sixth, _) = screen.board.targets[5];
    let (kind, modifiers) = (MouseEventKind::Down(MouseButton::Left), KeyModifiers::NONE);
    let click = Event::Mouse(MouseEvent { kind, column: sixth.x, row: sixth.y, modifiers });
    let key = |c| Event::Key(KeyCode::Char(c).into());
    for (event, phase, moves) in [
        (key('8'), Phase::ToMove, 23),
        (key('2'), Phase::Refuted, 25),
        (key(','), Phase::Refuted, 24),
        (key(','), Phase::Refuted, 24),
        (click, Phase::ToMove, 25),
    ] {
        screen.handle(event);
        while screen.advance(screen.now + Duration::from_secs(1)) {}
        assert_eq!((screen.trainer.phase(), screen.game().moves().len()), (Some(phase), moves));
    }
    assert_eq!(screen.handle(key('q')), Some(TerminalAction::Quit));
}
