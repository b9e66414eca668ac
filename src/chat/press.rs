//! What a button means. All of that is in its id, so that it works after a restart.
//!
//! Ids stay in old messages for good: a released one keeps its name and its fields.

use std::fmt;
use std::iter::zip;

use crate::club::daily::Day;
use crate::club::puzzles::Grade;
use crate::club::studies::{Cursor, Step};
use crate::computer::Level;
use crate::crowd::Motion;
use crate::figure::Figure;
use crate::ids::{ChallengeId, PersonId, Revision, StudyId, TableId, TournamentId};
use crate::platform::{Button, ButtonStyle, LABEL_LIMIT};
use crate::rules::{Game, HouseRule, Preset, RuleValue, Seat, Square, Variant};
use crate::table::Offer;
use crate::words::{Language, say, shorten};

/// One field of an id.
trait Field: Sized {
    fn write(&self) -> String;
    fn read(text: &str) -> Option<Self>;
}

macro_rules! plain_fields {
    ($($name:ty),*) => {$(
        impl Field for $name {
            fn write(&self) -> String {
                self.to_string()
            }

            fn read(text: &str) -> Option<Self> {
                text.parse().ok()
            }
        }
    )*};
}

plain_fields!(ChallengeId, PersonId, Revision, TableId, TournamentId, Square, String, u16, usize);
plain_fields!(Cursor, Day, Figure, StudyId, bool, i8, i64);

macro_rules! named_fields {
    ($($name:ty: $all:expr, $id:expr;)*) => {$(
        impl Field for $name {
            fn write(&self) -> String {
                $id(*self).to_owned()
            }

            fn read(text: &str) -> Option<Self> {
                $all.into_iter().find(|&value| $id(value) == text)
            }
        }
    )*};
}

named_fields! {
    Game: Game::ALL, Game::id;
    Seat: Seat::ALL, |seat| if seat == Seat::First { "first" } else { "second" };
    Offer: Offer::ALL, |offer| if offer == Offer::Draw { "draw" } else { "undo" };
    Motion: Motion::ALL, Motion::id;
    Group: Group::ALL, Group::id;
    Step: Step::ALL, Step::id;
    Grade: Grade::ALL, Grade::id;
    Preset: Preset::ALL, Preset::id;
}

impl Field for Level {
    fn write(&self) -> String {
        self.number().to_string()
    }

    fn read(text: &str) -> Option<Self> {
        Self::new(text.parse().ok()?)
    }
}

/// Written as the game and then, unless all are the default, its worths and a digit for each
/// other house rule. Words would not fit in an id.
impl Field for Variant {
    fn write(&self) -> String {
        let digits = |(value, rule): (RuleValue, &HouseRule)| match value {
            RuleValue::Worth(worths) => worths.to_string(),
            _ => rule.choices.iter().take_while(|&&it| it != value).count().to_string(),
        };
        let digits: String = zip(self.values(), self.game().house_rules()).map(digits).collect();
        let game = self.game().id();
        if self.is_default() { game.to_owned() } else { format!("{game},{digits}") }
    }

    fn read(text: &str) -> Option<Self> {
        let mut parts = text.split(',');
        let usual = Self::new(Game::read(parts.next()?)?);
        parts.try_fold(usual, |mut variant, mut part| {
            // Ids in older messages have the key of each changed rule instead.
            if let Some(rule) = usual.game().house_rule(part) {
                return rule.choices.iter().find(|&&it| !usual.has(it)).map(|&it| variant.with(it));
            }
            // A rule that was added since has no digit, and keeps its default.
            let mut rules = usual.game().house_rules().iter();
            while let Some(rule) = rules.next().filter(|_| !part.is_empty()) {
                let width = if rule.is_worth() { rule.choices[0].value().len() } else { 1 };
                let digits;
                (digits, part) = part.split_at_checked(width)?;
                let chosen = || rule.choices.get(digits.parse::<usize>().ok()?).copied();
                variant = variant.with(if rule.is_worth() { rule.read(digits) } else { chosen() }?);
            }
            part.is_empty().then_some(variant)
        })
    }
}

