//! The ways in: following a link, giving a name, and signing in on another device.

use axum::extract::{Form, FromRequest, Query, Request};
use axum::http::StatusCode;
use axum::http::header::SET_COOKIE;
use axum::response::{IntoResponse, Redirect, Response};
use serde::Deserialize;

use super::caller::{Caller, Handled, Rejection};
use super::error::{Error, Refusal};
use super::members::Visitor;
use super::pages;
use super::requests::Requester;
use super::sessions::Session;
use crate::words::Language;

#[derive(Deserialize)]
pub struct HomeQuery {
    key: Option<String>,
    language: Option<String>,
}

pub async fn home(caller: Caller, Query(HomeQuery { key, language }): Query<HomeQuery>) -> Handled {
    if let Some(key) = key {
        // It is a whole link if it was pasted into the refusal page.
        return follow_link(&caller, key.rsplit("key=").next().unwrap_or_default().trim()).await;
    }
    if let Visitor::Invited { .. } = caller.visitor {
        let language = language.and_then(|id| Language::from_id(&id)).unwrap_or(caller.language);
        return Ok(pages::join(language, "", "").into_response());
    }
    let page = pages::village(&caller.village, &caller.session()?.member);
    Ok(([(SET_COOKIE, caller.cookie(&caller.secret))], page).into_response())
}

/// A link for another device only asks, since chat apps fetch a link to preview it.
async fn follow_link(caller: &Caller, key: &str) -> Handled {
    let room = &caller.village.room;
    let key = &caller.village.redeem(key).await.map_err(|error| caller.reject(error))?;
    let linked = room.visitor(key).await.map_err(|error| caller.reject(error))?;
    let here = caller.session().ok().map(|session| &session.member);
    let secret = match (here, linked) {
        (_, Visitor::Returning(member)) if here.is_none_or(|here| here.id != member.id) => {
            return Ok(pages::sign_in(&member, key, here).into_response());
        }
        (Some(member), linked) => {
            if let (id, Visitor::Invited { is_host: true }) = (member.id, linked) {
                let promoted = room.write(move |change| change.make_host(id));
                promoted.await.map_err(|error| caller.reject(error))?;
            }
            &caller.secret
        }
        (None, Visitor::Invited { .. }) => key,
        (None, _) => {
            // Someone who was removed may well try their old invitation.
            caller.session()?;
            return Err(caller.reject(Refusal::NotInvited));
        }
    };
    Ok(enter(caller, secret))
}

/// The secret moves into a cookie, and so leaves the address bar.
fn enter(caller: &Caller, secret: &str) -> Response {
    ([(SET_COOKIE, caller.cookie(secret))], Redirect::to("/")).into_response()
}

#[derive(Deserialize)]
struct JoinForm {
    name: String,
    language: Option<String>,
}

/// The form is read last, so that a stranger cannot hold a connection by sending it slowly.
pub async fn join(caller: Caller, request: Request) -> Handled {
    caller.require_own_page()?;
    if !matches!(caller.visitor, Visitor::Invited { .. }) {
        // A member has sent the form twice.
        return caller.session().map(|_| Redirect::to("/").into_response());
    }
    let room = &caller.village.room;
    room.presence.count_join(room.now()).map_err(|refusal| caller.reject(refusal))?;
    let JoinForm { name, language } = match Form::from_request(request, &()).await {
        Ok(Form(form)) => form,
        Err(unreadable) => return Ok(unreadable.into_response()),
    };
    let language = language.and_then(|id| Language::from_id(&id)).unwrap_or(caller.language);
    let (key, typed, device) = (caller.secret.clone(), name.clone(), caller.device);
    let joined = room.write(move |change| {
        let member = change.join(&key, &typed, language)?;
        Ok((change.start_session(&member, device)?, member))
    });
    match joined.await {
        Ok((secret, member)) => {
            Requester::new(&caller.village, member).greet().await;
            Ok(enter(&caller, &secret))
        }
        Err(error @ Error::Refused(Refusal::BadName | Refusal::NameTaken)) => {
            let page = pages::join(language, &name, &error.report(language));
            Ok((StatusCode::UNPROCESSABLE_ENTITY, page).into_response())
        }
        Err(error) => Err(Rejection(language, error)),
    }
}

#[derive(Deserialize)]
pub struct SignInQuery {
    key: String,
}

pub async fn sign_in(caller: Caller, Query(SignInQuery { key }): Query<SignInQuery>) -> Handled {
    caller.require_own_page()?;
    let room = &caller.village.room;
    // Check with a read first, so that a stranger causes no write.
    let Visitor::Returning(_) = room.visitor(&key).await.map_err(|it| caller.reject(it))? else {
        return caller.session().map(|_| Redirect::to("/").into_response());
    };
    let (replaced, device) = (caller.session().ok().cloned(), caller.device);
    let signed_in = room.write(move |change| {
        let secret = change.sign_in(&key, device)?;
        if let Some(Session { id, member }) = replaced {
            change.sign_out(&member, id)?;
        }
        Ok(secret)
    });
    Ok(enter(&caller, &signed_in.await.map_err(|error| caller.reject(error))?))
}
