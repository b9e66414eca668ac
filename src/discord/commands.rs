//! The bot's commands as Discord registers them.

use serde_json::{Value, json};
use serenity::all::{
    ChannelType, CommandOptionType, CreateCommand, CreateCommandOption, InstallationContext,
    InteractionContext, LightMethod, Permissions, Route,
};

use super::Discord;
use super::error::Error;
use super::request::ApiRequest;
use crate::platform::{Audience, Command, CommandOption, Localized, OptionKind};

/// The type of the command that starts an application's Activity.
const ENTRY_POINT: u64 = 4;

pub async fn registered(discord: &Discord) -> Result<Vec<Value>, Error> {
    let route = Route::Commands { application_id: discord.application };
    discord.rest.fetch(ApiRequest::get(route).query("with_localizations", true)).await
}

/// Replaces the application's commands. Discord refuses that if it drops an entry point.
pub async fn register(discord: &Discord, commands: &[Command]) -> Result<(), Error> {
    let mut kept = match registered(discord).await {
        // A proxy may not pass this route on.
        Err(error) if !error.is_transient() => Vec::new(),
        listed => listed?,
    };
    kept.retain(|command| command["type"] == ENTRY_POINT);
    let all = commands.iter().map(|command| json!(declare(command))).chain(kept).collect();
    let route = Route::Commands { application_id: discord.application };
    discord.rest.send(ApiRequest::new(LightMethod::Put, route).body(&all)).await.map(drop)
}

/// The names of a command and its options, which Discord gives back as they were sent.
pub fn outline(command: &Value) -> String {
    let options = command["options"].as_array().into_iter().flatten();
    format!("{}({})", command["name"], options.map(outline).collect::<String>())
}

pub fn declare(command: &Command) -> CreateCommand {
    let mut declared = CreateCommand::new(command.name)
        .description(&command.about.english)
        .contexts(vec![InteractionContext::Guild])
        .integration_types(vec![InstallationContext::Guild])
        .set_options(options(command));
    for (locale, text) in translations(&command.about) {
        declared = declared.description_localized(locale, text);
    }
    match command.audience {
        Audience::Everyone => declared,
        Audience::Moderators => declared.default_member_permissions(Permissions::MANAGE_MESSAGES),
        Audience::Managers => declared.default_member_permissions(Permissions::MANAGE_GUILD),
    }
}

fn options(command: &Command) -> Vec<CreateCommandOption> {
    let subcommands = command.subcommands.iter().map(|sub| {
        described(CommandOptionType::SubCommand, sub.name, &sub.about).set_sub_options(options(sub))
    });
    subcommands.chain(command.options.iter().map(option)).collect()
}

fn option(option: &CommandOption) -> CreateCommandOption {
    let of = |kind| described(kind, option.name, &option.about).required(option.required);
    match &option.kind {
        OptionKind::Text => of(CommandOptionType::String),
        OptionKind::Autocompleted => of(CommandOptionType::String).set_autocomplete(true),
        OptionKind::Choice(choices) => {
            choices.iter().fold(of(CommandOptionType::String), |option, (value, label)| {
                option.add_string_choice_localized(&label.english, *value, translations(label))
            })
        }
        OptionKind::Number { min, max } => {
            // Discord's integers are those that a double holds exactly.
            let max = (*max).min((1 << 53) - 1);
            of(CommandOptionType::Integer).min_int_value(*min).max_int_value(max)
        }
        OptionKind::Switch => of(CommandOptionType::Boolean),
        OptionKind::Person => of(CommandOptionType::User),
        OptionKind::Channel => of(CommandOptionType::Channel).channel_types(vec![
            ChannelType::Text,
            ChannelType::Voice,
            ChannelType::News,
            ChannelType::Forum,
        ]),
    }
}

fn described(kind: CommandOptionType, name: &str, about: &Localized) -> CreateCommandOption {
    let option = CreateCommandOption::new(kind, name, &about.english);
    translations(about).fold(option, |it, (locale, text)| it.description_localized(locale, text))
}

fn translations(text: &Localized) -> impl Iterator<Item = (&'static str, &str)> {
    [("zh-CN", text.simplified.as_str()), ("zh-TW", text.traditional.as_str())].into_iter()
}
