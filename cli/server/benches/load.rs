//! Loads a server of its own over loopback: with live games, with searches beside them, and with the book.

#[allow(dead_code, reason = "the tests use the rest")]
#[path = "../tests/server/support.rs"]
mod support;

use std::{fs, time::Duration};

use serde_json::json;
use support::{Caller, Server};
use tokio::{
    task::JoinSet,
    time::{Instant, sleep_until},
};

const GAMES: u32 = 2000;
/// A drawn game, of which so many moves are played in each of two rounds.
const MOVES: &str = "455714637617614767242476316455122212535333";
const ROUND: usize = 20;
const BOOK_CALLERS: u64 = 32;
const BOOK_TIME: Duration = Duration::from_secs(5);
/// All the load comes from one address.
const FLAGS: &str = "--rate 1000000 --games-per-hour 1000000 --caller-connections 10000";

#[tokio::main(flavor = "current_thread")]
async fn main() {
    rlimit::increase_nofile_limit(20_000).unwrap();
    // The temporary folder may be in memory, where a sync costs nothing.
    let data = tempfile::tempdir_in(env!("CARGO_TARGET_TMPDIR")).unwrap();
    let server = Server::start(data.path(), FLAGS);
    book(&server.caller).await;
    games(&server, "alone").await;
    for _ in 0..4 {
        let caller = server.caller.clone();
        tokio::spawn(async move {
            loop {
                caller.post("/api/solve", json!({"position": "9x7:start", "time": 2})).await;
            }
        });
    }
    games(&server, "beside searches").await;
}

async fn book(caller: &Caller) {
    let end = Instant::now() + BOOK_TIME;
    let ask = |caller: Caller, seed| async move {
        let (mut rng, mut count) = (fastrand::Rng::with_seed(seed), 0);
        while Instant::now() < end {
            let position: String = (0..6).map(|_| rng.char('1'..='7')).collect();
            assert_eq!(
                caller.post("/api/analyze", json!({"position": position})).await["nodes"],
                0
            );
            count += 1;
        }
        count
    };
    let callers: JoinSet<u64> = (0..BOOK_CALLERS).map(|seed| ask(caller.clone(), seed)).collect();
    let count: u64 = callers.join_all().await.iter().sum();
    println!("{} book answers a second", count / BOOK_TIME.as_secs());
}

async fn games(server: &Server, label: &str) {
    let mut tables = Vec::new();
    for _ in 0..GAMES {
        let (path, tokens) = server.caller.begin(json!({"clock": "10+5"})).await;
        let mut players = Vec::new();
        for token in tokens {
            // As in a browser, each player has a WebSocket and a connection for requests.
            let caller = Caller::new(server.caller.address.clone());
            let socket = caller.follow(&path, Some(&token)).await.unwrap();
            players.push((caller.with("authorization", format!("Bearer {token}")), socket));
        }
        tables.push((format!("{path}/actions"), players));
    }

    let (start, mut running) = (Instant::now() + Duration::from_millis(100), JoinSet::new());
    for (index, (path, mut players)) in (0..).zip(tables) {
        running.spawn(async move {
            let mut delays = Vec::new();
            for (turn, digit) in MOVES.chars().take(ROUND).enumerate() {
                // Delays count from when a move is due, so a server that falls behind cannot hide it.
                let due = start
                    + Duration::from_secs(turn as u64)
                    + Duration::from_secs(1) * index / GAMES;
                sleep_until(due).await;
                let [(mover, _), (_, opponent)] =
                    players.get_disjoint_mut([turn % 2, 1 - turn % 2]).unwrap();
                let action = json!({"action": "play", "column": digit.to_digit(10), "turn": turn});
                let heard = async {
                    opponent.until(|game| game["turn"] == turn + 1).await.unwrap();
                    due.elapsed()
                };
                delays.push(tokio::join!(mover.post(&path, action), heard).1);
            }
            delays
        });
    }
    let mut delays = running.join_all().await.concat();
    delays.sort();
    let [median, most, worst] = [50, 99, 100].map(|share| delays[(delays.len() - 1) * share / 100]);
    let status =
        fs::read_to_string(format!("/proc/{}/status", server.process.id())).unwrap_or_default();
    let memory =
        status.lines().find_map(|line| line.strip_prefix("VmHWM:")).unwrap_or("unknown").trim();
    println!(
        "{GAMES} games {label}: median {median:.1?}, 99% {most:.1?}, worst {worst:.1?}; peak memory {memory}"
    );
}
