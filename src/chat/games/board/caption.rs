//! The text above a board: what just happened, who must do what, and what the crowd wants.

use super::{ending, score};
use crate::app::games::boards::BoardSnapshot;
use crate::chat::crowd::onlookers;
use crate::chat::show::{bold_name, list, names, speaker_name, terms};
use crate::crowd::CrowdSnapshot;
use crate::narrator;
use crate::picture::SUGGESTIONS_SHOWN;
use crate::platform::Platform;
use crate::rich_text::{countdown, escape, lines, small};
use crate::rules::{BySeat, History, Seat};
use crate::table::{Holder, Offer, Table, TimeControl};
use crate::time::Timestamp;
use crate::words::{Language, say};

const CALLERS_NAMED: usize = 5;

pub fn text(
    language: Language,
    snapshot: &BoardSnapshot,
    now: Timestamp,
    platform: &dyn Platform,
) -> String {
    let BoardSnapshot { table, crowd, .. } = snapshot;
    let parts = Parts { language, table, crowd, names: names(language, table) };
    let mut text = vec![parts.last_turns(), parts.callers(), parts.villagers()];
    match table.turn() {
        None => text.push(ending::text(language, snapshot, &parts.names)),
        Some(seat) => text.extend([
            parts.warnings(),
            parts.turn(seat),
            // Beside clocks that tick, this one would soon be wrong.
            if platform.keeps_boards_in_view() { String::new() } else { parts.clock(seat, now) },
            parts.timeouts(seat),
            parts.draw_offer(seat),
            parts.suggestions(),
            parts.stakes(),
            score::before_game(language, table.score_before, &parts.names),
            parts.example(seat, platform.reads_messages()),
        ]),
    }
    lines(text)
}

/// What must stay in view beside the picture and the clocks.
pub fn summary(snapshot: &BoardSnapshot) -> String {
    let BoardSnapshot { table, crowd, .. } = snapshot;
    let language = table.language;
    let parts = Parts { language, table, crowd, names: names(language, table) };
    let Some(seat) = table.turn() else { return ending::text(language, snapshot, &parts.names) };
    lines([
        parts.turn(seat),
        parts.suggestions(),
        parts.warnings(),
        parts.timeouts(seat),
        parts.callers(),
        parts.villagers(),
    ])
}

/// Each method gives one part of the text, which is empty where there is nothing to say.
struct Parts<'a> {
    language: Language,
    table: &'a Table,
    crowd: &'a CrowdSnapshot,
    names: BySeat<String>,
}

