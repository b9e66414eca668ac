//! The checks of `cunkou doctor` that ask Discord.

use std::collections::BTreeSet;
use std::time::Duration;

use reqwest::Url;
use serenity::all::{ChannelType, LightMethod};

use super::application::{Application, CONTENT_INTENT_REFUSED, invitation};
use super::channels::{self, ChannelView};
use super::error::code;
use super::request::ApiRequest;
use super::rest::Rest;
use super::shard::End;
use super::socket::{Incoming, Outgoing};
use super::{Discord, Error, Settings, commands, events, login};
use crate::ids::ChannelId;
use crate::place::Permission;
use crate::platform::{Command, Failure, File, Message, Platform, Post, Urgency};

const HEARTBEAT_TIMEOUT: Duration = Duration::from_secs(5);
const READY_TIMEOUT: Duration = Duration::from_secs(30);
const PROXY_VARIABLES: [&str; 4] = ["HTTPS_PROXY", "https_proxy", "ALL_PROXY", "all_proxy"];

/// The result of one check: what passed, or the problem and its fix. Never contains a secret.
#[derive(Debug, PartialEq, Eq)]
pub enum Finding {
    Passed(String),
    /// A problem that does not stop the bot from working.
    Warning(String),
    Failed(String),
}

/// Runs the checks, and passes each one's subject and result to `report` as it finishes.
pub struct Doctor<'a> {
    pub settings: &'a Settings,
    pub commands: &'a [Command],
    /// A channel to test, and a board picture to post there.
    pub trial: Option<(ChannelId, File)>,
    /// Whether to test a gateway login, which counts against Discord's daily limit.
    pub logs_in: bool,
    pub report: &'a mut dyn FnMut(&'static str, Finding),
}

impl Doctor<'_> {
    pub async fn run(mut self) {
        let Some(discord) = self.survey().await else { return };
        (self.report)("gateway", check_gateway(&discord, self.logs_in).await);
        (self.report)("commands", check_commands(&discord, self.commands).await);
        let Some((channel, board)) = self.trial.take() else { return };
        (self.report)("channel", check_channel(&discord, channel).await);
        (self.report)("board", check_board(&discord, channel, board).await);
    }

    /// Checks the proxy, token and application. `None` if a failure prevents further checks.
    async fn survey(&mut self) -> Option<Discord> {
        let surveyed = async {
            let rest = Rest::new(self.settings)?;
            Ok::<_, Error>((login::application(&rest).await?, rest))
        };
        let surveyed = surveyed.await;
        let is_reached = !matches!(surveyed, Err(Error::Unreachable(_)));
        let proxy = PROXY_VARIABLES.into_iter().find_map(|name| {
            std::env::var(name).ok().filter(|it| !it.is_empty()).map(|value| (name, value))
        });
        (self.report)("proxy", check_proxy(proxy, self.settings.api_url.is_some(), is_reached));
        let (application, rest) = self.or_fail("token", surveyed)?;
        let accepted = format!("Discord takes it, for application {}.", application.id);
        (self.report)("token", Finding::Passed(accepted));
        self.check_portal(&application);
        let discord = Discord::new(rest, &application, self.settings.shards).await;
        self.or_fail("gateway", discord)
    }

    fn or_fail<T>(&mut self, subject: &'static str, result: Result<T, Error>) -> Option<T> {
        result.map_err(|error| (self.report)(subject, Finding::Failed(error.to_string()))).ok()
    }

    fn check_portal(&mut self, application: &Application) {
        let judge = |fault: Option<&str>, kind: fn(String) -> Finding, passed: &str| {
            fault.map_or(Finding::Passed(passed.to_owned()), |fault| kind(fault.to_owned()))
        };
        let intent = "Message Content Intent is on.";
        (self.report)("intent", judge(application.intent_fault(), Finding::Warning, intent));
        let uninvited = (application.approximate_guild_count == Some(0)).then(|| {
            format!("The bot is in no server yet: invite it with {}", invitation(application.id))
        });
        let warning = uninvited.as_deref().or(application.install_permissions_fault());
        let installation = match application.installation_fault() {
            Some(fault) => Finding::Failed(fault.to_owned()),
            None => judge(warning, Finding::Warning, "Adding the application adds the bot too."),
        };
        (self.report)("installation", installation);
        let endpoint = "No interactions endpoint is set, so commands come to the bot.";
        (self.report)("endpoint", judge(application.endpoint_fault(), Finding::Failed, endpoint));
    }
}

