//! Why a challenge, a move or an offer is refused, in words.

use crate::app::games::{Aid, GameRefusal};
use crate::chat::press::Press;
use crate::chat::show;
use crate::platform::{ButtonStyle, Message};
use crate::rich_text::{channel_link, message_link};
use crate::table::{Offer, Table, TableRefusal};
use crate::words::{Language, say};
use crate::{narrator, rules};

pub fn message(language: Language, refusal: &GameRefusal) -> Message {
    use GameRefusal::*;
    Message::new(match refusal {
        &TableBusy { table, place, board, is_idle } => {
            let link = board.map(|board| message_link(place.server, place.channel, board));
            let text =
                say!(language, "no-table-busy", link = link.unwrap_or(channel_link(place.channel)));
            let ask = Press::RequestTable { table }
                .button(say!(language, "button-clear"), ButtonStyle::Primary);
            return Message::new(text).with_buttons(is_idle.then_some(ask));
        }
        ThreadReserved => say!(language, "no-thread-reserved"),
        BotOpponent => say!(language, "no-bot-opponent"),
        AlreadyPlayingHere => say!(language, "no-already-playing"),
        SelfChallenge => say!(language, "no-self-challenge"),
        OpponentAndLevel => say!(language, "no-opponent-and-level"),
        TooManyChallenges { most } => say!(language, "no-many-challenges", most = most),
        ChallengesTurnedOff(guest) => {
            say!(language, "no-challenges-wanted", name = show::escaped_name(&guest.name))
        }
        ChallengeGone => say!(language, "no-challenge-gone"),
        OpponentUnknown => say!(language, "no-opponent-unknown"),
        CannotWriteThere(channel) => {
            say!(language, "no-voice-there", channel = channel_link(*channel))
        }
        ExhibitionBacked => {
            say!(language, "no-exhibition-backed", minutes = Table::EXHIBITION_MINUTES)
        }
        ExhibitionRunning => {
            say!(language, "no-second-exhibition", minutes = Table::EXHIBITION_MINUTES)
        }
        &CostsRung { aid, level, table, revision } => {
            let (aid, press) = match aid {
                Aid::Hint => ("hint", Press::HintAnyway { table }),
                Aid::Takeback => ("takeback", Press::UndoAnyway { table, revision }),
            };
            let text = say!(
                language,
                "ladder-at-stake",
                aid = aid,
                villager = show::level_name(language, level)
            );
            let label = say!(language, "button-aid-anyway", aid = aid);
            return Message::new(text).with_buttons([press.button(label, ButtonStyle::Success)]);
        }
        RatedSeat => say!(language, "no-rated-seat"),
        RatedRules => say!(language, "no-rated-rules"),
        NotTheChallenger => say!(language, "no-not-the-challenger"),
        RatedPosition => say!(language, "no-rated-position"),
        PositionFinished(history) => {
            let outcome =
                narrator::outcome(language, history, &narrator::side_names(language, history));
            say!(language, "no-position-finished", outcome = outcome)
        }
        ChallengeIsOpen => say!(language, "no-decline-open"),
        RematchOpponentGone => say!(language, "no-rematch-gone"),
        RematchAlreadyOffered => say!(language, "no-rematch-asked"),
        RematchAlreadyRunning => say!(language, "no-rematch-running"),
        NothingToCancel => say!(language, "no-nothing-to-cancel"),
        TheirTurn(mover) => say!(language, "no-their-turn", name = show::name(language, mover)),
        SeveralToAnswer => say!(language, "typed-several-to-answer"),
        NotYourQuestion => say!(language, "typed-not-your-question"),
    })
}

pub fn at_table(language: Language, refusal: &TableRefusal) -> String {
    use TableRefusal::*;
    match refusal {
        Over => say!(language, "no-game-over"),
        Stale | Illegal(_) => say!(language, "no-stale"),
        NotAPlayer => say!(language, "no-not-a-player"),
        NotYourTurn => say!(language, "no-not-your-turn"),
        AlreadyAsked(Offer::Draw) => say!(language, "no-draw-again"),
        AlreadyAsked(Offer::Takeback) => say!(language, "no-takeback-again"),
        NothingToAnswer => say!(language, "no-offer-gone"),
        OwnOffer => say!(language, "no-own-offer"),
        RatedTakeback => say!(language, "no-rated-takeback"),
        NoTakeback(rules::NoTakeback::NothingPlayed) => say!(language, "no-nothing-to-undo"),
        NoTakeback(rules::NoTakeback::AcrossFlip) => say!(language, "no-undo-flip"),
        NoTakeback(rules::NoTakeback::BoardWasFull) => say!(language, "no-undo-full-board"),
        TooLateToCancel => say!(language, "no-too-late-to-cancel"),
        TournamentCancel => say!(language, "no-tournament-cancel"),
        AlreadyQuiet => say!(language, "no-already-quiet"),
        VillageNeverQuiet => say!(language, "no-quiet-village"),
        NeedsResult => say!(language, "no-clear-rated"),
        NotIdle(idle) => say!(language, "no-not-idle", minutes = idle.as_secs() / 60),
        AlreadyClearing => say!(language, "no-already-clearing"),
        ChallengeExpired => say!(language, "challenge-expired"),
        OwnChallenge => say!(language, "no-own-challenge"),
        NotYourChallenge => say!(language, "no-not-your-challenge"),
        NeedsTurnClock => say!(language, "no-needs-turn-clock"),
    }
}
