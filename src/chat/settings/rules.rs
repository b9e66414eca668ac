//! Setting a server's own rules by tapping: from a name, or by answering questions.

use crate::chat::context::CommandContext;
use crate::chat::error::{Error, Result};
use crate::chat::press::Press;
use crate::chat::show::terms;
use crate::club::settings::{RulesChange, Settings, SettingsChange};
use crate::narrator;
use crate::platform::{Answer, Button, ButtonStyle, Message, Row};
use crate::rich_text::{lines, small};
use crate::rules::{Game, HouseRule, Preset, RuleValue, Variant};
use crate::words::{Language, list, say};

/// The games that have house rules.
fn games() -> impl Iterator<Item = Game> {
    Game::ALL.into_iter().filter(|game| !game.house_rules().is_empty())
}

/// Opens the rules of the server's usual game, or of the first game that has any.
pub fn button(language: Language, settings: &Settings) -> Button {
    let game = games().find(|&game| game == settings.game).or(games().next()).unwrap_or_default();
    Press::ServerRules { game }.button(say!(language, "button-server-rules"), ButtonStyle::Plain)
}

/// The server's rules for every game, as `/settings` lists them.
pub fn summary(language: Language, settings: &Settings) -> String {
    if settings.rules.is_empty() {
        return format!("**{}**", narrator::preset_name(language, Preset::Default));
    }
    let line = |&variant: &Variant| {
        let game = narrator::game_name(language, variant.game());
        let rules = narrator::house_rules(language, variant);
        format!("\n- {}", say!(language, "server-rules-of", game = game, rules = rules))
    };
    settings.rules.iter().map(line).collect()
}

pub async fn show(ctx: &CommandContext, game: Game) -> Result<Answer> {
    Ok(overview(ctx, ctx.variant(game, None).await?))
}

pub async fn set_preset(ctx: &CommandContext, game: Game, preset: Preset) -> Result<Answer> {
    Ok(overview(ctx, save(ctx, game, RulesChange::Preset(game, preset)).await?))
}

pub async fn set_even(ctx: &CommandContext, game: Game, is_even: bool) -> Result<Answer> {
    let value = if is_even { RuleValue::EVEN_GAME } else { RuleValue::FREE_OPENING };
    Ok(overview(ctx, save(ctx, game, RulesChange::One(game, value)).await?))
}

/// Asks about the house rule `key`, or with none the first question.
pub async fn ask(ctx: &CommandContext, game: Game, key: Option<&str>) -> Result<Answer> {
    let number = key.map_or(Ok(0), |key| number_of(game, key))?;
    Ok(question(ctx, ctx.variant(game, None).await?, number, None))
}

/// Saves the answer to a question, and asks the next.
pub async fn answer(ctx: &CommandContext, game: Game, key: &str, value: &str) -> Result<Answer> {
    let value = game.house_rule(key).and_then(|rule| rule.read(value)).ok_or(Error::Unknown)?;
    let variant = save(ctx, game, RulesChange::One(game, value)).await?;
    Ok(question(ctx, variant, number_of(game, key)? + 1, Some(value)))
}

/// A game's house rules in the order in which they are asked about: the worths are hardest, so last.
fn questions(game: Game) -> Vec<HouseRule> {
    let mut rules = game.house_rules().to_vec();
    rules.sort_by_key(|rule| rule.is_worth());
    rules
}

fn number_of(game: Game, key: &str) -> Result<usize> {
    questions(game).iter().position(|rule| rule.key() == key).ok_or(Error::Unknown)
}

async fn save(ctx: &CommandContext, game: Game, change: RulesChange) -> Result<Variant> {
    let change = SettingsChange { rules: Some(change), ..SettingsChange::default() };
    Ok(ctx.api.change_settings(change).await?.variant(game))
}

/// A button that is green, with a tick, if it stands for what is in force.
fn option(press: Press, label: String, is_chosen: bool) -> Button {
    match is_chosen {
        true => press.button(format!("✓ {label}"), ButtonStyle::Success),
        false => press.button(label, ButtonStyle::Plain),
    }
}

