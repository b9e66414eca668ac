//! Suggestions as one types an option.

use super::{moderate, puzzle};
use crate::chat::context::CommandContext;
use crate::chat::refusal::Result;
use crate::chat::show::terms;
use crate::narrator;
use crate::platform::{Answer, Interaction, InteractionKind, Suggestion};
use crate::rules::Variant;
use crate::store::Db;
use crate::table::{Terms, TimeControl};

const USUAL_CLOCKS: [&str; 8] = ["none", "3+2", "10+5", "15+10", "30s", "2m", "1h", "1d"];

pub async fn suggest(ctx: &CommandContext, focused: String) -> Result<Answer> {
    let suggestions = ctx.read(move |db, asked| {
        let typed = asked.text(&focused).unwrap_or_default();
        match focused.as_str() {
            "move" => moves(db, asked, typed),
            "rules" => Ok(narrator::rule_suggestions(asked.language, asked.game(db)?, typed)),
            "clock" => clocks(db, asked, typed),
            "remark" => moderate::suggestions(db, asked),
            _ => Ok(Vec::new()),
        }
    });
    suggestions.await.map(Answer::Suggestions)
}

fn moves(db: &Db, asked: &Interaction, typed: &str) -> Result<Vec<Suggestion>> {
    let is_move = matches!(&asked.act, InteractionKind::Autocomplete { invocation, .. } if invocation.name == "move");
    let puzzle =
        puzzle::takes_moves(db, asked)?.filter(|_| is_move).and_then(|attempt| attempt.line());
    let state = match puzzle {
        Some((_, state)) => state,
        None => asked.running_table(db)?.state,
    };
    Ok(narrator::move_suggestions(asked.language, state.history(), typed))
}

fn clocks(db: &Db, asked: &Interaction, typed: &str) -> Result<Vec<Suggestion>> {
    let variant = Variant::new(asked.game(db)?);
    // A bare number may be either kind of clock, so both are offered.
    let own = ["", "+0", "m", "s"].map(|ending| format!("{typed}{ending}"));
    let usual = USUAL_CLOCKS.into_iter().filter(|clock| clock.starts_with(typed));
    let mut controls: Vec<TimeControl> = Vec::new();
    for control in own.iter().map(String::as_str).chain(usual).filter_map(|text| text.parse().ok())
    {
        if !controls.contains(&control)
            && Terms::new(variant, Some(control), false, asked.language).is_ok()
        {
            controls.push(control);
        }
    }
    let suggest = |control| Suggestion {
        label: format!("{control} · {}", terms::control(asked.language, control)),
        value: control.to_string(),
    };
    Ok(controls.into_iter().map(suggest).collect())
}
