//! The server, as its callers meet it.

mod guards;
mod live;
mod solver;
mod storage;
mod support;

use serde_json::{Value, json};
use support::{Caller, Server};
use tempfile::TempDir;

const HOST: usize = 0;
const GUEST: usize = 1;

fn start(flags: &str) -> (Server, TempDir) {
    let data = TempDir::new().unwrap();
    (Server::start(data.path(), flags), data)
}

/// The status and the code of a refusal, whose text must hold the `cause`.
async fn refusal(caller: &Caller, path: &str, body: Value, cause: &str) -> (u16, String) {
    let (status, answer) = caller.send("POST", path, body.to_string()).await;
    assert!(answer["error"].as_str().is_some_and(|text| text.contains(cause)), "{answer}");
    (status, answer["code"].as_str().unwrap().to_owned())
}

/// A game with both of its players.
struct Table {
    caller: Caller,
    path: String,
    tokens: [String; 2],
}

impl Table {
    async fn new(server: &Server, settings: Value) -> Table {
        let (path, tokens) = server.caller.begin(settings).await;
        Table { caller: server.caller.clone(), path, tokens }
    }

    async fn look(&self) -> Value {
        self.caller.send("GET", &self.path, "").await.1
    }

    /// Acts at the present turn, unless `action` names one. Returns the game or the refusal.
    async fn act(&self, seat: usize, mut action: Value) -> Value {
        if action["turn"].is_null() {
            action["turn"] = self.look().await["turn"].take();
        }
        let player = self.caller.with("authorization", format!("Bearer {}", self.tokens[seat]));
        player.send("POST", &format!("{}/actions", self.path), action.to_string()).await.1
    }

    /// Plays each move for whoever is to act.
    async fn play(&self, moves: &str) -> Value {
        let mut game = self.look().await;
        for column in moves.chars().map(|digit| digit.to_digit(10)) {
            let is_guest = game["players"][game["to_act"].as_str().unwrap()]["seat"] == "guest";
            game = self.act(is_guest.into(), json!({"action": "play", "column": column})).await;
            assert!(game["error"].is_null(), "{game}");
        }
        game
    }

    async fn agree(&self, asker: usize, kind: &str) -> Value {
        self.act(asker, json!({"action": "offer", "kind": kind})).await;
        self.act(1 - asker, json!({"action": "accept", "kind": kind})).await
    }
}
