//! Posting the daily puzzle once, and keeping its score. All of it waits when the rate limit is near.

use super::{SendError, is_final};
use crate::chat::Bot;
use crate::chat::press::Press;
use crate::chat::show::daily as show;
use crate::club::daily::DailyScore;
use crate::host::DailyPost;
use crate::ids::MessageId;
use crate::platform::{Failure, Message, Post, Urgency};

impl Bot {
    pub(super) async fn send_daily(&self, post: DailyPost) -> Result<(), SendError> {
        let Some(score) = self.host.daily_score(post).await? else {
            return Ok(self.host.daily_post_done(post, None).await?);
        };
        let message = |score| show::post(post.language, post.day, score);
        let sent = match self.post_or_edit_daily(post, message(&score)).await {
            // A name that the server's moderation blocks must not stop the count.
            Err(Failure::Blocked) => {
                let unnamed = DailyScore { solved_by: score.solved_by, best: Vec::new() };
                self.post_or_edit_daily(post, message(&unnamed)).await
            }
            sent => sent,
        };
        let message = match sent {
            Ok(message) => Some(message),
            Err(failure) if !is_final(&failure) => return Err(failure.into()),
            // Whoever deleted it does not want it back.
            Err(Failure::MessageGone) => None,
            Err(failure) => {
                tracing::warn!("The daily puzzle in channel {} failed: {failure}", post.channel);
                post.message
            }
        };
        Ok(self.host.daily_post_done(post, message).await?)
    }

    async fn post_or_edit_daily(
        &self,
        post: DailyPost,
        message: Message,
    ) -> Result<MessageId, Failure> {
        let (platform, DailyPost { channel, day, .. }) = (&self.shared.platform, post);
        let standing = match post.message {
            Some(id) => Some(id),
            None => self.find_daily(post).await?,
        };
        if let Some(id) = standing {
            return platform.edit(channel, id, &message, Urgency::Low).await.map(|()| id);
        }
        let nonce = format!("d{:x}-{day}", channel.0);
        platform
            .post(channel, &Post { message, nonce, reply_to: None, urgency: Urgency::Low })
            .await
    }

    /// A nonce lasts only a few minutes. This looks before every post, because a restored backup
    /// does not know that it has tried.
    async fn find_daily(&self, post: DailyPost) -> Result<Option<MessageId>, Failure> {
        let recent = match self.shared.platform.recent(post.channel, Urgency::Low).await {
            Err(failure) if is_final(&failure) => Vec::new(),
            recent => recent?,
        };
        let solve = Press::Daily { day: post.day }.to_string();
        Ok(recent.into_iter().find(|posted| posted.buttons.contains(&solve)).map(|it| it.id))
    }
}
