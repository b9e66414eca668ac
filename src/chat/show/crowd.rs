//! The onlookers as they are drawn, and the same in words.

use super::scene::face_of;
use super::{list, speaker_name};
use crate::picture::{self, Crowd, Face, Onlooker};
use crate::village::{CrowdSnapshot, Speaker};
use crate::words::{Language, markdown, one_line, say, shorten};

/// These keep the words within a picture's description, and beside a text board.
const MAX_QUOTED_CHARS: usize = 60;
const MAX_NAMED: usize = 4;
const MAX_NAME_CHARS: usize = 24;

/// Speakers come first and then those who cheer, so that they are drawn if not everyone is.
pub fn of(language: Language, crowd: &CrowdSnapshot) -> Crowd {
    // The old villager has a bubble only where people leave one free.
    let (elder, people): (Vec<_>, Vec<_>) =
        crowd.remarks.iter().partition(|remark| remark.speaker == Speaker::Elder);
    let speakers = people.into_iter().chain(elder).map(|remark| remark.speaker.clone());
    let others = crowd.cheers.iter().map(|cheer| &cheer.by).chain(&crowd.presence.people);
    let others =
        others.cloned().map(Speaker::Onlooker).chain(crowd.has_elder.then_some(Speaker::Elder));
    let mut present: Vec<Speaker> = Vec::new();
    for speaker in speakers.chain(others) {
        if !present.contains(&speaker) {
            present.push(speaker);
        }
    }
    let listed = present.iter().filter(|&speaker| *speaker != Speaker::Elder).count();
    let unlisted = crowd.presence.total.saturating_sub(listed.max(crowd.presence.people.len()));
    Crowd {
        onlookers: present.iter().map(|speaker| onlooker(language, speaker, crowd)).collect(),
        others: u32::try_from(unlisted).unwrap_or(u32::MAX),
        staked_seeds: Some(crowd.staked_seeds).filter(|seeds| seeds.first + seeds.second > 0),
    }
}

fn onlooker(language: Language, speaker: &Speaker, crowd: &CrowdSnapshot) -> Onlooker {
    let remark = crowd.remarks.iter().find(|remark| remark.speaker == *speaker);
    let (face, cheer) = match speaker {
        Speaker::Onlooker(it) => {
            (face_of(&it.name, it.figure), crowd.cheers.iter().find(|cheer| cheer.by == *it))
        }
        Speaker::Elder => (Face::Elder, None),
    };
    Onlooker {
        name: speaker_name(language, speaker),
        face,
        bubble: remark.map(|remark| markdown::as_shown(&remark.text)),
        cheer: cheer.map(|cheer| cheer.emoji.clone()),
        points_at: remark.and_then(|remark| remark.at),
    }
}

/// A line for each large bubble, one for the other speakers, and one for the cheers.
pub fn in_words(language: Language, crowd: &Crowd) -> Vec<String> {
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
