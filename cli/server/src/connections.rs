//! Accepting connections, within a limit for each caller and one for all.

use std::{
    collections::HashMap,
    convert::Infallible,
    net::{IpAddr, Ipv6Addr},
    sync::{Arc, Mutex, OnceLock},
    time::Duration,
};

use axum::{
    Router, body::Body, extract::Request, http::header::CONNECTION, response::IntoResponse,
    serve::Listener,
};
use hyper::{body::Incoming, server::conn::http1, service::service_fn};
use hyper_util::rt::{TokioIo, TokioTimer};
use tokio::{
    net::{TcpListener, TcpStream},
    time::timeout,
};
use tower::ServiceExt;

use crate::{Options, fault::Code};

/// How long a caller may take to send a request, or stay connected without one.
pub const PATIENCE: Duration = Duration::from_secs(20);
/// A caller who never reads an answer would otherwise keep its connection. WebSockets are exempt.
const LONGEST_CONNECTION: Duration = Duration::from_secs(3600);
/// The time in which a connection that is over a limit may hear so.
const REFUSAL_TIME: Duration = Duration::from_secs(1);
const MAX_HEADERS: usize = 16 << 10;
/// Files for the database, and for the connections that are being refused.
const SPARE_FILES: usize = 256;

/// Who sent a request. Whatever holds a clone keeps the connection counted, as a WebSocket must.
#[derive(Clone, Debug)]
pub struct Caller {
    pub address: IpAddr,
    _places: Arc<Places>,
}

/// The open connections of each caller, and under `None` of all.
type Counts = Arc<Mutex<HashMap<Option<IpAddr>, usize>>>;

/// One connection in one of the counts.
#[derive(Debug)]
struct Place(Counts, Option<IpAddr>);

#[derive(Debug)]
struct Places {
    among_all: Option<Place>,
    /// Behind a proxy, the caller is not known until the first request.
    of_caller: OnceLock<Option<Place>>,
}

pub async fn accept(
    mut listener: TcpListener,
    app: Router,
    options: &Options,
) -> anyhow::Result<Infallible> {
    let files = usize::try_from(rlimit::increase_nofile_limit(u64::MAX)?).unwrap_or(usize::MAX);
    let most = options.max_connections.get().min(files - SPARE_FILES.min(files / 2));
    if most < options.max_connections.get() {
        eprintln!("connect4-server: the limit on open files allows only {most} connections");
    }
    let (counts, each) = (Counts::default(), options.caller_connections.get());
    loop {
        let (stream, peer) = Listener::accept(&mut listener).await;
        let peer = (!options.behind_proxy).then(|| network_of(peer.ip()));
        let places =
            Places { among_all: Place::take(&counts, None, most), of_caller: OnceLock::new() };
        if peer.is_some() {
            places.of_caller.get_or_init(|| Place::take(&counts, peer, each));
        }
        tokio::spawn(converse(stream, app.clone(), places.into(), peer, each));
    }
}

async fn converse(
    stream: TcpStream,
    app: Router,
    places: Arc<Places>,
    peer: Option<IpAddr>,
    each: usize,
) {
    let is_refused = places.among_all.is_none() || matches!(places.of_caller.get(), Some(None));
    let answer = service_fn(|request: Request<Incoming>| {
        let (app, places) = (app.clone(), places.clone());
        async move {
            let address = peer.unwrap_or_else(|| forwarded_for(&request));
            let has_place = places.among_all.as_ref().is_some_and(|Place(counts, _)| {
                places.of_caller.get_or_init(|| Place::take(counts, Some(address), each)).is_some()
            });
            if !has_place {
                return Ok(([(CONNECTION, "close")], Code::TooManyConnections).into_response());
            }
            let mut request = request.map(Body::new);
            request.extensions_mut().insert(Caller { address, _places: places });
            app.oneshot(request).await
        }
    });
    // Each message is small, and somebody is waiting for it.
    let _ = stream.set_nodelay(true);
    let mut connection = std::pin::pin!(
        http1::Builder::new()
            .timer(TokioTimer::new())
            .header_read_timeout(PATIENCE)
            .max_buf_size(MAX_HEADERS)
            .serve_connection(TokioIo::new(stream), answer)
            .with_upgrades()
    );
    // A connection that fails is its caller's concern alone.
    if is_refused {
        let _ = timeout(REFUSAL_TIME, connection).await;
    } else if timeout(LONGEST_CONNECTION, connection.as_mut()).await.is_err() {
        connection.as_mut().graceful_shutdown();
        let _ = timeout(LONGEST_CONNECTION, connection).await;
    }
}

/// The proxy adds its own peer last. What stands before that, the caller may have made up.
fn forwarded_for<B>(request: &Request<B>) -> IpAddr {
    let header = request.headers().get_all("x-forwarded-for").iter().next_back();
    let last = header.and_then(|it| it.to_str().ok()?.rsplit(',').next()?.trim().parse().ok());
    last.map_or(Ipv6Addr::UNSPECIFIED.into(), network_of)
}

/// One subscriber to IPv6 has all the addresses that share the first 64 bits.
fn network_of(address: IpAddr) -> IpAddr {
    match address.to_canonical() {
        IpAddr::V6(address) => Ipv6Addr::from(address.to_bits() >> 64 << 64).into(),
        address => address,
    }
}

impl Place {
    fn take(counts: &Counts, key: Option<IpAddr>, most: usize) -> Option<Place> {
        let mut all = counts.lock().expect("counting does not panic");
        let count = Some(all.entry(key).or_default()).filter(|count| **count < most)?;
        *count += 1;
        Some(Place(counts.clone(), key))
    }
}

impl Drop for Place {
    fn drop(&mut self) {
        let mut all = self.0.lock().expect("counting does not panic");
        if let Some(count @ 2..) = all.remove(&self.1) {
            all.insert(self.1, count - 1);
        }
    }
}
