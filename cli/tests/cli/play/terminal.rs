//! The full screen in a real pseudo-terminal.

use std::{fs, thread, time::Duration};

use rustix::process::{Pid, Signal, test_kill_process};

use super::FRIENDS;
use crate::{
    support::{Folder, quote},
    terminal::Terminal,
};

#[test]
fn a_whole_game_by_digit_arrow_and_mouse() {
    const CLICK_COLUMN_1: &str = "\x1b[<0;6;12M\x1b[<0;6;12m";
    let mut terminal = Terminal::run(FRIENDS);
    terminal.expect("Red to move");
    assert!(terminal.emulator.screen().alternate_screen());
    terminal.send("121\x1b[C\r").send(CLICK_COLUMN_1).send("21").expect("Red has won");
    assert_eq!(terminal.send("q").finish(), "1212121");
}

#[test]
fn a_game_at_a_terminal_is_rated_and_kept() {
    let mut terminal = Terminal::run("--yellow level:3 --plain --seed 1 --size 4x4");
    terminal.send(&"1\n2\n3\n4\n".repeat(8)).expect("Play again?");
    // The moves that were left over may have scrolled it off the screen.
    assert!(String::from_utf8_lossy(&terminal.transcript).contains("Your rating is now"));
    terminal.send("quit\n").finish();
    let kept = fs::read_to_string(terminal.data.path().join("progress.txt")).unwrap();
    assert!(kept.starts_with("connect4 progress 1\n") && kept.contains(" 4x4:"), "{kept}");
}

#[test]
fn keys_work_while_the_computer_thinks_and_ctrl_c_leaves() {
    let mut terminal = Terminal::run("--red perfect --size 9x7 --time 1h");
    terminal.expect("is thinking").send("?").expect("this help");
    assert_eq!(terminal.send("\x03").finish(), "9x7:start");
}

#[test]
fn a_request_to_terminate_leaves_as_cleanly() {
    for plain in ["", "--plain"] {
        let mut terminal = Terminal::run(&format!("{FRIENDS} {plain} 44"));
        terminal.expect("Red to move").signal(Signal::TERM);
        assert_eq!(terminal.finish_with_any_status(), "44");
        assert!(terminal.child.wait().unwrap().signal().is_some());
    }
}

#[test]
fn a_window_too_small_says_so_until_it_grows() {
    let mut terminal = Terminal::run(FRIENDS);
    terminal.expect("Red to move").resize(30, 10).expect("too small");
    terminal.resize(120, 40).expect("Red to move").send("4q");
    assert_eq!(terminal.finish(), "4");
}

#[test]
fn quitting_ends_a_program_that_never_answers() {
    let folder = Folder::new();
    let pid_file = folder.path("pid");
    let bot = format!("cmd:sh -c 'echo $$ > \"$0\"; exec sleep 600' '{}'", pid_file.display());
    let mut terminal = Terminal::run(&format!("--red {}", quote(&bot)));
    terminal.expect("Program is thinking");
    let pid = (0..6000).find_map(|_| {
        thread::sleep(Duration::from_millis(10));
        Pid::from_raw(fs::read_to_string(&pid_file).ok()?.trim().parse().ok()?)
    });
    assert_eq!(terminal.send("q").finish(), "start");
    assert!(test_kill_process(pid.unwrap()).is_err(), "the program is still there");
}

#[test]
fn a_terminal_of_16_colours_gets_only_their_codes() {
    let mut terminal = Terminal::with_environment("--yellow human 44", &[("TERM", "xterm")]);
    terminal.expect("Red to move").send("q").finish();
    assert!(terminal.has_shown_color());
    let styles = terminal.styles();
    assert!(
        !styles.iter().any(|style| style.contains("8;5;") || style.contains("8;2;")),
        "{styles:?}"
    );
}

#[test]
fn the_full_screen_and_a_picture_agree_on_when_to_use_colour() {
    let cases: [(&[(&str, &str)], bool); 7] = [
        (&[], true),
        (&[("NO_COLOR", "1")], false),
        (&[("CLICOLOR", "0")], false),
        (&[("CLICOLOR", "0"), ("CLICOLOR_FORCE", "1")], true),
        (&[("TERM", "dumb"), ("CI", "true")], false),
        (&[("TERM", "dumb"), ("CLICOLOR", "1")], false),
        (&[("TERM", "dumb"), ("CLICOLOR_FORCE", "1")], true),
    ];
    for (variables, is_colored) in cases {
        let mut game = Terminal::with_environment("--yellow human 44", variables);
        assert_eq!(game.expect("Red to move").has_shown_color(), is_colored, "{variables:?}");
        let mut picture = Terminal::with_environment("show 44", variables);
        assert_eq!(picture.expect("Red to move").has_shown_color(), is_colored, "{variables:?}");
    }
}

/// No shell runs this job, so the game goes on at once.
#[test]
fn the_screen_is_given_back_for_a_stop_and_painted_anew_after_it() {
    for signal in [Some(Signal::TSTP), Some(Signal::CONT), None] {
        let mut terminal = Terminal::run(FRIENDS);
        terminal.expect("Red to move").send("4").expect("Yellow to move");
        // This stands for what a shell writes.
        terminal.emulator.process(b"\x1b[2J");
        terminal.transcript.clear();
        match signal {
            Some(signal) => terminal.signal(signal),
            None => _ = terminal.send("\x1a"),
        }
        assert!(terminal.expect("Yellow to move").emulator.screen().alternate_screen());
        assert!(String::from_utf8_lossy(&terminal.transcript).contains("\x1b[?1049l"));
        assert_eq!(terminal.send("5q").finish(), "45");
    }
}
