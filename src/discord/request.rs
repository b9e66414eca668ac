//! A request to Discord, as a value.

use serenity::builder::CreateAttachment;
use serenity::http::{LightMethod, Multipart, MultipartUpload, Request, Route};

use super::rate_limit::Bucket;
use crate::platform::{Failure, File, Urgency};

pub struct ApiRequest<'a> {
    method: LightMethod,
    route: Route<'a>,
    query: Option<Vec<(&'static str, String)>>,
    body: Option<String>,
    file: Option<&'a File>,
    /// `None` for an interaction's own routes, which have no rate limit.
    pub urgency: Option<Urgency>,
    pub repeatable: bool,
}

impl<'a> ApiRequest<'a> {
    pub fn new(method: LightMethod, route: Route<'a>) -> Self {
        let urgency = Some(Urgency::High);
        Self { method, route, query: None, body: None, file: None, urgency, repeatable: true }
    }

    pub fn get(route: Route<'a>) -> Self {
        Self::new(LightMethod::Get, route)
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

    /// For a request that is not idempotent: it is sent again only if it surely did nothing.
    pub fn at_most_once(self) -> Self {
        Self { repeatable: false, ..self }
    }

    pub fn bucket(&self) -> Bucket {
        (self.method.reqwest_method(), self.route.ratelimiting_bucket())
    }

    /// Draws the file, if there is one.
    pub async fn draw(&self) -> Result<Option<File>, Failure> {
        let Some(file) = self.file else { return Ok(None) };
        file.drawn().await.map(Some)
    }

    /// `file` is from [`draw`](Self::draw). Each attempt uses up a copy of it.
    pub fn build(&self, file: Option<&File>) -> Request<'a> {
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
