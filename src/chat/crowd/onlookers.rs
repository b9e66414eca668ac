//! The onlookers as they are drawn.

use crate::chat::show::scene::face_of;
use crate::chat::show::speaker_name;
use crate::crowd::{CrowdSnapshot, Speaker};
use crate::picture::{Crowd, Face, Onlooker, Reaction, SUGGESTIONS_SHOWN, Scene, SuggestedMove};
use crate::words::{Language, markdown};

pub fn with_crowd(language: Language, scene: Scene, crowd: &CrowdSnapshot) -> Scene {
    let suggestion = |&(mv, count)| SuggestedMove { mv, count: Some(count) };
    Scene {
        suggestions: crowd.suggestions.iter().take(SUGGESTIONS_SHOWN).map(suggestion).collect(),
        crowd: of(language, crowd),
        ..scene
    }
}

/// Speakers come first and then those who cheer, so that they are drawn if not everyone is.
pub fn of(language: Language, crowd: &CrowdSnapshot) -> Crowd {
    // The elder gets a bubble only if people leave one free.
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
        reaction: Reaction::Calm,
    }
}
