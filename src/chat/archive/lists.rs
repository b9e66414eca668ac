//! `/games`: the open challenges and the running games.

use crate::app::archive::GoingOn;
use crate::chat::context::CommandContext;
use crate::chat::error::Result;
use crate::chat::press::Press;
use crate::chat::show::{self, NAME_ON_A_BUTTON, terms};
use crate::ids::PersonId;
use crate::narrator;
use crate::platform::{Answer, Button, ButtonStyle, Message};
use crate::rich_text::{channel_link, countdown, lines, small};
use crate::table::{Challenge, Table};
use crate::words::{Language, say, shorten};

const GAMES_LISTED: usize = 10;
const CHALLENGES_LISTED: usize = 4;
const OTHERS_AT_LEAST: usize = 2;

/// What is going on in the server.
pub struct Overview {
    /// Empty if nothing is.
    pub text: String,
    /// At most one fewer than fill a row.
    pub accept_buttons: Vec<Button>,
}

pub async fn games(ctx: &CommandContext, (): ()) -> Result<Answer> {
    let Overview { text, accept_buttons } = overview(ctx, GAMES_LISTED).await?;
    if text.is_empty() {
        let play = Press::run_button(ctx.language, "play", ButtonStyle::Primary);
        return Ok(Answer::Private(
            Message::new(say!(ctx.language, "games-none")).with_buttons([play]),
        ));
    }
    Ok(Answer::Private(Message::new(text).with_buttons(accept_buttons)))
}

/// Who is waiting, the person's own games, and other people's: at most `most` games in all.
pub async fn overview(ctx: &CommandContext, most: usize) -> Result<Overview> {
    let (language, person) = (ctx.language, ctx.actor().id());
    let mut own = ctx.api.own_games().await?;
    let GoingOn { games: mut running, mut challenges, is_complete } = ctx.api.going_on().await?;
    running.retain(|&id| own.iter().all(|table| table.id != id));
    challenges.sort_by_key(|it| (!it.is_open_to(person), it.guest.is_none()));
    challenges.truncate(CHALLENGES_LISTED);

    let mut text =
        Vec::from_iter((!challenges.is_empty()).then(|| say!(language, "games-waiting")));
    text.extend(challenges.iter().map(|challenge| challenge_line(language, challenge, person)));
    text.extend(own_games(language, &mut own, person, most - OTHERS_AT_LEAST));
    match (own.is_empty(), running.len()) {
        (_, 0) => {}
        (true, count) => text.push(say!(language, "games-heading", count = count)),
        (false, count) => text.push(say!(language, "games-others", count = count)),
    }
    let room = most.saturating_sub(own.len()).max(OTHERS_AT_LEAST);
    let listed = running.iter().take(room).copied().collect();
    for table in ctx.api.tables(listed).await? {
        let (title, link) = (show::title(language, &table), channel_link(table.place.channel));
        let moves = table.moves_played();
        text.push(say!(language, "games-line", link = link, title = title, moves = moves));
    }
    if running.len() > room {
        text.push(small(&say!(language, "games-newest", count = room)));
    }
    if !is_complete {
        text.push(small(&say!(language, "games-only-here")));
    }
    let open = challenges.iter().filter(|challenge| challenge.is_open_to(person));
    Ok(Overview {
        text: lines(text),
        accept_buttons: open.map(|it| accept_button(language, it)).collect(),
    })
}

/// It gives every term that whoever accepts agrees to.
fn challenge_line(language: Language, challenge: &Challenge, reader: PersonId) -> String {
    let key = match (challenge.is_open_to(reader), &challenge.guest) {
        (false, _) => "games-challenge-own",
        (true, Some(_)) => "games-challenge-named",
        (true, None) => "games-challenge",
    };
    let Challenge { terms, score, .. } = *challenge;
    let (name, game) = (
        show::name(language, &challenge.challenging_side()),
        narrator::game_name(language, terms.variant.game()),
    );
    let details = [
        Some(terms::control(language, terms.control)),
        terms.rated.then(|| say!(language, "games-rated")),
        (!terms.variant.is_default()).then(|| say!(language, "games-house-rules")),
        challenge.start.map(|_| say!(language, "games-set-position")),
        score.games.map(|games| say!(language, "games-match", games = games)),
    ];
    let details = details.into_iter().flatten().collect::<Vec<_>>().join(" · ");
    say!(
        language,
        key,
        name = name,
        game = game,
        link = channel_link(challenge.place.channel),
        terms = details
    )
}

fn accept_button(language: Language, challenge: &Challenge) -> Button {
    let name =
        shorten(&show::plain_name(language, &challenge.challenging_side()), NAME_ON_A_BUTTON);
    let game = narrator::game_name(language, challenge.terms.variant.game());
    let label = say!(language, "button-accept-listed", name = name, game = game);
    Press::AcceptListed { challenge: challenge.id }.button(label, ButtonStyle::Success)
}

/// The person's games: those where it is their turn first, and then by nearest timeout.
fn own_games(
    language: Language,
    tables: &mut [Table],
    person: PersonId,
    most: usize,
) -> Vec<String> {
    let deadline = Table::runs_out_at;
    let is_waiting = |table: &Table| table.turn() != table.seat_of(person);
    tables.sort_by_key(|table| (is_waiting(table), deadline(table).is_none(), deadline(table)));
    let line = |table: &Table| {
        let key = if is_waiting(table) { "games-own-waiting" } else { "games-own-move" };
        let name = table.mover().map(|mover| show::name(language, mover)).unwrap_or_default();
        let (title, link) = (show::title(language, table), channel_link(table.place.channel));
        let deadline = deadline(table)
            .map(|at| small(&say!(language, "games-own-deadline", when = countdown(language, at))));
        lines(
            [say!(language, key, name = name, link = link, title = title)]
                .into_iter()
                .chain(deadline),
        )
    };
    let heading = (!tables.is_empty()).then(|| say!(language, "games-own"));
    let more = (tables.len() > most)
        .then(|| small(&say!(language, "games-own-more", count = tables.len() - most)));
    heading.into_iter().chain(tables.iter().take(most).map(line)).chain(more).collect()
}
