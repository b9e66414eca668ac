//! `/metrics` for Prometheus and `/healthz` for a supervisor.

use std::io;
use std::net::SocketAddr;
use std::sync::Arc;
use std::time::Duration;

use tokio::io::{AsyncBufReadExt, AsyncReadExt, AsyncWriteExt, BufReader};
use tokio::net::{TcpListener, TcpStream};
use tokio::sync::Semaphore;
use tokio::time::{sleep, timeout};

use super::exit::{Exit, Status};
use crate::chat::Bot;
use crate::discord::Discord;

const REQUEST_LIMIT: u64 = 16 * 1024;
const REQUEST_TIMEOUT: Duration = Duration::from_secs(10);
const MOST_CONNECTIONS: usize = 32;

pub async fn listen(address: SocketAddr) -> Result<TcpListener, Exit> {
    let listener = TcpListener::bind(address).await.map_err(|error| {
        let sentence =
            format!("Metrics cannot be served at {address} ({error}): change `metrics_address`.");
        Exit::new(Status::Settings, sentence)
    })?;
    tracing::info!("Metrics are at http://{}/metrics", listener.local_addr().unwrap_or(address));
    Ok(listener)
}

pub async fn serve(listener: TcpListener, bot: Bot, discord: Arc<Discord>) {
    let connections = Arc::new(Semaphore::new(MOST_CONNECTIONS));
    while let Ok(permit) = Arc::clone(&connections).acquire_owned().await {
        let Ok((stream, _)) = listener.accept().await else {
            // Out of file handles, most likely, which no haste will mend.
            sleep(Duration::from_secs(1)).await;
            continue;
        };
        let (bot, discord) = (bot.clone(), Arc::clone(&discord));
        tokio::spawn(async move {
            // A client that hangs up or dawdles is nothing for the operator to act on.
            let _ = timeout(REQUEST_TIMEOUT, answer(stream, &bot, &discord)).await;
            drop(permit);
        });
    }
}

async fn answer(mut stream: TcpStream, bot: &Bot, discord: &Discord) -> io::Result<()> {
    let mut lines = BufReader::new((&mut stream).take(REQUEST_LIMIT)).lines();
    let request = lines.next_line().await?.unwrap_or_default();
    while lines.next_line().await?.is_some_and(|header| !header.is_empty()) {}

    let mut words = request.split([' ', '?']);
    let (method, path) = (words.next().unwrap_or_default(), words.next().unwrap_or_default());
    let (status, body) = match (method, path) {
        ("GET" | "HEAD", "/metrics") => {
            ("200 OK", exposition(bot.metrics().await.into_iter().chain(discord.metrics())))
        }
        ("GET" | "HEAD", "/healthz") if bot.is_healthy().await => ("200 OK", "ok\n".to_owned()),
        ("GET" | "HEAD", "/healthz") => {
            ("503 Service Unavailable", "Discord or the database is out of reach\n".to_owned())
        }
        _ => ("404 Not Found", "GET /metrics or /healthz\n".to_owned()),
    };
    let head = format!(
        "HTTP/1.1 {status}\r\nContent-Type: text/plain; version=0.0.4; charset=utf-8\r\n\
         Content-Length: {}\r\nConnection: close\r\n\r\n",
        body.len()
    );
    let response = if method == "HEAD" { head } else { head + &body };
    stream.write_all(response.as_bytes()).await?;
    stream.shutdown().await
}

fn exposition(figures: impl Iterator<Item = (&'static str, &'static str, u64)>) -> String {
    figures
        .map(|(name, help, value)| {
            let kind = if name.ends_with("_total") { "counter" } else { "gauge" };
            format!("# HELP {name} {help}\n# TYPE {name} {kind}\n{name} {value}\n")
        })
        .collect()
}
