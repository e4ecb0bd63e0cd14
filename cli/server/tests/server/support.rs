//! A server in a process of its own, and callers of it. The benchmark uses them too.

use std::{
    io::{BufRead, BufReader},
    path::Path,
    process::{Child, Command, Stdio},
    time::Duration,
};

use futures_util::{SinkExt, StreamExt};
use http_body_util::{BodyExt, Full};
use hyper::{Request, body::Bytes};
use hyper_util::{
    client::legacy::{Client, connect::HttpConnector},
    rt::TokioExecutor,
};
use serde_json::{Value, json};
use tokio::{net::TcpStream, time::timeout};
use tokio_tungstenite::{
    WebSocketStream, client_async_with_config,
    tungstenite::{Error, Message, client::IntoClientRequest, protocol::WebSocketConfig},
};

pub const PATIENCE: Duration = Duration::from_secs(60);

pub struct Server {
    pub process: Child,
    pub caller: Caller,
}

/// It has connections of its own.
#[derive(Clone)]
pub struct Caller {
    pub address: String,
    pub headers: Vec<(&'static str, String)>,
    client: Client<HttpConnector, Full<Bytes>>,
}

pub struct Socket(pub WebSocketStream<TcpStream>);

pub fn command(data: &Path, flags: &str) -> Command {
    let mut command = Command::new(env!("CARGO_BIN_EXE_connect4-server"));
    command.args(["--port", "0", "--data"]).arg(data).args(flags.split_whitespace());
    command
}

impl Server {
    pub fn start(data: &Path, flags: &str) -> Server {
        let mut process = command(data, flags).stdout(Stdio::piped()).spawn().unwrap();
        let line =
            BufReader::new(process.stdout.as_mut().unwrap()).lines().next().unwrap().unwrap();
        let port =
            line.strip_prefix("Listening at http://localhost:").unwrap().trim_end_matches('/');
        Server { caller: Caller::new(format!("127.0.0.1:{port}")), process }
    }
}

impl Drop for Server {
    fn drop(&mut self) {
        self.process.kill().unwrap();
        self.process.wait().unwrap();
    }
}

impl Caller {
    pub fn new(address: String) -> Caller {
        let mut connector = HttpConnector::new();
        connector.set_nodelay(true);
        let mut client = Client::builder(TokioExecutor::new());
        let client = client.pool_idle_timeout(Duration::from_secs(10)).build(connector);
        Caller { address, headers: Vec::new(), client }
    }

    pub fn with(&self, name: &'static str, value: impl Into<String>) -> Caller {
        let mut caller = self.clone();
        caller.headers.push((name, value.into()));
        caller
    }

    pub async fn send(&self, method: &str, path: &str, body: impl Into<Bytes>) -> (u16, Value) {
        let request =
            Request::builder().method(method).uri(format!("http://{}{path}", self.address));
        let request =
            self.headers.iter().fold(request, |it, (name, value)| it.header(*name, value));
        let sent = self.client.request(request.body(Full::new(body.into())).unwrap());
        let (head, body) = timeout(PATIENCE, sent).await.unwrap().unwrap().into_parts();
        let body = body.collect().await.unwrap().to_bytes();
        (head.status.as_u16(), serde_json::from_slice(&body).unwrap_or_default())
    }

    pub async fn post(&self, path: &str, body: Value) -> Value {
        let (status, answer) = self.send("POST", path, body.to_string()).await;
        assert_eq!(status, 200, "{answer}");
        answer
    }

    /// Begins a game. Returns its path, and the tokens of its host and its guest.
    pub async fn begin(&self, settings: Value) -> (String, [String; 2]) {
        let host = self.post("/api/games", settings).await;
        let path = format!("/api/games/{}", host["game"]["id"].as_str().unwrap());
        let joining = json!({"invitation": host["invitation"], "name": "Bob"});
        let guest = self.post(&format!("{path}/seats"), joining).await;
        (path, [host, guest].map(|it| it["token"].as_str().unwrap().to_owned()))
    }

    pub async fn follow(&self, path: &str, token: Option<&str>) -> Result<Socket, Error> {
        let mut request = format!("ws://{}{path}/live", self.address).into_client_request()?;
        for (name, value) in &self.headers {
            request.headers_mut().insert(*name, value.parse().unwrap());
        }
        let stream = TcpStream::connect(&self.address).await?;
        stream.set_nodelay(true)?;
        let config = WebSocketConfig::default().read_buffer_size(2048);
        let (mut socket, _) = client_async_with_config(request, stream, Some(config)).await?;
        if let Some(token) = token {
            socket.send(token.into()).await?;
        }
        Ok(Socket(socket))
    }
}

impl Socket {
    /// The next game that is `wanted`, or else the reason why the socket was closed.
    pub async fn until(&mut self, wanted: impl Fn(&Value) -> bool) -> Result<Value, String> {
        let read = async {
            loop {
                match self.0.next().await {
                    Some(Ok(Message::Text(text))) => match serde_json::from_str(&text).unwrap() {
                        game if wanted(&game) => return Ok(game),
                        _ => {}
                    },
                    Some(Ok(Message::Close(Some(frame)))) => return Err(frame.reason.to_string()),
                    Some(Ok(_)) => {}
                    other => return Err(format!("{other:?}")),
                }
            }
        };
        timeout(PATIENCE, read).await.unwrap()
    }
}
