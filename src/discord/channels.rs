//! The bot's requests about channels and members.

use std::time::Duration;

use async_trait::async_trait;
use futures_util::future::try_join_all;
use serde::Deserialize;
use serde_json::json;
use serenity::all::{
    self as api, AutoArchiveDuration, ChannelType, LightMethod, Permissions, Route,
};

use super::application::invitation;
use super::error::{Error, code};
use super::permissions::{Channel, Member, Server};
use super::request::ApiRequest;
use super::with_id::WithId;
use super::{Discord, bodies, events, history, markup, payloads};
use crate::ids::{ChannelId, MessageId, PersonId, ServerId};
use crate::place::{ChannelKind, Place};
use crate::platform::{
    Failure, IncomingMessage, Message, Platform, Post, Posted, RECENT_LIMIT, Urgency,
};
use crate::words::shorten;

const THREAD_NAME_LIMIT: usize = 100;
/// Longer than a shard takes to detect an outage, so that the outage is reported first.
const ROUND_TRIP_TIMEOUT: Duration = Duration::from_secs(8);

/// What the bot may do in a channel.
pub struct ChannelView {
    pub held: Permissions,
    pub kind: ChannelKind,
    pub channel_type: ChannelType,
}

/// Only the fields that the bot needs, so that no other field can fail to parse.
#[derive(Deserialize)]
struct ListedMessage {
    id: api::MessageId,
    author: WithId<api::UserId>,
    #[serde(default)]
    components: Vec<Component>,
}

#[derive(Default, Deserialize)]
#[serde(default)]
struct Component {
    custom_id: Option<String>,
    value: Option<String>,
    components: Vec<Component>,
    options: Vec<Component>,
}

impl Component {
    /// The ids of the buttons and menu entries in this component.
    fn ids(self) -> Vec<String> {
        let parts = if self.options.is_empty() { self.components } else { self.options };
        if parts.is_empty() {
            return self.custom_id.or(self.value).into_iter().collect();
        }
        parts.into_iter().flat_map(Self::ids).collect()
    }
}

pub fn messages(channel: ChannelId) -> Route<'static> {
    Route::ChannelMessages { channel_id: channel.0.into() }
}

pub fn message(channel: ChannelId, id: MessageId) -> Route<'static> {
    Route::ChannelMessage { channel_id: channel.0.into(), message_id: id.0.into() }
}

fn channel_itself(channel: ChannelId) -> ApiRequest<'static> {
    ApiRequest::get(Route::Channel { channel_id: channel.0.into() })
}

impl Discord {
    pub(super) async fn view(&self, channel: ChannelId) -> Result<ChannelView, Error> {
        #[derive(Deserialize)]
        struct Described {
            guild_id: api::GuildId,
            #[serde(flatten)]
            channel: payloads::Channel,
        }

        let Described { guild_id, channel: it } = self.rest.fetch(channel_itself(channel)).await?;
        let (kind, user_id) = (events::channel_kind(&it), self.user());
        // A thread has its parent's permissions.
        let governing = self.rest.fetch(channel_itself(kind.parent().unwrap_or(channel))).await?;
        let server: Server = self.rest.fetch(ApiRequest::get(Route::Guild { guild_id })).await?;
        let member = self.rest.fetch(ApiRequest::get(Route::GuildMember { guild_id, user_id }));
        let held = server.permissions(PersonId(user_id.get()), &member.await?, &governing);
        Ok(ChannelView { held, kind, channel_type: it.kind })
    }

    async fn member(&self, server: ServerId, person: PersonId) -> Result<Option<Member>, Failure> {
        let route = Route::GuildMember { guild_id: server.0.into(), user_id: person.0.into() };
        match self.rest.fetch(ApiRequest::get(route)).await {
            Ok(member) => Ok(Some(member)),
            Err(error) if error.is_not_found() && error.code() != Some(code::UNKNOWN_SERVER) => {
                Ok(None)
            }
            Err(error) => Err(error.into()),
        }
    }
}

#[async_trait]
impl Platform for Discord {
    fn reads_messages(&self) -> bool {
        self.intents().message_content()
    }

    async fn without_tags(&self, server: ServerId, written: &str) -> String {
        markup::untag(&self.name_mentions(server, written).await)
    }

    async fn post(&self, channel: ChannelId, post: &Post) -> Result<MessageId, Failure> {
        let call = ApiRequest::new(LightMethod::Post, messages(channel))
            .body(&bodies::post(post))
            .file(post.message.file.as_ref())
            .urgency(post.urgency);
        self.newest.watch(channel);
        let id = MessageId(self.rest.fetch::<WithId<api::MessageId>>(call).await?.id.get());
        self.newest.saw(channel, id);
        Ok(id)
    }

    async fn is_last(&self, channel: ChannelId, id: MessageId) -> bool {
        self.newest.is_newest(channel, id)
    }

    async fn edit(
        &self,
        channel: ChannelId,
        id: MessageId,
        new: &Message,
        urgency: Urgency,
    ) -> Result<(), Failure> {
        let call = ApiRequest::new(LightMethod::Patch, message(channel, id))
            .body(&bodies::message(new))
            .file(new.file.as_ref())
            .urgency(urgency)
            .at_most_once();
        self.rest.send(call).await?;
        Ok(())
    }

