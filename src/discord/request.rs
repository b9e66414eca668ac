//! Describes one request to Discord's API.

use reqwest::Client;
use serenity::builder::CreateAttachment;
use serenity::http::{LightMethod, Multipart, MultipartUpload, Request, Route};
use twilight_http_ratelimiting::{Endpoint, Method};

use super::{ApiUrl, Token};
use crate::platform::{Failure, File, Urgency};

pub struct ApiRequest<'a> {
    method: LightMethod,
    route: Route<'a>,
    /// A piece to cut from the route's path, for an endpoint that serenity has no route for.
    cut: Option<&'static str>,
    query: Option<Vec<(&'static str, String)>>,
    body: Option<String>,
    file: Option<&'a File>,
    /// `None` for interaction routes, which are exempt from the global rate limit. They also skip
    /// the buckets, because twilight would keep a queue for every interaction token.
    pub urgency: Option<Urgency>,
    pub repeatable: bool,
}

impl<'a> ApiRequest<'a> {
    pub fn new(method: LightMethod, route: Route<'a>) -> Self {
        let urgency = Some(Urgency::High);
        Self {
            method,
            route,
            cut: None,
            query: None,
            body: None,
            file: None,
            urgency,
            repeatable: true,
        }
    }

    pub fn get(route: Route<'a>) -> Self {
        Self::new(LightMethod::Get, route)
    }

    /// `PATCH /applications/@me`.
    pub fn edit_application() -> Self {
        Self {
            cut: Some("/oauth2"),
            ..Self::new(LightMethod::Patch, Route::Oauth2ApplicationCurrent)
        }
    }

    pub fn query(mut self, name: &'static str, value: impl ToString) -> Self {
        self.query.get_or_insert_default().push((name, value.to_string()));
        self
    }

    pub fn body(self, body: &serde_json::Value) -> Self {
        Self { body: Some(body.to_string()), ..self }
    }

    pub fn file(self, file: Option<&'a File>) -> Self {
        Self { file, ..self }
    }

    pub fn urgency(self, urgency: Urgency) -> Self {
        Self { urgency: Some(urgency), ..self }
    }

    pub fn outside_rate_limit(self) -> Self {
        Self { urgency: None, ..self }
    }

    /// Marks a request that is not idempotent. It is retried only if it certainly had no effect.
    pub fn at_most_once(self) -> Self {
        Self { repeatable: false, ..self }
    }

    /// The method and the path without ids or tokens, as in `POST channels/*/messages`.
    pub fn route_name(&self) -> String {
        format!("{} {}", self.method.reqwest_method(), self.path(0))
    }

    /// The rate-limit key. Keeps only the channel or server id, so a channel's messages share it.
    pub fn endpoint(&self) -> Endpoint {
        let method = match self.method {
            LightMethod::Delete => Method::Delete,
            LightMethod::Get => Method::Get,
            LightMethod::Patch => Method::Patch,
            LightMethod::Post => Method::Post,
            LightMethod::Put => Method::Put,
        };
        Endpoint { method, path: self.path(2) }
    }

    /// The path, with each id and token after the first `kept` segments replaced by `*`.
    fn path(&self, kept: usize) -> String {
        let url = self.route.path();
        let path = url.split_once("/v10/").map_or(&*url, |(_, path)| path);
        let has_token = path.starts_with("webhooks/") || path.starts_with("interactions/");
        let segments = path.split('/').enumerate().map(|(index, segment)| {
            let varies = segment.parse::<u64>().is_ok() || (has_token && index == 2);
            if varies && index >= kept { "*" } else { segment }
        });
        segments.collect::<Vec<_>>().join("/")
    }

    /// Renders the attached file, if there is one.
    pub async fn draw(&self) -> Result<Option<File>, Failure> {
        let Some(file) = self.file else { return Ok(None) };
        file.drawn().await.map(Some)
    }

    /// Builds one attempt, with a copy of `file`, which must come from [`draw`](Self::draw).
    pub fn build(
        &self,
        file: Option<&File>,
        client: &Client,
        token: &Token,
        api_url: Option<&ApiUrl>,
    ) -> Result<reqwest::Request, Failure> {
        let built =
            self.with_body(file).build(client, &token.authorization(), api_url.map(ApiUrl::as_str));
        let built = built.map_err(|error| Failure::Rejected(error.to_string()))?.build();
        let mut request =
            built.map_err(|error| Failure::Rejected(error.without_url().to_string()))?;
        if let Some((before, after)) =
            self.cut.and_then(|cut| request.url().path().rsplit_once(cut))
        {
            let path = [before, after].concat();
            request.url_mut().set_path(&path);
        }
        Ok(request)
    }

    fn with_body(&self, file: Option<&File>) -> Request<'a> {
        let request = Request::new(self.route, self.method).params(self.query.clone());
        let Some(file) = file else {
            return request.body(self.body.clone().map(String::into_bytes));
        };
        let attachment = CreateAttachment::bytes(file.make(), &file.name);
        request.multipart(Some(Multipart {
            upload: MultipartUpload::Attachments(vec![attachment]),
            fields: Vec::new(),
            payload_json: self.body.clone(),
        }))
    }
}
