//! `/puzzle`: a forced win to find, in private. The daily puzzle is played here too.

use super::arguments::arguments;
use super::daily;
use crate::chat::context::CommandContext;
use crate::chat::error::{Error, Result};
use crate::chat::press::Press;
use crate::chat::show::hotspots::Taps;
use crate::chat::show::{self, keypad, scene};
use crate::club::attempt::{Progress, PuzzleId, Tried};
use crate::club::puzzles::Grade;
use crate::host::{self, Refusal};
use crate::narrator::{self, Pick, Tap};
use crate::picture::{Scene, SuggestedMove};
use crate::platform::{Answer, Button, ButtonStyle, File, Message};
use crate::rich_text::{lines, small};
use crate::rules::{Game, History, Move, Seat};
use crate::words::{Language, say};

arguments!(PuzzleArgs { "game" => game: Option<Game>, "grade" => grade: Option<Grade> });

pub async fn puzzle(ctx: &CommandContext, args: PuzzleArgs) -> Result<Answer> {
    let progress = ctx.api.start_puzzle(args.game, args.grade).await?;
    pose(ctx, &progress, String::new(), None).await
}

pub async fn next(ctx: &CommandContext, game: Game) -> Result<Answer> {
    puzzle(ctx, PuzzleArgs { game: Some(game), grade: None }).await
}

pub async fn answer_by_text(
    ctx: &CommandContext,
    progress: Progress,
    text: &str,
) -> Result<Answer> {
    while_open(ctx, progress.id, async |progress| {
        let (progress, tried) = ctx.api.try_puzzle_by_text(progress, text).await?;
        show_verdict(ctx, &progress, tried).await
    })
    .await
}

/// `moves` is how many had been made when the button was shown.
pub async fn tap(ctx: &CommandContext, id: PuzzleId, moves: usize, tap: &str) -> Result<Answer> {
    while_open(ctx, id, async |progress| {
        let game = id.puzzle().ok_or(Refusal::PuzzleGone)?.game();
        match Tap::parse(game, tap).filter(|_| progress.moves.len() == moves) {
            Some(Tap::Move(mv)) => {
                let (progress, tried) = ctx.api.try_puzzle(progress, vec![mv]).await?;
                show_verdict(ctx, &progress, tried).await
            }
            Some(Tap::Pick(pick)) => pose(ctx, &progress, String::new(), Some(pick)).await,
            None | Some(Tap::Back) => pose(ctx, &progress, String::new(), None).await,
        }
    })
    .await
}

/// Acts on a puzzle as it stands. A daily one that is over or solved gives today's, not a refusal.
async fn while_open(
    ctx: &CommandContext,
    id: PuzzleId,
    act: impl AsyncFnOnce(Progress) -> Result<Answer>,
) -> Result<Answer> {
    let answer = match ctx.api.puzzle(id).await {
        Ok(progress) => act(progress).await,
        Err(error) => Err(error.into()),
    };
    match (answer, id) {
        (Err(Error::Host(host::Error::Refused(Refusal::PuzzleGone))), PuzzleId::Daily(day)) => {
            daily::open(ctx, Some(day)).await
        }
        (answer, _) => answer,
    }
}

pub async fn give_up(ctx: &CommandContext, game: Game, number: usize) -> Result<Answer> {
    let (progress, mv) = ctx.api.give_up_puzzle(game, number).await?;
    let message = reveal(ctx, &progress, mv).await?;
    Ok(ctx.privately(message.with_buttons([next_button(ctx.language, game)])))
}

/// Names the right move, and draws it.
pub async fn reveal(ctx: &CommandContext, progress: &Progress, mv: Move) -> Result<Message> {
    let (puzzle, state) = progress.line().ok_or(Refusal::PuzzleGone)?;
    let (language, view) = (ctx.language, state.history().view());
    let heading = small(&show::puzzle::heading(language, progress.id, puzzle));
    let text = say!(language, "puzzle-answer", mv = narrator::move_label(language, view, mv));
    let suggestions = vec![SuggestedMove { mv, count: None }];
    let file = picture(ctx, state.history(), None, |scene| Scene { suggestions, ..scene }).await;
    Ok(Message::new(lines([heading, text])).with_file(file))
}