/// Every rule in force for one game, and the ways to change them.
pub fn overview(ctx: &CommandContext, variant: Variant) -> Answer {
    let (language, game) = (ctx.language, variant.game());
    let name = narrator::game_name(language, game);
    let other_games = games().filter(|&other| other != game).map(|game| {
        Press::ServerRules { game }.button(narrator::game_name(language, game), ButtonStyle::Plain)
    });
    if game.house_rules().is_empty() {
        let text = say!(language, "server-rules-none", game = name);
        return ctx.privately(Message::new(text).with_buttons(other_games));
    }
    let changes = variant.changes(Preset::Default);
    let rule_line = |value| {
        let text = list::capitalized(&narrator::rule_text(language, game, value));
        if changes.contains(&value) { format!("- **{text}**") } else { format!("- {text}") }
    };
    let text = lines([
        say!(language, "server-rules", game = name),
        lines(variant.values().into_iter().map(rule_line)),
        lines(Preset::of(game)[1..].iter().map(|&it| small(&narrator::about_preset(language, it)))),
        small(&say!(language, "server-rules-footer")),
    ]);
    let is_even = variant.has(RuleValue::EVEN_GAME);
    let presets = Preset::of(game).iter().map(|&preset| {
        let is_chosen = variant.changes(preset).iter().all(|&it| it == RuleValue::EVEN_GAME);
        let label = list::capitalized(&narrator::preset_name(language, preset));
        option(Press::SetPreset { game, preset }, label, is_chosen)
    });
    let even = (is_even || variant.evened().is_some()).then(|| {
        option(Press::SetEven { game, on: !is_even }, say!(language, "button-even"), is_even)
    });
    let questions = Press::AskRule { game, key: None }
        .button(say!(language, "button-rule-questions"), ButtonStyle::Primary);
    let buttons =
        [questions].into_iter().chain(even).chain([terms::rules_button(language, variant)]);
    ctx.privately(
        Message::new(text).with_buttons(presets).with_buttons(buttons).with_buttons(other_games),
    )
}

/// Asks about one house rule, under the answer just `given`. After the last comes the overview.
fn question(
    ctx: &CommandContext,
    variant: Variant,
    number: usize,
    given: Option<RuleValue>,
) -> Answer {
    let (language, game) = (ctx.language, variant.game());
    let questions = questions(game);
    let Some(rule) = questions.get(number) else { return overview(ctx, variant) };
    let words = |value| list::capitalized(&narrator::rule_text(language, game, value));
    let name = narrator::game_name(language, game);
    let heading = say!(
        language,
        "server-rules-question",
        game = &name,
        number = number + 1,
        all = questions.len()
    );
    // Worths that were typed may be none of those on offer.
    let typed = variant
        .values()
        .into_iter()
        .find(|it| it.key() == rule.key() && !rule.choices.contains(it));
    let choices: Vec<RuleValue> = rule.choices.iter().copied().chain(typed).collect();
    let text = lines([
        small(&heading),
        given.map_or(String::new(), |value| format!("✅ {}", words(value))),
        format!("**{}**", narrator::rule_question(language, game, *rule)),
        if rule.is_worth() {
            // Typed rules replace all the others, so the example spells those out.
            let rules = narrator::typed_with_worths(language, variant);
            small(&say!(language, "server-rules-other-worths", game = &name, rules = rules))
        } else {
            String::new()
        },
    ]);
    // One answer to a row, since a phone cuts labels short that share one.
    let answers = choices.into_iter().map(|value| {
        let press = Press::AnswerRule { game, key: rule.key().to_owned(), value: value.value() };
        let label = list::capitalized(&narrator::rule_answer(language, game, value));
        Row::Buttons(vec![option(press, label, variant.has(value))])
    });
    let back = number.checked_sub(1).map(|number| {
        Press::AskRule { game, key: Some(questions[number].key().to_owned()) }
            .button(say!(language, "button-go-back"), ButtonStyle::Plain)
    });
    let done =
        Press::ServerRules { game }.button(say!(language, "button-rules-done"), ButtonStyle::Plain);
    let message = Message { rows: answers.collect(), ..Message::new(text) };
    ctx.privately(message.with_buttons(back.into_iter().chain([done])))
}
