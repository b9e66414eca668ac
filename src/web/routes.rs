//! The HTTP routes: joining, the page, its files and the WebSocket upgrade.

use std::sync::Arc;

use axum::extract::ws::rejection::WebSocketUpgradeRejection;
use axum::extract::{DefaultBodyLimit, Form, FromRequest, Path, Query, Request, WebSocketUpgrade};
use axum::http::header::{
    CACHE_CONTROL, CONTENT_DISPOSITION, CONTENT_SECURITY_POLICY, CONTENT_TYPE, REFERRER_POLICY,
    SET_COOKIE, X_CONTENT_TYPE_OPTIONS,
};
use axum::http::{HeaderValue, StatusCode};
use axum::response::{IntoResponse, Redirect, Response};
use axum::routing::{get, post};
use axum::{Router, middleware};
use qrcode::QrCode;
use qrcode::render::svg;
use serde::Deserialize;

use super::caller::{Caller, Rejection};
use super::error::{Error, Refusal};
use super::members::Visitor;
use super::requests::Requester;
use super::room::MAIN_CHANNEL;
use super::{Village, assets, limits, pages, socket};
use crate::ids::{ChannelId, FileId};
use crate::words::Language;

const POLICY: &str = "default-src 'none'; script-src 'self'; style-src 'self'; img-src 'self'; \
    connect-src 'self'; form-action 'self'; base-uri 'none'; frame-ancestors 'none'; \
    require-trusted-types-for 'script'";
const PROXY_DROPS_SOCKETS: &str = "A page's WebSocket arrived as a plain request, so that page \
    cannot connect. Have the proxy in front pass WebSockets on. In nginx, add `proxy_http_version \
    1.1; proxy_set_header Upgrade $http_upgrade; proxy_set_header Connection $http_connection;`.";
const FORM_BYTES: usize = 4096;
/// The default is 128 KB for each socket, and requests are short.
const READ_BUFFER_BYTES: usize = 4096;

type Handled = Result<Response, Rejection>;

pub fn router(village: Arc<Village>) -> Router {
    let not_found = async |caller: Caller| caller.reject(Refusal::NotFound);
    Router::new()
        .route("/", get(home))
        .route("/join", post(join).get(async |_: Caller| Redirect::to("/")))
        .route("/socket", get(open_socket))
        .route("/invitation.svg", get(invitation_code))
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
struct HomeQuery {
    key: Option<String>,
    language: Option<String>,
}

async fn home(caller: Caller, Query(HomeQuery { key, language }): Query<HomeQuery>) -> Handled {
    if let Some(key) = key {
        return follow_link(&caller, key).await;
    }
    match &caller.visitor {
        Visitor::Member(member) => {
            let page = pages::village(&caller.village, member);
            Ok(([(SET_COOKIE, caller.cookie(&caller.secret))], page).into_response())
        }
        Visitor::Invited { .. } => {
            let language =
                language.and_then(|id| Language::from_id(&id)).unwrap_or(caller.language);
            Ok(pages::join(language, "", "").into_response())
        }
        Visitor::Stranger => Err(caller.reject(Refusal::NotInvited)),
    }
}

/// The link's secret moves into a cookie, and so leaves the address bar.
async fn follow_link(caller: &Caller, key: String) -> Handled {
    let village = &caller.village;
    let linked = village.room.visitor(&key).await.map_err(|error| caller.reject(error))?;
    let secret = match (&caller.visitor, linked) {
        (Visitor::Member(member), linked) => {
            if let (id, Visitor::Invited { is_host: true }) = (member.id, linked) {
                let promoted = village.room.write(move |change| change.make_host(id));
                promoted.await.map_err(|error| caller.reject(error))?;
            }
            &caller.secret
        }
        (_, Visitor::Invited { .. }) => &key,
        (_, Visitor::Member(_) | Visitor::Stranger) => {
            return Err(caller.reject(Refusal::NotInvited));
        }
    };
    Ok(([(SET_COOKIE, caller.cookie(secret))], Redirect::to("/")).into_response())
}

#[derive(Deserialize)]
struct JoinForm {
    name: String,
    language: Option<String>,
}

/// The form is read last, so that a stranger cannot hold a connection by sending it slowly.
async fn join(caller: Caller, request: Request) -> Handled {
    caller.require_own_page()?;
    match caller.visitor {
        Visitor::Invited { .. } => {}
        // The form was sent twice.
        Visitor::Member(_) => return Ok(Redirect::to("/").into_response()),
        Visitor::Stranger => return Err(caller.reject(Refusal::NotInvited)),
    }
    let room = &caller.village.room;
    room.presence.count_join(room.now()).map_err(|refusal| caller.reject(refusal))?;
    let JoinForm { name, language } = match Form::from_request(request, &()).await {
        Ok(Form(form)) => form,
        Err(unreadable) => return Ok(unreadable.into_response()),
    };
    let language = language.and_then(|id| Language::from_id(&id)).unwrap_or(caller.language);
    let (key, typed) = (caller.secret.clone(), name.clone());
    match room.write(move |change| change.join(&key, &typed, language)).await {
        Ok((member, session)) => {
            Requester { village: &caller.village, member }.greet().await;
            Ok(([(SET_COOKIE, caller.cookie(&session))], Redirect::to("/")).into_response())
        }
        Err(error @ Error::Refused(Refusal::BadName | Refusal::NameTaken)) => {
            let page = pages::join(language, &name, &error.report(language));
            Ok((StatusCode::UNPROCESSABLE_ENTITY, page).into_response())
        }
        Err(error) => Err(Rejection(language, error)),
    }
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
    let (member, village) = (caller.member()?.clone(), caller.village);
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
        .on_upgrade(move |it| sockets.track_future(socket::serve(village, it, member, channel))))
}

async fn invitation_code(caller: Caller) -> Handled {
    if !caller.member()?.is_host {
        return Err(caller.reject(Refusal::NotAHost));
    }
    let links = caller.village.links().await.map_err(|error| caller.reject(error))?;
    let code = QrCode::new(links.invitation).map_err(|_| caller.reject(Refusal::NotFound))?;
    Ok(([(CONTENT_TYPE, "image/svg+xml")], code.render::<svg::Color>().build()).into_response())
}

async fn file(caller: Caller, Path((id, _name)): Path<(FileId, String)>) -> Handled {
    let Village { room, files, .. } = &*caller.village;
    let file =
        files.get(room, id, caller.member()?.id).await.map_err(|error| caller.reject(error))?;
    let (content_type, disposition) = match assets::content_type(&file.name) {
        Some(content_type) => (content_type, "inline"),
        None => ("application/octet-stream", "attachment"),
    };
    let cache = "private, max-age=86400, immutable";
    let headers =
        [(CONTENT_TYPE, content_type), (CONTENT_DISPOSITION, disposition), (CACHE_CONTROL, cache)];
    Ok((headers, file.bytes.clone()).into_response())
}

async fn asset(caller: Caller, Path(name): Path<String>) -> Handled {
    let text = match assets::find(assets::PUBLIC, &name) {
        Some(text) => Some(text),
        None => caller.member().map(|_| assets::find(assets::PRIVATE, &name))?,
    };
    let (text, content_type) =
        text.zip(assets::content_type(&name)).ok_or(caller.reject(Refusal::NotFound))?;
    Ok(([(CONTENT_TYPE, content_type)], text).into_response())
}