/// `proxy` is an environment variable and its value. Never print the value: it may hold a password.
fn check_proxy(proxy: Option<(&str, String)>, has_api_url: bool, is_reached: bool) -> Finding {
    let Some((name, value)) = proxy else { return Finding::Passed("None is set.".to_owned()) };
    let value = if value.contains("://") { value } else { format!("http://{value}") };
    let is_usable = Url::parse(&value).is_ok_and(|url| matches!(url.scheme(), "http" | "https"));
    if has_api_url {
        Finding::Warning(format!("{name} is ignored, since `api_url` is set: unset one of them."))
    } else if !is_usable {
        Finding::Failed(format!(
            "{name} is not an HTTP proxy's address: write one such as http://127.0.0.1:3128."
        ))
    } else if is_reached {
        Finding::Passed(format!(
            "{name} is set. The API and the gateway both follow it, unless NO_PROXY exempts them."
        ))
    } else {
        Finding::Failed(format!(
            "Discord cannot be reached through {name}: check its address and password, and that \
             it allows discord.com and *.discord.gg."
        ))
    }
}

async fn check_gateway(discord: &Discord, logs_in: bool) -> Finding {
    let answered = async {
        let (mut socket, _) = discord.connect(&discord.gateway_url).await?;
        let (asked, patience) = if logs_in {
            let identify = discord.identify(discord.shards().first, discord.intents());
            (identify.map_err(End::Final)?, READY_TIMEOUT)
        } else {
            (Outgoing::Heartbeat(None), HEARTBEAT_TIMEOUT)
        };
        socket.send(asked).await?;
        let answer = async {
            loop {
                // The gateway has sent Hello, so a close is a refusal and not a network error.
                let refused = |closed| match End::from(closed) {
                    End::Broken(why) => End::SessionLost(why),
                    end => end,
                };
                match socket.receive().await.map_err(refused)? {
                    Incoming::HeartbeatAck | Incoming::Event { .. } => return Ok(()),
                    Incoming::InvalidSession { .. } => {
                        return Err(End::SessionLost("the session is invalid".to_owned()));
                    }
                    Incoming::Reconnect => return Err(End::AskedToResume),
                    _ => {}
                }
            }
        };
        let answer = tokio::time::timeout(patience, answer).await;
        socket.close().await;
        answer.unwrap_or_else(|_| Err(End::Broken("it says hello, and then nothing".to_owned())))
    };
    let done = if logs_in { "It takes a login" } else { "It answers (--login tries a login too)" };
    match answered.await {
        // A request to reconnect also shows that the gateway works.
        Ok(()) | Err(End::AskedToResume) => {
            Finding::Passed(format!("{done}. The bot runs shards {}.", discord.shards()))
        }
        Err(End::Final(error)) => Finding::Failed(error.to_string()),
        Err(End::IntentRefused) if discord.intents().message_content() => {
            Finding::Warning(CONTENT_INTENT_REFUSED.to_owned())
        }
        Err(End::IntentRefused) => Finding::Failed(Error::Intents { code: 4014 }.to_string()),
        Err(End::TooFewShards) if discord.chooses_shards => Finding::Warning(
            "It wants more shards than it advises, which the bot takes on by itself.".to_owned(),
        ),
        Err(End::TooFewShards) => Finding::Failed(discord.too_few_shards().await.to_string()),
        Err(End::SessionLost(why)) => Finding::Failed(format!(
            "It closed the connection ({why}): try again, and then report this."
        )),
        Err(End::Broken(why)) => Finding::Failed(format!(
            "It cannot be used ({why}): let WebSockets to *.discord.gg through your firewall or \
             proxy."
        )),
    }
}

async fn check_commands(discord: &Discord, ours: &[Command]) -> Finding {
    let registered = match commands::registered(discord).await {
        Ok(registered) => registered,
        Err(error) => {
            return Finding::Failed(format!("They cannot be listed ({error}): try again."));
        }
    };
    let registered: BTreeSet<String> = registered.iter().map(commands::outline).collect();
    let is_registered = |command: &&Command| {
        registered.contains(&commands::outline(&serde_json::json!(commands::declare(command))))
    };
    let cure = "start the bot, which registers them, and read its log if that does not help";
    match ours.len() - ours.iter().filter(is_registered).count() {
        0 => Finding::Passed(format!("All {} are registered.", ours.len())),
        missing => Finding::Failed(format!(
            "{missing} of {} are not registered, or are another version's: {cure}.",
            ours.len()
        )),
    }
}

