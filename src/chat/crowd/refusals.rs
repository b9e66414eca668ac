//! Why an onlooker is refused, in words.

use crate::crowd::{CrowdRefusal, RateLimit, Remark, seeds};
use crate::narrator::bad_input::excerpt;
use crate::rich_text::countdown;
use crate::words::{Language, say};

pub fn text(language: Language, refusal: &CrowdRefusal) -> String {
    use CrowdRefusal::*;
    match refusal {
        Barred => say!(language, "no-barred"),
        TooFast => say!(language, "no-too-fast", most = RateLimit::ACTS_A_MINUTE),
        SlowMode(until) => say!(language, "no-slow-mode", when = countdown(language, *until)),
        RepliesOnly { was_chosen: true } => say!(language, "no-replies-only"),
        RepliesOnly { was_chosen: false } => say!(language, "no-comment-filtered"),
        EmptyRemark => say!(language, "no-empty-remark"),
        LongRemark => say!(language, "no-long-remark", most = Remark::MAX_CHARS),
        TooManyRemarks => say!(language, "no-too-many-remarks", most = Remark::MAX_PER_GAME),
        NoSuchSquare(text) => say!(language, "no-such-square", text = excerpt(text)),
        RemarkBlocked => say!(language, "no-remark-blocked"),
        RemarkLost => say!(language, "no-remark-lost"),
        WhichRemark { text, matches } => {
            say!(language, "no-which-remark", text = excerpt(text), count = matches)
        }
        ModerateElsewhere => say!(language, "no-moderate-elsewhere"),
        PlayerSuggests => say!(language, "no-player-suggests"),
        PlayerPredicts => say!(language, "no-player-predicts"),
        PredictionsOff => say!(language, "no-predictions-off"),
        PredictionsClosed => {
            say!(language, "no-predictions-closed", last = seeds::CLOSES_AFTER_MOVE)
        }
        OtherSideBacked => say!(language, "no-other-side"),
        TooFewSeeds { have } => say!(language, "no-too-few-seeds", have = have),
        OpponentVotes => say!(language, "no-opponent-votes"),
        NotVillageTurn => say!(language, "no-not-village-turn"),
        StakedAgainstVillage => say!(language, "no-staked-against"),
        NotARecentVoter => say!(language, "no-not-a-voter"),
    }
}
