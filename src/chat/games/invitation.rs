//! The messages that offer a game, and say that it has begun.

use super::board::score;
use crate::app::games::challenges::{Declined, Invitation};
use crate::app::games::seating::Accepted;
use crate::chat::press::Press;
use crate::chat::show::terms::{deal_button, describe, even_button, even_offer, rules_button};
use crate::chat::show::{
    NAME_ON_A_BUTTON, escaped_name, level_emoji, level_name, name, names, plain_name, scene,
};
use crate::ids::ChannelId;
use crate::narrator::{self, set_position};
use crate::platform::{Button, ButtonStyle, Expiry, File, Message, Pin, ROW_LIMIT};
use crate::rich_text::{channel_link, countdown, lines, mention, small};
use crate::rules::{BySeat, Game, GameState, Position, Seat, Variant};
use crate::table::{Challenge, Holder, NewGame, Participant, Table, Terms};
use crate::words::{Language, say, shorten};

pub fn message(invitation: &Invitation) -> Message {
    let Invitation { challenge, guest_wants_pings, may_have_newcomer, meanwhile } = invitation;
    let Challenge { id, terms, .. } = *challenge;
    let (language, game) = (terms.language, terms.variant.game());
    let guest = challenge.guest.as_ref().and_then(Holder::person_id);
    let challenger = name(language, &Holder::Person(challenge.challenger.clone()));
    let title = narrator::game_name(language, game);
    let key = match (challenge.for_village, challenge.rematch_of, guest) {
        (true, _, Some(_)) => "challenge-village",
        (true, _, None) => "challenge-village-open",
        (false, Some(_), _) if challenge.score.games.is_some() => "challenge-next",
        (false, Some(_), _) => "challenge-rematch",
        (false, None, Some(_)) => "challenge-person",
        (false, None, None) => "challenge-open",
    };
    let first = match challenge.seat {
        _ if challenge.for_village => say!(language, "challenge-votes"),
        Some(Seat::First) => say!(language, "challenge-first", name = &challenger),
        Some(Seat::Second) => say!(language, "challenge-second", name = &challenger),
        None => say!(language, "challenge-lots"),
    };
    let names = BySeat::from_fn(|seat| match &challenge.guest {
        Some(guest) if challenge.seat != Some(seat) => name(language, guest),
        _ => name(language, &challenge.challenging_side()),
    });
    let even = challenge.even_game().map(|_| Press::EvenChallenge { challenge: id });
    let text = lines([
        say!(
            language,
            key,
            challenger = &challenger,
            guest = guest.map(mention).unwrap_or_default(),
            game = &title
        ),
        narrator::game_blurb(language, game),
        set_position(language, challenge.start.map(|it| it.view())),
        describe(language, terms),
        even.as_ref().map_or(String::new(), |_| even_offer(language)),
        score::before_game(language, challenge.score, &names),
        meanwhile.map_or(String::new(), |level| {
            say!(
                language,
                "challenge-meanwhile",
                name = &challenger,
                villager = level_name(language, level)
            )
        }),
        small(&say!(
            language,
            "challenge-footer",
            first = first,
            when = countdown(language, challenge.expires_at)
        )),
    ]);
    let maker = plain_name(language, &challenge.challenging_side());
    let pin = Pin::new("🙋", format!("{} · {title}", shorten(&maker, NAME_ON_A_BUTTON)));
    // Only its maker can end a challenge that is open to anyone.
    let decline = if guest.is_some() { "button-decline" } else { "button-withdraw" };
    let buttons = [
        Press::Accept { challenge: id }
            .button(say!(language, "button-accept"), ButtonStyle::Success),
        Press::DeclineChallenge { challenge: id }
            .button(say!(language, decline), ButtonStyle::Plain),
        rules_button(language, terms.variant),
    ];
    let lesson = Press::Learn { game, step: 0, tap: None }
        .button(say!(language, "button-learn"), ButtonStyle::Primary);
    Message { file: challenge.start.map(|it| start_picture(language, it)), ..Message::new(text) }
        .pinging(guest.filter(|_| *guest_wants_pings))
        .pinned(pin.waiting_for(guest))
        .expiring(Expiry::At(challenge.expires_at))
        .with_buttons(buttons.into_iter().chain(may_have_newcomer.then_some(lesson)))
        .with_buttons(even.map(|press| even_button(language, press)))
        .with_buttons(meanwhile.map(|level| {
            let (face, name) = (level_emoji(level), level_name(language, level));
            let label = say!(language, "button-meanwhile", face = face, name = name);
            Press::PlayVillager { variant: terms.variant, level, rated: false }
                .button(label, ButtonStyle::Primary)
        }))
}

