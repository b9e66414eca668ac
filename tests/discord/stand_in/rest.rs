//! The REST API's front door: routes, the token, rate limits and faults.

use std::sync::Arc;
use std::time::{Duration, Instant};

use axum::body::{Body, Bytes};
use axum::extract::{FromRequest, Multipart, Request, State};
use axum::http::{HeaderMap, StatusCode};
use axum::response::{IntoResponse, Response};
use serde_json::{Value, json};
use tokio::time::sleep;

use super::faults::{Allowance, Fault, Verdict};
use super::world::{APPLICATION, Id, World, items};
use super::{Shared, checks, objects, openapi};

/// More answers of 403 or 404 than this, with nobody doing anything, are a retry loop.
const REFUSALS_IN_A_ROW: usize = 6;
pub const POST_MESSAGE: &str = "POST /channels/{channel_id}/messages";

type Handler = fn(&mut World, &Call) -> Outcome;

/// Named as in Discord's API description.
const OPERATIONS: &[(&str, Handler)] = &[
    (POST_MESSAGE, World::post_message),
    ("GET /channels/{channel_id}/messages", World::list_messages),
    ("PATCH /channels/{channel_id}/messages/{message_id}", World::edit_own_message),
    ("DELETE /channels/{channel_id}/messages/{message_id}", World::delete_own_message),
    ("GET /channels/{channel_id}", World::describe_channel),
    ("PUT /channels/{channel_id}/thread-members/{user_id}", World::add_thread_member),
    ("POST /channels/{channel_id}/threads", World::open_thread),
    ("POST /interactions/{interaction_id}/{interaction_token}/callback", World::respond),
    ("POST /webhooks/{webhook_id}/{webhook_token}", World::follow_up),
    ("GET /webhooks/{webhook_id}/{webhook_token}/messages/@original", World::show_original),
    ("PATCH /webhooks/{webhook_id}/{webhook_token}/messages/@original", World::edit_original),
    ("DELETE /webhooks/{webhook_id}/{webhook_token}/messages/@original", World::delete_original),
    ("PUT /applications/{application_id}/commands", World::register),
    ("GET /applications/{application_id}/commands", |world, _| Ok(world.commands.clone())),
    ("GET /oauth2/applications/@me", |world, _| Ok(objects::application(world))),
    ("PATCH /applications/@me", World::edit_application),
    ("GET /gateway", |world, _| Ok(json!({ "url": world.gateway_url }))),
    ("GET /gateway/bot", World::describe_gateway),
    ("GET /guilds/{guild_id}", |world, call| Ok(objects::server(world, world.joined(call)?))),
    ("GET /guilds/{guild_id}/channels", |world, call| {
        Ok(objects::channels(world, world.joined(call)?))
    }),
    ("GET /guilds/{guild_id}/members/{user_id}", World::describe_member),
    ("GET /guilds/{guild_id}/roles/{role_id}", |world, call| {
        let roles = objects::roles(world.joined(call)?);
        let role = roles.into_iter().find(|role| role["id"] == call.arguments[1]);
        role.ok_or(Refusal::new(404, 10011, "Unknown Role"))
    }),
];

pub fn operations() -> impl Iterator<Item = &'static str> {
    OPERATIONS.iter().map(|(operation, _)| *operation)
}

pub struct Upload {
    pub field: String,
    pub name: String,
    pub bytes: Bytes,
}

pub struct Call {
    pub operation: &'static str,
    /// What stood in the braces of the path.
    pub arguments: Vec<String>,
    pub query: String,
    pub body: Value,
    pub uploads: Vec<Upload>,
    pub arrived: Instant,
}

impl Call {
    pub fn id(&self, index: usize) -> Id {
        self.arguments.get(index).and_then(|text| text.parse().ok()).unwrap_or(0)
    }

    pub fn parameter(&self, name: &str) -> Option<&str> {
        self.query.split('&').find_map(|pair| pair.strip_prefix(name)?.strip_prefix('='))
    }

    fn channel(&self) -> Option<Id> {
        self.operation.contains("{channel_id}").then(|| self.id(0))
    }

    fn is_for_interaction(&self) -> bool {
        self.operation.contains("_token}")
    }
}

pub struct Refusal {
    status: u16,
    code: u32,
    message: String,
    is_violation: bool,
}

impl Refusal {
    /// A refusal that a good bot may meet.
    pub fn new(status: u16, code: u32, message: &str) -> Self {
        Self { status, code, message: message.to_owned(), is_violation: false }
    }

    pub fn blaming(self, is_violation: bool) -> Self {
        Self { is_violation, ..self }
    }
}

/// Why a body is invalid.
impl From<String> for Refusal {
    fn from(why: String) -> Self {
        Self::new(400, 50035, &why).blaming(true)
    }
}

/// `Null` is an answer of 204.
pub type Outcome = Result<Value, Refusal>;

