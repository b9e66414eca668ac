//! What a table's state is, and that the channel shows it. None of this reads any wording.

use crate::app::Refusal;
use crate::app::games::GameRefusal;
use crate::chat::press::Press;
use crate::chat::tests::harness::assert_says;
use crate::chat::tests::harness::fake_platform::{Rendered, Shown};
use crate::chat::tests::harness::village::{GATE, Village, person};
use crate::club::people::stats::PlayerStats;
use crate::record::{Termination, Verdict};
use crate::rules::typed::TypedMoves;
use crate::rules::{Game, Seat};
use crate::table::{Challenge, Ending, Holder, Participant};

fn name(holder: &Holder) -> &str {
    match holder {
        Holder::Person(player) => &player.name,
        Holder::Computer(_) => "computer",
        Holder::Village => "village",
        Holder::Unnamed => "",
    }
}

/// It is this player's turn, and the board that is up shows the current position.
#[track_caller]
pub fn assert_turn(village: &Village, mover: &str) {
    let table = village.table();
    assert_eq!(table.mover().map(name), Some(mover));
    assert_eq!(file_name(village), format!("{}-{}.png", table.game().id(), table.moves_played()));
}

/// The game has ended so, and its closing message is up.
#[track_caller]
pub fn assert_ended(village: &Village, verdict: Option<Verdict>, termination: Termination) {
    let table = village.table();
    assert_eq!(table.ending, Some(Ending { verdict, termination }));
    assert!(presses(&village.board().message).contains(&Press::Replay { table: table.id }));
}

#[track_caller]
pub fn assert_lost(village: &Village, loser: &str, termination: Termination) {
    let seats = village.table().seats;
    let seat = Seat::ALL.into_iter().find(|&seat| name(&seats[seat]) == loser).unwrap();
    assert_ended(village, Some(Verdict::Won(!seat)), termination);
}

/// The game is still on, and is lost on time in the next second.
#[track_caller]
pub fn assert_flag_falls(village: &mut Village, loser: &str) {
    assert!(village.table().is_running());
    village.wait(1);
    assert_lost(village, loser, Termination::Time);
}

/// The vote is still open, and closes on this move in the next second.
#[track_caller]
pub fn assert_plays_next_second(village: &mut Village, mv: &str) {
    let expected = format!("{} {mv}", moves(village));
    assert_says!(village.wait(1), mv);
    assert_eq!(moves(village), expected.trim());
}

pub fn moves(village: &Village) -> String {
    village.table().state.moves().map(|mv| mv.to_string()).collect::<Vec<_>>().join(" ")
}

pub fn first_seat(village: &Village) -> String {
    name(&village.table().seats.first).to_owned()
}

/// What each seat had when its turn began.
pub fn clocks(village: &Village) -> [String; 2] {
    let left = village.table().clock.left.map(|time| time.as_secs());
    Seat::ALL.map(|seat| format!("{}:{:02}", left[seat] / 60, left[seat] % 60))
}

/// How the game changed the first seat's rating.
pub fn rating_change(village: &Village) -> Option<i32> {
    let table = village.table();
    let (id, first) = (table.id, table.seats.first.person_id().unwrap());
    village.read(move |db| db.rating_change(id, first)).map(|it| it.after - it.before)
}

pub fn stats(village: &Village, name: &str, game: Game) -> PlayerStats {
    let id = person(name).id;
    village.read(move |db| db.player_stats(GATE.server, id, game)).unwrap_or_default()
}

/// Those that are open here, newest first.
pub fn challenges(village: &Village) -> Vec<Challenge> {
    let (channel, now) = (village.place.channel, village.now());
    village.read(move |db| db.open_challenges(channel, now))
}

pub fn caption(village: &Village) -> String {
    village.board().message.text
}

/// The newest message that someone sees, other than a board. An answer and the board that its act
/// brings are sent in either order.
pub fn answer_to(village: &Village, name: &str) -> String {
    village.seen_by(name).into_iter().rfind(|it| it.message.file.is_none()).unwrap().message.text
}

pub fn file_name(village: &Village) -> String {
    village.board().message.file.unwrap().name
}

pub fn presses(message: &Rendered) -> Vec<Press> {
    message.buttons().map(|button| Press::parse(&button.id).unwrap()).collect()
}

/// What has become of a message.
pub fn now_shown(village: &Village, shown: &Shown) -> Rendered {
    village.platform().messages.iter().find(|it| it.id == shown.id).unwrap().message.clone()
}

/// The public messages with a button of this kind.
pub fn with_button(village: &Village, is_kind: fn(&Press) -> bool) -> Vec<Shown> {
    let mut seen = village.seen_by("");
    seen.retain(|it| presses(&it.message).iter().any(is_kind));
    seen
}

pub fn open_offers(village: &Village) -> Vec<Shown> {
    with_button(village, |press| matches!(press, Press::Agree { .. }))
}

pub fn their_turn(name: &str) -> GameRefusal {
    GameRefusal::TheirTurn(Holder::Person(Participant::from(&person(name))))
}

pub fn busy(village: &Village, is_idle: bool) -> GameRefusal {
    let (table, board) = (village.table().id, Some(village.board().id));
    GameRefusal::TableBusy { table, place: village.place, board, is_idle }
}

/// The cause that the rules give for refusing a typed move now.
pub fn why_not(village: &Village, text: &str) -> Refusal {
    let table = village.table();
    let typed = TypedMoves::parse(table.game(), text).unwrap();
    let cause = typed.resolve(&table.state, table.is_flipped()).unwrap_err();
    Refusal::Misread(Box::new(*table.history().view()), cause)
}
