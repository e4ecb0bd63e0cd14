//! Why a request is refused, and how the caller is told.

use std::fmt::Display;

use axum::{
    Json,
    extract::{FromRequest, Request},
    http::{StatusCode, header::RETRY_AFTER},
    response::{IntoResponse, Response},
};
use schemars::JsonSchema;
use serde::{Serialize, de::DeserializeOwned};

/// The most bytes in the body of a request.
pub const MAX_BODY: usize = 16 << 10;

/// The kind of a refusal.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, JsonSchema, thiserror::Error)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "snake_case")]
pub enum Code {
    #[error("the request is not valid")]
    Invalid,
    #[error("a request may have at most {MAX_BODY} bytes")]
    TooLarge,
    #[error("the request did not arrive in time")]
    TooSlow,
    #[error("there is nothing at this address; GET /api/openapi.json lists what there is")]
    NotFound,
    #[error("this address takes another method; GET /api/openapi.json lists them")]
    WrongMethod,
    #[error("this server answers no page of another site, unless --allow-origin names it")]
    ForeignOrigin,
    #[error("this server does not go by that name, unless --public-url gives it")]
    ForeignHost,
    #[error("too many requests: wait, or start the server with a higher --rate")]
    TooManyRequests,
    #[error("too many new games from your address: wait a minute")]
    TooManyGames,
    #[error("too many connections: close some, or try again later")]
    TooManyConnections,
    #[error("the solver is busy: try again later")]
    Busy,
    #[error("this server has no room for another game")]
    Full,
    #[error("the server could not do that, and nothing has changed: try again")]
    Failed,
    #[error("there is no such game; it may have expired")]
    NoSuchGame,
    #[error("this needs the token of a seat, as `Authorization: Bearer TOKEN`")]
    NoSeat,
    #[error("this is not the invitation to this game")]
    WrongInvitation,
    #[error("somebody has taken that seat already")]
    SeatTaken,
    #[error("the other seat is still free")]
    NotBegun,
    #[error("the game has moved on since that `turn`")]
    Stale,
    #[error("it is the other player's turn")]
    NotYourTurn,
    #[error("the game does not allow that now")]
    NotNow,
}

/// A refusal.
#[derive(Debug, Serialize, JsonSchema)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Fault {
    /// The cause, in English.
    error: String,
    code: Code,
}

impl Code {
    /// A refusal of this kind, with a `cause` of its own.
    pub fn because(self, cause: impl Display) -> Fault {
        Fault { error: cause.to_string(), code: self }
    }

    const fn status(self) -> StatusCode {
        match self {
            Code::Invalid => StatusCode::BAD_REQUEST,
            Code::NoSeat => StatusCode::UNAUTHORIZED,
            Code::ForeignOrigin | Code::ForeignHost | Code::WrongInvitation => {
                StatusCode::FORBIDDEN
            }
            Code::NotFound | Code::NoSuchGame => StatusCode::NOT_FOUND,
            Code::WrongMethod => StatusCode::METHOD_NOT_ALLOWED,
            Code::TooSlow => StatusCode::REQUEST_TIMEOUT,
            Code::SeatTaken | Code::NotBegun | Code::Stale | Code::NotYourTurn | Code::NotNow => {
                StatusCode::CONFLICT
            }
            Code::TooLarge => StatusCode::PAYLOAD_TOO_LARGE,
            Code::TooManyRequests | Code::TooManyGames => StatusCode::TOO_MANY_REQUESTS,
            Code::TooManyConnections | Code::Busy | Code::Full | Code::Failed => {
                StatusCode::SERVICE_UNAVAILABLE
            }
        }
    }
}

impl From<Code> for Fault {
    fn from(code: Code) -> Fault {
        code.because(code)
    }
}

impl IntoResponse for Fault {
    fn into_response(self) -> Response {
        let status = self.code.status();
        let wait = (status == StatusCode::SERVICE_UNAVAILABLE).then_some([(RETRY_AFTER, "1")]);
        (status, wait, Json(self)).into_response()
    }
}

impl IntoResponse for Code {
    fn into_response(self) -> Response {
        Fault::from(self).into_response()
    }
}

/// The JSON of a request. Its `Content-Type` does not matter, as the origin is checked instead.
#[derive(Debug)]
pub struct Body<T>(pub T);

impl<T: DeserializeOwned, S: Send + Sync> FromRequest<S> for Body<T> {
    type Rejection = Fault;

    async fn from_request(request: Request, state: &S) -> Result<Body<T>, Fault> {
        let reading = axum::body::Bytes::from_request(request, state);
        let read = tokio::time::timeout(crate::connections::PATIENCE, reading).await;
        let bytes = read.map_err(|_| Code::TooSlow)?.map_err(|error| match error.status() {
            StatusCode::PAYLOAD_TOO_LARGE => Code::TooLarge.into(),
            _ => Code::Invalid.because(error),
        })?;
        let bytes = bytes.strip_prefix("\u{feff}".as_bytes()).unwrap_or(&bytes);
        Json::from_bytes(bytes).map(|Json(it)| Body(it)).map_err(|it| Code::Invalid.because(it))
    }
}

/// Refuses the value of this `field` of a request, for the cause that it is then given.
pub fn invalid<Cause: Display>(field: &str) -> impl Fn(Cause) -> Fault {
    move |cause| Code::Invalid.because(format!("`{field}`: {cause}"))
}
