//! Tells everyday talk from a move, where the words of a sentence fit both.
//!
//! Doubt means talk: an ignored move can be typed again, but a played remark needs a takeback.

use super::description::{Description, Manner};
use super::sentence::Sentence;
use super::tokens::Token;
use super::vocabulary::{Verb, Word};
use crate::rules::Species;

/// `description` is what the sentence was read as, if that is not just phrases.
pub fn is_talk(sentence: &Sentence, description: Option<Description>) -> bool {
    let tokens = sentence.tokens.as_slice();
    let has = |words: &[Word]| words.iter().any(|&word| tokens.contains(&Token::Word(word)));
    if tokens.iter().any(|token| matches!(token, Token::Square { .. })) {
        return sentence.wonders && tokens.len() == 1;
    }
    let Some(subject) = Subject::of(tokens) else { return false };
    if has(&[Word::Your, Word::With, Word::Trade]) {
        return false;
    }
    let is_pet = matches!(subject.species, Species::Dog | Species::Cat);
    // 啦 reports in "狗退啦" and "大象飞啦", and urges in "象进啦".
    let is_past = sentence.is_past || (sentence.may_be_past && (is_pet || has(&[Word::Leap])));
    let tells_of_pet = is_pet && (subject.is_familiar || is_past);
    let is_counted =
        tokens.iter().any(|it| matches!(it, Token::Word(Word::Count(_)) | Token::Digit(_)));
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
        // "my cat back" and "I move my cat back" are orders. "I'll put the cat back" is not.
        None => {
            let has_direction = tokens
                .iter()
                .any(|it| matches!(it, Token::Word(Word::Direction(_) | Word::RightArrow)));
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
    /// "my dog", "the dog" or 小狗, and not just "dog".
    is_familiar: bool,
}

impl Subject {
    fn of(tokens: &[Token]) -> Option<Self> {
        let mut is_familiar = false;
        tokens.iter().find_map(|token| {
            let Token::Word(word) = *token else { return None };
            is_familiar |= matches!(word, Word::My | Word::The | Word::PetName(_));
            Some(Self { species: word.animal()?, is_familiar })
        })
    }
}
