//! The HTTP routes, with the page's files and the WebSocket upgrade.

use std::sync::Arc;

use axum::extract::ws::rejection::WebSocketUpgradeRejection;
use axum::extract::{DefaultBodyLimit, Path, Query, WebSocketUpgrade};
use axum::http::header::{
    ACCEPT_ENCODING, CACHE_CONTROL, CONTENT_DISPOSITION, CONTENT_ENCODING, CONTENT_SECURITY_POLICY,
    CONTENT_TYPE, REFERRER_POLICY, X_CONTENT_TYPE_OPTIONS,
};
use axum::http::{HeaderMap, HeaderValue};
use axum::response::{IntoResponse, Redirect, Response};
use axum::routing::{get, post};
use axum::{Router, middleware};
use serde::Deserialize;

use super::caller::{Caller, Handled, header};
use super::error::Refusal;
use super::room::MAIN_CHANNEL;
use super::{Village, assets, door, limits, socket};
use crate::ids::{ChannelId, FileId};

const POLICY: &str = "default-src 'none'; script-src 'self'; style-src 'self'; img-src 'self'; \
    connect-src 'self'; manifest-src 'self'; form-action 'self'; base-uri 'none'; \
    frame-ancestors 'none'; require-trusted-types-for 'script'";
const PROXY_DROPS_SOCKETS: &str = "A page's WebSocket arrived as a plain request, so that page \
    cannot connect. Have the proxy in front pass WebSockets on. In nginx, add `proxy_http_version \
    1.1; proxy_set_header Upgrade $http_upgrade; proxy_set_header Connection $http_connection;`.";
const FORM_BYTES: usize = 4096;
/// The default is 128 KB for each socket, and requests are short.
const READ_BUFFER_BYTES: usize = 4096;

pub fn router(village: Arc<Village>) -> Router {
    let not_found = async |caller: Caller| caller.reject(Refusal::NotFound);
    let go_home = async |_: Caller| Redirect::to("/");
    Router::new()
        .route("/", get(door::home))
        .route("/join", post(door::join).get(go_home))
        .route("/sign-in", post(door::sign_in).get(go_home))
        .route("/socket", get(open_socket))
        .route("/files/{id}/{name}", get(file))
        .route("/assets/{name}", get(asset))
        .fallback(not_found)
        .method_not_allowed_fallback(not_found)
        .layer(DefaultBodyLimit::max(FORM_BYTES))
        .layer(middleware::map_response(add_policies))
        .with_state(village)
}

async fn add_policies(mut response: Response) -> Response {
    let headers = response.headers_mut();
    headers.insert(CONTENT_SECURITY_POLICY, HeaderValue::from_static(POLICY));
    headers.insert(X_CONTENT_TYPE_OPTIONS, HeaderValue::from_static("nosniff"));
    // With `no-referrer`, a browser would send our own form with no `Origin`.
    headers.insert(REFERRER_POLICY, HeaderValue::from_static("same-origin"));
    headers.insert("cross-origin-resource-policy", HeaderValue::from_static("same-origin"));
    headers.entry(CACHE_CONTROL).or_insert(HeaderValue::from_static("no-store"));
    response
}

#[derive(Deserialize)]
struct SocketQuery {
    channel: Option<ChannelId>,
}

async fn open_socket(
    caller: Caller,
    Query(query): Query<SocketQuery>,
    upgrade: Result<WebSocketUpgrade, WebSocketUpgradeRejection>,
) -> Handled {
    caller.require_own_page()?;
    let (session, village) = (caller.session()?.clone(), caller.village);
    let upgrade = match upgrade {
        Ok(upgrade) => upgrade,
        // A browser always sends the upgrade headers, so a proxy must have dropped them.
        Err(rejection) => {
            village.proxy_warning.call_once(|| tracing::warn!("{PROXY_DROPS_SOCKETS}"));
            return Ok(rejection.into_response());
        }
    };
    let (channel, sockets) = (query.channel.unwrap_or(MAIN_CHANNEL), village.sockets.clone());
    let upgrade = upgrade
        .read_buffer_size(READ_BUFFER_BYTES)
        .max_frame_size(limits::REQUEST_BYTES)
        .max_message_size(limits::REQUEST_BYTES);
    Ok(upgrade
        .on_upgrade(move |it| sockets.track_future(socket::serve(village, it, session, channel))))
}

async fn file(caller: Caller, Path((id, _name)): Path<(FileId, String)>) -> Handled {
    let Village { room, files, .. } = &*caller.village;
    let file = files
        .get(room, id, caller.session()?.member.id)
        .await
        .map_err(|error| caller.reject(error))?;
    let (content_type, disposition) = match assets::content_type(&file.name) {
        Some(content_type) => (content_type, "inline"),
        None => ("application/octet-stream", "attachment"),
    };
    let cache = "private, max-age=86400, immutable";
    let headers =
        [(CONTENT_TYPE, content_type), (CONTENT_DISPOSITION, disposition), (CACHE_CONTROL, cache)];
    Ok((headers, file.bytes.clone()).into_response())
}

async fn asset(caller: Caller, headers: HeaderMap, Path(name): Path<String>) -> Handled {
    let bytes = match assets::find(assets::PUBLIC, &name) {
        Some(bytes) => Some(bytes),
        None => caller.session().map(|_| assets::find(assets::PRIVATE, &name))?,
    };
    let (bytes, content_type) =
        bytes.zip(assets::content_type(&name)).ok_or(caller.reject(Refusal::NotFound))?;
    let gzipped =
        assets::gzipped(&name).filter(|_| header(&headers, ACCEPT_ENCODING).contains("gzip"));
    let encoding = gzipped.map(|_| [(CONTENT_ENCODING, "gzip")]);
    Ok(([(CONTENT_TYPE, content_type)], encoding, gzipped.unwrap_or(bytes)).into_response())
}
