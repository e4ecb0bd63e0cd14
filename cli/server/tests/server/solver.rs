use std::time::Duration;

use serde_json::{Value, json};
use tokio::{io::AsyncWriteExt, net::TcpStream, time::sleep};

use crate::{Table, refusal, start};

#[tokio::test]
async fn the_answers_are_those_of_the_command_line() {
    let (server, _data) = start("");
    let ask = async |what, body| server.caller.post(&format!("/api/{what}"), body).await;
    assert_eq!(
        ask("analyze", json!({"position": "44533"})).await.to_string(),
        r#"{"position":"44533","size":"7x6","to_move":"yellow","finished":false,"score":2,"outcome":"win","bounds":[2,2],"scores":[-4,-2,2,2,-2,-2,-2],"best":[3,4],"nodes":0}"#
    );
    assert_eq!(
        ask("solve", json!({"position": "start", "size": "6x4", "time": 30})).await["score"],
        -1
    );
    assert_eq!(
        ask("solve", json!({"position": "[3,3,4,2,2]", "zero_based": true, "weak": true})).await["score"],
        1
    );
    assert_eq!(
        ask("best", json!({"position": "12121", "strategy": "level:7", "seed": 1})).await["column"],
        1
    );
    assert_eq!(ask("best", json!({"position": "1212121"})).await["column"], Value::Null);
    let estimated = ask("estimate", json!({"position": "9x8:5564", "nodes": 500})).await;
    assert_eq!(estimated["proved"], json!(vec![false; 9]));
    let review = ask("review", json!({"position": "4455637", "time": 30})).await;
    assert_eq!(
        [&review["result"], &review["moves"][3]["judgement"]],
        [&json!("red"), &json!("blunder")]
    );

    let wrapped = ask("solve", json!({"position": "776611", "rules": "cylinder"})).await;
    assert_eq!([&wrapped["rules"], &wrapped["score"]], [&json!("cylinder"), &json!(18)]);

    let unfinished = ask("analyze", json!({"position": "9x9:start", "time": 0.01})).await;
    assert!(unfinished["score"].is_null() && unfinished["column_bounds"].is_array());
    let picture = ask("solve", json!({"position": "....\n....\n....\n.xo."})).await;
    assert!(picture["notes"][0].as_str().unwrap().contains(r#"send "to_move""#), "{picture}");
}

#[tokio::test]
async fn a_bad_question_is_refused_with_its_cause() {
    let (server, _data) = start("");
    for (what, body, cause) in [
        ("solve", json!({"position": "4444444"}), "column 4 is full"),
        ("solve", json!({"position": ""}), "no position"),
        ("solve", json!({"position": "4 4 p4"}), r#""rules": "popout""#),
        ("estimate", json!({"position": "cylinder:4"}), "not for cylinder"),
        ("solve", json!({"position": "[3, 3, 4]"}), r#""zero_based": true"#),
        ("solve", json!({"position": "4", "size": "huge"}), "`size`"),
        ("solve", json!({"position": "4", "time": 31}), "0 to 30 seconds"),
        ("solve", json!({"position": "4", "time": -1}), "0 to 30 seconds"),
        ("solve", json!({"position": "4", "sise": "9x7"}), "unknown field `sise`"),
        ("solve", json!({}), "missing field `position`"),
        ("best", json!({"position": "4", "strategy": "cmd:bot"}), "a strategy is one of"),
    ] {
        assert_eq!(refusal(&server.caller, &format!("/api/{what}"), body, cause).await.0, 400);
    }
}

#[tokio::test]
async fn a_search_holds_up_no_move_and_ends_when_its_caller_leaves() {
    let (server, _data) = start("--threads 1 --max-time 1h");
    let body = json!({"position": "9x9:start", "time": 3600}).to_string();
    let mut stream = TcpStream::connect(&server.caller.address).await.unwrap();
    let request =
        format!("POST /api/solve HTTP/1.1\r\nContent-Length: {}\r\n\r\n{body}", body.len());
    stream.write_all(request.as_bytes()).await.unwrap();
    sleep(Duration::from_millis(300)).await;

    Table::new(&server, json!({})).await.play("44").await;
    assert_eq!(server.caller.post("/api/solve", json!({"position": "44533"})).await["score"], 2);
    drop(stream);
    assert_eq!(
        server.caller.post("/api/solve", json!({"position": "4x4:start"})).await["score"],
        0
    );
}

#[tokio::test]
async fn the_openapi_document_describes_each_route_and_field() {
    let (server, _data) = start("");
    let document = server.caller.send("GET", "/api/openapi.json", "").await.1;
    let text = document.to_string();
    for reference in text.split(r##""$ref":"#"##).skip(1) {
        assert!(document.pointer(reference.split('"').next().unwrap()).is_some(), "{reference}");
    }
    assert_eq!(document["paths"].as_object().unwrap().len(), 10);
    for what in ["solve", "analyze", "estimate", "best", "review"] {
        let path = format!("/api/{what}");
        let content = &document["paths"][&path]["post"]["responses"]["200"]["content"];
        let schema =
            document.pointer(&content["application/json"]["schema"]["$ref"].as_str().unwrap()[1..]);
        let answer = server.caller.post(&path, json!({"position": "121212"})).await;
        for key in answer.as_object().unwrap().keys() {
            assert!(schema.unwrap()["properties"][key].is_object(), "{what}: {key}");
        }
    }
}
