//! Chooses the villagers' words. They speak of sides, so no line holds a name that someone may want
//! forgotten.

#[cfg(any(test, feature = "workshop"))]
pub mod samples;
mod script;
#[cfg(test)]
mod tests;

use self::script::{Exchange, exchanges};
use super::names::{animal_name, side_name};
use crate::commentary::{Cue, Event, Topic, Villager, VillagerLine, Weight};
use crate::rules::board::mix_hash;
use crate::rules::{Animal, Game};
use crate::words::{Language, say};

/// How much chance adds to the percentage of a topic that has been used, when topics are compared.
const CHANCE: u64 = 50;

pub fn name(l: Language, villager: Villager) -> String {
    match villager.level() {
        Some(level) => say!(l, &format!("level-{}", level.number())),
        None => say!(l, "the-elder"),
    }
}

/// A line or an exchange for each big event, and one in answer to a person. With none of those, one
/// for the best of the other events.
pub fn lines(l: Language, cue: &Cue) -> Vec<VillagerLine> {
    let weighing = |weight| cue.events.iter().filter(move |it| it.topic.weight() == weight);
    let big: Vec<_> = weighing(Weight::Big).collect();
    let answer = weighing(Weight::Answer).next();
    // An exchange needs both bubbles.
    let is_crowded = big.len() + usize::from(answer.is_some()) > 1
        || (cue.talk.recent_remarks > 0 && cue.game.ending.is_none());
    let mut chooser = Chooser { cue, is_crowded, lines: Vec::new() };
    let mut has_run_out = false;
    for event in big.iter().copied().chain(answer) {
        match chooser.exchange(event) {
            Some(exchange) => chooser.say(l, event, exchange),
            None => has_run_out |= event.topic.weight() == Weight::Big,
        }
    }
    if has_run_out {
        // The board's own move number keeps this line from being a repeat.
        let again = Event::new(Topic::Again, big[0].side, cue.game.history.len() - 1);
        chooser.say(l, &again, &exchanges(Topic::Again)[0]);
    }
    if chooser.lines.is_empty() {
        let choices = cue.events.iter().filter_map(|it| Some((it, chooser.exchange(it)?)));
        let best = choices.min_by_key(|&(event, exchange)| {
            // A topic with more lines comes up more often.
            let all = exchanges(event.topic);
            let share_used =
                100 * (1 + all.iter().filter(|it| chooser.was_said(it)).count()) / all.len();
            let is_stale = chooser.last_heard(exchange).is_some();
            (
                is_stale,
                event.topic.weight(),
                share_used as u64 + chooser.lot(event.topic as usize) % CHANCE,
            )
        });
        best.into_iter().for_each(|(event, exchange)| chooser.say(l, event, exchange));
    }
    chooser.lines
}

struct Chooser<'a> {
    cue: &'a Cue<'a>,
    is_crowded: bool,
    lines: Vec<VillagerLine>,
}

impl Chooser<'_> {
    fn was_said(&self, exchange: &Exchange) -> bool {
        let earlier = self.cue.talk.said.iter().map(|(key, _)| key);
        earlier.chain(self.lines.iter().map(|line| &line.key)).any(|key| key == exchange[0].1)
    }

    fn last_heard(&self, exchange: &Exchange) -> Option<usize> {
        self.cue.heard.iter().rposition(|key| key == exchange[0].1)
    }

    fn lot(&self, number: usize) -> u64 {
        mix_hash(mix_hash(self.cue.rng_seed, self.cue.game.history.len() as u64), number as u64)
    }

    /// The exchange that was heard longest ago, of those that this game has not had.
    fn exchange(&self, event: &Event) -> Option<&'static Exchange> {
        let may_speak = |&(villager, _): &(Villager, &str)| match event.topic.is_players() {
            true => self.cue.game.villager_of(event.side) == Some(villager),
            false => !self.cue.game.is_playing(villager),
        };
        let has_bubble =
            |&(villager, _): &(Villager, &str)| self.lines.iter().any(|it| it.by == villager);
        let all = exchanges(event.topic).iter().enumerate();
        let fresh = all.filter(|(_, it)| it.iter().all(may_speak) && !self.was_said(it));
        let best = fresh.min_by_key(|&(number, it)| {
            let is_too_long = self.is_crowded && it.len() > 1;
            (is_too_long, it.iter().any(has_bubble), self.last_heard(it), self.lot(number))
        });
        best.map(|(_, exchange)| exchange)
    }

    fn say(&mut self, l: Language, event: &Event, exchange: &Exchange) {
        let game = self.cue.game.history.game();
        // One finger is enough, and small talk needs none.
        let has_finger = self.lines.iter().any(|line| line.at.is_some());
        let mut at = event.at.filter(|_| event.topic.weight() != Weight::Small && !has_finger);
        self.lines.extend(exchange.iter().map(|&(by, key)| VillagerLine {
            by,
            key: key.to_owned(),
            text: text(l, game, key, event),
            at: at.take(),
        }));
    }
}

fn text(l: Language, game: Game, key: &str, event: &Event) -> String {
    let animal = |it: Option<Animal>| it.map(|it| animal_name(l, game, it)).unwrap_or_default();
    say!(
        l,
        key,
        name = side_name(l, game, event.side),
        other = side_name(l, game, !event.side),
        animal = animal(event.animal),
        victim = animal(event.victim),
        count = event.count,
        theirs = event.theirs,
        move = event.index + 1,
    )
}
