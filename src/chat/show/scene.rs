//! From a game to the plain value that is drawn, and from that to an attachment.

use sha2::{Digest, Sha256};

use super::hotspots::{Taps, hotspots};
use super::{list, plain_name};
use crate::figure::Figure;
use crate::narrator::{self, seat_name, side_names, story};
use crate::picture::{self, Crowd, DisplayOptions, Face, Onlooker, Player, Scene};
use crate::platform::{ALT_LIMIT, File};
use crate::rich_text::{RichText, escape, lines};
use crate::rules::{BySeat, Game, History, Seat, Side};
use crate::table::{Ending, Holder, Table};
use crate::words::{Language, one_line, say, shorten};

/// These limits keep the crowd's words short enough for alt text and a text board.
const MAX_QUOTED_CHARS: usize = 60;
const MAX_NAMED: usize = 4;
const MAX_NAME_CHARS: usize = 24;

/// With no figure a face comes from the name alone, so that a record is drawn as the game was.
pub fn face_of(name: &str, figure: Option<Figure>) -> Face {
    let rng_seed = || {
        Sha256::digest(name)[..8].iter().fold(0, |rng_seed, &byte| rng_seed << 8 | u64::from(byte))
    };
    figure.map_or_else(|| Face::Villager(rng_seed()), Face::Chosen)
}

pub fn player(language: Language, holder: &Holder) -> Player {
    let name = plain_name(language, holder);
    let face = match holder {
        Holder::Person(_) | Holder::Unnamed => face_of(&name, holder.figure()),
        Holder::Computer(level) => Face::Level(level.number()),
        Holder::Village => Face::Village,
    };
    Player { name, face }
}

pub fn display(language: Language, high_contrast: bool) -> DisplayOptions {
    DisplayOptions {
        flipped: false,
        hands_swapped: false,
        high_contrast,
        traditional: language == Language::Traditional,
    }
}

/// Puts `side` at the bottom, or at the top if `display` is already flipped.
pub fn with_bottom(display: DisplayOptions, game: Game, side: Side) -> DisplayOptions {
    let turns = game.is_flipped_for(side);
    // Where the grid need not turn, only the hands change places.
    let hands_swapped = display.hands_swapped != (side == Side::Black && !turns);
    DisplayOptions { flipped: display.flipped != turns, hands_swapped, ..display }
}

/// From the other side. In a game with hands only those change places, or a player's board would
/// turn round when the first flip gives out the sides.
pub fn turned(display: DisplayOptions, game: Game) -> DisplayOptions {
    match game.has_hands() {
        true => DisplayOptions { hands_swapped: !display.hands_swapped, ..display },
        false => DisplayOptions { flipped: !display.flipped, ..display },
    }
}

pub fn without_crowd(
    language: Language,
    history: &History,
    players: BySeat<Player>,
    ending: Option<Ending>,
    display: DisplayOptions,
) -> Scene {
    let caption = narrator::caption_with_ending(language, history, ending);
    Scene {
        view: *history.view(),
        last: history.last_turn().to_vec(),
        taken: history.animals_taken(),
        players,
        seats: history.seats(),
        to_move: (ending.is_none() && history.outcome().is_none()).then(|| history.seat_to_move()),
        winner: ending.and_then(Ending::winner).or(history.winner()),
        caption,
        move_label: String::new(),
        marks: Vec::new(),
        suggestions: Vec::new(),
        mistake: None,
        advantage: None,
        crowd: Crowd::default(),
        display,
    }
}

pub fn players(language: Language, table: &Table) -> BySeat<Player> {
    BySeat::from_fn(|seat| player(language, &table.seats[seat]))
}

pub fn side_players(language: Language, history: &History) -> BySeat<Player> {
    let names = side_names(language, history);
    // The face is the seat's, so that it stays when Dalian's first flip gives out the sides.
    let face = |seat| face_of(&seat_name(language, seat), None);
    BySeat::from_fn(|seat| Player { name: names[seat].clone(), face: face(seat) })
}

pub fn of_table(language: Language, table: &Table, display: DisplayOptions) -> Scene {
    let display = with_bottom(display, table.game(), table.bottom_side());
    of_game(language, table.history(), players(language, table), table.ending, display)
}

