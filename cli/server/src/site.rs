//! The files of the site. A release build holds them, and a debug build reads them from the checkout.

use axum::{
    Json, Router,
    http::{
        HeaderMap, StatusCode, Uri,
        header::{CACHE_CONTROL, CONTENT_TYPE, ETAG, IF_NONE_MATCH},
    },
    response::{IntoResponse, Response},
    routing::get,
};
use serde_json::json;
use tower_http::{
    CompressionLevel,
    compression::{CompressionLayer, DefaultPredicate, Predicate, predicate::NotForContentType},
};

use crate::fault::{Code, Fault};

const NO_SITE: &str =
    "this server was built without the site: run `npm start` in cli/web. The API works";

#[derive(rust_embed::Embed)]
#[folder = "../web/dist"]
#[allow_missing = true]
struct Files;

/// `address` is the one to put in a link, if the site was opened as `localhost`.
pub fn routes(address: Option<String>) -> Router {
    // The books are compressed already.
    let is_worth_it =
        DefaultPredicate::new().and(NotForContentType::const_new("application/octet-stream"));
    Router::new()
        // It stands in for the site's own file, which says that there is no server.
        .route("/server.json", get(Json(json!({"live": true, "address": address}))))
        .fallback_service(get(file).fallback(Code::NotFound))
        .layer(
            CompressionLayer::new()
                .quality(CompressionLevel::Precise(2))
                .compress_when(is_worth_it),
        )
}

async fn file(uri: Uri, headers: HeaderMap) -> Result<Response, Fault> {
    let path = &uri.path()[1.min(uri.path().len())..];
    let file = match path {
        "" => Files::get("index.html").ok_or_else(|| Code::NotFound.because(NO_SITE))?,
        _ => Files::get(path).ok_or(Code::NotFound)?,
    };
    let tag = format!("W/\"{}\"", hex::encode(&file.metadata.sha256_hash()[..16]));
    // The name of an asset changes with its content.
    let keep = if path.starts_with("assets/") { "max-age=31536000, immutable" } else { "no-cache" };
    let about = [(CONTENT_TYPE, file.metadata.mimetype()), (CACHE_CONTROL, keep), (ETAG, &tag)];
    if headers.get(IF_NONE_MATCH).is_some_and(|known| *known == tag) {
        return Ok((StatusCode::NOT_MODIFIED, about).into_response());
    }
    Ok((about, file.data).into_response())
}
