//! What a request must pass before it reaches a route.

use std::{net::IpAddr, num::NonZeroU32, sync::Arc, time::Duration};

use axum::{
    Router,
    extract::{DefaultBodyLimit, Request, State},
    http::{
        HeaderValue, Uri,
        header::{
            AUTHORIZATION, CACHE_CONTROL, CONTENT_TYPE, HOST, ORIGIN, RETRY_AFTER,
            X_CONTENT_TYPE_OPTIONS,
        },
        uri::Authority,
    },
    middleware::map_request_with_state,
    response::IntoResponse,
    routing::MethodRouter,
};
use tower_governor::{
    GovernorError, GovernorLayer, governor::GovernorConfigBuilder, key_extractor::KeyExtractor,
};
use tower_http::{cors::CorsLayer, set_header::SetResponseHeaderLayer};

use crate::{
    Options,
    connections::Caller,
    fault::{Code, MAX_BODY},
};

/// Nobody outside a private network can register a name that ends so.
const PRIVATE_DOMAINS: [&str; 5] = [".localhost", ".local", ".lan", ".home.arpa", ".internal"];
const FORGET_CALLERS_AFTER: Duration = Duration::from_secs(60);

/// The names and the pages that the flags allow.
struct Known {
    host: Option<String>,
    origins: Vec<HeaderValue>,
}

#[derive(Clone)]
struct ByCaller;

impl KeyExtractor for ByCaller {
    type Key = Option<IpAddr>;

    fn extract<T>(&self, request: &Request<T>) -> Result<Option<IpAddr>, GovernorError> {
        Ok(request.extensions().get::<Caller>().map(|caller| caller.address))
    }
}

/// Allows each caller `count` requests in a `period`, and refuses more with `code`.
macro_rules! rate_limit {
    ($count:expr, $period:expr, $code:expr) => {{
        let count: NonZeroU32 = $count;
        let config = GovernorConfigBuilder::default()
            .key_extractor(ByCaller)
            .period(($period / count.get()).max(Duration::from_nanos(1)))
            .burst_size(count.get())
            .finish()
            .expect("neither number is zero");
        let limiter = config.limiter().clone();
        tokio::spawn(async move {
            loop {
                tokio::time::sleep(FORGET_CALLERS_AFTER).await;
                limiter.retain_recent();
            }
        });
        GovernorLayer::new(config).error_handler(|error| {
            let wait = match error {
                GovernorError::TooManyRequests { wait_time, .. } => wait_time + 1,
                _ => 1,
            };
            ([(RETRY_AFTER, wait)], $code).into_response()
        })
    }};
}

/// Puts the limit on new games around the `route` that makes them.
pub fn around_new_games(route: MethodRouter, options: &Options) -> MethodRouter {
    route.route_layer(rate_limit!(
        options.games_per_hour,
        Duration::from_secs(3600),
        Code::TooManyGames
    ))
}

pub fn around(app: Router, options: &Options) -> Router {
    let origins: Vec<_> =
        options.public_url.iter().chain(&options.allow_origin).map(origin_of).collect();
    let cors =
        CorsLayer::new().allow_origin(origins.clone()).allow_headers([AUTHORIZATION, CONTENT_TYPE]);
    let host = options.public_url.as_ref().and_then(Uri::host).map(str::to_ascii_lowercase);
    let burst = options.rate.saturating_add(options.rate.get());
    let header =
        |name, value| SetResponseHeaderLayer::if_not_present(name, HeaderValue::from_static(value));
    // The last layer meets a request first.
    app.layer(DefaultBodyLimit::max(MAX_BODY))
        .layer(rate_limit!(burst, Duration::from_secs(2), Code::TooManyRequests))
        .layer(cors)
        .layer(map_request_with_state(Arc::new(Known { host, origins }), check_origin))
        .layer(header(X_CONTENT_TYPE_OPTIONS, "nosniff"))
        .layer(header(CACHE_CONTROL, "no-store"))
}

/// Keeps out the pages of other sites, and also those that point a name of their own at this server.
async fn check_origin(State(known): State<Arc<Known>>, request: Request) -> Result<Request, Code> {
    let headers = request.headers();
    let host = headers.get(HOST).and_then(|host| Authority::try_from(host.as_bytes()).ok());
    let name = host.as_ref().map(|host| host.host().to_ascii_lowercase());
    if name.as_ref().is_some_and(|name| !is_private(name)) && name != known.host {
        return Err(Code::ForeignHost);
    }
    let Some(origin) = headers.get(ORIGIN) else { return Ok(request) };
    let page = Uri::try_from(origin.as_bytes()).ok();
    let is_own =
        page.is_some_and(|page| page.scheme().is_some() && page.authority() == host.as_ref());
    if is_own || known.origins.contains(origin) { Ok(request) } else { Err(Code::ForeignOrigin) }
}

fn is_private(name: &str) -> bool {
    let is_address = name.trim_matches(['[', ']']).parse::<IpAddr>().is_ok();
    is_address || !name.contains('.') || PRIVATE_DOMAINS.iter().any(|end| name.ends_with(end))
}

/// `url` as a browser writes it in `Origin`.
fn origin_of(url: &Uri) -> HeaderValue {
    let (scheme, host) = (url.scheme_str().unwrap_or_default(), url.host().unwrap_or_default());
    let port = url.port_u16().filter(|&port| port != if scheme == "https" { 443 } else { 80 });
    let port = port.map(|port| format!(":{port}")).unwrap_or_default();
    format!("{scheme}://{host}{port}")
        .to_ascii_lowercase()
        .parse()
        .expect("an address is plain text")
}