pub fn expired(challenge: &Challenge) -> Message {
    let (language, game) = (challenge.terms.language, challenge.terms.variant.game());
    let (name, title) =
        (escaped_name(&challenge.challenger.name), narrator::game_name(language, game));
    let button = |press: Press, key| press.button(say!(language, key), ButtonStyle::Plain);
    Message::new(say!(language, "challenge-unanswered", name = name, game = title)).with_buttons([
        button(Press::ChooseFriend { game: Some(game) }, "button-friend"),
        button(Press::ChooseVillager { game: Some(game), rated: false }, "button-villager"),
    ])
}

/// Whoever is challenged sees the position before they accept.
fn start_picture(language: Language, start: Position) -> File {
    let state = GameState::new(start);
    let (history, display) = (state.history(), scene::display(language, false));
    let players = scene::side_players(language, history);
    let scene = scene::without_crowd(language, history, players, None, display);
    scene::lazy_png(language, "position.png".to_owned(), history, scene, None)
}

pub fn declined(by: &Participant, declined: &Declined) -> Message {
    let key = if declined.by_challenger { "challenge-withdrawn" } else { "challenge-declined" };
    Message::new(say!(declined.language, key, name = escaped_name(&by.name)))
}

pub fn accepted(accepted: Accepted, agreed_in: ChannelId) -> Message {
    match accepted {
        Accepted::Started(table) => game_started(&table, agreed_in),
        Accepted::Expired(language) => Message::new(say!(language, "challenge-expired")),
    }
}

/// What the channel in which a game was agreed is told.
pub fn game_started(table: &Table, agreed_in: ChannelId) -> Message {
    game_started_under(String::new(), table, agreed_in)
}

pub fn game_started_under(heading: String, table: &Table, agreed_in: ChannelId) -> Message {
    let (language, channel) = (table.language, table.place.channel);
    let (game, names) = (narrator::game_name(language, table.game()), names(language, table));
    let about = if table.is_exhibition() {
        say!(language, "exhibition-terms")
    } else {
        let level = table.computer_level();
        let greeting = level.map(|it| say!(language, &format!("level-{}-greeting", it.number())));
        lines([
            greeting.unwrap_or_default(),
            set_position(language, table.set_position().map(|it| it.view())),
            describe(language, table.terms()),
        ])
    };
    let thread = (channel != agreed_in)
        .then(|| say!(language, "game-in-thread", thread = channel_link(channel)));
    let at_table = table_buttons(table).filter(|_| channel == agreed_in);
    Message::new(lines([
        heading,
        say!(language, "game-on", game = game, first = names.first, second = names.second),
        about,
        thread.unwrap_or_default(),
    ]))
    .with_buttons(at_table.chain([rules_button(language, table.terms().variant)]))
}

/// The buttons that a game's first board has no room for. They work only in its own channel.
pub fn table_buttons(table: &Table) -> impl Iterator<Item = Button> + use<> {
    let needs_options = fills_keypad(table.game()) && !table.is_exhibition();
    let options =
        needs_options.then(|| options_button(table.language, Press::Options { table: table.id }));
    options.into_iter().chain(deal_button(table.language, table))
}

/// What stands above the first board in a new thread, if that board has no room for Options.
pub fn thread_opening(game: &NewGame) -> Option<Message> {
    let Terms { language, variant, .. } = game.terms;
    (fills_keypad(variant.game()) && !game.seats.are_both_computer()).then(|| {
        Message::new(narrator::game_blurb(language, variant.game())).with_buttons([
            options_button(language, Press::OptionsHere {}),
            rules_button(language, variant),
        ])
    })
}

/// Whether every square has a key, and so the first board has no room for another button.
fn fills_keypad(game: Game) -> bool {
    Position::start(Variant::new(game)).view().squares().count() == ROW_LIMIT * ROW_LIMIT
}

fn options_button(language: Language, press: Press) -> Button {
    press.button(say!(language, "button-options"), ButtonStyle::Plain)
}