async fn check_channel(discord: &Discord, channel: ChannelId) -> Finding {
    match discord.view(channel).await {
        Ok(ChannelView { channel_type: ChannelType::Forum | ChannelType::Category, .. }) => {
            Finding::Failed("It holds no messages: choose a text channel, or a post.".to_owned())
        }
        Ok(ChannelView { held, kind, channel_type }) => match &events::missing(held, kind)[..] {
            [] if channel_type == ChannelType::Voice && !held.connect() => Finding::Warning(
                "The bot cannot read a voice chat's history: allow it Connect there.".to_owned(),
            ),
            [] => Finding::Passed("The bot has every permission that it uses there.".to_owned()),
            missing => {
                let names: Vec<_> = missing.iter().map(|&it| permission_name(it)).collect();
                Finding::Failed(format!(
                    "The bot lacks {}: allow that for its role in the channel's settings.",
                    names.join(", ")
                ))
            }
        },
        Err(error) if error.code() == Some(code::MISSING_ACCESS) => Finding::Failed(format!(
            "The bot has no access: allow it View Channel, or mention it if this is a private \
             thread. If it is not in the server's member list, invite it with {}",
            invitation(discord.application)
        )),
        Err(error) if error.is_not_found() => Finding::Failed(
            "There is no such channel: switch on Developer Mode in Discord's settings, and choose \
             Copy Channel ID in the channel's menu."
                .to_owned(),
        ),
        Err(error) => Finding::Failed(format!("It cannot be read ({error}): try again.")),
    }
}

fn permission_name(permission: Permission) -> &'static str {
    match permission {
        Permission::ViewChannel => "View Channel",
        Permission::SendMessages => "Send Messages",
        Permission::AttachFiles => "Attach Files",
        Permission::ReadHistory => "Read Message History",
        Permission::CreateThreads => "Create Public Threads",
        Permission::SendInThreads => "Send Messages in Threads",
    }
}

async fn check_board(discord: &Discord, channel: ChannelId, board: File) -> Finding {
    let failed = |step: &str, failure: Failure| {
        let cure = match failure {
            Failure::Unavailable(_) | Failure::Busy => "try again",
            Failure::Rejected(_) => "update cunkou, or report this",
            Failure::MessageGone | Failure::Blocked => "exempt the bot from other bots' moderation",
            Failure::Forbidden | Failure::ChannelGone => {
                "mend what is said of the channel, and unlock it if it is a locked thread"
            }
        };
        Finding::Failed(format!("It could not be {step} ({failure}): {cure}."))
    };
    let message = |text: &str| Message::new(text).with_file(board.clone());
    let post = Post {
        message: message("`cunkou doctor` is trying this channel."),
        nonce: format!("{:x}", rand::random::<u64>()),
        reply_to: None,
        urgency: Urgency::High,
    };
    let id = match discord.post(channel, &post).await {
        Ok(id) => id,
        Err(failure) => return failed("posted", failure),
    };
    let edit = message("`cunkou doctor` has tried this channel. This message can be deleted.");
    let edited = discord.edit(channel, id, &edit, Urgency::High).await;
    // Not `Platform::delete`, which gives up instead of waiting for the rate limit.
    let route = channels::message(channel, id);
    let deleted = discord.rest.send(ApiRequest::new(LightMethod::Delete, route)).await;
    match (edited, deleted.map_err(Failure::from)) {
        (Err(failure), _) => failed("edited", failure),
        (_, Err(failure)) => failed("deleted", failure),
        _ => Finding::Passed("One was posted, edited and deleted.".to_owned()),
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    /// A unit test, because the mock Discord needs `api_url`, which turns the proxy off.
    #[test]
    fn a_proxy_is_judged_without_being_quoted() {
        let judge = |value: &str, is_reached| {
            let finding = check_proxy(Some(("HTTPS_PROXY", value.to_owned())), false, is_reached);
            assert!(!format!("{finding:?}").contains("SECRET"));
            finding
        };
        assert!(matches!(judge("ann:SECRET@127.0.0.1:1", true), Finding::Passed(_)));
        let unreachable = judge("http://ann:SECRET@127.0.0.1:1", false);
        assert!(matches!(unreachable, Finding::Failed(text) if text.contains("password")));
        let socks = judge("socks5://ann:SECRET@127.0.0.1:1", false);
        assert!(matches!(socks, Finding::Failed(text) if text.contains("not an HTTP proxy")));
    }
}
