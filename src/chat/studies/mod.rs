//! `/study`: a private board for a finished game, a position or a pasted record.

pub mod buttons;
pub mod input;
pub mod message;
pub mod remarks;
pub mod text;

use self::input::GameChoice;
use self::message::{Opinion, Viewer};
use crate::app::games::challenges::{NewChallenge, Opponent};
use crate::app::studies::{StudyBoard, StudyRefusal};
use crate::app::{self, Refusal, Work};
use crate::chat::context::CommandContext;
use crate::chat::error::{Error, Result};
use crate::chat::games::challenges::{DEFAULT_LEVEL, announce};
use crate::chat::options::position_text::PositionText;
use crate::chat::options::{HouseRulesText, arguments};
use crate::chat::show::typed_taps;
use crate::club::solving::PuzzleId;
use crate::club::studies::{Cursor, Step, Subject};
use crate::computer::{self, Line, Readings, TurningPoint};
use crate::ids::{StudyId, TableId};
use crate::narrator::{self, Tap};
use crate::picture::DisplayOptions;
use crate::platform::Answer;
use crate::rules::{Game, Position, Seat, Variant};
use crate::words::{Language, say};

/// Few enough for a step to be answered at once.
const NODES_A_STEP: u64 = 100_000;

arguments!(StudyArgs {
    "id" => id: Option<TableId>,
    "game" => game: Option<Game>,
    "rules" => rules: Option<HouseRulesText>,
    "position" => position: Option<PositionText>,
    "record" => record: Option<String>,
});

pub async fn study(ctx: &CommandContext, args: StudyArgs) -> Result<Answer> {
    let StudyArgs { id, game, rules, position, record } = args;
    let names_game = game.is_some() || rules.is_some();
    let settings = ctx.api.settings().await?;
    let default = game.unwrap_or(settings.game);
    let choice = GameChoice { named: game, default, rules, settings };
    let start = || {
        Ok::<_, Error>(Subject::position(Position::deal(
            choice.variant(default)?,
            &mut rand::rng(),
        )))
    };
    let subject = match (id, position, record) {
        (id, None, None) if !names_game => {
            ctx.api.game_to_study(id).await?.map_or_else(start, Ok)?
        }
        (None, None, None) => start()?,
        (None, Some(text), None) => choice.position(&text)?,
        (None, None, Some(text)) => {
            let job = ctx.api.claim_job(Work::Archive)?;
            ctx.defer(true).await;
            job.slot().await?.compute(move || choice.record(&text)).await??
        }
        _ => return Err(StudyRefusal::SeveralSubjects.into()),
    };
    open(ctx, subject, 0).await
}

/// Opens a study of a finished game, after `moves` moves.
pub async fn of_table(ctx: &CommandContext, id: TableId, moves: usize) -> Result<Answer> {
    open(ctx, ctx.api.game_to_study(Some(id)).await?.ok_or(Refusal::NoSuchGame(id))?, moves).await
}

pub async fn of_position(ctx: &CommandContext, variant: Variant, text: &str) -> Result<Answer> {
    let position = Position::parse(variant, text).map_err(|_| Error::Unknown)?;
    open(ctx, Subject::position(position), 0).await
}

/// Opens a puzzle's solution. It has no mistakes, so it needs no review.
pub async fn of_answer(ctx: &CommandContext, id: PuzzleId) -> Result<Answer> {
    let (answer, puzzle) = (ctx.api.past_answer(id).await?, id.puzzle().ok_or(Error::Unknown)?);
    open_reviewed(ctx, Subject::line(puzzle.position, answer.moves()), Vec::new(), 0).await
}

async fn open(ctx: &CommandContext, subject: Subject, moves: usize) -> Result<Answer> {
    let history = subject.state().history().clone();
    let mut turning_points = Vec::new();
    if !history.is_empty() {
        let (job, learner) = (ctx.api.claim_job(Work::Archive)?, subject.seat_of(ctx.actor().id()));
        ctx.defer(true).await;
        let slot = job.slot().await?;
        let readings = match subject.table() {
            Some(table) => ctx.api.archived_crowd(table, &slot).await?.readings,
            None => Readings::default(),
        };
        let review = slot.compute(move || computer::review(&history, &readings, learner));
        turning_points = review.await?.turning_points;
    }
    open_reviewed(ctx, subject, turning_points, moves).await
}

async fn open_reviewed(
    ctx: &CommandContext,
    subject: Subject,
    turning_points: Vec<TurningPoint>,
    moves: usize,
) -> Result<Answer> {
    let id = ctx.api.open_study(subject, turning_points).await?;
    let board = ctx.api.study_board(id, Cursor::in_game(moves), None).await?;
    // Answer with a new message, so that the list or review it was opened from stays.
    Ok(match show(ctx, &board, message::Mode::default()).await? {
        Answer::Update(message) => Answer::Private(message),
        answer => answer,
    })
}

