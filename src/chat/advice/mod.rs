//! The computer's advice: `/hint` and `/review`.

pub mod hint;
pub mod review;

use crate::app::advice::{AdviceRefusal, Reserved};
use crate::words::{Language, say};

pub fn refusal(language: Language, refusal: &AdviceRefusal) -> String {
    match refusal {
        AdviceRefusal::HintAgainstPerson => say!(language, "no-hint-against-people"),
        AdviceRefusal::HintRated => say!(language, "no-rated-hint"),
        AdviceRefusal::ReviewRunning => say!(language, "no-review-running"),
        AdviceRefusal::ReviewEmpty => say!(language, "no-review-empty"),
        AdviceRefusal::Withheld(Reserved::OwnGame) => say!(language, "study-withheld-game"),
        AdviceRefusal::Withheld(Reserved::Daily) => say!(language, "study-withheld-daily"),
    }
}
