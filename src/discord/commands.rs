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
use crate::words::Language;

/// The type of the command that starts an application's Activity.
const ENTRY_POINT: u64 = 4;
/// Every other locale gets the English.
const LOCALES: [(&str, Language); 2] =
    [("zh-CN", Language::Simplified), ("zh-TW", Language::Traditional)];

pub async fn registered(discord: &Discord) -> Result<Vec<Value>, Error> {
    let route = Route::Commands { application_id: discord.application };
    discord.rest.fetch(ApiRequest::get(route).query("with_localizations", true)).await
}

/// Replaces the application's commands. Keeps any entry point, which Discord refuses to drop.
pub async fn register(discord: &Discord, commands: &[Command]) -> Result<(), Error> {
    let mut kept = match registered(discord).await {
        // A proxy may not support this route, so continue without the list.
        Err(error) if !error.is_transient() => Vec::new(),
        listed => listed?,
    };
    kept.retain(|command| command["type"] == ENTRY_POINT);
    let all = commands.iter().map(|command| json!(declare(command))).chain(kept).collect();
    let route = Route::Commands { application_id: discord.application };
    discord.rest.send(ApiRequest::new(LightMethod::Put, route).body(&all)).await.map(drop)
}

/// The names of a command and its options in each language, for comparing with what is registered.
pub fn outline(command: &Value) -> String {
    let options = command["options"].as_array().into_iter().flatten();
    let translated = LOCALES.map(|(locale, _)| command["name_localizations"][locale].to_string());
    format!(
        "{}{}({})",
        command["name"],
        translated.concat(),
        options.map(outline).collect::<String>()
    )
}

pub fn declare(command: &Command) -> CreateCommand {
    let mut declared = CreateCommand::new(command.name)
        .description(&command.about.english)
        .contexts(vec![InteractionContext::Guild])
        .integration_types(vec![InstallationContext::Guild])
        .set_options(options(command));
    for (locale, name) in translations(&command.names) {
        declared = declared.name_localized(locale, name);
    }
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
        described(CommandOptionType::SubCommand, &sub.names, &sub.about)
            .set_sub_options(options(sub))
    });
    subcommands.chain(command.options.iter().map(option)).collect()
}

fn option(option: &CommandOption) -> CreateCommandOption {
    let of = |kind| described(kind, &option.names, &option.about).required(option.required);
    match &option.kind {
        OptionKind::Text => of(CommandOptionType::String),
        OptionKind::Autocompleted => of(CommandOptionType::String).set_autocomplete(true),
        OptionKind::Choice(choices) => {
            choices.iter().fold(of(CommandOptionType::String), |option, (value, label)| {
                option.add_string_choice_localized(&label.english, *value, translations(label))
            })
        }
        OptionKind::Number { min, max } => {
            // Discord accepts only integers that an `f64` holds exactly.
            let max = (*max).min((1 << 53) - 1);
            of(CommandOptionType::Integer).min_int_value(*min).max_int_value(max)
        }
        OptionKind::NamedNumber(labels) => {
            (1..).zip(labels).fold(of(CommandOptionType::Integer), |option, (number, label)| {
                option.add_int_choice_localized(&label.english, number, translations(label))
            })
        }
        OptionKind::Switch => of(CommandOptionType::Boolean),
        OptionKind::Person => of(CommandOptionType::User),
        OptionKind::Role => of(CommandOptionType::Role),
        OptionKind::Channel { takes_messages } => {
            let mut types = vec![ChannelType::Text, ChannelType::Voice, ChannelType::News];
            types.extend((!takes_messages).then_some(ChannelType::Forum));
            of(CommandOptionType::Channel).channel_types(types)
        }
    }
}

fn described(kind: CommandOptionType, names: &Localized, about: &Localized) -> CreateCommandOption {
    let option = CreateCommandOption::new(kind, &names.english, &about.english);
    let option =
        translations(names).fold(option, |it, (locale, name)| it.name_localized(locale, name));
    translations(about).fold(option, |it, (locale, text)| it.description_localized(locale, text))
}

fn translations(text: &Localized) -> impl Iterator<Item = (&'static str, &str)> {
    LOCALES.into_iter().map(|(locale, language)| (locale, text.get(language)))
}

#[cfg(test)]
mod tests {
    use super::*;

    fn tournament() -> Value {
        json!(declare(crate::chat::commands().iter().find(|it| it.name == "tournament").unwrap()))
    }

    #[test]
    fn a_command_its_subcommands_and_their_options_have_chinese_names() {
        let command = tournament();
        let (create, format) = (&command["options"][0], &command["options"][0]["options"][0]);
        assert_eq!(
            [&command, create, format].map(|it| &it["name"]),
            ["tournament", "create", "format"]
        );
        let names = |locale| [&command, create, format].map(|it| &it["name_localizations"][locale]);
        assert_eq!(names("zh-CN"), ["比赛", "创建", "赛制"]);
        assert_eq!(names("zh-TW"), ["比賽", "建立", "賽制"]);
    }

    #[test]
    fn a_registration_without_a_chinese_name_is_another_versions() {
        let mut old = tournament();
        old["options"][0]["options"][0]["name_localizations"] = Value::Null;
        assert_ne!(outline(&old), outline(&tournament()));
    }
}