pub async fn go(
    ctx: &CommandContext,
    id: StudyId,
    from: Cursor,
    step: Option<Step>,
) -> Result<Answer> {
    show(ctx, &ctx.api.study_board(id, from, step).await?, message::Mode::default()).await
}

pub async fn flip(ctx: &CommandContext, id: StudyId, at: Cursor) -> Result<Answer> {
    ctx.api.flip_study(id).await?;
    go(ctx, id, at, None).await
}

pub async fn remarks(ctx: &CommandContext, id: StudyId, at: Cursor, page: usize) -> Result<Answer> {
    let mode = message::Mode { remarks_page: page, ..message::Mode::default() };
    show(ctx, &ctx.api.study_board(id, at, None).await?, mode).await
}

pub async fn tap(ctx: &CommandContext, id: StudyId, at: Cursor, tap: &str) -> Result<Answer> {
    let mut board = ctx.api.study_board(id, at, None).await?;
    let mut mode = message::Mode::default();
    let flipped = message::display(&board, ctx.actor().id(), DisplayOptions::default()).flipped;
    match typed_taps::read(&board.state, tap, flipped)? {
        Tap::Back => mode.wants_keys = true,
        Tap::Pick(pick) => (mode.wants_keys, mode.pick) = (true, Some(pick)),
        Tap::Move(mv) => match ctx.api.try_study_move(id, at, mv).await {
            Ok(next) => board = ctx.api.study_board(id, next, None).await?,
            Err(app::Error::Refused(Refusal::Illegal(view, illegal))) => {
                mode.complaint = Some(narrator::illegal(ctx.language, &view, &illegal));
            }
            Err(error) => return Err(error.into()),
        },
    }
    show(ctx, &board, mode).await
}

/// The asker keeps the side that they had in the game, and otherwise takes the one to move.
pub async fn play(ctx: &CommandContext, id: StudyId, at: Cursor) -> Result<Answer> {
    let board = ctx.api.study_board(id, at, None).await?;
    let (subject, history) = (&board.study.subject, board.history());
    let own = subject.seat_of(ctx.actor().id());
    let waits = own.is_some_and(|seat| seat != history.seat_to_move());
    let level = subject.table().and_then(|table| table.computer_level()).unwrap_or(DEFAULT_LEVEL);
    let challenge = NewChallenge {
        start: Some(*board.state.position()),
        seat: Some(if waits { Seat::Second } else { Seat::First }),
        ..NewChallenge::new(Opponent::Computer(level), history.variant())
    };
    Ok(announce(ctx, ctx.api.challenge(challenge).await?))
}

pub async fn share(ctx: &CommandContext, id: StudyId, at: Cursor) -> Result<Answer> {
    let board = ctx.api.study_board_to_show(id, at).await?;
    let language = ctx.api.settings().await?.language.unwrap_or(ctx.language);
    Ok(Answer::Public(message::for_channel(language, &board, &ctx.actor().person)))
}

async fn show(ctx: &CommandContext, board: &StudyBoard, mode: message::Mode) -> Result<Answer> {
    let opinion = if let Some(why) = board.reserved {
        Opinion::Withheld(why)
    } else if let Some(point) = board.study.turning_point_at(board.cursor) {
        Opinion::Mistake(point.clone())
    } else {
        match best_line(ctx, board).await {
            Ok(line) => line.map_or(Opinion::GameOver, Opinion::Best),
            // A quick second tap on the same message. The first tap will update it.
            Err(app::Error::Refused(Refusal::OneJobAtATime)) if ctx.is_private_press() => {
                return Ok(Answer::Silent);
            }
            Err(error) => return Err(error.into()),
        }
    };
    let viewer =
        Viewer { language: ctx.language, person: ctx.actor().id(), display: ctx.display().await };
    Ok(ctx.privately(message::message(viewer, board, &opinion, &mode)))
}

async fn best_line(ctx: &CommandContext, board: &StudyBoard) -> app::Result<Option<Line>> {
    let (job, history) = (ctx.api.claim_job(Work::Step)?, board.history().clone());
    ctx.release_clock();
    job.slot().await?.compute(move || computer::best_line(&history, NODES_A_STEP)).await
}

pub fn refusal(language: Language, refusal: &StudyRefusal) -> String {
    match refusal {
        StudyRefusal::GameRunning => say!(language, "no-study-running"),
        StudyRefusal::Gone => say!(language, "no-study-gone"),
        StudyRefusal::SeveralSubjects => say!(language, "no-several-subjects"),
    }
}
