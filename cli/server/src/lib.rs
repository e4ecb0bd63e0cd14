#![doc = include_str!("../README.md")]
#![forbid(unsafe_code)]

mod api;
mod connections;
mod fault;
mod guards;
mod live;
mod options;
mod site;
mod solver;

use std::convert::Infallible;

use anyhow::Context;
pub use options::Options;
use tokio::net::TcpListener;

/// Serves until the process is ended, which is safe at any moment.
///
/// # Errors
/// If it cannot start.
pub async fn serve(options: Options) -> anyhow::Result<Infallible> {
    let (host, port) = (options.host, options.port);
    let listener = TcpListener::bind((host, port))
        .await
        .with_context(|| format!("cannot listen on port {port} of {host}; try another --port"))?;
    let port = listener.local_addr()?.port();

    let api = solver::routes(api::Api::default(), &options)?;
    let api = live::routes(api, &options).await?;
    let app = api.finish().merge(site::routes(options.address_for_friends(port)));
    let app = guards::around(app, &options);

    println!("Listening at {}", options.own_address(port));
    if let Some(address) = options.address_for_friends(port) {
        println!("Friends can open {address}");
    }
    connections::accept(listener, app, &options).await
}
