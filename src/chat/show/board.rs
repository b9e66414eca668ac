//! A table's one message: the picture, what just happened, and who must do what.

use super::ending::GameResults;
use super::{aside, bold, countdown, keys, lines, mention, names, scene, some_of, terms};
use crate::chat::press::Press;
use crate::club::settings::Prefs;
use crate::host;
use crate::ids::TableId;
use crate::narrator;
use crate::picture::{Look, Scene};
use crate::platform::{File, Message, Style, TEXT_LIMIT};

use crate::rules::{BySeat, MAX_REPEATS, Move, Seat};
use crate::store::{self, Db};
use crate::table::{Holder, Table, TimeControl};
use crate::time::Timestamp;
use crate::village::{CrowdSnapshot, Speaker};
use crate::words::{Language, escape, say, shorten};

const CALLERS_NAMED: usize = 5;

/// Everything that a table's message shows, read at one moment.
pub struct BoardSnapshot {
    pub table: Table,
    gathering: CrowdSnapshot,
    results: GameResults,
    /// What either player has asked for.
    text_board: bool,
    high_contrast: bool,
}

impl BoardSnapshot {
    pub fn load(db: &Db, id: TableId) -> store::Result<Option<Self>> {
        db.table(id)?.map(|table| Self::at(db, table)).transpose()
    }

    pub fn at(db: &Db, table: Table) -> store::Result<Self> {
        let prefs = table.people().map(|person| db.prefs(table.place.server, person));
        let prefs = prefs.collect::<store::Result<Vec<Prefs>>>()?;
        Ok(Self {
            gathering: host::gathering(db, &table)?,
            results: if table.is_running() {
                GameResults::default()
            } else {
                GameResults::load(db, &table)?
            },
            text_board: prefs.iter().any(|prefs| prefs.text_board),
            high_contrast: prefs.iter().any(|prefs| prefs.high_contrast),
            table,
        })
    }

    /// The same with no word in it that a person chose.
    pub fn nameless(mut self) -> Self {
        for seat in Seat::ALL {
            if let Holder::Person(player) = &mut self.table.seats[seat] {
                let key = if seat == Seat::First { "seat-first" } else { "seat-second" };
                player.name = say!(self.table.language, key);
            }
        }
        let CrowdSnapshot { wishes, staked_seeds, vote_closes_at, has_elder, .. } = self.gathering;
        let gathering = CrowdSnapshot {
            wishes,
            staked_seeds,
            vote_closes_at,
            has_elder,
            ..CrowdSnapshot::default()
        };
        Self { gathering, results: GameResults::default(), ..self }
    }

    pub fn scene(&self, language: Language, look: Look) -> Scene {
        scene::with_crowd(language, scene::of_table(language, &self.table, look), &self.gathering)
    }

    pub fn picture(&self, language: Language, look: Look) -> File {
        let history = self.table.history();
        scene::file(language, scene::board_file_name(history), history, self.scene(language, look))
    }

    /// `hears_typing` is whether the bot can read a message that does not mention it.
    pub fn message(&self, now: Timestamp, hears_typing: bool) -> Message {
        let (table, language) = (&self.table, self.table.language);
        let mut file = self.picture(language, scene::look(language, self.high_contrast));
        let mut text_board = String::new();
        if self.text_board {
            text_board = narrator::text_board(language, table.history().view(), false);
            file.as_text = None;
        }
        let text = lines([self.text(language, now, hears_typing), text_board]);
        let message = Message::new(shorten(&text, TEXT_LIMIT)).with_file(file);
        if !table.is_running() {
            return message.with_buttons(super::ending::buttons(table));
        }
        let (id, revision) = (table.id, table.revision);
        let pad = narrator::pad(language, table.history().view(), None);
        let rows = keys::rows(&pad, |tap| Press::Tap { table: id, revision, tap });
        let watch = Press::Watch { table: id, revision }
            .button(say!(language, "button-watch"), Style::Plain);
        let mut message = keys::squeeze_in(Message { rows, ..message }, watch.clone());
        let shows_the_way_in =
            message.buttons().any(|button| *button == watch) || self.gathering.presence.total > 0;
        if table.history().is_empty() || !shows_the_way_in {
            message.text = lines([message.text, aside(&say!(language, "board-onlookers"))]);
        }
        if let Some(challenger) = table.challenger_to_warn() {
            message.text = lines([mention(challenger), message.text]);
            message.pings.push(challenger);
        }
        Message { text: shorten(&message.text, TEXT_LIMIT), ..message }
    }

