//! The flags of the command.

use std::{
    net::{IpAddr, SocketAddr},
    num::{NonZeroU32, NonZeroUsize},
    path::PathBuf,
    time::Duration,
};

use axum::http::Uri;
use connect4_solver::parse_memory;
use humantime::parse_duration;

/// Serve the Connect4 site, live games between friends, and the solver over HTTP
#[derive(Debug, clap::Parser)]
#[command(
    name = "connect4-server",
    version,
    after_help = "Examples:
  connect4-server                  for this machine alone
  connect4-server --host 0.0.0.0   for a home network
  connect4-server --behind-proxy --public-url https://c4.example.org"
)]
pub struct Options {
    /// The address to listen on. With 0.0.0.0, other machines can connect
    #[arg(long, value_name = "IP", default_value = "127.0.0.1")]
    pub(crate) host: IpAddr,
    /// The port to listen on, or 0 for any that is free
    #[arg(long, default_value_t = 4173)]
    pub(crate) port: u16,
    /// The folder of the games [default: connect4/server in your data folder]
    #[arg(long, value_name = "FOLDER")]
    pub(crate) data: Option<PathBuf>,
    /// The address at which people reach it, such as that of a proxy
    #[arg(long, value_name = "URL", value_parser = parse_url)]
    pub(crate) public_url: Option<Uri>,
    /// Take each caller's address from X-Forwarded-For. Only the proxy may then reach the port
    #[arg(long)]
    pub(crate) behind_proxy: bool,
    /// Let the pages of this site call the API too. May be repeated
    #[arg(long, value_name = "URL", value_parser = parse_url)]
    pub(crate) allow_origin: Vec<Uri>,

    /// How long a game is kept after its last change
    #[arg(long, help_heading = "Limits", value_name = "TIME", default_value = "30days", value_parser = parse_duration)]
    pub(crate) keep: Duration,
    /// Requests a second from one caller, who may save up two seconds' worth
    #[arg(long, help_heading = "Limits", value_name = "N", default_value = "200")]
    pub(crate) rate: NonZeroU32,
    /// New games an hour from one caller
    #[arg(long, help_heading = "Limits", value_name = "N", default_value = "60")]
    pub(crate) games_per_hour: NonZeroU32,
    /// Unfinished games, in all
    #[arg(long, help_heading = "Limits", value_name = "N", default_value_t = 100_000)]
    pub(crate) max_games: u32,
    /// Connections, in all
    #[arg(long, help_heading = "Limits", value_name = "N", default_value = "10000")]
    pub(crate) max_connections: NonZeroUsize,
    /// Connections from one caller
    #[arg(long, help_heading = "Limits", value_name = "N", default_value = "256")]
    pub(crate) caller_connections: NonZeroUsize,
    /// The longest search that a caller may ask for
    #[arg(long, help_heading = "Limits", value_name = "TIME", default_value = "30s", value_parser = parse_duration)]
    pub(crate) max_time: Duration,
    /// Searches at once [default: all cores but one]
    #[arg(long, help_heading = "Limits", value_name = "N")]
    pub(crate) threads: Option<NonZeroUsize>,
    /// Memory for the search table, such as 64M or 2G
    #[arg(long, help_heading = "Limits", value_name = "SIZE", default_value = "64M", value_parser = parse_memory)]
    pub(crate) memory: usize,
}

impl Options {
    pub(crate) fn own_address(&self, port: u16) -> String {
        // A browser keeps its games apart for each name, so the name must not vary.
        if self.host.is_unspecified() || self.host == IpAddr::from([127, 0, 0, 1]) {
            return format!("http://localhost:{port}/");
        }
        format!("http://{}/", SocketAddr::new(self.host, port))
    }

    /// There is none if only this machine can connect.
    pub(crate) fn address_for_friends(&self, port: u16) -> Option<String> {
        if let Some(url) = &self.public_url {
            return Some(format!("{}/", url.to_string().trim_end_matches('/')));
        }
        let host = if self.host.is_unspecified() { home_address()? } else { self.host };
        (!host.is_loopback()).then(|| format!("http://{}/", SocketAddr::new(host, port)))
    }
}

/// This machine's likeliest address for its neighbours. Most homes use 192.168, and containers and VPNs less.
fn home_address() -> Option<IpAddr> {
    let addresses = if_addrs::get_if_addrs().ok()?.into_iter().map(|interface| interface.ip());
    addresses.filter(|ip| ip.is_ipv4() && !ip.is_loopback()).min_by_key(|ip| {
        let is_private = matches!(ip, IpAddr::V4(ip) if ip.is_private());
        (!is_private, !ip.to_string().starts_with("192.168."))
    })
}

fn parse_url(text: &str) -> Result<Uri, &'static str> {
    let url =
        text.parse().ok().filter(|url: &Uri| matches!(url.scheme_str(), Some("http" | "https")));
    url.ok_or("write a whole address, such as https://c4.example.org")
}