pub async fn handle(State(shared): State<Arc<Shared>>, request: Request) -> Response {
    let headers = request.headers().clone();
    let asked = format!("{} {}", request.method(), request.uri().path().replace("/api/v10", ""));
    let Some((operation, handler, arguments)) = route(&asked) else {
        shared.change(|world| world.violations.push(format!("no such route: {asked}")));
        return StatusCode::NOT_FOUND.into_response();
    };
    let (arrived, query) = (Instant::now(), request.uri().query().unwrap_or_default().to_owned());
    // A body breaks off when the bot is killed.
    let Some((body, uploads)) = read_body(request).await else {
        return StatusCode::BAD_REQUEST.into_response();
    };
    let body = serde_json::from_slice(&body).unwrap_or_default();
    let call = Call { operation, arguments, query, body, uploads, arrived };

    let is_stuck = |world: &World| {
        call.channel().and_then(|id| world.channels.get(&id)).is_some_and(|it| it.stuck)
    };
    wait_while(&shared, is_stuck).await;
    if shared.world().faults.delayed == Some(operation) {
        shared.change(|world| world.faults.waiting += 1);
        wait_while(&shared, |world| world.faults.delayed == Some(operation)).await;
        shared.change(|world| world.faults.waiting -= 1);
    }
    let (response, fault) = shared.change(|world| world.serve(&call, handler, &headers));
    wait_while(&shared, |world| world.faults.hold_posts && operation == POST_MESSAGE).await;
    match fault {
        Some(Fault::Slow) => sleep(Duration::from_millis(400)).await,
        Some(Fault::BrokenAfter) => return (StatusCode::BAD_GATEWAY, "<html>").into_response(),
        Some(Fault::Lost) => {
            let broken = futures_util::stream::iter([Err::<Bytes, _>("lost on the way")]);
            return Body::from_stream(broken).into_response();
        }
        _ => {}
    }
    response
}

pub async fn wait_while(shared: &Shared, holds: impl Fn(&World) -> bool) {
    while holds(&shared.world()) {
        sleep(Duration::from_millis(20)).await;
    }
}

fn route(asked: &str) -> Option<(&'static str, Handler, Vec<String>)> {
    OPERATIONS.iter().find_map(|&(operation, handler)| {
        let pairs = || operation.split('/').zip(asked.split('/'));
        let fits = operation.matches('/').count() == asked.matches('/').count()
            && pairs().all(|(pattern, part)| pattern == part || pattern.starts_with('{'));
        let arguments = pairs().filter(|(pattern, _)| pattern.starts_with('{'));
        fits.then(|| (operation, handler, arguments.map(|(_, part)| part.to_owned()).collect()))
    })
}

async fn read_body(request: Request) -> Option<(Bytes, Vec<Upload>)> {
    let kind = request.headers().get("content-type");
    if !kind.is_some_and(|kind| kind.as_bytes().starts_with(b"multipart/")) {
        return Some((Bytes::from_request(request, &()).await.ok()?, Vec::new()));
    }
    let mut form = Multipart::from_request(request, &()).await.ok()?;
    let (mut body, mut uploads) = (Bytes::new(), Vec::new());
    while let Some(part) = form.next_field().await.ok()? {
        let (field, name) = (part.name()?.to_owned(), part.file_name().unwrap_or("").to_owned());
        let bytes = part.bytes().await.ok()?;
        if field == "payload_json" {
            body = bytes;
        } else {
            uploads.push(Upload { field, name, bytes });
        }
    }
    Some((body, uploads))
}

fn too_many(global: bool, wait: Duration) -> Response {
    let body = json!({
        "message": "You are being rate limited.", "retry_after": wait.as_secs_f64(), "global": global,
    });
    let headers = [("retry-after", wait.as_secs_f64().ceil().to_string())];
    let scope =
        [if global { ("x-ratelimit-global", "true") } else { ("x-ratelimit-scope", "user") }];
    (StatusCode::TOO_MANY_REQUESTS, headers, scope, axum::Json(body)).into_response()
}

/// A 429 with none of the API's marks.
fn from_cloudflare(wait: Duration) -> Response {
    let wait = wait.as_secs_f64().ceil().to_string();
    (StatusCode::TOO_MANY_REQUESTS, [("retry-after", wait)], "<html>").into_response()
}