/// A board of a game that is watched, which also shows the number of the last move.
pub fn of_game(
    language: Language,
    history: &History,
    players: BySeat<Player>,
    ending: Option<Ending>,
    display: DisplayOptions,
) -> Scene {
    let label = (!history.is_empty()).then(|| say!(language, "move-label", move = history.len()));
    let scene = without_crowd(language, history, players, ending, display);
    Scene { move_label: label.unwrap_or_default(), ..scene }
}

/// A position that one person works on alone, with a teacher in the other seat.
pub fn exercise(
    language: Language,
    history: &History,
    learner: Player,
    display: DisplayOptions,
) -> Scene {
    let teacher = Player { name: say!(language, "the-elder"), face: Face::Elder };
    let players = BySeat { first: learner, second: teacher };
    let display = with_bottom(display, history.game(), history.side_or_white(Some(Seat::First)));
    without_crowd(language, history, players, None, display)
}

pub fn board_file_name(history: &History) -> String {
    format!("{}-{}.png", history.game().id(), history.len())
}

/// The picture as an attachment that is drawn when it is sent, with all that it shows in words too.
/// With no `taps`, tapping the picture does nothing.
pub fn lazy_png(
    language: Language,
    name: String,
    history: &History,
    scene: Scene,
    taps: Option<Taps>,
) -> File {
    let players = scene.players.clone().map(|player| player.name);
    let rope = scene.advantage.filter(|_| scene.to_move.is_some());
    let rope = rope.map(|advantage| story::rope(language, advantage, &players));
    let said: Vec<_> = rope.into_iter().chain(crowd_in_words(language, &scene.crowd)).collect();
    let ending = scene.to_move.is_none().then_some(scene.caption.as_str());
    let alt = [narrator::alt_text(language, history, scene.display.flipped, ending)]
        .into_iter()
        .chain(said.iter().cloned());
    let board = narrator::text_board(language, history.view(), scene.display.flipped);
    let as_text = [board].into_iter().chain(said.iter().map(|line| escape(line)));
    let (view, display) = (scene.view, scene.display);
    let players = [players.first, players.second];
    let names = scene.crowd.onlookers.iter().map(|it| it.name.clone()).chain(players).collect();
    let typing_target = taps.as_ref().and_then(|taps| taps.typing_target(history.game()));
    let mut file = File::new(name, move || picture::board(&scene))
        .with_hotspots(move || hotspots(language, &view, display, taps.as_ref()));
    file.alt = Some(shorten(&alt.collect::<Vec<_>>().join(" "), ALT_LIMIT));
    file.as_text = Some(RichText::new(lines(as_text)));
    file.names = names;
    file.board_area = Some(picture::board_area().into());
    file.typing_target = typing_target;
    file
}

/// A picture other than a board, described by `alt`.
pub fn sheet(name: String, alt: &str, draw: impl Fn() -> Vec<u8> + Send + Sync + 'static) -> File {
    with_alt(File::new(name, draw), alt)
}

pub fn with_alt(mut file: File, alt: &str) -> File {
    file.alt = Some(shorten(alt, ALT_LIMIT));
    file
}

/// A line for each large bubble, one for the other speakers, and one for the cheers.
pub fn crowd_in_words(language: Language, crowd: &Crowd) -> Vec<String> {
    let speakers: Vec<(&Onlooker, &String)> =
        crowd.onlookers.iter().filter_map(|it| Some((it, it.bubble.as_ref()?))).collect();
    let (quoted, others) = speakers.split_at(speakers.len().min(picture::BUBBLES));
    let quotes = quoted.iter().map(|(speaker, text)| {
        let (name, text) = (speaker.name.as_str(), shorten(text, MAX_QUOTED_CHARS));
        match speaker.points_at {
            Some(at) => say!(language, "alt-points", name = name, text = text, at = at.to_string()),
            None => say!(language, "alt-says", name = name, text = text),
        }
    });
    let name = |onlooker: &Onlooker| shorten(&one_line(&onlooker.name), MAX_NAME_CHARS);
    let cheer =
        |onlooker: &Onlooker| Some(format!("{} {}", name(onlooker), onlooker.cheer.as_ref()?));
    let names = list(language, others.iter().map(|(speaker, _)| name(speaker)), MAX_NAMED);
    let cheers = list(language, crowd.onlookers.iter().filter_map(cheer), MAX_NAMED);
    quotes
        .chain((!names.is_empty()).then(|| say!(language, "alt-also-spoke", names = names)))
        .chain((!cheers.is_empty()).then(|| say!(language, "alt-cheers", cheers = cheers)))
        .collect()
}
