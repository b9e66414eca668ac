//! Serves an axum router with the limits that `axum::serve` lacks.

use std::sync::Arc;
use std::time::Duration;

use axum::Router;
use axum::serve::Listener;
use hyper::server::conn::http1;
use hyper_util::rt::{TokioIo, TokioTimer};
use hyper_util::service::TowerToHyperService;
use tokio::io::{AsyncReadExt, AsyncWriteExt};
use tokio::net::{TcpListener, TcpStream};
use tokio::sync::Semaphore;
use tokio::time::timeout;

/// For a request's headers to arrive. An idle connection is closed after it too.
const HEADER_TIMEOUT: Duration = Duration::from_secs(10);
const REFUSAL_TIMEOUT: Duration = Duration::from_millis(200);
const BUSY: &[u8] = b"HTTP/1.1 503 Service Unavailable\r\nConnection: close\r\nRetry-After: 10\r\n\
    Content-Type: text/plain\r\n\r\nThere are too many connections. Try again in a moment.\n";

#[derive(Clone, Copy)]
pub struct Limits {
    connections: usize,
    header_bytes: usize,
    /// Whether a connection may carry more than one request.
    keep_alive: bool,
    /// A connection takes new requests for this long, and has as long again to finish its last.
    lifetime: Duration,
}

impl Limits {
    pub fn for_scrapers(connections: usize) -> Self {
        Self {
            connections,
            header_bytes: 16 << 10,
            keep_alive: false,
            lifetime: HEADER_TIMEOUT / 2,
        }
    }

    /// A browser sends the cookies of every program on the machine, and a phone downloads slowly.
    pub fn for_browsers(connections: usize) -> Self {
        Self {
            connections,
            header_bytes: 64 << 10,
            keep_alive: true,
            lifetime: Duration::from_secs(120),
        }
    }
}

/// A connection that becomes a WebSocket is outside these limits from then on.
pub async fn serve(mut listener: TcpListener, router: Router, limits: Limits) {
    let permits = Arc::new(Semaphore::new(limits.connections));
    loop {
        // axum's `accept` waits and tries again when the process is out of file handles.
        let (stream, _) = Listener::accept(&mut listener).await;
        let (permit, router) = (permits.clone().try_acquire_owned(), router.clone());
        // Errors are not logged: the host can do nothing about a client that hangs up or is slow.
        tokio::spawn(async move {
            match permit {
                Ok(_permit) => serve_connection(stream, router, limits).await,
                Err(_) => _ = timeout(REFUSAL_TIMEOUT, refuse(stream)).await,
            }
        });
    }
}

async fn serve_connection(stream: TcpStream, router: Router, limits: Limits) {
    // Otherwise a short update can wait 40 ms behind the one before it.
    let _ = stream.set_nodelay(true);
    let connection = http1::Builder::new()
        .timer(TokioTimer::new())
        .header_read_timeout(HEADER_TIMEOUT)
        .keep_alive(limits.keep_alive)
        // `nc` and the like stop writing before they read the answer.
        .half_close(true)
        .max_buf_size(limits.header_bytes)
        .serve_connection(TokioIo::new(stream), TowerToHyperService::new(router))
        .with_upgrades();
    tokio::pin!(connection);
    if timeout(limits.lifetime, &mut connection).await.is_err() {
        connection.as_mut().graceful_shutdown();
        let _ = timeout(limits.lifetime, connection).await;
    }
}

async fn refuse(mut stream: TcpStream) -> std::io::Result<()> {
    stream.write_all(BUSY).await?;
    stream.shutdown().await?;
    // Closing with the request unread would reset the connection, and lose the answer.
    while stream.read(&mut [0; 1024]).await? > 0 {}
    Ok(())
}

#[cfg(test)]
mod tests {
    use super::*;

    #[tokio::test]
    async fn a_connection_past_the_limit_is_refused_at_once() {
        let listener = TcpListener::bind("127.0.0.1:0").await.unwrap();
        let address = listener.local_addr().unwrap();
        tokio::spawn(serve(listener, Router::new(), Limits::for_browsers(1)));
        let _held = TcpStream::connect(address).await.unwrap();
        let mut answer = String::new();
        TcpStream::connect(address).await.unwrap().read_to_string(&mut answer).await.unwrap();
        assert!(answer.starts_with("HTTP/1.1 503") && answer.contains("too many connections"));
    }
}