impl<T: Field> Field for Option<T> {
    fn write(&self) -> String {
        self.as_ref().map(T::write).unwrap_or_default()
    }

    fn read(text: &str) -> Option<Self> {
        if text.is_empty() { Some(None) } else { T::read(text).map(Some) }
    }
}

macro_rules! presses {
    ($($(#[$doc:meta])* $id:literal => $variant:ident { $($field:ident: $kind:ty),* },)*) => {
        #[derive(Clone, Debug, PartialEq, Eq)]
        pub enum Press {
            $($(#[$doc])* $variant { $($field: $kind),* },)*
        }

        impl fmt::Display for Press {
            fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
                match self {
                    $(Self::$variant { $($field),* } => {
                        f.write_str(&[$id.to_owned(), $(Field::write($field)),*].join(":"))
                    })*
                }
            }
        }

        impl Press {
            pub fn parse(id: &str) -> Option<Self> {
                let mut fields = id.split(':');
                let press = match fields.next()? {
                    $($id => Self::$variant { $($field: Field::read(fields.next()?)?),* },)*
                    _ => return None,
                };
                fields.next().is_none().then_some(press)
            }
        }
    };
}

presses! {
    /// Asks which game, and then whom to challenge.
    "friend" => ChooseFriend { game: Option<Game> },
    /// With no `guest`, anyone may accept.
    "invite" => Invite { game: Game, guest: Option<PersonId> },
    /// Asks which game, and then which villager.
    "villager" => ChooseVillager { game: Option<Game>, rated: bool },
    "sit" => PlayVillager { variant: Variant, level: Level, rated: bool },
    "spectate" => FindGame { game: Option<Game> },
    "call-me" => CallMe { on: bool },
    "set-up" => SetUp {},
    "set-zone" => SetZone { zone: String },
    "set-daily" => StartDaily {},
    /// Monday is 1.
    "set-night" => StartNight { weekday: i8 },
    "server-rules" => ServerRules { game: Game },
    "set-preset" => SetPreset { game: Game, preset: Preset },
    "set-even" => SetEven { game: Game, on: bool },
    /// With no `key`, the first question.
    "ask-rule" => AskRule { game: Game, key: Option<String> },
    "set-rule" => AnswerRule { game: Game, key: String, value: String },
    "even-challenge" => EvenChallenge { challenge: ChallengeId },
    "even-tournament" => EvenTournament { tournament: TournamentId },
    "accept" => Accept { challenge: ChallengeId },
    /// As `Accept`, in a private list. The challenge may be in another channel.
    "take" => AcceptListed { challenge: ChallengeId },
    "decline" => DeclineChallenge { challenge: ChallengeId },
    "rematch" => Rematch { table: TableId },
    /// Starts a game against the level above the one that was beaten at this table.
    "climb" => Climb { table: TableId },
    /// Starts a game against the easiest level.
    "practise" => Practise { game: Game },
    /// `tap` is a [`narrator::Tap`](crate::narrator::Tap) as text: a move, or a piece to move.
    "tap" => Tap { table: TableId, revision: Revision, tap: String },
    /// A tap on the picture. Unlike `Tap`, an onlooker's points or suggests at once.
    "touch" => Touch { table: TableId, revision: Revision, tap: String },
    /// Plays a move that loses by repetition.
    "insist" => Confirm { table: TableId, revision: Revision, mv: String },
    "resign" => Resign { table: TableId },
    /// As `Resign`, in a message that everyone sees. Only `person` may press it.
    "resign-as" => ResignAs { table: TableId, person: PersonId },
    "play-on" => PlayOn { table: TableId, person: PersonId },
    /// A villager backs a motion.
    "second" => SupportMotion { table: TableId, revision: Revision, motion: Motion },
    "ask" => Ask { table: TableId, offer: Offer },
    /// Confirms an aid that costs a rung of the ladder.
    "hint-anyway" => HintAnyway { table: TableId },
    "undo-anyway" => UndoAnyway { table: TableId, revision: Revision },
    "agree" => Agree { table: TableId, revision: Revision, offer: Offer },
    "refuse" => DeclineOffer { table: TableId, revision: Revision, offer: Offer },
    /// A moderator confirms `/cancel` of other people's game.
    "call-off" => CallOff { table: TableId },
    "clear" => RequestTable { table: TableId },
    "keep" => StillPlaying { table: TableId },
    "watch" => Watch { table: TableId, revision: Revision },
    /// Opens the same panel as `Watch`. A player's has hint, takeback, draw and resign.
    "options" => Options { table: TableId },
    /// As `Options`, in a message that was posted before its thread had a game.
    "options-here" => OptionsHere {},
    "cry" => Cry { table: TableId, cry: usize, at: Option<Square> },
    "suggest" => Suggest { table: TableId },
    "back" => Predict { table: TableId, seat: Seat },
    "explain" => Explain { table: TableId },
    "deal" => Deal { table: TableId },
    "replay" => Replay { table: TableId },
    "highlights" => Highlights { table: TableId },
    "review" => Review { table: TableId },
    "export" => Export { table: TableId },
    /// Opens a study of a finished game, after `moves` moves.
    "study" => Study { table: TableId, moves: usize },
    "study-position" => StudyPosition { variant: Variant, position: String },
    /// Opens a study of a puzzle's solution.
    "study-answer" => StudyAnswer { game: Game, number: usize },
    "study-daily" => StudyDaily { day: Day },
    /// With no step it shows `from` itself.
    "study-go" => StudyGo { study: StudyId, from: Cursor, step: Option<Step> },
    "study-tap" => StudyTap { study: StudyId, at: Cursor, tap: String },
    /// Like `StudyTap`, with its own id because ids in a message must be unique.
    "study-best" => StudyBest { study: StudyId, at: Cursor, mv: String },
    "study-remarks" => StudyRemarks { study: StudyId, at: Cursor, page: usize },
    "study-flip" => StudyFlip { study: StudyId, at: Cursor },
    "study-play" => StudyPlay { study: StudyId, at: Cursor },
    "study-share" => StudyShare { study: StudyId, at: Cursor },
    "history" => History { person: PersonId, page: u16 },
    /// One game of that page of a history.
    "game" => PastGame { table: TableId, person: PersonId, page: u16 },
    "learn" => Learn { game: Game, step: usize, tap: Option<String> },
    /// Like `Learn`, after a wrong try at this step.
    "retry" => Retry { game: Game, step: usize, misses: usize, tap: Option<String> },
    "rules" => Rules { variant: Variant },
    /// Offers the rules of every game.
    "rulebook" => ChooseRules {},
    /// With no group, the first page.
    "help" => Help { group: Option<Group> },
    "puzzle" => Puzzle { game: Game, number: usize, moves: usize, tap: String },
    "answer" => ShowAnswer { game: Game, number: usize },
    "next" => NextPuzzle { game: Game },
    /// Offers every game and grade.
    "puzzles" => ChoosePuzzle {},
    "grade" => OpenGrade { game: Game, grade: Grade },
    "placing" => OpenPlacing { grade: Grade },
    /// Opens today's puzzle, whichever `day` it was posted on.
    "daily" => Daily { day: Day },
    "daily-tap" => DailyTap { day: Day, moves: usize, tap: String },
    "daily-answer" => DailyAnswer { day: Day },
    "daily-off" => StopDaily {},
    "daily-again" => RepostDaily {},
    "join" => Join { tournament: TournamentId },
    /// As `Join`, under a reminder of the start at that time.
    "join-in-time" => JoinInTime { tournament: TournamentId, starts_at: i64 },
    /// As `Join`, for someone who was paused for missing that game.
    "rejoin" => Rejoin { tournament: TournamentId, pairing: usize },
    /// Asks first, unless one can join again.
    "leave" => Leave { tournament: TournamentId },
    "withdraw" => Withdraw { tournament: TournamentId },
    "cancel-tournament" => CancelTournament { tournament: TournamentId, ends_series: bool },
    "begin" => Begin { tournament: TournamentId },
    "ready" => Ready { tournament: TournamentId, pairing: usize },
    "figures" => Figures {},
    "figure" => ChooseFigure { figure: Option<Figure> },
    "forget" => Forget { person: PersonId },
    /// Runs a command with none of its options.
    "run" => Run { command: String },
    "dismiss" => Dismiss {},
}

impl Press {
    /// A button that runs a command with none of its options.
    pub fn run_button(language: Language, command: &str, style: ButtonStyle) -> Button {
        let label = say!(language, &format!("button-run-{command}"));
        Self::Run { command: command.to_owned() }.button(label, style)
    }

    pub fn button(self, label: String, style: ButtonStyle) -> Button {
        Button::new(self, shorten(&label, LABEL_LIMIT), style)
    }
}

/// The page of `/help` that a command stands on.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Group {
    Start,
    Play,
    Watch,
    Learn,
    Afterwards,
    Manage,
}

impl Group {
    pub const ALL: [Self; 6] =
        [Self::Start, Self::Play, Self::Watch, Self::Learn, Self::Afterwards, Self::Manage];

    pub fn id(self) -> &'static str {
        match self {
            Self::Start => "start",
            Self::Play => "play",
            Self::Watch => "watch",
            Self::Learn => "learn",
            Self::Afterwards => "afterwards",
            Self::Manage => "manage",
        }
    }
}

#[cfg(test)]
mod tests {
    use proptest::collection::vec;
    use proptest::sample::select;
    use rand::SeedableRng;
    use rand::rngs::StdRng;

    use super::*;
    use crate::testing::for_all;

    #[test]
    fn released_ids_keep_their_meaning() {
        let (table, revision) = (TableId(7), Revision(3));
        let game = Game::Jungle;
        let variant = Variant::parse(game, "stronger=dog").unwrap();
        for (id, press) in [
            ("accept:5", Press::Accept { challenge: ChallengeId(5) }),
            ("tap:7:3:c3", Press::Tap { table, revision, tap: "c3".to_owned() }),
            ("agree:7:3:undo", Press::Agree { table, revision, offer: Offer::Takeback }),
            ("cry:7:1:", Press::Cry { table, cry: 1, at: None }),
            ("learn:jungle:2:", Press::Learn { game, step: 2, tap: None }),
            ("retry:jungle:2:1:", Press::Retry { game, step: 2, misses: 1, tap: None }),
            ("rules:jungle,10000", Press::Rules { variant }),
            ("help:watch", Press::Help { group: Some(Group::Watch) }),
            ("daily:25", Press::Daily { day: Day(25) }),
            ("dismiss", Press::Dismiss {}),
        ] {
            assert_eq!((Press::parse(id), press.to_string().as_str()), (Some(press), id));
        }
    }

    #[test]
    fn an_id_holds_any_house_rules() {
        let read = |text| Variant::read(text).unwrap().to_string();
        assert_eq!(
            read("baifang,lift,protect,blocked"),
            "lift=enemy protect=yes blocked=blocked-loses"
        );
        assert_eq!(read("xiangning,stronger"), "stronger=wolf");
        assert_eq!(read("baifang,5-4-3-2-100020000"), "worth=5-4-3-2-1 lift=earned");
        let mut rng = StdRng::seed_from_u64(1);
        for game in Game::ALL.repeat(50) {
            let variant = Variant::random(game, &mut rng);
            assert_eq!(Variant::read(&variant.write()), Some(variant));
        }
    }

    #[test]
    fn any_id_is_refused_or_read_back_the_same() {
        let parts =
            "tap cry learn rules help back  7 -1 c3 z99 象 first jungle 99999999999999999999";
        let ids = vec(select(parts.split(' ').collect::<Vec<_>>()), 1..6);
        let read = std::cell::Cell::new(0);
        for_all(50_000, ids, |parts| {
            if let Some(press) = Press::parse(&parts.join(":")) {
                assert_eq!(Press::parse(&press.to_string()), Some(press));
                read.update(|count| count + 1);
            }
        });
        assert!(read.get() > 0);
    }
}
