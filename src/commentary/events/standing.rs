//! How a running game stands: what the search has shown, the counts, and whom that pleases.

use super::{Event, Topic, that_hold};
use crate::commentary::Watched;
use crate::commentary::story::{self, SwingKind};
use crate::computer::{Lead, Mark};
use crate::rules::{AnyBoard, Move, Piece, Side};

/// Accountant Zhao counts the moves from this many on.
const MOVES_WORTH_COUNTING: usize = 10;

/// `suggested` has each of the onlookers' suggestions, with the index of the move that it was for.
pub fn events(game: Watched, since: usize, suggested: &[(usize, Move)]) -> Vec<Event> {
    [news(game, since, suggested), latest(game, since, suggested), leads(game), counts(game)]
        .concat()
}

/// What the search shows about moves, if it has become public since `since` moves.
fn news(game: Watched, since: usize, suggested: &[(usize, Move)]) -> Vec<Event> {
    // To speak of a mistake while the better move can still be played would be advice.
    let better = |index| game.readings.get(index)?.best;
    let is_past = |index| better(index).is_none_or(|best| !game.is_playable(best));
    let swing = game.new_swing(since).map(|swing| {
        let (topic, seat) = match swing.kind {
            SwingKind::Thrown if is_past(swing.index) => (Topic::Thrown, !swing.towards),
            SwingKind::Thrown | SwingKind::Reprieve => (Topic::Reprieve, swing.towards),
            SwingKind::LeadChanges => (Topic::LeadChanges, swing.towards),
            SwingKind::TakesLead => (Topic::TakesLead, swing.towards),
            SwingKind::Decisive => (Topic::Decisive, swing.towards),
        };
        Event::new(topic, game.side(seat), swing.cause)
    });
    let marks = (game.last_public(since)..game.history.len()).filter_map(|index| {
        let was_suggested = better(index).is_some_and(|best| suggested.contains(&(index, best)));
        let topic = match game.readings.get(index + 1)?.mark? {
            Mark::Fine => Topic::Fine,
            Mark::Mistake if !is_past(index) => return None,
            Mark::Mistake if was_suggested => Topic::AdviceIgnored,
            Mark::Mistake => Topic::Mistake,
        };
        Some(Event::new(topic, game.history.played()[index].side, index))
    });
    swing.into_iter().chain(marks).collect()
}

/// Who called the latest moves, and who is pleased or sorry at them.
fn latest(game: Watched, since: usize, suggested: &[(usize, Move)]) -> Vec<Event> {
    let mut moves = game.history.played().iter().enumerate().skip(since);
    let called = moves.clone().find(|&(index, played)| suggested.contains(&(index, played.mv)));
    let mut events =
        Vec::from_iter(called.map(|(index, it)| Event::new(Topic::Called, it.side, index)));
    if let Some((index, played)) = moves.rfind(|(_, played)| story::gains(played)) {
        let felt_by = |seat, gains, loses| {
            Event::new(if seat == played.seat { gains } else { loses }, game.side(seat), index)
        };
        events.push(felt_by(game.favourite(), Topic::FanGains, Topic::FanLoses));
        events
            .extend(game.villager_seats().map(|it| felt_by(it, Topic::OwnGains, Topic::OwnLoses)));
    }
    events
}

fn leads(game: Watched) -> Vec<Event> {
    // An older reading may no longer be true.
    let public = game.last_public(game.history.len());
    let Some((ahead, lead)) = game.lead_after(public) else { return Vec::new() };
    // Some lines speak of the whole game so far.
    let never_led = |seat| story::last_lead(game, seat, Lead::Clear).is_none();
    let is_clear = lead >= Lead::Clear;
    let about = |topic, seat| Event::new(topic, game.side(seat), game.history.len() - 1);
    that_hold([
        (lead == Lead::Even && never_led(ahead) && never_led(!ahead), about(Topic::Level, ahead)),
        (lead == Lead::Clear && never_led(!ahead), about(Topic::Leading, ahead)),
        (lead == Lead::Winning && never_led(!ahead), about(Topic::Winning, ahead)),
        (is_clear, about(Topic::Tip, !ahead)),
        (is_clear && game.favourite() != ahead, about(Topic::FanBehind, !ahead)),
        (is_clear && game.villagers[ahead].is_some(), about(Topic::OwnAhead, ahead)),
        (is_clear && game.villagers[!ahead].is_some(), about(Topic::OwnBehind, !ahead)),
    ])
}

fn counts(game: Watched) -> Vec<Event> {
    let (view, moves) = (game.history.view(), game.history.len());
    let about = |topic, side, count| Event { count, ..Event::new(topic, side, moves - 1) };
    let has_cards = matches!(view.board(), AnyBoard::Dalian(_));
    let pieces = |side| if has_cards { view.hand(side).len() } else { view.count(side) as usize };
    let most = if pieces(Side::White) >= pieces(Side::Black) { Side::White } else { Side::Black };
    let (count, theirs) = (pieces(most), pieces(!most));
    let face_down = view.squares().filter(|&at| view.piece_at(at) == Some(Piece::FaceDown)).count();
    that_hold([
        (
            !has_cards && count > theirs + 1,
            Event { theirs, ..about(Topic::CountMore, most, count) },
        ),
        (!has_cards && count == theirs, about(Topic::CountLevel, most, count)),
        (has_cards && count > 1, about(Topic::CountHand, most, count)),
        (face_down > 1, about(Topic::CountFaceDown, most, face_down)),
        (moves >= MOVES_WORTH_COUNTING, about(Topic::CountMoves, most, moves)),
        (true, about(Topic::Fan, game.side(game.favourite()), 0)),
        (true, about(Topic::Idle, most, 0)),
    ])
}
