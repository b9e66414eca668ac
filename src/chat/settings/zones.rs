//! Choosing a time zone. Each is listed with its current time, which helps people to find theirs.

use crate::chat::context::CommandContext;
use crate::chat::error::{Error, Result};
use crate::chat::press::Press;
use crate::club::settings::zone::Zone;
use crate::platform::{ButtonStyle, Completion, LIST_LIMIT, Row};
use crate::words::say;

/// The device's own zone comes first, if it is among them or they are only the main ones.
fn listed(ctx: &CommandContext, mut zones: Vec<Zone>) -> impl Iterator<Item = Completion> {
    let is_wanted = |own: &Zone| zones.contains(own) || zones == Zone::main(ctx.now());
    let own = ctx.device_zone.as_deref().and_then(Zone::from_name).filter(is_wanted);
    zones.retain(|zone| Some(zone) != own.as_ref());
    let entry = |zone: Zone, note: Option<String>| {
        let parts = [zone.name().to_owned(), zone.clock(ctx.now())].into_iter().chain(note);
        Completion { label: Vec::from_iter(parts).join(" · "), value: zone.name().to_owned() }
    };
    let own = own.map(|zone| entry(zone, Some(say!(ctx.language, "zone-of-device"))));
    // The list is full, so the device's takes the place of the first, where fewest people live.
    let skipped = usize::from(own.is_some() && zones.len() == LIST_LIMIT);
    own.into_iter()
        .chain(zones.into_iter().skip(skipped).map(move |it| entry(it, None)))
        .take(LIST_LIMIT)
}

pub fn completions(ctx: &CommandContext, typed: &str) -> Vec<Completion> {
    listed(ctx, Zone::suggestions(typed, ctx.now())).collect()
}

pub fn menu(ctx: &CommandContext, zones: Vec<Zone>) -> Row {
    let entry =
        |it: Completion| Press::SetZone { zone: it.value }.button(it.label, ButtonStyle::Plain);
    Row::Menu {
        prompt: say!(ctx.language, "set-up-zone-menu"),
        entries: listed(ctx, zones).map(entry).collect(),
    }
}

pub fn read(ctx: &CommandContext, typed: String) -> Result<Zone> {
    Zone::find(&typed, ctx.now()).map_err(|zones| Error::BadZone { typed, menu: menu(ctx, zones) })
}
