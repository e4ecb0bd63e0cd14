//! The `connect4-server` command.

use std::process::ExitCode;

use clap::Parser;

#[tokio::main]
async fn main() -> ExitCode {
    let Err(error) = connect4_server::serve(connect4_server::Options::parse()).await;
    eprintln!("connect4-server: {error:#}");
    ExitCode::FAILURE
}
