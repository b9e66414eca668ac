//! Why a position text or a pasted record is refused.

use crate::narrator;
use crate::record::{ErrorKind, LIMIT_BYTES, REMARK_LIMIT, RecordError, Termination, Verdict};
use crate::rich_text::{escape, lines, small};
use crate::rules::{BySeat, Game, History, Layout, Position, PositionError, Seat, Variant};
use crate::words::{Language, list, say, shorten};

const MAX_EXCERPT_CHARS: usize = 40;

/// The start of what someone mistyped, as rich text.
pub fn excerpt(text: &str) -> String {
    escape(&shorten(text, MAX_EXCERPT_CHARS))
}

/// Why it is refused, with the game's usual start as an example of the form.
pub fn position_with_example(language: Language, game: Game, error: &PositionError) -> String {
    let example = Position::start(Variant::new(game)).to_string();
    lines([
        say!(language, "no-position", game = narrator::game_name(language, game)),
        position(language, error),
        small(&say!(language, "no-position-example", example = example)),
    ])
}

pub(super) fn position(language: Language, error: &PositionError) -> String {
    let quoting = |key: &str, text: &str| say!(language, key, text = excerpt(text));
    let letter = |key: &str, letter: char| quoting(key, &letter.to_string());
    match *error {
        PositionError::Fields(Layout::Stones) => say!(language, "bad-position-fields-stones"),
        PositionError::Fields(Layout::StonesAndSteps) => {
            say!(language, "bad-position-fields-steps")
        }
        PositionError::Fields(Layout::Animals) => say!(language, "bad-position-fields-animals"),
        PositionError::Fields(Layout::Cards) => say!(language, "bad-position-fields-cards"),
        PositionError::Trailing(ref text) => quoting("bad-position-trailing", text),
        PositionError::Ranks(ranks) => say!(language, "bad-position-ranks", ranks = ranks),
        PositionError::Width { rank, files } => {
            say!(language, "bad-position-width", rank = rank, files = files)
        }
        PositionError::Letter(found) => letter("bad-position-letter", found),
        PositionError::Star => say!(language, "bad-position-star"),
        PositionError::Side(ref text) => quoting("bad-position-side", text),
        PositionError::Phase(ref text) => quoting("bad-position-phase", text),
        PositionError::Count(ref text) => quoting("bad-position-count", text),
        PositionError::PreviousStep(ref text) => quoting("bad-position-step", text),
        PositionError::NothingToTake => say!(language, "bad-position-take"),
        PositionError::PlaceOnFullBoard => say!(language, "bad-position-full"),
        PositionError::LiftOutOfTurn => say!(language, "bad-position-lift"),
        PositionError::Twins(animal) => letter("bad-position-twins", animal.letter()),
        PositionError::TwoLetters(one, other) => {
            say!(
                language,
                "bad-position-two-letters",
                one = one.to_string(),
                other = other.to_string()
            )
        }
        PositionError::SidesSwapped => say!(language, "bad-position-swapped"),
        PositionError::InWater(at) => say!(language, "bad-position-water", square = at.to_string()),
        PositionError::InOwnDen(at) => say!(language, "bad-position-den", square = at.to_string()),
        PositionError::BothDens => say!(language, "bad-position-both-dens"),
        PositionError::NotAPair(animal) => letter("bad-position-pair", animal.letter()),
        PositionError::EnemyInHand(found) => letter("bad-position-hand", found),
        PositionError::NoSideToMove => say!(language, "bad-position-no-side"),
    }
}

pub fn record(language: Language, error: &RecordError) -> String {
    let mut cause = cause(language, &error.kind);
    if error.may_need_start {
        cause = list::sentences(language, [cause, say!(language, "bad-record-no-start")]);
    }
    // A pasted record is usually all on one line, whose number would say nothing.
    match error.line {
        1 => cause,
        line => say!(language, "bad-record-line", line = line.to_string(), cause = cause),
    }
}

