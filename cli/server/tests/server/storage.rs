use std::{fs, path::Path, time::Duration};

use rusqlite::Connection;
use serde_json::json;
use tempfile::TempDir;
use tokio::time::sleep;

use crate::{
    GUEST, HOST, Table, start,
    support::{Server, command},
};

fn failure(data: &Path) -> String {
    let output = command(data, "").output().unwrap();
    assert_eq!(output.status.code(), Some(1));
    String::from_utf8(output.stderr).unwrap()
}

#[tokio::test]
async fn a_kill_loses_no_move_and_no_time_runs_until_the_player_is_back() {
    let (server, data) = start("");
    let mut table = Table::new(&server, json!({"clock": "0.05+0"})).await;
    assert_eq!(table.play("44").await["clock"]["running"], "red");
    drop(server);

    let server = Server::start(data.path(), "");
    table.caller = server.caller.clone();
    let mut guest = server.caller.follow(&table.path, Some(&table.tokens[GUEST])).await.unwrap();
    sleep(Duration::from_millis(3200)).await;
    let game = table.look().await;
    assert_eq!(game["position"], "44");
    assert_eq!(
        game["clock"],
        json!({"control": "0.05+0", "left": {"red": 3000, "yellow": 3000}, "running": null})
    );
    let _host = server.caller.follow(&table.path, Some(&table.tokens[HOST])).await.unwrap();
    guest.until(|game| game["result"] == "yellow").await.unwrap();

    for file in fs::read_dir(data.path()).unwrap() {
        let text = String::from_utf8_lossy(&fs::read(file.unwrap().path()).unwrap()).into_owned();
        assert!(table.tokens.iter().all(|token| !text.contains(token)));
    }
}

#[tokio::test]
async fn a_move_that_cannot_be_stored_is_not_made_and_costs_no_time() {
    let (server, data) = start("");
    let table = Table::new(&server, json!({"clock": "5+0"})).await;
    table.play("44").await;
    let database = Connection::open(data.path().join("games.sqlite")).unwrap();
    let fail =
        "CREATE TRIGGER fail BEFORE UPDATE ON games BEGIN SELECT raise(ROLLBACK, 'disk full'); END";
    database.execute_batch(fail).unwrap();
    assert_eq!(table.act(HOST, json!({"action": "play", "column": 1})).await["code"], "failed");
    let game = table.look().await;
    assert_eq!([&game["position"], &game["clock"]["left"]["red"]], [&json!("44"), &json!(300_000)]);
    database.execute_batch("DROP TRIGGER fail").unwrap();
    assert_eq!(table.play("2").await["position"], "442");
}

fn version_1() -> TempDir {
    let data = TempDir::new().unwrap();
    let database = Connection::open(data.path().join("games.sqlite")).unwrap();
    database.execute_batch(include_str!("../fixtures/games-v1.sql")).unwrap();
    data
}

#[tokio::test]
async fn version_1_of_the_database_opens_until_its_game_expires() {
    let data = version_1();
    let server = Server::start(data.path(), "--keep 1000years");
    let tokens = ["host", "guest"].map(String::from);
    let mut table = Table { caller: server.caller.clone(), path: "/api/games/kept".into(), tokens };
    let game = table.look().await;
    let players = &game["players"];
    assert_eq!([&game["position"], &players["yellow"]["name"]], ["9x8:55641", "Zoë"]);
    assert_eq!([&players["red"]["wins"], &game["clock"]["left"]["yellow"]], [1, 291_500]);
    assert_eq!(
        table.act(HOST, json!({"action": "accept", "kind": "takeback"})).await["position"],
        "9x8:5564"
    );

    let data = version_1();
    let server = Server::start(data.path(), "");
    table.caller = server.caller.clone();
    assert_eq!(table.look().await["code"], "no_such_game");
}

#[test]
fn a_folder_that_is_in_use_newer_or_damaged_is_refused_and_left_alone() {
    let (server, data) = start("");
    assert!(failure(data.path()).contains("another server is using"));
    drop(server);

    let data = version_1();
    let file = data.path().join("games.sqlite");
    Connection::open(&file).unwrap().execute_batch("PRAGMA user_version = 2").unwrap();
    for (bytes, cause) in
        [(fs::read(&file).unwrap(), "has version 2"), (vec![b'x'; 999], "not a database")]
    {
        fs::write(&file, &bytes).unwrap();
        assert!(failure(data.path()).contains(cause));
        assert_eq!(fs::read(&file).unwrap(), bytes);
    }
}
