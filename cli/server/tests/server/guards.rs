use futures_util::SinkExt;
use serde_json::json;

use crate::{Table, refusal, start, support::Caller};

async fn code(caller: &Caller, method: &str, path: &str, body: String) -> (u16, String) {
    let (status, answer) = caller.send(method, path, body).await;
    (status, answer["code"].as_str().unwrap_or_default().to_owned())
}

async fn status(caller: &Caller) -> u16 {
    caller.send("GET", "/server.json", "").await.0
}

#[tokio::test]
async fn what_is_no_request_of_the_api_is_refused_in_json() {
    let (server, _data) = start("");
    for (method, path, body, expected) in [
        ("POST", "/api/solve", "{".to_owned(), (400, "invalid")),
        ("POST", "/api/solve", "\u{feff}{\"position\": \"4\"}\r\n".to_owned(), (200, "")),
        (
            "POST",
            "/api/solve",
            json!({"position": "4".repeat(17_000)}).to_string(),
            (413, "too_large"),
        ),
        ("GET", "/api/solve", String::new(), (405, "wrong_method")),
        ("POST", "/api/analyse", String::new(), (404, "not_found")),
        ("GET", "/../package.json", String::new(), (404, "not_found")),
        ("GET", "/api/games/none", String::new(), (404, "no_such_game")),
    ] {
        assert_eq!(
            code(&server.caller, method, path, body).await,
            (expected.0, expected.1.to_owned())
        );
    }
}

#[tokio::test]
async fn only_known_pages_and_names_are_answered() {
    let (server, _data) =
        start("--public-url https://c4.example.org/play --allow-origin https://app.example:443");
    let (caller, own) = (&server.caller, format!("http://{}", server.caller.address));
    for (header, value, expected) in [
        ("origin", own.as_str(), 200),
        ("origin", "https://c4.example.org", 200),
        ("origin", "https://app.example", 200),
        ("origin", "https://other.example", 403),
        ("origin", "http://127.0.0.1:1", 403),
        ("origin", "null", 403),
        ("host", "C4.example.org", 200),
        ("host", "laptop.local:4173", 200),
        ("host", "other.example", 403),
    ] {
        assert_eq!(status(&caller.with(header, value)).await, expected, "{header}: {value}");
    }
    let table = Table::new(&server, json!({})).await;
    assert!(
        caller.with("origin", "https://other.example").follow(&table.path, None).await.is_err()
    );
    let about = caller.send("GET", "/server.json", "").await.1;
    assert_eq!(about, json!({"live": true, "address": "https://c4.example.org/play/"}));
}

#[tokio::test]
async fn requests_and_games_are_limited_for_each_caller() {
    let (server, _data) = start("--rate 5 --games-per-hour 2 --max-games 3 --behind-proxy");
    let from = |addresses| server.caller.with("x-forwarded-for", addresses);
    for address in ["2001:db8::1", "2001:db8::2", "192.0.2.1"] {
        from(address).post("/api/games", json!({})).await;
    }
    assert_eq!(
        refusal(&from("192.0.2.9, 2001:db8::3"), "/api/games", json!({}), "too many new games")
            .await
            .0,
        429
    );
    assert_eq!(refusal(&from("192.0.2.1"), "/api/games", json!({}), "no room").await.0, 503);

    let mut statuses = Vec::new();
    while statuses.last() != Some(&429) && statuses.len() < 1000 {
        statuses.push(status(&from("192.0.2.2")).await);
    }
    assert!((11..1000).contains(&statuses.len()), "{statuses:?}");
    assert_eq!(status(&from("192.0.2.3")).await, 200);
}

#[tokio::test]
async fn connections_are_limited_and_a_websocket_is_one() {
    for flag in ["--max-connections", "--caller-connections"] {
        let (server, _data) = start(&format!("{flag} 4"));
        let table = Table::new(&server, json!({})).await;
        let mut sockets = Vec::new();
        while let Ok(socket) = server.caller.follow(&table.path, None).await {
            sockets.push(socket);
            assert!(sockets.len() < 4);
        }
        let newcomer = Caller::new(server.caller.address.clone());
        assert_eq!(
            refusal(&newcomer, "/api/games", json!({}), "too many connections").await.0,
            503
        );
        drop(sockets);
        let is_let_in = async { while status(&newcomer).await != 200 {} };
        tokio::time::timeout(crate::support::PATIENCE, is_let_in).await.unwrap();
    }
}

#[tokio::test]
async fn a_websocket_takes_one_true_token_and_nothing_else() {
    let (server, _data) = start("");
    let table = Table::new(&server, json!({})).await;
    let follow = async |token: &str| server.caller.follow(&table.path, Some(token)).await.unwrap();
    assert!(follow("guess").await.until(|_| false).await.unwrap_err().contains("not the token"));
    assert!(follow(&"x".repeat(999)).await.until(|_| false).await.is_err());
    let mut socket = follow(&table.tokens[0]).await;
    socket.0.send("hello".into()).await.unwrap();
    assert!(socket.until(|_| false).await.unwrap_err().contains("no more"));
}
