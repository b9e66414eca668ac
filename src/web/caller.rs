//! Who is making an HTTP request, going by its headers.

use std::sync::Arc;

use axum::extract::FromRequestParts;
use axum::http::header::{ACCEPT_LANGUAGE, COOKIE, HOST, HeaderName, ORIGIN, USER_AGENT};
use axum::http::request::Parts;
use axum::http::{HeaderMap, StatusCode};
use axum::response::{IntoResponse, Response};
use cookie::time::Duration;
use cookie::{Cookie, SameSite};

use super::error::{Error, Refusal};
use super::members::Visitor;
use super::sessions::Session;
use super::{Village, pages};
use crate::words::Language;

/// The longest that browsers keep a cookie. Each visit starts it afresh.
const COOKIE_LIFETIME: Duration = Duration::days(400);

/// As a handler's argument, it refuses any request whose `Host` header is not the village's.
pub struct Caller {
    pub village: Arc<Village>,
    /// The value of their cookie: the link's secret until they join, and then a secret of their own.
    pub secret: String,
    pub visitor: Visitor,
    pub language: Language,
    /// What kind of device it is, so that a person can tell theirs apart.
    pub device: Option<&'static str>,
    is_from_own_page: bool,
}

pub type Handled = Result<Response, Rejection>;

/// A refusal, as a page in the caller's language.
pub struct Rejection(pub Language, pub Error);

impl IntoResponse for Rejection {
    fn into_response(self) -> Response {
        let Self(language, error) = self;
        let status = match error {
            Error::Refused(Refusal::NotFound) => StatusCode::NOT_FOUND,
            Error::Refused(Refusal::Unreadable) => StatusCode::BAD_REQUEST,
            Error::Refused(Refusal::TooFast) => StatusCode::TOO_MANY_REQUESTS,
            Error::Refused(_) => StatusCode::FORBIDDEN,
            Error::Store(_) | Error::Bot(_) => StatusCode::SERVICE_UNAVAILABLE,
        };
        let is_locked_out =
            matches!(error, Error::Refused(Refusal::NotInvited | Refusal::SessionEnded(_)));
        (status, pages::refusal(language, &error.report(language), is_locked_out)).into_response()
    }
}

impl FromRequestParts<Arc<Village>> for Caller {
    type Rejection = Rejection;

    async fn from_request_parts(
        parts: &mut Parts,
        village: &Arc<Village>,
    ) -> Result<Self, Rejection> {
        let (headers, address) = (&parts.headers, &village.address);
        let (host_header, preferred) =
            (header(headers, HOST), preferred_language(header(headers, ACCEPT_LANGUAGE)));
        if !address.answers_to(host_header) {
            return Err(Rejection(preferred, Refusal::WrongAddress.into()));
        }
        let secret = cookie(headers, &village.cookie_name).unwrap_or_default();
        let visitor =
            village.room.visitor(&secret).await.map_err(|error| Rejection(preferred, error))?;
        Ok(Self {
            language: if let Visitor::Member(session) = &visitor {
                session.member.language
            } else {
                preferred
            },
            is_from_own_page: address.is_own_origin(header(headers, ORIGIN), host_header),
            device: device(header(headers, USER_AGENT)),
            village: village.clone(),
            secret,
            visitor,
        })
    }
}

impl Caller {
    pub fn reject(&self, error: impl Into<Error>) -> Rejection {
        Rejection(self.language, error.into())
    }

    pub fn session(&self) -> Result<&Session, Rejection> {
        match &self.visitor {
            Visitor::Member(session) => Ok(session),
            Visitor::Former(why) => Err(self.reject(Refusal::SessionEnded(*why))),
            _ => Err(self.reject(Refusal::NotInvited)),
        }
    }

    /// Call this before changing anything: a browser also sends the cookie when another site asks it to.
    pub fn require_own_page(&self) -> Result<(), Rejection> {
        if self.is_from_own_page { Ok(()) } else { Err(self.reject(Refusal::WrongAddress)) }
    }

    /// The value of `Set-Cookie`. With `Strict`, a link tapped in another site's page would not work.
    pub fn cookie(&self, secret: &str) -> String {
        let cookie =
            Cookie::build((self.village.cookie_name.as_str(), secret)).path("/").http_only(true);
        cookie
            .same_site(SameSite::Lax)
            .secure(self.village.address.is_https())
            .max_age(COOKIE_LIFETIME)
            .to_string()
    }
}

pub fn header(headers: &HeaderMap, name: HeaderName) -> &str {
    headers.get(name).and_then(|value| value.to_str().ok()).unwrap_or_default()
}

/// Other programs on this machine may have set cookies that are not ASCII.
fn cookie(headers: &HeaderMap, name: &str) -> Option<String> {
    let lines = headers.get_all(COOKIE).iter().map(|line| String::from_utf8_lossy(line.as_bytes()));
    let ours =
        lines.flat_map(Cookie::split_parse).flatten().find(|cookie| cookie.name() == name)?;
    Some(ours.value().to_owned())
}

/// The order matters: an iPhone also names the Mac, and Android names Linux.
fn device(user_agent: &str) -> Option<&'static str> {
    ["iPhone", "iPad", "Android", "Windows", "Mac", "Linux"]
        .into_iter()
        .find(|name| user_agent.contains(name))
}

/// The first language of an `Accept-Language` that we speak. Browsers list them best first.
fn preferred_language(accepted: &str) -> Language {
    let spoken = |entry: &str| Language::from_locale(entry.split(';').next()?.trim());
    accepted.split(',').find_map(spoken).unwrap_or_default()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_browsers_first_language_that_we_speak_is_used() {
        for (accepted, language) in [
            ("", "en"),
            ("fr-FR,fr;q=0.9", "en"),
            ("ja,zh;q=0.9,en;q=0.8", "zh-CN"),
            ("zh-Hans-HK", "zh-CN"),
            ("zh-HK,zh;q=0.9", "zh-TW"),
            ("en-GB, zh-TW", "en"),
        ] {
            assert_eq!(preferred_language(accepted).id(), language, "{accepted}");
        }
    }
}