async fn show_verdict(ctx: &CommandContext, progress: &Progress, tried: Tried) -> Result<Answer> {
    let language = ctx.language;
    let verdict = match tried {
        Tried::Illegal(view, illegal) => {
            format!("❌ {}", narrator::illegal(language, &view, &illegal))
        }
        Tried::Wrong(view, mv) => {
            say!(language, "puzzle-wrong", mv = narrator::move_label(language, &view, mv))
        }
        Tried::Right(state) => {
            let history = state.history();
            let has_replied = history.played().last().is_some_and(|it| it.seat == Seat::Second);
            let reply = has_replied
                .then(|| narrator::last_turn(language, history, &say!(language, "the-elder")));
            lines([say!(language, "puzzle-right"), reply.unwrap_or_default()])
        }
        Tried::Solved(state) => {
            let game = match progress.id {
                PuzzleId::Practice { game, .. } => game,
                PuzzleId::Daily(day) => return daily::solved(ctx, day, String::new()).await,
            };
            let file = picture(ctx, state.history(), None, |scene| scene).await;
            let message = Message::new(say!(language, "puzzle-solved")).with_file(file);
            return Ok(ctx.privately(message.with_buttons([next_button(language, game)])));
        }
    };
    pose(ctx, progress, verdict, None).await
}

/// Shows the puzzle as it stands, under the `verdict` on the last try.
pub async fn pose(
    ctx: &CommandContext,
    progress: &Progress,
    verdict: String,
    pick: Option<Pick>,
) -> Result<Answer> {
    let (language, id) = (ctx.language, progress.id);
    let (puzzle, state) = progress.line().ok_or(Refusal::PuzzleGone)?;
    let history = state.history();
    let heading = show::puzzle::heading(language, id, puzzle);
    let side = show::puzzle::side(language, history);
    let task = narrator::task(language, history);
    let goal =
        say!(language, "puzzle-goal", side = side, turns = puzzle.turns_left(history), task = task);
    let pad = narrator::keypad(language, history.view(), pick, puzzle.is_flipped());
    let how = if pick.is_some() { pad.prompt.clone() } else { say!(language, "puzzle-how") };

    let moves = progress.moves.len();
    let press = move |tap| match id {
        PuzzleId::Practice { game, number } => Press::Puzzle { game, number, moves, tap },
        PuzzleId::Daily(day) => Press::DailyTap { day, moves, tap },
    };
    let taps = Some(Taps::new(pick, press));
    let message = Message {
        rows: keypad::rows(&pad, press),
        file: Some(picture(ctx, history, taps, |scene| Scene { marks: pad.marks, ..scene }).await),
        ..Message::new(lines([small(&heading), verdict, goal, small(&how)]))
    };
    if pick.is_some() {
        return Ok(ctx.privately(message));
    }
    Ok(ctx.privately(match id {
        PuzzleId::Practice { game, number } => {
            let answer = Press::ShowAnswer { game, number };
            let key = answer.clone().button("❓".to_owned(), ButtonStyle::Plain);
            let button = answer.button(say!(language, "button-show-answer"), ButtonStyle::Plain);
            keypad::add_row_or_key(message, vec![button], Some(key))
        }
        PuzzleId::Daily(day) => {
            let rules = show::terms::rules_button(language, history.variant());
            let yesterday = show::daily::yesterday_button(language, day);
            [yesterday, rules].into_iter().fold(message, keypad::add_if_room)
        }
    }))
}

fn next_button(language: Language, game: Game) -> Button {
    Press::NextPuzzle { game }.button(say!(language, "button-next-puzzle"), ButtonStyle::Success)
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
