//! `/metrics` for Prometheus and `/healthz` for a supervisor.

use std::net::SocketAddr;
use std::sync::Arc;

use axum::Router;
use axum::extract::State;
use axum::http::{StatusCode, header};
use axum::response::{IntoResponse, Response};
use axum::routing::get;
use tokio::net::TcpListener;

use super::exit::{Exit, Status};
use super::http;
use crate::chat::Bot;
use crate::discord::Discord;
use crate::platform::Metric;

const MAX_CONNECTIONS: usize = 32;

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
    let not_found = async || text(StatusCode::NOT_FOUND, "GET /metrics or /healthz\n");
    let router = Router::new()
        .route("/metrics", get(metrics).with_state((bot.clone(), discord)))
        .route("/healthz", get(health).with_state(bot))
        .fallback(not_found)
        .method_not_allowed_fallback(not_found);
    http::serve(listener, router, http::Limits::for_scrapers(MAX_CONNECTIONS)).await;
}

async fn metrics(State((bot, discord)): State<(Bot, Arc<Discord>)>) -> Response {
    let exposition = |Metric { name, help, value }| {
        let kind = if name.ends_with("_total") { "counter" } else { "gauge" };
        format!("# HELP {name} {help}\n# TYPE {name} {kind}\n{name} {value}\n")
    };
    let metrics = bot.metrics().await.into_iter().chain(discord.metrics());
    text(StatusCode::OK, metrics.map(exposition).collect::<String>())
}

async fn health(State(bot): State<Bot>) -> Response {
    match bot.check_health().await {
        Ok(()) => text(StatusCode::OK, "ok\n"),
        Err(cause) => text(StatusCode::SERVICE_UNAVAILABLE, cause + "\n"),
    }
}

fn text(status: StatusCode, body: impl Into<String>) -> Response {
    let content_type = [(header::CONTENT_TYPE, "text/plain; version=0.0.4; charset=utf-8")];
    (status, content_type, body.into()).into_response()
}
