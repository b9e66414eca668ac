//! From a game and its crowd to the plain value that is drawn.

use sha2::{Digest, Sha256};

use super::hotspots::{Taps, hotspots};
use super::{plain_name, speaker_name};
use crate::narrator;
use crate::picture::{self, Crowd, DisplayOptions, Face, Onlooker, Player, Scene, SuggestedMove};
use crate::platform::File;
use crate::record::Termination;
use crate::rich_text::{RichText, escape, lines};
use crate::rules::{BySeat, Game, History, Seat, Side};
use crate::table::{Ending, Holder, Table};
use crate::village::{CrowdSnapshot, Speaker};
use crate::words::{Language, say, shorten};

pub const SUGGESTIONS_SHOWN: usize = 3;
const BUBBLES: usize = 2;
pub const ALT_TEXT_LIMIT: usize = 1024;

/// A face comes from the name alone, so that a record is drawn as the game was.
pub fn face_of(name: &str) -> Face {
    let digest = Sha256::digest(name);
    Face::Villager(digest[..8].iter().fold(0, |seed, &byte| seed << 8 | u64::from(byte)))
}

pub fn player(language: Language, holder: &Holder) -> Player {
    let name = plain_name(language, holder);
    let face = match holder {
        Holder::Person(_) | Holder::Unnamed => face_of(&name),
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

/// Puts a side at the bottom. A picture that was asked for flipped is the other way up from that.
pub fn with_bottom(display: DisplayOptions, game: Game, side: Side) -> DisplayOptions {
    let turns = game.is_flipped_for(side);
    // Where the grid need not turn, only the hands change places.
    let hands_swapped = side == Side::Black && !turns;
    DisplayOptions { flipped: display.flipped != turns, hands_swapped, ..display }
}

pub fn without_crowd(
    language: Language,
    history: &History,
    players: BySeat<Player>,
    ending: Option<Ending>,
    display: DisplayOptions,
) -> Scene {
    let caption = match ending.map(|ending| ending.termination) {
        None | Some(Termination::Rules) => narrator::caption(language, history),
        Some(Termination::Resignation) => say!(language, "caption-resigned"),
        Some(Termination::Time) => say!(language, "caption-out-of-time"),
        Some(Termination::Agreement) => say!(language, "caption-agreed"),
        Some(Termination::Abandoned | Termination::Cancelled) => {
            say!(language, "caption-no-result")
        }
    };
    Scene {
        view: *history.view(),
        last: history.last_turn().to_vec(),
        players,
        seats: history.seats(),
        to_move: (ending.is_none() && history.outcome().is_none()).then(|| history.seat_to_move()),
        winner: ending.and_then(Ending::winner).or(history.winner()),
        caption,
        marks: Vec::new(),
        suggestions: Vec::new(),
        crowd: Crowd::default(),
        display,
    }
}

pub fn players(language: Language, table: &Table) -> BySeat<Player> {
    BySeat::from_fn(|seat| player(language, &table.seats[seat]))
}

pub fn of_table(language: Language, table: &Table, display: DisplayOptions) -> Scene {
    let display = with_bottom(display, table.game(), table.bottom_side());
    without_crowd(language, table.history(), players(language, table), table.ending, display)
}

/// A position that one person works on alone, with a teacher in the other seat.
pub fn exercise(
    language: Language,
    history: &History,
    learner: &str,
    display: DisplayOptions,
) -> Scene {
    let players = BySeat::from_fn(|seat| match seat {
        Seat::First => Player { name: learner.to_owned(), face: face_of(learner) },
        Seat::Second => Player { name: say!(language, "the-elder"), face: Face::Elder },
    });
    let display = with_bottom(display, history.game(), history.side_or_white(Some(Seat::First)));
    without_crowd(language, history, players, None, display)
}

pub fn with_crowd(language: Language, scene: Scene, crowd: &CrowdSnapshot) -> Scene {
    let figure = |speaker: &Speaker| Onlooker {
        name: speaker_name(language, speaker),
        face: match speaker {
            Speaker::Onlooker(name) => face_of(name),
            Speaker::Elder => Face::Elder,
        },
        bubble: None,
        cheer: None,
        points_at: None,
    };
    let mut onlookers: Vec<Onlooker> = Vec::new();
    let mut add = |onlooker: Onlooker| {
        let is_full = onlooker.bubble.is_some() && onlookers.len() == BUBBLES;
        if !is_full && onlookers.iter().all(|there| there.face != onlooker.face) {
            onlookers.push(onlooker);
        }
    };
    // The old villager has a bubble only where people leave one free.
    let (elder, people): (Vec<_>, Vec<_>) =
        crowd.remarks.iter().partition(|remark| remark.speaker == Speaker::Elder);
    for remark in people.into_iter().chain(elder) {
        add(Onlooker {
            bubble: Some(remark.text.clone()),
            points_at: remark.at,
            ..figure(&remark.speaker)
        });
    }
    let silent = crowd.presence.names.iter().cloned().map(Speaker::Onlooker);
    silent
        .chain(crowd.has_elder.then_some(Speaker::Elder))
        .for_each(|speaker| add(figure(&speaker)));

    let suggestion =
        |&(mv, count)| SuggestedMove { mv, side: scene.view.to_move(), count: Some(count) };
    let unlisted = crowd.presence.total.saturating_sub(crowd.presence.names.len());
    Scene {
        suggestions: crowd.suggestions.iter().take(SUGGESTIONS_SHOWN).map(suggestion).collect(),
        crowd: Crowd {
            onlookers,
            others: u32::try_from(unlisted).unwrap_or(u32::MAX),
            staked_seeds: Some(crowd.staked_seeds)
                .filter(|staked_seeds| staked_seeds.first + staked_seeds.second > 0),
        },
        ..scene
    }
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
    let said = scene.crowd.onlookers.iter().filter_map(|onlooker| {
        let (name, text) = (onlooker.name.as_str(), shorten(onlooker.bubble.as_ref()?, 60));
        Some(match onlooker.points_at {
            Some(at) => say!(language, "alt-points", name = name, text = text, at = at.to_string()),
            None => say!(language, "alt-says", name = name, text = text),
        })
    });
    let said: Vec<String> = said.collect();
    let alt = [narrator::alt_text(language, history, scene.display.flipped)]
        .into_iter()
        .chain(said.iter().cloned());
    let board = narrator::text_board(language, history.view(), scene.display.flipped);
    let as_text = [board].into_iter().chain(said.iter().map(|line| escape(line)));
    let (view, display) = (scene.view, scene.display);
    let mut file = File::new(name, move || picture::board(&scene))
        .with_hotspots(move || hotspots(language, &view, display, taps.as_ref()));
    file.alt = Some(shorten(&alt.collect::<Vec<_>>().join(" "), ALT_TEXT_LIMIT));
    file.as_text = Some(RichText::new(lines(as_text)));
    file
}

/// A picture other than a board, described by `alt`.
pub fn sheet(name: String, alt: &str, draw: impl Fn() -> Vec<u8> + Send + Sync + 'static) -> File {
    with_alt(File::new(name, draw), alt)
}

pub fn with_alt(mut file: File, alt: &str) -> File {
    file.alt = Some(shorten(alt, ALT_TEXT_LIMIT));
    file
}