fn cause(l: Language, kind: &ErrorKind) -> String {
    let quoting = |key: &str, text: &str| say!(l, key, text = excerpt(text));
    let refused = |number: usize, mv: &str, why: String| {
        let head = say!(l, "bad-record-move", number = number.to_string(), text = excerpt(mv));
        list::sentences(l, [head, why])
    };
    let result = Verdict::notation;
    match *kind {
        ErrorKind::TooLarge => say!(l, "bad-record-large", limit = LIMIT_BYTES >> 20),
        ErrorKind::TooManyRemarks => say!(l, "bad-record-remarks", limit = REMARK_LIMIT),
        ErrorKind::NoGame => say!(l, "bad-record-no-game"),
        ErrorKind::NoDeal => say!(l, "bad-record-no-deal"),
        ErrorKind::MalformedTag => say!(l, "bad-record-tag"),
        ErrorKind::TagTwice(tag) => say!(l, "bad-record-tag-twice", tag = tag),
        ErrorKind::TagAfterMoves => say!(l, "bad-record-late-tag"),
        ErrorKind::SeveralGames => say!(l, "bad-record-several"),
        ErrorKind::StrayMoves => say!(l, "bad-record-stray"),
        ErrorKind::UnknownGame(ref name) => {
            let games = list::any(l, Game::ALL.map(|game| narrator::game_name(l, game)));
            say!(l, "bad-record-game", text = excerpt(name.text()), games = games)
        }
        ErrorKind::Rules(game, ref why) => in_tag(l, "Rules", narrator::rule_error(l, game, why)),
        ErrorKind::Position(tag, ref why) => in_tag(l, tag, position(l, why)),
        ErrorKind::TwoStarts => say!(l, "bad-record-two-starts"),
        ErrorKind::Date(ref text) => quoting("bad-record-date", text.text()),
        ErrorKind::UnknownResult(ref text) => quoting("bad-record-result", text.text()),
        ErrorKind::UnknownTermination(ref text) => {
            let words = list::any(l, Termination::ALL.map(|how| format!("`{}`", how.id())));
            say!(l, "bad-record-termination", text = excerpt(text.text()), words = words)
        }
        ErrorKind::SaltOrHashMissing => say!(l, "bad-record-no-hash"),
        ErrorKind::WrongHash => say!(l, "bad-record-hash"),
        ErrorKind::UnclosedRemark => say!(l, "bad-record-open-remark"),
        ErrorKind::UnclosedVariation => say!(l, "bad-record-open-variation"),
        ErrorKind::UnopenedVariation => say!(l, "bad-record-lone-bracket"),
        ErrorKind::CommentHidesMoves(ref text) => quoting("bad-record-comment", text.text()),
        ErrorKind::MalformedNote => say!(l, "bad-record-note"),
        ErrorKind::NotAMove(ref text) => quoting("bad-record-not-a-move", text.text()),
        ErrorKind::Misnumbered { expected, found } => {
            say!(l, "bad-record-number", expected = expected.to_string(), found = found.to_string())
        }
        ErrorKind::Illegal { number, mv, ref why, ref view } => {
            refused(number, &mv.to_string(), narrator::illegal(l, view, why))
        }
        ErrorKind::Misread { number, ref mv, ref why, ref view } => {
            refused(number, mv.text(), narrator::misread(l, view, why))
        }
        ErrorKind::PlayedOn { ref mv, ref history } => played_on(l, mv.text(), history),
        ErrorKind::TooManyPasses { number } => {
            say!(l, "bad-record-passes", number = number.to_string())
        }
        ErrorKind::AfterResult(ref text) => quoting("bad-record-after-result", text.text()),
        ErrorKind::TwoResults { tag, end } => {
            say!(l, "bad-record-two-results", tag = result(tag), end = result(end))
        }
        ErrorKind::WrongResult { given, played } => {
            say!(
                l,
                "bad-record-wrong-result",
                given = result(Some(given)),
                played = result(Some(played))
            )
        }
        ErrorKind::EndedByRules(how) => say!(l, "bad-record-ended", how = how.id()),
        ErrorKind::NotOver => say!(l, "bad-record-not-over"),
        ErrorKind::ResultDoesNotFit(how, given) => {
            say!(l, "bad-record-misfit", how = how.id(), given = result(given))
        }
    }
}

fn in_tag(l: Language, tag: &str, why: String) -> String {
    list::sentences(l, [say!(l, "bad-record-in-tag", tag = tag), why])
}

fn played_on(l: Language, next: &str, history: &History) -> String {
    let side_name =
        |seat: Seat| narrator::side_name(l, history.game(), history.side_or_white(Some(seat)));
    let rule = narrator::outcome(l, history, &BySeat::from_fn(side_name));
    let Some(last) = history.played().last() else {
        return list::sentences(l, [say!(l, "bad-record-over-at-start"), rule]);
    };
    let number = history.len().to_string();
    let when = say!(l, "bad-record-over", number = number, last = last.mv.to_string());
    list::sentences(l, [when, rule, say!(l, "bad-record-cut", text = excerpt(next))])
}