    pub fn text(&self, language: Language, now: Timestamp, hears_typing: bool) -> String {
        let (table, history) = (&self.table, self.table.history());
        let names = names(language, table);
        let last = match history.last_turn().first() {
            Some(played) => narrator::happened(language, history, &names[played.seat]),
            None => self.opening(language, &names),
        };
        let mut text = vec![last, self.credit(language), self.elder(language)];
        match table.turn() {
            None => text.push(self.results.text(language, table, &names)),
            Some(seat) => text.extend([
                self.repetition_warning(language, &names),
                self.turn(language, seat, &names),
                self.clock(language, seat, &names, now),
                self.wishes(language),
                self.staked_seeds(language, &names),
                self.example(language, seat, hears_typing),
            ]),
        }
        lines(text)
    }

    fn emoji(&self, seat: Seat) -> &'static str {
        let side = self.table.history().seats().map(|seats| seats.side_of(seat));
        side.map_or("▶️", |side| narrator::side_emoji(self.table.game(), side))
    }

    fn opening(&self, language: Language, names: &BySeat<String>) -> String {
        let table = &self.table;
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
        let variant = table.history().variant();
        let rules = if variant.is_default() {
            String::new()
        } else {
            terms::house_rules(language, variant)
        };

        let quiet = table.quiet.then(|| aside(&say!(language, "board-quiet")));
        lines([title, rules, terms::deal_hash(table), quiet.unwrap_or_default()])
    }

    fn credit(&self, language: Language) -> String {
        let callers = &self.gathering.callers;
        if callers.is_empty() {
            return String::new();
        }
        let names = some_of(language, callers.iter().map(|name| bold(name)), CALLERS_NAMED);
        say!(language, "board-called", names = names)
    }

    fn elder(&self, language: Language) -> String {
        let is_new = |remark: &&crate::village::Remark| {
            remark.speaker == Speaker::Elder && remark.after == self.table.moves_played()
        };
        let line = self.gathering.remarks.iter().find(is_new);
        line.map(|line| say!(language, "board-elder", text = escape(&line.text)))
            .unwrap_or_default()
    }

    fn repetition_warning(&self, language: Language, names: &BySeat<String>) -> String {
        let history = self.table.history();
        let Some(last) = history.played().last().filter(|last| last.mv != Move::Pass) else {
            return String::new();
        };
        if history.prefix(history.len() - 1).times_played(last.mv) + 1 < MAX_REPEATS {
            return String::new();
        }
        say!(
            language,
            "board-third-time",
            name = names[last.seat].as_str(),
            mv = last.mv.to_string()
        )
    }

    fn turn(&self, language: Language, seat: Seat, names: &BySeat<String>) -> String {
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

    fn clock(
        &self,
        language: Language,
        seat: Seat,
        names: &BySeat<String>,
        now: Timestamp,
    ) -> String {
        let clock = &self.table.clock;
        if !clock.is_timed() || self.table.seats[seat].level().is_some() {
            return String::new();
        }
        let when = countdown(clock.runs_out_at(seat).unwrap_or(now + clock.left[seat]));
        let left = match clock.control {
            TimeControl::Total { .. } => {
                let timed =
                    Seat::ALL.into_iter().filter(|&seat| self.table.seats[seat].level().is_none());
                let left = timed
                    .map(|seat| format!("{} {}", names[seat], terms::time_left(clock.left[seat])));
                left.collect::<Vec<_>>().join(" · ")
            }
            control => terms::control(language, control),
        };
        let timeouts = (clock.timeouts[seat] > 0).then(|| {
            say!(
                language,
                "board-timeouts",
                count = clock.timeouts[seat],
                last = Table::LAST_TIMEOUT
            )
        });
        lines([
            say!(language, "board-clock", left = left, when = when),
            timeouts.unwrap_or_default(),
        ])
    }

    fn wishes(&self, language: Language) -> String {
        let wishes = &self.gathering.wishes;
        let counts = wishes.iter().map(|(mv, count)| format!("`{mv}` ×{count}"));
        let tally = some_of(language, counts, scene::WISHES_SHOWN);
        match self.gathering.vote_closes_at {
            Some(at) => say!(language, "board-votes", tally = tally, when = countdown(at)),
            None if wishes.is_empty() => String::new(),
            None => say!(language, "board-wishes", tally = tally),
        }
    }

    fn staked_seeds(&self, language: Language, names: &BySeat<String>) -> String {
        let staked_seeds = self.gathering.staked_seeds;
        if staked_seeds.first + staked_seeds.second == 0 {
            return String::new();
        }
        let (first, second) = (names.first.as_str(), names.second.as_str());
        aside(&say!(
            language,
            "board-lean",
            first = first,
            a = staked_seeds.first,
            second = second,
            b = staked_seeds.second
        ))
    }

    fn example(&self, language: Language, seat: Seat, hears_typing: bool) -> String {
        let history = self.table.history();
        if self.table.seats[seat].level().is_some() || !narrator::is_new_task(history) {
            return String::new();
        }
        let mention =
            if hears_typing { String::new() } else { aside(&say!(language, "board-mention-me")) };
        lines([aside(&narrator::example(language, history)), mention])
    }
}
