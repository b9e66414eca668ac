//! Decides whether a sentence that parses as a move is really ordinary chat.
//!
//! When in doubt it is chat: an ignored move can be retyped, but a wrong move needs a takeback.

use super::description::{Description, Manner};
use super::lexemes::Lexeme;
use super::sentence::Sentence;
use super::vocabulary::{Verb, Word};
use crate::rules::Species;

/// `description` is set if the sentence parsed as a description.
pub fn is_talk(sentence: &Sentence, description: Option<Description>) -> bool {
    let lexemes = sentence.lexemes.as_slice();
    let has = |words: &[Word]| words.iter().any(|&word| lexemes.contains(&Lexeme::Word(word)));
    // With no verb, "中间" and "middle" may answer any question.
    if matches!(lexemes, [Lexeme::Square { square, .. }] if square.is_as_seen) {
        return true;
    }
    if lexemes.iter().any(|lexeme| matches!(lexeme, Lexeme::Square { .. })) {
        return sentence.wonders && lexemes.len() == 1;
    }
    let Some(subject) = Subject::of(lexemes) else { return false };
    if has(&[Word::Your, Word::With, Word::Trade]) {
        return false;
    }
    let is_pet = matches!(subject.species, Species::Dog | Species::Cat);
    // 啦 marks the past in "狗退啦" and "大象飞啦", but gives an order in "象进啦".
    let is_past = sentence.is_past || (sentence.may_be_past && (is_pet || has(&[Word::Leap])));
    let tells_of_pet = is_pet && (subject.is_familiar || is_past);
    let is_counted =
        lexemes.iter().any(|it| matches!(it, Lexeme::Word(Word::Count(_)) | Lexeme::Digit(_)));
    let only_reports = is_past && !is_counted;
    match description {
        // "I'll take the dog"
        Some(Description { animal: None, .. }) => is_pet && has(&[Word::The]),
        // "my cat eats the mouse"
        Some(Description { victim: Some(victim), .. }) => {
            tells_of_pet && matches!(victim, Species::Dog | Species::Cat | Species::Rat)
        }
        // "大象飞了"
        Some(Description { manner: Some(Manner::Leap), .. }) if !has(&[Word::River]) => {
            tells_of_pet || only_reports
        }
        // "狗下水了"
        Some(_) => tells_of_pet,
        // "my cat back" and "I move my cat back" are moves. "I'll put the cat back" is chat.
        None => {
            let has_direction = lexemes
                .iter()
                .any(|it| matches!(it, Lexeme::Word(Word::Direction(_) | Word::RightArrow)));
            let is_terse = sentence.is_bare && has_direction && !has(&[Word::Goes, Word::Object]);
            let is_order = is_terse || (has(&[Word::Verb(Verb::Step)]) && !is_past);
            let is_homely = is_pet && (subject.is_familiar || has(&[Word::Verb(Verb::Place)]));
            only_reports || (is_homely && !is_order)
        }
    }
}

/// The first animal that a sentence names.
struct Subject {
    species: Species,
    /// True for "my dog", "the dog" or 小狗, and false for a bare "dog".
    is_familiar: bool,
}

impl Subject {
    fn of(lexemes: &[Lexeme]) -> Option<Self> {
        let mut is_familiar = false;
        lexemes.iter().find_map(|lexeme| {
            let Lexeme::Word(word) = *lexeme else { return None };
            is_familiar |= matches!(word, Word::My | Word::The | Word::PetName(_));
            Some(Self { species: word.animal()?, is_familiar })
        })
    }
}
