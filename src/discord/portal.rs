//! Does the Developer Portal's work for `cunkou setup`, and keeps all else that an application has.

use base64::prelude::{BASE64_STANDARD, Engine};
use serde_json::{Value, json};
use serenity::all::{ApplicationFlags, Permissions};

use super::application::{Application, PERMISSIONS, invitation};
use super::request::ApiRequest;
use super::rest::Rest;
use super::{Error, Settings, login};

pub const PORTAL_URL: &str = "https://discord.com/developers/applications";
/// The key of Guild Install in `integration_types_config`.
const IN_A_SERVER: &str = "0";

/// One change to the application.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Step {
    Intent,
    Installation,
    Icon,
    Description,
    ClearEndpoint,
    ClearCodeGrant,
}

impl Step {
    pub const ALL: [Self; 6] = [
        Self::Intent,
        Self::Installation,
        Self::Icon,
        Self::Description,
        Self::ClearEndpoint,
        Self::ClearCodeGrant,
    ];

    pub fn id(self) -> &'static str {
        match self {
            Self::Intent => "intent",
            Self::Installation => "installation",
            Self::Icon => "icon",
            Self::Description => "description",
            Self::ClearEndpoint => "endpoint",
            Self::ClearCodeGrant => "code-grant",
        }
    }

    fn page(self) -> &'static str {
        match self {
            Self::Intent | Self::ClearCodeGrant => "bot",
            Self::Installation => "installation",
            Self::Icon | Self::Description | Self::ClearEndpoint => "information",
        }
    }
}

/// For an application that has none of its own.
pub struct Profile {
    pub icon_png: &'static [u8],
    pub description: String,
}

/// The application of a token that Discord has accepted.
pub struct Portal {
    rest: Rest,
    application: Application,
    profile: Profile,
}

impl Portal {
    pub async fn open(settings: &Settings, profile: Profile) -> Result<Self, Error> {
        let rest = Rest::new(settings)?;
        Ok(Self { application: login::application(&rest).await?, rest, profile })
    }

    pub fn name(&self) -> &str {
        &self.application.name
    }

    pub fn invitation(&self) -> String {
        invitation(self.application.id)
    }

    /// Where a person can take this step.
    pub fn page(&self, step: Step) -> String {
        format!("{PORTAL_URL}/{}/{}", self.application.id, step.page())
    }

    /// The steps that are needed, and that [`take`](Self::take) can do.
    pub fn plan(&self) -> Vec<Step> {
        Step::ALL.into_iter().filter(|&step| self.edit(step).is_some()).collect()
    }

    /// The steps that are still needed, with those that only a person should take.
    pub fn steps_left(&self) -> Vec<Step> {
        let is_needed = |&step: &Step| match step {
            Step::ClearEndpoint => self.application.endpoint_fault().is_some(),
            Step::ClearCodeGrant => self.application.requires_code_grant(),
            step => self.edit(step).is_some(),
        };
        Step::ALL.into_iter().filter(is_needed).collect()
    }

    /// Each step has a request of its own, so that a refusal costs only that step.
    /// The error is Discord's reason, or `None` if it answered well and changed nothing.
    pub async fn take(&mut self, step: Step) -> Result<(), Option<String>> {
        let Some(body) = self.edit(step) else { return Ok(()) };
        let edited = self.rest.fetch(ApiRequest::edit_application().body(&body)).await;
        self.application = edited.map_err(|error| error.to_string())?;
        if self.edit(step).is_none() { Ok(()) } else { Err(None) }
    }

    /// The body of the request for this step, if it is needed.
    fn edit(&self, step: Step) -> Option<Value> {
        let Self { application, profile, .. } = self;
        let is_blank = |text: &Option<String>| text.as_deref().is_none_or(str::is_empty);
        match step {
            Step::Intent => application.intent_fault().map(|_| {
                let intent = ApplicationFlags::GATEWAY_MESSAGE_CONTENT_LIMITED.bits();
                json!({ "flags": application.flags.unwrap_or(0) | intent })
            }),
            Step::Installation => installation(application),
            Step::Icon => is_blank(&application.icon).then(|| {
                let data = BASE64_STANDARD.encode(profile.icon_png);
                json!({ "icon": format!("data:image/png;base64,{data}") })
            }),
            Step::Description => is_blank(&application.description)
                .then(|| json!({ "description": profile.description })),
            // Another program may depend on these.
            Step::ClearEndpoint | Step::ClearCodeGrant => None,
        }
    }
}

/// What an Add App button asks for.
#[derive(PartialEq, serde::Serialize)]
struct InstallParams {
    scopes: Vec<Value>,
    permissions: u64,
}

impl InstallParams {
    fn read(params: &Value) -> Option<Self> {
        let permissions = params["permissions"].as_str().and_then(|bits| bits.parse().ok());
        Some(Self {
            scopes: params["scopes"].as_array()?.clone(),
            permissions: permissions.unwrap_or(0),
        })
    }

    fn with_bot(params: &Value) -> Self {
        let Self { mut scopes, mut permissions } = Self::read(params)
            .unwrap_or(Self { scopes: vec!["applications.commands".into()], permissions: 0 });
        if !scopes.contains(&"bot".into()) {
            scopes.push("bot".into());
        }
        if !Permissions::from_bits_truncate(permissions).administrator() {
            permissions |= PERMISSIONS.bits();
        }
        Self { scopes, permissions }
    }
}

fn installation(application: &Application) -> Option<Value> {
    let kind = |params: Option<InstallParams>| {
        params.map_or(json!({}), |params| json!({ "oauth2_install_params": params }))
    };
    // Discord replaces the whole of this field, so the other kinds are sent back with it.
    let kinds = application.integration_types_config.as_object().into_iter().flatten();
    let kinds: Value = kinds
        .map(|(key, it)| (key, kind(InstallParams::read(&it["oauth2_install_params"]))))
        .collect();
    let link = &application.install_params;
    let old =
        json!({ "integration_types_config": kinds, "install_params": InstallParams::read(link) });

    let mut new = old.clone();
    let in_a_server = &mut new["integration_types_config"][IN_A_SERVER];
    // A private bot has no Add App button, and Discord refuses to give it one.
    if application.bot_public != Some(false) {
        *in_a_server = kind(Some(InstallParams::with_bot(application.install_params())));
    } else if in_a_server.is_null() {
        *in_a_server = kind(None);
    }
    // With none, the owner has chosen a link of their own, or no link.
    if !link.is_null() {
        new["install_params"] = json!(InstallParams::with_bot(link));
    }
    let changed = new.as_object()?.iter().filter(|&(field, value)| old[field] != *value);
    (new != old).then(|| changed.map(|(field, value)| (field, value.clone())).collect())
}