fn bucket_headers(bucket: &str, allowance: &Allowance) -> [(&'static str, String); 4] {
    [
        ("x-ratelimit-bucket", bucket.to_owned()),
        ("x-ratelimit-limit", allowance.limit.to_string()),
        ("x-ratelimit-remaining", allowance.remaining.to_string()),
        ("x-ratelimit-reset-after", allowance.reset.as_secs_f64().to_string()),
    ]
}

impl World {
    fn serve(
        &mut self,
        call: &Call,
        handler: Handler,
        headers: &HeaderMap,
    ) -> (Response, Option<Fault>) {
        *self.requests.entry(call.operation).or_default() += 1;
        if let Some(channel) = call.channel().and_then(|id| self.channels.get_mut(&id)) {
            channel.requests += 1;
        }
        let fault = self.faults.for_request(call.operation);
        if fault.is_some() && call.is_for_interaction() {
            self.excuse_interaction(&call.arguments[1]);
        }
        let is_shared = self.shared_bucket.contains(&call.operation);
        let bucket = if is_shared { "shared" } else { call.operation };
        let verdict = (!call.is_for_interaction()).then(|| match &mut self.limits {
            Some(limits) => limits.judge(bucket, call.id(0)),
            None => Verdict::Passed(Allowance::AMPLE),
        });
        let response = match (fault, verdict) {
            _ if let Some(until) = self.faults.banned_until.filter(|_| self.faults.is_banned()) => {
                self.faults.requests_while_banned += 1;
                from_cloudflare(until - Instant::now())
            }
            _ if self.faults.blocked == Some(call.operation) => {
                from_cloudflare(Duration::from_secs(3600))
            }
            _ if std::mem::take(&mut self.faults.limit_globally) => {
                too_many(true, Duration::from_millis(150))
            }
            (Some(Fault::Limited), _) => too_many(false, Duration::from_millis(150)),
            (Some(Fault::Broken), _) => StatusCode::INTERNAL_SERVER_ERROR.into_response(),
            (Some(Fault::Unavailable), _) => StatusCode::SERVICE_UNAVAILABLE.into_response(),
            (_, Some(Verdict::RefusedGlobally(wait))) => too_many(true, wait),
            (_, Some(Verdict::Refused(left))) => {
                (bucket_headers(bucket, &left), too_many(false, left.reset)).into_response()
            }
            (_, Some(Verdict::Passed(left))) => {
                (bucket_headers(bucket, &left), self.answer(call, handler, headers)).into_response()
            }
            (_, None) => self.answer(call, handler, headers),
        };
        (response, fault)
    }

    fn answer(&mut self, call: &Call, handler: Handler, headers: &HeaderMap) -> Response {
        let refusal = match self.admit(call, headers).and_then(|()| handler(self, call)) {
            Ok(Value::Null) => return StatusCode::NO_CONTENT.into_response(),
            Ok(object) => return axum::Json(object).into_response(),
            Err(refusal) => refusal,
        };
        if refusal.is_violation {
            self.violations.push(format!("{}: {}: {}", call.operation, refusal.message, call.body));
        }
        if let (403 | 404, Some(id)) = (refusal.status, call.channel())
            && let Some(channel) = self.channels.get_mut(&id)
            && self.faults.injected.is_empty()
        {
            channel.refusals += 1;
            if channel.refusals > REFUSALS_IN_A_ROW {
                self.violations
                    .push(format!("a retry loop on {}: {}", call.operation, refusal.message));
            }
        }
        let body = json!({ "code": refusal.code, "message": refusal.message });
        (StatusCode::from_u16(refusal.status).unwrap(), axum::Json(body)).into_response()
    }

    fn admit(&self, call: &Call, headers: &HeaderMap) -> Result<(), Refusal> {
        let header = |name: &str| headers.get(name).and_then(|it| it.to_str().ok()).unwrap_or("");
        if !header("user-agent").starts_with("DiscordBot (") {
            return Err(Refusal::new(403, 40333, "not a bot's user agent").blaming(true));
        }
        let is_open = call.is_for_interaction() || call.operation == "GET /gateway";
        if !is_open && header("authorization") != format!("Bot {}", self.token) {
            return Err(Refusal::new(401, 0, "401: Unauthorized"));
        }
        Ok(openapi::check(call.operation, &call.body)?)
    }

    fn register(&mut self, call: &Call) -> Outcome {
        checks::ensure(call.id(0) == APPLICATION, "another application's commands")?;
        checks::commands(&call.body)?;
        let has_entry_point = |commands| items(commands).any(checks::is_entry_point);
        if has_entry_point(&self.commands) && !has_entry_point(&call.body) {
            return Err(Refusal::new(400, 50240, "The entry point cannot be removed").blaming(true));
        }
        self.commands = call.body.clone();
        Ok(self.commands.clone())
    }

    fn describe_gateway(&mut self, _: &Call) -> Outcome {
        let logins = json!({
            "total": 1000, "remaining": self.logins_left, "reset_after": 3_600_000, "max_concurrency": 1,
        });
        let shards = self.servers.len().div_ceil(1000).max(1);
        Ok(json!({ "url": self.gateway_url, "shards": shards, "session_start_limit": logins }))
    }

    fn joined(&self, call: &Call) -> Result<Id, Refusal> {
        let known = self.servers.get(&call.id(0)).copied();
        known.ok_or_else(|| Refusal::new(404, 10004, "Unknown Guild"))
    }

    fn describe_member(&mut self, call: &Call) -> Outcome {
        self.joined(call)?;
        if self.departed.contains(&call.id(1)) {
            return Err(Refusal::new(404, 10007, "Unknown Member"));
        }
        Ok(objects::member(self, call.id(1)))
    }
}
