//! Serves an axum router with the limits that `axum::serve` lacks.

use std::sync::Arc;
use std::time::Duration;

use axum::Router;
use axum::serve::Listener;
use hyper::server::conn::http1;
use hyper_util::rt::TokioIo;
use hyper_util::service::TowerToHyperService;
use tokio::net::TcpListener;
use tokio::sync::Semaphore;

const REQUEST_LIMIT: usize = 16 * 1024;
const REQUEST_TIMEOUT: Duration = Duration::from_secs(10);

/// Each connection carries one request. Those past `max_connections` wait to be accepted.
pub async fn serve(mut listener: TcpListener, router: Router, max_connections: usize) {
    let permits = Arc::new(Semaphore::new(max_connections));
    while let Ok(permit) = permits.clone().acquire_owned().await {
        // axum's `accept` waits and tries again when the process is out of file handles.
        let (stream, _) = Listener::accept(&mut listener).await;
        let connection = http1::Builder::new()
            .keep_alive(false)
            // `nc` and the like stop writing before they read the answer.
            .half_close(true)
            .max_buf_size(REQUEST_LIMIT)
            .serve_connection(TokioIo::new(stream), TowerToHyperService::new(router.clone()));
        tokio::spawn(async move {
            // A client that hangs up or is slow is nothing for the operator to act on.
            let _ = tokio::time::timeout(REQUEST_TIMEOUT, connection).await;
            drop(permit);
        });
    }
}