    async fn delete(&self, channel: ChannelId, id: MessageId) -> Result<(), Failure> {
        let call = ApiRequest::new(LightMethod::Delete, message(channel, id)).urgency(Urgency::Low);
        self.rest.send(call).await?;
        Ok(())
    }

    async fn recent(&self, channel: ChannelId, urgency: Urgency) -> Result<Vec<Posted>, Failure> {
        let call = ApiRequest::get(messages(channel)).query("limit", RECENT_LIMIT).urgency(urgency);
        let listed: Vec<ListedMessage> = self.rest.fetch(call).await?;
        let own = listed.into_iter().filter(|message| message.author.id.get() == self.user().get());
        Ok(own
            .map(|message| Posted {
                id: MessageId(message.id.get()),
                buttons: message.components.into_iter().flat_map(Component::ids).collect(),
            })
            .collect())
    }

    async fn written_after(
        &self,
        place: Place,
        after: MessageId,
        urgency: Urgency,
    ) -> Result<Vec<IncomingMessage>, Failure> {
        Ok(history::written_after(&self.rest, self.user(), place, after, urgency).await?)
    }

    async fn open_thread(&self, channel: ChannelId, name: &str) -> Result<ChannelId, Failure> {
        // Archive as late as possible: buttons and commands do not work in an archived thread.
        let body = json!({
            "name": shorten(name, THREAD_NAME_LIMIT),
            "type": ChannelType::PublicThread,
            "auto_archive_duration": AutoArchiveDuration::OneWeek,
        });
        let route = Route::ChannelThreads { channel_id: channel.0.into() };
        let call = ApiRequest::new(LightMethod::Post, route).body(&body).at_most_once();
        Ok(ChannelId(self.rest.fetch::<WithId<api::ChannelId>>(call).await?.id.get()))
    }

    async fn add_to_thread(&self, thread: ChannelId, person: PersonId) -> Result<(), Failure> {
        let route =
            Route::ChannelThreadMember { channel_id: thread.0.into(), user_id: person.0.into() };
        self.rest.send(ApiRequest::new(LightMethod::Put, route)).await?;
        Ok(())
    }

    async fn catch_up(&self, place: Place) -> Result<(), Failure> {
        let round_trips = self.round_trips(self.shards().shard_of(place.server));
        let (heard, answered) = tokio::join!(
            tokio::time::timeout(ROUND_TRIP_TIMEOUT, round_trips.make()),
            self.rest.send(channel_itself(place.channel)),
        );
        heard.map_err(|_| Failure::Unavailable("the gateway is silent".to_owned()))?;
        answered?;
        Ok(())
    }

    async fn is_in_server(&self, server: ServerId) -> Result<bool, Failure> {
        let described = self.rest.send(ApiRequest::get(Route::Guild { guild_id: server.0.into() }));
        match described.await.map_err(Failure::from) {
            Err(Failure::ChannelGone | Failure::Forbidden) => Ok(false),
            described => described.map(|_| true),
        }
    }

    fn invitation(&self) -> Option<String> {
        Some(invitation(self.application))
    }

    async fn is_member(&self, server: ServerId, person: PersonId) -> Result<bool, Failure> {
        Ok(self.member(server, person).await?.is_some())
    }

    async fn visible(
        &self,
        server: ServerId,
        person: PersonId,
        channels: &[ChannelId],
    ) -> Result<Vec<ChannelId>, Failure> {
        if channels.is_empty() {
            return Ok(Vec::new());
        }
        let guild_id = server.0.into();
        let (member, guild, known) = tokio::join!(
            self.member(server, person),
            self.rest.fetch::<Server>(ApiRequest::get(Route::Guild { guild_id })),
            self.rest.fetch::<Vec<Channel>>(ApiRequest::get(Route::GuildChannels { guild_id })),
        );
        let (Some(member), guild, known) = (member?, guild?, known?) else { return Ok(Vec::new()) };
        let sees = |id: &ChannelId| {
            let channel = known.iter().find(|channel| channel.id.get() == id.0);
            channel.is_some_and(|it| guild.can_view(person, &member, it))
        };
        Ok(channels.iter().copied().filter(sees).collect())
    }

    async fn writers(
        &self,
        place: Place,
        people: &[PersonId],
        urgency: Urgency,
    ) -> Result<Vec<PersonId>, Failure> {
        let guild = ApiRequest::get(Route::Guild { guild_id: place.server.0.into() });
        let (guild, channel) = tokio::try_join!(
            self.rest.fetch::<Server>(guild.urgency(urgency)),
            self.rest.fetch::<Channel>(channel_itself(place.top_channel()).urgency(urgency)),
        )?;
        // These wait whatever the urgency, since they share one bucket that may be smaller.
        let members = try_join_all(people.iter().map(|&it| self.member(place.server, it))).await;
        let in_thread = place.kind.parent().is_some();
        let writer = |(&person, member): (_, Option<Member>)| {
            guild.can_write(person, &member?, &channel, in_thread).then_some(person)
        };
        Ok(people.iter().zip(members?).filter_map(writer).collect())
    }
}
