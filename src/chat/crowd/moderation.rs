//! `/moderate`: removing a remark, and barring or readmitting an onlooker.

use crate::chat::context::CommandContext;
use crate::chat::error::Result;
use crate::chat::options::{RemarkText, arguments};
use crate::chat::show;
use crate::crowd::{CrowdRefusal, Remark};
use crate::ids::TableId;
use crate::platform::{Answer, Completion, ENTRY_LIMIT, LIST_LIMIT, Message, Person};
use crate::rich_text::escape;
use crate::words::{Language, say, shorten};

arguments!(RemoveArgs { "remark" => remark: RemarkText, "id" => id: Option<TableId> });
arguments!(OnlookerArgs { "onlooker" => onlooker: Person });

pub async fn remove(ctx: &CommandContext, args: RemoveArgs) -> Result<Answer> {
    let (language, RemarkText(text)) = (ctx.language, args.remark);
    let remarks = ctx.api.remarks_to_moderate(args.id).await?;
    let found = match remarks.iter().find(|remark| completion_value(remark) == text) {
        Some(chosen) => vec![chosen],
        None => matching(language, &remarks, &text),
    };
    let [remark] = found[..] else {
        return Err(CrowdRefusal::WhichRemark { text, matches: found.len() }.into());
    };
    if !ctx.api.remove_remark(remark.clone()).await? {
        return Err(CrowdRefusal::WhichRemark { text, matches: 0 }.into());
    }
    let name = show::escaped_name(&show::speaker_name(language, &remark.speaker));
    let remark = format!("{name}: {}", escape(&shorten(&remark.text, ENTRY_LIMIT)));
    Ok(Answer::Private(Message::new(say!(language, "moderate-removed", remark = remark))))
}

pub async fn completions(
    ctx: &CommandContext,
    table: Option<TableId>,
    typed: &str,
) -> Result<Vec<Completion>> {
    let remarks = ctx.api.remarks_to_moderate(table).await?;
    let complete = |remark| Completion {
        label: shorten(&label(ctx.language, remark), ENTRY_LIMIT),
        value: completion_value(remark),
    };
    Ok(matching(ctx.language, &remarks, typed).into_iter().take(LIST_LIMIT).map(complete).collect())
}

fn completion_value(remark: &Remark) -> String {
    format!("#{}", remark.id)
}

fn label(language: Language, remark: &Remark) -> String {
    format!("{}: {}", show::speaker_name(language, &remark.speaker), remark.text)
}

/// The remarks that hold what was typed, newest first.
fn matching<'a>(language: Language, remarks: &'a [Remark], typed: &str) -> Vec<&'a Remark> {
    let typed = typed.to_lowercase();
    let holds_it = |remark: &&Remark| label(language, remark).to_lowercase().contains(&typed);
    remarks.iter().rev().filter(holds_it).collect()
}

pub async fn bar(ctx: &CommandContext, args: OnlookerArgs) -> Result<Answer> {
    ctx.api.set_barred(args.onlooker.id, true).await?;
    let name = show::escaped_name(&args.onlooker.name);
    Ok(Answer::Private(Message::new(say!(ctx.language, "moderate-barred", name = name))))
}

pub async fn readmit(ctx: &CommandContext, args: OnlookerArgs) -> Result<Answer> {
    let was_barred = ctx.api.set_barred(args.onlooker.id, false).await?;
    let key = if was_barred { "moderate-readmitted" } else { "moderate-not-barred" };
    let name = show::escaped_name(&args.onlooker.name);
    Ok(Answer::Private(Message::new(say!(ctx.language, key, name = name))))
}
