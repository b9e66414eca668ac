//! `/hint`, for games against the computer.

use crate::chat::context::CommandContext;
use crate::chat::error::Result;
use crate::chat::press::Press;
use crate::chat::show::scene;
use crate::computer::{self, Hint, Why};
use crate::host::Priority;
use crate::narrator::{self, Tap};
use crate::picture::{Scene, Wish};
use crate::platform::{Answer, Message, Style};
use crate::table::Denied;
use crate::words::{Language, say};

fn reason(language: Language, why: Why) -> String {
    match why {
        Why::WinsIn(turns) => say!(language, "hint-wins", turns = turns),
        Why::Only => say!(language, "hint-only"),
        Why::StopsWin => say!(language, "hint-stops-win"),
        Why::HoldsOut => say!(language, "hint-holds-out"),
        Why::Scores => say!(language, "hint-scores"),
        Why::Takes => say!(language, "hint-takes"),
        Why::ThreatensWin => say!(language, "hint-threatens-win"),
        Why::Saves => say!(language, "hint-saves"),
        Why::Blocks => say!(language, "hint-blocks"),
        Why::Attacks => say!(language, "hint-attacks"),
        Why::Best => say!(language, "hint-best"),
    }
}

pub async fn hint(ctx: &CommandContext, (): ()) -> Result<Answer> {
    let (table, look) = (ctx.host.table_to_hint().await?, ctx.look().await?);
    ctx.defer(true).await;
    let (language, history) = (ctx.language, table.history().clone());
    let Hint { mv, why } =
        ctx.compute(Priority::Move, move || computer::hint(&history)).await?.ok_or(Denied::Over)?;

    let history = table.history();
    let text = say!(
        language,
        "hint",
        mv = narrator::move_label(language, history.view(), mv),
        why = reason(language, why)
    );
    let wishes = vec![Wish { mv, side: history.view().to_move(), count: None }];
    let mut file = scene::file(
        language,
        "hint.png".to_owned(),
        history,
        Scene { wishes, ..scene::of_table(language, &table, look) },
    );
    file.as_text = None;
    let play =
        Press::Tap { table: table.id, revision: table.revision, tap: Tap::Move(mv).to_string() };
    let play = play.button(say!(language, "button-play-this", mv = mv.to_string()), Style::Primary);
    Ok(Answer::Private(Message::new(text).with_file(file).with_buttons([play])))
}
