//! A table's one message: the picture, its caption and the buttons.

use super::{caption, ending, status};
use crate::app::games::boards::{BoardSnapshot, GameResults};
use crate::chat::crowd::onlookers;
use crate::chat::crowd::predictions::back_button;
use crate::chat::press::Press;
use crate::chat::show::hotspots::Taps;
use crate::chat::show::{keypad, scene};
use crate::crowd::CrowdSnapshot;
use crate::narrator::{self, Keypad, Pick, Tap};
use crate::picture::{DisplayOptions, Scene};
use crate::platform::{Button, ButtonStyle, File, Message, Platform, ROW_LIMIT};
use crate::rich_text::{RichText, lines, mention, small};
use crate::rules::{Seat, Square};
use crate::table::{Holder, Table};
use crate::time::Timestamp;
use crate::words::{Language, say};

/// `pick` is what the player to move has picked on the keypad.
pub fn message(
    snapshot: &BoardSnapshot,
    pick: Option<Pick>,
    now: Timestamp,
    platform: &dyn Platform,
) -> Message {
    let (table, language) = (&snapshot.table, snapshot.table.language);
    let pad = narrator::keypad(language, table.history().view(), pick, table.is_flipped());
    let display = scene::display(language, snapshot.high_contrast);
    let mut file = marked_picture(language, snapshot, display, pad.marks.clone());
    let mut text = vec![caption::text(language, snapshot, now, platform)];
    if snapshot.text_board {
        text.push(narrator::text_board(language, table.history().view(), table.is_flipped()));
        file.as_text = None;
    }
    let mut status = status::of(snapshot, now);
    if platform.keeps_boards_in_view() {
        status.summary = RichText::new(caption::summary(snapshot));
        let display = scene::turned(display, table.game());
        file.turned = Some(marked_picture(language, snapshot, display, pad.marks.clone()).into());
    }
    if !table.is_running() {
        let message = Message { table: Some(status), ..Message::new(lines(text)) };
        return message.with_file(file).with_buttons(ending::buttons(snapshot));
    }

    let keys = if table.is_exhibition() { onlookers_keys(snapshot) } else { keys(table, &pad) };
    // With neither the button nor a crowd, nothing else shows that onlookers may join in.
    let watch = Press::Watch { table: table.id, revision: table.revision }.to_string();
    let invites_onlookers = keys.buttons().any(|it| it.id == watch)
        || pick.is_some()
        || snapshot.crowd.presence.total > 0;
    if table.history().is_empty() || !invites_onlookers {
        text.push(small(&say!(language, "board-onlookers")));
    }
    text.extend(pick.map(|_| pad.prompt));
    let ping = table.challenger_to_warn();
    let text = lines(ping.map(mention).into_iter().chain(text));
    Message { rows: keys.rows, table: Some(status), ..Message::new(text) }
        .with_file(file)
        .pinging(ping)
}

/// The keypad, and below it the Watch and Options buttons.
/// A pick's moves replace that last row, so that the message keeps its height.
fn keys(table: &Table, pad: &Keypad) -> Message {
    let Table { id, revision, language, .. } = *table;
    let rows = keypad::rows(pad, |tap| Press::Tap { table: id, revision, tap });
    let message = Message { rows, ..Message::default() };
    let is_picked = pad.rows.iter().flatten().any(|key| key.tap == Tap::Back);
    let unpicked_rows =
        || narrator::keypad(language, table.history().view(), None, false).rows.len();
    if is_picked && pad.rows.len() > unpicked_rows().min(ROW_LIMIT - 1) {
        return message;
    }
    let button = |press: Press, key| press.button(say!(language, key), ButtonStyle::Plain);
    let options = Press::Options { table: id };
    let row = vec![
        button(Press::Watch { table: id, revision }, "button-watch"),
        button(options.clone(), "button-options"),
    ];
    // It goes with the keypad, since a picture that can be tapped has its own menu.
    let key = Button { is_square: true, ..options.button("☰".to_owned(), ButtonStyle::Plain) };
    keypad::add_row_or_key(message, row, Some(key))
}

/// Nobody moves by tapping at an exhibition, so its board has only the crowd's buttons.
fn onlookers_keys(BoardSnapshot { table, crowd, .. }: &BoardSnapshot) -> Message {
    let language = table.language;
    let backs = Seat::ALL.into_iter().filter(|_| crowd.takes_stakes);
    Message::default()
        .with_buttons(backs.map(|seat| back_button(language, table, seat)))
        .with_buttons(crowd_buttons(language, table, ButtonStyle::Plain))
}

/// For joining the crowd, and asking what is going on. They work only in the table's channel.
pub fn crowd_buttons(language: Language, table: &Table, style: ButtonStyle) -> [Button; 2] {
    let Table { id, revision, .. } = *table;
    [
        (Press::Watch { table: id, revision }, "button-watch"),
        (Press::Explain { table: id }, "button-explain"),
    ]
    .map(|(press, key)| press.button(say!(language, key), style))
}

pub fn picture(language: Language, snapshot: &BoardSnapshot, display: DisplayOptions) -> File {
    marked_picture(language, snapshot, display, Vec::new())
}

fn marked_picture(
    language: Language,
    snapshot: &BoardSnapshot,
    display: DisplayOptions,
    marks: Vec<Square>,
) -> File {
    let history = snapshot.table.history();
    let scene = Scene { marks, ..scene::of_table(language, &snapshot.table, display) };
    let scene =
        onlookers::with_crowd(language, scene, &snapshot.crowd, snapshot.watched().advantage());
    scene::lazy_png(
        language,
        scene::board_file_name(history),
        history,
        scene,
        Taps::at_table(&snapshot.table, None),
    )
}

/// The same board with no name or remark, for when the server's moderation has blocked it.
pub fn anonymous(snapshot: &BoardSnapshot) -> BoardSnapshot {
    let mut snapshot = snapshot.clone();
    for seat in Seat::ALL {
        if let Holder::Person(player) = &mut snapshot.table.seats[seat] {
            player.name = narrator::seat_name(snapshot.table.language, seat);
        }
    }
    let CrowdSnapshot {
        suggestions, takes_stakes, staked_seeds, vote_closes_at, villagers, ..
    } = snapshot.crowd;
    let crowd = CrowdSnapshot {
        suggestions,
        takes_stakes,
        staked_seeds,
        vote_closes_at,
        villagers,
        ..CrowdSnapshot::default()
    };
    BoardSnapshot { crowd, results: GameResults::default(), ..snapshot }
}
