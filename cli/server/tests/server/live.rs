use serde_json::json;

use crate::{GUEST, HOST, Table, refusal, start};

#[tokio::test]
async fn a_game_is_played_watched_and_played_again() {
    let (server, _data) = start("");
    let table = Table::new(&server, json!({"name": " <b>Ann</b> "})).await;
    let mut spectator = server.caller.follow(&table.path, None).await.unwrap();
    let guest = server.caller.follow(&table.path, Some(&table.tokens[GUEST])).await.unwrap();
    spectator.until(|game| game["players"]["yellow"]["online"] == true).await.unwrap();
    drop(guest);
    spectator.until(|game| game["players"]["yellow"]["online"] == false).await.unwrap();

    let won = table.play("1212121").await;
    assert_eq!(spectator.until(|game| game["result"] == "red").await.unwrap(), won);
    assert_eq!(won["players"]["red"]["name"], "<b>Ann</b>");
    assert!(table.tokens.iter().all(|token| !won.to_string().contains(token)));
    assert_eq!(table.act(GUEST, json!({"action": "resign"})).await["code"], "not_now");

    let next = table.agree(GUEST, "rematch").await;
    assert_eq!([&next["to_act"], &next["players"]["red"]["wins"]], [&json!("yellow"), &json!(1)]);
    let resigned = table.act(HOST, json!({"action": "resign"})).await;
    assert!(resigned["saved"].as_str().unwrap().contains("ended red-resigned"));
    assert_eq!(resigned["players"]["yellow"]["wins"], 1);
}

#[tokio::test]
async fn popout_is_refereed_and_its_rematch_is_popout_too() {
    let (server, _data) = start("");
    let table = Table::new(&server, json!({"rules": "popout"})).await;
    table.play("45").await;
    let pop = |column| json!({"action": "pop", "column": column});
    assert_eq!(table.act(HOST, pop(5)).await["code"], "not_now");
    assert_eq!(table.act(HOST, json!({"action": "take_draw"})).await["code"], "not_now");
    assert_eq!(table.act(GUEST, pop(5)).await["code"], "not_your_turn");
    table.act(HOST, pop(4)).await;
    table.act(GUEST, pop(5)).await;
    table.play("45").await;
    table.act(HOST, pop(4)).await;
    let third_time = table.act(GUEST, pop(5)).await;
    assert_eq!(third_time["result"], "draw");
    assert!(third_time["saved"].as_str().unwrap().contains("moves 4 5 p4 p5 4 5 p4 p5"));
    assert!(table.agree(HOST, "rematch").await["saved"].as_str().unwrap().contains("rules popout"));

    let cylinder = Table::new(&server, json!({"rules": "cylinder"})).await;
    assert_eq!(cylinder.play("7766112").await["result"], "red");
    let with_pie = json!({"rules": "popout", "opening": "pie"});
    refusal(&server.caller, "/api/games", with_pie, "not for popout").await;
}

#[tokio::test]
async fn an_invitation_seats_one_friend_who_can_ask_again() {
    let (server, _data) = start("");
    let host = server.caller.post("/api/games", json!({"color": "yellow"})).await;
    let path = format!("/api/games/{}", host["game"]["id"].as_str().unwrap());
    let (caller, seats) = (&server.caller, &format!("{path}/seats"));
    let player =
        caller.with("authorization", format!("Bearer {}", host["token"].as_str().unwrap()));
    let resign = json!({"action": "resign", "turn": 0});
    assert_eq!(refusal(&player, &format!("{path}/actions"), resign, "still free").await.0, 409);
    assert_eq!(
        refusal(caller, seats, json!({"invitation": host["game"]["id"]}), "invitation").await.0,
        403
    );

    let joining = |key| json!({"invitation": host["invitation"], "retry_key": key});
    let guest = caller.post(seats, joining("a")).await;
    assert_eq!(guest["game"]["players"]["red"]["seat"], "guest");
    assert_eq!(caller.post(seats, joining("a")).await, guest);
    assert_eq!(refusal(caller, seats, joining("b"), "taken").await.0, 409);
}

