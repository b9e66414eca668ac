//! `/prefs`: a person's own choices, and the figure that they are drawn as.

use super::on_or_off;
use crate::chat::context::CommandContext;
use crate::chat::error::Result;
use crate::chat::options::arguments;
use crate::chat::press::Press;
use crate::chat::show::scene;
use crate::club::settings::PrefsChange;
use crate::figure::Figure;
use crate::picture;
use crate::platform::{Answer, Button, ButtonStyle, Message};
use crate::rich_text::{RichText, lines};
use crate::words::{Language, list, say};

arguments!(PrefsArgs {
    "pings" => pings: Option<bool>,
    "text-board" => text_board: Option<bool>,
    "high-contrast" => high_contrast: Option<bool>,
    "challenges" => challenges: Option<bool>,
    "call-me" => call_me: Option<bool>,
    "figure" => figure: Option<Figure>,
});

pub async fn prefs(ctx: &CommandContext, args: PrefsArgs) -> Result<Answer> {
    let PrefsArgs { pings, text_board, high_contrast, challenges, call_me, figure } = args;
    let change = PrefsChange {
        pings,
        text_board,
        high_contrast,
        challenges,
        call_me,
        figure: figure.map(Some),
    };
    let (prefs, language) = (ctx.api.change_prefs(change).await?, ctx.language);
    if figure.is_some() && [pings, text_board, high_contrast, challenges, call_me] == [None; 5] {
        return Ok(Answer::Private(figure_picker(ctx, prefs.figure)));
    }
    let text = say!(
        language,
        "prefs-shown",
        pings = on_or_off(language, prefs.pings),
        text = on_or_off(language, prefs.text_board),
        contrast = on_or_off(language, prefs.high_contrast),
        challenges = on_or_off(language, prefs.challenges),
        calls = on_or_off(language, prefs.call_me),
        figure = describe(language, prefs.figure),
    );
    let choose = Press::Figures {}.button(say!(language, "button-figures"), ButtonStyle::Primary);
    Ok(Answer::Private(
        Message::new(text).with_buttons([choose, call_button(language, prefs.call_me)]),
    ))
}

/// Turns calls on if they are off, and off if they are on.
pub fn call_button(language: Language, is_on: bool) -> Button {
    let label = say!(language, if is_on { "button-stop-calls" } else { "button-call-me" });
    Press::CallMe { on: !is_on }.button(label, ButtonStyle::Plain)
}

pub async fn set_calls(ctx: &CommandContext, on: bool) -> Result<Answer> {
    ctx.api.change_prefs(PrefsChange { call_me: Some(on), ..PrefsChange::default() }).await?;
    let text = say!(ctx.language, if on { "calls-on" } else { "calls-off" });
    let door = Press::run_button(ctx.language, "play", ButtonStyle::Plain);
    Ok(ctx.privately(Message::new(text).with_buttons([call_button(ctx.language, on), door])))
}

pub async fn show_figures(ctx: &CommandContext) -> Result<Answer> {
    Ok(ctx.privately(figure_picker(ctx, ctx.api.prefs().await?.figure)))
}

/// `None` goes back to a look that is drawn from the person's name.
pub async fn choose_figure(ctx: &CommandContext, figure: Option<Figure>) -> Result<Answer> {
    ctx.api.change_prefs(PrefsChange { figure: Some(figure), ..PrefsChange::default() }).await?;
    Ok(ctx.privately(figure_picker(ctx, figure)))
}

fn describe(language: Language, figure: Option<Figure>) -> String {
    match figure {
        Some(figure) => say!(language, &format!("figure-{figure}")),
        None => say!(language, "figure-none"),
    }
}

/// The picture and the buttons have the figures in the same places.
fn figure_picker(ctx: &CommandContext, chosen: Option<Figure>) -> Message {
    let language = ctx.language;
    let choices = || Figure::all().map(Some).chain([None]);
    let label = |figure: Option<Figure>| figure.map_or("?".to_owned(), |it| it.to_string());
    let button = |figure| {
        let style = if figure == chosen { ButtonStyle::Primary } else { ButtonStyle::Plain };
        Press::ChooseFigure { figure }.button(label(figure), style)
    };
    let described: Vec<String> = choices()
        .map(|figure| format!("{} {}", label(figure), describe(language, figure)))
        .collect();
    let (title, unchosen) =
        (say!(language, "figures-title"), scene::face_of(&ctx.actor().person.name, None));
    let draw = move || picture::figures(&title, chosen, unchosen);
    let mut file =
        scene::sheet("figures.png".to_owned(), &list::semicolons(language, &described), draw);
    file.as_text = Some(RichText::new(lines(described)));
    Message::new(say!(language, "figures-prompt", figure = describe(language, chosen)))
        .with_file(file)
        .with_buttons(choices().map(button))
}
