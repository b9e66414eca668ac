//! Looks up the names of the users and roles that a remark mentions.

use std::time::Duration;

use futures_util::future::join_all;
use serde::Deserialize;
use serde::de::DeserializeOwned;
use serenity::all::{GuildId, Route};

use super::Discord;
use super::markup::{self, Mention};
use super::payloads::Member;
use super::request::ApiRequest;
use crate::ids::ServerId;
use crate::platform::Urgency;

/// Each lookup is a request, and a speech bubble has room for only a few names.
const MAX_LOOKUPS: usize = 3;
/// A short timeout, because the channel's next move is queued behind the remark.
const PATIENCE: Duration = Duration::from_millis(800);

#[derive(Deserialize)]
struct Role {
    name: String,
}

impl Discord {
    /// Replaces mentions with names. A mention whose lookup fails or times out is left unchanged.
    pub(super) async fn name_mentions(&self, server: ServerId, written: &str) -> String {
        let look_up = async |mention| Some((mention, self.name(server.0.into(), mention).await?));
        let mentions = markup::mentions(written).into_iter().take(MAX_LOOKUPS);
        let names = join_all(mentions.map(look_up)).await.into_iter().flatten();
        names.fold(written.to_owned(), |text, (mention, name)| mention.spell(&text, &name))
    }

    async fn name(&self, guild_id: GuildId, mention: Mention) -> Option<String> {
        Some(match mention {
            Mention::Person(user_id) => {
                let member: Member = self.look_up(Route::GuildMember { guild_id, user_id }).await?;
                member.person().name
            }
            Mention::Role(role_id) => {
                self.look_up::<Role>(Route::GuildRole { guild_id, role_id }).await?.name
            }
        })
    }

    async fn look_up<T: DeserializeOwned>(&self, route: Route<'_>) -> Option<T> {
        let request = ApiRequest::get(route).urgency(Urgency::Low);
        tokio::time::timeout(PATIENCE, self.rest.fetch(request)).await.ok()?.ok()
    }
}
