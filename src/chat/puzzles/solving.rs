//! Posing a puzzle of any kind, and answering a try at it.

use crate::app::puzzles::{PuzzleRefusal, Solution};
use crate::app::{self, Refusal};
use crate::chat::context::CommandContext;
use crate::chat::error::{Error, Result};
use crate::chat::press::Press;
use crate::chat::show::hotspots::Taps;
use crate::chat::show::{keypad, scene, terms, typed_taps};
use crate::club::puzzles::{Goal, Puzzle};
use crate::club::solving::{Progress, PuzzleId, Tried};
use crate::narrator::{self, Pick, Tap, advice};
use crate::picture::{Scene, SuggestedMove};
use crate::platform::{Answer, ButtonStyle, Expiry, File, Message};
use crate::rich_text::{lines, small};
use crate::rules::{GameState, History, Seat};
use crate::words::{Language, say};

/// What differs between the kinds of puzzle.
pub trait PuzzleKind: Copy + Send + Sync + 'static {
    fn id(self) -> PuzzleId;

    fn heading(self, language: Language, puzzle: &Puzzle) -> String;

    /// The button for a tap, after `moves` moves.
    fn press(self, moves: usize, tap: String) -> Press;

    /// Adds what stands under the keypad.
    fn add_buttons(self, language: Language, message: Message, puzzle: &Puzzle) -> Message;

    /// When the puzzle can no longer be solved.
    async fn expiry(self, _: &CommandContext) -> Result<Option<Expiry>> {
        Ok(None)
    }

    /// The answer to the winning move. `state` ends in it.
    async fn solved(self, ctx: &CommandContext, state: &GameState) -> Result<Answer>;

    /// The answer to a try at a puzzle that is no longer open.
    async fn gone(self, ctx: &CommandContext) -> Result<Answer>;
}

pub async fn answer_by_text(
    ctx: &CommandContext,
    kind: impl PuzzleKind,
    text: &str,
) -> Result<Answer> {
    while_open(ctx, kind, async |progress| {
        let (progress, tried) = ctx.api.try_puzzle_by_text(progress, text).await?;
        show_verdict(ctx, kind, &progress, tried).await
    })
    .await
}

/// `moves` is how many had been made when the button was shown.
pub async fn tap(
    ctx: &CommandContext,
    kind: impl PuzzleKind,
    moves: usize,
    tap: &str,
) -> Result<Answer> {
    if let Some(text) = typed_taps::text(tap) {
        return answer_by_text(ctx, kind, text).await;
    }
    while_open(ctx, kind, async |progress| {
        let game = kind.id().puzzle().ok_or(PuzzleRefusal::Gone)?.game();
        match Tap::parse(game, tap).filter(|_| progress.moves.len() == moves) {
            Some(Tap::Move(mv)) => {
                let (progress, tried) = ctx.api.try_puzzle(progress, vec![mv]).await?;
                show_verdict(ctx, kind, &progress, tried).await
            }
            Some(Tap::Pick(pick)) => pose(ctx, kind, &progress, String::new(), Some(pick)).await,
            None | Some(Tap::Back) => pose(ctx, kind, &progress, String::new(), None).await,
        }
    })
    .await
}

/// Runs `act` on the person's progress in the puzzle, or answers that it is no longer open.
async fn while_open(
    ctx: &CommandContext,
    kind: impl PuzzleKind,
    act: impl AsyncFnOnce(Progress) -> Result<Answer>,
) -> Result<Answer> {
    let answer = match ctx.api.puzzle(kind.id()).await {
        Ok(progress) => act(progress).await,
        Err(error) => Err(error.into()),
    };
    match answer {
        Err(Error::App(app::Error::Refused(Refusal::Puzzle(PuzzleRefusal::Gone)))) => {
            kind.gone(ctx).await
        }
        answer => answer,
    }
}

