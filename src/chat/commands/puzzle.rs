//! `/puzzle`: a forced win to find, in private.

use super::arguments::arguments;
use crate::chat::context::CommandContext;
use crate::chat::error::Result;
use crate::chat::press::Press;
use crate::chat::show::hotspots::Taps;
use crate::chat::show::{keypad, scene};
use crate::club::attempt::{Attempt, Tried};
use crate::club::puzzles::Grade;
use crate::host::Refusal;
use crate::narrator::{self, Pick, Tap};
use crate::picture::{Scene, SuggestedMove};
use crate::platform::{Answer, ButtonStyle, File, Message};
use crate::rich_text::{lines, small};
use crate::rules::{Game, History, Seat};
use crate::words::say;

arguments!(PuzzleArgs { "game" => game: Option<Game>, "grade" => grade: Option<Grade> });

pub async fn puzzle(ctx: &CommandContext, args: PuzzleArgs) -> Result<Answer> {
    let attempt = ctx.api.start_puzzle(args.game, args.grade).await?;
    pose(ctx, &attempt, String::new(), None).await
}

pub async fn next(ctx: &CommandContext, game: Game) -> Result<Answer> {
    puzzle(ctx, PuzzleArgs { game: Some(game), grade: None }).await
}

pub async fn answer_by_text(ctx: &CommandContext, attempt: Attempt, text: &str) -> Result<Answer> {
    let (attempt, tried) = ctx.api.try_puzzle_by_text(attempt, text).await?;
    show_verdict(ctx, &attempt, tried).await
}

/// `moves` is how many had been made when the button was shown.
pub async fn tap(
    ctx: &CommandContext,
    game: Game,
    number: usize,
    moves: usize,
    tap: &str,
) -> Result<Answer> {
    let attempt = ctx.api.puzzle(game, number).await?;
    match Tap::parse(game, tap).filter(|_| attempt.moves.len() == moves) {
        Some(Tap::Move(mv)) => {
            let (attempt, tried) = ctx.api.try_puzzle(attempt, vec![mv]).await?;
            show_verdict(ctx, &attempt, tried).await
        }
        Some(Tap::Pick(pick)) => pose(ctx, &attempt, String::new(), Some(pick)).await,
        None | Some(Tap::Back) => pose(ctx, &attempt, String::new(), None).await,
    }
}

pub async fn give_up(ctx: &CommandContext, game: Game, number: usize) -> Result<Answer> {
    let (attempt, mv) = ctx.api.give_up_puzzle(game, number).await?;
    let (_, state) = attempt.line().ok_or(Refusal::PuzzleGone)?;
    let (language, view) = (ctx.language, state.history().view());
    let text = say!(language, "puzzle-answer", mv = narrator::move_label(language, view, mv));
    let suggestions = vec![SuggestedMove { mv, side: view.to_move(), count: None }];
    let file = picture(ctx, state.history(), None, |scene| Scene { suggestions, ..scene }).await;
    Ok(finished(ctx, game, text, file))
}

async fn show_verdict(ctx: &CommandContext, attempt: &Attempt, tried: Tried) -> Result<Answer> {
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
            let file = picture(ctx, state.history(), None, |scene| scene).await;
            return Ok(finished(ctx, attempt.game, say!(language, "puzzle-solved"), file));
        }
    };
    pose(ctx, attempt, verdict, None).await
}

/// Shows the puzzle as it stands, under the `verdict` on the last try.
async fn pose(
    ctx: &CommandContext,
    attempt: &Attempt,
    verdict: String,
    pick: Option<Pick>,
) -> Result<Answer> {
    let (language, game, number) = (ctx.language, attempt.game, attempt.number);
    let (puzzle, state) = attempt.line().ok_or(Refusal::PuzzleGone)?;
    let history = state.history();
    let grade = match puzzle.grade {
        Grade::Easy => "easy",
        Grade::Medium => "medium",
        Grade::Hard => "hard",
    };
    let name = narrator::game_name(language, game);
    let heading = say!(language, "puzzle-heading", game = name, number = number + 1, grade = grade);
    let side = history.view().to_move().ok_or(Refusal::PuzzleGone)?;
    let side = format!(
        "{} {}",
        narrator::side_emoji(game, side),
        narrator::side_name(language, game, side)
    );
    let task = narrator::task(language, history);
    let goal =
        say!(language, "puzzle-goal", side = side, turns = puzzle.turns_left(history), task = task);
    let pad = narrator::keypad(language, history.view(), pick, puzzle.is_flipped());
    let how = if pick.is_some() { pad.prompt.clone() } else { say!(language, "puzzle-how") };

    let moves = attempt.moves.len();
    let press = move |tap| Press::Puzzle { game, number, moves, tap };
    let taps = Some(Taps::new(pick, press));
    let message = Message {
        rows: keypad::rows(&pad, press),
        file: Some(picture(ctx, history, taps, |scene| Scene { marks: pad.marks, ..scene }).await),
        ..Message::new(lines([small(&heading), verdict, goal, small(&how)]))
    };
    if pick.is_some() {
        return Ok(ctx.privately(message));
    }
    let answer = Press::ShowAnswer { game, number };
    let buttons =
        vec![answer.clone().button(say!(language, "button-show-answer"), ButtonStyle::Plain)];
    let key = answer.button("❓".to_owned(), ButtonStyle::Plain);
    Ok(ctx.privately(keypad::add_row_or_key(message, buttons, Some(key))))
}

fn finished(ctx: &CommandContext, game: Game, text: String, file: File) -> Answer {
    let label = say!(ctx.language, "button-next-puzzle");
    let next = Press::NextPuzzle { game }.button(label, ButtonStyle::Success);
    ctx.privately(Message::new(text).with_file(file).with_buttons([next]))
}

async fn picture(
    ctx: &CommandContext,
    history: &History,
    taps: Option<Taps>,
    add_marks: impl FnOnce(Scene) -> Scene,
) -> File {
    let scene = scene::exercise(ctx.language, history, ctx.portrait().await, ctx.display().await);
    scene::lazy_png(ctx.language, "puzzle.png".to_owned(), history, add_marks(scene), taps)
}
