//! `/learn`. A lesson's buttons say where the learner is, so nothing of it is stored.

use super::moves;
use crate::chat::context::CommandContext;
use crate::chat::press::Press;
use crate::chat::refusal::{Result, refuse};
use crate::chat::show::{self, keys, scene};
use crate::club::lessons::{self, Step};
use crate::narrator::{self, Pick, Tap, lesson};
use crate::picture::{Look, Scene};
use crate::platform::{Answer, Message, Style};
use crate::rules::{Game, GameState};
use crate::words::say;

struct Lesson<'a> {
    ctx: &'a CommandContext,
    game: Game,
    look: Look,
}

pub async fn learn(ctx: &CommandContext) -> Result<Answer> {
    let game = ctx.read(|db, asked| asked.game_at_hand(db)).await?.game();
    step(ctx, game, 0, None).await
}

pub async fn step(
    ctx: &CommandContext,
    game: Game,
    index: usize,
    tap: Option<String>,
) -> Result<Answer> {
    let step = lessons::of(game).get(index).ok_or_else(|| refuse!("no-unknown"))?;
    let tap =
        tap.map(|tap| Tap::parse(game, &tap).ok_or_else(|| refuse!("no-unknown"))).transpose()?;
    let lesson = Lesson { ctx, game, look: ctx.read(moves::look).await? };
    let start = GameState::new(step.position);
    Ok(ctx.privately(match tap {
        None => lesson.ask(index, &start, String::new(), None),
        Some(Tap::Pick(pick)) => lesson.ask(index, &start, String::new(), Some(pick)),
        Some(Tap::Move(mv)) => match step.judge(mv) {
            Err(miss) => lesson.ask(
                index,
                &start,
                format!("❌ {}", lesson::miss(ctx.language, step, &miss)),
                None,
            ),
            Ok(state) => lesson.praise(index, step, &state),
        },
    }))
}

impl Lesson<'_> {
    fn pictured(
        &self,
        text: String,
        state: &GameState,
        marks: Vec<crate::rules::Square>,
    ) -> Message {
        let (language, history) = (self.ctx.language, state.history());
        let scene =
            Scene { marks, ..scene::exercise(language, history, &self.ctx.person.name, self.look) };
        Message::new(text).with_file(scene::file(language, "lesson.png".to_owned(), history, scene))
    }

    /// `state` ends in the step's position, and may show how it came about.
    fn ask(&self, index: usize, state: &GameState, before: String, pick: Option<Pick>) -> Message {
        let (language, game, steps) = (self.ctx.language, self.game, lessons::of(self.game));
        let pad = narrator::pad(language, state.history().view(), pick);
        let heading = say!(
            language,
            "learn-heading",
            game = narrator::game_name(language, game),
            step = index + 1,
            steps = steps.len()
        );
        let prompt = if pick.is_some() { show::aside(&pad.prompt) } else { String::new() };
        let text = show::lines([
            show::aside(&heading),
            before,
            lesson::ask(language, &steps[index]),
            prompt,
        ]);
        let rows = keys::rows(&pad, |tap| Press::Learn { game, step: index, tap: Some(tap) });
        let marks = if pick.is_some() { pad.marks } else { steps[index].marks.clone() };
        let message = Message { rows, ..self.pictured(text, state, marks) };
        let back = Press::Learn { game, step: index, tap: None }
            .button(say!(language, "button-go-back"), Style::Plain);
        if pick.is_some() { keys::squeeze_in(message, back) } else { message }
    }

    fn praise(&self, index: usize, step: &Step, state: &GameState) -> Message {
        let (language, game) = (self.ctx.language, self.game);
        let praise = lesson::praise(language, step);
        let praise = if praise.is_empty() { praise } else { format!("✅ {praise}") };
        let (text, press, label) = match lessons::of(game).get(index + 1) {
            // Where the next step goes on from here, there is nothing to stop and look at.
            Some(next) if next.position == *state.position() => {
                // Where the piece is given too, the step takes one tap.
                let piece =
                    if let lessons::Answer::Only(mv) = next.answer { mv.origin() } else { None };
                return self.ask(index + 1, state, praise, piece.map(Pick::Square));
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
                    name = show::level_name(language, crate::computer::Level::ALL[0])
                );
                (
                    show::lines([praise, lesson::farewell(language, game)]),
                    Press::Practise { game },
                    label,
                )
            }
        };
        self.pictured(text, state, Vec::new()).with_buttons([press.button(label, Style::Success)])
    }
}