#[tokio::test]
async fn a_wrong_late_or_repeated_move_changes_nothing() {
    let (server, _data) = start("");
    let mut table = Table::new(&server, json!({"board": "4x4"})).await;
    let before = table.play("1111").await;
    for (seat, action, code) in [
        (GUEST, json!({"action": "play", "column": 2}), "not_your_turn"),
        (HOST, json!({"action": "play", "column": 1}), "not_now"),
        (HOST, json!({"action": "play", "column": 0}), "invalid"),
        (HOST, json!({"action": "play", "column": u64::MAX}), "invalid"),
        (HOST, json!({"action": "play", "column": 2, "turn": 2}), "stale"),
        (HOST, json!({"action": "swap"}), "not_now"),
        (HOST, json!({"action": "offer", "kind": "rematch"}), "not_now"),
        (HOST, json!({"action": "accept", "kind": "draw"}), "not_now"),
        (HOST, json!({"action": "cheat"}), "invalid"),
    ] {
        assert_eq!(table.act(seat, action.clone()).await["code"], code, "{action}");
    }
    assert_eq!(table.look().await, before);

    // Two tabs move at once.
    let play = |column| table.act(HOST, json!({"action": "play", "column": column, "turn": 4}));
    let answers = <[_; 2]>::from(tokio::join!(play(2), play(3)));
    assert_eq!(answers.iter().filter(|it| it["code"] == "stale").count(), 1);
    table.tokens[HOST] = before["id"].as_str().unwrap().to_owned();
    assert_eq!(table.act(HOST, json!({"action": "resign"})).await["code"], "no_seat");
}

#[tokio::test]
async fn offers_need_the_other_player_and_lapse() {
    let (server, _data) = start("");
    let table = Table::new(&server, json!({})).await;
    let offer = |seat, kind| table.act(seat, json!({"action": "offer", "kind": kind}));
    assert_eq!(offer(HOST, "takeback").await["code"], "not_now");
    table.play("4455").await;
    assert_eq!(table.agree(HOST, "takeback").await["position"], "44");
    assert_eq!(table.agree(GUEST, "takeback").await["position"], "4");

    offer(GUEST, "draw").await;
    assert_eq!(
        table.act(GUEST, json!({"action": "accept", "kind": "draw"})).await["code"],
        "not_now"
    );
    assert_eq!(table.play("1").await["offer"], json!({"kind": "draw", "by": "guest"}));
    assert!(table.play("1").await["offer"].is_null());
    offer(HOST, "takeback").await;
    assert!(table.act(GUEST, json!({"action": "decline"})).await["offer"].is_null());
    offer(HOST, "draw").await;
    let drawn = offer(GUEST, "draw").await;
    assert_eq!([&drawn["result"], &drawn["draws"]], [&json!("draw"), &json!(1)]);
}

#[tokio::test]
async fn a_swap_exchanges_the_colours_until_the_rematch() {
    let (server, _data) = start("");
    let table = Table::new(&server, json!({"board": "9x8", "opening": "swap"})).await;
    for column in [5, 5, 1] {
        table.act(HOST, json!({"action": "play", "column": column})).await;
    }
    let swapped = table.act(GUEST, json!({"action": "swap"})).await;
    assert_eq!([&swapped["to_act"], &swapped["players"]["yellow"]["seat"]], ["yellow", "host"]);
    assert_eq!(table.act(HOST, json!({"action": "swap"})).await["code"], "not_now");
    table.play("2").await;
    assert_eq!(table.agree(HOST, "takeback").await["saved"], swapped["saved"]);

    assert_eq!(table.act(HOST, json!({"action": "resign"})).await["result"], "red");
    let next = table.agree(HOST, "rematch").await;
    assert_eq!([&next["to_act"], &next["players"]["yellow"]["seat"]], ["yellow", "guest"]);
    assert_eq!(next["players"]["yellow"]["wins"], 1);
}

#[tokio::test]
async fn the_server_ends_a_game_on_time_with_nobody_there() {
    let (server, _data) = start("");
    let table = Table::new(&server, json!({"clock": "0.02+0"})).await;
    assert_eq!(table.play("44").await["clock"]["running"], "red");
    let mut spectator = server.caller.follow(&table.path, None).await.unwrap();
    let lost = spectator.until(|game| game["result"] == "yellow").await.unwrap();
    assert_eq!(lost["clock"]["left"], json!({"red": 0, "yellow": 1200}));
    assert_eq!(table.agree(HOST, "rematch").await["clock"]["left"]["red"], 1200);
}

#[tokio::test]
async fn bad_settings_are_named() {
    let (server, _data) = start("");
    for (settings, cause) in [
        (json!({"board": "40x6"}), "too large"),
        (json!({"opening": "swap2"}), "`opening`"),
        (json!({"clock": "5"}), "as in 5+3"),
        (json!({"color": "blue"}), "`color`"),
        (json!({"name": "a".repeat(25)}), "24 characters"),
        (json!({"name": "a\u{1b}[2J"}), "control"),
        (json!({"name": "\u{202e}nnA"}), "control"),
        (json!({"size": "9x7"}), "unknown field `size`"),
    ] {
        assert_eq!(refusal(&server.caller, "/api/games", settings, cause).await.0, 400);
    }
}
