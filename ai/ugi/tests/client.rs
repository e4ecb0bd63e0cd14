//! The referee's end. The tests of the `connect4` command try it on many more faulty engines.

#![cfg(unix)]

use std::{process::Command, time::Duration};

use connect4_strategies::{Column, Limits, Position, Size, StopToken, Strategy};
use connect4_ugi::Client;

/// An engine with the given `case` branches beside those of the handshake.
fn engine(branches: &str) -> Client {
    let script = format!(
        "while read -r line; do case $line in
           {branches} ugi) echo ugiok;; isready) echo readyok;; quit) exit;;
         esac; done"
    );
    let mut command = Command::new("sh");
    command.args(["-c", &script]).env("BEST", "c");
    Client::start(command).unwrap()
}

#[test]
fn an_engine_that_crashed_is_started_again_with_the_same_command() {
    let mut client = engine("*fen*) echo no FEN >&2; exit 1;; go*) echo bestmove $BEST;;");
    let limits = Limits::none().with_time(Duration::from_secs(60));
    let position = Position::from_moves(Size::STANDARD, "44").unwrap();
    assert_eq!(
        client.choose(&position, &limits).unwrap_err().to_string(),
        "it ended (exit status: 1) before `readyok`; its last message was: no FEN"
    );
    assert_eq!(client.choose(&Position::default(), &limits).unwrap().column(), Column::new(2));
}

#[test]
fn a_stop_token_ends_the_wait_for_an_engine_that_never_answers() {
    let stop = StopToken::new();
    stop.stop();
    let limits = Limits::none().with_time(Duration::from_secs(3600)).with_stop(stop);
    let error = engine("").choose(&Position::default(), &limits).unwrap_err();
    assert!(error.to_string().starts_with("it was stopped before "), "{error}");
}

#[test]
fn an_engine_is_told_the_length_of_a_line_or_does_not_play() {
    let limits = Limits::none().with_time(Duration::from_secs(60));
    let position = |size: &str| Position::from_moves(size.parse().unwrap(), "1").unwrap();
    let error = engine("").choose(&position("7x6c5"), &limits).unwrap_err();
    assert_eq!(error.to_string(), "it has no Connect option, so it cannot play on 7x6c5");

    // This engine plays the column of the length that it was told.
    let mut client = engine(
        "ugi) echo option name Size; echo option name Connect; echo ugiok;;
         *' Connect value '?) BEST=${line##* };; *c[3-8]*) exit 1;; go*) echo bestmove $BEST;;",
    );
    for (size, column) in [("9x6c5", 5), ("7x6", 4), ("4x4c3", 3)] {
        assert_eq!(client.choose(&position(size), &limits).unwrap().column().number(), column);
    }
}
