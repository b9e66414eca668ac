//! The bot's Discord application, and checks of its settings in the Developer Portal.

use serde::Deserialize;
use serde_json::Value;
use serenity::all::{ApplicationFlags, ApplicationId, GatewayIntents, Permissions, UserId};

use super::with_id::WithId;

/// The permissions that the invite link asks for. The bot uses all of them.
pub const PERMISSIONS: Permissions = Permissions::VIEW_CHANNEL
    .union(Permissions::SEND_MESSAGES)
    .union(Permissions::ATTACH_FILES)
    .union(Permissions::READ_MESSAGE_HISTORY)
    .union(Permissions::CREATE_PUBLIC_THREADS)
    .union(Permissions::SEND_MESSAGES_IN_THREADS);

pub const CONTENT_INTENT_REFUSED: &str = "Discord refuses Message Content Intent (close code \
    4014), so the bot logs in without it. Commands, buttons and messages that mention the bot \
    work. To let players also type a bare move such as c3, check the intent on the Bot page of \
    your application, and restart.";

#[derive(Deserialize)]
pub struct Application {
    pub id: ApplicationId,
    pub bot: Option<WithId<UserId>>,
    pub approximate_guild_count: Option<u32>,
    #[serde(default)]
    pub name: String,
    pub icon: Option<String>,
    pub description: Option<String>,
    /// A number, so that flags which serenity does not know are kept.
    pub flags: Option<u64>,
    pub bot_public: Option<bool>,
    bot_require_code_grant: Option<bool>,
    interactions_endpoint_url: Option<String>,
    #[serde(default)]
    pub install_params: Value,
    #[serde(default)]
    pub integration_types_config: Value,
}

pub fn invitation(application: ApplicationId) -> String {
    format!(
        "https://discord.com/oauth2/authorize?client_id={application}\
         &scope=bot+applications.commands&permissions={}",
        PERMISSIONS.bits()
    )
}

/// Each `*_fault` method returns a problem and how to fix it, or `None` if there is no problem.
impl Application {
    /// The intents to request. Leaves out any that is not granted, which would waste a login.
    pub fn intents(&self) -> GatewayIntents {
        let granted = ApplicationFlags::GATEWAY_MESSAGE_CONTENT
            | ApplicationFlags::GATEWAY_MESSAGE_CONTENT_LIMITED;
        let mut intents = GatewayIntents::GUILDS
            | GatewayIntents::GUILD_MESSAGES
            | GatewayIntents::GUILD_MESSAGE_REACTIONS;
        intents.set(GatewayIntents::MESSAGE_CONTENT, self.flags.unwrap_or(0) & granted.bits() != 0);
        intents
    }

    pub fn intent_fault(&self) -> Option<&'static str> {
        (!self.intents().message_content()).then_some(
            "Message Content Intent is off. Commands, buttons and messages that mention the bot \
             work. Switch it on, with `cunkou setup` or on the Bot page of your application, and \
             restart, to let players also type a bare move such as c3.",
        )
    }

    pub fn endpoint_fault(&self) -> Option<&'static str> {
        self.interactions_endpoint_url.as_ref().is_some_and(|url| !url.is_empty()).then_some(
            "An Interactions Endpoint URL is set, so no command or button reaches the bot: empty \
             that field on the General Information page of your application.",
        )
    }

    pub fn install_permissions_fault(&self) -> Option<&'static str> {
        let asked = self.install_params()["permissions"].as_str()?.parse().ok()?;
        let asked = Permissions::from_bits_truncate(asked);
        (!asked.contains(PERMISSIONS) && !asked.administrator()).then_some(
            "The Add App button asks for too few permissions: on the Installation page, add View \
             Channels, Send Messages, Attach Files, Read Message History, Create Public Threads \
             and Send Messages in Threads.",
        )
    }

    /// The scopes and permissions that the Add App button requests.
    pub fn install_params(&self) -> &Value {
        let own = &self.integration_types_config["0"]["oauth2_install_params"];
        if own.is_null() { &self.install_params } else { own }
    }

    pub fn requires_code_grant(&self) -> bool {
        self.bot_require_code_grant == Some(true)
    }

    pub fn installation_fault(&self) -> Option<&'static str> {
        let kinds = &self.integration_types_config;
        let scopes = self.install_params()["scopes"].as_array();
        if self.requires_code_grant() {
            Some(
                "Requires OAuth2 Code Grant is on, so no invite link adds the bot: switch it off \
                 on the Bot page of your application.",
            )
        } else if kinds["0"].is_null() && !kinds["1"].is_null() {
            Some(
                "The application cannot be added to a server: tick Guild Install on its \
                 Installation page.",
            )
        } else {
            scopes.is_some_and(|scopes| !scopes.contains(&"bot".into())).then_some(
                "The Add App button adds the commands without the bot, which then cannot post: on \
                 the Installation page of your application, add the scope `bot` under Guild \
                 Install, or set Install Link to None.",
            )
        }
    }
}
