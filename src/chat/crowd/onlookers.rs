//! The onlookers as they are drawn.

use crate::chat::show::scene::face_of;
use crate::chat::show::speaker_name;
use crate::crowd::{CrowdSnapshot, Remark, Speaker};
use crate::picture::{BUBBLES, Crowd, Face, Onlooker, SUGGESTIONS_SHOWN, Scene, SuggestedMove};
use crate::words::{Language, markdown};

/// `advantage` is what the rope shows.
pub fn with_crowd(
    language: Language,
    scene: Scene,
    crowd: &CrowdSnapshot,
    advantage: Option<f32>,
) -> Scene {
    let suggestion = |&(mv, count)| SuggestedMove { mv, count: Some(count) };
    Scene {
        suggestions: crowd.suggestions.iter().take(SUGGESTIONS_SHOWN).map(suggestion).collect(),
        crowd: of(language, crowd),
        advantage,
        ..scene
    }
}

/// Speakers come first and then those who cheer, so that they are drawn if not everyone is.
/// Villagers come last, and so get only the bubbles and places that people leave.
pub fn of(language: Language, crowd: &CrowdSnapshot) -> Crowd {
    let (people, villagers): (Vec<_>, Vec<_>) =
        crowd.remarks.iter().map(|it| it.speaker.clone()).partition(|it| it.onlooker().is_some());
    let others = crowd.cheers.iter().map(|cheer| &cheer.by).chain(&crowd.presence.people);
    let silent = crowd.villagers.iter().map(|&(villager, _)| Speaker::Villager(villager));
    let mut present: Vec<Speaker> = Vec::new();
    for speaker in people
        .into_iter()
        .chain(others.cloned().map(Speaker::Onlooker))
        .chain(villagers)
        .chain(silent)
    {
        if !present.contains(&speaker) {
            present.push(speaker);
        }
    }
    let listed = present.iter().filter_map(Speaker::onlooker).count();
    let unlisted = crowd.presence.total.saturating_sub(listed.max(crowd.presence.people.len()));
    Crowd {
        onlookers: present.iter().map(|speaker| onlooker(language, speaker, crowd)).collect(),
        others: u32::try_from(unlisted).unwrap_or(u32::MAX),
        staked_seeds: Some(crowd.staked_seeds).filter(|seeds| seeds.first + seeds.second > 0),
    }
}

/// The villagers' remarks for which the picture has no large bubble.
pub fn not_drawn(crowd: &CrowdSnapshot) -> impl Iterator<Item = &Remark> {
    let mut drawn = Vec::new();
    let is_left_out = move |remark: &&Remark| {
        let has_bubble = drawn.len() < BUBBLES && !drawn.contains(&remark.speaker);
        drawn.extend(has_bubble.then(|| remark.speaker.clone()));
        !has_bubble && remark.speaker.onlooker().is_none()
    };
    crowd.remarks.iter().filter(is_left_out)
}

fn onlooker(language: Language, speaker: &Speaker, crowd: &CrowdSnapshot) -> Onlooker {
    let remark = crowd.remarks.iter().find(|remark| remark.speaker == *speaker);
    let (face, cheer, reaction) = match speaker {
        Speaker::Onlooker(it) => {
            (face_of(&it.name, it.figure), crowd.cheers.iter().find(|cheer| cheer.by == *it), None)
        }
        Speaker::Villager(villager) => {
            let face = villager.level().map_or(Face::Elder, |level| Face::Level(level.number()));
            (face, None, crowd.villagers.iter().find(|(it, _)| it == villager))
        }
    };
    Onlooker {
        name: speaker_name(language, speaker),
        face,
        bubble: remark.map(|remark| markdown::as_shown(&remark.text)),
        cheer: cheer.map(|cheer| cheer.emoji.clone()),
        points_at: remark.and_then(|remark| remark.at),
        reaction: reaction.map(|&(_, reaction)| reaction).unwrap_or_default(),
    }
}
