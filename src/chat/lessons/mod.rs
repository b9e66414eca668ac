//! `/learn`. A lesson's buttons say where the learner is, so nothing of it is stored.

pub mod rules;

use crate::chat::context::CommandContext;
use crate::chat::error::{Error, Result};
use crate::chat::options::GameArgs;
use crate::chat::press::Press;
use crate::chat::show::hotspots::Taps;
use crate::chat::show::{self, choices, keypad, scene, terms, typed_taps};
use crate::club::lessons::{self, Step};
use crate::computer::Level;
use crate::narrator::{self, Pick, Tap};
use crate::picture::{DisplayOptions, Player, Scene};
use crate::platform::{Answer, ButtonStyle, Message};
use crate::rich_text::{lines, small};
use crate::rules::{Game, GameState, Seat, Square};
use crate::words::say;

struct Lesson<'a> {
    ctx: &'a CommandContext,
    game: Game,
    learner: Player,
    display: DisplayOptions,
    /// Says that the server plays by other rules, if it does.
    note: String,
}

pub async fn learn(ctx: &CommandContext, args: GameArgs) -> Result<Answer> {
    match args.game {
        Some(game) => step(ctx, game, 0, 0, None).await,
        None => {
            let begin = |game| Press::Learn { game, step: 0, tap: None };
            let question = say!(ctx.language, "learn-which");
            Ok(ctx.privately(choices::games(ctx, question, None, begin).await?))
        }
    }
}

/// `misses` counts the wrong tries at this step so far.
pub async fn step(
    ctx: &CommandContext,
    game: Game,
    index: usize,
    misses: usize,
    tap: Option<String>,
) -> Result<Answer> {
    let step = lessons::of(game).get(index).ok_or(Error::Unknown)?;
    let note = terms::default_rules_note(ctx.language, ctx.variant(game, None).await?);
    let lesson =
        Lesson { ctx, game, learner: ctx.portrait().await, display: ctx.display().await, note };
    let start = GameState::new(step.position);
    let tap = tap.map(|tap| typed_taps::read(&start, &tap, is_flipped(&start))).transpose()?;
    Ok(ctx.privately(match tap {
        None | Some(Tap::Back) => lesson.ask(index, misses, &start, String::new(), None),
        Some(Tap::Pick(pick)) => lesson.ask(index, misses, &start, String::new(), Some(pick)),
        Some(Tap::Move(mv)) => match step.judge(mv) {
            Err(miss) => {
                let misses = misses.saturating_add(1);
                let reason = narrator::lessons::miss(ctx.language, step, &miss);
                let advice = narrator::lessons::advice(ctx.language, step, mv, &reason, misses);
                lesson.ask(index, misses, &start, format!("❌ {advice}"), None)
            }
            Ok(state) => lesson.praise(index, step, &state),
        },
    }))
}

/// The learner is at the bottom.
fn is_flipped(state: &GameState) -> bool {
    let history = state.history();
    history.game().is_flipped_for(history.side_or_white(Some(Seat::First)))
}

impl Lesson<'_> {
    fn with_picture(
        &self,
        text: String,
        state: &GameState,
        marks: Vec<Square>,
        taps: Option<Taps>,
    ) -> Message {
        let (language, history) = (self.ctx.language, state.history());
        let scene = Scene {
            marks,
            ..scene::exercise(language, history, self.learner.clone(), self.display)
        };
        let file = scene::lazy_png(language, "lesson.png".to_owned(), history, scene, taps);
        Message::new(text).with_file(file)
    }

    /// `state` ends in the step's position, and may show how it came about.
    fn ask(
        &self,
        index: usize,
        misses: usize,
        state: &GameState,
        before: String,
        pick: Option<Pick>,
    ) -> Message {
        let (language, game, steps) = (self.ctx.language, self.game, lessons::of(self.game));
        let pad = narrator::keypad(language, state.history().view(), pick, is_flipped(state));
        let heading = say!(
            language,
            "learn-heading",
            game = narrator::game_name(language, game),
            step = index + 1,
            steps = steps.len()
        );
        let prompt = if pick.is_some() { small(&pad.prompt) } else { String::new() };
        let text = lines([
            small(&heading),
            before,
            narrator::lessons::ask(language, &steps[index]),
            prompt,
            self.note.clone(),
        ]);
        let press = move |tap| match misses {
            0 => Press::Learn { game, step: index, tap: Some(tap) },
            _ => Press::Retry { game, step: index, misses, tap: Some(tap) },
        };
        // A marked piece looks picked, so a tap on a square moves it.
        let marked = steps[index].marked_piece().map(Pick::Square);
        let (rows, taps) = (keypad::rows(&pad, press), Taps::new(pick.or(marked), press));
        let marks = if pick.is_some() { pad.marks } else { steps[index].marks.clone() };
        Message { rows, ..self.with_picture(text, state, marks, Some(taps)) }
    }

    fn praise(&self, index: usize, step: &Step, state: &GameState) -> Message {
        let (language, game) = (self.ctx.language, self.game);
        let praise = narrator::lessons::praise(language, step);
        let praise = if praise.is_empty() { praise } else { format!("✅ {praise}") };
        let (text, press, label) = match lessons::of(game).get(index + 1) {
            // The next step continues from this position, so go straight to it.
            Some(next) if next.position == *state.position() => {
                // If the step has only one answer, pick its piece, so that one tap plays it.
                let piece =
                    if let lessons::Answer::Only(mv) = next.answer { mv.origin() } else { None };
                return self.ask(index + 1, 0, state, praise, piece.map(Pick::Square));
            }
            Some(_) => (
                praise,
                Press::Learn { game, step: index + 1, tap: None },
                say!(language, "button-next"),
            ),
            None => {
                let label = say!(
                    language,
                    "button-practise",
                    name = show::level_name(language, Level::ALL[0])
                );
                (
                    lines([praise, narrator::lessons::farewell(language, game), self.note.clone()]),
                    Press::Practise { game },
                    label,
                )
            }
        };
        self.with_picture(text, state, Vec::new(), None)
            .with_buttons([press.button(label, ButtonStyle::Success)])
    }
}