impl Parts<'_> {
    fn emoji(&self, seat: Seat) -> &'static str {
        let side = self.table.history().seats().map(|seats| seats.side_of(seat));
        side.map_or("▶️", |side| narrator::side_emoji(self.table.game(), side))
    }

    /// The history after each turn that the board tells of, latest first.
    fn turns(&self) -> impl Iterator<Item = History> {
        let before =
            |history: &History| Some(history.prefix(history.len() - history.last_turn().len()));
        let turns = std::iter::successors(Some(self.table.history().clone()), before);
        turns.take(self.table.turns_on_board())
    }

    fn last_turns(&self) -> String {
        let told = self.turns().map(|history| match history.last_turn().first() {
            Some(played) => narrator::last_turn(self.language, &history, &self.names[played.seat]),
            None => self.opening(),
        });
        lines(told.collect::<Vec<_>>().into_iter().rev())
    }

    fn opening(&self) -> String {
        let (language, names) = (self.language, &self.names);
        let table = self.table;
        let title = say!(
            language,
            "board-opening",
            game = narrator::game_name(language, table.game()),
            first = names.first.as_str(),
            second = names.second.as_str(),
            id = table.id.to_string(),
        );
        if !table.is_running() {
            return title;
        }
        let rules = terms::house_rules(language, table.history().variant());
        let quiet = table.quiet.then(|| small(&say!(language, "board-quiet")));
        let start = narrator::set_position(language, table.set_position().map(|it| it.view()));
        lines([title, start, rules, quiet.unwrap_or_default()])
    }

    fn callers(&self) -> String {
        let language = self.language;
        let callers = &self.crowd.callers;
        if callers.is_empty() {
            return String::new();
        }
        let names = list(language, callers.iter().map(|name| bold_name(name)), CALLERS_NAMED);
        say!(language, "board-called", names = names)
    }

    /// What the villagers say when people have taken the bubbles.
    fn villagers(&self) -> String {
        lines(onlookers::not_drawn(self.crowd).map(|remark| {
            let name = speaker_name(self.language, &remark.speaker);
            say!(self.language, "comment-shown", name = name, text = escape(&remark.text))
        }))
    }

    fn turn(&self, seat: Seat) -> String {
        let (language, names) = (self.language, &self.names);
        let key = match self.table.seats[seat] {
            Holder::Computer(_) => "board-thinking",
            Holder::Village => "board-village-turn",
            Holder::Person(_) | Holder::Unnamed => "board-turn",
        };
        let task = narrator::task(language, self.table.history());
        format!(
            "{} {}",
            self.emoji(seat),
            say!(language, key, name = names[seat].as_str(), task = task)
        )
    }

    fn clock(&self, seat: Seat, now: Timestamp) -> String {
        let (language, names) = (self.language, &self.names);
        let clock = &self.table.clock;
        if !clock.is_timed() || self.table.seats[seat].level().is_some() {
            return String::new();
        }
        let when = countdown(language, clock.runs_out_from(seat, now));
        let left = match clock.control {
            TimeControl::Total { .. } => {
                let timed =
                    Seat::ALL.into_iter().filter(|&seat| self.table.seats[seat].level().is_none());
                let left = timed.map(|other| {
                    let left =
                        if other == seat { clock.remaining(seat) } else { clock.left[other] };
                    format!("{} {}", names[other], terms::time_left(left))
                });
                left.collect::<Vec<_>>().join(" · ")
            }
            control => terms::control(language, control),
        };
        say!(language, "board-clock", left = left, when = when)
    }

    fn timeouts(&self, seat: Seat) -> String {
        match self.table.clock.timeouts[seat] {
            0 => String::new(),
            count => {
                say!(self.language, "board-timeouts", count = count, last = Table::LAST_TIMEOUT)
            }
        }
    }

    fn warnings(&self) -> String {
        let Self { language, table, .. } = *self;
        let restored = table.is_restored.then(|| say!(language, "board-restored"));
        let repetition = narrator::repetition_warning(language, table.history(), &self.names);
        lines(restored.into_iter().chain([repetition]))
    }

    fn draw_offer(&self, seat: Seat) -> String {
        if !self.table.is_offered(seat, Offer::Draw) {
            return String::new();
        }
        say!(self.language, "board-draw-offered", name = self.names[!seat].as_str())
    }

    fn suggestions(&self) -> String {
        let language = self.language;
        let suggestions = &self.crowd.suggestions;
        let counts = suggestions.iter().map(|(mv, count)| format!("`{mv}` ×{count}"));
        let tally = list(language, counts, SUGGESTIONS_SHOWN);
        match self.crowd.vote_closes_at {
            Some(at) => {
                say!(language, "board-votes", tally = tally, when = countdown(language, at))
            }
            None if suggestions.is_empty() => String::new(),
            None => say!(language, "board-wishes", tally = tally),
        }
    }

    fn stakes(&self) -> String {
        let (language, names) = (self.language, &self.names);
        let staked = self.crowd.staked_seeds;
        if staked.first + staked.second == 0 {
            return String::new();
        }
        let (first, second) = (names.first.as_str(), names.second.as_str());
        small(&say!(
            language,
            "board-lean",
            first = first,
            a = staked.first,
            second = second,
            b = staked.second
        ))
    }

    fn example(&self, seat: Seat, reads_messages: bool) -> String {
        let language = self.language;
        let history = self.table.history();
        if self.table.seats[seat].level().is_some() || !narrator::is_new_task(history) {
            return String::new();
        }
        let mention =
            if reads_messages { String::new() } else { small(&say!(language, "board-mention-me")) };
        lines([small(&narrator::example(language, history)), mention])
    }
}