/// Gives the whole line. Draws a win's first move, or all the stones to place. `study` opens the line.
pub async fn reveal(
    ctx: &CommandContext,
    kind: impl PuzzleKind,
    answer: &Solution,
    study: Press,
) -> Result<Message> {
    let puzzle = kind.id().puzzle().ok_or(PuzzleRefusal::Gone)?;
    let (language, start) = (ctx.language, GameState::new(puzzle.position).history().clone());
    let (words, file) = match answer {
        Solution::Win(hint) => {
            let suggestions = vec![SuggestedMove { mv: hint.mv, count: None }];
            let file = picture(ctx, &start, None, |scene| Scene { suggestions, ..scene }).await;
            (advice::hint(language, &start, hint), file)
        }
        Solution::Chain(moves) => {
            let line =
                moves.iter().copied().try_fold(start, History::after).ok_or(Error::Unknown)?;
            let turn = narrator::last_turn(language, &line, &narrator::first_side(language, &line));
            (format!("💡 {turn}"), picture(ctx, &line, None, |scene| scene).await)
        }
    };
    let text = lines([small(&kind.heading(language, puzzle)), words]);
    let study = study.button(say!(language, "button-study"), ButtonStyle::Plain);
    Ok(Message::new(text).with_file(file).with_buttons([study]))
}

async fn show_verdict(
    ctx: &CommandContext,
    kind: impl PuzzleKind,
    progress: &Progress,
    tried: Tried,
) -> Result<Answer> {
    let language = ctx.language;
    let verdict = match tried {
        Tried::Illegal(view, illegal) => {
            format!("❌ {}", narrator::illegal(language, &view, &illegal))
        }
        Tried::Wrong(view, mv) => {
            let mv = narrator::move_label(language, &view, mv);
            match kind.id().puzzle().and_then(|puzzle| puzzle.stones) {
                Some(stones) => say!(language, "placing-wrong", mv = mv, stones = stones),
                None => say!(language, "puzzle-wrong", mv = mv),
            }
        }
        Tried::Right(state) => {
            let history = state.history();
            let has_replied = history.played().last().is_some_and(|it| it.seat == Seat::Second);
            let reply = has_replied
                .then(|| narrator::last_turn(language, history, &say!(language, "the-elder")));
            lines([say!(language, "puzzle-right"), reply.unwrap_or_default()])
        }
        Tried::Solved(state) => return kind.solved(ctx, &state).await,
    };
    pose(ctx, kind, progress, verdict, None).await
}

/// Shows the puzzle as it stands, under the `verdict` on the last try.
pub async fn pose(
    ctx: &CommandContext,
    kind: impl PuzzleKind,
    progress: &Progress,
    verdict: String,
    pick: Option<Pick>,
) -> Result<Answer> {
    let (puzzle, state) = progress.line().ok_or(PuzzleRefusal::Gone)?;
    let (language, history) = (ctx.language, state.history());
    let (side, task) = (narrator::first_side(language, history), narrator::task(language, history));
    let goal = match puzzle.stones {
        Some(stones) => say!(
            language,
            "placing-goal",
            side = side,
            stones = stones,
            placed = history.len(),
            hand = narrator::stones_left(history.view())
        ),
        None => say!(
            language,
            "puzzle-goal",
            side = side,
            turns = puzzle.turns_left(history),
            task = task
        ),
    };
    let note = terms::default_rules_note(language, ctx.variant(puzzle.game(), None).await?);
    let pad = narrator::keypad(language, history.view(), pick, puzzle.is_flipped());
    let how = match (pick, puzzle.goal()) {
        (Some(_), _) => pad.prompt.clone(),
        (None, Goal::Win) => say!(language, "puzzle-how"),
        (None, Goal::Place) => say!(language, "placing-how"),
    };

    let moves = progress.moves.len();
    let press = move |tap| kind.press(moves, tap);
    let taps = Some(Taps::new(pick, press));
    let message = Message {
        rows: keypad::rows(&pad, press),
        expiry: kind.expiry(ctx).await?,
        file: Some(picture(ctx, history, taps, |scene| Scene { marks: pad.marks, ..scene }).await),
        ..Message::new(lines([
            small(&kind.heading(language, puzzle)),
            verdict,
            goal,
            small(&how),
            note,
        ]))
    };
    Ok(ctx.privately(if pick.is_some() {
        message
    } else {
        kind.add_buttons(language, message, puzzle)
    }))
}

pub async fn picture(
    ctx: &CommandContext,
    history: &History,
    taps: Option<Taps>,
    add_marks: impl FnOnce(Scene) -> Scene,
) -> File {
    let scene = scene::exercise(ctx.language, history, ctx.portrait().await, ctx.display().await);
    scene::lazy_png(ctx.language, "puzzle.png".to_owned(), history, add_marks(scene), taps)
}
