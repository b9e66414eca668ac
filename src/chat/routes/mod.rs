//! Which feature gets each command, button, event and pending post. Only this module lists them.

mod autocomplete;
mod buttons;
pub mod commands;
pub mod declaration;
mod errors;
mod events;
mod frontend;
mod outbox;
mod prompts;

use std::panic::AssertUnwindSafe;
use std::sync::{Arc, Mutex};

use futures_util::FutureExt;

use self::buttons::route_press;
use self::frontend::ChatFrontend;
use crate::app::{self, App, StoreError};
use crate::chat::arrivals::Wait;
use crate::chat::bot::{Bot, Shared};
use crate::chat::context::CommandContext;
use crate::chat::error::{Error, Result};
use crate::chat::event_queues::EventQueues;
use crate::chat::press::Press;
use crate::chat::privacy_url::PrivacyUrl;
use crate::chat::replies::RecentReplies;
use crate::chat::sender::Senders;
use crate::platform::{Answer, Interaction, InteractionKind, Invocation, Platform, Responder};
use crate::sync::lock;

impl Bot {
    pub async fn start(
        setup: app::Setup,
        platform: Arc<dyn Platform>,
        privacy_url: Option<PrivacyUrl>,
    ) -> Result<Self, StoreError> {
        let shared = Arc::new(Shared {
            platform,
            senders: Senders::default(),
            events: EventQueues::default(),
            replies: RecentReplies::default(),
            arrivals: Arc::default(),
            recent_ids: Mutex::default(),
            privacy_url,
        });
        let app = Arc::new_cyclic(|app| {
            App::new(setup, Arc::new(ChatFrontend { app: app.clone(), shared: shared.clone() }))
        });
        let bot = Self { app, shared };
        for channel in bot.app.start().await? {
            bot.shared.senders.mark_unconfirmed(channel);
            bot.wake_sender(channel);
        }
        bot.resume_forgetting().await?;
        Ok(bot)
    }

    /// Answers an interaction, once however often it arrives. False if it is left unanswered.
    pub fn handle_interaction(
        &self,
        interaction: Interaction,
        responder: Arc<dyn Responder>,
    ) -> bool {
        if !lock(&self.shared.recent_ids).insert(interaction.id) || self.app.is_stopping() {
            return false;
        }
        let wait = if may_be_a_move(&interaction.kind) { Wait::ToTheEnd } else { Wait::Briefly };
        let ctx = CommandContext::new(self.clone(), interaction, responder, wait);
        if !ctx.is_autocomplete() && ctx.actor().bot_lacks_for_boards().is_empty() {
            self.unpause_sender(ctx.actor().place.channel);
        }
        self.app.tasks().spawn(answer(ctx));
        true
    }
}

async fn answer(ctx: CommandContext) {
    // An interaction proves that the bot is in the server, even if it missed that event.
    let keep_server = ctx.bot.app.set_in_server(ctx.actor().server(), true);
    let (result, _) = tokio::join!(AssertUnwindSafe(route(&ctx)).catch_unwind(), keep_server);
    ctx.finish(result.unwrap_or(Err(app::Error::Panicked.into()))).await;
}

/// `None` where the handler has already answered.
async fn route(ctx: &CommandContext) -> Result<Option<Answer>> {
    match &ctx.kind {
        InteractionKind::Autocomplete { invocation, focused } => {
            autocomplete::suggest(ctx, invocation, focused).await.map(Some)
        }
        InteractionKind::Command(invocation) => run(ctx, invocation).await,
        InteractionKind::Press { id, .. } => {
            let press = Press::parse(id).ok_or(Error::Unknown)?;
            route_press(ctx, press).await
        }
    }
}

async fn run(ctx: &CommandContext, invocation: &Invocation) -> Result<Option<Answer>> {
    commands::find(&invocation.name).ok_or(Error::Unknown)?.run(ctx, invocation).await
}

fn may_be_a_move(kind: &InteractionKind) -> bool {
    match kind {
        InteractionKind::Press { id, .. } => {
            matches!(
                Press::parse(id),
                Some(Press::Tap { .. } | Press::Touch { .. } | Press::Confirm { .. })
            )
        }
        InteractionKind::Command(invocation) => {
            matches!(&*invocation.name, "move" | "vote" | "suggest")
        }
        InteractionKind::Autocomplete { .. } => false,
    }
}
