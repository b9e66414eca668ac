//! What the villagers may talk about. The catalogue in `narrator/villagers/` says what each means.

/// How readily a topic is spoken of.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Weight {
    /// Always.
    Big,
    /// An answer to a person, however much people are talking.
    Answer,
    Notable,
    /// Only to fill a silence.
    Small,
}

macro_rules! topics {
    ($($weight:ident: $($topic:ident $id:literal),*;)*) => {
        /// The most remarkable first.
        #[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
        pub enum Topic {
            $($($topic,)*)*
        }

        impl Topic {
            pub const ALL: &[Self] = &[$($(Self::$topic,)*)*];

            pub fn id(self) -> &'static str {
                match self {
                    $($(Self::$topic => $id,)*)*
                }
            }

            pub fn weight(self) -> Weight {
                match self {
                    $($(Self::$topic)|* => Weight::$weight,)*
                }
            }
        }
    };
}

topics! {
    Big: RatTakesElephant "rat-takes-elephant", LongChain "long-chain", Chain "chain",
        GreatEscape "great-escape", Thrown "thrown", LeadChanges "lead-changes",
        Reprieve "reprieve", TakesLead "takes-lead", Decisive "decisive", Again "again";
    Big: GoalStones "goal-stones", GoalDen "goal-den", GoalFormation "goal-formation",
        GoalCards "goal-cards";
    Big: Smothered "smothered", Comeback "comeback", WonDen "won-den",
        WonFormation "won-formation", WonStones "won-stones", WonPieces "won-pieces",
        WonResigned "won-resigned",
        WonTime "won-time", Won "won", Drawn "drawn", CalledOff "called-off", FanWins "fan-wins",
        FanLost "fan-lost", FanDraws "fan-draws", TipWasWrong "tip-was-wrong", OwnWins "own-wins",
        OwnLost "own-lost", OwnDraws "own-draws";
    Answer: AdviceIgnored "advice-ignored", Called "called";
    Notable: Fine "fine", ManySquares "many-squares",
        DoubleSquare "double-square", ManyShapes "many-shapes", FiveDiagonal "five-diagonal",
        Line "line", FullBoard "full-board", Mill "mill", StepScores "step-scores",
        ExtraStone "extra-stone", FourDiagonal "four-diagonal", ThreeDiagonal "three-diagonal",
        Square "square", LeapAndTake "leap-and-take", Flight "flight",
        TakenInTrap "taken-in-trap", StrongTaken "strong-taken", Trade "trade", Revenge "revenge",
        FirstCapture "first-capture", EqualTaken "equal-taken", Outranks "outranks",
        NoRanks "no-ranks", NewFormation "new-formation", CardWon "card-won", Capture "capture",
        Mistake "mistake", FanGains "fan-gains", FanLoses "fan-loses", OwnGains "own-gains",
        OwnLoses "own-loses";
    Small: Block "block", Lift "lift", StoneTaken "stone-taken", Centre "centre", Corner "corner",
        StonePlaced "stone-placed", StoneStepped "stone-stepped", Leap "leap", Swim "swim",
        Lands "lands", Escape "escape", TakesPlace "takes-place", LastFlip "last-flip",
        FlipsOwn "flips-own", FlipsOther "flips-other", Drop "drop", Returns "returns",
        Retreat "retreat", Advance "advance", LeapsAbout "leaps-about", AnimalMoved "animal-moved",
        Tip "tip", FanBehind "fan-behind", Winning "winning", Leading "leading", Level "level",
        OwnAhead "own-ahead", OwnBehind "own-behind", Fan "fan", CountMore "count-more",
        CountLevel "count-level", CountHand "count-hand", CountFaceDown "count-face-down",
        CountMoves "count-moves", Idle "idle";
    Notable: StepBack "step-back", TakesLapse "takes-lapse", ShapeSaved "shape-saved";
    Big: GoalEveryStone "goal-every-stone";
}

impl Topic {
    /// The topic of a line, whose key is `talk-TOPIC-NUMBER-SPEAKER`.
    pub fn of_key(key: &str) -> Option<Self> {
        let id = key.strip_prefix("talk-")?.rsplitn(3, '-').nth(2)?;
        Self::ALL.iter().copied().find(|topic| topic.id() == id)
    }

    /// Whether it is the villager who is playing that speaks of it.
    pub fn is_players(self) -> bool {
        self.id().starts_with("own-")
    }
}
