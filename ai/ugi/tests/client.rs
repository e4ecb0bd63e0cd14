//! The referee's end. The tests of the `connect4` command try it on many more faulty engines.

#![cfg(unix)]

use std::{process::Command, time::Duration};

use connect4_ai::{Column, Limits, Position, Size, StopToken, Strategy};
use connect4_ugi::Client;

/// An engine with the given `case` branches beside those of the handshake.
fn engine(branches: &str) -> Client {
    let script = format!(
        "while read -r line; do case $line in
           ugi) echo ugiok;; isready) echo readyok;; quit) exit;; {branches}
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
