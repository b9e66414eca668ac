//! `/moderate`: removing a remark, and barring or readmitting an onlooker.

use crate::chat::context::CommandContext;
use crate::chat::options::quote;
use crate::chat::refusal::{Result, refuse};
use crate::chat::show;
use crate::platform::{Answer, Interaction, LIST_LIMIT, Message, Suggestion};
use crate::store::Db;
use crate::table::Table;
use crate::village::Remark;
use crate::words::{escape, say, shorten};

/// A moderator's rights hold for this channel, so only its remarks are theirs to remove.
fn remarks_here(db: &Db, asked: &Interaction) -> Result<(Table, Vec<Remark>)> {
    let table = asked.played_table(db, None)?;
    if !asked.rights.moderate || !asked.may_hear(&table) {
        return Err(refuse!("no-moderate-elsewhere"));
    }
    let remarks = db.readable_remarks(&table)?;
    Ok((table, remarks))
}

fn label(asked: &Interaction, remark: &Remark) -> String {
    format!("{}: {}", show::speaker_name(asked.language, &remark.speaker), remark.text)
}

/// The remarks that hold what was typed, newest first.
fn matching<'a>(asked: &'a Interaction, remarks: &'a [Remark]) -> impl Iterator<Item = &'a Remark> {
    let typed = asked.text("remark").unwrap_or_default().to_lowercase();
    remarks.iter().rev().filter(move |remark| label(asked, remark).to_lowercase().contains(&typed))
}

pub fn suggestions(db: &Db, asked: &Interaction) -> Result<Vec<Suggestion>> {
    let (_, remarks) = remarks_here(db, asked)?;
    let suggest = |remark: &Remark| Suggestion {
        label: shorten(&label(asked, remark), 100),
        value: format!("#{}", remark.id),
    };
    Ok(matching(asked, &remarks).take(LIST_LIMIT).map(suggest).collect())
}

pub async fn remove(ctx: &CommandContext) -> Result<Answer> {
    let text = ctx.write(|tx, asked| {
        let (table, remarks) = remarks_here(tx.db, asked)?;
        let typed = asked.text("remark").unwrap_or_default();
        let chosen = remarks.iter().find(|remark| typed == format!("#{}", remark.id));
        let found: Vec<&Remark> =
            chosen.map_or_else(|| matching(asked, &remarks).collect(), |remark| vec![remark]);
        let [remark] = found[..] else {
            return Err(refuse!("no-which-remark", text = quote(typed), count = found.len()));
        };
        tx.remove_remark(&table, remark.id)?;
        Ok(say!(
            asked.language,
            "moderate-removed",
            remark = escape(&shorten(&label(asked, remark), 100))
        ))
    });
    Ok(Answer::Private(Message::new(text.await?)))
}

pub async fn set_barred(ctx: &CommandContext, barred: bool) -> Result<Answer> {
    let person = ctx.named("onlooker").cloned().ok_or_else(|| refuse!("no-unknown"))?;
    let text = ctx.write(move |tx, asked| {
        let (server, name) = (asked.place.server, show::safe(&person.name));
        let changed = tx.db.set_barred(server, person.id, barred)?;
        if barred {
            for table in tx.db.running_watched_by(server, person.id)? {
                tx.remove_onlooker(&table, person.id)?;
            }
        }
        let key = match (barred, changed) {
            (true, _) => "moderate-barred",
            (false, true) => "moderate-readmitted",
            (false, false) => "moderate-not-barred",
        };
        Ok(say!(asked.language, key, name = name))
    });
    Ok(Answer::Private(Message::new(text.await?)))
}
